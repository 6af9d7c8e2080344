//! How to play: the controls and rules of every mode, and every kind of enemy, wall and power-up.

use crate::classic::{self, PowerUpKind, Tile};
use crate::game::{EnemyKind, PropKind, Theme, WallKind};
use crate::input::{Action, Control, Controls, KeyboardHalf};
use crate::lang::{Lang, words};
use crate::run::{Foe, LevelKind, Sight};
use crate::seat::Players;
use crate::ui::Ui;
use crate::versus::PickUpKind;
use crate::view::ricochet::Scenery;
use crate::view::theme::{BACKGROUND, BODY, DIM, LABEL, PANEL, SMALL};
use crate::view::{self, Area, Color, Figure, Frame, Still, posters};
use crate::widget::{App, keys, sights};

/// The pages that each tab has, in the normal layout and in the Large one.
const PAGES: [usize; 4] = [1, 4, 2, 1];
const LARGE_PAGES: [usize; 4] = [2, 6, 4, 1];

const GAP: f32 = 12.0;

#[derive(Default)]
pub struct Help {
    tab: usize,
    page: usize,
    picture: Still<usize>,
}

impl Help {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let (lang, pages) = (ui.lang, ui.pick(PAGES, LARGE_PAGES));
        ui.focus.prefer(("tab", 0));
        let tabs = [lang.ricochet(), lang.enemies(), lang.classic(), lang.versus()];
        if let Some(tab) = ui.tabs(&tabs, self.tab) {
            (self.tab, self.page) = (tab, 0);
        }
        if let Some(by) = ui.take_turn() {
            self.turn(by, pages);
            ui.focus.give_to(("tab", self.tab));
        }
        ui.header(&lang.how_to_play());
        let last = pages[self.tab] - 1;
        self.page = self.page.min(last);
        let body = ui.pick(Area::new(40.0, 104.0, 1200.0, 588.0), ui.body());
        match (self.tab, self.page) {
            (0, _) if !ui.is_large() => {
                self.rules(ui, body.column(0.0, 680.0));
                controls(ui, app, body.column(700.0, 500.0));
            }
            (0, 0) => self.rules(ui, body),
            (0, _) => controls(ui, app, body),
            (1, page) => kinds(ui, app, ui.pick(body.row(0.0, 530.0), body), page),
            (2, page) if page == last => super::rules::explain(&mut ui.frame, body),
            (2, _) if !ui.is_large() => {
                classic_rules(ui, app, body);
                let grid = body.row(152.0, 436.0);
                classic_kinds(&mut ui.frame, grid, (4, 4), 0);
                // This button stands in the grid, where the pager would be.
                let place = grid.cell(15, (4, 4), GAP).inset(0.0, 22.0);
                self.page += usize::from(ui.button("rules", place, lang.other_rules()));
                return;
            }
            (2, 0) => {
                let below = self.illustrate(ui, body, |frame, area| {
                    posters::of_kind(frame, LevelKind::Classic, area)
                });
                classic_rules(ui, app, below);
            }
            (2, page) => classic_kinds(&mut ui.frame, body, (3, 3), page - 1),
            _ => versus(&mut ui.frame, app, body),
        }
        self.page = ui.pager(ui.footer_row().center(), self.page, last + 1);
    }

    /// Ricochet's rules, under a picture of a bank shot.
    fn rules(&mut self, ui: &mut Ui, area: Area) {
        let below = self
            .illustrate(ui, area, |frame, area| posters::bank_shot(frame, area, Theme::Harbour));
        ui.frame.paragraph(below, &ui.lang.ricochet_rules(), BODY);
    }

    /// Lets `draw` make the tab's picture at the top of `area`, and gives the room under it.
    fn illustrate(&mut self, ui: &mut Ui, area: Area, draw: fn(&mut Frame, Area)) -> Area {
        let top = ui.pick(area.row(0.0, 255.0), area.row(0.0, 220.0).inset(330.0, 0.0));
        self.picture.show(&mut ui.frame, top, self.tab, |frame| draw(frame, top));
        area.row(top.h + 21.0, area.h - top.h - 21.0)
    }

    /// The keys turn on from the last page of a tab to the first of the next.
    fn turn(&mut self, by: i32, pages: [usize; 4]) {
        match self.page.checked_add_signed(by as isize) {
            Some(page) if page < pages[self.tab] => self.page = page,
            Some(_) if self.tab + 1 < pages.len() => (self.tab, self.page) = (self.tab + 1, 0),
            None if self.tab > 0 => (self.tab, self.page) = (self.tab - 1, pages[self.tab - 1] - 1),
            _ => {}
        }
    }
}

