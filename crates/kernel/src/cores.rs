//! Runs work on every core natively, and on a single thread in a browser. Results keep their input order.

#[cfg(not(target_arch = "wasm32"))]
mod threads {
    pub use rayon::join;
    use rayon::prelude::*;

    pub fn count() -> usize {
        rayon::current_num_threads()
    }

    /// Returns how many chunks are worth processing in one parallel call.
    pub fn group_size() -> usize {
        rayon::current_num_threads() * 16
    }

    pub fn map<T: Send>(items: std::ops::Range<usize>, f: impl Fn(usize) -> T + Sync) -> Vec<T> {
        items.into_par_iter().map(&f).collect()
    }

    pub fn each<T: Send>(items: impl Iterator<Item = T>, f: impl Fn(T) + Sync) {
        Vec::from_iter(items).into_par_iter().for_each(&f);
    }
}

#[cfg(target_arch = "wasm32")]
mod threads {
    pub fn join<A, B>(a: impl FnOnce() -> A, b: impl FnOnce() -> B) -> (A, B) {
        (a(), b())
    }

    pub fn count() -> usize {
        1
    }

    pub fn group_size() -> usize {
        1
    }

    pub fn map<T>(items: std::ops::Range<usize>, f: impl Fn(usize) -> T) -> Vec<T> {
        items.map(f).collect()
    }

    pub fn each<T>(items: impl Iterator<Item = T>, f: impl Fn(T)) {
        items.for_each(f);
    }
}

pub use threads::{count, each, group_size, join, map};
