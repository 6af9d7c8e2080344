//! The pages of packs: making one, and looking at one that has been sent. The level pages play them.

mod editor;
mod preview;
mod proofs;

pub use editor::{PackEditor, removal};
pub use preview::PackPreview;
pub use proofs::Proofs;

use crate::file_manager::{Pack, PackId};
use crate::lang::Lang;
use crate::widget::file_actions::FileAction;
use crate::widget::{Dialog, Request};

/// Asks before `pack`, whose id this is, is deleted.
pub fn deletion(lang: Lang, id: PackId, pack: &Pack) -> Request {
    let question = Dialog::new(lang.delete_pack(), lang.delete_pack_question(&pack.name))
        .cancel(lang.cancel());
    Request::Ask(question.dangerous(lang.delete(), Request::Do(FileAction::DeletePack(id))))
}
