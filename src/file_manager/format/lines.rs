//! What all our text files share: after the header, lines of a keyword and its values.
//!
//! A line's *form*, such as `size WIDTH HEIGHT`, names its keyword to the parser and is what a
//! message shows to someone who got the line wrong.

use super::text::{self, excerpt, numbered};
use super::{FormatError, FormatErrors, Problem};
use crate::game::Stars;
use std::ops::RangeInclusive;

/// A text with more errors than this is something else, and listing them would help nobody.
pub(super) const MOST_ERRORS: usize = 20;

/// One line that says something, read from left to right.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// What is still to be read.
    pub rest: &'a str,
    form: &'static str,
}

/// The lines of `text` that are neither blank nor comments.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let said = numbered(text).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    said.map(|(number, rest)| Line { number, rest, form: "" })
}

/// How often a line may come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Times {
    Once,
    AtMostOnce,
    Any,
}

/// Hands each line to `read` with its keyword, and holds the lines to `forms`.
pub(super) fn read_each<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    forms: &[(&'static str, Times)],
    mut read: impl FnMut(&'static str, &mut Line<'a>) -> Result<(), FormatError>,
) -> Result<(), FormatErrors> {
    let keyword_of = |form: &'static str| form.split(' ').next().unwrap_or(form);
    let mut seen = vec![false; forms.len()];
    let read_one = |mut line: Line<'a>| {
        let word = line.word().unwrap_or_default();
        let index = forms.iter().position(|(form, _)| keyword_of(form).eq_ignore_ascii_case(word));
        let index = index.ok_or_else(|| line.error(Problem::UnknownKeyword(excerpt(word))))?;
        let (form, times) = forms[index];
        if std::mem::replace(&mut seen[index], true) && times != Times::Any {
            return Err(line.error(Problem::Repeated(keyword_of(form))));
        }
        line.form = form;
        read(keyword_of(form), &mut line)?;
        line.word().map_or(Ok(()), |extra| Err(line.bad_value(extra)))
    };
    let mut errors: Vec<_> =
        lines.map(read_one).filter_map(Result::err).take(MOST_ERRORS).collect();
    if errors.is_empty() {
        let missing = forms.iter().zip(seen).filter(|((_, n), seen)| *n == Times::Once && !seen);
        errors.extend(missing.map(|((form, _), _)| Problem::MissingLine(form).into()));
    }
    let mut errors = errors.into_iter();
    errors.next().map_or(Ok(()), |first| Err(FormatErrors { first, more: errors.collect() }))
}

/// A line of `keyword` and a user's text of at most `most` characters.
pub(super) fn text_line(keyword: &str, text: &str, most: usize) -> String {
    format!("{keyword} {}", text::tidy(text, most)).trim_end().to_owned() + "\n"
}

impl<'a> Line<'a> {
    /// The next word, unless the line ends or a comment begins.
    pub fn word(&mut self) -> Option<&'a str> {
        let (word, rest) = self.rest.split_once(char::is_whitespace).unwrap_or((self.rest, ""));
        let word = Some(word).filter(|word| !word.is_empty() && !word.starts_with('#'))?;
        self.rest = rest.trim_start();
        Some(word)
    }

    /// Whether any value is left.
    pub fn has_more(&self) -> bool {
        let mut copy = *self;
        copy.word().is_some()
    }

    /// Takes the next word if it is `wanted`, and says whether it was.
    pub fn take(&mut self, wanted: &str) -> bool {
        let mut after = *self;
        let is_there = after.word().is_some_and(|word| word.eq_ignore_ascii_case(wanted));
        if is_there {
            *self = after;
        }
        is_there
    }

    /// The next word, which must be there.
    pub fn value(&mut self) -> Result<&'a str, FormatError> {
        self.word().ok_or_else(|| self.error(Problem::MissingValue(self.form)))
    }

    /// A number within `range`.
    pub fn number<T: TryFrom<i64>>(
        &mut self,
        range: RangeInclusive<i64>,
    ) -> Result<T, FormatError> {
        self.number_if(&range, |number| range.contains(number))
    }

    /// Any number that fits `T`. Validation holds it to `range`, which a draft may break.
    pub fn draft_number<T: TryFrom<i64>>(
        &mut self,
        range: RangeInclusive<i64>,
    ) -> Result<T, FormatError> {
        self.number_if(&range, |_| true)
    }

    /// A rating from 0 to 3.
    pub fn stars(&mut self) -> Result<Stars, FormatError> {
        Ok(Stars::new(self.number(0..=Stars::THREE.count().into())?).unwrap_or_default())
    }

    /// Any number that a `u32` holds.
    pub fn count(&mut self) -> Result<u32, FormatError> {
        self.number(0..=u32::MAX.into())
    }

    /// A hash or an id of 64 bits.
    pub fn hexadecimal(&mut self) -> Result<u64, FormatError> {
        let word = self.value()?;
        u64::from_str_radix(word, 16).map_err(|_| self.bad_value(word))
    }

    /// Any 32-bit value: the original's seeds are signed.
    pub fn seed(&mut self) -> Result<u32, FormatError> {
        Ok(self.number::<i64>(i32::MIN.into()..=u32::MAX.into())? as u32)
    }

    /// The one of `values` whose place in `names` has the next word.
    pub fn one_of<T: Copy, const N: usize>(
        &mut self,
        names: [&str; N],
        values: [T; N],
    ) -> Result<T, FormatError> {
        let word = self.value()?;
        let index = names.iter().position(|name| name.eq_ignore_ascii_case(word));
        let unknown = || self.error(Problem::UnknownWord(excerpt(word), self.form));
        index.map(|index| values[index]).ok_or_else(unknown)
    }

    /// The rest of the line as a user's text, in which `#` is a character like any other.
    pub fn text(&mut self, most: usize) -> Result<String, FormatError> {
        let rest = std::mem::take(&mut self.rest).replace('\t', " ");
        text::check(&rest, most).map_err(|error| self.error(Problem::Text(error)))
    }

    /// `problem`, on this line.
    pub fn error(&self, problem: Problem) -> FormatError {
        problem.at(self.number)
    }

    /// The error for a `value` that has no place on this line.
    pub fn bad_value(&self, value: &str) -> FormatError {
        self.error(Problem::BadValue(excerpt(value), self.form))
    }

    /// Whether it is just `keyword`.
    pub fn is_only(mut self, keyword: &str) -> bool {
        self.take(keyword) && !self.has_more()
    }

    fn number_if<T: TryFrom<i64>>(
        &mut self,
        range: &RangeInclusive<i64>,
        accept: impl Fn(&i64) -> bool,
    ) -> Result<T, FormatError> {
        let word = self.value()?;
        let number = word.parse().ok().filter(accept).and_then(|number| T::try_from(number).ok());
        number
            .ok_or_else(|| self.error(Problem::Number(excerpt(word), *range.start(), *range.end())))
    }
}
