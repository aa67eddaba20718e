//! The optional aim of finishing in the fewest moves.

use lastpeg_advice::Shortest;
use lastpeg_puzzle::{Game, Jump, counted};

#[derive(Clone, Debug, Default)]
pub struct Aim {
    pub is_on: bool,
    /// The last answer, and the game that it was about.
    pub answer: Option<(Game, Shortest)>,
}

impl Aim {
    /// Returns the shortest finish from this position, if the aim is on and the last answer
    /// determines it. A suffix of a shortest line is shortest too, so a player who follows one
    /// never waits for a search.
    pub fn known(&self, game: &Game) -> Option<Shortest> {
        let (asked, answer) = self
            .answer
            .as_ref()
            .filter(|answer| self.is_on && answer.0.problem() == game.problem())?;
        let since = game.made().strip_prefix(asked.made())?;
        match answer {
            Shortest::Line(line) => Some(Shortest::Line(line.strip_prefix(since)?.to_vec())),
            Shortest::Lost => Some(Shortest::Lost),
            Shortest::Undecided => since.is_empty().then_some(Shortest::Undecided),
        }
    }

    pub fn summary(&self, game: &Game) -> Option<String> {
        let known = self.known(game);
        self.is_on.then(
            || match (known.as_ref().and_then(|known| known.total(game)), known) {
                (Some(total), _) => format!(
                    "The best finish from here is {} in all.",
                    counted(total, "move")
                ),
                (_, Some(Shortest::Lost)) => "The goal is out of reach from here.".into(),
                (_, Some(_)) => {
                    "The search could not decide the best finish from here in time.".into()
                }
                (_, None) => "Working out the best finish from here…".into(),
            },
        )
    }

    /// Returns a sentence for a hint, which says whether the hint's `line` is known to be shortest.
    pub fn remark_on(&self, game: &Game, line: &[Jump]) -> &'static str {
        match self.known(game) {
            Some(Shortest::Line(shortest)) if shortest == line => " It is on a shortest line.",
            _ => " It may not be the shortest way.",
        }
    }
}
