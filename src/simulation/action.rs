//! What a program does in one step, as a few choices, and the commands that come of it.

use super::sight::{Kind, Sight};
use crate::math::Angle;
use crate::run::{Command, Mode, World};
use crate::seat::Seat;
use crate::{classic, game};

/// What the choices of an action mean.
#[derive(Clone, Copy)]
pub struct Controls {
    /// How many ways there are to fire, evenly round the circle.
    pub aims: u32,
    /// Where the first of them points.
    pub aim_from: AimFrom,
}

/// Where a program's aims are counted from, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum AimFrom {
    /// The screen's right.
    Right,
    /// The nearest enemy.
    Enemy,
}

/// Each way is an index, clockwise from the right.
#[derive(Clone, Copy)]
pub struct Action {
    drive: Option<u32>,
    shot: Option<u32>,
    lays_a_mine: bool,
}

/// From the picks of how to drive, how to fire and whether to lay a mine. 0 is to do nothing.
impl From<[u32; 3]> for Action {
    fn from([drive, shot, mine]: [u32; 3]) -> Self {
        Self { drive: drive.checked_sub(1), shot: shot.checked_sub(1), lays_a_mine: mine == 1 }
    }
}

impl Controls {
    /// How many picks each part of an action has.
    pub(super) fn choices(self, mode: Mode) -> Vec<u32> {
        let drives = |ways: usize| 1 + ways as u32;
        match mode {
            Mode::Ricochet => vec![drives(game::Direction::ALL.len()), 1 + self.aims, 2],
            // Its mines are a pick-up, which is fired.
            Mode::Versus => vec![drives(game::Direction::ALL.len()), 1 + self.aims],
            Mode::Classic => vec![drives(classic::Direction::ALL.len()), 2],
        }
    }

    fn aim(self, index: u32, world: &World, seat: Seat) -> Angle {
        let first = match self.aim_from {
            AimFrom::Right => None,
            AimFrom::Enemy => {
                let sight = Sight::of(world, seat);
                sight.nearest(Kind::Enemy).first().map(|it| Angle::of(sight.way_to(it)))
            }
        };
        first.unwrap_or(Angle::new(0)).turned(index as i32 * Angle::FULL_TURN / self.aims as i32)
    }
}

impl Action {
    /// The command of `seat` for the next tick of `world`. The tank drives in every tick of a step,
    /// but fires and lays only once, as soon as it can: that is taken out of the action.
    pub fn next_command(&mut self, controls: Controls, world: &World, seat: Seat) -> Command {
        let shot = self.shot.take_if(|_| world.can_fire(seat));
        let mine = self.lays_a_mine && world.can_lay_mine(seat);
        self.lays_a_mine &= !mine;
        if world.mode() == Mode::Classic {
            use classic::Direction::{Down, Left, Right, Up};
            let drive = self.drive.map(|way| [Right, Down, Left, Up][way as usize]);
            return Command::Classic(classic::Command {
                drive,
                fire: shot.is_some(),
                give_up: false,
            });
        }
        Command::Ricochet(game::Command {
            drive: self.drive.map(|way| game::Direction::ALL[way as usize]),
            shot: shot.map(|index| controls.aim(index, world, seat)),
            mine,
            give_up: false,
        })
    }
}
