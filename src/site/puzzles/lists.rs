//! The links to every puzzle: past days, the ladder and the traditional figures.

use lastpeg_coach::puzzles::{Day, NamedPuzzle, ladder, traditional_figures};
use lastpeg_drawing::Overlay;
use lastpeg_links::{Key, PuzzleLink, Query, Route};
use lastpeg_models::puzzles::PosedPuzzle;
use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;

use crate::site::board::{mini_board, then_focus_board_anew};
use crate::site::navigation::use_query_writer;
use crate::site::progress::{LiveAchievements, puzzle_result};
use crate::site::ui::live;
use crate::site::urls::href;

pub fn lists(posed: &PosedPuzzle, today: Signal<Day>, achievements: LiveAchievements) -> AnyView {
    let shown = StoredValue::new(posed.named.id.clone());
    let tile = move |link: PuzzleLink, id: String, face: AnyView| {
        let current = (id == *shown.read_value()).then_some("true");
        let result = live(move || puzzle_result(&achievements.all.read(), &id));
        view! { <li><a href=href(link) aria-current=current on:click=then_focus_board_anew>{face} " " {result}</a></li> }.into_any()
    };
    let named = |named: NamedPuzzle| {
        let problem = named.puzzle.problem;
        let name = named
            .title
            .rsplit(' ')
            .next()
            .unwrap_or_default()
            .to_owned();
        let face = view! { {mini_board(problem.board(), problem.start(), &Overlay::default())} <span>{name}</span> };
        tile(named.clone().into(), named.id, face.into_any())
    };
    let day = move |day: Day| {
        let face = view! { <span>{day.weekday()[..3].to_owned()}</span> " " <strong>{day.to_string()[8..].to_owned()}</strong> };
        tile(PuzzleLink::Daily(day), day.to_string(), face.into_any())
    };
    let week = live(move || {
        let days = (-6..=0).filter_map(|days| today.get().after(days));
        days.map(day).collect::<Vec<AnyView>>()
    });
    let (query_writer, field) = (use_query_writer(), NodeRef::<Input>::new());
    let open_date = move |event: SubmitEvent| {
        event.prevent_default();
        query_writer.write(
            Query::default().with_any(Key::Date, field.get_untracked().map(|field| field.value())),
            false,
        );
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let set = |title: &'static str, named_puzzles: Vec<NamedPuzzle>| {
        let tiles: Vec<AnyView> = named_puzzles.into_iter().map(named).collect();
        view! { <section aria-label=title><header><h2 class="label">{title}</h2></header> <ul class="puzzle-tiles">{tiles}</ul></section> }.into_any()
    };
    view! {
        <section aria-label="Daily puzzles">
            <header><h2 class="label">"Daily puzzles"</h2> <a href=href(Route::Progress)>"All progress"</a></header>
            <ul class="puzzle-tiles puzzle-week">{week}</ul>
            <p data-stat="streak">{move || achievements.all.read().streak(today.get()).in_words()}</p>
            <form class="row" on:submit=open_date>
                <input type="date" aria-label="An earlier date" required min="2000-01-01" max=move || today.get().to_string() node_ref=field />
                <button>"Open that day"</button>
            </form>
            <p class="muted">"Everyone gets the same puzzle on a date. They grow harder from Monday to Sunday."</p>
        </section>
        {set("Traditional figures", traditional_figures())}
        {set("The ladder", ladder())}
    }
    .into_any()
}
