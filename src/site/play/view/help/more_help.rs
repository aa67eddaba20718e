//! The kinds of help beyond a hint, behind one control that explains each.

use lastpeg_links::{SearchLink, WatchLink};
use lastpeg_models::board::commands::PlayCommand;
use leptos::prelude::*;

use super::hints::LiveHints;
use crate::site::play::view::state::Play;
use crate::site::ui::Button;
use crate::site::urls::href;

#[component]
pub fn MoreHelp(play: Play, hints: LiveHints) -> impl IntoView {
    let watch = move || href(WatchLink::to(SearchLink::of(play.game.read().remaining())));
    let is_won = Signal::derive(move || !PlayCommand::Hint.is_available(&play.session.read()));
    let switched_on = move || match (hints.coach.get(), hints.aim.get()) {
        (true, true) => "The coach and the aim are on",
        (true, false) => "The coach is on",
        (false, true) => "The aim is on",
        (false, false) => "",
    };
    // The link can also be opened in another tab, by the middle button or from its menu.
    view! {
        <details class="play-helpers" hidden=play.is_reviewing>
            <summary>"More help " <span class="muted">{switched_on}</span></summary>
            <div>
                <Button pressed=hints.coach on_press=move || hints.toggle_coach()>"Coach"</Button>
                <p>"It marks every jump as safe or losing, before you make it."</p>
                <Button pressed=hints.aim on_press=move || hints.toggle_aim()>"Aim for fewest moves"</Button>
                <p>"It shows the best finish from here, and hints then follow it."</p>
                <Button idle=is_won on_press=move || if !is_won.get_untracked() { hints.ask_solution() }>"Show a solution"</Button>
                <p>"You get every jump from here to the last peg, to step through or to print."</p>
                <a
                    class="button"
                    href=watch
                    on:click=move |_| play.take_help()
                    on:auxclick=move |event| if event.button() == 1 { play.take_help() }
                    on:contextmenu=move |_| play.take_help()
                >
                    "Watch the search from here"
                </a>
                <p>"You see how the computer looks for the shortest win."</p>
            </div>
            <p class="muted">"As with a hint, a round that uses any of these sets no record for moves or time."</p>
        </details>
    }
}
