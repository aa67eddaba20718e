//! Decides what the node panel shows: a position, and the marks and caption that explain this step.

use lastpeg_drawing::{Badge, Overlay, Tone};
use lastpeg_links::View;
use lastpeg_puzzle::{Finish, Jump, Pegs, Problem, counted};
use lastpeg_search::{Event, Evidence, Fate, Frame, NodeView, PagodaViolation, Switch};
use lastpeg_theory::{Estimate, Pagoda, Side, goals};

use super::{HeuristicTerm, State, Topic};
use crate::map::describe_node;
use crate::watch::{mapping, panels};

/// A pagoda's sum is written out if there are no more pegs than this.
const MOST_TERMS: usize = 8;
/// A caption shorter than this many bytes leaves room for another sentence.
const SHORT_CAPTION: usize = 26;
const UNDER_WAY: &str = " One mark is free: the peg that just landed may see to it.";

#[derive(Default, PartialEq)]
pub struct NodeDetail {
    pub title: String,
    pub side: Option<Side>,
    pub pegs: Pegs,
    pub overlay: Overlay,
    pub caption: String,
    /// The number of jump arrows with each badge, shown before the caption.
    pub fates: Vec<(Badge, usize)>,
    /// The value in moves of each of [`HeuristicTerm::ALL`], if there is an estimate.
    pub terms: Option<[u8; 3]>,
    /// For a duplicate child, the copy that was generated earlier: its position, the jump that made it, and
    /// its g.
    pub twin: Option<(Pegs, Jump, u8)>,
}

/// Adds a jump to the overlay as a solid blue arrow, or an un-jump as a dashed orange one.
pub fn travel_overlay(overlay: Overlay, side: Side, jump: Jump) -> Overlay {
    match side {
        Side::Forward => overlay.jump(jump, Tone::Forward),
        Side::Backward => overlay.unjump(jump, Tone::Backward),
    }
}

/// Writes out a pagoda's sum with a term for every peg, as in `1 + 0 − 2 = `. It is empty if there are too
/// many pegs, or only one.
pub fn pagoda_working(pagoda: &Pagoda, pegs: Pegs) -> String {
    let terms = pegs.iter().map(|hole| pagoda.weight(hole).to_string());
    match pegs.len() {
        2..=MOST_TERMS => {
            let sum = terms.collect::<Vec<_>>().join(" + ");
            sum.replace("+ -", "− ").replace('-', "−") + " = "
        }
        _ => String::new(),
    }
}

