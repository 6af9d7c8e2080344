//! Makes packs of the files that a scan has read: one of each `map.dat`, and one of all other levels.

use super::ledger::level_key;
use super::scan::Scan;
use super::{Item, Summary};
use crate::file_manager::foreign::{Foreign, ForeignProblem, Maps, looks_like_a_level};
use crate::file_manager::format::{self, LARGEST_TEXT, PackedReplay, Problem};
use crate::file_manager::names::{self, ABOUT, key};
use crate::file_manager::{Contents, FileCause, FileError, Found, Pack, read_file};
use crate::run::Level;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// What the levels of a pack were read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Material {
    /// Files in our own formats, which their author goes on editing.
    Ours,
    /// Files of another program, whose levels have the same few names in everyone's folder.
    Foreign,
    /// A `map.dat`, with the numbers of the stages that had damaged cells.
    Maps(Vec<usize>),
}

/// A pack as a folder or a file has it.
pub(super) struct Gathered {
    /// That folder or file.
    pub source: PathBuf,
    /// The pack without its levels.
    pub about: Pack,
    /// Whether an `about.pack` says so. Otherwise it is called after its source.
    pub is_named: bool,
    pub found: Vec<Found>,
    pub material: Material,
    /// Whether a level may be missing only because its file cannot be read.
    pub has_gaps: bool,
    /// Whether the folder has players, and none of them has come in before.
    pub has_strangers: bool,
}

/// The levels of the folder at `path` as one pack, just as an import finds them, and what there is
/// to say of its other files. It fails where a level may be missing.
pub fn read_folder(path: &Path) -> Result<(Pack, Summary), FileError> {
    let (mut scan, mut summary) = (Scan::of_other(path, None)?, Summary::default());
    while scan.advance() {}
    let mut packs = gather(&mut scan, &mut summary).into_iter();
    summary.items.extend(scan.skipped.into_iter().map(Item::Skipped));
    for item in &summary.items {
        if let Item::Skipped(error) = item
            && may_be_a_level(error)
        {
            return Err(error.clone());
        }
    }
    summary.add_strays(scan.strays);
    let mut whole = packs.next().expect("the loose levels always come first");
    whole.found.extend(packs.flat_map(|maps| maps.found));
    Ok((whole.pack(), summary))
}

/// Takes all but the players out of `scan`. The loose levels come first, even if there are none.
pub(super) fn gather(scan: &mut Scan, summary: &mut Summary) -> Vec<Gathered> {
    let mut loose = Gathered::new(&scan.source, Material::Ours);
    let (mut of_maps, mut replays, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    let is_player = |contents: &Contents| matches!(contents, Contents::Foreign(Foreign::Player(_)));
    let mut files: Vec<_> =
        scan.files.extract_if(.., |(_, contents)| !is_player(contents)).collect();
    // A card among levels is a picture of one, perhaps as it was before its last change.
    let is_a_card = |file: &Path| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("png"));
    if !files.iter().all(|(file, _)| is_a_card(file)) {
        files.retain(|(file, _)| !is_a_card(file));
    }
    let about_file = scan.source.join(ABOUT);
    if let Some((_, Contents::Pack(about))) = files.iter().find(|(file, _)| *file == about_file) {
        (loose.about, loose.is_named) = (about.without_levels(), true);
    }
    let backups: BTreeSet<_> = files.iter().flat_map(|(file, _)| names::backups_of(file)).collect();
    let has_level_files = files.iter().any(|(_, contents)| !matches!(contents, Contents::Pack(_)));
    for (file, contents) in files.into_iter().filter(|(file, _)| !backups.contains(file)) {
        match contents {
            Contents::Foreign(Foreign::Maps(maps)) => {
                let cut = maps.cut_in.map(ForeignProblem::MapsCut);
                summary.items.extend(cut.map(|why| Item::Skipped(FileError::new(&file, why))));
                of_maps.push(Gathered::of_maps(&file, maps));
            }
            Contents::Pack(_) if file == about_file => {}
            // The folder's own code, which its author has saved in it.
            Contents::Pack(pack) if has_level_files && pack.name == loose.about.name => {}
            Contents::Replay(replay) => replays.push((file, replay)),
            Contents::Player => errors.push(FileError::new(&file, ForeignProblem::PlayerFileName)),
            contents => errors.extend(loose.add_levels(&file, contents)),
        }
    }
    // A copy of a level is no further level.
    let mut met = BTreeSet::new();
    loose.found.retain(|found| met.insert(level_key(&found.level)));
    errors.extend(loose.add_proofs(replays));
    loose.has_gaps = errors.iter().chain(&scan.skipped).any(may_be_a_level);
    summary.items.extend(errors.into_iter().map(Item::Skipped));
    [loose].into_iter().chain(of_maps).collect()
}

