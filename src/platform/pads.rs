//! Gamepads, plugged in at any time. One that drops out and comes back is the same `Pad` again.
//! Where two that look alike have both dropped out, whoever holds one is asked which it is.

use crate::input::{Arrow, Input, Pad, PadButton, Stick};
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl, sys};
use std::collections::BTreeSet;
use std::ffi::{CStr, CString};

/// A stick nearer to the middle than this part of its reach is at rest.
const DEAD_ZONE: f32 = 0.3;

struct Plugged {
    controller: GameController,
    trigger_down: bool,
}

/// All that tells one gamepad from another. Many have no serial number, and where one is plugged in
/// says nothing: systems number their ports anew.
#[derive(PartialEq)]
struct Identity {
    name: String,
    serial: Option<CString>,
}

/// The place of one [`Pad`].
#[derive(Default)]
struct Slot {
    plugged: Option<Plugged>,
    /// The gamepad that has it, or had it last.
    owner: Option<Identity>,
}

/// The pads that are plugged in.
pub struct Pads {
    /// `None` where the system has no support for pads.
    subsystem: Option<GameControllerSubsystem>,
    slots: [Slot; Pad::ALL.len()],
    /// Those that have come back, and that could each be one of several.
    in_doubt: Vec<GameController>,
}

impl Pads {
    /// SDL announces the pads that are already plugged in as events, like later ones.
    pub fn open(sdl: &Sdl) -> Self {
        let subsystem = sdl.game_controller().ok();
        Self { subsystem, slots: Default::default(), in_doubt: Vec::new() }
    }

    /// What a pad's `event` is to the game.
    pub fn translate(&mut self, event: &Event) -> Vec<Input> {
        let asked_about = self.pads_in_doubt();
        let mut inputs = Vec::from_iter(self.handle(event));
        // When all but one have been claimed, the last needs no asking.
        while let Some(index) = self.in_doubt.iter().position(|it| self.left_by(it).len() < 2) {
            let controller = self.in_doubt.remove(index);
            inputs.extend(self.plug_in(controller));
        }
        if self.pads_in_doubt() != asked_about {
            inputs.push(Input::PadsInDoubt(self.pads_in_doubt()));
        }
        inputs
    }

    fn handle(&mut self, event: &Event) -> Option<Input> {
        match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                let controller = self.subsystem.as_ref()?.open(which).ok()?;
                let id = controller.instance_id();
                self.in_doubt.retain(|other| other.instance_id() != id);
                if self.pad_of(id).is_none() {
                    self.in_doubt.push(controller);
                }
                None
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.in_doubt.retain(|controller| controller.instance_id() != which);
                let pad = self.pad_of(which)?;
                self.slots[pad.index()].plugged = None;
                Some(Input::PadLost(pad))
            }
            Event::ControllerButtonDown { which, button, .. } => match self.pad_of(which) {
                Some(pad) => Some(Input::PadDown(pad, pad_button(button)?)),
                None => self.claim(which, pad_button(button)?),
            },
            Event::ControllerButtonUp { which, button, .. } => {
                Some(Input::PadUp(self.pad_of(which)?, pad_button(button)?))
            }
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                let pad = self.pad_of(which)?;
                self.slots[pad.index()].plugged.as_mut()?.moved(pad, axis, value)
            }
            _ => None,
        }
    }

    /// It takes the place that it had before, or else the first that is free.
    fn plug_in(&mut self, controller: GameController) -> Option<Input> {
        let pad = self.left_by(&controller).first().copied().or(self.free().next())?;
        Some(self.seat(controller, pad))
    }

    /// Whoever holds the gamepad in doubt with this `id` says by a `button` which it is.
    fn claim(&mut self, id: u32, button: PadButton) -> Option<Input> {
        let index = self.in_doubt.iter().position(|controller| controller.instance_id() == id)?;
        let choices = self.left_by(&self.in_doubt[index]);
        let pad = choices.into_iter().find(|pad| button == PadButton::Arrow(pad.claimed_by()))?;
        let controller = self.in_doubt.remove(index);
        Some(self.seat(controller, pad))
    }

    fn seat(&mut self, controller: GameController, pad: Pad) -> Input {
        let owner = Some(Identity::of(&controller));
        let plugged = Some(Plugged { controller, trigger_down: false });
        self.slots[pad.index()] = Slot { plugged, owner };
        Input::PadFound(pad)
    }

    fn free(&self) -> impl Iterator<Item = Pad> {
        Pad::ALL.into_iter().filter(|pad| self.slots[pad.index()].plugged.is_none())
    }

    /// The free places that `controller`, or one just like it, had last.
    fn left_by(&self, controller: &GameController) -> Vec<Pad> {
        let identity = Some(Identity::of(controller));
        self.free().filter(|pad| self.slots[pad.index()].owner == identity).collect()
    }

    fn pads_in_doubt(&self) -> BTreeSet<Pad> {
        self.in_doubt.iter().flat_map(|controller| self.left_by(controller)).collect()
    }

    fn pad_of(&self, id: u32) -> Option<Pad> {
        let has_id = |plugged: &Plugged| plugged.controller.instance_id() == id;
        Pad::ALL
            .into_iter()
            .find(|pad| self.slots[pad.index()].plugged.as_ref().is_some_and(has_id))
    }
}

