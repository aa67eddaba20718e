//! Reads and writes links to `/puzzles`.

use lastpeg_coach::puzzles::{Day, NamedPuzzle, ladder, traditional_figures};
use lastpeg_puzzle::excerpt;

use super::{Key, Link, Query, Route, ToQuery};

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleLink {
    Today,
    Daily(Day),
    Fixed(Box<NamedPuzzle>),
}

impl PuzzleLink {
    pub fn read(query: &Query) -> Result<PuzzleLink, String> {
        match (query.get(Key::Date), query.get(Key::Puzzle)) {
            (None, None) => Ok(PuzzleLink::Today),
            (Some(date), None) => date.parse().map(PuzzleLink::Daily),
            (None, Some(id)) => {
                let found = ladder()
                    .into_iter()
                    .chain(traditional_figures())
                    .find(|named| named.id.eq_ignore_ascii_case(id.trim()));
                let missing = || {
                    format!(
                        "There is no puzzle “{}”. The ladder goes from 1 to {}.",
                        excerpt(id),
                        ladder().len()
                    )
                };
                found.map(PuzzleLink::from).ok_or_else(missing)
            }
            _ => Err("It names both a date and a puzzle.".into()),
        }
    }
}

impl From<NamedPuzzle> for PuzzleLink {
    fn from(named: NamedPuzzle) -> PuzzleLink {
        PuzzleLink::Fixed(Box::new(named))
    }
}

impl ToQuery for PuzzleLink {
    fn query(&self) -> Query {
        match self {
            PuzzleLink::Today => Query::default(),
            PuzzleLink::Daily(day) => Query::default().with(Key::Date, day),
            PuzzleLink::Fixed(named) => Query::default().with(Key::Puzzle, &named.id),
        }
    }
}

impl From<PuzzleLink> for Link {
    fn from(link: PuzzleLink) -> Link {
        Link::new(Route::Puzzles, link.query())
    }
}
