//! The build step that turns `content/`, `style/` and `public/` into a static site.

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
mod styles;

pub use content::Content;
pub use error::Error;
pub use markdown::Setting;
pub use page::Page;
pub use release::{rewrite_site, write_site};
