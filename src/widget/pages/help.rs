//! How to play: the controls and rules of every mode, and every kind of enemy, wall and power-up.

use crate::classic::{self, PowerUpKind, Tile};
use crate::game::{EnemyKind, PropKind, Theme, WallKind};
use crate::input::{Action, Control, KeyboardHalf};
use crate::lang::{Lang, words};
use crate::run::Foe;
use crate::seat::Players;
use crate::ui::{FOOTER, Ui};
use crate::versus::PickUpKind;
use crate::view::ricochet::{self, BulletLook, Scenery, objects};
use crate::view::theme::{BACKGROUND, BODY, DIM, GREEN, LABEL, PANEL, SMALL};
use crate::view::{self, Area, Figure, Frame, Still, posters};
use crate::widget::App;
use crate::widget::keys;

const BODY_AREA: Area = Area::new(40.0, 104.0, 1200.0, 588.0);
/// The pages that each tab has.
const PAGES: [usize; 4] = [1, 3, 2, 1];

#[derive(Default)]
pub struct Help {
    tab: usize,
    page: usize,
    picture: Still<()>,
}

impl Help {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        ui.focus.prefer(("tab", 0));
        let tabs = [lang.ricochet(), lang.enemies(), lang.classic(), lang.versus()];
        if let Some(tab) = ui.tabs(&tabs, self.tab) {
            (self.tab, self.page) = (tab, 0);
        }
        if let Some(by) = ui.take_turn() {
            self.turn(by);
            ui.focus.give_to(("tab", self.tab));
        }
        ui.header(&lang.how_to_play());
        match (self.tab, self.page) {
            (0, _) => return basics(ui, app, &mut self.picture),
            (1, page) => kinds(ui, app, page),
            (2, 0) => {
                self.page += usize::from(classic(ui, app));
                return;
            }
            (2, _) => super::rules::explain(&mut ui.frame, BODY_AREA),
            _ => versus(&mut ui.frame),
        }
        self.page = ui.pager(FOOTER.center(), self.page, PAGES[self.tab]);
    }

    /// The keys turn on from the last page of a tab to the first of the next.
    fn turn(&mut self, by: i32) {
        match self.page.checked_add_signed(by as isize) {
            Some(page) if page < PAGES[self.tab] => self.page = page,
            Some(_) if self.tab + 1 < PAGES.len() => (self.tab, self.page) = (self.tab + 1, 0),
            None if self.tab > 0 => (self.tab, self.page) = (self.tab - 1, PAGES[self.tab - 1] - 1),
            _ => {}
        }
    }
}

fn basics(ui: &mut Ui, app: &App, picture: &mut Still<()>) {
    let lang = ui.lang;
    let left = BODY_AREA.column(0.0, 680.0);
    let right = BODY_AREA.column(700.0, 500.0);
    let top = left.row(0.0, 255.0);
    picture.show(&mut ui.frame, top, (), |frame| posters::bank_shot(frame, top, Theme::Harbour));
    ui.frame.paragraph(left.row(276.0, 312.0), &lang.ricochet_rules(), BODY);
    let key = |control| keys::bound_to(ui, app, Action::Tank(KeyboardHalf::First, control));
    let controls = [
        (lang.drive(), keys::driving_keys(ui, app, KeyboardHalf::First)),
        (lang.aim(), lang.the_mouse()),
        (lang.fire(), lang.click_or(&key(Control::Fire))),
        (lang.lay_a_mine(), key(Control::Mine)),
        (lang.restart(), keys::bound_to(ui, app, Action::Restart)),
        (lang.pause(), "Esc".to_owned()),
        (lang.mute(), keys::bound_to(ui, app, Action::Mute)),
        (lang.full_screen(), "F11".to_owned()),
        (lang.see_the_rules(), "F3".to_owned()),
    ];
    ui.frame.block(right, 14.0, PANEL);
    let inner = right.inset(28.0, 20.0);
    for (index, (what, how)) in controls.iter().enumerate() {
        let row = inner.row(48.0 * index as f32, 44.0);
        ui.frame.text(row.column(0.0, 190.0), what, LABEL.colored(DIM));
        ui.frame.elided(row.column(190.0, row.w - 190.0), how, LABEL);
    }
    ui.frame.paragraph(inner.row(440.0, 110.0), &lang.gamepad_help(), BODY.colored(DIM));
}

