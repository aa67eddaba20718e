//! Two tabs do anything at all, and no game is lost.

use super::*;

/// What the player has made and not given up: each line as it was last left, by when its round began.
#[derive(Default)]
struct Ledger {
    lines: BTreeMap<u64, (Problem, Vec<Jump>)>,
    wins: Vec<Game>,
    given: Vec<Game>,
    problems: Vec<Problem>,
}

const PROBLEMS: [&str; 5] = [
    "board=english&pegs=c4,d4&finish=e4",
    "board=triangle&vacate=a1&finish=a1",
    "board=triangle&vacate=a3&finish=a3",
    "board=english&pegs=d2,c3,b3&finish=d4",
    D1,
];

fn random_game(random: &mut fastrand::Rng) -> Game {
    let mut game = Game::new(problem(random.choice(PROBLEMS).unwrap()));
    for _ in 0..random.usize(1..4) {
        random
            .choice(game.legal_jumps())
            .map(|jump| game.jump(jump));
    }
    game
}

impl Ledger {
    fn step(&mut self, tab: &mut Tab, random: &mut fastrand::Rng) {
        let before = tab.session.round().clone();
        let listed = random.choice(tab.session.rounds().listed().cloned().collect::<Vec<_>>());
        match random.u8(..26) {
            0..9 => {
                let jump = random.choice(before.game.legal_jumps());
                if let Some(Done::Jumped(..)) = jump.and_then(|jump| tab.act(Action::Jump(jump))) {
                    let round = tab.session.round();
                    self.wins.extend(round.is_won().then(|| round.game.clone()));
                    self.lines.extend(
                        round
                            .began
                            .map(|began| (began, (round.problem(), round.game.line().to_vec()))),
                    );
                }
            }
            9..13 => {
                let is_undone = matches!(tab.act(Action::Undo), Some(Done::Undid(_)));
                if is_undone
                    && tab.session.round().is_replay()
                    && let Some(began) = before.began
                {
                    let (_, line) = self.lines.remove(&began).unwrap();
                    assert!(
                        before.given.starts_with(&line[..line.len() - 1]),
                        "only one tried jump may go"
                    );
                }
            }
            13 => {
                _ = tab.act([Action::Redo, Action::GoTo(1), Action::BackToGiven][random.usize(..3)])
            }
            14 | 15 => _ = tab.act(Action::Restart),
            16 => tab.with(
                [
                    Session::toggle_pause,
                    Session::take_help,
                    Session::save_clock,
                ][random.usize(..3)],
            ),
            17 => tab.open(["", "board=english", "board=triangle"][random.usize(..3)]),
            18 => tab.open(random.choice(PROBLEMS).unwrap()),
            19 => {
                let game = random_game(random);
                let replay = random.bool();
                tab.open(&PlayLink::of_line(game.clone(), replay).query().to_string());
                assert_eq!(
                    tab.session.game().line(),
                    game.line(),
                    "a link shows what it says"
                );
                assert_eq!(tab.session.game().made().is_empty(), replay);
                self.given.push(game);
            }
            20 => {
                let query = random.choice(PROBLEMS).unwrap();
                tab.set_up(query);
                self.problems.push(problem(query));
            }
            21 => tab.with(Session::adopt),
            22 => {
                _ = listed
                    .map(|round| tab.with(|session, store, now| session.resume(&round, store, now)))
            }
            23 => _ = tab.with(Session::follow),
            24 => {
                let file = backup::export(&mut tab.store);
                assert_eq!(
                    backup::import(&mut tab.store, &file).unwrap().words,
                    "Everything in that file was here already."
                );
            }
            _ => {
                tab.with(Session::follow);
                let shown = tab.session.round().clone();
                tab.reload();
                let is_kept_as_shown = !shown.is_won();
                assert!(
                    !is_kept_as_shown || tab.session.game() == &shown.game,
                    "a reload shows the same game"
                );
            }
        }
    }

    fn check(&self, browser: &Browser) {
        let mut store = browser.tab();
        let kept: Vec<Round> = [BoardId::Triangle, BoardId::English]
            .map(|board| store.rounds(board).all().to_vec())
            .concat();
        for (&began, (problem, line)) in &self.lines {
            let is_it = |round: &&Round| {
                round.began == Some(began)
                    && round.problem() == *problem
                    && round.game.line() == line
            };
            assert_eq!(kept.iter().filter(is_it).count(), 1, "{problem}: {line:?}");
        }
        for win in &self.wins {
            let is_it =
                |round: &Round| round.problem() == win.problem() && round.game.line() == win.line();
            assert!(kept.iter().any(is_it), "{win:?}");
        }
        for game in &self.given {
            assert!(
                kept.iter()
                    .any(|round| round.is_replay() && &round.game == game),
                "{game:?}"
            );
        }
        for &problem in &self.problems {
            assert!(
                kept.iter()
                    .any(|round| round.problem() == problem && !round.from_link),
                "{problem}"
            );
        }
        assert_eq!(store.warnings(), []);
    }
}

#[test]
fn no_game_is_lost_across_random_actions_two_tabs_and_reloads() {
    let (mut rounds, mut wins) = (0, 0);
    for seed in 0..40 {
        let (mut random, browser) = (fastrand::Rng::with_seed(seed), Browser::default());
        let mut tabs = [0; 2].map(|_| Tab::at(&browser, &address("board=triangle"), 1));
        let (mut ledger, mut active) = (Ledger::default(), 0);
        for step in 1..=120 {
            active ^= usize::from(random.u8(..5) == 0);
            tabs[active].now = Now {
                steady: 100 * step,
                date: 100 * step,
            };
            ledger.step(&mut tabs[active], &mut random);
            ledger.check(&browser);
        }
        rounds += ledger.lines.len();
        wins += ledger.wins.len();
    }
    assert!(rounds > 300 && wins > 20, "{rounds} {wins}");
}
