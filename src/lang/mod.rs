//! Every phrase that a user reads, in English and Chinese.
//!
//! A phrase is a method of [`Lang`], made by `phrases!` from both texts at once, so a missing
//! translation or a misspelt key does not compile.

/// Defines methods of [`Lang`]. Each line is `name(arguments) => "English", "中文";`, and the
/// texts name their arguments in braces.
macro_rules! phrases {
    ($($name:ident($($argument:ident: $type:ty),*) => $en:literal, $zh:literal;)*) => {
        impl $crate::lang::Lang {
            $(pub(crate) fn $name(self, $($argument: $type),*) -> String {
                match self {
                    Self::En => format!($en),
                    Self::Zh => format!($zh),
                }
            })*
        }
    };
}

mod assists;
mod battle;
mod browser;
mod challenges;
mod cli;
mod editor;
mod faults;
mod formats;
mod gamepad;
mod generated;
mod grading;
mod help;
pub(crate) mod hints;
mod ideas;
mod imports;
mod inviting;
mod menus;
mod network;
mod objects;
mod packs;
mod pictures;
mod play;
mod programs;
mod puzzles;
mod rivals;
mod rules;
mod saves;
mod solve;
mod together;
mod touch;
pub(crate) mod usage;
mod window;
pub(crate) mod words;

use serde::{Deserialize, Serialize};

/// A language of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "window", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    /// English.
    En,
    /// 简体中文.
    Zh,
}

impl Lang {
    /// Chinese if the system's locale is, else English.
    pub fn of_system() -> Self {
        let chinese = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
        if chinese { Self::Zh } else { Self::En }
    }

    /// Chooses between a level's text and its Chinese one; either may be empty.
    pub fn pick<'a>(self, (text, text_zh): (&'a str, &'a str)) -> &'a str {
        if (self == Self::Zh || text.is_empty()) && !text_zh.is_empty() { text_zh } else { text }
    }
}

/// A value that can be put into words, such as an error.
pub trait Say {
    /// The words, in `lang`.
    fn say(&self, lang: Lang) -> String;
}

/// Where the game runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    /// In a window or a terminal.
    #[default]
    Desktop,
    /// In a web page, which has no paths to name, no room of its own and no Quit.
    Browser,
}

/// A value whose words are about files, and so depend on where the game runs.
pub trait SayOn {
    /// The words, in `lang`, for someone who plays on `platform`.
    fn say_on(&self, lang: Lang, platform: Platform) -> String;
}

impl<T: SayOn> Say for T {
    fn say(&self, lang: Lang) -> String {
        self.say_on(lang, Platform::Desktop)
    }
}

/// Whether `letter` has no place in one line of text.
pub fn is_control(letter: char) -> bool {
    // Unicode's own line and paragraph separators are not in its class of controls.
    letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}')
}
