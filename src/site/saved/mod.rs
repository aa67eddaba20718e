//! The components for saved data: export and import, and warnings about the browser's storage.

mod backup_panel;
mod notices;

pub use backup_panel::{BackupPanel, export_to_file};
pub use notices::StorageNotices;
