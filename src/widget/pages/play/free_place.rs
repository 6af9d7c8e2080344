//! Finding a place over a run where a card or a notice hides nothing that matters.

use crate::view::ricochet::BAR;
use crate::view::{Area, Frame, SCREEN};

/// From one place that is tried to the next, in pixels.
const STEP: f32 = 12.0;

/// Where a card may lie. A large one needs the bar's place too, up to the pause button.
fn room(frame: &Frame) -> Area {
    frame.pick(SCREEN.row(BAR.h, SCREEN.h - BAR.h).grown(-14.0), SCREEN.inset(96.0, 4.0))
}

/// The place for a box of the size of `card` that is least in the way, and covers none of `keep_clear`.
pub fn free_place(frame: &Frame, card: Area, keep_clear: &[Area]) -> Option<Area> {
    let room = room(frame);
    let lowest = Area::new(room.center().x - card.w / 2.0, room.bottom() - card.h, card.w, card.h);
    let across = ((lowest.x - room.x) / STEP) as i16;
    let up = ((lowest.y - room.y) / STEP).floor() as i16;
    let steps = (0..=up).flat_map(|up| (-across..=across).map(move |across| (across, up)));
    let places =
        steps.map(|(across, up)| lowest.moved(STEP * f32::from(across), -STEP * f32::from(up)));
    places
        .filter(|&place| !keep_clear.iter().any(|it| it.overlaps(place)))
        .min_by_key(|&place| intrusion(frame, place) as i32)
}

/// A card is best at the foot of the screen or at its top, and then in the middle.
pub fn intrusion(frame: &Frame, card: Area) -> f32 {
    let room = room(frame);
    let inwards = (room.bottom() - card.bottom()).min(card.y - room.y + 8.0);
    inwards + (card.center().x - room.center().x).abs() / 4.0
}
