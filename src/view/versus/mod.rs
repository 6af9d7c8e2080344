//! The picture of Versus: Ricochet's field, with a match's things on it.

mod hud;
mod props;
mod scene;

pub use props::{pick_up, team_badge};
pub use scene::MatchScene;

use super::ricochet::{Ground, Model, TankPicture, objects};
use super::{Area, Camera, Frame, Pos};
use crate::game::Theme;
use crate::versus::Match;

/// The ground of the round that `fight` is in: in its level's theme, or else in `theme`.
fn ground_of(fight: &Match, theme: Theme) -> Ground {
    let own = fight.level().and_then(|level| level.theme);
    Ground::of_walls(fight.round().walls(), own.unwrap_or(theme))
}

/// Fills `area`, which is all of a layer, with how `fight` begins.
pub fn preview(frame: &mut Frame, fight: &Match, area: Area, theme: Theme) {
    let (round, ground) = (fight.round(), ground_of(fight, theme));
    let camera = Camera::fitting(Pos::of_pixels(ground.arena.size()), area);
    frame.through(camera, |frame| {
        ground.draw(frame, camera.area_under(area));
        objects::of_walls(frame, round.walls());
        for fighter in round.fighters() {
            let (at, heading) =
                (Pos::of_subpixels(fighter.tank.at), super::radians(fighter.tank.turret));
            TankPicture::new(Model::Player(fighter.seat), at, heading).draw(frame);
        }
    });
}
