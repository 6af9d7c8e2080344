//! Hands each key, click, gamepad and thumb to the seat that has it.

use super::player_input::{Aim, Holder, PlayerInput};
use crate::game;
use crate::input::{Bindings, Control, Controls, Device, Input, Key, KeyboardHalf, Pad, Stick};
use crate::math::{Angle, Vec2};
use crate::run::{Command, Mode, World};
use crate::seat::{Players, Seat};

/// The length of a stick's vector when it is pushed all the way.
const STICK_REACH: f32 = 25_600.0;

/// What a thumb on the touch screen asks of its tank.
#[derive(Clone, Copy)]
pub enum Gesture {
    /// Drive this way, or stand if it is zero.
    Drive(Vec2),
    /// Turn the turret.
    Aim(Aim),
    /// Fire once, as soon as the gun is loaded.
    Shoot,
    /// Keep firing, in a stage.
    HoldFire,
    /// Stop firing.
    ReleaseFire,
    /// Lay a mine.
    Mine,
}

/// The input of everyone who plays at this computer.
pub struct LocalInput {
    /// One for each seat.
    players: Vec<PlayerInput>,
}

impl LocalInput {
    /// Until others are assigned, a lone player has every device, and each of two has half of the
    /// keyboard, an end of the touch screen and a gamepad.
    pub(super) fn new(players: Players) -> Self {
        let input = |seat: Seat| {
            let keys =
                [Device::Mouse, Device::Keys(KeyboardHalf::Second)].get(seat.index()).copied();
            let touch = Device::TOUCH.get(seat.index()).copied();
            let own = keys.into_iter().chain(touch).chain([Device::Pad(Pad::ALL[seat.index()])]);
            let mut input = PlayerInput::default();
            input.devices =
                if players == Players::One { Device::all().collect() } else { own.collect() };
            input
        };
        Self { players: players.seats().map(input).collect() }
    }

    /// Gives `seat` these `devices` and no others.
    pub fn assign(&mut self, seat: Seat, devices: Vec<Device>) {
        self.players[seat.index()].devices = devices;
    }

    /// Whether any seat has `device`.
    pub fn has(&self, device: Device) -> bool {
        self.seat_of(device).is_some()
    }

    /// The seat that has `device`, if any.
    pub fn seat_of(&self, device: Device) -> Option<Seat> {
        let index = self.players.iter().position(|player| player.devices.contains(&device))?;
        Some(Seat::ALL[index])
    }

    /// Tells it the `point` of the arena that is under the mouse, in subpixels.
    pub fn point_at(&mut self, point: Option<Vec2>) {
        self.players.iter_mut().for_each(|player| player.mouse = point);
    }

    /// Lets someone who is alone play with these `controls`.
    pub fn use_controls(&mut self, controls: Controls) {
        if let [player] = &mut self.players[..] {
            player.controls = controls;
        }
    }

    /// Whoever has a gamepad as well does not aim with the mouse until they move it.
    pub fn put_the_mouse_aside(&mut self) {
        for player in &mut self.players {
            player.has_left_the_mouse =
                player.devices.iter().any(|it| matches!(it, Device::Pad(_)));
        }
    }

    /// Lets go of everything.
    pub fn release_all(&mut self) {
        self.players.iter_mut().for_each(PlayerInput::release_all);
    }

    /// Forgets presses that no tick has seen, such as those that worked a menu.
    pub fn forget_taps(&mut self) {
        self.players.iter_mut().for_each(PlayerInput::forget_taps);
    }

    /// Whether anyone has asked to drive or to fire.
    pub fn is_in_use(&self) -> bool {
        self.players.iter().any(PlayerInput::is_in_use)
    }

    /// The seat that aims with the mouse at the moment, if any.
    pub fn mouse_seat(&self) -> Option<Seat> {
        let has_it = |player: &PlayerInput| player.holds_the_mouse() && player.chosen_aim.is_none();
        self.players.iter().position(has_it).map(|index| Seat::ALL[index])
    }

