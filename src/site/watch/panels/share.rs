//! Links to the step on show, and files made from the run.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::puzzle::thousands;
use crate::site::absolute_url;
use crate::site::files::save;
use crate::site::lab::parts::{Face, button, group, prose};
use crate::site::watch::Session;
use crate::site::watch::draw::{fronts, ledger};
use crate::site::watch::model::{MOST_EXPORTED, State};

pub fn share(session: Session) -> Vec<AnyView> {
    let link = absolute_url(&format!("/watch?{}", session.peek(State::query)));
    let frame = format!(
        r#"<iframe src="{}&amp;embed=1" title="Last Peg: watch the search" width="100%" height="680"></iframe>"#,
        link.replace('&', "&amp;")
    );
    let download = |title, name, media_type, write: fn(&State) -> String| {
        button(
            move || Face::of(title),
            move || save(name, media_type, &session.peek(write)),
        )
    };
    vec![
        to_copy("Link to this step", link),
        to_copy("To embed it in your notes", frame),
        group(
            "row",
            vec![
                download("Ledger as CSV", "ledger.csv", "text/csv", ledger::csv),
                download("Chart as SVG", "fronts.svg", "image/svg+xml", fronts::file),
            ],
        ),
        trace(session),
    ]
}

fn to_copy(label: &'static str, text: String) -> AnyView {
    let select_all =
        |event: leptos::ev::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! { <label class="field">{label}<input readonly value=text on:focus=select_all /></label> }
        .into_any()
}

fn trace(session: Session) -> AnyView {
    let from = session.peek(State::step);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = |id| {
            let field = document().get_element_by_id(id);
            field.map_or(String::new(), |field| {
                field.unchecked_into::<HtmlInputElement>().value()
            })
        };
        session.act(|state| state.export(&typed("trace-from"), &typed("trace-to")));
    };
    let cancel =
        |session: Session| vec![session.button(|_| Face::of("Cancel"), State::stop_exporting)];
    let status = session.text(|state| match &state.export_remark {
        _ if state.exporting.is_some() => "Replaying those steps…".into(),
        remark if remark.is_empty() => {
            format!("Up to {} steps at a time.", thousands(MOST_EXPORTED))
        }
        remark => remark.clone(),
    });
    view! {
        <form class="trace-form" on:submit=submit>
            <label class="field">"From step"<input id="trace-from" value=from.to_string() /></label>
            <label class="field">"To step"<input id="trace-to" value=(from + 999).to_string() /></label>
            <button>"Trace as JSON Lines"</button>
            {session.when(|state| state.exporting.is_some(), cancel)}
            {prose("muted", Some("status"), status)}
        </form>
    }
    .into_any()
}
