use super::{State, Topic, sentence};
use crate::site::wording::nodes;

impl State {
    /// The step's sentence, or word of a long search.
    pub fn narration(&self) -> String {
        match (&self.frame, self.progress()) {
            (_, Some(progress)) if self.is_slow && self.is_running_ahead() => {
                let (number, expanded) = (progress.iterations.len(), nodes(progress.expanded));
                format!("Searching: {expanded} expanded so far, now in iteration {number}…")
            }
            (_, Some(_)) if self.is_slow => "Replaying the search up to that step…".into(),
            (None, _) if self.failure.is_some() => String::new(),
            (None, _) => "Starting the solver…".into(),
            _ if self.open_topic() == Some(Topic::Estimate) => {
                "Here is the next node. What is its h?".into()
            }
            (Some(frame), _) => sentence(self.subject, frame),
        }
    }
}
