//! Answer 7: every hidden place is a goal of one breadth-first search, which leads to the nearest.

use tank_battle::game::{Contact, Direction, Tank, Walls, trace};
use tank_battle::math::{DistanceMap, SUBPIXELS, Ticks, Vec2};

/// The distance between two points of the grid that it searches.
const PITCH: i32 = 20 * SUBPIXELS;
/// A place must stay hidden if the player moves this far, so that it leaves before it is seen.
const FORESIGHT: i32 = 80 * SUBPIXELS;
/// It would overshoot a point that is nearer than this.
const NEAR_ENOUGH: i32 = 2 * SUBPIXELS;
/// How long a search serves.
const PLAN: Ticks = Ticks::from_millis(400);

#[derive(Default)]
pub struct Coward {
    to_cover: Option<DistanceMap>,
    next_search: Ticks,
}

impl Coward {
    pub fn drive(&mut self, me: &Tank, player: &Tank, walls: &Walls) -> Option<Direction> {
        if self.next_search.count_down() {
            self.to_cover = Some(search_for_cover(me, player, walls));
            self.next_search = PLAN;
        }
        let here = Vec2::new((me.at.x + PITCH / 2) / PITCH, (me.at.y + PITCH / 2) / PITCH);
        // In cover it drives right onto the point, since one beside it may be in view.
        let next = self.to_cover.as_ref()?.route(here).nth(1).unwrap_or(here);
        let step = next * PITCH - me.at;
        Direction::nearest(step).filter(|_| step.length() > NEAR_ENOUGH)
    }
}

fn search_for_cover(me: &Tank, player: &Tank, walls: &Walls) -> DistanceMap {
    let size = Vec2::new(walls.arena().right / PITCH, walls.arena().bottom / PITCH);
    let has_room = |point: Vec2| walls.has_room_for(me.hull().moved(point * PITCH - me.at));
    let soon = Direction::ALL.map(|way| player.at + way.angle().step(FORESIGHT));
    let is_hidden = |point: Vec2| {
        [player.at].iter().chain(&soon).all(|&eye| is_blocked(walls, point * PITCH, eye))
    };
    let points = (0..size.y).flat_map(|y| (0..size.x).map(move |x| Vec2::new(x, y)));
    DistanceMap::search(size, points.filter(|&point| has_room(point) && is_hidden(point)), has_room)
}

/// Whether a bullet that made the whole way in one tick would meet a wall.
fn is_blocked(walls: &Walls, from: Vec2, to: Vec2) -> bool {
    trace(walls, from, to - from, 1, 0).end() != Contact::Nothing
}
