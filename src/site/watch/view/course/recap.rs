//! Shows a chapter's recap: the facts about its search, and its main points.

use lastpeg_course::properties::Properties;
use leptos::prelude::*;

use super::text::marked_up;

pub fn recap(searches: &'static [Properties], points: &'static [&'static str]) -> AnyView {
    let facts = |search: &Properties| {
        let rows = Properties::HEADINGS.into_iter().zip(search.cells());
        let rows = rows.map(|(heading, cell)| view! { <tr><th scope="row">{heading}</th><td>{marked_up(cell)}</td></tr> });
        view! { <table><caption>{search.name}</caption><tbody>{rows.collect_view()}</tbody></table> }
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
