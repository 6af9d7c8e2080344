//! `encode` and `decode`: level text to share code, and back.

use super::{Console, Failure, Source};
use crate::file_manager::Found;
use crate::file_manager::format::{self, Proof};
use crate::lang::Say;
use crate::run::Level;

/// Prints the code of `level`, with the run of `replay` if that wins it.
pub fn encode(level: &Source, replay: Option<&Source>, console: Console) -> Result<(), Failure> {
    let level = level.level(console)?;
    let proof = replay.map(|replay| proof(&level, replay, console)).transpose()?;
    console.print(&format::write_code(&level, proof.as_ref()))
}

/// Prints the canonical text of the level in `code`, even one with faults, so that it can be mended.
pub fn decode(code: &Source, console: Console) -> Result<(), Failure> {
    let Found { level, proof, .. } = code.first(console)?;
    if let Some(Err(problem)) = proof.map(|proof| proof.replay(&level)) {
        console.tell(&code.error(problem).say(console.lang));
    }
    console.print(format::write_level(&level).trim_end())
}

fn proof(level: &Level, source: &Source, console: Console) -> Result<Proof, Failure> {
    let replay = source.replay(console)?;
    if replay.setup.plain_level().map(Level::fingerprint) != Some(level.fingerprint()) {
        return Err(Failure::Words(console.lang.cli_other_level(&source.name().to_string_lossy())));
    }
    let proof = Proof::of(&replay);
    proof.verify(level).map_err(|problem| source.error(problem))?;
    Ok(proof)
}
