//! A mirror that turns to its other slant after each bullet. It waits until no bullet is over its
//! plinth, or its new pane could catch the very bullet that has turned it.

use crate::game::{Bullet, Contact, Event, Path, PropKind, WallId, Walls};
use crate::math::Rect;
use std::sync::Arc;

impl Walls {
    /// Whether the wall of this `id` is one.
    pub fn is_turning_mirror(&self, id: WallId) -> bool {
        matches!(self.get(id).prop, Some(PropKind::TurningMirror(_)))
    }

    /// Takes note of those that a bullet has come off along `path`.
    pub(crate) fn strike_mirrors(&mut self, path: &Path) {
        for leg in path.legs() {
            if let Contact::Mirror(id) = leg.contact
                && self.is_turning_mirror(id)
            {
                self.objects.struck_mirrors.push(id);
            }
        }
    }

    /// Turns each that is struck, once for each bullet, unless one of `bullets` is still over it.
    pub(super) fn turn_mirrors<'a>(
        &mut self,
        bullets: impl Iterator<Item = &'a Bullet> + Clone,
        events: &mut Vec<Event>,
    ) {
        let is_clear = |plinth: Rect| !bullets.clone().any(|it| it.hit_box().overlaps(plinth));
        for id in std::mem::take(&mut self.objects.struck_mirrors) {
            if is_clear(self.get(id).rect) {
                self.turn_mirror(id, events);
            } else {
                self.objects.struck_mirrors.push(id);
            }
        }
    }

    fn turn_mirror(&mut self, id: WallId, events: &mut Vec<Event>) {
        let mirror = &mut Arc::make_mut(&mut self.all)[id.index()];
        if let Some(PropKind::TurningMirror(slant)) = &mut mirror.prop {
            *slant = slant.other();
        }
        events.push(Event::MirrorTurned(mirror.rect.center()));
        self.objects.deflectors = super::among_walls::deflectors(&self.all);
        self.objects.changes += 1;
    }
}
