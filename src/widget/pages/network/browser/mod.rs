//! The way into a room: open one, pick one that is nearby, paste an invitation, or type its address.

mod served;

use super::WayIn;
use crate::input::Input;
use crate::lang::words;
use crate::net::{Address, Invitation, NearbyRoom, RoomCode, Seeker, Wallet};
use crate::seat::{Players, Who};
use crate::ui::{Button, Pass, TextBox, Ui};
use crate::view::theme::{
    BACKGROUND, BODY, BUTTON, DIM, GOLD, HEADING, LABEL, PANEL, PINK, RADIUS, SMALL,
};
use crate::view::{Area, Edge, Still, posters};
use crate::widget::{App, Request};
use std::time::Duration;

/// The box has room for all the addresses of an invitation.
const LONGEST_ADDRESSES: usize = 400;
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
    /// Whether it has looked for a ticket from an earlier visit to a room.
    has_looked_back: bool,
    /// Whether it has found one, and so says that the room's code is not needed.
    offers_the_way_back: bool,
    /// Whether an invitation has filled the form, which then needs no click.
    is_invited: bool,
}

impl Default for Browser {
    fn default() -> Self {
        Self {
            seeker: None,
            page: 0,
            address: TextBox::new("address", "", LONGEST_ADDRESSES),
            code: TextBox::new("code", "", 2 * RoomCode::LONGEST),
            complaint: String::new(),
            picture: Still::default(),
            has_looked_back: false,
            offers_the_way_back: false,
            is_invited: false,
        }
    }
}

impl Browser {
    /// The page on its way into the room of an `invitation`.
    pub fn invited(invitation: &Invitation) -> Self {
        let mut browser = Self::default();
        browser.accept(invitation);
        browser
    }

    /// The page on its way into the room that has served the game, with the `code` of a link.
    pub fn linked(code: Option<RoomCode>) -> Self {
        let mut browser = Self { is_invited: code.is_some(), ..Self::default() };
        code.iter().for_each(|code| browser.code.set_text(&code.to_string()));
        browser
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        if app.is_in_a_browser() {
            return self.show_in_a_page(ui, app);
        }
        if !std::mem::replace(&mut self.has_looked_back, true) && !self.is_invited {
            self.offer_the_way_back(ui, app);
        }
        // Any other text is for the box that has the keyboard.
        if ui.input().and_then(Input::shortcut) == Some('v') && self.paste(ui) {
            ui.consume_input();
        }
        let page = ui.body().row(0.0, 596.0);
        let joining = page.column(456.0, page.w - 456.0);
        self.hosting(ui, app, page.column(0.0, 440.0));
        ui.frame.block(joining, 14.0, PANEL);
        self.nearby(ui, app, joining.inset(24.0, 0.0).row(ui.pick(16.0, 8.0), 410.0));
        self.form(ui, app, joining.inset(24.0, 0.0).row(ui.pick(440.0, 396.0), 140.0));
        let paste = Button::new("paste", ui.lang.paste_invitation());
        if app.uses_touch() && paste.show_at_right(ui, ui.header_row()) && !self.paste(ui) {
            app.request(Request::Toast(ui.lang.no_invitation_copied()));
        }
        ui.header(&ui.lang.network());
    }

    /// Accepts the invitation on the clipboard, and says whether there is one.
    fn paste(&mut self, ui: &Ui) -> bool {
        let invitation = Invitation::find(&ui.system.paste());
        invitation.iter().for_each(|invitation| self.accept(invitation));
        invitation.is_some()
    }

    fn accept(&mut self, invitation: &Invitation) {
        self.address.set_text(&Address::write_list(&invitation.addresses));
        self.code.set_text(&invitation.code.to_string());
        self.complaint.clear();
        self.is_invited = true;
    }

    /// Types the address of the room that the player was last in, if they still have its ticket.
    fn offer_the_way_back(&mut self, ui: &mut Ui, app: &App) {
        let room = wallet(ui, app).room();
        if !room.is_empty() {
            self.address.set_text(&Address::write_list(&room));
            self.offers_the_way_back = true;
            ui.focus.give_to("join");
        }
    }

    fn hosting(&mut self, ui: &mut Ui, app: &mut App, area: Area) {
        let picture = area.inset(8.0, 0.0).row(8.0, ui.pick(210.0, 170.0));
        let inside = area.inset(24.0, 24.0);
        ui.frame.block(area, 14.0, PANEL);
        self.picture.show(&mut ui.frame, picture, (), |frame| posters::versus(frame, picture));
        ui.frame.round_off(picture, PANEL);
        ui.frame.paragraph(
            ui.pick(inside.row(216.0, 260.0), inside.row(166.0, 290.0)),
            &ui.lang.hosting_note(),
            BODY,
        );
        let button = Button::new("host", ui.lang.host_a_game()).primary().sized(HEADING);
        if button.show(ui, inside.strip(Edge::Bottom, 0.0, ui.finger(60.0))) {
            let (address, code) = (ui.system.room_address(), RoomCode::random());
            app.request(Request::Room(WayIn::Host {
                address,
                code,
                seats: Players::Four,
                wanted: None,
            }));
        }
    }

