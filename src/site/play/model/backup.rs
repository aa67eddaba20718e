//! Everything saved, as one file that another browser can merge with what it has.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::saved::{FewestMovesKnown, Settings};
use super::{Records, Round, Rounds};
use crate::puzzle::{BoardId, counted};
use crate::site::progress::Achievements;
use crate::site::storage::{Saved, Store};

/// About what a browser's whole storage holds.
pub const MOST_BYTES: usize = 5 << 20;
const FORMAT: &str = "lastpeg";

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u32,
    rounds: Vec<Round>,
    records: Records,
    settings: Settings,
    solved: FewestMovesKnown,
    #[serde(default)]
    progress: Achievements,
}

#[derive(Deserialize)]
struct ExportHeader {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u32,
}

#[derive(Debug, PartialEq, Error)]
pub enum Refused {
    #[error("it is over {} MiB, more than Last Peg ever saves", MOST_BYTES >> 20)]
    TooLong,
    #[error("it is not one that Last Peg exported. For a solution, use Load a solution")]
    Foreign,
    #[error("it is from a newer version of Last Peg. Reload this page and try again")]
    Newer,
    #[error("it is damaged or cut short: {0}")]
    Damaged(String),
    #[error("the {} board would have {} games, and it keeps {}. Remove {} first", .0.title(), .1, Rounds::LIMIT, .1 - Rounds::LIMIT)]
    TooMany(BoardId, usize),
}

pub fn export(store: &mut Store) -> String {
    let backup = Backup {
        format: FORMAT.into(),
        version: Achievements::VERSION,
        rounds: store
            .boards()
            .into_iter()
            .flat_map(|board| store.rounds(board).all().to_vec())
            .collect(),
        records: store.records(),
        settings: store.settings(),
        solved: store.solved(),
        progress: store.achievements(),
    };
    serde_json::to_string(&backup).expect("saved values are plain data")
}

/// Takes all of the file or none, and says what it added.
pub fn import(store: &mut Store, text: &str) -> Result<String, Refused> {
    let backup = parse(text)?;
    let (mut merged, mut games, mut had_games) = (Vec::new(), 0, false);
    let mut boards = store.boards();
    for board in backup.rounds.iter().map(|round| round.problem().board_id()) {
        boards.extend(Some(board).filter(|board| !boards.contains(board)));
    }
    for board in boards {
        let mut rounds = store.rounds(board);
        had_games |= rounds.listed().next().is_some();
        let theirs = backup
            .rounds
            .iter()
            .filter(|round| round.problem().board_id() == board);
        let theirs: Vec<Round> = theirs.cloned().collect();
        if theirs.len() > Rounds::LIMIT {
            return Err(Refused::TooMany(board, theirs.len()));
        }
        games += rounds.merge(theirs);
        match rounds.all().len() {
            0 => {}
            1..=Rounds::LIMIT => merged.push((board, rounds)),
            more => return Err(Refused::TooMany(board, more)),
        }
    }
    for (board, rounds) in merged {
        store.save_rounds(board, &rounds);
    }
    let problems = store.change_records(|records| records.merge(backup.records));
    store.change_settings(|settings| {
        settings.hole_names |= backup.settings.hole_names;
        if !had_games {
            settings.last_board = backup.settings.last_board;
        }
    });
    for (problem, moves) in backup.solved.0.into_iter().take(50).rev() {
        if store.fewest_possible(problem).is_none() {
            store.save_fewest_possible(problem, moves);
        }
    }
    let progress =
        match store.change_achievements(|achievements| achievements.merge(backup.progress)) {
            0 => String::new(),
            news => format!(
                " It also had {} from lessons and puzzles.",
                counted(news, "new result")
            ),
        };
    Ok(match (games, problems) {
        (0, 0) if progress.is_empty() => "Everything in that file was here already.".into(),
        _ => format!(
            "Imported {}, and records for {}.{progress} Nothing here was removed.",
            counted(games, "game"),
            counted(problems, "problem")
        ),
    })
}

fn parse(text: &str) -> Result<Backup, Refused> {
    if text.len() > MOST_BYTES {
        return Err(Refused::TooLong);
    }
    let damaged =
        |error: serde_json::Error| Refused::Damaged(error.to_string().chars().take(120).collect());
    let heading: ExportHeader = match serde_json::from_str(text) {
        Err(error) if text.contains(&format!("\"{FORMAT}\"")) => return Err(damaged(error)),
        heading => heading.map_err(|_| Refused::Foreign)?,
    };
    if heading.format != FORMAT {
        return Err(Refused::Foreign);
    }
    if heading.version > Achievements::VERSION {
        return Err(Refused::Newer);
    }
    serde_json::from_str(text).map_err(damaged)
}
