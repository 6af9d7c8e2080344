//! Answer 8: a simple habit of chasing and digging, and a rehearsal that overrules it.
//!
//! The rules are a pure function of commands, so a clone of the battle shows what a move leads to.
//! The bot needs no code for aiming, dodging or sparing the base.

use tank_battle::classic::{BASE, Battle, Command, Direction, Ending, Tiles, block};
use tank_battle::math::{DistanceMap, Ticks, Vec2};

/// A move is held for the time in which a tank drives one tile.
const MOVE: Ticks = Ticks::from_millis(120);
/// After the move, a rehearsal stands still for this long, to see where the bullets land.
const AFTERMATH: Ticks = Ticks::from_millis(700);

/// What each thing that can come of a move is worth.
const BASE_WORTH: i64 = 100_000;
const LIFE_WORTH: i64 = 5000;
const HIT_WORTH: i64 = 100;

#[derive(Default)]
pub struct Bot {
    held: Command,
    time_left: Ticks,
}

impl Bot {
    pub fn command(&mut self, battle: &Battle) -> Command {
        if self.time_left.count_down() {
            (self.held, self.time_left) = (best_move(battle), MOVE);
        }
        self.held
    }
}

fn best_move(battle: &Battle) -> Command {
    let drives = [None].into_iter().chain(Direction::ALL.map(Some));
    let others =
        drives.flat_map(|drive| [false, true].map(|fire| Command { drive, fire, give_up: false }));
    // Of equal moves `max_by_key` takes the last, so the habit stands unless another is better.
    let moves = others.chain(chase(battle));
    moves.max_by_key(|&command| worth(&rehearse(battle, command))).unwrap_or_default()
}

/// One step towards the enemy that is nearest to the base, shooting any bricks in the way.
fn chase(battle: &Battle) -> Option<Command> {
    let (tank, tiles) = (battle.players()[0].tank?, battle.tiles());
    let places = battle.enemies().iter().map(|enemy| enemy.tank.cell());
    let prey = places.min_by_key(|&place| (place - BASE).length())?;
    let home = block(BASE).grown(tank.hit_box().size().x / 2);
    let is_open = |place: Vec2| {
        let may_dig = !block(place).overlaps(home) && tiles.can_be_cleared(place);
        may_dig || tiles.has_room(block(place))
    };
    let side = Tiles::SIDE as i32 - 1;
    let map = DistanceMap::search(Vec2::new(side, side), [prey], is_open);
    let next = map.route(tank.cell()).nth(1)?;
    let drive = Direction::ALL.into_iter().find(|way| tank.cell() + way.step() == next);
    Some(Command { drive, fire: !tiles.has_room(block(next)), give_up: false })
}

fn rehearse(battle: &Battle, command: Command) -> Battle {
    let (mut future, mut events) = (battle.clone(), Vec::new());
    for tick in 0..(MOVE + AFTERMATH).0 {
        let command = if tick < MOVE.0 { command } else { Command::default() };
        future.tick([command, Command::default()], &mut events);
    }
    future
}

fn worth(battle: &Battle) -> i64 {
    let base = i64::from(battle.ending() != Some(Ending::BaseDestroyed));
    let damage = battle.enemies().iter().map(|enemy| enemy.kind.hits() - enemy.hits_left);
    // A kill counts as more than all the hits that an armoured enemy takes before it.
    let hits = damage.map(i64::from).sum::<i64>() - 4 * i64::from(battle.enemies_left());
    BASE_WORTH * base + LIFE_WORTH * i64::from(battle.lives(0)) + HIT_WORTH * hits
}
