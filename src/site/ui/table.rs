//! A table with column and row headings.

use leptos::prelude::*;

/// A table whose children are the rows of its body.
#[component]
pub fn Table(
    /// The caption, which only screen readers present.
    #[prop(into)]
    caption: String,
    headings: &'static [&'static str],
    children: Children,
) -> impl IntoView {
    let headings = headings
        .iter()
        .map(|&heading| view! { <th scope="col">{heading}</th> });
    view! {
        <table>
            <caption class="visually-hidden">{caption}</caption>
            <thead><tr>{headings.collect_view()}</tr></thead>
            <tbody>{children()}</tbody>
        </table>
    }
}

/// A row of text, whose first cell is its heading.
pub fn row(cells: Vec<String>) -> AnyView {
    let mut cells = cells.into_iter();
    let heading = cells.next().unwrap_or_default();
    let cells = cells.map(|cell| view! { <td>{cell}</td> });
    view! { <tr><th scope="row">{heading}</th>{cells.collect_view()}</tr> }.into_any()
}
