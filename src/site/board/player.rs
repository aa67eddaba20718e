//! Steps through a solution.

use std::time::Duration;

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_puzzle::{BoardId, Finish, Jump, Move, Pegs, counted};
use leptos::html::Ol;
use leptos::prelude::*;

use super::BoardView;
use crate::site::storage::resume;
use crate::site::ui::{Button, Icon};

/// The time between jumps when a line is played automatically.
pub const JUMP_INTERVAL: Duration = Duration::from_millis(700);

#[component]
pub fn SolutionPlayer(
    board: BoardId,
    start: Pegs,
    jumps: Vec<Jump>,
    /// A colour for each jump.
    #[prop(optional)]
    tones: Vec<Tone>,
    #[prop(optional, into)] goal: Option<Finish>,
    #[prop(optional)] autoplay: bool,
    #[prop(optional)] names: bool,
    /// Is called with each position that is shown.
    #[prop(optional)]
    on_position: Option<Callback<Pegs>>,
) -> impl IntoView {
    let total = jumps.len();
    let moves = Move::group(&jumps);
    let move_count = moves.len();
    let (jumps, tones) = (StoredValue::new(jumps), StoredValue::new(tones));
    let tone = move |index: usize| {
        tones
            .read_value()
            .get(index)
            .copied()
            .unwrap_or(Tone::Accent)
    };
    let made = RwSignal::new(0);
    if !autoplay {
        resume::keep_count(made, total);
    }
    let playing = RwSignal::new(autoplay && total > 0);
    let go_to = move |count: usize| {
        playing.set(false);
        made.set(count.min(total));
    };
    Effect::new(move || {
        let advance = move || {
            made.update(|made| *made = total.min(*made + 1));
            if made.get_untracked() == total {
                playing.set(false);
            }
        };
        if playing.get()
            && let Ok(timer) = set_interval_with_handle(advance, JUMP_INTERVAL)
        {
            on_cleanup(move || timer.clear());
        }
    });
    let toggle = move || {
        if made.get() == total {
            made.set(0);
        }
        playing.set(!playing.get());
    };

    let pegs = Signal::derive(move || {
        jumps.read_value()[..made.get()]
            .iter()
            .fold(start, |pegs, jump| jump.toggle(pegs))
    });
    if let Some(on_position) = on_position {
        Effect::new(move || on_position.run(pegs.get()));
    }
    let overlay = Signal::derive(move || {
        let overlay = goal.into_iter().fold(Overlay::default(), Overlay::goal);
        let overlay = if names { overlay.names() } else { overlay };
        match jumps.read_value().get(made.get()) {
            // The next jump's arrow is hidden during playback, as it would be one jump ahead of the
            // moving peg.
            Some(&next) if !playing.get() => overlay.jump(next, tone(made.get())),
            _ => overlay,
        }
    });
    let label =
        Signal::derive(move || format!("{} on {}", counted(pegs.get().len(), "peg"), pegs.get()));
    let status = move || {
        let moves_made = Move::group(&jumps.read_value()[..made.get()]).len();
        format!(
            "Jump {} of {total}, move {moves_made} of {move_count}",
            made.get()
        )
    };
    // On a phone the list is one row that scrolls. The page itself must stay where it is.
    let list = NodeRef::<Ol>::new();
    let centre_current = move || {
        let place = Move::group(&jumps.read_value()[..made.get()]).len().max(1);
        let list = list.get()?;
        let chip = list
            .query_selector(&format!("li:nth-child({place})"))
            .ok()??;
        let [row, chip] =
            [&**list, &chip].map(|element: &web_sys::Element| element.get_bounding_client_rect());
        list.scroll_by_with_x_and_y(
            chip.left() - row.left() - (row.width() - chip.width()) / 2.0,
            0.0,
        );
        Some(())
    };
    Effect::new(move || _ = centre_current());
    let mut end = 0;
    let chips = moves.into_iter().map(move |chain| {
        let first = end;
        end += chain.jumps().len();
        let last = end;
        view! {
            <li>
                <button
                    type="button"
                    class=tone(first).class()
                    aria-current=move || (first < made.get() && made.get() <= last).then_some("true")
                    on:click=move |_| go_to(last)
                >
                    {chain.to_string()}
                </button>
            </li>
        }
    });
    view! {
        <div class="solution-player">
            <div class="solution-board">
                <BoardView board pegs overlay label />
            </div>
            <div class="board-bar">
                <span class="board-status" aria-live=move || if playing.get() { "off" } else { "polite" }>
                    {status}
                </span>
                <Button label="Previous jump" idle=Signal::derive(move || made.get() == 0) on_press=move || go_to(made.get().saturating_sub(1))>
                    <Icon path="M15 5l-7 7 7 7" />
                </Button>
                <Button class="solution-toggle" on_press=toggle>
                    {move || if playing.get() { "Pause" } else if made.get() == total { "Replay" } else { "Play" }}
                </Button>
                <Button label="Next jump" idle=Signal::derive(move || made.get() == total) on_press=move || go_to(made.get() + 1)>
                    <Icon path="M9 5l7 7-7 7" />
                </Button>
            </div>
            <ol class="move-chips" node_ref=list aria-label="Moves of the solution">{chips.collect_view()}</ol>
        </div>
    }
}
