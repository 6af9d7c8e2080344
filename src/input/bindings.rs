//! Which key does what in play.

use super::{Arrow, Device, Input, Key, KeyPress, KeyboardHalf};

/// What a player can do with a tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Drive this way.
    Drive(Arrow),
    /// Fire.
    Fire,
    /// Lay a mine.
    Mine,
}

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// One player's control.
    Tank(KeyboardHalf, Control),
    /// The first player's second fire key: the two originals chose different ones.
    AlsoFire,
    /// Start the level again.
    Restart,
    /// Go back in the run, for as long as it is held.
    Rewind,
    /// Turn the sound off or on.
    Mute,
}

/// Each action, its name in `settings.toml`, and its key until the user chooses another.
const DEFAULTS: [(Action, &str, Key); 16] = [
    (Action::Tank(KeyboardHalf::First, Control::Drive(Arrow::Up)), "up", Key::W),
    (Action::Tank(KeyboardHalf::First, Control::Drive(Arrow::Left)), "left", Key::A),
    (Action::Tank(KeyboardHalf::First, Control::Drive(Arrow::Down)), "down", Key::S),
    (Action::Tank(KeyboardHalf::First, Control::Drive(Arrow::Right)), "right", Key::D),
    (Action::Tank(KeyboardHalf::First, Control::Fire), "fire", Key::SPACE),
    (Action::AlsoFire, "also_fire", Key::J),
    (Action::Tank(KeyboardHalf::First, Control::Mine), "mine", Key::E),
    (Action::Tank(KeyboardHalf::Second, Control::Drive(Arrow::Up)), "second_up", Key::UP),
    (Action::Tank(KeyboardHalf::Second, Control::Drive(Arrow::Left)), "second_left", Key::LEFT),
    (Action::Tank(KeyboardHalf::Second, Control::Drive(Arrow::Down)), "second_down", Key::DOWN),
    (Action::Tank(KeyboardHalf::Second, Control::Drive(Arrow::Right)), "second_right", Key::RIGHT),
    (Action::Tank(KeyboardHalf::Second, Control::Fire), "second_fire", Key::SLASH),
    (Action::Tank(KeyboardHalf::Second, Control::Mine), "second_mine", Key::PERIOD),
    (Action::Restart, "restart", Key::R),
    (Action::Rewind, "go_back", Key::BACKSPACE),
    (Action::Mute, "mute", Key::M),
];

impl Action {
    /// Every action and its name in `settings.toml`.
    pub fn named() -> impl Iterator<Item = (Self, &'static str)> {
        DEFAULTS.into_iter().map(|(action, name, _)| (action, name))
    }
}

/// A key for every action, and no key twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings([(Action, Key); DEFAULTS.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(DEFAULTS.map(|(action, _, key)| (action, key)))
    }
}

impl Bindings {
    /// Whether `key` may be bound: it has a name, and no fixed job.
    pub fn allows(key: Key) -> bool {
        key.name().is_some() && ![Key::ESCAPE, Key::F3, Key::F6, Key::F7, Key::F11].contains(&key)
    }

    /// What `press` does. A key of the keypad that has no job of its own has that of its arrow.
    pub fn action(&self, press: KeyPress) -> Option<Action> {
        self.action_at(press.key).or_else(|| self.action_at(press.meant_key()))
    }

    /// The control of a tank that `input` presses, if any, and the device that it is on.
    pub fn control(&self, input: &Input) -> Option<(Device, Control)> {
        Some(match *input {
            Input::KeyDown(press) => match self.action(press)? {
                Action::Tank(half, control) => (Device::Keys(half), control),
                Action::AlsoFire => (Device::Keys(KeyboardHalf::First), Control::Fire),
                Action::Restart | Action::Rewind | Action::Mute => return None,
            },
            Input::PadDown(pad, button) => (Device::Pad(pad), button.control()?),
            _ => return None,
        })
    }

    fn action_at(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|(_, bound)| *bound == key).map(|&(action, _)| action)
    }

    /// The key for `action`.
    pub fn key(&self, action: Action) -> Key {
        self.0[self.index(action)].1
    }

    /// Binds `key` to `action`. An action that had the key takes the old one, and is returned.
    pub fn bind(&mut self, action: Action, key: Key) -> Option<Action> {
        let displaced = self.action_at(key).filter(|&other| other != action);
        if let Some(other) = displaced {
            self.0[self.index(other)].1 = self.key(action);
        }
        self.0[self.index(action)].1 = key;
        displaced
    }

    fn index(&self, action: Action) -> usize {
        self.0.iter().take_while(|(bound, _)| *bound != action).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binding_a_taken_key_swaps_the_two_actions() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.bind(Action::Restart, Key::M), Some(Action::Mute));
        assert_eq!((bindings.key(Action::Restart), bindings.key(Action::Mute)), (Key::M, Key::R));
    }
}