/// Each job, and what does it.
fn keys_and_mouse(ui: &Ui, app: &App) -> Vec<(String, String)> {
    let lang = ui.lang;
    let key = |control| keys::bound_to(ui, app, Action::Tank(KeyboardHalf::First, control));
    let (driving, fire, mine) =
        (keys::driving_keys(ui, app, KeyboardHalf::First), key(Control::Fire), key(Control::Mine));
    let [drive, aim, fire, mine] = match app.files.settings.controls {
        Controls::Both => [driving, lang.the_mouse(), lang.click_or(&fire), mine],
        Controls::Mouse => [
            lang.hold_the_right_button(),
            lang.the_mouse(),
            lang.click_or(&fire),
            lang.right_click_the_tank(),
        ],
        Controls::Keys => [driving, lang.hold_and_turn(&fire), fire, mine],
    };
    vec![
        (lang.drive(), drive),
        (lang.aim(), aim),
        (lang.fire(), fire),
        (lang.lay_a_mine(), mine),
        (lang.restart(), keys::bound_to(ui, app, Action::Restart)),
        (lang.pause(), "Esc".to_owned()),
        (lang.mute(), keys::bound_to(ui, app, Action::Mute)),
        (lang.full_screen(), "F11".to_owned()),
        (lang.see_the_rules(), "F3".to_owned()),
    ]
}

fn touches(lang: Lang) -> Vec<(String, String)> {
    vec![
        (lang.drive(), lang.drag_the_left_thumb()),
        (lang.aim(), lang.drag_the_right_thumb()),
        (lang.fire(), lang.let_go_or_tap()),
        (lang.lay_a_mine(), lang.the_mine_button()),
        (lang.restart(), lang.in_the_pause()),
        (lang.pause(), lang.the_pause_button()),
    ]
}

fn controls(ui: &mut Ui, app: &App, area: Area) {
    let lang = ui.lang;
    let controls = if app.uses_touch() { touches(lang) } else { keys_and_mouse(ui, app) };
    ui.frame.block(area, 14.0, PANEL);
    let inner = area.inset(28.0, 20.0);
    for (index, (what, how)) in controls.iter().enumerate() {
        let row = ui.pick(
            inner.row(48.0 * index as f32, 44.0),
            inner.row(0.0, 350.0).cell(index, (2, 5), GAP),
        );
        ui.frame.text(row.column(0.0, 190.0), what, LABEL.colored(DIM));
        ui.frame.elided(row.column(190.0, row.w - 190.0), how, LABEL);
    }
    ui.frame.paragraph(
        inner.row(ui.pick(440.0, 380.0), 110.0),
        &lang.gamepad_help(),
        BODY.colored(DIM),
    );
}

/// One thing of the game: its name and what it does, and its picture.
type Exhibit = ((String, String), Box<dyn Fn(&mut Frame, Area)>);

fn figure(words: (String, String), figure: Figure, scale: f32) -> Exhibit {
    let pose = move |area: Area| area.center().pose().scaled(scale);
    (words, Box::new(move |frame, area| frame.figure(figure.clone(), pose(area))))
}

/// One `page` of Ricochet's enemies, walls and objects.
fn kinds(ui: &mut Ui, app: &App, area: Area, page: usize) {
    let enemies = EnemyKind::ALL.map(|kind| Sight::Foe(Foe::Ricochet(kind)));
    let (walls, props) = (WallKind::ALL.map(Sight::Wall), PropKind::ALL.map(Sight::Prop));
    // In the order in which the campaign brings them, and then the puzzles'.
    let all = [
        &enemies[..6],
        &walls[..3],
        &props[..5],
        &walls[3..],
        &[Sight::Mines, Sight::Intercept],
        &enemies[6..],
        &props[5..],
        &[Sight::Pierce, Sight::Puzzle],
    ];
    let exhibits = Vec::from_iter(all.concat().into_iter().map(|sight| -> Exhibit {
        let draw = move |frame: &mut Frame, area| sights::draw(frame, sight, area);
        (sights::describe(ui, app, sight), Box::new(draw))
    }));
    let (columns, floor) = (ui.pick(3, 2), Scenery::of(Theme::default()).floor);
    let from_here = exhibits.into_iter().skip(page * columns * 3);
    exhibit(&mut ui.frame, area, (columns, 3), (120.0, floor), from_here);
}

