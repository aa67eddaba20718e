//! Holds the course's words to the runs that they describe. The figures for the full board need an
//! optimised build, so `tests/solver/lineage.rs` has those.

use lastpeg_links::{Chapter, course_problem};
use lastpeg_map::MapKind;
use lastpeg_puzzle::{Pegs, Problem, thousands};
use lastpeg_replay::Run;
use lastpeg_search::{
    Event, Evidence, Fate, Frame, Line, Options, Outcome, Switch, Variant, Weight,
};
use lastpeg_theory::Side;

use crate::SearchSettings;
use crate::watch::learning::course::{CourseRun, Stop};
use crate::watch::tests::{TestPage, marked_as_stored};
use crate::watch::*;
use crate::watch::{mapping, panels, teaching};

const FULL_BOARD: &str = "n the full board";

/// A stop, with the words that no check has covered yet.
struct Claims {
    stop: &'static Stop,
    unchecked: String,
    /// At the stop's step, and after its prediction.
    now: Frame,
    then: Frame,
}

impl Claims {
    fn of(stop: &'static Stop) -> Claims {
        let SearchSettings { problem, options } = stop.run.search_settings();
        let mut run = Run::new(problem, options);
        let asked = stop
            .prediction
            .iter()
            .flat_map(|ask| [ask.prompt, ask.because]);
        let text = asked.fold(stop.words.to_owned(), |all, more| all + " " + more);
        let sentences = text.split(". ").filter(|each| !each.contains(FULL_BOARD));
        let claims = Claims {
            stop,
            unchecked: sentences.collect::<Vec<_>>().join(". "),
            now: run.frame(stop.step),
            then: run.frame(
                stop.prediction
                    .as_ref()
                    .map_or(stop.step, |ask| ask.answer_step),
            ),
        };
        assert_eq!(claims.now.step, stop.step, "{}", stop.title);
        claims
    }

    fn says(&mut self, phrase: String) {
        let (title, text) = (self.stop.title, &self.unchecked);
        assert!(
            text.contains(&phrase),
            "{title}: \"{phrase}\" is not in: {text}"
        );
        self.unchecked = text.replacen(&phrase, "…", 1);
    }

    /// A stop about a whole run is at its last step but one, where the node is still on show.
    fn outcome(&self) -> Outcome {
        let end = end_of(self.stop.run.search_settings());
        assert_eq!(self.then.step + 1, end.step, "{}", self.stop.title);
        outcome(&end).clone()
    }

    fn answer_is(&self, answer: impl ToString) {
        let ask = self.stop.prediction.as_ref().unwrap();
        assert_eq!(
            ask.choices[ask.right],
            answer.to_string(),
            "{}",
            self.stop.title
        );
    }
}

macro_rules! says {
    ($claims:ident, $($phrase:tt)*) => {{
        let phrase = format!($($phrase)*);
        $claims.says(phrase)
    }};
}

fn end_of(SearchSettings { problem, options }: SearchSettings) -> Frame {
    Run::new(problem, options).frame(u64::MAX)
}

fn events_of(SearchSettings { problem, options }: SearchSettings) -> Vec<Event> {
    let mut run = Run::new(problem, options);
    (0..).map_while(|step| run.event(step)).collect()
}

fn expansions(run: CourseRun) -> u64 {
    end_of(run.search_settings()).progress.expanded
}

fn child(frame: &Frame) -> &lastpeg_search::ChildView {
    assert!(
        matches!(frame.event, Event::Child { .. }),
        "{:?}",
        frame.event
    );
    let node = frame.node.as_ref().unwrap();
    &node.children[node.decided - 1]
}

fn outcome(frame: &Frame) -> &Outcome {
    match &frame.event {
        Event::Finish { outcome } => outcome,
        other => panic!("{other:?}"),
    }
}

fn marked(stop: &Stop) -> usize {
    let place = STOPS.iter().position(|each| each.title == stop.title);
    let mut page = TestPage::open("");
    let state = page.act(|state| state.visit(place.unwrap()));
    marked_as_stored(state, Side::Forward) as usize
}

