//! The errors that stop the site's build.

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
    #[error("the program links to {link}, but {mistake}")]
    Needed { link: String, mistake: String },
    #[error("style/{sheet}: {mistake}")]
    Style { sheet: String, mistake: String },
}
