//! Records each step of the plain search as the event that the fast engine gives for it.

use lastpeg_theory::{Colouring, PerSide, Side};

use super::nodes::{Edge, Node, NodeSet};
use crate::{Bound, Event, Fate, Join, Options, Outcome};

pub struct Trace {
    options: Options,
    events: Vec<Event>,
    iterations: u32,
}

impl Trace {
    pub fn new(options: Options) -> Trace {
        Trace {
            options,
            events: vec![Event::Begin {}],
            iterations: 0,
        }
    }

    fn add(&mut self, event: Event) {
        if !event.line().is_switched_off(self.options) {
            self.events.push(event);
        }
    }

    pub fn class(&mut self, refuted_by: Option<Colouring>) {
        self.add(Event::Class { refuted_by });
    }

    pub fn init(&mut self, cutoffs: PerSide<Bound>) {
        let cutoffs = PerSide::new(|side| Some(cutoffs[side]));
        self.add(Event::Init { cutoffs });
    }

    pub fn init_one_side(&mut self, side: Side, cutoff: Bound) {
        let cutoffs = PerSide::new(|each| (each == side).then_some(cutoff));
        self.add(Event::Init { cutoffs });
    }

    pub fn test(&mut self, best: Bound, cutoff: Bound) {
        let done = best <= cutoff;
        self.add(Event::Test { best, cutoff, done });
    }

    pub fn choose(&mut self, side: Side, sizes: PerSide<u64>) {
        self.add(Event::Choose { side, sizes });
    }

    pub fn iteration(&mut self, side: Side, cutoff: Bound) {
        self.iterations += 1;
        self.add(Event::Iteration {
            number: self.iterations,
            side: Some(side),
            cutoff,
        });
    }

    pub fn layer(&mut self, side: Side, layer: &NodeSet) {
        let pegs = layer
            .nodes()
            .next()
            .map_or(0, |node| node.position.len() as u8);
        let nodes = layer.count();
        self.add(Event::Layer { side, pegs, nodes });
    }

    pub fn expand(&mut self, side: Side, node: Node, h: u8) {
        self.add(Event::Expand {
            side,
            position: node.position,
            g: node.g,
            h,
            landed: node.landed,
        });
    }

    pub fn meet(&mut self, node: Node, join: Join, best: Bound) {
        self.add(Event::Meet {
            position: node.position,
            join,
            improved: Bound(join.cost) < best,
        });
    }

    pub fn jumps(&mut self, count: usize) {
        self.add(Event::Jumps { count: count as u8 });
    }

    pub fn child(&mut self, edge: Edge, child: Node, fate: Fate) {
        self.add(Event::Child {
            jump: edge.jump,
            position: child.position,
            g: child.g,
            h: edge.h,
            continued: edge.continued,
            fate,
        });
    }

    pub fn layer_end(&mut self, next_layer: &NodeSet, proved: bool) {
        let next = next_layer.count();
        self.add(Event::LayerEnd { next, proved });
    }

    pub fn iteration_end(&mut self, next: Bound, frontier: &NodeSet) {
        let frontier = frontier.count();
        self.add(Event::IterationEnd { next, frontier });
    }

    pub fn finish(mut self, outcome: Outcome) -> Vec<Event> {
        self.add(Event::Finish { outcome });
        self.events
    }
}