fn unbroken(search_settings: SearchSettings) -> SearchSettings {
    let options = search_settings.options.with(Switch::Patchy, false);
    let options = options.weighted(Weight::ONE).unwrap();
    SearchSettings {
        options,
        ..search_settings
    }
}

fn check_breadth_first(number: usize, c: &mut Claims) {
    let now = c.now.clone();
    let node = || now.node.as_ref().unwrap();
    match number {
        1 => {
            assert_eq!(node().position, course_problem().start());
            says!(c, "with {} pegs", node().position.len());
        }
        2 => {
            assert_eq!(node().decided, node().children.len());
            says!(c, "has {0}, so it has {0} children", node().decided);
        }
        3 => {
            let next = child(&c.then).clone();
            assert!(next.continued && node().landed == Pegs::only(next.jump.from));
            says!(c, "Here g = {}", node().g);
            says!(c, "peg on {}", next.jump.from);
            says!(c, "again, to {}", next.jump.to);
            says!(c, "costs +{}", next.g - node().g);
            c.answer_is(next.g);
        }
        4 => {
            assert_eq!(child(&now).fate, Fate::Duplicate);
            assert_eq!(
                child(&now).position.len() + 2,
                course_problem().start().len()
            );
        }
        _ => {
            let moves = c.outcome().moves().unwrap();
            says!(
                c,
                "all {} nodes to learn that {moves} moves",
                now.progress.expanded
            );
        }
    }
}

fn check_a_star(number: usize, c: &mut Claims) {
    let now = c.now.clone();
    let estimate = || &now.node.as_ref().unwrap().estimate;
    let waiting = now.waiting.clone().unwrap();
    match number {
        1 => says!(c, "That makes {};", estimate().corner_moves),
        2 => {
            assert_eq!(
                estimate().corner_moves + estimate().type_moves,
                estimate().h
            );
            says!(
                c,
                "add only {}, and h = {}",
                estimate().type_moves,
                estimate().h
            );
        }
        3 => {
            let least = waiting.iter().map(|each| each.g + each.h).min().unwrap();
            assert!(matches!(c.then.event, Event::Take { g, h, .. } if g + h == least));
            says!(c, "these {} nodes", now.progress.frontier.forward);
            says!(c, "open list is {least}");
            c.answer_is(least);
        }
        4 => {
            let (goal, proved) = (child(&now), now.progress.proved());
            assert_eq!(
                (goal.position, goal.fate),
                (course_problem().finish().holes(), Fate::Kept)
            );
            assert_eq!(waiting[0].g + waiting[0].h, proved.0);
            assert_eq!(c.then.event.line(), Line::Expand);
            says!(c, "still waiting is {proved},");
            says!(c, "with f = {}, and put", goal.g);
            says!(
                c,
                "f = {proved} are still waiting, and one might lead to a win in {proved}"
            );
            c.answer_is("No");
        }
        _ => {
            assert!(c.outcome().moves().is_some());
            let blind = expansions(CourseRun::Plain(Variant::BreadthFirst));
            says!(
                c,
                "after {} expansions, where breadth-first needed {blind}",
                now.progress.expanded
            );
            assert_eq!(marked(c.stop) as u64, now.progress.frontier.forward);
            says!(c, "the {} on its open list", now.progress.frontier.forward);
        }
    }
}

