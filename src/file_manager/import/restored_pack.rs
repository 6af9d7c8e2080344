//! A pack of a backup. It is treated as a friend's pack is, but keeps its maker and its past.

use super::{Item, Summary};
use crate::file_manager::format::{self, FormatError, LARGEST_TEXT, PackSource, Receipt, Shared};
use crate::file_manager::{Arrival, Error, FileManager, Pack, PlayerId};
use crate::run::Level;

pub(super) struct RestoredPack {
    pack: Pack,
    /// This and the receipt name players by their ids in the backup.
    maker: Option<PlayerId>,
    pub receipt: Receipt,
    /// The texts of its earlier editions, the oldest first.
    editions: Vec<String>,
}

impl RestoredPack {
    /// Begins it from the text of its `about.pack`.
    pub fn read(about: &str) -> Result<Self, FormatError> {
        let (pack, maker) = format::parse_pack(about)?;
        Ok(Self { pack, maker, receipt: Receipt::default(), editions: Vec::new() })
    }

    /// The bytes that the `code` unpacks to are taken from `room`.
    pub fn add_level(&mut self, code: &str, room: &mut usize) -> Result<(), FormatError> {
        let allowed = LARGEST_TEXT.min(*room);
        let mut left = allowed;
        let read = format::parse_code_within(code, &mut left);
        *room -= allowed - left;
        let Shared { level, proof } = read?;
        self.pack.proofs.extend(proof.map(|proof| (level.fingerprint(), proof)));
        self.pack.levels.push(level);
        Ok(())
    }

    pub fn add_edition(&mut self, text: &str) -> Result<(), FormatError> {
        format::parse_pack(text).map(|_| self.editions.push(text.to_owned()))
    }

    /// `id_here` says who a player of the backup has become.
    pub fn save(
        self,
        id_here: impl Fn(PlayerId) -> Option<PlayerId>,
        files: &mut FileManager,
        summary: &mut Summary,
    ) -> Result<(), Error> {
        let Self { pack, maker, receipt: Receipt { source, open, .. }, editions } = self;
        let (library, count) = (&files.library, pack.levels.len());
        let maker = maker.and_then(&id_here).filter(|&id| id != PlayerId::GUEST);
        // Levels that were added to a campaign travel as a pack.
        let is_in_a_campaign = |level: &Level| library.campaign(level.kind()).contains(level);
        let adds_nothing = maker.is_none()
            && source == PackSource::Here
            && pack.levels.iter().all(is_in_a_campaign);
        // A maker gets their pack even where a friend's copy of it is here.
        let is_made_here =
            library.packs().any(|(_, own)| own.maker.is_some() && own.pack.is_same_as(&pack));
        match library.arrival_of(&pack) {
            _ if adds_nothing || is_made_here => summary.count_known(count),
            Arrival::Known(_) | Arrival::Older(_) if maker.is_none() => summary.count_known(count),
            Arrival::Update(id) if maker.is_none() && count <= Pack::MOST_LEVELS => {
                let changes =
                    library.pack(id).map(|old| pack.changes_since(old)).unwrap_or_default();
                files.replace_pack(id, pack)?;
                summary.items.push(Item::PackUpdated(files.library.title(id), changes));
            }
            _ => {
                let mut folder = library.free_folder(&pack.name);
                let open = open.into_iter().filter_map(|(id, open)| Some((id_here(id)?, open)));
                (folder.maker, folder.receipt.source, folder.receipt.open) =
                    (maker, source, open.collect());
                let id = files.library.shelve(folder.filled(&files.disk, pack, editions));
                summary.items.push(Item::Pack(files.library.title(id), count));
            }
        }
        Ok(())
    }
}
