//! The lessons done and the puzzles solved.

use std::collections::{BTreeMap, BTreeSet};

use lastpeg_coach::lessons::{Exercise, Routine};
use lastpeg_coach::puzzles::Day;
use lastpeg_puzzle::counted;
use serde::{Deserialize, Serialize};

use crate::storage::{Saved, Store};

const NAME: &str = "v4.progress";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Achievements {
    lessons: BTreeSet<String>,
    puzzles: Vec<Solved>,
    /// The puzzles that have been solved with help, which earns no star.
    #[serde(default)]
    helped: BTreeSet<String>,
    /// The daily puzzles that were solved on their own day, with or without help.
    #[serde(default)]
    on_the_day: BTreeSet<String>,
}

/// Days in a row whose puzzles were each solved on the day.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    /// The streak that ends today or yesterday, as today's puzzle may still be solved.
    pub current: usize,
    pub longest: usize,
}

/// The best win of a puzzle among those without help.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    /// A named puzzle's id, or a daily puzzle's date.
    pub id: String,
    pub moves: usize,
    pub par: usize,
}

impl Solved {
    /// Returns the stars earned: one for the win, and a second for par.
    pub fn stars(&self) -> usize {
        1 + usize::from(self.moves <= self.par)
    }
}

impl Achievements {
    pub fn has_done(&self, routine: &Routine, exercise: Exercise) -> bool {
        self.lessons.contains(&routine.id_of(exercise))
    }

    /// Records a finished lesson. Like the other `add_` methods, it returns whether anything changed.
    pub fn add_lesson(&mut self, id: String) -> bool {
        self.lessons.insert(id)
    }

    pub fn add_helped(&mut self, id: String) -> bool {
        self.helped.insert(id)
    }

    pub fn add_to_streak(&mut self, day: Day) -> bool {
        self.on_the_day.insert(day.to_string())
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

    pub fn stars(&self, id: &str) -> usize {
        self.best(id).map_or(0, Solved::stars)
    }

    /// Whether every win of the puzzle has had help.
    pub fn is_only_helped(&self, id: &str) -> bool {
        self.helped.contains(id) && self.best(id).is_none()
    }

    /// The days whose puzzles have been solved, with or without help, the latest first.
    pub fn days_solved(&self) -> Vec<Day> {
        let ids = self
            .puzzles
            .iter()
            .map(|solved| &solved.id)
            .chain(&self.helped);
        let days: BTreeSet<Day> = ids.filter_map(|id| id.parse().ok()).collect();
        days.into_iter().rev().collect()
    }

    pub fn puzzles(&self) -> &[Solved] {
        &self.puzzles
    }

    pub fn streak(&self, today: Day) -> Streak {
        let days: BTreeSet<Day> = self
            .on_the_day
            .iter()
            .filter_map(|id| id.parse().ok())
            .collect();
        let (mut streak, mut length) = (Streak::default(), 0);
        for &day in &days {
            let follows_on = day.after(-1).is_some_and(|before| days.contains(&before));
            length = if follows_on { length + 1 } else { 1 };
            streak.longest = streak.longest.max(length);
            if day == today || day.after(1) == Some(today) {
                streak.current = length;
            }
        }
        streak
    }

    /// Adds another set of achievements, and returns how many lessons and puzzles were new or improved.
    pub fn merge(&mut self, theirs: Achievements) -> usize {
        let mut news: BTreeSet<String> = &theirs.lessons - &self.lessons;
        news.extend(&theirs.helped - &self.helped);
        news.extend(&theirs.on_the_day - &self.on_the_day);
        self.lessons.extend(theirs.lessons);
        self.helped.extend(theirs.helped);
        self.on_the_day.extend(theirs.on_the_day);
        let own = self
            .puzzles
            .drain(..)
            .map(|solved| (solved.id.clone(), solved));
        let mut best: BTreeMap<String, Solved> = own.collect();
        for solved in theirs.puzzles {
            if best
                .get(&solved.id)
                .is_none_or(|best| solved.moves < best.moves)
            {
                news.insert(solved.id.clone());
                best.insert(solved.id.clone(), solved);
            }
        }
        self.puzzles = best.into_values().collect();
        news.len()
    }
}

impl Streak {
    pub fn in_words(self) -> String {
        match (self.current, self.longest) {
            (_, 0) => "Solve a day’s puzzle on that day to begin a streak.".into(),
            (0, longest) => format!(
                "You have no streak now. Your longest was {}.",
                counted(longest, "day")
            ),
            (current, longest) if current == longest => {
                format!("Your streak is {}.", counted(current, "day"))
            }
            (current, longest) => format!(
                "Your streak is {}, and your longest was {longest}.",
                counted(current, "day")
            ),
        }
    }
}

impl Saved for Achievements {
    const VERSION: u32 = 4;

    fn merge_unsaved(&mut self, unsaved: Achievements) {
        self.merge(unsaved);
    }
}

impl Store {
    pub fn achievements(&mut self) -> Achievements {
        self.load(NAME).unwrap_or_default()
    }

    /// Reloads the achievements, changes them and saves them, so that other tabs' additions are kept.
    pub fn change_achievements<T>(&mut self, change: impl FnOnce(&mut Achievements) -> T) -> T {
        let mut achievements = self.achievements();
        let result = change(&mut achievements);
        self.save(NAME, &achievements);
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed_and_survives_a_merge() {
        let day = |text: &str| text.parse::<Day>().unwrap();
        let (mut home, mut away) = (Achievements::default(), Achievements::default());
        for date in ["2026-12-20", "2026-12-21", "2026-12-22", "2026-12-31"] {
            home.add_to_streak(day(date));
        }
        away.add_to_streak(day("2027-01-01"));
        away.add_helped("2026-12-30".into());
        assert_eq!(home.merge(away), 2);
        let current = |today| home.streak(day(today)).current;
        assert_eq!(
            ["2027-01-01", "2027-01-02", "2027-01-03"].map(current),
            [2, 2, 0]
        );
        assert_eq!(
            home.streak(day("2027-01-02")).in_words(),
            "Your streak is 2 days, and your longest was 3."
        );
    }
}
