//! Playing by touch: what each thumb means to its tank.
//!
//! A stick is wherever its thumb lands, so nobody need look for it, and the thumbs can stay in the
//! gutters beside the arena.

use crate::game::Direction;
use crate::input::{Device, Finger, PointerAction, Side, Touch};
use crate::math::{Angle, Vec2};
use crate::run::{Level, Mode};
use crate::session::{Aim, Gesture, LocalInput, Session};
use crate::ui::Ui;
use crate::view::sticks::{self, GUTTER, RADIUS, REACH, Sign};
use crate::view::theme::SEAT_PAINTS;
use crate::view::{Area, Camera, MIDDLE, Pos, SCREEN, pos};
use std::time::Duration;

/// A thumb that is no further than this from where it landed has not moved, in pixels.
const SLOP: f32 = 16.0;
/// A driving thumb that lifts so soon, and has not moved, was a tap.
const TAP_TIME: Duration = Duration::from_millis(400);

/// In a puzzle, an aim that is this near to a multiple of 45° is taken to mean that. Its long shots
/// through mirrors and portals need those exact angles. A tap can still aim anywhere.
const SNAP: i32 = Angle::steps_in(3);

/// A finger that works a stick.
#[derive(Clone, Copy)]
struct Thumb {
    finger: Finger,
    /// The middle of its stick, and where it is now.
    origin: Pos,
    at: Pos,
    has_moved: bool,
    landed: Duration,
    /// The point of the arena that it landed on, if any.
    spot: Option<Vec2>,
}

impl Thumb {
    /// How far it is from the middle of its stick, if that counts.
    fn push(self) -> Option<Pos> {
        Some(self.at - self.origin).filter(|push| push.length() > SLOP)
    }
}

/// One person's controls.
struct Hands {
    device: Device,
    /// Where their sticks and their button for mines are drawn, until a thumb lands.
    drive_home: Pos,
    fire_home: Pos,
    mine_button: Option<Pos>,
    driving: Option<Thumb>,
    firing: Option<Thumb>,
}

/// The controls of everyone who plays a run by touch.
pub struct Thumbs {
    hands: Vec<Hands>,
    mode: Mode,
    snaps: bool,
}

impl Thumbs {
    /// Those of `session`, if any of its seats has the touch screen.
    pub fn of(session: &Session) -> Option<Self> {
        let (setup, seat) =
            (session.run().setup(), |side| session.local.seat_of(Device::Touch(side)));
        let has_mines = matches!(setup.plain_level(), Some(Level::Ricochet(it)) if it.mines > 0);
        // A stage leaves more room at its sides than an arena does.
        let left = if setup.mode().has_turrets() { GUTTER / 2.0 } else { GUTTER - 10.0 };
        let (right, top, bottom) = (SCREEN.w - left, 200.0, 600.0);
        let hands = |side, drive_home: Pos, fire_home: Pos| Hands {
            device: Device::Touch(side),
            drive_home,
            fire_home,
            mine_button: has_mines.then_some(pos(fire_home.x, (top + bottom) / 2.0)),
            driving: None,
            firing: None,
        };
        let alone = |side| vec![hands(side, pos(left, bottom), pos(right, bottom))];
        let hands = match (seat(Side::Left), seat(Side::Right)) {
            // The cards beside a stage leave only the bottom corners free.
            (Some(one), Some(other)) if one != other && !setup.mode().has_turrets() => {
                let side_by_side =
                    |side, x: f32| hands(side, pos(x - 74.0, bottom), pos(x + 74.0, bottom));
                vec![side_by_side(Side::Left, left + 6.0), side_by_side(Side::Right, right - 6.0)]
            }
            // Two people sit at the ends of a tablet, and each drives with their own left hand.
            (Some(one), Some(other)) if one != other => vec![
                hands(Side::Left, pos(left, top), pos(left, bottom)),
                hands(Side::Right, pos(right, bottom), pos(right, top)),
            ],
            (Some(_), _) => alone(Side::Left),
            (None, Some(_)) => alone(Side::Right),
            (None, None) => return None,
        };
        Some(Self {
            hands,
            mode: setup.mode(),
            snaps: setup.plain_level().is_some_and(Level::is_puzzle),
        })
    }

    /// Gives a finger that lands to the control nearest to it. `camera` shows the `arena`.
    pub fn land(
        &mut self,
        touch: Touch,
        now: Duration,
        (arena, camera): (Area, Camera),
        local: &mut LocalInput,
    ) {
        let at = pos(touch.x, touch.y);
        let distance = |place: Pos| (place - at).length() as u32;
        let nearest =
            |hands: &&mut Hands| distance(hands.drive_home).min(distance(hands.fire_home));
        let Some(hands) = self.hands.iter_mut().min_by_key(nearest) else { return };
        let spot = Some(camera.point_under(at)).filter(|&spot| arena.contains(spot));
        let spot = spot.map(Pos::to_subpixels).filter(|_| self.mode.has_turrets());
        let thumb =
            Thumb { finger: touch.finger, origin: at, at, has_moved: false, landed: now, spot };
        if hands.mine_button.is_some_and(|button| (button - at).length() < RADIUS) {
            local.touch(hands.device, Gesture::Mine);
        } else if hands.driving.is_none() && distance(hands.drive_home) < distance(hands.fire_home)
        {
            hands.driving = Some(thumb);
        } else if hands.firing.is_none() {
            hands.firing = Some(thumb);
            match spot {
                Some(spot) => local.touch(hands.device, Gesture::Aim(Aim::At(spot))),
                None if self.mode.has_turrets() => {}
                None => local.touch(hands.device, Gesture::HoldFire),
            }
        }
    }

