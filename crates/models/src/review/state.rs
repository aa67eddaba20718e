//! The position on a review's board, and the verdict on each jump that the player tries there.

use lastpeg_advice::{Advice, JumpVerdict, Question, Shortest, Verdict};
use lastpeg_puzzle::{Game, Jump, Rating};

use crate::review::analysis::Review;

/// What the player can do to the board under review.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    Try(Jump),
    Undo,
    Redo,
    /// Goes to the position after this many jumps of the game under review.
    GoTo(usize),
}

/// What is known of the position after a jump that was tried.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Assessment {
    Lost,
    Winnable,
    /// The position is winnable, and the whole game can take this many moves at best.
    Fewest(usize),
    Undecided,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feedback {
    Right,
    Doubtful,
    Refused,
}

/// A question for the solver, with the line of tried jumps that it is about, if it is about one.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewQuestion {
    pub question: Question,
    /// The factor by which the search's usual time is multiplied.
    pub patience: u32,
    tried: Option<Vec<Jump>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewState {
    pub review: Review,
    /// The position that the player has gone to. Until they go anywhere, the review chooses one.
    pub chosen: Option<Game>,
    assessed: Vec<(Vec<Jump>, Assessment)>,
    refused: Option<Jump>,
    /// The last action made a jump of the game again, and that jump had cost a move.
    has_repeated_costly_jump: bool,
    patience: u32,
}

impl ReviewState {
    /// The largest time factor, about half a minute. Each press of "Think longer" multiplies the
    /// factor by four.
    const MOST_PATIENCE: u32 = 16;

    pub fn new(game: Game) -> ReviewState {
        ReviewState {
            review: Review::new(game),
            chosen: None,
            assessed: Vec::new(),
            refused: None,
            has_repeated_costly_jump: false,
            patience: 1,
        }
    }

    pub fn shown(&self) -> Game {
        let before_the_loss = self.review.losing_jump().map(|(number, _)| number - 1);
        let usual = || self.review.at(before_the_loss.unwrap_or(usize::MAX));
        self.chosen.clone().unwrap_or_else(usual)
    }

    /// How many jumps of the game under review led to the position.
    pub fn place(&self) -> usize {
        self.review.game.shared_jumps(self.shown().made())
    }

    /// Whether the position comes from a jump that was tried and is to be judged.
    pub fn is_trying(&self) -> bool {
        self.shown().made().len() > self.place() || self.has_repeated_costly_jump
    }

    pub fn refused(&self) -> Option<Jump> {
        self.refused
    }

    pub fn act(&mut self, action: ReviewAction) {
        let mut shown = self.shown();
        let costly = self.review.costly_jump_at(&shown);
        self.has_repeated_costly_jump =
            costly.is_some_and(|costly| action == ReviewAction::Try(costly.played));
        self.refused = None;
        match action {
            ReviewAction::Try(jump) => {
                let line = [shown.made(), &[jump]].concat();
                match self.assessment(&line) {
                    Some(Assessment::Lost) => self.refused = Some(jump),
                    _ => _ = shown.jump(jump),
                }
            }
            ReviewAction::Undo => _ = shown.undo(),
            ReviewAction::Redo => _ = shown.redo(),
            ReviewAction::GoTo(made) => shown = self.review.at(made),
        }
        self.show(shown);
    }

    /// Makes `game` the position shown. If it is on the reviewed game's line, the rest of that line
    /// is restored, so that Redo follows it again.
    fn show(&mut self, game: Game) {
        let made = game.made().len();
        let is_on_line = self.review.game.shared_jumps(game.made()) == made;
        self.chosen = Some(if is_on_line {
            self.review.at(made)
        } else {
            game
        });
    }

    fn after(&self, line: &[Jump]) -> Option<Game> {
        Game::after(self.review.game.problem(), line.to_vec())
    }

    fn assessment(&self, line: &[Jump]) -> Option<Assessment> {
        let (review, shared) = (&self.review, self.review.game.shared_jumps(line));
        let first_lost = review.retreat.and_then(|retreat| retreat.first_lost);
        if first_lost.is_some_and(|lost| lost <= shared) {
            return Some(Assessment::Lost);
        }
        if shared == line.len() {
            let fewest = review.is_of_a_win().then(|| review.fewest_after(shared));
            return fewest?.map(Assessment::Fewest);
        }
        let game = self.after(line)?;
        match game.rating() {
            Some(Rating::Perfect) if review.is_of_a_win() => {
                return Some(Assessment::Fewest(game.moves().len()));
            }
            Some(Rating::Perfect) => return Some(Assessment::Winnable),
            Some(_) => return Some(Assessment::Lost),
            None => {}
        }
        let choices = review.choices.iter().flatten();
        let mut choices = choices.filter(|_| review.is_at_the_loss(&review.at(shared)));
        match choices.find(|choice| line[shared..] == [choice.0]) {
            Some((_, JumpVerdict::Safe)) => Some(Assessment::Winnable),
            Some((_, JumpVerdict::Losing)) => Some(Assessment::Lost),
            _ => {
                let found = self.assessed.iter().find(|(tried, _)| tried == line);
                found.map(|(_, assessment)| *assessment)
            }
        }
    }

