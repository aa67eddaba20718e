//! The build step that turns `content/`, `style/` and `public/` into a static site.
//!
//! A page is one Markdown file, and its prose is its rendered body. The programs are the compiled wasm and
//! its JavaScript, and a part is a piece of the site's wasm that loads on demand. A release is the folder
//! of files that must all come from the same build.

mod content;
mod error;
mod figure;
mod files;
mod links;
mod markdown;
mod nodes;
mod page;
mod program;
mod release;
mod revision;
mod styles;

pub use content::Content;
pub use error::Error;
pub use markdown::Setting;
pub use page::Page;
pub use release::{rewrite_site, write_site};
