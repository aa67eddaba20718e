//! One try at a puzzle.

use crate::coach::puzzles::{Day, Grade, Puzzle, Rung, ladder, traditional_figures};
use crate::links::PuzzleLink;
use crate::puzzle::{Finish, Game, Rating, counted, notation};
use crate::site::progress::{Achievements, Solved};

#[derive(Clone, Debug, PartialEq)]
pub struct Posed {
    pub rung: Rung,
    pub day: Option<Day>,
    /// What stands over its title.
    pub kind: String,
}

impl Posed {
    pub fn of(link: PuzzleLink, today: Day) -> Result<Posed, String> {
        match link {
            PuzzleLink::Today => Ok(Posed::daily(today, today)),
            // A friend in another time zone may be a day ahead.
            PuzzleLink::Daily(day) if today.after(1).is_some_and(|tomorrow| day > tomorrow) => {
                Err(format!("The puzzle for {} is not out yet.", day.in_words()))
            }
            PuzzleLink::Daily(day) => Ok(Posed::daily(day, today)),
            PuzzleLink::Fixed(rung) => {
                let kind = if rung.puzzle.grade.is_some() {
                    "The ladder"
                } else {
                    "A traditional figure"
                };
                Ok(Posed {
                    rung: *rung,
                    day: None,
                    kind: kind.into(),
                })
            }
        }
    }

    pub fn daily(day: Day, today: Day) -> Posed {
        let title = if day == today {
            "Today’s puzzle".into()
        } else {
            format!("{}’s puzzle", day.weekday())
        };
        let kind = format!("{} · level {} of 5", day.in_words(), day.level().number());
        Posed {
            rung: Rung {
                id: day.to_string(),
                title,
                puzzle: day.puzzle(),
            },
            day: Some(day),
            kind,
        }
    }

    pub fn task(&self) -> String {
        let Puzzle {
            problem,
            par,
            grade,
        } = self.rung.puzzle;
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

    /// The next of its own set that is not solved or, failing that, of the ladder.
    pub fn next(&self, all: &Achievements) -> Option<Rung> {
        let rungs = [traditional_figures(), ladder()].concat();
        let after = rungs
            .iter()
            .position(|rung| rung.id == self.rung.id)
            .map_or(traditional_figures().len(), |place| place + 1);
        let mut onward = rungs[after..].iter().chain(&rungs[..after]);
        onward
            .find(|rung| all.marks(&rung.id) == 0 && rung.id != self.rung.id)
            .cloned()
    }

    /// It names no hole and no jump.
    pub fn to_share(&self, best: &Solved, address: &str) -> String {
        let name = self.day.map_or(self.rung.title.clone(), Day::in_words);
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

    /// A win with a hint earns no mark.
    pub fn result(&self, rung: &Rung) -> Option<Solved> {
        (self.is_won() && !self.helped).then(|| Solved {
            id: rung.id.clone(),
            moves: self.game.moves().len(),
            par: rung.puzzle.par,
        })
    }

    /// A headline and a sentence, once no jump remains.
    pub fn ending(&self, par: usize) -> Option<(&'static str, String)> {
        let (moves, pegs) = (
            self.game.moves().len(),
            counted(self.game.pegs().len(), "peg"),
        );
        let taken = counted(moves, "move");
        Some(match self.game.rating()? {
            Rating::Perfect if self.helped => (
                "Solved with a hint",
                format!("{taken}. Solve it without one to earn its stars."),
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

    pub fn written(&self) -> String {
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
    fn a_win_earns_a_mark_and_par_another_but_a_hint_none() {
        let cross = traditional_figures().remove(0);
        let mut attempt =
            PuzzleTry::read(cross.puzzle, "false d3-b3,d5-d3,e3-c3,b3-d3,d2-d4").unwrap();
        assert_eq!(
            PuzzleTry::read(cross.puzzle, &attempt.written()),
            Some(attempt.clone())
        );
        let (mut all, at_par) = (Achievements::default(), attempt.result(&cross).unwrap());
        let over = Solved {
            moves: 6,
            ..at_par.clone()
        };
        assert!(all.add_puzzle(over.clone()) && all.marks("cross") == 1);
        assert!(all.add_puzzle(at_par) && !all.add_puzzle(over) && all.marks("cross") == 2);
        attempt.helped = true;
        assert_eq!(attempt.result(&cross), None);
        let posed = Posed::of(cross.into(), day("2026-12-25")).unwrap();
        assert_eq!(posed.next(&all).unwrap().id, "plus");
    }

    #[test]
    fn a_daily_is_out_once_any_time_zone_has_its_date() {
        let posed = |date| Posed::of(PuzzleLink::Daily(day(date)), day("2026-12-25"));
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
