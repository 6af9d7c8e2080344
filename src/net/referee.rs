//! One game at the host: the only run whose ticks count. Its recording is the replay.

use super::exchange::is_checked;
use super::inbox::Inbox;
use super::message::{Aims, Pause, Report, Ruling, Spans, ToJoiner};
use super::pausing::Pausing;
use super::places::Place;
use super::seating::Seating;
use super::{ComputerId, Trouble};
use crate::bot::Bot;
use crate::math::Ticks;
use crate::run::{Command, Commands, Recording, Run, Setup};
use crate::seat::{Players, Seat, Strength, Who};
use std::collections::BTreeMap;
use std::time::Duration;

/// The time from the start to the first tick, in which everyone loads the level and sets their clock.
/// As much passes after a pause.
const COUNTDOWN: Ticks = Ticks::from_seconds(2);

pub(super) struct Referee {
    pub number: u32,
    pub run: Run,
    pub places: Vec<Place>,
    /// The host's bots, and a stand-in for each other seat in case its player leaves. Classic has none.
    bots: BTreeMap<Seat, Bot>,
    inboxes: BTreeMap<ComputerId, Inbox>,
    /// The ticks that each computer on the bench has.
    watchers: BTreeMap<ComputerId, u32>,
    pausing: Pausing,
    aims: Aims,
    /// By the host's clock, which stands still while the host is held up.
    began: Duration,
    /// The time since then, whether ticks were played in it or not.
    beats: Ticks,
    /// The beats in which no tick is played: the pauses and countdowns, with what is left of this one.
    idle: Ticks,
}

impl Referee {
    /// `None` if those in `places` cannot play `setup` together.
    pub fn new(number: u32, setup: Setup, places: Vec<Place>, now: Duration) -> Option<Self> {
        let people = places.iter().map(|place| &place.who);
        let players = setup.players_of(people).filter(|&players| players > Players::One)?;
        let (mut bots, mut inboxes) = (BTreeMap::new(), BTreeMap::new());
        for (seat, place) in players.seats().zip(&places) {
            if let Some(id) = place.computer {
                let seats = places.iter().filter(|other| other.computer == Some(id)).count();
                inboxes.insert(id, Inbox::new(setup.mode(), Players::ALL[seats - 1]));
                bots.extend(Bot::new(&setup, seat, Strength::default()).map(|bot| (seat, bot)));
            } else if let Who::Bot(strength) = place.who {
                bots.insert(seat, Bot::new(&setup, seat, strength)?);
            }
        }
        Some(Self {
            number,
            run: Run::new(setup, players),
            places,
            bots,
            inboxes,
            watchers: BTreeMap::new(),
            pausing: Pausing::default(),
            aims: Aims::default(),
            beats: Ticks::ZERO,
            idle: COUNTDOWN,
            began: now,
        })
    }

    pub fn is_over(&self) -> bool {
        self.run.world().outcome().is_some()
    }

    /// Whether `computer` plays or watches.
    pub fn has(&self, computer: ComputerId) -> bool {
        self.inboxes.contains_key(&computer) || self.watchers.contains_key(&computer)
    }

    /// The seats that have won the match. Those who win a level have beaten nobody.
    pub fn winners(&self) -> Vec<Seat> {
        self.run.world().versus().map(|fight| fight.winners().collect()).unwrap_or_default()
    }

    /// Takes in a report of the computer `id`. One of an earlier game means nothing.
    pub fn receive(
        &mut self,
        id: ComputerId,
        report: &Report,
        now: Duration,
    ) -> Result<(), Trouble> {
        let is_current = report.game == self.number && !self.is_over();
        if let Some(confirmed) = self.watchers.get_mut(&id).filter(|_| is_current) {
            *confirmed = report.confirmed.max(*confirmed).min(self.run.world().ticks().0);
        }
        let Some(inbox) = self.inboxes.get_mut(&id).filter(|_| is_current) else {
            return Ok(());
        };
        let clock = now.saturating_sub(self.began).as_millis() as i32 - self.idle.millis() as i32;
        self.pausing.hear(id, report.wants_a_pause);
        inbox.receive(report, self.run.world().ticks(), clock)?;
        for (index, _) in self.places.iter().enumerate().filter(|(_, it)| it.computer == Some(id)) {
            self.aims[index] = report.aims[index];
        }
        Ok(())
    }

