//! What to run, and the ways to learn from it.

use leptos::prelude::*;

use super::dialogs::WatchDialogs;
use super::handle::{Watch, WatchDialog};
use crate::links::{ToQuery, WatchLink};
use crate::search::Variant;
use crate::site::navigation::use_requery;
use crate::site::search_choice::{ProblemSelect, Subject};
use crate::site::ui::{Button, Select, live, memo};
use crate::site::urls::absolute_url;
use crate::site::watch::model::State;

#[component]
pub fn Toolbar(watch: Watch) -> impl IntoView {
    let (subject, requery) = (watch.signal(|state| state.subject), use_requery());
    let visit = move |link: WatchLink| drop(requery.write(link.query(), false));
    let choose = Callback::new(move |subject: Subject| visit(WatchLink::to(subject.link())));
    let variants =
        Vec::from(Variant::ALL.map(|each| (each.name().to_owned(), each.title().to_owned())));
    let choose_variant = Callback::new(move |name: String| {
        if let Ok(variant) = name.parse() {
            choose.run(subject.get_untracked().with_variant(variant));
        }
    });
    let switched_off = move || subject.get().switched(false).count();
    let is_touring = watch.signal(|state| state.stop().is_some());
    let toggle_tour = move || match is_touring.get_untracked() {
        true => watch.act(State::end_lesson),
        false => visit(WatchLink::Tour(1)),
    };
    let open = move |which| move || watch.dialog.set(Some(which));
    view! {
        <div class="toolbar">
            <ProblemSelect subject choose />
            <Select label="Variant" options=variants chosen=watch.signal(|state| state.subject.options.variant().to_string()) on_choose=choose_variant />
            <Button on_press=open(WatchDialog::SetUp)>"Set up"</Button>
            <Button class=memo(move || if switched_off() == 0 { "" } else { "altered" }) on_press=open(WatchDialog::Switches)>
                {live(move || if switched_off() == 0 { "Switches".into() } else { format!("{} off", switched_off()) })}
            </Button>
            <Button pressed=is_touring on_press=toggle_tour>"Tour"</Button>
            <Button pressed=watch.signal(|state| state.quiz().is_some()) on_press=watch.press(State::toggle_quiz)>"Predict"</Button>
            <Button on_press=open(WatchDialog::Share)>"Share"</Button>
            <Button class="help" label="Help" on_press=open(WatchDialog::Help)>"?"</Button>
            <div class="full-size">
                <a href=watch.signal(|state| absolute_url(state.link())) target="_blank" rel="noopener">"Last Peg ↗"</a>
            </div>
            <WatchDialogs watch choose />
        </div>
    }
}
