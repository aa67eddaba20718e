//! Writes the caption for the latest key event, which is shown while steps go by too fast to read.

use lastpeg_puzzle::{Move, counted, thousands};
use lastpeg_search::{Event, Frame, Iteration, NodeStorage, Outcome, Solution, Variant};
use lastpeg_theory::Side;

use crate::SearchSettings;
use crate::wording::moves;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Caption {
    pub headline: String,
    pub detail: String,
    /// The side that the caption is about, which sets its colour.
    pub side: Option<Side>,
}

/// Returns the caption for a frame. It does not depend on how the user reached that step.
pub fn caption(search_settings: SearchSettings, frame: &Frame) -> Caption {
    let (variant, progress) = (search_settings.options.variant(), &frame.progress);
    let said = |headline: String, detail: String, side| Caption {
        headline,
        detail,
        side,
    };
    if let Event::Finish { outcome } = &frame.event {
        let expanded = thousands(progress.expanded);
        return match outcome {
            Outcome::Solved(win) => said(
                format!(
                    "Proved: {} and no fewer",
                    counted(win.moves().len(), "move")
                ),
                format!("Every shorter way is ruled out, after {expanded} expansions."),
                None,
            ),
            _ => said("The search is over".into(), outcome.to_string(), None),
        };
    }
    let Some((latest, earlier)) = progress.iterations.split_last() else {
        let pegs = counted(search_settings.problem.start().len(), "peg");
        return said(
            format!(
                "From {pegs} to {}",
                search_settings.problem.finish().in_words()
            ),
            "What are the fewest moves? A move is one peg’s whole run of jumps.".into(),
            None,
        );
    };
    let is_new_best = earlier.last().is_none_or(|last| progress.best < last.best);
    if let Some(best) = frame.best.as_ref().filter(|_| is_new_best) {
        let rest = match progress.may_stop() {
            true => "Nothing shorter is left to find.".into(),
            false => format!(
                "Only {} are proved necessary, so it looks for a shorter one.",
                moves(progress.proved().0)
            ),
        };
        let (headline, halves) = found(best);
        return match variant.node_storage() {
            NodeStorage::Layers => said(headline, halves + &rest, None),
            _ => said(
                headline,
                "The search stops at the first win that it takes.".into(),
                None,
            ),
        };
    }
    let bound = format!("No win takes fewer than {}", moves(progress.proved().0));
    let (headline, detail) = match variant {
        Variant::DepthFirst => (
            "Depth first".into(),
            "It follows one line of play to its end, and then backs up.",
        ),
        Variant::BreadthFirst => (
            "One layer after another".into(),
            "It expands every position with one number of pegs before any with fewer.",
        ),
        Variant::Greedy => (
            "Least h first".into(),
            "It always expands the position that looks nearest to the goal.",
        ),
        Variant::UniformCost => (
            bound,
            "It always expands the position that took the fewest moves to reach.",
        ),
        Variant::AStar => (
            bound,
            "It always expands the least f: the moves made, plus an estimate of those still needed.",
        ),
        _ => return iteration(variant, latest, frame),
    };
    said(headline, detail.into(), None)
}

/// The headline of a new solution, and a sentence on its halves if each side found one.
fn found(best: &Solution) -> (String, String) {
    let (first, second) = best.jumps.split_at(best.forward_jumps);
    let (cost, [forward, backward]) = (
        best.moves().len(),
        [first, second].map(|half| Move::group(half).len()),
    );
    let win = format!("a win in {}", counted(cost, "move"));
    if forward == 0 || backward == 0 {
        return (format!("Found: {win}"), String::new());
    }
    let shared = if forward + backward > cost {
        ", and they share one"
    } else {
        ""
    };
    (
        format!("The two sides meet: {win}"),
        format!(
            "It takes {} from the start and {backward} from the goal{shared}. ",
            counted(forward, "move")
        ),
    )
}

fn iteration(variant: Variant, iteration: &Iteration, frame: &Frame) -> Caption {
    let (number, cutoff, progress) = (iteration.number, moves(iteration.cutoff.0), &frame.progress);
    let from = match iteration.side {
        Some(Side::Forward) => "forward from the start",
        Some(Side::Backward) => "backward from the goal",
        None => "from both ends",
    };
    let known = match (progress.best.finite(), progress.proved().0) {
        (Some(best), proved) if proved + 1 == best => format!("The answer is {proved} or {best}."),
        (Some(best), proved) if proved < best => format!("The answer is from {proved} to {best}."),
        (_, proved) => format!("At least {proved} are needed."),
    };
    let way = if variant == Variant::IdaStar {
        ", depth first,"
    } else {
        ""
    };
    // The other side has already ruled out a win within this cutoff.
    let is_behind = variant == Variant::Bidirectional && progress.proved() > iteration.cutoff;
    let aim = match is_behind {
        true => {
            format!("It moves its frontier out to a cutoff of {cutoff}, towards the other side.")
        }
        false => format!("It follows{way} every line that might win in {cutoff}."),
    };
    Caption {
        headline: format!("Iteration {number}: {from}"),
        detail: format!("{aim} {known}"),
        side: iteration.side,
    }
}
