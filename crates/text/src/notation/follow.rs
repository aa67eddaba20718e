//! Plays the terms on the board, using the position to tell whether a hole is a jump's start, its
//! captured peg or its landing.

use std::ops::Range;

use lastpeg_puzzle::{Board, Hole, Jump, Pegs, excerpt};

use super::remarks::Phrase;
use super::terms::{Meaning, Term, jump_between, jump_through, jump_towards, opening_jump};
use super::vocabulary::Role;
use super::words::Gap;
use super::{Fault, Place};

/// The result of playing a text: the legal jumps up to the first fault.
#[derive(Clone, Debug, Default)]
pub struct Followed {
    pub jumps: Vec<Jump>,
    /// The indices of the words that were used in those jumps.
    pub words: Vec<usize>,
    /// What is wrong with the next jump.
    pub fault: Option<(Place, Fault)>,
}

pub fn follow(board: &Board, start: Pegs, phrases: &[Phrase]) -> Followed {
    let whole = Player::new(board, start, phrases).play(0);
    // No move begins on an empty hole, but a title does ("d2 to f2, by Bell"), and so do some programs.
    let opens_empty =
        |phrase: &Phrase| phrase.terms[0].hole().is_some_and(|at| !start.contains(at));
    if !phrases.first().is_some_and(opens_empty) {
        return whole;
    }
    let is_title = |phrase: &&Phrase| {
        let could_be_a_move = opening_jump(board, &phrase.terms).is_some()
            && (!phrase.is_in_prose || phrase.terms[1].role == Some(Role::From));
        phrase.terms.len() <= 2 && opens_empty(phrase) && !could_be_a_move
    };
    let titles = phrases.iter().take_while(is_title).count();
    let rest = Player::new(board, start, &phrases[titles..]).play(usize::from(titles == 0));
    let has_moves_after_title = titles > 0 && rest.fault.is_some();
    match rest.jumps.len() > whole.jumps.len() || has_moves_after_title {
        true => rest,
        false => whole,
    }
}

struct Player<'a> {
    board: &'a Board,
    pegs: Pegs,
    terms: Vec<Term<'a>>,
    /// For each term, the phrase that it begins, if that phrase shares its line with prose.
    remarks: Vec<Option<&'a Phrase<'a>>>,
    /// Whether the text separates its moves at all.
    marks_moves: bool,
    followed: Followed,
    /// The pegs that the move under way has captured.
    taken: Pegs,
    form: Form,
}

/// How the last jump was written.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Holes,
    LandingFirst,
    CapturedFirst,
    Heading,
    HeadingFirst,
}

