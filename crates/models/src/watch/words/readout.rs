//! Computes the readouts, and which of them to highlight as just changed. The highlighting depends only on
//! the step, not on how the user reached it.

use lastpeg_puzzle::thousands;
use lastpeg_search::{Bound, Event, Fate, Frame, NodeStorage, Outcome, Progress, Variant};
use lastpeg_theory::Side;

use crate::watch::{State, Topic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readout {
    Direction,
    Cutoff,
    F,
    /// `G` replaces `F` for a search with no heuristic, and `H` replaces it for greedy search.
    G,
    H,
    Expanded,
    /// The nodes that the search holds in memory.
    Held,
    Frontier(Side),
    Proved,
    Best,
}

const BLANK: &str = "–";

impl Readout {
    /// Returns the readout's `data-stat` attribute.
    pub fn name(self) -> &'static str {
        match self {
            Readout::Direction => "direction",
            Readout::Cutoff => "cutoff",
            Readout::F => "f",
            Readout::G => "g",
            Readout::H => "h",
            Readout::Expanded => "expanded",
            Readout::Held => "held",
            Readout::Frontier(Side::Forward) => "frontier-forward",
            Readout::Frontier(Side::Backward) => "frontier-backward",
            Readout::Proved => "proved",
            Readout::Best => "best",
        }
    }

    /// Returns whether the readout is meaningful for this variant.
    pub fn applies_to(self, variant: Variant) -> bool {
        let is_two_sided = variant.only_side().is_none();
        match self {
            Readout::Direction | Readout::Frontier(Side::Backward) => is_two_sided,
            Readout::Frontier(Side::Forward) => {
                is_two_sided || variant.node_storage() != NodeStorage::Layers
            }
            Readout::Cutoff => variant.has_cutoff(),
            Readout::F => !variant.is_blind() && variant != Variant::Greedy,
            Readout::G => variant.is_blind(),
            Readout::H => variant == Variant::Greedy,
            Readout::Expanded | Readout::Held | Readout::Proved | Readout::Best => true,
        }
    }

    pub fn value(self, state: &State) -> String {
        let value = |progress: &Progress| match self {
            Readout::Direction => progress.side.map(|side| side.name().into()),
            // An iteration can raise the cutoff above the best solution's cost. No iteration runs with such
            // a cutoff, so the value shown is capped at that cost.
            Readout::Cutoff => progress.cutoffs[working_side(state)]
                .map(|cutoff| cutoff.min(progress.best).to_string()),
            Readout::G => g_and_h(state).map(|(g, _)| g.to_string()),
            Readout::H => g_and_h(state).map(|(_, h)| h.to_string()),
            Readout::Held => {
                let node_storage = state.search_settings.options.variant().node_storage();
                let path = state
                    .frame
                    .as_ref()
                    .map_or(0, |frame| frame.path_length(state.search_settings.problem));
                Some(thousands(progress.nodes_held(node_storage, path)))
            }
            Readout::F => g_and_h(state)
                .map(|(g, h)| state.search_settings.options.weight().f(g, h).to_string()),
            Readout::Expanded => Some(thousands(progress.expanded)),
            Readout::Frontier(side) => Some(thousands(progress.frontier[side])),
            Readout::Proved => Some(bounds(state)?.0.to_string()),
            Readout::Best => Some(bounds(state)?.1.to_string()),
        };
        state.progress().and_then(value).unwrap_or(BLANK.into())
    }

    /// Returns whether the step on show has just set this readout.
    pub fn is_fresh(self, state: &State) -> bool {
        let Some(frame) = state.frame.as_ref().filter(|_| {
            state.latest_report.is_none()
                && state.just_stopped().is_none()
                && !state.is_too_fast_to_follow()
        }) else {
            return false;
        };
        let is_tuned = state.search_settings.options.variant() == Variant::Tuned;
        let progress = &frame.progress;
        let is_working = |side| progress.side != Some(Side::other(side));
        let has_list = frame.waiting.is_some();
        match (self, &frame.event) {
            (Readout::Proved, _) if has_list => frame.proves_more,
            (Readout::Frontier(side), Event::Child { fate, .. }) if has_list => {
                side == Side::Forward && matches!(fate, Fate::Kept | Fate::Reopened)
            }
            (Readout::Frontier(_), Event::Init { .. }) if has_list => false,
            (Readout::Frontier(Side::Forward) | Readout::Direction, Event::Start { .. })
            | (
                Readout::Frontier(Side::Forward)
                | Readout::F
                | Readout::G
                | Readout::H
                | Readout::Expanded,
                Event::Take { .. },
            ) => true,
            (Readout::Direction, Event::Iteration { number, .. }) => {
                is_tuned
                    || (*number == 1
                        && state
                            .search_settings
                            .options
                            .variant()
                            .only_side()
                            .is_some())
            }
            (Readout::Cutoff, Event::Choose { .. }) => !is_tuned,
            (Readout::Proved, Event::IterationEnd { next, .. }) => {
                *next == progress.remaining_bound()
            }
            (Readout::Best, Event::Meet { improved, .. }) => *improved,
            (Readout::Best, Event::BeamSearch { found, .. }) => found.is_some(),
            (Readout::Frontier(side), Event::Iteration { .. }) => is_working(side),
            (Readout::Frontier(side), Event::LayerEnd { .. }) => is_tuned && is_working(side),
            (
                Readout::Frontier(side),
                Event::Child {
                    fate: Fate::Cut, ..
                },
            ) => !is_tuned && is_working(side) && is_first_cut(frame),
            (Readout::Direction, Event::Choose { .. })
            | (Readout::Cutoff, Event::Init { .. } | Event::IterationEnd { .. })
            | (Readout::Proved | Readout::Frontier(_), Event::Init { .. })
            | (Readout::F | Readout::G | Readout::H, Event::Expand { .. } | Event::Child { .. })
            | (Readout::Expanded, Event::Expand { .. }) => true,
            _ => false,
        }
    }
}

