//! The challenges: the Daily level, and the ways into Endless and Marathon.

mod board;
mod calendar;
mod daily;
mod picture;
mod running;

pub use running::Running;

use crate::campaign::{Campaign, Chapter, Course, levels_of};
use crate::file_manager::Stretch;
use crate::lang::words;
use crate::run::LevelKind;
use crate::ui::{Button, Fields, Ui, choice};
use crate::view::theme::{BODY, DIM, GOLD, HEADING, PANEL, PINK, SMALL};
use crate::view::{Area, Edge};
use crate::widget::{App, Request};
use daily::DailyPanel;

const DAILY: Area = Area::new(40.0, 92.0, 744.0, 596.0);
const ENDLESS: Area = Area::new(800.0, 92.0, 440.0, 290.0);
const MARATHON: Area = Area::new(800.0, 398.0, 440.0, 290.0);
/// A seed that the game offers is below this, so that it is easy to tell a friend.
const SHORT_SEEDS: u32 = 100_000;

pub struct Challenges {
    daily: DailyPanel,
    seed: u32,
    fields: Fields,
    stretch: Stretch,
}

fn fresh_seed() -> u32 {
    getrandom::u32().unwrap_or_default() % SHORT_SEEDS
}

impl Challenges {
    /// They are for one player.
    pub fn new(app: &mut App) -> Self {
        app.is_coop = false;
        Self {
            daily: DailyPanel::default(),
            seed: fresh_seed(),
            fields: Fields::default(),
            stretch: Stretch::Chapter(0),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        for area in [DAILY, ENDLESS, MARATHON] {
            ui.frame.block(area, 14.0, PANEL);
        }
        self.daily.show(ui, app, DAILY.inset(24.0, 16.0));
        self.endless(ui, app, ENDLESS.inset(24.0, 16.0));
        self.marathon(ui, app, MARATHON.inset(24.0, 16.0));
        if ui.shortcut('v') {
            app.request(Request::Paste(ui.host.paste()));
        }
        if ui.header(&ui.lang.challenges()) {
            app.request(Request::Back);
        }
    }

    fn endless(&mut self, ui: &mut Ui, app: &mut App, area: Area) {
        let lang = ui.lang;
        let (record, choices) = introduce(ui, area, &lang.endless(), &lang.endless_rules());
        ui.frame.text(choices.column(0.0, 70.0), &lang.run_seed(), BODY);
        let typed = self.fields.bare_number(
            ui,
            "seed",
            choices.column(70.0, 160.0),
            self.seed.into(),
            0..=u32::MAX.into(),
        );
        self.seed = typed.map_or(self.seed, |seed| seed as u32);
        if ui.button("endless", choices.strip(Edge::Right, 0.0, 140.0), lang.set_off()) {
            app.request(Request::Gauntlet(Course::Endless(std::mem::replace(
                &mut self.seed,
                fresh_seed(),
            ))));
        }

        match (self.fields.complaint.take(), app.files.player().challenges().deepest.clone()) {
            (Some(complaint), _) => ui.frame.text(record, &complaint, SMALL.colored(PINK)),
            (None, None) => ui.frame.text(record, &lang.no_record_yet(), BODY.colored(DIM)),
            (None, Some(best)) => {
                ui.frame.elided(
                    record.column(0.0, record.w - 146.0),
                    &lang.deepest(best.depth, best.seed),
                    BODY.colored(GOLD),
                );
                if Button::new("deepest", lang.that_level())
                    .sized(SMALL)
                    .show(ui, record.strip(Edge::Right, 0.0, 140.0))
                {
                    app.request(Request::Paste(best.code));
                }
            }
        }
    }

    /// A chapter is on offer once its first level is open.
    fn marathon(&mut self, ui: &mut Ui, app: &mut App, area: Area) {
        let (lang, count) = (ui.lang, app.files.library.campaign(LevelKind::Ricochet).len());
        let (record, choices) = introduce(ui, area, &lang.marathon(), &lang.marathon_rules());
        let chapters =
            Campaign::of(&app.files, LevelKind::Ricochet).open_levels().div_ceil(Chapter::LEVELS);
        let all = Vec::from_iter((0..chapters).map(Stretch::Chapter).chain([Stretch::Whole]));
        let name = board::stretch_name(app, self.stretch);
        self.stretch = choice(ui, "stretch", choices.column(0.0, 230.0), &name, &all, self.stretch)
            .unwrap_or(self.stretch);
        if ui.button("marathon", choices.strip(Edge::Right, 0.0, 140.0), lang.set_off()) {
            app.request(Request::Gauntlet(Course::Marathon(self.stretch)));
        }

        match app.files.player().challenges().splits(self.stretch) {
            [] => ui.frame.text(record, &lang.no_record_yet(), BODY.colored(DIM)),
            splits @ [.., time] => {
                let best = lang.best_marathon(
                    splits.len(),
                    levels_of(self.stretch, count).len(),
                    &words::exact_time(lang, *time),
                );
                ui.frame.elided(record, &best, BODY.colored(GOLD));
            }
        }
    }
}

/// Shows a challenge's name and rules, and gives the rows for its record and for its choices.
fn introduce(ui: &mut Ui, area: Area, name: &str, rules: &str) -> (Area, Area) {
    ui.frame.text(area.row(0.0, 44.0), name, HEADING);
    ui.frame.paragraph(area.row(48.0, 104.0), rules, BODY.colored(DIM));
    (area.row(158.0, 36.0), area.row(206.0, 46.0))
}
