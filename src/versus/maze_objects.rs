//! Barrels, mirrors, portals and gates in a maze.
//!
//! They keep it fair and whole. Each object has its mirror images, and stands on a crossing of the
//! grid that no wall meets, where tanks can pass it. A gate takes the place of a wall.

use super::Arena;
use super::maze::{CELL, CELLS, Side, level_of, with_images};
use crate::game::{Gate, LevelData, Prop, PropKind, Slant, WallKind};
use crate::math::{Rect, Rng, Vec2};
use crate::seat::Players;

/// Two kinds get so many mazes to fit into, before others are drawn. Few suit portals with mirrors.
const TRIES: u32 = 40;
const SIZE: Vec2 = LevelData::USUAL_SIZE;

impl Arena {
    /// A [maze](Self::maze) with two of the four kinds of object.
    pub fn maze_with_objects(players: Players, rng: &mut Rng) -> Self {
        let mut kinds = [
            PropKind::Barrel,
            PropKind::Mirror(rng.pick(&Slant::ALL)),
            PropKind::Portal(Vec2::ZERO),
            PropKind::Switch(Gate::FIRST.channel),
        ];
        let mut tries = 0;
        Self::maze_built_by(players, rng, |standing, rng| {
            if tries % TRIES == 0 {
                rng.shuffle(&mut kinds);
            }
            tries += 1;
            let mut level = level_of(standing);
            for &kind in &kinds[..2] {
                let at = free_crossing(&level, players, rng)?;
                level.props.extend(prop_and_images(kind, at, players));
                if kind.channel().is_some() {
                    // The sides are in no order, so the first is any.
                    let gates = with_images(*standing.first()?, players);
                    turn_into_gates(&mut level, standing, &gates);
                }
            }
            Some(level)
        })
    }
}

/// One in the part of the arena that the rest is an image of, if any is left.
fn free_crossing(level: &LevelData, players: Players, rng: &mut Rng) -> Option<Vec2> {
    let rows = if players > Players::Two { CELLS.y / 2 } else { CELLS.y - 1 };
    let all = (1..CELLS.x / 2).flat_map(|x| (1..=rows).map(move |y| Vec2::new(x, y).times(CELL)));
    let is_free = |&at: &Vec2| {
        level.walls.iter().all(|wall| !wall.rect.overlaps(Rect::around(at, 1)))
            && level.props.iter().all(|prop| prop.at != at)
    };
    let free = Vec::from_iter(all.filter(is_free));
    (!free.is_empty()).then(|| rng.pick(&free))
}

/// The props that make one of this `kind` the same from every start. A portal leads to its opposite.
fn prop_and_images(kind: PropKind, at: Vec2, players: Players) -> Vec<Prop> {
    let with_opposite = |kind, at: Vec2| match kind {
        PropKind::Portal(_) => vec![Prop { at, kind: PropKind::Portal(SIZE - at) }],
        _ => vec![Prop { at, kind }, Prop { at: SIZE - at, kind }],
    };
    let mut props = with_opposite(kind, at);
    if players > Players::Two {
        let flipped =
            if let PropKind::Mirror(slant) = kind { PropKind::Mirror(slant.other()) } else { kind };
        props.extend(with_opposite(flipped, Vec2::new(at.x, SIZE.y - at.y)));
    }
    props
}

fn turn_into_gates(level: &mut LevelData, standing: &[Side], gates: &[Side]) {
    for (wall, side) in level.walls.iter_mut().zip(standing) {
        if gates.contains(side) {
            wall.kind = WallKind::Gate(Gate::FIRST);
        }
    }
}