fn working_side(state: &State) -> Side {
    let side = state.progress().and_then(|progress| progress.side);
    side.or(state.search_settings.options.variant().only_side())
        .unwrap_or(Side::Forward)
}

fn is_first_cut(frame: &Frame) -> bool {
    frame.node.as_ref().is_some_and(|node| {
        node.children
            .iter()
            .position(|child| child.fate == Fate::Cut)
            == Some(node.decided - 1)
    })
}

/// Returns the proved lower bound and the cost of the best solution, both in moves.
pub fn bounds(state: &State) -> Option<(Bound, Bound)> {
    let Some(outcome) = state.just_stopped() else {
        return state
            .progress()
            .map(|progress| (progress.proved(), progress.best));
    };
    let best = Bound::from(outcome.solution().map(|win| win.moves().len() as u8));
    Some(match *outcome {
        Outcome::Stopped { at_least, .. } => (Bound(at_least), best),
        _ => (best, best),
    })
}

/// Returns whether the displayed cutoff is for the side's next iteration, which has not begun.
pub fn is_cutoff_unused(state: &State) -> bool {
    let (Some(progress), side) = (state.progress(), working_side(state)) else {
        return false;
    };
    let latest = progress.latest_iteration(side).map(|each| each.cutoff);
    let cutoff = progress.cutoffs[side].map(|cutoff| cutoff.min(progress.best));
    latest.zip(cutoff).is_some_and(|(used, next)| used < next)
}

/// Returns g and h of the child whose fate was last decided, or else of the current node.
pub fn g_and_h(state: &State) -> Option<(u8, u8)> {
    if state.latest_report.is_some() || state.lesson.open_topic() == Some(Topic::Estimate) {
        return None;
    }
    let node = state.frame.as_ref()?.node.as_ref()?;
    Some(match node.children[..node.decided].last() {
        Some(child) => (child.g, child.estimate.h),
        None => (node.g, node.estimate.h),
    })
}
