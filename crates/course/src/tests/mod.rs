//! Holds the course's words to the runs that they describe. The figures for the full board need an optimised
//! build, so `tests/solver/lineage.rs` has those.

mod blind;
mod claims;
mod examples;
mod informed;
mod memory_bounded;
mod structure;

use claims::Claims;

#[test]
fn every_number_in_the_course_is_its_runs_own() {
    let mut unchecked = Vec::new();
    for stop in crate::stops() {
        let mut claims = Claims::of(stop);
        for check in [
            blind::check,
            informed::check,
            examples::check,
            memory_bounded::check,
        ] {
            check(&mut claims);
        }
        unchecked.extend(claims.finish());
    }
    assert_eq!(unchecked, [""; 0]);
}
