//! An Endless run or a Marathon between two levels.

use super::board;
use super::maker::LevelMaker;
use super::picture::Picture;
use crate::file_manager::{GauntletKind, GauntletRun};
use crate::lang::words;
use crate::seat::Players;
use crate::series::{Gauntlet, LineUp};
use crate::ui::{Button, Pass, Ui};
use crate::view::theme::{BANNER, BODY, GOLD, GREEN, HEADING, LABEL, PANEL, PINK, SMALL};
use crate::view::{Area, Edge};
use crate::widget::{App, Request};

pub struct Overview {
    gauntlet: Gauntlet,
    maker: LevelMaker,
    /// Whether the next level starts as soon as it is there.
    is_starting: bool,
    /// The index of a level on the page that is on show.
    shown: usize,
    picture: Picture,
}

impl Overview {
    pub fn new(gauntlet: Gauntlet, is_starting: bool) -> Self {
        let row = gauntlet.passed().min(gauntlet.known_levels().len().saturating_sub(1));
        let (maker, picture) = Default::default();
        Self { gauntlet, maker, is_starting, shown: row, picture }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        if self.gauntlet.level().is_none() {
            self.maker.work(ui, &mut self.gauntlet);
        }
        let page =
            ui.pick(Area::new(40.0, 92.0, 1200.0, 596.0), Area::new(16.0, 108.0, 1248.0, 602.0));
        let table = page.strip(Edge::Right, 0.0, 744.0);
        self.standing(ui, app, page.column(0.0, page.w - table.w - 16.0));
        let rows = board::rows(ui);
        board::table(ui, app, table, &self.gauntlet, self.shown / rows);
        let pages = self.gauntlet.known_levels().len().div_ceil(rows);
        let pager = table.strip(Edge::Bottom, 8.0, ui.finger(48.0)).center();
        self.shown = rows * ui.pager(pager, self.shown / rows, pages);
        ui.wide_header(&board::title(app, self.gauntlet.progress.kind), 900.0);
        if self.maker.has_failed() && ui.pass == Pass::Frame {
            app.request(Request::Back);
        } else if self.is_starting && self.gauntlet.level().is_some() && ui.pass == Pass::Frame {
            let line_up = LineUp::usual(&app.files, Players::One);
            let play = Request::Play(Box::new(self.gauntlet.clone()), line_up);
            app.request_all([Request::Back, play]);
        }
    }

    fn standing(&mut self, ui: &mut Ui, app: &App, area: Area) {
        let (lang, inside) = (ui.lang, area.inset(24.0, 24.0));
        let GauntletRun { kind, lives, .. } = self.gauntlet.progress;
        let is_over = self.gauntlet.is_over();
        ui.frame.block(area, 14.0, PANEL);
        board::lives(&mut ui.frame, inside.row(0.0, 70.0).center(), 1.0, lives);
        let progress = board::progress(lang, &self.gauntlet);
        ui.frame.text(inside.row(80.0, 36.0), &progress, LABEL.centered());
        if is_over {
            self.ending(ui, app, inside.row(190.0, 200.0))
        } else {
            self.next_level(ui, inside.row(150.0, 260.0))
        }
        if app.files.player().challenges().put_aside(kind).is_some_and(|it| it.kind == kind) {
            ui.frame.text(
                inside.row(ui.pick(440.0, 420.0), 30.0),
                &lang.run_is_saved(),
                SMALL.centered(),
            );
        }

        let label = if is_over { lang.run_again() } else { lang.continue_playing() };
        let button = Button::new("go", label).primary().sized(HEADING);
        if button.show(ui, inside.strip(Edge::Bottom, 0.0, ui.finger(60.0))) {
            if is_over {
                *self = Self::new(Gauntlet::new(&app.files, GauntletRun::new(kind)), true);
            }
            self.is_starting = true;
        }
    }

    fn next_level(&mut self, ui: &mut Ui, area: Area) {
        let level = self.gauntlet.level();
        self.picture.show(ui, area.row(0.0, 202.0), level);
        if let Some(level) = level {
            let name = words::level_name(ui.lang, level);
            ui.frame.elided(area.row(212.0, 34.0), &name, LABEL.centered());
        }
    }

    fn ending(&self, ui: &mut Ui, app: &App, area: Area) {
        let (text, color) = if self.gauntlet.is_finished() {
            (ui.lang.finished(), GREEN)
        } else {
            (ui.lang.out_of_lives(), PINK)
        };
        ui.frame.text(area.row(0.0, 70.0), &text, BANNER.colored(color).centered());
        if self.gauntlet.is_record {
            let style = HEADING.colored(GOLD).centered();
            ui.frame.text(area.row(84.0, 40.0), &ui.lang.new_record(), style);
        }
        if let GauntletKind::Marathon(levels) = self.gauntlet.progress.kind
            && let Some(best) = board::best_marathon(app, levels)
        {
            ui.frame.elided(area.row(132.0, 36.0), &best, BODY.colored(GOLD).centered());
        }
    }
}
