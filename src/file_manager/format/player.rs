//! The text of a player file.

use super::lines::{self, Line, Times, text_line};
use super::replay::{author, author_line};
use super::setup::{kit_words, kits, turning};
use super::values::{ArcadeRun, ArcadeScore, Clears, Password, VersusRecord};
use super::values::{Effort, ImportOrigin, Maker, PlayerData, PlayerId, Record, Runner};
use super::{Format, FormatError, LARGEST_PLAYER_FILE, MOST_CUSTOM_LEVELS, Problem, challenges};
use super::{check_size, level, stage};
use crate::classic::Rules;
use crate::math::Ticks;
use crate::run::{Fingerprint, Foe, Level, LevelKind, Sight};
use crate::seat::Players;

const CARRIED: &str = "carried";
const FORMS: [(&str, Times); 28] = [
    ("id NUMBER", Times::Once),
    ("name TEXT", Times::Once),
    ("password HASH", Times::AtMostOnce),
    ("score FINGERPRINT SCORE STARS won|lost [SHOTS TICKS [assisted] [carried]]", Times::Any),
    ("c_level CODE", Times::Any),
    ("friend_level CODE", Times::Any),
    ("best_run FINGERPRINT SCORE STARS won|lost SHOTS TICKS [assisted] [carried]", Times::Any),
    ("rival_run FINGERPRINT SCORE STARS won|lost SHOTS TICKS", Times::Any),
    (
        "friend_run FINGERPRINT SCORE STARS won|lost SHOTS TICKS [assisted] bot|person [NAME]",
        Times::Any,
    ),
    ("clears FINGERPRINT waste|no_waste [TICKS]", Times::Any),
    ("met KIND…", Times::AtMostOnce),
    ("last_mode ricochet|classic", Times::AtMostOnce),
    ("classic_total_of_two SCORE", Times::AtMostOnce),
    ("qt_total random|search 1|2 SCORE", Times::Any),
    ("versus WINS MATCHES", Times::AtMostOnce),
    ("arcade_run 1|2 STAGES_WON SCORE LIVES STARS LIVES STARS", Times::Any),
    ("arcade_score 1|2 STAGES_WON SCORE", Times::Any),
    ("daily DATE STARS CODE", Times::Any),
    ("endless DEPTH SEED CODE", Times::AtMostOnce),
    ("marathon CHAPTER|all TICKS…", Times::Any),
    ("endless_run SEED LIVES CLOCK TICKS…", Times::AtMostOnce),
    ("endless_level CODE", Times::Any),
    ("marathon_run CHAPTER|all LIVES CLOCK TICKS…", Times::Any),
    ("reached LEVELS STAGES", Times::AtMostOnce),
    ("classic_total SCORE", Times::AtMostOnce),
    ("unattached SCORE…", Times::AtMostOnce),
    ("origin PLACE CONTENT [HASH]", Times::AtMostOnce),
    ("origin_codes KEY…", Times::AtMostOnce),
];

const MODES: [&str; 2] = ["ricochet", "classic"];
const ASSISTED: &str = "assisted";
const WASTE: [&str; 2] = ["waste", "no_waste"];

/// Reads a player file. The codes of custom levels stay packed.
pub fn parse_player(text: &str) -> Result<PlayerData, FormatError> {
    check_size(text, LARGEST_PLAYER_FILE)?;
    let mut player = PlayerData::default();
    let body = Format::PLAYER.body_to_end(text)?;
    let mut is_past_endless = false;
    lines::read_each(body, &FORMS, |keyword, line| {
        is_past_endless |= keyword == "reached";
        read_line(&mut player, keyword, line)
    })?;
    // A file that is cut three letters into an `endless` line seems to close with `end`. It is told
    // from a whole one by its lack of `reached`, which is written after those lines.
    if text.ends_with("end") && !is_past_endless {
        return Err(Problem::NoEnd.at(super::numbered(text).count()));
    }
    Ok(player)
}

/// All that can still be read of a damaged player file.
pub fn salvage_player(text: &str) -> PlayerData {
    let mut player = PlayerData::default();
    // A line that is cut short may still read as something else.
    let whole_lines = text.trim_end_matches(|letter| letter != '\n');
    for line in lines::lines(whole_lines) {
        let read = |keyword, line: &mut Line| read_line(&mut player, keyword, line);
        lines::read_each([line].into_iter(), &FORMS, read).ok();
    }
    player
}

