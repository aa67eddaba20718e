//! The player's best results on each problem.

use lastpeg_puzzle::Problem;
use serde::{Deserialize, Serialize};

use super::Round;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records(Vec<(Problem, Record)>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub fewest_pegs: Option<usize>,
    /// The fewest moves in an unhelped win that ends on the goal's holes.
    /// `best_time_ms` also counts only such wins.
    pub fewest_moves: Option<usize>,
    pub best_time_ms: Option<u64>,
    /// Whether the goal itself has been reached in a round that had help.
    #[serde(default)]
    pub is_won_with_help: bool,
    /// The best unhelped wins, the best first.
    pub leaderboard: Vec<Win>,
}

/// An unhelped round that ended with as few pegs as its goal has. The derived order ranks wins: the
/// fields are in order of importance, and a lesser win is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Win {
    pub off_goal: bool,
    pub moves: usize,
    pub time_ms: u64,
    pub began: u64,
}

impl Records {
    pub fn of(&self, problem: Problem) -> Record {
        let found = self.0.iter().find(|(other, _)| *other == problem);
        found
            .map(|(_, record)| record.clone().for_the_goal())
            .unwrap_or_default()
    }

    /// The problems that were played down to as few pegs as their goals have, the last played last.
    pub fn cleared(&self) -> impl Iterator<Item = (Problem, Record)> {
        let all = self
            .0
            .iter()
            .map(|(problem, record)| (*problem, record.clone().for_the_goal()));
        all.filter(|(problem, record)| record.fewest_pegs == Some(problem.finish().peg_count()))
    }

    /// Records a round that has ended, and returns the names of the earlier records that it beat.
    pub fn enter(&mut self, round: &Round) -> Vec<&'static str> {
        self.change(round.problem(), |record| record.enter(round))
    }

    /// Keeps the better of each record, and returns the number of problems whose record changed.
    pub fn merge(&mut self, others: Records) -> usize {
        let merge = |(problem, theirs): (Problem, Record)| {
            self.change(problem, |record| record.merge(theirs.for_the_goal()))
        };
        others
            .0
            .into_iter()
            .map(merge)
            .filter(|&changed| changed)
            .count()
    }

    fn change<T>(&mut self, problem: Problem, change: impl FnOnce(&mut Record) -> T) -> T {
        let mut record = self.of(problem);
        let result = change(&mut record);
        self.0.retain(|(other, _)| *other != problem);
        self.0.push((problem, record));
        result
    }
}

impl Record {
    const PLACES: usize = 10;

    /// Corrects the fewest moves and best time to count only wins that end on the goal's holes. An older
    /// release may have counted a win that ended elsewhere.
    fn for_the_goal(mut self) -> Record {
        let on_goal = || self.leaderboard.iter().filter(|win| !win.off_goal);
        let set_the_time = |win: &Win| win.off_goal && Some(win.time_ms) == self.best_time_ms;
        if !self.leaderboard.is_empty() {
            self.fewest_moves = on_goal().map(|win| win.moves).min();
            if self.fewest_moves.is_none() || self.leaderboard.iter().any(set_the_time) {
                self.best_time_ms = on_goal().map(|win| win.time_ms).min();
            }
        }
        self
    }

    fn merge(&mut self, theirs: Record) -> bool {
        let before = self.clone();
        self.is_won_with_help |= theirs.is_won_with_help;
        theirs
            .fewest_pegs
            .map(|pegs| lower(&mut self.fewest_pegs, pegs));
        theirs
            .fewest_moves
            .map(|moves| lower(&mut self.fewest_moves, moves));
        theirs
            .best_time_ms
            .map(|time| lower(&mut self.best_time_ms, time));
        theirs
            .leaderboard
            .into_iter()
            .for_each(|win| self.rank(win));
        *self != before
    }

