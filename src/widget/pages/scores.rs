//! One level's medals, and its table of everyone on this computer and every friend.

use super::share;
use crate::campaign::{Medal, Standings};
use crate::classic::Rules;
use crate::file_manager::format::write_replay;
use crate::lang::words;
use crate::run::Level;
use crate::seat::Players;
use crate::ui::{Button, Fit, Ui, panel};
use crate::view::theme::{BODY, DIM, SMALL};
use crate::widget::file_actions::FileAction;
use crate::widget::score_table::{self, ROW};
use crate::widget::{App, Request};
use chrono::NaiveDate;

const A_PAGE: usize = 7;

pub struct Scores {
    level: Level,
    /// Each of the rules and each number of players has a table of its own.
    rules: Rules,
    players: Players,
    page: usize,
}

impl Scores {
    pub fn new(level: Level, rules: Rules, players: Players) -> Self {
        Self { level, rules, players, page: 0 }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let (lang, level, players) = (ui.lang, &self.level, self.players);
        let name = lang.under_rules(words::level_name(lang, level), self.rules);
        let title = if players == Players::One {
            name
        } else {
            format!("{name} · {}", words::players(lang, players))
        };
        let medals = Medal::all_of(level);
        let top = if medals.is_empty() { 0.0 } else { 116.0 };
        let inner = panel(ui, &title, 780.0, top + ROW * (A_PAGE + 1) as f32 + 72.0);
        if !medals.is_empty() {
            let earned = Medal::earned(app.files.player(), level, players);
            score_table::medals(ui, inner.inset(120.0, 0.0), &medals, &earned, &earned);
            ui.frame.text(inner.row(76.0, 26.0), &lang.medals_note(), SMALL.centered());
        }

        let standings = Standings::of(&app.files, level.record_key(self.rules, players));
        let table = inner.row(top, 300.0);
        let rows = standings.rows().iter().enumerate().skip(self.page * A_PAGE).take(A_PAGE);
        if let Some(run) = score_table::show(ui, table, rows, level.kind().has_stars()) {
            app.request(Request::Do(FileAction::Watch(run.clone())));
        }
        if standings.rows().len() < 2 {
            ui.frame.paragraph(
                table.inset(80.0, 0.0).row(150.0, 90.0),
                &lang.no_rivals_yet(),
                BODY.colored(DIM).centered(),
            );
        }

        let row = inner.row(inner.h - 50.0, 50.0);
        self.page = ui.pager(
            row.column(0.0, 230.0).center(),
            self.page,
            standings.rows().len().div_ceil(A_PAGE),
        );
        let has_won = standings.own().is_some_and(|own| own.record.won && own.run.is_some());
        let buttons = [
            Button::new("send", lang.send_my_run()).enabled(has_won),
            Button::new("close", lang.close()).primary(),
        ];
        match ui.buttons(row, Fit::Right, buttons) {
            [true, _] => send_best_run(ui, app, level, self.rules, players, None),
            [_, true] => app.request(Request::Back),
            _ => {}
        }
    }
}

/// Copies the player's best run, and says so. A share code holds only a run under the usual rules,
/// so any other goes as the text of its replay, which can be pasted just the same.
pub fn send_best_run(
    ui: &Ui,
    app: &mut App,
    level: &Level,
    rules: Rules,
    players: Players,
    day: Option<NaiveDate>,
) {
    if rules == Rules::Usual {
        return share::send_best_run(ui, app, level, players, day);
    }
    let best = app.files.profile().best_replay(level.record_key(rules, players));
    if let Some(replay) = app.checked(best) {
        let is_copied = ui.host.copy(&write_replay(&replay));
        let news = if is_copied { ui.lang.copied_replay() } else { ui.lang.could_not_copy() };
        app.request(Request::Toast(news));
    }
}
