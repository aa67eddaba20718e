//! The pictures that are made of text: a table of numbers, and a chapter's recap.

use lastpeg_course::properties::Properties;
use leptos::prelude::*;

use super::text::marked_up;

pub fn recap(searches: &'static [Properties], points: &'static [&'static str]) -> AnyView {
    let facts = |search: &Properties| {
        let rows = Properties::HEADINGS.into_iter().zip(search.cells());
        let rows = rows.map(|(heading, cell)| view! { <tr><th scope="row">{heading}</th><td>{marked_up(cell)}</td></tr> });
        view! { <table><caption>{search.name} <small>", on problems in general"</small></caption><tbody>{rows.collect_view()}</tbody></table> }
    };
    let point = |&text: &&'static str| view! { <li>{marked_up(text)}</li> };
    view! {
        <div class="course-recap">
            <p class="label">"Recap"</p>
            {searches.iter().map(facts).collect_view()}
            <ul>{points.iter().map(point).collect_view()}</ul>
        </div>
    }
    .into_any()
}

pub fn table(rows: &'static [&'static [&'static str]]) -> AnyView {
    let heading = |&text: &&'static str| view! { <th scope="col">{marked_up(text)}</th> };
    let cell = |&text: &&'static str| view! { <td>{text}</td> };
    let row = |cells: &&'static [&'static str]| view! { <tr>{cells.iter().map(cell).collect_view()}</tr> };
    view! {
        <table class="course-table">
            <thead><tr>{rows[0].iter().map(heading).collect_view()}</tr></thead>
            <tbody>{rows[1..].iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
