//! One level's medals, and its table of everyone on this computer and every friend.

use super::share;
use crate::classic::Rules;
use crate::lang::words;
use crate::run::Level;
use crate::seat::Players;
use crate::series::{Medal, Standings};
use crate::ui::{Button, Fit, Ui, panel};
use crate::view::Edge;
use crate::view::theme::{BODY, DIM, SMALL};
use crate::widget::file_actions::FileAction;
use crate::widget::score_table;
use crate::widget::{App, Request};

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
        let (a_page, width, below) = ui.pick((7, 780.0, 72.0), (4, 1100.0, 94.0));
        let inner = panel(ui, &title, width, top + score_table::height(ui, a_page) + below);
        if !medals.is_empty() {
            let earned = Medal::earned(app.files.player(), level, players);
            score_table::medals(ui, inner.inset(120.0, 0.0), &medals, &earned, &earned);
            ui.frame.text(inner.row(76.0, 26.0), &lang.medals_note(), SMALL.centered());
        }

        let standings = Standings::of(&app.files, level.record_key(self.rules, players));
        let (table, pages) = (inner.row(top, 300.0), standings.rows().len().div_ceil(a_page));
        let rows = standings.rows().iter().enumerate().skip(self.page * a_page).take(a_page);
        if let Some(run) = score_table::show(ui, table, rows, level.kind().has_stars()) {
            app.request(Request::Do(FileAction::Watch(run.clone())));
        }
        if standings.rows().len() < 2 {
            let middle = table.inset(80.0, 0.0).row(ui.pick(150.0, 200.0), 100.0);
            ui.frame.paragraph(middle, &lang.no_rivals_yet(), BODY.colored(DIM).centered());
        }

        let row = inner.strip(Edge::Bottom, 0.0, ui.finger(50.0));
        self.page = ui.pager(row.column(0.0, ui.pick(230.0, 306.0)).center(), self.page, pages);
        let has_won = standings.own().is_some_and(|own| own.record.won && own.run.is_some());
        let buttons = [
            Button::new("send", lang.send_my_run()).enabled(has_won),
            Button::new("close", lang.close()).primary(),
        ];
        match ui.buttons(row, Fit::Right, buttons) {
            [true, _] => share::send_best_run(ui, app, level, (self.rules, players), None),
            [_, true] => app.request(Request::Back),
            _ => {}
        }
    }
}
