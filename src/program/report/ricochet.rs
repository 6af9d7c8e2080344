//! What a player sees of a level of Ricochet.

use super::values::{self, Position, Whose, word};
use super::walls::KnownWalls;
use crate::game::{Armour, Game, OpTank, PropKind, Side, TankId};
use crate::math::Angle;
use crate::seat::Seat;

pub fn report(text: &mut String, game: &Game, seat: Seat, known: &mut KnownWalls) {
    let whose = |tank: TankId| match tank {
        TankId::Player(other) if other == seat => Whose::Me,
        TankId::Player(_) => Whose::Friend,
        TankId::Enemy(_) => Whose::Enemy,
    };
    known.update(text, game.walls(), 1, game.player_shot(seat, Angle::new(0)).bounces);
    let enemies = (1..).zip(game.enemies()).filter(|(_, enemy)| enemy.is_alive());
    line_to!(text, "score {} {}", game.score(), enemies.clone().count());
    if game.pierces() {
        line_to!(text, "pierce");
    }
    if game.intercepts() {
        line_to!(text, "intercept");
    }
    let is_ready = u8::from(game.can_fire(seat));
    line_to!(text, "gun {is_ready} {} {}", game.bullets_left(), game.mines_left());
    for player in game.players().iter().filter(|player| player.is_alive()) {
        let (whose, id) = (whose(TankId::Player(player.seat)), player.seat.index() + 1);
        values::tank(text, whose, id, (&player.tank).into(), 1, "player");
    }
    enemies.for_each(|(id, it)| enemy(text, game, id, it));
    for bullet in [Side::Player, Side::Enemy].into_iter().flat_map(|side| game.bullets(side)) {
        values::bullet(text, bullet, whose(bullet.owner));
    }
    game.mines().iter().for_each(|mine| values::mine(text, mine, whose(mine.owner)));
    for shell in game.shells() {
        line_to!(text, "shell {} {}", Position(shell.blast.at), shell.left.0);
    }
    for prop in game.ammo() {
        if let PropKind::Ammo(count) = prop.kind {
            line_to!(text, "ammo {} {} {count}", prop.at.x, prop.at.y);
        }
    }
}

fn enemy(text: &mut String, game: &Game, id: usize, enemy: &OpTank) {
    values::tank(text, Whose::Enemy, id, (&enemy.tank).into(), enemy.health, &word(enemy.kind));
    if let Some(left) = enemy.warning() {
        line_to!(text, "warning {id} {}", left.0);
    }
    let armour = match enemy.armour() {
        Armour::None => return,
        Armour::Field(channel) if game.walls().is_flipped(channel) => return,
        Armour::Field(channel) => &format!("field-{}", channel.index() + 1),
        Armour::Plate => "plate",
        Armour::AllButBlasts => "all-but-blasts",
        Armour::AllButMirrored => "all-but-mirrored",
        Armour::AllButTeleported => "all-but-teleported",
    };
    line_to!(text, "armour {id} {armour}");
}
