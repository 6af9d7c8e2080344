//! The panel by which a host invites phones: a QR code of the link into the room, and a short address.

use super::qr_code::QrPicture;
use crate::lang::Say;
use crate::net::web::{NoBrowsers, link_to_room};
use crate::net::{Hosting, OwnAddress};
use crate::ui::{Button, Fit, Ui, panel};
use crate::view::theme::{BODY, DIM, GOLD, HEADING, PINK, SMALL};
use crate::view::{Area, Edge};
use crate::widget::{App, Request};
use std::net::{IpAddr, SocketAddr};

const GAP: f32 = 24.0;

#[derive(Clone, Copy)]
enum Choice {
    OtherAddress,
    CopyLink,
    CopyInvitation,
    Close,
}

#[derive(Default)]
pub struct BrowsersPanel {
    /// What came of opening the port, since the panel was last opened.
    port: Option<Result<(), NoBrowsers>>,
    /// How often the host has asked for another address.
    turns: usize,
    picture: QrPicture,
}

impl BrowsersPanel {
    /// Opens the room's port for browsers, if it is not open yet. Says whether the host has asked
    /// to copy the invitation.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        hosting: &mut Hosting,
        addresses: &[OwnAddress],
    ) -> bool {
        let (lang, (width, side)) = (ui.lang, ui.pick((900.0, 360.0), (1200.0, 460.0)));
        let open = || hosting.let_browsers_in_from(ui.system.page_folder().as_deref());
        let port = *self.port.get_or_insert_with(open);
        let addresses = Vec::from_iter(addresses.iter().filter(|own| suits_a_browser(own.ip)));
        let shown = match (port, self.turns.checked_rem(addresses.len())) {
            (Err(why), _) => Err(why.say(lang)),
            (Ok(()), None) => Err(lang.no_address_for_browsers()),
            (Ok(()), Some(index)) => Ok(addresses[index]),
        };
        let (upper, button) = (if shown.is_ok() { side } else { side / 3.0 }, ui.finger(50.0));
        let inner = panel(ui, &lang.invite_browsers(), width, upper + GAP + button);
        let (mut buttons, mut link) = (Vec::new(), String::new());
        match shown {
            Ok(own) => {
                let address = SocketAddr::new(own.ip, hosting.address().port());
                link = link_to_room(&format!("http://{address}"), hosting.code());
                self.picture.draw(&mut ui.frame, inner.row(0.0, side).column(0.0, side), &link);
                let beside = inner.row(0.0, side).column(side + GAP, width - side - GAP);
                explain(ui, beside, address, &own.network, hosting);
                if addresses.len() > 1 {
                    buttons
                        .push((Button::new("other", lang.other_address()), Choice::OtherAddress));
                }
                buttons.push((Button::new("link", lang.copy_room_link()), Choice::CopyLink));
            }
            Err(why) => ui.frame.paragraph(inner.row(0.0, upper), &why, BODY.colored(PINK)),
        }
        buttons.push((Button::new("copy", lang.copy_invitation()), Choice::CopyInvitation));
        buttons.push((Button::new("ok", lang.ok()).primary(), Choice::Close));
        match ui.button_list(inner.strip(Edge::Bottom, 0.0, button), Fit::Right, buttons) {
            Some(Choice::OtherAddress) => self.turns += 1,
            Some(Choice::CopyLink) => {
                let is_copied = ui.system.copy(&link);
                let news = if is_copied {
                    lang.copied_room_link()
                } else {
                    lang.could_not_copy_invitation()
                };
                app.request(Request::Toast(news));
            }
            Some(Choice::CopyInvitation) => return true,
            Some(Choice::Close) => app.request(Request::Back),
            None => {}
        }
        false
    }

    /// Has it try the port again, since what was in the way may be gone.
    pub fn reopen(&mut self) {
        self.port = None;
    }
}

/// No browser takes an address that needs the name of an interface.
fn suits_a_browser(ip: IpAddr) -> bool {
    !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local())
}

/// What someone without a camera types: the `address` on this `network`, and then the code.
fn explain(ui: &mut Ui, area: Area, address: SocketAddr, network: &str, hosting: &Hosting) {
    let (lang, text) = (ui.lang, ui.pick(84.0, 104.0));
    ui.frame.paragraph(area.row(0.0, text), &lang.scan_or_open(), BODY);
    let address = address.to_string();
    let style = if ui.frame.width(&address, HEADING) <= area.w { HEADING } else { SMALL };
    let (label, value) = ui.pick((28.0, 44.0), (36.0, 52.0));
    let rows = [
        (format!("{}  {network}", lang.address()), address, style),
        (lang.room_code(), hosting.code().to_string(), HEADING),
    ];
    for (index, (name, words, style)) in rows.into_iter().enumerate() {
        let row = area.row(text + 12.0 + (label + value + 16.0) * index as f32, label + value);
        ui.frame.elided(row.row(0.0, label), name.trim_end(), BODY.colored(DIM));
        ui.frame.elided(row.row(label, value), &words, style.colored(GOLD));
    }
    let note = area.strip(Edge::Bottom, 0.0, ui.pick(52.0, 104.0));
    ui.frame.paragraph(note, &lang.browsers_need_this_network(), SMALL);
}
