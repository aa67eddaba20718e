//! The frame around every panel, with its buttons to fill the screen and to save a picture.

use lastpeg_links::View;
use lastpeg_models::watch::Panel;
use lastpeg_models::watch::panels;
use leptos::prelude::*;

use crate::site::ui::{Button, Icon, When, memo};
use crate::site::watch::view::Watch;

const FILL: &str = "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5";
const RESTORE: &str = "M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5";

/// Wraps a panel's content. A hidden panel stays in the DOM, because scripts read its `data-stat` elements.
#[component]
pub fn PanelBox(watch: Watch, panel: Panel, children: Children) -> impl IntoView {
    let is_zoomed = watch.signal(move |state| state.zoomed == Some(panel));
    view! {
        <section class=panel.name() aria-label=panel.title() data-panel=watch.signal(move |state| panels::role_of(state, panel))>
            {children()}
            <When shown=watch.signal(|state| matches!(state.view, View::Full | View::Present) && state.lesson.place().is_none())>
                <div class="panel-tools">
                    // `scripts/boot.js` handles clicks on this button.
                    <When shown=is_zoomed><button type="button" data-picture=panel.name()>"Save as a picture"</button></When>
                    <Button class="quiet" label="Fill the screen" pressed=is_zoomed on_press=watch.press(move |state| panels::toggle_zoom(state, panel))>
                        <Icon path=memo(move || if is_zoomed.get() { RESTORE } else { FILL }) />
                    </Button>
                </div>
            </When>
        </section>
    }
}
