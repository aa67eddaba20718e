//! Connects the [`Store`] to the browser, and keeps unfinished work that has no format version.

mod local;
pub mod persistence;
pub mod resume;

use std::cell::RefCell;

use lastpeg_models::storage::Store;

use local::LocalStorage;

/// Calls `use_store` with the tab's one store. It lasts across changes of route, so that a game
/// that cannot be saved survives a visit to another page.
pub fn with_store<T>(use_store: impl FnOnce(&mut Store) -> T) -> T {
    thread_local! {
        static STORE: RefCell<Store> = RefCell::new(Store::new(Box::new(LocalStorage)));
    }
    STORE.with_borrow_mut(use_store)
}
