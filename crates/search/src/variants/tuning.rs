//! The tuned variant's policies: which side to grow, when to build a pattern database, and when to run a
//! beam search.
//!
//! A database or a beam search may cost only a share of the *work in sight*, which is the nodes expanded so
//! far plus an estimate of those left in this iteration. Work is counted in nodes, never in time, so the
//! choices are the same on every machine. A database on n holes has 2ⁿ patterns.

use lastpeg_theory::{PatternDatabase, Side};

use crate::Switch;
use crate::layered::{BackgroundTask, Engine};

/// The fewest and the most holes in a pattern database. Fewer holes seldom raise h, and more take longer to
/// build than any search that fits in memory.
const PATTERN_HOLES: [usize; 2] = [15, 31];
/// The fewest holes that a new database must add to the previous one. A smaller gain seldom repays the
/// build.
const HOLES_GAINED: usize = 3;
/// The usual *rate*: the number of patterns that a database may have for each node of work in sight.
/// Expanding a node takes as long as solving 15 to 30 patterns, so a build takes at most about twice as
/// long as that work. Building databases sooner than these rates allow saves nodes but costs time.
const PATTERNS_PER_NODE: u64 = 32;
/// The rate once the best solution is one move above the lower bound. It is lower because this is the last
/// iteration, which has to repay the database alone.
const PATTERNS_PER_NODE_AT_LAST: u64 = 4;
/// The rate for a *lopsided* database, whose set of holes has the problem's symmetries but not all of the
/// board's. It saves about a third of the nodes, whereas a fully symmetric one saves most of them. Allowing
/// lopsided sets at every size makes a run twice as slow, so only the largest size may be lopsided.
const LOPSIDED_PATTERNS_PER_NODE: u64 = 8;
/// A database with up to this many patterns is built early, at the rate `SMALL_PATTERNS_PER_NODE`, because
/// it stays in the cache and the first iterations grow fastest.
const SMALL_DATABASE: u64 = 1 << 20;
const SMALL_PATTERNS_PER_NODE: u64 = 128;

/// A beam search may expand one node for this many nodes of work in sight. That pays for a beam from the
/// root: one that starts from an iteration's late layers costs about as much as it saves.
const NODES_PER_BEAM_NODE: u64 = 16;
/// The least width of a beam search.
const FIRST_WIDTH: u32 = 128;
/// Each beam search must be at least this many times as wide as the previous one.
const WIDENING: u32 = 4;

/// The backward side stops growing once its newest layer takes more than the memory budget divided by this.
/// A backward layer is about three times the size of the one before, and its unmerged children are many
/// times larger again.
const BUDGET_PER_BACKWARD_LAYER: u64 = 64;

/// Returns the side with the smaller newest layer, unless the next backward layer would take much of the
/// budget. In that case the forward side goes the rest of the way, because its layers shrink again near the
/// goal.
pub fn side_to_grow(engine: &Engine) -> Side {
    let bytes = engine.fronts.backward.newest().bytes();
    match bytes > engine.options.memory / BUDGET_PER_BACKWARD_LAYER {
        true => Side::Forward,
        false => engine.progress().frontier.side_with_least(),
    }
}

/// Returns a background task that the work in sight justifies, if there is one. A database comes before a
/// beam search.
pub fn task_that_pays(engine: &Engine) -> Option<BackgroundTask> {
    let work = work_in_sight(engine);
    larger_database(engine, work).or_else(|| wider_beam(engine, work))
}

/// Returns the number of nodes expanded so far, plus those in this iteration's remaining layers if each is
/// the size of the running side's newest layer.
fn work_in_sight(engine: &Engine) -> u64 {
    let (fronts, progress) = (&engine.fronts, engine.progress());
    let layers =
        engine.setup.problem.jump_count() - fronts.forward.depth() - fronts.backward.depth();
    progress.expanded + progress.frontier[engine.side] * layers as u64
}

/// Returns the largest database that the rates and the memory budget allow, if it is enough of a gain on
/// the current one. Only the forward side gets a database: one for the backward side saves no nodes, and
/// makes a run about 45% slower.
fn larger_database(engine: &Engine, work: u64) -> Option<BackgroundTask> {
    let (board, progress) = (engine.setup.problem.board(), engine.progress());
    let [fewest, most] = PATTERN_HOLES;
    let fewest = match &engine.patterns {
        Some(table) => table.database.holes.len() + HOLES_GAINED,
        None => fewest.min(board.holes.len()),
    };
    let rate = match progress.best.0 - progress.remaining_bound().0 {
        1 => PATTERNS_PER_NODE_AT_LAST,
        _ => PATTERNS_PER_NODE,
    };
    let patterns = (work * rate).max(SMALL_DATABASE.min(work * SMALL_PATTERNS_PER_NODE));
    let sizes = fewest..=most.min(patterns.max(1).ilog2() as usize);
    (engine.options.has(Switch::Patterns) && !sizes.is_empty()).then_some(())?;
    // Even a lopsided set must have the problem's symmetries, so that positions which the search merges
    // have the same h.
    let mut choices = PatternDatabase::choices(board, &board.symmetries);
    let lopsided = PatternDatabase::choices(board, &engine.setup.problem.symmetries());
    let pays = work * LOPSIDED_PATTERNS_PER_NODE >= 1 << most;
    choices.extend(
        lopsided
            .into_iter()
            .filter(|holes| pays && holes.len() == most),
    );
    choices.retain(|holes| sizes.contains(&holes.len()));
    let mut tasks = choices.into_iter().map(BackgroundTask::Patterns);
    tasks.rfind(|&task| fits(engine, task))
}

fn wider_beam(engine: &Engine, work: u64) -> Option<BackgroundTask> {
    let width = work / (NODES_PER_BEAM_NODE * engine.setup.problem.jump_count() as u64);
    let width = u32::try_from(width).ok()?;
    let task = BackgroundTask::BeamSearch { width };
    (width >= FIRST_WIDTH.max(WIDENING * engine.beam_width) && fits(engine, task)).then_some(task)
}

/// Returns whether the task fits in nine tenths of the budget, on top of the run's peak. The peak is what
/// counts, because pages are never given back once used. The spare tenth is there because a visualizer's
/// checkpoints may take another fifth of the budget, and a run may go only a tenth over.
fn fits(engine: &Engine, task: BackgroundTask) -> bool {
    engine.progress().peak_bytes() + task.bytes(&engine.setup) <= engine.options.memory / 10 * 9
}
