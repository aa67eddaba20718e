//! Chooses the line of text that narrates the run.

use crate::watch::{Caption, Speed, State, Topic, caption, sentence};
use crate::wording::nodes;

/// Returns the step's sentence, or the caption while steps go by too fast to read, or a progress
/// message during a slow seek.
pub fn narration(state: &State) -> String {
    if let Some(report) = state.latest_report.as_ref().filter(|_| state.is_slow) {
        let (number, expanded) = (
            report.progress.iterations.len(),
            nodes(report.progress.expanded),
        );
        let searching =
            || format!("Searching: {expanded} expanded so far, now in iteration {number}");
        let work = report
            .task_progress
            .map_or_else(searching, |task_progress| task_progress.to_string());
        return format!("{work}; {}…", report.progress.bounds_in_words());
    }
    match (&state.frame, state.progress()) {
        (_, Some(_)) if state.is_slow && !state.is_playing => {
            "Replaying the search up to that step…".into()
        }
        (None, _) if state.failure.is_some() => String::new(),
        (None, _) => "Starting the solver…".into(),
        _ if state.lesson.open_topic() == Some(Topic::Estimate) => {
            "Here is the next node. What is its h?".into()
        }
        (Some(frame), _) if state.is_playing && !matches!(state.speed, Speed::Fixed(..=2)) => {
            let Caption {
                headline, detail, ..
            } = caption(state.search_settings, frame);
            format!("{headline}. {detail}")
        }
        (Some(frame), _) => sentence(state.search_settings, frame),
    }
}
