//! The way into a room: open one, pick one that is nearby, or type its address.

use super::Entry;
use crate::lang::words;
use crate::net::{NearbyRoom, RoomCode, Seeker, address_text, parse_address};
use crate::seat::Players;
use crate::ui::{Button, Pass, TextBox, Ui};
use crate::view::theme::{
    BACKGROUND, BODY, BUTTON, DIM, GOLD, HEADING, LABEL, PANEL, PINK, RADIUS, SMALL,
};
use crate::view::{Area, Edge, Still, posters};
use crate::widget::{App, Request};
use std::time::Duration;

const HOSTING: Area = Area::new(40.0, 92.0, 440.0, 596.0);
const JOINING: Area = Area::new(496.0, 92.0, 744.0, 596.0);
const ROOMS_A_PAGE: usize = 5;
/// How often it looks for answers.
const POLL: Duration = Duration::from_millis(200);

pub struct Browser {
    seeker: Option<Seeker>,
    page: usize,
    address: TextBox,
    code: TextBox,
    /// What is wrong with what is typed.
    complaint: String,
    picture: Still<()>,
}

impl Default for Browser {
    fn default() -> Self {
        Self {
            seeker: None,
            page: 0,
            address: TextBox::new("address", "", 80),
            code: TextBox::new("code", "", 2 * RoomCode::LONGEST),
            complaint: String::new(),
            picture: Still::default(),
        }
    }
}

impl Browser {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        self.hosting(ui, app);
        ui.frame.block(JOINING, 14.0, PANEL);
        self.nearby(ui, JOINING.inset(24.0, 0.0).row(16.0, 410.0));
        self.form(ui, app, JOINING.inset(24.0, 0.0).row(440.0, 140.0));
        if ui.header(&ui.lang.network()) {
            app.request(Request::Back);
        }
    }

    fn hosting(&mut self, ui: &mut Ui, app: &mut App) {
        let picture = HOSTING.inset(8.0, 0.0).row(8.0, 210.0);
        let inside = HOSTING.inset(24.0, 24.0);
        ui.frame.block(HOSTING, 14.0, PANEL);
        self.picture.show(&mut ui.frame, picture, (), |frame| posters::versus(frame, picture));
        ui.frame.round_off(picture, PANEL);
        ui.frame.paragraph(inside.row(216.0, 260.0), &ui.lang.hosting_note(), BODY);
        let button = Button::new("host", ui.lang.host_a_game()).primary().sized(HEADING);
        if button.show(ui, inside.strip(Edge::Bottom, 0.0, 60.0)) {
            let (address, code) = (ui.host.room_address(), RoomCode::random());
            app.request(Request::Room(Entry::Host {
                address,
                code,
                seats: Players::Four,
                wanted: None,
            }));
        }
    }

    fn nearby(&mut self, ui: &mut Ui, area: Area) {
        let lang = ui.lang;
        if self.seeker.is_none() && ui.host.room_address().ip().is_unspecified() {
            // Without it, an address can still be typed.
            self.seeker = Seeker::open().ok();
        }
        if ui.pass == Pass::Frame && self.seeker.is_some() {
            ui.wake_in(POLL);
        }
        let rooms = self.seeker.as_mut().map_or(&[][..], |seeker| seeker.rooms(ui.now));
        ui.frame.text(area.row(0.0, 44.0), &lang.rooms_nearby(), HEADING);
        if rooms.is_empty() {
            ui.frame.paragraph(
                area.inset(90.0, 0.0).row(170.0, 100.0),
                &lang.looking_for_rooms(),
                BODY.colored(DIM).centered(),
            );
        }
        if rooms.len() > ROOMS_A_PAGE {
            self.page = ui.pager(
                area.row(0.0, 44.0).strip(Edge::Right, 0.0, 230.0).center(),
                self.page,
                rooms.len().div_ceil(ROOMS_A_PAGE),
            );
        } else {
            self.page = 0;
        }
        for (line, room) in
            rooms.iter().skip(self.page * ROOMS_A_PAGE).take(ROOMS_A_PAGE).enumerate()
        {
            let address = address_text(room.address);
            if room_row(
                ui,
                line,
                area.row(56.0 + 70.0 * line as f32, 62.0),
                room,
                self.address.text() == address,
            ) {
                self.address.set_text(&address);
                ui.focus.give_to(self.code.id);
            }
        }
    }

    fn form(&mut self, ui: &mut Ui, app: &mut App, area: Area) {
        let (lang, row) = (ui.lang, area.row(32.0, 52.0));
        let mut joins = false;
        for (text_box, label, place) in [
            (&mut self.address, lang.address(), row.column(0.0, 340.0)),
            (&mut self.code, lang.room_code(), row.column(352.0, 190.0)),
        ] {
            ui.frame.text(place.row(-32.0, 28.0), &label, BODY.colored(DIM));
            let typed = text_box.show(ui, place);
            joins |= typed.submitted;
            if typed.changed {
                self.complaint.clear();
            }
        }
        joins |= Button::new("join", lang.join())
            .chosen(true)
            .show(ui, row.column(554.0, row.w - 554.0));
        ui.frame.paragraph(area.row(96.0, 44.0), &self.complaint, SMALL.colored(PINK));
        match (joins, parse_address(self.address.text()), RoomCode::parse(self.code.text())) {
            (false, ..) => {}
            (true, Some(address), Some(code)) => {
                app.request(Request::Room(Entry::Join { address, code }))
            }
            (true, None, _) => {
                self.complaint = lang.bad_address();
                ui.focus.give_to(self.address.id);
            }
            (true, _, None) => {
                self.complaint = lang.bad_room_code();
                ui.focus.give_to(self.code.id);
            }
        }
    }
}

/// Says whether it was clicked.
fn room_row(ui: &mut Ui, line: usize, row: Area, room: &NearbyRoom, is_chosen: bool) -> bool {
    let (lang, response, text) = (ui.lang, ui.clickable(("room", line), row), row.inset(18.0, 0.0));
    ui.frame.block(row, RADIUS, if response.focused || is_chosen { BUTTON } else { BACKGROUND });
    let name = ui.frame.shortened(&words::player_name(lang, &room.name), 220.0, LABEL);
    ui.frame.text(text.column(0.0, 320.0), &lang.room_of(&name), LABEL);
    ui.frame.text(text.column(330.0, 190.0), &address_text(room.address), SMALL);
    let (status, style) = match room {
        NearbyRoom { has_our_version: false, .. } => {
            (lang.room_has_other_version(), SMALL.colored(PINK))
        }
        NearbyRoom { is_playing: true, .. } => (lang.room_is_playing(), SMALL.colored(GOLD)),
        NearbyRoom { seats: (taken, all), .. } => (format!("{taken} / {all}"), LABEL),
    };
    ui.frame.text(text, &status, style.right());
    response.clicked
}
