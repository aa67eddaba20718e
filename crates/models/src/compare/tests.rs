use lastpeg_links::{CompareLink, Query, ToQuery, tiny_problem};
use lastpeg_puzzle::BoardId;
use lastpeg_search::{Switch, Variant};
use lastpeg_worker::{JobQueue, Report, Ticket, ToPage, ToWorker};

use super::findings::{avoided, effect_of_switches, findings};
use super::{Measurements, Race};
use crate::SearchSettings;

fn measurements(pairs: &[(&str, &str)]) -> Measurements {
    let mut measurements = Measurements::new(CompareLink::read(&Query::default()).unwrap());
    follow(&mut measurements, pairs);
    measurements
}

fn follow(measurements: &mut Measurements, pairs: &[(&str, &str)]) {
    let query =
        Query::from_values(|key| pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1));
    measurements.follow(CompareLink::read(&query));
}

fn finish(measurements: &mut Measurements) {
    while let Some((_, SearchSettings { problem, options })) = measurements.running() {
        let mut search = lastpeg_search::start(problem, options);
        search.finish();
        measurements.on_reply(Report {
            millis: 1.0,
            iteration_millis: vec![1.0; search.progress().iterations.len()],
            ..Report::of(search.status(), None)
        });
    }
}

#[test]
fn only_a_small_problem_starts_unasked() {
    assert!(measurements(&[]).running().is_some());
    assert!(measurements(&[("preset", "tiny")]).running().is_some());
    for board in BoardId::NAMED {
        let starts = measurements(&[("board", &board.to_string())])
            .running()
            .is_some();
        assert_eq!(starts, board == BoardId::Triangle, "{board}");
    }
}

#[test]
fn the_findings_say_who_won_and_what_was_avoided() {
    let (mut wins, mut losses) = (0, 0);
    for problem in [("vacate", "a1"), ("pegs", "a2,b3,c3")] {
        let mut measurements = measurements(&[problem]);
        finish(&mut measurements);
        let said = findings(&measurements)
            .into_iter()
            .map(|each| each.surprise + &each.words)
            .collect::<String>();
        assert!(
            said.starts_with("The 8 searches that proved an answer agree"),
            "{said}"
        );
        let expanded = |variant| measurements.report(variant).unwrap().progress.expanded;
        for rival in [Variant::Forward, Variant::Backward] {
            let loses = expanded(Variant::Bidirectional) > expanded(rival);
            assert_eq!(
                said.contains(&format!("loses to {}", rival.title())),
                loses,
                "{said}"
            );
            *(if loses { &mut losses } else { &mut wins }) += 1;
        }
        let skipped = avoided(measurements.report(Variant::Bidirectional).unwrap()).is_some();
        assert_eq!(said.contains("never ran the last iteration"), skipped);
        assert!(avoided(measurements.report(Variant::Forward).unwrap()).is_none());
    }
    assert!(wins > 0 && losses > 0, "{wins} wins and {losses} losses");
}

#[test]
fn a_switch_reaches_every_variant_and_is_weighed_against_the_usual_run() {
    let mut measurements = measurements(&[("preset", "tiny")]);
    finish(&mut measurements);
    follow(
        &mut measurements,
        &[("preset", "tiny"), ("off", "pagodas,corners")],
    );
    finish(&mut measurements);
    let query = measurements
        .search_settings(Variant::Forward)
        .link()
        .query()
        .to_string();
    assert_eq!(
        query,
        tiny_problem().query().to_string() + "&variant=forward&off=corners,pagodas"
    );
    assert!(
        effect_of_switches(&measurements, Variant::Forward)
            .unwrap()
            .contains("% of the")
    );

    follow(
        &mut measurements,
        &[
            ("preset", "tiny"),
            ("off", "pagodas,corners"),
            ("prunes", "1"),
        ],
    );
    assert!(
        measurements
            .search_settings(Variant::BreadthFirst)
            .link()
            .query()
            .to_string()
            .ends_with("&on=type-prune")
    );
}

#[test]
fn a_failed_worker_keeps_its_place_in_the_queue() {
    let mut measurements = measurements(&[]);
    let (turn, search_settings) = measurements.running().unwrap();
    measurements.fail("gone".into());
    assert!(measurements.running().is_none());
    measurements.failure = None;
    assert!(
        measurements
            .running()
            .is_some_and(|again| again.0 != turn && again.1 == search_settings)
    );
}

