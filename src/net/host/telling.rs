//! What a host tells its joiners, and when.

use super::Host;
use crate::net::message::{Spans, ToJoiner, WrongCodes, encode};
use crate::net::places::Places;
use crate::net::seating::OWNER;
use crate::net::{ComputerId, Delivery, Peer, Saying};
use std::time::Duration;

/// The roster is told this often, for its pings, and whenever a place or a Ready changes.
const ROSTER_GAP: Duration = Duration::from_millis(500);

/// The roster as it was last told.
pub(super) struct Told {
    pub places: Places,
    /// How many computers were ready.
    pub ready: usize,
    pub at: Duration,
}

impl Host {
    pub(super) fn pass_on(&mut self, speaker: ComputerId, saying: Saying) {
        let place = self.seating.places.first_at(speaker);
        if let Some((number, saying)) = place.map(|place| place.number).zip(saying.tidied()) {
            self.tell_everyone(&ToJoiner::Said(number, saying));
        }
    }

    /// Tells a computer the game's start, and all of it so far.
    pub(super) fn bring_into_the_game(&mut self, id: ComputerId, peer: Peer) {
        let Some(referee) = &mut self.referee else { return };
        let seats = self.seating.occupants(&referee.places, id, &*self.link, self.clock.now());
        let mut messages =
            vec![ToJoiner::Start(referee.number, referee.run.setup().clone(), seats)];
        referee.start_afresh_with(id);
        messages.extend(referee.ruling(id, usize::MAX).into_iter().chain(referee.check()));
        messages.iter().for_each(|message| self.tell(peer, message));
    }

    /// A ruling repeats the ticks that a joiner lacks, so one may be lost. The game's last may not.
    pub(super) fn tell_everyone_the_tick(&mut self) {
        let Some(referee) = &mut self.referee else { return };
        let (spans, delivery) = if referee.is_over() {
            (usize::MAX, Delivery::Sure)
        } else {
            (Spans::QUICK, Delivery::Quick)
        };
        let check = referee.check();
        for (id, peer) in self.seating.connected() {
            if let Some(ruling) = referee.ruling(id, spans) {
                self.link.send(peer, encode(&ruling), delivery);
                check.iter().for_each(|check| self.link.send(peer, encode(check), Delivery::Sure));
            }
        }
    }

    pub(super) fn tell_of_wrong_codes(&mut self) {
        let wrong = self.door.wrong_codes().filter(|it| it.count >= WrongCodes::WORTH_TELLING);
        let owner = self.seating.computers.get(&OWNER).and_then(|owner| owner.peer);
        if let Some(peer) = owner.filter(|_| wrong != self.told_wrong_codes) {
            self.told_wrong_codes = wrong;
            self.tell(peer, &ToJoiner::WrongCodes(wrong));
        }
    }

    pub(super) fn tell_the_roster(&mut self) {
        let now = self.clock.now();
        let ready = self.seating.computers.values().filter(|computer| computer.is_ready).count();
        let Told { places, ready: told_ready, at } = &self.told;
        if *places != self.seating.places || *told_ready != ready || now >= *at + ROSTER_GAP {
            self.told = Told { places: self.seating.places.clone(), ready, at: now };
            for (id, peer) in self.seating.connected() {
                self.tell_the_roster_to(id, peer);
            }
        }
    }

    pub(super) fn tell_the_roster_to(&mut self, id: ComputerId, peer: Peer) {
        self.tell(peer, &ToJoiner::Roster(self.seating.roster(id, &*self.link, self.clock.now())));
    }

    pub(super) fn tell_everyone(&mut self, message: &ToJoiner) {
        let bytes = encode(message);
        for (_, peer) in self.seating.connected() {
            self.link.send(peer, bytes.clone(), Delivery::Sure);
        }
    }

    pub(super) fn tell(&mut self, peer: Peer, message: &ToJoiner) {
        self.link.send(peer, encode(message), Delivery::Sure);
    }
}
