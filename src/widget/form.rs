//! A dialog of text boxes: registering, logging in, renaming, naming a pack and pasting a code.

use super::{App, Request};
use crate::file_manager::format::{self, LARGEST_TEXT};
use crate::file_manager::{CustomId, Error, FileManager, Incoming, Pack, PackId, PlayerId};
use crate::lang::{Lang, Say};
use crate::run::Level;
use crate::series::LineUp;
use crate::ui::{Button, FINGER, Fit, PathWanted, TextBox, Ui, panel_for_typing};
use crate::view::theme::{BODY, DIM, PINK, SMALL};
use crate::view::{Area, Edge};
use std::path::Path;

/// More than a name may have, so that a long one is refused with its reason and not cut short.
const LONGEST_ENTRY: usize = 200;

/// What a form is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A new player, who goes on to the main menu.
    Register,
    /// A new player for a guest who wants to save.
    RegisterToSave,
    LogIn(PlayerId),
    /// A password, to take a seat beside whoever is logged in.
    Vouch(PlayerId),
    RenamePlayer,
    NewPassword,
    RenameLevel(CustomId),
    /// The level at this index of a pack.
    RenameInPack(PackId, usize),
    NewPack,
    RenamePack(PackId),
    Import,
}

pub struct Form {
    purpose: Purpose,
    /// The name that it is about, or that an empty name stands for.
    name: String,
    boxes: Vec<TextBox>,
    /// What a new pack starts with.
    levels: Vec<Level>,
    error: Option<Error>,
    /// The request to make once it is filled in.
    sequel: Option<Box<Request>>,
}

impl Form {
    pub fn new(purpose: Purpose, name: &str) -> Self {
        let plain = TextBox::new("name", name, LONGEST_ENTRY);
        let secret = TextBox::new("password", "", LONGEST_ENTRY).masked();
        let boxes = match purpose {
            Purpose::Register | Purpose::RegisterToSave => {
                vec![TextBox::new("name", "", LONGEST_ENTRY), secret]
            }
            Purpose::LogIn(_) | Purpose::Vouch(_) | Purpose::NewPassword => vec![secret],
            Purpose::RenamePlayer | Purpose::RenameLevel(_) | Purpose::RenameInPack(..) => {
                vec![plain]
            }
            Purpose::NewPack | Purpose::RenamePack(_) => {
                vec![plain, TextBox::new("author", "", Level::LONGEST_NAME)]
            }
            Purpose::Import => vec![TextBox::new("code", "", LARGEST_TEXT + 1)],
        };
        let name = name.to_owned();
        Self { purpose, name, boxes, levels: Vec::new(), error: None, sequel: None }
    }

    /// Asks for the name and the author of a pack. A new one starts with the levels of `pack`.
    pub fn of_pack(purpose: Purpose, pack: Pack) -> Self {
        let mut form = Self { levels: pack.levels, ..Self::new(purpose, &pack.name) };
        form.boxes[1].set_text(&pack.author);
        form
    }

    /// Asks for the first password that `line_up` still has to give, if there is one.
    pub fn for_missing_password(app: &App, line_up: &LineUp) -> Option<Self> {
        let player = app.lacking_password(line_up)?;
        Some(Self::new(Purpose::Vouch(player.id()), player.name()))
    }

    /// The same, which makes `request` once it is filled in.
    pub fn followed_by(self, request: Request) -> Self {
        Self { sequel: Some(Box::new(request)), ..self }
    }

