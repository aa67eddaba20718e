//! The key-value storage under a `Store`. The site implements it on `localStorage`, and tests on a map.

use thiserror::Error;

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
