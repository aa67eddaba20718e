//! The whole search graph of a small run, as far as it has grown. Each position keeps one place.

use maud::{Markup, html};

use super::labels::{fate_class, fate_title, peg_counts};
use crate::drawing::Tone;
use crate::puzzle::Pegs;
use crate::search::{Event, Fate, Keeping, Variant};
use crate::site::watch::model::State;
use crate::site::wording::percent;
use crate::theory::{PerSide, Side};

/// The part of the drawing's height that the nodes take, in hundredths. The peg counts go below.
const NODES_HEIGHT: u64 = 92;

/// A node as one side last made it. A root has no parent.
#[derive(Clone, Copy)]
struct Birth {
    step: usize,
    side: Side,
    parent: Option<Pegs>,
    position: Pegs,
    fate: Fate,
}

struct Graph {
    births: Vec<Birth>,
    /// The step at which each side last set out.
    began: PerSide<usize>,
    meetings: Vec<Pegs>,
    /// Those that this iteration has expanded more than once.
    repeats: Vec<Pegs>,
    /// For an open list or a stack: the nodes that were kept, and are yet to be expanded.
    waiting: Vec<Pegs>,
    /// The node being expanded.
    node: Option<Pegs>,
}

impl Graph {
    fn grown(events: &[Event]) -> Graph {
        let mut graph = Graph {
            births: Vec::new(),
            began: PerSide::default(),
            meetings: Vec::new(),
            repeats: Vec::new(),
            waiting: Vec::new(),
            node: None,
        };
        let mut side = Side::Forward;
        for (step, event) in events.iter().enumerate() {
            graph.follow_list(event);
            match *event {
                Event::Iteration {
                    side: Some(side), ..
                } => graph.began[side] = step,
                Event::Iteration { side: None, .. } => graph.began = PerSide::new(|_| step),
                Event::Expand {
                    side: own,
                    position,
                    g,
                    ..
                }
                | Event::Take {
                    side: own,
                    position,
                    g,
                    ..
                } => {
                    (side, graph.node) = (own, Some(position));
                    if g == 0 {
                        graph.add(Birth {
                            step,
                            side,
                            parent: None,
                            position,
                            fate: Fate::Kept,
                        });
                    }
                }
                Event::Child { position, fate, .. } => {
                    graph.add(Birth {
                        step,
                        side,
                        parent: graph.node,
                        position,
                        fate,
                    });
                }
                Event::Meet { position, .. } => graph.meetings.push(position),
                Event::Jumps { .. } => {}
                _ => graph.node = None,
            }
        }
        graph
    }

    fn follow_list(&mut self, event: &Event) {
        match *event {
            Event::Iteration { .. } => self.repeats.clear(),
            Event::Child {
                position,
                fate: Fate::Kept | Fate::Reopened,
                ..
            } => self.waiting.push(position),
            Event::Take {
                position,
                met_before,
                ..
            } => {
                let place = self.waiting.iter().position(|&each| each == position);
                place.map(|place| self.waiting.swap_remove(place));
                self.repeats.extend(met_before.then_some(position));
            }
            _ => {}
        }
    }

    fn add(&mut self, birth: Birth) {
        let key = |each: &Birth| (each.side, each.parent, each.position);
        match self.births.iter_mut().find(|each| key(each) == key(&birth)) {
            Some(earlier) => *earlier = birth,
            None => self.births.push(birth),
        }
    }

    /// The nodes that have had a child cut in their side's latest iteration.
    fn frontier(&self) -> Vec<(Side, Pegs)> {
        let mut frontier = Vec::new();
        for each in &self.births {
            if let (Fate::Cut, Some(parent)) = (each.fate, each.parent)
                && each.step >= self.began[each.side]
                && !frontier.contains(&(each.side, parent))
            {
                frontier.push((each.side, parent));
            }
        }
        frontier
    }

    /// Each peg count's positions from top to bottom: the forward side's, then the backward side's,
    /// each in the order of their parents so that few edges cross.
    fn columns(&self, most_pegs: usize) -> Vec<Vec<Pegs>> {
        let mut columns = vec![Vec::new(); most_pegs + 2];
        for side in Side::BOTH {
            for depth in 0..most_pegs {
                let (pegs, from) = match side {
                    Side::Forward => (most_pegs - depth, most_pegs - depth + 1),
                    Side::Backward => (depth + 1, depth),
                };
                let parents: Vec<Option<Pegs>> = columns[from].iter().copied().map(Some).collect();
                for parent in parents.into_iter().chain([None]) {
                    for each in self
                        .births
                        .iter()
                        .filter(|each| each.side == side && each.parent == parent)
                    {
                        if each.position.len() == pegs && !columns[pegs].contains(&each.position) {
                            columns[pegs].push(each.position);
                        }
                    }
                }
            }
        }
        columns
    }
}

