//! The pages, one file or folder each. Each has a `show`, which draws it and answers its input.

mod arcade;
mod assists;
mod challenges;
mod choosing;
mod editor;
mod finale;
mod help;
mod importing;
mod levels;
mod link;
mod lobby;
mod menu;
mod network;
mod packs;
mod picture_card;
mod play;
mod playback;
mod players;
mod preview;
mod rules;
mod scores;
mod settings;
mod share;
mod solving;
mod spectator;
mod splash;
mod together;
mod viewer;

pub use challenges::{Challenges, Overview};
pub use choosing::Choosing;
pub use editor::{Editor, Picker};
pub use finale::Finale;
pub use help::Help;
pub use importing::Importing;
pub use levels::Levels;
pub use link::Link;
pub use lobby::Lobby;
pub use menu::Menu;
pub use network::{Browser, ChatPage, Room, RoomGame, WayIn};
pub use packs::{PackEditor, PackPreview};
pub use play::Play;
pub use players::PlayersPage;
pub use preview::Preview;
pub use scores::Scores;
pub use settings::SettingsPage;
pub use share::Share;
pub use solving::Solving;
pub use spectator::Spectator;
pub use splash::Splash;
pub use together::Together;
pub use viewer::Viewer;

use super::live_run::LiveRun;
use super::options::PlayOptions;
use super::{App, Dialog, Form, Request};
use crate::net::ComputerId;
use crate::ui::{self, Answer, Focus, Ui};

/// What the original's `currentindex` numbers.
pub enum Page {
    Splash(Splash),
    Players(PlayersPage),
    Menu(Menu),
    Levels(Box<Levels>),
    Play(Box<Play>),
    Rules,
    Together(Together),
    Lobby(Box<Lobby>),
    Arcade,
    Challenges(Box<Challenges>),
    Overview(Box<Overview>),
    Browser(Box<Browser>),
    Room(Box<Room>),
    Invitation,
    Finale(Finale),
    Viewer(Box<Viewer>),
    Spectator(Box<Spectator>),
    Editor(Box<Editor>),
    Preview(Preview),
    Link(Link),
    Importing(Box<Importing>),
    Help(Help),
    Settings(SettingsPage),
    Assists,
    Scores(Scores),
    Share(Box<Share>),
    Picker(Box<Picker>),
    PackEditor(Box<PackEditor>),
    PackPreview(Box<PackPreview>),
    Choosing(Choosing),
    Solving(Solving),
    Bench,
    Chat(Box<ChatPage>),
    Removal(ui::Dialog<ComputerId>),
    Dialog(Dialog),
    Form(Form),
}

