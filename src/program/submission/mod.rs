//! A student's homework as a program: taken in, built once, and started in a fresh copy for each game.
//!
//! `hand_in` reads its files, `recipe` finds its start, `tools` finds what builds or runs it, and
//! `sandbox` keeps it in.

mod classroom;
mod hand_in;
mod recipe;
mod sandbox;
mod tools;

pub use classroom::Classroom;
pub use sandbox::Sandbox;

pub(super) use sandbox::Workplace;

use super::foul::Trouble;
use super::language::Language;
use super::process::{Memory, Process, Streams, run_to_the_end, while_none_starts};
use super::{Breakdown, Obstacle, Offence};
use hand_in::HandedFile;
use once_cell::sync::OnceCell;
use recipe::Recipe;
use sandbox::Bounds;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{fs, io};
use tools::Tool;

/// What a compiler makes of it. Unix does not mind the ending.
const BUILT: &str = "submission.exe";
/// A compiler needs more than a program, but `#include </dev/zero>` would take all.
const TO_BUILD: Memory = Memory::megabytes(2048);

/// One file or folder of a class's folder.
pub struct Submission {
    /// Its name there.
    pub name: String,
    /// The same as the system has it, which no other submission shares.
    pub raw_name: Vec<u8>,
    /// Changes whenever one of its files does.
    pub digest: u32,
    project: Result<Project, Obstacle>,
}

/// A hand-in that has a start.
struct Project {
    setting: Arc<Setting>,
    recipe: Recipe,
    /// `None` if it is a program already.
    tool: Option<Tool>,
    /// The copy that is built in and that the others are made of, and the names of its files.
    original: Workplace,
    files: Vec<PathBuf>,
    built: OnceCell<Result<(), Obstacle>>,
}

/// What all the submissions of a class are run in.
struct Setting {
    sandbox: Sandbox,
    memory: Memory,
    /// The folder of all copies, and every folder that none may look into.
    copies: PathBuf,
    private: Vec<PathBuf>,
}

/// A program that is running. That of a submission has a copy to run in.
pub(super) struct Started {
    pub process: Process,
    pub streams: Streams,
    pub copy: Option<Workplace>,
}

impl Submission {
    /// The file that it starts in, if it has several.
    pub fn start_among_several(&self) -> Option<&Path> {
        let project = self.project.as_ref().ok().filter(|project| project.files.len() > 1)?;
        Some(&project.recipe.start)
    }

    /// Builds it, if that is not done yet, and starts it.
    pub(super) fn start(&self) -> Result<Started, Trouble> {
        let refusal = |obstacle: &Obstacle| Offence::NotStarted(obstacle.clone());
        let project = self.project.as_ref().map_err(refusal)?;
        project.build()?.as_ref().map_err(refusal)?;
        let (command, copy) = project.in_a_fresh_copy()?;
        let (process, streams) = Process::start(command)
            .map_err(|error| Trouble::at_start(&project.recipe.start, error))?;
        process.limit(project.setting.memory)?;
        Ok(Started { process, streams, copy: Some(copy) })
    }
}

impl Project {
    fn new(
        setting: &Arc<Setting>,
        files: &[HandedFile],
        recipe: Recipe,
        tool: Option<Tool>,
    ) -> io::Result<Self> {
        let original = Workplace::new(&setting.copies)?;
        for file in files {
            fs::write(with_its_folders(original.folder().join(&file.name))?, &file.bytes)?;
        }
        // A chat or an archive loses the permission to run a file.
        #[cfg(unix)]
        for file in files.iter().filter(|file| recipe::is_a_program(file)) {
            let may_run = std::os::unix::fs::PermissionsExt::from_mode(0o700);
            fs::set_permissions(original.folder().join(&file.name), may_run)?;
        }
        let files = files.iter().map(|file| file.name.clone()).collect();
        Ok(Self {
            setting: Arc::clone(setting),
            recipe,
            tool,
            original,
            files,
            built: OnceCell::new(),
        })
    }

    /// The compiler's arguments, unless it needs none.
    fn build_arguments(&self) -> Option<Vec<OsString>> {
        let (before, after): (&[&str], &[&str]) = match self.recipe.language? {
            Language::Python => return None,
            Language::C => (&["-O2", "-w", "-I.", "-x", "c"], &["-lm"]),
            Language::Cpp => (&["-O2", "-w", "-I.", "-std=gnu++20", "-x", "c++"], &["-pthread"]),
            Language::Rust => {
                (&["-O", "--edition=2024", "--cap-lints=allow", "--crate-name=submission"], &[])
            }
        };
        // Without the dot, a file that is called `-o.cpp` or `@more.cpp` would be an option.
        let sources = [&self.recipe.start].into_iter().chain(&self.recipe.parts);
        let mut arguments = Vec::from_iter(before.iter().map(OsString::from));
        arguments.extend(sources.map(|name| Path::new(".").join(name).into()));
        arguments.extend(after.iter().chain(&["-o", BUILT]).map(OsString::from));
        Some(arguments)
    }

    /// Whether it compiles. Games that want to know at the same time wait for the first.
    fn build(&self) -> Result<&Result<(), Obstacle>, Breakdown> {
        self.built.get_or_try_init(|| {
            let (Some(tool), Some(arguments)) = (&self.tool, self.build_arguments()) else {
                return Ok(Ok(()));
            };
            let mut command = self.command(&tool.executable, &self.original, TO_BUILD);
            command.args(arguments);
            let ran = run_to_the_end(command, Some(TO_BUILD))?;
            Ok(match ran.status {
                Some(status) if status.success() => Ok(()),
                Some(_) => Err(Obstacle::NotBuilt(ran.first_lines())),
                None => Err(Obstacle::EndlessBuild),
            })
        })
    }

    /// The command that plays, and the copy that it plays in.
    fn in_a_fresh_copy(&self) -> io::Result<(Command, Workplace)> {
        let copy = Workplace::new(&self.setting.copies)?;
        let built = self.build_arguments().map(|_| PathBuf::from(BUILT));
        while_none_starts(|| {
            self.files.iter().chain(&built).try_for_each(|name| {
                let to = with_its_folders(copy.folder().join(name))?;
                fs::copy(self.original.folder().join(name), to).map(drop)
            })
        })?;
        let program = built.as_ref().unwrap_or(&self.recipe.start);
        let program = self.setting.sandbox.folder_within(&copy).join(program);
        let command = match self.tool.as_ref().filter(|_| built.is_none()) {
            Some(python) => {
                let mut command = self.command(&python.executable, &copy, self.setting.memory);
                command.arg(program);
                command
            }
            None => self.command(&program, &copy, self.setting.memory),
        };
        Ok((command, copy))
    }

    fn command(&self, program: &Path, place: &Workplace, memory: Memory) -> Command {
        let prefixes = self.tool.as_ref().map_or(&[][..], |tool| &tool.prefixes);
        let bounds = Bounds { place, prefixes, private: &self.setting.private, memory };
        self.setting.sandbox.command(program, &bounds)
    }
}

fn with_its_folders(path: PathBuf) -> io::Result<PathBuf> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(path)
}
