//! The pseudocode. A line is a button that sets a breakpoint.

use leptos::prelude::*;

use super::Watch;
use crate::search::{CodeLine, Event, listing};
use crate::site::ui::{Button, live};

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
            <Button
                pressed=watch.signal(move |state| state.breakpoints.contains(&line))
                on_press=watch.press(move |state| state.toggle_breakpoint(line))
                attr:aria-current=move || (lit.get() == Some(line)).then_some("step")
            >
                <span style=format!("--indent:{indent}")><b>{keyword.to_owned()}</b>{&text[keyword.len()..]}</span>
            </Button>
        }
    };
    view! {
        <section class="code" aria-label="Pseudocode: press a line to set a breakpoint">
            {live(move || listing(options.get()).into_iter().map(button).collect_view())}
        </section>
    }
}
