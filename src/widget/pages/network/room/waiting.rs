//! A room while no game is on: knocking, and then the seats and what is to be played.

use super::{Room, people_here};
use crate::input::Intent;
use crate::lang::{Lang, Say};
use crate::net::{Order, Roster, Whereabouts};
use crate::run::Setup;
use crate::seat::Players;
use crate::series::LineUp;
use crate::sound::Sound;
use crate::ui::{Button, Fit, Pass, Ui, progress_panel};
use crate::view::theme::{BODY, DIM, GOLD, PINK};
use crate::view::{Area, Edge};
use crate::widget::pages::lobby::{seats, show_note};
use crate::widget::pages::network::Role;
use crate::widget::pages::network::seat_cards::{self, Wish};
use crate::widget::{App, Dialog, Form, Request};
use std::time::Duration;

/// The bar of a knock that gets no answer is full after this long.
const KNOCKING: Duration = Duration::from_secs(8);

impl Room {
    pub(super) fn knock(&mut self, ui: &mut Ui, app: &mut App) {
        let waited = ui.now - *self.opened.get_or_insert(ui.now);
        let Some(address) = &self.dialled else { return };
        let address = ui.frame.shortened(&address.to_string(), 540.0, BODY);
        if progress_panel(ui, &ui.lang.connecting(), &address, waited.div_duration_f32(KNOCKING)) {
            app.request(Request::LeaveRoom);
        }
    }

    pub(super) fn lobby(&mut self, ui: &mut Ui, app: &mut App) {
        let roster = self.roster().clone();
        let company = roster.everyone().count();
        if std::mem::replace(&mut self.company, company) < company && ui.pass == Pass::Frame {
            ui.play(Sound::PowerUp);
        }
        ui.focus.prefer("start");
        self.seats(ui, app, &roster);
        let game = self.tabs.game_panel(ui);
        let players = Players::with_count(roster.seats.len()).unwrap_or(Players::One);
        match (self.role(), game, self.joiner.offer()) {
            (Role::Leader, Some(area), _) => self.offer.choose(ui, app, area, players),
            (_, Some(area), Some(setup)) => self.offer.show(ui, app, area, setup, players),
            _ => {}
        }
        if self.role() == Role::Leader {
            self.leaders_footer(ui, app);
        } else {
            self.joiners_footer(ui, &roster);
        }
        if self.tabs.shows_seats(ui) {
            company_buttons(ui, app, &roster);
        }
        self.tabs.show(ui);
        self.header(ui, app);
    }

    fn seats(&mut self, ui: &mut Ui, app: &mut App, roster: &Roster) {
        if roster.seats.len() < roster.capacity().count() && !roster.is_on_the_bench() {
            seats::let_join(ui, app, &mut self.members);
        } else {
            // Anyone here who pressed fire and got no seat is dropped.
            self.members.truncate(people_here(roster.everyone()).len().max(1));
        }
        let (role, mut offered_teams) = (self.role(), self.joiner.offer().and_then(Setup::teams));
        let teams = match (&mut offered_teams, role) {
            (Some(_), Role::Leader) => Some(&mut self.offer.teams[..]),
            (teams, _) => teams.as_mut().map(|teams| &mut teams[..]),
        };
        let ping = self.hosting.is_none().then(|| self.joiner.ping().unwrap_or_default());
        if self.tabs.shows_seats(ui) {
            match seat_cards::show(ui, app, roster, &mut self.members, teams, ping) {
                Some(Wish::Order(order)) => self.order(order),
                Some(Wish::Remove(seat)) => self.ask_to_remove(app, &roster.seats[seat.index()]),
                None => {}
            }
        }
        self.joiner.seat(app.admitted(&self.members).people());
    }

    fn leaders_footer(&mut self, ui: &mut Ui, app: &mut App) {
        // The Large layout has room for the modes only beside the game that they choose.
        if !ui.is_large() || !self.tabs.shows_seats(ui) {
            self.offer.modes(ui, app, ui.footer_row());
        }
        let setup = self.offer.setup(ui, app);
        if self.offered != Some(setup.with_seed(0)) {
            self.offered = Some(setup.with_seed(0));
            self.order(Order::Offer(setup.clone()));
            self.set_ready(false);
        }
        let obstacle = self.offer.obstacle(ui.lang, &setup, self.joiner.roster());
        let note = obstacle.clone().or(self.waiting_note(ui.lang)).unwrap_or_default();
        show_note(ui, ui.pick(350.0, 436.0), ui.pick(430.0, 590.0), &note, GOLD);
        let label = if self.is_ready() { ui.lang.cancel() } else { ui.lang.start() };
        if !Button::new("start", label).primary_if(!self.is_ready()).show(ui, start_place(ui))
            || obstacle.is_some()
        {
            return;
        }
        match Form::for_missing_password(app, &LineUp::of(&app.files, &self.members)) {
            _ if self.is_ready() => self.set_ready(false),
            Some(form) => app.request(Request::Fill(form)),
            None => self.ask_to_start(app, setup),
        }
    }

    fn joiners_footer(&mut self, ui: &mut Ui, roster: &Roster) {
        let lang = ui.lang;
        let (note, color) = match roster.leader() {
            _ if self.joiner.is_cut_off() => (lang.cut_off(), PINK),
            _ if roster.is_on_the_bench() => (lang.you_will_watch(), DIM),
            Some(leader) if leader.whereabouts != Whereabouts::AtTheHost => {
                let name = ui.frame.shortened(&leader.say(lang), 160.0, BODY);
                (lang.waiting_for_the_leader(&name), DIM)
            }
            _ => (lang.waiting_for_the_host(), DIM),
        };
        show_note(ui, ui.pick(0.0, 436.0), ui.pick(780.0, 590.0), &note, color);
        if ready_button(lang, "start", self.is_ready()).show(ui, start_place(ui)) {
            self.set_ready(!self.is_ready());
        }
    }

    fn header(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        if let Some(hosting) = &self.hosting {
            self.inviting.show(ui, app, hosting);
        }
        ui.header(&lang.room());
        if ui.wants(Intent::Back) {
            let has_guests =
                self.hosting.is_some() && self.roster().everyone().count() > self.members.len();
            let (title, text) = (lang.close_the_room(), lang.close_the_room_question());
            app.request(if has_guests {
                Request::Ask(Dialog::confirming(lang, title, text, Request::LeaveRoom))
            } else {
                Request::LeaveRoom
            });
        }
    }
}

/// Says that those here are ready, or takes that back if they are.
pub fn ready_button(lang: Lang, id: &'static str, is_ready: bool) -> Button {
    Button::new(id, if is_ready { lang.not_ready() } else { lang.i_am_ready() })
        .primary_if(!is_ready)
}

fn start_place(ui: &Ui) -> Area {
    ui.footer_row().strip(Edge::Right, 0.0, ui.pick(180.0, 210.0))
}

/// The ways to the bench and to the chat.
fn company_buttons(ui: &mut Ui, app: &mut App, roster: &Roster) {
    let place = ui.pick(ui.footer_row().column(790.0, 220.0), ui.footer_row().column(0.0, 420.0));
    let bench = Button::new("bench", ui.lang.bench_of(roster.bench.len())).sized(BODY);
    let buttons =
        [(bench, Request::Bench), (Button::new("chat", ui.lang.chat()).sized(BODY), Request::Chat)];
    app.request_all(ui.button_list(place, Fit::Fill, buttons));
}
