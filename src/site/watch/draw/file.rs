//! The chart or the graph as a file of its own. Its colours are written out, as not every viewer knows CSS variables.

use maud::html;

use super::fronts::{self, Fronts};
use super::graph;
use crate::puzzle::thousands;
use crate::site::watch::model::State;

const STYLE: &str = "svg{overflow:visible}text{font-size:12px;text-anchor:middle;fill:#64564a}.running{fill:#f5e3a3}\
.forward{fill:#1d5aa6}.backward{fill:#a34700}.layer{opacity:.3}.before{fill:none;stroke:#29211a;stroke-dasharray:2 2}.met{fill:#2c6629}\
.graph circle{fill:none}.graph .tone-forward{fill:#1d5aa6;stroke:#1d5aa6}.graph .tone-backward{fill:#a34700;stroke:#a34700}\
.graph .target{stroke:none}.graph line{stroke-opacity:.3}.graph line.fate-kept{stroke-opacity:.8}.graph line.fate-duplicate{stroke-dasharray:4 3}\
.graph .fate-cut path{fill:#fff}.graph .fate-pagoda path,.graph .fate-peg-type path,.graph .repeat circle{stroke:#a3262c;stroke-width:1.75}\
.graph .halo circle{stroke-width:7;stroke-opacity:.25}.graph .old{opacity:.25}.graph .to-come circle{fill:#dccfb6}\
.graph .met path{fill:none;stroke:#2c6629;stroke-width:2.5}.graph .here circle{stroke:#29211a;stroke-width:2}";

pub fn svg(state: &State) -> String {
    let title = format!(
        "{} on the {}: step {}",
        state.subject.search_title(),
        state.subject.problem,
        thousands(state.step())
    );
    let (drawing, key) = match state.shows_graph() {
        true => (
            graph::draw(state),
            [
                "Nodes by peg count. Forward: blue discs. Backward: orange squares. Faint: an earlier iteration, or still to come.",
                "Solid: kept. Hollow: cut. Cross: pruned. Dashed: a duplicate. Halo: frontier or waiting. Red ring: a repeat.",
            ]
            .map(String::from),
        ),
        false => (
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
        svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 960 460" width="960" height="460" font-family="Georgia,serif" {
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
