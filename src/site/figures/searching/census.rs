//! A figure that compares the number of paths with the number of distinct positions, at each peg count.

use lastpeg_figures::{CensusLayer, census};
use lastpeg_puzzle::{Problem, thousands};
use leptos::prelude::*;

use crate::site::board::EditBoard;
use crate::site::figures::shared::{RemarkKind, bar_row, remark};
use crate::site::storage::resume;

pub fn figure(problem: Problem) -> AnyView {
    let board = problem.board();
    let start = RwSignal::new(problem.start());
    resume::keep_pegs(start, board);
    let layers = Memo::new(move |_| census(board, start.get()));
    let total = move |count: fn(&CensusLayer) -> u32| layers.read().iter().map(count).sum::<u32>();
    let rows = move || {
        let layers = layers.read();
        let most = layers.iter().map(|layer| layer.paths).max().unwrap_or(1);
        let row = |layer: &CensusLayer| {
            let cells = [
                layer.pegs.to_string(),
                thousands(layer.positions.into()),
                thousands(layer.paths.into()),
            ];
            bar_row("", cells, u64::from(layer.paths) * 100 / u64::from(most))
        };
        layers.iter().map(row).collect_view()
    };
    let said = Signal::derive(move || {
        let (paths, positions) = (total(|layer| layer.paths), total(|layer| layer.positions));
        let words = format!(
            "{} paths lead to only {} positions.",
            thousands(paths.into()),
            thousands(positions.into())
        );
        (RemarkKind::Plain, words)
    });
    view! {
        <EditBoard
            board=board.id
            pegs=start
            label="Choose the empty hole".to_string()
            on_hole=Callback::new(move |hole| start.set(board.holes.without(hole)))
        />
        <div class="board-bar">{remark(said)}</div>
        <div class="figure-side">
            <table class="figure-bars">
                <thead>
                    <tr><th>"Pegs"</th><th>"Positions"</th><th>"Paths"</th><td aria-hidden="true" /></tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
    .into_any()
}
