//! What the page draws and says at each point of a lesson.

use lastpeg_coach::lessons::{Aid, Exercise, LessonAttempt, Response, Routine};
use lastpeg_drawing::{Overlay, Tone};
use lastpeg_puzzle::{Hole, Pegs, counted};

use crate::saved::Achievements;

/// Returns a block's colour. Neighbouring blocks get different colours on each of the three boards.
pub fn tone(block: usize) -> Tone {
    [
        Tone::A,
        Tone::B,
        Tone::D,
        Tone::C,
        Tone::C,
        Tone::A,
        Tone::Muted,
    ][block % 7]
}

/// Outlines a block. A rectangular block gets one outline. Any other is split into straight lines
/// of holes, the longest first.
fn banded(mut overlay: Overlay, mut holes: Pegs, tone: Tone) -> Overlay {
    while !holes.is_empty() {
        let run = |from: Hole, (dx, dy): (i32, i32), within: Pegs| -> Pegs {
            let onward = (0..).map_while(|steps| from.offset(dx * steps, dy * steps));
            onward.take_while(|&hole| within.contains(hole)).collect()
        };
        let runs = holes
            .iter()
            .flat_map(|from| [(1, 0), (0, 1)].map(|step| run(from, step, holes)));
        let mut band = runs.max_by_key(|run| run.len()).unwrap_or(holes);
        let beside = |(dx, dy)| {
            band.iter()
                .filter_map(|hole| hole.offset(dx, dy))
                .collect::<Pegs>()
        };
        if [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .into_iter()
            .any(|step| beside(step) == holes - band)
        {
            band = holes;
        }
        (overlay, holes) = (overlay.outline(band, tone), holes - band);
    }
    overlay
}

/// Returns an overlay of every block in its colour, with its number on each hole.
pub fn map(routine: &Routine) -> Overlay {
    let blocks = routine.blocks.iter().enumerate();
    blocks.fold(
        Overlay::default().goal(routine.problem.finish()),
        |overlay, (place, block)| {
            let holes = block.holes.iter();
            holes.fold(
                banded(overlay, block.holes, tone(place)),
                |overlay, hole| overlay.label(hole, place + 1),
            )
        },
    )
}

pub fn help(rehearsal: &LessonAttempt) -> Overlay {
    let Some((place, block)) = rehearsal.block().filter(|_| rehearsal.aid != Aid::Nothing) else {
        return Overlay::default();
    };
    let mut overlay = banded(Overlay::default(), block.holes, tone(place));
    if let Some(Response::Slip(jump) | Response::TooSoon(jump, _)) = rehearsal.response {
        overlay = overlay.unjump(jump, Tone::Bad);
    }
    match rehearsal.aid == Aid::Arrows {
        true => rehearsal
            .next_jump()
            .into_iter()
            .fold(overlay, |overlay, jump| overlay.jump(jump, Tone::Accent)),
        false => overlay,
    }
}

/// Returns a headline about what has just happened, and advice on what to do next.
pub fn words(routine: &Routine, exercise: Exercise, rehearsal: &LessonAttempt) -> (String, String) {
    let Some((place, block)) = rehearsal.block() else {
        return match (exercise, rehearsal.slips) {
            (Exercise::Drill(_), _) => (
                "You have it.".into(),
                "You cleared the block with no arrows.".into(),
            ),
            (_, 0) => ("One peg!".into(), "The whole win, without a slip.".into()),
            (_, slips) => (
                "One peg!".into(),
                format!("The whole win, with {} put right.", counted(slips, "slip")),
            ),
        };
    };
    let name = match rehearsal.is_turned() {
        true => "the coloured block",
        false => block.name,
    };
    let which = match exercise {
        Exercise::Drill(_) => "Clear the coloured block.".to_owned(),
        _ if rehearsal.aid == Aid::Nothing => {
            format!("Block {} of {}.", place + 1, routine.blocks.len())
        }
        _ => format!("Block {} of {}: {name}.", place + 1, routine.blocks.len()),
    };
    let headline = match rehearsal.response {
        Some(Response::Slip(_)) => "The jump dashed in red is a slip, so it was not made.".into(),
        Some(Response::TooSoon(_, later)) => format!(
            "The jump dashed in red begins block {}. Keep to the order: the coloured block, number {}, comes first.",
            later + 1,
            place + 1
        ),
        Some(Response::Again) => "Good. Now the same block with less help.".into(),
        _ => which,
    };
    let advice = match rehearsal.aid {
        Aid::Arrows if matches!(rehearsal.response, Some(Response::Slip(_))) => {
            "Follow the green arrow.".into()
        }
        Aid::Block if matches!(rehearsal.response, Some(Response::TooSoon(..))) => String::new(),
        Aid::Arrows if !rehearsal.is_turned() => format!("Follow the green arrow. {}", block.tip),
        Aid::Arrows => "Follow the green arrow. The plan is turned to fit your start.".into(),
        Aid::Block => {
            "Leave the board as in the small picture. Any order that does so is right.".into()
        }
        Aid::Nothing => "Play from memory. A slip is caught at once.".into(),
    };
    (headline, advice)
}

/// What the play page says when the course's last lesson is won there.
pub fn closing_words(routine: &Routine, all: &Achievements) -> String {
    let exercises = routine.exercises().into_iter();
    let others = exercises.filter(|&exercise| exercise != Exercise::Unaided);
    match others
        .filter(|&exercise| !all.has_done(routine, exercise))
        .count()
    {
        0 => format!("You have finished the course “{}”.", routine.title),
        left => format!(
            "You have finished the last lesson of the course “{}”, with {} passed over.",
            routine.title,
            counted(left, "earlier one")
        ),
    }
}
