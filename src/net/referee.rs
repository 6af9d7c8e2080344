//! One game at the host: the only run whose ticks count. Its recording is the replay.

use super::Trouble;
use super::exchange::is_checked;
use super::inbox::Inbox;
use super::message::{Aims, Report, Ruling, Spans, ToJoiner};
use super::seating::{ComputerId, TakenSeat};
use crate::bot::Bot;
use crate::math::Ticks;
use crate::run::{Command, Commands, Recording, Run, Setup};
use crate::seat::{Players, Seat, Who};
use std::collections::BTreeMap;
use std::time::Duration;

/// The time from the start to the first tick, in which everyone loads the level and sets their clock.
const COUNTDOWN: Ticks = Ticks::from_seconds(2);

pub(super) struct Referee {
    pub number: u32,
    pub run: Run,
    pub places: Vec<TakenSeat>,
    bots: BTreeMap<Seat, Bot>,
    inboxes: BTreeMap<ComputerId, Inbox>,
    aims: Aims,
    /// By the host's clock, which stands still while the host is held up.
    began: Duration,
    /// The ticks that have been played since then, the countdown included.
    beats: Ticks,
}

impl Referee {
    /// `None` if those in `places` cannot play `setup` together.
    pub fn new(number: u32, setup: Setup, places: Vec<TakenSeat>, now: Duration) -> Option<Self> {
        let players = Players::ALL[places.len() - 1];
        let allowed = Players::Two..=setup.mode().most_players();
        if !allowed.contains(&players) || setup.fault(players).is_some() {
            return None;
        }
        let (mut bots, mut inboxes) = (BTreeMap::new(), BTreeMap::new());
        for (seat, place) in players.seats().zip(&places) {
            if let Some(id) = place.computer {
                let seats = places.iter().filter(|other| other.computer == Some(id)).count();
                inboxes.insert(id, Inbox::new(setup.mode(), Players::ALL[seats - 1]));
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
            aims: Aims::default(),
            beats: Ticks::ZERO,
            began: now,
        })
    }

    pub fn is_over(&self) -> bool {
        self.run.world().outcome().is_some()
    }

    pub fn has(&self, computer: ComputerId) -> bool {
        self.inboxes.contains_key(&computer)
    }

    /// Takes in a report of the computer `id`. One of an earlier game means nothing.
    pub fn receive(
        &mut self,
        id: ComputerId,
        report: &Report,
        now: Duration,
    ) -> Result<(), Trouble> {
        let is_current = report.game == self.number && !self.is_over();
        let Some(inbox) = self.inboxes.get_mut(&id).filter(|_| is_current) else {
            return Ok(());
        };
        let clock = now.saturating_sub(self.began).as_millis() as i32 - COUNTDOWN.millis() as i32;
        inbox.receive(report, self.run.world().ticks(), clock)?;
        for (index, _) in self.places.iter().enumerate().filter(|(_, it)| it.computer == Some(id)) {
            self.aims[index] = report.aims[index];
        }
        Ok(())
    }

    /// Plays a tick, or counts one down, and says whether one was due `now`.
    pub fn beat(&mut self, now: Duration) -> bool {
        let due = self.began + Duration::from_millis((self.beats + Ticks(1)).millis());
        if self.is_over() || now < due {
            return false;
        }
        self.beats += Ticks(1);
        if self.run.world().ticks() + Ticks(1) == Recording::LONGEST {
            self.run.give_up();
        } else if self.beats > COUNTDOWN {
            self.play_tick();
        }
        true
    }

    fn play_tick(&mut self) {
        let world = self.run.world();
        let mut sent: BTreeMap<_, _> = self
            .inboxes
            .iter_mut()
            .map(|(&id, inbox)| (id, inbox.take(world.ticks()).iter()))
            .collect();
        let commands = Commands::of_each(world.players(), |seat| {
            let command = match self.places[seat.index()].computer {
                Some(id) => sent.get_mut(&id).and_then(Iterator::next),
                None => self.bots.get_mut(&seat).map(|bot| bot.command(world)),
            };
            command.unwrap_or(Command::idle(world.mode()))
        });
        self.run.tick(commands);
    }

    /// The ticks that `computer` lacks, as far as so many `spans` reach.
    pub fn ruling(&mut self, computer: ComputerId, spans: usize) -> Option<ToJoiner> {
        let inbox = self.inboxes.get_mut(&computer)?;
        Some(ToJoiner::Ruling(Ruling {
            game: self.number,
            received: inbox.received,
            lag: inbox.lag.take(),
            commands: Spans::of(&self.run.recording().commands, inbox.confirmed as usize, spans),
            aims: self.aims,
        }))
    }

    /// A `computer` that returns may have nothing of the game.
    pub fn start_afresh_with(&mut self, computer: ComputerId) {
        if let Some(inbox) = self.inboxes.get_mut(&computer) {
            (inbox.confirmed, inbox.lag) = (0, None);
        }
    }

    /// The hash of the state, if it is one that is compared.
    pub fn check(&self) -> Option<ToJoiner> {
        let world = self.run.world();
        is_checked(world).then(|| ToJoiner::Check(self.number, world.ticks().0, world.state_hash()))
    }
}
