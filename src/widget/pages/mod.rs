//! The pages, one file or folder each. Each has a `show`, which draws it and answers its input.

mod arcade;
mod challenges;
mod choosing;
mod editor;
mod finale;
mod help;
mod importing;
mod levels;
mod lobby;
mod login;
mod menu;
mod network;
mod packs;
mod play;
mod preview;
mod rules;
mod scores;
mod settings;
mod share;
mod solving;
mod spectator;
mod speed;
mod splash;
mod viewer;

pub use challenges::{Challenges, Running};
pub use choosing::Choosing;
pub use editor::{Editor, EditorNews, Picker};
pub use finale::Finale;
pub use help::Help;
pub use importing::Importing;
pub use levels::Levels;
pub use lobby::Lobby;
pub use login::Login;
pub use menu::Menu;
pub use network::{Browser, Entry, Room};
pub use packs::{PackEditor, PackPreview};
pub use play::{MatchPage, Play};
pub use preview::Preview;
pub use scores::Scores;
pub use settings::SettingsPage;
pub use share::Share;
pub use solving::Solving;
pub use spectator::Spectator;
pub use splash::Splash;
pub use viewer::Viewer;

use super::live_run::LiveRun;
use super::{App, Dialog, Form, Request};
use crate::ui::{Answer, Ui};

/// What the original's `currentindex` numbers.
pub enum Page {
    Splash(Splash),
    Login(Login),
    Menu(Menu),
    Levels(Box<Levels>),
    Play(Box<Play>),
    Lobby(Box<Lobby>),
    Match(Box<MatchPage>),
    Arcade,
    Challenges(Box<Challenges>),
    Gauntlet(Box<Running>),
    Browser(Box<Browser>),
    Room(Box<Room>),
    Finale(Finale),
    Viewer(Box<Viewer>),
    Spectator(Box<Spectator>),
    Editor(Box<Editor>),
    Preview(Preview),
    Importing(Box<Importing>),
    Help(Help),
    Settings(SettingsPage),
    Scores(Scores),
    Share(Box<Share>),
    Picker(Box<Picker>),
    PackEditor(Box<PackEditor>),
    PackPreview(Box<PackPreview>),
    Choosing(Choosing),
    Solving(Solving),
    Dialog(Dialog),
    Form(Form),
}

impl Page {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        match self {
            Self::Splash(page) => page.show(ui, app),
            Self::Login(page) => page.show(ui, app),
            Self::Menu(page) => page.show(ui, app),
            Self::Levels(page) => page.show(ui, app),
            Self::Play(page) => page.show(ui, app),
            Self::Lobby(page) => page.show(ui, app),
            Self::Match(page) => page.show(ui, app),
            Self::Arcade => arcade::show(ui, app),
            Self::Challenges(page) => page.show(ui, app),
            Self::Gauntlet(page) => page.show(ui, app),
            Self::Browser(page) => page.show(ui, app),
            Self::Room(page) => page.show(ui, app),
            Self::Finale(page) => page.show(ui, app),
            Self::Viewer(page) => page.show(ui, app),
            Self::Spectator(page) => page.show(ui, app),
            Self::Editor(page) => page.show(ui, app),
            Self::Preview(page) => page.show(ui, app),
            Self::Importing(page) => page.show(ui, app),
            Self::Help(page) => page.show(ui, app),
            Self::Settings(page) => page.show(ui, app),
            Self::Scores(page) => page.show(ui, app),
            Self::Share(page) => page.show(ui, app),
            Self::Picker(page) => page.show(ui, app),
            Self::PackEditor(page) => page.show(ui, app),
            Self::PackPreview(page) => page.show(ui, app),
            Self::Choosing(page) => page.show(ui, app),
            Self::Solving(page) => page.show(ui, app),
            Self::Dialog(dialog) => match dialog.show(ui) {
                Answer::Waiting => {}
                Answer::Closed => app.request(Request::Back),
                Answer::Chosen(request) => app.request_all([Request::Back, request]),
            },
            Self::Form(page) => page.show(ui, app),
        }
    }

    /// The run that it shows, if any.
    pub fn run(&self) -> Option<&LiveRun> {
        match self {
            Self::Play(page) => Some(&page.cockpit.live),
            Self::Match(page) => Some(&page.cockpit.live),
            Self::Viewer(page) => Some(&page.live),
            Self::Spectator(page) => page.run(),
            Self::Room(page) => page.run(),
            Self::Gauntlet(page) => page.run(),
            _ => None,
        }
    }

    /// Whether it covers only a part of the page beneath it.
    pub fn is_dialog(&self) -> bool {
        matches!(
            self,
            Self::Arcade
                | Self::Importing(_)
                | Self::Scores(_)
                | Self::Share(_)
                | Self::Picker(_)
                | Self::Choosing(_)
                | Self::Solving(_)
                | Self::Dialog(_)
                | Self::Form(_)
        )
    }
}
