//! What a program drew and said during a run, tick by tick. It never changes the game.

use crate::math::{Ticks, Vec2};
use std::collections::VecDeque;

/// One thing to draw. Places are in the arena's pixels, and may lie outside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// From one point to another.
    Line(Vec2, Vec2, Pen),
    /// One short line of text, round a point.
    Label(Vec2, String),
}

/// The colour of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its name")]
pub enum Pen {
    White,
    Red,
    Green,
    Blue,
    Yellow,
}

/// The drawings and the messages of a run, each in the order of their ticks. Past a limit the oldest
/// give way, since it is the end that tells why a game was lost.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    marks: VecDeque<(Ticks, Mark)>,
    messages: VecDeque<(Ticks, String)>,
}

impl Notes {
    /// The most drawings.
    pub const MOST_MARKS: usize = 100_000;
    /// The most messages.
    pub const MOST_MESSAGES: usize = 30_000;
    /// The most characters of a message.
    pub const LONGEST_MESSAGE: usize = 200;

    /// Adds a drawing. Its `tick` is no earlier than the last one's.
    pub fn draw(&mut self, tick: Ticks, mark: Mark) {
        if self.marks.len() == Self::MOST_MARKS {
            self.marks.pop_front();
        }
        self.marks.push_back((tick, mark));
    }

    /// Adds a line of `text` in the same way.
    pub fn say(&mut self, tick: Ticks, text: &str) {
        if self.messages.len() == Self::MOST_MESSAGES {
            self.messages.pop_front();
        }
        self.messages.push_back((tick, text.chars().take(Self::LONGEST_MESSAGE).collect()));
    }

    /// Those of several programs as one. Each message opens with the name of its program.
    pub fn merged<'a>(named: impl Iterator<Item = (String, &'a Self)>) -> Self {
        let (mut marks, mut messages) = (Vec::new(), Vec::new());
        for (name, notes) in named {
            marks.extend(notes.marks().cloned());
            messages.extend(notes.messages().map(|(tick, it)| (*tick, format!("{name}: {it}"))));
        }
        marks.sort_by_key(|&(tick, _)| tick);
        messages.sort_by_key(|&(tick, _)| tick);
        let mut all = Self::default();
        marks.into_iter().for_each(|(tick, mark)| all.draw(tick, mark));
        messages.iter().for_each(|(tick, text)| all.say(*tick, text));
        all
    }

    /// Whether nothing was drawn or said.
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty() && self.messages.is_empty()
    }

    /// Every drawing.
    pub fn marks(&self) -> impl Iterator<Item = &(Ticks, Mark)> {
        self.marks.iter()
    }

    /// Every message.
    pub fn messages(&self) -> impl Iterator<Item = &(Ticks, String)> {
        self.messages.iter()
    }

    /// What was drawn while the command for this `tick` was being chosen.
    pub fn marks_at(&self, tick: Ticks) -> impl Iterator<Item = &Mark> {
        let from_then_on = self.marks.range(self.marks.partition_point(|it| it.0 < tick)..);
        from_then_on.take_while(move |it| it.0 == tick).map(|(_, mark)| mark)
    }

    /// What had been said by then, the latest first.
    pub fn messages_back_from(&self, tick: Ticks) -> impl Iterator<Item = &(Ticks, String)> {
        self.messages.range(..self.messages.partition_point(|it| it.0 <= tick)).rev()
    }
}
