//! A running level on the screen: the original's drawing in `Game::run`.

use super::boss_show::{self, BossShow};
use super::field::{Field, between_ticks};
use super::{BAR, BulletLook, Ground, Model, TankPicture, bosses, bullets, hud, inspect, objects};
use crate::game::{EnemyKind, Event, Fate, Game, LevelData, OpTank, Player, Side, TankId, Theme};
use crate::math::SUBPIXELS;
use crate::run::World;
use crate::seat::Seat;
use crate::view::theme::{INK, MUTED, RED, SEAT_PAINTS, WHITE};
use crate::view::{Area, DrawOptions, Frame, Layout, Pos, pos, radians};
use std::f32::consts::TAU;
use std::sync::Arc;

/// What the picture of a level remembers from tick to tick.
pub struct ArenaScene {
    level: Arc<LevelData>,
    pub(in crate::view) field: Field,
    boss_show: BossShow,
}

impl ArenaScene {
    /// A clean picture of `level`.
    pub fn new(level: &Arc<LevelData>, theme: Theme) -> Self {
        let field = Field::new(Ground::of(level, theme));
        Self { level: Arc::clone(level), field, boss_show: BossShow::default() }
    }

    /// Lets one tick pass, in which `events` happened.
    pub fn tick(&mut self, game: &Game, events: impl Iterator<Item = Event>) {
        let players =
            game.players().iter().map(|player| (TankId::Player(player.seat), &player.tank));
        let enemies = (0..).map(TankId::Enemy).zip(game.enemies().iter().map(|enemy| &enemy.tank));
        self.field.tick(players.chain(enemies));
        self.boss_show.tick(game, &mut self.field);
        for event in events {
            self.field.react(event);
            self.boss_show.react(event, game, &mut self.field);
        }
    }

    /// Forgets the effects, now that the run has gone back to `game`.
    pub fn rewind(&mut self, game: &Game) {
        self.field.rewind(game.walls());
        self.boss_show = BossShow::default();
    }

    /// Draws `game` and its bar.
    pub fn draw(&mut self, frame: &mut Frame, game: &Game, options: DrawOptions) {
        let running = game.ending().is_none();
        let blend = if running { options.blend } else { 1.0 };
        self.field.draw(frame, options, |field, frame| {
            if game.is_puzzle() {
                objects::reach_of_barrels(frame, game.walls());
            }
            objects::of_walls(frame, game.walls());
            objects::boxes(frame, game.ammo());
            objects::mines(frame, game.mines());
            options.sketch.unwrap_or_default().draw_lines(frame);
            if running {
                draw_aims_and_bullets(frame, game, self.level.aim_line, options);
            }
            enemies(frame, field, game, blend);
            self.boss_show.draw_wrecks(frame);
            players(frame, field, game, blend, options);
            objects::signs_of_plates(frame, game.walls());
            options.sketch.unwrap_or_default().draw_numbers(frame, game.players());
            if running {
                game.shells().iter().for_each(|shell| objects::shell(frame, shell, blend));
            } else {
                let fates = game.players().iter().filter_map(|player| player.fate.as_ref());
                fates.for_each(|fate| cause_of_death(frame, game, fate));
            }
            if options.inspect {
                inspect::draw(frame, game);
            }
        });
        if !matches!(options.layout, Layout::Bare(_)) {
            hud::draw(frame, &self.level, game, options);
            boss_show::announce(frame, game, BAR);
        }
    }
}

/// What shows only until the run ends: the ghost, the aim lines, of at most the `longest`, and
/// the bullets.
fn draw_aims_and_bullets(
    frame: &mut Frame,
    game: &Game,
    longest: Option<u32>,
    options: DrawOptions,
) {
    if let Some(World::Ricochet(best)) = options.ghost {
        ghost(frame, best, options.blend);
    }
    for (seat, aim) in options.aims_to_dot().filter(|_| game.bullets_left() > 0) {
        bullets::aim_line(frame, game.walls(), seat, game.player_shot(seat, aim), longest);
    }
    for bullet in [Side::Player, Side::Enemy].into_iter().flat_map(|side| game.bullets(side)) {
        bullets::in_flight(frame, game.walls(), bullet, options);
    }
}

