//! Sentences about the game.

use super::{Done, Round, Table};
use crate::puzzle::{Game, Rating, counted};

pub const NO_JUMP: &str = "This problem has no jump to make. Set up another to play.";

/// What to do next.
pub fn prompt(table: &Table, is_unwinnable: bool) -> String {
    let (game, problem) = (table.game(), table.game().problem());
    let (made, line) = (game.made().len(), game.line());
    if let Some(next) = line.get(made).filter(|_| table.is_watching()) {
        return format!(
            "Jump {} of {} is {next}. Press Next, or try a jump of your own: the replay stays as it is.",
            made + 1,
            line.len()
        );
    }
    let aim = match is_unwinnable {
        true => "Leave as few pegs as you can.".to_owned(),
        false => format!("Leave one peg, on the double ring at {}.", problem.finish()),
    };
    format!("Tap a peg and then a hole, or drag it, to jump over a neighbour. {aim}")
}

pub fn done(done: &Done) -> String {
    let (verb, jump) = match done {
        Done::Jumped(jump, _) => {
            return format!("{} over {} to {}.", jump.from, jump.over, jump.to);
        }
        Done::Undid(jump) => ("Undid", jump),
        Done::Redid(jump) => ("Redid", jump),
        Done::Went(Some(jump)) => ("After", jump),
        Done::Went(None) => return "At the start.".into(),
        Done::Restarted => return "Restarted.".into(),
        Done::UndidRestart => return "Undid the restart.".into(),
        Done::CaughtUp => return "Caught up with another tab.".into(),
    };
    format!("{verb} {} to {}.", jump.from, jump.to)
}

/// A round in the list: how far it got, and what it is.
pub fn listing(round: &Round) -> (String, String) {
    let game = &round.game;
    let moves = counted(game.moves().len(), "move");
    let pegs = counted(game.pegs().len(), "peg");
    let standing = match (game.rating(), game.line().len() - game.made().len()) {
        _ if round.is_blank() => "Not started".into(),
        _ if round.is_replay() => format!("Replay: {moves}, leaving {pegs}"),
        (Some(Rating::Perfect), _) => format!("Perfect, in {moves}"),
        (Some(rating), _) => format!("{}: {pegs} left", rating.word()),
        (None, 0) => format!("{pegs} left, after {moves}"),
        (None, undone) => format!("{pegs} left, {} to redo", counted(undone, "jump")),
    };
    let problem = match round.problem() {
        problem if problem.is_standard() => "Standard problem".into(),
        problem => problem.start_and_finish(),
    };
    let origin = match (round.is_replay(), round.given.is_empty()) {
        (false, false) => ", played on from a replay",
        (false, true) if round.from_link => ", from a link",
        _ => "",
    };
    (standing, problem + origin)
}

/// What a screen reader hears after each change.
pub fn standing(game: &Game) -> String {
    match game.rating() {
        Some(_) if game.made().is_empty() => NO_JUMP.into(),
        Some(rating) => format!("{}. {}", rating.word(), ending(game, rating)),
        None => format!("{} left.", counted(game.pegs().len(), "peg")),
    }
}

pub fn ending(game: &Game, rating: Rating) -> String {
    let (pegs, moves) = (game.pegs(), counted(game.moves().len(), "move"));
    match rating {
        Rating::Perfect => format!("One peg, on the goal, in {moves}."),
        Rating::Genius => format!(
            "One peg, on {pegs}, in {moves}. The goal was {}.",
            game.problem().finish()
        ),
        Rating::GameOver => format!(
            "No jump remains, with {} pegs left. Next time, try clearing the edges first, and keep the rest close together.",
            pegs.len()
        ),
        _ => format!("No jump remains, with {} pegs left.", pegs.len()),
    }
}
