//! Work on the `datas` folder that a dialog's button asks for.

use super::Request;
use crate::campaign::{KeptRun, Playlist};
use crate::file_manager::{ArcadeRun, ArcadeScore, CustomId, Draft, DraftId, Error, FileManager};
use crate::lang::Lang;
use crate::lang::words;
use crate::run::{Fingerprint, Level, Mode, Replay};
use crate::seat::Players;
use std::path::PathBuf;

pub enum FileAction {
    /// Save again what could not be saved.
    Retry,
    ExportLevel(Level),
    ExportReplay(Replay),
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
    /// Begin an Arcade run for so many, which ends the one that they have put aside.
    NewArcadeRun(Players),
}

impl FileAction {
    /// Does it, and says what the user sees next.
    pub fn run(self, files: &mut FileManager, lang: Lang) -> Result<Request, Error> {
        let exported =
            |path: PathBuf| Request::Tell(lang.saved_as_file(), path.display().to_string());
        Ok(match self {
            Self::Retry => files.retry().map(|()| Request::Toast(lang.saved()))?,
            Self::ExportLevel(level) => exported(files.library.export_level(&level)?),
            Self::ExportReplay(replay) => exported(files.library.export_replay(&replay)?),
            Self::ExportBest(level) => {
                exported(files.library.export_replay(&files.profile().best_replay(level)?)?)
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
                files
                    .profile_mut()
                    .copy_custom(id, &name)
                    .map(|_| Request::Toast(lang.copied_level()))?
            }
            Self::DeleteLevel(id) => {
                files.profile_mut().delete_custom(id).map(|()| Request::Toast(lang.deleted()))?
            }
            Self::DeleteDraft(id) => {
                files.profile_mut().delete_draft(id).map(|()| Request::Toast(lang.deleted()))?
            }
            Self::NewArcadeRun(players) => {
                if let Some(ArcadeRun { stage, score, .. }) = files.player().arcade_run(players) {
                    files
                        .profile_mut()
                        .end_arcade_run(players, ArcadeScore { score, stages: stage })?;
                }
                Request::Play(Playlist::arcade(
                    files.library.campaign(Mode::Classic),
                    ArcadeRun::NEW,
                ))
            }
            Self::DeletePlayer => files.delete_player().map(|()| Request::Players)?,
        })
    }
}

/// The level of one of the player's own.
fn custom(files: &FileManager, id: CustomId) -> Result<Level, Error> {
    let custom = files.player().custom(id).ok_or(Error::Gone)?;
    Ok(custom.level().map_err(Clone::clone)?.clone())
}
