//! Every way from one page to another, in one `match`.

use super::errands::Errand;
use super::focus::Focus;
use super::form::Purpose;
use super::pages::{self, Outing, Page};
use super::{Dialog, Form, Widget};
use crate::file_manager::{self, Draft, Error, Found, Holds};
use crate::lang::Say;
use crate::run::{Level, Mode, Outcome, Replay};
use std::path::PathBuf;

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
    Play(Outing),
    /// A test play has ended; the editor beneath it may want the run.
    Tested(Replay, Outcome),
    /// The end of a campaign, and Classic's total score.
    Finale(Mode, u32),
    Watch(Replay),
    Solve(Level),
    /// Edit a draft, or a custom level under a new draft's id.
    Edit(Draft),
    /// Edit something new that starts as this level.
    Design(Level),
    /// Show a level's code, with this winning run on offer instead of the player's best.
    Share(Level, Option<Replay>),
    /// Open pasted text.
    Import(String),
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
    Do(Errand),
    /// Say that a file could not be read or written.
    Failed(Error),
}

impl Widget {
    pub(super) fn carry_out(&mut self, requests: Vec<Request>) {
        requests.into_iter().for_each(|request| self.navigate(request));
    }

    pub(super) fn navigate(&mut self, request: Request) {
        let (lang, files) = (self.session.lang, &mut self.files);
        let page = match request {
            Request::Back => return drop(self.pages.pop()),
            Request::Quit if files.guest_has_something_to_keep() => {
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
                Page::Players(pages::Players::new(files))
            }
            Request::Menu => Page::Menu(pages::Menu::default()),
            Request::Levels(mode) => Page::Levels(pages::Levels::new(mode, files)),
            Request::Play(outing) => Page::Play(Box::new(pages::Play::new(outing, files))),
            Request::Tested(replay, outcome) => {
                if let [.., (Page::Editor(editor), _), _] = &mut self.pages[..] {
                    editor.tested(replay, outcome);
                }
                return;
            }
            Request::Finale(mode, total) => Page::Finale(pages::Finale::new(mode, total)),
            Request::Watch(replay) => Page::Viewer(Box::new(pages::Viewer::new(replay, files))),
            Request::Solve(level) => Page::Solving(pages::Solving::new(level)),
            Request::Edit(draft) => Page::Editor(Box::new(pages::Editor::new(draft))),
            Request::Design(level) => {
                let draft = Draft { id: files.new_draft(), level, edits: None };
                return self.navigate(Request::Edit(draft));
            }
            Request::Share(level, run) => Page::Share(pages::Share::new(level, run, files)),
            Request::Import(text) => {
                return self.open(file_manager::read_text(&text).map_err(|error| error.say(lang)));
            }
            Request::Open(path) => {
                return self.open(file_manager::read_path(&path).map_err(|error| error.say(lang)));
            }
            Request::Help => Page::Help(pages::Help::default()),
            Request::Settings => Page::Settings(pages::Settings::default()),
            Request::Ask(dialog) => Page::Dialog(dialog),
            Request::Fill(form) => Page::Form(form),
            Request::Tell(title, text) => {
                Page::Dialog(Dialog::new(title, text).main(lang.ok(), None))
            }
            Request::Toast(text) => return self.toast.show(text),
            Request::Do(errand) => {
                let next = errand.run(files, lang).unwrap_or_else(Request::Failed);
                return self.navigate(next);
            }
            Request::Failed(error @ (Error::Unsaved(_) | Error::ReadOnly(_))) => Page::Dialog(
                Dialog::new(lang.not_saved(), error.say(lang))
                    .cancel(lang.later())
                    .main(lang.try_again(), Some(Request::Do(Errand::Retry))),
            ),
            Request::Failed(error) => {
                return self.navigate(Request::Tell(lang.did_not_work(), error.say(lang)));
            }
        };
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
    fn open(&mut self, holds: Result<Holds, String>) {
        let lang = self.session.lang;
        let preview = match holds {
            Ok(Holds::Levels { found, damaged }) => pages::Import::new(found, &damaged, lang),
            Ok(Holds::Replay(level, run)) => match run.replay(&level) {
                Ok(replay) if level.faults().is_empty() => {
                    return self.navigate(Request::Watch(replay));
                }
                // The preview says what is wrong with the run, and the level still opens.
                _ => pages::Import::new(
                    vec![Found { level, proof: Some(run), unchecked: false }],
                    &[],
                    lang,
                ),
            },
            Ok(Holds::Importable(path)) => return self.navigate(Request::Do(Errand::Import(path))),
            Err(cause) => return self.navigate(Request::Tell(lang.cannot_import(), cause)),
        };
        self.pages.push((Page::Import(preview), Focus::default()));
    }
}
