//! What people read out and type to find each other: an address and a room's code.

use super::{PORT, secret_number};
use crate::lang::is_control;
use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// What a joiner must give to get in. Letter case, spaces and dashes make no difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomCode(String);

impl RoomCode {
    /// The most characters in one.
    pub const LONGEST: usize = 32;

    /// Six digits, which any input method types.
    pub fn random() -> Self {
        Self(format!("{:06}", secret_number() % 1_000_000))
    }

    /// The code that `text` spells, if it spells one.
    pub fn parse(text: &str) -> Option<Self> {
        let code = plain(text).replace('-', "").to_uppercase();
        let fits =
            (1..=Self::LONGEST).contains(&code.chars().count()) && !code.contains(is_control);
        fits.then_some(Self(code))
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// An IPv4 or IPv6 address or `localhost`, with a port or else the usual one.
pub fn parse_address(text: &str) -> Option<SocketAddr> {
    let text = plain(text).to_lowercase().replace("localhost", &Ipv4Addr::LOCALHOST.to_string());
    let bare = text.trim_start_matches('[').trim_end_matches(']');
    // An IPv6 address is read in brackets, because only so may it name its interface.
    [text.clone(), format!("{bare}:{PORT}"), format!("[{bare}]:{PORT}")]
        .iter()
        .find_map(|it| it.parse().ok())
}

/// The shortest text that [`parse_address`] reads as `address`.
pub fn address_text(address: SocketAddr) -> String {
    let ip: IpAddr = address.ip();
    if address.port() == PORT { ip.to_string() } else { address.to_string() }
}

/// Without spaces, and in ASCII where a Chinese input method has typed its wide forms.
fn plain(text: &str) -> String {
    const WIDE_TO_ASCII: u32 = '！' as u32 - '!' as u32;
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from((u32::from(letter) - WIDE_TO_ASCII) as u8),
        '。' => '.',
        '【' => '[',
        '】' => ']',
        _ => letter,
    };
    text.chars().filter(|letter| !letter.is_whitespace()).map(narrow).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_and_codes_are_read_as_people_type_them() {
        for (typed, meant) in [
            (" 192.168.1.7\n", "192.168.1.7:47820"),
            ("１９２。168。1。7：9000", "192.168.1.7:9000"),
            ("LocalHost:9", "127.0.0.1:9"),
            ("2001:DB8::7", "[2001:db8::7]:47820"),
            ("[::1]", "[::1]:47820"),
            ("fe80::7%3", "[fe80::7%3]:47820"),
            ("【::1】:9", "[::1]:9"),
        ] {
            assert_eq!(parse_address(typed), Some(meant.parse().unwrap()), "{typed}");
        }
        assert!(
            ["", "7", "192.168.1", "1.2.3.4:70000", "Ann"]
                .iter()
                .all(|it| parse_address(it).is_none())
        );
        assert_eq!(RoomCode::parse(" ａb-12 3"), RoomCode::parse("AB123"));
        assert_eq!([" - ", &"7".repeat(33)].map(RoomCode::parse), [None, None]);
    }
}