    /// Follows a finger that moves or lifts.
    pub fn follow(&mut self, touch: Touch, now: Duration, local: &mut LocalInput) {
        for hands in &mut self.hands {
            let gestures = [hands.drive(touch, now), hands.fire(touch, self.mode, self.snaps)];
            for gesture in gestures.into_iter().flatten() {
                local.touch(hands.device, gesture);
            }
        }
    }

    /// Forgets every finger.
    pub fn let_go(&mut self) {
        for hands in &mut self.hands {
            (hands.driving, hands.firing) = (None, None);
        }
    }

    /// Draws the controls, under their names if they are `labelled`.
    pub fn draw(&self, ui: &mut Ui, local: &LocalInput, labelled: bool) {
        let fire = if self.mode.has_turrets() { Sign::Aim } else { Sign::Fire };
        for hands in &self.hands {
            let paint = SEAT_PAINTS[local.seat_of(hands.device).map_or(0, |seat| seat.index())];
            let sticks = [
                (Sign::Drive, hands.drive_home, hands.driving),
                (fire, hands.fire_home, hands.firing),
            ];
            let mine = hands.mine_button.map(|button| (Sign::Mine, button, None));
            for (sign, home, thumb) in sticks.into_iter().chain(mine) {
                // A thumb that merely taps the arena needs no stick over it.
                let thumb = thumb.filter(|it| it.has_moved || it.spot.is_none());
                let held = thumb.map(|thumb| (thumb.origin, thumb.push().unwrap_or(MIDDLE)));
                sticks::draw(&mut ui.frame, sign, paint, home, held);
                if labelled {
                    sticks::label(&mut ui.frame, sign, home);
                }
            }
        }
    }
}

impl Hands {
    /// What `touch` means, if it is of the driving thumb.
    fn drive(&mut self, touch: Touch, now: Duration) -> Vec<Gesture> {
        let Some(mut thumb) = moved(&mut self.driving, touch) else { return Vec::new() };
        if touch.action != PointerAction::Move {
            let tapped = thumb.spot.filter(|_| !thumb.has_moved && now < thumb.landed + TAP_TIME);
            return match tapped {
                Some(spot) => vec![Gesture::Aim(Aim::At(spot)), Gesture::Shoot],
                None => vec![Gesture::Drive(Vec2::ZERO)],
            };
        }
        // The stick follows a thumb that goes beyond its reach, so that turning back is as quick.
        if let Some(push) = thumb.push().filter(|push| push.length() > REACH) {
            thumb.origin = thumb.at - push * (REACH / push.length());
        }
        self.driving = Some(thumb);
        vec![Gesture::Drive(thumb.push().map_or(Vec2::ZERO, Pos::to_subpixels))]
    }

    /// Likewise for the firing one.
    fn fire(&mut self, touch: Touch, mode: Mode, snaps: bool) -> Vec<Gesture> {
        let Some(thumb) = moved(&mut self.firing, touch) else { return Vec::new() };
        let lifts = touch.action == PointerAction::Release;
        if !mode.has_turrets() {
            return Vec::from_iter(lifts.then_some(Gesture::ReleaseFire));
        }
        let aim = thumb.push().map(|push| Gesture::Aim(Aim::Towards(aim_of(push, snaps))));
        // Dragging back to the middle calls the shot off.
        let shoots = lifts && (aim.is_some() || !thumb.has_moved);
        aim.into_iter().chain(shoots.then_some(Gesture::Shoot)).collect()
    }
}

/// The aim of a thumb's `push`.
fn aim_of(push: Pos, snaps: bool) -> Angle {
    let aim = Angle::of(push.to_subpixels());
    let straight = Direction::nearest(push.to_subpixels()).map(Direction::angle);
    straight.filter(|&straight| snaps && aim.steps_to(straight).abs() <= SNAP).unwrap_or(aim)
}

/// Moves the thumb in `slot` as `touch` says, or takes it out, and gives it. `None` for another finger.
fn moved(slot: &mut Option<Thumb>, touch: Touch) -> Option<Thumb> {
    let thumb = slot.as_mut().filter(|thumb| thumb.finger == touch.finger)?;
    thumb.at = pos(touch.x, touch.y);
    thumb.has_moved |= thumb.push().is_some();
    if touch.action == PointerAction::Move { *slot } else { slot.take() }
}
