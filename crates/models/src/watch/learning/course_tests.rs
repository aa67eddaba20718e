//! Takes the course against the worker's own queue. `lastpeg_course` checks its words against the runs.

use lastpeg_course::runs::{self, comparison_of};
use lastpeg_course::{Choice, Picture, place_of, stop_at, stops};
use lastpeg_links::{CompareLink, SearchLink};
use lastpeg_theory::Side;

use crate::SearchSettings;
use crate::compare::Measurements;
use crate::watch::tests::{TestPage, marked_as_stored};
use crate::watch::*;

fn next(state: &mut State) {
    course::turn_page(state, Direction::Forward)
}

/// Lets the clock run until the page is at rest, and returns every step that it showed.
fn play_out(page: &mut TestPage) -> Vec<u64> {
    let mut steps = vec![page.state.step()];
    while page.state.is_playing {
        assert!(page.state.is_at_stop() && steps.len() < 75, "{steps:?}");
        steps.push(page.act(|state| state.tick(0.1)).step());
    }
    steps.dedup();
    steps
}

fn topic_of(query: &str) -> &'static str {
    TestPage::open(query).state.lesson.stop().unwrap().topic
}

#[test]
fn a_clicker_visits_every_stop_and_answer_and_each_stop_has_its_own_link() {
    let mut page = TestPage::open("topic=states");
    for (place, stop) in stops().enumerate() {
        play_out(&mut page);
        assert_eq!(page.state.lesson.place(), Some(place));
        assert_eq!(
            page.state.query().to_string(),
            format!("topic={}", stop.topic)
        );
        if let Some(moment) = stop.picture.moment() {
            let linked = TestPage::open(&page.state.query().to_string()).state;
            assert_eq!(
                (page.state.step(), &page.state.frame),
                (moment.step, &linked.frame)
            );
            assert_eq!(page.state.search_settings.options, moment.run.options());
        }
        if let Some(ask) = &stop.prediction {
            page.act(next);
            play_out(&mut page);
            assert_eq!(page.state.lesson.guessed(), Guess::Skipped);
            assert!(ask.answer_step.is_none_or(|step| step == page.state.step()));
        }
        page.act(next);
    }
    assert_eq!(page.state.lesson.place(), Some(stops().count() - 1));
}

#[test]
fn next_plays_the_steps_between_unless_motion_is_reduced() {
    let mut page = TestPage::open("topic=failed-iteration");
    page.act(next);
    assert_eq!(play_out(&mut page), Vec::from_iter(20..=59));

    let mut page = TestPage::open("topic=failed-iteration");
    page.state.reduces_motion = true;
    page.act(next);
    assert_eq!(play_out(&mut page), [59]);
}

#[test]
fn next_during_the_steps_goes_to_their_end_and_no_further() {
    let mut page = TestPage::open("topic=failed-iteration");
    assert!(page.act(next).is_animating());
    let state = page.act(next);
    assert_eq!(
        (
            state.lesson.stop().unwrap().topic,
            state.step(),
            state.is_playing
        ),
        ("repeats", 59, false)
    );
}

#[test]
fn next_comes_back_to_a_prediction_that_has_not_been_seen() {
    let mut stepped = TestPage::open("topic=ida-star");
    stepped.act(|state| state.advance(Direction::Forward));
    let mut hurried = TestPage::open("topic=making-h-recap");
    assert!(hurried.act(next).is_animating());
    for mut page in [stepped, hurried] {
        let state = page.act(next);
        assert!(course::is_predicting(state) && state.is_at_stop() && !state.is_playing);
        assert_eq!(
            (state.lesson.stop().unwrap().topic, state.step()),
            ("ida-star", 5)
        );
    }
}

#[test]
fn a_step_away_from_a_stop_stays_in_the_course_through_a_reload() {
    let mut page = TestPage::open("topic=repeats");
    let address = page
        .act(|state| state.advance(Direction::Forward))
        .address()
        .unwrap();
    assert_eq!(address.to_string(), "topic=repeats&step=60");
    let mut reloaded = TestPage::open(&address.to_string());
    assert!(reloaded.state.step() == 60 && !reloaded.state.is_at_stop());
    assert_eq!(reloaded.act(course::return_to_stop).step(), 59);
}

#[test]
fn the_map_shows_the_nodes_that_the_words_count_or_offer() {
    for topic in ["open-list", "paper-frontier"] {
        let state = TestPage::open(&format!("topic={topic}")).state;
        let stored = state.progress().unwrap().frontier.forward;
        assert_eq!(marked_as_stored(&state, Side::Forward) as u64, stored);
    }
    for stop in stops() {
        for choice in stop.prediction.iter().flat_map(|ask| ask.choices) {
            if let Choice::Node(names, facts) = choice {
                let state = TestPage::open(&format!("topic={}", stop.topic)).state;
                let scene = mapping::scene(&state).unwrap();
                let position = scene
                    .projection
                    .stored(scene.projection.problem.board().pegs(names).unwrap());
                let status = scene.explored.status(position);
                assert!(status.waiting > 0 && status.expansion.is_none(), "{names}");
                let number = scene.number(position, status);
                assert!(
                    number.is_none_or(|number| facts.ends_with(&number)),
                    "{names}"
                );
            }
        }
    }
}

