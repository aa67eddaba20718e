//! Maps each [`Variant`] to the type that implements it.

use lastpeg_puzzle::Problem;

use super::layered::Layered;
use super::node_by_node::NodeByNode;
use super::variants::a_star::AStar;
use super::variants::bfida::Bfida;
use super::variants::bidirectional::Bidirectional;
use super::variants::breadth_first::BreadthFirst;
use super::variants::depth_first::DepthFirst;
use super::variants::greedy::Greedy;
use super::variants::ida_star::IdaStar;
use super::variants::tuned::Tuned;
use super::variants::uniform_cost::UniformCost;
use super::{Algorithm, CodeLine, Options, Variant};

/// Creates the search that `options` names. It takes no step until it is advanced or finished.
pub fn start(problem: Problem, options: Options) -> Box<dyn Algorithm> {
    match options.variant() {
        Variant::DepthFirst => Box::new(NodeByNode::<DepthFirst>::new(problem, options)),
        Variant::UniformCost => Box::new(NodeByNode::<UniformCost>::new(problem, options)),
        Variant::Greedy => Box::new(NodeByNode::<Greedy>::new(problem, options)),
        Variant::AStar => Box::new(NodeByNode::<AStar>::new(problem, options)),
        Variant::IdaStar => Box::new(NodeByNode::<IdaStar>::new(problem, options)),
        Variant::BreadthFirst => Box::new(Layered::<BreadthFirst>::new(problem, options)),
        Variant::Forward | Variant::Backward => Box::new(Layered::<Bfida>::new(problem, options)),
        Variant::Bidirectional => Box::new(Layered::<Bidirectional>::new(problem, options)),
        Variant::Tuned => Box::new(Layered::<Tuned>::new(problem, options)),
    }
}

/// Returns the variant's pseudocode. This is separate from [`start`], so that a page can show pseudocode
/// without loading the code of any search.
pub fn listing(options: Options) -> Vec<CodeLine> {
    match options.variant() {
        Variant::DepthFirst => NodeByNode::<DepthFirst>::listing(options),
        Variant::UniformCost => NodeByNode::<UniformCost>::listing(options),
        Variant::Greedy => NodeByNode::<Greedy>::listing(options),
        Variant::AStar => NodeByNode::<AStar>::listing(options),
        Variant::IdaStar => NodeByNode::<IdaStar>::listing(options),
        Variant::BreadthFirst => Layered::<BreadthFirst>::listing(options),
        Variant::Forward | Variant::Backward => Layered::<Bfida>::listing(options),
        Variant::Bidirectional => Layered::<Bidirectional>::listing(options),
        Variant::Tuned => Layered::<Tuned>::listing(options),
    }
}
