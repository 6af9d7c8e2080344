//! The challenges: the Daily level, and the ways into Endless, Marathon and Arcade.

mod board;
mod calendar;
mod daily;
mod maker;
mod overview;
mod picture;

pub use board::{lives, progress};
pub use maker::LevelMaker;
pub use overview::Overview;

use crate::file_manager::{GauntletKind, GauntletRun, MarathonLevels};
use crate::run::LevelKind;
use crate::seat::Players;
use crate::series::{Campaign, Chapter, Gauntlet, LineUp};
use crate::ui::{Button, FINGER, Fields, Ui, choice};
use crate::view::theme::{BODY, DIM, GOLD, HEADING, PANEL, PINK, SMALL};
use crate::view::{Area, Edge};
use crate::widget::{App, Dialog, Request};
use daily::DailyPanel;

/// The Daily's, Endless's, the Marathon's and Arcade's. The Large layout shows one at a time.
const PANELS: [Area; 4] = [
    Area::new(40.0, 92.0, 744.0, 596.0),
    Area::new(796.0, 92.0, 444.0, 247.0),
    Area::new(796.0, 351.0, 444.0, 247.0),
    Area::new(796.0, 610.0, 444.0, 78.0),
];
const LARGE_PANELS: [Area; 4] = {
    let small = Area::new(240.0, 150.0, 800.0, 470.0);
    [Area::new(16.0, 108.0, 1248.0, 602.0), small, small, small]
};
/// A seed that the game offers is below this, so that it is easy to tell a friend.
const SHORT_SEEDS: u32 = 100_000;

pub struct Challenges {
    daily: DailyPanel,
    seed: u32,
    fields: Fields,
    levels: MarathonLevels,
    tab: usize,
}

fn fresh_seed() -> u32 {
    getrandom::u32().unwrap_or_default() % SHORT_SEEDS
}

impl Default for Challenges {
    fn default() -> Self {
        Self {
            daily: DailyPanel::default(),
            seed: fresh_seed(),
            fields: Fields::default(),
            levels: MarathonLevels::Chapter(0),
            tab: 0,
        }
    }
}

impl Challenges {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let (lang, is_large) = (ui.lang, ui.is_large());
        if is_large {
            let tabs = [lang.daily(), lang.endless(), lang.marathon(), lang.arcade()];
            self.tab = ui.tabs(&tabs, self.tab).unwrap_or(self.tab);
        }
        for (index, panel) in ui.pick(PANELS, LARGE_PANELS).into_iter().enumerate() {
            if is_large && index != self.tab {
                continue;
            }
            ui.frame.block(panel, 14.0, PANEL);
            let inside = panel.inset(24.0, 16.0);
            match index {
                0 => self.daily.show(ui, app, inside),
                1 => self.endless(ui, app, inside),
                2 => self.marathon(ui, app, inside),
                _ => arcade(ui, app, inside),
            }
        }
        if ui.shortcut('v') {
            app.request(Request::Paste(ui.system.paste()));
        }
        ui.header(&lang.challenges());
    }

    fn endless(&mut self, ui: &mut Ui, app: &mut App, area: Area) {
        let lang = ui.lang;
        let (record, choices) = introduce(ui, area, &lang.endless(), &lang.endless_rules());
        offer_to_continue(ui, app, area, GauntletKind::Endless(self.seed));
        let (label, seed, button) = ui.pick((70.0, 160.0, 140.0), (90.0, 260.0, 240.0));
        ui.frame.text(choices.column(0.0, label), &lang.run_seed(), BODY);
        let seed_box = choices.column(label, seed);
        self.fields.bare_number(ui, "seed", seed_box, &mut self.seed, 0..=u32::MAX);
        if ui.button("endless", choices.strip(Edge::Right, 0.0, button), lang.set_off()) {
            start(app, GauntletKind::Endless(std::mem::replace(&mut self.seed, fresh_seed())));
        }

        match (self.fields.complaint.take(), app.files.player().challenges().deepest.clone()) {
            (Some(complaint), _) => ui.frame.text(record, &complaint, SMALL.colored(PINK)),
            (None, None) => ui.frame.text(record, &lang.no_record_yet(), BODY.colored(DIM)),
            (None, Some(best)) => {
                let depth = lang.deepest(best.depth, best.seed);
                ui.frame.elided(
                    record.column(0.0, record.w - button - 6.0),
                    &depth,
                    BODY.colored(GOLD),
                );
                let that_level = Button::new("deepest", lang.that_level()).sized(SMALL);
                if that_level.show(ui, record.strip(Edge::Right, 0.0, button)) {
                    app.request(Request::Paste(best.code));
                }
            }
        }
    }

    /// A chapter is on offer once its first level is open.
    fn marathon(&mut self, ui: &mut Ui, app: &mut App, area: Area) {
        let (lang, count) = (ui.lang, app.files.library.campaign(LevelKind::Ricochet).len());
        let (record, choices) = introduce(ui, area, &lang.marathon(), &lang.marathon_rules());
        offer_to_continue(ui, app, area, GauntletKind::Marathon(self.levels));
        let open = Campaign::of(&app.files, LevelKind::Ricochet).open();
        let chapters = (0..count.div_ceil(Chapter::LEVELS)).filter(|it| open[it * Chapter::LEVELS]);
        let all =
            Vec::from_iter(chapters.map(MarathonLevels::Chapter).chain([MarathonLevels::All]));
        let name = board::marathon_name(app, self.levels);
        let (chooser, button) = ui.pick((230.0, 140.0), (420.0, 240.0));
        choice(ui, "levels", choices.column(0.0, chooser), &name, &all, &mut self.levels);
        if ui.button("marathon", choices.strip(Edge::Right, 0.0, button), lang.set_off()) {
            start(app, GauntletKind::Marathon(self.levels));
        }

        match board::best_marathon(app, self.levels) {
            None => ui.frame.text(record, &lang.no_record_yet(), BODY.colored(DIM)),
            Some(best) => ui.frame.elided(record, &best, BODY.colored(GOLD)),
        }
    }
}

