//! One import, done in small steps, so that whoever waits for it sees it move and can stop it.
//!
//! Each step leaves the folder whole. An import that is stopped, killed or runs out of disk is
//! carried on by the next one.

use super::gathering::{Gathered, Material, gather};
use super::ledger::{LedgerFile, level_key};
use super::origin::Keys;
use super::packs::PackImport;
use super::players::PlayerImport;
use super::restoring::Restoring;
use super::scan::Scan;
use super::scores::FolderLevels;
use super::{Item, Summary};
use crate::file_manager::disk::Disk;
use crate::file_manager::foreign::{Foreign, OriginalPlayer};
use crate::file_manager::names::{self, key};
use crate::file_manager::{Contents, Error, FileError, FileManager, Found, Notice};
use crate::lang::{Lang, Say};
use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

/// How far an import is: so many things of so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Files, as they are read.
    Reading(usize, usize),
    /// Levels and players, as they are saved.
    Saving(usize, usize),
}

impl Progress {
    /// What is done and what there is, whichever is counted.
    pub const fn counts(self) -> (usize, usize) {
        let (Self::Reading(done, total) | Self::Saving(done, total)) = self;
        (done, total)
    }
}

impl Say for Progress {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Reading(done, total) => lang.import_reading(done, total),
            Self::Saving(done, total) => lang.import_saving(done, total),
        }
    }
}

/// What is left to save, once every file is read. Levels go first, so that scores find them.
struct Plan {
    /// The pack that is being saved, with what the ledger learns once it is, and no sooner.
    under_way: Option<(PackImport, Vec<u64>)>,
    packs: VecDeque<Gathered>,
    players: VecDeque<(PathBuf, OriginalPlayer)>,
    levels: FolderLevels,
    total: usize,
}

impl Plan {
    /// How many levels and players are still to be saved.
    fn left(&self) -> usize {
        let waiting: usize = self.packs.iter().map(|pack| pack.found.len()).sum();
        let begun = self.under_way.as_ref().map_or(0, |(pack, _)| pack.levels_left());
        begun + waiting + self.players.len()
    }
}

/// An import under way.
pub struct Import {
    /// This game's own saves come first, so that the original's files among them are known again.
    restoring: Option<Restoring>,
    scan: Scan,
    plan: Option<Plan>,
    ledger: LedgerFile,
    summary: Summary,
    /// Nobody asked for it, so it tells only what is news.
    is_at_start: bool,
}

impl Import {
    /// Makes ready to take in a `datas` folder, a folder of levels, a backup, a `map.dat` or another
    /// single file.
    pub fn of(path: &Path, files: &FileManager) -> Result<Self, Error> {
        files.disk.need_writable()?;
        if path.canonicalize().ok() == files.path().canonicalize().ok() {
            return Ok(Self::new(Scan::of_own(files.path()), &files.disk, false));
        }
        let scan = Scan::of_other(path, Some(files.path())).map_err(Error::File)?;
        let mut import = Self::new(scan, &files.disk, false);
        if import.scan.is_used_by_us {
            import.restoring = Some(Restoring::of_folder(path, &mut import.summary));
        } else if import.scan.files.pop_if(|(_, it)| *it == Contents::Backup).is_some() {
            import.restoring = Some(Restoring::of_backup(path).map_err(Error::File)?);
        }
        Ok(import)
    }

    /// Finds the original's files in the game's own folder, and has `disk` protect them.
    pub(in crate::file_manager) fn at_start(disk: &Disk, notices: &mut Vec<Notice>) -> Self {
        let mut scan = Scan::of_own(disk.root());
        while scan.advance() {}
        scan.files.iter().for_each(|(file, _)| disk.protect(file));
        let mut import = Self::new(scan, disk, true);
        notices.extend(import.ledger.mend());
        import
    }

    fn new(scan: Scan, disk: &Disk, is_at_start: bool) -> Self {
        Self {
            restoring: None,
            scan,
            plan: None,
            ledger: LedgerFile::load(disk),
            summary: Summary::default(),
            is_at_start,
        }
    }

    /// The names of the folders under `packs/` that an earlier release imported into.
    pub(in crate::file_manager) fn folders_filled(&self) -> BTreeSet<&str> {
        self.ledger.seen.values().map(String::as_str).collect()
    }

    /// Leaves out the files that `notices` tell of already.
    pub(in crate::file_manager) fn leave_untold(&mut self, notices: &[Notice]) {
        let is_untold = |error: &FileError| {
            notices.iter().filter_map(Notice::file).all(|told| told.path != error.path)
        };
        self.scan.skipped.retain(is_untold);
        self.scan.strays.retain(is_untold);
    }

    /// Whether it has found any of the original's files.
    pub fn has_files(&self) -> bool {
        !self.scan.files.is_empty()
    }

    /// Whether it is of what lies in the game's own folder at start-up, and so nobody asked for it.
    pub fn is_at_start(&self) -> bool {
        self.is_at_start
    }

    /// How far it is.
    pub fn progress(&self) -> Progress {
        match (self.restoring.as_ref().map(Restoring::progress), &self.plan) {
            (Some((done, total)), _) => Progress::Saving(done, total),
            (None, Some(plan)) => Progress::Saving(plan.total - plan.left(), plan.total),
            (None, None) => {
                let (done, total) = self.scan.progress();
                Progress::Reading(done, total)
            }
        }
    }

