//! The four seats: joining by pressing fire, adding a bot, and saying who is who.

use crate::file_manager::{Driver, Member, PlayerId};
use crate::input::{Action, Control, Device, Input, LocalSeat};
use crate::lang::words;
use crate::seat::{Players, Seat, Strength};
use crate::sound::Sound;
use crate::ui::{Button, Ui, choice};
use crate::versus::Team;
use crate::view::ricochet::Model;
use crate::view::theme::{BODY, BUTTON, DIM, LABEL, PANEL, SEAT_PAINTS, SMALL};
use crate::view::{Area, pos};
use crate::widget::form;
use crate::widget::party::Party;
use crate::widget::{App, Form, Request, keys};

/// What the seats are for, which decides what each can choose.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Coop,
    Versus,
    Teams,
}

/// Empties the seats of gamepads that are gone. Someone who came by gamepad has the first.
pub fn refresh(members: &mut Vec<Member>, app: &App) {
    let is_gone = |member: &Member| matches!(member.device(), Some(Device::Pad(pad)) if !app.pads.contains(&pad));
    let first = members.remove(0);
    members.retain(|member| !is_gone(member));
    let came_by = app.last_pad.map(Device::Pad).filter(|&pad| is_free(members, pad));
    let device = came_by.or(first.device().filter(|_| !is_gone(&first))).unwrap_or(Device::Mouse);
    members.retain(|member| is_free(&[*member], device));
    members.insert(0, Member { driver: Driver::Person(device, None), ..first });
}

fn is_free(members: &[Member], device: Device) -> bool {
    !members.iter().filter_map(|member| member.device()).any(|taken| taken.clashes_with(device))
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

/// A newcomer joins the smaller team.
fn add(members: &mut Vec<Member>, driver: Driver) {
    let size = |team: &Team| members.iter().filter(|member| member.team == *team).count();
    let team = Team::BOTH.into_iter().min_by_key(size).unwrap_or(Team::BOTH[0]);
    members.push(Member { driver, team });
}

pub fn show(ui: &mut Ui, app: &mut App, area: Area, members: &mut Vec<Member>, purpose: Purpose) {
    let party = Party::of(app, members);
    let (taken, mut leaver) = (members.len(), None);
    for seat in Seat::ALL {
        let card = area.split(seat.index(), Players::MOST, 16.0);
        if seat.index() >= taken {
            empty_seat(ui, app, card, seat, members, seat.index() == taken);
        } else if (Card { area: card, seat, purpose, party: &party }).show(ui, app, members) {
            leaver = Some(seat.index());
        }
    }
    if let Some(index) = leaver {
        members.remove(index);
    }
}

/// Only the `next` seat to be taken says how.
fn empty_seat(
    ui: &mut Ui,
    app: &App,
    card: Area,
    seat: Seat,
    members: &mut Vec<Member>,
    is_next: bool,
) {
    ui.frame.outline(card, 14.0, 2.0, BUTTON);
    ui.frame.figure(
        Model::Player(seat).emblem(),
        pos(card.center().x - 4.0, card.y + 54.0).pose().scaled(1.3).faded(0.14),
    );
    if !is_next {
        return;
    }
    let halves = [LocalSeat::First, LocalSeat::Second]
        .into_iter()
        .filter(|&half| is_free(members, Device::Keys(half)));
    let ways = halves
        .map(|half| ui.lang.the_key(&fire_key(ui, app, half)))
        .chain([ui.lang.a_on_a_gamepad()]);
    let words = ui.lang.press_to_join(&ways.collect::<Vec<_>>().join(&ui.lang.or()));
    ui.frame.paragraph(card.inset(14.0, 0.0).row(108.0, 90.0), &words, BODY.centered());
    if ui.button("add a bot", card.inset(40.0, 0.0).row(208.0, 44.0), ui.lang.add_a_bot()) {
        add(members, Driver::Bot(Strength::default()));
    }
}

fn fire_key(ui: &Ui, app: &App, half: LocalSeat) -> String {
    keys::bound_to(ui, app, Action::Tank(half, Control::Fire))
}

/// A seat that is taken.
struct Card<'a> {
    area: Area,
    seat: Seat,
    purpose: Purpose,
    party: &'a Party,
}

