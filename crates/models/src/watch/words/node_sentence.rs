//! Writes the sentences specific to searches that take one node at a time from an open list or a stack.

use lastpeg_puzzle::thousands;
use lastpeg_search::{
    Bound, ChildView, Event, Evidence, Fate, Frame, NodeStorage, Options, Outcome, Switch, Variant,
    Weight,
};

use crate::SearchSettings;
use crate::wording::moves;

/// Returns the step's sentence, or `None` if the wording for a layered search applies.
pub fn node_sentence(
    SearchSettings { options, .. }: SearchSettings,
    frame: &Frame,
) -> Option<String> {
    let (variant, progress) = (options.variant(), &frame.progress);
    let list = match variant.node_storage() {
        NodeStorage::Layers => return None,
        NodeStorage::OpenList => "open list",
        NodeStorage::Stack => "stack",
    };
    Some(match frame.event {
        Event::Start { .. } => format!("The {list} holds only the start."),
        Event::Init { cutoffs } => format!(
            "The first cutoff is {}, from the start's own f.",
            cutoffs.forward?
        ),
        Event::Iteration { number, cutoff, .. } => {
            format!(
                "Iteration {number} puts the start on the stack, and will cut any child whose f is over {cutoff}."
            )
        }
        Event::Take {
            g,
            met_before: true,
            ..
        } => format!(
            "This node, reached in {}, has been expanded already. With no record of that, the search does it again.",
            moves(g)
        ),
        Event::Take { g, h, .. } => {
            taking(options, g, h, progress.proved()) + tie(options, g, h, frame)
        }
        Event::Meet { join, .. } => format!(
            "This node is the goal, reached in {}, so the search stops.",
            moves(join.cost)
        ),
        Event::Child { fate, .. } if !fate.is_pruned() => {
            let node = frame.node.as_ref()?;
            child_sentence(
                options,
                &node.children[node.decided - 1],
                list,
                progress.cutoffs.forward,
            )
        }
        Event::IterationEnd { next, .. } if next != Bound::INFINITE => {
            format!(
                "The stack is empty and there is no win, so the cutoff rises to {next}, from the least f that was cut."
            )
        }
        Event::Finish { ref outcome }
            if options.nodes.is_none()
                && matches!(
                    outcome,
                    Outcome::GaveUp {
                        out_of_nodes: true,
                        ..
                    }
                ) =>
        {
            let proved = match progress.proved() {
                Bound(0) => "It has proved nothing".into(),
                Bound(least) => format!("Any solution takes at least {}", moves(least)),
            };
            format!(
                "{} can be stepped through {} expansions, so it gives up here. {proved}. The Compare page runs it further.",
                variant.title(),
                thousands(progress.expanded)
            )
        }
        _ => return None,
    })
}

/// Formats the sum that gives f, such as "2 + 3", or "2 + 1.5 × 3" with a weight.
pub fn f_working(weight: Weight, g: u8, h: u8) -> String {
    match weight {
        Weight::ONE => format!("{g} + {h}"),
        _ => format!("{g} + {weight} × {h}"),
    }
}

fn f_sum(options: Options, g: u8, h: u8) -> String {
    format!(
        "f = {} = {}",
        f_working(options.weight(), g, h),
        options.weight().f(g, h)
    )
}

fn taking(options: Options, g: u8, h: u8, proved: Bound) -> String {
    match options.variant() {
        Variant::DepthFirst => format!(
            "The newest node comes off the stack. It was reached in {}.",
            moves(g)
        ),
        Variant::IdaStar => format!(
            "The newest node comes off the stack, with {}.",
            f_sum(options, g, h)
        ),
        Variant::Greedy => format!(
            "This node has the least h on the open list, {h}. That it took {} to reach counts for nothing.",
            moves(g)
        ),
        Variant::UniformCost => format!(
            "This node has the least g on the open list, so no win takes fewer than {}.",
            moves(proved.0)
        ),
        _ => format!(
            "This node has the least f on the open list: {}. No win takes fewer than {}.",
            f_sum(options, g, h),
            moves(proved.0)
        ),
    }
}

/// Returns a sentence on the tie-breaking rule if the node just taken ties with the next on the open list,
/// and otherwise an empty string.
fn tie(options: Options, g: u8, h: u8, frame: &Frame) -> &'static str {
    let Some(next) = frame.waiting.as_ref().and_then(|waiting| waiting.first()) else {
        return "";
    };
    match options.variant() {
        Variant::AStar if options.weight().f(g, h) == options.weight().f(next.g, next.h) => {
            " A tie goes to the least h, and then to the newest."
        }
        Variant::UniformCost if g == next.g => " A tie goes to the newest.",
        Variant::Greedy if h == next.h => " A tie goes to the newest.",
        _ => "",
    }
}

fn child_sentence(
    options: Options,
    child: &ChildView,
    list: &str,
    cutoff: Option<Bound>,
) -> String {
    let (jump, g, h) = (child.jump, child.g, child.estimate.h);
    let opening = match child.continued {
        true => format!("The jump {jump} goes on with the same move, so g stays {g}"),
        false => format!("The jump {jump} makes g = {g}"),
    };
    let rest = match (child.fate, &child.evidence, cutoff) {
        (Fate::Duplicate, Some(Evidence::Seen(seen)), _) => {
            format!("This node has been seen already, with g = {seen}, so it is dropped.")
        }
        (Fate::Cheaper, Some(Evidence::Seen(seen)), _) => {
            format!("This node is on the open list with g = {seen}, so its g is lowered.")
        }
        (Fate::Reopened, Some(Evidence::Seen(seen)), _)
            if options.is_optimal() && !options.has(Switch::Patchy) =>
        {
            format!(
                "In mid-move h can dip, and this node was expanded too soon, with g = {seen}. It is reopened."
            )
        }
        (Fate::Reopened, Some(Evidence::Seen(seen)), _) => {
            format!("This node was expanded too soon, with g = {seen}, so it is reopened.")
        }
        (Fate::Cut, _, Some(cutoff)) => format!(
            "Its {} is over the cutoff of {cutoff}, so it is cut.",
            f_sum(options, g, h)
        ),
        (.., Some(cutoff)) => format!(
            "Its {} is within the cutoff of {cutoff}, so it joins the stack.",
            f_sum(options, g, h)
        ),
        _ if options.variant().is_blind() => format!("It joins the {list}."),
        _ if options.variant() == Variant::Greedy => {
            format!("It joins the open list, with h = {h}.")
        }
        _ => format!("It joins the open list, with {}.", f_sum(options, g, h)),
    };
    format!("{opening}. {rest}")
}
