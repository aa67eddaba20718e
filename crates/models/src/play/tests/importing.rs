//! An import says what really happened, and refuses a file past its limits.

use serde_json::{Value, json};

use super::*;

const DRAWN: &str = "shape=ooo/oooo/.ooo&lattice=triangular";

#[test]
fn an_import_names_only_what_it_added() {
    let mut drawn = Tab::new(DRAWN);
    let standard = drawn.session.round().problem();
    drawn.with(|session, store, now| session.set_up(standard, store, now));
    assert_eq!(
        drawn.listed().len(),
        1,
        "it is listed, so it can be removed"
    );
    let mut puzzles = Browser::default().tab();
    puzzles.change_achievements(|all| all.add_helped("cross".into()));
    for (store, added) in [
        (&mut drawn.store, "1 drawn board"),
        (&mut puzzles, "1 new result from lessons and puzzles"),
    ] {
        let said = backup::import(&mut Browser::default().tab(), &backup::export(store)).unwrap();
        assert_eq!(
            said.words,
            format!("Imported {added}. Nothing here was removed.")
        );
    }
}

#[test]
fn an_import_into_full_storage_says_that_it_will_not_last() {
    let browser = Browser::default();
    browser.full.set(true);
    let mut store = browser.tab();
    for _ in 0..2 {
        let said = backup::import(&mut store, EXPORT_4).unwrap();
        assert!(!said.is_saved);
        assert!(
            said.words.starts_with(
                "The import could not be saved, because this browser’s storage is full."
            )
        );
    }
}

#[test]
fn a_file_past_a_limit_is_refused_before_its_boards_are_read() {
    let sample: Value = serde_json::from_str(EXPORT_4).unwrap();
    let round = |number| json!({ "game": { "problem": { "board": format!("not even a board {number}") } } });
    let lessons: Vec<String> = (0..60_000).map(|number| number.to_string()).collect();
    for (key, value, cause) in [
        (
            "rounds",
            json!(Vec::from_iter((0..2_000).map(round))),
            "drawn boards, and an import takes 200 at most",
        ),
        (
            "records",
            json!(vec![&sample["records"][0]; 2_001]),
            "2,001 problems with records",
        ),
        (
            "progress",
            json!({ "lessons": lessons, "puzzles": [] }),
            "60,000 lessons or puzzles",
        ),
    ] {
        let (mut file, browser) = (sample.clone(), Browser::default());
        file[key] = value;
        let refusal = backup::import(&mut browser.tab(), &file.to_string()).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
        assert!(browser.values().is_empty());
    }
}
