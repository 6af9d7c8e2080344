//! What a pack that is sent is to the packs that are here. Nothing is replaced by a guess.

use super::{Library, PackFolder, PackId};
use crate::file_manager::format::PackSource;
use crate::file_manager::{Change, Pack};
use std::cmp::{Ordering, Reverse};

/// What a pack that has been sent is to a library, and so what becomes of it unless the user
/// chooses otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It becomes a pack of its own.
    New,
    /// This pack has all of it.
    Known(PackId),
    /// It is a newer edition of this friend's pack, or the same with more runs, and takes its place.
    Update(PackId),
    /// It is an older edition of this friend's pack, which stays.
    Older(PackId),
}

impl Library {
    /// What `pack` would be, if it were taken in.
    pub fn arrival_of(&self, pack: &Pack) -> Arrival {
        let same = self.packs().find(|(_, own)| pack.is_same_as(&own.pack));
        if let Some((id, own)) = same {
            let has_new_runs = pack.changes_since(&own.pack) == [Change::NewRuns];
            let is_news = match pack.edition.cmp(&own.pack.edition) {
                Ordering::Less => false,
                Ordering::Equal => has_new_runs,
                Ordering::Greater => true,
            };
            return if is_news && is_from_a_friend(own) {
                Arrival::Update(id)
            } else {
                Arrival::Known(id)
            };
        }
        let mut editions: Vec<_> = self
            .packs()
            .filter(|(_, own)| pack.is_edition_of(&own.pack) && is_from_a_friend(own))
            .map(|(id, own)| (own.pack.edition, id))
            .collect();
        editions.sort();
        let before = editions.iter().rfind(|(edition, _)| *edition < pack.edition);
        let after = editions.last().filter(|(edition, _)| *edition > pack.edition);
        match (before, after) {
            (Some(&(_, id)), _) => Arrival::Update(id),
            (None, Some(&(_, id))) => Arrival::Older(id),
            (None, None) => Arrival::New,
        }
    }

    /// The packs that the user may choose to replace by `pack`: those that it is an edition of or
    /// has been in the place of, or else the friends' packs of its name. The likeliest comes first.
    pub fn replaceable_by(&self, pack: &Pack) -> Vec<PackId> {
        let those = |is_wanted: &dyn Fn(&PackFolder) -> bool| -> Vec<PackId> {
            let others = self.packs().filter(|(_, own)| !pack.is_same_as(&own.pack));
            others.filter(|(_, own)| is_wanted(own)).map(|(id, _)| id).collect()
        };
        let related = those(&|own| {
            let has_held_it = own.earlier_editions().iter().any(|old| pack.is_same_as(old));
            (has_held_it && own.is_replaceable())
                || (pack.is_edition_of(&own.pack) && is_from_a_friend(own))
        });
        let mut ids = if related.is_empty() {
            those(&|own| own.pack.name == pack.name && is_from_a_friend(own))
        } else {
            related
        };
        let levels = pack.fingerprints();
        let shared = |own: &Pack| own.fingerprints().intersection(&levels).count();
        ids.sort_by_cached_key(|&id| Reverse(self.pack(id).map(shared)));
        ids
    }
}

/// Whether it came from a friend, and nobody has edited it since.
pub(super) fn is_from_a_friend(folder: &PackFolder) -> bool {
    folder.source() == PackSource::Friend && folder.is_replaceable()
}
