//! The seats and the bench of a room, and moving between them. Those at one computer move together.

use super::{ComputerId, Roster, Rotation};
use crate::seat::{Players, Seat, Strength, Who};

/// One person's or bot's place. A bot of the host's has no computer.
#[derive(Clone, PartialEq)]
pub(super) struct Place {
    pub who: Who,
    pub computer: Option<ComputerId>,
    pub number: u8,
    pub wins: u32,
    /// Whether they are on the bench only because no seat could be had when they came.
    takes_a_free_seat: bool,
}

impl Place {
    fn is_at(&self, id: ComputerId) -> bool {
        self.computer == Some(id)
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Places {
    pub capacity: Players,
    /// In both, whoever has been there longest is first.
    pub seats: Vec<Place>,
    pub bench: Vec<Place>,
    pub rotation: Rotation,
}

impl Places {
    pub fn new(capacity: Players) -> Self {
        Self { capacity, seats: Vec::new(), bench: Vec::new(), rotation: Rotation::default() }
    }

    pub fn everyone(&self) -> impl Iterator<Item = &Place> {
        self.seats.iter().chain(&self.bench)
    }

    /// The place of the first person at a computer.
    pub fn first_at(&self, id: ComputerId) -> Option<&Place> {
        self.everyone().find(|place| place.is_at(id))
    }

    pub fn has(&self, id: ComputerId) -> bool {
        self.first_at(id).is_some()
    }

    pub fn is_seated(&self, id: ComputerId) -> bool {
        self.seats.iter().any(|place| place.is_at(id))
    }

    /// How many more the room holds.
    pub fn room_left(&self) -> usize {
        Roster::MOST - self.everyone().count()
    }

    /// A place with the lowest number that is free.
    fn new_place(&self, who: Who, computer: Option<ComputerId>) -> Place {
        let number = (1..u8::MAX).find(|&number| self.everyone().all(|it| it.number != number));
        Place {
            who,
            computer,
            number: number.unwrap_or_default(),
            wins: 0,
            takes_a_free_seat: false,
        }
    }

    /// Puts the first of a new computer at the end of the bench.
    pub fn arrive(&mut self, id: ComputerId, who: Who, takes_a_free_seat: bool) {
        self.bench.push(Place { takes_a_free_seat, ..self.new_place(who, Some(id)) });
    }

    /// Gives the places of a computer to these `people`, and further ones beside them as far as there are any.
    pub fn set_people(&mut self, id: ComputerId, people: Vec<Who>) {
        let (mut people, most) = (people.into_iter(), self.capacity.count());
        let (is_seated, room_left) = (self.is_seated(id), self.room_left());
        let list = if is_seated { &mut self.seats } else { &mut self.bench };
        list.retain_mut(|place| {
            if !place.is_at(id) {
                return true;
            }
            let Some(who) = people.next() else { return false };
            place.who = who;
            true
        });
        // Those on the bench must fit into the seats when their turn comes.
        let taken = list.iter().filter(|place| is_seated || place.is_at(id)).count();
        for who in people.take(room_left.min(most - taken)) {
            let place = self.new_place(who, Some(id));
            if is_seated { self.seats.push(place) } else { self.bench.push(place) }
        }
    }

    /// Puts a bot of the host's into `seat` if that has one, or is the next that is free.
    pub fn seat_bot(&mut self, seat: Seat, strength: Strength) {
        let bot = self.new_place(Who::Bot(strength), None);
        let has_room = self.seats.len() < self.capacity.count() && self.room_left() > 0;
        match self.seats.get_mut(seat.index()) {
            Some(place) if place.computer.is_none() => {
                *place = Place { number: place.number, ..bot }
            }
            None if has_room => self.seats.push(bot),
            _ => {}
        }
    }

    pub fn remove_bot(&mut self, seat: Seat) {
        if self.seats.get(seat.index()).is_some_and(|place| place.computer.is_none()) {
            self.seats.remove(seat.index());
        }
    }

    /// Moves a computer to the bench, or else to the seats. If those are full, a bot makes room, or
    /// whoever has sat longest.
    pub fn move_over(&mut self, id: ComputerId) {
        if self.is_seated(id) {
            self.stand_up(Some(id));
        } else if self.has(id) {
            self.sit_down(id, self.capacity.count(), &[]);
        }
    }

    /// Seats those who have waited for a free seat, as far as there are any.
    pub fn fill_free_seats(&mut self) {
        let waiting = self.bench.iter().filter(|place| place.takes_a_free_seat);
        for id in Vec::from_iter(waiting.filter_map(|place| place.computer)) {
            self.take_free_seats(id);
        }
    }

    /// Counts a game that these seats have won, and lets those on the bench who `can_play` have their turn.
    pub fn rotate(&mut self, winners: &[Seat], can_play: impl Fn(ComputerId) -> bool) {
        winners.iter().for_each(|seat| self.seats[seat.index()].wins += 1);
        let mut staying = match self.rotation {
            Rotation::ByTheLeader => return,
            Rotation::WinnerStays => {
                Vec::from_iter(winners.iter().map(|seat| self.seats[seat.index()].computer))
            }
            Rotation::TakeTurns => Vec::new(),
        };
        let (before, waiting) = (self.clone(), self.waiting(&can_play));
        if !waiting.is_empty() {
            // Those who are gone make room before anyone else does.
            self.bench
                .extend(self.seats.extract_if(.., |place| !place.computer.is_none_or(&can_play)));
        }
        // The next game is for as many as this one, unless that would part those at one computer.
        let (wanted, most) = (before.seats.len(), self.capacity.count());
        for id in waiting {
            let kept = self.seats.iter().filter(|place| staying.contains(&place.computer)).count();
            if kept < wanted {
                let coming = self.bench.iter().filter(|place| place.is_at(id)).count();
                self.sit_down(id, (kept + coming).clamp(wanted, most), &staying);
                staying.push(Some(id));
            }
        }
        for id in self.waiting(&can_play) {
            if self.seats.len() < wanted {
                self.take_free_seats(id);
            }
        }
        if self.seats.len() < Players::Two.count() {
            *self = before;
        }
    }

    /// The computers on the bench that `can_play`, in their order.
    fn waiting(&self, can_play: impl Fn(ComputerId) -> bool) -> Vec<ComputerId> {
        self.bench.iter().filter_map(|place| place.computer).filter(|&id| can_play(id)).collect()
    }

    fn take_free_seats(&mut self, id: ComputerId) {
        let everyone = Vec::from_iter(self.seats.iter().map(|place| place.computer));
        self.sit_down(id, self.capacity.count(), &everyone);
    }

    /// Seats a computer from the bench, so that at `most` so many sit, if that can be done without
    /// moving any of those who are `staying`.
    fn sit_down(&mut self, id: ComputerId, most: usize, staying: &[Option<ComputerId>]) {
        let coming = self.bench.iter().filter(|place| place.is_at(id)).count();
        let may_go = |place: &&Place| !staying.contains(&place.computer);
        if self.seats.len() - self.seats.iter().filter(may_go).count() + coming > most {
            return;
        }
        while self.seats.len() + coming > most
            && let Some(first) =
                self.seats.iter().filter(may_go).min_by_key(|it| it.computer.is_some())
        {
            self.stand_up(first.computer);
        }
        let coming = self.bench.extract_if(.., |place| place.is_at(id));
        self.seats.extend(coming.map(|place| Place { takes_a_free_seat: false, ..place }));
    }

    /// Moves those at a `computer` to the bench. `None` stands for one bot, which leaves the room.
    fn stand_up(&mut self, computer: Option<ComputerId>) {
        match (computer, self.seats.iter().rposition(|place| place.computer.is_none())) {
            (None, Some(last_bot)) => _ = self.seats.remove(last_bot),
            _ => self.bench.extend(self.seats.extract_if(.., |place| place.computer == computer)),
        }
    }
}
