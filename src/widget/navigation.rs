//! Every way from one page to another, in one `match`.

use super::file_actions::FileAction;
use super::form::Purpose;
use super::pages::{self, Page};
use super::{Dialog, Form, Widget};
use crate::campaign::{self, Course, Origin, Playlist};
use crate::contest::Broadcast;
use crate::file_manager::{Draft, Error, Found, Import, Incoming};
use crate::game::Theme;
use crate::lang::Say;
use crate::net::Who;
use crate::run::{Fingerprint, Level, Mode, Outcome, Replay};
use crate::seat::{Players, Seat};
use crate::ui::{Fade, Focus};
use crate::versus::MatchData;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

/// What a page asks of the widget.
pub enum Request {
    /// Close the page on top.
    Back,
    /// Close the game, but first offer a guest a way to keep their records and levels.
    Quit,
    /// Close the game, unless that would lose a change that failed to save.
    QuitAsGuest,
    /// Close the game whatever is lost.
    QuitAnyway,
    Splash,
    /// Start again from the choice of player.
    Players,
    /// The main menu, once someone has logged in.
    Menu,
    Levels(Mode),
    Play(Playlist),
    /// The seats and the choices for a match.
    Versus,
    /// The same, with this level as the arena.
    VersusOn(Fingerprint),
    Match(MatchData),
    /// The seats for co-op.
    Coop,
    Arcade,
    /// Give up the Arcade run that is being played.
    EndTheRun,
    Challenges,
    /// Endless or a Marathon.
    Gauntlet(Course),
    /// The rooms nearby.
    Network,
    Room(pages::Entry),
    /// Close the pages over the room, whose game is beginning.
    BackToRoom,
    /// Remove from the room whoever has this seat, if that is still this person.
    SendAway(Seat, Who),
    LeaveRoom,
    /// Leave the room and the list of rooms.
    LeaveNetwork,
    /// A test play has ended; the editor beneath it may want the run.
    Tested(Replay, Outcome),
    /// The end of a campaign, and Classic's total score.
    Finale(Playlist, u32),
    /// A level's medals, and its table, for so many players.
    Scores(Level, Players),
    Watch(Replay),
    /// Show the bouts that another thread plays.
    Spectate(Receiver<Broadcast>),
    Solve(Level),
    /// Edit a draft, or a custom level under a new draft's id.
    Edit(Draft),
    /// Edit something new that starts as this level.
    Design(Level),
    /// Show a level's code, with this winning run on offer instead of the player's best.
    Share(Level, Option<Replay>),
    /// Open pasted text.
    Paste(String),
    /// Open a dropped file or folder.
    Open(PathBuf),
    Help,
    Settings,
    Ask(Dialog),
    Fill(Form),
    /// Show a title and a message.
    Tell(String, String),
    Toast(String),
    /// Change or write something in the `datas` folder.
    Do(FileAction),
    /// Say that a file could not be read or written.
    Failed(Error),
}

impl Widget {
    /// Does all that pages have asked for, and says whether there was anything.
    pub(super) fn carry_out_requests(&mut self) -> bool {
        let requests = self.app.take_requests();
        let any = !requests.is_empty();
        for request in requests {
            self.navigate(request);
        }
        any
    }

