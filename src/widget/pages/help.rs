//! How to play: the controls and rules of both modes, and every kind of enemy, wall and power-up.

use crate::classic::{self, PowerUpKind, Tile};
use crate::game::{EnemyKind, Theme, WallKind};
use crate::input::{Action, Control, LocalSeat};
use crate::lang::Lang;
use crate::lang::words;
use crate::run::Foe;
use crate::seat::Players;
use crate::ui::Ui;
use crate::versus::PickUpKind;
use crate::view::ricochet::{self, Model, Scenery};
use crate::view::theme::{BACKGROUND, BODY, DIM, LABEL, PANEL, SMALL};
use crate::view::{self, Area, Frame, Still, posters};
use crate::widget::keys;
use crate::widget::{App, Request};

const BODY_AREA: Area = Area::new(40.0, 104.0, 1200.0, 588.0);
const TABS: usize = 4;

#[derive(Default)]
pub struct Help {
    tab: usize,
    picture: Still<()>,
}

impl Help {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        ui.focus.prefer(("tab", 0));
        let clicked =
            ui.tabs(&[lang.ricochet(), lang.enemies(), lang.classic(), lang.versus()], self.tab);
        let turned = ui.take_turn();
        self.tab = clicked
            .unwrap_or(self.tab)
            .saturating_add_signed(turned.unwrap_or(0) as isize)
            .min(TABS - 1);
        if ui.header(&lang.how_to_play()) {
            app.request(Request::Back);
        }
        match self.tab {
            0 => basics(ui, app, &mut self.picture),
            1 => kinds(&mut ui.frame),
            2 => classic(ui, app),
            _ => versus(&mut ui.frame),
        }
    }
}

fn basics(ui: &mut Ui, app: &App, picture: &mut Still<()>) {
    let (lang, left, right) =
        (ui.lang, BODY_AREA.column(0.0, 680.0), BODY_AREA.column(700.0, 500.0));
    let top = left.row(0.0, 255.0);
    picture.show(&mut ui.frame, top, (), |frame| posters::bank_shot(frame, top, Theme::Harbour));
    ui.frame.paragraph(left.row(276.0, 312.0), &lang.ricochet_rules(), BODY);
    let fire = keys::bound_to(ui, app, Action::Tank(LocalSeat::First, Control::Fire));
    let controls = [
        (lang.drive(), keys::driving_keys(ui, app, LocalSeat::First)),
        (lang.aim(), lang.the_mouse()),
        (lang.fire(), lang.click_or(&fire)),
        (lang.restart(), keys::bound_to(ui, app, Action::Restart)),
        (lang.pause(), "Esc".to_owned()),
        (lang.mute(), keys::bound_to(ui, app, Action::Mute)),
        (lang.full_screen(), "F11".to_owned()),
        (lang.see_the_rules(), "F3".to_owned()),
    ];
    ui.frame.block(right, 14.0, PANEL);
    let inner = right.inset(28.0, 20.0);
    for (index, (what, how)) in controls.iter().enumerate() {
        let row = inner.row(52.0 * index as f32, 44.0);
        ui.frame.text(row.column(0.0, 190.0), what, LABEL.colored(DIM));
        ui.frame.elided(row.column(190.0, row.w - 190.0), how, LABEL);
    }
    ui.frame.paragraph(inner.row(440.0, 110.0), &lang.gamepad_help(), BODY.colored(DIM));
}

fn kinds(frame: &mut Frame) {
    let (lang, floor) = (frame.lang, Scenery::of(Theme::default()).floor);
    let rows = (EnemyKind::ALL.len() + WallKind::ALL.len()).div_ceil(3);
    let mut places = (0..).map(|index| cell(BODY_AREA, index, 3, rows));
    for (kind, place) in EnemyKind::ALL.into_iter().zip(&mut places) {
        let (name, habit) = words::foe(lang, Foe::Ricochet(kind));
        let picture = entry(frame, place, 120.0, &name, &habit);
        frame.block(picture, 10.0, floor);
        frame.figure(Model::Enemy(kind).emblem(), picture.center().pose().scaled(1.3));
    }
    for (kind, place) in WallKind::ALL.into_iter().zip(places) {
        let effect = match kind {
            WallKind::Solid => lang.wall_effect(),
            WallKind::Crate => lang.crate_effect(),
            WallKind::Water => lang.water_effect(),
        };
        let picture = entry(frame, place, 120.0, &words::wall_kind(lang, kind), &effect);
        frame.block(picture, 10.0, floor);
        ricochet::swatch(frame, kind, Theme::default(), picture.grown(-28.0));
    }
}