impl Identity {
    // The sdl2 crate has no call for the serial number.
    #[allow(unsafe_code)]
    fn of(controller: &GameController) -> Self {
        // SAFETY: the gamepad is open, so SDL finds it, and gives null or a C string that it keeps.
        let serial = unsafe {
            let raw = sys::SDL_GameControllerFromInstanceID(controller.instance_id() as i32);
            let serial = sys::SDL_GameControllerGetSerial(raw);
            (!serial.is_null()).then(|| CStr::from_ptr(serial).to_owned())
        };
        Self { name: controller.name(), serial }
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
                let changed = self.trigger_down != down;
                self.trigger_down = down;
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
        Button::X => PadButton::West,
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

    /// A virtual gamepad, which is unplugged when it is dropped. All of them look alike.
    struct Virtual(*mut sys::SDL_Joystick);

    // SAFETY: SDL's joysticks are running, and each virtual one is used only while it is attached.
    impl Virtual {
        fn plug_in() -> Self {
            let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
            Self(unsafe { sys::SDL_JoystickOpen(sys::SDL_JoystickAttachVirtual(kind, 6, 15, 0)) })
        }

        fn press(&self, button: Button) {
            unsafe { sys::SDL_JoystickSetVirtualButton(self.0, button as i32, 1) };
        }

        fn lean(&self, across: i16) {
            unsafe { sys::SDL_JoystickSetVirtualAxis(self.0, 0, across) };
        }
    }

    impl Drop for Virtual {
        fn drop(&mut self) {
            unsafe {
                let id = sys::SDL_JoystickInstanceID(self.0);
                let is_this = |&index: &i32| sys::SDL_JoystickGetDeviceInstanceID(index) == id;
                sys::SDL_JoystickDetachVirtual((0..sys::SDL_NumJoysticks()).find(is_this).unwrap());
            }
        }
    }

    /// SDL starts on one thread only, so this is one test.
    #[test]
    fn a_pad_that_comes_back_is_the_same_again_and_two_alike_are_asked_about() {
        use Input::{PadDown, PadFound, PadLost, PadsInDoubt};
        sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
        let sdl = sdl2::init().unwrap();
        let (mut pads, mut pump) = (Pads::open(&sdl), sdl.event_pump().unwrap());
        // Real pads on this computer get no slots.
        pump.poll_iter().for_each(drop);
        let mut inputs = || Vec::from_iter(pump.poll_iter().flat_map(|it| pads.translate(&it)));
        let [first, second, ..] = Pad::ALL;

        let (anns, beas) = (Virtual::plug_in(), Virtual::plug_in());
        assert_eq!(inputs(), [PadFound(first), PadFound(second)]);
        for (lean, meant) in [(i16::MAX, 1.0), (i16::MAX / 10, 0.0), (0, 0.0)] {
            anns.lean(lean);
            assert_eq!(inputs(), [Input::Stick(first, Stick::Left, [meant, 0.0])]);
        }
        drop(beas);
        assert_eq!(inputs(), [PadLost(second)]);
        let beas = Virtual::plug_in();
        assert_eq!(inputs(), [PadFound(second)]);

        drop((anns, beas));
        assert_eq!(inputs(), [PadLost(first), PadLost(second)]);
        let both = || PadsInDoubt([first, second].into());
        let beas = Virtual::plug_in();
        assert_eq!(inputs(), [both()]);
        drop(beas);
        assert_eq!(inputs(), [PadsInDoubt([].into())]);

        let (beas, anns) = (Virtual::plug_in(), Virtual::plug_in());
        assert_eq!(inputs(), [both()]);
        beas.press(Button::A);
        beas.press(Button::DPadUp);
        assert_eq!(
            inputs(),
            [],
            "firing, and the arrow of a pad that is not missing, claim nothing"
        );
        beas.press(Button::DPadRight);
        assert_eq!(inputs(), [PadFound(second), PadFound(first), PadsInDoubt([].into())]);
        anns.press(Button::A);
        assert_eq!(inputs(), [PadDown(first, PadButton::South)]);
    }
}
