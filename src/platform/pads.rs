//! Gamepads, plugged in at any time. The first to come takes the first free seat.

use crate::input::{Arrow, Input, LocalSeat, PadButton, Stick};
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

/// A stick nearer to the middle than this part of its reach is at rest.
const DEAD_ZONE: f32 = 0.3;
const SEATS: [LocalSeat; 2] = [LocalSeat::First, LocalSeat::Second];

struct Pad {
    controller: GameController,
    trigger_down: bool,
}

/// The pads in the two seats.
pub struct Pads {
    /// `None` where the system has no support for pads.
    subsystem: Option<GameControllerSubsystem>,
    seats: [Option<Pad>; 2],
}

impl Pads {
    /// SDL announces the pads that are already plugged in as events, like later ones.
    pub fn open(sdl: &Sdl) -> Self {
        Self { subsystem: sdl.game_controller().ok(), seats: [None, None] }
    }

    /// What a pad's `event` is to the game, if anything.
    pub fn translate(&mut self, event: &Event) -> Option<Input> {
        match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                let controller = self.subsystem.as_ref()?.open(which).ok()?;
                if self.seat_of(controller.instance_id()).is_none() {
                    let free = self.seats.iter_mut().find(|seat| seat.is_none())?;
                    *free = Some(Pad { controller, trigger_down: false });
                }
                None
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.seats[self.seat_of(which)?] = None;
                Some(Input::Interrupted)
            }
            Event::ControllerButtonDown { which, button, .. } => {
                Some(Input::PadDown(SEATS[self.seat_of(which)?], pad_button(button)?))
            }
            Event::ControllerButtonUp { which, button, .. } => {
                Some(Input::PadUp(SEATS[self.seat_of(which)?], pad_button(button)?))
            }
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                let seat = self.seat_of(which)?;
                self.seats[seat].as_mut()?.moved(SEATS[seat], axis, value)
            }
            _ => None,
        }
    }

    fn seat_of(&self, id: u32) -> Option<usize> {
        let has_id = |pad: &Pad| pad.controller.instance_id() == id;
        self.seats.iter().position(|seat| seat.as_ref().is_some_and(has_id))
    }
}

impl Pad {
    fn moved(&mut self, seat: LocalSeat, axis: Axis, value: i16) -> Option<Input> {
        let (stick, axes) = match axis {
            Axis::LeftX | Axis::LeftY => (Stick::Left, [Axis::LeftX, Axis::LeftY]),
            Axis::RightX | Axis::RightY => (Stick::Right, [Axis::RightX, Axis::RightY]),
            Axis::TriggerLeft => return None,
            Axis::TriggerRight => {
                let down = value > i16::MAX / 2;
                let changed = std::mem::replace(&mut self.trigger_down, down) != down;
                let input = if down { Input::PadDown } else { Input::PadUp };
                return changed.then(|| input(seat, PadButton::Trigger));
            }
        };
        let [x, y] = axes.map(|axis| f32::from(self.controller.axis(axis)) / f32::from(i16::MAX));
        Some(Input::Stick(seat, stick, if x.hypot(y) < DEAD_ZONE { [0.0; 2] } else { [x, y] }))
    }
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::A => PadButton::South,
        Button::B => PadButton::East,
        Button::Y => PadButton::North,
        Button::Start => PadButton::Start,
        Button::LeftShoulder => PadButton::LeftShoulder,
        Button::RightShoulder => PadButton::RightShoulder,
        Button::DPadUp => PadButton::Arrow(Arrow::Up),
        Button::DPadDown => PadButton::Arrow(Arrow::Down),
        Button::DPadLeft => PadButton::Arrow(Arrow::Left),
        Button::DPadRight => PadButton::Arrow(Arrow::Right),
        _ => return None,
    })
}

#[cfg(test)]
#[allow(unsafe_code)]
mod tests {
    use super::*;
    use sdl2::sys;

    #[test]
    fn a_pad_plugged_in_later_works_and_losing_it_interrupts() {
        sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
        let sdl = sdl2::init().unwrap();
        let (mut pads, mut pump) = (Pads::open(&sdl), sdl.event_pump().unwrap());
        let mut inputs = |pads: &mut Pads| {
            pump.poll_iter().filter_map(|e| pads.translate(&e)).collect::<Vec<_>>()
        };
        inputs(&mut pads);
        // Real pads on this computer give up their seats.
        pads.seats = [None, None];
        // SAFETY: SDL's joysticks are running, and the virtual one is used only while attached.
        unsafe {
            let index = sys::SDL_JoystickAttachVirtual(
                sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                6,
                15,
                0,
            );
            let pad = sys::SDL_JoystickOpen(index);
            inputs(&mut pads);
            sys::SDL_JoystickSetVirtualButton(pad, 0, 1);
            assert_eq!(inputs(&mut pads), [Input::PadDown(LocalSeat::First, PadButton::South)]);
            for (lean, meant) in [(i16::MAX, 1.0), (i16::MAX / 10, 0.0)] {
                sys::SDL_JoystickSetVirtualAxis(pad, 0, lean);
                assert_eq!(
                    inputs(&mut pads),
                    [Input::Stick(LocalSeat::First, Stick::Left, [meant, 0.0])]
                );
            }
            sys::SDL_JoystickDetachVirtual(index);
            assert_eq!(inputs(&mut pads).last(), Some(&Input::Interrupted));
        }
    }
}