    fn enter(&mut self, round: &Round) -> Vec<&'static str> {
        let pegs = round.game.pegs();
        let mut beaten = Vec::new();
        beaten.extend(lower(&mut self.fewest_pegs, pegs.len()).then_some("fewest pegs"));
        self.is_won_with_help |= round.helped && round.problem().finish().is_met_by(pegs);
        let Some(began) = round.began.filter(|_| round.is_won() && !round.helped) else {
            return beaten;
        };
        let win = Win {
            off_goal: !round.problem().finish().is_met_by(pegs),
            moves: round.game.moves().len(),
            time_ms: round.elapsed_ms,
            began,
        };
        if !win.off_goal {
            beaten.extend(lower(&mut self.fewest_moves, win.moves).then_some("fewest moves"));
            beaten.extend(lower(&mut self.best_time_ms, win.time_ms).then_some("best time"));
        }
        self.rank(win);
        beaten
    }

    /// Adds a win to the leaderboard. A round that is undone and won again keeps only its better result.
    fn rank(&mut self, win: Win) {
        let same_round = self
            .leaderboard
            .iter()
            .filter(|other| other.began == win.began);
        let win = same_round.copied().fold(win, Win::min);
        self.leaderboard.retain(|other| other.began != win.began);
        let place = self.leaderboard.partition_point(|other| *other < win);
        self.leaderboard.insert(place, win);
        self.leaderboard.truncate(Self::PLACES);
    }
}

/// Lowers `best` to `value` if that is less, and returns whether an earlier value was beaten.
fn lower<T: Copy + Ord>(best: &mut Option<T>, value: T) -> bool {
    let before = best.replace(best.map_or(value, |best| best.min(value)));
    before.is_some_and(|before| value < before)
}

#[cfg(test)]
mod tests {
    use super::*;
    use lastpeg_puzzle::BoardId;
    use lastpeg_text::notation;

    const WIN: &str = "a3-a1 c3-a3 e5-c3 b2-d4 c5-c3 a5-c5 d5-b5-b3 d4-b2 a4-a2 a1-a3-c3-a1";

    fn round(began: u64, elapsed_ms: u64, helped: bool) -> Round {
        Round {
            game: notation::read(Problem::standard(BoardId::Triangle), WIN).unwrap(),
            began: Some(began),
            elapsed_ms,
            helped,
            ..Round::new(Problem::standard(BoardId::Triangle))
        }
    }

    #[test]
    fn a_helped_round_counts_only_for_fewest_pegs() {
        let mut record = Record::default();
        record.enter(&round(1, 500, true));
        let only_pegs = Record {
            fewest_pegs: Some(1),
            is_won_with_help: true,
            ..Record::default()
        };
        assert_eq!(record, only_pegs);
    }

    #[test]
    fn a_finish_off_the_goal_sets_no_record_for_the_goal() {
        let mut won = round(1, 500, false);
        let (board, start) = (won.problem().board(), won.problem().start());
        let problem = Problem::new(board.id, start, board.hole("a4").unwrap()).unwrap();
        won.game = notation::read(problem, WIN).unwrap();
        let mut records = Records::default();
        records.enter(&won);
        let record = records.of(problem);
        assert_eq!(
            (record.fewest_pegs, record.fewest_moves, record.best_time_ms),
            (Some(1), None, None)
        );
        assert!(record.leaderboard[0].off_goal);

        let as_version_1_saved_it = Record {
            fewest_moves: Some(10),
            best_time_ms: Some(500),
            ..record.clone()
        };
        assert_eq!(
            Records(vec![(problem, as_version_1_saved_it)]).of(problem),
            record
        );
    }

    #[test]
    fn the_leaderboard_holds_the_ten_best_rounds_once_each() {
        let mut record = Record::default();
        for began in 1..=12 {
            let beaten = record.enter(&round(began, 100 - began, false));
            assert_eq!(beaten.contains(&"best time"), began > 1);
        }
        assert!(record.enter(&round(12, 95, false)).is_empty());
        let times: Vec<u64> = record.leaderboard.iter().map(|win| win.time_ms).collect();
        assert_eq!(times, Vec::from_iter(88..98));
        assert_eq!(
            (record.fewest_moves, record.best_time_ms),
            (Some(10), Some(88))
        );
    }
}
