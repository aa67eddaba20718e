//! Generates quiz questions from a step of the run, which also supplies the answer.

use lastpeg_search::{
    Event, Fate, Frame, Line, Marks, NodeView, Options, Progress, Switch, Variant, Weight,
};
use lastpeg_theory::Side;

use crate::wording::nodes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Estimate,
    Cut,
    Side,
    Stop,
}

impl Topic {
    pub const ALL: [Topic; 4] = [Topic::Estimate, Topic::Cut, Topic::Side, Topic::Stop];

    pub fn title(self) -> &'static str {
        match self {
            Topic::Estimate => "What is h?",
            Topic::Cut => "Which is cut?",
            Topic::Side => "Which side?",
            Topic::Stop => "May we stop?",
        }
    }

    pub fn arises_with(self, options: Options) -> bool {
        let (variant, has_usual_f) = (
            options.variant(),
            options.weight() == Weight::ONE && !options.has(Switch::Patchy),
        );
        match self {
            Topic::Estimate => !variant.is_blind() && has_usual_f,
            Topic::Cut => variant.has_cutoff() && has_usual_f,
            Topic::Side => variant.only_side().is_none(),
            Topic::Stop => variant.has_cutoff() && variant != Variant::IdaStar,
        }
    }

    pub(in crate::watch) fn marks(self) -> Marks {
        match self {
            Topic::Estimate => Marks::lines(&[Line::Expand]),
            Topic::Stop => Marks::lines(&[Line::Test, Line::LayerEnd]),
            Topic::Cut => Marks::lines(&[Line::Cut]),
            Topic::Side => Marks::lines(&[Line::Choose]),
        }
    }
}

pub struct QuizQuestion {
    pub topic: Topic,
    pub asked_at: u64,
    pub revealed_at: u64,
    pub prompt: String,
    /// The text of each choice, and whether it is correct.
    pub choices: Vec<(String, bool)>,
    pub explanation: String,
}

impl QuizQuestion {
    /// Builds a question on `topic` from this frame, or returns `None` if the step does not make a fair
    /// one.
    pub fn about(topic: Topic, frame: &Frame) -> Option<QuizQuestion> {
        let mut question = QuizQuestion {
            topic,
            asked_at: frame.step.saturating_sub(1),
            revealed_at: frame.step,
            prompt: String::new(),
            choices: Vec::new(),
            explanation: String::new(),
        };
        match (topic, &frame.event) {
            (Topic::Estimate, Event::Expand { .. } | Event::Take { .. }) => {
                question.on_estimate(frame.node.as_ref()?)?
            }
            (Topic::Cut, Event::Child { .. }) => question.on_cut(frame)?,
            (Topic::Side, &Event::Choose { side, sizes })
                if sizes.backward > 0 && side == sizes.side_with_least() =>
            {
                let [forward, backward] = Side::BOTH.map(|side| nodes(sizes[side]));
                question.prompt = format!(
                    "The forward side last had {forward} and the backward side {backward}. Which goes next?"
                );
                question.choices = Side::BOTH
                    .map(|each| (each.name().into(), each == side))
                    .into();
                question.explanation = format!(
                    "The {side} side: the smaller is likely to be the cheaper again, and forward wins a tie."
                );
            }
            (Topic::Stop, event) if is_worth_asking(event, frame) => {
                question.on_stopping(frame);
            }
            _ => return None,
        }
        Some(question)
    }

    fn on_estimate(&mut self, node: &NodeView) -> Option<()> {
        let estimate = Some(&node.estimate)
            .filter(|estimate| estimate.h > 0 && estimate.raising_pattern().is_none())?;
        let (corners, types, regions) = (
            estimate.corner_moves,
            estimate.type_moves,
            estimate.region_moves,
        );
        self.asked_at = self.revealed_at;
        self.prompt = format!(
            "Moves still needed here: {corners} for the corners, {types} for the peg types and {regions} for the regions. What is h?"
        );
        // The range of choices includes both tempting mistakes: the largest term alone, and the sum of all
        // three.
        let least = corners
            .max(types)
            .max(regions)
            .saturating_sub(self.asked_at as u8 % 3);
        let most = (corners + types + regions).max(least + 3);
        self.choices = (least..=most)
            .map(|h| (h.to_string(), h == estimate.h))
            .collect();
        self.explanation = format!(
            "h = {corners} + max({types}, {regions}) = {}. A corner's move is its own, so corners add. \
             One move may serve both a type and a region, so only the larger of those counts.",
            estimate.h
        );
        Some(())
    }

    fn on_cut(&mut self, frame: &Frame) -> Option<()> {
        let node = frame.node.as_ref()?;
        let cutoff = frame.progress.cutoffs[node.side]?;
        let child = &node.children[node.decided - 1];
        let spared = node
            .children
            .iter()
            .filter(|c| !c.fate.is_pruned() && c.fate != Fate::Cut);
        let offered: Vec<_> = spared.take(3).map(|child| child.jump).collect();
        if offered.is_empty() {
            return None;
        }
        let offered = node
            .children
            .iter()
            .filter(|c| offered.contains(&c.jump) || c.jump == child.jump);
        let sums = offered
            .clone()
            .map(|c| format!("{} has g = {} and h = {}", c.jump, c.g, c.estimate.h));
        self.prompt = format!(
            "The cutoff is {cutoff}. {}. Which is cut?",
            sums.collect::<Vec<_>>().join("; ")
        );
        self.choices = offered
            .map(|c| (c.jump.to_string(), c.fate == Fate::Cut))
            .collect();
        self.asked_at = frame.step - node.decided as u64;
        let (g, h) = (child.g, child.estimate.h);
        self.explanation = format!(
            "{} has f = {g} + {h} = {}, which is over {cutoff}. A child whose f only equals the cutoff stays.",
            child.jump,
            g + h
        );
        Some(())
    }

    fn on_stopping(&mut self, frame: &Frame) {
        let (best, cutoff) = (frame.progress.best, frame.progress.remaining_bound());
        let done = frame.progress.may_stop();
        let found = match best.finite() {
            Some(best) => format!("The best solution found costs {best}"),
            None => "No solution has been found".into(),
        };
        self.prompt = format!("{found}, and the highest cutoff is {cutoff}. May the search stop?");
        self.choices = vec![("Yes".into(), done), ("No".into(), !done)];
        self.explanation = match (best.finite(), done) {
            (Some(_), true) => format!(
                "Any solution not yet seen costs at least {cutoff}, so none can beat {best}."
            ),
            (Some(_), false) => format!(
                "A solution that costs {cutoff} has not been ruled out, and it would beat {best}."
            ),
            (None, true) => "Nothing was cut, so there is nowhere left to look.".into(),
            (None, false) => format!(
                "Only costs below {cutoff} are ruled out, and there is no solution to return yet."
            ),
        };
    }
}

/// Returns whether "May we stop?" is worth asking at this step. With no solution found, "no" is too
/// obvious, but it is allowed for a one-sided search, which has no other step where the answer is "no".
fn is_worth_asking(event: &Event, frame: &Frame) -> bool {
    let Progress { best, cutoffs, .. } = frame.progress;
    let is_one_sided = cutoffs.forward.is_none() || cutoffs.backward.is_none();
    match *event {
        Event::Test { done, .. } => done || is_one_sided || best.finite().is_some(),
        Event::LayerEnd { .. } => best.finite().is_some(),
        _ => false,
    }
}
