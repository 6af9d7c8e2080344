//! Work on the `datas` folder that a dialog's button asks for.

use super::{Request, remix};
use crate::file_manager::{CustomId, Draft, DraftId, Error, Export};
use crate::file_manager::{FileManager, Maker, OutgoingFile, Pack, PackId, format};
use crate::lang::{Lang, words};
use crate::run::{Fingerprint, Level};
use crate::series::KeptRun;
use chrono::NaiveDate;
use std::path::PathBuf;

pub enum FileAction {
    /// Save again what could not be saved.
    Retry,
    Export(Export),
    /// Hand over a backup that is named after this day.
    Backup(NaiveDate),
    /// Write a file where the user has chosen.
    SaveAs(OutgoingFile, PathBuf),
    /// Export the player's best run of a level.
    ExportBest(Fingerprint),
    /// Load and watch a run of the table.
    Watch(KeptRun),
    /// Open a custom level in the editor.
    EditLevel(CustomId),
    CopyLevel(CustomId),
    DeleteLevel(CustomId),
    DeleteDraft(DraftId),
    DeletePlayer,
    /// Add a level to a pack that the player makes.
    AddToPack(PackId, Level),
    /// Take the level at this index out of one.
    RemoveFromPack(PackId, usize),
    /// Open the level at this index of one in the editor.
    EditInPack(PackId, usize),
    /// Start a pack of the player's own as a copy of this one.
    CopyPack(PackId),
    DeletePack(PackId),
    /// Put one of its earlier editions in the place of a pack.
    PutBack(PackId, Pack),
}

impl FileAction {
    /// Does it, and says what the user sees next.
    pub fn run(self, files: &mut FileManager, lang: Lang) -> Result<Request, Error> {
        Ok(match self {
            Self::Retry => files.retry().map(|()| Request::Toast(lang.saved()))?,
            Self::Export(what) => Request::HandOver(what.file()?),
            Self::ExportBest(level) => {
                Request::HandOver(Export::Replay(files.profile().best_replay(level)?).file()?)
            }
            Self::Backup(today) => Request::HandOver(files.backup(today)?),
            Self::SaveAs(file, chosen) => {
                Request::Tell(lang.saved_as_file(), file.save_as(&chosen)?.display().to_string())
            }
            Self::Watch(run) => Request::Watch(run.load(files)?),
            Self::EditLevel(id) => {
                let begun =
                    files.profile().drafts().iter().find(|draft| draft.edits == Some(id)).cloned();
                let (level, edits) = (custom(files, id)?, Some(id));
                Request::Edit(begun.unwrap_or_else(|| Draft {
                    id: files.profile_mut().new_draft(),
                    level,
                    edits,
                }))
            }
            Self::CopyLevel(id) => {
                let name = lang.copy_of(&words::level_name(lang, &custom(files, id)?));
                files.profile_mut().copy_custom(id, &name)?;
                Request::Toast(lang.copied_level())
            }
            Self::DeleteLevel(id) => {
                files.profile_mut().delete_custom(id).map(|()| Request::Toast(lang.deleted()))?
            }
            Self::DeleteDraft(id) => {
                files.profile_mut().delete_draft(id).map(|()| Request::Toast(lang.deleted()))?
            }
            Self::AddToPack(id, level) => {
                files.edit_pack(id, |pack| Ok(pack.push(level, None)?))?;
                Request::Toast(lang.added_to_pack(&pack(files, id)?.name))
            }
            Self::RemoveFromPack(id, index) => {
                let name =
                    words::level_name(lang, pack(files, id)?.levels.get(index).ok_or(Error::Gone)?);
                files.edit_pack(id, |pack| {
                    pack.levels.remove(index);
                    Ok(())
                })?;
                Request::Toast(lang.taken_out_of_pack(&name))
            }
            Self::EditInPack(id, index) => {
                Self::EditLevel(own_copy(files, lang, id, index)?).run(files, lang)?
            }
            Self::CopyPack(id) => {
                let (original, me) = (pack(files, id)?, files.player());
                let name = format::tidy(&lang.copy_of(&original.name), Level::LONGEST_NAME);
                let (copy, maker) =
                    (Pack { name, author: me.name().to_owned(), ..original.clone() }, me.id());
                Request::EditPack(files.library.add_pack(copy, Some(maker))?)
            }
            Self::DeletePack(id) => {
                files.delete_pack(id).map(|()| Request::Toast(lang.deleted()))?
            }
            Self::PutBack(id, edition) => {
                files.replace_pack(id, edition)?;
                Request::Toast(lang.pack_updated(&files.library.title(id)))
            }
            Self::DeletePlayer => files.delete_player().map(|()| Request::Begin)?,
        })
    }
}

/// The level of one of the player's own.
fn custom(files: &FileManager, id: CustomId) -> Result<Level, Error> {
    let custom = files.player().custom(id).ok_or(Error::Gone)?;
    Ok(custom.level().map_err(Clone::clone)?.clone())
}

fn pack(files: &FileManager, id: PackId) -> Result<&Pack, Error> {
    files.library.pack(id).ok_or(Error::Gone)
}

/// The player's own level that stands at `index` of a pack, which follows it from then on. Any other
/// level there becomes one first.
fn own_copy(
    files: &mut FileManager,
    lang: Lang,
    id: PackId,
    index: usize,
) -> Result<CustomId, Error> {
    let level = pack(files, id)?.levels.get(index).ok_or(Error::Gone)?.clone();
    if let Some(custom) = files.player().own_custom(&level) {
        return Ok(custom);
    }
    let level = remix::adopted(lang, level, files.player().name());
    files.edit_pack(id, |pack| {
        pack.levels[index] = level.clone();
        Ok(())
    })?;
    files.profile_mut().push_custom(&level, Maker::Player)
}
