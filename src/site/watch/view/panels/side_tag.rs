//! The coloured label that names a side of the search.

use lastpeg_drawing::Tone;
use lastpeg_models::wording::side_name;
use lastpeg_theory::Side;
use leptos::prelude::*;

/// Shows a side's name in its colour, with its arrow.
pub fn side_tag(side: impl Into<Option<Side>>) -> AnyView {
    let side = side.into();
    view! { <span class=format!("side {}", Tone::of(side).class())>{side_name(side)}</span> }
        .into_any()
}
