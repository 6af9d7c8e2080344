//! The four seats: joining by pressing fire, adding a bot, and leaving.

use super::card::{Card, SeatsFor, is_free};
use crate::file_manager::{Driver, Member};
use crate::input::{Action, Control, Device, Input, LocalSeat};
use crate::net::Who;
use crate::seat::{Players, Seat, Strength};
use crate::sound::Sound;
use crate::ui::Ui;
use crate::versus::Team;
use crate::view::Area;
use crate::view::theme::LABEL;
use crate::widget::App;

/// Empties the seats of gamepads that are gone. Someone who came by gamepad has the first.
pub fn refresh(members: &mut Vec<Member>, app: &App) {
    let is_gone = |member: &Member| match member.device() {
        Some(Device::Pad(pad)) => !app.pads.contains(&pad),
        _ => false,
    };
    let first = members.remove(0);
    members.retain(|member| !is_gone(member));
    let came_by = app.last_pad.map(Device::Pad).filter(|&pad| is_free(members, pad));
    let device = came_by.or(first.device().filter(|_| !is_gone(&first))).unwrap_or(Device::Mouse);
    members.retain(|member| is_free(&[*member], device));
    members.insert(0, Member { driver: Driver::Person(device, None), ..first });
}

/// Gives a seat to a device that has none, if the input is its fire.
pub fn let_join(ui: &mut Ui, app: &App, members: &mut Vec<Member>) {
    let firing = |input: &Input| match *input {
        Input::PadDown(pad, button) if button.fires() => Some(Device::Pad(pad)),
        _ => match app.files.settings.bindings.action(input.fresh_press()?)? {
            Action::Tank(half, Control::Fire) => Some(Device::Keys(half)),
            Action::AlsoFire => Some(Device::Keys(LocalSeat::First)),
            _ => None,
        },
    };
    // A person takes the last bot's seat if there is no other.
    let last_bot = members.iter().rposition(|member| member.device().is_none());
    let has_room = members.len() < Players::MOST || last_bot.is_some();
    if let Some(device) =
        ui.take(|input| firing(input).filter(|&device| has_room && is_free(members, device)))
    {
        match last_bot.filter(|_| members.len() == Players::MOST) {
            Some(index) => members[index].driver = Driver::Person(device, None),
            None => add(members, Driver::Person(device, None)),
        }
        ui.play(Sound::PowerUp);
    }
}

/// Makes `members` as many as the `people` whom a room has seated at this computer. A game that was
/// started anew knows only the first, so each other gets a free device and the player of their name.
pub fn match_up(members: &mut Vec<Member>, people: &[&Who], app: &App) {
    members.truncate(people.len());
    for &who in people.iter().skip(members.len()) {
        let player = app.files.players.all().find(|it| *who == Who::Person(it.name().to_owned()));
        if let Some(device) = Device::all().find(|&device| is_free(members, device)) {
            add(members, Driver::Person(device, player.map(|player| player.id())));
        }
    }
}

pub fn add_a_bot(members: &mut Vec<Member>) {
    add(members, Driver::Bot(Strength::default()));
}

/// A newcomer joins the smaller team.
fn add(members: &mut Vec<Member>, driver: Driver) {
    let size = |team: &Team| members.iter().filter(|member| member.team == *team).count();
    let team = Team::BOTH.into_iter().min_by_key(size).unwrap_or(Team::BOTH[0]);
    members.push(Member { driver, team });
}

pub fn show(ui: &mut Ui, app: &mut App, area: Area, members: &mut Vec<Member>, purpose: SeatsFor) {
    let (taken, mut leaver) = (members.len(), None);
    for seat in Seat::ALL {
        let (card, index) = (Card::of(area, seat), seat.index());
        if index >= taken {
            card.empty(ui);
            if index == taken && card.invitation(ui, app, members, true) {
                add_a_bot(members);
            }
            continue;
        }
        if card.taken(ui, index > 0) {
            leaver = Some(index);
        }
        match members[index].driver {
            Driver::Bot(_) if purpose == SeatsFor::Coop => {
                ui.frame.text(card.row(0), &ui.lang.bot(), LABEL.centered())
            }
            Driver::Bot(strength) => {
                members[index].driver = Driver::Bot(card.strength(ui, strength))
            }
            Driver::Person(..) => card.person(ui, app, members, index, purpose),
        }
        if purpose == SeatsFor::Teams {
            members[index].team = card.team(ui, members[index].team);
        }
    }
    if let Some(index) = leaver {
        members.remove(index);
    }
}
