//! Games on drawn boards, and with goals other than one hole.

use lastpeg_puzzle::Rating;

use super::*;

const DRAWN: &str = "shape=ooo/oooo/.ooo&lattice=triangular&pegs=a1,b1,c2&finish=any";
const PATTERN: &str = "board=english&pegs=c3,d3,d5,d6&finish=e3,d4";

fn assert_holds_both_wins(browser: &Browser) {
    for (query, moves) in [(DRAWN, "a1-c1-c3"), (PATTERN, "c3-e3,d6-d4")] {
        let mut tab = Tab::at(browser, &address(query), 9_000);
        let record = tab.store.records().of(problem(query));
        assert_eq!(
            record.fewest_moves,
            Some(moves.split(',').count()),
            "{query}"
        );
        assert!(
            tab.listed().iter().any(|round| round.ends_with(moves)),
            "{query}"
        );
        assert_eq!(tab.store.warnings(), []);
    }
}

#[test]
fn they_are_saved_ranked_and_exported_like_any_other() {
    let mut tab = Tab::new(DRAWN);
    tab.play("a1-c1-c3");
    tab.open(PATTERN);
    tab.play("c3-e3,d5-d7");
    assert_eq!(tab.session.game().rating(), Some(Rating::Genius));
    assert_eq!(tab.store.records().of(problem(PATTERN)).fewest_moves, None);
    tab.act(Action::Restart);
    tab.play("c3-e3,d6-d4");
    assert_holds_both_wins(&tab.browser);

    let elsewhere = Browser::default();
    backup::import(&mut elsewhere.tab(), &backup::export(&mut tab.store)).unwrap();
    assert_holds_both_wins(&elsewhere);
}

#[test]
fn a_drawn_board_is_the_one_that_play_opens_on_next_time() {
    let mut tab = Tab::new("board=english");
    tab.set_up(DRAWN);
    tab.play("a1-c1");
    assert_eq!(
        Tab::at(&tab.browser, &PlayLink::Board(None), 9_000).made(),
        "a1-c1"
    );
    assert_eq!(
        tab.beside("shape=ooo/oooo/.ooo&lattice=triangular").made(),
        "a1-c1"
    );
    assert_eq!(tab.beside("shape=ooo/oooo/.ooo").made(), "");
}

#[test]
fn the_samples_of_version_3_open_whole() {
    assert_holds_both_wins(&browser_with(include_str!(
        "../../../../../tests/data/saved-v3.json"
    )));
    let browser = Browser::default();
    backup::import(
        &mut browser.tab(),
        include_str!("../../../../../tests/data/export-v3.json"),
    )
    .unwrap();
    assert_holds_both_wins(&browser);
}

#[test]
fn what_an_older_tab_goes_on_saving_is_taken_in() {
    let version_2 = include_str!("../../../../../tests/data/saved-v2.json");
    let older = browser_with(version_2);
    let mut tab = Tab::new("board=triangle");
    tab.play("a3-a1,a5-a3");
    for key in older.keys() {
        tab.browser
            .set(&key, &older.get(&key).unwrap().unwrap())
            .unwrap();
    }
    assert_eq!(tab.listed().len(), 3);
    assert_eq!(
        tab.store
            .records()
            .of(Problem::standard(BoardId::Triangle))
            .fewest_moves,
        Some(10)
    );
    assert_eq!(tab.browser.get("lastpeg.rounds.triangle"), Ok(None));
}
