//! A level's share code, with or without a winning run. Whichever is on show is on the clipboard.

use crate::file_manager::format::{Proof, write_code};
use crate::lang::words;
use crate::run::{Level, Replay};
use crate::seat::Players;
use crate::ui::{Button, Fit, Ui, panel};
use crate::view::theme::{BACKGROUND, BODY, DIM, GREEN, PINK, RADIUS, SMALL, TEXT};
use crate::widget::{App, Request};
use chrono::NaiveDate;

const WIDTH: f32 = 860.0;
/// The most characters in one message of the usual chat programs.
const CHAT_MESSAGE: usize = 2000;

pub struct Share {
    level: Level,
    plain: String,
    /// The code with the player's winning run, if they have one.
    proven: Option<String>,
    with_run: bool,
    /// Whether the clipboard took the code on show; `None` until that is tried.
    copied: Option<bool>,
}

impl Share {
    /// `run` is a win of `level`, to offer in place of the player's best.
    pub fn new(level: Level, run: Option<Replay>, app: &App) -> Self {
        let proven = run
            .or_else(|| best_win(app, &level, app.players_in(level.mode())))
            .map(|run| code_with_run(app, &level, run));
        Self { plain: write_code(&level, None), proven, level, with_run: false, copied: None }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        let inner =
            panel(ui, &lang.share_title(&words::level_name(lang, &self.level)), WIDTH, 420.0);
        let level_only = Button::new("level only", lang.level_only()).chosen(!self.with_run);
        let with_run = Button::new("with run", lang.with_my_run())
            .chosen(self.with_run)
            .enabled(self.proven.is_some());
        let [level_only, with_run] =
            ui.buttons(inner.row(0.0, 46.0), Fit::Fill, [level_only, with_run]);
        if level_only || with_run {
            (self.with_run, self.copied) = (with_run, None);
        }
        let code = self.proven.as_ref().filter(|_| self.with_run).unwrap_or(&self.plain);
        let note = match (&self.proven, self.with_run) {
            (None, _) => lang.win_to_prove(),
            (Some(_), false) => lang.no_name_goes(),
            (Some(_), true) => {
                lang.name_goes(&words::author_name(lang, &app.files.profile().author()))
            }
        };
        ui.frame.paragraph(inner.row(56.0, 54.0), &note, BODY.colored(DIM));
        let sheet = inner.row(116.0, 192.0);
        ui.frame.block(sheet, RADIUS, BACKGROUND);
        ui.frame.code(sheet.grown(-12.0), code, SMALL.colored(TEXT));
        let (status, color) = match *self.copied.get_or_insert_with(|| ui.host.copy(code)) {
            true if code.len() > CHAT_MESSAGE => (lang.copied_long_code(code.len()), GREEN),
            true => (lang.copied_code(code.len()), GREEN),
            false => (lang.could_not_copy(), PINK),
        };
        ui.frame.text(inner.row(320.0, 30.0), &status, BODY.colored(color));
        let buttons = inner.row(368.0, 52.0);
        if ui.button("copy", buttons.split(1, 3, 12.0), lang.copy_again()) || ui.shortcut('c') {
            self.copied = None;
        }
        if Button::new("close", lang.close()).primary().show(ui, buttons.split(2, 3, 12.0)) {
            app.request(Request::Back);
        }
    }
}

/// Copies the code of `level` with the player's best run among so many `players`, and says so.
/// That of a Daily level follows a line with its `day` and the result.
pub fn send_best_run(
    ui: &Ui,
    app: &mut App,
    level: &Level,
    players: Players,
    day: Option<NaiveDate>,
) {
    let line = day.zip(app.files.player().record(level.fingerprint())).map(|(day, record)| {
        let figures =
            words::figures(ui.lang, record.score, record.effort.map(|effort| effort.ticks));
        ui.lang.daily_line(&day.to_string(), &"★".repeat(record.stars.count().into()), &figures)
            + "\n"
    });
    let code = best_win(app, level, players)
        .map(|run| line.unwrap_or_default() + &code_with_run(app, level, run));
    let name = words::author_name(ui.lang, &app.files.profile().author());
    app.request(Request::Toast(match code {
        Some(code) if ui.host.copy(&code) => ui.lang.copied_run(&name),
        Some(_) => ui.lang.could_not_copy(),
        None => ui.lang.win_to_prove(),
    }));
}

/// The player's best run of `level` among so many `players`, if it is a win.
pub fn best_win(app: &App, level: &Level, players: Players) -> Option<Replay> {
    let key = level.fingerprint().played_by(players);
    app.files.player().record(key).filter(|record| record.won)?;
    app.files.profile().best_replay(key).ok()
}

/// The name on the code is the player's of today, not that of the day of the run.
fn code_with_run(app: &App, level: &Level, run: Replay) -> String {
    write_code(level, Some(&Proof::of(&Replay { author: app.files.profile().author(), ..run })))
}
