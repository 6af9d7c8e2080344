//! The pages of packs: making one, and looking at one that has been sent. The level pages play them.

mod editor;
mod preview;
mod proofs;

pub use editor::{PackEditor, removal};
pub use preview::PackPreview;
pub use proofs::Proofs;

use crate::file_manager::{Library, PackId};
use crate::view::{Frame, Style};
use crate::widget::file_actions::FileAction;
use crate::widget::{App, Dialog, Request};

/// A dialog has room for no more. An older one is put back by dropping its file on the window.
const MOST_EDITIONS_OFFERED: usize = 8;

/// The title of pack `id`, cut short to `width` without losing the mark that tells it from another.
pub fn title(frame: &Frame, library: &Library, id: PackId, width: f32, style: Style) -> String {
    let name = library.pack(id).map_or("", |pack| &pack.name);
    let mark = frame.shortened(&library.mark(id), width / 2.0, style);
    frame.shortened(name, width - frame.width(&mark, style), style) + &mark
}

/// Asks before pack `id` is deleted, or says why it cannot be.
pub fn deletion(app: &App, id: PackId) -> Request {
    let lang = app.lang;
    if let Err(why) = app.files.may_delete_pack(id) {
        return Request::Tell(lang.delete_pack(), app.say(&why));
    }
    let question = lang.delete_pack_question(&app.files.library.title(id));
    let dialog = Dialog::new(lang.delete_pack(), question).cancel(lang.cancel());
    Request::Ask(dialog.dangerous(lang.delete(), Request::Do(FileAction::DeletePack(id))))
}

/// Asks which of the editions that pack `id` has held is to be put back, if it has held any.
pub fn choice_of_edition(app: &App, id: PackId) -> Option<Request> {
    let (lang, mut editions) = (app.lang, app.files.library.folder(id)?.earlier_editions());
    editions.retain(|edition| app.files.library.pack(id).is_some_and(|it| !it.is_same_as(edition)));
    editions.truncate(MOST_EDITIONS_OFFERED);
    if editions.is_empty() {
        return None;
    }
    let mut text = String::new();
    for (number, edition) in (1..).zip(&editions) {
        text += &format!("{number}.  {} · {}\n", edition.name, edition.summary(lang));
    }
    let mut dialog = Dialog::new(lang.earlier_editions(), text + &lang.earlier_editions_note());
    for (number, edition) in (1..).zip(editions) {
        dialog =
            dialog.choice(lang.put_back(number), Request::Do(FileAction::PutBack(id, edition)));
    }
    Some(Request::Ask(dialog.cancel(lang.cancel())))
}
