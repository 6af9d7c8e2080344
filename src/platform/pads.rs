//! Gamepads, plugged in at any time. One that drops out and comes back is the same `Pad` again.

use crate::input::{Arrow, Input, Pad, PadButton, Stick};
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

/// A stick nearer to the middle than this part of its reach is at rest.
const DEAD_ZONE: f32 = 0.3;

struct Plugged {
    controller: GameController,
    trigger_down: bool,
}

/// The place of one [`Pad`].
#[derive(Default)]
struct Slot {
    plugged: Option<Plugged>,
    /// The name of the gamepad that has it, or had it last.
    name: String,
}

/// The pads that are plugged in.
pub struct Pads {
    /// `None` where the system has no support for pads.
    subsystem: Option<GameControllerSubsystem>,
    slots: [Slot; Pad::ALL.len()],
}

impl Pads {
    /// SDL announces the pads that are already plugged in as events, like later ones.
    pub fn open(sdl: &Sdl) -> Self {
        Self { subsystem: sdl.game_controller().ok(), slots: Default::default() }
    }

    /// What a pad's `event` is to the game, if anything.
    pub fn translate(&mut self, event: &Event) -> Option<Input> {
        match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                let controller = self.subsystem.as_ref()?.open(which).ok()?;
                self.plug_in(controller).map(Input::PadFound)
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                let slot = self.slot_of(which)?;
                self.slots[slot].plugged = None;
                Some(Input::PadLost(Pad::ALL[slot]))
            }
            Event::ControllerButtonDown { which, button, .. } => {
                Some(Input::PadDown(Pad::ALL[self.slot_of(which)?], pad_button(button)?))
            }
            Event::ControllerButtonUp { which, button, .. } => {
                Some(Input::PadUp(Pad::ALL[self.slot_of(which)?], pad_button(button)?))
            }
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                let slot = self.slot_of(which)?;
                self.slots[slot].plugged.as_mut()?.moved(Pad::ALL[slot], axis, value)
            }
            _ => None,
        }
    }

    /// It takes the free slot that it had before, or else the first that is free.
    fn plug_in(&mut self, controller: GameController) -> Option<Pad> {
        if self.slot_of(controller.instance_id()).is_some() {
            return None;
        }
        let (name, slots) = (controller.name(), Pad::ALL.into_iter().zip(&mut self.slots));
        let (pad, slot) = slots
            .filter(|(_, slot)| slot.plugged.is_none())
            .min_by_key(|(_, slot)| slot.name != name)?;
        *slot = Slot { plugged: Some(Plugged { controller, trigger_down: false }), name };
        Some(pad)
    }

    fn slot_of(&self, id: u32) -> Option<usize> {
        let has_id = |plugged: &Plugged| plugged.controller.instance_id() == id;
        self.slots.iter().position(|slot| slot.plugged.as_ref().is_some_and(has_id))
    }
}

impl Plugged {
    fn moved(&mut self, pad: Pad, axis: Axis, value: i16) -> Option<Input> {
        let (stick, axes) = match axis {
            Axis::LeftX | Axis::LeftY => (Stick::Left, [Axis::LeftX, Axis::LeftY]),
            Axis::RightX | Axis::RightY => (Stick::Right, [Axis::RightX, Axis::RightY]),
            Axis::TriggerLeft => return None,
            Axis::TriggerRight => {
                let down = value > i16::MAX / 2;
                let changed = std::mem::replace(&mut self.trigger_down, down) != down;
                let input = if down { Input::PadDown } else { Input::PadUp };
                return changed.then(|| input(pad, PadButton::Trigger));
            }
        };
        let [x, y] = axes.map(|axis| f32::from(self.controller.axis(axis)) / f32::from(i16::MAX));
        Some(Input::Stick(pad, stick, if x.hypot(y) < DEAD_ZONE { [0.0; 2] } else { [x, y] }))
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
    fn a_pad_plugged_in_later_works_and_is_the_same_when_it_comes_back() {
        sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
        let sdl = sdl2::init().unwrap();
        let (mut pads, mut pump) = (Pads::open(&sdl), sdl.event_pump().unwrap());
        let mut inputs = |pads: &mut Pads| {
            pump.poll_iter().filter_map(|e| pads.translate(&e)).collect::<Vec<_>>()
        };
        inputs(&mut pads);
        // Real pads on this computer give up their slots.
        pads.slots = Default::default();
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
            assert_eq!(inputs(&mut pads), [Input::PadDown(Pad::FIRST, PadButton::South)]);
            for (lean, meant) in [(i16::MAX, 1.0), (i16::MAX / 10, 0.0)] {
                sys::SDL_JoystickSetVirtualAxis(pad, 0, lean);
                assert_eq!(
                    inputs(&mut pads),
                    [Input::Stick(Pad::FIRST, Stick::Left, [meant, 0.0])]
                );
            }
            sys::SDL_JoystickDetachVirtual(index);
            assert_eq!(inputs(&mut pads).last(), Some(&Input::PadLost(Pad::FIRST)));
            let index = sys::SDL_JoystickAttachVirtual(
                sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                6,
                15,
                0,
            );
            assert_eq!(inputs(&mut pads).first(), Some(&Input::PadFound(Pad::FIRST)));
            sys::SDL_JoystickDetachVirtual(index);
        }
    }
}
