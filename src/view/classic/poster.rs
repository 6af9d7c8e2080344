//! A corner of a battle, for the menu.

use super::{SIDE, angle_of, enemy_emblem, middle_of, player_emblem, props, terrain};
use crate::classic::{Direction, EnemyKind, Tile, Tiles};
use crate::math::{Rng, Vec2};
use crate::seat::Seat;
use crate::view::shot::BulletLook;
use crate::view::{Area, Camera, Frame, blast, pos};

/// The tiles, by the digits of a stage's file.
const ROWS: [&str; 8] = [
    "1100330000000055000044",
    "1100330000000055000044",
    "0000000000000000000000",
    "0000000000000000000000",
    "0000000000000000003300",
    "5500000033330000003311",
    "5500330030030000003311",
    "0000330030030000000011",
];

/// Fills `area`, which is all of a layer, with a player who defends the base.
pub fn siege(frame: &mut Frame, area: Area) {
    let (mut tiles, mut cells) = (Tiles::default(), Vec::new());
    for (y, row) in (0..).zip(ROWS) {
        for (x, digit) in (0..).zip(row.bytes()) {
            cells.push(Vec2::new(x, y));
            tiles.set(Vec2::new(x, y), Tile::ALL[usize::from(digit - b'0')]);
        }
    }
    let at = |x, y| middle_of(Vec2::new(x, y));
    let size = pos(ROWS[0].len() as f32, ROWS.len() as f32) * SIDE;
    frame.through(Camera::filling(size, area), |frame| {
        for cell in cells {
            terrain::draw_tile(frame, &tiles, cell);
        }
        frame.figure(props::base(), at(9, 6).pose());
        frame.figure(player_emblem(0), at(4, 2).pose());
        for (kind, at) in [(EnemyKind::Armour, at(17, 2)), (EnemyKind::Fast, at(14, 5))] {
            frame.figure(enemy_emblem(kind), at.pose().turned(angle_of(Direction::Left)));
        }
        let look = BulletLook(Some(Seat::FIRST));
        look.trail(frame, &[[at(9, 2), at(5, 2)]], 0.0);
        frame.figure(look.head(), at(9, 2).pose());
        blast::draw(frame, at(13, 2), 44.0, 0.2, &mut Rng::new(4));
    });
}
