//! A line of jumps as a page to print, and to follow on a wooden set.

use lastpeg_drawing::{Overlay, Tone};
use lastpeg_puzzle::Game;
use leptos::prelude::*;

use crate::site::board::mini_board;
use crate::site::ui::{Button, action};

/// Builds the sheet. It begins after `from` jumps of the game's line, however many jumps are now undone.
pub fn solution_sheet(mut game: Game, from: usize) -> AnyView {
    game.go_to(from);
    let (problem, line) = (game.remaining(), game.line()[game.made().len()..].to_vec());
    let mut pegs = problem.start();
    let pictures = line.iter().map(|&jump| {
        let picture = mini_board(
            problem.board(),
            pegs,
            &Overlay::default().jump(jump, Tone::Accent),
        );
        pegs = jump.toggle(pegs);
        view! { <li>{picture} <span>{jump.to_string()}</span></li> }.into_any()
    });
    let pictures: Vec<AnyView> = pictures.collect();
    view! {
        <div class="solution-sheet">
            <Button class="primary" on_press=action(|| _ = window().print())>"Print"</Button>
            <div class="sheet-start">
                {mini_board(problem.board(), problem.start(), &Overlay::default().goal(problem.finish()).names())}
                <p>
                    {format!("Set the {} board out like this, and make each picture’s jump in turn.", problem.board_id().title())}
                </p>
            </div>
            <ol>{pictures}</ol>
        </div>
    }
    .into_any()
}
