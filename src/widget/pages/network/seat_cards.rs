//! The seats of a room. Each computer changes its own, and the host all the others.

use crate::file_manager::Member;
use crate::lang::{Lang, words};
use crate::net::{Occupant, Order, Whereabouts};
use crate::seat::{Players, Seat, Who};
use crate::ui::{Dialog, Ui};
use crate::versus::Team;
use crate::view::theme::{DIM, GOLD, GREEN, PINK};
use crate::widget::pages::lobby::seats::SeatCards;
use crate::widget::pages::lobby::{SeatCard, SeatChange, SeatsFor};
use crate::widget::{App, Request};
use std::time::Duration;

/// A ping of more than this is felt.
const SLOW: Duration = Duration::from_millis(150);

/// Shows the `occupants` of a room of this `capacity`, and gives what the host orders. `ping` is
/// this computer's time to the host and back, or `None` if it is the host.
pub fn show(
    ui: &mut Ui,
    app: &mut App,
    (occupants, capacity): (&[Occupant], Players),
    members: &mut Vec<Member>,
    teams: Option<&mut [Team]>,
    ping: Option<Duration>,
) -> Option<Order> {
    let mut indices = 0..;
    let mut own =
        |it: &Occupant| (it.whereabouts == Whereabouts::Here).then(|| indices.next()).flatten();
    let taken: Vec<_> = occupants.iter().map(|it| (shown_as(ui.lang, it), own(it))).collect();
    let (purpose, decides) = (SeatsFor::Room, ping.is_none());
    let change = SeatCards { taken: taken.clone(), members, capacity, teams, purpose, decides }
        .show(ui, app);
    for (seat, occupant) in capacity.seats().zip(occupants) {
        note(ui, SeatCard::of(ui, seat, capacity), seat, occupant.whereabouts, ping);
    }
    let seat = match change? {
        SeatChange::Bot(seat, strength) => return Some(Order::Bot(seat, strength)),
        SeatChange::Join(device) => {
            members.push(Member::guest_with(device));
            return None;
        }
        SeatChange::Free(seat) => seat,
    };
    match &taken[seat.index()] {
        (Who::Bot(_), _) => return Some(Order::Remove(seat)),
        &(_, Some(index)) if index < members.len() => _ = members.remove(index),
        (_, Some(_)) => {}
        (who, None) => {
            let name = words::seat_name(ui.lang, seat, Some(&who.into()));
            let (title, text) = (ui.lang.remove_player(), ui.lang.remove_question(&name));
            let whom = (seat, occupants[seat.index()].who.clone());
            app.request(Request::AskToRemove(Dialog::confirming(ui.lang, title, text, whom)));
        }
    }
    None
}

/// A bot that another computer runs is not the host's to change, so its card is a person's.
fn shown_as(lang: Lang, occupant: &Occupant) -> Who {
    match occupant.who {
        Who::Bot(strength) if occupant.whereabouts != Whereabouts::AtTheHost => {
            Who::Person(words::strength(lang, strength))
        }
        _ => occupant.who.clone(),
    }
}

/// Says in the corner of its card where a seat is.
fn note(
    ui: &mut Ui,
    card: SeatCard,
    seat: Seat,
    whereabouts: Whereabouts,
    own_ping: Option<Duration>,
) {
    let lang = ui.lang;
    let ping = match whereabouts {
        Whereabouts::Away | Whereabouts::Left => return card.note(ui, &lang.away(), PINK),
        Whereabouts::Elsewhere(millis) => Some(Duration::from_millis(millis.into())),
        Whereabouts::Here => own_ping,
        Whereabouts::AtTheHost => None,
    };
    match ping {
        Some(ping) => {
            let color = if ping > SLOW { GOLD } else { GREEN };
            card.note(ui, &lang.ping(ping.as_millis().min(9999)), color)
        }
        None if seat == Seat::FIRST => card.note(ui, &lang.the_host(), DIM),
        None => {}
    }
}
