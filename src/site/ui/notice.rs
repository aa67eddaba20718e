//! Error and warning messages.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Severity {
    Error,
    /// Something has gone wrong, but the page goes on working.
    Warning,
    /// The message is worth knowing, but not worth interrupting a screen reader for.
    Caution,
}

/// Shows a message about a problem. Its children are the buttons or links that deal with it.
#[component]
pub fn Notice(
    severity: Severity,
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (class, role) = match severity {
        Severity::Error => ("notice with-actions error", "alert"),
        Severity::Warning => ("notice with-actions warning", "alert"),
        Severity::Caution => ("notice with-actions warning", "status"),
    };
    view! { <div class=class><p role=role>{text}</p> {children.map(|actions| actions())}</div> }
}
