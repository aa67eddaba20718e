//! The rules of the play page. It knows nothing of the browser: it is given a store and the time.

pub mod backup;
mod clock;
mod commands;
mod hints;
mod outlook;
mod records;
mod round;
mod rounds;
mod saved;
mod table;
#[cfg(test)]
mod tests;
mod turns;
mod version1;
pub mod wording;

pub use clock::{Now, clock_face};
pub use commands::{PlayCommand, Turn};
pub use hints::{HintState, Hints};
pub use outlook::Outlook;
pub use records::{Records, Win};
pub use round::{Origin, Round};
pub use rounds::Rounds;
pub use saved::{RECORDS, older_name};
pub use table::Table;
pub use turns::{Action, Done};
