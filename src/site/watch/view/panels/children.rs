//! The cards beside the node: its children, the joined solution at a meeting, or else the start and the
//! goal.

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_links::Section;
use lastpeg_models::map::draw::{fate_class, fate_title};
use lastpeg_models::watch::{State, Topic, colouring_shown, goal_rings, travel_overlay};
use lastpeg_models::wording::nodes;
use lastpeg_puzzle::{Finish, Move, Pegs, Problem, counted};
use lastpeg_search::{ChildView, Event, Frame, NodeView, Solution, Weight};
use lastpeg_theory::{Colouring, Side};
use leptos::prelude::*;

use super::side_tag::side_tag;
use crate::site::board::mini_board;
use crate::site::ui::{Table, row};
use crate::site::urls::{href, is_embedded};

pub fn beside_the_node(state: &State) -> AnyView {
    let problem = state.search_settings.problem;
    let Some(frame) = &state.frame else {
        return ends(state);
    };
    match (colouring_shown(&frame.event), &frame.joined, &frame.node) {
        (Some(colouring), ..) => classes(problem, colouring),
        (_, Some(joined), _) if matches!(frame.event, Event::Meet { .. }) => {
            halves(problem, joined)
        }
        (.., Some(node)) => children(state, frame, node),
        _ => ends(state),
    }
}

/// Lays out cards under a heading, in a grid of one to four rows.
fn cards(heading: AnyView, cards: Vec<AnyView>) -> AnyView {
    let (columns, rows) = match cards.len() {
        0..=4 => (4, 1),
        count @ 5..=12 => (count.div_ceil(2).max(4), 2),
        count @ 13..=21 => (count.div_ceil(3), 3),
        count => (count.div_ceil(4), 4),
    };
    let style = format!(
        "--columns:{columns};--rows:{rows};--count:{}",
        cards.len().max(4)
    );
    view! { <h2 class="label">{heading}</h2><ol class=format!("cards rows-{rows}") style=style>{cards}</ol> }.into_any()
}

fn children(state: &State, frame: &Frame, node: &NodeView) -> AnyView {
    let (weight, has_h) = (
        state.search_settings.options.weight(),
        !state.search_settings.options.variant().is_blind(),
    );
    let is_listed = matches!(frame.event, Event::Jumps { .. } | Event::Child { .. });
    let listed_at = frame.step - node.decided as u64;
    let card = |(place, child): (usize, &ChildView)| {
        let (g, h, fate) = (child.g, child.estimate.h, child.fate);
        let (class, sum, stamp) = match place <= node.decided {
            true if fate.is_pruned() || !has_h => {
                (fate_class(fate), String::new(), fate_title(fate))
            }
            true => (
                fate_class(fate),
                match weight {
                    Weight::ONE => format!("{g} + {h} = {}", g + h),
                    _ => format!("f = {}", weight.f(g, h)),
                },
                fate_title(fate),
            ),
            false if state.lesson.open_topic() == Some(Topic::Cut) => ("", format!("h = {h}"), ""),
            false => ("undecided", String::new(), ""),
        };
        let overlay = travel_overlay(Overlay::default(), node.side, child.jump);
        let cost = if child.continued {
            view! { <mark>"+0"</mark> }.into_any()
        } else {
            "+1".into_any()
        };
        view! {
            <li
                class=format!("{class}{}", if place == node.decided { " latest" } else { "" })
                data-step=is_listed.then(|| (listed_at + place as u64).to_string())
            >
                {mini_board(state.search_settings.problem.board(), child.position, &overlay)}
                <span>{format!("{} ", child.jump)}<i>{cost}</i></span> " " <small>{sum}</small> " " <b>{stamp}</b>
            </li>
        }
        .into_any()
    };
    let heading = match node.side {
        _ if node.children.is_empty() => {
            return view! { <h2 class="label">"No children"</h2> }.into_any();
        }
        Side::Forward => "Jumps considered",
        Side::Backward => "Un-jumps considered",
    };
    cards(
        heading.into_any(),
        (1..).zip(&node.children).map(card).collect(),
    )
}

