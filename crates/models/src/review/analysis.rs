//! What the solver has found out about a game that has ended, as its answers come in.

use lastpeg_advice::{Advice, Hint, JumpVerdict, Plan, Question, Retreat, Shortest};
use lastpeg_coach::Cause;
use lastpeg_coach::{explain_plan, recommend};
use lastpeg_puzzle::{Game, Jump, Problem, Rating, counted};
use lastpeg_search::Proof;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub game: Game,
    pub retreat: Option<Retreat>,
    /// The verdict on each legal jump in the position before the losing jump. `plan` starts there too.
    pub choices: Option<Vec<(Jump, JumpVerdict)>>,
    pub plan: Option<Plan>,
    /// The hint search's result for the position after the losing jump. `cause` is about that position too.
    pub hint: Option<Hint>,
    pub cause: Option<Cause>,
    /// For a won game, the shortest finish from each position, working backward from before the last jump.
    finishes: Vec<Shortest>,
}

/// A jump that raised the fewest moves of the whole game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CostlyJump {
    /// The jump's number in the game, counted from 1.
    pub number: usize,
    pub played: Jump,
    pub better: Jump,
    pub fewest_before: usize,
    pub fewest_after: usize,
}

impl Review {
    /// Starts a review of the game's whole line, including any jumps that are undone.
    pub fn new(mut game: Game) -> Review {
        game.go_to(usize::MAX);
        Review {
            game,
            retreat: None,
            choices: None,
            hint: None,
            cause: None,
            finishes: Vec::new(),
            plan: None,
        }
    }

    pub fn is_of_a_win(&self) -> bool {
        self.game.rating() == Some(Rating::Perfect)
    }

    pub fn at(&self, made: usize) -> Game {
        let mut game = self.game.clone();
        game.go_to(made);
        game
    }

    /// Returns the losing jump's number, counted from 1, and the jump, once the solver has found it.
    pub fn losing_jump(&self) -> Option<(usize, Jump)> {
        let number = self.retreat?.losing_jump()?;
        Some((number, self.game.made()[number - 1]))
    }

    pub fn after_the_loss(&self) -> Option<Problem> {
        Some(self.at(self.losing_jump()?.0).remaining())
    }

    /// Returns the next question for the solver, or `None` if the review is complete. A won game is
    /// analysed backward from its end, where searches are short, until one is undecided.
    pub fn next_question(&self) -> Option<Question> {
        if self.is_of_a_win() {
            let made = self
                .game
                .made()
                .len()
                .checked_sub(self.finishes.len() + 1)?;
            return (self.finishes.last() != Some(&Shortest::Undecided))
                .then(|| Question::Shortest(self.at(made)));
        }
        if self.retreat.is_none() {
            return Some(Question::Retreat(self.game.clone()));
        }
        let ((number, jump), lost) = (self.losing_jump()?, self.after_the_loss()?);
        match (&self.choices, &self.hint, &self.cause) {
            (None, ..) => Some(Question::Alternatives(
                self.at(number - 1).remaining(),
                jump,
            )),
            (_, None, _) => Some(Question::Hint(lost)),
            (.., None) => Some(Question::Stranded(lost)),
            _ => None,
        }
    }

    pub fn receive(&mut self, advice: Advice) {
        match advice {
            Advice::Retreat(retreat) => self.retreat = Some(retreat),
            Advice::Coach(_) => {}
            Advice::Alternatives(choices, plan) => {
                (self.choices, self.plan) = (Some(choices), plan)
            }
            Advice::Hint(hint) => self.hint = Some(hint),
            Advice::Stranded(pegs) => {
                let known = self.after_the_loss().zip(self.hint.as_ref());
                self.cause = known.map(|(lost, hint)| Cause::of(lost, hint, pegs));
            }
            Advice::Shortest(finish) => self.finishes.push(finish),
        }
    }

    /// Whether the board shows the position before the losing jump.
    pub fn is_at_the_loss(&self, shown: &Game) -> bool {
        self.losing_jump()
            .is_some_and(|(number, _)| shown.made() == &self.game.made()[..number - 1])
    }

    /// The proof of the loss, if the board shows the position after the losing jump.
    pub fn proof_at(&self, shown: &Game) -> Option<&Proof> {
        let (number, _) = self.losing_jump()?;
        let hint = self.hint.as_ref()?;
        hint.proof
            .as_ref()
            .filter(|_| shown.made() == &self.game.made()[..number])
    }

    /// The jump that cost a move, if the board shows the position before one.
    pub fn costly_jump_at(&self, shown: &Game) -> Option<CostlyJump> {
        self.costly_jumps()
            .into_iter()
            .find(|costly| shown.made() == &self.game.made()[..costly.number - 1])
    }

