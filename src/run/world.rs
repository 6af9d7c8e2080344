//! The state of play in any mode, and what comes out of one tick.

use super::{Command, Commands, Ending, Level, Mode, Outcome, Setup, Step};
use crate::classic::{self, Battle, Kit, Rules, Stage};
use crate::game::{self, Game, RulesVersion, Stars, Tank};
use crate::math::{Ticks, Vec2};
use crate::seat::{Players, Seat};
use crate::versus::{self, Match};
use arrayvec::ArrayVec;

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// In a level.
    Ricochet(game::Event),
    /// In a stage.
    Classic(classic::Event),
    /// In a match.
    Versus(versus::Event),
}

impl Event {
    /// The event, if it is a level's.
    pub fn ricochet(self) -> Option<game::Event> {
        if let Self::Ricochet(event) = self { Some(event) } else { None }
    }

    /// The event, if it is a match's.
    pub fn versus(self) -> Option<versus::Event> {
        if let Self::Versus(event) = self { Some(event) } else { None }
    }

    /// The event, if it is a stage's.
    pub fn classic(self) -> Option<classic::Event> {
        if let Self::Classic(event) = self { Some(event) } else { None }
    }
}

/// The state of play.
#[derive(Clone, Debug, Hash)]
pub enum World {
    /// Of a level.
    Ricochet(Box<Game>),
    /// Of a stage.
    Classic(Box<Battle>),
    /// Of a match.
    Versus(Box<Match>),
}

impl World {
    /// The start of `level`, which has no [faults](Level::faults), for as many of the `players` as
    /// its mode takes.
    pub fn new(level: &Level, players: Players) -> Self {
        Self::of(&level.clone().into(), players)
    }

    /// The same for any `setup`.
    pub fn of(setup: &Setup, players: Players) -> Self {
        Self::under(setup, players, setup.rules_version(players))
    }

    /// The same under the `version` of the rules that a recorded run names.
    pub(super) fn under(setup: &Setup, players: Players, version: RulesVersion) -> Self {
        let players = players.min(setup.mode().most_players());
        match setup {
            Setup::Level(Level::Ricochet(level)) => {
                Self::Ricochet(Box::new(Game::under(level, players, version)))
            }
            Setup::Level(Level::Classic(stage)) => {
                Self::Classic(Box::new(Battle::new(stage, players)))
            }
            Setup::Arcade(stage, kits) => {
                Self::Classic(Box::new(Battle::with_kits(stage, players, *kits)))
            }
            Setup::Qt(stage, turning) => {
                Self::Classic(Box::new(Battle::of_qt(stage, players, *turning)))
            }
            Setup::Match(data) => Self::Versus(Box::new(Match::under(data, players, version))),
        }
    }

    /// The mode that it is of.
    pub const fn mode(&self) -> Mode {
        match self {
            Self::Ricochet(_) => Mode::Ricochet,
            Self::Classic(_) => Mode::Classic,
            Self::Versus(_) => Mode::Versus,
        }
    }

    /// Plays one tick, or the rest of one.
    ///
    /// # Panics
    ///
    /// Unless there is one command for each player, and all are for this mode.
    pub fn tick(&mut self, commands: impl Into<Commands>) -> Vec<Event> {
        let commands = commands.into();
        match self {
            Self::Ricochet(game) => {
                let commands = for_seats(commands, Command::ricochet, game.players().len());
                let mut events = Vec::new();
                game.tick(&commands, &mut events);
                events.into_iter().map(Event::Ricochet).collect()
            }
            Self::Classic(battle) => {
                let mut events = Vec::new();
                battle.tick(for_both(commands, battle), &mut events);
                events.into_iter().map(Event::Classic).collect()
            }
            Self::Versus(fight) => {
                let commands = for_seats(commands, Command::ricochet, fight.players().count());
                let mut events = Vec::new();
                fight.tick(&commands, &mut events);
                events.into_iter().map(Event::Versus).collect()
            }
        }
    }

    /// Runs the next step of a tick, and names it. The only step of a match is a whole tick.
    pub(super) fn step(&mut self, commands: Commands) -> (Option<Step>, Vec<Event>) {
        match self {
            Self::Ricochet(game) => {
                let commands = for_seats(commands, Command::ricochet, game.players().len());
                let mut events = Vec::new();
                let step = game.step(&commands, &mut events);
                (step.map(Step::Ricochet), events.into_iter().map(Event::Ricochet).collect())
            }
            Self::Classic(battle) => {
                let mut events = Vec::new();
                let step = battle.step(for_both(commands, battle), &mut events);
                (step.map(Step::Classic), events.into_iter().map(Event::Classic).collect())
            }
            Self::Versus(_) => (None, self.tick(commands)),
        }
    }

    /// The ticks played.
    pub fn ticks(&self) -> Ticks {
        match self {
            Self::Ricochet(game) => game.ticks(),
            Self::Classic(battle) => battle.ticks(),
            Self::Versus(fight) => fight.ticks(),
        }
    }

