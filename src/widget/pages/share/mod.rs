//! Sharing a level, a run or a pack: as a code or a link, a picture, a clip or a file. The code that is
//! on show is on the clipboard.

mod parcel;

pub use parcel::{best_win, send_best_run};

use crate::file_manager::format::{Problem, Proof};
use crate::file_manager::{Export, Pack, PackId, Record};
use crate::lang::{Say, words};
use crate::pictures::Picture;
use crate::run::{Author, Level, Mode, Replay};
use crate::seat::Players;
use crate::series::EndedRun;
use crate::ui::{Button, Fit, Pass, Ui, panel};
use crate::view::theme::{BACKGROUND, BODY, DIM, GOLD, GREEN, LABEL, PINK, RADIUS, SMALL, TEXT};
use crate::view::{Area, Edge};
use crate::widget::developing::Developing;
use crate::widget::file_actions::FileAction;
use crate::widget::{App, Request};
use chrono::NaiveDate;
use parcel::Parcel;
use std::time::Duration;

/// A picture is worked on for so long in each frame.
const WORK_A_FRAME: Duration = Duration::from_millis(25);
/// The most characters in one message of the usual chat programs.
const CHAT_MESSAGE: usize = 2000;

/// One way to send it.
struct Variant {
    label: String,
    /// What goes with it, or why it cannot be had.
    note: String,
    parcel: Option<Parcel>,
}

pub struct Share {
    name: String,
    variants: Vec<Variant>,
    chosen: usize,
    /// Whether a level goes with its author's name; `None` if it has none.
    is_signed: Option<bool>,
    /// The code on show, and whether the clipboard took it; `None` until that is tried.
    code: Option<Result<(String, bool), Problem>>,
    developing: Option<Developing>,
}

impl Share {
    /// `runs` are wins of `level`: a person's, to offer in place of the player's best, and the bot's.
    pub fn of_level(level: Level, runs: Vec<Replay>, app: &App) -> Self {
        let (lang, me) = (app.lang, app.files.profile().author());
        let (of_bot, of_person): (Vec<_>, Vec<_>) =
            runs.into_iter().partition(|run| run.author == Author::Bot);
        let own = of_person.into_iter().next().or_else(|| best_win(app, &level, Players::One));
        let with = |run: Replay, author| {
            let key = run.record_key().filter(|&key| {
                app.files.profile().best_replay(key).is_ok_and(|it| it.recording == run.recording)
            });
            let result = key.and_then(|key| app.files.player().record(key));
            let replay = Replay { setup: level.clone().into(), author, ..run };
            Parcel { contents: Export::Replay(replay), result, day: None }
        };
        let plain_note = if own.is_some() { lang.no_run_goes() } else { lang.win_to_prove() };
        let mut variants = vec![
            Variant {
                label: lang.level_only(),
                note: plain_note,
                parcel: Some(Export::Level(level.clone()).into()),
            },
            Variant {
                label: lang.with_my_run(),
                note: lang.name_goes(&words::author_name(lang, &me)),
                parcel: own.map(|run| with(run, me)),
            },
        ];
        variants.extend(of_bot.into_iter().map(|run| Variant {
            label: lang.with_bots_run(),
            note: lang.bots_run_goes(),
            parcel: Some(with(run, Author::Bot)),
        }));
        let is_signed = (level.credits() != ("", "")).then_some(true);
        Self { is_signed, ..Self::new(words::level_name(lang, &level), variants, 0) }
    }

    fn new(name: String, variants: Vec<Variant>, chosen: usize) -> Self {
        Self { name, variants, chosen, is_signed: None, code: None, developing: None }
    }

