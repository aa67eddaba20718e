//! The review of a game that has ended, as the solver's answers come in.

use crate::coach::{Advice, Hint, Prospect, Question, Retreat, Shortest, cause_of_loss};
use crate::puzzle::{Game, Jump, Pegs, Problem, Rating, counted};

#[derive(Clone, Debug, PartialEq)]
pub struct Debrief {
    game: Game,
    retreat: Option<Retreat>,
    pub choices: Option<Vec<(Jump, Prospect)>>,
    /// These two are about the position after the losing jump.
    pub hint: Option<Hint>,
    /// A sentence, and the pegs that it names.
    pub cause: Option<(String, Pegs)>,
    /// Of a won game: the best finish before its last jump, before the one before, and so on.
    finishes: Vec<Shortest>,
    /// The player's latest try at a safe jump.
    pub tried: Option<(Jump, Prospect)>,
}

/// A jump that raised the fewest moves of the whole game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waste {
    /// From 1.
    pub number: usize,
    pub played: Jump,
    pub better: Jump,
    pub fewest_before: usize,
    pub fewest_after: usize,
}

impl Debrief {
    /// Of the whole line, wherever in it the board is.
    pub fn new(mut game: Game) -> Debrief {
        game.go_to(usize::MAX);
        Debrief {
            game,
            retreat: None,
            choices: None,
            hint: None,
            cause: None,
            finishes: Vec::new(),
            tried: None,
        }
    }

    pub fn is_of_a_win(&self) -> bool {
        self.game.rating() == Some(Rating::Perfect)
    }

    fn at(&self, made: usize) -> Game {
        let mut game = self.game.clone();
        game.go_to(made);
        game
    }

    /// Its number from 1, and the jump.
    pub fn losing_jump(&self) -> Option<(usize, Jump)> {
        let number = self.retreat?.losing_jump()?;
        Some((number, self.game.made()[number - 1]))
    }

    pub fn after_the_loss(&self) -> Option<Problem> {
        Some(self.at(self.losing_jump()?.0).remaining())
    }