impl NodeDetail {
    pub fn of(state: &State) -> NodeDetail {
        let problem = state.search_settings.problem;
        let side = state.frame.as_ref().and_then(|frame| frame.progress.side);
        let mut node_detail = NodeDetail {
            title: if side == Some(Side::Backward) {
                "Goal"
            } else {
                "Start"
            }
            .into(),
            side,
            pegs: side.unwrap_or(Side::Forward).roots(problem)[0],
            overlay: goal_rings(problem),
            caption: format!("{}.", problem.start_and_finish()),
            ..NodeDetail::default()
        };
        let Some(frame) = &state.frame else {
            return node_detail;
        };
        if let Some((scene, position)) = mapping::scene(state).zip(state.chosen) {
            node_detail.title = "The chosen dot".into();
            node_detail.pegs = scene.projection.packing.unpack(position);
            node_detail.caption = describe_node(scene, position);
            return node_detail;
        }
        if let Some(colouring) = panels::colouring_shown(&frame.event) {
            node_detail.overlay = node_detail.overlay.colouring(problem.board(), colouring);
        }
        if let Event::Patterns { holes } = frame.event {
            node_detail.overlay = node_detail.overlay.tint(holes, Tone::D);
        }
        if let Event::Meet { position, .. } = frame.event {
            (node_detail.title, node_detail.pegs) = ("Meeting".into(), position);
        }
        let Some(node) = &frame.node else {
            return node_detail;
        };
        if state.is_too_fast_to_follow() {
            (node_detail.title, node_detail.pegs) = ("Being expanded".into(), node.position);
            node_detail.caption.clear();
            return node_detail;
        }
        if shows_jumps(state, frame, node) {
            node_detail.show_jumps(state, node);
            return node_detail;
        }
        let Some(child) = node.children[..node.decided].last() else {
            node_detail.title = format!("Node, g = {}", node.g);
            if node.met_before {
                node_detail.title += ", met before";
            }
            node_detail.pegs = node.position;
            node_detail.overlay = node_detail.overlay.ring(node.landed, Tone::Accent);
            node_detail.show_estimate(state, node.side, &node.estimate);
            if !node.landed.is_empty()
                && state.heuristic_term.is_none()
                && node_detail.caption.len() < SHORT_CAPTION
            {
                node_detail.caption += " The ringed peg goes on free.";
            }
            return node_detail;
        };
        node_detail.title = format!("Child {}, g = {}", child.jump, child.g);
        node_detail.pegs = child.position;
        node_detail.terms = has_estimate(state).then(|| terms(&child.estimate));
        let weighed = |what: &str,
                       PagodaViolation {
                           sum,
                           limit,
                           propagated,
                       }| {
            let (sign, end) = if node.side == Side::Forward {
                ('<', "goal")
            } else {
                ('>', "start")
            };
            let end = if propagated { "other frontier" } else { end };
            format!("{what}{sum} here {sign} {limit} at the {end}.")
        };
        match child
            .evidence
            .as_ref()
            .filter(|_| state.heuristic_term.is_none())
        {
            Some(Evidence::Pagoda(pagoda, breach)) => {
                let weights = problem
                    .board()
                    .holes
                    .iter()
                    .map(|hole| (hole, pagoda.weight(hole)));
                node_detail.overlay = node_detail
                    .overlay
                    .weights(weights.filter(|each| each.1 != 0));
                let working = pagoda_working(pagoda, child.position);
                node_detail.caption =
                    weighed(&format!("Weights under the pegs: {working}"), *breach);
                // Returning here leaves the jump's holes unlabelled, because their names would hide the
                // weights.
                node_detail.overlay = travel_overlay(node_detail.overlay, node.side, child.jump);
                return node_detail;
            }
            Some(Evidence::PegType(peg_type, breach)) => {
                node_detail.overlay = node_detail
                    .overlay
                    .tint(peg_type.among(problem.board().holes), Tone::A);
                node_detail.caption = weighed("Pegs on gold, which they never leave: ", *breach);
            }
            Some(&Evidence::Twin { position, g, jump }) => {
                node_detail.twin = Some((position, jump, g));
                node_detail.caption = format!("The twin arrived earlier, by {jump}.");
            }
            None | Some(Evidence::Seen(_)) => {
                node_detail.show_estimate(state, node.side, &child.estimate)
            }
        }
        let Jump { from, to, .. } = child.jump;
        node_detail.overlay = travel_overlay(node_detail.overlay, node.side, child.jump)
            .label(from, from)
            .label(to, to);
        node_detail
    }

    /// Draws an arrow for each of the node's jumps, with a badge on each whose child's fate is decided.
    fn show_jumps(&mut self, state: &State, node: &NodeView) {
        self.title = format!("Node, g = {}", node.g);
        self.pegs = node.position;
        let mut overlay = std::mem::take(&mut self.overlay);
        let (decided, waiting) = node.children.split_at(node.decided);
        for child in waiting {
            overlay = travel_overlay(overlay, node.side, child.jump);
        }
        for child in decided {
            let badge = badge(child.fate);
            overlay = match node.side {
                Side::Forward => overlay.jump(child.jump, badge.tone()),
                Side::Backward => overlay.unjump(child.jump, badge.tone()),
            };
            overlay = overlay.badge(child.jump, badge);
        }
        let count = |kind: Badge| {
            let count = decided
                .iter()
                .filter(|child| badge(child.fate) == kind)
                .count();
            (count > 0).then_some((kind, count))
        };
        self.fates = [Badge::Kept, Badge::Cut, Badge::Duplicate, Badge::Pruned]
            .into_iter()
            .filter_map(count)
            .collect();
        self.caption = match waiting.len() {
            0 => String::new(),
            count => format!("{count} still to try"),
        };
        let last = decided.last();
        self.overlay = overlay.tag(last.map_or(Pegs::NONE, |child| {
            child.jump.holes().without(child.jump.over)
        }));
        let estimate = last.map_or(&node.estimate, |child| &child.estimate);
        self.terms = has_estimate(state).then(|| terms(estimate));
    }

