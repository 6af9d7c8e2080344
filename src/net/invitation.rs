//! A room's addresses and its code in one word, to send in a chat.

use super::{Address, RoomCode};
use std::fmt;

const START: &str = "tank-battle://";

/// All that it takes to join a room: `tank-battle://ADDRESS,ADDRESS/CODE/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The likeliest first.
    pub addresses: Vec<Address>,
    /// The room's code.
    pub code: RoomCode,
}

impl Invitation {
    /// The last invitation in `text`, which may be a whole chat.
    pub fn find(text: &str) -> Option<Self> {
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
}