    fn navigate(&mut self, request: Request) {
        if let Some(form) = self.password_needed_for(&request) {
            return self.open_page(Page::Form(form.followed_by(request)));
        }
        let (lang, files) = (self.app.lang, &mut self.app.files);
        let page = match request {
            Request::Back => {
                if self.pages.pop().is_some_and(|(page, _)| !page.is_dialog()) {
                    self.fade = Fade::Due;
                }
                return;
            }
            Request::Quit if files.players.guest_has_something_to_keep() => {
                let register = Request::Fill(Form::new(Purpose::RegisterToSave, ""));
                let question = Dialog::new(lang.quit_question(), lang.guest_note())
                    .cancel(lang.cancel())
                    .choice(lang.quit_anyway(), Request::QuitAsGuest)
                    .main(lang.new_player(), Some(register));
                return self.ask_once(question);
            }
            Request::Quit | Request::QuitAsGuest
                if files.has_unsaved() && files.retry().is_err() =>
            {
                let question = Dialog::new(lang.not_saved(), lang.quit_loses_progress())
                    .main(lang.keep_playing(), None)
                    .dangerous(lang.quit_anyway(), Request::QuitAnyway);
                return self.ask_once(question);
            }
            Request::Quit | Request::QuitAsGuest | Request::QuitAnyway => {
                return self.pages.clear();
            }
            Request::Splash => Page::Splash(pages::Splash::default()),
            Request::Players => {
                self.pages.clear();
                self.app.is_coop = false;
                self.app.vouched.clear();
                let login = pages::Login::new(files);
                self.open_page(Page::Login(login));
                if let Some(import) = self.first_import.take() {
                    self.begin(import);
                }
                return;
            }
            Request::Menu => {
                campaign::review_old_runs(files);
                Page::Menu(pages::Menu::default())
            }
            Request::Levels(mode) => Page::Levels(Box::new(pages::Levels::new(mode, files))),
            Request::Play(playlist) => {
                Page::Play(Box::new(pages::Play::new(playlist, &mut self.app)))
            }
            Request::Versus => Page::Lobby(Box::new(pages::Lobby::of_versus(&mut self.app))),
            Request::VersusOn(level) => {
                self.app.change_settings(|settings| settings.lobby.arena = Some(level));
                return self.navigate(Request::Versus);
            }
            Request::Coop => Page::Lobby(Box::new(pages::Lobby::of_coop(&mut self.app))),
            Request::Match(data) => Page::Match(Box::new(pages::MatchPage::new(data, &self.app))),
            Request::Arcade => Page::Arcade,
            Request::EndTheRun => {
                if let Some((Page::Play(play), _)) = self.pages.last_mut() {
                    play.end_the_run();
                }
                return;
            }
            Request::Challenges => {
                Page::Challenges(Box::new(pages::Challenges::new(&mut self.app)))
            }
            Request::Gauntlet(course) => {
                Page::Gauntlet(Box::new(pages::Running::new(course, &self.app)))
            }
            Request::Network => Page::Browser(Box::default()),
            Request::Room(entry) => match pages::Room::enter(entry, &self.app) {
                Ok(room) => Page::Room(Box::new(room)),
                Err(trouble) => {
                    return self.navigate(Request::Tell(lang.cannot_host(), trouble.say(lang)));
                }
            },
            Request::BackToRoom => {
                return self.pages.truncate(self.room().map_or(usize::MAX, |index| index + 1));
            }
            Request::SendAway(seat, who) => {
                if let Some((Page::Room(room), _)) = self.pages.last_mut() {
                    room.send_away(seat, &who);
                }
                return;
            }
            Request::LeaveRoom => return self.pages.truncate(self.room().unwrap_or(usize::MAX)),
            Request::LeaveNetwork => {
                self.navigate(Request::LeaveRoom);
                return self.pages.retain(|(page, _)| !matches!(page, Page::Browser(_)));
            }
            Request::Tested(replay, outcome) => {
                if let [.., (Page::Editor(editor), _), _] = &mut self.pages[..] {
                    editor.tested(replay, outcome);
                }
                return;
            }
            Request::Finale(playlist, total) => Page::Finale(pages::Finale::new(playlist, total)),
            Request::Scores(level, players) => Page::Scores(pages::Scores::new(level, players)),
            Request::Watch(replay) => Page::Viewer(Box::new(pages::Viewer::new(replay, lang))),
            Request::Spectate(broadcast) => {
                Page::Spectator(Box::new(pages::Spectator::new(broadcast)))
            }
            Request::Solve(level) => Page::Solving(pages::Solving::new(level)),
            Request::Edit(draft) => Page::Editor(Box::new(pages::Editor::new(draft))),
            Request::Design(mut level) => {
                // Once it is changed, it will no longer be known as a level of its chapter.
                if campaign::theme_of(&level) != Theme::default() {
                    level.set_theme(Some(campaign::theme_of(&level)));
                }
                let draft = Draft { id: files.profile_mut().new_draft(), level, edits: None };
                return self.navigate(Request::Edit(draft));
            }
            Request::Share(level, run) => Page::Share(pages::Share::new(level, run, &self.app)),
            Request::Paste(text) => {
                return self.receive(Incoming::of_text(&text).map_err(|error| error.say(lang)));
            }
            Request::Open(path) => {
                return self.receive(Incoming::of_path(&path).map_err(|error| error.say(lang)));
            }
            Request::Help => Page::Help(pages::Help::default()),
            Request::Settings => Page::Settings(pages::SettingsPage::default()),
            Request::Ask(dialog) => Page::Dialog(dialog),
            Request::Fill(form) => Page::Form(form),
            Request::Tell(title, text) => {
                Page::Dialog(Dialog::new(title, text).main(lang.ok(), None))
            }
            Request::Toast(text) => return self.toast.show(text),
            Request::Do(action) => {
                let next = action.run(files, lang).unwrap_or_else(Request::Failed);
                return self.navigate(next);
            }
            Request::Failed(error @ (Error::Unsaved(_) | Error::ReadOnly(_))) => Page::Dialog(
                Dialog::new(lang.not_saved(), error.say(lang))
                    .cancel(lang.later())
                    .main(lang.try_again(), Some(Request::Do(FileAction::Retry))),
            ),
            Request::Failed(error) => {
                return self.navigate(Request::Tell(lang.did_not_work(), error.say(lang)));
            }
        };
        self.open_page(page);
    }