impl Card<'_> {
    /// Says whether its member is to be removed.
    fn show(&self, ui: &mut Ui, app: &mut App, members: &mut [Member]) -> bool {
        let (lang, index, area) = (ui.lang, self.seat.index(), self.area);
        ui.frame.block(area, 14.0, PANEL.mixed(SEAT_PAINTS[index], 0.14));
        ui.frame.figure(
            Model::Player(self.seat).emblem(),
            pos(area.center().x - 4.0, area.y + 54.0).pose().scaled(1.3),
        );
        let leaves = index > 0
            && Button::new(("remove", index), "×")
                .show(ui, Area::new(area.right() - 46.0, area.y + 8.0, 38.0, 38.0));
        match members[index].driver {
            Driver::Bot(_) if self.purpose == Purpose::Coop => {
                ui.frame.text(self.row(0), &lang.bot(), LABEL.centered())
            }
            Driver::Bot(strength) => {
                let new = choice(
                    ui,
                    ("strength", index),
                    self.row(0),
                    &words::strength(lang, strength),
                    &Strength::ALL,
                    strength,
                );
                members[index].driver = Driver::Bot(new.unwrap_or(strength));
            }
            Driver::Person(device, player) => {
                let player = self.player(ui, app, player);
                members[index].driver =
                    Driver::Person(self.device(ui, app, members, device), player);
            }
        }
        if self.purpose == Purpose::Teams {
            let team = members[index].team;
            members[index].team = choice(
                ui,
                ("team", index),
                self.row(2),
                &words::team(lang, team),
                &Team::BOTH,
                team,
            )
            .unwrap_or(team);
        }
        leaves
    }

    fn row(&self, index: u8) -> Area {
        self.area.inset(12.0, 0.0).row(122.0 + 46.0 * f32::from(index), 40.0)
    }

    /// Shows who they are, and gives who they have chosen to be.
    fn player(&self, ui: &mut Ui, app: &mut App, chosen: Option<PlayerId>) -> Option<PlayerId> {
        let (lang, index, row) = (ui.lang, self.seat.index(), self.row(0));
        let saved =
            self.party.saved_players().find(|&(seat, _)| seat == self.seat).map(|(_, id)| id);
        let is_elsewhere = |id: PlayerId| {
            self.party.saved_players().any(|(seat, other)| other == id && seat != self.seat)
        };
        let ids = app.files.players.all().map(|player| player.id()).filter(|&id| !is_elsewhere(id));
        let all: Vec<Option<PlayerId>> = [None].into_iter().chain(ids.map(Some)).collect();
        let shown = if index == 0 { saved } else { chosen.filter(|_| all.contains(&chosen)) };
        let name = shown.map_or_else(
            || lang.guest(),
            |id| words::player_name(lang, app.files.players.profile(id).data().name()),
        );

        let line = self.area.inset(12.0, 0.0).row(90.0, 28.0);
        match (saved, shown) {
            (Some(id), _) if self.purpose != Purpose::Coop => {
                let record = app.files.players.profile(id).data().versus();
                ui.frame.text(
                    line,
                    &lang.wins_of(record.wins, record.matches),
                    SMALL.colored(DIM).centered(),
                );
            }
            (None, Some(id)) => {
                let button = Button::new(("password", index), lang.enter_password());
                if button.sized(SMALL).chosen(true).show(ui, line.inset(50.0, 0.0)) {
                    app.request(Request::Fill(Form::new(form::Purpose::Vouch(id), &name)));
                }
            }
            _ => {}
        }
        if index == 0 {
            ui.frame.elided(row, &name, LABEL.centered());
            return None;
        }
        choice(
            ui,
            ("player", index),
            row,
            &ui.frame.shortened(&name, row.w - 56.0, BODY),
            &all,
            shown,
        )
        .unwrap_or(chosen)
    }

    /// Shows what they play with, and gives what they have chosen.
    fn device(&self, ui: &mut Ui, app: &App, members: &[Member], device: Device) -> Device {
        let (lang, index, row) = (ui.lang, self.seat.index(), self.row(1));
        let name = match device {
            Device::Mouse => lang.with_the_mouse(&keys::driving_keys(ui, app, LocalSeat::First)),
            Device::Keys(half) => {
                lang.keys_and_fire(&keys::driving_keys(ui, app, half), &fire_key(ui, app, half))
            }
            Device::Pad(pad) => lang.gamepad(pad.number()),
        };
        let others = [&members[..index], &members[index + 1..]].concat();
        let is_there = |it: &Device| !matches!(it, Device::Pad(pad) if !app.pads.contains(pad));
        let all: Vec<Device> = Device::all()
            .filter(|it| *it == device || (is_there(it) && is_free(&others, *it)))
            .collect();
        choice(
            ui,
            ("device", index),
            row,
            &ui.frame.shortened(&name, row.w - 44.0, BODY),
            &all,
            device,
        )
        .unwrap_or(device)
    }
}