impl Page {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, mut beneath: Beneath) {
        let mut usual = PlayOptions::default();
        // No game of a room pulls anyone out of a replay, or out of their settings.
        if !self.is_dialog()
            && !matches!(self, Self::Play(_))
            && let Some(room) = beneath.room()
        {
            room.set_ready(false);
        }
        match self {
            Self::Splash(page) => page.show(ui, app),
            Self::Players(page) => page.show(ui, app),
            Self::Menu(page) => page.show(ui, app),
            Self::Levels(page) => {
                page.show(ui, app);
                if let Some(menu) = beneath.menu() {
                    menu.options = page.options;
                }
            }
            Self::Play(page) => match beneath.room().filter(|_| page.is_in_a_room()) {
                Some(room) => page.show_in_a_room(ui, app, room),
                None => page.show(ui, app, beneath.editor()),
            },
            Self::Rules => rules::choose(ui, app, beneath.options_or(&mut usual)),
            Self::Together(page) => page.show(ui, app),
            Self::Lobby(page) => {
                let has_levels = beneath.levels().is_some();
                page.show(ui, app, beneath.options_or(&mut usual), has_levels)
            }
            Self::Arcade => arcade::show(ui, app, beneath.options_or(&mut usual)),
            Self::Challenges(page) => page.show(ui, app),
            Self::Overview(page) => page.show(ui, app),
            Self::Browser(page) => page.show(ui, app),
            Self::Room(page) => page.show(ui, app),
            Self::Finale(page) => page.show(ui, app),
            Self::Viewer(page) => page.show(ui, app),
            Self::Spectator(page) => page.show(ui, app),
            Self::Editor(page) => page.show(ui, app),
            Self::Preview(page) => page.show(ui, app, *beneath.options_or(&mut usual)),
            Self::Link(page) => page.show(ui, app),
            Self::Importing(page) => page.show(ui, app),
            Self::Help(page) => page.show(ui, app),
            Self::Settings(page) => page.show(ui, app),
            Self::Assists => assists::show(ui, app),
            Self::Scores(page) => page.show(ui, app),
            Self::Share(page) => page.show(ui, app),
            Self::Picker(page) => page.show(ui, app, beneath.editor()),
            Self::PackEditor(page) => page.show(ui, app),
            Self::PackPreview(page) => page.show(ui, app),
            Self::Choosing(page) => page.show(ui, app),
            Self::Solving(page) => page.show(ui, app, beneath.editor()),
            Self::Invitation if let Some(room) = beneath.room() => room.show_invitation(ui, app),
            Self::Bench if let Some(room) = beneath.room() => room.show_the_bench(ui, app),
            Self::Chat(page) if let Some(room) = beneath.room() => page.show(ui, app, room),
            Self::Invitation | Self::Bench | Self::Chat(_) => {}
            Self::Removal(question) => match (question.show(ui), beneath.room()) {
                (Answer::Waiting, _) => {}
                (Answer::Chosen(computer), Some(room)) => {
                    room.send_away(computer);
                    app.request(Request::Back);
                }
                _ => app.request(Request::Back),
            },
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
            Self::Play(page) => Some(page.run()),
            Self::Viewer(page) => Some(&page.live),
            Self::Spectator(page) => page.run(),
            _ => None,
        }
    }

    /// Whether it covers only a part of the page beneath it.
    pub fn is_dialog(&self) -> bool {
        matches!(
            self,
            Self::Arcade
                | Self::Assists
                | Self::Rules
                | Self::Invitation
                | Self::Importing(_)
                | Self::Scores(_)
                | Self::Share(_)
                | Self::Picker(_)
                | Self::Choosing(_)
                | Self::Solving(_)
                | Self::Bench
                | Self::Chat(_)
                | Self::Removal(_)
                | Self::Dialog(_)
                | Self::Form(_)
        )
    }
}

/// The pages under the one that is running, so that it can work for the one that opened it.
pub struct Beneath<'a>(pub &'a mut [(Page, Focus)]);

impl Beneath<'_> {
    fn find<T>(&mut self, pick: impl Fn(&mut Page) -> Option<&mut T>) -> Option<&mut T> {
        self.0.iter_mut().rev().find_map(|(page, _)| pick(page))
    }

    fn menu(&mut self) -> Option<&mut Menu> {
        self.find(|page| if let Page::Menu(menu) = page { Some(menu) } else { None })
    }

    fn editor(&mut self) -> Option<&mut Editor> {
        self.find(|page| if let Page::Editor(editor) = page { Some(&mut **editor) } else { None })
    }

    fn room(&mut self) -> Option<&mut Room> {
        self.find(|page| if let Page::Room(room) = page { Some(&mut **room) } else { None })
    }

    fn levels(&mut self) -> Option<&mut Levels> {
        self.find(|page| if let Page::Levels(levels) = page { Some(&mut **levels) } else { None })
    }

    /// The options of the level pages or else of the menu, or the `usual` ones where neither is open.
    fn options_or<'a>(&'a mut self, usual: &'a mut PlayOptions) -> &'a mut PlayOptions {
        let options = self.find(|page| match page {
            Page::Levels(levels) => Some(&mut levels.options),
            Page::Menu(menu) => Some(&mut menu.options),
            _ => None,
        });
        options.unwrap_or(usual)
    }

    /// The options that the level pages were last left with.
    pub fn options(&mut self) -> PlayOptions {
        self.menu().map(|menu| menu.options).unwrap_or_default()
    }
}