fn check_ida_star(number: usize, c: &mut Claims) {
    let now = c.now.clone();
    let first_cutoff = now.progress.iterations[0].cutoff;
    match number {
        1 => {
            let next = child(&c.then).clone();
            assert_eq!((next.fate, c.then.step), (Fate::Cut, now.step + 1));
            says!(c, "own f, which is {first_cutoff}");
            says!(c, "g = {} and h = {}", next.g, next.estimate.h);
            says!(
                c,
                "f is {}, which is over the cutoff of {first_cutoff}",
                next.g + next.estimate.h
            );
            c.answer_is("Cut");
        }
        2 => {
            let Event::IterationEnd { next, .. } = now.event else {
                panic!("{:?}", now.event)
            };
            says!(c, "takes {first_cutoff} moves or fewer");
            says!(c, "was cut, {next},");
        }
        3 => assert!(matches!(
            now.event,
            Event::Take {
                met_before: true,
                ..
            }
        )),
        _ => {
            assert!(c.outcome().moves().is_some());
            let SearchSettings { problem, options } = c.stop.run.search_settings();
            let mut run = Run::new(problem, options);
            let tallest = (0..now.step)
                .map(|step| run.frame(step).progress.frontier.forward)
                .max();
            says!(c, "more than {} nodes on its stack", tallest.unwrap());
            let events = events_of(c.stop.run.search_settings());
            let repeats = events.iter().filter(|each| {
                matches!(
                    each,
                    Event::Take {
                        met_before: true,
                        ..
                    }
                )
            });
            says!(
                c,
                "made {} expansions, {} of them",
                now.progress.expanded,
                repeats.count()
            );
            says!(
                c,
                "A* made {}",
                expansions(CourseRun::Plain(Variant::AStar))
            );
        }
    }
}

fn check_bfida_star(number: usize, c: &mut Claims) {
    let now = c.now.clone();
    match number {
        1 => {
            let next = child(&c.then).clone();
            assert_eq!((next.fate, c.then.step), (Fate::Duplicate, now.step + 1));
            says!(c, "next jump, {},", next.jump);
            c.answer_is("The two merge");
        }
        2 => {
            assert!(c.outcome().moves().is_some());
            let repeating = expansions(CourseRun::Plain(Variant::IdaStar));
            says!(
                c,
                "makes {} expansions where IDA* made {repeating}",
                now.progress.expanded
            );
        }
        3 => assert!(
            matches!(child(&now).evidence, Some(Evidence::Pagoda(_, breach)) if !breach.propagated)
        ),
        _ => {
            let [first, second, last] = &now.progress.iterations[..] else {
                panic!()
            };
            let [a, b, z] = [first, second, last].map(|each| each.tally().expanded);
            assert_eq!(c.outcome().moves(), Some(last.cutoff.0.into()));
            says!(c, "take {a}, {b} and {z} expansions");
            says!(c, "proved that {} moves", second.next.unwrap());
        }
    }
}

fn check_both_ends(number: usize, c: &mut Claims) {
    let now = c.now.clone();
    let progress = &now.progress;
    match number {
        1 => {
            assert_eq!(marked(c.stop) as u64, progress.frontier.forward);
            says!(c, "There are {},", progress.frontier.forward);
        }
        2 => {
            let node = now.node.as_ref().unwrap();
            assert_eq!(
                (node.side, node.position),
                (Side::Backward, course_problem().finish().holes())
            );
        }
        3 => {
            let Event::Choose { side, sizes } = c.then.event else {
                panic!("{:?}", c.then.event)
            };
            says!(
                c,
                "made {} expansions, and the backward side's made {}",
                sizes.forward,
                sizes.backward
            );
            assert_eq!(side, Side::Backward);
            c.answer_is("Backward");
        }
        4 => {
            let ended = progress.iterations.last().unwrap();
            assert!(ended.side == Some(Side::Backward) && progress.best.finite().is_none());
            says!(
                c,
                "within {} moves, so its cutoff rises to {}",
                ended.cutoff,
                ended.next.unwrap()
            );
        }
        5 => {
            let Event::Meet { join, .. } = now.event else {
                panic!("{:?}", now.event)
            };
            let (node, proved) = (
                now.node.as_ref().unwrap(),
                progress.cutoffs.backward.unwrap(),
            );
            assert!(node.side == Side::Forward && !join.shared_move);
            assert!(matches!(c.then.event, Event::LayerEnd { proved: true, .. }));
            says!(c, "cutoff of {},", progress.cutoffs.forward.unwrap());
            says!(
                c,
                "Its {} moves and the other side's {} join into a win in {}",
                node.g,
                join.cost - node.g,
                join.cost
            );
            says!(
                c,
                "that {proved} moves are needed, and a win in {} is",
                join.cost
            );
            c.answer_is("Yes");
        }
        _ => {
            assert!(
                progress.may_stop()
                    && progress
                        .iterations
                        .iter()
                        .all(|each| each.cutoff < progress.best)
            );
            says!(c, "at a cutoff of {}", progress.best);
            let [both, one] = [c.stop.run, CourseRun::Pruned(Variant::Forward)].map(expansions);
            says!(
                c,
                "took {both} expansions, against {one} going forward alone"
            );
        }
    }
}

