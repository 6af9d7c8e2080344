//! Work on the `datas` folder that a dialog's button asks for.

use super::{Request, words};
use crate::file_manager::{CustomId, Draft, DraftId, Error, FileManager};
use crate::lang::{Lang, Say};
use crate::run::{Fingerprint, Level, Replay};
use std::path::PathBuf;

pub enum Errand {
    /// Save again what could not be saved.
    Retry,
    /// Take in a `datas` folder of the original, a folder of levels or a `map.dat`.
    Import(PathBuf),
    ExportLevel(Level),
    ExportReplay(Replay),
    /// Export the player's best run of a level.
    ExportBest(Fingerprint),
    /// Load and watch the player's best run of a level.
    WatchBest(Fingerprint),
    /// Load and watch the friend's run that is there to beat.
    WatchRival(Fingerprint),
    /// Open a custom level in the editor.
    EditLevel(CustomId),
    CopyLevel(CustomId),
    DeleteLevel(CustomId),
    DeleteDraft(DraftId),
    DeletePlayer,
}

impl Errand {
    /// Does it, and says what the user sees next.
    pub fn run(self, files: &mut FileManager, lang: Lang) -> Result<Request, Error> {
        let exported =
            |path: PathBuf| Request::Tell(lang.saved_as_file(), path.display().to_string());
        let custom = |files: &FileManager, id| {
            Ok::<_, Error>(
                files
                    .player()
                    .custom(id)
                    .ok_or(Error::Gone)?
                    .level()
                    .map_err(Clone::clone)?
                    .clone(),
            )
        };
        Ok(match self {
            Self::Retry => files.retry().map(|()| Request::Toast(lang.saved()))?,
            Self::Import(path) => Request::Tell(lang.import(), files.import(&path)?.say(lang)),
            Self::ExportLevel(level) => exported(files.export_level(&level)?),
            Self::ExportReplay(replay) => exported(files.export_replay(&replay)?),
            Self::ExportBest(level) => exported(files.export_replay(&files.best_replay(level)?)?),
            Self::WatchBest(level) => Request::Watch(files.best_replay(level)?),
            Self::WatchRival(level) => Request::Watch(files.rival_replay(level)?),
            Self::EditLevel(id) => {
                let begun = files.drafts().iter().find(|draft| draft.edits == Some(id)).cloned();
                let (level, edits) = (custom(files, id)?, Some(id));
                Request::Edit(begun.unwrap_or_else(|| Draft {
                    id: files.new_draft(),
                    level,
                    edits,
                }))
            }
            Self::CopyLevel(id) => {
                let name = lang.copy_of(&words::level_name(lang, &custom(files, id)?));
                files.copy_custom(id, &name).map(|_| Request::Toast(lang.copied_level()))?
            }
            Self::DeleteLevel(id) => {
                files.delete_custom(id).map(|()| Request::Toast(lang.deleted()))?
            }
            Self::DeleteDraft(id) => {
                files.delete_draft(id).map(|()| Request::Toast(lang.deleted()))?
            }
            Self::DeletePlayer => files.delete_player().map(|()| Request::Players)?,
        })
    }
}
