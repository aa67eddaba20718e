//! Shows the course's marked-up text, with its links to the glossary.

use lastpeg_course::markup::{Span, spans};
use lastpeg_links::Link;
use leptos::prelude::*;

use crate::site::urls::{href, is_embedded};

/// Keeps each formula, such as "f = g + h", on one line.
fn unbroken(text: &str) -> String {
    let join =
        |text: String, sign| text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
    ['=', '+', '×'].into_iter().fold(text.into(), join)
}

pub fn marked_up(text: &'static str) -> Vec<AnyView> {
    spans(text).into_iter().map(span_view).collect()
}

fn span_view(span: Span<'static>) -> AnyView {
    match span {
        Span::Text(text) => unbroken(text).into_any(),
        Span::Superscript(text) => view! { <sup>{text}</sup> }.into_any(),
        Span::Term { words, entry } => {
            view! { <a class="term" href=href(Link::glossary(entry)) target=is_embedded().then_some("_blank")>{unbroken(words)}</a> }.into_any()
        }
    }
}
