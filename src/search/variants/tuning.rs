//! The tuned variant's choices: which side to grow, when to build a pattern database, and when to beam search.
//!
//! The last two are paid for by the work that is in sight. That is counted in nodes, never in time, so the
//! choices are the same on every machine. docs/performance.md has the measurements behind the rates.

use crate::search::Switch;
use crate::search::layered::{BackgroundTask, Engine};
use crate::theory::{PatternDatabase, Side};

/// Fewer seldom raise h, and more take longer to build than any search that fits in memory.
const PATTERN_HOLES: [usize; 2] = [15, 31];
/// A database that is not this many holes larger than the last seldom repays its build.
const HOLES_GAINED: usize = 3;
/// A node takes as long as 15 to 30 patterns. The last iteration has to repay a database alone.
const PATTERNS_PER_NODE: u64 = 32;
const PATTERNS_PER_NODE_AT_LAST: u64 = 4;
/// A lopsided one saves about a third of the nodes, where a whole one saves most.
const LOPSIDED_PATTERNS_PER_NODE: u64 = 8;
/// A small database is built early, as it stays in the cache and the first iterations grow fastest.
const SMALL_DATABASE: u64 = 1 << 20;
const SMALL_PATTERNS_PER_NODE: u64 = 128;

const NODES_PER_BEAM_NODE: u64 = 16;
const FIRST_WIDTH: u32 = 128;
const WIDENING: u32 = 4;

/// A backward layer is some three times the last, and its unmerged children many times that.
const BUDGET_PER_BACKWARD_LAYER: u64 = 64;

/// The side with the smaller layer. Forward layers shrink again in the end, so if the next backward
/// one would take much of the budget, the forward side goes the rest of the way.
pub fn side_to_grow(engine: &Engine) -> Side {
    let bytes = engine.fronts.backward.newest().bytes();
    match bytes > engine.options.memory / BUDGET_PER_BACKWARD_LAYER {
        true => Side::Forward,
        false => engine.progress().frontier.side_with_least(),
    }
}

pub fn task_that_pays(engine: &Engine) -> Option<BackgroundTask> {
    let work = work_in_sight(engine);
    larger_database(engine, work).or_else(|| wider_beam(engine, work))
}

/// The nodes so far, and those of this iteration's layers to come if they grow no larger.
fn work_in_sight(engine: &Engine) -> u64 {
    let (fronts, progress) = (&engine.fronts, engine.progress());
    let layers =
        engine.setup.problem.jump_count() - fronts.forward.depth() - fronts.backward.depth();
    progress.expanded + progress.frontier[engine.side] * layers as u64
}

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
    // A lopsided set gains less, so only the largest may be one. Mirrored positions must still agree on h.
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

/// Pages are not given back once they have been used. A visualizer's checkpoints may have used a fifth
/// of the budget more, and a run may go a tenth over.
fn fits(engine: &Engine, task: BackgroundTask) -> bool {
    engine.progress().peak_bytes() + task.bytes(&engine.setup) <= engine.options.memory / 10 * 9
}