fn check_breaking_h(number: usize, c: &mut Claims) {
    let (now, plain) = (
        c.now.clone(),
        end_of(unbroken(c.stop.run.search_settings())),
    );
    let (search_settings, optimum) = (
        c.stop.run.search_settings(),
        outcome(&plain).moves().unwrap(),
    );
    let weight = search_settings.options.weight();
    match number {
        1 => {
            let Outcome::Found(win) = c.outcome() else {
                panic!()
            };
            says!(c, "f = g + {weight} h");
            says!(
                c,
                "found {}, and the optimum is {optimum}",
                win.moves().len()
            );
            says!(
                c,
                "only {} expansions, where plain A* makes {}",
                c.then.progress.expanded,
                plain.progress.expanded
            );
            c.answer_is("No");
        }
        2 => {
            let Event::Child {
                position,
                g,
                h,
                fate: Fate::Kept,
                ..
            } = now.event
            else {
                panic!()
            };
            let (board, finish) = (
                search_settings.problem.board_id(),
                search_settings.problem.finish(),
            );
            let rest = lastpeg_search::start(
                Problem::new(board, position, finish).unwrap(),
                Options::default(),
            )
            .finish();
            let rest = rest.moves().unwrap();
            assert_eq!(usize::from(g) + rest, optimum);
            let is_taken = |each: &Event| matches!(*each, Event::Take { position: taken, .. } if taken == position);
            assert!(!events_of(search_settings).iter().any(is_taken));
            says!(
                c,
                "g = {g}, and {rest} more moves would win from it, for a win in {optimum}"
            );
            says!(c, "{} = {}", f_working(weight, g, h), weight.f(g, h));
        }
        3 => {
            let reopened = child(&now);
            let (Fate::Reopened, Some(Evidence::Seen(seen))) = (reopened.fate, &reopened.evidence)
            else {
                panic!()
            };
            let odd_h = events_of(search_settings)
                .into_iter()
                .filter_map(|each| match each {
                    Event::Take { position, h, .. } if position.len() % 2 == 1 => Some(h),
                    _ => None,
                });
            says!(
                c,
                "set it to {} whenever the number of pegs is odd",
                odd_h.max().unwrap()
            );
            says!(c, "too soon, at g = {seen}");
            says!(c, "there with g = {}", reopened.g);
        }
        _ => {
            let [reopenings, otherwise] =
                [search_settings, unbroken(search_settings)].map(|each| {
                    events_of(each)
                        .iter()
                        .filter(|each| each.line() == Line::Reopen)
                        .count()
                });
            assert_eq!((c.outcome().moves(), otherwise), (Some(optimum), 0));
            let [broken, sound] = [now, plain].map(|end| thousands(end.progress.expanded));
            says!(
                c,
                "optimum of {optimum}, after {reopenings} reopenings and {broken} expansions"
            );
            says!(c, "it makes {sound}, and reopens nothing");
        }
    }
}

#[test]
fn every_number_in_the_course_is_the_runs_own() {
    for (place, stop) in STOPS.iter().enumerate() {
        let check = match stop.chapter {
            Chapter::BreadthFirst => check_breadth_first,
            Chapter::AStar => check_a_star,
            Chapter::IdaStar => check_ida_star,
            Chapter::BfidaStar => check_bfida_star,
            Chapter::BothEnds => check_both_ends,
            Chapter::BreakingH => check_breaking_h,
        };
        let mut claims = Claims::of(stop);
        check(number_of(place).0, &mut claims);
        let left = claims.unchecked;
        assert!(
            !left.contains(|c: char| c.is_ascii_digit()),
            "{}: {left}",
            stop.title
        );
    }
}

