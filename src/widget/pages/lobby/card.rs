//! How one seat looks, and what can be chosen on it.

use crate::file_manager::{Member, PlayerId};
use crate::input::{Action, Control, Device, KeyboardHalf, Side};
use crate::lang::words;
use crate::run::Author;
use crate::seat::{Players, Seat, Strength};
use crate::series::LineUp;
use crate::ui::{Button, Ui, choice};
use crate::versus::Team;
use crate::view::ricochet::Model;
use crate::view::theme::{BANNER, BODY, BUTTON, DIM, GOLD, LABEL, PANEL, SEAT_PAINTS, SMALL};
use crate::view::{Area, Color, Edge, pos};
use crate::widget::{App, Form, Request, form, keys};

/// What the seats are for, which decides what each can choose.
#[derive(Clone, Copy, PartialEq)]
pub enum SeatsFor {
    Coop,
    Versus,
    /// Any mode, as the host chooses.
    Room,
}

/// What is chosen on a card, beyond who a person at this computer is and what they play with.
pub enum SeatChange {
    /// A bot of this strength for the seat, which is free or has a bot.
    Bot(Seat, Strength),
    /// Another person at this computer, who has this device.
    Join(Device),
    Free(Seat),
}

/// Whether none of `members` has `device`.
pub fn is_free(members: &[Member], device: Device) -> bool {
    !members.iter().filter_map(|member| member.device).any(|taken| taken.clashes_with(device))
}

fn fire_key(ui: &Ui, app: &App, half: KeyboardHalf) -> String {
    keys::bound_to(ui, app, Action::Tank(half, Control::Fire))
}

/// The place of one seat on the page.
#[derive(Clone, Copy)]
pub struct SeatCard {
    area: Area,
    seat: Seat,
}

impl SeatCard {
    /// That of `seat` among so many, which stand in the middle if they are fewer than four.
    pub fn of(ui: &Ui, seat: Seat, capacity: Players) -> Self {
        let whole = ui.pick(ui.body().row(0.0, 268.0), ui.body());
        let spare = whole.right() - whole.split(capacity.count() - 1, Players::MOST, 16.0).right();
        let row = whole.moved(spare / 2.0, 0.0);
        Self { area: row.split(seat.index(), Players::MOST, 16.0), seat }
    }

    fn emblem(self, ui: &mut Ui, opacity: f32) {
        let (down, scale) = ui.pick((54.0, 1.3), (72.0, 1.5));
        let pose = pos(self.area.center().x - 4.0, self.area.y + down).pose().scaled(scale);
        ui.frame.figure(Model::Player(self.seat).emblem(), pose.faded(opacity));
    }

    pub fn empty(self, ui: &mut Ui) {
        ui.frame.outline(self.area, 14.0, 2.0, BUTTON);
        self.emblem(ui, 0.14);
    }

    /// Says how someone beside these `members` can join, and gives who is asked for by a button.
    pub fn invitation(
        self,
        ui: &mut Ui,
        app: &App,
        members: &[Member],
        offers_a_bot: bool,
    ) -> Option<SeatChange> {
        let (lang, buttons) = (ui.lang, self.area.inset(40.0, 0.0));
        let [for_touch, for_a_bot] = ui.pick(
            [152.0, 208.0].map(|down| buttons.row(down, 44.0)),
            [1, 2].map(|index| self.row(ui, index)),
        );
        let mut change = None;
        if !app.uses_touch() {
            let halves = [KeyboardHalf::First, KeyboardHalf::Second].into_iter();
            let free = halves.filter(|&half| is_free(members, Device::Keys(half)));
            let ways = free.map(|half| lang.the_key(&fire_key(ui, app, half)));
            let ways = Vec::from_iter(ways.chain([lang.a_on_a_gamepad()])).join(&lang.or());
            let (down, height) = ui.pick((108.0, 90.0), (170.0, 210.0));
            let place = self.area.inset(14.0, 0.0).row(down, height);
            ui.frame.paragraph(place, &lang.press_to_join(&ways), BODY.centered());
        } else if let Some(end) = Device::TOUCH.into_iter().find(|&end| is_free(members, end))
            && ui.button("join by touch", for_touch, lang.join_by_touch())
        {
            change = Some(SeatChange::Join(end));
        }
        if offers_a_bot && ui.button("add a bot", for_a_bot, lang.add_a_bot()) {
            change = Some(SeatChange::Bot(self.seat, Strength::default()));
        }
        change
    }

    /// Says whether the seat is to be freed, if it `may_be`.
    pub fn taken(self, ui: &mut Ui, may_be: bool) -> bool {
        let (index, area) = (self.seat.index(), self.area);
        ui.frame.block(area, 14.0, PANEL.mixed(SEAT_PAINTS[index], 0.14));
        self.emblem(ui, 1.0);
        let side = ui.finger(38.0);
        let corner = area.row(8.0, side).strip(Edge::Right, 8.0, side);
        may_be && Button::new(("remove", index), "×").sized(ui.pick(LABEL, BANNER)).show(ui, corner)
    }

    /// Writes a few words on this `line` of its top left corner.
    pub fn note(self, ui: &mut Ui, line: u8, words: &str, color: Color) {
        let corner = Area::new(
            self.area.x + 14.0,
            self.area.y + ui.pick(10.0, 4.0) + ui.pick(22.0, 32.0) * f32::from(line),
            ui.pick(96.0, 130.0),
            24.0,
        );
        ui.frame.text(corner, words, SMALL.colored(color));
    }

