//! An imported folder becomes a pack, and the same folder imported again brings that pack up to date.

use super::gathering::{Gathered, Material};
use super::ledger::level_key;
use super::{Item, Summary};
use crate::file_manager::format::PackSource;
use crate::file_manager::library::Rewrite;
use crate::file_manager::names::{self, key};
use crate::file_manager::{Error, FileManager, Library, Pack, PackFolder, PackId, Shipped};
use std::collections::BTreeSet;

/// A pack whose files are being written.
pub(super) struct PackImport {
    gathered: Gathered,
    rewrite: Rewrite,
    /// The edition that it replaces.
    before: Option<Pack>,
}

impl PackImport {
    /// Decides where the `gathered` levels go. `None` if they are here already.
    pub fn begin(gathered: Gathered, files: &FileManager) -> Result<Option<Self>, Error> {
        let (library, mut pack) = (&files.library, gathered.pack());
        let place = key(&[&names::place(&gathered.source, files.path())]);
        let mut homes = library
            .packs()
            .rev()
            .map(|(_, own)| own)
            .filter(|own| gathered.continues(&pack, own, place) && own.is_replaceable());
        let home = homes.next();
        let is_elsewhere = home.is_none() && gathered.is_here_already(&pack, library);
        if is_elsewhere || homes.any(|other| gathered.is_all_in(&pack, &other.pack)) {
            return Ok(None);
        }
        let mut folder = None;
        if let Some(home) = home {
            if gathered.has_gaps {
                pack.take_missing_levels_of(&home.pack);
            }
            if gathered.is_all_in(&pack, &home.pack) {
                return Ok(None);
            }
            pack.take_runs_of(&home.pack);
            folder = made_ready(home, &pack, files)?;
        }
        let before = folder.as_ref().map(|folder| folder.pack.clone());
        let mut folder = folder.unwrap_or_else(|| library.free_folder(&pack.name));
        folder.receipt.source = PackSource::Folder(Some(place));
        files.disk.flush_first()?;
        let mut rewrite = Rewrite::of(&folder, pack);
        if before.is_some() {
            rewrite.guard_against_a_crash();
        }
        Ok(Some(Self { gathered, rewrite, before }))
    }

    /// How many of its levels are still to be saved, at most.
    pub fn levels_left(&self) -> usize {
        self.rewrite.steps.len().min(self.gathered.found.len())
    }

    /// Changes one file, and says whether there was one left.
    pub fn advance(&mut self, files: &FileManager) -> Result<bool, Error> {
        let Some((file, operation)) = self.rewrite.steps.pop_front() else { return Ok(false) };
        files.disk.queue(file, operation);
        files.disk.flush().map(|()| true)
    }

    /// Hands the pack to the library, as far as it is saved, and tells of it.
    pub fn end(self, files: &mut FileManager, summary: &mut Summary) {
        let library = &mut files.library;
        let id = if self.rewrite.steps.is_empty() {
            Some(library.shelve(self.rewrite.folder))
        } else {
            library.read_again(&self.rewrite.folder.path)
        };
        if let Some(id) = id {
            tell(self.gathered, self.before, id, library, summary);
        }
    }
}

/// Makes `home` ready to hold `pack`: saves its present edition, unless `pack` only adds levels to
/// it. `None` if that edition is too large to save, and so must not be replaced.
fn made_ready(
    home: &PackFolder,
    pack: &Pack,
    files: &FileManager,
) -> Result<Option<PackFolder>, Error> {
    if pack.edition != home.pack.edition || !pack.levels.starts_with(&home.pack.levels) {
        if !home.can_keep_edition() {
            return Ok(None);
        }
        home.keep_edition(&files.disk)?;
    }
    Ok(Some(files.keeping_open(home, pack)))
}

/// Whether an earlier release may have made this `name` of a `folder`'s: a safe one, or a numbered.
fn is_called_after(name: &str, folder: &str) -> bool {
    let unnumbered = name.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok());
    let mut stems = [name].into_iter().chain(unnumbered.map(|(stem, _)| stem));
    stems.any(|stem| stem == folder || stem == names::safe(folder, "pack"))
}

fn tell(
    gathered: Gathered,
    before: Option<Pack>,
    id: PackId,
    library: &Library,
    summary: &mut Summary,
) {
    let (title, Some(pack)) = (library.title(id), library.pack(id)) else { return };
    summary.items.push(match &before {
        Some(before) => Item::PackUpdated(title.clone(), pack.changes_since(before)),
        None => Item::Pack(title.clone(), pack.levels.len()),
    });
    let known = before.as_ref().map(Pack::fingerprints).unwrap_or_default();
    let new = &pack.fingerprints() - &known;
    for found in gathered.found.iter().filter(|found| new.contains(&found.level.fingerprint())) {
        summary.report(found);
    }
    if let Material::Maps(mended) = gathered.material
        && !mended.is_empty()
    {
        summary.items.push(Item::Mended(title, mended));
    }
}

/// In these, `pack` is the [gathered one](Gathered::pack).
impl Gathered {
    /// Whether it is a later state of the pack `own`. Neither a name nor a shared level proves that:
    /// every folder of the original is called `datas`, and many have a level in common.
    fn continues(&self, pack: &Pack, own: &PackFolder, place: u64) -> bool {
        if pack.is_edition_of(&own.pack) && pack.edition > own.pack.edition {
            return true;
        }
        let is_another =
            pack.id.is_some() && own.pack.id.is_some() && !pack.is_edition_of(&own.pack);
        let PackSource::Folder(own_place) = own.source() else { return false };
        let (levels, own_levels) = (pack.fingerprints(), own.pack.fingerprints());
        let (shares_a_level, has_all) =
            (!levels.is_disjoint(&own_levels), levels.is_superset(&own_levels));
        let is_ours = self.material == Material::Ours;
        match own_place {
            _ if is_another => false,
            // A friend's folder may lie where yours did, as on a memory stick.
            Some(own_place) if own_place == place && self.has_strangers => has_all,
            Some(own_place) if own_place == place => {
                let kept = pack.forerunners(&own.pack).into_iter().flatten().count();
                shares_a_level || (is_ours && kept == own.pack.levels.len())
            }
            // The whole of a `map.dat` completes a part of it, wherever that lay.
            _ if matches!(self.material, Material::Maps(_)) => has_all,
            Some(_) => false,
            // An earlier release noted no place.
            None if levels == own_levels => true,
            None if self.has_strangers || !is_called_after(&own.pack.name, &pack.name) => false,
            None => has_all || (is_ours && shares_a_level),
        }
    }

    /// Whether `other` has just its levels, and its runs.
    fn is_all_in(&self, pack: &Pack, other: &Pack) -> bool {
        let has_runs = pack.proofs.keys().all(|level| other.proofs.contains_key(level));
        has_runs && if self.is_named { pack.is_same_as(other) } else { pack.levels == other.levels }
    }

    /// Whether a pack of its own would add nothing. A single file is no more than its levels.
    fn is_here_already(&self, pack: &Pack, library: &Library) -> bool {
        let campaigns = Shipped::ALL.map(|list| library.list(list));
        if self.source.is_file() && !matches!(self.material, Material::Maps(_)) {
            let levels = campaigns.into_iter().flatten().chain(library.levels_of_packs());
            let here: BTreeSet<_> = levels.map(level_key).collect();
            return self.keys().iter().all(|level| here.contains(level));
        }
        (!self.is_named && campaigns.contains(&&pack.levels[..]))
            || library.packs().any(|(_, own)| self.is_all_in(pack, &own.pack))
    }
}
