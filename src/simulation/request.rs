//! The lines that a program sends: a keyword and whole numbers.

use super::action::Action;
use super::{Simulation, Task};
use crate::lang::{Lang, Say, is_control};
use std::str::FromStr;

/// The most characters of a bad word that a message repeats.
const LONGEST_QUOTE: usize = 20;

/// A copy is its index, and a saved state the number that it was given.
pub enum Request {
    /// One for each copy.
    Reset(Vec<Reset>),
    /// One for each of the program's seats in each copy.
    Step(Vec<Action>),
    Save(usize),
    /// A state, and the copies that take it.
    Restore(u64, Vec<usize>),
    Forget(Vec<u64>),
    Replay(usize),
}

pub enum Reset {
    WithSeed(u32),
    /// With the seed that follows from the last.
    Next,
    Not,
}

/// What is wrong with a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRequest {
    /// It is none of the requests, or has the wrong number of values for one.
    NotUnderstood,
    /// It must have the first number of values, and has the second.
    Count(usize, usize),
    /// This word is not a whole number below this one.
    Value(String, u64),
    /// No state is saved under this number.
    NoSuchState(u64),
    /// No more states can be saved.
    TooManySaved,
    /// It is past [`Simulation::LONGEST_REQUEST`].
    TooLong,
}

impl Request {
    /// Reads a `line` that is for so many `copies` of `task`.
    pub fn parse(line: &str, task: &Task, copies: usize) -> Result<Self, BadRequest> {
        let words = Vec::from_iter(line.split_ascii_whitespace());
        let copy = |word: &&str| below(copies as u64, word);
        let state = |word: &&str| below(u64::MAX, word);
        Ok(match &words[..] {
            ["reset", seeds @ ..] => Self::Reset(
                counted(seeds, copies)?.iter().map(|it| reset(it)).collect::<Result<_, _>>()?,
            ),
            ["step", values @ ..] => {
                let choices = task.controls.choices(task.setup.mode());
                let values = counted(values, copies * task.seats().count() * choices.len())?;
                let actions = values.chunks(choices.len()).map(|words| action(words, &choices));
                Self::Step(actions.collect::<Result<_, _>>()?)
            }
            ["save", which] => Self::Save(copy(which)?),
            ["restore", saved, into @ ..] => {
                Self::Restore(state(saved)?, into.iter().map(copy).collect::<Result<_, _>>()?)
            }
            ["forget", states @ ..] => {
                Self::Forget(states.iter().map(state).collect::<Result<_, _>>()?)
            }
            ["replay", which] => Self::Replay(copy(which)?),
            _ => return Err(BadRequest::NotUnderstood),
        })
    }
}

fn counted<'a>(words: &'a [&'a str], wanted: usize) -> Result<&'a [&'a str], BadRequest> {
    if words.len() == wanted { Ok(words) } else { Err(BadRequest::Count(wanted, words.len())) }
}

fn reset(word: &str) -> Result<Reset, BadRequest> {
    Ok(match word {
        "next" => Reset::Next,
        "-" => Reset::Not,
        seed => Reset::WithSeed(below(1 << u32::BITS, seed)?),
    })
}

/// Each of the `words` picks one of so many `choices`. An action in a stage has no third.
fn action(words: &[&str], choices: &[u32]) -> Result<Action, BadRequest> {
    let mut picks = [0; 3];
    for ((pick, word), &count) in picks.iter_mut().zip(words).zip(choices) {
        *pick = below(count.into(), word)?;
    }
    Ok(Action::from(picks))
}

fn below<T: TryFrom<u64>>(limit: u64, word: &str) -> Result<T, BadRequest> {
    let number = u64::from_str(word).ok().filter(|&number| number < limit);
    number.and_then(|number| number.try_into().ok()).ok_or_else(|| {
        BadRequest::Value(
            word.replace(is_control, "?").chars().take(LONGEST_QUOTE).collect(),
            limit,
        )
    })
}

impl Say for BadRequest {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NotUnderstood => lang.simulate_not_understood(),
            Self::Count(wanted, given) => lang.simulate_count(*wanted, *given),
            Self::Value(word, limit) => lang.simulate_value(word, limit - 1),
            Self::NoSuchState(state) => lang.simulate_no_such_state(*state),
            Self::TooManySaved => lang.simulate_too_many_saved(Simulation::MOST_SAVED),
            Self::TooLong => lang.simulate_too_long(Simulation::LONGEST_REQUEST),
        }
    }
}