    /// Whether the search ran out of time before it found the losing jump, or all the costly jumps
    /// of a win.
    pub fn is_undecided(&self) -> bool {
        match self.retreat {
            Some(retreat) => retreat.losing_jump().is_none() && retreat.first_lost != Some(0),
            None => self.finishes.last() == Some(&Shortest::Undecided),
        }
    }

    /// Forgets the answer that was undecided, so that its question is asked again.
    pub fn reopen(&mut self) {
        if self.is_undecided() {
            self.retreat = None;
            self.finishes.pop();
        }
    }

    /// The fewest moves that a won game could still have taken after this many jumps.
    pub fn fewest_after(&self, made: usize) -> Option<usize> {
        match self.game.made().len() - made {
            0 => Some(self.game.moves().len()),
            from_end => self.finishes.get(from_end - 1)?.total(&self.at(made)),
        }
    }

    pub fn costly_jumps(&self) -> Vec<CostlyJump> {
        let jumps = self.game.made().len();
        let costly = |number: usize| {
            let Shortest::Line(line) = self.finishes.get(jumps - number)? else {
                return None;
            };
            let (fewest_before, fewest_after) =
                (self.fewest_after(number - 1)?, self.fewest_after(number)?);
            let played = self.game.made()[number - 1];
            (fewest_after > fewest_before).then_some(CostlyJump {
                number,
                played,
                better: *line.first()?,
                fewest_before,
                fewest_after,
            })
        };
        (1..=jumps).filter_map(costly).collect()
    }

    /// Jumps numbered from 1, each with a remark for the list of moves.
    pub fn remarks(&self) -> Vec<(usize, String)> {
        let costly_jumps = self
            .costly_jumps()
            .into_iter()
            .map(|costly| (costly.number, format!("fewest now {}", costly.fewest_after)));
        costly_jumps
            .chain(
                self.losing_jump()
                    .map(|(number, _)| (number, "lost here".into())),
            )
            .collect()
    }

    pub fn headline(&self) -> String {
        if self.is_of_a_win() {
            return self.headline_of_a_win();
        }
        match (
            self.losing_jump(),
            self.retreat.map(|retreat| retreat.first_lost),
        ) {
            (Some((number, jump)), _) => format!("Jump {number}, {jump}, lost the game."),
            (_, None) => "Looking for the jump that lost the game…".into(),
            (_, Some(Some(0))) => {
                "No jump is to blame: the goal was out of reach from the start.".into()
            }
            (_, Some(Some(lost))) => format!(
                "The goal was gone by jump {lost}. The search could not decide in time which jump lost it."
            ),
            (_, Some(None)) => {
                "The search could not decide in time which jump lost the game.".into()
            }
        }
    }

    fn headline_of_a_win(&self) -> String {
        let (moves, costly_jumps) = (
            self.game.moves().len(),
            counted(self.costly_jumps().len(), "jump"),
        );
        let reached = self.game.made().len() - self.finishes.len();
        match self.fewest_after(0) {
            Some(fewest) if fewest == moves => {
                "No jump cost a move: this win is as short as can be.".into()
            }
            Some(fewest) => format!(
                "You took {moves} moves, and the fewest is {fewest}. The difference came from {costly_jumps}."
            ),
            None if self.next_question().is_some() => {
                format!("Working back from the end: now at jump {reached}…")
            }
            None => format!(
                "The search could not decide up to jump {} in time. After that, {costly_jumps} cost a move.",
                reached + 1
            ),
        }
    }

    /// Returns the text that says why the losing jump lost, and what to play in its place.
    pub fn lesson(&self) -> String {
        let Some(((_, losing), choices)) = self.losing_jump().zip(self.choices.as_ref()) else {
            return String::new();
        };
        let cause = self.cause.as_ref();
        let cause = cause.filter(|cause| !cause.is_general || self.plan.is_none());
        let count = |jump_verdict| {
            choices
                .iter()
                .filter(|choice| choice.1 == jump_verdict)
                .count()
        };
        let advice = match (&self.plan, count(JumpVerdict::Safe)) {
            (Some(plan), _) if cause.is_some() => recommend(plan),
            (Some(plan), _) => explain_plan(plan, losing),
            (None, 1) => "Play the safe jump, which is marked ✓.".into(),
            (None, _) => "Play one of the safe jumps, which are marked ✓.".into(),
        };
        match cause {
            Some(cause) => format!("{} {advice}", cause.words),
            None => advice,
        }
    }
}
