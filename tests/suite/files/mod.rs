//! Formats, saves, imports and the command line, all in temporary folders.

mod cli;
mod codes;
mod formats;
mod originals;
mod originals_import;
pub mod samples;
mod saves;
mod saves_failures;
