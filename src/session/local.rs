//! Turns keys, the mouse and gamepads into one command a tick.
//!
//! Presses are kept until a tick has seen them, so that a tap between two ticks is never lost.

use crate::classic::{self, Battle};
use crate::game::{self, Game};
use crate::input::{
    Action, Arrow, Bindings, Control, Input, Key, LocalSeat, PadButton, PointerAction, Stick,
};
use crate::math::{Angle, Vec2};
use crate::run::{Command, World};
use crate::seat::{Players, Seat};

/// The length of a stick's vector when it is pushed all the way.
const STICK_REACH: f32 = 25_600.0;

/// What holds a control down. Two of these may hold the same one.
#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Key(Key),
    Pad(LocalSeat, PadButton),
}

/// One player's input between ticks.
#[derive(Default)]
struct PlayerInput {
    /// The oldest first.
    held: Vec<(Holder, Control)>,
    /// Pressed since the last tick, held or not.
    tapped: Vec<Control>,
    stick: Vec2,
    /// Ricochet: a press that waits for the reload to end.
    shot_wanted: bool,
    /// Ricochet: the right stick's aim, until the mouse moves again.
    stick_aim: Option<Angle>,
}

impl PlayerInput {
    /// The arrows that count in this tick, the latest first.
    fn arrows(&self) -> impl Iterator<Item = Arrow> {
        let all = self.held.iter().map(|&(_, control)| control).chain(self.tapped.iter().copied());
        all.rev().filter_map(|control| match control {
            Control::Drive(arrow) => Some(arrow),
            Control::Fire => None,
        })
    }

    fn press(&mut self, holder: Holder, control: Control) {
        // A held key repeats, and a repeat is no new press.
        if !self.held.contains(&(holder, control)) {
            self.held.push((holder, control));
            self.tapped.push(control);
            self.shot_wanted |= control == Control::Fire;
        }
    }

    fn ricochet(&mut self, game: &Game, seat: Seat, aim: Angle) -> game::Command {
        let steps = || self.arrows().map(Arrow::step);
        let across = steps().map(|(x, _)| x).find(|&x| x != 0).unwrap_or(0);
        let down = steps().map(|(_, y)| y).find(|&y| y != 0).unwrap_or(0);
        let by_keys = game::Direction::nearest(Vec2::new(across, down));
        let drive = by_keys.or(game::Direction::nearest(self.stick));
        let fires = game.can_fire(seat) && std::mem::take(&mut self.shot_wanted);
        game::Command { drive, shot: fires.then_some(aim), give_up: false }
    }

    fn classic(&self, battle: &Battle, seat: Seat) -> classic::Command {
        let keys = self.arrows().next().map(Arrow::step).map(|(x, y)| Vec2::new(x, y));
        let way = Some(keys.unwrap_or(self.stick)).filter(|&way| way != Vec2::ZERO);
        let nearest =
            |way: Vec2| classic::Direction::ALL.into_iter().max_by_key(|d| d.step().dot(way));
        let held = self.held.iter().any(|&(_, control)| control == Control::Fire);
        let fire = (held || self.tapped.contains(&Control::Fire)) && battle.can_fire(seat.index());
        classic::Command { drive: way.and_then(nearest), fire, give_up: false }
    }
}

/// The input of everyone who plays at this computer.
pub struct LocalInput {
    /// The point of the arena under the mouse, in subpixels. The first player aims at it.
    pub mouse: Option<Vec2>,
    /// One for each seat.
    players: Vec<PlayerInput>,
}

impl LocalInput {
    /// Alone, a player may use either set of keys and any gamepad.
    pub(super) fn new(players: Players) -> Self {
        Self { mouse: None, players: players.seats().map(|_| PlayerInput::default()).collect() }
    }

    /// Lets go of everything.
    pub fn release_all(&mut self) {
        for player in &mut self.players {
            *player = PlayerInput { stick_aim: player.stick_aim, ..PlayerInput::default() };
        }
    }

