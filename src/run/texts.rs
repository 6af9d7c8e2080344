//! The words of a level or a stage.

use super::Level;
use crate::texts::Texts;
use std::sync::Arc;

impl Level {
    /// The most characters in the name of a level, a pack or a player.
    pub const LONGEST_NAME: usize = 40;
    /// The most characters in a hint.
    pub const LONGEST_HINT: usize = 200;

    /// All of its words.
    pub fn texts(&self) -> &Texts {
        match self {
            Self::Ricochet(level) => &level.texts,
            Self::Classic(stage) => &stage.texts,
        }
    }

    /// The same, to change.
    pub fn texts_mut(&mut self) -> &mut Texts {
        match self {
            Self::Ricochet(level) => &mut Arc::make_mut(level).texts,
            Self::Classic(stage) => &mut Arc::make_mut(stage).texts,
        }
    }

    /// Its name, and its name in Chinese or nothing.
    pub fn names(&self) -> (&str, &str) {
        (&self.texts().name, &self.texts().name_zh)
    }

    /// Its hint, and its hint in Chinese. Either may be empty.
    pub fn hints(&self) -> (&str, &str) {
        (&self.texts().hint, &self.texts().hint_zh)
    }

    /// Who made it, and the name of the level that it was made from. Either may be empty.
    pub fn credits(&self) -> (&str, &str) {
        (&self.texts().author, &self.texts().remix_of)
    }

    /// The same level with other words.
    pub fn with_texts(mut self, texts: Texts) -> Self {
        *self.texts_mut() = texts;
        self
    }

    /// Gives it one name for both languages.
    pub fn rename(&mut self, name: &str) {
        let texts = self.texts_mut();
        texts.name = name.to_owned();
        texts.name_zh.clear();
    }
}
