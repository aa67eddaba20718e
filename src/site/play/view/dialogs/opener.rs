//! The button that opens one of the play page's dialogs.

use leptos::prelude::*;

use crate::site::play::view::state::{Play, PlayDialog};
use crate::site::ui::Button;

/// A button that opens a dialog.
pub fn opener(play: Play, which: PlayDialog, label: &'static str, class: &'static str) -> AnyView {
    view! { <Button class on_press=move || play.dialog.set(Some(which)) attr:aria-haspopup="dialog">{label}</Button> }.into_any()
}
