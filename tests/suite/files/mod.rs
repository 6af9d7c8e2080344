//! Formats, saves, imports and the command line, all in temporary folders.

mod assisted;
mod backups;
mod cli;
mod codes;
mod cuts;
mod formats;
mod guest;
mod imports_again;
mod imports_faults;
mod imports_mending;
mod names;
mod originals;
mod originals_import;
mod other_games;
pub mod packs;
mod packs_of_folders;
mod packs_replacing;
mod records;
pub mod samples;
pub mod saves;
mod saves_failures;
mod versions;
