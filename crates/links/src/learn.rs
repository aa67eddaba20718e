//! Reads and writes links to `/learn`.

use lastpeg_coach::lessons::Routine;
use lastpeg_puzzle::{BoardId, excerpt};

use super::{Key, Link, Query, Route, ToQuery};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LearnLink {
    pub board: BoardId,
    /// The lesson's index, from 0. If it is `None`, the page opens the lesson under way, or else the first
    /// that is not done.
    pub lesson: Option<usize>,
}

impl LearnLink {
    pub const FIRST: LearnLink = LearnLink {
        board: BoardId::English,
        lesson: None,
    };

    pub fn read(query: &Query) -> Result<LearnLink, String> {
        let name = query.get(Key::Board).unwrap_or("english");
        let routine = name.parse().ok().and_then(Routine::of);
        let routine = routine.ok_or_else(|| {
            format!(
                "There are lessons for english, triangle and european, but none for “{}”.",
                excerpt(name)
            )
        })?;
        let count = routine.exercises().len();
        let lesson = query.get(Key::Lesson).map(|text| {
            let number = text
                .trim()
                .parse()
                .ok()
                .filter(|number: &usize| (1..=count).contains(number));
            number.map(|number| number - 1).ok_or_else(|| {
                format!(
                    "The lessons go from 1 to {count}, so there is no “{}”.",
                    excerpt(text)
                )
            })
        });
        Ok(LearnLink {
            board: routine.problem.board_id(),
            lesson: lesson.transpose()?,
        })
    }
}

impl ToQuery for LearnLink {
    fn query(&self) -> Query {
        let number = self.lesson.map(|place| place + 1);
        self.board.query().with_any(Key::Lesson, number)
    }
}

impl From<LearnLink> for Link {
    fn from(link: LearnLink) -> Link {
        Link::new(Route::Learn, link.query())
    }
}
