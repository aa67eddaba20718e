//! Separates moves from remarks.
//!
//! A line or a sentence with no prose is all moves. In any other, the prose cuts the terms into
//! phrases, and a phrase is kept if it looks like a move.

use lastpeg_puzzle::Board;
use rustc_hash::FxHashMap;

use super::scheme::Scheme;
use super::terms::{Meaning, Term, by_line, opening_jump, paired};
use super::vocabulary::Role;
use super::words::{Gap, Word};

/// Terms with no prose between them.
#[derive(Clone, Debug, Default)]
pub struct Phrase<'a> {
    pub terms: Vec<Term<'a>>,
    /// Whether there is prose on the phrase's line.
    pub is_in_prose: bool,
    /// Whether the phrase is a hole and one unknown word. That is a mistyped move ("e1 lfet") only if
    /// the peg can jump.
    pub is_doubtful: bool,
    /// The prose between this phrase and the previous one on its line, or the start of that line.
    lead: Vec<Term<'a>>,
    follows_a_phrase: bool,
    /// The one word of prose that ends the line, if this is the line's only phrase.
    last_word: Option<Term<'a>>,
}

/// Returns the phrases that are moves, and leaves out those that are part of a remark.
pub fn moves<'a>(board: &Board, scheme: Scheme, words: &[Word<'a>]) -> Vec<Phrase<'a>> {
    let phrases = joined(board, scheme, phrases(board, scheme, words));
    // "Left" and "s" follow numbers in any log, so they alone do not show that moves have headings.
    let has_headings = phrases.iter().any(|phrase| {
        let is_telling = |term: &Term| !matches!(term.text, "left" | "s");
        let mut pairs = phrase.terms.windows(2);
        pairs.any(|pair| pair[0].hole().and(pair[1].heading()).is_some() && is_telling(&pair[1]))
    });
    let mut kept: Vec<Phrase> = Vec::new();
    for mut phrase in phrases {
        let is_alone =
            phrase.terms.len() == 1 && phrase.lead.is_empty() && phrase.terms[0].hole().is_some();
        let is_expected = has_headings || scheme == Scheme::Names && !kept.is_empty();
        if let Some(word) = phrase.last_word.filter(|_| is_alone && is_expected) {
            phrase.is_doubtful = !has_headings;
            let meaning = Meaning::Stray;
            phrase.terms.push(Term { meaning, ..word });
        }
        if phrase.is_move(board, scheme, kept.last(), has_headings) {
            kept.push(phrase);
        }
    }
    kept
}

fn phrases<'a>(board: &Board, scheme: Scheme, words: &[Word<'a>]) -> Vec<Phrase<'a>> {
    let mut phrases: Vec<Phrase> = Vec::new();
    for terms in by_line(board, scheme, words) {
        let is_in_prose = terms.iter().any(Term::is_prose);
        let (first, mut lead) = (phrases.len(), Vec::new());
        for stretch in terms.chunk_by(|a, b| a.is_prose() == b.is_prose()) {
            if stretch[0].is_prose() {
                lead = stretch.to_vec();
                continue;
            }
            let phrase = Phrase {
                terms: stretch.to_vec(),
                is_in_prose,
                lead: std::mem::take(&mut lead),
                follows_a_phrase: phrases.len() > first,
                ..Phrase::default()
            };
            match phrases.last_mut() {
                // Indented JSON gives each number a line of its own.
                Some(open) if !is_in_prose && !open.is_in_prose && open.awaits_half(scheme) => {
                    open.terms.extend(phrase.terms);
                }
                _ => phrases.push(phrase),
            }
        }
        if let ([phrase], [word]) = (&mut phrases[first..], &lead[..]) {
            phrase.last_word = Some(*word);
        }
    }
    for phrase in &mut phrases {
        phrase.terms = paired(board, scheme, &phrase.terms);
    }
    phrases
}

/// Joins phrases that prose splits within one move, as in "6 hopped over 3 to stop on 1".
///
/// Two phrases join if the word between them usually separates two holes of a jump in this text, as it does
/// in a solver's log, or if a lone hole is followed by a direction. Where holes are not named by numbers,
/// they also join if they form a jump or are linked by a word such as "to".
fn joined<'a>(board: &Board, scheme: Scheme, phrases: Vec<Phrase<'a>>) -> Vec<Phrase<'a>> {
    let mut uses: FxHashMap<&str, (usize, usize)> = FxHashMap::default();
    for pair in phrases.windows(2).filter(|pair| pair[1].follows_a_phrase) {
        let (in_line, all) = uses.entry(pair[1].lead[0].text).or_default();
        *in_line += usize::from(pair[0].lines_up_with(board, &pair[1]));
        *all += 1;
    }
    let mut joined: Vec<Phrase> = Vec::new();
    for mut phrase in phrases {
        let Some(before) = joined.last_mut().filter(|_| phrase.follows_a_phrase) else {
            joined.push(phrase);
            continue;
        };
        let (in_line, all) = uses[phrase.lead[0].text];
        let roles = phrase.lead.iter().chain(&phrase.terms[..1]);
        let role = roles.filter_map(|term| term.role).next_back();
        let leads_on = matches!(role, Some(Role::To | Role::Over));
        let ends = [before.terms[before.terms.len() - 1], phrase.terms[0]];
        let are_holes = ends.iter().all(|end| end.hole().is_some());
        let is_one_move = before.terms.len() == 1
            && (ends[1].heading().is_some()
                || !scheme.is_numeric() && opening_jump(board, &ends).is_some());
        let is_habit = in_line > usize::from(!leads_on) && 2 * in_line >= all;
        if is_habit || is_one_move || leads_on && are_holes && !scheme.is_numeric() {
            phrase.terms[0].role = role;
            phrase.terms[0].gap = match leads_on {
                true => Gap::Link("to"),
                false => Gap::Plain(""),
            };
            before.terms.extend(phrase.terms);
        } else {
            joined.push(phrase);
        }
    }
    joined
}

impl Phrase<'_> {
    fn awaits_half(&self, scheme: Scheme) -> bool {
        let last_line = self.terms[self.terms.len() - 1].line;
        let is_tall = self.terms.len() == 1 || self.terms[0].line != last_line;
        let is_odd = || self.terms.iter().filter(|term| term.is_number()).count() % 2 == 1;
        scheme.is_paired() && (is_tall || is_odd())
    }

    /// Whether this phrase's last hole and the next phrase's first could be part of one jump.
    fn lines_up_with(&self, board: &Board, next: &Phrase) -> bool {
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
        let cue = |phrase: &Self| phrase.lead.last().map(|word| word.text);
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
