//! The props that stop tanks are kept among the walls. This is what more the walls know of them.

use super::barrel::Fuse;
use crate::game::{Channel, LevelData, PropKind, Wall, WallKind, Walls};
use crate::math::Rect;
use std::sync::Arc;

/// The state of the mirrors, pits, barrels, switches and gates.
#[derive(Clone, Debug)]
pub(in crate::game) struct WallObjects {
    /// The mirrors and the pits.
    pub deflectors: Arc<[Wall]>,
    /// The barrels that burn.
    pub fuses: Vec<Fuse>,
    pub flipped: [bool; Channel::ALL.len()],
    pub has_gates_to_move: bool,
    /// How often a gate has moved or a barrel has gone.
    pub changes: u32,
}

impl WallObjects {
    pub fn new(all: &[Wall]) -> Self {
        let deflects =
            |wall: &Wall| matches!(wall.prop, Some(PropKind::Mirror(_) | PropKind::Portal(_)));
        Self {
            deflectors: all.iter().copied().filter(deflects).collect(),
            fuses: Vec::new(),
            flipped: [false; Channel::ALL.len()],
            has_gates_to_move: false,
            changes: 0,
        }
    }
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
    /// How often a gate has moved or a barrel has gone.
    pub fn changes(&self) -> u32 {
        self.objects.changes
    }
}
