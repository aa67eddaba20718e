//! Separates moves from remarks.
//!
//! A line or a sentence with no prose is all moves. In any other, the prose cuts the terms into
//! runs, and a run is kept if it looks like a move.

use lastpeg_puzzle::Board;
use rustc_hash::FxHashMap;

use super::scheme::Scheme;
use super::terms::{Meaning, Term, by_line, opening_jump, paired};
use super::vocabulary::Role;
use super::words::{Gap, Word};

/// Terms with no prose between them.
#[derive(Clone, Debug, Default)]
pub struct WordRun<'a> {
    pub terms: Vec<Term<'a>>,
    /// Whether there is prose on the run's line.
    pub is_in_prose: bool,
    /// Whether the run is a hole and one unknown word. That is a mistyped move ("e1 lfet") only if
    /// the peg can jump.
    pub is_doubtful: bool,
    /// The prose between this run and the previous one on its line, or the start of that line.
    lead: Vec<Term<'a>>,
    follows_a_run: bool,
    /// The one word of prose that ends the line, if this is the line's only run.
    last_word: Option<Term<'a>>,
}

/// Returns the runs that are moves, and leaves out those that are part of a remark.
pub fn moves<'a>(board: &Board, scheme: Scheme, words: &[Word<'a>]) -> Vec<WordRun<'a>> {
    let runs = joined(board, scheme, runs(board, scheme, words));
    // "Left" and "s" follow numbers in any log, so they alone do not show that moves have headings.
    let has_headings = runs.iter().any(|run| {
        let is_telling = |term: &Term| !matches!(term.text, "left" | "s");
        let mut pairs = run.terms.windows(2);
        pairs.any(|pair| pair[0].hole().and(pair[1].heading()).is_some() && is_telling(&pair[1]))
    });
    let mut kept: Vec<WordRun> = Vec::new();
    for mut run in runs {
        let is_alone = run.terms.len() == 1 && run.lead.is_empty() && run.terms[0].hole().is_some();
        let is_expected = has_headings || scheme == Scheme::Names && !kept.is_empty();
        if let Some(word) = run.last_word.filter(|_| is_alone && is_expected) {
            run.is_doubtful = !has_headings;
            let meaning = Meaning::Stray;
            run.terms.push(Term { meaning, ..word });
        }
        if run.is_move(board, scheme, kept.last(), has_headings) {
            kept.push(run);
        }
    }
    kept
}

fn runs<'a>(board: &Board, scheme: Scheme, words: &[Word<'a>]) -> Vec<WordRun<'a>> {
    let mut runs: Vec<WordRun> = Vec::new();
    for terms in by_line(board, scheme, words) {
        let is_in_prose = terms.iter().any(Term::is_prose);
        let (first, mut lead) = (runs.len(), Vec::new());
        for stretch in terms.chunk_by(|a, b| a.is_prose() == b.is_prose()) {
            if stretch[0].is_prose() {
                lead = stretch.to_vec();
                continue;
            }
            let run = WordRun {
                terms: stretch.to_vec(),
                is_in_prose,
                lead: std::mem::take(&mut lead),
                follows_a_run: runs.len() > first,
                ..WordRun::default()
            };
            match runs.last_mut() {
                // Indented JSON gives each number a line of its own.
                Some(open) if !is_in_prose && !open.is_in_prose && open.awaits_half(scheme) => {
                    open.terms.extend(run.terms);
                }
                _ => runs.push(run),
            }
        }
        if let ([run], [word]) = (&mut runs[first..], &lead[..]) {
            run.last_word = Some(*word);
        }
    }
    for run in &mut runs {
        run.terms = paired(board, scheme, &run.terms);
    }
    runs
}

