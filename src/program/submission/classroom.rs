//! Takes in a class's submissions, and first makes sure that this computer can run their languages.
//!
//! A missing compiler or a sandbox that does not work would otherwise give everyone nothing.

use super::hand_in::{self, HandedFile};
use super::recipe::Recipe;
use super::tools::Tool;
use super::{Project, Sandbox, Setting, Submission};
use crate::program::language::Language;
use crate::program::process::{Memory, run_to_the_end};
use crate::program::text::decode;
use crate::program::{Breakdown, Obstacle};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

/// Where submissions are built and run. Dropping it removes all their copies.
pub struct Classroom {
    setting: Arc<Setting>,
    /// The tool of each language that has been tried. A program has neither.
    tried: BTreeMap<Option<Language>, Option<Tool>>,
    _copies: TempDir,
}

impl Classroom {
    /// A program gets this much `memory`, and the sandbox hides the `private` folders.
    pub fn new(sandbox: Sandbox, memory: Memory, private: &[&Path]) -> Result<Self, Breakdown> {
        let folder = TempDir::with_prefix("tank-battle-")?;
        let private = private.iter().copied().chain([folder.path()]).map(Path::canonicalize);
        let private = private.collect::<Result<Vec<PathBuf>, _>>()?;
        let setting = Setting { sandbox, memory, copies: folder.path().to_owned(), private };
        Ok(Self { setting: Arc::new(setting), tried: BTreeMap::new(), _copies: folder })
    }

    /// Whether the file or folder at `path` is someone's work, and nothing that a system has left.
    pub fn is_a_submission(path: &Path) -> bool {
        !hand_in::is_litter(path)
    }

    /// Makes sure that anything at all runs in the sandbox.
    pub fn try_the_sandbox(&mut self) -> Result<(), Breakdown> {
        self.tool(None).map(drop)
    }

    /// Takes a copy of the submission at `path`, so that it may change while it is graded.
    pub fn take(&mut self, path: &Path) -> Result<Submission, Breakdown> {
        let files = hand_in::read(path);
        let mut digest = crc32fast::Hasher::new();
        for file in files.iter().flatten() {
            digest.update(file.name.as_os_str().as_encoded_bytes());
            digest.update(&file.bytes);
        }
        let project = match files.and_then(|files| Ok((Recipe::of(&files)?, files))) {
            Ok((recipe, files)) => {
                let tool = self.tool(recipe.language)?;
                Ok(Project::new(&self.setting, &files, recipe, tool)?)
            }
            Err(obstacle) => Err(obstacle),
        };
        // An archive from a Chinese Windows leaves its names in GBK.
        let raw_name = path.file_name().unwrap_or_default().as_encoded_bytes().to_vec();
        let name =
            String::from_utf8(raw_name.clone()).unwrap_or_else(|_| decode(&raw_name).into_owned());
        Ok(Submission { name, raw_name, digest: digest.finalize(), project })
    }

    fn tool(&mut self, language: Option<Language>) -> Result<Option<Tool>, Breakdown> {
        if let Some(tool) = self.tried.get(&language) {
            return Ok(tool.clone());
        }
        let tool = language.map(Tool::of).transpose()?;
        self.try_the_least_program(language, tool.clone())?;
        self.tried.insert(language, tool.clone());
        Ok(tool)
    }

    /// Builds and runs one in `language`, just as a submission will be.
    fn try_the_least_program(
        &self,
        language: Option<Language>,
        tool: Option<Tool>,
    ) -> Result<(), Breakdown> {
        let (name, text) = match language {
            Some(Language::Python) => ("main.py", "import math; print('ready')"),
            Some(Language::C) => ("main.c", "#include <stdio.h>\nint main() { puts(\"ready\"); }"),
            Some(Language::Cpp) => {
                ("main.cpp", "#include <iostream>\nint main() { std::cout << \"ready\"; }")
            }
            Some(Language::Rust) => ("main.rs", "fn main() { println!(\"ready\"); }"),
            None if cfg!(windows) => ("main.cmd", "@echo ready"),
            None => ("main", "#!/bin/sh\necho ready"),
        };
        let files = [HandedFile { name: name.into(), bytes: text.into() }];
        let recipe = Recipe { language, start: name.into(), parts: Vec::new() };
        let project = Project::new(&self.setting, &files, recipe, tool)?;
        let said = match project.build()? {
            Ok(()) => {
                let (command, _copy) = project.in_a_fresh_copy()?;
                run_to_the_end(command, Some(self.setting.memory))?.first_lines()
            }
            Err(Obstacle::NotBuilt(errors)) => errors.clone(),
            Err(_) => return Err(Breakdown::TooBusy),
        };
        if said.iter().any(|line| line == "ready") {
            Ok(())
        } else {
            Err(Breakdown::CannotRun(name, said.join("\n")))
        }
    }
}
