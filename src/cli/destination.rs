//! The `--out` option of the subcommands that print a level or a code.

use super::{Console, Failure, Source};
use crate::file_manager::write_file;
use std::path::{Path, PathBuf};

// The `>` of Windows PowerShell would garble Chinese on the way. A doc comment here would
// become the subcommand's help.
#[derive(clap::Args)]
pub struct Destination {
    /// Write it to this file, and do not print it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Destination {
    pub fn put(&self, text: &str, console: Console) -> Result<(), Failure> {
        let text = text.trim_end();
        match &self.out {
            Some(file) => Ok(write_file(file, format!("{text}\n").as_bytes())?),
            None => console.print(text),
        }
    }

    /// Refuses to let `other` be written if that is the file that has been put here.
    pub fn keep_from(&self, other: &Path, console: Console) -> Result<(), Failure> {
        self.out.clone().map_or(Ok(()), |out| Source::Path(out).keep_from(other, console))
    }
}
