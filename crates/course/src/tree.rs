//! A small problem's search tree, which has a node for every path from the start.

use lastpeg_puzzle::{Pegs, Problem};

#[derive(Clone, Copy, Debug)]
pub struct TreeNode {
    pub pegs: Pegs,
    /// The parent's index in the level before.
    pub parent: usize,
    /// Whether an earlier node of the same level has the same pegs.
    pub is_repeat: bool,
}

/// Returns the tree level by level, from the start.
pub fn search_tree(problem: Problem) -> Vec<Vec<TreeNode>> {
    let root = TreeNode {
        pegs: problem.start(),
        parent: 0,
        is_repeat: false,
    };
    let next_level = |level: &Vec<TreeNode>| {
        let mut next: Vec<TreeNode> = Vec::new();
        for (parent, node) in level.iter().enumerate() {
            for jump in problem.board().legal_jumps(node.pegs) {
                let pegs = jump.toggle(node.pegs);
                let is_repeat = next.iter().any(|other| other.pegs == pegs);
                next.push(TreeNode {
                    pegs,
                    parent,
                    is_repeat,
                });
            }
        }
        (!next.is_empty()).then_some(next)
    };
    std::iter::successors(Some(vec![root]), next_level).collect()
}