#[test]
fn the_least_f_among_the_dashed_nodes_is_the_next_cutoff() {
    for (topic, next) in [
        ("depth-limit", 2),
        ("failed-iteration", 3),
        ("paper-frontier", 4),
    ] {
        let cut = course::cut_children(&TestPage::open(&format!("topic={topic}")).state);
        assert_eq!(cut.into_values().min(), Some(next), "{topic}");
    }
    let mut page = TestPage::open("topic=ida-star");
    page.state.reduces_motion = true;
    assert_eq!(course::cut_children(&page.state).len(), 0);
    assert_eq!(
        course::cut_children(page.act(next))
            .into_values()
            .collect::<Vec<_>>(),
        [4]
    );
}

#[test]
fn a_link_to_the_stop_just_answered_shows_the_answer_until_back_asks_again() {
    let mut page = TestPage::open("topic=goal-test");
    page.act(|state| course::guess(state, Guess::Chose(0)));
    let state = page.act(|state| state.follow(&state.query()));
    assert_eq!(
        (state.lesson.guessed(), state.step()),
        (Guess::Chose(0), 68)
    );
    page.act(|state| course::turn_page(state, Direction::Back));
    let state = page.act(|state| state.follow(&state.query()));
    assert_eq!((state.lesson.guessed(), state.step()), (Guess::NotYet, 56));
}

#[test]
fn each_small_map_has_the_expansions_of_its_own_iteration() {
    for stop in stops() {
        if let Picture::Iterations(_, count) = stop.picture {
            let mut page = TestPage::open(&format!("topic={}", stop.topic));
            page.state.reduces_motion = true;
            let state = page.act(|state| course::guess(state, Guess::Skipped));
            assert_eq!(state.iterations().len(), count as usize);
            for iteration in state.iterations() {
                let part = state.map.explored.of_iteration(iteration.number);
                let sizes: Vec<u64> = part
                    .passes()
                    .iter()
                    .map(|pass| pass.expanded().len() as u64)
                    .collect();
                assert_eq!(sizes, [iteration.tally().expanded]);
            }
        }
    }
}

#[test]
fn released_links_open_on_their_subject() {
    #[rustfmt::skip]
    let chapters: [(&str, &[&str]); 6] = [
        ("breadth-first", &["record, called a [node]", "its [children]", "A move is", "either order", "stored all"]),
        ("a-star", &["pegs in corners", "is not on gold", "f = g + h", "first reached the goal", "it stored"]),
        ("ida-star", &["[cutoff]", "that proves", "does the work again", "repeats itself"]),
        ("bfida-star", &["a layer at a time", "BFIDA* has none", "[prune]", "last and largest"]),
        ("both-ends", &["[frontier]", "undo jumps", "Each side has now run", "gave the proof", "join into", "The search stops"]),
        ("breaking-h", &["a weight w of", "two routes", "[consistent]", "[reopen]"]),
    ];
    for (chapter, subjects) in chapters {
        for (number, subject) in (1..).zip(subjects) {
            let query = format!("chapter={chapter}&stop={number}");
            assert!(
                stop_at(place_of(topic_of(&query)).unwrap())
                    .words
                    .contains(subject),
                "{query}"
            );
        }
    }
    let whole = chapters.map(|(chapter, _)| topic_of(&format!("chapter={chapter}")));
    assert_eq!(
        whole,
        [
            "breadth-first",
            "a-star",
            "ida-star",
            "bfida-star",
            "second-puzzle",
            "admissible"
        ]
    );
    assert_eq!(
        topic_of("chapter=IDA-star&stop=99&view=full"),
        "ida-star-iterations"
    );

    // Each stop of the tour, with the stop of a chapter that had the same subject.
    let tour = [
        (0, 1),
        (0, 2),
        (1, 1),
        (1, 2),
        (2, 1),
        (2, 2),
        (4, 2),
        (0, 3),
        (3, 3),
        (0, 4),
        (4, 5),
        (4, 6),
    ];
    for (number, (chapter, stop)) in (1..).zip(tour) {
        let same = format!("chapter={}&stop={stop}", chapters[chapter].0);
        assert_eq!(topic_of(&format!("tour={number}")), topic_of(&same));
    }
}

#[test]
fn an_unknown_topic_is_refused_by_name() {
    let refusal = TestPage::open("topic=minimax").state.refusal;
    assert_eq!(refusal.unwrap(), "The course has no topic “minimax”.");
}

#[test]
fn compare_runs_the_courses_own_searches_or_says_that_it_does_not() {
    let first = [
        runs::UNIFORM_COST,
        runs::GREEDY,
        runs::A_STAR,
        runs::BFIDA_STAR,
        runs::IDA_STAR,
    ];
    for run in first
        .into_iter()
        .chain([runs::FORWARD, runs::BACKWARD, runs::BOTH_ENDS])
    {
        let problem = run.puzzle.problem();
        let theirs = Measurements::new(comparison_of(problem).unwrap());
        let mut raced = theirs.search_settings(run.variant);
        // IDA* has a limit there, far beyond what these puzzles need.
        raced.options.nodes = None;
        assert_eq!(raced, SearchSettings::linked(&run.link()));
        assert_eq!(theirs.as_in_the_course(), None);
        let usual = Measurements::new(CompareLink::of(SearchLink::of(problem)));
        assert_eq!(usual.as_in_the_course(), comparison_of(problem));
    }
}

#[test]
fn a_bare_step_is_one_of_the_triangle() {
    let stepped = TestPage::open("step=5").state.search_settings;
    assert_eq!(
        stepped,
        TestPage::open("board=triangle").state.search_settings
    );
}
