//! Every way from one page to another, in one `match`.

use super::file_actions::FileAction;
use super::form::Purpose;
use super::old_runs::OldRuns;
use super::pages::{self, Beneath, Page};
use super::{Dialog, Form, Request, Widget, remix};
use crate::file_manager::{ArenaChoice, Draft, Error, Import, Incoming, Pack};
use crate::lang::{Platform, Say, SayOn};
use crate::run::Mode;
use crate::series::{LineUp, Test};
use crate::ui::{Fade, Focus};

impl Widget {
    /// Does all that pages have asked for, and says whether there was anything.
    pub(super) fn carry_out_requests(&mut self) -> bool {
        let mut requests = self.app.take_requests();
        // A failure is told last, or the request by which its page leaves would close the message instead.
        requests.sort_by_key(|request| matches!(request, Request::Failed(_)));
        let any = !requests.is_empty();
        for request in requests {
            self.navigate(request);
        }
        any
    }

    pub(super) fn navigate(&mut self, request: Request) {
        if let Some(form) = self.form_needed_for(&request) {
            return self.open_page(Page::Form(form.followed_by(request)));
        }
        let options = Beneath(&mut self.pages).options();
        let (lang, platform, files) = (self.app.lang, self.app.platform, &mut self.app.files);
        let page = match request {
            Request::Back => {
                if self.pages.pop().is_some_and(|(page, _)| !page.is_dialog()) {
                    self.fade = Fade::Due;
                }
                return;
            }
            Request::Quit if files.has_unsaved() => return self.save_and_quit(),
            Request::Quit | Request::QuitAnyway => return self.pages.clear(),
            Request::Splash => Page::Splash(pages::Splash::default()),
            Request::Begin => {
                if !self.resume() {
                    self.navigate(Request::Players);
                }
                if let Some(import) = self.first_import.take() {
                    self.begin(import);
                }
                return;
            }
            Request::Players => Page::Players(pages::PlayersPage::new(files)),
            Request::Menu => {
                self.pages.clear();
                self.app.vouched.clear();
                self.old_runs = OldRuns::of(files);
                Page::Menu(pages::Menu::default())
            }
            Request::OwnLevels => Page::Levels(Box::new(pages::Levels::designing(options, files))),
            Request::Rules => Page::Rules,
            Request::Together => Page::Together(pages::Together::default()),
            Request::Levels(kind) => {
                Page::Levels(Box::new(pages::Levels::new(kind, options, files)))
            }
            Request::Play(mut series, line_up) => match series.gauntlet() {
                // Endless waits at its overview until its level is made.
                Some(gauntlet) if gauntlet.level().is_none() => {
                    Page::Overview(Box::new(pages::Overview::new(gauntlet.clone(), true)))
                }
                _ => Page::Play(Box::new(pages::Play::new(series, line_up, None, &mut self.app))),
            },
            Request::Lobby(mode) => Page::Lobby(Box::new(pages::Lobby::new(mode, &mut self.app))),
            Request::VersusOn(level) => {
                self.app
                    .change_settings(|settings| settings.lobby.arena = ArenaChoice::Level(level));
                return self.navigate(Request::Lobby(Mode::Versus));
            }
            Request::Arcade => Page::Arcade,
            Request::Challenges => Page::Challenges(Box::default()),
            Request::Overview(gauntlet) => {
                Page::Overview(Box::new(pages::Overview::new(gauntlet, false)))
            }
            Request::Network => Page::Browser(Box::default()),
            Request::Room(entry) => match pages::Room::enter(entry, &self.app) {
                Ok(room) => Page::Room(Box::new(room)),
                Err(trouble) => return self.tell(lang.cannot_host(), trouble.say(lang)),
            },
            Request::RoomGame(series, game) => {
                self.navigate(Request::BackToRoom);
                let play =
                    pages::Play::new(series, game.line_up.clone(), Some(&game), &mut self.app);
                // Its countdown is too short to spend on a fade.
                return self.pages.push((Page::Play(Box::new(play)), Focus::default()));
            }
            Request::Invite => Page::Invitation,
            Request::BackToRoom => return self.close_pages_over(self.room()),
            Request::BackToGame => return self.close_pages_over(self.room_or_its_game()),
            Request::Bench => Page::Bench,
            Request::Chat => Page::Chat(Box::default()),
            Request::AskToRemove(question) => Page::Removal(question),
            Request::LeaveRoom => return self.pages.truncate(self.room().unwrap_or(usize::MAX)),
            Request::LeaveNetwork => {
                self.navigate(Request::LeaveRoom);
                return self.pages.retain(|(page, _)| !matches!(page, Page::Browser(_)));
            }
            Request::Test(level, players) => {
                let line_up = LineUp::usual(files, players);
                return self.navigate(Request::Play(Box::new(Test(level)), line_up));
            }
            Request::Pick(picker) => Page::Picker(Box::new(picker)),
            Request::Finale(playlist, players) => {
                Page::Finale(pages::Finale::new(playlist, players))
            }
            Request::Scores(level, rules, players) => {
                Page::Scores(pages::Scores::new(level, rules, players))
            }
            Request::Watch(replay) => Page::Viewer(Box::new(pages::Viewer::new(replay, lang))),
            Request::Spectate(broadcast) => {
                Page::Spectator(Box::new(pages::Spectator::new(broadcast)))
            }
            Request::Solve(level, rules) => Page::Solving(pages::Solving::new(level, rules)),
            Request::Edit(draft) => Page::Editor(Box::new(pages::Editor::new(draft))),
            Request::Design(level) => {
                let level = remix::adopted(lang, level, files.player().name());
                let draft = Draft { id: files.profile_mut().new_draft(), level, edits: None };
                return self.navigate(Request::Edit(draft));
            }
            Request::Share(level, runs) => {
                Page::Share(Box::new(pages::Share::of_level(level, runs, &self.app)))
            }
            Request::ShareRun(share) => Page::Share(share),
            Request::NewPack(levels) => {
                let pack =
                    Pack { author: files.player().name().to_owned(), levels, ..Pack::default() };
                Page::Form(Form::of_pack(Purpose::NewPack, pack))
            }
            Request::EditPack(id) => Page::PackEditor(Box::new(pages::PackEditor::new(id))),
            Request::FillPack(id) => {
                Page::Levels(Box::new(pages::Levels::filling(id, options, files)))
            }
            Request::OpenPack(id) => {
                self.pages.pop_if(|(page, _)| matches!(page, Page::Levels(_)));
                Page::Levels(Box::new(pages::Levels::of_pack(id, options, files)))
            }
            Request::SharePack(id) => match pages::Share::of_pack(id, &self.app) {
                Some(share) => Page::Share(Box::new(share)),
                None => return self.toast.show(lang.pack_is_empty()),
            },
            Request::Choose(wanted) => Page::Choosing(pages::Choosing::new(wanted)),
            Request::ChoosePlace(file) => Page::Choosing(pages::Choosing::a_place_for(file)),
            Request::HandOver(file) if platform == Platform::Browser => {
                self.toast.show(lang.downloaded(&file.name));
                return self.download = Some(file);
            }
            Request::HandOver(file) => {
                let dialog = match files.library.export(&file) {
                    Ok(path) => Dialog::new(lang.saved_as_file(), path.display().to_string()),
                    Err(error) => Dialog::new(lang.did_not_work(), error.say(lang)),
                };
                let dialog = dialog.choice(lang.save_elsewhere(), Request::ChoosePlace(file));
                Page::Dialog(dialog.main(lang.ok(), None))
            }
            Request::Paste(text) if text.trim().is_empty() => {
                return self.tell(lang.cannot_import(), lang.nothing_is_copied());
            }
            Request::Paste(text) => {
                let invitation = self.app.invitation_in(&text).filter(|_| self.room().is_none());
                match (Incoming::of_text(&text), invitation) {
                    (Err(_), Some(to)) => Page::Browser(Box::new(pages::Browser::invited(&to))),
                    (incoming, _) => {
                        return self.receive(incoming.map_err(|error| error.say(lang)));
                    }
                }
            }
            Request::Link(fragment) => return self.follow_link(&fragment),
            Request::Open(path) => {
                let incoming = Incoming::of_path(&path);
                let is_a_replay = matches!(incoming, Ok(Incoming::Replay(_)));
                self.receive(incoming.map_err(|error| error.say_on(lang, platform)));
                if is_a_replay {
                    self.show_notes_beside(&path);
                }
                return;
            }
            Request::Help => Page::Help(pages::Help::default()),
            Request::Settings => Page::Settings(pages::SettingsPage::default()),
            Request::Assists => Page::Assists,
            Request::Ask(dialog) => Page::Dialog(dialog),
            Request::Fill(form) => Page::Form(form),
            Request::Tell(title, text) => return self.tell(title, text),
            Request::Toast(text) => return self.toast.show(text),
            Request::Do(action) => {
                let next = action.run(files, lang).unwrap_or_else(Request::Failed);
                return self.navigate(next);
            }
            Request::Failed(error @ (Error::Unsaved(_) | Error::ReadOnly(_))) => {
                let dialog = Dialog::new(lang.not_saved(), error.say_on(lang, platform))
                    .cancel(lang.later());
                Page::Dialog(dialog.main(lang.try_again(), Some(Request::Do(FileAction::Retry))))
            }
            Request::Failed(error) => {
                return self.tell(lang.did_not_work(), error.say_on(lang, platform));
            }
        };
        self.open_page(page);
    }

