//! Implements [`StorageBackend`] on the browser's `localStorage`.

use lastpeg_models::storage::{StorageBackend, StorageError};
use web_sys::Storage;

pub struct LocalStorage;

fn storage() -> Result<Storage, StorageError> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or(StorageError::Blocked)
}

impl StorageBackend for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        storage()?.get_item(key).map_err(|_| StorageError::Blocked)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        storage()?
            .set_item(key, text)
            .map_err(|_| StorageError::Full)
    }

    fn remove(&self, key: &str) {
        _ = storage().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let key = |place| storage().ok()?.key(place).ok()?;
        (0..).map_while(key).collect()
    }
}
