//! Marks the user's answers. A worked answer is revealed only for a question that has been attempted.

use lastpeg_practice::WorkedAnswer;

#[derive(Clone, Debug, PartialEq)]
pub enum Marking {
    NotTried,
    NotANumber,
    Right(WorkedAnswer),
    Wrong(WorkedAnswer),
}

impl Marking {
    pub fn of(typed: &str, worked: &WorkedAnswer) -> Marking {
        match typed.trim().parse::<u64>() {
            _ if typed.trim().is_empty() => Marking::NotTried,
            Ok(value) if value == worked.value => Marking::Right(worked.clone()),
            Ok(_) => Marking::Wrong(worked.clone()),
            Err(_) => Marking::NotANumber,
        }
    }
}

pub fn score(markings: &[Marking]) -> String {
    let right = markings
        .iter()
        .filter(|each| matches!(each, Marking::Right(_)))
        .count();
    let wrong = markings
        .iter()
        .filter(|each| matches!(each, Marking::Wrong(_)))
        .count();
    match (right + wrong, markings.len() - right - wrong) {
        (0, 0) => String::new(),
        (0, _) => "Give a whole number for at least one question first.".into(),
        (tried, 0) => format!("{right} right of {tried}."),
        (tried, left) => format!("{right} right of {tried}, with {left} still to try."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use lastpeg_practice::{Practice, Seed};

    #[test]
    fn only_a_whole_number_is_marked() {
        let worked = Practice::of(&Seed::new("ada").unwrap()).answers.remove(0);
        let typed = [
            format!(" {} ", worked.value),
            "99".into(),
            " ".into(),
            "two".into(),
        ];
        let markings = typed.map(|typed| Marking::of(&typed, &worked));
        assert_eq!(
            markings,
            [
                Marking::Right(worked.clone()),
                Marking::Wrong(worked),
                Marking::NotTried,
                Marking::NotANumber
            ]
        );
        assert_eq!(score(&markings), "1 right of 2, with 2 still to try.");
    }
}