/// The whole solution, a board for each position, in the colour of the side that found it.
fn halves(problem: Problem, joined: &Solution) -> AnyView {
    let mut pegs = problem.start();
    let card = |place: usize| {
        let tone = Tone::of(joined.side_of(place));
        let jump = joined.jumps.get(place).copied();
        let overlay = jump.map_or(Overlay::default(), |jump| {
            Overlay::default().jump(jump, tone)
        });
        let board = mini_board(problem.board(), pegs, &overlay);
        pegs = jump.map_or(pegs, |jump| jump.toggle(pegs));
        let is_meeting = place == joined.forward_jumps;
        view! {
            <li class=format!("half {}{}", tone.class(), if is_meeting { " latest" } else { "" })>
                <b>{is_meeting.then_some("meeting")}</b>
                {board}
                <span>{jump.map_or("goal".into(), |jump| jump.to_string())}</span>
            </li>
        }
        .into_any()
    };
    let moves = counted(joined.moves().len(), "move");
    let heading = match shares(joined) {
        Some(shares) => (format!("Joined: {moves}, found as "), shares).into_any(),
        None => format!("A win in {moves}").into_any(),
    };
    cards(heading, (0..=joined.jumps.len()).map(card).collect())
}

/// Shows how many of a solution's moves each side found, or returns `None` if one side found them all. A
/// move that spans the meeting counts for both sides, as it does in the step's sentence.
pub fn shares(solution: &Solution) -> Option<AnyView> {
    let (first, second) = solution.jumps.split_at(solution.forward_jumps);
    let [forward, backward] = [first, second].map(|jumps| Move::group(jumps).len());
    (forward > 0 && backward > 0).then(|| {
        view! {
        {counted(forward, "move") + " "}
        {side_tag(Side::Forward)}
        {format!(" + {backward} ")}
        {side_tag(Side::Backward)}
        {(forward + backward > solution.moves().len()).then_some(", less the one that they share")}
    }
    .into_any()
    })
}

fn ends(state: &State) -> AnyView {
    let (problem, progress) = (state.search_settings.problem, state.progress());
    let end = |side: Side| {
        let searches = state.search_settings.options.variant().only_side() != Some(side.other());
        let cutoff = progress
            .and_then(|progress| progress.cutoffs[side]?.finite())
            .map(|cutoff| format!("cutoff {cutoff}"));
        let size = progress
            .map(|progress| progress.latest_sizes()[side])
            .filter(|&size| size > 0);
        let roots = side.roots(problem);
        let (name, others) = match (side, roots.len()) {
            (Side::Forward, _) => ("the start".into(), Overlay::default()),
            (_, 1) => ("the goal".into(), Overlay::default()),
            (_, count) => (format!("all {count} goals"), goal_rings(problem)),
        };
        let facts = cutoff
            .into_iter()
            .chain(size.map(|size| format!("latest iteration: {}", nodes(size))));
        view! {
            <div class=Tone::of(side).class()>
                {mini_board(problem.board(), roots[0], &others)}
                <p>
                    {searches.then(|| (side_tag(side), " from "))}
                    {name}
                    {facts.map(|fact| view! { <span>{fact}</span> }).collect_view()}
                </p>
            </div>
        }
    };
    view! { <h2 class="label">"The two ends"</h2><div class="ends">{Vec::from(Side::BOTH.map(end))}</div> }.into_any()
}

fn classes(problem: Problem, colouring: Colouring) -> AnyView {
    let line = |name: &str, pegs: Pegs| {
        let [a, b, c] = colouring
            .counts(pegs)
            .map(|count| format!("{count}, {}", ["even", "odd"][count % 2]));
        row(vec![name.into(), a, b, c])
    };
    let mut rows = vec![line("Start", problem.start())];
    let clash = match problem.finish() {
        Finish::On(holes) => {
            rows.push(line("Goal", holes));
            "The goal's pattern is neither the start's nor its opposite, so no run of jumps can reach it."
        }
        Finish::Any => {
            "Here all three are alike, and so they stay. One peg alone would make one odd and two even."
        }
    };
    view! {
        <h2 class="label">"Why no search is needed"</h2>
        <div class="classes">
            <Table caption="Pegs on each colour" headings=&["Pegs on", "A", "B", "C"]>{rows}</Table>
            <p>
                "A jump touches one hole of each colour, so it flips all three counts between odd and even. "
                {clash}
            </p>
            <p><a href=href(Section::PositionClass) target=is_embedded().then_some("_blank")>"More on position class"</a></p>
        </div>
    }
    .into_any()
}
