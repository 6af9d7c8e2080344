//! The F3 overlay: what the rules see, read from the running battle itself.

use super::{MAP, middle_of};
use crate::classic::{BASE, Battle, Enemy, Rules, Target, Turning, block};
use crate::math::Vec2;
use crate::view::inspect::HitBoxPen;
use crate::view::theme::{GOLD, PINK, SMALL, WHITE, rgb};
use crate::view::{Area, Color, Frame, Pos, Style, pos};

const PEN: HitBoxPen = HitBoxPen { hit_boxes: rgb(0xff5cf0), velocities: WHITE };
/// Three digits fit on a tile.
const DISTANCE: Style = Style { size: 12.0, ..SMALL }.centered().outlined();

pub(super) fn draw(frame: &mut Frame, battle: &Battle) {
    PEN.still(frame, block(BASE));
    battle.enemies().iter().for_each(|enemy| route(frame, battle, enemy));
    if battle.rules() != Rules::Qt(Turning::Random) {
        distances(frame, battle);
    }
    battle.enemies().iter().for_each(|enemy| target(frame, enemy));
    for tank in battle.tanks() {
        PEN.moving(frame, tank.hit_box(), tank.velocity());
    }
    for bullet in battle.bullets() {
        PEN.moving(frame, bullet.hit_box(), bullet.direction.step() * bullet.speed);
    }
}

const fn color_of(target: Target) -> Color {
    match target {
        Target::Nothing => WHITE,
        Target::Players => GOLD,
        Target::Base => PINK,
    }
}

fn route(frame: &mut Frame, battle: &Battle, enemy: &Enemy) {
    let route: Vec<Pos> = battle.route(enemy).map(middle_of).collect();
    frame.dotted(&route, 0.0, 8.0, 2.0, color_of(enemy.target));
    if let [_, .., goal] = route[..] {
        frame.ring(goal, 10.0, 2.0, color_of(enemy.target));
    }
}

/// Names what `enemy` is driving towards.
fn target(frame: &mut Frame, enemy: &Enemy) {
    let word = match enemy.target {
        Target::Nothing => frame.lang.target_nothing(),
        Target::Players => frame.lang.target_players(),
        Target::Base => frame.lang.target_base(),
    };
    let at = Pos::of_subpixels(enemy.tank.position);
    let below = if at.y < MAP.y / 2.0 { 36.0 } else { -36.0 };
    let label = Area::around(
        pos(at.x.clamp(32.0, MAP.x - 32.0), at.y + below),
        frame.pick(90.0, 130.0),
        24.0,
    );
    frame.text(label, &word, SMALL.colored(color_of(enemy.target)).centered().outlined());
}

/// The steps from each block to the base, and along a hunter's route those to the players instead.
fn distances(frame: &mut Frame, battle: &Battle) {
    let hunters = battle.enemies().iter().filter(|enemy| enemy.target == Target::Players);
    let hunted: Vec<Vec2> = hunters.flat_map(|enemy| battle.route(enemy)).collect();
    let mut write = |target: Target, color: Color| {
        let reached = battle.distances(target).into_iter().flat_map(|map| map.reached());
        let is_shown = |cell: &Vec2| hunted.contains(cell) == (target == Target::Players);
        for (cell, steps) in reached.filter(|(cell, _)| is_shown(cell)) {
            // Large digits have room on every other block.
            if !frame.is_large || (cell.x % 2, cell.y % 2) == (0, 0) {
                let label = Area::around(middle_of(cell), frame.pick(26.0, 48.0), 24.0);
                frame.text(label, &steps.to_string(), DISTANCE.colored(color));
            }
        }
    };
    write(Target::Base, WHITE.darker(0.15));
    write(Target::Players, GOLD);
}