    /// Forgets presses that no tick has seen, such as those that worked a menu.
    pub fn forget_taps(&mut self) {
        for player in &mut self.players {
            player.shot_wanted = false;
            player.tapped.clear();
        }
    }

    /// Takes note of `input`.
    pub fn handle(&mut self, input: &Input, bindings: &Bindings) {
        match *input {
            Input::KeyDown(press) => {
                let (seat, control) = match bindings.action(press) {
                    Some(Action::Tank(seat, control)) => (seat, control),
                    Some(Action::AlsoFire) => (LocalSeat::First, Control::Fire),
                    _ => return,
                };
                self.player(seat).press(Holder::Key(press.key), control);
            }
            Input::KeyUp(key) => self.release(Holder::Key(key)),
            Input::PadDown(seat, button) => {
                let control = match button {
                    PadButton::Arrow(arrow) => Control::Drive(arrow),
                    PadButton::South | PadButton::RightShoulder | PadButton::Trigger => {
                        Control::Fire
                    }
                    _ => return,
                };
                self.player(seat).press(Holder::Pad(seat, button), control);
            }
            Input::PadUp(seat, button) => self.release(Holder::Pad(seat, button)),
            Input::Stick(seat, Stick::Left, push) => self.player(seat).stick = stick_vector(push),
            Input::Stick(seat, Stick::Right, push) if push != [0.0; 2] => {
                self.player(seat).stick_aim = Some(Angle::of(stick_vector(push)));
            }
            Input::Pointer(action, _) => {
                let player = self.player(LocalSeat::First);
                player.stick_aim = None;
                player.shot_wanted |= action == PointerAction::Press;
            }
            _ => {}
        }
    }

    /// Whether the first player aims with a gamepad, and not the mouse.
    pub fn aims_by_stick(&self) -> bool {
        self.players[Seat::FIRST.index()].stick_aim.is_some()
    }

    /// Whether anyone has asked to drive or to fire.
    pub fn is_in_use(&self) -> bool {
        let is_used = |it: &PlayerInput| {
            !it.held.is_empty() || !it.tapped.is_empty() || it.stick != Vec2::ZERO || it.shot_wanted
        };
        self.players.iter().any(is_used)
    }

    pub(super) fn aim_in(&self, world: &World, seat: Seat) -> Option<Angle> {
        match world {
            World::Ricochet(game) if game.ending().is_none() => Some(self.aim(game, seat)),
            _ => None,
        }
    }

    /// The command of `seat` for the next tick of `world`.
    pub(super) fn command(&mut self, seat: Seat, world: &World) -> Command {
        let command = match world {
            World::Ricochet(game) => {
                let aim = self.aim(game, seat);
                Command::Ricochet(self.players[seat.index()].ricochet(game, seat, aim))
            }
            World::Classic(battle) => {
                Command::Classic(self.players[seat.index()].classic(battle, seat))
            }
        };
        self.players[seat.index()].tapped.clear();
        command
    }

    fn aim(&self, game: &Game, seat: Seat) -> Angle {
        let tank = &game.players()[seat.index()].tank;
        let mouse = self.mouse.filter(|_| seat == Seat::FIRST);
        let by_mouse = mouse.map(|point| Angle::of(point - tank.at));
        self.players[seat.index()].stick_aim.or(by_mouse).unwrap_or(tank.turret)
    }

    fn release(&mut self, holder: Holder) {
        for player in &mut self.players {
            player.held.retain(|&(other, _)| other != holder);
        }
    }

    fn player(&mut self, seat: LocalSeat) -> &mut PlayerInput {
        let last = self.players.len() - 1;
        &mut self.players[last.min(seat as usize)]
    }
}

fn stick_vector([x, y]: [f32; 2]) -> Vec2 {
    Vec2::new((x * STICK_REACH).round() as i32, (y * STICK_REACH).round() as i32)
}
