//! Counts what a student has done in the course, or in one chapter.

use lastpeg_course::{Stop, place_of, stop_at};

use crate::saved::CourseProgress;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    pub stops: usize,
    pub seen: usize,
    pub answered: usize,
    pub right: usize,
}

impl Summary {
    pub fn of<'a>(progress: &CourseProgress, stops: impl IntoIterator<Item = &'a Stop>) -> Summary {
        let mut summary = Summary::default();
        for stop in stops {
            let answer = progress.answers.get(stop.topic).copied().flatten();
            summary.stops += 1;
            summary.seen += usize::from(progress.seen.contains(stop.topic));
            summary.answered += usize::from(answer.is_some());
            summary.right += usize::from(answer == Some(true));
        }
        summary
    }

    pub fn is_finished(self) -> bool {
        self.seen == self.stops
    }

    /// Returns a phrase such as "9 of 70 stops, 1 of 2 predictions right".
    pub fn in_words(self) -> String {
        let seen = match self.is_finished() {
            true => format!("Finished all {} stops", self.stops),
            false => format!("{} of {} stops", self.seen, self.stops),
        };
        match self.answered {
            0 => seen,
            1 => format!("{seen}, {} of 1 prediction right", self.right),
            answered => format!("{seen}, {} of {answered} predictions right", self.right),
        }
    }
}

impl CourseProgress {
    /// Returns the place at which to take up the course: that of the last stop visited, or else the first.
    pub fn place(&self) -> usize {
        let place = self.place.as_deref().and_then(|topic| place_of(topic).ok());
        place.unwrap_or(0)
    }

    pub fn stop(&self) -> &'static Stop {
        stop_at(self.place())
    }
}
