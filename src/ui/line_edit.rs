//! One line of text with a caret and a selection. It moves by whole characters as a reader sees
//! them, so an emoji or an accent is never cut in half.

use crate::input::{Key, KeyPress};
use crate::lang::is_control;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

pub struct LineEdit {
    text: String,
    /// The most characters that it takes.
    longest: usize,
    caret: usize,
    /// The other end of the selection; at the caret if there is none.
    anchor: usize,
    /// Counts changes of the text.
    revision: u64,
}

impl LineEdit {
    pub fn new(text: &str, longest: usize) -> Self {
        let mut line = Self { text: String::new(), longest, caret: 0, anchor: 0, revision: 0 };
        line.insert(text);
        line
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn select_all(&mut self) {
        (self.anchor, self.caret) = (0, self.text.len());
    }

    /// Moves the caret to a byte, and either `extend`s the selection or drops it.
    pub fn move_to(&mut self, index: usize, extend: bool) {
        self.caret = index;
        if !extend {
            self.anchor = index;
        }
    }

    /// Puts as much of `new` as fits in place of the selection. Line breaks become spaces.
    pub fn insert(&mut self, new: &str) {
        let start = self.selection().start;
        self.text.replace_range(self.selection(), "");
        let mut room = self.longest.saturating_sub(self.text.chars().count());
        let mut fitting = String::new();
        for grapheme in new.graphemes(true) {
            let plain = if grapheme.contains(is_control) { " " } else { grapheme };
            let Some(left) = room.checked_sub(plain.chars().count()) else { break };
            room = left;
            fitting += plain;
        }
        self.text.insert_str(start, &fitting);
        self.move_to(start + fitting.len(), false);
        self.revision += 1;
    }

    /// Does what an editing key asks, and says whether it was one.
    pub fn press(&mut self, press: KeyPress) -> bool {
        let (key, modifiers) = (press.meant_key(), press.modifiers);
        let (selection, by_word) = (self.selection(), modifiers.ctrl || modifiers.alt);
        let collapses = !selection.is_empty() && !modifiers.shift;
        match key {
            Key::LEFT if collapses => self.move_to(selection.start, false),
            Key::RIGHT if collapses => self.move_to(selection.end, false),
            Key::LEFT => self.move_to(self.before(by_word), modifiers.shift),
            Key::RIGHT => self.move_to(self.after(by_word), modifiers.shift),
            Key::HOME => self.move_to(0, modifiers.shift),
            Key::END => self.move_to(self.text.len(), modifiers.shift),
            Key::BACKSPACE | Key::DELETE => {
                if selection.is_empty() {
                    let end =
                        if key == Key::DELETE { self.after(by_word) } else { self.before(by_word) };
                    self.move_to(end, true);
                }
                self.insert("");
            }
            _ => return false,
        }
        true
    }

    fn before(&self, by_word: bool) -> usize {
        let text = &self.text[..self.caret];
        let last = if by_word {
            text.unicode_word_indices().next_back()
        } else {
            text.grapheme_indices(true).next_back()
        };
        last.map_or(0, |(index, _)| index)
    }

    fn after(&self, by_word: bool) -> usize {
        let text = &self.text[self.caret..];
        let first = if by_word {
            text.unicode_word_indices().next()
        } else {
            text.grapheme_indices(true).next()
        };
        self.caret + first.map_or(text.len(), |(index, piece)| index + piece.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Modifiers;

    fn press(line: &mut LineEdit, key: Key, shift: bool) {
        let modifiers = Modifiers { shift, ..Modifiers::default() };
        assert!(line.press(KeyPress { key, letter: None, modifiers, repeat: false }));
    }

    #[test]
    fn backspace_takes_a_whole_emoji() {
        let mut line = LineEdit::new("小👨‍👩‍👧", 40);
        press(&mut line, Key::BACKSPACE, false);
        assert_eq!(line.text(), "小");
    }

    #[test]
    fn typing_replaces_the_selection() {
        let mut line = LineEdit::new("坦克大战", 40);
        press(&mut line, Key::LEFT, false);
        press(&mut line, Key::LEFT, true);
        line.insert("小");
        assert_eq!(line.text(), "坦克小战");
    }

    #[test]
    fn a_paste_stays_on_one_line_and_within_the_limit() {
        assert_eq!(LineEdit::new("a\r\nb\0cdef", 5).text(), "a b c");
    }
}
