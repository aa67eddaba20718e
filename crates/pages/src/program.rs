//! Renders the listing of the plain search on `/algorithm`, from the same file that is compiled and tested.

use lastpeg_search::plain;
use maud::{Markup, html};

/// Returns the listing. Lines of pseudocode are emphasised, and imports and calls to the trace are dimmed.
pub fn html() -> Markup {
    let class = |line: &str| match line.trim_start() {
        code if code.starts_with("// ") => Some("pseudocode"),
        code if ["trace.", "use ", "//!"]
            .iter()
            .any(|start| code.starts_with(start)) =>
        {
            Some("aside")
        }
        _ => None,
    };
    html! {
        pre.listing tabindex="0" role="group" aria-label="Bidirectional BFIDA* in Rust" {
            code { @for line in plain::SOURCE.lines() {
                @let (indent, code) = line.split_at(line.len() - line.trim_start().len());
                span.indent { (indent) } span class=[class(line)] { (code) } "\n"
            } }
        }
    }
}