/// Joins runs across words that belong to the move, as in "6 hopped over 3 to stop on 1". A program
/// uses the same words each time, so such a word is recognised by usually standing between two
/// holes of one jump.
fn joined<'a>(board: &Board, scheme: Scheme, runs: Vec<WordRun<'a>>) -> Vec<WordRun<'a>> {
    let mut uses: FxHashMap<&str, (usize, usize)> = FxHashMap::default();
    for pair in runs.windows(2).filter(|pair| pair[1].follows_a_run) {
        let (in_line, all) = uses.entry(pair[1].lead[0].text).or_default();
        *in_line += usize::from(pair[0].lines_up_with(board, &pair[1]));
        *all += 1;
    }
    let mut joined: Vec<WordRun> = Vec::new();
    for mut run in runs {
        let Some(before) = joined.last_mut().filter(|_| run.follows_a_run) else {
            joined.push(run);
            continue;
        };
        let (in_line, all) = uses[run.lead[0].text];
        let roles = run.lead.iter().chain(&run.terms[..1]);
        let role = roles.filter_map(|term| term.role).next_back();
        let leads_on = matches!(role, Some(Role::To | Role::Over));
        let ends = [before.terms[before.terms.len() - 1], run.terms[0]];
        let are_holes = ends.iter().all(|end| end.hole().is_some());
        let is_one_move = before.terms.len() == 1
            && (ends[1].heading().is_some()
                || !scheme.is_numeric() && opening_jump(board, &ends).is_some());
        let is_habit = in_line > usize::from(!leads_on) && 2 * in_line >= all;
        if is_habit || is_one_move || leads_on && are_holes && !scheme.is_numeric() {
            run.terms[0].role = role;
            run.terms[0].gap = match leads_on {
                true => Gap::Link("to"),
                false => Gap::Plain(""),
            };
            before.terms.extend(run.terms);
        } else {
            joined.push(run);
        }
    }
    joined
}

impl WordRun<'_> {
    fn awaits_half(&self, scheme: Scheme) -> bool {
        let last_line = self.terms[self.terms.len() - 1].line;
        let is_tall = self.terms.len() == 1 || self.terms[0].line != last_line;
        let is_odd = || self.terms.iter().filter(|term| term.is_number()).count() % 2 == 1;
        scheme.is_paired() && (is_tall || is_odd())
    }

    /// Whether its last hole and the next run's first could be part of one jump.
    fn lines_up_with(&self, board: &Board, next: &WordRun) -> bool {
        let ends = [self.terms[self.terms.len() - 1], next.terms[0]];
        let holes = ends[0].hole().zip(ends[1].hole());
        opening_jump(board, &ends).is_some()
            || holes.is_some_and(|(one, other)| board.neighbours(one).contains(other))
    }

    fn is_move(
        &self,
        board: &Board,
        scheme: Scheme,
        before: Option<&Self>,
        has_headings: bool,
    ) -> bool {
        let terms = &self.terms;
        let holes = terms.iter().filter_map(Term::hole).count();
        if !self.is_in_prose {
            let is_title = before.is_none() && holes == 0 && terms.len() == 1;
            return !is_title;
        }
        if holes == 0 || terms.len() < 2 {
            return false;
        }
        let is_jump = |place: usize| {
            let mut pair = terms[place..].iter().take(2);
            let by_holes = pair.all(|term| term.heading().is_none());
            (by_holes || has_headings) && opening_jump(board, &terms[place..]).is_some()
        };
        let is_in_figure = |term: &Term| matches!(term.gap, Gap::Plain("." | ":"));
        let is_figure = terms[1..].iter().all(is_in_figure);
        let opens_line = self.lead.is_empty() && !is_figure;
        let is_a_landing = |term: &Term| term.gap.is_link() && term.heading().is_none();
        let is_linked = terms[1..].iter().any(is_a_landing);
        let cue = |run: &Self| run.lead.last().map(|word| word.text);
        let has_same_cue = before.is_some_and(|before| cue(before) == cue(self));
        match before {
            _ if (0..terms.len()).any(is_jump) => !is_figure || terms.len() > 2 || has_same_cue,
            _ if terms[1].heading().is_some() => has_headings,
            // A title may well say "holes 1 to 15".
            None => opens_line || is_linked && !scheme.is_numeric(),
            Some(_) => opens_line || is_linked || has_same_cue && !self.lead.is_empty(),
        }
    }
}
