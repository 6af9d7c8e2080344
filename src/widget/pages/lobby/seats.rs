//! The four seats: joining by pressing fire, adding a bot, and leaving.

use super::card::{SeatCard, SeatChange, SeatsFor, is_free};
use crate::file_manager::Member;
use crate::input::{Control, Device, Input};
use crate::lang::words;
use crate::seat::{Players, Seat, Strength, Who};
use crate::sound::Sound;
use crate::ui::Ui;
use crate::versus::Team;
use crate::view::theme::{BODY, LABEL};
use crate::widget::app::{App, InHand};

/// Empties the seats of devices that are gone. Someone who came by gamepad or by touch has the first.
pub fn refresh(members: &mut Vec<Member>, app: &App) {
    let is_gone = |member: &Member| member.device.is_some_and(|device| !app.has(device));
    let first = members.remove(0);
    members.retain(|member| !is_gone(member));
    let came_by = match app.in_hand {
        InHand::Pad(pad) => Some(Device::Pad(pad)),
        InHand::Touch => Device::TOUCH.into_iter().find(|&end| is_free(members, end)),
        InHand::KeysAndMouse => None,
    };
    let came_by = came_by.filter(|&device| is_free(members, device));
    let device = came_by.or(first.device.filter(|_| !is_gone(&first))).unwrap_or(Device::Mouse);
    members.retain(|member| is_free(std::slice::from_ref(member), device));
    members.insert(0, Member { team: first.team, ..Member::guest_with(device) });
}

/// Gives a seat to a device that has none, if the input is its fire.
pub fn let_join(ui: &mut Ui, app: &App, members: &mut Vec<Member>) {
    let firing = |input: &Input| match app.files.settings.bindings.control(input)? {
        (device, Control::Fire) if !matches!(input, Input::KeyDown(press) if press.repeat) => {
            Some(device)
        }
        _ => None,
    };
    // A person takes the last bot's seat if there is no other.
    let last_bot = members.iter().rposition(|member| member.device.is_none());
    let has_room = members.len() < Players::MOST || last_bot.is_some();
    let joiner = ui.take(|input| firing(input).filter(|&it| has_room && is_free(members, it)));
    let Some(newcomer) = joiner.map(Member::guest_with) else { return };
    match last_bot.filter(|_| members.len() == Players::MOST) {
        Some(index) => members[index] = Member { team: members[index].team, ..newcomer },
        None => add(members, newcomer),
    }
    ui.play(Sound::PowerUp);
}

/// Makes `members` as many as the `people` whom a room has seated at this computer. After a restart
/// of the game it has only the first of them, so each other gets a free device, and the saved player
/// of their name.
pub fn match_up(members: &mut Vec<Member>, people: &[&Who], app: &App) {
    members.truncate(people.len());
    for &who in people.iter().skip(members.len()) {
        let player = app.files.players.all().find(|it| *who == Who::Person(it.name().to_owned()));
        if let Some(device) = Device::all().find(|&device| is_free(members, device)) {
            add(members, Member { player: player.map(|it| it.id()), ..Member::guest_with(device) });
        }
    }
}

pub fn add_a_bot(members: &mut Vec<Member>) {
    add(members, Member::new(Who::Bot(Strength::default())));
}

/// A newcomer joins the smaller team.
fn add(members: &mut Vec<Member>, newcomer: Member) {
    let size = |team: &Team| members.iter().filter(|member| member.team == *team).count();
    let team = Team::BOTH.into_iter().min_by_key(size).unwrap_or(Team::BOTH[0]);
    members.push(Member { team, ..newcomer });
}

/// The row of cards, at one computer or in a room.
pub struct SeatCards<'a> {
    /// Who has each seat that is taken, and which of `members` that is if they are at this computer.
    pub taken: Vec<(Who, Option<usize>)>,
    pub members: &'a mut [Member],
    pub capacity: Players,
    /// The team of each seat, in a match of teams.
    pub teams: Option<&'a mut [Team]>,
    pub purpose: SeatsFor,
    /// Whether this computer decides about bots, teams and the seats of others.
    pub decides: bool,
}

impl SeatCards<'_> {
    pub fn show(mut self, ui: &mut Ui, app: &mut App) -> Option<SeatChange> {
        let mut change = None;
        for seat in self.capacity.seats() {
            let card = SeatCard::of(ui, seat, self.capacity);
            if seat.index() < self.taken.len() {
                change = self.taken_seat(ui, app, card, seat).or(change);
                continue;
            }
            card.empty(ui);
            let is_next = seat.index() == self.taken.len();
            if is_next {
                change = card.invitation(ui, app, self.members, self.decides).or(change);
            }
        }
        change
    }

    fn taken_seat(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        card: SeatCard,
        seat: Seat,
    ) -> Option<SeatChange> {
        let (lang, (who, own)) = (ui.lang, &self.taken[seat.index()]);
        let may_be_freed = own.map_or(self.decides, |index| index > 0);
        let mut change = card.taken(ui, may_be_freed).then_some(SeatChange::Free(seat));
        let name =
            |ui: &mut Ui, name: String| ui.frame.elided(card.row(ui, 0), &name, LABEL.centered());
        match (who, *own) {
            (Who::Bot(_), _) if self.purpose == SeatsFor::Coop => name(ui, lang.bot()),
            (&Who::Bot(mut strength), _) if self.decides => {
                let is_changed = card.strength(ui, &mut strength);
                change = change.or(is_changed.then_some(SeatChange::Bot(seat, strength)));
            }
            (&Who::Bot(strength), _) => name(ui, words::strength(lang, strength)),
            (Who::Person(_), Some(index)) => {
                card.person(ui, app, self.members, index, self.purpose)
            }
            (Who::Person(_), None) => name(ui, words::seat_name(lang, seat, Some(&who.into()))),
        }
        match self.teams.as_mut().map(|teams| &mut teams[seat.index()]) {
            Some(team) if self.decides => card.team(ui, team),
            Some(team) => {
                ui.frame.text(card.row(ui, 2), &words::team(lang, *team), BODY.centered())
            }
            None => {}
        }
        change
    }
}

/// Shows the seats of `members`, who are all at this computer.
pub fn show(
    ui: &mut Ui,
    app: &mut App,
    members: &mut Vec<Member>,
    purpose: SeatsFor,
    has_teams: bool,
) {
    let mut teams: Vec<Team> = members.iter().map(|member| member.team).collect();
    let cards = SeatCards {
        taken: app.admitted(members).people().into_iter().zip((0..).map(Some)).collect(),
        members,
        capacity: Players::Four,
        teams: has_teams.then_some(&mut teams),
        purpose,
        decides: true,
    };
    let change = cards.show(ui, app);
    members.iter_mut().zip(teams).for_each(|(member, team)| member.team = team);
    match change {
        Some(SeatChange::Bot(seat, strength)) => match members.get_mut(seat.index()) {
            Some(member) => member.who = Who::Bot(strength),
            None => add(members, Member::new(Who::Bot(strength))),
        },
        Some(SeatChange::Join(device)) => add(members, Member::guest_with(device)),
        Some(SeatChange::Free(seat)) => _ = members.remove(seat.index()),
        None => {}
    }
}
