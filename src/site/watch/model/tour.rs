//! The guided tour of the tiny endgame. Each stop is the first event of its kind from the last stop on.

use crate::puzzle::counted;
use crate::search::{Event, Fate, Line};
use crate::theory::Side;

pub struct Stop {
    pub title: &'static str,
    /// The panel to look at.
    pub spot: &'static str,
    is_here: fn(&Event) -> bool,
    /// Given the run up to and including the stop.
    pub(super) tell: fn(&[Event]) -> String,
}

pub const STOPS: [Stop; 12] = [
    Stop {
        title: "What is a node?",
        spot: "node",
        is_here: |event| matches!(event, Event::Expand { .. }),
        tell: |_| {
            "We want one peg left, on the double ring, in the fewest moves. A move is one peg's run of jumps. \
             A node is a position that the search has reached, with g, the moves it took to get there. This one is the start, so g = 0. The colours come later."
                .into()
        },
    },
    Stop {
        title: "Children and layers",
        spot: "children",
        is_here: |event| has_fate(event, Fate::Kept),
        tell: |_| {
            "To expand a node is to try each of its jumps; each gives a child. As in breadth-first search, those that are kept make up the next layer. (We shall see why some are not.) \
             Every jump takes one peg, so a layer is one column of the graph below."
                .into()
        },
    },
    Stop {
        title: "h: moves that must still be made",
        spot: "node",
        is_here: |event| matches!(event, Event::Expand { .. }),
        tell: |run| {
            let (g, h) = g_and_h(run);
            format!(
                "Here the search parts from breadth-first: it counts moves that must still be made, and calls that h. \
                 A peg in a corner (pink ring) can never be jumped, so it needs a move of its own. In all, h = {h} here. \
                 It never overcounts, so any solution through this node costs at least f = g + h = {}.",
                g + h
            )
        },
    },
    Stop {
        title: "The rest of h",
        spot: "node",
        is_here: |event| matches!(event, Event::Expand { .. }),
        tell: |_| {
            "Pegs hop two holes at a time, so those on gold holes stay on gold: they are one type. No move from a corner can take them, so they need another move, which may take several. \
             Regions, of which this node has none, are full blocks that need a move from inside. One move may serve both, so only the larger count is added."
                .into()
        },
    },
    Stop {
        title: "The cutoff",
        spot: "children",
        is_here: |event| has_fate(event, Fate::Cut),
        tell: |run| {
            let ((g, h), cutoff) = (g_and_h(run), cutoff(run));
            format!(
                "Each pass, called an iteration, has a limit on f: the cutoff, now {cutoff}. This child has f = {}, so it is cut, with all that lies beyond it. \
                 Its parent is remembered, because any solution that this pass misses must go through such a node. These nodes are the frontier, and have a halo in the graph.",
                g + h
            )
        },
    },
    Stop {
        title: "A failed iteration is a proof",
        spot: "bounds",
        is_here: |event| matches!(event, Event::IterationEnd { .. }),
        tell: |run| {
            format!(
                "No solution turned up, which proves that none costs {} or less. The cutoff rises to the least f that was cut, and \"proved at least\" rises with it. \
                 Starting again with ever higher cutoffs is breadth-first iterative-deepening A*, or BFIDA*. On a full board the cuts save far more than the repeats cost.",
                cutoff(run)
            )
        },
    },
    Stop {
        title: "From the other end",
        spot: "fronts",
        is_here: |event| {
            matches!(
                event,
                Event::Expand {
                    side: Side::Backward,
                    ..
                }
            )
        },
        tell: |_| {
            "A second search, in orange, sets out from the goal and plays backward: in an un-jump a peg hops two holes and leaves a new peg between. \
                 Its h comes from the marked holes, which it must fill. It has its own cutoff and frontier, and each turn goes to the side whose last iteration was smaller."
                .into()
        },
    },
    Stop {
        title: "Going on is free",
        spot: "children",
        is_here: |event| {
            matches!(
                event,
                Event::Child {
                    continued: true,
                    fate: Fate::Kept,
                    ..
                }
            )
        },
        tell: |run| {
            format!(
                "The peg that has just landed goes again. That is still the same move, so this child costs +0 and g stays at {}. \
                 It is why a layer counts jumps, while g counts moves.",
                g_and_h(run).0
            )
        },
    },
    Stop {
        title: "Pruning the hopeless",
        spot: "node",
        is_here: |event| has_fate(event, Fate::Pagoda),
        tell: |_| {
            "The numbers on the board are a pagoda: weights so chosen that no jump raises the total under the pegs. A position lighter than the goal can never become it, \
             nor can one heavier than the start have come from it. A cut child is only too dear for now; a pruned one is a dead end."
                .into()
        },
    },
    Stop {
        title: "Duplicates",
        spot: "node",
        is_here: |event| has_fate(event, Fate::Duplicate),
        tell: |_| {
            "Jumps made in another order have led to the same position, shown here beside its twin. As in breadth-first search, it is kept only once, with the lower g. \
             Twins have the same number of pegs, so only the next layer need be checked."
                .into()
        },
    },
    Stop {
        title: "The sides meet",
        spot: "children",
        is_here: |event| matches!(event, Event::Meet { .. }),
        tell: |run| {
            format!(
                "This node is on the other side's frontier, so one side knows how to reach it and the other how to finish from it. The halves join into a solution of {}: \
                 \"best found\", at the top. But found is not proved. A shorter one is not yet ruled out, so the search goes on.",
                counted(best(run).into(), "move")
            )
        },
    },
    Stop {
        title: "Why we may stop now",
        spot: "bounds",
        is_here: |event| matches!(event, Event::Test { done: true, .. }),
        tell: |run| {
            let best = best(run);
            format!(
                "A cutoff has risen to {best}, which proves that nothing shorter exists, and a solution of {best} is in hand. \
                 A search from one end would still have to run the iteration at {best}, usually its largest, just to find one. Meeting has spared us that."
            )
        },
    },
];

pub fn step_of(stop: usize, events: &[Event]) -> Option<usize> {
    STOPS[..=stop].iter().try_fold(0, |last, stop| {
        (last..events.len()).find(|&step| (stop.is_here)(&events[step]))
    })
}

fn has_fate(event: &Event, wanted: Fate) -> bool {
    event.line() == Line::of(wanted)
}

fn g_and_h(run: &[Event]) -> (u8, u8) {
    match run.last() {
        Some(&(Event::Expand { g, h, .. } | Event::Child { g, h, .. })) => (g, h),
        _ => (0, 0),
    }
}

fn cutoff(run: &[Event]) -> u8 {
    run.iter().fold(0, |latest, event| match event {
        Event::Iteration { cutoff, .. } => cutoff.0,
        _ => latest,
    })
}

fn best(run: &[Event]) -> u8 {
    run.iter().fold(u8::MAX, |best, event| match event {
        Event::Meet { join, .. } => best.min(join.cost),
        _ => best,
    })
}
