use leptos::prelude::*;

use crate::links::View;
use crate::site::ui::{Button, Icon, When, memo};
use crate::site::watch::model::Panel;
use crate::site::watch::view::Watch;

const FILL: &str = "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5";
const RESTORE: &str = "M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5";

/// A panel stays in the page even while it is hidden, as scripts read its `data-stat`s.
#[component]
pub fn PanelBox(watch: Watch, panel: Panel, children: Children) -> impl IntoView {
    let is_zoomed = watch.signal(move |state| state.zoomed == Some(panel));
    view! {
        <section class=panel.name() aria-label=panel.title() data-panel=watch.signal(move |state| state.role_of(panel))>
            {children()}
            <When shown=watch.signal(|state| matches!(state.view, View::Full | View::Present))>
                <div class="panel-tools">
                    // `scripts/boot.js` hears this one.
                    <When shown=is_zoomed><button type="button" data-picture=panel.name()>"Save as a picture"</button></When>
                    <Button class="quiet" label="Fill the screen" pressed=is_zoomed on_press=watch.press(move |state| state.toggle_zoom(panel))>
                        <Icon path=memo(move || if is_zoomed.get() { RESTORE } else { FILL }) />
                    </Button>
                </div>
            </When>
        </section>
    }
}
