//! `check`: validates anything that the game reads, and names each fault as `file:line: cause`.

use super::{Console, Failure, Source};
use crate::file_manager::format::{self, Contents, FormatError, Ported, Problem, Shared};
use crate::file_manager::{self, FileCause, FileError};
use crate::lang::Say;
use crate::run::Level;
use std::path::Path;

/// In a folder, the files with these extensions are checked.
const EXTENSIONS: [&str; 3] = ["txt", "replay", "dat"];
const SETTINGS: &str = "settings.toml";

/// Prints the faults of every source, and fails if there is one.
pub fn check(sources: &[Source], console: Console) -> Result<(), Failure> {
    let (mut files, mut faults) = (0, 0);
    for source in sources.iter().flat_map(files_of) {
        files += 1;
        let errors =
            source.and_then(|source| faults_of(&source)).unwrap_or_else(|error| vec![error]);
        for mut error in errors {
            // Editors jump to `file:line`, so a fault of the whole file is put on its first line.
            if let FileCause::Format(error) = &mut error.cause
                && error.problem != Problem::NoFileOrCode
            {
                error.line.get_or_insert(1);
            }
            faults += 1;
            console.print(&error.say(console.lang))?;
        }
    }
    match (files, faults) {
        (0, _) => Err(Failure::Words(console.lang.cli_nothing_to_check())),
        (_, 0) => console.print(&console.lang.cli_check_passed(files)),
        _ => Err(Failure::Words(console.lang.cli_check_failed(files, faults))),
    }
}

/// The source itself, or the files in it if it is a folder.
fn files_of(source: &Source) -> Vec<Result<Source, FileError>> {
    let is_wanted = |path: &Path| {
        if path.is_dir() {
            // A draft is allowed its faults, and a link may lead in a circle.
            return !path.ends_with("drafts") && !path.is_symlink();
        }
        let extension = path.extension().unwrap_or_default();
        path.ends_with(SETTINGS)
            || EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    match source {
        Source::Path(folder) if folder.is_dir() => match file_manager::list_folder(folder) {
            Ok(paths) => {
                let wanted = paths.into_iter().filter(|path| is_wanted(path));
                wanted.flat_map(|path| files_of(&Source::Path(path))).collect()
            }
            Err(error) => vec![Err(error)],
        },
        _ => vec![Ok(source.clone())],
    }
}

fn faults_of(source: &Source) -> Result<Vec<FileError>, FileError> {
    let bytes = source.bytes()?;
    let text = || format::decode(&bytes).map_err(|error| source.error(error));
    let faults = if source
        .name()
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
    {
        format::parse_settings(&text()?).1
    } else {
        match source.contents(&bytes) {
            Ok(Contents::Level(_)) => format::check_level(&text()?),
            Ok(Contents::Player) => Vec::from_iter(format::parse_player(&text()?).err()),
            Ok(Contents::OriginalLevels(all)) => all.iter().flat_map(Ported::faults).collect(),
            Ok(other) => problems_of(other).into_iter().map(FormatError::from).collect(),
            Err(first) => {
                // A level of ours can name all its errors, and not just the first.
                let all = text().map(|text| format::check_level(&text)).unwrap_or_default();
                if all.first().is_none_or(|error| source.error(error.clone()) != first) {
                    return Err(first);
                }
                all
            }
        }
    };
    Ok(faults.into_iter().map(|error| source.error(error)).collect())
}

/// What is wrong with something that has no lines of ours to point at.
fn problems_of(contents: Contents) -> Vec<Problem> {
    let invalid =
        |level: &Level| level.faults().into_iter().map(Problem::Invalid).collect::<Vec<_>>();
    match contents {
        Contents::Replay(Shared { level, proof: Some(proof) }) => {
            let played = proof.replay(&level).and_then(|run| run.verify().map_err(Problem::Replay));
            Vec::from_iter(played.err())
        }
        Contents::Codes(codes) => {
            let problems = |code| match code {
                Ok(Shared { level, proof: Some(proof) }) => {
                    Vec::from_iter(proof.verify(&level).err())
                }
                Ok(Shared { level, proof: None }) => invalid(&level),
                Err(problem) => vec![problem],
            };
            codes.into_iter().flat_map(problems).collect()
        }
        Contents::Maps(maps) => Vec::from_iter(maps.cut_in.map(Problem::MapsCut)),
        Contents::OriginalCode(Ported { level, .. }) => invalid(&level),
        _ => Vec::new(),
    }
}
