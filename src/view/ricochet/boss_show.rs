//! The three moments of a boss: its entrance, each change of phase, and its death.

use super::field::Field;
use super::tanks::accent;
use super::{Model, TankPicture};
use crate::game::{EnemyKind, Event, Game, OpTank};
use crate::lang::words;
use crate::math::Ticks;
use crate::view::theme::{BANNER, GOLD, INK, RED, WHITE};
use crate::view::{Area, Callout, Effect, Frame, Pos, pos, radians};

/// Its name is on show for so long.
const ENTRANCE: Ticks = Ticks::from_millis(1800);
/// A wreck shudders for so long, with a small blast after each of these, and then bursts.
const THROES: Ticks = Ticks::from_millis(560);
const BETWEEN_BLASTS: Ticks = Ticks::from_millis(80);

/// A boss that is destroyed, and has not burst yet.
struct Wreck {
    kind: EnemyKind,
    picture: TankPicture,
    age: Ticks,
}

#[derive(Default)]
pub(super) struct BossShow {
    wrecks: Vec<Wreck>,
}

impl BossShow {
    /// Lets one tick pass.
    pub fn tick(&mut self, game: &Game, field: &mut Field) {
        for boss in bosses(game).filter(|_| game.ticks() == Ticks(1) && game.ending().is_none()) {
            roar(field, boss);
        }
        for Wreck { kind, picture, age } in &mut self.wrecks {
            *age += Ticks(1);
            if *age == THROES {
                burst(field, *kind, picture.at);
            } else if age.0.is_multiple_of(BETWEEN_BLASTS.0) {
                field.effects.blow_up(picture.at + Pos::polar(age.0 as f32 * 0.6, 44.0), 30.0, 5.0);
            }
        }
        self.wrecks.retain(|wreck| wreck.age < THROES);
    }

    pub fn react(&mut self, event: Event, game: &Game, field: &mut Field) {
        match event {
            Event::EnemyHit { enemy, at, .. } if game.enemies()[enemy].has_changed_phase() => {
                let boss = &game.enemies()[enemy];
                roar(field, boss);
                let words = Effect::Points(0, Callout::Phase(boss.phase() + 1));
                field.effects.add(words, Pos::of_subpixels(at) - pos(0.0, 10.0));
            }
            Event::EnemyDestroyed { enemy, at, .. } if game.enemies()[enemy].kind.is_boss() => {
                let OpTank { kind, tank, .. } = game.enemies()[enemy];
                let heading = radians(tank.heading.angle());
                let picture = TankPicture::new(Model::Enemy(kind), Pos::of_subpixels(at), heading);
                self.wrecks.push(Wreck { kind, picture, age: Ticks::ZERO });
            }
            _ => {}
        }
    }

    /// Draws each wreck, whose turret spins.
    pub fn draw_wrecks(&self, frame: &mut Frame) {
        for &Wreck { picture, age, .. } in &self.wrecks {
            let (at, turret) =
                (picture.at + Pos::polar(age.0 as f32 * 2.4, 4.0), age.0 as f32 / 4.0);
            TankPicture { at, turret, ..picture }.draw(frame);
        }
    }
}

/// Writes the names of the bosses over the `bar`, as a run of `game` begins.
pub(super) fn announce(frame: &mut Frame, game: &Game, bar: Area) {
    let names = Vec::from_iter(bosses(game).map(|boss| words::enemy_kind(frame.lang, boss.kind)));
    if names.is_empty()
        || game.ticks().is_zero()
        || game.ticks() > ENTRANCE
        || game.ending().is_some()
    {
        return;
    }
    frame.block(bar, 0.0, RED.mixed(INK, 0.45));
    // Warning stripes run along its foot.
    for stripe in (0..34u8).map(f32::from) {
        let x = stripe * 40.0 - (game.ticks().0 % 20 * 2) as f32;
        frame.block(bar.column(x, 20.0).row(bar.h - 5.0, 5.0), 0.0, GOLD);
    }
    let names = frame.lang.boss_arrives(&names.join(" · ").to_uppercase());
    frame.elided(bar.inset(100.0, 0.0).row(0.0, bar.h - 5.0), &names, BANNER.centered());
}

fn bosses(game: &Game) -> impl Iterator<Item = &OpTank> {
    game.enemies().iter().filter(|enemy| enemy.kind.is_boss())
}

fn roar(field: &mut Field, boss: &OpTank) {
    let at = Pos::of_subpixels(boss.tank.at);
    field.effects.add(Effect::Shockwave(accent(boss.kind), 260.0), at);
    field.effects.add(Effect::Shockwave(WHITE, 170.0), at);
    field.effects.shake_by(10.0);
}

fn burst(field: &mut Field, kind: EnemyKind, at: Pos) {
    field.effects.blow_up(at, 96.0, 16.0);
    for reach in [200.0, 340.0, 480.0] {
        field.effects.add(Effect::Shockwave(accent(kind), reach), at);
        field.effects.add(Effect::Debris(accent(kind).darker(0.2), reach / 2.0), at);
    }
}
