//! One person's input between two ticks, and the command that it comes to.
//!
//! Presses are kept until a tick has seen them, so that a tap between two ticks is never lost.

use crate::classic;
use crate::game::{self, Tank};
use crate::input::{Arrow, Control, Controls, Device, Key, Pad, PadButton, PointerAction};
use crate::math::{Angle, SUBPIXELS, Ticks, Vec2};

/// Fire that is held for longer than this is no tap.
const TAP: Ticks = Ticks::from_millis(160);
/// A held arrow turns the turret by one step of an [`Angle`] more each tick, from the least to the
/// most. So a touch moves it by a hair, and it still goes half round in a second and a half.
const TURN: (i32, i32) = (3, 40);

/// The pointer is on its player's tank when it is so near to the centre.
const ON_THE_TANK: i32 = 24 * SUBPIXELS;

/// What holds a control down. Two of these may hold the same one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holder {
    Key(Key),
    Pad(Pad, PadButton),
    Thumb,
    LeftButton,
}

/// Where a stick or a finger has turned the turret.
#[derive(Clone, Copy)]
pub enum Aim {
    /// This way.
    Towards(Angle),
    /// At this point of the arena, in subpixels.
    At(Vec2),
}

/// Fire is down, for someone who aims with neither a mouse nor a stick.
#[derive(Clone, Copy)]
struct Aiming {
    aim: Angle,
    held: Ticks,
    /// The steps that the turret turned in the last tick.
    speed: i32,
}

#[derive(Default)]
pub(super) struct PlayerInput {
    pub devices: Vec<Device>,
    pub controls: Controls,
    /// The point of the arena under the mouse, if they have that.
    pub mouse: Option<Vec2>,
    /// Whether the mouse is ignored until it moves, because they play with a gamepad.
    pub has_left_the_mouse: bool,
    pub stick: Vec2,
    /// The aim of a stick or a thumb. It holds until the mouse moves again.
    pub chosen_aim: Option<Aim>,
    /// A press that waits for the reload to end.
    pub shot_wanted: bool,
    /// The oldest first.
    held: Vec<(Holder, Control)>,
    /// Pressed since the last tick, held or not.
    tapped: Vec<Control>,
    aiming: Option<Aiming>,
    right_button: Option<RightButton>,
}

/// The right button is down, for someone who plays by the mouse alone.
#[derive(Clone, Copy, PartialEq)]
enum RightButton {
    /// No tick has seen it yet.
    Pressed,
    Held,
}

impl PlayerInput {
    /// Takes note of what the pointer does.
    pub fn point(&mut self, action: PointerAction) {
        if self.controls == Controls::Keys {
            return;
        }
        (self.chosen_aim, self.has_left_the_mouse) = (None, false);
        self.shot_wanted |= action == PointerAction::Press;
        match action {
            // Classic ignores `shot_wanted`, so to fire there the button must hold Fire down.
            PointerAction::Press if self.controls == Controls::Mouse => {
                self.press(Holder::LeftButton, Control::Fire)
            }
            PointerAction::Release => self.release(Holder::LeftButton),
            PointerAction::Press | PointerAction::Move => {}
        }
    }

    pub fn press_the_right_button(&mut self) {
        match self.controls {
            Controls::Both => self.tap(Control::Mine),
            Controls::Mouse => self.right_button = Some(RightButton::Pressed),
            Controls::Keys => {}
        }
    }

    /// While the right button is down, drives the tank at this `place` towards the pointer. A press on
    /// the tank itself lays a mine.
    pub fn follow_the_pointer(&mut self, place: Vec2) {
        let Some((button, pointer)) = self.right_button.zip(self.mouse) else { return };
        let is_on_the_tank = (pointer - place).length() < ON_THE_TANK;
        if is_on_the_tank && button == RightButton::Pressed {
            self.tap(Control::Mine);
        }
        self.right_button = Some(RightButton::Held);
        self.stick = if is_on_the_tank { Vec2::ZERO } else { pointer - place };
    }

    pub fn press(&mut self, holder: Holder, control: Control) {
        // A held key repeats, and a repeat is no new press.
        if !self.held.contains(&(holder, control)) {
            self.held.push((holder, control));
            self.tap(control);
            self.shot_wanted |= control == Control::Fire;
        }
    }

    pub fn tap(&mut self, control: Control) {
        self.tapped.push(control);
    }

    pub fn has_tapped(&self, control: Control) -> bool {
        self.tapped.contains(&control)
    }

    pub fn release(&mut self, holder: Holder) {
        self.held.retain(|&(other, _)| other != holder);
        if holder == Holder::Key(Key::MOUSE_RIGHT) && self.right_button.take().is_some() {
            self.stick = Vec2::ZERO;
        }
    }

