//! The pseudocode. A line is a button that sets a breakpoint.

use leptos::prelude::*;

use super::Watch;
use super::panel_box::PanelBox;
use crate::search::{CodeLine, Event, listing};
use crate::site::ui::live;
use crate::site::watch::model::{Panel, State};

const KEYWORDS: [&str; 7] = [
    "procedure ",
    "while ",
    "for each ",
    "if ",
    "else ",
    "until ",
    "return ",
];

#[component]
pub fn Code(watch: Watch) -> impl IntoView {
    let options = watch.signal(|state| state.subject.options);
    let lit = watch.signal(|state| state.event().map(Event::line));
    let button = move |CodeLine { line, indent, text }| {
        let keyword = KEYWORDS
            .into_iter()
            .find(|keyword| text.starts_with(keyword))
            .unwrap_or_default();
        view! {
            <button
                type="button"
                aria-pressed=watch.signal(move |state| if state.breakpoints.contains(&line) { "true" } else { "false" })
                aria-current=move || (lit.get() == Some(line)).then_some("step")
                on:click=move |_| watch.act(|state| state.toggle_breakpoint(line))
            >
                <span style=format!("--indent:{indent}")><b>{keyword.to_owned()}</b>{&text[keyword.len()..]}</span>
            </button>
        }
    };
    view! {
        <PanelBox watch panel=Panel::Code>
            <div class="window">
                <div class="lines" role="group" aria-label="Press a line to set a breakpoint" style=watch.signal(place_of_lit_line)>
                    {live(move || listing(options.get()).into_iter().map(button).collect_view())}
                </div>
            </div>
        </PanelBox>
    }
}

/// Where there is no room for every line, the style sheet slides the lit one into the middle.
fn place_of_lit_line(state: &State) -> String {
    let lines = listing(state.subject.options);
    let lit = lines
        .iter()
        .position(|code| Some(code.line) == state.event().map(Event::line));
    format!("--lines:{};--lit:{}", lines.len(), lit.unwrap_or(0))
}