    fn nearby(&mut self, ui: &mut Ui, app: &App, area: Area) {
        let lang = ui.lang;
        if self.seeker.is_none() && ui.system.room_address().ip().is_unspecified() {
            // Without it, an address can still be typed.
            self.seeker = Seeker::open().ok();
        }
        if ui.pass == Pass::Frame && self.seeker.is_some() {
            ui.wake_in(POLL);
        }
        let rooms = self.seeker.as_mut().map_or(&[][..], |seeker| seeker.rooms(ui.now));
        let (heading, a_page) = (area.row(0.0, ui.finger(44.0)), ui.pick(5, 3));
        ui.frame.text(heading, &lang.rooms_nearby(), HEADING);
        if rooms.is_empty() {
            let middle = area.inset(90.0, 0.0).row(ui.pick(170.0, 150.0), 170.0);
            let words = if app.uses_touch() {
                lang.looking_for_rooms_by_touch()
            } else {
                lang.looking_for_rooms()
            };
            ui.frame.paragraph(middle, &words, BODY.colored(DIM).centered());
        }
        let corner = heading.strip(Edge::Right, 0.0, ui.pick(230.0, 306.0)).center();
        self.page = ui.pager(corner, self.page, rooms.len().div_ceil(a_page));
        for (line, room) in rooms.iter().skip(self.page * a_page).take(a_page).enumerate() {
            let address = Address::from(room.address).to_string();
            let height = ui.finger(62.0);
            let row = area.row(heading.h + 12.0 + (height + 8.0) * line as f32, height);
            if room_row(ui, line, row, room, self.address.text() == address) {
                self.address.set_text(&address);
                ui.focus.give_to(self.code.id);
            }
        }
    }

    fn form(&mut self, ui: &mut Ui, app: &mut App, area: Area) {
        let (lang, row) = (ui.lang, area.row(32.0, ui.finger(52.0)));
        let mut joins = std::mem::take(&mut self.is_invited);
        for (text_box, label, place) in [
            (&mut self.address, lang.address(), row.column(0.0, 340.0)),
            (&mut self.code, lang.room_code(), row.column(352.0, 190.0)),
        ] {
            ui.frame.text(place.row(-32.0, 28.0), &label, BODY.colored(DIM));
            // A box that is lifted over a phone's keyboard leaves its label behind.
            text_box.placeholder =
                if ui.focus.is_typing() && ui.is_large() { label } else { String::new() };
            let typed = text_box.show(ui, place);
            joins |= typed.submitted;
            if typed.changed {
                self.complaint.clear();
            }
        }
        joins |= Button::new("join", lang.join())
            .chosen(true)
            .show(ui, row.column(554.0, row.w - 554.0));
        let note = area.row(row.h + 44.0, ui.pick(44.0, 66.0));
        if self.complaint.is_empty() && self.offers_the_way_back {
            ui.frame.paragraph(note, &lang.no_code_to_get_back(), SMALL.colored(GOLD));
        } else {
            ui.frame.paragraph(note, &self.complaint, SMALL.colored(PINK));
        }
        if joins {
            self.join(ui, app);
        }
    }

    fn join(&mut self, ui: &mut Ui, app: &mut App) {
        let Some(addresses) = Address::parse_list(self.address.text()) else {
            self.complaint = ui.lang.bad_address();
            return ui.focus.give_to(self.address.id);
        };
        let code = RoomCode::parse(self.code.text());
        if code.is_none() && wallet(ui, app).ticket().is_none() {
            self.complaint = ui.lang.bad_room_code();
            return ui.focus.give_to(self.code.id);
        }
        self.offers_the_way_back = false;
        let tickets = ui.system.tickets_folder();
        app.request(Request::Room(WayIn::Join { addresses, code, tickets }));
    }
}

/// The wallet of whoever is playing. Its ticket lets them back into their last room.
fn wallet(ui: &Ui, app: &App) -> Wallet {
    let who = Who::Person(app.files.player().name().to_owned());
    Wallet::open(ui.system.tickets_folder(), who, &[])
}

/// Says whether it was clicked.
fn room_row(ui: &mut Ui, line: usize, row: Area, room: &NearbyRoom, is_chosen: bool) -> bool {
    let (lang, response, text) = (ui.lang, ui.clickable(("room", line), row), row.inset(18.0, 0.0));
    ui.frame.block(row, RADIUS, if response.focused || is_chosen { BUTTON } else { BACKGROUND });
    let name = ui.frame.shortened(&words::player_name(lang, &room.name), 210.0, LABEL);
    let side_by_side = [text.column(0.0, 300.0), text.column(300.0, 250.0)];
    let [title, address] =
        ui.pick(side_by_side, [8.0, 46.0].map(|down| text.column(0.0, 480.0).row(down, 32.0)));
    ui.frame.text(title, &lang.room_of(&name), LABEL);
    ui.frame.elided(address, &Address::from(room.address).to_string(), SMALL);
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