fn read_line(player: &mut PlayerData, keyword: &str, line: &mut Line) -> Result<(), FormatError> {
    match keyword {
        "id" => player.id = PlayerId(line.count()?),
        "name" => player.name = line.text(Level::LONGEST_NAME)?,
        "password" => player.password = password(line)?,
        "score" => _ = player.improve(Fingerprint(line.hexadecimal()?), record(line)?),
        "c_level" | "friend_level" if player.customs.len() == MOST_CUSTOM_LEVELS => {
            return Err(line.error(Problem::TooManyLevels(MOST_CUSTOM_LEVELS)));
        }
        "c_level" | "friend_level" => {
            let maker = if keyword == "c_level" { Maker::Player } else { Maker::Friend };
            player.push_custom(std::mem::take(&mut line.rest).to_owned(), maker);
        }
        "best_run" | "rival_run" => {
            let (level, record) = (Fingerprint(line.hexadecimal()?), record(line)?);
            let runner =
                if keyword == "best_run" { Runner::of_own(record) } else { Runner::UnnamedFriend };
            player.runs.insert((runner, level), record);
        }
        "reached" => player.reached = [line.count()? as usize, line.count()? as usize],
        "friend_run" => {
            let (level, record) = (Fingerprint(line.hexadecimal()?), record(line)?);
            player.runs.insert((Runner::Friend(author(line)?), level), record);
        }
        "clears" => {
            let (level, without_waste) =
                (Fingerprint(line.hexadecimal()?), line.one_of(WASTE, [false, true])?);
            let fastest = if line.has_more() { Some(Ticks(line.count()?)) } else { None };
            player.clears.insert(level, Clears { fastest, without_waste });
        }
        "versus" => player.versus = VersusRecord { wins: line.count()?, matches: line.count()? },
        "arcade_run" | "arcade_score" => {
            let players = one_or_two(line)?;
            let (stage, score) = (line.count()? as usize, line.count()?);
            if keyword == "arcade_run" {
                player.arcade_runs.insert(players, ArcadeRun { stage, score, kits: kits(line)? });
            } else {
                player
                    .arcade_scores
                    .entry(players)
                    .or_default()
                    .push(ArcadeScore { score, stages: stage });
            }
        }
        "daily" | "endless" | "marathon" | "endless_run" | "endless_level" | "marathon_run" => {
            challenges::read(&mut player.challenges, keyword, line)?
        }
        "met" => {
            while let Some(word) = line.word() {
                let sight = Sight::all().find(|&it| sight_word(it).eq_ignore_ascii_case(word));
                player.meet(&[sight.ok_or_else(|| line.bad_value(word))?]);
            }
        }
        "last_mode" => player.last_mode = line.one_of(MODES, LevelKind::ALL)?,
        "classic_total" => player.raise_total(Rules::Usual, Players::One, line.count()?),
        "classic_total_of_two" => player.raise_total(Rules::Usual, Players::Two, line.count()?),
        "qt_total" => {
            player.raise_total(Rules::Qt(turning(line)?), one_or_two(line)?, line.count()?)
        }
        "unattached" => {
            while line.has_more() {
                player.unattached.push(line.number(i64::MIN..=i64::MAX)?);
            }
        }
        "origin" => {
            let (place, content) = (line.hexadecimal()?, line.hexadecimal()?);
            player.origin = Some(ImportOrigin { place, content, password: password(line)? });
        }
        _ => {
            while line.has_more() {
                player.origin_codes.insert(line.hexadecimal()?);
            }
        }
    }
    Ok(())
}

fn sight_word(sight: Sight) -> &'static str {
    const PROPS: [&str; 7] = ["barrel", "mirror", "portal", "switch", "ammo", "turning", "plate"];
    match sight {
        Sight::Base => "base",
        Sight::Foe(Foe::Ricochet(kind)) => level::ENEMY_KINDS[kind as usize],
        Sight::Foe(Foe::Classic(kind)) => stage::ENEMY_KINDS[kind as usize],
        Sight::Wall(kind) => level::WALL_KINDS[kind.number() as usize],
        Sight::Prop(kind) => PROPS[kind.numbers()[0] as usize],
        Sight::Mines => "mines",
        Sight::Intercept => "intercept",
        Sight::Pierce => "pierce",
        Sight::Puzzle => "puzzle",
    }
}

fn one_or_two(line: &mut Line) -> Result<Players, FormatError> {
    line.one_of(["1", "2"], [Players::One, Players::Two])
}

fn password(line: &mut Line) -> Result<Option<Password>, FormatError> {
    let Some(hash) = line.word() else { return Ok(None) };
    Password::from_hash(hash).map(Some).ok_or_else(|| line.error(Problem::PasswordHash))
}

fn record(line: &mut Line) -> Result<Record, FormatError> {
    let score = line.count()?;
    let stars = line.stars()?;
    let won = line.one_of(["won", "lost"], [true, false])?;
    let mut effort = None;
    if line.has_more() {
        // Every run takes at least a tick, so 0 is free to mean that it was not timed.
        let (shots, ticks) = (line.count()?, Ticks(line.count()?));
        effort = Some(Effort { shots, ticks: (!ticks.is_zero()).then_some(ticks) });
    }
    Ok(Record {
        won,
        score,
        stars,
        effort,
        is_assisted: line.take(ASSISTED),
        is_carried: line.take(CARRIED),
    })
}

