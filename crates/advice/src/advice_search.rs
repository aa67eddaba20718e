//! Answers a [`Question`] by reducing it to a few problems and deciding whether each can be won.

use std::time::Duration;

use lastpeg_kernel::system_has;
use lastpeg_puzzle::{Finish, Jump, Pegs, Problem};
use lastpeg_search::{Proof, WinSearch, Winnability, refute_by_theory};
use lastpeg_theory::PositionClass;
use web_time::Instant;

use super::wins::{Wins, after};
use super::{
    Advice, Hint, JumpVerdict, Plan, Question, Retreat, Shortest, ShortestSearch, Verdict, stranded,
};

/// One of the problems that a question reduces to, and the state of its search.
struct Case {
    problem: Problem,
    search: Option<WinSearch>,
    work: usize,
    outcome: Option<Winnability>,
}

impl Case {
    fn step(&mut self, wins: &mut Wins) {
        let (work, outcome) = match &mut self.search {
            Some(search) => search.step(),
            None => {
                let known = wins.line(self.problem).map(Winnability::Won);
                let known = known.or_else(|| refute_by_theory(self.problem).map(Winnability::Lost));
                self.search = known.is_none().then(|| WinSearch::new(self.problem));
                (0, known)
            }
        };
        self.work += work + 1;
        if let Some(Winnability::Won(line)) = &outcome {
            wins.remember(self.problem, line);
        }
        self.search.take_if(|_| outcome.is_some());
        self.outcome = outcome;
    }

    fn line(&self) -> Option<&[Jump]> {
        match &self.outcome {
            Some(Winnability::Won(line)) => Some(line),
            _ => None,
        }
    }

    fn proof(&self) -> Option<&Proof> {
        match &self.outcome {
            Some(Winnability::Lost(proof)) => Some(proof),
            _ => None,
        }
    }

    fn jump_verdict(&self) -> JumpVerdict {
        match self.outcome {
            Some(Winnability::Won(_)) => JumpVerdict::Safe,
            Some(Winnability::Lost(_)) => JumpVerdict::Losing,
            None => JumpVerdict::Undecided,
        }
    }
}

/// An incremental search for the answer to a [`Question`]. It can give a partial answer at any time.
pub struct AdviceSearch {
    question: Question,
    cases: Vec<Case>,
    shortest: Option<ShortestSearch>,
    /// The answer to a question that has no cases.
    answer: Option<Advice>,
    memory: u64,
    is_out_of_memory: bool,
}

impl AdviceSearch {
    /// The time that a player is expected to wait for an answer.
    pub const BUDGET: Duration = Duration::from_secs(2);
    /// The default memory limit, which is more than a search can fill in [`Self::BUDGET`].
    const MEMORY: u64 = 256 << 20;

    pub fn new(question: Question) -> AdviceSearch {
        AdviceSearch::within(question, Self::MEMORY)
    }

    pub fn within(question: Question, memory: u64) -> AdviceSearch {
        let problems: Vec<Problem> = match &question {
            Question::Hint(problem) => {
                let (board, start) = (problem.board(), problem.start());
                // Only a single-hole goal has a fallback: one peg on another hole that the position class
                // allows.
                let others = problem
                    .finish()
                    .holes()
                    .single()
                    .map_or(Pegs::NONE, |hole| {
                        PositionClass::of(board, start)
                            .finishes(board)
                            .without(hole)
                    });
                let finishes = [problem.finish()]
                    .into_iter()
                    .chain(others.iter().map(Finish::from));
                finishes
                    .filter_map(|finish| Problem::new(board.id, start, finish).ok())
                    .collect()
            }
            Question::Coach(problem) | Question::Alternatives(problem, _) => {
                let jumps = problem.board().legal_jumps(problem.start());
                jumps.map(|jump| after(*problem, jump)).collect()
            }
            Question::Retreat(game) => game.positions(),
            Question::Shortest(_) | Question::Stranded(_) => Vec::new(),
        };
        let case = |problem| Case {
            problem,
            search: None,
            work: 0,
            outcome: None,
        };
        AdviceSearch {
            question,
            cases: problems.into_iter().map(case).collect(),
            shortest: None,
            answer: None,
            memory,
            is_out_of_memory: false,
        }
    }

    /// Returns the time allowed for this question. A shortest finish needs a proof of optimality, so it
    /// gets longer.
    pub fn budget(&self) -> Duration {
        Self::BUDGET
            * if matches!(self.question, Question::Shortest(_)) {
                3
            } else {
                1
            }
    }