    /// How many play.
    pub fn players(&self) -> Players {
        let count = match self {
            Self::Ricochet(game) => game.players().len(),
            Self::Classic(battle) => battle.players().len(),
            Self::Versus(fight) => return fight.players(),
        };
        Players::ALL[count - 1]
    }

    /// The tank of `seat` while it lives, in a mode whose turrets turn.
    pub fn tank(&self, seat: Seat) -> Option<&Tank> {
        match self {
            Self::Ricochet(game) => {
                Some(&game.players()[seat.index()]).filter(|it| it.is_alive()).map(|it| &it.tank)
            }
            Self::Versus(fight) => {
                fight.round().living().find(|it| it.seat == seat).map(|it| &it.tank)
            }
            Self::Classic(_) => None,
        }
    }

    /// The centre of the tank in `seat` while it lives, in any mode.
    pub fn place_of(&self, seat: Seat) -> Option<Vec2> {
        match self {
            Self::Classic(battle) => Some(battle.players().get(seat.index())?.tank?.position),
            Self::Ricochet(_) | Self::Versus(_) => Some(self.tank(seat)?.at),
        }
    }

    /// Whether a shot in the next command of `seat` would fire.
    pub fn can_fire(&self, seat: Seat) -> bool {
        match self {
            Self::Ricochet(game) => game.can_fire(seat),
            Self::Classic(battle) => battle.can_fire(seat.index()),
            Self::Versus(fight) => fight.round().can_fire(seat),
        }
    }

    /// Whether a mine in the next command of `seat` would be laid.
    pub fn can_lay_mine(&self, seat: Seat) -> bool {
        matches!(self, Self::Ricochet(game) if game.can_lay_mine(seat))
    }

    /// What the players would take on to the next stage of an Arcade run.
    pub fn kits(&self) -> [Kit; 2] {
        let players = if let Self::Classic(battle) = self { battle.players() } else { &[] };
        [0, 1].map(|index| players.get(index).map_or(Kit::FRESH, classic::Player::kit))
    }

    /// The match, if it is of one.
    pub fn versus(&self) -> Option<&Match> {
        if let Self::Versus(fight) = self { Some(fight) } else { None }
    }

    /// The points made so far.
    pub fn score(&self) -> u32 {
        match self {
            Self::Ricochet(game) => game.score(),
            Self::Classic(battle) => battle.score(),
            Self::Versus(_) => 0,
        }
    }

    /// How many enemies are not yet destroyed, and how many there were.
    pub fn enemies_left(&self) -> (usize, usize) {
        match self {
            Self::Ricochet(game) => {
                (game.enemies().iter().filter(|it| it.is_alive()).count(), game.enemies().len())
            }
            Self::Classic(battle) => (battle.enemies_left() as usize, Stage::ENEMIES as usize),
            Self::Versus(fight) => {
                (fight.round().living().count().saturating_sub(1), fight.players().count() - 1)
            }
        }
    }

    /// The result; `None` while the run goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let (ending, stars, shots, wasted_shots) = match self {
            Self::Ricochet(game) => {
                (Ending::Ricochet(game.ending()?), game.stars(), game.shots(), game.wasted_shots())
            }
            Self::Classic(battle) => {
                (Ending::Classic(battle.ending()?), Stars::NONE, battle.shots(), 0)
            }
            Self::Versus(fight) => {
                let shots = fight.players().seats().map(|seat| fight.tally(seat).shots).sum();
                (Ending::Versus(fight.ending()?), Stars::NONE, shots, 0)
            }
        };
        let (players, score, ticks) = (self.players(), self.score(), self.ticks());
        let rules = if let Self::Classic(battle) = self { battle.rules() } else { Rules::Usual };
        let is_timed = !matches!(self, Self::Ricochet(game) if game.is_puzzle());
        Some(Outcome {
            ending,
            players,
            rules,
            score,
            stars,
            shots,
            wasted_shots,
            ticks,
            is_timed,
            is_assisted: false,
            is_carried: false,
        })
    }
}

/// A battle takes two commands, however many play.
fn for_both(commands: Commands, battle: &Battle) -> [classic::Command; 2] {
    let commands = for_seats(commands, Command::classic, battle.players().len());
    [0, 1].map(|seat| commands.get(seat).copied().unwrap_or_default())
}

/// One mode's own commands, for so many `players`.
fn for_seats<C>(
    commands: Commands,
    of_mode: fn(Command) -> Option<C>,
    players: usize,
) -> ArrayVec<C, { Players::MOST }> {
    let own = |command| of_mode(command).expect("a command is for another mode than the run");
    let commands: ArrayVec<C, _> = commands.iter().map(own).collect();
    assert_eq!(commands.len(), players, "a tick takes one command for each player");
    commands
}
