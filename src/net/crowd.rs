//! Sharing few places among many callers, so that a crowd from one address crowds out only itself.

use super::Peer;
use std::net::IpAddr;

/// How many of `all` are `address`.
pub(super) fn crowd_at(address: IpAddr, all: impl Iterator<Item = IpAddr>) -> usize {
    all.filter(|&other| other == address).count()
}

/// Who must make room in a `line`, in which they stand in the order of coming.
pub(super) fn first_of_the_largest_crowd(line: &[(Peer, IpAddr)]) -> Option<Peer> {
    let crowd = |address| crowd_at(address, line.iter().map(|&(_, address)| address));
    // Of several that are equal, `max_by_key` gives the last.
    line.iter().rev().max_by_key(|&&(_, address)| crowd(address)).map(|&(peer, _)| peer)
}
