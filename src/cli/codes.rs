//! `encode` and `decode`: a level or a pack as a share code, and back.

use super::{Console, Failure, Source};
use crate::file_manager::foreign::ForeignProblem;
use crate::file_manager::format::{self, Proof};
use crate::file_manager::import;
use crate::file_manager::{Contents, Found, Pack};
use crate::lang::{Say, words};
use crate::run::{Fingerprint, Level};

/// The code of a level or a pack, with the run of `replay` if that wins one of its levels.
pub fn encode(
    source: &Source,
    replay: Option<&Source>,
    console: Console,
) -> Result<String, Failure> {
    let contents = match source {
        Source::Path(path) if path.is_dir() => {
            let (pack, others) = import::read_folder(path)?;
            others.items.iter().for_each(|item| console.tell(&item.say(console.lang)));
            if pack.id.is_none() && !pack.levels.is_empty() {
                let about = format::write_pack(&pack.without_levels().begun_anew(), None);
                console.tell(&console.lang.cli_how_to_make_editions(about.trim_end()));
            }
            Contents::Pack(pack)
        }
        _ => source.read(console.lang)?,
    };
    if let Contents::Pack(pack) = contents {
        return encode_pack(pack, source, replay, console);
    }
    let level = source.playable(source.first_of(contents, console)?)?;
    let proof =
        replay.map(|replay| proof(std::slice::from_ref(&level), replay, console)).transpose()?;
    Ok(format::write_code(&level, proof.as_ref().map(|(_, proof)| proof)))
}

fn encode_pack(
    mut pack: Pack,
    source: &Source,
    replay: Option<&Source>,
    console: Console,
) -> Result<String, Failure> {
    if pack.levels.is_empty() {
        return Err(source.error(ForeignProblem::IsEmptyPack).into());
    }
    let lang = console.lang;
    for level in &pack.levels {
        let name = words::level_name(lang, level);
        if let Some(fault) = level.faults().first() {
            return Err(Failure::Words(lang.import_warning(&name, &fault.say(lang))));
        }
        if let Some(Err(problem)) = pack.proof(level).map(|proof| proof.verify(level)) {
            console.tell(&lang.cli_run_left_out(&name, &problem.say(lang)));
            pack.proofs.remove(&level.fingerprint());
        }
    }
    pack.proofs.extend(replay.map(|replay| proof(&pack.levels, replay, console)).transpose()?);
    Ok(format::write_pack_code(&pack).map_err(|problem| source.error(problem))?)
}

/// The canonical text of the pack or level in `code`, even one with faults, so that it can be
/// mended.
pub fn decode(code: &Source, console: Console) -> Result<String, Failure> {
    let contents = code.read(console.lang)?;
    if let Contents::Pack(pack) = &contents {
        return Ok(format::write_pack(pack, None));
    }
    let Found { level, proof, .. } = code.first_of(contents, console)?;
    if let Some(Err(problem)) = proof.map(|proof| proof.replay(&level)) {
        console.tell(&code.error(problem).say(console.lang));
    }
    Ok(format::write_level(&level))
}

/// The run of `source`, and which of `levels` it wins.
fn proof(
    levels: &[Level],
    source: &Source,
    console: Console,
) -> Result<(Fingerprint, Proof), Failure> {
    let replay = source.replay(console)?;
    let played = replay.setup.plain_level().map(Level::fingerprint);
    let Some(level) = levels.iter().find(|level| Some(level.fingerprint()) == played) else {
        return Err(Failure::Words(console.lang.cli_other_level(&source.name().to_string_lossy())));
    };
    let proof = Proof::of(&replay);
    proof.verify(level).map_err(|problem| source.error(problem))?;
    Ok((level.fingerprint(), proof))
}
