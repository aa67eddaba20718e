//! A figure of a pagoda function, with its sum over the reader's position.

use lastpeg_figures::{signed, weighted};
use lastpeg_puzzle::{Jump, Pegs, Problem};
use lastpeg_theory::Pagoda;
use leptos::prelude::*;

use super::shared::{RemarkKind, readout, remark};
use crate::site::board::PlayFigure;

pub fn figure(problem: Problem, pagoda: Pagoda) -> AnyView {
    let overlay = weighted(problem.board(), &pagoda);
    let pagoda = StoredValue::new(pagoda);
    let weigh = move |pegs| pagoda.read_value().sum(pegs);
    let position = RwSignal::new(problem.start());
    let line = RwSignal::new(Vec::<Jump>::new());
    let needed = weigh(problem.finish().holes());
    let sum = Memo::new(move |_| weigh(position.get()));
    let said = Signal::derive(move || {
        let spent = line.read().last().map(|jump| {
            let cost = weigh(Pegs::only(jump.from).with(jump.over)) - weigh(Pegs::only(jump.to));
            format!("That jump cost {cost}. ")
        });
        let (mood, outlook) = match sum.get() - needed {
            _ if position.get() == problem.finish().holes() => {
                (RemarkKind::Good, "You have won.".into())
            }
            ..0 => (
                RemarkKind::Bad,
                "The sum can never climb back, so the goal is gone.".into(),
            ),
            _ if problem.board().legal_jumps(position.get()).next().is_none() => (
                RemarkKind::Bad,
                "No jump is left. A sum that is high enough promises nothing.".into(),
            ),
            0 => (
                RemarkKind::Plain,
                "There is nothing to spare: every jump must now be free.".into(),
            ),
            spare => (RemarkKind::Plain, format!("You have {spare} to spare.")),
        };
        (mood, spent.unwrap_or_default() + &outlook)
    });
    view! {
        <PlayFigure board=problem.board_id() start=problem.start() goal=problem.finish() overlay position line label="A pagoda".to_string() />
        <div class="figure-side">
            <dl class="figure-readouts">
                {readout("Your sum", Signal::derive(move || signed(sum.get())))}
                {readout("The goal's", signed(needed).into())}
            </dl>
            {remark(said)}
        </div>
    }
    .into_any()
}
