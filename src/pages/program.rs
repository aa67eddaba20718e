//! The plain search on `/algorithm`: the very file that is compiled and tested.

use maud::{Markup, html};

use crate::search::plain;

/// Lines of pseudocode stand out, and the calls that only report to the trace recede.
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
