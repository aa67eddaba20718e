//! The ledger panel: a table with a row for each iteration.

use std::sync::Arc;

use lastpeg_models::watch::{Panel, State, why_this_side};
use lastpeg_puzzle::thousands;
use lastpeg_search::Iteration;
use leptos::prelude::*;

use super::panel_box::PanelBox;
use super::side_tag::side_tag;
use crate::site::ui::{Table, live};
use crate::site::watch::view::Watch;

#[component]
pub fn Ledger(watch: Watch) -> impl IntoView {
    let rows = |state: &State| {
        let row = |iteration: &Arc<Iteration>| {
            view! {
                <tr data-step=iteration.first_step.to_string()>
                    <th scope="row">{iteration.number.to_string()}</th>
                    <td>{side_tag(iteration.side)}</td>
                    <td>{iteration.cutoff.to_string()}</td>
                    <td>{why_this_side(state.search_settings.options.variant(), iteration)}</td>
                    <td>{thousands(iteration.tally().expanded)}</td>
                </tr>
            }
        };
        state.iterations().iter().map(row).collect_view()
    };
    view! {
        <PanelBox watch panel=Panel::Ledger>
            <div class="scrolls" role="group" aria-label="Iterations" tabindex="0">
                <Table caption="Iterations so far" headings=&["No.", "Side", "Cutoff", "Why this side", "Nodes"]>
                    {live(move || watch.read_throttled(rows))}
                </Table>
            </div>
        </PanelBox>
    }
}
