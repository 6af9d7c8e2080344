//! Gates, and the channels by which switches and plates flip them.

use crate::game::{Bullet, Channel, Event, Gate, Wall, WallKind, Walls};
use crate::math::Rect;

impl Walls {
    /// Whether the switches of `channel` have been struck an odd number of times, or else a tank is
    /// on one of its plates.
    pub fn is_flipped(&self, channel: Channel) -> bool {
        self.objects.is_flipped(channel)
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

    /// Lets plates, turning mirrors and gates answer to the hulls of the living `tanks` and to the
    /// `bullets`. No gate shuts on those, nor on what is `lying` on the ground.
    pub(crate) fn work_moving_parts<'a>(
        &mut self,
        tanks: impl Iterator<Item = Rect> + Clone,
        bullets: impl Iterator<Item = &'a Bullet> + Clone,
        lying: impl Iterator<Item = Rect>,
        events: &mut Vec<Event>,
    ) {
        self.press_plates(tanks.clone(), events);
        self.turn_mirrors(bullets.clone(), events);
        if self.objects.has_gates_to_move {
            let things = Vec::from_iter(tanks.chain(bullets.map(Bullet::hit_box)).chain(lying));
            self.move_gates(&things, events);
        }
    }

    /// Opens gates at once, and shuts those that none of `things` is in.
    fn move_gates(&mut self, things: &[Rect], events: &mut Vec<Event>) {
        let is_due =
            |(wall, _): &(Wall, Gate)| self.is_standing(wall.id) == self.objects.opens(wall);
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
