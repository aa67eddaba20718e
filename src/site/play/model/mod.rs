//! The rules of the play page. It knows nothing of the browser: it is given a store and the time.

mod address;
pub mod backup;
mod clock;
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

pub use address::Address;
pub use clock::{Now, clock_face};
pub use records::{Records, Win};
pub use round::Round;
pub use rounds::Rounds;
pub use saved::RECORDS;
pub use table::Table;
pub use turns::{Action, Done};
