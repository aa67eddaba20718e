//! Draws the course's diagrams: a few small boards, with captions and arrows.

use lastpeg_course::Diagram;
use lastpeg_course::runs::{self, Puzzle};
use lastpeg_drawing::geometry::{Extent, Point};
use lastpeg_drawing::{Overlay, Tone, dots};
use lastpeg_kernel::PatternBuild;
use lastpeg_puzzle::{BoardId, Hole, Jump, Move, Pegs, counted, thousands};
use lastpeg_theory::{Estimate, Heuristic, PatternDatabase, Side};
use maud::{Markup, html};

/// The side of a board, the gap between two boards, and the room under one for its caption.
const SIDE: f32 = 100.0;
const GAP: f32 = 30.0;
const CAPTION: f32 = 36.0;

/// One board of a diagram.
struct Card {
    pegs: Pegs,
    overlay: Overlay,
    /// The caption, of one or two lines.
    caption: String,
}

/// Cards in columns from left to right, with arrows between them. An arrow's ends are indices that count
/// the cards column by column.
struct Layout {
    columns: Vec<Vec<Card>>,
    arrows: &'static [(usize, usize)],
    tone: Tone,
}

fn card(pegs: Pegs, overlay: Overlay, caption: impl Into<String>) -> Card {
    Card {
        pegs,
        overlay,
        caption: caption.into(),
    }
}

fn jump(name: &str) -> Jump {
    Move::named(name).expect("the name is a jump's").jumps()[0]
}

/// Returns the card for the position after `jump`, which is drawn as an arrow.
fn after(pegs: Pegs, jump: Jump, caption: &str) -> Card {
    let overlay = Overlay::default().jump(jump, Tone::Forward);
    card(jump.toggle(pegs), overlay, caption)
}

/// Puts a parent in the middle, with two of its four children on each side.
fn fan(parent: Card, mut children: Vec<Card>, tone: Tone) -> Layout {
    let right = children.split_off(2);
    Layout {
        columns: vec![children, vec![parent], right],
        arrows: &[(2, 0), (2, 1), (2, 3), (2, 4)],
        tone,
    }
}

fn side_by_side(cards: impl IntoIterator<Item = Card>) -> Layout {
    Layout {
        columns: cards.into_iter().map(|card| vec![card]).collect(),
        arrows: &[],
        tone: Tone::Forward,
    }
}

fn layout(diagram: Diagram, is_answered: bool) -> Layout {
    let problem = Puzzle::First.problem();
    let (board, start, plain) = (problem.board(), problem.start(), Overlay::default);
    let [top, left, right, down] = ["c1-e1", "c3-a3", "g5-g3", "e1-e3"].map(jump);
    match diagram {
        Diagram::Children => {
            let children = board
                .legal_jumps(start)
                .map(|jump| after(start, jump, "a child"));
            fan(
                card(start, plain(), "the start"),
                children.collect(),
                Tone::Forward,
            )
        }
        Diagram::UnJumps => {
            let goal = Puzzle::Second.problem().finish().holes();
            let child = |jump: &Jump| {
                let overlay = plain().jump(jump.reversed(), Tone::Backward);
                card(jump.toggle(goal), overlay, "one jump earlier")
            };
            let children = board
                .jumps
                .iter()
                .filter(|jump| goal.contains(jump.to))
                .map(child);
            fan(
                card(goal, plain(), "the goal"),
                children.collect(),
                Tone::Backward,
            )
        }
        Diagram::Costs => {
            let first = after(start, top, "after one jump\ng = 1");
            let [same, other] = if is_answered { ["1", "2"] } else { ["?"; 2] };
            let next = vec![
                after(first.pegs, down, &format!("the same peg\ng = {same}")),
                after(first.pegs, right, &format!("another peg\ng = {other}")),
            ];
            Layout {
                columns: vec![
                    vec![card(start, plain(), "the start\ng = 0")],
                    vec![first],
                    next,
                ],
                arrows: &[(0, 1), (1, 2), (1, 3)],
                tone: Tone::Forward,
            }
        }
        Diagram::TwoPaths => {
            let halfway = vec![
                after(start, left, "this jump first"),
                after(start, right, "or this one"),
            ];
            let mut both = after(halfway[0].pegs, right, "the same state");
            both.overlay = both.overlay.jump(left, Tone::Forward);
            Layout {
                columns: vec![vec![card(start, plain(), "the start")], halfway, vec![both]],
                arrows: &[(0, 1), (0, 2), (1, 3), (2, 3)],
                tone: Tone::Forward,
            }
        }
        Diagram::MoveUnderWay => {
            let pegs = top.toggle(left.toggle(start));
            side_by_side([(top, 0), (left, 1)].map(|(last, cost)| {
                let overlay = plain()
                    .ring(Pegs::only(last.to), Tone::D)
                    .jump(down, Tone::Forward);
                card(
                    pegs,
                    overlay,
                    format!("ringed peg jumped last\nthe arrow costs {cost}"),
                )
            }))
        }
        Diagram::Corners => {
            let heuristic = Heuristic::new(problem, Side::Forward, runs::GREEDY.options().terms());
            let with_h = |card: Card, moving: Option<Hole>| {
                let Estimate { h, corners, .. } = heuristic.estimate(card.pegs, moving);
                let rings = moving.map_or(corners, |peg| corners.without(peg));
                Card {
                    overlay: card.overlay.ring(rings, Tone::D),
                    caption: format!("{}\nh = {h}", card.caption),
                    ..card
                }
            };
            let child = |jump: Jump| {
                let card = after(start, jump, "a child");
                let goes_on = Side::Forward.can_continue(board, card.pegs, jump.to);
                with_h(card, goes_on.then_some(jump.to))
            };
            let parent = with_h(card(start, plain(), "the start"), None);
            fan(
                parent,
                board.legal_jumps(start).map(child).collect(),
                Tone::Forward,
            )
        }
        Diagram::Relaxation => {
            let corners = start & board.corners;
            let relaxed = format!("the relaxed puzzle\n{}", counted(corners.len(), "move"));
            side_by_side([
                card(
                    start,
                    plain().ring(corners, Tone::D),
                    "the real puzzle\nhard to solve",
                ),
                card(corners, plain().ring(corners, Tone::D), relaxed),
            ])
        }
        Diagram::Patterns => {
            let holes = board.corners;
            let database = PatternBuild::new(problem, holes).finish();
            let rows = [
                ("start’s pattern", start),
                ("another pattern", left.toggle(start)),
                ("goal’s pattern", problem.finish().holes()),
            ];
            side_by_side(rows.map(|(name, pegs)| {
                let caption = format!(
                    "{name}\n{}",
                    counted(database.term(pegs, None).moves.into(), "move")
                );
                card(pegs & holes, plain().tint(holes, Tone::D), caption)
            }))
        }
        Diagram::PatternSizes => {
            let choices = PatternDatabase::choices(board, &board.symmetries);
            side_by_side(choices.into_iter().take(2).map(|holes| {
                let h = PatternBuild::new(problem, holes)
                    .finish()
                    .term(start, None)
                    .moves;
                let (count, size) = (holes.len(), thousands(1 << holes.len()));
                let caption = format!("{count} holes, {size} patterns\nthe table says h = {h}");
                card(start, plain().tint(holes, Tone::D), caption)
            }))
        }
    }
}

