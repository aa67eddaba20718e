//! Holds the map to the trace. The nodes come through the worker's own queue, as they do on the page.

use std::collections::{BTreeMap, BTreeSet};

use lastpeg_kernel::Packing;
use lastpeg_links::course_problem;
use lastpeg_map::{Band, ExploredNodes, MapKind, MapLayout, Projection};
use lastpeg_puzzle::{BoardId, Pegs, Problem};
use lastpeg_replay::{Goto, Run};
use lastpeg_search::{Event, Fate, Frame, NodeStorage, Options, Switch, Variant};
use lastpeg_theory::{PerSide, Side};
use lastpeg_worker::{JobQueue, Reply, Request, Ticket, ToPage, ToWorker};

use crate::support::*;

struct Page {
    queue: JobQueue,
    projection: Projection,
    explored: ExploredNodes,
}

fn replies(queue: &mut JobQueue, request: Request) -> Vec<Reply> {
    queue.receive(ToWorker::Ask(Ticket(0), request));
    let mut replies = Vec::new();
    while !queue.is_idle() {
        if let Some(ToPage::Answer(_, reply)) = queue.work() {
            replies.push(reply);
        }
    }
    replies
}

impl Page {
    fn open(problem: Problem, options: Options) -> Page {
        let mut queue = JobQueue::default();
        let Some(Reply::Opened(layout)) =
            replies(&mut queue, Request::Open(problem, options)).pop()
        else {
            panic!("the run did not open");
        };
        Page {
            queue,
            projection: Projection::new(layout, problem, options),
            explored: ExploredNodes::default(),
        }
    }

    fn go(&mut self, goto: Goto) -> Frame {
        for reply in replies(&mut self.queue, Request::Go(goto, self.explored.held())) {
            match reply {
                Reply::MapPart(part, length) => self.explored.extend(part, length),
                Reply::Arrived { frame, shown, .. } => {
                    self.explored.show(shown, &frame);
                    return *frame;
                }
                _ => {}
            }
        }
        panic!("the worker did not arrive");
    }

    fn drawn(&self) -> Drawn {
        let mut drawn = Drawn::default();
        for (position, status) in self.explored.statuses() {
            let pegs = self.projection.packing.unpack(position);
            if status.expansion.is_some() {
                let set = if status.is_current {
                    &mut drawn.current
                } else {
                    &mut drawn.earlier
                };
                set.insert(pegs);
            }
            drawn.frontier.extend(status.on_frontier.map(|_| pegs));
            drawn.repeated.extend(status.is_repeated.then_some(pegs));
            drawn
                .waiting
                .extend((status.waiting > 0).then_some((pegs, status.waiting.into())));
        }
        drawn
    }
}

#[derive(Debug, Default, PartialEq)]
struct Drawn {
    current: BTreeSet<Pegs>,
    earlier: BTreeSet<Pegs>,
    frontier: BTreeSet<Pegs>,
    repeated: BTreeSet<Pegs>,
    waiting: BTreeMap<Pegs, i32>,
}

