//! `check`: validates anything that the game reads, and names each fault as `file:line: cause`.

use super::{Console, Failure, Source};
use crate::file_manager::foreign::{self, Foreign, ForeignProblem};
use crate::file_manager::format::{self, Problem};
use crate::file_manager::{self, Contents, FileCause, FileError, Found};
use crate::lang::{Lang, Say};
use std::collections::BTreeSet;
use std::path::Path;

/// In a folder, the files with these extensions are checked, beside those that may be levels.
const EXTENSIONS: [&str; 3] = ["replay", "pack", "dat"];
const SETTINGS: &str = "settings.toml";

/// What there is to say of one file. Each remark has its line, if it is on one, and its words.
#[derive(Default)]
struct Report {
    faults: Vec<(Option<usize>, String)>,
    /// Such a file still opens.
    warnings: Vec<(Option<usize>, String)>,
    is_foreign: bool,
    has_levels: bool,
    /// It is not understood, and has nothing to do with the game.
    is_stray: bool,
}

/// Prints the faults and warnings of every source, and fails if there is a fault.
pub fn check(sources: &[Source], console: Console) -> Result<(), Failure> {
    let lang = console.lang;
    let (mut files, mut faults, mut warnings) = (0, 0, 0);
    for source in sources {
        if let Some(missing) = source.missing(lang) {
            (files, faults) = (files + 1, faults + 1);
            console.print(&missing)?;
            continue;
        }
        let mut reports: Vec<_> =
            files_of(source).into_iter().map(|it| (Report::of(&it, lang), it)).collect();
        // An import passes over these, as it does the original's count.txt, unless they are named like its levels.
        if reports.iter().any(|(report, _)| report.is_foreign) {
            let of_levels = reports.iter().filter(|(report, _)| report.has_levels);
            let series: BTreeSet<_> =
                of_levels.map(|(_, file)| file_manager::series(file.name())).collect();
            reports.retain(|(report, file)| {
                !report.is_stray || series.contains(&file_manager::series(file.name()))
            });
        }
        for (report, file) in reports {
            files += 1;
            faults += report.faults.len();
            warnings += report.warnings.len();
            let warnings =
                report.warnings.into_iter().map(|(line, it)| (line, lang.cli_warning(&it)));
            for (line, words) in report.faults.into_iter().chain(warnings) {
                // Editors jump to `file:line`, so what is about the whole file is put on its first line.
                console.print(&format!(
                    "{}:{}: {words}",
                    file.name().display(),
                    line.unwrap_or(1)
                ))?;
            }
        }
    }
    let warnings = if warnings > 0 { lang.cli_check_warnings(warnings) } else { String::new() };
    match (files, faults) {
        (0, _) => Err(Failure::Words(lang.cli_nothing_to_check())),
        (_, 0) => console.print(&(lang.cli_check_passed(files) + &warnings)),
        _ => Err(Failure::Words(lang.cli_check_failed(files, faults) + &warnings)),
    }
}

/// The source itself, or the files in it if it is a folder that can be listed.
fn files_of(source: &Source) -> Vec<Source> {
    let is_wanted = |path: &Path| {
        if path.is_dir() {
            // A draft is allowed its faults, and a link may lead in a circle.
            return !path.ends_with("drafts") && !path.is_symlink();
        }
        let extension = path.extension().unwrap_or_default();
        path.ends_with(SETTINGS)
            || file_manager::is_level_name(path)
            || EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    if let Source::Path(folder) = source
        && let Ok(paths) = file_manager::list_folder(folder)
    {
        let wanted = paths.into_iter().filter(|path| is_wanted(path));
        return wanted.flat_map(|path| files_of(&Source::Path(path))).collect();
    }
    vec![source.clone()]
}

impl Report {
    fn of(source: &Source, lang: Lang) -> Self {
        let mut report = Self::default();
        if let Err(error) = report.fill(source, lang) {
            report.add_faults([error.cause], lang);
        }
        report
    }

    fn fill(&mut self, source: &Source, lang: Lang) -> Result<(), FileError> {
        let bytes = source.bytes()?;
        let text = || format::decode(&bytes).map_err(|error| source.error(error));
        if source.name().extension().is_some_and(|end| end.eq_ignore_ascii_case("toml")) {
            let (_, errors) = format::parse_settings(&text()?);
            self.add_faults(errors, lang);
            return Ok(());
        }
        let contents = source.contents(&bytes);
        self.is_stray = contents.as_ref().is_err_and(|error| foreign::is_stray(error, &bytes));
        self.is_foreign = matches!(contents, Ok(Contents::Foreign(_)));
        match contents? {
            Contents::Player => {
                format::parse_player(&text()?).map_err(|error| source.error(error))?;
            }
            Contents::Foreign(Foreign::Player(_)) => {}
            Contents::Pack(pack) if pack.levels.is_empty() => {}
            Contents::Replay(packed) => {
                let replay = packed.unpack().map_err(|problem| source.error(problem))?;
                replay.verify().map_err(|error| source.error(Problem::Replay(error)))?;
            }
            Contents::Foreign(Foreign::Maps(maps)) => {
                self.add_faults(maps.cut_in.map(ForeignProblem::MapsCut), lang);
                let damaged =
                    maps.mended.iter().map(|&stage| (None, lang.foreign_damaged_cells(stage)));
                self.warnings.extend(damaged);
                for stage in maps.stages {
                    let name = lang.pick(stage.names());
                    let warnings = stage.warnings().into_iter();
                    self.warnings.extend(
                        warnings.map(|it| (None, lang.import_warning(name, &it.say(lang)))),
                    );
                }
            }
            levels => {
                let (found, damaged) =
                    levels.into_levels().map_err(|problem| source.error(problem))?;
                found.iter().for_each(|found| self.add_level(found, lang));
                self.add_faults(damaged, lang);
            }
        }
        Ok(())
    }

    fn add_level(&mut self, found: &Found, lang: Lang) {
        self.has_levels = true;
        match &found.proof {
            Some(proof) => self.add_faults(proof.verify(&found.level).err(), lang),
            None => self.add_faults(found.faults(), lang),
        }
        for (line, warning) in found.warnings() {
            let list = if warning.fails_check() { &mut self.faults } else { &mut self.warnings };
            list.push((line, warning.say(lang)));
        }
        self.warnings.extend(found.adjustments.iter().map(|how| (None, how.say(lang))));
    }

    fn add_faults(&mut self, causes: impl IntoIterator<Item: Into<FileCause>>, lang: Lang) {
        for cause in causes {
            self.faults.extend(cause.into().each().iter().map(|it| (it.line(), it.words(lang))));
        }
    }
}
