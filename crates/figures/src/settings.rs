//! Parses the `key=value` settings of a figure.

use lastpeg_links::problem_text;
use lastpeg_puzzle::{Board, BoardId, Jump, Problem};

/// The settings that have not been read yet. Reading one removes it, so any left at the end are unknown or
/// repeated.
pub struct FigureSettings<'a>(Vec<(&'a str, &'a str)>);

impl<'a> FigureSettings<'a> {
    pub fn new(words: impl Iterator<Item = &'a str>) -> Self {
        let pairs = words.map(|word| word.split_once('=').unwrap_or((word, "")));
        Self(pairs.collect())
    }

    pub fn optional(&mut self, key: &str) -> Option<&'a str> {
        let place = self.0.iter().position(|&(name, _)| name == key)?;
        Some(self.0.remove(place).1)
    }

    pub fn required(&mut self, key: &str) -> Result<&'a str, String> {
        self.optional(key).ok_or(format!("it needs {key}="))
    }

    pub fn number(&mut self, key: &str) -> Result<usize, String> {
        let number = self.required(key)?.parse();
        number.map_err(|_| format!("{key}= takes a whole number"))
    }

    pub fn problem(&mut self) -> Result<Problem, String> {
        let text = problem_text(|key| self.optional(key.name()));
        text.parse(BoardId::English)
            .map_err(|error| error.to_string())
    }

    /// The jumps in a list of moves, such as `d2-d4,g5-g3-e3`.
    pub fn jumps(&mut self, key: &str, board: &Board) -> Result<Vec<Jump>, String> {
        let mut jumps = Vec::new();
        for chain in self.required(key)?.split(',') {
            let holes: Vec<_> = chain.split('-').map(|name| board.hole(name).ok()).collect();
            let steps = holes.windows(2).map(|ends| board.jump(ends[0]?, ends[1]?));
            let steps = steps.collect::<Option<Vec<_>>>();
            let steps = steps.filter(|steps| !steps.is_empty());
            jumps.extend(steps.ok_or(format!("{chain} is not a move on this board"))?);
        }
        Ok(jumps)
    }

    pub fn finish(self) -> Result<(), String> {
        match self.0.first() {
            Some((key, _)) => Err(format!("{key} is unknown here, or given twice")),
            None => Ok(()),
        }
    }
}
