//! The lines that /learn teaches, and how it checks them.

use lastpeg_coach::lessons::{Aid, Exercise, LessonAttempt, Response, Routine};
use lastpeg_puzzle::{BoardId, Game, Jump, Pegs, Rating};
use lastpeg_text::notation;

fn routines() -> [Routine; 3] {
    Routine::BOARDS.map(|board| Routine::of(board).unwrap())
}

fn rehearsed(exercise: Exercise, moves: &str) -> LessonAttempt {
    let mut rehearsal = LessonAttempt::of(&routines()[0], exercise).unwrap();
    notation::read_own(moves)
        .unwrap()
        .into_iter()
        .for_each(|jump| rehearsal.jump(jump));
    rehearsal
}

#[test]
fn every_line_wins_and_each_block_stays_clear() {
    for routine in routines() {
        let line: Vec<Jump> = routine
            .blocks
            .iter()
            .flat_map(|block| block.jumps.clone())
            .collect();
        assert_eq!(
            Game::after(routine.problem, line).unwrap().rating(),
            Some(Rating::Perfect)
        );
        let mut cleared = Pegs::NONE;
        for (place, block) in routine.blocks.iter().enumerate() {
            let (before, after) = (routine.after(place), routine.after(place + 1));
            assert!(
                (after & block.holes).is_empty() && (cleared & block.holes).is_empty(),
                "{}",
                block.name
            );
            match routine.problem.board_id() {
                BoardId::English if place < 6 => assert_eq!(before ^ after, block.holes),
                BoardId::European => {
                    assert!(block.jumps.iter().all(|jump| !cleared.contains(jump.to)))
                }
                _ => {}
            }
            cleared = cleared | block.holes;
        }
    }
}

#[test]
fn following_the_arrows_finishes_every_exercise_without_a_slip() {
    for routine in routines() {
        for exercise in routine.exercises() {
            let Some(mut rehearsal) = LessonAttempt::of(&routine, exercise) else {
                continue;
            };
            let mut made = Vec::new();
            while let Some(jump) = rehearsal.next_jump() {
                made.push(jump);
                rehearsal.jump(jump);
            }
            assert!(rehearsal.is_finished() && rehearsal.slips == 0);
            match exercise {
                Exercise::Drill(block) => assert_eq!(made, routine.blocks[block].jumps.repeat(2)),
                _ => assert!(routine.problem.finish().is_met_by(rehearsal.pegs)),
            }
        }
    }
}

#[test]
fn any_order_that_clears_the_block_is_right() {
    let rehearsal = rehearsed(Exercise::Drill(4), "f5-f3");
    assert_eq!(rehearsal.response, None, "f3 is filled, so that is no jump");
    let rehearsal = rehearsed(Exercise::Drill(4), "g3-e3,e4-e2,g5-g3,f5-f3,g3-e3,e2-e4");
    assert_eq!(
        (rehearsal.response, rehearsal.aid, rehearsal.slips),
        (Some(Response::Again), Aid::Block, 0)
    );
}

#[test]
fn a_slip_is_caught_at_once_and_its_block_is_repeated_until_it_needs_no_help() {
    let first = "d2-d4,b3-d3,c1-c3,d4-d2,d1-d3-b3";
    let (second, after_first) = ("f3-d3,e1-e3,d3-f3", routines()[0].after(1));
    let slipped = rehearsed(Exercise::Memory, &format!("{first},f3-d3,d6-d4"));
    let Some(Response::Slip(slip)) = slipped.response else {
        panic!("{:?}", slipped.response)
    };
    let before_the_slip = rehearsed(Exercise::Memory, &format!("{first},f3-d3")).pegs;
    assert_eq!((slipped.pegs, slipped.aid), (before_the_slip, Aid::Block));
    assert!(slip.is_legal(slipped.pegs), "its arrow fits the position");
    assert_eq!(
        rehearsed(Exercise::Memory, &format!("{first},d6-d4,d6-d4")).aid,
        Aid::Arrows
    );
    let helped = rehearsed(Exercise::Memory, &format!("{first},d6-d4,{second}"));
    assert_eq!((helped.pegs, helped.aid), (after_first, Aid::Nothing));
    assert_eq!(
        rehearsed(
            Exercise::Memory,
            &format!("{first},d6-d4,{second},{second}")
        )
        .block()
        .unwrap()
        .0,
        2
    );
}

#[test]
fn a_right_block_in_the_wrong_order_is_no_slip() {
    let early = rehearsed(Exercise::Memory, "d2-d4,b3-d3,c1-c3,d4-d2,d1-d3-b3,b4-d4");
    assert!(matches!(early.response, Some(Response::TooSoon(_, 2))));
    assert_eq!((early.slips, early.pegs), (0, routines()[0].after(1)));
}

#[test]
fn from_memory_a_turned_or_mirrored_line_is_right() {
    let mut upright_again = rehearsed(Exercise::Memory, "d6-d4,d3-d5");
    assert_eq!((upright_again.slips, upright_again.is_turned()), (1, true));
    while upright_again.response != Some(Response::Again) {
        upright_again.jump(upright_again.next_jump().unwrap());
    }
    upright_again.jump(routines()[0].blocks[0].jumps[0]);
    assert_eq!((upright_again.slips, upright_again.is_turned()), (1, false));
    for routine in routines() {
        for orientation in routine.problem.symmetries() {
            let mut rehearsal = LessonAttempt::of(&routine, Exercise::Memory).unwrap();
            routine
                .blocks
                .iter()
                .flat_map(|block| &block.jumps)
                .for_each(|&jump| rehearsal.jump(orientation.jump(jump)));
            assert!(rehearsal.is_finished() && rehearsal.slips == 0);
        }
    }
}
