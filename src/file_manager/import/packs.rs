//! Imported levels and stages become packs.

use super::scan::Scan;
use super::{Import, Item, key, level_key};
use crate::file_manager::disk::PACKS;
use crate::file_manager::exchange::name_after_file;
use crate::file_manager::format::{self, Contents, Maps, Ported, Problem};
use crate::file_manager::{FileError, Holds, names};
use crate::lang::Lang;
use crate::run::{Level, Mode};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

impl Import<'_> {
    /// Makes one pack of each `map.dat`, and one of all the other levels.
    pub(super) fn levels(&mut self, scan: &Scan) {
        let mut levels = Vec::new();
        for (file, contents) in &scan.files {
            let in_file = match contents {
                Contents::OriginalPlayer(_) => continue,
                Contents::Maps(maps) => {
                    self.maps(file, maps);
                    continue;
                }
                Contents::OriginalLevels(all) => all.clone(),
                Contents::OriginalCode(one) => vec![one.clone()],
                other => self.our_levels(file, other),
            };
            let (stem, several) = (names::safe(&names::stem(file), "level"), in_file.len() > 1);
            for (number, mut ported) in (1..).zip(in_file) {
                name_after_file(&mut ported.level, file);
                levels.push((
                    if several { format!("{stem}-{number:02}") } else { stem.clone() },
                    ported,
                ));
            }
        }
        self.pack(&scan.source, levels);
    }

    /// Says how a level that came in was adjusted, and whether it can be played.
    pub(super) fn report(&mut self, Ported { level, adjustments, .. }: &Ported) {
        let name = || Lang::En.pick(level.names()).to_owned();
        self.summary.items.extend(adjustments.iter().map(|&how| Item::Adjusted(name(), how)));
        self.summary
            .items
            .extend(level.faults().first().map(|&fault| Item::Invalid(name(), fault)));
    }

    fn our_levels(&mut self, file: &Path, contents: &Contents) -> Vec<Ported> {
        let problem = match Holds::of(contents.clone()) {
            Ok(Holds::Levels { found, .. }) => {
                return found.into_iter().map(|found| found.level.into()).collect();
            }
            Ok(_) => Problem::IsReplay,
            Err(_) => Problem::PlayerFileName,
        };
        self.summary.items.push(Item::Skipped(FileError::new(file, problem)));
        Vec::new()
    }

    /// Adds the `levels` that are new, each under its file's stem, to the pack of their neighbours.
    fn pack(&mut self, source: &Path, mut levels: Vec<(String, Ported)>) {
        let mut keys = BTreeSet::new();
        levels.retain(|(_, ported)| keys.insert(level_key(&ported.level)));
        // A pack holds a level that the ledger lacks if an import was stopped half-way.
        let mut present = BTreeMap::new();
        if levels.iter().any(|(_, ported)| !self.ledger.contains_key(&level_key(&ported.level))) {
            let campaigns =
                [Mode::Ricochet, Mode::Classic].map(|mode| ("", self.files.campaign(mode)));
            let packs =
                self.files.packs().iter().map(|pack| (pack.name.as_str(), &pack.levels[..]));
            for (name, levels) in campaigns.into_iter().chain(packs) {
                present.extend(levels.iter().map(|level| (level_key(level), name.to_owned())));
            }
        }
        let home_of = |level: &Level| {
            let key = level_key(level);
            self.ledger.get(&key).or(present.get(&key))
        };
        // A pack with other levels too is another folder's, which only shares some with this one.
        let is_ours = |name: &&String| {
            let packs = self.files.packs().iter().filter(|pack| pack.name == **name);
            let mut there = packs.flat_map(|pack| &pack.levels);
            names::safe(name, "pack") == **name && there.all(|it| keys.contains(&level_key(it)))
        };
        let homes: BTreeSet<_> = levels.iter().filter_map(|(_, it)| home_of(&it.level)).collect();
        let home = homes.into_iter().find(is_ours);
        let folder = match home {
            Some(name) => self.files.path().join(PACKS).join(name),
            None => self.new_pack(source),
        };
        let (known, new): (Vec<_>, Vec<_>) =
            levels.into_iter().partition(|(_, ported)| home_of(&ported.level).is_some());
        self.known += known.len();
        let name = names::file_name(&folder).into_owned();
        for (_, ported) in known {
            self.ledger.entry(level_key(&ported.level)).or_default();
        }
        self.summary.items.extend((!new.is_empty()).then(|| Item::Pack(name.clone(), new.len())));
        for (stem, ported) in new {
            self.report(&ported);
            self.ledger.insert(level_key(&ported.level), name.clone());
            self.put(&folder, &stem, ported.level);
        }
    }

    /// A `map.dat` is played from first stage to last, so it comes in whole or not at all.
    fn maps(&mut self, file: &Path, maps: &Maps) {
        let cut = maps.cut_in.map(|stage| FileError::new(file, Problem::MapsCut(stage)));
        self.summary.items.extend(cut.map(Item::Skipped));
        if maps.stages.is_empty() {
            return;
        }
        let fingerprints = maps.stages.iter().map(|stage| stage.fingerprint().to_string());
        let key = key(&[&fingerprints.collect::<String>()]);
        let is_present = self.files.packs().iter().any(|pack| pack.levels == maps.stages);
        if self.ledger.contains_key(&key) || is_present {
            self.ledger.entry(key).or_default();
            self.known += maps.stages.len();
            return;
        }
        // An import that was stopped half-way, or of the same file cut short, is carried on.
        let begun = self.files.packs().iter().find(|pack| maps.stages.starts_with(&pack.levels));
        let (folder, done) = match begun {
            Some(pack) => (self.files.path().join(PACKS).join(&pack.name), pack.levels.len()),
            None => (self.new_pack(file), 0),
        };
        let name = names::file_name(&folder).into_owned();
        for (number, stage) in (1..).zip(&maps.stages).skip(done) {
            self.put(&folder, &format!("{number:02}"), stage.clone());
        }
        self.summary.items.push(Item::Pack(name.clone(), maps.stages.len()));
        if !maps.mended.is_empty() {
            self.summary.items.push(Item::Mended(name.clone(), maps.mended.clone()));
        }
        self.ledger.insert(key, name);
    }

    /// The folder for a pack that is named after `source`.
    fn new_pack(&self, source: &Path) -> PathBuf {
        let source = source.canonicalize().unwrap_or_else(|_| source.to_owned());
        let name = if source.is_dir() { names::file_name(&source) } else { names::stem(&source) };
        names::unused(&self.files.path().join(PACKS), &names::safe(&name, "pack"), "", |path| {
            self.files
                .packs()
                .iter()
                .any(|pack| pack.name.eq_ignore_ascii_case(&names::file_name(path)))
        })
    }

    fn put(&mut self, folder: &Path, stem: &str, level: Level) {
        let pack = self.files.packs().iter().find(|pack| folder.ends_with(&pack.name));
        let file =
            names::unused(folder, stem, ".txt", |file| pack.is_some_and(|p| p.has_file(file)));
        let text = format::write_level(&level);
        if text.len() > format::LARGEST_TEXT {
            let error = FileError::new(&file, Problem::TooLarge(format::LARGEST_TEXT));
            return self.summary.items.push(Item::Skipped(error));
        }
        self.files.disk.put(file.clone(), text);
        self.files.library.add(&file, level);
    }
}
