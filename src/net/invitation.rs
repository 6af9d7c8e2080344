//! A room's addresses and its code in one word, to send in a chat.

use super::web::code_in_fragment;
use super::{Address, RoomCode};
use std::fmt;

const START: &str = "tank-battle://";
/// No more characters of a link are read.
const LONGEST_LINK: usize = 1000;

/// All that it takes to join a room: `tank-battle://ADDRESS,ADDRESS/CODE/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The likeliest first.
    pub addresses: Vec<Address>,
    /// The room's code.
    pub code: RoomCode,
}

impl Invitation {
    /// The last invitation in `text`, which may be a whole chat. A link for browsers will do too.
    pub fn find(text: &str) -> Option<Self> {
        Self::last_in(text)
            .or_else(|| text.rmatch_indices("http").find_map(|(at, _)| Self::of_link(&text[at..])))
    }

    /// That of the link with which `text` begins.
    fn of_link(text: &str) -> Option<Self> {
        let rest = text.strip_prefix("http://").or_else(|| text.strip_prefix("https://"))?;
        let link =
            String::from_iter(rest.chars().take(LONGEST_LINK).take_while(char::is_ascii_graphic));
        let (page, fragment) = link.split_once('#')?;
        let address = Address::parse(page.split('/').next()?)?;
        Some(Self { addresses: vec![address], code: code_in_fragment(fragment)?? })
    }

    fn last_in(text: &str) -> Option<Self> {
        let word = text.rsplit_once(START)?.1.split(char::is_whitespace).next()?;
        let (addresses, rest) = word.split_once('/')?;
        // The last slash shows that the code is whole, and parts it from a full stop.
        let code = RoomCode::parse(rest.rsplit_once('/')?.0)?;
        Some(Self { addresses: Address::parse_list(addresses)?, code })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{START}{}/{}/", Address::write_list(&self.addresses), self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::web::link_to_room;

    #[test]
    fn an_invitation_is_found_in_a_chat_and_a_cut_one_is_not() {
        let addresses = ["192.168.1.7", "[2001:db8::7]:9", "fe80::7", "ann.example.org"];
        let invitation = Invitation {
            addresses: addresses.map(|it| Address::parse(it).unwrap()).into(),
            code: RoomCode::parse("宿舍/7").unwrap(),
        };
        let older = "tank-battle://10.0.0.1/111111/";
        for chat in [format!("{invitation}"), format!("{older}\r\n小明：“{invitation}”。快来 a/b")]
        {
            assert_eq!(Invitation::find(&chat).as_ref(), Some(&invitation), "{chat}");
        }
        for wrong in ["10.0.0.1/1/", "tank-battle://10.0.0.1/1111", "tank-battle:///1/"] {
            assert_eq!(Invitation::find(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn a_link_for_browsers_is_an_invitation_too() {
        let code = RoomCode::parse("宿舍/7").unwrap();
        for (page, address) in [
            ("http://192.168.1.7:47820/", "192.168.1.7"),
            ("http://[2001:db8::7]:9", "[2001:db8::7]:9"),
            ("https://ann.example.org/tanks/", "ann.example.org"),
        ] {
            let chat = format!("小明：{}. See http://example.org/#top", link_to_room(page, &code));
            let addresses = vec![Address::parse(address).unwrap()];
            assert_eq!(Invitation::find(&chat), Some(Invitation { addresses, code: code.clone() }));
        }
        assert_eq!(Invitation::find("http://10.0.0.1/#room="), None);
    }
}
