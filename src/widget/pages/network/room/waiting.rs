//! A room while no game is on: knocking, and then the seats and what is to be played.

use super::{Room, people_here};
use crate::input::Intent;
use crate::net::Order;
use crate::run::Setup;
use crate::seat::Players;
use crate::series::LineUp;
use crate::sound::Sound;
use crate::ui::{Button, Pass, Ui, progress_panel};
use crate::view::Edge;
use crate::view::theme::{BODY, DIM, GOLD, PINK};
use crate::widget::pages::lobby::{seats, show_note};
use crate::widget::pages::network::{Role, seat_cards};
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
        let (lang, occupants) = (ui.lang, self.joiner.roster().to_vec());
        if std::mem::replace(&mut self.seats_taken, occupants.len()) < occupants.len()
            && ui.pass == Pass::Frame
        {
            ui.play(Sound::PowerUp);
        }
        let capacity = self.joiner.capacity();
        if occupants.len() < capacity.count() {
            seats::let_join(ui, app, &mut self.members);
        } else {
            // The room is full, so anyone here who pressed fire and got no seat is dropped.
            self.members.truncate(people_here(&occupants).len().max(1));
        }
        ui.focus.prefer("start");
        let mut offered_teams = self.joiner.offer().and_then(Setup::teams);
        let teams = match (&mut offered_teams, self.role()) {
            (Some(_), Role::Host) => Some(&mut self.offer.teams[..]),
            (teams, _) => teams.as_mut().map(|teams| &mut teams[..]),
        };
        let ping = self.hosting.is_none().then(|| self.joiner.ping().unwrap_or_default());
        if self.tabs.shows_seats(ui)
            && let Some(order) =
                seat_cards::show(ui, app, (&occupants, capacity), &mut self.members, teams, ping)
        {
            self.order(order);
        }
        self.joiner.seat(app.admitted(&self.members).people());

        let game = self.tabs.game_panel(ui);
        let players = Players::ALL[occupants.len() - 1];
        if self.role() == Role::Host {
            if let Some(area) = game {
                self.offer.choose(ui, app, area, players);
            }
            self.hosts_footer(ui, app);
        } else {
            if let Some((area, setup)) = game.zip(self.joiner.offer()) {
                self.offer.show(ui, app, area, setup, players);
            }
            let (note, color) = if self.joiner.is_cut_off() {
                (lang.cut_off(), PINK)
            } else {
                (lang.waiting_for_the_host(), DIM)
            };
            ui.frame.text(ui.footer_row(), &note, BODY.colored(color).centered());
        }
        self.tabs.show(ui);
        self.header(ui, app);
    }

    fn hosts_footer(&mut self, ui: &mut Ui, app: &mut App) {
        self.offer.modes(ui, app, ui.footer_row());
        let setup = self.offer.setup(ui, app);
        if self.offered != Some(setup.with_seed(0)) {
            self.offered = Some(setup.with_seed(0));
            self.order(Order::Offer(setup.clone()));
        }
        let obstacle = self.offer.obstacle(ui.lang, &setup, self.joiner.roster());
        show_note(
            ui,
            ui.pick(360.0, 436.0),
            ui.pick(590.0, 560.0),
            obstacle.as_deref().unwrap_or_default(),
            GOLD,
        );
        let start = Button::new("start", ui.lang.start()).primary();
        if start.show(ui, ui.footer_row().strip(Edge::Right, 0.0, 240.0)) && obstacle.is_none() {
            match Form::for_missing_password(app, &LineUp::of(&app.files, &self.members)) {
                Some(form) => app.request(Request::Fill(form)),
                None => self.order(Order::Start(setup)),
            }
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
                self.hosting.is_some() && self.joiner.roster().len() > self.members.len();
            let (title, text) = (lang.close_the_room(), lang.close_the_room_question());
            app.request(if has_guests {
                Request::Ask(Dialog::confirming(lang, title, text, Request::LeaveRoom))
            } else {
                Request::LeaveRoom
            });
        }
    }
}
