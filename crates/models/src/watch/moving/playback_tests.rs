//! Key events, and the pace of Play. The clock is the test's own, so nothing here is timed.

use lastpeg_replay::Run;
use lastpeg_search::{Bound, Event, Iteration, Progress, Variant};

use crate::SearchSettings;
use crate::watch::course;
use crate::watch::tests::TestPage;
use crate::watch::*;

const TICK: f64 = 1.0 / 30.0;

/// The steps that begin an iteration, raise an open list's bound, better the solution or end the run.
fn key_steps(SearchSettings { problem, options }: SearchSettings) -> Vec<u64> {
    let mut run = Run::new(problem, options.for_stepping().unwrap());
    let (last, mut best) = (run.frame(u64::MAX).step, Bound::INFINITE);
    let is_key = |&step: &u64| {
        let frame = run.frame(step);
        let is_better = std::mem::replace(&mut best, frame.progress.best) > frame.progress.best;
        is_better
            || matches!(frame.event, Event::Iteration { .. } | Event::Finish { .. })
            || matches!(frame.event, Event::Take { .. }) && frame.proves_more
    };
    (0..=last).filter(is_key).collect()
}

#[test]
fn a_clicker_set_to_events_visits_just_the_key_steps_either_way() {
    for variant in Variant::ALL {
        let mut page = TestPage::open(&format!("preset=course&variant={variant}&by=event"));
        let steps = key_steps(page.state.search_settings);
        for &step in &steps {
            assert_eq!(
                page.act(|state| course::turn_page(state, Direction::Forward))
                    .step(),
                step,
                "{variant}"
            );
        }
        assert!(
            page.state
                .address()
                .unwrap()
                .to_string()
                .ends_with("&by=event")
        );
        for &step in steps.iter().rev().skip(1).chain(&[0]) {
            assert_eq!(
                page.act(|state| course::turn_page(state, Direction::Back))
                    .step(),
                step,
                "{variant}"
            );
        }
    }
}

#[test]
fn play_takes_30_to_60_seconds_and_rests_at_each_key_event() {
    for query in [
        "board=triangle",
        "variant=a-star",
        "variant=breadth-first",
        "preset=course",
    ] {
        let mut page = TestPage::open(query);
        page.act(State::toggle_play);
        let (mut shown, mut headlines) = (Vec::new(), Vec::new());
        while page.state.is_playing {
            let state = page.act(|state| state.tick(3.0 * TICK));
            shown.push(state.step());
            headlines.push(caption(state.search_settings, state.frame.as_ref().unwrap()).headline);
        }
        let seconds = shown.len() as f64 * 3.0 * TICK;
        assert!(
            (30.0..=60.0).contains(&seconds) && shown.is_sorted(),
            "{query}: {seconds}"
        );
        let mut keys = key_steps(page.state.search_settings);
        keys.pop();
        for &key in &keys {
            assert!(
                shown.iter().filter(|&&step| step == key).count() >= 4,
                "{query}: step {key}"
            );
        }
        headlines.dedup();
        assert!(
            headlines.len() > keys.len() && headlines.last().unwrap().starts_with("Proved"),
            "{headlines:?}"
        );
    }
}

/// An unoptimised build cannot run the English search in good time, but its pace needs only its timeline.
#[test]
fn the_english_run_takes_30_to_60_seconds_too() {
    const FIRST_STEPS: [u64; 10] = [
        5, 17, 29, 58, 83, 216_000, 216_600, 238_000, 1_000_000, 5_000_000,
    ];
    let iteration = |first_step| Iteration {
        number: 0,
        side: None,
        cutoff: Bound(0),
        first_step,
        previous: Default::default(),
        layers: Vec::new(),
        best: Bound::INFINITE,
        next: None,
        peak_bytes: 0,
    };
    let iterations = FIRST_STEPS.map(|first| iteration(first).into()).into();
    let (mut timeline, mut playback) = (Timeline::default(), Playback::default());
    timeline.extend(
        15_093_582,
        &Progress {
            iterations,
            ..Progress::default()
        },
        true,
    );
    for key in FIRST_STEPS
        .into_iter()
        .chain([909_260, 15_093_581])
        .collect::<std::collections::BTreeSet<_>>()
    {
        while playback.advance(TICK, Speed::Automatic, &timeline) < key {}
        playback.rest_at(key, &timeline);
    }
    assert!(
        (30.0..=60.0).contains(&playback.elapsed),
        "{}",
        playback.elapsed
    );
}

#[test]
fn a_fixed_speed_is_kept_from_a_line_a_second_up() {
    for rate in [1, 30, 300] {
        let mut page = TestPage::open("board=triangle");
        page.act(|state| state.set_speed(Speed::Fixed(rate)));
        page.act(State::toggle_play);
        (0..16).for_each(|_| _ = page.act(|state| state.tick(0.25)));
        assert_eq!(page.state.step(), 4 * rate);
    }
    let speeds: Vec<Speed> = Speed::all().collect();
    assert_eq!(
        [speeds[1], speeds[speeds.len() - 1]],
        [Speed::Fixed(1), Speed::FLAT_OUT]
    );
}

#[test]
fn a_caption_has_the_numbers_of_its_step() {
    let state = TestPage::open("at=meeting").state;
    let frame = state.frame.as_ref().unwrap();
    let (Event::Meet { join, .. }, said) = (&frame.event, caption(state.search_settings, frame))
    else {
        panic!("{:?}", frame.event);
    };
    assert_eq!(
        said.headline,
        format!("The two sides meet: a win in {} moves", join.cost)
    );
    let (g, proved) = (join.g, frame.progress.proved());
    let detail = format!(
        "{} moves from the start and {} from the goal. Only {proved} moves",
        g.forward, g.backward
    );
    assert!(said.detail.contains(&detail), "{}", said.detail);

    let state = TestPage::open("iteration=4").state;
    let (iteration, said) = (
        &state.iterations()[3],
        caption(state.search_settings, state.frame.as_ref().unwrap()),
    );
    assert!(
        said.headline
            .starts_with(&format!("Iteration 4: {}", iteration.side.unwrap()))
    );
    assert!(
        said.detail
            .contains(&format!("in {0} moves. At least {0} are", iteration.cutoff))
    );
}

#[test]
fn a_caption_does_not_look_for_a_win_that_is_already_ruled_out() {
    let state = TestPage::open("iteration=2").state;
    let frame = state.frame.as_ref().unwrap();
    let (cutoff, proved) = (state.iterations()[1].cutoff, frame.progress.proved());
    assert!(cutoff < proved);
    assert_eq!(
        caption(state.search_settings, frame).detail,
        format!(
            "It moves its frontier out to a cutoff of {cutoff} moves, towards the other side. At least {proved} are needed."
        )
    );
}
