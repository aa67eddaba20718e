//! Renders the static HTML for a figure, which the site replaces once its wasm runs.
//!
//! Until then, or for a reader with no scripts, the page shows a still: a drawing of the position with its
//! marks, and the facts that the prose refers to.

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_figures::{Figure, Kind, PRUNE_TESTS, PatternLookUp, census, signed};
use lastpeg_kernel::PatternBuild;
use lastpeg_puzzle::{BoardId, Finish, Jump, Move, Problem, counted, thousands};
use lastpeg_search::{Options, Variant};
use lastpeg_theory::{Colouring, Heuristic, PositionClass, Side, Terms};
use maud::{Markup, html};

macro_rules! paragraph {
    ($($words:tt)*) => { html! { p { (format!($($words)*)) } } };
}

pub fn html(settings: &str, figure: &Figure, caption: &Markup) -> Markup {
    let kind = settings.split_whitespace().next().unwrap_or_default();
    let has_map = matches!(figure.kind, Kind::Prove { has_map: true, .. });
    let (overlay, facts) = still(figure);
    html! {
        figure class={ "figure figure-" (kind) @if has_map { " with-map" } } {
            figcaption { (caption) }
            div.figure-stage data-figure=(settings) {
                (diagram("diagram", figure.problem, &overlay))
                div.figure-still {
                    (facts)
                    p.muted { "This is a still. It responds only where scripts and WebAssembly run." }
                }
            }
        }
    }
}

fn diagram(class: &str, problem: Problem, overlay: &Overlay) -> Markup {
    let board = problem.board();
    html! {
        svg class={ "mini-board " (class) } viewBox=(lastpeg_drawing::dots_view_box(board)) role="img" aria-label=(problem) {
            (lastpeg_drawing::dots(board, problem.start(), overlay))
        }
    }
}

fn still(&Figure { problem, ref kind }: &Figure) -> (Overlay, Markup) {
    let (board, start) = (problem.board(), problem.start());
    let goal = Overlay::default().goal(problem.finish());
    match kind {
        Kind::Play { names: false } => (goal, html! {}),
        Kind::Prunes => match PRUNE_TESTS
            .iter()
            .find_map(|(_, test)| test(problem, start))
        {
            Some(objection) => (
                objection.overlay.goal(problem.finish()),
                paragraph!("{} So the position is pruned.", objection.words),
            ),
            None => (
                goal,
                paragraph!("No test objects, so this position must be searched."),
            ),
        },
        Kind::Play { names: true } => (goal.names(), html! {}),
        Kind::Boards => {
            let boards = html! {
                ul.still-boards {
                    @for id in BoardId::FAMILIAR {
                        li { (diagram("", Problem::standard(id), &Overlay::default())) (id.title()) }
                    }
                }
            };
            (goal.names(), boards)
        }
        Kind::Lesson { safe } => {
            let safe: Vec<String> = safe.iter().map(Jump::to_string).collect();
            let answer =
                html! { details { summary { "The first jumps that win" } (safe.join(", ")) } };
            (goal.names(), answer)
        }
        Kind::Replay { line } => (goal.names(), moves(line, |_| String::new())),
        Kind::Purge(purge) => {
            let overlay = Overlay::default().names().tint(purge.block, Tone::A);
            let facts = paragraph!(
                "The gold holes are cleared, and the catalyst returns to {}.",
                purge.catalyst()
            );
            (
                overlay.goal(Finish::On(purge.catalyst())),
                html! { (facts) (moves(purge.line(), |_| String::new())) },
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
                paragraph!("There are {a} pegs on A, {b} on B and {c} on C."),
            )
        }
        Kind::Pagoda(pagoda) => {
            let [now, needed] =
                [start, problem.finish().holes()].map(|pegs| signed(pagoda.sum(pegs)));
            let overlay = goal.weights(board.holes.iter().map(|hole| (hole, pagoda.weight(hole))));
            (
                overlay,
                paragraph!("The pegs weigh {now}, and the goal weighs {needed}."),
            )
        }
        Kind::Prove { moves, .. } => (
            goal,
            paragraph!(
                "The search finds {}, and proves that none can be saved.",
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
            let facts = paragraph!("At the start h is {}. After each move:", h(0));
            (
                goal.names(),
                html! { (facts) (moves(line, |made| format!(", h\u{a0}=\u{a0}{}", h(made)))) },
            )
        }
        Kind::Census => {
            let row = |layer: &lastpeg_figures::CensusLayer| {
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
        Kind::Patterns(choices) => {
            let holes = choices.last().copied().unwrap_or_default();
            let look_up =
                PatternLookUp::new(problem, &PatternBuild::new(problem, holes).finish(), start);
            (goal.tint(holes, Tone::D), paragraph!("{look_up}"))
        }
        Kind::Heuristic => {
            let estimate = Heuristic::new(problem, Side::Forward, Terms::ALL).estimate(start, None);
            let corners = goal.tint(estimate.corners, Tone::D);
            let facts = paragraph!(
                "Corners are tinted, and regions outlined. h = corners + max(types, regions) = {} + max({}, {}) = {}.",
                estimate.corner_moves,
                estimate.type_moves,
                estimate.region_moves,
                estimate.h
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

/// Renders a line as a numbered list of moves. `note` receives the number of jumps made by the end of each
/// move, and returns text to append to it.
fn moves(line: &[Jump], note: impl Fn(usize) -> String) -> Markup {
    let mut made = 0;
    let items = Move::group(line).into_iter().map(|each| {
        made += each.jumps().len();
        html! { li { (each) (note(made)) } }
    });
    html! { ol.still-moves { @for item in items { (item) } } }
}

fn iterations(problem: Problem, bidirectional: bool) -> Markup {
    let variant = if bidirectional {
        Variant::Bidirectional
    } else {
        Variant::Forward
    };
    let mut search = lastpeg_search::start(problem, Options::of(variant));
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

fn table(headings: [&str; 3], rows: impl Iterator<Item = [String; 3]>) -> Markup {
    html! {
        table {
            thead { tr { @for heading in headings { th { (heading) } } } }
            tbody { @for cells in rows { tr { @for cell in cells { td { (cell) } } } } }
        }
    }
}
