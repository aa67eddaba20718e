//! What a search reports as it runs: its events, their lines of pseudocode, and their totals.
//!
//! An *event* describes one step, and *lights* (highlights) one line of the variant's pseudocode. A *frame*
//! is everything that the visualizer shows at a step. A *mark* is a property of a step that the user can
//! seek to. A child's *fate* is what the search did with it: for example, it is *pruned* if it cannot reach
//! the goal, and *cut* if its f is over the cutoff. *Evidence* explains a fate.

pub mod event;
pub mod evidence;
pub mod frame;
pub mod listing;
pub mod marks;
pub mod progress;