    /// Takes note of `input`.
    pub fn handle(&mut self, input: &Input, bindings: &Bindings) {
        match (input, bindings.control(input)) {
            (&Input::KeyDown(press), Some((device, control))) => {
                self.tell(device, |player| player.press(Holder::Key(press.key), control))
            }
            (&Input::PadDown(pad, button), Some((device, control))) => {
                self.tell(device, |player| player.press(Holder::Pad(pad, button), control))
            }
            // The key is bound to something else, such as Restart.
            (&Input::KeyDown(press), None) if bindings.action(press).is_some() => {}
            _ => self.follow(input),
        }
    }

    /// Takes note of an `input` that presses no key or button of a tank.
    fn follow(&mut self, input: &Input) {
        match *input {
            Input::KeyUp(key) => {
                self.players.iter_mut().for_each(|player| player.release(Holder::Key(key)))
            }
            Input::PadUp(pad, button) => {
                self.tell(Device::Pad(pad), |player| player.release(Holder::Pad(pad, button)))
            }
            Input::Stick(pad, Stick::Left, push) => {
                self.tell(Device::Pad(pad), |player| player.stick = stick_vector(push))
            }
            Input::Stick(pad, Stick::Right, push) if push != [0.0; 2] => {
                self.tell(Device::Pad(pad), |player| {
                    player.chosen_aim = Some(Aim::Towards(Angle::of(stick_vector(push))))
                });
            }
            Input::KeyDown(press) if press.key == Key::MOUSE_RIGHT && self.has(Device::Mouse) => {
                self.tell(Device::Mouse, PlayerInput::press_the_right_button)
            }
            Input::Pointer(action, _) if self.has(Device::Mouse) => {
                self.tell(Device::Mouse, |player| player.point(action))
            }
            _ => {}
        }
    }

    /// Takes note of a `gesture` on the touch screen, at the end that is this `device`.
    pub fn touch(&mut self, device: Device, gesture: Gesture) {
        self.tell(device, |player| match gesture {
            Gesture::Drive(way) => player.stick = way,
            Gesture::Aim(aim) => player.chosen_aim = Some(aim),
            Gesture::Shoot => player.shot_wanted = true,
            Gesture::HoldFire => player.press(Holder::Thumb, Control::Fire),
            Gesture::ReleaseFire => player.release(Holder::Thumb),
            Gesture::Mine => player.tap(Control::Mine),
        });
    }

    /// Where `seat` aims, while its tank lives and has a turret.
    pub(super) fn aim(&self, world: &World, seat: Seat) -> Option<Angle> {
        let tank = world.tank(seat).filter(|_| world.outcome().is_none())?;
        Some(self.players[seat.index()].aim(tank))
    }

    /// The command of `seat` for the next tick of `world`.
    pub(super) fn command(&mut self, seat: Seat, world: &World) -> Command {
        let (player, can_fire) = (&mut self.players[seat.index()], world.can_fire(seat));
        // A press waits for a reload, but not for a round to begin or a bullet to come down.
        if world.versus().is_some_and(|fight| !fight.round().is_loaded(seat))
            && !player.holds_fire()
        {
            player.forget_shot();
        }
        if let Some(place) = world.place_of(seat) {
            player.follow_the_pointer(place);
        }
        match world.mode() {
            Mode::Ricochet | Mode::Versus => {
                let mine = player.has_tapped(Control::Mine) && world.can_lay_mine(seat);
                Command::Ricochet(game::Command {
                    mine,
                    ..player.ricochet(world.tank(seat), can_fire)
                })
            }
            Mode::Classic => Command::Classic(player.classic(can_fire)),
        }
    }

    fn tell(&mut self, device: Device, news: impl FnOnce(&mut PlayerInput)) {
        let has_it =
            |player: &&mut PlayerInput| player.devices.iter().any(|own| own.clashes_with(device));
        if let Some(player) = self.players.iter_mut().find(has_it) {
            news(player);
        }
    }
}

fn stick_vector([x, y]: [f32; 2]) -> Vec2 {
    Vec2::new((x * STICK_REACH).round() as i32, (y * STICK_REACH).round() as i32)
}