/// What the map should show after these events, worked out with no help from the map's own code.
fn expected(problem: Problem, options: Options, kind: MapKind, events: &[Event]) -> Drawn {
    let (packing, symmetries) = (Packing::of(problem.board_id()), options.symmetries(problem));
    let stored = |pegs| {
        symmetries
            .iter()
            .map(|each| each.pegs(pegs))
            .min_by_key(|&image| packing.pack(image))
    };
    let (mut sides, mut ever) = (PerSide::<Drawn>::default(), BTreeSet::new());
    // The children of the layer that is being built.
    let mut next_layer = BTreeSet::new();
    let (mut side, mut node) = (Side::Forward, Pegs::NONE);
    let begin_iteration = |side: Side| Drawn {
        waiting: side
            .roots(problem)
            .into_iter()
            .map(|root| (stored(root).unwrap(), 1))
            .collect(),
        ..Drawn::default()
    };
    for event in events {
        match *event {
            Event::Start { .. } => sides.forward = begin_iteration(Side::Forward),
            Event::Iteration {
                side: Some(own), ..
            } => sides[own] = begin_iteration(own),
            Event::Iteration { side: None, .. } => sides = PerSide::new(begin_iteration),
            Event::Expand {
                side: own,
                position,
                ..
            }
            | Event::Take {
                side: own,
                position,
                ..
            } => {
                (side, node) = (own, position);
                sides[side].current.insert(node);
                ever.insert(node);
                *sides[side].waiting.get_mut(&node).unwrap() -= 1;
                if matches!(
                    event,
                    Event::Take {
                        met_before: true,
                        ..
                    }
                ) {
                    sides[side].repeated.insert(node);
                }
            }
            Event::Child {
                fate: Fate::Cut, ..
            } if options.variant() == Variant::Bidirectional => {
                sides[side].frontier.insert(node);
            }
            Event::Child {
                position,
                fate: Fate::Kept | Fate::Reopened,
                ..
            } => {
                *sides[side].waiting.entry(position).or_default() += 1;
                next_layer.insert(position);
            }
            Event::LayerEnd { .. } => next_layer.clear(),
            _ => {}
        }
    }
    if kind == MapKind::Cloud && options.variant().node_storage() == NodeStorage::Layers {
        // Such a cloud has only whole layers, and one with a frontier has no waiting nodes.
        sides[side]
            .waiting
            .retain(|pegs, _| !next_layer.contains(pegs));
        if options.variant() == Variant::Bidirectional {
            sides.forward.waiting.clear();
            sides.backward.waiting.clear();
        }
    }
    let PerSide {
        forward: mut all,
        backward,
    } = sides;
    all.current.extend(backward.current);
    all.frontier.extend(backward.frontier);
    for (pegs, count) in backward.waiting {
        *all.waiting.entry(pegs).or_default() += count;
    }
    all.waiting.retain(|_, count| *count > 0);
    if kind != MapKind::Cloud {
        all.earlier = &ever - &all.current;
    }
    all
}

fn events(problem: Problem, options: Options) -> Vec<Event> {
    let mut run = Run::new(problem, options);
    (0..).map_while(|step| run.event(step)).collect()
}

/// Checks seeded steps, reached forward, backward and by link. It returns the kind of map.
fn assert_follows_the_trace(
    problem: Problem,
    options: Options,
    random: &mut fastrand::Rng,
) -> MapKind {
    let events = events(problem, options);
    let mut page = Page::open(problem, options);
    let kind = page.projection.layout.kind;
    let mut steps: Vec<usize> = (0..4).map(|_| random.usize(..events.len())).collect();
    steps.extend([steps[0].saturating_sub(1), events.len() - 1]);
    steps.sort();
    let wanted: Vec<Drawn> = steps
        .iter()
        .map(|&step| expected(problem, options, kind, &events[..=step]))
        .collect();
    let check = |page: &mut Page, place: usize, route: &str| {
        let frame = page.go(Goto::Step(steps[place] as u64));
        let what = format!(
            "step {} {route} of {problem:?} with {options:?}",
            frame.step
        );
        assert!(page.drawn() == wanted[place], "{what}");
        let moves = frame.best.map(|best| best.moves().len() as u8);
        assert_eq!(moves, frame.progress.best.finite(), "{what}");
    };
    (0..steps.len()).for_each(|place| check(&mut page, place, "forward"));
    (0..steps.len())
        .rev()
        .for_each(|place| check(&mut page, place, "backward"));
    check(
        &mut Page::open(problem, options),
        random.usize(..steps.len()),
        "by link",
    );
    kind
}

fn limited(mut options: Options, nodes: u64) -> Options {
    options.nodes = Some(nodes);
    options
}

#[test]
fn every_search_draws_its_trace_on_each_kind_of_map() {
    let mut random = fastrand::Rng::with_seed(20);
    for (problem, kind) in [
        (course_problem(), MapKind::Graph),
        (Problem::standard(BoardId::Triangle), MapKind::Dots),
        (problem("triangle", "-a2", "any"), MapKind::Dots),
        (Problem::standard(BoardId::Triangle21), MapKind::Cloud),
    ] {
        for variant in Variant::ALL {
            let most = if variant.node_storage() == NodeStorage::Layers {
                30_000
            } else {
                3000
            };
            let options = limited(Options::of(variant), most);
            assert_eq!(
                assert_follows_the_trace(problem, options, &mut random),
                kind
            );
        }
    }
}