    /// Nobody who has chosen a saved player should start a run as a guest.
    fn password_needed_for(&self, request: &Request) -> Option<Form> {
        let members = match request {
            Request::Match(_) => &self.app.files.settings.lobby.versus_seats,
            Request::Play(playlist) if playlist.origin != Origin::Test => {
                self.app.coop_seats(playlist.level().mode())?
            }
            _ => return None,
        };
        Form::for_missing_password(&self.app, members)
    }

    fn open_page(&mut self, page: Page) {
        if !page.is_dialog() {
            self.fade = Fade::Due;
        }
        self.pages.push((page, Focus::default()));
    }

    /// The window's close button may be pressed again while its question is on show.
    fn ask_once(&mut self, question: Dialog) {
        if !matches!(self.pages.last(), Some((Page::Dialog(top), _)) if top.says_the_same(&question))
        {
            self.navigate(Request::Ask(question));
        }
    }

    /// Goes wherever suits what was pasted or dropped.
    fn receive(&mut self, incoming: Result<Incoming, String>) {
        let lang = self.app.lang;
        let (found, damaged) = match incoming {
            Ok(Incoming::Levels { found, damaged }) => (found, damaged),
            Ok(Incoming::Replay(packed)) => match (packed.unpack(), packed.setup.plain_level()) {
                (Ok(replay), _) if replay.setup.fault(replay.recording.players).is_none() => {
                    return self.navigate(Request::Watch(replay));
                }
                // The preview says what is wrong with the run, and the level still opens.
                (_, Some(level)) => {
                    let mut found = Found::from(level.clone());
                    found.proof = Some(packed.proof);
                    (vec![found], Vec::new())
                }
                (unpacked, None) => {
                    let fault = |replay: Replay| {
                        replay.setup.fault(replay.recording.players).map(|it| it.say(lang))
                    };
                    let cause = unpacked.map_or_else(|problem| Some(problem.say(lang)), fault);
                    return self
                        .navigate(Request::Tell(lang.cannot_watch(), cause.unwrap_or_default()));
                }
            },
            Ok(Incoming::Importable(path)) => return self.import(path),
            Err(cause) => return self.navigate(Request::Tell(lang.cannot_import(), cause)),
        };
        let preview = pages::Preview::new(found, &damaged, lang);
        self.open_page(Page::Preview(preview));
    }

    /// Imports go one at a time, because each must know what the one before has brought in.
    fn import(&mut self, path: PathBuf) {
        for (page, _) in &mut self.pages {
            if let Page::Importing(under_way) = page {
                return under_way.follow_with(path);
            }
        }
        match Import::of(&path, &self.app.files) {
            Ok(import) => self.begin(import),
            Err(error) => self.navigate(Request::Failed(error)),
        }
    }

    /// An import that is over in a moment shows no progress.
    fn begin(&mut self, import: Import) {
        let mut importing = pages::Importing::new(import);
        match importing.work(&mut self.app) {
            Some(next) => {
                for request in next {
                    self.navigate(request);
                }
            }
            None => self.open_page(Page::Importing(Box::new(importing))),
        }
    }
}
