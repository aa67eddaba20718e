//! What to run, and the ways to learn from it.

use leptos::prelude::*;

use super::dialogs::WatchDialogs;
use super::handle::{Watch, WatchDialog};
use crate::links::{Chapter, Link, Route, View, WatchLink};
use crate::search::Variant;
use crate::site::navigation::use_requery;
use crate::site::search_choice::{ProblemSelect, Subject};
use crate::site::ui::{Button, Select, When, action, memo};
use crate::site::urls::absolute_url;
use crate::site::watch::model::{STOPS, State, place_of};

#[component]
pub fn Toolbar(watch: Watch) -> impl IntoView {
    let (subject, view) = (
        watch.signal(|state| state.subject),
        watch.signal(|state| state.view),
    );
    let requery = use_requery();
    let visit =
        move |link: WatchLink| drop(requery.write(link.seen_as(view.get_untracked()), false));
    let choose = Callback::new(move |subject: Subject| visit(WatchLink::to(subject.link())));
    let variants =
        Vec::from(Variant::ALL.map(|each| (each.name().to_owned(), each.title().to_owned())));
    let choose_variant = Callback::new(move |name: String| {
        _ = name
            .parse()
            .map(|variant| choose.run(subject.get_untracked().with_variant(variant)));
    });
    let is_in_course = watch.signal(|state| state.stop().is_some());
    // The course's own switches are left behind with it.
    let leave_course = action(move || {
        let Subject { problem, options } = subject.get_untracked();
        choose.run(Subject::of(problem).with_variant(options.variant()));
    });
    let is_altered = memo(move || {
        subject.with(|subject| subject.search_title() != subject.options.variant().title())
    });
    let (is_full, is_presenting) = (
        memo(move || view.get() == View::Full),
        memo(move || view.get() == View::Present),
    );
    let toggle = move |other: View| {
        watch.press(move |state| {
            state.set_view(if state.view == other {
                View::Simple
            } else {
                other
            })
        })
    };
    let open = move |which| {
        action(move || {
            watch.act(State::pause);
            watch.dialog.set(Some(which));
        })
    };
    view! {
        <div class="toolbar">
            <When shown=is_in_course>
                <Chapters watch />
                <Button class="chooser" on_press=leave_course>"Leave the course"</Button>
            </When>
            <When shown=memo(move || !is_in_course.get())>
                <ProblemSelect subject choose />
                <Select label="Variant" options=variants.clone() chosen=memo(move || subject.get().options.variant().to_string()) on_choose=choose_variant />
                <When shown=memo(move || is_full.get() || is_altered.get())>
                    <Button class=memo(move || if is_altered.get() { "chooser altered" } else { "chooser" }) on_press=open(WatchDialog::Switches)>"Switches"</Button>
                </When>
                <When shown=is_full>
                    <Button class="chooser" on_press=open(WatchDialog::SetUp)>"Set up"</Button>
                    <Button pressed=watch.signal(|state| state.quiz().is_some()) on_press=watch.press(State::toggle_quiz)>"Predict"</Button>
                </When>
                <Button class="chooser course" on_press=action(move || visit(WatchLink::Course(Chapter::BreadthFirst, 1)))>"Course"</Button>
            </When>
            <When shown=is_full>
                <Button class="chooser" on_press=open(WatchDialog::Share)>"Share"</Button>
                <Button class="help" label="Help" on_press=open(WatchDialog::Help)>"?"</Button>
            </When>
            <When shown=is_presenting>
                <button type="button" class="theme-switch" data-theme-switch="" aria-label="Switch between light and dark" />
            </When>
            <Button class="chooser present" pressed=is_presenting on_press=toggle(View::Present)>"Present"</Button>
            <Button class="more" pressed=is_full on_press=toggle(View::Full)>"More"</Button>
            <a class="full-size" href=watch.signal(|state| absolute_url(Link::new(Route::Watch, state.query()))) target="_blank" rel="noopener">"Last Peg ↗"</a>
            <WatchDialogs watch choose />
        </div>
    }
}

#[component]
fn Chapters(watch: Watch) -> impl IntoView {
    let option = |(number, chapter): (usize, Chapter)| {
        (
            chapter.name().to_owned(),
            format!("{number}. {}", chapter.title()),
        )
    };
    let options: Vec<_> = (1..).zip(Chapter::ALL).map(option).collect();
    let chosen = watch.signal(|state| STOPS[state.stop().unwrap_or(0)].chapter.name().to_owned());
    let on_choose = Callback::new(move |name: String| {
        _ = Chapter::named(&name)
            .map(|chapter| watch.act(|state| state.visit(place_of(chapter, 1))));
    });
    view! { <Select label="Chapter" options chosen on_choose /> }
}
