//! The dialog that shares a game as a link or as text.

use lastpeg_links::PlayLink;
use lastpeg_puzzle::Game;
use lastpeg_text::notation;
use leptos::prelude::*;

use crate::site::ui::CopyField;
use crate::site::urls::absolute_url;

#[component]
pub fn Share(game: Game, is_replay: bool) -> impl IntoView {
    let problem = game.problem();
    let problem_link = absolute_url(PlayLink::Problem(problem));
    let text = format!(
        "{problem}\n{problem_link}\n\n{}\n",
        notation::write(game.made(), ", ")
    );
    let status = RwSignal::new("");
    let played = (!game.made().is_empty()).then(|| {
        let link = absolute_url(PlayLink::of_line(game, is_replay));
        view! {
            <CopyField label="Link to this game" action="Copy game link" text=link status />
            <CopyField label="This game as text" action="Copy as text" rows=5 text status />
        }
    });
    view! {
        <CopyField label="Link to this problem" action="Copy problem link" text=problem_link status />
        {played}
        <p class="share-status" role="status">{status}</p>
    }
}