    /// Opens the main menu for whoever played last, and says whether it is clear who plays. It is not
    /// while the original's players are still to come in.
    fn resume(&mut self) -> bool {
        let is_clear = self.app.files.resume();
        self.navigate(Request::Menu);
        let may_bring_players = self.first_import.as_ref().is_some_and(Import::has_files);
        let is_a_new_guest =
            self.app.files.profile().is_guest() && self.app.files.player().is_new();
        is_clear && !(may_bring_players && is_a_new_guest)
    }

    /// The form to fill in before `request`: a guest must register to make a pack, and a saved
    /// player in another seat must give their password to play.
    fn form_needed_for(&self, request: &Request) -> Option<Form> {
        match request {
            Request::NewPack(_) | Request::Do(FileAction::CopyPack(_))
                if self.app.files.profile().is_guest() =>
            {
                Some(Form::new(Purpose::RegisterToSave, ""))
            }
            Request::Play(_, line_up) => Form::for_missing_password(&self.app, line_up),
            _ => None,
        }
    }

    fn tell(&mut self, title: String, text: String) {
        self.open_page(Page::Dialog(Dialog::new(title, text).main(self.app.lang.ok(), None)));
    }

    fn close_pages_over(&mut self, index: Option<usize>) {
        self.pages.truncate(index.map_or(usize::MAX, |index| index + 1));
    }

    pub(super) fn open_page(&mut self, page: Page) {
        if !page.is_dialog() {
            self.fade = Fade::Due;
        }
        self.pages.push((page, Focus::default()));
    }

    /// Tries once more to save, and asks before quitting if that fails.
    fn save_and_quit(&mut self) {
        if self.app.files.retry().is_ok() {
            return self.pages.clear();
        }
        let lang = self.app.lang;
        let question = Dialog::new(lang.not_saved(), lang.quit_loses_progress())
            .main(lang.keep_playing(), None)
            .dangerous(lang.quit_anyway(), Request::QuitAnyway);
        // The window's close button may be pressed again while the question is on show.
        let top = self.pages.last().map(|(page, _)| page);
        if !matches!(top, Some(Page::Dialog(dialog)) if dialog.says_the_same(&question)) {
            self.navigate(Request::Ask(question));
        }
    }
}
