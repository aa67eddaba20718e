//! The interface through which replay, the worker and the command line run any search.

use std::any::Any;

use lastpeg_kernel::PackedNode;
use lastpeg_theory::Side;

use super::{
    CodeLine, Event, Frame, Marks, Options, Outcome, Progress, SampleNode, SearchStatus,
    TaskProgress,
};

/// A search that is deterministic and can be resumed.
///
/// It advances in batches of one or more steps. Running a batch only counts its steps. They are worked out
/// in full only if the batch is opened with [`Algorithm::open`].
pub trait Algorithm: Send {
    /// Returns the pseudocode for these options. Every event highlights exactly one line of it.
    fn listing(options: Options) -> Vec<CodeLine>
    where
        Self: Sized;

    fn status(&self) -> &SearchStatus;

    /// Runs the next batch, and returns a superset of its steps' marks. It must not be called once the
    /// search has an outcome.
    fn batch(&mut self) -> Marks;

    /// Returns a copy that continues exactly as this search would.
    fn snapshot(&self) -> Box<dyn Algorithm>;

    /// Returns the steps of the next batch in full, without advancing the search. `open_cache` is the previous
    /// batch's [`Steps::open_cache`], if that batch was the last one opened.
    fn open(&self, open_cache: Option<OpenCache>) -> Box<dyn Steps>;

    fn memory_use(&self) -> MemoryUse;

    /// Returns whether the system has enough memory to run and to open the next batch.
    fn finds_room_to_open(&self) -> bool;

    /// Tells the search that the system has refused it memory, which makes its next batch the last.
    fn abort_out_of_memory(&mut self);

    /// Does a few milliseconds of work, on every core if it can. It may run several batches or only part of
    /// a background task, so it is for callers that do not need the steps.
    fn advance(&mut self) {
        self.batch();
    }

    /// Returns whether the next batch is a background task, such as building a pattern database.
    fn has_task_next(&self) -> bool {
        false
    }

    /// Works for one time slice on the next batch's background task, and returns whether it is done.
    /// Calling this is optional: [`Algorithm::batch`] finishes whatever is left.
    fn work_on_task(&self) -> bool {
        true
    }

    /// How far a background task has got, while one is under way.
    fn task_progress(&self) -> Option<TaskProgress> {
        None
    }

    /// Runs the search to its end.
    fn finish(&mut self) -> Outcome {
        loop {
            match self.outcome() {
                Some(outcome) => return outcome.clone(),
                None => self.advance(),
            }
        }
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.status().outcome.as_ref()
    }

    fn progress(&self) -> &Progress {
        &self.status().progress
    }

    fn steps(&self) -> u64 {
        self.status().steps
    }
}

/// One batch's steps, numbered from 0.
pub trait Steps {
    fn event(&self, offset: usize) -> Event;

    fn frame(&self, offset: usize) -> Frame;

    fn marks(&self, offset: usize) -> Marks {
        Marks::of(&self.event(offset))
    }

    /// Returns up to `most` of the side's nodes that have `pegs` pegs.
    fn sample(&self, side: Side, pegs: u8, most: usize) -> Vec<SampleNode>;

    /// Returns the number of nodes in the layers of a side's latest iteration, or 0 if the search has no
    /// layers.
    fn stored_count(&self, _: Side) -> u64 {
        0
    }

    /// Returns the nodes that [`Steps::stored_count`] counts, in order of expansion, from index `first`.
    /// Each comes with whether one of its children has been cut by the end of this batch.
    fn stored(&self, _: Side, _first: u64) -> StoredNodes<'_> {
        Box::new(std::iter::empty())
    }

    /// Returns work that [`Algorithm::open`] can reuse for the next batch.
    fn open_cache(&self) -> Option<OpenCache> {
        None
    }
}

pub type StoredNodes<'a> = Box<dyn Iterator<Item = (PackedNode, bool)> + 'a>;

/// Work from opening one batch that makes opening the next one quicker.
pub type OpenCache = Box<dyn Any>;

/// A search's memory, in bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct MemoryUse {
    /// The memory that counts against the search's budget.
    pub held: u64,
    /// The memory for nodes that the search and all its snapshots share.
    pub shared: u64,
    /// The memory for nodes that every snapshot copies.
    pub copied: u64,
    /// The memory that a snapshot takes apart from its nodes.
    pub own: u64,
    /// The extra memory that is needed to run and open the next batch.
    pub working: u64,
    /// Whether a snapshot taken now is quick to rebuild from an earlier one, and so is cheap to discard.
    pub is_quickly_rebuilt: bool,
}
