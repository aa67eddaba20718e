//! The hint and the coach for the position on the board. Both are dropped at each turn.

use leptos::prelude::*;

use super::state::{Counsellor, Play, Turn};
use super::why;
use crate::coach::{Advice, Hint, Prospect, Question, Retreat};
use crate::puzzle::Jump;
use crate::site::adviser::{Adviser, Answer};
use crate::site::board::{Badge, Overlay, Tone};
use crate::site::solver::SolverFailure;

#[derive(Clone, Debug, PartialEq)]
pub enum HintState {
    None,
    Pending,
    Ready(Hint),
    Failed(SolverFailure),
}

#[derive(Clone, Copy)]
pub struct Counsel {
    play: Play,
    adviser: Adviser,
    pub hint: RwSignal<HintState>,
    pub retreat: RwSignal<Option<Retreat>>,
    pub coach: RwSignal<bool>,
    marks: RwSignal<Vec<(Jump, Prospect)>>,
    marks_are_final: StoredValue<bool>,
    /// The coach was left on from the round before, and is no help until a jump is made with it.
    is_carried_over: StoredValue<bool>,
}

impl Counsel {
    pub fn new(play: Play) -> Counsel {
        let counsel = Counsel {
            play,
            adviser: Adviser::start(),
            hint: RwSignal::new(HintState::None),
            retreat: RwSignal::new(None),
            coach: RwSignal::new(false),
            marks: RwSignal::new(Vec::new()),
            marks_are_final: StoredValue::new(false),
            is_carried_over: StoredValue::new(false),
        };
        play.counsellor.set(Some(Counsellor {
            ask_hint: Callback::new(move |()| counsel.ask_hint()),
            before_jump: Callback::new(move |()| counsel.before_jump()),
            after_turn: Callback::new(move |turn| counsel.after_turn(turn)),
            draw: Callback::new(move |overlay| counsel.draw(overlay)),
        }));
        if play.awaits_hint.get_value() {
            counsel.ask_hint();
        }
        counsel
    }

    /// At once rather than in an effect, so that no advice is ever drawn on the wrong position.
    fn after_turn(self, turn: Turn) {
        match turn {
            Turn::WithinRound => {}
            Turn::Restart => self.is_carried_over.set_value(true),
            // The coach would otherwise spoil the record of a game that was only looked at.
            Turn::OtherRound => self.coach.set(false),
        }
        self.hint.set(HintState::None);
        self.retreat.set(None);
        self.mark_afresh();
    }

    pub fn ask_hint(self) {
        if *self.hint.read_untracked() != HintState::Pending {
            self.play.replaying.set(false);
            self.hint.set(HintState::Pending);
            self.ask_next();
        }
    }

    fn before_jump(self) {
        if !self.marks.read_untracked().is_empty() {
            self.play.take_help();
        }
        self.is_carried_over.set_value(false);
    }

    pub fn toggle_coach(self) {
        self.is_carried_over.set_value(false);
        self.coach.update(|coach| *coach = !*coach);
        self.mark_afresh();
    }

    fn mark_afresh(self) {
        self.marks.set(Vec::new());
        self.marks_are_final.set_value(false);
        self.ask_next();
    }

    /// The worker takes one question at a time, so the most urgent goes first.
    fn ask_next(self) {
        match untrack(|| self.next_question()) {
            Some(question) => self
                .adviser
                .ask(question, move |answer| self.receive(answer)),
            None => self.adviser.cancel(),
        }
    }

    fn next_question(self) -> Option<Question> {
        let game = self.play.game.get();
        let wants_marks =
            self.coach.get() && !self.marks_are_final.get_value() && !self.play.paused.get();
        match &*self.hint.read() {
            HintState::Pending => Some(Question::Hint(game.remaining())),
            HintState::Ready(hint) if hint.proof.is_some() && self.retreat.get().is_none() => {
                Some(Question::Retreat(game))
            }
            _ => {
                (wants_marks && game.rating().is_none()).then(|| Question::Coach(game.remaining()))
            }
        }
    }

    fn receive(self, answer: Answer) {
        let (advice, is_final) = match answer {
            Ok(answer) => answer,
            Err(reason) => {
                self.coach.set(false);
                return self.hint.set(HintState::Failed(reason));
            }
        };
        let is_help = !(matches!(advice, Advice::Coach(_)) && self.is_carried_over.get_value());
        match advice {
            Advice::Coach(marks) => {
                self.marks.set(marks);
                self.marks_are_final.set_value(is_final);
            }
            _ if !is_final => return,
            Advice::Hint(hint) => self.hint.set(HintState::Ready(hint)),
            Advice::Retreat(retreat) => self.retreat.set(Some(retreat)),
        }
        if is_help {
            self.play.take_help();
        }
        if is_final {
            self.ask_next();
        }
    }

    fn draw(self, mut overlay: Overlay) -> Overlay {
        if let HintState::Ready(hint) = &*self.hint.read() {
            // One arrow is enough, and a replay may have drawn its own.
            overlay = overlay.without_arrows();
            // The hint's words name these holes, so the board does too.
            overlay = overlay.tag(self.play.problem.get().goal());
            if let Some(&jump) = hint.line.first() {
                let end = hint.line.last().map_or(jump.to, |last| last.to);
                overlay = overlay.jump(jump, Tone::Accent).tag(jump.holes().with(end));
            }
            // Every jump loses, and the proof needs the room.
            if let Some(proof) = &hint.proof {
                return why::draw(overlay, self.play.game.read().remaining(), proof);
            }
        }
        let marks = self.marks.get().into_iter();
        marks.fold(overlay, |overlay, (jump, prospect)| {
            overlay.badge(jump, prospect.into())
        })
    }

    /// The coach's marks in words.
    pub fn summary(self) -> Option<String> {
        let marks = self.marks.read();
        let count = |prospect| marks.iter().filter(|mark| mark.1 == prospect).count();
        let tally = |(prospect, sign): (Prospect, char)| {
            let count = count(prospect);
            (count > 0).then(|| format!("{count} {} ({sign})", Badge::from(prospect).word()))
        };
        let kinds = [
            (Prospect::Safe, '✓'),
            (Prospect::Losing, '×'),
            (Prospect::Undecided, '?'),
        ];
        let tallies: Vec<String> = kinds.into_iter().filter_map(tally).collect();
        self.coach.get().then(|| match marks.len() {
            0 => "The coach is thinking…".to_owned(),
            all if all == count(Prospect::Losing) => {
                "Every jump from here loses the goal. Ask for a hint to see why.".to_owned()
            }
            _ => format!(
                "Jumps from here: {}. A safe jump keeps the goal in reach.",
                tallies.join(", ")
            ),
        })
    }
}
