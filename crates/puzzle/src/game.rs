//! A game and its history.

use serde::{Deserialize, Serialize};

use super::{Jump, Move, Pegs, Problem};

/// A legal line of jumps, of which the first `made` have been played. The rest were undone and can be redone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedGame")]
pub struct Game {
    problem: Problem,
    line: Vec<Jump>,
    made: usize,
}

#[derive(Deserialize)]
struct UncheckedGame {
    problem: Problem,
    line: Vec<Jump>,
    made: usize,
}

/// The informal name for how a game ended, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rating {
    GameOver,
    Good,
    VeryGood,
    Excellent,
    Genius,
    Perfect,
}

impl Rating {
    pub fn word(self) -> &'static str {
        match self {
            Rating::GameOver => "Game over",
            Rating::Good => "Good",
            Rating::VeryGood => "Very good",
            Rating::Excellent => "Excellent",
            Rating::Genius => "Genius",
            Rating::Perfect => "Perfect",
        }
    }
}

impl Game {
    pub fn new(problem: Problem) -> Game {
        Game {
            problem,
            line: Vec::new(),
            made: 0,
        }
    }

    /// Returns the game after all of `line`, or `None` if a jump is illegal when its turn comes.
    pub fn after(problem: Problem, line: Vec<Jump>) -> Option<Game> {
        problem.board().play(problem.start(), &line)?;
        Some(Game {
            problem,
            made: line.len(),
            line,
        })
    }

    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// Every jump, the undone ones included.
    pub fn line(&self) -> &[Jump] {
        &self.line
    }

    pub fn made(&self) -> &[Jump] {
        &self.line[..self.made]
    }

    /// Counts the jumps with which `other` begins in the same way as this game's line.
    pub fn shared_jumps(&self, other: &[Jump]) -> usize {
        let pairs = self.line.iter().zip(other);
        pairs.take_while(|(own, other)| own == other).count()
    }

    pub fn moves(&self) -> Vec<Move> {
        Move::group(self.made())
    }

    pub fn pegs(&self) -> Pegs {
        let jumps = self.made().iter();
        jumps.fold(self.problem.start(), |pegs, jump| jump.toggle(pegs))
    }

    /// Returns the problem of reaching the goal from the current position.
    pub fn remaining(&self) -> Problem {
        Problem::new(self.problem.board_id(), self.pegs(), self.problem.finish())
            .expect("a jump leaves a peg and an empty hole")
    }

    /// Returns the [`Game::remaining`] problem at the start and after each jump made.
    pub fn positions(&self) -> Vec<Problem> {
        let mut game = self.clone();
        let remaining_after = |made| {
            game.go_to(made);
            game.remaining()
        };
        (0..=self.made).map(remaining_after).collect()
    }

    /// Returns the jumps that can be made now. There are none once the position has no more pegs than the
    /// goal.
    pub fn legal_jumps(&self) -> Vec<Jump> {
        let jumps = self.problem.board().legal_jumps(self.pegs());
        jumps.filter(|_| self.pegs_too_many() > 0).collect()
    }

    pub fn pegs_too_many(&self) -> usize {
        self.problem.jump_count().saturating_sub(self.made)
    }

    /// Returns how the game ended, or `None` while a legal jump remains.
    pub fn rating(&self) -> Option<Rating> {
        self.legal_jumps()
            .is_empty()
            .then(|| match self.pegs_too_many() {
                0 if self.problem.finish().is_met_by(self.pegs()) => Rating::Perfect,
                0 => Rating::Genius,
                1 => Rating::Excellent,
                2 => Rating::VeryGood,
                3 => Rating::Good,
                _ => Rating::GameOver,
            })
    }

    /// Makes the jump if it is legal, and returns whether it was. The undone jumps can still be redone if
    /// this jump is the first of them, and are discarded otherwise.
    pub fn jump(&mut self, jump: Jump) -> bool {
        if !self.legal_jumps().contains(&jump) {
            return false;
        }
        if self.line.get(self.made) != Some(&jump) {
            self.line.truncate(self.made);
            self.line.push(jump);
        }
        self.made += 1;
        true
    }

    pub fn undo(&mut self) -> Option<Jump> {
        self.made = self.made.checked_sub(1)?;
        Some(self.line[self.made])
    }

    pub fn redo(&mut self) -> Option<Jump> {
        let jump = *self.line.get(self.made)?;
        self.made += 1;
        Some(jump)
    }

    /// Goes to the position after this many jumps of the line, or to its end.
    pub fn go_to(&mut self, made: usize) {
        self.made = made.min(self.line.len());
    }
}

impl TryFrom<UncheckedGame> for Game {
    type Error = &'static str;

    fn try_from(
        UncheckedGame {
            problem,
            line,
            made,
        }: UncheckedGame,
    ) -> Result<Game, Self::Error> {
        let game = Game::after(problem, line).ok_or("an illegal jump")?;
        if made > game.made {
            return Err("a place beyond the last jump");
        }
        Ok(Game { made, ..game })
    }
}
