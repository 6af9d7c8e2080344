//! `verify`: plays a recorded run again, and believes nothing else.

use super::{Console, Failure, Source};
use crate::file_manager::format::Problem;
use crate::lang::words::clock_text;
use crate::lang::{Lang, Say};
use crate::run::{Author, Outcome, Replay};
use serde_json::json;

/// Reports how the run of `source` comes out. A lost run is a result; one that is not whole is not.
pub fn verify(source: &Source, json: bool, console: Console) -> Result<(), Failure> {
    let replay = source.replay(console)?;
    let (outcome, _) = replay.verify().map_err(|error| source.error(Problem::Replay(error)))?;
    if json {
        console.print(&outcome_json(&replay, &outcome).to_string())
    } else {
        console.print(&outcome_words(&replay, &outcome, console.lang))
    }
}

/// The `--json` of a run, which is the same in every language.
pub fn outcome_json(replay: &Replay, outcome: &Outcome) -> serde_json::Value {
    json!({
        "won": outcome.won(),
        "stars": outcome.stars.count(),
        "score": outcome.score,
        "ticks": outcome.ticks.0,
        "shots": outcome.shots,
        "ending": outcome.ending.say(Lang::En),
        "level": Lang::En.pick(replay.level.names()),
        "fingerprint": replay.level.fingerprint().to_string(),
        "players": replay.recording.players.count(),
        "by": if let Author::Person(name) = &replay.author { Some(name) } else { None },
    })
}

/// A run in two lines: what was played and by whom, and how it came out.
pub fn outcome_words(replay: &Replay, outcome: &Outcome, lang: Lang) -> String {
    let by = match &replay.author {
        Author::Person(name) if name.is_empty() => lang.cli_a_guest(),
        Author::Person(name) => name.clone(),
        Author::Bot => lang.the_bot(),
    };
    let result = match (outcome.won(), replay.level.mode().has_stars()) {
        (false, _) => lang.cli_lost(),
        (true, true) => lang.cli_won_stars(outcome.stars.count()),
        (true, false) => lang.cli_won(),
    };
    let time = clock_text(outcome.ticks);
    let figures = lang.cli_figures(outcome.score, outcome.shots, &time, &outcome.ending.say(lang));
    format!("{}\n{result}{figures}", lang.cli_played_by(lang.pick(replay.level.names()), &by))
}