/// The way to Arcade's own dialog, which has its rules and its high scores.
fn arcade(ui: &mut Ui, app: &mut App, area: Area) {
    let (lang, mut row) = (ui.lang, area);
    if ui.is_large() {
        (_, row) = introduce(ui, area, &lang.arcade(), &lang.arcade_rules());
    } else {
        ui.frame.text(area, &lang.arcade(), HEADING);
    }
    if Button::new("arcade", lang.classic_in_one_run()).show_at_right(ui, row) {
        app.request(Request::Arcade);
    }
}

/// Starts a new run of `kind`. It asks first if that ends one that was put aside.
fn start(app: &mut App, kind: GauntletKind) {
    let (lang, files) = (app.lang, &app.files);
    let gauntlet = Gauntlet::new(files, GauntletRun::new(kind));
    let mut request = Request::Play(Box::new(gauntlet), LineUp::usual(files, Players::One));
    if files.player().challenges().put_aside(kind).is_some() {
        let text = lang.new_gauntlet_question();
        request = Request::Ask(Dialog::confirming(lang, lang.start_over(), text, request));
    }
    app.request(request);
}

/// The way back into a run that was put aside, beside the challenge's name.
fn offer_to_continue(ui: &mut Ui, app: &mut App, area: Area, kind: GauntletKind) {
    let Some(run) = app.files.player().challenges().put_aside(kind) else { return };
    let id = ("continue", usize::from(matches!(kind, GauntletKind::Endless(_))));
    let button =
        Button::new(id, ui.lang.continue_at(run.splits.len() + 1)).sized(BODY).chosen(true);
    if button.show_at_right(ui, area.row(ui.pick(-4.0, 0.0), ui.finger(42.0))) {
        app.request(Request::Overview(Gauntlet::new(&app.files, run.clone())));
    }
}

/// Shows a challenge's name and rules, and gives the rows for its record and for its choices.
fn introduce(ui: &mut Ui, area: Area, name: &str, rules: &str) -> (Area, Area) {
    let rows = ui.pick(
        [(-4.0, 44.0), (42.0, 82.0), (128.0, 36.0), (171.0, 46.0)],
        [(0.0, FINGER), (100.0, 130.0), (246.0, FINGER), (344.0, FINGER)],
    );
    let [title, text, record, choices] = rows.map(|(down, height)| area.row(down, height));
    ui.frame.text(title, name, HEADING);
    ui.frame.paragraph(text, rules, BODY.colored(DIM));
    (record, choices)
}
