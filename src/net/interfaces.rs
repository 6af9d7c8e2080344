//! This computer's networks, and which of its addresses a friend is likeliest to reach.

use if_addrs::Interface;
use std::net::IpAddr;

/// The names of the adapters that virtual machines, containers and tunnels add begin like these.
const VIRTUAL: [&str; 14] = [
    "br-",
    "bridge",
    "docker",
    "hamachi",
    "radmin",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "veth",
    "virbr",
    "virtualbox",
    "vm",
    "zerotier",
];

/// One of the addresses by which others may reach this computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnAddress {
    /// The address.
    pub ip: IpAddr,
    /// What the system calls its network, such as `Wi-Fi`.
    pub network: String,
}

/// From the likeliest to the least likely.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// A router has handed it out.
    Given,
    /// The computer has made it up, as it does on a bare cable.
    MadeUp,
    /// The first of a network that the computer runs itself: a hotspot, or a virtual machine's.
    Gateway,
    Virtual,
}

/// One for each address of each network that is up, but loopback.
pub(super) fn interfaces() -> Vec<Interface> {
    let mut all = if_addrs::get_if_addrs().unwrap_or_default();
    all.retain(|it| it.is_oper_up() && !it.is_loopback());
    all
}

/// The addresses by which others may reach this computer, the likeliest first.
pub fn own_addresses() -> Vec<OwnAddress> {
    ranked(&interfaces())
}

fn ranked(all: &[Interface]) -> Vec<OwnAddress> {
    // Every network has a link-local IPv6 address, which is of use only where there is no other.
    let is_needless = |it: &Interface| {
        let has_another = all.iter().any(|other| other.name == it.name && !is_local_v6(other));
        is_local_v6(it) && has_another
    };
    let mut useful = Vec::from_iter(all.iter().filter(|it| !is_needless(it)));
    useful.sort_by_key(|it| (kind(it), it.ip().is_ipv6()));
    useful.iter().map(|it| OwnAddress { ip: it.ip(), network: it.name.clone() }).collect()
}

/// Whether its address is in `fe80::/10`, which means something only together with an interface.
pub(super) fn is_local_v6(interface: &Interface) -> bool {
    interface.is_link_local() && interface.ip().is_ipv6()
}

fn kind(interface: &Interface) -> Kind {
    let name = interface.name.to_lowercase();
    match interface.ip() {
        _ if interface.is_p2p() || VIRTUAL.iter().any(|it| name.starts_with(it)) => Kind::Virtual,
        _ if interface.is_link_local() => Kind::MadeUp,
        IpAddr::V4(ip) if ip.octets()[3] == 1 => Kind::Gateway,
        _ => Kind::Given,
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use if_addrs::{IfAddr, IfOperStatus, Ifv4Addr, Ifv6Addr};
    use std::net::{Ipv4Addr, Ipv6Addr};

    /// One with the number `index`, in a network of 16 bits.
    pub fn interface(index: u32, name: &str, ip: &str) -> Interface {
        let addr = match ip.parse().unwrap() {
            IpAddr::V4(ip) => {
                let netmask = Ipv4Addr::new(255, 255, 0, 0);
                IfAddr::V4(Ifv4Addr { ip, netmask, prefixlen: 16, broadcast: None })
            }
            IpAddr::V6(ip) => {
                let netmask = Ipv6Addr::new(0xffff, 0, 0, 0, 0, 0, 0, 0);
                IfAddr::V6(Ifv6Addr { ip, netmask, prefixlen: 16, broadcast: None })
            }
        };
        Interface {
            name: name.to_owned(),
            addr,
            index: Some(index),
            oper_status: IfOperStatus::Up,
            is_p2p: false,
            mac_addr: None,
            #[cfg(windows)]
            adapter_name: String::new(),
        }
    }

    #[test]
    fn the_address_that_a_friend_can_reach_comes_before_those_of_virtual_machines() {
        let laptop = [
            interface(1, "vEthernet (WSL)", "172.20.16.5"),
            interface(2, "以太网 2", "192.168.56.1"),
            interface(3, "eth1", "fe80::3"),
            interface(4, "以太网", "fe80::4"),
            interface(4, "以太网", "169.254.7.9"),
            interface(5, "WLAN", "2001:db8::5"),
            interface(5, "WLAN", "fe80::5"),
            interface(5, "WLAN", "10.2.3.4"),
        ];
        assert_eq!(
            Vec::from_iter(ranked(&laptop).iter().map(|it| it.ip.to_string())),
            ["10.2.3.4", "2001:db8::5", "169.254.7.9", "fe80::3", "192.168.56.1", "172.20.16.5"]
        );
    }

    /// Only Windows would show the lack for IPv4.
    #[test]
    fn the_library_is_asked_for_the_addresses_of_a_bare_cable() {
        let manifest: toml::Table = include_str!("../../Cargo.toml").parse().unwrap();
        assert_eq!(
            manifest["dependencies"]["if-addrs"]["features"][0].as_str(),
            Some("link-local")
        );
    }
}
