//! What a host tells friends: the room's code, this computer's addresses, and an invitation with both.

mod browsers;
mod qr_code;

use super::Room;
use crate::lang::{Lang, Say};
use crate::net::{
    Address, Hosting, Invitation, OwnAddress, WrongCodes, addresses_of_a_room,
    addresses_to_invite_to,
};
use crate::ui::{Button, Fit, Ui};
use crate::view::Edge;
use crate::view::theme::{BODY, DIM, GOLD, HEADING, PINK, SMALL};
use crate::widget::{App, Request};
use browsers::BrowsersPanel;
use std::net::SocketAddr;
use std::time::Duration;

/// A cable may be plugged in while the room is open, so the addresses are looked up this often.
const LOOKING_GAP: Duration = Duration::from_secs(2);
/// The Back button and the title have so much of the header.
const TITLE: f32 = 230.0;
const GAP: f32 = 12.0;

#[derive(Default)]
pub struct Inviting {
    /// The likeliest first.
    addresses: Vec<OwnAddress>,
    next_look: Duration,
    wrong_codes: Option<WrongCodes>,
    panel: BrowsersPanel,
}

/// What was clicked in the header.
#[derive(Clone, Copy)]
enum Click {
    Addresses,
    CopyInvitation,
    Invite,
}

impl Room {
    /// Shows the panel that the host's Invite has opened over the room.
    pub fn show_invitation(&mut self, ui: &mut Ui, app: &mut App) {
        let (Some(hosting), inviting) = (&mut self.hosting, &mut self.inviting) else { return };
        inviting.look_up_addresses(ui, hosting);
        let wants_a_copy = inviting.panel.show(ui, app, hosting, &inviting.addresses);
        if wants_a_copy {
            inviting.copy_invitation(ui, app, hosting);
        }
    }
}

impl Inviting {
    /// Tells the host, even during a game, that someone is trying wrong codes.
    pub fn warn_of_wrong_codes(&mut self, app: &mut App, wrong_codes: Option<WrongCodes>) {
        let earlier = std::mem::replace(&mut self.wrong_codes, wrong_codes);
        if let Some(wrong) = wrong_codes.filter(|it| it.is_news_after(earlier)) {
            app.request(Request::Toast(wrong.say(app.lang)));
        }
    }

    /// Fills the header from the right.
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, hosting: &Hosting) {
        let lang = ui.lang;
        self.look_up_addresses(ui, hosting);
        let click = if ui.is_large() {
            self.show_large(ui, hosting)
        } else {
            self.show_in_full(ui, hosting)
        };
        match click {
            Some(Click::Addresses) => {
                let wrong =
                    self.wrong_codes.filter(|_| ui.is_large()).map(|it| it.say(lang) + "\n\n");
                let text = wrong.unwrap_or_default() + &self.list(lang, hosting.address().port());
                app.request(Request::Tell(lang.own_addresses(), text));
            }
            Some(Click::CopyInvitation) => self.copy_invitation(ui, app, hosting),
            Some(Click::Invite) => {
                self.panel.reopen();
                app.request(Request::Invite);
            }
            None => {}
        }
    }

    fn look_up_addresses(&mut self, ui: &Ui, hosting: &Hosting) {
        if ui.now >= self.next_look {
            self.addresses = addresses_of_a_room(hosting.address());
            self.next_look = ui.now + LOOKING_GAP;
        }
    }

    fn copy_invitation(&self, ui: &Ui, app: &mut App, hosting: &Hosting) {
        let lang = ui.lang;
        let is_copied = ui.system.copy(&lang.invitation(&self.invitation(hosting).to_string()));
        let news =
            if is_copied { lang.copied_invitation() } else { lang.could_not_copy_invitation() };
        app.request(Request::Toast(news));
    }

    /// The tabs take the middle of the header, so all but the code is behind the buttons.
    fn show_large(&self, ui: &mut Ui, hosting: &Hosting) -> Option<Click> {
        let (lang, header) = (ui.lang, ui.header_row());
        let place = header.column(260.0, 260.0);
        ui.frame.text(place.row(4.0, 32.0), &lang.room_code(), BODY.colored(DIM).centered());
        ui.frame.elided(
            place.row(38.0, 44.0),
            &hosting.code().to_string(),
            HEADING.colored(GOLD).centered(),
        );
        let addresses = Button::new("addresses", lang.address());
        let addresses = if self.wrong_codes.is_some() { addresses.dangerous() } else { addresses };
        let invite = Button::new("invite", lang.invite());
        ui.button_list(header, Fit::Right, [(addresses, Click::Addresses), (invite, Click::Invite)])
    }

    fn show_in_full(&self, ui: &mut Ui, hosting: &Hosting) -> Option<Click> {
        let (lang, header) = (ui.lang, ui.header_row());
        let mut free = header.column(TITLE, header.w - TITLE);
        let mut take = |width: f32| {
            let place = free.strip(Edge::Right, 0.0, width);
            free.w -= width + GAP;
            place
        };
        let invite = Button::new("invite", lang.invite());
        let invite_place = take(invite.width(&ui.frame));
        let copy = Button::new("copy", lang.copy_invitation());
        let copy_place = take(copy.width(&ui.frame));
        let code = ui.frame.shortened(&hosting.code().to_string(), 240.0, HEADING);
        ui.frame.text(take(ui.frame.width(&code, HEADING) + GAP), &code, HEADING.colored(GOLD));
        let label = lang.room_code();
        ui.frame.text(take(ui.frame.width(&label, BODY) + GAP), &label, BODY.colored(DIM).right());

        let port = hosting.address().port();
        let label = ui.frame.shortened(&self.summary(lang, port), free.w - 30.0, BODY);
        let addresses = Button::new("addresses", label).sized(BODY);
        let place = free.strip(Edge::Right, 0.0, addresses.width(&ui.frame));
        if let Some(wrong) = self.wrong_codes {
            ui.frame.text(header.row(-24.0, 22.0), &wrong.say(lang), SMALL.colored(PINK).right());
        }
        let lists = addresses.show(ui, place).then_some(Click::Addresses);
        let copies = copy.show(ui, copy_place).then_some(Click::CopyInvitation);
        let invites = invite.show(ui, invite_place).then_some(Click::Invite);
        lists.or(copies).or(invites)
    }

    /// The likeliest address, and how many more there are.
    fn summary(&self, lang: Lang, port: u16) -> String {
        let Some((first, others)) = self.addresses.split_first() else { return lang.no_address() };
        let more = if others.is_empty() { String::new() } else { format!("  (+{})", others.len()) };
        format!("{}  {}{more}", lang.address(), with_port(first, port))
    }

    fn list(&self, lang: Lang, port: u16) -> String {
        if self.addresses.is_empty() {
            return lang.no_network();
        }
        let line = |own: &OwnAddress| format!("\n{}      {}", with_port(own, port), own.network);
        let lines = String::from_iter(self.addresses.iter().map(line));
        format!("{}\n{}", lang.own_addresses_note(), lines)
    }

    fn invitation(&self, hosting: &Hosting) -> Invitation {
        let addresses = addresses_to_invite_to(&self.addresses, hosting.address().port());
        let addresses = addresses.into_iter().map(Address::from).collect();
        Invitation { addresses, code: hosting.code().clone() }
    }
}

fn with_port(own: &OwnAddress, port: u16) -> Address {
    SocketAddr::new(own.ip, port).into()
}
