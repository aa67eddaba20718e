//! The signals and widgets that the lessons, the puzzles and the progress page share.

use std::time::Duration;

use lastpeg_coach::lessons::{Exercise, Routine};
use lastpeg_coach::puzzles::Day;
use lastpeg_models::saved::Achievements;
use lastpeg_models::storage::StorageWarning;
use leptos::ev;
use leptos::prelude::*;

use crate::site::clock::every;
use crate::site::saved::StorageNotices;
use crate::site::storage::persistence::ask_to_keep;
use crate::site::storage::with_store;
use crate::site::ui::memo;

/// The saved achievements as a signal, kept in step with other tabs.
#[derive(Clone, Copy)]
pub struct LiveAchievements {
    pub all: RwSignal<Achievements>,
    pub warnings: RwSignal<Vec<StorageWarning>>,
}

impl LiveAchievements {
    pub fn new() -> LiveAchievements {
        let live = LiveAchievements {
            all: RwSignal::default(),
            warnings: RwSignal::default(),
        };
        live.refresh();
        let listener = window_event_listener(ev::storage, move |_| live.refresh());
        on_cleanup(move || listener.remove());
        live
    }

    /// Reloads the achievements. A course's last lesson is won on the play page, so it counts as
    /// done if the records have an unhelped win of its problem.
    pub fn refresh(self) {
        let (mut all, records) = with_store(|store| (store.achievements(), store.records()));
        for routine in Routine::BOARDS.into_iter().filter_map(Routine::of) {
            if records.of(routine.problem).fewest_moves.is_some() {
                all.add_lesson(routine.id_of(Exercise::Unaided));
            }
        }
        self.all.set(all);
        self.warnings.set(with_store(|store| store.warnings()));
    }

    pub fn add(self, change: impl FnOnce(&mut Achievements) -> bool) {
        if with_store(|store| {
            store.change_achievements(change) && store.is_time_to_ask_to_keep(false)
        }) {
            ask_to_keep();
        }
        self.refresh();
    }

    pub fn notices(self) -> AnyView {
        view! { <StorageNotices warnings=self.warnings /> }.into_any()
    }
}

/// How well a puzzle has been solved: its two stars, or a word if it has been solved only with help.
pub fn puzzle_result(all: &Achievements, id: &str) -> AnyView {
    match all.is_only_helped(id) {
        true => view! { <span class="helped" role="img" aria-label="solved with help" title="Solved with help">"helped"</span> }.into_any(),
        false => stars(all.stars(id)),
    }
}

pub fn stars(star_count: usize) -> AnyView {
    let words = ["not solved", "solved", "solved at par"][star_count];
    view! { <span class="stars" role="img" aria-label=words><b>{"★".repeat(star_count)}</b>{"☆".repeat(2 - star_count)}</span> }.into_any()
}

/// The date, which follows the calendar for as long as the page is open.
pub fn use_today() -> Signal<Day> {
    let tick = Trigger::new();
    every(Duration::from_secs(1), move || tick.notify());
    memo(move || {
        tick.track();
        today()
    })
}

/// Returns today's date in the device's time zone.
pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    let year = (now.get_full_year() as i32).clamp(2000, 9999);
    let day = |day: u32| Day::new(year, now.get_month() as u8 + 1, day as u8);
    day(now.get_date())
        .or(day(1))
        .expect("every month has a first day")
}