    /// Marks the chosen term, or else the two that make up h.
    fn show_estimate(&mut self, state: &State, side: Side, estimate: &Estimate) {
        if !has_estimate(state) {
            self.caption = format!("{} left.", counted(self.pegs.len(), "peg"));
            return;
        }
        if state.search_settings.options.zeroes_h(self.pegs.len()) {
            self.terms = None;
            self.caption = "The number of pegs is odd, so the patchy h is 0.".into();
            return;
        }
        self.terms = Some(terms(estimate));
        if let (Some(pattern), None) = (estimate.raising_pattern(), state.heuristic_term) {
            self.overlay = std::mem::take(&mut self.overlay).tint(pattern.holes, Tone::C);
            self.caption = format!(
                "The tinted holes' pattern gives h = {}, and the usual terms {}.",
                estimate.h,
                estimate.usual_h()
            );
            return;
        }
        let [corners, types, regions] = terms(estimate);
        let larger = if types > regions {
            HeuristicTerm::Types
        } else {
            HeuristicTerm::Regions
        };
        for heuristic_term in state
            .heuristic_term
            .map_or(vec![HeuristicTerm::Corners, larger], |heuristic_term| {
                vec![heuristic_term]
            })
        {
            let overlay = std::mem::take(&mut self.overlay);
            (self.overlay, self.caption) =
                heuristic_term.explain(overlay, state.search_settings.problem, side, estimate);
        }
        if state.lesson.open_topic() == Some(Topic::Estimate) {
            self.caption = "h = ?".into();
        } else if state.view != View::Full {
            let name = if types > regions {
                "gold pegs"
            } else {
                "regions"
            };
            self.caption = format!(
                "h = {corners} for corners + {} for {name} = {}.",
                types.max(regions),
                estimate.h
            );
        } else if state.heuristic_term.is_none() {
            self.caption = format!("h = {corners} + max({types}, {regions}) = {}.", estimate.h);
            if estimate.corners.len() > corners.into() || estimate.regions.len() > regions.into() {
                self.caption += UNDER_WAY;
            } else if types.min(regions) > 0 {
                self.caption += &format!(" Of the two, only the {} are drawn.", larger.name());
            }
        }
    }
}

/// Returns whether the board should show the node with all its jumps, rather than one child. A child is
/// shown when the text on screen is about that child's position.
fn shows_jumps(state: &State, frame: &Frame, node: &NodeView) -> bool {
    let has_evidence = node.children[..node.decided]
        .last()
        .is_some_and(|child| !matches!(child.evidence, None | Some(Evidence::Seen(_))));
    matches!(
        frame.event,
        Event::Jumps { count: 1.. } | Event::Child { .. }
    ) && !has_evidence
        && state.heuristic_term.is_none()
}

fn badge(fate: Fate) -> Badge {
    match fate {
        Fate::Kept | Fate::Cheaper | Fate::Reopened => Badge::Kept,
        Fate::Cut => Badge::Cut,
        Fate::Duplicate => Badge::Duplicate,
        Fate::Skipped | Fate::PegType | Fate::Pagoda => Badge::Pruned,
    }
}

fn terms(estimate: &Estimate) -> [u8; 3] {
    HeuristicTerm::ALL.map(|heuristic_term| heuristic_term.moves(estimate))
}

fn has_estimate(state: &State) -> bool {
    let options = state.search_settings.options;
    Switch::ALL
        .into_iter()
        .any(|switch| switch.is_term_of_h() && options.has(switch))
}

/// Returns an overlay that rings the goal holes. If the last peg may end anywhere, it rings each hole from
/// which the backward search starts.
pub fn goal_rings(problem: Problem) -> Overlay {
    let holes = goals(problem).into_iter().flat_map(Pegs::iter);
    Overlay::default().goal(Finish::On(holes.collect()))
}