    /// It opens on `run`, which has just ended, and is perhaps that of the Daily level of a `day`.
    pub fn of_run(run: &EndedRun, day: Option<NaiveDate>, app: &App) -> Self {
        let lang = app.lang;
        let mut share = match run.setup.level().filter(|_| run.setup.mode() != Mode::Versus) {
            Some(level) => {
                let best = best_win(app, &level, run.outcome.players);
                Self::of_level(level, Vec::from_iter(best), app)
            }
            None => Self::new(words::title(lang, &run.setup), Vec::new(), 0),
        };
        share.variants.iter_mut().flat_map(|it| &mut it.parcel).for_each(|parcel| parcel.day = day);
        let Some(replay) = &run.replay else { return share };
        let is_this_run = |parcel: &Parcel| match &parcel.contents {
            Export::Replay(other) => other.recording == replay.recording,
            Export::Level(_) | Export::Pack(_) => false,
        };
        share.variants.retain(|variant| variant.parcel.as_ref().is_some_and(|it| !is_this_run(it)));
        share.chosen = share.variants.len();
        share.variants.push(Variant {
            label: lang.with_this_run(),
            note: lang.name_goes(&words::author_names(lang, replay.authors().cloned())),
            parcel: Some(Parcel {
                contents: Export::Replay(replay.clone()),
                result: Some(Record::from(&run.outcome)),
                day,
            }),
        });
        share
    }

    /// `None` if the pack has no level. Its maker's own wins go before the runs that it has.
    pub fn of_pack(id: PackId, app: &App) -> Option<Self> {
        let (lang, library) = (app.lang, &app.files.library);
        let mut pack = library.pack(id).filter(|pack| !pack.levels.is_empty())?.clone();
        if library.is_maker_of(app.files.player().id(), id) {
            for level in &pack.levels {
                let run = best_win(app, level, Players::One)
                    .filter(|run| {
                        !run.is_assisted || !pack.proofs.contains_key(&level.fingerprint())
                    })
                    .map(|run| Replay { author: app.files.profile().author(), ..run });
                pack.proofs.extend(run.map(|run| (level.fingerprint(), Proof::of(&run))));
            }
        }
        let names = words::author_names(lang, pack.proofs.values().map(Proof::author));
        let proven = pack.levels.iter().filter(|level| pack.proof(level).is_some()).count();
        let without_runs = Pack { levels: pack.levels.clone(), ..pack.without_levels() };
        let variants = vec![
            Variant {
                label: lang.levels_only(),
                note: if proven > 0 { lang.no_runs_go() } else { lang.win_to_prove_pack() },
                parcel: Some(Export::Pack(without_runs).into()),
            },
            Variant {
                label: lang.with_runs(proven, pack.levels.len()),
                note: lang.runs_go(&names),
                parcel: (proven > 0).then(|| Export::Pack(pack.clone()).into()),
            },
        ];
        let chosen = usize::from(proven > 0);
        Some(Self::new(pack.name, variants, chosen))
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let (width, height) = ui.pick((860.0, 450.0), (1200.0, 600.0));
        let inner = panel(ui, &ui.lang.share_title(&self.name), width, height);
        let button = |(index, offer): (usize, &Variant)| {
            Button::new(("offer", index), &offer.label)
                .chosen(index == self.chosen)
                .enabled(offer.parcel.is_some())
        };
        let has_a_choice = self.variants.len() > 1;
        let buttons =
            self.variants.iter().enumerate().map(button).zip(0..).filter(|_| has_a_choice);
        if let Some(chosen) = ui.button_list(inner.row(0.0, ui.finger(46.0)), Fit::Fill, buttons) {
            (self.chosen, self.code) = (chosen, None);
        }
        let Some(parcel) = self.parcel() else { return app.request(Request::Back) };
        let note = format!("{}\n{}", self.variants[self.chosen].note, parcel.signature(ui.lang));
        let above = ui.pick(inner.row(54.0, 82.0), inner.row(94.0, 70.0));
        ui.frame.paragraph(above, &note, BODY.colored(DIM));
        let sheet = above.row(above.h + 4.0, ui.pick(132.0, 170.0));
        let needs_a_file = self.show_code(ui, app, sheet, &parcel);
        let last_row = inner.strip(Edge::Bottom, 0.0, ui.finger(52.0));
        self.files(ui, app, last_row.moved(0.0, -last_row.h - 12.0), parcel.contents, needs_a_file);
        self.buttons(ui, app, last_row, needs_a_file);
    }