impl Gathered {
    fn new(source: &Path, material: Material) -> Self {
        // The name of `.` is that of the folder which it stands for.
        let whole = source.canonicalize().unwrap_or_else(|_| source.to_owned());
        let name = if whole.is_dir() { names::file_name(&whole) } else { names::stem(&whole) };
        let about = Pack { name: format::tidy(&name, Level::LONGEST_NAME), ..Pack::default() };
        Self {
            source: whole,
            about,
            is_named: false,
            found: Vec::new(),
            material,
            has_gaps: false,
            has_strangers: false,
        }
    }

    fn of_maps(file: &Path, maps: Maps) -> Self {
        Self {
            found: maps.stages.into_iter().map(Found::from).collect(),
            has_gaps: maps.cut_in.is_some(),
            ..Self::new(file, Material::Maps(maps.mended))
        }
    }

    /// The pack with its levels and their runs.
    pub fn pack(&self) -> Pack {
        let proof = |found: &Found| Some((found.level.fingerprint(), found.proof.clone()?));
        Pack {
            levels: self.found.iter().map(|found| found.level.clone()).collect(),
            proofs: self.found.iter().filter_map(proof).collect(),
            ..self.about.clone()
        }
    }

    /// What stands for it in the ledger: each level, or a `map.dat` as a whole.
    pub fn keys(&self) -> Vec<u64> {
        let levels = self.found.iter().map(|found| &found.level);
        if let Material::Maps(_) = self.material {
            vec![key(&[&levels.map(|level| level.fingerprint().to_string()).collect::<String>()])]
        } else {
            levels.map(level_key).collect()
        }
    }

    /// Adds the levels of `file`, and gives what is wrong with the rest of it.
    fn add_levels(&mut self, file: &Path, contents: Contents) -> Vec<FileError> {
        if let Contents::Foreign(Foreign::Levels(_)) = contents {
            self.material = Material::Foreign;
        }
        let (levels, mut problems) = match contents.into_levels() {
            Ok(levels) => levels,
            Err(problem) => return vec![FileError::new(file, problem)],
        };
        for mut found in levels {
            found.name_after(file);
            if format::write_level(&found.level).len() > LARGEST_TEXT {
                problems.push(Problem::TooLarge(LARGEST_TEXT));
            } else {
                self.found.push(found);
            }
        }
        problems.into_iter().map(|problem| FileError::new(file, problem)).collect()
    }

    /// Gives each level its replay, and names the replays of anything else.
    fn add_proofs(&mut self, replays: Vec<(PathBuf, PackedReplay)>) -> Vec<FileError> {
        let mut places = BTreeMap::new();
        for (index, found) in self.found.iter().enumerate() {
            places.entry(found.level.fingerprint()).or_insert(index);
        }
        let mut others = Vec::new();
        for (file, replay) in replays {
            let played = replay.setup.plain_level().map(Level::fingerprint);
            match played.and_then(|level| places.get(&level)) {
                Some(&index) => self.found[index].proof = Some(replay.proof),
                None => others.push(FileError::new(&file, ForeignProblem::IsReplay)),
            }
        }
        others
    }
}

/// Whether the file that gave this `error`, and is no stray, may hold a level.
fn may_be_a_level(error: &FileError) -> bool {
    use ForeignProblem::{Archive, IsBackup, IsEmptyPack, IsReplay, Json, PlayerFileName};
    match error.cause {
        _ if names::is_replay_name(&error.path) => false,
        FileCause::Foreign(_, Archive | IsEmptyPack | IsReplay | Json) => false,
        FileCause::Foreign(_, IsBackup | PlayerFileName) => false,
        // A note with a few numbers, or with half a code, gives these too.
        FileCause::Foreign(_, ForeignProblem::NotUnderstood) | FileCause::Format(_) => {
            names::has_a_number(&error.path)
                || read_file(&error.path).map_or(true, |bytes| looks_like_a_level(&bytes))
        }
        FileCause::Foreign(..) | FileCause::Disk(..) => true,
    }
}
