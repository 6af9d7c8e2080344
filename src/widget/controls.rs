//! Turns keys, the mouse and gamepads into one command a tick.
//!
//! Presses are kept until a tick has seen them, so that a tap between two ticks is never lost.

use crate::classic::{self, Battle, Players};
use crate::game::{self, Game};
use crate::input::{
    Action, Arrow, Bindings, Control, Input, Key, PadButton, PointerAction, Seat, Stick,
};
use crate::math::{Angle, Vec2};
use crate::run::{Command, Commands, World};
use crate::view::{Pos, pos};

/// What holds a control down. Two things may hold the same one.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Key(Key),
    Pad(Seat, PadButton),
}

/// One player's hands.
#[derive(Default)]
struct Hands {
    /// The oldest first.
    held: Vec<(Source, Control)>,
    /// Pressed since the last tick, held or not.
    tapped: Vec<Control>,
    stick: Vec2,
}

impl Hands {
    /// The arrows that count in this tick, the latest first.
    fn arrows(&self) -> impl Iterator<Item = Arrow> {
        let all = self.held.iter().map(|&(_, control)| control).chain(self.tapped.iter().copied());
        all.rev().filter_map(
            |control| if let Control::Drive(arrow) = control { Some(arrow) } else { None },
        )
    }
}

/// Both players' input between ticks.
pub struct Controls {
    players: Players,
    hands: [Hands; 2],
    /// Ricochet: a press that waits for the reload to end.
    shot_wanted: bool,
    /// Ricochet: the right stick's aim, until the mouse moves again.
    stick_aim: Option<Angle>,
}

impl Controls {
    /// Alone, a player may use either seat's keys and any gamepad.
    pub fn new(players: Players) -> Self {
        Self { players, hands: Default::default(), shot_wanted: false, stick_aim: None }
    }

    /// Lets go of everything.
    pub fn release_all(&mut self) {
        *self = Self { stick_aim: self.stick_aim, ..Self::new(self.players) };
    }

    /// Forgets presses that no tick has seen, such as those that worked a menu.
    pub fn forget_taps(&mut self) {
        self.shot_wanted = false;
        self.hands.iter_mut().for_each(|hands| hands.tapped.clear());
    }

    /// Takes note of `input`.
    pub fn handle(&mut self, input: &Input, bindings: &Bindings) {
        match *input {
            Input::KeyDown(press) => match bindings.action(press) {
                Some(Action::Tank(seat, control)) => {
                    self.press(seat, Source::Key(press.key), control)
                }
                Some(Action::AlsoFire) => {
                    self.press(Seat::First, Source::Key(press.key), Control::Fire)
                }
                _ => {}
            },
            Input::KeyUp(key) => self.release(Source::Key(key)),
            Input::PadDown(seat, button) => match button {
                PadButton::Arrow(arrow) => {
                    self.press(seat, Source::Pad(seat, button), Control::Drive(arrow))
                }
                PadButton::South | PadButton::RightShoulder | PadButton::Trigger => {
                    self.press(seat, Source::Pad(seat, button), Control::Fire);
                }
                _ => {}
            },
            Input::PadUp(seat, button) => self.release(Source::Pad(seat, button)),
            Input::Stick(seat, Stick::Left, [x, y]) => {
                self.hands_of(seat).stick = pos(x, y).to_subpixels()
            }
            Input::Stick(_, Stick::Right, [x, y]) if [x, y] != [0.0; 2] => {
                self.stick_aim = Some(Angle::of((pos(x, y) * 100.0).to_subpixels()));
            }
            Input::Pointer(action, _) => {
                self.stick_aim = None;
                self.shot_wanted |= action == PointerAction::Press;
            }
            _ => {}
        }
    }

    /// Whether a gamepad aims, and not the mouse.
    pub fn aims_by_stick(&self) -> bool {
        self.stick_aim.is_some()
    }

    /// Where the player aims, with the mouse over this point of the arena.
    pub fn aim(&self, game: &Game, mouse: Option<Pos>) -> Angle {
        let by_mouse = mouse.map(|point| Angle::of(point.to_subpixels() - game.player().at));
        self.stick_aim.or(by_mouse).unwrap_or(game.player().turret)
    }

    /// The command for the next tick of `world`.
    pub fn command(&mut self, world: &World, mouse: Option<Pos>) -> Commands {
        let command = Commands::of_each(self.players, |seat| match world {
            World::Ricochet(game) => Command::Ricochet(self.ricochet(game, mouse)),
            World::Classic(battle) => Command::Classic(self.classic(battle, seat.index())),
        });
        self.hands.iter_mut().for_each(|hands| hands.tapped.clear());
        command
    }

    fn ricochet(&mut self, game: &Game, mouse: Option<Pos>) -> game::Command {
        let hands = &self.hands[0];
        let latest = |part: fn((i32, i32)) -> i32| {
            hands.arrows().map(|arrow| part(arrow.step())).find(|&step| step != 0).unwrap_or(0)
        };
        let keys = Vec2::new(latest(|(x, _)| x), latest(|(_, y)| y));
        let drive = game::Direction::nearest(keys).or(game::Direction::nearest(hands.stick));
        let fires =
            game.can_fire(crate::seat::Seat::FIRST) && std::mem::take(&mut self.shot_wanted);
        game::Command { drive, shot: fires.then(|| self.aim(game, mouse)), give_up: false }
    }

    fn classic(&self, battle: &Battle, seat: usize) -> classic::Command {
        let hands = &self.hands[seat];
        let keys = hands.arrows().next().map(Arrow::step).map(|(x, y)| Vec2::new(x, y));
        let way = Some(keys.unwrap_or(hands.stick)).filter(|&way| way != Vec2::ZERO);
        let nearest =
            |way: Vec2| classic::Direction::ALL.into_iter().max_by_key(|d| d.step().dot(way));
        let held = hands.held.iter().any(|&(_, control)| control == Control::Fire);
        let fire = (held || hands.tapped.contains(&Control::Fire)) && battle.can_fire(seat);
        classic::Command { drive: way.and_then(nearest), fire, give_up: false }
    }

    fn press(&mut self, seat: Seat, source: Source, control: Control) {
        let hands = self.hands_of(seat);
        // A held key repeats, and a repeat is no new press.
        if !hands.held.contains(&(source, control)) {
            hands.held.push((source, control));
            hands.tapped.push(control);
            self.shot_wanted |= control == Control::Fire;
        }
    }

    fn release(&mut self, source: Source) {
        self.hands.iter_mut().for_each(|hands| hands.held.retain(|&(other, _)| other != source));
    }

    fn hands_of(&mut self, seat: Seat) -> &mut Hands {
        &mut self.hands[usize::from(seat == Seat::Second && self.players == Players::Two)]
    }
}
