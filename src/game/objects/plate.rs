//! A plate in the floor. Its channel is flipped while any tank touches it.

use crate::game::{Channel, Event, LevelData, PropKind, Wall, WallKind, Walls};
use crate::math::Rect;

/// One plate of a running level.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Plate {
    /// What it covers, in subpixels.
    pub rect: Rect,
    /// Whose gates it flips.
    pub channel: Channel,
    /// Whether a tank is on it.
    pub is_pressed: bool,
}

impl Plate {
    /// Those of `level`, under the tanks that start on them.
    pub(super) fn all_of(level: &LevelData) -> Vec<Self> {
        let plates = level.props.iter().filter_map(|prop| {
            let PropKind::Plate(channel) = prop.kind else { return None };
            let is_pressed = level.tank_boxes().any(|(_, hull)| hull.overlaps(prop.rect()));
            Some(Self { rect: prop.rect().to_subpixels(), channel, is_pressed })
        });
        let mut plates = Vec::from_iter(plates);
        // So that the order of a file's lines cannot change a run.
        plates.sort_by_key(|plate| plate.rect);
        plates
    }
}

impl Walls {
    /// Every plate.
    pub fn plates(&self) -> &[Plate] {
        &self.objects.plates
    }

    /// Whether `wall` is a gate that a plate can move.
    pub(super) fn has_a_plate(&self, wall: &Wall) -> bool {
        let WallKind::Gate(gate) = wall.kind else { return false };
        self.plates().iter().any(|plate| plate.channel == gate.channel)
    }

    /// Presses those that one of the living tanks' `hulls` is on, and lets the others go.
    pub(super) fn press_plates(
        &mut self,
        hulls: impl Iterator<Item = Rect> + Clone,
        events: &mut Vec<Event>,
    ) {
        for plate in &mut self.objects.plates {
            let is_pressed = hulls.clone().any(|hull| hull.overlaps(plate.rect));
            if plate.is_pressed != is_pressed {
                plate.is_pressed = is_pressed;
                self.objects.has_gates_to_move = true;
                events.push(Event::PlateMoved { at: plate.rect.center(), is_pressed });
            }
        }
    }
}
