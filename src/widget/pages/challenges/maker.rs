//! Making the levels of Endless, each while the one before it is played.

use crate::run::Level;
use crate::series::Gauntlet;
use crate::ui::{Job, Ui};

#[derive(Default)]
pub struct LevelMaker(Option<Job<Level>>);

impl LevelMaker {
    /// Gives `gauntlet` the level that it asks for, once that is made.
    pub fn work(&mut self, ui: &mut Ui, gauntlet: &mut Gauntlet) {
        let Some(recipe) = gauntlet.level_to_make() else { return };
        let start = || Job::new(recipe.level());
        if let Some(level) = self.0.get_or_insert_with(start).poll(ui).cloned() {
            gauntlet.add_level(level);
            self.0 = None;
        }
    }

    pub fn has_failed(&self) -> bool {
        self.0.as_ref().is_some_and(Job::has_failed)
    }
}