fn classic(ui: &mut Ui, app: &App) {
    let (lang, keys) = (ui.lang, keys::classic_keys(ui, app, Players::Two));
    let frame = &mut ui.frame;
    frame.paragraph(BODY_AREA.row(0.0, 82.0), &lang.classic_rules(), BODY);
    frame.paragraph(BODY_AREA.row(84.0, 56.0), &keys, BODY.colored(DIM));
    let mut places = (0..).map(|index| cell(BODY_AREA.row(152.0, 436.0), index, 4, 4));
    let mut entry = |frame: &mut Frame, (name, effect): (String, String)| {
        let picture = entry(frame, places.next().unwrap_or_default(), 64.0, &name, &effect);
        frame.block(picture, 8.0, BACKGROUND);
        picture
    };
    for kind in classic::EnemyKind::ALL {
        let picture = entry(frame, words::foe(lang, Foe::Classic(kind)));
        frame.figure(view::classic::enemy_emblem(kind), picture.center().pose());
    }
    for (tile, effect) in [
        (Tile::Brick, lang.brick_effect()),
        (Tile::Steel, lang.steel_effect()),
        (Tile::Water, lang.water_effect()),
        (Tile::Grass, lang.grass_effect()),
        (Tile::Ice, lang.ice_effect()),
    ] {
        let picture = entry(frame, (words::tile(lang, tile), effect));
        view::classic::swatch(frame, tile, picture.grown(-8.0));
    }
    for kind in PowerUpKind::ALL {
        let picture = entry(frame, power_up(lang, kind));
        frame.figure(view::classic::power_up(kind), picture.center().pose());
    }
}

fn versus(frame: &mut Frame) {
    let lang = frame.lang;
    frame.paragraph(BODY_AREA.row(0.0, 82.0), &lang.versus_rules(), BODY);
    frame.paragraph(BODY_AREA.row(84.0, 56.0), &lang.aiming_with_keys(), BODY.colored(DIM));
    for (index, kind) in PickUpKind::ALL.into_iter().enumerate() {
        let (name, effect) = words::pick_up(lang, kind);
        let picture =
            entry(frame, cell(BODY_AREA.row(152.0, 340.0), index, 3, 2), 120.0, &name, &effect);
        frame.block(picture, 10.0, Scenery::of(Theme::Meadow).floor);
        frame.figure(view::versus::pick_up(kind), picture.center().pose().scaled(1.8));
    }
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

/// The `index`th cell of a grid over `area`, counted row by row.
fn cell(area: Area, index: usize, columns: usize, rows: usize) -> Area {
    let pitch = (area.h + 12.0) / rows as f32;
    area.row(pitch * (index / columns) as f32, pitch - 12.0).split(index % columns, columns, 12.0)
}

/// A name and what it does. Gives the square of this `side` for its picture.
fn entry(frame: &mut Frame, area: Area, side: f32, name: &str, text: &str) -> Area {
    let margin = ((area.h - side) / 2.0).min(16.0);
    let style = if side > 100.0 { BODY.colored(DIM) } else { SMALL };
    let column = area.column(side + 2.0 * margin, area.w - side - 2.0 * margin - 10.0);
    let height = 30.0 + frame.wrap(text, column.w, style).count() as f32 * style.line_height();
    let words = column.row((area.h - height) / 2.0, height);
    frame.block(area, 12.0, PANEL);
    frame.text(words.row(0.0, 28.0), name, LABEL);
    frame.paragraph(words.row(30.0, words.h - 28.0), text, style);
    Area::new(area.x + margin, area.center().y - side / 2.0, side, side)
}
