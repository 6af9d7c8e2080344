//! Two hashes of the state of play.

use super::World;
use super::fingerprint::hash_numbers;
use blake2::digest::consts::U8;
use blake2::{Blake2b, Digest};
use std::fmt;
use std::hash::{Hash, Hasher};

/// A hash of where everything is. Stored runs and `solve --json` hold it, so it is frozen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u64);

/// A hash of the whole state, generators and guns included: equal ones play on alike. Any change
/// to the game may change it, so it is for comparing copies of one version, and is never stored.
/// It is the same at any word size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct StateHash(u64);

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl World {
    /// Its checksum. Two runs that differ anywhere soon differ in this.
    pub fn checksum(&self) -> Checksum {
        Checksum(hash_numbers(&match self {
            Self::Ricochet(game) => game.checksum_values(),
            Self::Classic(battle) => battle.checksum_values(),
            Self::Versus(fight) => fight.checksum_values(),
        }))
    }

    /// The hash of its whole state. Two runs that differ anywhere differ in this at once.
    pub fn state_hash(&self) -> StateHash {
        let mut hasher = Blake2Hasher::default();
        self.hash(&mut hasher);
        StateHash(hasher.finish())
    }
}

/// The standard library's own hasher may differ from one build to the next.
#[derive(Default)]
struct Blake2Hasher(Blake2b<U8>);

impl Hasher for Blake2Hasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    /// Indices, the lengths of lists and the tags of enums have 32 bits in a browser and 64 elsewhere.
    /// All are small, so they are hashed as 32. A `Vec<usize>` would go past this, straight to `write`.
    fn write_usize(&mut self, word: usize) {
        self.write_u32(word as u32);
    }

    fn write_isize(&mut self, word: isize) {
        self.write_i32(word as i32);
    }

    fn finish(&self) -> u64 {
        u64::from_be_bytes(self.0.clone().finalize().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hash_of(value: impl Hash) -> u64 {
        let mut hasher = Blake2Hasher::default();
        value.hash(&mut hasher);
        hasher.finish()
    }

    #[test]
    fn an_index_a_length_and_a_tag_are_hashed_as_on_a_computer_of_32_bits() {
        assert_eq!(hash_of(7_usize), hash_of(7_u32));
        assert_eq!(hash_of(vec![5_u8, 6]), hash_of((2_u32, 5_u8, 6_u8)));
        assert_eq!(hash_of(Some(5_u8)), hash_of((1_i32, 5_u8)));
    }
}