/// One thing of Ricochet's: its name and what it does, and its picture.
type Exhibit = ((String, String), Box<dyn Fn(&mut Frame, Area)>);

fn kinds(ui: &mut Ui, app: &App, page: usize) {
    const A_PAGE: usize = 9;
    let lang = ui.lang;
    let figure = |words, figure: Figure, scale: f32| -> Exhibit {
        let pose = move |area: Area| area.center().pose().scaled(scale);
        (words, Box::new(move |frame, area| frame.figure(figure.clone(), pose(area))))
    };
    let enemy = |&kind: &EnemyKind| {
        let foe = Foe::Ricochet(kind);
        figure(words::foe(lang, foe), view::emblem_of(foe), if kind.is_boss() { 2.0 } else { 1.3 })
    };
    let wall = |&kind: &WallKind| -> Exhibit {
        let effect = match kind {
            WallKind::Solid => lang.wall_effect(),
            WallKind::Crate => lang.crate_effect(),
            WallKind::Water => lang.water_effect(),
            WallKind::Soft => lang.soft_effect(),
            WallKind::Gate(_) => lang.gate_effect(),
        };
        let draw = move |frame: &mut Frame, area: Area| {
            ricochet::swatch(frame, kind, Theme::default(), area.grown(-28.0))
        };
        ((words::wall_kind(lang, kind), effect), Box::new(draw))
    };
    // In the order in which the campaign brings them.
    let ((first_enemies, later_enemies), (first_walls, later_walls)) =
        (EnemyKind::ALL.split_at(6), WallKind::ALL.split_at(3));
    let mut exhibits: Vec<Exhibit> =
        first_enemies.iter().map(enemy).chain(first_walls.iter().map(wall)).collect();
    exhibits.extend(
        PropKind::ALL.map(|kind| figure(words::prop(lang, kind), objects::emblem(kind), 1.3)),
    );
    exhibits.extend(later_walls.iter().map(wall));
    let key = keys::bound_to(ui, app, Action::Tank(KeyboardHalf::First, Control::Mine));
    let own_mines = (lang.mines(), lang.own_mine_effect(&key));
    exhibits.push(figure(own_mines, objects::mine(GREEN, true), 1.6));
    let intercept = (lang.intercept(), lang.intercept_effect());
    exhibits.push(figure(intercept, BulletLook(None).head(), 1.6));
    exhibits.extend(later_enemies.iter().map(enemy));
    for (index, ((name, text), draw)) in
        exhibits.iter().skip(page * A_PAGE).take(A_PAGE).enumerate()
    {
        let picture = entry(
            &mut ui.frame,
            BODY_AREA.row(0.0, 530.0).cell(index, (3, 3), 12.0),
            120.0,
            name,
            text,
        );
        ui.frame.block(picture, 10.0, Scenery::of(Theme::default()).floor);
        draw(&mut ui.frame, picture);
    }
}

/// Says whether the button that leads to the other rules was pressed.
fn classic(ui: &mut Ui, app: &App) -> bool {
    let (lang, keys) = (ui.lang, keys::classic_keys(ui, app, Players::Two));
    let frame = &mut ui.frame;
    frame.paragraph(BODY_AREA.row(0.0, 82.0), &lang.classic_rules(), BODY);
    frame.paragraph(BODY_AREA.row(84.0, 56.0), &keys, BODY.colored(DIM));
    let mut places = (0..).map(|index| BODY_AREA.row(152.0, 436.0).cell(index, (4, 4), 12.0));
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
    ui.button("rules", places.next().unwrap_or_default().inset(0.0, 22.0), lang.other_rules())
}

fn versus(frame: &mut Frame) {
    let lang = frame.lang;
    frame.paragraph(BODY_AREA.row(0.0, 82.0), &lang.versus_rules(), BODY);
    frame.paragraph(BODY_AREA.row(84.0, 56.0), &lang.aiming_with_keys(), BODY.colored(DIM));
    for (index, kind) in PickUpKind::ALL.into_iter().enumerate() {
        let (name, effect) = words::pick_up(lang, kind);
        let picture = entry(
            frame,
            BODY_AREA.row(152.0, 340.0).cell(index, (3, 2), 12.0),
            120.0,
            &name,
            &effect,
        );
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