    /// Says how many matches its player has won this evening.
    pub fn wins(self, ui: &mut Ui, wins: u32) {
        if wins > 0 {
            self.note(ui, 2, &ui.lang.matches_won(wins), GOLD);
        }
    }

    pub fn row(self, ui: &Ui, index: u8) -> Area {
        let (first, pitch) = ui.pick((122.0, 46.0), (218.0, 94.0));
        self.area.inset(12.0, 0.0).row(first + pitch * f32::from(index), ui.finger(40.0))
    }

    /// Says whether `strength` was changed.
    pub fn strength(self, ui: &mut Ui, strength: &mut Strength) -> bool {
        let name = words::strength(ui.lang, *strength);
        choice(
            ui,
            ("strength", self.seat.index()),
            self.row(ui, 0),
            &name,
            &Strength::ALL,
            strength,
        )
    }

    pub fn team(self, ui: &mut Ui, team: &mut Team) {
        let name = words::team(ui.lang, *team);
        choice(ui, ("team", self.seat.index()), self.row(ui, 2), &name, &Team::BOTH, team);
    }

    /// Lets the person at `index` of `members` choose who they are and what they play with.
    pub fn person(
        self,
        ui: &mut Ui,
        app: &mut App,
        members: &mut [Member],
        index: usize,
        purpose: SeatsFor,
    ) {
        if let Some(&Member { device: Some(device), player, .. }) = members.get(index) {
            let seat = (&app.admitted(members), Seat::ALL[index]);
            members[index].player = self.player(ui, app, seat, player, purpose);
            members[index].device = Some(self.device(ui, app, members, index, device));
        }
    }

    /// Shows who they are, and gives who they have chosen to be.
    fn player(
        self,
        ui: &mut Ui,
        app: &mut App,
        (line_up, own): (&LineUp, Seat),
        chosen: Option<PlayerId>,
        purpose: SeatsFor,
    ) -> Option<PlayerId> {
        let (lang, index, row) = (ui.lang, own.index(), self.row(ui, 0));
        let saved = line_up.saved_players().find(|&(seat, _)| seat == own).map(|(_, id)| id);
        let is_elsewhere =
            |id: PlayerId| line_up.saved_players().any(|(seat, other)| other == id && seat != own);
        let ids = app.files.players.all().map(|player| player.id()).filter(|&id| !is_elsewhere(id));
        let all: Vec<Option<PlayerId>> = [None].into_iter().chain(ids.map(Some)).collect();
        let mut shown = if index == 0 { saved } else { chosen.filter(|_| all.contains(&chosen)) };
        let name = shown.map_or("", |id| app.files.players.profile(id).data().name()).to_owned();
        let is_a_guest = name.is_empty();
        let name = words::seat_name(lang, self.seat, Some(&Author::Person(name)));

        let line = self.area.inset(12.0, 0.0).row(ui.pick(90.0, 124.0), ui.finger(28.0));
        match (saved, shown) {
            (Some(id), _) if purpose == SeatsFor::Versus && !is_a_guest => {
                let record = app.files.players.profile(id).data().versus();
                let wins = lang.wins_of(record.wins, record.matches);
                ui.frame.text(line, &wins, SMALL.colored(DIM).centered());
            }
            (None, Some(id)) => {
                let button = Button::new(("password", index), lang.enter_password());
                if button.sized(SMALL).chosen(true).show(ui, line.inset(ui.pick(50.0, 0.0), 0.0)) {
                    app.request(Request::Fill(Form::new(form::Purpose::Vouch(id), &name)));
                }
            }
            _ if is_a_guest => ui.frame.text(line, &lang.guest(), SMALL.colored(DIM).centered()),
            _ => {}
        }
        if index == 0 {
            ui.frame.elided(row, &name, LABEL.centered());
            return None;
        }
        let name = ui.frame.shortened(&name, row.w - ui.pick(56.0, 80.0), BODY);
        if !choice(ui, ("player", index), row, &name, &all, &mut shown) {
            return chosen;
        }
        // A room's game starts when the host likes, so a password cannot wait until then.
        if purpose == SeatsFor::Room {
            let seats = [Member::FIRST, Member { player: shown, ..Member::FIRST }];
            let form = Form::for_missing_password(app, &LineUp::of(&app.files, &seats));
            app.request_all(form.map(Request::Fill));
        }
        shown
    }

    /// Shows what they play with, and gives what they have chosen.
    fn device(
        self,
        ui: &mut Ui,
        app: &App,
        members: &[Member],
        index: usize,
        mut device: Device,
    ) -> Device {
        let (lang, row) = (ui.lang, self.row(ui, 1));
        let others = [&members[..index], &members[index + 1..]].concat();
        let name = match device {
            Device::Mouse => lang.with_the_mouse(&keys::driving_keys(ui, app, KeyboardHalf::First)),
            Device::Keys(half) => {
                lang.keys_and_fire(&keys::driving_keys(ui, app, half), &fire_key(ui, app, half))
            }
            Device::Pad(pad) => lang.gamepad(pad.number()),
            Device::Touch(_) if Device::TOUCH.iter().all(|&end| is_free(&others, end)) => {
                lang.touch_screen()
            }
            Device::Touch(Side::Left) => lang.touch_left(),
            Device::Touch(Side::Right) => lang.touch_right(),
        };
        let is_on_offer = |&it: &Device| it == device || (app.has(it) && is_free(&others, it));
        let all = Vec::from_iter(Device::all().filter(is_on_offer));
        let name = ui.frame.shortened(&name, row.w - ui.pick(44.0, 72.0), BODY);
        choice(ui, ("device", index), row, &name, &all, &mut device);
        device
    }
}