/// A paragraph of `rules`, and one of `keys` under it.
fn introduce(frame: &mut Frame, area: Area, rules: &str, keys: &str) {
    let below = frame.pick(84.0, frame.paragraph_height(rules, area.w, BODY) + 16.0);
    frame.paragraph(area.row(0.0, below), rules, BODY);
    frame.paragraph(area.row(below, area.h - below), keys, BODY.colored(DIM));
}

fn classic_rules(ui: &mut Ui, app: &App, area: Area) {
    let keys = keys::classic_keys(ui, app, Players::Two);
    introduce(&mut ui.frame, area, &ui.lang.classic_rules(), &keys);
}

/// One `page` of Classic's enemies, tiles and power-ups, in a `grid` over `area`.
fn classic_kinds(frame: &mut Frame, area: Area, grid: (usize, usize), page: usize) {
    let lang = frame.lang;
    let enemy =
        |kind| figure(words::foe(lang, Foe::Classic(kind)), view::classic::enemy_emblem(kind), 1.0);
    let tile = |(tile, effect)| -> Exhibit {
        let draw = move |frame: &mut Frame, area: Area| {
            view::classic::swatch(frame, tile, area.grown(-8.0))
        };
        ((words::tile(lang, tile), effect), Box::new(draw))
    };
    let tiles = [
        (Tile::Brick, lang.brick_effect()),
        (Tile::Steel, lang.steel_effect()),
        (Tile::Water, lang.water_effect()),
        (Tile::Grass, lang.grass_effect()),
        (Tile::Ice, lang.ice_effect()),
    ];
    let power_ups = PowerUpKind::ALL
        .map(|kind| figure(power_up(lang, kind), view::classic::power_up(kind), 1.0));
    let exhibits =
        classic::EnemyKind::ALL.map(enemy).into_iter().chain(tiles.map(tile)).chain(power_ups);
    exhibit(frame, area, grid, (64.0, BACKGROUND), exhibits.skip(page * grid.0 * grid.1));
}

fn versus(frame: &mut Frame, app: &App, area: Area) {
    let lang = frame.lang;
    let aiming = if app.uses_touch() { lang.aiming_by_touch() } else { lang.aiming_with_keys() };
    introduce(frame, area, &lang.versus_rules(), &aiming);
    let (below, side) = frame.pick((area.row(152.0, 340.0), 120.0), (area.row(196.0, 400.0), 96.0));
    let exhibits = PickUpKind::ALL
        .map(|kind| figure(words::pick_up(lang, kind), view::versus::pick_up(kind), 1.8));
    exhibit(frame, below, (3, 2), (side, Scenery::of(Theme::Meadow).floor), exhibits);
}

fn power_up(lang: Lang, kind: PowerUpKind) -> (String, String) {
    match kind {
        PowerUpKind::Star => (lang.star(), lang.star_effect()),
        PowerUpKind::Helmet => (lang.helmet(), lang.helmet_effect()),
        PowerUpKind::Clock => (lang.clock(), lang.clock_effect()),
        PowerUpKind::Shovel => (lang.shovel(), lang.shovel_effect()),
        PowerUpKind::Grenade => (lang.grenade(), lang.grenade_effect()),
        PowerUpKind::Life => (lang.extra_life(), lang.extra_life_effect()),
    }
}

/// Fills a `grid` over `area` with as many of `exhibits` as it holds. Each picture stands on a
/// square of this `side` and `floor`.
fn exhibit(
    frame: &mut Frame,
    area: Area,
    grid: (usize, usize),
    (side, floor): (f32, Color),
    exhibits: impl IntoIterator<Item = Exhibit>,
) {
    let (style, radius) = if side > 100.0 { (BODY.colored(DIM), 10.0) } else { (SMALL, 8.0) };
    for (index, ((name, text), draw)) in exhibits.into_iter().take(grid.0 * grid.1).enumerate() {
        let cell = area.cell(index, grid, GAP);
        let margin = ((cell.h - side) / 2.0).min(16.0);
        let column = cell.column(side + 2.0 * margin, cell.w - side - 2.0 * margin - 10.0);
        let height = 30.0 + frame.paragraph_height(&text, column.w, style);
        let words = column.row((cell.h - height) / 2.0, height);
        frame.block(cell, 12.0, PANEL);
        frame.text(words.row(0.0, 28.0), &name, LABEL);
        frame.paragraph(words.row(30.0, words.h - 28.0), &text, style);
        let picture = Area::new(cell.x + margin, cell.center().y - side / 2.0, side, side);
        frame.block(picture, radius, floor);
        draw(frame, picture);
    }
}
