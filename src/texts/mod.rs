//! The words that go with a level or a stage. None of them changes how it plays.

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

impl Texts {
    /// A name and no other words.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}