impl<'a> Player<'a> {
    fn new(board: &'a Board, pegs: Pegs, phrases: &'a [Phrase<'a>]) -> Player<'a> {
        let (mut terms, mut remarks) = (Vec::new(), Vec::new());
        for phrase in phrases {
            remarks.push(phrase.is_in_prose.then_some(phrase));
            terms.extend(&phrase.terms);
            remarks.resize(terms.len(), None);
        }
        Player {
            marks_moves: terms.iter().skip(1).any(|term: &Term| !term.gap.is_link()),
            board,
            pegs,
            terms,
            remarks,
            followed: Followed::default(),
            taken: Pegs::NONE,
            form: Form::Holes,
        }
    }

    fn play(mut self, mut next: usize) -> Followed {
        while next < self.terms.len() && self.followed.fault.is_none() {
            // Once one peg is left, later lines are skipped, unless they begin another game or
            // describe the last jump.
            let is_later = self.is_over() && self.terms[next].gap == Gap::NewLine;
            if is_later && !self.begins_jump(next) && !self.is_echo(next) {
                break;
            }
            if let Some(phrase) = self.remarks[next].filter(|phrase| self.states_position(phrase)) {
                next += phrase.terms.len();
                continue;
            }
            let used = match self.is_echo(next) {
                true => 1,
                false => self.miscapture(next).unwrap_or_else(|| self.jump(next)),
            };
            for term in self.terms[next..].iter().take(used) {
                self.followed.words.push(term.word);
                self.followed.words.extend(term.partner.map(|its| its.1));
            }
            next += used;
        }
        self.followed
    }

    /// Whether a phrase describes the position and is no move, as in "Leaving 2 pegs on c3, e3" or "d4
    /// remains".
    fn states_position(&self, phrase: &Phrase) -> bool {
        let holes: Pegs = phrase.terms.iter().filter_map(Term::hole).collect();
        let mut jumps = self.board.legal_jumps(self.pegs);
        holes == self.pegs && !phrase.terms.iter().skip(1).any(|term| term.gap.is_link())
            || phrase.is_doubtful && !jumps.any(|jump| holes.contains(jump.from))
    }

    /// Whether the jumps so far have left one peg.
    fn is_over(&self) -> bool {
        self.pegs.len() == 1 && !self.followed.jumps.is_empty()
    }

    fn hole(&self, place: usize) -> Option<Hole> {
        self.terms.get(place)?.hole()
    }

    fn leads_on(&self, place: usize) -> bool {
        matches!(self.terms.get(place + 1), Some(next) if next.gap.is_link())
    }

    fn begins_jump(&self, place: usize) -> bool {
        let rest = self.terms.get(place..).unwrap_or_default();
        opening_jump(self.board, rest).is_some()
    }

    /// Whether the term only says more about the jump just made: its captured peg, heading or landing.
    fn is_echo(&self, place: usize) -> bool {
        let (Some(last), term) = (self.followed.jumps.last(), &self.terms[place]) else {
            return false;
        };
        let by_heading = matches!(self.form, Form::Heading | Form::HeadingFirst);
        let next = self.terms.get(place + 1);
        match (term.hole(), term.heading()) {
            (Some(hole), _) if self.taken.contains(hole) && self.form != Form::CapturedFirst => {
                let is_new_line =
                    term.gap == Gap::NewLine && self.terms[place - 1].gap != Gap::NewLine;
                let is_a_start = is_new_line
                    || self.form == Form::LandingFirst
                        && next.is_some_and(|next| next.role == Some(Role::From))
                    || self.leads_on(place)
                    || self.begins_jump(place) && !self.begins_jump(place + 1);
                term.role.map_or(!is_a_start, |role| role == Role::Over)
            }
            (Some(hole), _) if hole == last.to && by_heading => {
                let next = next.filter(|next| next.line == term.line);
                let is_a_start = self.leads_on(place) || next.and_then(Term::heading).is_some();
                term.role == Some(Role::To) || term.gap != Gap::NewLine && !is_a_start
            }
            (_, Some(heading)) => {
                !by_heading && jump_towards(self.board, last.from, heading) == Some(*last)
            }
            _ => false,
        }
    }

    /// Whether the term continues the move, as a further jump of the peg that has just landed. The
    /// punctuation decides where it can. Otherwise the term continues the move if that jump is
    /// possible.
    fn goes_on(&self, place: usize) -> bool {
        let (Some(last), term) = (self.followed.jumps.last(), &self.terms[place]) else {
            return false;
        };
        let jump_to = |place: usize| self.board.jump(last.to, self.hole(place)?);
        let could = jump_to(place).is_some_and(|jump| !self.pegs.contains(jump.to));
        let passes = jump_to(place + 1).is_some_and(|jump| Some(jump.over) == term.hole());
        let is_alike = term.gap == self.terms[place - 1].gap;
        match term.gap {
            _ if term.heading().is_some() => self.form != Form::HeadingFirst,
            _ if matches!(self.form, Form::LandingFirst | Form::CapturedFirst) => false,
            _ if term.role == Some(Role::From) => false,
            Gap::Link(_) => could || passes || is_alike && self.marks_moves,
            _ => could && is_alike && !self.leads_on(place),
        }
    }

    fn blame(&mut self, number: usize, terms: Range<usize>, fault: Fault) {
        let terms = &self.terms[terms];
        let has_heading = terms.iter().any(|term| term.heading().is_some());
        let each: Vec<String> = terms.iter().map(Term::written).collect();
        let place = Place {
            number,
            written: excerpt(&each.join(if has_heading { " " } else { "-" })),
            line: terms.last().map(|term| term.line),
        };
        self.followed.fault = Some((place, fault));
    }

    /// Records a fault in the jump just made, if the term names another peg as the one that it
    /// captured. It then returns the number of terms used, which is 1.
    fn miscapture(&mut self, place: usize) -> Option<usize> {
        let (over, named) = (self.followed.jumps.last()?.over, self.hole(place)?);
        let is_said_of_it = self.terms[place].role == Some(Role::Over) && !self.leads_on(place);
        (is_said_of_it && self.form == Form::Holes).then(|| {
            let fault = Fault::WrongCapture { over, named };
            self.blame(self.followed.jumps.len(), place - 2..place + 1, fault);
            1
        })
    }

    /// Makes the jump that begins at this term, or records its fault. Returns the number of new
    /// terms in it.
    fn jump(&mut self, place: usize) -> usize {
        let landed = self.followed.jumps.last().map(|last| last.to);
        let goes_on = landed.filter(|_| self.goes_on(place));
        let first = place - usize::from(goes_on.is_some());
        let mut terms: Vec<Term> = self.terms[first..].iter().take(4).copied().collect();
        if let Some(hole) = goes_on {
            (terms[0].meaning, terms[0].role) = (Meaning::Hole(hole), Some(Role::From));
        }
        // Among moves that name their landings, "f3-d" is cut short and does not mean "f3 down".
        if let [_, letter, ..] = &mut terms[..]
            && landed.is_some()
            && self.form == Form::Holes
            && letter.gap.is_tight()
            && letter.heading().is_some()
            && letter.text.len() == 1
        {
            letter.meaning = Meaning::Stray;
        }
        let (form, length) = shape(self.board, &terms);
        match parse(self.board, form, &terms[..length]).and_then(|jump| self.check(jump)) {
            Ok(jump) => {
                if landed != Some(jump.from) {
                    self.taken = Pegs::NONE;
                }
                self.taken = self.taken.with(jump.over);
                self.pegs = jump.toggle(self.pegs);
                self.followed.jumps.push(jump);
            }
            Err(fault) => self.blame(self.followed.jumps.len() + 1, first..first + length, fault),
        }
        self.form = form;
        first + length - place
    }

    fn check(&self, jump: Jump) -> Result<Jump, Fault> {
        if self.is_over() {
            Err(Fault::GameOver)
        } else if !self.pegs.contains(jump.from) {
            Err(Fault::NoPeg(jump.from))
        } else if self.pegs.contains(jump.to) {
            Err(Fault::Occupied(jump.to))
        } else if !self.pegs.contains(jump.over) {
            Err(Fault::NothingToJump(jump.over))
        } else {
            Ok(jump)
        }
    }
}

/// The form of the jump that these terms begin with, and how many of them it takes.
fn shape(board: &Board, terms: &[Term]) -> (Form, usize) {
    let (first, second) = match terms {
        [first, second, ..] if first.meaning != Meaning::Stray || second.gap.is_link() => {
            (first, second)
        }
        // After a word that is no hole, the next may well belong to another jump.
        _ => return (Form::Holes, 1),
    };
    let third = terms.get(2).and_then(Term::hole);
    let passes =
        |from: &Term, over: &Term| jump_through(board, [from.hole(), over.hole(), third]).is_some();
    let is_over = |term: &Term| term.role == Some(Role::Over);
    // In "b3 over c4, d5 over c5" the third hole begins the next jump.
    let ends_on_captured = is_over(second)
        && matches!(terms, [_, _, third, fourth] if !third.gap.is_link() && is_over(fourth));
    // Of three holes in a line, the middle one is captured.
    let names_middle = passes(first, second) && !ends_on_captured
        || is_over(second) && terms.get(2).is_some_and(|to| to.gap.is_link());
    let length = 2 + usize::from(names_middle);
    if first.heading().is_some() {
        (Form::HeadingFirst, 2)
    } else if second.heading().is_some() {
        (Form::Heading, 2)
    } else if passes(second, first)
        && (is_over(first) || first.role.is_none() && !second.gap.is_link())
    {
        (Form::CapturedFirst, 3)
    } else if terms[length - 1].role == Some(Role::From) && first.role != Some(Role::From) {
        (Form::LandingFirst, length)
    } else {
        (Form::Holes, length)
    }
}

fn parse(board: &Board, form: Form, terms: &[Term]) -> Result<Jump, Fault> {
    let hole = |term: &Term| {
        let unknown = || Fault::NoSuchHole(board.id, excerpt(&term.written()));
        term.hole().ok_or_else(unknown)
    };
    let (from, over, to) = match (form, terms) {
        (Form::CapturedFirst, [over, from, to]) => (from, Some(over), to),
        (Form::LandingFirst, [to, over, from]) | (_, [from, over, to]) => (from, Some(over), to),
        (Form::LandingFirst | Form::HeadingFirst, [to, from]) | (_, [from, to]) => (from, None, to),
        _ if terms[0].heading().is_some() => return Err(Fault::NoStart),
        _ => return hole(&terms[0]).and(Err(Fault::NoLanding)),
    };
    let from = hole(from)?;
    if let Some(heading) = to.heading() {
        return jump_towards(board, from, heading).ok_or(Fault::OffTheBoard(from));
    }
    let not_in_line = Fault::NotInLine(from, hole(to)?);
    let jump = jump_between(board, from, to).ok_or(not_in_line)?;
    let (named, over) = (over.map_or(Ok(jump.over), hole)?, jump.over);
    match named == over {
        true => Ok(jump),
        false => Err(Fault::WrongCapture { over, named }),
    }
}
