//! Draws what a stop points at on the map: one ringed node, and the nodes that the student can choose.

use lastpeg_course::{Choice, MapPicture, Picture, Stop};
use lastpeg_drawing::geometry::Point;
use lastpeg_map::MapKind;
use lastpeg_search::Variant;
use maud::{Markup, html};

use crate::map::draw::words_beside;
use crate::map::{MapScene, Viewport};
use crate::watch::Guess;

/// The least radius of a choice's target, in CSS pixels, so that a finger can press it.
const TARGET_RADIUS: f32 = 20.0;

/// Returns a sentence that says what the map's nodes and their numbers are.
pub fn map_key(scene: MapScene) -> &'static str {
    match scene.options.variant() {
        _ if scene.kind() != MapKind::Graph => "Each dot is a state.",
        Variant::Bidirectional => {
            "The states under the band can win, but the start cannot reach them."
        }
        _ if scene.settings.hides_numbers => "Each circle is a state.",
        Variant::Greedy => "The number in each state is its h.",
        _ if !scene.options.terms().corners => "The number in each state is its g, the moves made.",
        _ => "The number in each state is its f = g + h.",
    }
}

/// Draws the stop's marks. Each choice has its index in `data-choice`.
pub fn map_marks(stop: &Stop, guess: Guess, scene: MapScene, viewport: &Viewport) -> Markup {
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
