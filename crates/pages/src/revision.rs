//! Builds the table on `/revision`. Its last column comes from running each search as the site is built.

use lastpeg_course::markup::{Span, spans};
use lastpeg_course::properties::{self, Properties};
use lastpeg_course::runs::{CourseRun, Puzzle};
use maud::{Markup, html};

fn marked_up(text: &str) -> Markup {
    html! {
        @for span in spans(text) {
            @match span {
                Span::Text(words) | Span::Term { words, .. } => (words),
                Span::Superscript(raised) => sup { (raised) },
            }
        }
    }
}

fn result(run: CourseRun) -> String {
    let note = if run.puzzle == Puzzle::First {
        ""
    } else {
        ", on its own puzzle"
    };
    let mut search = lastpeg_search::start(run.puzzle.problem(), run.options());
    let moves = search
        .finish()
        .solution()
        .map_or(0, |win| win.moves().len());
    format!(
        "{moves} moves, {} expansions{note}",
        search.progress().expanded
    )
}

pub fn table() -> Markup {
    html! {
        div.table.revision tabindex="0" {
            table {
                thead { tr {
                    th scope="col" { "Search" }
                    @for heading in Properties::HEADINGS { th scope="col" { (heading) } }
                    th scope="col" { "In the course" }
                } }
                tbody { @for search in properties::ALL {
                    tr {
                        th scope="row" { (search.name) }
                        @for (heading, cell) in Properties::HEADINGS.into_iter().zip(search.cells()) {
                            td data-heading=(heading) { span { (marked_up(cell)) } }
                        }
                        td data-heading="In the course" { (result(search.run)) }
                    }
                } }
            }
        }
    }
}
