//! The moves of this round, and the records of earlier ones.

use lastpeg_links::Route;
use lastpeg_models::play::{Action, clock_face, wording};
use lastpeg_models::saved::Win;
use lastpeg_puzzle::{Move, Rating};
use leptos::prelude::*;

use super::state::Play;
use crate::site::board::reveal_board;
use crate::site::ui::live;
use crate::site::urls::href;

#[component]
pub fn MoveList(play: Play) -> impl IntoView {
    let line = Memo::new(move |_| play.game.read().line().to_vec());
    let made = Memo::new(move |_| match &*play.review.picture.read() {
        Some(review) => review.place,
        None => play.game.read().made().len(),
    });
    let chip = move |name: String, first: usize, last: usize| {
        let remark = move || {
            let remarks = play
                .review
                .picture
                .read()
                .as_ref()?
                .remarks
                .clone()
                .into_iter();
            let own: Vec<String> = remarks
                .filter(|remark| (first..=last).contains(&remark.0))
                .map(|remark| remark.1)
                .collect();
            (!own.is_empty()).then(|| view! { " " <mark>{own.join(" ")}</mark> })
        };
        view! {
            <li>
                <button
                    type="button"
                    disabled=play.paused
                    class:undone=move || made.get() < first
                    aria-current=move || (first..=last).contains(&made.get()).then_some("true")
                    on:click=move |_| {
                        play.act(Action::GoTo(last));
                        reveal_board();
                    }
                >
                    {name} {live(remark)}
                </button>
            </li>
        }
    };
    let chips = move || {
        let mut last = 0;
        let chips = Move::group(&line.read()).into_iter().map(|chain| {
            let first = last + 1;
            last += chain.jumps().len();
            chip(chain.to_string(), first, last)
        });
        chips.collect_view()
    };
    let replay = move |_| {
        play.toggle_replay();
        reveal_board();
    };
    let is_empty = move || line.read().is_empty();
    view! {
        <section class="play-moves" aria-labelledby="play-moves">
            <header>
                <h2 id="play-moves" class="label">{move || if play.is_replay.get() { "Its moves" } else { "Your moves" }}</h2>
                <button type="button" class="quiet" hidden=move || is_empty() || play.is_reviewing.get() disabled=play.paused on:click=replay>
                    {move || if play.replaying.get() { "Stop" } else { "Play through" }}
                </button>
            </header>
            <p class="muted" hidden=move || !is_empty()>
                "None yet. Jumps in a row by the same peg count as one move."
            </p>
            <ol class="move-chips" hidden=is_empty aria-labelledby="play-moves">
                {chip("Start".into(), 0, 0)}
                {chips}
            </ol>
        </section>
    }
}

#[component]
pub fn RecordBook(play: Play) -> impl IntoView {
    let record = Memo::new(move |_| play.records.read().of(play.problem.get()));
    let bests = move || {
        let record = record.read();
        let bests = [
            (
                "Fewest pegs",
                "record-pegs",
                record.fewest_pegs.map(|pegs| pegs.to_string()),
            ),
            (
                "Fewest moves",
                "record-moves",
                record.fewest_moves.map(|moves| moves.to_string()),
            ),
            (
                "Best time",
                "record-time",
                record.best_time_ms.map(clock_face),
            ),
        ];
        bests.map(|(name, stat, best)| {
            view! { <div><dt>{name}</dt> <dd data-stat=stat>{best.unwrap_or("–".into())}</dd></div> }
        })
    };
    let places = move || {
        let began = play.session.read().round().began;
        let wins = (1..).zip(record.get().leaderboard);
        wins.map(|(place, win)| row(place, win, began == Some(win.began)))
            .collect_view()
    };
    view! {
        <section class="play-records" aria-labelledby="play-records">
            <header><h2 id="play-records" class="label">"Your records for this problem"</h2> <a href=href(Route::Progress)>"All progress"</a></header>
            <dl>{bests}</dl>
            <table aria-label="Your best rounds" hidden=move || record.read().leaderboard.is_empty()>
                <thead>
                    <tr>{["Place", "Rating", "Moves", "Time", "Date"].map(|name| view! { <th scope="col">{name}</th> })}</tr>
                </thead>
                <tbody>{places}</tbody>
            </table>
            <p class="muted">{move || wording::records_need(play.problem.get().finish())}</p>
        </section>
    }
}

fn row(place: usize, win: Win, is_this_round: bool) -> impl IntoView {
    let rating = if win.off_goal {
        Rating::Genius
    } else {
        Rating::Perfect
    };
    let cells = [
        place.to_string(),
        rating.word().into(),
        win.moves.to_string(),
        clock_face(win.time_ms),
        day(win.began),
    ];
    view! { <tr aria-current=is_this_round.then_some("true")>{cells.map(|cell| view! { <td>{cell}</td> })}</tr> }
}

/// The local date of a time in milliseconds since 1970.
pub fn day(millis: u64) -> String {
    let date = js_sys::Date::new(&(millis as f64).into());
    format!(
        "{}-{:02}-{:02}",
        date.get_full_year(),
        date.get_month() + 1,
        date.get_date()
    )
}
