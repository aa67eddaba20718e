//! Exports the current step as a standalone SVG file: the map if it is a graph, and otherwise the bar
//! chart. The colours are literal values, as not every SVG viewer supports CSS variables.

use lastpeg_map::MapKind;
use lastpeg_puzzle::thousands;
use maud::html;

use super::fronts::{self, Fronts};
use crate::map::draw::graph;
use crate::map::{PlotSize, Viewport, what_a_dot_is};
use crate::watch::State;
use crate::watch::mapping;

const STYLE: &str = "svg{overflow:visible}text{text-anchor:middle;fill:#64564a}.running{fill:#f5e3a3}\
.forward{fill:#1d5aa6}.backward{fill:#a34700}.layer{opacity:.3}.before{fill:none;stroke:#29211a;stroke-dasharray:2 2}.met{fill:#2c6629}\
.graph .tone-forward{color:#1d5aa6}.graph .tone-backward{color:#a34700}.graph .tone-muted{color:#64564a}\
.graph line{stroke:currentColor}.graph .unfollowed{stroke:#eee5d2}.graph .body{fill:#eee5d2}.graph .halo{fill:currentColor;opacity:.3}\
.graph .expanded .body{fill:currentColor}.graph .repeated .body{fill:#a3262c}.graph .earlier .body{fill:#bccde4}\
.graph .waiting .body{stroke:currentColor;stroke-width:1.5}.graph .not-expanded.waiting .body{fill:#fff}.graph .expanded text{fill:#fff}";

pub fn svg(state: &State) -> String {
    let title = format!(
        "{} on the {}: step {}",
        state.search_settings.search_title(),
        state.search_settings.problem,
        thousands(state.step())
    );
    let size = PlotSize {
        width: 920.0,
        height: 380.0,
        em: 12.0,
        covered: None,
    };
    let (drawing, key) = match mapping::scene(state).filter(|scene| scene.kind() == MapKind::Graph) {
        Some(scene) => (
            graph(scene, &Viewport::fitted(scene, size)),
            [
                format!("{} The start is on the left. Forward: blue discs. Backward: orange squares.", what_a_dot_is(scene)),
                "Solid: expanded. Pale blue: by an earlier iteration. Hollow: waiting. Halo: on a frontier. Red: expanded again.".into(),
            ],
        ),
        None => (
            fronts::draw(state),
            [
                format!(
                    "Nodes by peg count on a log scale, forward above and backward below. The scale runs to {}.",
                    thousands(Fronts::of(state).largest())
                ),
                "Pale: the layer. Solid: its nodes with a child cut. Dashed: the iteration before. Diamond: a meeting.".into(),
            ],
        ),
    };
    let file = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 960 460" width="960" height="460" font-family="Georgia,serif" font-size="12" {
            title { (title) }
            style { (STYLE) }
            path d="M0 0H960V460H0Z" fill="#fff" {}
            text x="480" y="24" style="font-size:14px" { (title) }
            svg x="20" y="44" width="920" height="350" { (drawing) }
            @for (y, line) in [424, 444].into_iter().zip(key) { text x="480" y=(y) { (line) } }
        }
    };
    file.into_string() + "\n"
}
