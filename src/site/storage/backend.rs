//! The key-value storage under a `Store`, and its implementation on the browser's `localStorage`.

use thiserror::Error;
use web_sys::Storage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum StorageError {
    #[error("this browser blocks the site’s storage")]
    Blocked,
    #[error("this browser’s storage is full")]
    Full,
}

pub trait StorageBackend {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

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