    /// Shows it as a dialog.
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        let title = match self.purpose {
            Purpose::Register | Purpose::RegisterToSave => lang.new_player(),
            Purpose::LogIn(_) | Purpose::Vouch(_) => self.name.clone(),
            Purpose::RenamePlayer
            | Purpose::RenameLevel(_)
            | Purpose::RenameInPack(..)
            | Purpose::RenamePack(_) => lang.rename(),
            Purpose::NewPack => lang.new_pack(),
            Purpose::NewPassword => lang.new_password(),
            Purpose::Import => lang.import(),
        };
        let inner = panel_for_typing(ui, &title, ui.pick(560.0, 860.0), self.height(ui));
        let next = self.body(ui, app, inner);
        let cancelled =
            ui.button("cancel", self.button_row(ui, inner).split(0, 2, 12.0), lang.cancel());
        if next.is_some() || cancelled {
            app.request(Request::Back);
        }
        app.request_all(next.unwrap_or_default());
    }

    pub fn height(&self, ui: &Ui) -> f32 {
        let sources =
            if self.purpose == Purpose::Import { ui.pick(0.0, FINGER + 12.0) } else { 0.0 };
        self.message(ui, Area::default()).bottom() + sources + ui.finger(52.0)
    }

    /// The room for the box at this `index` and its label.
    fn field(ui: &Ui, area: Area, index: usize) -> Area {
        let pitch = ui.pick(88.0, 128.0);
        area.row(pitch * index as f32, pitch)
    }

    /// The room for what is wrong, or else a note.
    fn message(&self, ui: &Ui, area: Area) -> Area {
        Self::field(ui, area, self.boxes.len()).row(0.0, ui.pick(78.0, 132.0))
    }

    /// The row whose right half is the main button.
    pub fn button_row(&self, ui: &Ui, area: Area) -> Area {
        area.row(0.0, self.height(ui)).strip(Edge::Bottom, 0.0, ui.finger(52.0))
    }

    /// Shows the boxes and the main button. Once the form is done, gives what should follow.
    pub fn body(&mut self, ui: &mut Ui, app: &mut App, area: Area) -> Option<Vec<Request>> {
        let (labels, note, action) = self.words(app);
        let mut submitted = false;
        self.boxes[0].placeholder = self.spare_name(&app.files, ui.lang);
        // Nobody types a code by thumb, and a phone's keyboard would cover the Paste button.
        if !(self.purpose == Purpose::Import && app.uses_touch()) {
            ui.focus.prefer(self.boxes[0].id);
        }
        for (index, (text_box, label)) in self.boxes.iter_mut().zip(labels).enumerate() {
            let field = Self::field(ui, area, index);
            ui.frame.text(field.row(0.0, 28.0), &label, BODY.colored(DIM));
            let typed = text_box.show(ui, field.row(ui.pick(30.0, 32.0), ui.finger(48.0)));
            submitted |= typed.submitted;
            self.error.take_if(|_| typed.changed);
        }
        let message = self.message(ui, area);
        match &self.error {
            Some(error) => ui.frame.paragraph(message, &app.say(error), SMALL.colored(PINK)),
            None => ui.frame.paragraph(message, &note, SMALL),
        }
        if self.purpose == Purpose::Import {
            let button = |id: &'static str, label| Button::new(id, label).sized(SMALL);
            let buttons = [
                (button("file", ui.lang.choose_file()), Some(PathWanted::File)),
                (button("folder", ui.lang.choose_folder()), Some(PathWanted::Folder)),
                (button("paste", ui.lang.paste()), None),
            ];
            let (row, fit) = ui.pick(
                (area.row(-8.0, 34.0), Fit::Right),
                (message.row(message.h, FINGER), Fit::Fill),
            );
            if let Some(wanted) = ui.button_list(row, fit, buttons) {
                let paste = || Request::Paste(ui.system.paste());
                return Some(vec![wanted.map_or_else(paste, Request::Choose)]);
            }
        }
        submitted |= Button::new("submit", action)
            .primary()
            .show(ui, self.button_row(ui, area).split(1, 2, 12.0));
        if submitted { self.submit(app) } else { None }
    }

    /// The boxes' labels, the note under them, and the main button's label.
    fn words(&self, app: &App) -> (Vec<String>, String, String) {
        let lang = app.lang;
        let (forgotten_note, import_note) = if app.is_in_a_browser() {
            (lang.forgotten_in_a_browser(), lang.import_note_in_a_browser())
        } else {
            (lang.forgotten_note(), lang.import_note())
        };
        let registering = vec![lang.your_name(), lang.optional_password()];
        match self.purpose {
            Purpose::Register => (registering, lang.password_note(), lang.start()),
            Purpose::RegisterToSave => {
                (registering, lang.needs_a_player() + &lang.guest_note(), lang.save())
            }
            Purpose::LogIn(_) | Purpose::Vouch(_) => {
                (vec![lang.password()], forgotten_note, lang.start())
            }
            Purpose::RenamePlayer | Purpose::RenameLevel(_) | Purpose::RenameInPack(..) => {
                (vec![lang.new_name()], String::new(), lang.save())
            }
            Purpose::NewPack | Purpose::RenamePack(_) => {
                (vec![lang.name_placeholder(), lang.author()], lang.pack_note(), lang.save())
            }
            Purpose::NewPassword => {
                (vec![lang.optional_password()], lang.password_note(), lang.save())
            }
            Purpose::Import => (vec![lang.share_code()], import_note, lang.import()),
        }
    }

    /// The name of a new player or pack for someone who types none, as with only a gamepad.
    fn spare_name(&self, files: &FileManager, lang: Lang) -> String {
        let spare = match self.purpose {
            Purpose::Register | Purpose::RegisterToSave => (1..)
                .map(|number| lang.panel_player(number))
                .find(|name| files.players.all().all(|player| player.name() != name)),
            Purpose::NewPack => (1..)
                .map(|number| lang.numbered_pack(number))
                .find(|name| files.library.packs().all(|(_, other)| other.pack.name != *name)),
            _ => None,
        };
        spare.unwrap_or_default()
    }

    fn submit(&mut self, app: &mut App) -> Option<Vec<Request>> {
        let (first, files) = (self.boxes[0].text(), &mut app.files);
        let name = if first.trim().is_empty() { &self.boxes[0].placeholder } else { first };
        let result = match self.purpose {
            Purpose::Register | Purpose::RegisterToSave => {
                files.register(name, self.boxes[1].text())
            }
            Purpose::LogIn(id) => files.log_in(id, first),
            Purpose::Vouch(id) => {
                files.players.check_password(id, first).map(|()| _ = app.vouched.insert(id))
            }
            Purpose::RenamePlayer => files.players.rename(first),
            Purpose::NewPassword => files.players.set_password(first),
            Purpose::RenameLevel(id) => {
                files.change_custom(id, |profile| profile.rename_custom(id, first))
            }
            Purpose::RenameInPack(id, index) => rename_in_pack(files, id, index, first),
            Purpose::NewPack => {
                let (name, author) = (name.to_owned(), self.boxes[1].text().trim().to_owned());
                let pack = Pack { name, author, levels: self.levels.clone(), ..Pack::default() };
                let made = files.library.add_pack(pack, Some(files.player().id()));
                made.map(|id| self.sequel = Some(Box::new(Request::EditPack(id))))
            }
            Purpose::RenamePack(id) => files.edit_pack(id, |pack| {
                pack.name = format::check_name(first).map_err(Error::Name)?;
                pack.author = format::tidy(self.boxes[1].text(), Level::LONGEST_NAME);
                Ok(())
            }),
            Purpose::Import => return opening(app, first).map(|request| vec![request]),
        };
        let enters = matches!(self.purpose, Purpose::Register | Purpose::LogIn(_));
        let next = enters.then_some(Request::Menu);
        match result {
            Ok(()) => Some(next.into_iter().chain(self.sequel.take().map(|it| *it)).collect()),
            // The change is made in memory, so the form closes. Only the saving is to be retried.
            Err(error @ Error::Unsaved(_)) => {
                Some(next.into_iter().chain([Request::Failed(error)]).collect())
            }
            Err(error) => {
                if error == Error::WrongPassword {
                    self.boxes[0].set_text("");
                }
                self.error = Some(error);
                None
            }
        }
    }
}

/// The way to what was `typed`: a path or a code. A bad code stays in its box, to be mended.
fn opening(app: &mut App, typed: &str) -> Option<Request> {
    let path = Path::new(typed.trim().trim_matches('"'));
    if path.is_absolute() && !app.is_in_a_browser() {
        return Some(Request::Open(path.into()));
    }
    if let Err(cause) = Incoming::of_text(typed) {
        app.request(Request::Tell(app.lang.cannot_import(), cause.say(app.lang)));
        return None;
    }
    Some(Request::Paste(typed.into()))
}

/// One of the player's own levels gets the name in My levels too, so that the two stay one.
fn rename_in_pack(
    files: &mut FileManager,
    id: PackId,
    index: usize,
    name: &str,
) -> Result<(), Error> {
    let level =
        files.library.pack(id).and_then(|pack| pack.levels.get(index)).ok_or(Error::Gone)?;
    match files.player().own_custom(level) {
        Some(own) => files.change_custom(own, |profile| profile.rename_custom(own, name)),
        None => files.edit_pack(id, |pack| {
            pack.levels[index].rename(&format::check_name(name).map_err(Error::Name)?);
            Ok(())
        }),
    }
}
