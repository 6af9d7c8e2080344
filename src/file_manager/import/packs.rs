//! Imported levels and stages become packs.

use super::ledger::{level_key, other_level_keys};
use super::{ForeignProblem, Item, Maps, Summary};
use crate::file_manager::disk::PACKS;
use crate::file_manager::format::{self, LARGEST_TEXT, Ledger, Problem};
use crate::file_manager::library::ABOUT;
use crate::file_manager::names::key;
use crate::file_manager::{
    Contents, Error, FileError, FileManager, Found, PackFolder, list_folder, names,
};
use crate::run::{Level, LevelKind};
use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

/// A pack that levels go into.
#[derive(Clone)]
struct Home {
    /// The name of its folder, by which the ledger knows it.
    folder: String,
    name: String,
}

impl Home {
    fn of(folder: &PackFolder) -> Self {
        Self { folder: names::file_name(&folder.path).into_owned(), name: folder.pack.name.clone() }
    }
}

/// A level that is new, and where it is to go.
pub(super) struct Placed {
    found: Found,
    pack: Home,
    stem: String,
    /// What the ledger learns once it is saved, and no sooner.
    key: Option<u64>,
}

impl Placed {
    pub fn save(
        self,
        files: &mut FileManager,
        ledger: &mut Ledger,
        summary: &mut Summary,
    ) -> Result<(), Error> {
        let file =
            names::unused(&files.path().join(PACKS).join(&self.pack.folder), &self.stem, ".txt");
        let text = format::write_level(&self.found.level);
        if text.len() > LARGEST_TEXT {
            summary
                .items
                .push(Item::Skipped(FileError::new(&file, Problem::TooLarge(LARGEST_TEXT))));
            return Ok(());
        }
        summary.count_level(&self.pack.name);
        summary.report(&self.found);
        files.library.add_imported(&file, self.found.level, &self.pack.name);
        files.disk.put(file, text);
        files.disk.flush()?;
        ledger.extend(self.key.map(|key| (key, self.pack.folder)));
        Ok(())
    }
}

/// Decides which levels are new, and the pack of each.
pub(super) struct PackPlanner<'a> {
    files: &'a FileManager,
    ledger: &'a mut Ledger,
    summary: &'a mut Summary,
    pub placed: VecDeque<Placed>,
    /// The names that a new pack cannot have, in lower case.
    taken: BTreeSet<String>,
}

impl<'a> PackPlanner<'a> {
    pub fn new(files: &'a FileManager, ledger: &'a mut Ledger, summary: &'a mut Summary) -> Self {
        let taken =
            files.library.packs().map(|(_, it)| Home::of(it).folder.to_lowercase()).collect();
        Self { files, ledger, summary, placed: VecDeque::new(), taken }
    }

    /// A `map.dat` is played from first stage to last, so its pack gets every stage, even one that
    /// is somewhere else too.
    pub fn place_maps(&mut self, file: &Path, maps: Maps) {
        let cut = maps.cut_in.map(|stage| FileError::new(file, ForeignProblem::MapsCut(stage)));
        self.summary.items.extend(cut.map(Item::Skipped));
        let fingerprints = maps.stages.iter().map(|stage| stage.fingerprint().to_string());
        let whole = key(&[&fingerprints.collect::<String>()]);
        if self.ledger.contains_key(&whole) || self.placed.iter().any(|it| it.key == Some(whole)) {
            return self.summary.count_known(maps.stages.len());
        }
        // An import that was stopped half-way, or of the same file cut short, is carried on.
        let keys: BTreeSet<u64> = maps.stages.iter().map(level_key).collect();
        let mut packs = sent_packs(self.files);
        let begun =
            packs.find(|it| it.pack.levels.iter().all(|level| keys.contains(&level_key(level))));
        let there: BTreeSet<u64> =
            begun.iter().flat_map(|it| &it.pack.levels).map(level_key).collect();
        let pack = begun.map_or_else(|| self.new_pack(file), Home::of);
        self.summary.count_known(there.len());
        let missing =
            (1..).zip(maps.stages).filter(|(_, stage)| !there.contains(&level_key(stage)));
        let place = |(number, stage): (u32, _)| Placed {
            found: Found::from(stage),
            pack: pack.clone(),
            stem: format!("{number:02}"),
            key: None,
        };
        let mut placed: Vec<Placed> = missing.map(place).collect();
        match placed.last_mut() {
            Some(last) => last.key = Some(whole),
            None if there.is_empty() => {}
            None => {
                self.ledger.insert(whole, pack.folder.clone());
            }
        }
        if !placed.is_empty() && !maps.mended.is_empty() {
            self.summary.items.push(Item::Mended(pack.name, maps.mended));
        }
        self.placed.extend(placed);
    }

