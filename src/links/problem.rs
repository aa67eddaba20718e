//! How every route names a problem.

use super::{Key, Query, ToQuery};
use crate::puzzle::{Problem, ProblemText};

pub fn problem_text<'a>(value: impl FnMut(Key) -> Option<&'a str>) -> ProblemText<'a> {
    let [board, vacate, pegs, finish] = Key::PROBLEM.map(value);
    ProblemText {
        board,
        vacate,
        pegs,
        finish,
    }
}

impl ToQuery for Problem {
    fn query(&self) -> Query {
        let query = Query::default().with(Key::Board, self.board_id());
        let query = match self.vacancy() {
            Some(hole) => query.with(Key::Vacate, hole),
            None => query.with(Key::Pegs, self.start()),
        };
        query.with(Key::Finish, self.finish())
    }
}
