//! Finds the peg-type count or pagoda that explains why a child was pruned.

use lastpeg_kernel::{PagodaSums, Setup};
use lastpeg_puzzle::Pegs;
use lastpeg_theory::{PegType, Side};

use crate::{Evidence, Fate, PagodaViolation};

/// Returns the simplest test that `position` fails, among those of the kind that `fate` names. It prefers a
/// test that fails without propagation, and then the pagoda with the least total absolute weight.
pub fn failed_test(
    setup: &Setup,
    side: Side,
    floor: PagodaSums,
    position: Pegs,
    fate: Fate,
) -> Option<Evidence> {
    let sign = side.sign();
    let is_of_its_kind = |lane: &usize| (*lane < PegType::ALL.len()) == (fate == Fate::PegType);
    let failures = (0..PagodaSums::LANES)
        .filter(is_of_its_kind)
        .filter_map(|lane| {
            let pagoda = setup.lanes.pagoda(lane)?;
            let sum = pagoda.sum(position);
            let own_limit = sign * setup.root_floors[side].lane(lane);
            let propagated = sign * sum >= sign * own_limit;
            let limit = if propagated {
                sign * floor.lane(lane)
            } else {
                own_limit
            };
            (sign * sum < sign * limit).then_some((
                lane,
                pagoda,
                PagodaViolation {
                    sum,
                    limit,
                    propagated,
                },
            ))
        });
    let (lane, pagoda, breach) = failures.min_by_key(|(_, p, b)| (b.propagated, p.range()))?;
    Some(match PegType::ALL.get(lane) {
        Some(&peg_type) => Evidence::PegType(peg_type, breach),
        None => Evidence::Pagoda(pagoda.clone(), breach),
    })
}
