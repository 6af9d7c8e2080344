//! The words that go with a level of either mode. None of them changes how it plays.

use super::Level;
use std::sync::Arc;

/// Any of them may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Texts {
    /// The name, in any language.
    pub name: String,
    /// The name in Chinese.
    pub name_zh: String,
    /// A line of advice.
    pub hint: String,
    /// That advice in Chinese.
    pub hint_zh: String,
    /// Who made the level.
    pub author: String,
    /// The name of the level that it was made from.
    pub remix_of: String,
}

impl Level {
    /// The most characters in the name of a level, a pack or a player.
    pub const LONGEST_NAME: usize = 40;
    /// The most characters in a hint.
    pub const LONGEST_HINT: usize = 200;

    /// Its name, and its name in Chinese or nothing.
    pub fn names(&self) -> (&str, &str) {
        match self {
            Self::Ricochet(level) => (&level.name, &level.name_zh),
            Self::Classic(stage) => (&stage.name, &stage.name_zh),
        }
    }

    /// Its hint, and its hint in Chinese. Either may be empty.
    pub fn hints(&self) -> (&str, &str) {
        match self {
            Self::Ricochet(level) => (&level.hint, &level.hint_zh),
            Self::Classic(stage) => (&stage.hint, &stage.hint_zh),
        }
    }

    /// Who made it, and the name of the level that it was made from. Either may be empty.
    pub fn credits(&self) -> (&str, &str) {
        match self {
            Self::Ricochet(level) => (&level.author, &level.remix_of),
            Self::Classic(stage) => (&stage.author, &stage.remix_of),
        }
    }

    /// All of its words.
    pub fn texts(&self) -> Texts {
        let owned = |(first, second): (&str, &str)| (first.to_owned(), second.to_owned());
        let (name, name_zh) = owned(self.names());
        let (hint, hint_zh) = owned(self.hints());
        let (author, remix_of) = owned(self.credits());
        Texts { name, name_zh, hint, hint_zh, author, remix_of }
    }

    /// Gives it other words.
    pub fn set_texts(&mut self, Texts { name, name_zh, hint, hint_zh, author, remix_of }: Texts) {
        match self {
            Self::Ricochet(level) => {
                let level = Arc::make_mut(level);
                level.name = name;
                level.name_zh = name_zh;
                level.hint = hint;
                level.hint_zh = hint_zh;
                (level.author, level.remix_of) = (author, remix_of);
            }
            Self::Classic(stage) => {
                let stage = Arc::make_mut(stage);
                stage.name = name;
                stage.name_zh = name_zh;
                stage.hint = hint;
                stage.hint_zh = hint_zh;
                (stage.author, stage.remix_of) = (author, remix_of);
            }
        }
    }

    /// The same level with other words.
    pub fn with_texts(mut self, texts: Texts) -> Self {
        self.set_texts(texts);
        self
    }

    /// Gives it one name for both languages.
    pub fn rename(&mut self, name: &str) {
        self.set_texts(Texts { name: name.to_owned(), name_zh: String::new(), ..self.texts() });
    }
}
