//! Browsers in a room. The host serves the game's page over HTTP, and the page comes back by a
//! WebSocket. This file has what both ends agree on.
//!
//! A binary frame is one message, sure or quick. A text frame, which only the host sends, is the time
//! there and back in milliseconds: a page cannot measure that. A close code says why.

mod page;
#[cfg(feature = "network")]
mod server;

pub use super::link::SILENCE;
pub use page::WebPage;
#[cfg(feature = "network")]
pub(super) use server::Server;

use super::{RoomCode, Trouble, VERSION};
use crate::lang::{Lang, Say};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::io::ErrorKind;

/// How the fragment of a link to a room begins. Without a code, the page asks for one.
pub const ROOM_FRAGMENT: &str = "room=";
/// The socket's name beside the page.
const SOCKET: &str = "room";
/// WebSocket leaves the close codes from 4000 to 4999 to programs.
const FIRST_CODE: u16 = 4000;
const OTHER_VERSION: u16 = 4999;

/// Why a room cannot let browsers in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBrowsers {
    /// This copy of the game came without its page.
    NoPage,
    /// This TCP port could not be opened.
    NoPort(u16, ErrorKind),
}

impl Say for NoBrowsers {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::NoPage => lang.no_page_to_serve(),
            Self::NoPort(port, cause) => lang.no_port_for_browsers(port, &cause.to_string()),
        }
    }
}

/// The link that leads into the room whose page is at the address `page`. A browser keeps what
/// follows the `#` to itself.
pub fn link_to_room(page: &str, code: &RoomCode) -> String {
    let (page, code) = (page.trim_end_matches('/'), code.to_string());
    format!("{page}/#{ROOM_FRAGMENT}{}", utf8_percent_encode(&code, NON_ALPHANUMERIC))
}

/// If `fragment` is that of a link to a room: its code, if it has one.
pub fn code_in_fragment(fragment: &str) -> Option<Option<RoomCode>> {
    // A chat program may take the full stop after a link for a part of it.
    let is_punctuation = |it: char| it.is_ascii_punctuation();
    let spelt = fragment.strip_prefix(ROOM_FRAGMENT)?.trim_end_matches(is_punctuation);
    Some(RoomCode::parse(&percent_decode_str(spelt).decode_utf8_lossy()))
}

/// Where this version of the game finds the socket, relative to its page.
pub fn socket_address() -> String {
    format!("{SOCKET}?{VERSION}")
}

/// The close code that says `why`.
pub fn close_code(why: Trouble) -> u16 {
    if why == Trouble::OtherVersion { OTHER_VERSION } else { FIRST_CODE + why.number() as u16 }
}

/// What a close `code` says. A browser's own, as for a reload, leaves the seat waiting.
pub fn trouble_of(code: u16) -> Trouble {
    match code {
        OTHER_VERSION => Trouble::OtherVersion,
        FIRST_CODE.. => Trouble::of_number((code - FIRST_CODE).into()),
        _ => Trouble::Lost,
    }
}
