//! Seeded boards of every kind, and problems on them with every kind of goal.

use lastpeg_puzzle::{Board, BoardId, Finish, Hole, Lattice, Pegs, Problem, Shape};

use super::pick;

type Place = (i32, i32);

/// Named, or grown at random: compact or straggling, perhaps in pieces, off the corner, and half the time symmetric.
pub fn random_board(random: &mut fastrand::Rng) -> &'static Board {
    if random.u8(..8) == 0 {
        return pick(random, BoardId::NAMED).unwrap().board();
    }
    loop {
        let lattice = pick(random, Lattice::ALL).unwrap();
        let slant = i32::from(lattice == Lattice::Triangular);
        // Turning about a point between holes gives the shapes that have no middle hole.
        let between = random.i32(0..2) * (1 - slant);
        let turn = |(x, y): (i32, i32)| (x * slant - y + between, x);
        let mirror = |(x, y): (i32, i32)| (y * slant - x + between, y);
        let half_turn = |(x, y): (i32, i32)| (between - x, between - y);
        let all: [&dyn Fn(Place) -> Place; 3] = [&turn, &mirror, &half_turn];
        let symmetries: Vec<_> = all.into_iter().filter(|_| random.u8(..4) == 0).collect();

        let size = if random.u8(..3) == 0 {
            random.u32(49..=64)
        } else {
            random.u32(4..49)
        };
        let (mut places, reach) = (vec![(0, 0)], random.u32(1..12) as usize);
        while places.len() < size as usize {
            let from = places.iter().copied().take((places.len() / reach).max(3));
            let (x, y) = pick(random, from.chain(places.iter().copied())).unwrap();
            let &(dx, dy) = pick(random, lattice.steps()).unwrap();
            let batch = if random.u8(..30) == 0 { 2 } else { 1 };
            let mut new = vec![(x + batch * dx, y + batch * dy)];
            while let Some(place) = new.pop() {
                if !places.contains(&place) {
                    places.push(place);
                    new.extend(symmetries.iter().map(|symmetry| symmetry(place)));
                }
            }
        }
        let left = places.iter().map(|place| place.0).min().unwrap() - random.i32(0..2);
        let top = places.iter().map(|place| place.1).min().unwrap() - random.i32(0..2);
        let places: Vec<_> = places.iter().map(|(x, y)| (x - left, y - top)).collect();
        if let Ok(shape) = Shape::new(lattice, &places) {
            return BoardId::of(shape).board();
        }
    }
}

pub fn random_finish(random: &mut fastrand::Rng, board: &Board) -> Finish {
    let kind = random.u8(..3);
    let count = if kind == 0 { random.u8(2..5) } else { 1 };
    let holes = (0..count).map(|_| pick(random, board.holes.iter()).unwrap());
    if kind == 1 {
        Finish::Any
    } else {
        Finish::On(holes.collect())
    }
}

/// Un-jumps from a goal. Some are then spoilt, and some are made symmetric.
pub fn random_problem(random: &mut fastrand::Rng, most_pegs: u8) -> Problem {
    let kind = random.u8(..3);
    loop {
        let board = random_board(random);
        let mut finish = random_finish(random, board);
        let symmetries = board
            .symmetries
            .iter()
            .filter(|_| kind == 0 && random.bool());
        let symmetries: Vec<_> = symmetries.collect();
        let closed = |pegs: Pegs| {
            let images = |pegs: Pegs, _| {
                symmetries
                    .iter()
                    .fold(pegs, |all, each| all | each.pegs(all))
            };
            (0..4).fold(pegs, images)
        };
        let on_the_axis = board
            .holes
            .iter()
            .filter(|&hole| closed(Pegs::only(hole)).len() == 1);
        let last: Hole = pick(random, on_the_axis).unwrap_or(board.standard_vacancy);
        if kind == 0 && finish.holes().len() == 1 {
            finish = last.into();
        }
        let mut pegs = Pegs::only(last);
        if let Finish::On(holes) = &mut finish {
            *holes = closed(*holes);
            pegs = *holes;
        }
        for _ in 0..random.u8(1..if kind == 0 { most_pegs / 2 } else { most_pegs }) {
            let undoable = board
                .jumps
                .iter()
                .filter(|jump| jump.is_legal(jump.toggle(pegs)));
            pegs = pick(random, undoable).map_or(pegs, |jump| jump.toggle(pegs));
        }
        if kind == 1 && random.u8(..4) > 0 {
            // Three holes in a line leave the position class as it is.
            pegs = pick(random, &board.jumps).unwrap().toggle(pegs);
        }
        match Problem::new(board.id, closed(pegs), finish) {
            Ok(problem) if kind == 0 && problem.symmetries().len() == 1 => {}
            Ok(problem) if problem.start().len() <= most_pegs.into() => return problem,
            _ => {}
        }
    }
}
