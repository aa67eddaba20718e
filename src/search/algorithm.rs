//! All that replay, the worker and the command know of a search.

use std::any::Any;

use super::{
    CodeLine, Event, Frame, Marks, Options, Outcome, Progress, SampleNode, SearchStatus,
    TaskProgress,
};
use crate::kernel::PackedNode;
use crate::theory::Side;

/// A search that is deterministic and can be resumed.
///
/// It moves in batches. A batch is one or more steps, which are counted as it is made and are
/// worked out in full only if someone opens it.
pub trait Algorithm: Send {
    /// The pseudocode that is true for these options. Every event lights exactly one line of it.
    fn listing(options: Options) -> Vec<CodeLine>
    where
        Self: Sized;

    fn status(&self) -> &SearchStatus;

    /// Makes the next batch, and gives the marks that its steps may have. There is none after the outcome.
    fn batch(&mut self) -> Marks;

    /// A copy that goes on just as this one would.
    fn snapshot(&self) -> Box<dyn Algorithm>;

    /// The steps of the next batch, in full. `carry` is from the batch before, if that was just open.
    fn open(&self, carry: Option<OpenCache>) -> Box<dyn Steps>;

    fn memory_use(&self) -> MemoryUse;

    /// Whether the system has the memory to make and to open the next batch.
    fn finds_room_to_open(&self) -> bool;

    /// Makes the next batch the last, as the system has refused memory.
    fn run_out(&mut self);

    /// Works for some milliseconds when nobody is watching, on every core if it can.
    fn advance(&mut self) {
        self.batch();
    }

    /// Whether the next batch is a background task, such as building a table, which is no iteration's work.
    fn has_task_next(&self) -> bool {
        false
    }

    /// Works for a spell on that background task, and says whether it is done. A batch that does not wait for
    /// this does the rest itself.
    fn prepare(&self) -> bool {
        true
    }

    /// How far a background task has got, while one is under way.
    fn task_progress(&self) -> Option<TaskProgress> {
        None
    }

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

    /// Some of the nodes with `pegs` pegs that a side holds.
    fn sample(&self, side: Side, pegs: u8, most: usize) -> Vec<SampleNode>;

    /// How many nodes the layers of a side's latest iteration hold. A search with no layers has none.
    fn stored_count(&self, _: Side) -> u64 {
        0
    }

    /// Those nodes in the order of their expansion, from number `first`, each with whether it has a
    /// child cut by the end of this batch.
    fn stored(&self, _: Side, _first: u64) -> StoredNodes<'_> {
        Box::new(std::iter::empty())
    }

    fn carry(&self) -> Option<OpenCache> {
        None
    }
}

pub type StoredNodes<'a> = Box<dyn Iterator<Item = (PackedNode, bool)> + 'a>;

/// Work from opening one batch that makes opening the next one quicker.
pub type OpenCache = Box<dyn Any>;

/// A search's memory, in bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct MemoryUse {
    /// What counts against its budget.
    pub held: u64,
    /// The nodes that it and all its snapshots hold between them.
    pub shared: u64,
    /// The nodes that each snapshot has a copy of.
    pub copied: u64,
    /// What a snapshot takes beside its nodes.
    pub own: u64,
    /// What the next batch needs beside both.
    pub working: u64,
    /// A snapshot made here is quickly made again from an earlier one.
    pub is_quickly_rebuilt: bool,
}
