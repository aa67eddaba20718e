//! The state of the hint, the coach and the aim for the current position, and when they count as help.

use lastpeg_advice::{Advice, Hint, JumpVerdict, Question, Retreat, Shortest, Verdict};
use lastpeg_drawing::{Badge, Overlay, Tone};
use lastpeg_puzzle::{Game, Jump, Problem};

use super::Turn;
use super::aim::Aim;
use crate::review::overlay::draw_proof;
use crate::saved::Round;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum HintState {
    #[default]
    None,
    Pending,
    Ready(Hint),
    Failed(String),
}

#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub hint: HintState,
    pub retreat: Option<Retreat>,
    pub coach_is_on: bool,
    pub aim: Aim,
    /// Whether the hint was requested by "Show a solution", which needs its whole line.
    pub wants_solution: bool,
    pub marks: Vec<(Jump, JumpVerdict)>,
    marks_are_final: bool,
    /// Whether the coach was left on over a restart. It then counts as help only once a jump is
    /// made with it.
    is_carried_over: bool,
}

impl Hints {
    /// Drops the advice about the previous position.
    pub fn after_turn(&mut self, turn: Turn) {
        *self = Hints {
            // Left on, the coach would mark as helped a round that the player only opened to look at.
            coach_is_on: self.coach_is_on && turn != Turn::OtherRound,
            aim: if turn == Turn::OtherRound {
                Aim::default()
            } else {
                self.aim.clone()
            },
            is_carried_over: self.is_carried_over || turn == Turn::Restart,
            ..Hints::default()
        };
    }

    /// Is called before each jump, and returns whether that jump is made with help.
    pub fn before_jump(&mut self) -> bool {
        self.is_carried_over = false;
        !self.marks.is_empty() || self.aim.is_on
    }

    pub fn toggle_coach(&mut self) {
        self.coach_is_on ^= true;
        (self.marks_are_final, self.is_carried_over) = (false, false);
        self.marks.clear();
    }

    /// Answers a pending hint from the aim's shortest line if that is known, and returns whether it did.
    pub fn answer_from_aim(&mut self, game: &Game) -> bool {
        let Some(Shortest::Line(line)) = self
            .aim
            .known(game)
            .filter(|_| self.hint == HintState::Pending)
        else {
            return false;
        };
        self.hint = HintState::Ready(Hint {
            verdict: Verdict::Goal,
            line,
            proof: None,
            is_out_of_memory: false,
        });
        true
    }

    /// Returns the game with the hint's line played out, if a solution was requested, and clears
    /// the request. If the goal is out of reach but one peg can be left, the returned game's goal
    /// is that peg's hole.
    pub fn take_solution(&mut self, game: &Game) -> Option<Game> {
        let HintState::Ready(hint) = &self.hint else {
            return None;
        };
        std::mem::take(&mut self.wants_solution).then_some(())?;
        let own = game.problem();
        let problem = match hint.verdict {
            Verdict::Goal => own,
            Verdict::Elsewhere => {
                Problem::new(own.board_id(), own.start(), hint.line.last()?.to).ok()?
            }
            Verdict::Lost | Verdict::Unknown => return None,
        };
        Game::after(problem, [game.made(), &hint.line].concat())
    }

    /// Returns the most urgent open question, as the worker takes only one at a time.
    pub fn next_question(&self, round: &Round) -> Option<Question> {
        let game = &round.game;
        let wants_marks = self.coach_is_on && !self.marks_are_final && !round.paused;
        let wants_aim = self.aim.is_on && self.aim.known(game).is_none() && game.rating().is_none();
        match &self.hint {
            _ if wants_aim => Some(Question::Shortest(game.clone())),
            HintState::Pending => Some(Question::Hint(game.remaining())),
            HintState::Ready(hint) if hint.proof.is_some() && self.retreat.is_none() => {
                Some(Question::Retreat(game.clone()))
            }
            _ => {
                (wants_marks && game.rating().is_none()).then(|| Question::Coach(game.remaining()))
            }
        }
    }

    /// Stores the worker's advice, and returns whether it counts as help.
    pub fn receive(&mut self, advice: Advice, is_final: bool) -> bool {
        match advice {
            Advice::Coach(marks) => {
                (self.marks, self.marks_are_final) = (marks, is_final);
                return !self.is_carried_over;
            }
            _ if !is_final => {}
            Advice::Hint(hint) => self.hint = HintState::Ready(hint),
            Advice::Retreat(retreat) => self.retreat = Some(retreat),
            Advice::Alternatives(..) | Advice::Shortest(_) | Advice::Stranded(_) => return false,
        }
        is_final
    }

    pub fn fail(&mut self, reason: String) {
        self.aim.is_on = false;
        (self.coach_is_on, self.hint) = (false, HintState::Failed(reason));
    }

    /// Adds the hint's arrow or proof, and the coach's marks, for the position that `game` has reached.
    pub fn draw(&self, mut overlay: Overlay, game: &Game) -> Overlay {
        if let HintState::Ready(hint) = &self.hint {
            // One arrow is enough, and a replay may have drawn its own.
            overlay = overlay.without_arrows();
            // The hint's words name these holes, so the board does too.
            overlay = overlay.tag(game.problem().finish().listed_holes());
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
                return draw_proof(overlay, game.remaining(), proof);
            }
        }
        let marks = self.marks.iter().copied();
        marks.fold(overlay, |overlay, (jump, jump_verdict)| {
            overlay.badge(jump, jump_verdict.into())
        })
    }

    /// The coach's marks in words.
    pub fn summary(&self) -> Option<String> {
        let marks = &self.marks;
        let count = |jump_verdict| marks.iter().filter(|mark| mark.1 == jump_verdict).count();
        let tally = |(jump_verdict, sign): (JumpVerdict, char)| {
            let count = count(jump_verdict);
            (count > 0).then(|| format!("{count} {} ({sign})", Badge::from(jump_verdict).word()))
        };
        let kinds = [
            (JumpVerdict::Safe, '✓'),
            (JumpVerdict::Losing, '×'),
            (JumpVerdict::Undecided, '?'),
        ];
        let tallies: Vec<String> = kinds.into_iter().filter_map(tally).collect();
        self.coach_is_on.then(|| match marks.len() {
            0 => "The coach is thinking…".to_owned(),
            all if all == count(JumpVerdict::Losing) => {
                "Every jump from here loses the goal. Ask for a hint to see why.".to_owned()
            }
            _ => format!(
                "Jumps from here: {}. A safe jump keeps the goal in reach.",
                tallies.join(", ")
            ),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use lastpeg_puzzle::BoardId;

    fn marks() -> Advice {
        Advice::Coach(vec![(
            BoardId::Triangle.board().jumps[0],
            JumpVerdict::Safe,
        )])
    }

    #[test]
    fn a_coach_left_on_over_a_restart_is_help_only_once_a_jump_is_made_with_it() {
        let mut hints = Hints::default();
        assert!(!hints.before_jump());
        hints.toggle_coach();
        assert!(hints.receive(marks(), true));
        hints.after_turn(Turn::Restart);
        assert!(hints.coach_is_on && !hints.receive(marks(), true));
        assert!(hints.before_jump());
        hints.after_turn(Turn::WithinRound);
        assert!(hints.marks.is_empty() && hints.receive(marks(), false));
        hints.after_turn(Turn::OtherRound);
        assert!(!hints.coach_is_on && !hints.before_jump());
    }
}
