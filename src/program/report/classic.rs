//! What a player sees of a stage of Classic.

use super::values::{self, Body, Edges, Position, Speed, Whose, word};
use crate::classic::{BASE, Battle, Enemy, Owner, SpawnKind, TILE, Tank, Tiles, block};
use crate::math::{Angle, Vec2};
use crate::seat::Seat;

/// `known` is the map as the program has been told it.
pub fn report(text: &mut String, battle: &Battle, seat: Seat, known: &mut Option<Tiles>) {
    let whose = |owner: Owner| match owner {
        Owner::Player(index) if index == seat.index() => Whose::Me,
        Owner::Player(_) => Whose::Friend,
        Owner::Enemy(_) => Whose::Enemy,
    };
    update_map(text, battle.tiles(), known);
    line_to!(text, "score {} {}", battle.score(), battle.enemies_left());
    line_to!(text, "gun {} -1 0", u8::from(battle.can_fire(seat.index())));
    for (index, player) in battle.players().iter().enumerate() {
        let id = index + 1;
        line_to!(text, "lives {id} {} {} {}", player.lives, player.stars, player.shield.0);
        if let Some(tank) = &player.tank {
            values::tank(text, whose(Owner::Player(index)), id, body(tank), 1, "player");
        }
    }
    battle.enemies_in_sight().for_each(|it| enemy(text, it));
    for bullet in battle.bullets() {
        let (at, speed) =
            (Position(bullet.position), Speed(bullet.direction.step() * bullet.speed));
        line_to!(text, "bullet {at} {speed} 0 {}", whose(bullet.owner));
    }
    for spawn in battle.spawns().iter().filter(|it| matches!(it.kind, SpawnKind::Enemy(..))) {
        line_to!(text, "spawn {} {}", Position(block(spawn.cell).center()), spawn.wait.0);
    }
    if let Some(power_up) = battle.power_up() {
        line_to!(text, "item {} {}", Position(block(power_up.cell).center()), word(power_up.kind));
    }
    if !battle.freeze_left().is_zero() {
        line_to!(text, "frozen {}", battle.freeze_left().0);
    }
}

fn update_map(text: &mut String, tiles: &Tiles, known: &mut Option<Tiles>) {
    if known.as_ref() == Some(tiles) {
        return;
    }
    let before = known.replace(tiles.clone()).unwrap_or_else(|| {
        let side = Tiles::SIDE as i32 * TILE;
        line_to!(text, "arena {} 0\nbase {}", Position(Vec2::new(side, side)), Edges(block(BASE)));
        Tiles::default()
    });
    for cell in Tiles::cells().filter(|&cell| tiles.get(cell) != before.get(cell)) {
        line_to!(text, "tile {} {} {}", cell.x, cell.y, word(tiles.get(cell).unwrap_or_default()));
    }
}

fn enemy(text: &mut String, enemy: &Enemy) {
    let id = usize::from(enemy.number);
    values::tank(text, Whose::Enemy, id, body(&enemy.tank), enemy.hits_left, &word(enemy.kind));
    if enemy.carrier {
        line_to!(text, "carrier {id}");
    }
}

fn body(tank: &Tank) -> Body {
    Body { hull: tank.hit_box(), velocity: tank.velocity(), aim: Angle::of(tank.facing.step()) }
}