/// The text of `player`.
pub fn write_player(player: &PlayerData) -> String {
    let additions = additions(player);
    let has_only_own_levels = player.customs.iter().all(|custom| custom.maker() == Maker::Player);
    let records = player.records.values().chain(player.assisted_records.values());
    let has_marks = records.chain(player.runs.values()).any(|it| it.is_assisted || it.is_carried);
    let version = if !player.challenges.runs.is_empty() || !player.met.is_empty() || has_marks {
        3
    } else if !additions.is_empty() || !has_only_own_levels {
        2
    } else {
        1
    };
    let mut text = Format::PLAYER.header(version);
    text += &format!("id {}\n", player.id);
    text += &text_line("name", &player.name, Level::LONGEST_NAME);
    if let Some(password) = &player.password {
        text += &format!("password {}\n", password.hash());
    }
    for (level, record) in player.all_records() {
        text += &(record_words("score", level, &record) + "\n");
    }
    for custom in &player.customs {
        let keyword = if custom.maker() == Maker::Player { "c_level " } else { "friend_level " };
        text.extend([keyword, custom.code(), "\n"]);
    }
    for ((runner, level), record) in &player.runs {
        let keyword = match runner {
            Runner::Own | Runner::Assisted => "best_run",
            Runner::UnnamedFriend => "rival_run",
            Runner::Friend(_) => continue,
        };
        text += &(record_words(keyword, *level, record) + "\n");
    }
    text += &additions;
    let [levels, stages] = player.reached;
    let total = player.classic_total(Rules::Usual, Players::One);
    text += &format!("reached {levels} {stages}\nclassic_total {total}\n");
    text += &list_line("unattached", player.unattached.iter().map(i64::to_string));
    if let Some(ImportOrigin { place, content, password }) = &player.origin {
        let keys = [place, content].map(|key| format!("{key:016x}")).into_iter();
        text += &list_line("origin", keys.chain(password.iter().map(|p| p.hash().to_owned())));
    }
    text += &list_line("origin_codes", player.origin_codes.iter().map(|key| format!("{key:016x}")));
    text + "end\n"
}

/// The lines that version 1 does not have.
fn additions(player: &PlayerData) -> String {
    let mut text = String::new();
    for ((runner, level), record) in &player.runs {
        if let Runner::Friend(author) = runner {
            text += &author_line(&record_words("friend_run", *level, record), author);
        }
    }
    for (level, Clears { fastest, without_waste }) in &player.clears {
        let time = fastest.map(|ticks| format!(" {}", ticks.0)).unwrap_or_default();
        text += &format!("clears {level} {}{time}\n", WASTE[usize::from(*without_waste)]);
    }
    if let VersusRecord { wins, matches: matches @ 1.. } = player.versus {
        text += &format!("versus {wins} {matches}\n");
    }
    for (players, ArcadeRun { stage, score, kits }) in &player.arcade_runs {
        text += &format!("arcade_run {} {stage} {score} {}\n", players.count(), kit_words(*kits));
    }
    for (players, scores) in &player.arcade_scores {
        let line = |it: &ArcadeScore| {
            format!("arcade_score {} {} {}\n", players.count(), it.stages, it.score)
        };
        text.extend(scores.iter().map(line));
    }
    text += &list_line("met", player.met.iter().map(|&it| sight_word(it).to_owned()));
    text += &challenges::write(&player.challenges);
    if player.last_mode != LevelKind::default() {
        text += &format!("last_mode {}\n", MODES[player.last_mode as usize]);
    }
    if let total @ 1.. = player.classic_total(Rules::Usual, Players::Two) {
        text += &format!("classic_total_of_two {total}\n");
    }
    for ((rules, players), total) in &player.classic_totals {
        if let Rules::Qt(turning) = rules {
            text += &format!("qt_total {} {} {total}\n", turning.keyword(), players.count());
        }
    }
    text
}

fn record_words(keyword: &str, level: Fingerprint, record: &Record) -> String {
    let (score, stars) = (record.score, record.stars.count());
    let won = if record.won { "won" } else { "lost" };
    let effort = record
        .effort
        .map(|Effort { shots, ticks }| format!(" {shots} {}", ticks.unwrap_or_default().0));
    let mut words =
        format!("{keyword} {level} {score} {stars} {won}{}", effort.unwrap_or_default());
    for (mark, is_set) in [(ASSISTED, record.is_assisted), (CARRIED, record.is_carried)] {
        if is_set {
            words += &format!(" {mark}");
        }
    }
    words
}

/// A line of `values`, or nothing if there are none.
fn list_line(keyword: &str, values: impl Iterator<Item = String>) -> String {
    let values = values.collect::<Vec<_>>().join(" ");
    if values.is_empty() { values } else { format!("{keyword} {values}\n") }
}