/// Draws a diagram as a whole SVG element. `is_answered` fills in what the stop's prediction asks for.
pub fn diagram(diagram: Diagram, is_answered: bool) -> Markup {
    let Layout {
        columns,
        arrows,
        tone,
    } = layout(diagram, is_answered);
    let rows = columns.iter().map(Vec::len).max().unwrap_or(1) as f32;
    let gap = if arrows.is_empty() { GAP / 3.0 } else { GAP };
    let width = columns.len() as f32 * (SIDE + gap) - gap;
    let mut cards = Vec::new();
    for (column, stack) in columns.iter().enumerate() {
        for (row, card) in stack.iter().enumerate() {
            let row = row as f32 + (rows - stack.len() as f32) / 2.0;
            let x = column as f32 * (SIDE + gap) + SIDE / 2.0;
            let y = row * (SIDE + CAPTION) + SIDE / 2.0;
            cards.push((card, Point { x, y }));
        }
    }
    let board = BoardId::English.board();
    let scale = 0.94 * SIDE / Extent::around_holes(board, 54.0).width;
    // A narrow diagram is enlarged more on screen, so its text is set smaller.
    let font_size = (width / 27.0).round();
    let captions: Vec<&str> = cards
        .iter()
        .map(|(card, _)| card.caption.as_str())
        .collect();
    html! {
        svg.course-diagram viewBox={ "-3 -2 " (width + 6.0) " " (rows * (SIDE + CAPTION)) } font-size=(font_size)
            role="img" aria-label={ "Boards: " (captions.join("; ")) } {
            @for &(from, to) in arrows { (arrow(cards[from].1, cards[to].1, tone)) }
            @for (card, centre) in &cards {
                g transform={ "translate(" (centre) ")" } {
                    rect x=(-SIDE / 2.0) y=(-SIDE / 2.0) width=(SIDE) height=(SIDE) rx="6" {}
                    g.mini-board transform={ "scale(" (scale) ")" } { (dots(board, card.pegs, &card.overlay)) }
                    @for (number, line) in (1u8..).zip(card.caption.lines()) {
                        text.strong[number == 2] y=((SIDE / 2.0 + f32::from(number) * 1.15 * font_size).round()) { (line) }
                    }
                }
            }
        }
    }
}

/// Draws an arrow across the gap between two cards, which are given by their centres.
fn arrow(from: Point, to: Point, tone: Tone) -> Markup {
    let inset = Point {
        x: (SIDE / 2.0 + 3.0).copysign(to.x - from.x),
        y: 0.38 * (to.y - from.y),
    };
    let (tail, tip) = (from + inset, to - inset);
    let back = (tail - tip).with_length(7.0);
    let [left, right] = [0.6, -0.6].map(|side| tip + back + back.turned() * side);
    html! { path class={ "link " (tone.class()) } d={ "M" (tail) "L" (tip) "M" (left) "L" (tip) "L" (right) } {} }
}
