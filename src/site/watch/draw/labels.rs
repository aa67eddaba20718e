use maud::{Markup, html};

use crate::search::Fate;
use crate::site::wording::percent;

/// The word stamped on a child.
pub fn fate_title(fate: Fate) -> &'static str {
    match fate {
        Fate::Passed => "passed over",
        Fate::PegType => "peg type",
        Fate::Pagoda => "pagoda",
        Fate::Cut => "over the cutoff",
        Fate::Duplicate => "duplicate",
        Fate::Kept => "kept",
        Fate::Cheaper => "cheaper",
        Fate::Reopened => "reopened",
    }
}

pub fn fate_class(fate: Fate) -> &'static str {
    match fate {
        Fate::Passed => "fate-passed",
        Fate::PegType => "fate-peg-type",
        Fate::Pagoda => "fate-pagoda",
        Fate::Cut => "fate-cut",
        Fate::Duplicate => "fate-duplicate",
        Fate::Kept | Fate::Cheaper => "fate-kept",
        Fate::Reopened => "fate-reopened",
    }
}

/// The labels of a drawing's columns, at height `y`. A narrow page hides the minor ones, and a large board has none.
pub fn peg_counts(most_pegs: u64, y: &str) -> Markup {
    html! {
        @for pegs in (1..=most_pegs).rev() {
            @let is_minor = most_pegs > 16 && !pegs.is_multiple_of(4) && pegs != 1;
            @if !is_minor || most_pegs <= 32 {
                text.minor[is_minor] x=(percent(2 * (most_pegs - pegs) + 1, 2 * most_pegs)) y=(y) { (pegs) }
            }
        }
    }
}
