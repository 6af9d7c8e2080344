//! Check 4: on every stage of the campaign, the distances are those of the game's own search.

use super::{Failure, Verdict};
use tank_battle::classic::{BASE, ENEMY_SPAWNS, Tiles};
use tank_battle::file_manager::shipped_campaign;
use tank_battle::math::{DistanceMap, Vec2};
use tank_battle::run::{Level, Mode};

const SIDE: usize = Tiles::SIDE - 1;

pub fn check(distances: fn(&Tiles, Vec2) -> [[Option<u16>; SIDE]; SIDE]) -> Verdict {
    for (number, level) in (1..).zip(shipped_campaign(Mode::Classic)) {
        let Level::Classic(stage) = level else { continue };
        let (tiles, size) = (stage.opening_tiles(), Vec2::new(SIDE as i32, SIDE as i32));
        for goal in [BASE, ENEMY_SPAWNS[0]] {
            let games = DistanceMap::search(size, [goal], |place| tiles.can_be_cleared(place));
            for (y, row) in (0..).zip(distances(&tiles, goal)) {
                for (x, yours) in (0..).zip(row) {
                    let right = games.distance(Vec2::new(x, y));
                    if yours != right {
                        return Err(Failure::new(format!(
                            "on stage {number}, the steps from ({x}, {y}) to ({}, {}) are \
                             {right:?}, not {yours:?}",
                            goal.x, goal.y
                        )));
                    }
                }
            }
        }
    }
    Ok(())
}
