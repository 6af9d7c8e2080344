//! Formats, saves, imports and the command line, all in temporary folders.

mod cli;
mod codes;
mod formats;
mod imports_again;
mod imports_faults;
mod originals;
mod originals_import;
mod other_games;
mod packs;
mod records;
pub mod samples;
mod saves;
mod saves_failures;
mod versions;
