//! The games, records and progress that are saved on the device, with their export and import.

mod achievements;
pub mod backup;
mod backup_panel;
mod handover;
mod keys;
mod notices;
mod records;
mod round;
mod rounds;
mod version1;

pub use achievements::{Achievements, Solved};
pub use backup_panel::{BackupPanel, export_to_file};
pub use handover::Handover;
pub use keys::{RECORDS, records_of_wins};
pub use notices::StorageNotices;
pub use records::{Records, Win};
pub use round::{Origin, Round};
pub use rounds::Rounds;
