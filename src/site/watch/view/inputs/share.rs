//! The Share dialog, which offers links to the step on show and files exported from the run.

use lastpeg_links::{Key, Link, Route, View};
use lastpeg_models::watch::draw::file;
use lastpeg_models::watch::{MOST_EXPORTED, State, ledger_csv};
use lastpeg_puzzle::thousands;
use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use maud::html;

use crate::site::files::save;
use crate::site::ui::{Button, CopyField, When};
use crate::site::urls::absolute_url;
use crate::site::watch::view::Watch;

#[component]
pub fn ShareRun(watch: Watch) -> impl IntoView {
    let (link, status) = (watch.peek(State::query), RwSignal::new(""));
    // The More section would not fit in an iframe, so an embed uses the simple view unless it is a film.
    let framed = watch.peek(|state| {
        state.query_in(if state.view == View::Film {
            View::Film
        } else {
            View::Simple
        })
    });
    let embedded = absolute_url(Link::new(Route::Watch, framed.with_flag(Key::Embed, true)));
    let label = watch.peek(|state| {
        if state.view == View::Film {
            "Link to this film"
        } else {
            "Link to this step"
        }
    });
    let frame = html! { iframe src=(embedded) title="Last Peg: watch the search" width="100%" height="680" {} };
    view! {
        <CopyField label action="Copy link" text=absolute_url(Link::new(Route::Watch, link)) status />
        <CopyField label="To embed it in your notes" action="Copy code" text=frame.into_string() status />
        <p class="share-status" role="status">{status}</p>
        <div class="row">
            <Button on_press=move || save("ledger.csv", "text/csv", &watch.peek(ledger_csv))>"Ledger as CSV"</Button>
            <Button on_press=move || save("fronts.svg", "image/svg+xml", &watch.peek(file::svg))>"Chart as SVG"</Button>
        </div>
        <TraceForm watch />
    }
}

#[component]
fn TraceForm(watch: Watch) -> impl IntoView {
    let (step, from, to) = (
        watch.peek(State::step),
        NodeRef::<Input>::new(),
        NodeRef::<Input>::new(),
    );
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let [from, to] = [from, to].map(|field| {
            field
                .get_untracked()
                .map_or(String::new(), |field| field.value())
        });
        watch.act(|state| state.start_exporting(&from, &to));
    };
    let status = watch.signal(|state| match &state.export.remark {
        _ if state.export.from.is_some() => "Replaying those steps…".into(),
        remark if remark.is_empty() => {
            format!("Up to {} steps at a time.", thousands(MOST_EXPORTED))
        }
        remark => remark.clone(),
    });
    view! {
        <form class="trace-form" on:submit=submit>
            <label class="field">"From step"<input node_ref=from value=step.to_string() /></label>
            <label class="field">"To step"<input node_ref=to value=(step + 999).to_string() /></label>
            <button>"Trace as JSON Lines"</button>
            <When shown=watch.signal(|state| state.export.from.is_some())>
                <Button on_press=watch.press(State::stop_exporting)>"Cancel"</Button>
            </When>
            <p class="muted" role="status">{status}</p>
        </form>
    }
}
