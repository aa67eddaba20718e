//! Shows the narration of the current step, with a Cancel button during a slow seek.

use lastpeg_models::watch::State;
use lastpeg_models::watch::narration;
use leptos::prelude::*;

use crate::site::search_choice::unfinished;
use crate::site::ui::{Button, When, live};
use crate::site::watch::view::Watch;

#[component]
pub fn Narration(watch: Watch) -> impl IntoView {
    let remark = watch.signal(|state| state.remark.clone());
    let stopped =
        watch.signal(|state| Some((state.search_settings.problem, state.just_stopped()?.clone())));
    let last_word = move || {
        stopped.get().map(|(problem, outcome)| view! { <p class="said" role="status">{unfinished(problem, &outcome)}</p> })
    };
    view! {
        <div class="narration">
            <div class="said" hidden=move || stopped.read().is_some()>
                <p class="sentence" data-stat="sentence">{watch.signal(narration)}</p>
                <When shown=watch.signal(|state| state.frame.as_ref().is_some_and(|frame| frame.step == 0) && !state.is_slow && !state.is_playing)>
                    " " <p class="muted">"Press Play to begin."</p>
                </When>
            </div>
            {live(last_word)}
            <When shown=watch.signal(|state| state.is_slow)>
                <Button on_press=watch.press(State::cancel)>"Cancel"</Button>
            </When>
            <p class="remark" hidden=move || remark.read().is_empty()>{remark}</p>
        </div>
    }
}
