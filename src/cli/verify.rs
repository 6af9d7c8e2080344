//! `verify`: plays a recorded run again, and believes nothing else.

use super::{Console, Failure, Source};
use crate::classic::Rules;
use crate::file_manager::format::Problem;
use crate::lang::words::{self, clock_text};
use crate::lang::{Lang, Say};
use crate::run::{Author, Mode, Outcome, Replay, World};
use crate::versus::{Match, Tally};
use serde_json::{Value, json};

/// Reports how the run of `source` comes out. A lost run is a result; one that is not whole is not.
pub fn verify(source: &Source, json: bool, console: Console) -> Result<(), Failure> {
    let replay = source.replay(console)?;
    let (outcome, end) = replay.verify().map_err(|error| source.error(Problem::Replay(error)))?;
    let (object, words) = report(&replay, &outcome, &end, console.lang);
    console.print(&if json { object.to_string() } else { words })
}

/// How a run or a match came out, whose last state is `end`: as JSON, and in words.
pub fn report(replay: &Replay, outcome: &Outcome, end: &World, lang: Lang) -> (Value, String) {
    let (ending, names) = (outcome.ending.say(lang), words::seat_names(lang, replay));
    match end.versus() {
        Some(fight) => (match_json(fight, end), match_words(fight, &ending, &names, lang)),
        None => (outcome_json(replay, outcome), outcome_words(replay, outcome, &ending, lang)),
    }
}

/// The `--json` of a run, which is the same in every language.
pub fn outcome_json(replay: &Replay, outcome: &Outcome) -> Value {
    let level = replay.setup.level();
    json!({
        "won": outcome.won(),
        "stars": outcome.stars.count(),
        "score": outcome.score,
        "ticks": outcome.ticks.0,
        "shots": outcome.shots,
        "ending": outcome.ending.say(Lang::En),
        "level": level.as_ref().map(|level| Lang::En.pick(level.names())),
        "fingerprint": level.as_ref().map(|level| level.fingerprint().to_string()),
        "qt": if let Rules::Qt(turning) = outcome.rules { Some(turning.keyword()) } else { None },
        "players": replay.recording.players.count(),
        "assisted": replay.is_assisted,
        "by": if let Author::Person(name) = &replay.author { Some(name) } else { None },
    })
}

/// A run in two lines: what was played and by whom, and how it came out.
pub fn outcome_words(replay: &Replay, outcome: &Outcome, ending: &str, lang: Lang) -> String {
    let name = |author: &Author| match author {
        Author::Person(name) if name.is_empty() => lang.cli_a_guest(),
        Author::Person(name) => name.clone(),
        Author::Bot => lang.the_bot(),
    };
    let by = Vec::from_iter(replay.authors().map(name)).join(&lang.between_names());
    let result = match (outcome.won(), replay.setup.mode() == Mode::Ricochet) {
        (false, _) => lang.cli_lost(),
        (true, true) => lang.cli_won_stars(outcome.stars.count()),
        (true, false) => lang.cli_won(),
    };
    let time = clock_text(outcome.ticks);
    let figures = lang.cli_figures(outcome.score, outcome.shots, &time, ending);
    let title = lang.under_rules(words::title(lang, &replay.setup), outcome.rules);
    format!(
        "{}\n{result}{figures}",
        words::marked(lang, lang.cli_played_by(&title, &by), replay.is_assisted)
    )
}

/// The `--json` of a match, which `world` is the end of.
pub fn match_json(fight: &Match, world: &World) -> Value {
    json!({
        "winner": fight.winners().next().map(|seat| seat.index() + 1),
        "wins": Vec::from_iter(fight.players().seats().map(|seat| fight.wins(seat))),
        "ticks": fight.ticks().0,
        "checksum": world.checksum().to_string(),
    })
}

/// How it came out, with a line for each of `names`. The `ending` is told if it has no winner.
pub fn match_words(fight: &Match, ending: &str, names: &[String], lang: Lang) -> String {
    let (seats, winner) =
        (fight.players().seats(), fight.winners().next().map(|seat| seat.index() + 1));
    let ending = winner.map_or(ending.to_owned(), |seat| lang.cli_seat_wins(seat));
    let mut lines =
        vec![lang.cli_match_ended(&ending, fight.round_number(), &clock_text(fight.ticks()))];
    for (seat, name) in seats.zip(names) {
        let Tally { kills, bank_shots, own_goals, .. } = fight.tally(seat);
        lines.push(lang.cli_seat_line(
            seat.index() + 1,
            name,
            fight.wins(seat),
            kills,
            bank_shots,
            own_goals,
        ));
    }
    lines.join("\n")
}
