//! Checks the claims about the small graph, and the checks that it makes of a student's h.

use super::claims::{Claims, says};
use crate::Picture;
use crate::example::{Estimates, graph};

const P: usize = 1;
const Q: usize = 2;
const R: usize = 3;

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
            let (trace, g) = (estimates.trace(), cost(&[0, P]));
            assert!(trace.path.contains(&Q) && !trace.expanded.contains(&P));
            says!(
                c,
                "through P costs {}, and the one through Q costs {}",
                cost(&[0, P, R, 4]),
                trace.cost
            );
            says!(
                c,
                "h at P is {}, where the true cost is {}",
                h[P],
                graph().true_costs()[P]
            );
            says!(c, "f = {g} + {} = {}", h[P], g + h[P]);
            says!(c, "the goal with f = {}", trace.cost);
            let lucky = estimates.changed(P, -2);
            assert!(lucky.route().0 && !lucky.admissibility().0);
            c.answer_is("Through Q");
        }
        "consistent" => {
            assert!(estimates.admissibility().0);
            assert_eq!(estimates.inconsistent_edges(), [(P, R, 1)]);
            assert!(
                estimates.changed(P, -3).consistency().0 && estimates.changed(R, 3).consistency().0
            );
            says!(
                c,
                "drops from {} to {}, though the edge costs only {}",
                h[P],
                h[R],
                cost(&[P, R])
            );
        }
        "reopening" => {
            assert_eq!(estimates.trace().expanded, [0, Q, R, P, R, 4]);
            says!(
                c,
                "return {}, not {}",
                cost(&[0, Q, R, 4]),
                estimates.trace().cost
            );
            says!(
                c,
                "f = {0} + {1} = {2}",
                cost(&[0, P]),
                h[P],
                cost(&[0, P]) + h[P]
            );
            says!(c, "way of Q, at g = {}", cost(&[0, Q, R]));
            says!(c, "through P, at g = {}", cost(&[0, P, R]));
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
            "Not admissible: P has h = 8, but its true cost is 5.",
            "Not consistent: from P to R, h drops by 7, but the edge costs 1.",
            "A* returns S, Q, R, G, at a cost of 8. The cheapest costs 6."
        ]
    );
    assert_eq!(
        estimates.changed(P, 5).changed(Q, -5),
        Estimates([3, 9, 0, 1, 0])
    );
}
