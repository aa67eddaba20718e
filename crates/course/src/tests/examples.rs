//! Checks the claims about the small graph, and the checks that it makes of a student's h.

use super::claims::{Claims, says};
use crate::Picture;
use crate::example::{Estimates, graph};

const A: usize = 1;
const B: usize = 2;
const C: usize = 3;

/// Returns the cost of a path through the small graph.
fn cost(path: &[usize]) -> u32 {
    let edge = |pair: &[usize]| {
        graph().edges[pair[0]]
            .iter()
            .find(|edge| edge.0 == pair[1])
            .unwrap()
            .1
    };
    path.windows(2).map(edge).sum()
}

pub fn check(c: &mut Claims) {
    let Picture::Example(estimates @ Estimates(h), _) = c.stop.picture else {
        return;
    };
    match c.stop.topic {
        "admissible" => {
            assert!(estimates.admissibility().0 && estimates.consistency().0);
            assert!((0..4).all(|node| !estimates.changed(node, 9).admissibility().0));
        }
        "overestimate" => {
            let (trace, g) = (estimates.trace(), cost(&[0, A]));
            assert!(trace.path.contains(&B) && !trace.expanded.contains(&A));
            says!(
                c,
                "through A costs {}, and the one through B costs {}",
                cost(&[0, A, C, 4]),
                trace.cost
            );
            says!(
                c,
                "h at A is {}, where the true cost is {}",
                h[A],
                graph().true_costs()[A]
            );
            says!(c, "f = {g} + {} = {}", h[A], g + h[A]);
            says!(c, "the goal with f = {}", trace.cost);
            c.answer_is("Through B");
        }
        "consistent" => {
            assert!(estimates.admissibility().0);
            assert_eq!(estimates.inconsistent_edges(), [(A, C, 1)]);
            assert!(
                estimates.changed(A, -3).consistency().0 && estimates.changed(C, 3).consistency().0
            );
            says!(
                c,
                "drops from {} to {}, though the edge costs only {}",
                h[A],
                h[C],
                cost(&[A, C])
            );
        }
        "reopening" => {
            assert_eq!(estimates.trace().expanded, [0, B, C, A, C, 4]);
            assert!(estimates.route().0);
            says!(c, "through B, at g = {}", cost(&[0, B, C]));
            says!(c, "through A, at g = {}", cost(&[0, A, C]));
        }
        topic => panic!("{topic}"),
    }
}

#[test]
fn the_theorems_hold_for_every_h_that_a_student_can_set() {
    for number in 0..10_000 {
        let estimates = Estimates([
            number / 1000,
            number / 100 % 10,
            number / 10 % 10,
            number % 10,
            0,
        ]);
        let (admissible, consistent) = (estimates.admissibility().0, estimates.consistency().0);
        assert!(!admissible || estimates.route().0, "{estimates:?}");
        assert!(
            !consistent || admissible && estimates.order().0,
            "{estimates:?}"
        );
    }
}

#[test]
fn a_failed_check_names_its_cause() {
    let estimates = Estimates([3, 8, 1, 1, 0]);
    assert_eq!(
        [
            estimates.admissibility().1,
            estimates.consistency().1,
            estimates.route().1
        ],
        [
            "Not admissible: A has h = 8, but its true cost is 5.",
            "Not consistent: from A to C, h drops by 7, but the edge costs 1.",
            "A* returns S, B, C, G, at a cost of 8. The cheapest costs 6."
        ]
    );
    assert_eq!(
        estimates.changed(A, 5).changed(B, -5),
        Estimates([3, 9, 0, 1, 0])
    );
}