    /// A won game is worked back from its end, where searches are short, until one is not decided.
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
        let (number, lost) = (self.losing_jump()?.0, self.after_the_loss()?);
        match (&self.choices, &self.hint, &self.cause) {
            (None, ..) => Some(Question::Coach(self.at(number - 1).remaining())),
            (_, None, _) => Some(Question::Hint(lost)),
            (.., None) => Some(Question::Stranded(lost)),
            _ => None,
        }
    }

    pub fn receive(&mut self, advice: Advice) {
        match advice {
            Advice::Retreat(retreat) => self.retreat = Some(retreat),
            Advice::Coach(choices) => self.choices = Some(choices),
            Advice::Hint(hint) => self.hint = Some(hint),
            Advice::Stranded(pegs) => {
                let known = self.after_the_loss().zip(self.hint.as_ref());
                self.cause = known.map(|(lost, hint)| cause_of_loss(lost, hint, pegs));
            }
            Advice::Shortest(finish) => self.finishes.push(finish),
        }
    }

    /// Whether the board shows the position before the losing jump.
    pub fn is_at_the_loss(&self, shown: &Game) -> bool {
        self.losing_jump()
            .is_some_and(|(number, _)| shown.made() == &self.game.made()[..number - 1])
    }

    /// The jump that cost a move, if the board shows the position before one.
    pub fn waste_at(&self, shown: &Game) -> Option<Waste> {
        self.wastes()
            .into_iter()
            .find(|waste| shown.made() == &self.game.made()[..waste.number - 1])
    }

    /// What to say if the board shows the position after a try that did not lose.
    pub fn praise(&self, shown: &Game) -> Option<String> {
        let mut before = shown.clone();
        let last = before.undo();
        let (jump, prospect) = self.tried.filter(|tried| last == Some(tried.0))?;
        let verdict = match (self.waste_at(&before), prospect) {
            (Some(waste), _) => {
                format!("Right: {jump} keeps the fewest at {}.", waste.fewest_before)
            }
            _ if !self.is_at_the_loss(&before) => return None,
            (_, Prospect::Safe) => format!("Right: {jump} keeps the goal in reach."),
            (_, Prospect::Undecided) => format!("The search did not decide about {jump}."),
            (_, Prospect::Losing) => return None,
        };
        Some(verdict + " Play on from here.")
    }

    pub fn is_about(&self, shown: &Game) -> bool {
        shown.line() == self.game.line() || self.praise(shown).is_some()
    }

    /// Notes a try at a safe jump, and says whether the jump is to be made.
    pub fn lets_pass(&mut self, shown: &Game, jump: Jump) -> bool {
        let mut choices = self
            .choices
            .iter()
            .flatten()
            .filter(|_| self.is_at_the_loss(shown));
        self.tried = choices.find(|choice| choice.0 == jump).copied();
        if self
            .waste_at(shown)
            .is_some_and(|waste| waste.better == jump)
        {
            self.tried = Some((jump, Prospect::Safe));
        }
        self.tried.is_none_or(|tried| tried.1 != Prospect::Losing)
    }

    fn fewest_after(&self, made: usize) -> Option<usize> {
        match self.game.made().len() - made {
            0 => Some(self.game.moves().len()),
            from_end => self.finishes.get(from_end - 1)?.total(&self.at(made)),
        }
    }

    pub fn wastes(&self) -> Vec<Waste> {
        let jumps = self.game.made().len();
        let waste = |number: usize| {
            let Shortest::Line(line) = self.finishes.get(jumps - number)? else {
                return None;
            };
            let (fewest_before, fewest_after) =
                (self.fewest_after(number - 1)?, self.fewest_after(number)?);
            let played = self.game.made()[number - 1];
            (fewest_after > fewest_before).then_some(Waste {
                number,
                played,
                better: *line.first()?,
                fewest_before,
                fewest_after,
            })
        };
        (1..=jumps).filter_map(waste).collect()
    }

    /// For the list of moves, while that is still the line reviewed.
    pub fn remarks(&self, shown: &Game) -> Vec<(usize, String)> {
        if shown.line() != self.game.line() {
            return Vec::new();
        }
        let wastes = self
            .wastes()
            .into_iter()
            .map(|waste| (waste.number, format!("fewest now {}", waste.fewest_after)));
        wastes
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
        let (moves, wastes) = (
            self.game.moves().len(),
            counted(self.wastes().len(), "jump"),
        );
        let reached = self.game.made().len() - self.finishes.len();
        match self.fewest_after(0) {
            Some(fewest) if fewest == moves => {
                "No jump cost a move: this win is as short as can be.".into()
            }
            Some(fewest) => format!(
                "You took {moves} moves, and the fewest is {fewest}. {wastes} made the difference."
            ),
            None if self.next_question().is_some() => {
                format!("Working back from the end: now at jump {reached}…")
            }
            None => format!(
                "The search could not decide up to jump {} in time. After that, {wastes} cost a move.",
                reached + 1
            ),
        }
    }

    /// What to do at the position before the losing jump.
    pub fn challenge(&self) -> Option<String> {
        let choices = self.choices.as_ref()?;
        let count = |prospect| choices.iter().filter(|choice| choice.1 == prospect).count();
        let (safe, all) = (count(Prospect::Safe), choices.len());
        let at_least = if count(Prospect::Undecided) > 0 {
            "At least "
        } else {
            ""
        };
        Some(match (self.tried, safe) {
            (Some((jump, Prospect::Losing)), _) => {
                format!("{jump} loses the goal. Try a jump marked ✓.")
            }
            (_, 1) => format!(
                "{at_least}1 of the {all} jumps here is safe, marked ✓. Find it and play it."
            ),
            _ => format!(
                "{at_least}{safe} of the {all} jumps here are safe, marked ✓. Find one and play it."
            ),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::coach::{Inquiry, Review, Wins};
    use crate::puzzle::{BoardId, notation};

    fn answered(moves: &str) -> Debrief {
        let mut debrief =
            Debrief::new(notation::read(Problem::standard(BoardId::Triangle), moves).unwrap());
        while let Some(question) = debrief.next_question() {
            let mut inquiry = Inquiry::new(question);
            inquiry.work_for(Duration::MAX, &mut Wins::default());
            debrief.receive(inquiry.advice());
        }
        debrief
    }

    #[test]
    fn a_lost_game_takes_only_a_safe_jump_at_its_losing_place() {
        let mut debrief = answered("a3-a1 c4-a2 a1-a3");
        assert_eq!(debrief.headline(), "Jump 2, c4-a2, lost the game.");
        assert!(debrief.cause.clone().unwrap().0.starts_with("After it"));
        let (mut shown, choices) = (debrief.at(1), debrief.choices.clone().unwrap());
        for &(jump, prospect) in &choices {
            assert_eq!(debrief.lets_pass(&shown, jump), prospect == Prospect::Safe);
        }
        let safe = choices
            .iter()
            .find(|choice| choice.1 == Prospect::Safe)
            .unwrap()
            .0;
        assert!(
            debrief.lets_pass(&shown, safe)
                && shown.jump(safe)
                && debrief.praise(&shown).is_some()
                && debrief.remarks(&shown).is_empty()
        );
        assert!(shown.jump(shown.legal_jumps()[0]) && !debrief.is_about(&shown));
    }

    #[test]
    fn a_won_game_has_the_costly_jumps_that_the_command_gives() {
        let debrief =
            answered("a3-a1 c3-a3 d5-b3 b5-d5 e5-c5 a4-a2 c5-a3 a2-a4 a5-a3 a1-c3 d4-b2 a3-c3-a1");
        let review = Review::of(&debrief.game, Duration::MAX, 1 << 28);
        let wastes = debrief.wastes().into_iter().map(|waste| {
            (
                waste.number,
                waste.fewest_before as u8,
                waste.fewest_after as u8,
            )
        });
        assert_eq!(
            Vec::from_iter(wastes),
            Vec::from_iter(review.costly_jumps())
        );
        assert!(
            debrief
                .headline()
                .starts_with("You took 12 moves, and the fewest is 10.")
        );
    }
}