    /// Works for about `time`, and returns whether the search has finished.
    pub fn work_for(&mut self, time: Duration, wins: &mut Wins) -> bool {
        let began = Instant::now();
        while self.answer.is_none() {
            self.answer = match &self.question {
                Question::Shortest(_) if began.elapsed() >= time => return false,
                Question::Shortest(game) => {
                    let begin = || ShortestSearch::new(game.clone(), self.memory);
                    self.shortest
                        .get_or_insert_with(begin)
                        .step()
                        .map(Advice::Shortest)
                }
                Question::Stranded(problem) => Some(Advice::Stranded(stranded(*problem))),
                _ => break,
            };
        }
        while let Some(place) = self.next_case() {
            if began.elapsed() >= time {
                return false;
            }
            self.is_out_of_memory = !self.has_room();
            if self.is_out_of_memory {
                break;
            }
            self.cases[place].step(wins);
        }
        true
    }

    fn has_room(&self) -> bool {
        let searches = self.cases.iter().filter_map(|case| case.search.as_ref());
        let bytes: u64 = searches.map(WinSearch::bytes).sum();
        // No step allocates more than the searches already hold, so that is the amount to check for.
        bytes <= self.memory && (bytes < 1 << 20 || system_has(bytes))
    }

    /// Returns the open case that has had the least work, among those that can still affect the answer.
    fn next_case(&self) -> Option<usize> {
        let all = 0..self.cases.len();
        let relevant = match &self.question {
            Question::Hint(_) if self.cases.iter().any(|case| case.line().is_some()) => {
                return None;
            }
            Question::Hint(_) if self.cases[0].outcome.is_none() => 0..1,
            Question::Retreat(_) => {
                let retreat = self.retreat();
                retreat.last_winnable.unwrap_or(0)..retreat.first_lost.unwrap_or(all.end)
            }
            _ => all,
        };
        let open = relevant.filter(|&place| self.cases[place].outcome.is_none());
        open.min_by_key(|&place| self.cases[place].work)
    }

    /// Returns the answer as far as it is known.
    pub fn advice(&self) -> Advice {
        match &self.question {
            Question::Hint(_) => Advice::Hint(self.hint()),
            Question::Coach(problem) => Advice::Coach(self.jump_verdicts(*problem)),
            Question::Alternatives(problem, losing) => {
                Advice::Alternatives(self.jump_verdicts(*problem), self.plan(*problem, *losing))
            }
            Question::Retreat(_) => Advice::Retreat(self.retreat()),
            Question::Shortest(_) => self
                .answer
                .clone()
                .unwrap_or(Advice::Shortest(Shortest::Undecided)),
            Question::Stranded(_) => self.answer.clone().unwrap_or(Advice::Stranded(None)),
        }
    }

    /// Pairs each legal jump with its verdict. The question must have one case for each legal jump.
    fn jump_verdicts(&self, problem: Problem) -> Vec<(Jump, JumpVerdict)> {
        let jumps = problem.board().legal_jumps(problem.start());
        jumps
            .zip(self.cases.iter().map(Case::jump_verdict))
            .collect()
    }

    fn plan(&self, problem: Problem, losing: Jump) -> Option<Plan> {
        let jumps = problem.board().legal_jumps(problem.start());
        let win = |(first, case): (Jump, &Case)| Some([&[first], case.line()?].concat());
        let wins: Vec<Vec<Jump>> = jumps.zip(&self.cases).filter_map(win).collect();
        Plan::instead_of(losing, problem, wins.iter().map(Vec::as_slice))
    }

    fn hint(&self) -> Hint {
        let line = self.cases.iter().find_map(Case::line);
        let proof = self.cases[0].proof();
        Hint {
            verdict: match (line, proof) {
                (Some(_), None) => Verdict::Goal,
                (Some(_), Some(_)) => Verdict::Elsewhere,
                _ if self.cases.iter().all(|case| case.proof().is_some()) => Verdict::Lost,
                _ => Verdict::Unknown,
            },
            line: line.unwrap_or_default().to_vec(),
            proof: proof.cloned(),
            is_out_of_memory: self.is_out_of_memory,
        }
    }

    fn retreat(&self) -> Retreat {
        Retreat {
            last_winnable: self.cases.iter().rposition(|case| case.line().is_some()),
            first_lost: self.cases.iter().position(|case| case.proof().is_some()),
        }
    }
}

impl Hint {
    pub fn find(problem: Problem, time: Duration, wins: &mut Wins) -> Hint {
        Hint::find_within(problem, time, AdviceSearch::MEMORY, wins)
    }

    pub fn find_within(problem: Problem, time: Duration, memory: u64, wins: &mut Wins) -> Hint {
        let mut advice_search = AdviceSearch::within(Question::Hint(problem), memory);
        advice_search.work_for(time, wins);
        advice_search.hint()
    }
}
