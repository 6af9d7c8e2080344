//! This computer's networks, and which of its addresses a friend is likeliest to reach.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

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

/// One address on one network that is up.
#[derive(Clone)]
pub struct Interface {
    pub name: String,
    /// The system's number for the network.
    pub index: Option<u32>,
    pub ip: IpAddr,
    /// The address of everyone on that network, which only IPv4 has.
    pub broadcast: Option<Ipv4Addr>,
    /// Whether no router has handed the address out.
    pub is_link_local: bool,
    pub is_tunnel: bool,
}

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

/// All but loopback.
#[cfg(feature = "network")]
pub(super) fn interfaces() -> Vec<Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let ours = |it: if_addrs::Interface| Interface {
        index: it.index,
        ip: it.ip(),
        broadcast: match &it.addr {
            if_addrs::IfAddr::V4(own) => Some(own.ip | !own.netmask),
            if_addrs::IfAddr::V6(_) => None,
        },
        is_link_local: it.is_link_local(),
        is_tunnel: it.is_p2p(),
        name: it.name,
    };
    all.filter(|it| it.is_oper_up() && !it.is_loopback()).map(ours).collect()
}

/// A browser tells a page of none.
#[cfg(not(feature = "network"))]
pub(super) fn interfaces() -> Vec<Interface> {
    Vec::new()
}

/// The addresses among `all` by which others may reach this computer, the likeliest first.
fn ranked(all: &[Interface]) -> Vec<OwnAddress> {
    // Every network has a link-local IPv6 address, which is of use only where there is no other.
    let is_needless = |it: &Interface| {
        let has_another = all.iter().any(|other| other.name == it.name && !is_local_v6(other));
        is_local_v6(it) && has_another
    };
    let mut useful = Vec::from_iter(all.iter().filter(|it| !is_needless(it)));
    useful.sort_by_key(|it| (kind(it), it.ip.is_ipv6()));
    useful.iter().map(|it| OwnAddress { ip: it.ip, network: it.name.clone() }).collect()
}

/// Whether its address is in `fe80::/10`, which means something only together with an interface.
pub(super) fn is_local_v6(interface: &Interface) -> bool {
    interface.is_link_local && interface.ip.is_ipv6()
}

fn kind(interface: &Interface) -> Kind {
    let name = interface.name.to_lowercase();
    match interface.ip {
        _ if interface.is_tunnel || VIRTUAL.iter().any(|it| name.starts_with(it)) => Kind::Virtual,
        _ if interface.is_link_local => Kind::MadeUp,
        IpAddr::V4(ip) if ip.octets()[3] == 1 => Kind::Gateway,
        _ => Kind::Given,
    }
}

/// Each of `own` with this `port`, or else loopback, by which a second copy of the game can join.
pub fn addresses_to_invite_to(own: &[OwnAddress], port: u16) -> Vec<SocketAddr> {
    let loopback = own.is_empty().then_some(Ipv4Addr::LOCALHOST.into());
    own.iter().map(|own| own.ip).chain(loopback).map(|ip| SocketAddr::new(ip, port)).collect()
}

/// The addresses by which others may reach a room that listens at `address`, the likeliest first.
pub fn addresses_of_a_room(address: SocketAddr) -> Vec<OwnAddress> {
    if !address.ip().is_unspecified() {
        return vec![OwnAddress { ip: address.ip(), network: String::new() }];
    }
    let mut addresses = ranked(&interfaces());
    addresses.retain(|own| own.ip.is_ipv4() || address.is_ipv6());
    addresses
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// One with the number `index`, in a network of 16 bits.
    pub fn interface(index: u32, name: &str, ip: &str) -> Interface {
        let ip = ip.parse().unwrap();
        let (broadcast, is_link_local) = match ip {
            IpAddr::V4(ip) => (Some(ip | Ipv4Addr::new(0, 0, 255, 255)), ip.is_link_local()),
            IpAddr::V6(ip) => (None, ip.is_unicast_link_local()),
        };
        let (name, index) = (name.to_owned(), Some(index));
        Interface { name, index, ip, broadcast, is_link_local, is_tunnel: false }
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
