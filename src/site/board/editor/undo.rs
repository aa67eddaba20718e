//! Undo, for anything that the editor changes.

use leptos::ev;
use leptos::prelude::*;

use crate::site::ui::{Button, action, memo};

/// The values that a signal has had, the latest last.
pub struct UndoStack<T: 'static> {
    value: RwSignal<T>,
    history: RwSignal<Vec<T>>,
    /// Set this to merge the next change with the previous one, so that one stroke is one undo step.
    pub is_continuing: StoredValue<bool>,
}

impl<T> Clone for UndoStack<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for UndoStack<T> {}

impl<T: Clone + PartialEq + Send + Sync> UndoStack<T> {
    /// Records every change that is made to `value` from now on.
    pub fn of(value: RwSignal<T>) -> UndoStack<T> {
        let history = RwSignal::new(vec![value.get_untracked()]);
        let is_continuing = StoredValue::new(false);
        Effect::new(move || {
            let now = value.get();
            let continues = is_continuing.try_update_value(std::mem::take) == Some(true);
            if history.read_untracked().last() != Some(&now) {
                let mut history = history.write();
                if continues && history.len() > 1 {
                    history.pop();
                }
                history.push(now);
            }
        });
        UndoStack {
            value,
            history,
            is_continuing,
        }
    }

    fn undo(self) {
        let mut history = self.history.get_untracked();
        if let [.., before, _] = &history[..] {
            self.value.set(before.clone());
            history.pop();
            self.history.set(history);
        }
    }

    /// Returns the Undo button. For as long as it is on the page, Ctrl+Z also undoes.
    pub fn button(self) -> AnyView {
        let listener = window_event_listener(ev::keydown, move |event| {
            if event.key() == "z" && (event.ctrl_key() || event.meta_key()) {
                event.prevent_default();
                self.undo();
            }
        });
        on_cleanup(move || listener.remove());
        let idle = memo(move || self.history.read().len() == 1);
        view! { <Button idle on_press=action(move || self.undo()) attr:aria-keyshortcuts="Control+Z">"Undo"</Button> }.into_any()
    }
}