/// What a halo marks, if this search has a use for one.
pub fn halo_meaning(state: &State) -> Option<&'static str> {
    let variant = state.subject.options.variant();
    match variant.keeping() {
        Keeping::Layers => (variant == Variant::Bidirectional).then_some("frontier"),
        Keeping::OpenList => Some("on the open list"),
        Keeping::Stack => Some("on the stack"),
    }
}

pub fn draw(state: &State) -> Markup {
    let (problem, now) = (state.subject.problem, state.step() as usize);
    let most_pegs = problem.start().len().max(problem.finish().peg_count());
    let columns = Graph::grown(&state.events).columns(most_pegs);
    let graph = Graph::grown(&state.events[..=now]);
    let place = |position: Pegs| {
        let column = &columns[position.len()];
        let rank = column
            .iter()
            .position(|&each| each == position)
            .unwrap_or(0) as u64;
        // A crowded column zigzags, so that its marks do not touch.
        let across = if column.len() > 9 {
            42 + 16 * (rank % 2)
        } else {
            50
        };
        let x = percent(
            100 * (most_pegs - position.len()) as u64 + across,
            100 * most_pegs as u64,
        );
        let y = percent(
            NODES_HEIGHT * (2 * rank + 1),
            200 * column.len().max(1) as u64,
        );
        (x, y)
    };
    let mark = |class: &str, position, shape: Markup| {
        let (x, y) = place(position);
        html! { svg class=(class) x=(x) y=(y) { (shape) } }
    };
    let class = |birth: &Birth| {
        let age = match birth.step {
            step if step == now => "now",
            step if step < graph.began[birth.side] => "old",
            _ => "",
        };
        format!(
            "{} {} {age}",
            Tone::of(birth.side).class(),
            fate_class(birth.fate)
        )
    };
    let shape = |birth: &Birth| match birth.side {
        _ if birth.fate.is_pruned() => "M-3-3l6 6m0-6l-6 6",
        Side::Forward => "M-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0",
        Side::Backward => "M-3.5-3.5h7v7h-7z",
    };
    let halos = match state.subject.options.variant().keeping() {
        Keeping::Layers => graph.frontier(),
        _ => graph
            .waiting
            .iter()
            .map(|&position| (Side::Forward, position))
            .collect(),
    };
    // Of several goals, those that the search comes to are named, or else one.
    let roots = |side: Side| {
        let roots = side.roots(problem);
        let mut met = columns[roots[0].len()].clone();
        met.retain(|each| roots.contains(each));
        if met.is_empty() { vec![roots[0]] } else { met }
    };
    let is_to_come = |position: &&Pegs| {
        graph
            .births
            .iter()
            .all(|birth| birth.position != **position)
    };
    html! {
        svg.graph aria-hidden="true" {
            @for &position in columns.iter().flatten().filter(is_to_come) {
                (mark("to-come", position, html! { circle r="3" {} }))
            }
            @for birth in &graph.births {
                @if let Some(parent) = birth.parent {
                    @let ((x1, y1), (x2, y2)) = (place(parent), place(birth.position));
                    line class=(class(birth)) x1=(x1) y1=(y1) x2=(x2) y2=(y2) {}
                }
            }
            @for (side, position) in halos.into_iter().filter(|_| halo_meaning(state).is_some()) {
                (mark(&format!("halo {}", Tone::of(side).class()), position, html! { circle r="8" {} }))
            }
            (peg_counts(most_pegs as u64, "100%"))
            @for birth in &graph.births {
                (mark(&class(birth), birth.position, html! { circle.target r="8" data-step=(birth.step) {} path d=(shape(birth)) {} }))
            }
            @for (side, name) in [(Side::Forward, "start"), (Side::Backward, "goal")] {
                @for root in roots(side) {
                    (mark("root", root, html! { text y="20" { (name) } }))
                }
            }
            @for &position in &graph.repeats {
                (mark("repeat", position, html! { circle r="7" {} }))
            }
            @for &position in &graph.meetings {
                (mark("met", position, html! { path d="M0-10L10 0 0 10-10 0Z" {} }))
            }
            @if let Some(position) = graph.node { (mark("here", position, html! { circle r="9.5" {} })) }
        }
    }
}

pub const HEADINGS: &[&str] = &["Pegs on", "Side", "Parent", "Fate"];

/// The drawing in words, under [`HEADINGS`].
pub fn rows(state: &State) -> Vec<Vec<String>> {
    let row = |birth: &Birth| {
        let parent = birth
            .parent
            .map_or("none".into(), |parent| parent.to_string());
        vec![
            birth.position.to_string(),
            birth.side.to_string(),
            parent,
            fate_title(birth.fate).into(),
        ]
    };
    let graph = Graph::grown(&state.events[..=state.step() as usize]);
    graph.births.iter().map(row).collect()
}
