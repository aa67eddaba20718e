//! Sorts and merges lists of children into a layer, removing duplicates.

use std::marker::PhantomData;
use std::sync::Arc;

use super::entry::{Narrow, Stored, Wide};
use super::layer::Layer;
use super::pool::{EntryPage, PAGE, Pool};
use crate::cores;

/// The number of consecutive entries that a merge tries to copy from one list at once.
const STRETCH: usize = 32;

/// Turns one chunk's children, given as encoded entries, into a sorted list without duplicates.
pub fn sorted_list(mut children: Vec<u64>, pool: &Pool) -> Layer {
    match pool.is_wide {
        true => sort(Wide::all_in_mut(&mut children), pool),
        false => sort(Narrow::all_in_mut(&mut children), pool),
    }
}

fn sort<S: Stored>(children: &mut [S], pool: &Pool) -> Layer {
    children.sort_unstable();
    let mut distinct = Deduplicator::new(pool);
    distinct.offer_all(children);
    distinct.finish()
}

/// Merges sorted lists pairwise into one. To limit peak memory, a list that no checkpoint shares returns each
/// page to the pool as soon as the page has been read.
pub fn merge_lists(mut sorted_lists: Vec<Arc<Layer>>, pool: &Pool) -> Arc<Layer> {
    if sorted_lists.len() <= 1 {
        return sorted_lists
            .pop()
            .unwrap_or_else(|| Arc::new(sorted_list(Vec::new(), pool)));
    }
    let later = sorted_lists.split_off(sorted_lists.len() / 2);
    let (a, b) = cores::join(
        || merge_lists(sorted_lists, pool),
        || merge_lists(later, pool),
    );
    Arc::new(match pool.is_wide {
        true => merge::<Wide>(a, b, pool),
        false => merge::<Narrow>(a, b, pool),
    })
}

#[inline(never)]
fn merge<S: Stored>(a: Arc<Layer>, b: Arc<Layer>, pool: &Pool) -> Layer {
    let (mut a, mut b) = (ListReader::<S>::new(a), ListReader::<S>::new(b));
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
    distinct.finish()
}

struct ListReader<S> {
    list: Arc<Layer>,
    word: usize,
    stored: PhantomData<S>,
}

impl<S: Stored> ListReader<S> {
    fn new(list: Arc<Layer>) -> Self {
        ListReader {
            list,
            word: 0,
            stored: PhantomData,
        }
    }

    fn page(&self) -> &[S] {
        S::all_in(self.list.rest_of_page(self.word))
    }

    fn advance(&mut self, entries: usize) {
        self.word += entries * words::<S>();
        if entries > 0
            && self.word.is_multiple_of(PAGE)
            && let Some(list) = Arc::get_mut(&mut self.list)
        {
            list.release(self.word / PAGE - 1);
        }
    }
}

const fn words<S>() -> usize {
    size_of::<S>() / size_of::<u64>()
}

/// Writes a sorted stream of entries to pages, and drops the redundant ones without branching on them.
struct Deduplicator<'a, S> {
    pool: &'a Pool,
    full: Vec<EntryPage>,
    page: EntryPage,
    filling: Filling<S>,
}

#[derive(Clone, Copy)]
struct Filling<S> {
    /// The number of entries kept in the page that is being filled.
    count: usize,
    last: S,
    nodes: u64,
}

impl<S: Stored> Filling<S> {
    const ROOM: usize = PAGE / words::<S>();

    #[inline(always)]
    fn offer(&mut self, entry: S, page: &mut [u64; PAGE]) {
        let adds = entry.adds_to(self.last);
        S::all_in_mut(page)[self.count % Self::ROOM] = entry;
        self.count += usize::from(adds);
        self.nodes += u64::from(entry.entry().pegs() != self.last.entry().pegs());
        self.last = std::hint::select_unpredictable(adds, entry, self.last);
    }

    /// Offers consecutive entries of one list, which has no duplicates of its own. The page must have room
    /// for all of them.
    #[inline(always)]
    fn offer_distinct(&mut self, entries: &[S], page: &mut [u64; PAGE]) {
        if entries[0].entry().pegs() == self.last.entry().pegs() {
            return entries.iter().for_each(|&entry| self.offer(entry, page));
        }
        for (slot, &entry) in S::all_in_mut(page)[self.count..].iter_mut().zip(entries) {
            self.nodes += u64::from(entry.entry().pegs() != self.last.entry().pegs());
            (*slot, self.last) = (entry, entry);
        }
        self.count += entries.len();
    }
}

impl<'a, S: Stored> Deduplicator<'a, S> {
    const ROOM: usize = Filling::<S>::ROOM;

    fn new(pool: &'a Pool) -> Self {
        Deduplicator {
            pool,
            full: Vec::new(),
            page: pool.take(),
            filling: Filling {
                count: 0,
                last: S::NONE,
                nodes: 0,
            },
        }
    }

    fn turn_full_page(&mut self) {
        if self.filling.count == Self::ROOM {
            self.full
                .push(std::mem::replace(&mut self.page, self.pool.take()));
            self.filling.count = 0;
        }
    }

    fn offer_all(&mut self, mut entries: &[S]) {
        while !entries.is_empty() {
            let (now, later) = entries.split_at(entries.len().min(Self::ROOM - self.filling.count));
            let mut filling = self.filling;
            now.iter()
                .for_each(|&entry| filling.offer(entry, &mut self.page));
            (self.filling, entries) = (filling, later);
            self.turn_full_page();
        }
    }

    /// Merges `a` and `b` until either is exhausted or the current page is full. Returns the number of
    /// entries taken from each.
    fn offer_merged(&mut self, a: &[S], b: &[S]) -> (usize, usize) {
        let (mut i, mut j, mut filling) = (0, 0, self.filling);
        loop {
            let left = (a.len() - i)
                .min(b.len() - j)
                .min(Self::ROOM - filling.count);
            let Some(last) = left.min(STRETCH).checked_sub(1) else {
                break;
            };
            // A jump adds the same number to every position that allows it, and so preserves their order.
            // Lists from different chunks therefore seldom interleave, and whole stretches can be copied.
            if a[i + last] <= b[j] {
                filling.offer_distinct(&a[i..=i + last], &mut self.page);
                i += last + 1;
            } else if b[j + last] <= a[i] {
                filling.offer_distinct(&b[j..=j + last], &mut self.page);
                j += last + 1;
            } else {
                for _ in 0..=last {
                    let from_a = a[i] <= b[j];
                    filling.offer(a[i].min(b[j]), &mut self.page);
                    i += usize::from(from_a);
                    j += usize::from(!from_a);
                }
            }
        }
        self.filling = filling;
        self.turn_full_page();
        (i, j)
    }

    fn finish(mut self) -> Layer {
        let length = self.full.len() * PAGE + self.filling.count * words::<S>();
        match self.filling.count {
            0 => self.pool.give([self.page]),
            _ => self.full.push(self.page),
        }
        Layer::new(self.full, length, self.filling.nodes, self.pool)
    }
}
