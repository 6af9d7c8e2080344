//! Where a room is, as people read it out and type it.

use super::PORT;
use std::fmt;
use std::net::SocketAddr;

/// Where a room is. Its text is the shortest that [`Address::parse`] reads as the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// An IPv4 or IPv6 address and a port.
    Numeric(SocketAddr),
    /// A computer's name, which is looked up when it is dialled, and a port.
    Named(String, u16),
}

impl Address {
    /// No more than so many are tried for one room.
    const MOST: usize = 8;
    /// The most bytes in one: those of the longest name, and a port.
    const LONGEST: usize = 253 + ":65535".len();

    /// An IPv4 or IPv6 address or a computer's name, with a port or else the usual one.
    pub fn parse(text: &str) -> Option<Self> {
        let text = plain(text).to_lowercase();
        let bare = text.trim_start_matches('[').trim_end_matches(']');
        // An IPv6 address is read in brackets, because only so may it name its interface.
        let spellings = [text.clone(), format!("{bare}:{PORT}"), format!("[{bare}]:{PORT}")];
        if let Some(address) = spellings.iter().find_map(|it| it.parse().ok()) {
            return Some(Self::Numeric(address));
        }
        let (name, port) = match text.split_once(':') {
            Some((name, port)) => (name, port.parse().ok()?),
            None => (text.as_str(), PORT),
        };
        (text.len() <= Self::LONGEST && is_a_name(name)).then(|| Self::Named(name.to_owned(), port))
    }

    /// One or more, with commas between them.
    pub fn parse_list(text: &str) -> Option<Vec<Self>> {
        plain(text).split(',').take(Self::MOST).map(Self::parse).collect()
    }

    /// What [`Address::parse_list`] reads as these `addresses`.
    pub fn write_list(addresses: &[Self]) -> String {
        Vec::from_iter(addresses.iter().take(Self::MOST).map(Self::to_string)).join(",")
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        Self::Numeric(address)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Numeric(address) if address.port() != PORT => write!(f, "{address}"),
            Self::Numeric(SocketAddr::V6(address)) if address.scope_id() != 0 => {
                write!(f, "{}%{}", address.ip(), address.scope_id())
            }
            Self::Numeric(address) => write!(f, "{}", address.ip()),
            Self::Named(name, PORT) => write!(f, "{name}"),
            Self::Named(name, port) => write!(f, "{name}:{port}"),
        }
    }
}

/// One that ends in a number is a mistyped address, which the system would read as another.
fn is_a_name(text: &str) -> bool {
    let is_a_label = |label: &str| {
        !label.is_empty() && label.chars().all(|it| it.is_alphanumeric() || "-_".contains(it))
    };
    let text = text.strip_suffix('.').unwrap_or(text);
    let last = text.rsplit('.').next().unwrap_or(text);
    text.split('.').all(is_a_label) && !last.chars().all(|it| it.is_ascii_digit())
}

/// Without spaces, and in ASCII where a Chinese input method has typed its wide forms.
pub(super) fn plain(text: &str) -> String {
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
    fn addresses_are_read_as_people_type_them() {
        let numeric = |text: &str| Address::Numeric(text.parse().unwrap());
        for (typed, meant) in [
            (" 192.168.1.7\n", numeric("192.168.1.7:47820")),
            ("１９２。168。1。7：9000", numeric("192.168.1.7:9000")),
            ("2001:DB8::7", numeric("[2001:db8::7]:47820")),
            ("[::1]", numeric("[::1]:47820")),
            ("fe80::7%3", numeric("[fe80::7%3]:47820")),
            ("【::1】:9", numeric("[::1]:9")),
            ("LocalHost:9", Address::Named("localhost".into(), 9)),
            ("DESKTOP-7Q", Address::Named("desktop-7q".into(), PORT)),
            ("ann。example。org.", Address::Named("ann.example.org.".into(), PORT)),
        ] {
            assert_eq!(Address::parse(typed).as_ref(), Some(&meant), "{typed}");
            assert_eq!(Address::parse(&meant.to_string()), Some(meant));
        }
        let long = "a".repeat(300);
        for wrong in
            ["", "7", "192.168.1", "1.2.3.4:70000", "ann:x", "a..b", "a/b", "1::2::3", &long]
        {
            assert_eq!(Address::parse(wrong), None, "{wrong}");
        }
    }
}
