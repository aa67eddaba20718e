//! The widgets that every page shares. They know nothing of pegs or searches.

mod button;
mod copy_field;
mod dialog;
mod drawing;
mod fetched;
mod live;
mod notice;
mod select;
mod table;

pub use button::{Button, Icon};
pub use copy_field::CopyField;
pub use dialog::{Dialog, focus};
pub use drawing::{drawn, drawn_once};
pub use fetched::{DID_NOT_LOAD, fetched};
pub use live::{When, action, live, memo};
pub use notice::{Notice, Severity};
pub use select::Select;
pub use table::{Table, row};