    /// Reads one file, or saves one level or player. Gives the summary once there is nothing left.
    pub fn advance(&mut self, files: &mut FileManager) -> Result<Option<Summary>, Error> {
        if let Some(restoring) = &mut self.restoring {
            let advanced = restoring.advance(files, &mut self.summary);
            let ended = if advanced == Ok(true) { Ok(()) } else { self.end_restoring(files) };
            return advanced.and(ended).map(|()| None);
        }
        let Some(plan) = &mut self.plan else {
            if !self.scan.advance() {
                self.plan = Some(self.make_plan(files));
            }
            return Ok(None);
        };
        if let Some((pack, keys)) = &mut plan.under_way {
            let advanced = pack.advance(files);
            if advanced == Ok(false) {
                self.ledger.note(std::mem::take(keys));
            }
            if advanced != Ok(true) {
                self.end_pack(files);
            }
            advanced?;
        } else if let Some(gathered) = plan.packs.pop_front() {
            self.begin_pack(gathered, files)?;
        } else if let Some((file, original)) = plan.players.pop_front() {
            let (levels, is_at_start) = (&plan.levels, self.is_at_start);
            PlayerImport { original: &original, levels, summary: &mut self.summary, is_at_start }
                .save(&file, files)?;
        } else {
            return self.sum_up(files).map(Some);
        }
        Ok(None)
    }

    /// Does all that is left.
    pub fn finish(mut self, files: &mut FileManager) -> Result<Summary, Error> {
        loop {
            if let Some(summary) = self.advance(files)? {
                return Ok(summary);
            }
        }
    }

    /// Keeps what has come in so far, and leaves the rest.
    pub fn stop(&mut self, files: &mut FileManager) -> Result<Summary, Error> {
        self.end_restoring(files)?;
        self.end_pack(files);
        self.summary.items.push(Item::Stopped);
        self.sum_up(files)
    }

    fn make_plan(&mut self, files: &FileManager) -> Plan {
        let levels = FolderLevels::of(&self.scan, &files.library);
        let mut packs: VecDeque<_> = gather(&mut self.scan, &mut self.summary).into();
        let player = |(file, contents)| match contents {
            Contents::Foreign(Foreign::Player(player)) => Some((file, player)),
            _ => None,
        };
        let mut players = self.scan.files.drain(..).filter_map(player).collect();
        drop_backups(&mut players);
        let is_known = |(file, original): &(PathBuf, OriginalPlayer)| {
            let keys = Keys::of(original, file, files.path());
            files.players.all().chain(&files.players.deleted).any(|it| it.may_be_from(keys))
        };
        let has_strangers = !players.is_empty() && !players.iter().any(is_known);
        packs.iter_mut().for_each(|pack| pack.has_strangers = has_strangers);
        let plan = Plan { under_way: None, packs, players, levels, total: 0 };
        Plan { total: plan.left(), ..plan }
    }

    fn begin_pack(&mut self, mut gathered: Gathered, files: &FileManager) -> Result<(), Error> {
        let count = gathered.found.len();
        let keys = if self.scan.source == files.path() { gathered.keys() } else { Vec::new() };
        let is_news = |key: &u64| !self.ledger.seen.contains_key(key);
        if count == 0 || (self.is_at_start && !keys.iter().any(is_news)) {
            self.summary.count_known(count);
            return Ok(());
        }
        // Nobody asked for this import, so it must neither remove a level nor bring back a deleted one.
        if self.is_at_start && !matches!(gathered.material, Material::Maps(_)) {
            gathered.has_gaps = true;
            gathered.found.retain(|Found { level, .. }| {
                is_news(&level_key(level)) || files.library.level(level.fingerprint()).is_some()
            });
        }
        match (PackImport::begin(gathered, files)?, &mut self.plan) {
            (Some(pack), Some(plan)) => plan.under_way = Some((pack, keys)),
            _ => {
                self.summary.count_known(count);
                self.ledger.note(keys);
            }
        }
        Ok(())
    }

    fn end_restoring(&mut self, files: &mut FileManager) -> Result<(), Error> {
        self.restoring.take().map_or(Ok(()), |restoring| restoring.end(files, &mut self.summary))
    }

    fn end_pack(&mut self, files: &mut FileManager) {
        if let Some((pack, _)) = self.plan.as_mut().and_then(|plan| plan.under_way.take()) {
            pack.end(files, &mut self.summary);
        }
    }

    fn sum_up(&mut self, files: &FileManager) -> Result<Summary, Error> {
        let mut summary = std::mem::take(&mut self.summary);
        let mut has_news = summary.items.iter().any(Item::is_news);
        for error in std::mem::take(&mut self.scan.skipped) {
            // A start tells of a damaged file only once.
            if self.is_at_start && error.is_damage() {
                let key = file_key(&error.path, files.path());
                if self.ledger.seen.contains_key(&key) {
                    continue;
                }
                self.ledger.note(vec![key]);
            }
            summary.items.push(Item::Skipped(error));
            has_news = true;
        }
        summary.add_strays(std::mem::take(&mut self.scan.strays));
        summary.close();
        if self.is_at_start && !has_news {
            summary.items.clear();
        }
        self.ledger.put();
        files.disk.flush().map(|()| summary)
    }
}

/// An editor's `player1.bak` beside `player1.txt` is the same player, as they were earlier.
fn drop_backups(players: &mut VecDeque<(PathBuf, OriginalPlayer)>) {
    let current = players.iter().flat_map(|(file, player)| {
        names::backups_of(file).map(|backup| (backup, player.name.clone()))
    });
    let backups: BTreeSet<(PathBuf, String)> = current.collect();
    players.retain(|(file, player)| !backups.contains(&(file.clone(), player.name.clone())));
}

/// Stands for a file that was not understood, until it is changed.
fn file_key(file: &Path, datas: &Path) -> u64 {
    let about = file.metadata().ok().map(|about| (about.len(), about.modified().ok()));
    key(&[&file.strip_prefix(datas).unwrap_or(file).to_string_lossy(), &format!("{about:?}")])
}
