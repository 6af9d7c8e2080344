//! The pages, one file or folder each. Each has a `show`, which draws it and answers its input.

mod editor;
mod finale;
mod help;
mod import;
mod levels;
mod menu;
mod play;
mod players;
mod settings;
mod share;
mod solving;
mod splash;
mod viewer;

pub use editor::Editor;
pub use finale::Finale;
pub use help::Help;
pub use import::Import;
pub use levels::Levels;
pub use menu::Menu;
pub use play::{Origin, Outing, Play};
pub use players::Players;
pub use settings::Settings;
pub use share::Share;
pub use solving::Solving;
pub use splash::Splash;
pub use viewer::Viewer;

use super::{Dialog, Form, Ui};

/// What the original's `currentindex` numbers.
pub enum Page {
    Splash(Splash),
    Players(Players),
    Menu(Menu),
    Levels(Levels),
    Play(Box<Play>),
    Finale(Finale),
    Viewer(Box<Viewer>),
    Editor(Box<Editor>),
    Import(Import),
    Help(Help),
    Settings(Settings),
    Share(Share),
    Solving(Solving),
    Dialog(Dialog),
    Form(Form),
}

impl Page {
    pub fn show(&mut self, ui: &mut Ui) {
        match self {
            Self::Splash(page) => page.show(ui),
            Self::Players(page) => page.show(ui),
            Self::Menu(page) => page.show(ui),
            Self::Levels(page) => page.show(ui),
            Self::Play(page) => page.show(ui),
            Self::Finale(page) => page.show(ui),
            Self::Viewer(page) => page.show(ui),
            Self::Editor(page) => page.show(ui),
            Self::Import(page) => page.show(ui),
            Self::Help(page) => page.show(ui),
            Self::Settings(page) => page.show(ui),
            Self::Share(page) => page.show(ui),
            Self::Solving(page) => page.show(ui),
            Self::Dialog(page) => page.show(ui),
            Self::Form(page) => page.show(ui),
        }
    }

    /// Whether it covers only a part of the page beneath it.
    pub fn is_dialog(&self) -> bool {
        matches!(self, Self::Share(_) | Self::Solving(_) | Self::Dialog(_) | Self::Form(_))
    }
}
