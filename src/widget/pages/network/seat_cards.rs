//! The seats of a room. Each computer changes its own, and the leader all the others.

use crate::file_manager::Member;
use crate::lang::{Lang, Say};
use crate::net::{Occupant, Order, Roster, Whereabouts};
use crate::seat::{Seat, Who};
use crate::ui::Ui;
use crate::versus::Team;
use crate::view::theme::{DIM, GOLD, GREEN, PINK};
use crate::widget::App;
use crate::widget::pages::lobby::seats::SeatCards;
use crate::widget::pages::lobby::{SeatCard, SeatChange, SeatsFor};
use std::time::Duration;

/// A ping of more than this is felt.
const SLOW: Duration = Duration::from_millis(150);

/// What the leader asks for on a card.
pub enum Wish {
    Order(Order),
    /// To send away the computer of this seat, which takes a question first.
    Remove(Seat),
}

/// Shows the seats of `roster`, and gives what the leader asks for. `ping` is
/// this computer's time to the host and back, or `None` if it is the host.
pub fn show(
    ui: &mut Ui,
    app: &mut App,
    roster: &Roster,
    members: &mut Vec<Member>,
    teams: Option<&mut [Team]>,
    ping: Option<Duration>,
) -> Option<Wish> {
    let (occupants, capacity) = (&roster.seats, roster.capacity());
    let mut indices = 0..;
    let mut own =
        |it: &Occupant| (it.whereabouts == Whereabouts::Here).then(|| indices.next()).flatten();
    let taken: Vec<_> = occupants.iter().map(|it| (shown_as(ui.lang, it), own(it))).collect();
    let (purpose, decides) = (SeatsFor::Room, roster.is_led_from_here());
    let change = SeatCards { taken: taken.clone(), members, capacity, teams, purpose, decides }
        .show(ui, app);
    for (seat, occupant) in capacity.seats().zip(occupants) {
        let card = SeatCard::of(ui, seat, capacity);
        show_whereabouts(ui, card, occupant, ping);
        if occupant.is_ready && occupant.computer.is_some() {
            card.note(ui, 1, &ui.lang.is_ready(), GREEN);
        }
        card.wins(ui, occupant.wins);
    }
    let seat = match change? {
        SeatChange::Bot(seat, strength) => return Some(Wish::Order(Order::Bot(seat, strength))),
        SeatChange::Join(device) => {
            members.extend((!roster.is_on_the_bench()).then_some(Member::guest_with(device)));
            return None;
        }
        SeatChange::Free(seat) => seat,
    };
    match &taken[seat.index()] {
        (Who::Bot(_), _) => return Some(Wish::Order(Order::RemoveBot(seat))),
        &(_, Some(index)) if index < members.len() => _ = members.remove(index),
        (_, Some(_)) => {}
        (_, None) => return Some(Wish::Remove(seat)),
    }
    None
}

/// A bot that another computer runs is not the leader's to change, so its card is a person's.
fn shown_as(lang: Lang, occupant: &Occupant) -> Who {
    if occupant.computer.is_some() { Who::Person(occupant.say(lang)) } else { occupant.who.clone() }
}

/// Says in the corner of its card where a seat is.
fn show_whereabouts(ui: &mut Ui, card: SeatCard, occupant: &Occupant, own_ping: Option<Duration>) {
    let lang = ui.lang;
    let ping = match occupant.whereabouts {
        Whereabouts::Away | Whereabouts::Left => return card.note(ui, 0, &lang.away(), PINK),
        Whereabouts::Elsewhere(millis) => Some(Duration::from_millis(millis.into())),
        Whereabouts::Here => own_ping,
        Whereabouts::AtTheHost => None,
    };
    match ping {
        Some(ping) => {
            let color = if ping > SLOW { GOLD } else { GREEN };
            card.note(ui, 0, &lang.ping(ping.as_millis().min(9999)), color)
        }
        None if occupant.computer.is_some() => card.note(ui, 0, &lang.the_host(), DIM),
        None => {}
    }
}
