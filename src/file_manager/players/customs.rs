//! Changes to a player's own levels. [`PlayerData`](crate::file_manager::PlayerData) lists them.

use super::Profile;
use crate::file_manager::format::{self, Problem};
use crate::file_manager::{Custom, CustomId, Error, Maker};
use crate::run::Level;

impl Profile {
    /// Adds a `level` that came in, unless one that plays the same is there, and gives the id of
    /// whichever it is. It counts as a friend's unless the player is named as its author.
    pub fn add_custom(&mut self, level: &Level) -> Result<CustomId, Error> {
        match self.data.custom_like(level.fingerprint()).map(Custom::id) {
            Some(id) => self.disk.flush().map(|()| id),
            None if !self.is_guest() && level.credits().0 == self.data.name => {
                self.push_custom(level, Maker::Player)
            }
            None => self.push_custom(level, Maker::Friend),
        }
    }

    /// Adds a copy of level `id` under another `name`. They share a record until one is edited.
    pub fn copy_custom(&mut self, id: CustomId, name: &str) -> Result<CustomId, Error> {
        let name = format::tidy(name, Level::LONGEST_NAME);
        let maker = self.data.custom(id).ok_or(Error::Gone)?.maker();
        self.push_custom(&self.renamed(id, &name)?, maker)
    }

    /// Puts `level` in the place of level `id`. If it plays differently, it has no record yet.
    pub fn replace_custom(&mut self, id: CustomId, level: &Level) -> Result<(), Error> {
        let code = readable_code(level)?;
        self.data.check_size_with(&code)?;
        let custom = self.data.customs.iter_mut().find(|custom| custom.id() == id);
        let custom = custom.ok_or(Error::Gone)?;
        *custom = Custom::new(id, code, custom.maker());
        self.put()?;
        self.put_drafts(|draft| draft.edits == Some(id));
        self.disk.flush()
    }

    /// Renames level `id`, which keeps its record, and the draft that is to replace it.
    pub fn rename_custom(&mut self, id: CustomId, name: &str) -> Result<(), Error> {
        let level = self.renamed(id, name)?;
        let drafts = self.drafts.iter_mut();
        drafts
            .filter(|draft| draft.edits == Some(id))
            .for_each(|it| it.level.rename(level.names().0));
        self.replace_custom(id, &level)
    }

    /// Deletes level `id`. A draft that was editing it stays, as a draft of a new level.
    pub fn delete_custom(&mut self, id: CustomId) -> Result<(), Error> {
        self.data.customs.retain(|custom| custom.id() != id);
        for draft in &mut self.drafts {
            draft.edits.take_if(|edited| *edited == id);
        }
        self.save()
    }

    /// Adds `level` as the last one, even if another plays the same.
    pub fn push_custom(&mut self, level: &Level, maker: Maker) -> Result<CustomId, Error> {
        let code = readable_code(level)?;
        self.data.check_room_for(&code)?;
        let id = self.data.push_custom(code, maker);
        self.save().map(|()| id)
    }

    fn renamed(&self, id: CustomId, name: &str) -> Result<Level, Error> {
        let custom = self.data.custom(id).ok_or(Error::Gone)?;
        let mut level = custom.level().map_err(Clone::clone)?.clone();
        level.rename(&format::check_name(name).map_err(Error::Name)?);
        Ok(level)
    }
}

/// The code of `level`, if the game could open it again.
fn readable_code(level: &Level) -> Result<String, Problem> {
    let code = format::write_code(level, None);
    format::parse_code(&code).map(|_| code)
}
