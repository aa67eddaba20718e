//! Joins the model's [`Hints`] to a worker.

use lastpeg_advice::{Advice, Retreat};
use lastpeg_links::{PlayLink, ToQuery};
use lastpeg_models::play::{HintState, Hints};
use lastpeg_puzzle::Game;
use leptos::prelude::*;

use crate::site::adviser::{Adviser, Answer};
use crate::site::board::reveal_board;
use crate::site::play::view::state::{Play, ShownSolution};
use crate::site::storage::resume::{self, Lifetime};

#[derive(Clone, Copy)]
pub struct LiveHints {
    play: Play,
    adviser: Adviser,
    pub state: RwSignal<Hints>,
    pub hint: Memo<HintState>,
    pub retreat: Memo<Option<Retreat>>,
    pub coach: Memo<bool>,
    pub aim: Memo<bool>,
}

impl LiveHints {
    pub fn new(play: Play) -> LiveHints {
        let state = play.hints;
        let hints = LiveHints {
            play,
            adviser: Adviser::start(),
            state,
            hint: Memo::new(move |_| state.read().hint.clone()),
            retreat: Memo::new(move |_| state.read().retreat),
            coach: Memo::new(move |_| state.read().coach_is_on),
            aim: Memo::new(move |_| state.read().aim.is_on),
        };
        resume::keep_json(play.solution, Lifetime::Tab, "play.solution");
        // The first run takes up a hint that was requested before this code had loaded.
        Effect::new(move || {
            play.wants_advice.track();
            untrack(|| hints.follow_up());
        });
        hints
    }

    pub fn toggle_coach(self) {
        self.change(Hints::toggle_coach);
        reveal_board();
    }

    pub fn toggle_aim(self) {
        self.change(|hints| hints.aim.is_on ^= true);
        // Before the first jump the aim is not help, as the Moves readout already shows the fewest
        // possible.
        self.play
            .help_if(|hints| hints.aim.is_on && !self.play.game.read_untracked().made().is_empty());
        reveal_board();
    }

    pub fn ask_solution(self) {
        self.state.write().wants_solution = true;
        self.play.ask_hint();
    }

    /// Turns off whatever would help the next round.
    pub fn put_away(self) {
        self.change(|hints| *hints = Hints::default());
    }

    fn show_solution(self, solution: Game, made: usize) {
        let session = self.play.session.get_untracked();
        let goal = session.game().problem().finish();
        self.play.solution.set(Some(ShownSolution {
            line: solution.line().to_vec(),
            made,
            asked_from: session.exact_address().query().to_string(),
            missed_goal: (goal != solution.problem().finish()).then(|| goal.to_string()),
        }));
        let link = PlayLink::Game {
            game: solution,
            replay: true,
            at: Some(made),
            round: None,
        };
        self.play
            .go(&mut |session, store, now| session.open(&link, store, now));
    }

    /// Applies a change to the state, and then asks the worker the next question, if there is one.
    fn change(self, change: impl FnOnce(&mut Hints)) {
        self.state.update(change);
        self.follow_up();
    }

    fn follow_up(self) {
        let game = self.play.session.read_untracked().game().clone();
        self.play.help_if(|hints| hints.answer_from_aim(&game));
        if let Some(solution) = self
            .state
            .try_update(|hints| hints.take_solution(&game))
            .flatten()
        {
            return self.show_solution(solution, game.made().len());
        }
        let question = self
            .state
            .read_untracked()
            .next_question(self.play.session.read_untracked().round());
        match question {
            Some(question) => self
                .adviser
                .ask(question, move |answer| self.receive(answer)),
            None => self.adviser.cancel(),
        }
    }

    fn receive(self, answer: Answer) {
        match answer {
            Ok((Advice::Shortest(shortest), true)) => {
                self.change(|hints| {
                    hints.aim.answer = Some((self.play.game.get_untracked(), shortest))
                });
            }
            Ok((advice, is_final)) => {
                self.play.help_if(|hints| hints.receive(advice, is_final));
                if is_final {
                    self.change(|_| ());
                }
            }
            Err(reason) => self.state.write().fail(reason.to_string()),
        }
    }
}
