//! Which algorithm each variant is.

use super::bfida::Bfida;
use super::bidirectional::Bidirectional;
use super::breadth_first::BreadthFirst;
use super::layered::Layered;
use super::tuned::Tuned;
use super::{Algorithm, CodeLine, Options, Variant};
use crate::puzzle::Problem;

pub fn start(problem: Problem, options: Options) -> Box<dyn Algorithm> {
    match options.variant() {
        Variant::BreadthFirst => Box::new(Layered::<BreadthFirst>::new(problem, options)),
        Variant::Forward | Variant::Backward => Box::new(Layered::<Bfida>::new(problem, options)),
        Variant::Bidirectional => Box::new(Layered::<Bidirectional>::new(problem, options)),
        Variant::Tuned => Box::new(Layered::<Tuned>::new(problem, options)),
    }
}

/// Apart from [`start`], so that a page can show pseudocode without loading any search.
pub fn listing(options: Options) -> Vec<CodeLine> {
    match options.variant() {
        Variant::BreadthFirst => Layered::<BreadthFirst>::listing(options),
        Variant::Forward | Variant::Backward => Layered::<Bfida>::listing(options),
        Variant::Bidirectional => Layered::<Bidirectional>::listing(options),
        Variant::Tuned => Layered::<Tuned>::listing(options),
    }
}
