//! The struct inside a share code of version 3: a whole pack. It is deflated as one, since an
//! author's levels have much in common.

use super::values::Pack;
use super::wire::{WireLevel, WireProof};
use super::wire_additions::Addition;
use super::{Problem, Proof, text};
use crate::run::Level;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct WirePack {
    name: String,
    author: String,
    /// Little-endian.
    id: Option<[u8; 8]>,
    edition: u32,
    in_order: bool,
    levels: Vec<(WireLevel, Vec<Addition>, Option<WireProof>)>,
}

impl WirePack {
    pub fn of(pack: &Pack) -> Self {
        let level = |level: &Level| {
            (
                WireLevel::of(level),
                Addition::all_of(level),
                pack.proof(level).map(|proof| proof.0.clone()),
            )
        };
        Self {
            name: text::tidy(&pack.name, Level::LONGEST_NAME),
            author: text::tidy(&pack.author, Level::LONGEST_NAME),
            id: pack.id.map(u64::to_le_bytes),
            edition: pack.edition,
            in_order: pack.in_order,
            levels: pack.levels.iter().map(level).collect(),
        }
    }

    /// The pack again, unless it holds what no pack file of ours could.
    pub fn pack(self) -> Result<Pack, Problem> {
        let checked =
            |text| text::check(text, Level::LONGEST_NAME).map_err(|_| Problem::CodeAltered);
        let mut pack = Pack {
            name: checked(&self.name)?,
            author: checked(&self.author)?,
            id: self.id.map(u64::from_le_bytes),
            edition: self.edition,
            in_order: self.in_order,
            ..Pack::default()
        };
        for (first_part, additions, proof) in self.levels {
            pack.push(Addition::complete(first_part, additions)?, proof.map(Proof))?;
        }
        Ok(pack)
    }
}
