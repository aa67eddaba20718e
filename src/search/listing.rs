//! The pseudocode of each variant. Every line is reported by some event.

use serde::{Deserialize, Serialize};

use super::{Options, Switch, Variant};

/// A line of pseudocode, by symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Line {
    Begin,
    Class,
    Init,
    Test,
    Patterns,
    Choose,
    Iteration,
    Layer,
    Expand,
    Meet,
    Jumps,
    Pass,
    TypePrune,
    PagodaPrune,
    Cut,
    Duplicate,
    Keep,
    GiveUp,
    LayerEnd,
    Compare,
    IterationEnd,
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodeLine {
    pub line: Line,
    pub indent: u8,
    pub text: &'static str,
}

/// The pseudocode that is true for these options, from top to bottom.
pub fn listing(options: Options) -> Vec<CodeLine> {
    let mut code = Listing(Vec::new(), options);
    match options.variant() {
        Variant::BreadthFirst => code.breadth_first(),
        Variant::Forward => code.one_sided([
            "procedure ForwardBFIDA*(start, goal)",
            "cutoff ← h(start); best ← ∞",
            "layer ← {start}; next ← ∞",
            "if node is the goal: best ← g",
            "for each jump, giving child",
        ]),
        Variant::Backward => code.one_sided([
            "procedure BackwardBFIDA*(start, goal)",
            "cutoff ← h(goal); best ← ∞",
            "layer ← {goal}; next ← ∞",
            "if node is the start: best ← g",
            "for each un-jump, giving child",
        ]),
        Variant::Bidirectional => code.bidirectional(),
        Variant::Tuned => code.tuned(),
    }
    code.add(Line::Finish, 1, "return best's path, or unsolvable");
    code.0
}

struct Listing(Vec<CodeLine>, Options);

impl Listing {
    fn add(&mut self, line: Line, indent: u8, text: &'static str) {
        let needs = match line {
            Line::Class => Some(Switch::PositionClass),
            Line::Patterns => Some(Switch::Patterns),
            Line::TypePrune => Some(Switch::TypePrune),
            Line::PagodaPrune => Some(Switch::Pagodas),
            _ => None,
        };
        if needs.is_none_or(|switch| self.1.has(switch)) {
            self.0.push(CodeLine { line, indent, text });
        }
    }

    fn begin(&mut self, heading: &'static str) {
        self.add(Line::Begin, 0, heading);
        self.add(Line::Class, 1, "if classes differ: return unsolvable");
    }

    fn fates(&mut self, indent: u8, cut: Option<&'static str>) {
        self.add(Line::TypePrune, indent, "if it fails on peg types: prune");
        self.add(Line::PagodaPrune, indent, "if it fails a pagoda: prune");
        if let Some(text) = cut {
            self.add(Line::Cut, indent, text);
        }
        self.add(Line::Duplicate, indent, "if it is in next layer: merge");
        self.add(Line::Keep, indent, "else add it to next layer");
        self.add(
            Line::GiveUp,
            indent - 1,
            "if proved lost or out of memory: stop",
        );
    }

    fn breadth_first(&mut self) {
        self.begin("procedure BreadthFirst(start, goal)");
        self.add(Line::Iteration, 1, "layer ← {start}; best ← ∞");
        self.add(Line::Layer, 1, "while layer is not empty");
        self.add(Line::Expand, 2, "for each node in layer");
        self.add(Line::Meet, 3, "if node is the goal: best ← g");
        self.add(Line::Jumps, 3, "for each jump, giving child");
        self.fates(4, None);
        self.add(Line::LayerEnd, 2, "layer ← next layer");
        self.add(Line::IterationEnd, 1, "every position has now been seen");
    }

    fn one_sided(&mut self, [heading, init, root, arrive, jumps]: [&'static str; 5]) {
        self.begin(heading);
        self.add(Line::Init, 1, init);
        self.add(Line::Test, 1, "while best > cutoff");
        self.add(Line::Iteration, 2, root);
        self.add(Line::Layer, 2, "while layer is not empty");
        self.add(Line::Expand, 3, "for each node in layer");
        self.add(Line::Meet, 4, arrive);
        self.add(Line::Jumps, 4, jumps);
        self.fates(5, Some("if f > cutoff: cut; next ← min(next, f)"));
        self.add(Line::LayerEnd, 3, "stop if best ≤ cutoff, or go a layer on");
        self.add(Line::IterationEnd, 2, "cutoff ← next");
    }

    fn bidirectional(&mut self) {
        self.begin("procedure BidirectionalBFIDA*(start, goal)");
        self.add(
            Line::Init,
            1,
            "each side: cutoff ← h(root), frontier ← {root}",
        );
        self.add(Line::Test, 1, "while best > the higher cutoff");
        self.add(Line::Choose, 2, "side ← whose last iteration was smaller");
        self.add(
            Line::Iteration,
            2,
            "layer ← {root}; frontier ← {}; next ← ∞",
        );
        self.add(Line::Layer, 2, "while layer is not empty");
        self.add(Line::Expand, 3, "for each node in layer");
        self.add(
            Line::Meet,
            4,
            "if on other frontier: best ← min(best, join)",
        );
        self.add(Line::Jumps, 4, "for each jump, giving child");
        self.add(Line::Pass, 5, "if met, and a new move: pass over");
        self.fates(5, Some("if f > cutoff: cut; node joins frontier"));
        self.add(
            Line::LayerEnd,
            3,
            "stop if best ≤ a cutoff, or go a layer on",
        );
        self.add(
            Line::IterationEnd,
            2,
            "cutoff ← next, the least f that was cut",
        );
    }

    fn tuned(&mut self) {
        self.begin("procedure Tuned(start, goal)");
        self.add(Line::Init, 1, "cutoff ← max(h(start), h(goal)); best ← ∞");
        self.add(Line::Test, 1, "while best > cutoff");
        self.add(
            Line::Patterns,
            2,
            "when first large: build a pattern database",
        );
        self.add(Line::Iteration, 2, "layers ← {start} and {goal}");
        self.add(
            Line::Choose,
            2,
            "until they meet or run out: take the smaller",
        );
        self.add(Line::Layer, 3, "next layer ← {}");
        self.add(Line::Expand, 3, "for each node in layer");
        self.add(Line::Jumps, 4, "for each jump, giving child");
        self.fates(5, Some("if f > cutoff: cut"));
        self.add(Line::LayerEnd, 3, "layer ← next layer");
        self.add(Line::Compare, 2, "find the positions in both layers");
        self.add(Line::Meet, 2, "best ← min(best, their cheapest join)");
        self.add(Line::IterationEnd, 2, "cutoff ← the least f that was cut");
    }
}
