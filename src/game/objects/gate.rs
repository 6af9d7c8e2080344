//! Gates, and the channels by which switches flip them.

use crate::game::{Event, Wall, WallKind, Walls};
use crate::math::Rect;

/// What ties switches to gates. Each has its own colour and sign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Channel(u8);

impl Channel {
    /// All four. Files count them from 1.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Its place in that list.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A wall that is solid while it is shut, and nothing while it is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gate {
    /// Whose switches flip it.
    pub channel: Channel,
    /// How it starts.
    pub starts_open: bool,
}

impl Gate {
    /// A shut one of the first channel.
    pub const FIRST: Self = Self { channel: Channel(0), starts_open: false };
}

impl Walls {
    /// Whether the switches of `channel` have been struck an odd number of times.
    pub fn is_flipped(&self, channel: Channel) -> bool {
        self.objects.flipped[channel.index()]
    }

    /// Every gate, open or shut.
    pub fn gates(&self) -> impl Iterator<Item = (Wall, Gate)> {
        self.all.iter().filter_map(|&wall| {
            if let WallKind::Gate(gate) = wall.kind { Some((wall, gate)) } else { None }
        })
    }

    pub(in crate::game) fn flip(&mut self, channel: Channel) {
        self.objects.flipped[channel.index()] ^= true;
        self.objects.has_gates_to_move = true;
    }

    /// Whether a gate has yet to follow its switch.
    pub(crate) fn gates_are_due(&self) -> bool {
        self.objects.has_gates_to_move
    }

    /// Opens gates at once, and shuts those that none of `things` is in.
    pub(crate) fn move_gates(&mut self, things: &[Rect], events: &mut Vec<Event>) {
        let is_due = |&(wall, gate): &(Wall, Gate)| {
            self.is_standing(wall.id) == (gate.starts_open != self.is_flipped(gate.channel))
        };
        let is_free = |(wall, _): &(Wall, Gate)| {
            self.is_standing(wall.id)
                || !things.iter().any(|thing| thing.overlaps(wall.rect.grown(1)))
        };
        let (free, waiting): (Vec<_>, Vec<_>) = self.gates().filter(is_due).partition(is_free);
        self.objects.has_gates_to_move = !waiting.is_empty();
        if !free.is_empty() {
            events.extend(free.iter().map(|(wall, _)| Event::GateMoved(wall.rect.center())));
            self.toggle(free.iter().map(|(wall, _)| wall.id));
        }
    }
}
