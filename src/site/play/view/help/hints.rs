//! Joins the model's [`Hints`] to a worker, and draws them on the board.

use leptos::prelude::*;

use crate::coach::{Advice, Retreat, Verdict};
use crate::links::{PlayLink, ToQuery};
use crate::puzzle::Game;
use crate::site::adviser::{Adviser, Answer};
use crate::site::board::reveal_board;
use crate::site::board::{Overlay, Tone};
use crate::site::play::model::{HintState, Hints};
use crate::site::play::view::state::{HintHooks, Play, ShownSolution};
use crate::site::review::why;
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
        let state = RwSignal::new(Hints::default());
        let hints = LiveHints {
            play,
            adviser: Adviser::start(),
            state,
            hint: Memo::new(move |_| state.read().hint.clone()),
            retreat: Memo::new(move |_| state.read().retreat),
            coach: Memo::new(move |_| state.read().coach_is_on),
            aim: Memo::new(move |_| state.read().aim.is_on),
        };
        play.hint_hooks.set(Some(HintHooks {
            ask_hint: Callback::new(move |()| hints.ask_hint()),
            before_jump: Callback::new(move |()| hints.help_if(Hints::before_jump)),
            // This is a callback and not an effect, so that no advice is ever drawn on the wrong position.
            after_turn: Callback::new(move |turn| hints.change(|hints| hints.after_turn(turn))),
            draw: Callback::new(move |overlay| hints.draw(overlay)),
        }));
        resume::keep_json(play.solution, Lifetime::Tab, "play.solution");
        if play.awaits_hint.get_value() {
            hints.ask_hint();
        }
        hints
    }

    pub fn ask_hint(self) {
        if self.state.read_untracked().hint != HintState::Pending {
            self.play.replaying.set(false);
            self.change(|hints| hints.hint = HintState::Pending);
        }
    }

    pub fn toggle_coach(self) {
        self.change(Hints::toggle_coach);
        reveal_board();
    }

    pub fn toggle_aim(self) {
        self.change(|hints| hints.aim.is_on ^= true);
        // Before the first jump the aim is not help, as the Moves readout already shows the fewest
        // possible.
        self.help_if(|hints| hints.aim.is_on && !self.play.game.read_untracked().made().is_empty());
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
        self.help_if(|hints| hints.answer_from_aim(&game));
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

    fn help_if(self, is_help: impl FnOnce(&mut Hints) -> bool) {
        if self.state.try_update(is_help) == Some(true) {
            self.play.take_help();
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
                self.help_if(|hints| hints.receive(advice, is_final));
                if is_final {
                    self.change(|_| ());
                }
            }
            Err(reason) => self.state.write().fail(reason.to_string()),
        }
    }

    fn draw(self, mut overlay: Overlay) -> Overlay {
        if let HintState::Ready(hint) = &*self.hint.read() {
            // One arrow is enough, and a replay may have drawn its own.
            overlay = overlay.without_arrows();
            // The hint's words name these holes, so the board does too.
            overlay = overlay.tag(self.play.problem.get().finish().listed_holes());
            if let Some(&jump) = hint.line.first() {
                let last = hint
                    .line
                    .last()
                    .filter(|_| hint.verdict == Verdict::Elsewhere);
                let end = last.map_or(jump.to, |last| last.to);
                overlay = overlay.jump(jump, Tone::Accent).tag(jump.holes().with(end));
            }
            // A proof means that every jump loses, so it is drawn in place of the coach's marks.
            if let Some(proof) = &hint.proof {
                return why::draw(overlay, self.play.game.read().remaining(), proof);
            }
        }
        let marks = self.state.get().marks.into_iter();
        marks.fold(overlay, |overlay, (jump, jump_verdict)| {
            overlay.badge(jump, jump_verdict.into())
        })
    }
}
