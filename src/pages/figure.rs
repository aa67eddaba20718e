//! A figure's place on the page, which the site fills once its wasm runs. Until then, or for a reader
//! with no scripts, it holds a still: the position with its marks, and what the prose points to.

use super::escape;
use crate::drawing::{self, Overlay, Tone};
use crate::figures::{Figure, Kind, census};
use crate::puzzle::{BoardId, Jump, Move, Problem, counted, thousands};
use crate::search::{self, Options, Variant};
use crate::theory::{Colouring, Heuristic, PositionClass, Side, Terms};

pub fn html(settings: &str, figure: &Figure, caption: &str) -> String {
    let kind = settings.split_whitespace().next().unwrap_or_default();
    let (overlay, facts) = still(figure);
    format!(
        r#"<figure class="figure figure-{kind}"><figcaption>{caption}</figcaption><div class="figure-stage" data-figure="{}">{}<div class="figure-still">{facts}<p class="muted">This is a still. It responds only where scripts and WebAssembly run.</p></div></div></figure>"#,
        escape(settings),
        diagram("diagram", figure.problem, &overlay)
    )
}

fn diagram(class: &str, problem: Problem, overlay: &Overlay) -> String {
    let board = problem.board();
    format!(
        r#"<svg class="mini-board {class}" viewBox="{}" role="img" aria-label="{problem}">{}</svg>"#,
        drawing::dots_view_box(board),
        drawing::dots(board, problem.start(), overlay)
    )
}

fn still(&Figure { problem, ref kind }: &Figure) -> (Overlay, String) {
    let (board, start) = (problem.board(), problem.start());
    let goal = Overlay::default().goal(problem.finish());
    let signed = |number: i32| number.to_string().replace('-', "−");
    match kind {
        Kind::Play { names: false } | Kind::Prunes => (goal, String::new()),
        Kind::Play { names: true } => (goal.names(), String::new()),
        Kind::Boards => {
            let each = |id: BoardId| {
                format!(
                    "<li>{}{}</li>",
                    diagram("", Problem::standard(id), &Overlay::default()),
                    id.title()
                )
            };
            (
                goal.names(),
                format!(
                    r#"<ul class="still-boards">{}</ul>"#,
                    BoardId::ALL.map(each).concat()
                ),
            )
        }
        Kind::Lesson { safe } => {
            let safe: Vec<String> = safe.iter().map(Jump::to_string).collect();
            (
                goal.names(),
                format!(
                    "<details><summary>The first jumps that win</summary>{}</details>",
                    safe.join(", ")
                ),
            )
        }
        Kind::Replay { line } => (goal.names(), moves(line, |_| String::new())),
        Kind::Purge(purge) => {
            let overlay = Overlay::default().names().tint(purge.block, Tone::A);
            let facts = format!(
                "<p>The gold holes are cleared, and the catalyst returns to {}.</p>",
                purge.catalyst()
            );
            (
                purge.catalyst().iter().fold(overlay, Overlay::goal),
                facts + &moves(purge.line(), |_| String::new()),
            )
        }
        Kind::Colours => {
            let finishes = PositionClass::of(board, start).finishes(board);
            let overlay = Overlay::default()
                .colouring(board, Colouring::Rising)
                .ring(finishes, Tone::Bad);
            let [a, b, c] = Colouring::Rising.counts(start);
            (
                overlay,
                format!("<p>There are {a} pegs on A, {b} on B and {c} on C.</p>"),
            )
        }
        Kind::Pagoda(pagoda) => {
            let [now, needed] = [start, problem.goal()].map(|pegs| signed(pagoda.sum(pegs)));
            let overlay = goal.weights(board.holes.iter().map(|hole| (hole, pagoda.weight(hole))));
            (
                overlay,
                format!("<p>The pegs weigh {now}, and the goal weighs {needed}.</p>"),
            )
        }
        Kind::Prove { moves } => (
            goal,
            format!(
                "<p>The search finds {}, and proves that none can be saved.</p>",
                counted(*moves, "move")
            ),
        ),
        Kind::Estimate { line } => {
            let heuristic = Heuristic::new(problem, Side::Forward, Terms::ALL);
            let h = |made: usize| {
                heuristic
                    .estimate(board.play(start, &line[..made]).unwrap_or(start), None)
                    .h
            };
            let facts = format!("<p>At the start h is {}. After each move:</p>", h(0));
            (
                goal.names(),
                facts + &moves(line, |made| format!(", h&nbsp;=&nbsp;{}", h(made))),
            )
        }
        Kind::Census => {
            let row = |layer: &crate::figures::Layer| {
                [layer.pegs as u32, layer.positions, layer.paths]
                    .map(|count| thousands(count.into()))
            };
            (
                Overlay::default(),
                table(
                    ["Pegs", "Positions", "Paths"],
                    census(board, start).iter().map(row),
                ),
            )
        }
        Kind::Iterations { bidirectional } => (goal, iterations(problem, *bidirectional)),
        Kind::Heuristic => {
            let estimate = Heuristic::new(problem, Side::Forward, Terms::ALL).estimate(start, None);
            let corners = goal.tint(estimate.corners, Tone::D);
            let facts = format!(
                "<p>Corners are tinted, and regions outlined. h = corners + max(types, regions) = {} + max({}, {}) = {}.</p>",
                estimate.corner_moves, estimate.type_moves, estimate.region_moves, estimate.h
            );
            (
                estimate
                    .regions
                    .iter()
                    .fold(corners, |overlay, &holes| overlay.outline(holes, Tone::B)),
                facts,
            )
        }
    }
}

/// `note` is told how many jumps have been made at the end of each move.
fn moves(line: &[Jump], note: impl Fn(usize) -> String) -> String {
    let mut made = 0;
    let item = |each: &Move| {
        made += each.jumps().len();
        format!("<li>{each}{}</li>", note(made))
    };
    let items: String = Move::group(line).iter().map(item).collect();
    format!(r#"<ol class="still-moves">{items}</ol>"#)
}

fn iterations(problem: Problem, bidirectional: bool) -> String {
    let variant = if bidirectional {
        Variant::Bidirectional
    } else {
        Variant::Forward
    };
    let mut search = search::start(problem, Options::of(variant));
    search.finish();
    let rows = search.progress().iterations.iter().map(|each| {
        let side = each.side.unwrap_or(Side::Forward);
        [
            side.to_string(),
            each.cutoff.to_string(),
            thousands(each.tally().expanded),
        ]
    });
    table(["Side", "Cutoff", "Nodes"], rows)
}

fn table(headings: [&str; 3], rows: impl Iterator<Item = [String; 3]>) -> String {
    let rows: String = rows
        .map(|cells| format!("<tr><td>{}</td></tr>", cells.join("</td><td>")))
        .collect();
    format!(
        "<table><thead><tr><th>{}</th></tr></thead><tbody>{rows}</tbody></table>",
        headings.join("</th><th>")
    )
}