    /// Returns the next question for the solver. A tried jump comes first, as the player is waiting
    /// for its verdict.
    pub fn next_question(&self) -> Option<ReviewQuestion> {
        let shown = self.shown();
        let mut lines = (self.place() + 1..=shown.made().len()).map(|end| &shown.made()[..end]);
        let tried = lines.find(|line| self.assessment(line).is_none());
        let question = match tried.and_then(|line| self.after(line)) {
            Some(game) if self.review.is_of_a_win() => Question::Shortest(game),
            Some(game) => Question::Hint(game.remaining()),
            None => self.review.next_question()?,
        };
        Some(ReviewQuestion {
            question,
            patience: self.patience,
            tried: tried.map(<[Jump]>::to_vec),
        })
    }

    pub fn receive(&mut self, asked: &ReviewQuestion, advice: Advice) {
        match asked.tried.as_deref().and_then(|line| self.after(line)) {
            Some(game) => self
                .assessed
                .push((game.made().to_vec(), assess(&game, &advice))),
            None => self.review.receive(advice),
        }
        self.take_back_a_losing_try();
    }

    /// Undoes the first tried jump that is now known to lose. A jump is made before its verdict has
    /// come, so that the board never waits.
    fn take_back_a_losing_try(&mut self) {
        let mut shown = self.shown();
        let is_lost =
            |&made: &usize| self.assessment(&shown.made()[..=made]) == Some(Assessment::Lost);
        if let Some(made) = (self.place()..shown.made().len()).find(is_lost) {
            self.refused = Some(shown.made()[made]);
            shown.go_to(made);
            self.show(shown);
        }
    }

    pub fn can_think_longer(&self) -> bool {
        self.review.is_undecided() && self.patience < Self::MOST_PATIENCE
    }

    pub fn think_longer(&mut self) {
        self.patience *= 4;
        self.review.reopen();
    }

    /// The jumps of the plan that are still to make, if the player is at its start or has followed it so far.
    pub fn rest_of_plan(&self) -> &[Jump] {
        let shown = self.shown();
        let rest = || {
            let (number, _) = self.review.losing_jump()?;
            let tried = shown
                .made()
                .strip_prefix(&self.review.game.line()[..number - 1])?;
            self.review.plan.as_ref()?.jumps.strip_prefix(tried)
        };
        rest().unwrap_or_default()
    }

    /// The verdict on the jump that was last tried.
    pub fn feedback(&self) -> Option<(Feedback, String)> {
        let shown = self.shown();
        if let Some(jump) = self.refused {
            let words = match self.assessment(shown.made()) {
                Some(Assessment::Lost) => {
                    format!("{jump} cannot help: the goal is already out of reach here.")
                }
                _ => format!("{jump} loses the goal, so it was not made. Try another jump."),
            };
            return Some((Feedback::Refused, words));
        }
        let (jump, earlier) = shown.made().split_last().filter(|_| self.is_trying())?;
        let right = |words: String| (Feedback::Right, format!("Right: {jump} {words}"));
        Some(
            match (self.assessment(earlier), self.assessment(shown.made())) {
                (_, None) => (Feedback::Doubtful, format!("Checking {jump}…")),
                (Some(Assessment::Fewest(before)), Some(Assessment::Fewest(after)))
                    if after > before =>
                {
                    (
                        Feedback::Doubtful,
                        format!("{jump} raises the fewest from {before} to {after}."),
                    )
                }
                _ if shown.rating() == Some(Rating::Perfect) => right("wins the game.".into()),
                (Some(Assessment::Fewest(_)), Some(Assessment::Fewest(after))) => {
                    right(format!("keeps the fewest at {after}."))
                }
                (_, Some(Assessment::Fewest(after))) => (
                    Feedback::Doubtful,
                    format!("After {jump} the fewest is {after}."),
                ),
                (_, Some(Assessment::Winnable)) => right(match self.rest_of_plan().first() {
                    Some(next) => format!("keeps the goal in reach. Now play {next}."),
                    None => "keeps the goal in reach. Try more jumps here, or play on.".into(),
                }),
                (_, Some(Assessment::Undecided | Assessment::Lost)) => (
                    Feedback::Doubtful,
                    format!("The search could not judge {jump} in time."),
                ),
            },
        )
    }
}

fn assess(game: &Game, advice: &Advice) -> Assessment {
    match advice {
        Advice::Hint(hint) if hint.verdict == Verdict::Goal => Assessment::Winnable,
        Advice::Hint(hint) if hint.proof.is_some() => Assessment::Lost,
        Advice::Shortest(Shortest::Lost) => Assessment::Lost,
        Advice::Shortest(shortest) => shortest
            .total(game)
            .map_or(Assessment::Undecided, Assessment::Fewest),
        _ => Assessment::Undecided,
    }
}

#[cfg(test)]
mod tests;
