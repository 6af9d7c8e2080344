//! The seats of a room. Each computer changes its own, and the host all the others.

use crate::file_manager::Member;
use crate::lang::words;
use crate::net::{Occupant, Order, Whereabouts, Who};
use crate::seat::{Players, Seat, Strength};
use crate::ui::Ui;
use crate::versus::Team;
use crate::view::theme::{BODY, DIM, GOLD, GREEN, LABEL, PINK};
use crate::widget::pages::lobby::{Card, SEATS, SeatsFor};
use crate::widget::{App, Dialog, Request};
use std::time::Duration;

/// A ping of more than this is felt.
const SLOW: Duration = Duration::from_millis(150);

/// All that the seats show.
pub struct SeatCards<'a> {
    pub occupants: &'a [Occupant],
    /// How many seats the room has.
    pub capacity: Players,
    /// Those at this computer.
    pub members: &'a mut Vec<Member>,
    /// The team of each seat, in a match of teams.
    pub teams: Option<&'a mut [Team]>,
    /// This computer's time to the host and back; `None` if it is the host.
    pub ping: Option<Duration>,
}

impl SeatCards<'_> {
    /// Gives what the host orders.
    pub fn show(mut self, ui: &mut Ui, app: &mut App) -> Option<Order> {
        let (mut order, is_host) = (None, self.ping.is_none());
        // Fewer seats than four stand in the middle.
        let spare = SEATS.right() - Card::of(SEATS, Seat::ALL[self.capacity.count() - 1]).right();
        for seat in self.capacity.seats() {
            let card = Card::of(SEATS.moved(spare / 2.0, 0.0), seat);
            let Some(occupant) = self.occupants.get(seat.index()) else {
                card.empty(ui);
                if seat.index() == self.occupants.len()
                    && card.invitation(ui, app, self.members, is_host)
                {
                    order = Some(Order::Bot(seat, Strength::default()));
                }
                continue;
            };
            if occupant.whereabouts == Whereabouts::Here {
                self.own_seat(ui, app, card, seat);
            } else {
                order = order.or(other_seat(ui, app, card, seat, occupant, is_host));
            }
            match self.teams.as_mut().map(|teams| &mut teams[seat.index()]) {
                Some(team) if is_host => *team = card.team(ui, *team),
                Some(team) => {
                    ui.frame.text(card.row(2), &words::team(ui.lang, *team), BODY.centered())
                }
                None => {}
            }
        }
        order
    }

    fn own_seat(&mut self, ui: &mut Ui, app: &mut App, card: Card, seat: Seat) {
        let index = self.occupants[..seat.index()]
            .iter()
            .filter(|it| it.whereabouts == Whereabouts::Here)
            .count();
        if card.taken(ui, index > 0) && index < self.members.len() {
            self.members.remove(index);
        }
        if index < self.members.len() {
            card.person(ui, app, self.members, index, SeatsFor::Coop);
        }
        match self.ping {
            Some(ping) => show_ping(ui, card, ping),
            None if index == 0 => card.note(ui, &ui.lang.the_host(), DIM),
            None => {}
        }
    }
}

fn other_seat(
    ui: &mut Ui,
    app: &mut App,
    card: Card,
    seat: Seat,
    occupant: &Occupant,
    is_host: bool,
) -> Option<Order> {
    let (lang, removes) = (ui.lang, card.taken(ui, is_host));
    let name = match (&occupant.who, occupant.whereabouts) {
        (&Who::Bot(strength), Whereabouts::AtTheHost) if is_host => {
            let chosen = card.strength(ui, strength);
            return removes
                .then_some(Order::Remove(seat))
                .or((chosen != strength).then_some(Order::Bot(seat, chosen)));
        }
        (&Who::Bot(strength), _) => words::strength(lang, strength),
        (who, _) => words::seat_name(lang, seat, Some(&who.author())),
    };
    ui.frame.elided(card.row(0), &name, LABEL.centered());
    match occupant.whereabouts {
        Whereabouts::Elsewhere(millis) => show_ping(ui, card, Duration::from_millis(millis.into())),
        Whereabouts::Away | Whereabouts::Left => card.note(ui, &lang.away(), PINK),
        Whereabouts::AtTheHost if seat == Seat::FIRST => card.note(ui, &lang.the_host(), DIM),
        Whereabouts::AtTheHost | Whereabouts::Here => {}
    }
    if removes {
        let question =
            Dialog::new(lang.remove_player(), lang.remove_question(&name)).cancel(lang.cancel());
        app.request(Request::Ask(
            question.dangerous(lang.remove_player(), Request::SendAway(seat, occupant.who.clone())),
        ));
    }
    None
}

fn show_ping(ui: &mut Ui, card: Card, ping: Duration) {
    card.note(
        ui,
        &ui.lang.ping(ping.as_millis().min(9999)),
        if ping > SLOW { GOLD } else { GREEN },
    );
}
