//! The lessons done and the puzzles solved.

use serde::{Deserialize, Serialize};

use crate::coach::lessons::{Exercise, Routine};
use crate::site::storage::{Saved, Store};

const NAME: &str = "v4.progress";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Achievements {
    lessons: Vec<String>,
    puzzles: Vec<Solved>,
}

/// The best win of a puzzle that had no help.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    /// A rung's id, or a date.
    pub id: String,
    pub moves: usize,
    pub par: usize,
}

impl Solved {
    /// One for the win, and one for par.
    pub fn marks(&self) -> usize {
        1 + usize::from(self.moves <= self.par)
    }
}

impl Achievements {
    pub fn has_done(&self, routine: &Routine, exercise: Exercise) -> bool {
        self.lessons.contains(&routine.id_of(exercise))
    }

    /// This and the next say whether it was news.
    pub fn add_lesson(&mut self, id: String) -> bool {
        let is_new = !self.lessons.contains(&id);
        self.lessons.extend(is_new.then_some(id));
        is_new
    }

    pub fn add_puzzle(&mut self, solved: Solved) -> bool {
        let is_better = self
            .best(&solved.id)
            .is_none_or(|best| solved.moves < best.moves);
        if is_better {
            self.puzzles.retain(|other| other.id != solved.id);
            self.puzzles.push(solved);
        }
        is_better
    }

    pub fn best(&self, id: &str) -> Option<&Solved> {
        self.puzzles.iter().find(|solved| solved.id == id)
    }

    pub fn marks(&self, id: &str) -> usize {
        self.best(id).map_or(0, Solved::marks)
    }

    pub fn puzzles(&self) -> &[Solved] {
        &self.puzzles
    }

    /// Returns how many lessons and puzzles were news.
    pub fn merge(&mut self, theirs: Achievements) -> usize {
        let lessons: usize = theirs
            .lessons
            .into_iter()
            .map(|id| usize::from(self.add_lesson(id)))
            .sum();
        theirs.puzzles.into_iter().fold(lessons, |news, solved| {
            news + usize::from(self.add_puzzle(solved))
        })
    }
}

impl Saved for Achievements {
    const VERSION: u32 = 4;

    fn keep_too(&mut self, unsaved: Achievements) {
        self.merge(unsaved);
    }
}

impl Store {
    pub fn achievements(&mut self) -> Achievements {
        self.load(NAME).unwrap_or_default()
    }

    /// Reads them afresh, so as to keep what other tabs have added.
    pub fn change_achievements<T>(&mut self, change: impl FnOnce(&mut Achievements) -> T) -> T {
        let mut achievements = self.achievements();
        let result = change(&mut achievements);
        self.save(NAME, &achievements);
        result
    }
}
