//! Sharing few places among many callers, so that a crowd from one address crowds out only itself.

use std::net::IpAddr;

/// How many of `all` are `address`.
pub(super) fn crowd_at(address: IpAddr, all: impl Iterator<Item = IpAddr>) -> usize {
    all.filter(|&other| other == address).count()
}

/// Who must make room in a `line` of callers, oldest first: the index of the oldest caller from the
/// address that has the most.
pub(super) fn first_of_the_largest_crowd<T>(line: &[(IpAddr, T)]) -> Option<usize> {
    let crowd = |address| crowd_at(address, line.iter().map(|&(address, _)| address));
    // Of several that are equal, `max_by_key` gives the last.
    (0..line.len()).rev().max_by_key(|&index| crowd(line[index].0))
}
