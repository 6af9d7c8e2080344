//! Two computers and a bare cable: two network namespaces that have only link-local addresses.

use super::processes::piped;
use crate::support::Sandbox;
use crate::support::window_driver::until;
use std::time::Instant;
use tank_battle::net::{Address, Joiner, RoomCode, Seeker};
use tank_battle::seat::Who;

/// Set in the copy of the test that runs at the joiner's end, to the address that the host shows.
const HOSTS_ADDRESS: &str = "TANK_BATTLE_TEST_HOSTS_ADDRESS";
/// Runs in a new namespace, which is the joiner's. Each end gets the address in its argument.
const CABLE: &str = r#"
    set -e
    game=$1 hosts=$2 joiners=$3
    shift 3
    mkfifo made plugged
    unshare --net sh -ec '
        echo > made; read _ < plugged
        ip link set lo up
        ip link set host addrgenmode none up
        ip address add $1 dev host
        exec "$0" host --bind [::] --room 1 --seats 4 --bot easy' "$game" "$hosts" &
    read _ < made
    ip link add joiner type veth peer name host netns $!
    ip link set joiner addrgenmode none up
    ip address add $joiners dev joiner
    echo > plugged
    "$@"
"#;

#[test]
fn a_room_is_found_and_joined_over_a_bare_cable() {
    if let Ok(address) = std::env::var(HOSTS_ADDRESS) {
        return find_and_join(&address);
    }
    for (address, ends) in [
        ("169.254.7.1", ["169.254.7.1/16", "169.254.9.2/16"]),
        ("fe80::1", ["fe80::1/64 nodad", "fe80::2/64 nodad"]),
    ] {
        let sandbox = Sandbox::new();
        // With a namespace for processes too, the host ends when the script does.
        let mut command = sandbox.command_of("unshare");
        command.args([
            "--map-root-user",
            "--net",
            "--pid",
            "--kill-child",
            "sh",
            "-c",
            CABLE,
            "sh",
        ]);
        command.arg(env!("CARGO_BIN_EXE_tank-battle")).args(ends);
        command.arg(std::env::current_exe().unwrap()).env(HOSTS_ADDRESS, address);
        let mut script = piped(command.arg("a_room_is_found_and_joined_over_a_bare_cable"));
        let printed = [
            std::io::read_to_string(script.0.stdout.take().unwrap()).unwrap(),
            std::io::read_to_string(script.0.stderr.take().unwrap()).unwrap(),
        ];
        assert!(printed[0].contains("ok. 1 passed"), "{address}: {}", printed.concat());
    }
}

/// Joins by the row in the list, and by the address that is `shown` at the host.
fn find_and_join(shown: &str) {
    let (mut seeker, start) = (Seeker::open().unwrap(), Instant::now());
    let listed = until("the room", || Some(seeker.rooms(start.elapsed()).first()?.address));
    assert_eq!(listed.ip().to_string(), shown);
    for address in [listed.into(), Address::parse(shown).unwrap()] {
        let people = vec![Who::Person("Bea".into())];
        let mut joiner = Joiner::to(vec![address], RoomCode::parse("1"), None, people);
        until("a seat", || joiner.update(start.elapsed()).map(|()| joiner.ticket()).unwrap());
    }
}
