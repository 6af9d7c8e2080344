//! The props that stop tanks are kept among the walls. This is what more the walls know of them.

use super::Plate;
use super::barrel::Fuse;
use crate::game::{Channel, LevelData, PropKind, Wall, WallId, WallKind, Walls};
use crate::math::Rect;
use std::sync::Arc;

/// The state of the mirrors, pits, barrels, switches, plates and gates.
#[derive(Clone, Debug)]
pub(in crate::game) struct WallObjects {
    /// The mirrors and the pits.
    pub deflectors: Arc<[Wall]>,
    /// The barrels that burn.
    pub fuses: Vec<Fuse>,
    /// A turning mirror is here once for each turn that it has yet to make.
    pub struck_mirrors: Vec<WallId>,
    pub plates: Vec<Plate>,
    /// For each channel, whether its switches have been struck an odd number of times.
    pub flipped: [bool; Channel::ALL.len()],
    pub has_gates_to_move: bool,
    /// How often a gate has moved, a mirror has turned or a barrel has gone.
    pub changes: u32,
}

impl WallObjects {
    pub fn new(level: &LevelData, all: &[Wall]) -> Self {
        Self {
            deflectors: deflectors(all),
            fuses: Vec::new(),
            struck_mirrors: Vec::new(),
            plates: Plate::all_of(level),
            flipped: [false; Channel::ALL.len()],
            has_gates_to_move: false,
            changes: 0,
        }
    }

    /// A plate undoes what a switch has done, and two plates do no more than one.
    pub fn is_flipped(&self, channel: Channel) -> bool {
        let is_pressed =
            self.plates.iter().any(|plate| plate.is_pressed && plate.channel == channel);
        self.flipped[channel.index()] != is_pressed
    }

    /// Whether `wall` is a gate that should be open now.
    pub fn opens(&self, wall: &Wall) -> bool {
        matches!(wall.kind, WallKind::Gate(gate) if gate.starts_open != self.is_flipped(gate.channel))
    }
}

/// The mirrors and the pits among `all` walls.
pub(super) fn deflectors(all: &[Wall]) -> Arc<[Wall]> {
    all.iter().copied().filter(|wall| wall.prop.is_some() && wall.kind == WallKind::Water).collect()
}

/// Each prop of `level` that stops tanks: its square in pixels, the wall that it is like, and itself.
pub(in crate::game) fn props_as_walls(
    level: &LevelData,
) -> Vec<(Rect, WallKind, Option<PropKind>)> {
    let twins = level.props.iter().filter_map(|prop| prop.twin());
    let props = level.props.iter().copied().chain(twins);
    props.filter_map(|prop| Some((prop.rect(), prop.kind.body()?, Some(prop.kind)))).collect()
}

impl Walls {
    /// How often a gate has moved, a mirror has turned or a barrel has gone.
    pub fn changes(&self) -> u32 {
        self.objects.changes
    }
}