#[test]
fn an_unproved_win_is_set_beside_the_optimum() {
    let mut measurements = measurements(&[("board", "triangle"), ("weight", "1.5")]);
    finish(&mut measurements);
    let said: String = findings(&measurements)
        .into_iter()
        .map(|each| each.words)
        .collect();
    assert!(
        said.contains("A* found 11") && said.contains("The optimum is 10."),
        "{said}"
    );
    let [own, theirs] = [Variant::IdaStar, Variant::Forward]
        .map(|each| measurements.report(each).unwrap().progress.expanded);
    assert_eq!(said.contains("Why not IDA*?"), own > theirs);
}

#[test]
fn a_stopped_run_keeps_its_bounds_and_its_win() {
    let mut measurements = measurements(&[("board", "triangle21"), ("variants", "bidirectional")]);
    measurements.run_all();
    let (_, SearchSettings { problem, options }) = measurements.running().unwrap();
    let mut search = lastpeg_search::start(problem, options);
    while search.status().solution.is_none() {
        search.advance();
    }
    measurements.on_reply(Report::of(search.status(), None));
    measurements.stop();
    let outcome = measurements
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
    assert!(measurements.running().is_none() && findings(&measurements).is_empty());
}

/// Lets each lane's worker answer all that the race asks of it.
fn serve(race: &mut Race, workers: &mut [JobQueue]) {
    for (lane, request) in race.requests() {
        workers[lane].receive(ToWorker::Ask(Ticket(0), request));
        while !workers[lane].is_idle() {
            if let Some(ToPage::Answer(_, reply)) = workers[lane].work() {
                race.on_reply(lane, reply);
            }
        }
    }
}

fn raced(measurements: &Measurements) -> Vec<SearchSettings> {
    let variants = measurements.link.raced().into_iter();
    variants
        .map(|variant| measurements.search_settings(variant))
        .collect()
}

#[test]
fn the_usual_race_has_four_searches_with_the_same_switches_and_a_link_can_add_one() {
    let searches = raced(&measurements(&[]));
    assert_eq!(searches.len(), 4);
    for switch in [
        Switch::TypePrune,
        Switch::Pagodas,
        Switch::Symmetry,
        Switch::PositionClass,
    ] {
        assert!(
            searches
                .iter()
                .all(|search_settings| search_settings.options.has(switch))
        );
    }
    let link = measurements(&[("variant", "ida-star")]).link;
    assert!(link.raced().len() == 5 && link.measured().contains(&Variant::IdaStar));
    assert_eq!(
        measurements(&[("board", "triangle")]).link.measured(),
        Variant::ALL
    );
}

#[test]
fn a_race_gives_each_search_a_node_at_a_time_until_it_ends() {
    let mut race = Race::new(&raced(&measurements(&[])));
    let mut workers: [JobQueue; 4] = Default::default();
    serve(&mut race, &mut workers);
    let counts = |race: &Race| {
        race.lanes
            .iter()
            .map(|lane| lane.expanded())
            .collect::<Vec<_>>()
    };
    let totals = counts(&race);
    assert!(race.is_over() && totals == [1319, 932, 1767, 825]);

    // Ended workers are started again, and the maps that the page holds are still good.
    race.forget_workers();
    workers = Default::default();
    race.toggle_play();
    let mut turns = Vec::new();
    while race.is_playing {
        race.tick(0.5);
        serve(&mut race, &mut workers);
        let turn = race.position().0;
        assert_eq!(
            counts(&race),
            totals
                .iter()
                .map(|&total| total.min(turn))
                .collect::<Vec<_>>()
        );
        assert_eq!(race.scene(0).unwrap().drawn() as u64, totals[0].min(turn));
        turns.push(turn);
    }
    assert!(race.is_over() && turns.len() > 20 && turns.is_sorted());
}

#[test]
fn a_large_race_waits_for_play_and_shares_one_budget() {
    let searches = raced(&measurements(&[("board", "english"), ("memory", "64")]));
    let mut race = Race::new(&searches);
    assert!(race.requests().is_empty());
    assert_eq!(
        race.lanes
            .iter()
            .map(|lane| lane.search_settings.options.memory)
            .sum::<u64>(),
        64 << 20
    );
    race.toggle_play();
    assert_eq!(race.requests().len(), 2 * searches.len());
}