    /// What is sent, as it has been chosen.
    fn parcel(&self) -> Option<Parcel> {
        let parcel = self.variants.get(self.chosen)?.parcel.clone()?;
        Some(if self.is_signed == Some(false) { parcel.unsigned() } else { parcel })
    }

    /// Copies and shows the code of `parcel` on `sheet`, and says whether a file would serve better.
    fn show_code(&mut self, ui: &mut Ui, app: &App, sheet: Area, parcel: &Parcel) -> bool {
        let lang = ui.lang;
        let code = self.code.get_or_insert_with(|| {
            let code = parcel.message(app, ui.system)?;
            let is_copied = ui.system.copy(&code);
            Ok((code, is_copied))
        });
        ui.frame.block(sheet, RADIUS, BACKGROUND);
        if let Ok((code, _)) = code {
            let (inside, height) = (sheet.grown(-12.0), ui.frame.line_height(SMALL));
            let (line, code) = code.split_once('\n').unwrap_or_default();
            ui.frame.elided(inside.row(0.0, height), line, SMALL.colored(GOLD));
            ui.frame.code(inside.row(height, inside.h - height), code, SMALL.colored(TEXT));
        }
        let (status, color) = match code {
            Ok((code, true)) if code.chars().count() > CHAT_MESSAGE => {
                (lang.copied_long_code(code.chars().count()), GOLD)
            }
            Ok((code, true)) => (lang.copied_code(code.chars().count()), GREEN),
            Ok((_, false)) => (lang.could_not_copy(), PINK),
            Err(problem) => (problem.say(lang), PINK),
        };
        ui.frame.text(sheet.row(sheet.h + 12.0, 30.0), &status, BODY.colored(color));
        color != GREEN
    }

    /// The buttons that make a file of `contents`.
    fn files(&mut self, ui: &mut Ui, app: &mut App, row: Area, contents: Export, is_needed: bool) {
        let lang = ui.lang;
        if let Some(developing) = &mut self.developing {
            ui.frame.text(row, &lang.making_a_picture(), LABEL.colored(GOLD).centered());
            ui.animate();
            if ui.pass == Pass::Frame
                && let Some(developed) = developing.advance(WORK_A_FRAME)
            {
                self.developing = None;
                let failure =
                    |cause: String| Request::Tell(lang.did_not_work(), lang.cannot_draw(&cause));
                app.request(developed.map_or_else(failure, Request::HandOver));
            }
            return;
        }
        let (card, clip, file) = match &contents {
            Export::Level(level) => {
                (Some(Picture::LevelCard(level.clone())), None, lang.export_file())
            }
            Export::Replay(run) => (
                Some(Picture::RunCard(run.clone())),
                Some(Picture::Clip(run.clone(), None)),
                lang.save_replay(),
            ),
            Export::Pack(_) => (None, None, lang.export_file()),
        };
        let pictures = [("picture", lang.a_picture(), card), ("clip", lang.a_clip(), clip)];
        let pictures = pictures
            .into_iter()
            .filter_map(|(id, label, it)| Some((Button::new(id, label), Some(it?))));
        let file = (Button::new("file", file).primary_if(is_needed), None);
        match ui.button_list(row, Fit::Fill, pictures.chain([file])) {
            Some(Some(picture)) => {
                self.developing =
                    Some(Developing::new(picture, contents.file_stem(), lang, ui.system))
            }
            Some(None) => {
                app.request_all([Request::Back, Request::Do(FileAction::Export(contents))])
            }
            None => {}
        }
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut App, row: Area, needs_a_file: bool) {
        let lang = ui.lang;
        if let Some(is_signed) = self.is_signed {
            let label = if is_signed { lang.leave_out_author() } else { lang.name_the_author() };
            if ui.button("signed", row.split(0, 3, 11.0), label) {
                (self.is_signed, self.code) = (Some(!is_signed), None);
            }
        }
        if ui.button("copy", row.split(1, 3, 11.0), lang.copy_again()) || ui.shortcut('c') {
            self.code = None;
        }
        if Button::new("close", lang.close())
            .primary_if(!needs_a_file)
            .show(ui, row.split(2, 3, 11.0))
        {
            app.request(Request::Back);
        }
    }
}
