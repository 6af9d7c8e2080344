//! Making someone else's level one's own, with credit to what it was made from.

use crate::file_manager::format::tidy;
use crate::game::Theme;
use crate::lang::{Lang, words};
use crate::run::Level;
use crate::series::theme_of;
use crate::texts::Texts;

/// `level` as `author` is to go on with it. One that was another's names what it was.
pub fn adopted(lang: Lang, mut level: Level, author: &str) -> Level {
    // A shipped level's theme goes by its fingerprint, which the first edit will change.
    if theme_of(&level) != Theme::default() {
        level.set_theme(Some(theme_of(&level)));
    }
    if level.credits().0 == author {
        return level;
    }
    level.texts_mut().remix_of = lang.pick(level.names()).to_owned();
    level.texts_mut().author = author.to_owned();
    level
}

/// A copy of `level` by `author`. It has its words in one language, because the other would go
/// stale as it is edited.
pub fn remix(lang: Lang, level: &Level, author: &str) -> Level {
    let original = words::level_name(lang, level);
    level.clone().with_texts(Texts {
        name: tidy(&lang.remix_of(&original), Level::LONGEST_NAME),
        hint: lang.pick(level.hints()).to_owned(),
        author: author.to_owned(),
        remix_of: original,
        ..Texts::default()
    })
}
