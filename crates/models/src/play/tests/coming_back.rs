//! A player returns to the round that they left, and looking at a round does not change it.

use lastpeg_advice::{Hint, Wins};

use super::*;

const TRIANGLE: &str = "board=triangle";

fn go_back(tab: &mut Tab, way_back: &mut WayBack) {
    let link = way_back.link(&tab.session).to_string();
    tab.open(link.split_once('?').map_or("", |(_, query)| query));
    way_back.visit(&tab.session);
}

#[test]
fn back_to_my_game_leads_through_the_rounds_that_were_played() {
    let (mut tab, mut way_back) = (Tab::new("board=english"), WayBack::default());
    for (query, moves) in [
        ("board=english", "d2-d4,b3-d3"),
        ("board=triangle&moves=a3-a1", "c3-a3"),
        ("board=diamond&vacate=e1&finish=e3", ""),
        ("board=european&moves=d4-d2", ""),
    ] {
        tab.open(query);
        if !moves.is_empty() {
            tab.play(moves);
        }
        way_back.visit(&tab.session);
    }
    go_back(&mut tab, &mut way_back);
    assert_eq!(tab.made(), "a3-a1,c3-a3");
    go_back(&mut tab, &mut way_back);
    assert_eq!(tab.made(), "d2-d4,b3-d3");
    assert_eq!(tab.beside("").made(), "d2-d4,b3-d3");

    let mut new_tab = tab.beside("board=triangle&moves=c3-a1");
    go_back(&mut new_tab, &mut WayBack::default());
    assert_eq!(new_tab.made(), "d2-d4,b3-d3");
}

#[test]
fn looking_at_an_old_win_leaves_the_game_under_way_in_its_place() {
    let mut tab = Tab::new(TRIANGLE);
    tab.play(TRIANGLE_WIN);
    let win = tab.session.round().clone();
    tab.act(Action::Restart);
    tab.play("a3-a1,c3-a3");
    tab.with(|session, store, now| session.resume(&win, store, now));
    tab.act(Action::GoTo(5));
    tab.reload();
    assert_eq!(
        (tab.session.round().id, tab.session.game().made().len()),
        (win.id, 5)
    );
    assert_eq!(
        wording::listing(tab.session.round()).0,
        "Perfect, in 10 moves"
    );
    tab.open("board=english");
    tab.open(TRIANGLE);
    assert_eq!(tab.made(), "a3-a1,c3-a3");
}

#[test]
fn help_after_the_end_counts_only_for_a_new_line() {
    let mut tab = Tab::new(TRIANGLE);
    tab.play(TRIANGLE_WIN);
    tab.with(Session::take_help);
    tab.act(Action::GoTo(0));
    tab.play(TRIANGLE_WIN);
    assert!(!tab.session.round().helped);
    tab.act(Action::GoTo(0));
    tab.reload();
    tab.play("c3-a1");
    let helped: Vec<bool> = tab
        .session
        .rounds()
        .listed()
        .map(|round| round.helped)
        .collect();
    assert_eq!(helped, [true, false]);
}

#[test]
fn a_helped_win_on_the_goal_outranks_an_unaided_one_off_it() {
    let mut tab = Tab::new("board=english&pegs=d5,d6&finish=d4");
    tab.play("d5-d7");
    assert_eq!(
        records_of_wins(&mut tab.store)[0].1,
        "Cleared, but off the goal"
    );
    tab.act(Action::Restart);
    tab.with(Session::take_help);
    tab.play("d6-d4");
    assert_eq!(records_of_wins(&mut tab.store)[0].1, "Won with help");
}

#[test]
fn a_problem_that_the_site_offers_is_the_players_own() {
    let mut tab = Tab::new("board=english");
    for _ in 0..2 {
        tab.with(|session, store, now| session.choose(Problem::european_centre(), store, now));
        if tab.made().is_empty() {
            tab.play("d2-d4");
        }
    }
    let reopened = tab.beside("");
    assert!(reopened.made() == "d2-d4" && !reopened.session.round().from_link);
}

#[test]
fn a_handover_begins_an_unaided_round_once() {
    let mut tab = Tab::new("board=english");
    tab.with(Session::take_help);
    let problem = Problem::standard(BoardId::English);
    let mut handover = Handover {
        game: Game::new(problem),
        played: None,
        on_win: None,
    };
    tab.with(|session, store, now| session.take_over(&handover, store, now));
    assert!(!tab.session.round().helped);

    (handover.game, handover.played) = (notation::read(problem, "d2-d4").unwrap(), Some((10, 40)));
    tab.with(|session, store, now| session.take_over(&handover, store, now));
    tab.play("b3-d3");
    tab.with(|session, store, now| session.take_over(&handover, store, now));
    assert_eq!(tab.listed(), ["d4 empty, finish on d4: d2-d4,b3-d3"]);
    assert_eq!(tab.session.round().elapsed_ms, 30);
}

#[test]
fn a_solution_leaves_one_peg_even_if_the_goal_is_out_of_reach() {
    let game = Game::new(problem(
        "board=triangle&pegs=a2,b2,b3,a4,b4,c4,d4,e5&finish=a1",
    ));
    let mut hints = Hints::default();
    hints.wants_solution = true;
    hints.hint = HintState::Ready(Hint::find(
        game.problem(),
        std::time::Duration::MAX,
        &mut Wins::default(),
    ));
    let solution = hints.take_solution(&game).unwrap();
    assert_eq!(solution.line().len(), 7);
    assert!(solution.problem().finish().is_met_by(solution.pegs()));
}
