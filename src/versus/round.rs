//! One round, from the countdown to its score.

use super::{Arena, Event, Fighter, MatchData, Missile, PickUp, Team};
use crate::game::{Command, Mine, RulesVersion, TankId, Walls};
use crate::math::{Fraction, Rect, Rng, Ticks, Vec2};
use crate::seat::{Players, Seat};

/// Where a round is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The players find their tanks, which cannot move yet.
    Ready,
    /// More than one team is left.
    Fight,
    /// One team is left, and can still be destroyed.
    Aftermath,
    /// It went to this team, or to none. Nothing moves.
    Scored(Option<Team>),
}

/// The state of one round.
#[derive(Clone, Debug, Hash)]
pub struct Round {
    pub(super) walls: Walls,
    /// In the order of their seats.
    pub(super) fighters: Vec<Fighter>,
    pub(super) missiles: Vec<Missile>,
    pub(super) mines: Vec<Mine>,
    pub(super) pick_ups: Vec<PickUp>,
    pub(super) phase: Phase,
    /// The time left of a phase that has a length.
    wait: Ticks,
    /// The time that the tanks have fought.
    fought: Ticks,
}

impl Round {
    const READY: Ticks = Ticks::from_millis(1200);
    /// How long it goes on once one team is left.
    pub const AFTERMATH: Ticks = Ticks::from_millis(2000);
    const SCORED: Ticks = Ticks::from_millis(1200);
    /// After fighting for this long, the arena begins to close in.
    pub const CLOSING: Ticks = Ticks::from_seconds(40);
    /// After this much longer, nothing is left of it.
    const CLOSED: Ticks = Ticks::from_seconds(16);

    /// Who starts where is drawn anew for each round, but partners start side by side.
    pub(super) fn new(
        data: &MatchData,
        arena: Arena,
        players: Players,
        version: RulesVersion,
        rng: &mut Rng,
    ) -> Self {
        let mut order: Vec<Seat> = players.seats().collect();
        rng.shuffle(&mut order);
        if data.teams.is_some() {
            let first = data.team(order[0]);
            order.sort_by_key(|&seat| data.team(seat) != first);
        }
        let fighter = |(seat, &at): (Seat, &Vec2)| {
            Fighter::new(seat, data.team(seat), at, arena.walls.arena())
        };
        let mut fighters: Vec<Fighter> =
            order.into_iter().zip(&arena.starts).map(fighter).collect();
        fighters.sort_by_key(|fighter| fighter.seat);
        Self::of(arena.walls.under(version), fighters)
    }

    pub(super) fn of(walls: Walls, fighters: Vec<Fighter>) -> Self {
        Self {
            walls,
            fighters,
            missiles: Vec::new(),
            mines: Vec::new(),
            pick_ups: Vec::new(),
            phase: Phase::Ready,
            wait: Self::READY,
            fought: Ticks::ZERO,
        }
    }

    /// Plays 20 ms. Nothing in it is by chance: the [`Match`](super::Match) has the generator and drops
    /// the pick-ups, so a bot that plays a copy of a round learns no secret.
    pub(crate) fn tick(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        assert_eq!(commands.len(), self.fighters.len(), "a tick takes one command for each tank");
        self.fighters.iter_mut().for_each(|fighter| fighter.tank.velocity = Vec2::ZERO);
        if self.is_live() {
            self.drive(commands);
            self.take_pick_ups(events);
            self.fire(commands, events);
            self.fly(events);
            self.cancel_missiles(events);
            self.land_missiles(events);
            self.strike_lasers(events);
            self.work_objects(events);
        }
        if self.phase == Phase::Fight {
            self.close_in(events);
        }
        self.judge(events);
    }

    fn close_in(&mut self, events: &mut Vec<Event>) {
        self.fought += Ticks(1);
        if self.fought == Self::CLOSING {
            events.push(Event::Closing);
        }
        let safe = self.safe_ground();
        for fighter in
            self.fighters.iter_mut().filter(|it| it.is_alive() && !safe.contains(it.tank.at))
        {
            fighter.destroy(None, 0, events);
        }
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        let survivor = self.living().next().map(|fighter| fighter.team);
        let is_decided = self.living().all(|fighter| Some(fighter.team) == survivor);
        self.wait.count_down();
        let (phase, wait, event) = match (self.phase, self.wait.is_zero()) {
            (Phase::Ready, true) => (Phase::Fight, Ticks::ZERO, Event::Began),
            (Phase::Fight, _) if is_decided => (Phase::Aftermath, Self::AFTERMATH, Event::Decided),
            (Phase::Aftermath, true) => {
                (Phase::Scored(survivor), Self::SCORED, Event::Scored(survivor))
            }
            _ => return,
        };
        (self.phase, self.wait) = (phase, wait);
        events.push(event);
    }

    /// Whether the next round is due.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Scored(_)) && self.wait.is_zero()
    }

    /// Whether tanks and bullets move.
    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Fight | Phase::Aftermath)
    }

    /// Where it is.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The time that the tanks have fought.
    pub fn fought(&self) -> Ticks {
        self.fought
    }

    /// The part of the arena that has not closed. A tank whose centre leaves it is destroyed.
    pub fn safe_ground(&self) -> Rect {
        let closed = self.fought.0.saturating_sub(Self::CLOSING.0).min(Self::CLOSED.0);
        let arena = self.walls.arena();
        let margin = arena.center().part(Fraction::new(closed as i32, Self::CLOSED.0 as i32));
        Rect::between(margin, arena.bottom_right() - margin)
    }

    /// The walls.
    pub fn walls(&self) -> &Walls {
        &self.walls
    }

    /// Every tank in the order of their seats, destroyed ones too.
    pub fn fighters(&self) -> &[Fighter] {
        &self.fighters
    }

    /// The team of `tank`.
    pub fn team_of(&self, tank: TankId) -> Option<Team> {
        self.fighters.iter().find(|it| TankId::Player(it.seat) == tank).map(|it| it.team)
    }

    /// The tanks that still fight.
    pub fn living(&self) -> impl Iterator<Item = &Fighter> + Clone {
        self.fighters.iter().filter(|fighter| fighter.is_alive())
    }

    /// The bullets and rockets in flight.
    pub fn missiles(&self) -> &[Missile] {
        &self.missiles
    }

    /// The mines that have not gone off.
    pub fn mines(&self) -> &[Mine] {
        &self.mines
    }

    /// The pick-ups that lie on the ground.
    pub fn pick_ups(&self) -> &[PickUp] {
        &self.pick_ups
    }
}
