//! Asking the real rules about a draft: where a shot would go, and what an enemy can see.

use crate::game::{LevelData, PLAYER_BULLET_SPEED, Path, Shot, Walls, trace};
use crate::math::{Angle, Vec2};

/// An enemy's sight is traced by rays that are so many steps of an [`Angle`] apart.
const SIGHT_STEP: usize = 4;

/// A shot that the author tries out, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Probe {
    /// Where it is fired from.
    pub from: Vec2,
    /// The way that it leaves.
    pub aim: Angle,
}

impl Probe {
    /// The whole flight of a player's bullet as `level` begins, if no tank were in the way. There is
    /// none from inside a wall.
    pub fn path(self, level: &LevelData) -> Option<Path> {
        let (walls, from) = (walls_of(level)?, self.from.to_subpixels());
        let shot = Shot { from, aim: self.aim, speed: PLAYER_BULLET_SPEED, bounces: level.bounces };
        (!walls.stops_bullet_at(from)).then(|| shot.whole_path(&walls))
    }
}

/// The outline of all that a straight shot can reach from the pixel `from`, in subpixels. That is
/// what an enemy sees there.
pub fn sight(level: &LevelData, from: Vec2) -> Vec<Vec2> {
    let from = from.to_subpixels();
    let Some(walls) = walls_of(level).filter(|walls| !walls.stops_bullet_at(from)) else {
        return Vec::new();
    };
    let far = walls.arena().size().length();
    let ways = (0..Angle::FULL_TURN).step_by(SIGHT_STEP).map(Angle::new);
    ways.map(|way| trace(&walls, from, way.step(far), 1, 0).legs()[0].to).collect()
}

fn walls_of(level: &LevelData) -> Option<Walls> {
    level.size_fits().then(|| Walls::new(level))
}