    /// Plays a tick, or counts one down, and says whether one was due `now`.
    pub fn beat(&mut self, seating: &Seating, now: Duration) -> bool {
        let due = self.began + Duration::from_millis((self.beats + Ticks(1)).millis());
        if self.is_over() || now < due {
            return false;
        }
        self.beats += Ticks(1);
        self.watchers.retain(|&id, _| seating.computers.contains_key(&id));
        let people = self.places.iter().filter(|place| matches!(place.who, Who::Person(_)));
        let voters =
            people.filter_map(|place| place.computer).filter(|&id| seating.is_present(id, now));
        self.pausing.count(&Vec::from_iter(voters));
        let played = self.run.world().ticks();
        if self.pausing.is_agreed() {
            self.idle = Ticks((self.beats + COUNTDOWN).0 - played.0);
        } else if played + Ticks(1) == Recording::LONGEST {
            self.run.give_up();
        } else if self.beats > self.idle + played {
            self.play_tick(seating, now);
        }
        true
    }

    fn pause(&self) -> Pause {
        let played = self.run.world().ticks();
        let asks = |seat: &Seat| {
            self.places[seat.index()].computer.is_some_and(|id| self.pausing.is_asking(id))
        };
        match self.run.players().seats().find(asks) {
            _ if self.pausing.is_agreed() => Pause::Agreed,
            Some(seat) => Pause::AskedBy(seat),
            None if self.idle > COUNTDOWN && self.beats < self.idle + played => Pause::Ending,
            None => Pause::None,
        }
    }

    fn play_tick(&mut self, seating: &Seating, now: Duration) {
        let world = self.run.world();
        let mut sent: BTreeMap<_, _> = self
            .inboxes
            .iter_mut()
            .map(|(&id, inbox)| (id, inbox.take(world.ticks()).iter()))
            .collect();
        let commands = Commands::of_each(world.players(), |seat| {
            let command = match self.places[seat.index()].computer {
                Some(id) if !seating.has_left(id, now) => {
                    sent.get_mut(&id).and_then(Iterator::next)
                }
                _ => self.bots.get_mut(&seat).map(|bot| bot.command(world)),
            };
            command.unwrap_or(Command::idle(world.mode()))
        });
        self.run.tick(commands);
    }

    /// The ticks that `computer` lacks, as far as so many `spans` reach.
    pub fn ruling(&mut self, computer: ComputerId, spans: usize) -> Option<ToJoiner> {
        let (received, lag, confirmed) = match self.inboxes.get_mut(&computer) {
            Some(inbox) => (inbox.received, inbox.lag.take(), inbox.confirmed),
            None => (0, None, *self.watchers.get(&computer)?),
        };
        let commands = Spans::of(&self.run.recording().commands, confirmed as usize, spans);
        let (game, aims, pause) = (self.number, self.aims, self.pause());
        Some(ToJoiner::Ruling(Ruling { game, received, lag, commands, aims, pause }))
    }

    /// A `computer` that comes or returns may have nothing of the game. Without a seat in it, it watches.
    pub fn start_afresh_with(&mut self, computer: ComputerId) {
        match self.inboxes.get_mut(&computer) {
            Some(inbox) => (inbox.confirmed, inbox.lag) = (0, None),
            None => _ = self.watchers.insert(computer, 0),
        }
    }

    /// The hash of the state, if it is one that is compared.
    pub fn check(&self) -> Option<ToJoiner> {
        let world = self.run.world();
        is_checked(world).then(|| ToJoiner::Check(self.number, world.ticks().0, world.state_hash()))
    }
}
