//! An enemy or an object in words and in a picture, for How to play and for the card before a run.

use super::{App, keys};
use crate::game::{Theme, WallKind};
use crate::input::{Action, Control, Controls, KeyboardHalf};
use crate::lang::words;
use crate::run::Sight;
use crate::ui::Ui;
use crate::view::ricochet::{self, BulletLook, objects};
use crate::view::theme::{GREEN, INK};
use crate::view::{Area, Frame, classic, emblem_of, icons};

/// The name of `sight`, and what there is to know about it.
pub fn describe(ui: &Ui, app: &App, sight: Sight) -> (String, String) {
    let lang = ui.lang;
    match sight {
        Sight::Base => (lang.your_base(), lang.base_effect()),
        Sight::Foe(foe) => words::foe(lang, foe),
        Sight::Wall(kind) => {
            let effect = match kind {
                WallKind::Solid => lang.wall_effect(),
                WallKind::Crate => lang.crate_effect(),
                WallKind::Water => lang.water_effect(),
                WallKind::Soft => lang.soft_effect(),
                WallKind::Gate(_) => lang.gate_effect(),
            };
            (words::wall_kind(lang, kind), effect)
        }
        Sight::Prop(kind) => words::prop(lang, kind),
        Sight::Mines if app.uses_touch() => (lang.mines(), lang.own_mine_by_touch()),
        Sight::Mines if app.holds_a_gamepad() => (lang.mines(), lang.own_mine_by_gamepad()),
        Sight::Mines if app.files.settings.controls == Controls::Mouse => {
            (lang.mines(), lang.own_mine_by_mouse())
        }
        Sight::Mines => {
            let key = keys::bound_to(ui, app, Action::Tank(KeyboardHalf::First, Control::Mine));
            (lang.mines(), lang.own_mine_effect(&key))
        }
        Sight::Intercept => (lang.intercept(), lang.intercept_effect()),
        Sight::Pierce => (lang.pierce(), lang.pierce_effect()),
        Sight::Puzzle => (lang.puzzle(), lang.puzzle_effect()),
    }
}

/// Draws `sight` in the middle of a `square`.
pub fn draw(frame: &mut Frame, sight: Sight, square: Area) {
    let (figure, scale) = match sight {
        Sight::Wall(kind) => {
            return ricochet::swatch(frame, kind, Theme::default(), square.grown(-0.2 * square.w));
        }
        Sight::Base => (classic::base(), 1.2),
        Sight::Foe(foe) => (emblem_of(foe), if foe.is_boss() { 1.4 } else { 1.1 }),
        Sight::Prop(kind) => (objects::emblem(kind), 1.1),
        Sight::Mines => (objects::mine(GREEN, true), 1.4),
        Sight::Intercept => (BulletLook(None).head(), 1.4),
        Sight::Pierce => (objects::piercing(), 1.1),
        Sight::Puzzle => (icons::take_back(INK), 2.6),
    };
    frame.figure(figure, square.center().pose().scaled(scale * square.w / 92.0));
}