#[test]
fn so_it_does_for_any_board_goal_and_switches() {
    let (mut random, mut kinds) = (fastrand::Rng::with_seed(21), Vec::new());
    for (number, make) in problem_makers(30, 50).into_iter().enumerate() {
        let problem = make(&mut random, 13);
        let options = random_switches(&mut random, Variant::ALL[number % Variant::ALL.len()]);
        kinds.push(assert_follows_the_trace(
            problem,
            limited(options, 2000),
            &mut random,
        ));
    }
    assert!(kinds.contains(&MapKind::Graph) && kinds.contains(&MapKind::Dots));
}

#[test]
fn a_cloud_follows_layers_of_several_blocks() {
    let options = limited(Options::default(), 90_000);
    let english = Problem::standard(BoardId::English);
    assert_follows_the_trace(english, options, &mut fastrand::Rng::with_seed(22));

    let mut page = Page::open(english, Options::default());
    let progress = page.go(Goto::END).progress;
    for pass in page.explored.passes() {
        let iteration = progress.latest_iteration(pass.side()).unwrap();
        assert_eq!(pass.expanded().len() as u64, iteration.tally().expanded);
    }
    assert_eq!(
        (page.explored.passes().len(), page.explored.sampling()),
        (2, 1)
    );
}

#[test]
fn a_cloud_too_large_for_the_budget_is_an_even_sample() {
    let (english, mut options) = (Problem::standard(BoardId::English), Options::default());
    let step = Goto::Step(909_260);
    let mut whole = Page::open(english, options);
    whole.go(step);
    options.memory = 10 << 20;
    let mut sampled = Page::open(english, options);
    sampled.go(Goto::Step(300_000));
    sampled.go(step);
    assert_eq!(sampled.explored.sampling(), 4);
    for (all, some) in whole
        .explored
        .passes()
        .into_iter()
        .zip(sampled.explored.passes())
    {
        assert!(all.expanded().iter().step_by(4).eq(some.expanded()));
    }
}

#[test]
fn a_dot_leads_to_the_step_that_last_expanded_it() {
    let mut random = fastrand::Rng::with_seed(23);
    for board in [BoardId::Triangle, BoardId::Triangle21] {
        for variant in Variant::ALL {
            let mut page = Page::open(
                Problem::standard(board),
                limited(Options::of(variant), 3000),
            );
            for _ in 0..3 {
                let end = page.go(Goto::END);
                let dots = page
                    .explored
                    .statuses()
                    .into_iter()
                    .filter(|each| each.1.expansion.is_some());
                let (position, status) = pick(&mut random, dots).unwrap();
                let number = status.expansion_number(&end.progress).unwrap();
                let frame = page.go(Goto::Expansion(number));
                let (Event::Expand {
                    position: pegs, g, ..
                }
                | Event::Take {
                    position: pegs, g, ..
                }) = frame.event
                else {
                    panic!("{:?}", frame.event);
                };
                let found = (
                    page.projection.packing.pack(pegs),
                    g,
                    frame.progress.expanded,
                );
                assert_eq!(found, (position, status.g, number), "{variant}");
            }
        }
    }
}

#[test]
fn the_triangle_has_a_dot_for_every_position_in_its_own_band_and_place() {
    let triangle = Problem::standard(BoardId::Triangle);
    let unmerged = MapLayout::of(triangle, Options::of(Variant::IdaStar));
    let count = |band| {
        unmerged
            .nodes
            .iter()
            .filter(|node| node.band == band)
            .count()
    };
    assert_eq!(count(Band::Upper) + count(Band::Winning), 3016);
    assert_eq!(count(Band::Lower) + count(Band::Winning), 3016);
    let (packing, mut exhaustive) = (
        Packing::of(BoardId::Triangle),
        Exhaustive::new(triangle.board(), triangle.finish()),
    );
    for node in &unmerged.nodes {
        let can_win = exhaustive
            .cost(packing.unpack(node.position), None)
            .is_some();
        assert_eq!(can_win, node.band != Band::Upper);
    }

    // One dot stands for mirror images, in the middle of the cell that they otherwise divide.
    let merged = Projection::new(
        MapLayout::of(triangle, Options::default()),
        triangle,
        Options::default(),
    );
    let [width, height] = merged.layout.cell;
    for node in &unmerged.nodes {
        let place = merged.place_of(packing.unpack(node.position));
        assert!(
            (place.x - node.place.x).abs() < width / 2.0
                && (place.y - node.place.y).abs() < height / 2.0
        );
    }
}

