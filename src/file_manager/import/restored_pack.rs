//! A pack of a backup. A friend's is treated as its code is. Any other is added, with its maker and
//! its past, unless just that one is here.

use super::{Item, Summary};
use crate::file_manager::format::{self, FormatError, LARGEST_TEXT, PackSource, Receipt, Shared};
use crate::file_manager::names::key;
use crate::file_manager::{Arrival, Error, FileManager, Pack, PackId, PlayerId};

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

    /// `id_here` says who a player of the backup has become. `taken` are the packs here that stand for
    /// those before it in the backup, and it adds its own.
    pub fn save(
        self,
        taken: &mut Vec<PackId>,
        id_here: impl Fn(PlayerId) -> Option<PlayerId>,
        files: &mut FileManager,
        summary: &mut Summary,
    ) -> Result<(), Error> {
        let Self { mut pack, maker, receipt: Receipt { source, open, .. }, editions } = self;
        let (library, count) = (&files.library, pack.levels.len());
        let maker = maker.and_then(&id_here).filter(|&id| id != PlayerId::GUEST);
        // Levels that were added to a campaign travel as a pack.
        let adds_nothing = maker.is_none()
            && source == PackSource::Here
            && pack.levels.iter().all(|level| library.lists(level));
        let of_its_maker = || {
            library.packs().map(|(_, own)| own).filter(|own| maker.is_none() || own.maker == maker)
        };
        let is_here = |pack: &Pack| of_its_maker().any(|own| own.pack.is_same_as(pack));
        if maker.is_some()
            && !is_here(&pack)
            && of_its_maker().any(|own| own.pack.is_edition_of(&pack))
        {
            // Two packs that go on being edited must not pass for editions of one. A second import
            // comes to the same id.
            pack.id = Some(key(&[&format::write_pack(&pack, None)]));
        }
        let arrival = match (source == PackSource::Friend).then(|| library.arrival_of(&pack)) {
            // Two packs that lay side by side are both kept, though they are editions of one.
            Some(Arrival::Older(id) | Arrival::Update(id)) if taken.contains(&id) => Arrival::New,
            arrival => arrival.unwrap_or(Arrival::New),
        };
        match arrival {
            Arrival::Known(id) | Arrival::Older(id) => {
                taken.push(id);
                summary.count_known(count);
            }
            Arrival::New if adds_nothing || is_here(&pack) => summary.count_known(count),
            Arrival::Update(id) if count <= Pack::MOST_LEVELS => {
                let changes =
                    library.pack(id).map(|old| pack.changes_since(old)).unwrap_or_default();
                files.replace_pack(id, pack)?;
                taken.push(id);
                summary.items.push(Item::PackUpdated(files.library.title(id), changes));
            }
            _ => {
                let mut folder = library.free_folder(&pack.name);
                let open = open.into_iter().filter_map(|(id, open)| Some((id_here(id)?, open)));
                (folder.maker, folder.receipt.source, folder.receipt.open) =
                    (maker, source, open.collect());
                let id = files.library.shelve(folder.filled(&files.disk, pack, editions));
                taken.push(id);
                summary.items.push(Item::Pack(files.library.title(id), count));
            }
        }
        Ok(())
    }
}