    /// The levels in the `loose` files of `source` make one pack, or join that of their neighbours.
    pub fn place_levels(&mut self, source: &Path, loose: Vec<(PathBuf, Contents)>) {
        let mut keys = BTreeSet::new();
        let mut levels = Vec::new();
        for (file, contents) in loose {
            let in_file = self.levels_in(&file, contents).into_iter();
            let with_keys = in_file.map(|(stem, found)| (level_key(&found.level), stem, found));
            levels.extend(with_keys.filter(|&(key, ..)| keys.insert(key)));
        }
        // A pack holds a level that the ledger lacks if an import was stopped half-way.
        let files = self.files;
        let present = LazyCell::new(|| homes_of_levels(files));
        let (mut homes, mut new) = (BTreeSet::new(), Vec::new());
        for (key, stem, found) in levels {
            let home_of =
                |key| Some((key, self.ledger.get(&key).or_else(|| present.get(&key))?.clone()));
            match [key].into_iter().chain(other_level_keys(&found.level)).find_map(home_of) {
                Some((known_as, home)) => {
                    self.summary.count_known(1);
                    self.ledger.insert(known_as, home.clone());
                    keys.insert(known_as);
                    homes.insert(home);
                }
                None => new.push((key, stem, found)),
            }
        }
        if new.is_empty() {
            return;
        }
        // A pack with other levels too is another folder's, which only shares some with this one.
        let home_called = |folder: String| {
            let there = sent_packs(files).find(|it| Home::of(it).folder == folder);
            let is_this_folders = |it: &PackFolder| {
                it.pack.levels.iter().all(|level| keys.contains(&level_key(level)))
            };
            let is_fit =
                names::safe(&folder, "pack") == folder && there.is_none_or(is_this_folders);
            is_fit.then(|| there.map_or(Home { name: folder.clone(), folder }, Home::of))
        };
        let pack = homes.into_iter().find_map(home_called).unwrap_or_else(|| self.new_pack(source));
        let mut uses: BTreeMap<String, usize> = BTreeMap::new();
        for (key, stem, found) in new {
            let count = uses.entry(stem.to_lowercase()).or_default();
            *count += 1;
            let stem = names::variant(&stem, *count);
            self.placed.push_back(Placed { found, pack: pack.clone(), stem, key: Some(key) });
        }
    }

    /// Each level of a file, with the stem of the file that it is to get.
    fn levels_in(&mut self, file: &Path, contents: Contents) -> Vec<(String, Found)> {
        let levels = match contents {
            Contents::Replay(..) => Err(ForeignProblem::IsReplay),
            Contents::Player => Err(ForeignProblem::PlayerFileName),
            contents => contents.into_levels(),
        };
        let (levels, damaged) = match levels {
            Ok(levels) => levels,
            Err(problem) => {
                self.summary.items.push(Item::Skipped(FileError::new(file, problem)));
                return Vec::new();
            }
        };
        self.summary
            .items
            .extend(damaged.into_iter().map(|it| Item::Skipped(FileError::new(file, it))));
        let (stem, are_several) = (names::safe(&names::stem(file), "level"), levels.len() > 1);
        let with_stem = |(number, mut found): (u32, Found)| {
            found.name_after(file);
            (if are_several { format!("{stem}-{number:02}") } else { stem.clone() }, found)
        };
        (1..).zip(levels).map(with_stem).collect()
    }

    /// A pack that is called after `source`. A folder of that name without a level is what an
    /// import left that was stopped at its first level.
    fn new_pack(&mut self, source: &Path) -> Home {
        let source = source.canonicalize().unwrap_or_else(|_| source.to_owned());
        let name = if source.is_dir() { names::file_name(&source) } else { names::stem(&source) };
        let is_free = |name: &String| {
            let folder = self.files.path().join(PACKS).join(name);
            let is_empty = !folder.exists()
                || list_folder(&folder)
                    .is_ok_and(|files| files.iter().all(|file| file.ends_with(ABOUT)));
            is_empty && !self.taken.contains(&name.to_lowercase())
        };
        let stem = names::safe(&name, "pack");
        let folder = names::variants(&stem).find(is_free).unwrap_or_default();
        self.taken.insert(folder.to_lowercase());
        let numbered = folder.replacen(&stem, &name, 1);
        Home { folder, name: format::tidy(&numbered, Level::LONGEST_NAME) }
    }
}

/// The packs that nobody here is making, which an import may add to.
fn sent_packs(files: &FileManager) -> impl Iterator<Item = &PackFolder> {
    files.library.packs().map(|(_, folder)| folder).filter(|folder| folder.maker.is_none())
}

/// The folder of the pack of every level that is there; nothing for a campaign's.
fn homes_of_levels(files: &FileManager) -> Ledger {
    let campaigns = LevelKind::ALL.map(|kind| (String::new(), files.library.campaign(kind)));
    let packs = sent_packs(files).map(|it| (Home::of(it).folder, &it.pack.levels[..]));
    let mut homes = Ledger::new();
    for (name, levels) in campaigns.into_iter().chain(packs) {
        homes.extend(levels.iter().map(|level| (level_key(level), name.clone())));
    }
    homes
}