fn cause_of_death(frame: &mut Frame, game: &Game, fate: &Fate) {
    match fate {
        Fate::Shot(bullet) if bullet.is_rocket => {}
        Fate::Shot(bullet) => bullets::fatal_path(frame, game.walls(), bullet),
        Fate::Blast(blast) => {
            frame.ring(Pos::of_subpixels(blast.at), (blast.reach / SUBPIXELS) as f32, 4.0, RED)
        }
    }
}

fn enemies(frame: &mut Frame, field: &Field, game: &Game, blend: f32) {
    for (index, enemy) in game.enemies().iter().enumerate().filter(|(_, enemy)| enemy.is_alive()) {
        let picture =
            field.picture(TankId::Enemy(index), Model::Enemy(enemy.kind), &enemy.tank, blend);
        picture.draw(frame);
        if enemy.kind.is_boss() {
            bosses::signs(frame, enemy, picture.at, game.walls());
        } else {
            health(frame, enemy, picture.at);
        }
        if game.ending().is_none() && enemy.kind != EnemyKind::Miner {
            warning(frame, game, enemy, picture.muzzle());
        }
    }
}

fn players(frame: &mut Frame, field: &Field, game: &Game, blend: f32, options: DrawOptions) {
    for player in game.players() {
        let picture = field.player(player.seat, &player.tank, blend, options);
        // A wreck stays faintly, to show where the fatal shot struck and where a partner is needed.
        TankPicture { opacity: if player.is_alive() { 1.0 } else { 0.35 }, ..picture }.draw(frame);
        if !player.is_alive() && game.ending().is_none() {
            rescue(frame, player, picture.at);
        }
    }
    let tanks = game.players().iter().map(|it| (it.seat, &it.tank));
    field.name_tags(frame, tanks, blend, options.names);
}

/// A ring of dots where a partner must stay, which light up as the rescue goes on.
fn rescue(frame: &mut Frame, player: &Player, at: Pos) {
    const DOTS: u32 = 24;
    for dot in 0..DOTS {
        let angle = (dot as f32 / DOTS as f32 - 0.25) * TAU;
        let place = at + Pos::polar(angle, (Player::RESCUE_REACH / SUBPIXELS - 14) as f32);
        let is_lit = dot * Player::RESCUE_TIME.0 < player.rescue.0 * DOTS;
        frame.disc(place, if is_lit { 6.0 } else { 3.5 }, INK);
        frame.disc(place, if is_lit { 4.5 } else { 2.0 }, SEAT_PAINTS[player.seat.index()]);
    }
}

fn ghost(frame: &mut Frame, best: &Game, blend: f32) {
    if best.ending().is_none() {
        let tank = best.player();
        let heading = radians(tank.heading.angle());
        let picture = TankPicture::new(Model::PLAYER, between_ticks(tank, blend), heading);
        TankPicture { turret: radians(tank.turret), opacity: 0.28, ..picture }.draw(frame);
        let color = BulletLook(Some(Seat::FIRST)).color().darker(0.4).faded(0.3);
        for bullet in best.bullets(Side::Player) {
            frame.disc(Pos::of_subpixels(bullet.at), 5.0, color);
        }
    }
}

/// Pips for the hits left, over an enemy that takes more than one.
fn health(frame: &mut Frame, enemy: &OpTank, at: Pos) {
    let full = enemy.kind.health();
    for pip in (0..full).filter(|_| full > 1) {
        let center = at + pos((f32::from(pip) - f32::from(full - 1) / 2.0) * 13.0, -33.0);
        frame.block(Area::around(center, 13.0, 8.0), 0.0, INK);
        let color = if pip < enemy.health { RED.lighter(0.2) } else { MUTED };
        frame.block(Area::around(center, 10.0, 5.0), 0.0, color);
    }
}

/// A glow at the muzzle that swells until the shot.
fn warning(frame: &mut Frame, game: &Game, enemy: &OpTank, muzzle: Pos) {
    let Some(left) = enemy.warning() else { return };
    let nearness = 1.0 - (left.millis() as f32 / 500.0).min(1.0);
    if let Some(shot) = enemy.planned_shot().filter(|_| enemy.kind == EnemyKind::Sniper) {
        bullets::warning_line(frame, &shot.whole_path(game.walls()), 0.45 + 0.5 * nearness);
    }
    frame.disc(muzzle, 7.0 + 6.0 * nearness, RED.faded(0.3));
    frame.disc(muzzle, 4.0 + 2.0 * nearness, RED);
    frame.disc(muzzle, 1.5 + 1.5 * nearness, WHITE);
}
