//! Generates the puzzle for a date or for a seed word.

use std::fmt;
use std::str::FromStr;

use lastpeg_practice::Seed;
use lastpeg_puzzle::{BoardId, Finish, Hole, Problem, excerpt};
use time::{Date, Duration, Month};

use super::grade::Puzzle;
use super::ladder::{ladder, traditional_figures};
use super::maker::{Recipe, scramble};

const BOARDS: [BoardId; 7] = [
    BoardId::English,
    BoardId::Triangle21,
    BoardId::European,
    BoardId::Hexagon37,
    BoardId::Square36,
    BoardId::Triangle28,
    BoardId::Diamond,
];

/// The level and the number of jumps of each day's puzzle, from Monday to Sunday.
const WEEK: [(u8, usize); 7] = [(1, 5), (2, 6), (2, 7), (3, 8), (4, 9), (4, 10), (5, 12)];

/// A level of difficulty, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    pub const MIDDLE: Level = Level(3);

    pub fn number(self) -> u8 {
        self.0
    }

    fn jumps(self) -> usize {
        let hardest = WEEK.iter().rfind(|day| day.0 == self.0);
        hardest.expect("every level has a day").1
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Level, Self::Err> {
        let level = text
            .trim()
            .parse()
            .ok()
            .filter(|level| (1..=5).contains(level));
        level
            .map(Level)
            .ok_or("A level is a whole number from 1 to 5.")
    }
}

/// A date, in no time zone. It prints as 2026-12-25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    pub fn new(year: i32, month: u8, day: u8) -> Option<Day> {
        let date = Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok();
        date.filter(|_| year >= 2000).map(Day)
    }

    /// Returns the date `days` later, or an earlier date if `days` is negative.
    pub fn after(self, days: i64) -> Option<Day> {
        let date = self.0.checked_add(Duration::days(days))?;
        Day::new(date.year(), date.month().into(), date.day())
    }

    pub fn weekday(self) -> String {
        self.0.weekday().to_string()
    }

    /// Returns the date in the form "25 December 2026".
    pub fn in_words(self) -> String {
        format!("{} {} {}", self.0.day(), self.0.month(), self.0.year())
    }

    fn plan(self) -> (u8, usize) {
        WEEK[usize::from(self.0.weekday().number_days_from_monday())]
    }

    pub fn level(self) -> Level {
        Level(self.plan().0)
    }

    pub fn puzzle(self) -> Puzzle {
        self.puzzle_at(self.level())
    }

    /// Returns this date's puzzle at the given level.
    ///
    /// Each weekday's own puzzle has a different number of jumps, and each weekday cycles through all the
    /// boards and goals, which takes over a year. So no daily puzzle repeats within a year, even rotated or
    /// mirrored.
    pub fn puzzle_at(self, level: Level) -> Puzzle {
        let number = self.0.to_julian_day() as u64;
        let jumps = if level == self.level() {
            self.plan().1
        } else {
            level.jumps()
        };
        make(number / 7 + number % 7 * 8, jumps, number)
    }
}

impl FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Day, String> {
        let read = || match text.trim().split('-').collect::<Vec<_>>()[..] {
            [year, month, day] => {
                Day::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
            }
            _ => None,
        };
        read().ok_or_else(|| {
            format!(
                "“{}” is not a date from the year 2000 on, written like 2026-12-25.",
                excerpt(text)
            )
        })
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}-{:02}-{:02}",
            self.0.year(),
            u8::from(self.0.month()),
            self.0.day()
        )
    }
}

pub fn seeded(seed: &Seed, level: Level) -> Puzzle {
    make(scramble(seed.number()), level.jumps(), seed.number())
}

/// Lists every board and goal that a puzzle may have, with the boards interleaved. A board's goals are one
/// hole from each set of symmetric holes, and "any hole".
fn settings() -> Vec<(BoardId, Finish)> {
    let mut settings = Vec::new();
    for id in BOARDS {
        let board = id.board();
        let is_most_upright = |&hole: &Hole| {
            let images = board.symmetries.iter().map(|symmetry| symmetry.hole(hole));
            images.min_by_key(|&image| (board.offset_from_middle(image).0.abs(), image))
                == Some(hole)
        };
        let finishes = board
            .holes
            .iter()
            .filter(is_most_upright)
            .map(Finish::from)
            .chain([Finish::Any]);
        settings.extend(
            finishes
                .enumerate()
                .map(|(turn, finish)| (turn, id, finish)),
        );
    }
    settings.sort_by_key(|setting| setting.0);
    settings
        .into_iter()
        .map(|(_, id, finish)| (id, finish))
        .collect()
}

fn make(setting: u64, jumps: usize, seed: u64) -> Puzzle {
    let settings = settings();
    let (board, finish) = settings[(setting % settings.len() as u64) as usize];
    let taken: Vec<Problem> = [ladder(), traditional_figures()]
        .iter()
        .flatten()
        .map(|named| named.puzzle.problem)
        .collect();
    let mut tries = (0..).map(|attempt: u64| Recipe {
        board,
        finish,
        jumps,
        sweep: 0,
        seed: seed ^ attempt << 32,
    });
    tries
        .find_map(|recipe| recipe.make(&taken))
        .expect("the tries have no end")
}
