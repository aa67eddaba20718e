//! The order of the chapters, and the ways to find a stop.

use std::ops::Range;

use lastpeg_puzzle::excerpt;

use crate::chapters::{
    a_star, bfida_star, both_ends, breadth_first, depth_first, greedy, ida_star,
    iterative_deepening, making_h, problem, trusting_h, uniform_cost,
};
use crate::{Chapter, Stop};

/// Each chapter ends with a weakness of its search, which the next chapter cures.
pub static CHAPTERS: [Chapter; 12] = [
    problem::CHAPTER,
    depth_first::CHAPTER,
    breadth_first::CHAPTER,
    uniform_cost::CHAPTER,
    iterative_deepening::CHAPTER,
    greedy::CHAPTER,
    a_star::CHAPTER,
    trusting_h::CHAPTER,
    making_h::CHAPTER,
    ida_star::CHAPTER,
    bfida_star::CHAPTER,
    both_ends::CHAPTER,
];

pub fn stops() -> impl Iterator<Item = &'static Stop> + Clone {
    CHAPTERS.iter().flat_map(|chapter| chapter.stops)
}

/// Returns the stop at `place`, which must be within the course.
pub fn stop_at(place: usize) -> &'static Stop {
    stops().nth(place).expect("the place is in the course")
}

/// Returns the place of a topic, whatever its capitals. An error is a sentence for the user.
pub fn place_of(topic: &str) -> Result<usize, String> {
    let place = stops().position(|stop| stop.topic.eq_ignore_ascii_case(topic.trim()));
    place.ok_or_else(|| format!("The course has no topic “{}”.", excerpt(topic)))
}

/// Returns the index of the chapter that holds `place`, and the places of all that chapter's stops.
pub fn chapter_of(place: usize) -> (usize, Range<usize>) {
    let (mut index, mut first) = (0, 0);
    while place >= first + CHAPTERS[index].stops.len() {
        first += CHAPTERS[index].stops.len();
        index += 1;
    }
    (index, first..first + CHAPTERS[index].stops.len())
}

/// Returns the step from which a stop's run is played: where the chapter last left that run, or else its
/// start. It is `None` if the stop has nothing to play.
pub fn played_from(place: usize) -> Option<u64> {
    let moment = stop_at(place).picture.steppable()?;
    let earlier = (chapter_of(place).1.start..place).rev().map(stop_at);
    let mut same_run =
        earlier.filter(|stop| stop.picture.steppable().map(|it| it.run) == Some(moment.run));
    let left_at = same_run.next().and_then(Stop::last_step);
    Some(left_at.filter(|&step| step <= moment.step).unwrap_or(0))
}
