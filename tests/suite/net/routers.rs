//! Two homes behind routers of their own, and a dedicated room between them, in network namespaces.

use super::processes::{piped, printed_by};
use crate::support::Sandbox;
use serde_json::Value;

/// Runs in a new namespace, which is the server's. Both homes have the same private address, and
/// their routers let in only answers.
const HOMES: &str = r#"
    set -e
    mount -t tmpfs none /run
    ip link set lo up
    ip address add 198.51.100.1/32 dev lo
    for n in 1 2; do
        ip netns add router$n
        ip netns add home$n
        ip link add line$n type veth peer name wan netns router$n
        ip -n router$n link add lan type veth peer name eth netns home$n
        ip address add 203.0.113.${n}3/32 dev line$n
        ip -n router$n address add 203.0.113.${n}4/24 dev wan
        ip -n router$n address add 192.168.1.1/24 dev lan
        ip -n home$n address add 192.168.1.2/24 dev eth
        ip link set line$n up
        ip -n router$n link set wan up
        ip -n router$n link set lan up
        ip -n home$n link set eth up
        ip route replace 203.0.113.${n}4 dev line$n
        ip -n router$n route add default via 203.0.113.${n}3
        ip -n home$n route add default via 192.168.1.1
        ip netns exec router$n sh -c 'echo 1 > /proc/sys/net/ipv4/ip_forward'
        ip netns exec router$n nft '
            add table nat
            add chain nat out { type nat hook postrouting priority 100; }
            add rule nat out oifname wan masquerade fully-random'
    done
    mkfifo invitation
    "$0" host --bind 198.51.100.1 --dedicated --seats 2 --rounds 1 > invitation &
    IFS=/ read _ _ address code _ < invitation
    ip netns exec home1 "$0" join $address --room $code --bot hard --json &
    first=$!
    ip netns exec home2 "$0" join $address --room $code --bot easy --json
    wait $first
"#;

#[test]
fn two_joiners_behind_separate_routers_play_in_a_dedicated_room() {
    let sandbox = Sandbox::new();
    // With a namespace for processes too, the room ends when the script does.
    let mut command = sandbox.command_of("unshare");
    command.args([
        "--map-root-user",
        "--net",
        "--mount",
        "--pid",
        "--kill-child",
        "sh",
        "-c",
        HOMES,
    ]);
    let printed = printed_by(piped(command.arg(env!("CARGO_BIN_EXE_tank-battle"))));
    let results: Vec<Value> = printed.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let [one, other] = &results[..] else { panic!("{printed}") };
    assert!(one["checksum"] == other["checksum"] && !one["checksum"].is_null(), "{printed}");
    assert!(one["winner"].is_u64(), "{printed}");
}
