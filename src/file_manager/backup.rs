//! Making a backup: one file with all that the game holds, whether that has reached the disk or not.
//!
//! `import/restoring.rs` takes one in.

use super::format::{self, Part, PartKind, Receipt};
use super::{Error, FileManager, OutgoingFile, Pack, PackFolder, PlayerData, PlayerId};
use super::{Shipped, read_file};
use crate::run::Level;
use chrono::NaiveDate;
use std::collections::BTreeSet;

impl FileManager {
    /// A backup that is named after `today`.
    pub fn backup(&mut self, today: NaiveDate) -> Result<OutgoingFile, Error> {
        let text = format::write_backup(&self.parts()).map_err(Error::Format)?;
        Ok(OutgoingFile { name: format!("tank-battle-{today}.backup"), bytes: text.into_bytes() })
    }

    /// Players come before packs, which name their makers.
    pub(super) fn parts(&mut self) -> Vec<Part> {
        let mut texts = vec![(PartKind::Settings, format::write_settings(&self.settings))];
        let ids: Vec<PlayerId> = self.players.all().map(PlayerData::id).collect();
        for id in ids.into_iter().chain([PlayerId::GUEST]) {
            let profile = self.players.profile_mut(id);
            profile.load_drafts(&mut self.notices);
            let kind = if profile.is_guest() { PartKind::Guest } else { PartKind::Player };
            texts.push((kind, format::write_player(profile.data())));
            let runs = profile.run_texts().into_iter();
            texts.extend(runs.map(|((runner, level), text)| (PartKind::Run(runner, level), text)));
            texts.extend(profile.draft_texts().into_iter().map(|text| (PartKind::Draft, text)));
        }
        // A later game may be able to read these, or their owner to mend them.
        for bytes in self.players.unreadable.iter().filter_map(|it| read_file(&it.error.path).ok())
        {
            texts.push((PartKind::Player, String::from_utf8_lossy(&bytes).into_owned()));
        }
        for (_, folder) in self.library.packs() {
            texts.extend(texts_of_folder(folder));
        }
        for list in Shipped::ALL {
            let is_added = |level: &&Level| !list.levels().contains(level);
            let levels: Vec<Level> =
                self.library.list(list).iter().filter(is_added).cloned().collect();
            if !levels.is_empty() {
                let name = list.folder().to_owned();
                texts.extend(texts_of_pack(&Pack { name, levels, ..Pack::default() }, None));
            }
        }
        texts.into_iter().map(|(kind, text)| Part { kind, line: 0, text }).collect()
    }
}

/// A pack may be past the limits of one file, so each level is a part.
fn texts_of_pack(pack: &Pack, maker: Option<PlayerId>) -> Vec<(PartKind, String)> {
    let mut texts = vec![(PartKind::Pack, format::write_pack(&pack.without_levels(), maker))];
    let code = |level| (PartKind::Level, format::write_code(level, pack.proof(level)));
    texts.extend(pack.levels.iter().map(code));
    texts
}

fn texts_of_folder(folder: &PackFolder) -> Vec<(PartKind, String)> {
    let mut texts = texts_of_pack(&folder.pack, folder.maker);
    // The hashes are of this folder's files, and would vouch for nothing in another.
    let receipt = Receipt { written: BTreeSet::new(), ..folder.receipt.clone() };
    texts.push((PartKind::Receipt, format::write_receipt(&receipt)));
    let editions = folder.earlier_editions().into_iter().rev();
    texts.extend(editions.map(|edition| (PartKind::Edition, format::write_pack(&edition, None))));
    texts
}