#[test]
fn a_position_has_one_place_whichever_search_runs() {
    let mut random = fastrand::Rng::with_seed(24);
    for make in problem_makers(15, 25) {
        let problem = make(&mut random, 12);
        let [first, second] = [Variant::AStar, Variant::Backward].map(|variant| {
            MapLayout::of(
                problem,
                random_switches(&mut random, variant).with(Switch::Symmetry, false),
            )
        });
        assert_eq!(first, second);
        let places: BTreeSet<_> = first
            .nodes
            .iter()
            .map(|node| [node.place.x, node.place.y].map(f32::to_bits))
            .collect();
        assert_eq!(places.len(), first.nodes.len(), "{problem:?}");
        let is_on_the_map = |along: f32| (0.0..=1.0).contains(&along);
        assert!(
            first
                .nodes
                .iter()
                .all(|node| is_on_the_map(node.place.x) && is_on_the_map(node.place.y))
        );
    }
}

#[test]
fn a_cutoff_is_a_contour() {
    let triangle = Problem::standard(BoardId::Triangle);
    for variant in [
        Variant::AStar,
        Variant::IdaStar,
        Variant::Forward,
        Variant::Backward,
    ] {
        let options = limited(Options::of(variant), 5000);
        let projection = Projection::new(MapLayout::of(triangle, options), triangle, options);
        let band = if variant == Variant::Backward {
            Band::Lower
        } else {
            Band::Upper
        };
        for event in events(triangle, options) {
            if let Event::Expand { position, g, h, .. } | Event::Take { position, g, h, .. } = event
            {
                let node = projection.node(projection.stored(position)).unwrap();
                assert!(node.band != band || node.f <= g + h, "{variant} {position}");
            }
        }
        let (nodes, axis) = (&projection.layout.nodes, projection.layout.axis);
        for pegs in 1..15 {
            let mut column: Vec<_> = nodes
                .iter()
                .filter(|node| node.band == band && node.position.count_ones() == pegs)
                .collect();
            column.sort_by(|a, b| {
                (a.place.y - axis)
                    .abs()
                    .total_cmp(&(b.place.y - axis).abs())
                    .then(a.f.cmp(&b.f))
            });
            assert!(!projection.merges_mirror_images() || column.is_sorted_by_key(|node| node.f));
        }
    }
}

#[test]
fn a_cloud_has_its_ends_level_and_mirror_images_at_one_height() {
    for board in BoardId::NAMED
        .into_iter()
        .filter(|&board| board != BoardId::Triangle)
    {
        let (problem, options) = (Problem::standard(board), Options::of(Variant::DepthFirst));
        let projection = Projection::new(MapLayout::of(problem, options), problem, options);
        let [start, goal] =
            [problem.start(), problem.finish().holes()].map(|pegs| projection.place_of(pegs));
        assert!(
            (start.y - 0.5).abs() < 1e-4 && (goal.y - 0.5).abs() < 1e-4 && start.x < goal.x,
            "{board}"
        );
        for event in events(problem, limited(options, 200)) {
            if let Event::Take { position, .. } = event {
                let place = projection.place_of(position);
                assert!((0.0..1.0).contains(&place.x) && (0.0..1.0).contains(&place.y));
                for symmetry in problem.symmetries() {
                    // The hash moves each of the two by 0.057 at most.
                    assert!(
                        (projection.place_of(symmetry.pegs(position)).y - place.y).abs() <= 0.114
                    );
                }
            }
        }
    }
}
