//! The puzzle that the page shows, and the player's attempt at it.

use lastpeg_coach::puzzles::{Day, Grade, NamedPuzzle, Puzzle, ladder, traditional_figures};
use lastpeg_links::PuzzleLink;
use lastpeg_puzzle::{Finish, Game, Rating, counted};
use lastpeg_text::notation;

use crate::saved::{Achievements, Solved};

/// A puzzle as the page presents it, with its date if it is a daily one.
#[derive(Clone, Debug, PartialEq)]
pub struct PosedPuzzle {
    pub named: NamedPuzzle,
    pub day: Option<Day>,
    /// The label above the title, such as "The ladder".
    pub kind: String,
}

/// Resolves a link to today's puzzle to `front_day`, the day that the page shows by default. It
/// refuses a date later than tomorrow.
pub fn dated(link: PuzzleLink, front_day: Day, today: Day) -> Result<PuzzleLink, String> {
    match link {
        PuzzleLink::Today => Ok(PuzzleLink::Daily(front_day)),
        // A friend in another time zone may be a day ahead.
        PuzzleLink::Daily(day) if today.after(1).is_some_and(|tomorrow| day > tomorrow) => {
            Err(format!("The puzzle for {} is not out yet.", day.in_words()))
        }
        link => Ok(link),
    }
}

impl PosedPuzzle {
    pub fn of(link: PuzzleLink, today: Day) -> PosedPuzzle {
        match link {
            PuzzleLink::Today => PosedPuzzle::daily(today),
            PuzzleLink::Daily(day) => PosedPuzzle::daily(day),
            PuzzleLink::Fixed(named) => {
                let kind = if named.puzzle.grade.is_some() {
                    "The ladder"
                } else {
                    "A traditional figure"
                };
                PosedPuzzle {
                    named: *named,
                    day: None,
                    kind: kind.into(),
                }
            }
        }
    }

    fn daily(day: Day) -> PosedPuzzle {
        let title = format!("{}’s puzzle", day.weekday());
        let kind = format!("{} · level {} of 5", day.in_words(), day.level().number());
        PosedPuzzle {
            named: NamedPuzzle {
                id: day.to_string(),
                title,
                puzzle: day.puzzle(),
            },
            day: Some(day),
            kind,
        }
    }

    pub fn title(&self, today: Day) -> String {
        match self.day == Some(today) {
            true => "Today’s puzzle".into(),
            false => self.named.title.clone(),
        }
    }

    /// Records an attempt that has just been won, and returns whether the achievements changed.
    pub fn enter(&self, attempt: &PuzzleTry, today: Day, all: &mut Achievements) -> bool {
        let is_news = match attempt.result(&self.named) {
            Some(solved) => all.add_puzzle(solved),
            None => all.add_helped(self.named.id.clone()),
        };
        (self.day == Some(today) && all.add_to_streak(today)) | is_news
    }

    pub fn task(&self) -> String {
        let Puzzle {
            problem,
            par,
            grade,
        } = self.named.puzzle;
        let goal = match problem.finish() {
            Finish::Any => "Leave one peg, on any hole.".into(),
            finish if finish.is_pattern() => format!(
                "Leave {} pegs, one on each double ring.",
                finish.peg_count()
            ),
            _ => "Leave one peg, on the double ring.".to_owned(),
        };
        let sweep =
            grade.filter(|grade| self.day.is_none() && grade.last_sweep >= Grade::LONG_SWEEP);
        let sweep =
            sweep.map(|grade| format!(", and it can end in a sweep of {} jumps", grade.last_sweep));
        format!(
            "{goal} Par is {}{}. Jumps in a row by one peg are one move.",
            counted(par, "move"),
            sweep.unwrap_or_default()
        )
    }

    /// Returns the next unsolved puzzle, going through the traditional figures and then the ladder,
    /// and wrapping round. After a daily puzzle it starts at the ladder.
    pub fn next(&self, all: &Achievements) -> Option<NamedPuzzle> {
        let named_puzzles = [traditional_figures(), ladder()].concat();
        let after = named_puzzles
            .iter()
            .position(|named| named.id == self.named.id)
            .map_or(traditional_figures().len(), |place| place + 1);
        let mut onward = named_puzzles[after..].iter().chain(&named_puzzles[..after]);
        onward
            .find(|named| all.stars(&named.id) == 0 && named.id != self.named.id)
            .cloned()
    }

