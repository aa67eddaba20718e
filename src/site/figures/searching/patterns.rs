//! A figure of a pattern database look-up, for a position that the reader edits.

use std::sync::OnceLock;

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_figures::PatternLookUp;
use lastpeg_kernel::PatternBuild;
use lastpeg_puzzle::{Pegs, Problem};
use leptos::prelude::*;

use crate::site::figures::shared::{RemarkKind, editable, readout, remark};
use crate::site::storage::resume;
use crate::site::ui::Button;

pub fn figure(problem: Problem, choices: Vec<Pegs>) -> AnyView {
    let (pegs, chosen) = (
        RwSignal::new(problem.start()),
        RwSignal::new(choices.len().saturating_sub(2)),
    );
    resume::keep_count(chosen, choices.len().saturating_sub(1));
    let button = |(place, holes): (usize, &Pegs)| {
        let (pressed, name) = (
            Signal::derive(move || chosen.get() == place),
            format!("{} holes", holes.len()),
        );
        view! { <Button pressed on_press=move || chosen.set(place)>{name}</Button> }
    };
    let buttons = choices.iter().enumerate().map(button).collect_view();
    let databases: Vec<_> = choices
        .into_iter()
        .map(|holes| (holes, OnceLock::new()))
        .collect();
    let look_up = Memo::new(move |_| {
        let (holes, database) = &databases[chosen.get()];
        let database = database.get_or_init(|| PatternBuild::new(problem, *holes).finish());
        PatternLookUp::new(problem, database, pegs.get())
    });
    let overlay = Signal::derive(move || Overlay::default().tint(look_up.get().holes, Tone::D));
    let number =
        move |of: fn(PatternLookUp) -> u8| Signal::derive(move || of(look_up.get()).to_string());
    let said = Signal::derive(move || {
        match Problem::new(problem.board_id(), pegs.get(), problem.finish()) {
            Ok(_) => (RemarkKind::Plain, look_up.get().to_string()),
            Err(error) => (RemarkKind::Plain, error.to_string()),
        }
    });
    view! {
        {editable(problem, pegs, overlay)}
        <div class="figure-side">
            <dl class="figure-readouts">
                {readout("Table says", number(|look_up| look_up.moves))}
                {readout("Usual h", number(|look_up| look_up.usual))}
            </dl>
            <div class="row" role="group" aria-label="Holes in the database">{buttons}</div>
            {remark(said)}
        </div>
    }
    .into_any()
}
