//! The build step that turns `content/`, `style/` and `public/` into a static site.

mod content;
mod figure;
mod files;
mod links;
mod markdown;
mod nodes;
mod release;
mod styles;

pub use content::{Content, Page};
pub use markdown::Setting;
pub use release::write_site;

use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {source}", path.display())]
    Io {
        path: PathBuf,
        source: std::io::Error,
    },
    #[error("content/{page}.md: {mistake}")]
    Page { page: String, mistake: String },
    #[error("style/{sheet}: {mistake}")]
    Style { sheet: String, mistake: String },
}

/// Makes text safe inside an element or a quoted attribute.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