    /// Returns the result as text to share. It names no hole and no jump, so it gives nothing away.
    pub fn to_share(&self, best: &Solved, address: &str) -> String {
        let name = self.day.map_or(self.named.title.clone(), Day::in_words);
        let result = match best.moves.saturating_sub(best.par) {
            0 => "★★ solved at par".to_owned(),
            over => format!("★☆ solved, {over} over par"),
        };
        format!("Last Peg, {name}: {result}\n{address}")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleTry {
    pub game: Game,
    pub helped: bool,
}

impl PuzzleTry {
    pub fn new(puzzle: Puzzle) -> PuzzleTry {
        PuzzleTry {
            game: Game::new(puzzle.problem),
            helped: false,
        }
    }

    pub fn is_won(&self) -> bool {
        self.game.rating() == Some(Rating::Perfect)
    }

    pub fn is_under_way(&self) -> bool {
        !self.game.made().is_empty() && !self.is_won()
    }

    /// Returns the result to record, if the attempt is won without help.
    pub fn result(&self, named: &NamedPuzzle) -> Option<Solved> {
        (self.is_won() && !self.helped).then(|| Solved {
            id: named.id.clone(),
            moves: self.game.moves().len(),
            par: named.puzzle.par,
        })
    }

    /// Returns a headline and a sentence about how the attempt ended, or `None` while a jump remains.
    pub fn ending(&self, par: usize) -> Option<(&'static str, String)> {
        let (moves, pegs) = (
            self.game.moves().len(),
            counted(self.game.pegs().len(), "peg"),
        );
        let taken = counted(moves, "move");
        Some(match self.game.rating()? {
            Rating::Perfect if self.helped => (
                "Solved with help",
                format!("{taken}. Solve it with no help to earn its stars."),
            ),
            Rating::Perfect if moves <= par => {
                ("Par!", format!("{taken}, and it cannot be done in fewer."))
            }
            Rating::Perfect => (
                "Solved",
                format!("{taken}. Do it in {par} for the second star."),
            ),
            Rating::Genius => ("So close", format!("{pegs} left, but not on the goal.")),
            _ => ("Stuck", format!("No jump remains, with {pegs} left.")),
        })
    }

    /// Returns the attempt as text to save. A won attempt is written as a new one, so that its
    /// puzzle opens at the start next time.
    pub fn written(&self) -> String {
        if self.is_won() {
            return "false ".into();
        }
        format!("{} {}", self.helped, notation::write(self.game.made(), ","))
    }

    pub fn read(puzzle: Puzzle, text: &str) -> Option<PuzzleTry> {
        let (helped, moves) = text.split_once(' ')?;
        let line = if moves.is_empty() {
            Vec::new()
        } else {
            notation::read_own(moves)?
        };
        Some(PuzzleTry {
            game: Game::after(puzzle.problem, line)?,
            helped: helped.parse().ok()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(text: &str) -> Day {
        text.parse().unwrap()
    }

    #[test]
    fn a_win_earns_a_star_and_par_another_but_a_hint_none() {
        let cross = traditional_figures().remove(0);
        let mut attempt =
            PuzzleTry::read(cross.puzzle, "false d3-b3,d5-d3,e3-c3,b3-d3,d2-d4").unwrap();
        let reopened = |attempt: &PuzzleTry| PuzzleTry::read(cross.puzzle, &attempt.written());
        assert_eq!(reopened(&attempt), Some(PuzzleTry::new(cross.puzzle)));
        let unfinished = PuzzleTry::read(cross.puzzle, "true d3-b3,d5-d3").unwrap();
        assert_eq!(reopened(&unfinished), Some(unfinished));
        let (mut all, at_par) = (Achievements::default(), attempt.result(&cross).unwrap());
        let over = Solved {
            moves: 6,
            ..at_par.clone()
        };
        assert!(all.add_puzzle(over.clone()) && all.stars("cross") == 1);
        assert!(all.add_puzzle(at_par) && !all.add_puzzle(over) && all.stars("cross") == 2);
        attempt.helped = true;
        assert_eq!(attempt.result(&cross), None);
        let posed = PosedPuzzle::of(cross.into(), day("2026-12-25"));
        assert_eq!(posed.next(&all).unwrap().id, "plus");
    }

    #[test]
    fn a_day_counts_for_the_streak_only_if_it_is_solved_on_that_day() {
        let (monday, tuesday) = (day("2026-12-21"), day("2026-12-22"));
        let mut all = Achievements::default();
        for date in [monday, tuesday] {
            let posed = PosedPuzzle::daily(date);
            let helped = PuzzleTry {
                helped: true,
                ..PuzzleTry::new(posed.named.puzzle)
            };
            assert!(posed.enter(&helped, tuesday, &mut all) && all.is_only_helped(&posed.named.id));
        }
        assert_eq!(all.days_solved(), [tuesday, monday]);
        assert_eq!(all.streak(tuesday).current, 1);
    }

    #[test]
    fn a_daily_is_out_once_any_time_zone_has_its_date() {
        let today = day("2026-12-25");
        let posed = |date| {
            dated(PuzzleLink::Daily(day(date)), today, today)
                .map(|link| PosedPuzzle::of(link, today))
        };
        assert_eq!(
            posed("2026-12-27"),
            Err("The puzzle for 27 December 2026 is not out yet.".into())
        );
        let (posed, best) = (
            posed("2026-12-26").unwrap(),
            Solved {
                id: String::new(),
                moves: 7,
                par: 5,
            },
        );
        assert_eq!(
            posed.to_share(&best, "link"),
            "Last Peg, 26 December 2026: ★☆ solved, 2 over par\nlink"
        );
        assert_eq!(posed.next(&Achievements::default()).unwrap().id, "1");
    }
}
