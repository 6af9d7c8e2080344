//! One game at a joiner: what has come from the host, and what is to go to it. The
//! [`Joiner`](super::Joiner) fills and empties it from one side, and the session from the other.

use super::inbox::HORIZON;
use super::message::{Aims, Pause, Report, Ruling, Spans, steps_of};
use super::{Occupant, Trouble, Whereabouts};
use crate::math::{Angle, TICK_MILLIS, Ticks};
use crate::run::{Command, Commands, Recording, Setup, StateHash, World};
use crate::seat::{Players, Seat};
use crate::session::HostLink;
use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;

/// The states are compared this often.
const CHECK_GAP: Ticks = Ticks::from_seconds(1);
/// Commands are sent early enough for the worst lag among so many of the latest reports.
const LAGS: usize = 40;
/// They are sent so many ticks earlier still, so that they are in time even if one report is lost.
const MARGIN: f64 = 1.0;
/// Without a new command, a report goes after this long.
const REPORT_GAP: Duration = Duration::from_millis(60);

/// Whether the host and the joiners compare this state.
pub(super) fn is_checked(world: &World) -> bool {
    world.outcome().is_some()
        || (!world.ticks().is_zero() && world.ticks().0.is_multiple_of(CHECK_GAP.0))
}

/// An [`Exchange`] that both of its sides hold.
pub type SharedExchange = Rc<RefCell<Exchange>>;

/// One game at a joiner.
pub struct Exchange {
    pub(super) number: u32,
    /// What is played.
    pub setup: Setup,
    /// Who has each seat.
    pub seats: Vec<Occupant>,
    /// Whether those here would like the game to stand still.
    pub wants_a_pause: bool,
    /// Whether it does.
    pub pause: Pause,
    /// The ticks that the host has confirmed.
    log: Vec<Commands>,
    /// The commands of this computer's seats for every tick so far, and how many the host has.
    own: Vec<Commands>,
    received: usize,
    /// The length of `own` at the latest report, and when that left.
    reported: (usize, Duration),
    began: Duration,
    lags: VecDeque<i32>,
    own_aims: Aims,
    their_aims: Aims,
    /// The hashes of one side that wait for the other's.
    unmatched: BTreeMap<u32, StateHash>,
    /// The latest tick that both have the same hash for.
    agreed: Ticks,
    pub(super) has_mismatch: bool,
    pub(super) has_ended: bool,
}

impl Exchange {
    /// A game that begins `now`, if it can be played.
    pub(super) fn new(
        number: u32,
        setup: Setup,
        seats: Vec<Occupant>,
        now: Duration,
    ) -> Result<Self, Trouble> {
        setup.players_of(seats.iter().map(|seat| &seat.who)).ok_or(Trouble::BrokeRules)?;
        Ok(Self {
            number,
            setup,
            seats,
            wants_a_pause: false,
            pause: Pause::None,
            log: Vec::new(),
            own: Vec::new(),
            received: 0,
            reported: (0, Duration::ZERO),
            began: now,
            lags: VecDeque::new(),
            own_aims: Aims::default(),
            their_aims: Aims::default(),
            unmatched: BTreeMap::new(),
            agreed: Ticks::ZERO,
            has_mismatch: false,
            has_ended: false,
        })
    }

    /// Whether the game has ended, and the host's final state is known to be the same.
    pub fn is_settled(&self) -> bool {
        self.has_ended && self.agreed.0 as usize == self.log.len()
    }

    /// Takes in either side's `hash` of the state after so many `ticks`.
    pub(super) fn compare(&mut self, ticks: u32, hash: StateHash) {
        match self.unmatched.remove(&ticks) {
            Some(other) if other == hash => self.agreed = self.agreed.max(Ticks(ticks)),
            Some(_) => self.has_mismatch = true,
            None => _ = self.unmatched.insert(ticks.min(Recording::LONGEST.0), hash),
        }
    }

    pub(super) fn receive(&mut self, ruling: &Ruling) -> Result<(), Trouble> {
        let room = Ticks(Recording::LONGEST.0.saturating_sub(ruling.commands.first));
        let ticks = ruling
            .commands
            .unfold(self.setup.mode(), self.players(), room)
            .ok_or(Trouble::BrokeRules)?;
        // After a return, quick rulings can overtake the sure one that leads up to them.
        if let Some(known) = self.log.len().checked_sub(ruling.commands.first as usize) {
            if ticks.len() > known {
                self.their_aims = ruling.aims;
            }
            self.log.extend(ticks.into_iter().skip(known));
        }
        self.received = self.received.max(ruling.received as usize);
        self.lags.extend(ruling.lag);
        if self.lags.len() > LAGS {
            self.lags.pop_front();
        }
        self.pause = ruling.pause;
        // A pause stops the game's clock, so the lags that were measured against it no longer hold.
        if self.pause == Pause::Agreed {
            self.lags.clear();
        }
        Ok(())
    }

    /// The report to send `now`, if one is due.
    pub(super) fn report(&mut self, now: Duration) -> Option<Report> {
        if self.reported.0 == self.own.len() && now < self.reported.1 + REPORT_GAP {
            return None;
        }
        self.reported = (self.own.len(), now);
        let first = self.received.max(self.own.len().saturating_sub(HORIZON.0 as usize / 2));
        Some(Report {
            game: self.number,
            confirmed: self.log.len() as u32,
            sent_at: now.saturating_sub(self.began).as_millis() as u32,
            commands: Spans::of(&self.own, first, Spans::QUICK),
            aims: self.own_aims,
            wants_a_pause: self.wants_a_pause,
        })
    }
}

impl HostLink for Exchange {
    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn players(&self) -> Players {
        Players::ALL[self.seats.len() - 1]
    }

    fn is_own(&self, seat: Seat) -> bool {
        self.seats.get(seat.index()).is_some_and(|it| it.whereabouts == Whereabouts::Here)
    }

    fn log(&self) -> &[Commands] {
        &self.log
    }

    fn aim(&self, seat: Seat) -> Option<Angle> {
        self.their_aims[seat.index()].map(|steps| Angle::new(steps.into()))
    }

    fn ticks_due(&self, now: Duration) -> Option<f64> {
        let at_the_host = now.saturating_sub(self.began).as_secs_f64() * 1000.0
            + f64::from(*self.lags.iter().max()?);
        Some(at_the_host / f64::from(TICK_MILLIS) + 1.0 + MARGIN)
    }

    fn put(&mut self, tick: Ticks, commands: Commands, aims: [Option<Angle>; Players::MOST]) {
        let own: Vec<Command> = self
            .players()
            .seats()
            .filter(|&seat| self.is_own(seat))
            .filter_map(|seat| commands.of(seat))
            .collect();
        let own = Commands::of_each(Players::ALL[own.len() - 1], |seat| own[seat.index()]);
        // Any ticks that were skipped are filled in without a shot. The host has played them already.
        self.own.resize(tick.0 as usize, own.map(|_, command| command.without_shot()));
        self.own.push(own);
        self.own_aims =
            Seat::ALL.map(|seat| steps_of(aims[seat.index()].filter(|_| self.is_own(seat))));
    }

    fn confirm(&mut self, world: &World) {
        self.has_ended = world.outcome().is_some();
        if is_checked(world) {
            self.compare(world.ticks().0, world.state_hash());
        }
    }
}
