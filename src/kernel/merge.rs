//! Turns heaps of children into a layer, merging duplicates.

use std::sync::Arc;

use super::cores;
use super::entry::Entry;
use super::layer::Layer;
use super::pool::{EntryPage, PAGE, Pool};

/// Sorts one block's children into a run.
pub fn sorted_run(mut children: Vec<Entry>, pool: &Pool) -> Layer {
    children.sort_unstable();
    let mut distinct = Deduplicator::new(pool);
    distinct.offer_all(&children);
    distinct.finish()
}

/// Merges runs in pairs. One that no checkpoint shares gives up each page as soon as it has been read.
pub fn merge_runs(mut runs: Vec<Arc<Layer>>, pool: &Pool) -> Arc<Layer> {
    if runs.len() <= 1 {
        return runs
            .pop()
            .unwrap_or_else(|| Arc::new(Deduplicator::new(pool).finish()));
    }
    let later = runs.split_off(runs.len() / 2);
    let (a, b) = cores::join(|| merge_runs(runs, pool), || merge_runs(later, pool));
    let (mut a, mut b) = (RunReader::new(a), RunReader::new(b));
    let mut distinct = Deduplicator::new(pool);
    while !a.page().is_empty() && !b.page().is_empty() {
        let (from_a, from_b) = distinct.offer_merged(a.page(), b.page());
        a.advance(from_a);
        b.advance(from_b);
    }
    for mut rest in [a, b] {
        while !rest.page().is_empty() {
            distinct.offer_all(rest.page());
            rest.advance(rest.page().len());
        }
    }
    Arc::new(distinct.finish())
}

struct RunReader {
    run: Arc<Layer>,
    place: usize,
}

impl RunReader {
    fn new(run: Arc<Layer>) -> RunReader {
        RunReader { run, place: 0 }
    }

    fn page(&self) -> &[Entry] {
        self.run.rest_of_page(self.place)
    }

    fn advance(&mut self, entries: usize) {
        self.place += entries;
        if entries > 0
            && self.place.is_multiple_of(PAGE)
            && let Some(run) = Arc::get_mut(&mut self.run)
        {
            run.release(self.place / PAGE - 1);
        }
    }
}

/// Takes sorted entries and keeps those that add something, without a branch to mispredict.
struct Deduplicator<'a> {
    pool: &'a Pool,
    full: Vec<EntryPage>,
    page: EntryPage,
    filling: Filling,
}

#[derive(Clone, Copy)]
struct Filling {
    /// The entries kept in the open page.
    count: usize,
    last: Entry,
    nodes: u64,
}

impl Filling {
    #[inline(always)]
    fn offer(&mut self, entry: Entry, page: &mut [Entry; PAGE]) {
        let adds = entry.adds_to(self.last);
        page[self.count % PAGE] = entry;
        self.count += usize::from(adds);
        self.nodes += u64::from(entry.pegs() != self.last.pegs());
        self.last = std::hint::select_unpredictable(adds, entry, self.last);
    }
}

impl<'a> Deduplicator<'a> {
    fn new(pool: &'a Pool) -> Deduplicator<'a> {
        Deduplicator {
            pool,
            full: Vec::new(),
            page: pool.take(),
            filling: Filling {
                count: 0,
                last: Entry(u64::MAX),
                nodes: 0,
            },
        }
    }

    fn turn_full_page(&mut self) {
        if self.filling.count == PAGE {
            self.full
                .push(std::mem::replace(&mut self.page, self.pool.take()));
            self.filling.count = 0;
        }
    }

    fn offer_all(&mut self, mut entries: &[Entry]) {
        while !entries.is_empty() {
            let (now, later) = entries.split_at(entries.len().min(PAGE - self.filling.count));
            let mut filling = self.filling;
            now.iter()
                .for_each(|&entry| filling.offer(entry, &mut self.page));
            (self.filling, entries) = (filling, later);
            self.turn_full_page();
        }
    }

    /// Goes on until one of the two, or the open page, ends. Says how many it took from each.
    fn offer_merged(&mut self, a: &[Entry], b: &[Entry]) -> (usize, usize) {
        let (mut i, mut j, mut filling) = (0, 0, self.filling);
        while i < a.len() && j < b.len() && filling.count < PAGE {
            let from_a = a[i] <= b[j];
            filling.offer(a[i].min(b[j]), &mut self.page);
            i += usize::from(from_a);
            j += usize::from(!from_a);
        }
        self.filling = filling;
        self.turn_full_page();
        (i, j)
    }

    fn finish(mut self) -> Layer {
        let length = self.full.len() * PAGE + self.filling.count;
        match self.filling.count {
            0 => self.pool.give([self.page]),
            _ => self.full.push(self.page),
        }
        Layer::new(self.full, length, self.filling.nodes, self.pool)
    }
}
