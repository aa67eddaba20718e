//! The pseudocode panel. Each line that a step can highlight is a button that toggles a breakpoint.

use lastpeg_models::watch::Panel;
use lastpeg_search::{CodeLine, Event, listing};
use leptos::prelude::*;

use super::panel_box::PanelBox;
use crate::site::ui::{live, memo};
use crate::site::watch::view::Watch;

const KEYWORDS: [&str; 9] = [
    "procedure",
    "while",
    "for",
    "each",
    "do",
    "if",
    "then",
    "else",
    "return",
];

/// The text, with its keywords in bold.
fn with_keywords(text: &'static str) -> Vec<AnyView> {
    let words = text.split_inclusive(' ');
    let is_keyword = |place: usize, word: &str| match word.trim_end() {
        "each" => text.starts_with("for each"),
        "for" => place == 0,
        "if" => !text.starts_with("return"),
        word => KEYWORDS.contains(&word),
    };
    let shown = |(place, word)| match is_keyword(place, word) {
        true => view! { <b>{word}</b> }.into_any(),
        false => word.into_any(),
    };
    words.enumerate().map(shown).collect()
}

#[component]
pub fn Code(watch: Watch) -> impl IntoView {
    let options = watch.signal(|state| state.search_settings.options);
    let lines = memo(move || listing(options.get()));
    let lit = memo(move || {
        let symbol = watch.read_throttled(|state| state.event().map(Event::lit_line))?;
        lines
            .read()
            .iter()
            .position(|code| code.lit_by.contains(&symbol))
    });
    let line = move |(
        place,
        CodeLine {
            lit_by,
            indent,
            text,
        },
    )| {
        let words = view! { <span style=format!("--indent:{indent}")>{with_keywords(text)}</span> };
        let class = if indent == 0 && place > 0 {
            "line procedure"
        } else {
            "line"
        };
        if lit_by.is_empty() {
            return view! { <div class=class>{words}</div> }.into_any();
        }
        let symbols = StoredValue::new(lit_by);
        view! {
            <button
                type="button"
                class=class
                aria-pressed=watch.signal(move |state| if state.has_breakpoint(&symbols.read_value()) { "true" } else { "false" })
                aria-current=move || (lit.get() == Some(place)).then_some("step")
                on:click=move |_| watch.act(|state| state.toggle_breakpoint(&symbols.read_value()))
            >
                {words}
            </button>
        }
        .into_any()
    };
    // If there is no room for every line, the style sheet uses these variables to centre the highlighted
    // one.
    let style = memo(move || {
        format!(
            "--lines:{};--lit:{}",
            lines.read().len(),
            lit.get().unwrap_or(0)
        )
    });
    view! {
        <PanelBox watch panel=Panel::Code>
            <div class="window">
                <div class="lines" role="group" aria-label="Press a line to set a breakpoint" style=style>
                    {live(move || lines.get().into_iter().enumerate().map(line).collect_view())}
                </div>
            </div>
        </PanelBox>
    }
}
