use leptos::prelude::*;

use super::Watch;
use crate::site::ui::Button;
use crate::site::watch::model::State;

#[component]
pub fn Narration(watch: Watch) -> impl IntoView {
    let remark = watch.signal(|state| state.remark.clone());
    view! {
        <div class="narration">
            <div class="said"><p class="sentence" data-stat="sentence">{watch.signal(State::narration)}</p></div>
            <Show when=move || watch.read(|state| state.is_slow)>
                <Button on_press=watch.press(State::cancel)>"Cancel"</Button>
            </Show>
            <p class="remark" hidden=move || remark.read().is_empty()>{remark}</p>
        </div>
    }
}
