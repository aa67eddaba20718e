//! Allocates the memory for layers, as reusable pages of one size.
//!
//! Allocating each layer whole would fragment the heap, and WebAssembly memory never shrinks.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The size of a page, in words.
pub const PAGE: usize = 1024;
const PAGE_BYTES: u64 = size_of::<[u64; PAGE]>() as u64;

pub type EntryPage = Box<[u64; PAGE]>;

/// A handle to a set of pages, which a search shares with all its checkpoints.
#[derive(Clone, Debug)]
pub struct Pool {
    pages: Arc<Mutex<Pages>>,
    /// Whether each entry takes two words.
    pub is_wide: bool,
}

#[derive(Debug, Default)]
struct Pages {
    spare: Vec<EntryPage>,
    in_use: u64,
}

impl Pool {
    pub fn new(is_wide: bool) -> Pool {
        Pool {
            pages: Arc::default(),
            is_wide,
        }
    }

    fn pages(&self) -> MutexGuard<'_, Pages> {
        self.pages.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn bytes_in_use(&self) -> u64 {
        self.pages().in_use * PAGE_BYTES
    }

    /// Returns a page, which may still hold old entries.
    pub fn take(&self) -> EntryPage {
        let spare = {
            let mut pages = self.pages();
            pages.in_use += 1;
            pages.spare.pop()
        };
        spare.unwrap_or_else(|| Box::new([0; PAGE]))
    }

    pub fn give(&self, returned: impl IntoIterator<Item = EntryPage>) {
        let mut pages = self.pages();
        for page in returned {
            pages.in_use -= 1;
            pages.spare.push(page);
        }
    }

    /// Allocates spare pages until they total `bytes`, and checks that a further `scratch` bytes could be
    /// allocated. Returns false if the system cannot provide that much.
    pub fn reserve(&self, bytes: u64, scratch: u64) -> bool {
        let mut pages = self.pages();
        while (pages.spare.len() as u64) < bytes.div_ceil(PAGE_BYTES) {
            // Probing before every page would be slow, and `scratch` is large enough for hundreds of pages.
            if pages.spare.len().is_multiple_of(64) && !system_has(scratch) {
                return false;
            }
            pages.spare.push(Box::new([0; PAGE]));
        }
        system_has(scratch)
    }
}

/// Returns whether an allocation of this size would succeed. A failed allocation aborts the program, so
/// callers check before they start work that needs much memory.
pub fn system_has(bytes: u64) -> bool {
    let mut probe = Vec::<u8>::new();
    let has = usize::try_from(bytes).is_ok_and(|bytes| probe.try_reserve_exact(bytes).is_ok());
    std::hint::black_box(&probe);
    has
}
