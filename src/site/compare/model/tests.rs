use super::findings::{avoided, effect_of_switches, findings};
use super::race::Race;
use crate::links::{CompareLink, Query, ToQuery, tiny_problem};
use crate::puzzle::BoardId;
use crate::search::{self, Variant};
use crate::site::search_choice::Subject;
use crate::worker::Report;

fn race(pairs: &[(&str, &str)]) -> Race {
    let mut race = Race::new(CompareLink::read(&Query::default()).unwrap());
    follow(&mut race, pairs);
    race
}

fn follow(race: &mut Race, pairs: &[(&str, &str)]) {
    let query =
        Query::from_values(|key| pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1));
    race.follow(CompareLink::read(&query));
}

fn finish(race: &mut Race) {
    while let Some((_, Subject { problem, options })) = race.running() {
        let mut search = search::start(problem, options);
        search.finish();
        race.hear(Report {
            millis: 1.0,
            iteration_millis: vec![1.0; search.progress().iterations.len()],
            ..Report::of(search.standing(), None)
        });
    }
}

#[test]
fn only_a_small_problem_starts_unasked() {
    assert!(race(&[]).running().is_some());
    assert!(race(&[("preset", "tiny")]).running().is_some());
    for board in BoardId::NAMED {
        let starts = race(&[("board", &board.to_string())]).running().is_some();
        assert_eq!(starts, board == BoardId::Triangle, "{board}");
    }
}

#[test]
fn the_findings_say_who_won_and_what_was_avoided() {
    let (mut wins, mut losses) = (0, 0);
    for problem in [("vacate", "a1"), ("pegs", "a2,b3,c3")] {
        let mut race = race(&[problem]);
        finish(&mut race);
        let said = findings(&race)
            .into_iter()
            .map(|each| each.surprise + &each.words)
            .collect::<String>();
        assert!(
            said.starts_with("The 8 searches that proved an answer agree"),
            "{said}"
        );
        let expanded = |variant| race.report(variant).unwrap().progress.expanded;
        for rival in [Variant::Forward, Variant::Backward] {
            let loses = expanded(Variant::Bidirectional) > expanded(rival);
            assert_eq!(
                said.contains(&format!("loses to {}", rival.title())),
                loses,
                "{said}"
            );
            *(if loses { &mut losses } else { &mut wins }) += 1;
        }
        let skipped = avoided(race.report(Variant::Bidirectional).unwrap()).is_some();
        assert_eq!(said.contains("never ran the last iteration"), skipped);
        assert!(avoided(race.report(Variant::Forward).unwrap()).is_none());
    }
    assert!(wins > 0 && losses > 0, "{wins} wins and {losses} losses");
}

#[test]
fn a_switch_reaches_every_variant_and_is_weighed_against_the_usual_run() {
    let mut race = race(&[("preset", "tiny")]);
    finish(&mut race);
    follow(&mut race, &[("preset", "tiny"), ("off", "pagodas,corners")]);
    finish(&mut race);
    let query = race.subject(Variant::Forward).link().query().to_string();
    assert_eq!(
        query,
        tiny_problem().query().to_string() + "&variant=forward&off=corners,pagodas"
    );
    assert!(
        effect_of_switches(&race, Variant::Forward)
            .unwrap()
            .contains("% of the")
    );

    follow(
        &mut race,
        &[
            ("preset", "tiny"),
            ("off", "pagodas,corners"),
            ("prunes", "1"),
        ],
    );
    assert!(
        race.subject(Variant::BreadthFirst)
            .link()
            .query()
            .to_string()
            .ends_with("&on=type-prune")
    );
}

#[test]
fn a_failed_worker_keeps_its_place_in_the_queue() {
    let mut race = race(&[]);
    let (turn, subject) = race.running().unwrap();
    race.fail("gone".into());
    assert!(race.running().is_none());
    race.failure = None;
    assert!(
        race.running()
            .is_some_and(|again| again.0 != turn && again.1 == subject)
    );
}

#[test]
fn an_unproved_win_is_set_beside_the_optimum() {
    let mut race = race(&[("board", "triangle"), ("weight", "1.5")]);
    finish(&mut race);
    let said: String = findings(&race).into_iter().map(|each| each.words).collect();
    assert!(
        said.contains("A* found 11") && said.contains("The optimum is 10."),
        "{said}"
    );
    let [own, theirs] = [Variant::IdaStar, Variant::Forward]
        .map(|each| race.report(each).unwrap().progress.expanded);
    assert_eq!(said.contains("Why not IDA*?"), own > theirs);
}

#[test]
fn a_stopped_run_keeps_its_bounds_and_its_win() {
    let mut race = race(&[("board", "triangle21"), ("variants", "bidirectional")]);
    race.run_all();
    let (_, Subject { problem, options }) = race.running().unwrap();
    let mut search = search::start(problem, options);
    while search.standing().solution.is_none() {
        search.advance();
    }
    race.hear(Report::of(search.standing(), None));
    race.stop();
    let outcome = race
        .report(Variant::Bidirectional)
        .unwrap()
        .outcome
        .clone()
        .unwrap();
    let (least, best) = (search.progress().proved(), search.progress().best);
    let words = format!(
        "Stopped. Any solution takes at least {least} moves. The best found takes {best} moves."
    );
    assert_eq!(outcome.to_string(), words);
    assert!(race.running().is_none() && findings(&race).is_empty());
}
