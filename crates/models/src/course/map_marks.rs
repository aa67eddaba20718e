//! Draws the course's own marks on the map: cut children, the costs of a solution's jumps, one ringed node,
//! and the nodes that the student can choose.

use lastpeg_course::{Choice, MapPicture, Picture, Stop};
use lastpeg_drawing::geometry::Point;
use lastpeg_map::MapKind;
use lastpeg_search::Variant;
use maud::{Markup, html};

use crate::map::draw::words_beside;
use crate::map::{MapScene, Viewport};
use crate::watch::{Guess, State, course, mapping};

/// The least radius of a choice's target, in CSS pixels, so that a finger can press it.
const TARGET_RADIUS: f32 = 20.0;

/// Returns a sentence or two on what the map's nodes and their numbers are.
pub fn map_key(state: &State) -> Option<String> {
    let scene = mapping::scene(state)?;
    let (variant, has_h) = (scene.options.variant(), scene.options.terms().corners);
    let limit = scene
        .frame
        .progress
        .iterations
        .last()
        .and_then(|last| last.cutoff.finite());
    let key = match variant {
        _ if scene.kind() != MapKind::Graph => "Each dot is a state.",
        Variant::Bidirectional if scene.settings.hides_numbers => {
            "Blue is forward, and orange is backward. A halo marks a frontier."
        }
        _ if scene.settings.hides_numbers && scene.drawn() == 0 => "Each circle is a state.",
        _ if scene.settings.hides_numbers => "Blue circles are expanded. Hollow ones are waiting.",
        Variant::Bidirectional => {
            "The start cannot reach the circles below the band. Numbers are f."
        }
        Variant::Greedy => "Each circle shows its h.",
        _ if has_h => "Each circle shows its f = g + h.",
        _ => "Each circle shows its g, the moves made.",
    };
    Some(match limit.filter(|_| !scene.settings.hides_numbers) {
        Some(limit) => format!(
            "{key} The {} is {limit}.",
            if has_h { "cutoff" } else { "limit" }
        ),
        None => key.into(),
    })
}

/// Draws the marks for the stop and the step on show. Each choice has its index in `data-choice`.
pub fn map_marks(state: &State, scene: MapScene, viewport: &Viewport) -> Markup {
    let is_there = state.is_at_stop() && state.lesson.step() == Some(state.step());
    html! {
        @if scene.kind() == MapKind::Graph {
            @if !scene.settings.hides_numbers { (cut_children(state, scene, viewport)) }
            (jump_costs(scene, viewport))
        }
        @if let Some(stop) = state.lesson.stop().filter(|_| is_there) {
            (pointers(stop, state.lesson.guessed(), scene, viewport))
        }
    }
}

fn cut_children(state: &State, scene: MapScene, viewport: &Viewport) -> Markup {
    let radius = viewport.radius(scene);
    html! {
        @for (pegs, f) in course::cut_children(state) {
            g.cut transform={ "translate(" (viewport.point(scene.projection.place_of(pegs))) ")" } {
                circle r=(radius - 0.5) {}
                text dy=".36em" font-size=((1.1 * radius).round()) { (f) }
            }
        }
    }
}

/// Writes on each jump of the best solution what it costs, so that its moves can be counted.
fn jump_costs(scene: MapScene, viewport: &Viewport) -> Markup {
    let points: Vec<Point> = (scene.solution().into_iter())
        .map(|pegs| viewport.point(scene.projection.place_of(pegs)))
        .collect();
    // The nodes of a map with two sides are too close for a number to fit between them, so it goes below.
    let lowering = match scene.settings.has_lower_band {
        true => (viewport.radius(scene) + 1.2 * viewport.size.em) as i32,
        false => 0,
    };
    let moves = scene.frame.best.iter().flat_map(|best| best.moves());
    let costs = moves.flat_map(|each| (0..each.jumps().len()).map(|index| u8::from(index == 0)));
    html! {
        @for (ends, cost) in points.windows(2).zip(costs) {
            @let (x, y) = ((ends[0] + ends[1]) * 0.5).rounded();
            text.jump-cost.free[cost == 0] x=(x) y=(y + lowering) dy="-.45em" { "+" (cost) }
        }
    }
}

fn pointers(stop: &Stop, guess: Guess, scene: MapScene, viewport: &Viewport) -> Markup {
    let point = |pegs: &str| {
        let pegs = scene.projection.problem.board().pegs(pegs).ok()?;
        Some(viewport.point(scene.projection.place_of(pegs)))
    };
    let (radius, em) = (viewport.radius(scene) + 3.0, viewport.size.em);
    let axis = viewport.area.top + scene.projection.layout.axis * viewport.area.height() - 1.0;
    let pointer = match stop.picture {
        Picture::Map(MapPicture { pointer, .. }) => pointer,
        _ => None,
    };
    let (choices, right) =
        (stop.prediction.as_ref()).map_or((&[][..], 0), |ask| (ask.choices, ask.right));
    let class = |index| match guess {
        Guess::NotYet => "open",
        _ if index == right => "right",
        _ => "other",
    };
    html! {
        @if let Some((pointer, centre)) = pointer.and_then(|it| Some((it, point(it.pegs)?))) {
            @let (x, y) = centre.rounded();
            @let label = if guess == Guess::NotYet { pointer.label } else { pointer.answered };
            g.pointed {
                circle cx=(x) cy=(y) r=(radius.round()) {}
                // There is free room under the winning band, but only beside any other node.
                @if centre.y >= axis {
                    text x=(x) y=((centre.y + radius + 1.1 * em).round()) text-anchor="middle" { (label) }
                } @else {
                    (words_beside(viewport, "", centre, radius + 4.0, label))
                }
            }
        }
        @for (index, choice) in choices.iter().enumerate() {
            @if let Choice::Node(pegs, _) = choice {
                @let tag = Point { x: -radius - 0.45 * em, y: 0.0 };
                g class={ "choice " (class(index)) } data-choice=(index) transform={ "translate(" (point(pegs).unwrap_or_default()) ")" } {
                    circle.target r=(radius.max(TARGET_RADIUS)) {}
                    circle.ring r=(radius.round()) {}
                    circle.tag cx=(tag.x.round()) cy=(tag.y.round()) r=((0.68 * em).round()) {}
                    text x=(tag.x.round()) y=(tag.y.round()) dy=".35em" { (Choice::letter(index)) }
                }
            }
        }
    }
}