#[test]
fn each_idea_pays_on_the_course_problem_which_is_drawn_whole() {
    let [blind, a_star, ida_star, layered] = [
        Variant::BreadthFirst,
        Variant::AStar,
        Variant::IdaStar,
        Variant::Forward,
    ]
    .map(|each| expansions(CourseRun::Plain(each)));
    let [pruned, both] =
        [Variant::Forward, Variant::Bidirectional].map(|each| expansions(CourseRun::Pruned(each)));
    assert!(2 * a_star < blind && 4 * a_star < ida_star);
    assert!(3 * layered < 2 * ida_star && 3 * pruned < 2 * layered && 3 * both < 2 * pruned);

    let end = end_of(CourseRun::Pruned(Variant::Bidirectional).search_settings()).progress;
    assert_eq!(end.remaining_bound(), end.best);
    let mut page = TestPage::open("");
    for (place, stop) in STOPS.iter().enumerate() {
        let state = page.act(|state| state.visit(place));
        assert_eq!(
            mapping::scene(state).unwrap().kind() == MapKind::Graph,
            stop.chapter != Chapter::BreakingH,
            "{}",
            stop.title
        );
    }
}

#[test]
fn a_clicker_visits_every_stop_and_answer_and_each_has_its_own_link() {
    let mut page = TestPage::open("chapter=breadth-first");
    let mut asking = Vec::new();
    for (place, stop) in STOPS.iter().enumerate() {
        assert_eq!(
            (page.state.lesson.stop(), page.state.step()),
            (Some(place), stop.step)
        );
        assert_eq!(
            panels::role_of(&page.state, stop.highlight),
            "spot",
            "{}",
            stop.title
        );
        let linked = TestPage::open(&page.state.query().to_string()).state;
        assert_eq!(
            (linked.lesson.stop(), &linked.frame),
            (Some(place), &page.state.frame)
        );
        if let Some(ask) = &stop.prediction {
            asking.push(stop.chapter);
            assert_eq!(
                page.act(|state| teaching::turn_page(state, Direction::Forward))
                    .step(),
                ask.answer_step
            );
        }
        page.act(|state| teaching::turn_page(state, Direction::Forward));
    }
    asking.dedup();
    assert_eq!(asking, Chapter::ALL);
}

#[test]
fn the_course_opens_with_one_panel() {
    let state = TestPage::open("chapter=breadth-first").state;
    let shown = [
        Panel::Map,
        Panel::Node,
        Panel::Chart,
        Panel::Children,
        Panel::Waiting,
        Panel::Code,
        Panel::Readouts,
        Panel::Bounds,
        Panel::Ledger,
    ]
    .into_iter()
    .filter(|&panel| panels::shows(&state, panel));
    assert_eq!(shown.collect::<Vec<_>>(), [Panel::Node]);
}

#[test]
fn a_link_to_the_tour_opens_on_its_subject() {
    let titles: Vec<_> = (1..=12)
        .map(|stop| TestPage::open(&format!("tour={stop}")).state.lesson.stop())
        .map(|place| STOPS[place.unwrap()].title)
        .collect();
    assert_eq!(
        titles,
        [
            "A node",
            "Children and layers",
            "h: moves still needed",
            "The rest of h",
            "The cutoff",
            "A failed iteration is a proof",
            "From the other end",
            "Jumps and moves",
            "Pruning the hopeless",
            "Duplicates",
            "The sides meet",
            "Why we may stop now"
        ]
    );
}

#[test]
fn a_bare_step_is_one_of_the_triangle() {
    let stepped = TestPage::open("step=5").state.search_settings;
    assert_eq!(
        stepped,
        TestPage::open("board=triangle").state.search_settings
    );
}