    pub fn release_all(&mut self) {
        self.forget_taps();
        (self.held, self.stick, self.right_button) = (Vec::new(), Vec2::ZERO, None);
    }

    pub fn forget_taps(&mut self) {
        self.forget_shot();
        self.tapped.clear();
    }

    pub fn forget_shot(&mut self) {
        (self.shot_wanted, self.aiming) = (false, None);
    }

    pub fn is_in_use(&self) -> bool {
        !self.held.is_empty()
            || !self.tapped.is_empty()
            || self.stick != Vec2::ZERO
            || self.shot_wanted
            || self.right_button.is_some()
    }

    pub fn holds_the_mouse(&self) -> bool {
        self.devices.contains(&Device::Mouse)
            && !self.has_left_the_mouse
            && self.controls != Controls::Keys
    }

    /// Where the barrel of their `tank` points.
    pub fn aim(&self, tank: &Tank) -> Angle {
        let mouse = self.mouse.filter(|_| self.holds_the_mouse()).map(Aim::At);
        match self.chosen_aim.or(mouse) {
            Some(Aim::Towards(angle)) => angle,
            Some(Aim::At(point)) => Angle::of(point - tank.at),
            None if self.holds_the_mouse() => tank.turret,
            None => self.aiming.map_or(tank.heading.angle(), |aiming| aiming.aim),
        }
    }

    /// The command for a `tank` of Ricochet's, which has none while it is destroyed.
    pub fn ricochet(&mut self, tank: Option<&Tank>, can_fire: bool) -> game::Command {
        let steps = || self.arrows().map(Arrow::step);
        let across = steps().map(|(x, _)| x).find(|&x| x != 0).unwrap_or(0);
        let down = steps().map(|(_, y)| y).find(|&y| y != 0).unwrap_or(0);
        let drive = game::Direction::nearest(Vec2::new(across, down))
            .or(game::Direction::nearest(self.stick));
        self.tapped.clear();
        let Some(tank) = tank else {
            self.forget_shot();
            return game::Command::default();
        };
        let aims_freely = self.holds_the_mouse() || self.chosen_aim.is_some();
        if !aims_freely && self.shot_wanted && self.holds_fire() {
            return game::Command { drive: self.take_aim(tank, drive), ..Default::default() };
        }
        let mut shot = None;
        if can_fire && self.shot_wanted {
            shot = Some(self.aim(tank));
            self.forget_shot();
        }
        game::Command { drive, shot, mine: false, give_up: false }
    }

    /// While fire is held the tank stands, and left and right turn its turret. Gives the way to drive.
    fn take_aim(&mut self, tank: &Tank, drive: Option<game::Direction>) -> Option<game::Direction> {
        let facing = drive.unwrap_or(tank.heading).angle();
        let aiming = self.aiming.get_or_insert(Aiming { aim: facing, held: Ticks::ZERO, speed: 0 });
        aiming.held += Ticks(1);
        if aiming.held <= TAP {
            aiming.aim = facing;
            return drive;
        }
        let side = drive.map_or(0, |way| way.angle().step(2).x.signum());
        let kept = if side == aiming.speed.signum() { aiming.speed.abs() } else { 0 };
        aiming.speed = side * (kept + 1).clamp(TURN.0, TURN.1);
        aiming.aim = aiming.aim.turned(aiming.speed);
        None
    }

    pub fn classic(&mut self, can_fire: bool) -> classic::Command {
        let keys = self.arrows().next().map(Arrow::step).map(|(x, y)| Vec2::new(x, y));
        let way = Some(keys.unwrap_or(self.stick)).filter(|&way| way != Vec2::ZERO);
        let nearest =
            |way: Vec2| classic::Direction::ALL.into_iter().max_by_key(|d| d.step().dot(way));
        let fire = (self.holds_fire() || self.has_tapped(Control::Fire)) && can_fire;
        self.forget_taps();
        classic::Command { drive: way.and_then(nearest), fire, give_up: false }
    }

    pub fn holds_fire(&self) -> bool {
        self.held.iter().any(|&(_, control)| control == Control::Fire)
    }

    /// The arrows that count in this tick, the latest first.
    fn arrows(&self) -> impl Iterator<Item = Arrow> {
        let all = self.held.iter().map(|&(_, control)| control).chain(self.tapped.iter().copied());
        all.rev().filter_map(|control| match control {
            Control::Drive(arrow) => Some(arrow),
            Control::Fire | Control::Mine => None,
        })
    }
}
