//! The original's players become ours, with their scores attached to the levels that they were for.

use super::encoding::OTHER_READINGS;
use super::scores::{Doubt, Lineup};
use super::{Item, OriginalPlayer, Summary, parse_original_code};
use crate::file_manager::Maker;
use crate::file_manager::format::{self, MOST_CUSTOM_LEVELS};
use crate::file_manager::names::key;
use crate::file_manager::players::{ImportOrigin, Password};
use crate::file_manager::{Error, FileManager, Found, PlayerData, PlayerId, Record, Roster};
use crate::game::Stars;
use crate::lang::Lang;
use crate::run::Level;
use std::collections::BTreeSet;
use std::path::Path;

/// One player who is being taken in.
pub(super) struct PlayerImport<'a> {
    pub original: &'a OriginalPlayer,
    /// The levels of their folder.
    pub lineup: &'a Lineup,
    pub summary: &'a mut Summary,
    /// Nobody asked for the import, so nothing is said twice.
    pub is_at_start: bool,
}

/// The hashes by which a player's file is known again.
#[derive(Clone, Copy)]
struct Keys {
    place: u64,
    content: u64,
}

impl Keys {
    fn of(original: &OriginalPlayer, file: &Path, datas: &Path) -> Self {
        Self { place: place_key(file, datas, original), content: content_key(original) }
    }
}

/// The player of `file`, spelled as when they first came in, which may have been in another encoding.
pub(super) fn as_first_read(
    original: OriginalPlayer,
    file: &Path,
    files: &FileManager,
) -> OriginalPlayer {
    let respelled = |read: fn(&str) -> String| OriginalPlayer {
        name: read(&original.name),
        password: read(&original.password),
        scores: original.scores.clone(),
        codes: original.codes.iter().map(|code| read(code)).collect(),
    };
    let has_come_in = |spelling: &OriginalPlayer| {
        let keys = Keys::of(spelling, file, files.path());
        files.players.all().chain(&files.players.deleted).any(|it| it.came_from(spelling, keys))
    };
    let readings = OTHER_READINGS.into_iter().filter(|read| read(&original.name) != original.name);
    let first_read = readings.map(respelled).find(has_come_in);
    first_read.filter(|_| !has_come_in(&original)).unwrap_or(original)
}

impl PlayerImport<'_> {
    /// Takes in the player, who is from `file`, or what is new of them.
    pub fn save(mut self, file: &Path, files: &mut FileManager) -> Result<(), Error> {
        let original = self.original;
        let keys = Keys::of(original, file, files.path());
        let is_same = |player: &PlayerData| player.came_from(original, keys);
        let known = files.players.all().find(|player| is_same(player));
        // Scores must not be handed out again, to levels that have changed since.
        let has_nothing_new = match known {
            Some(player) => player.has_all_of(original),
            None => files.players.deleted.iter().any(is_same),
        };
        if has_nothing_new {
            self.summary.count_known(1);
            return Ok(());
        }
        let known = known.map(PlayerData::id);
        let Some(id) = known.or_else(|| self.newcomer(&mut files.players, keys)) else {
            return Ok(());
        };
        let mut player = std::mem::take(&mut files.players.get_mut(id)?.data);
        let before = (player.records.clone(), player.customs.len());
        player.origin.iter_mut().for_each(|origin| origin.content = keys.content);
        self.merge(&mut player);
        let name = player.name.clone();
        if known.is_none() {
            self.summary.items.push(Item::Player(name, files.stars(&player), player.customs.len()));
        } else if (&player.records, player.customs.len()) != (&before.0, before.1) {
            self.summary.items.push(Item::Updated(name));
        } else {
            self.summary.count_known(1);
        }
        let profile = files.players.get_mut(id)?;
        profile.data = player;
        profile.save()
    }

    /// Makes a place for a player who is not among the readable ones, unless they must not have one.
    fn newcomer(&mut self, roster: &mut Roster, keys: Keys) -> Option<PlayerId> {
        let original = self.original;
        let is_same = |salvage: &PlayerData| {
            salvage.came_from(original, keys)
                || (!salvage.is_imported() && salvage.name == original.name)
        };
        let id = match roster.unreadable.iter().position(|it| is_same(&it.salvage)) {
            Some(index) if roster.unreadable[index].error.is_damage() => {
                let salvaged = &roster.unreadable[index].salvage.name;
                let name = self
                    .free_name(roster, if salvaged.is_empty() { &original.name } else { salvaged });
                self.summary.items.push(Item::Revived(name.clone()));
                roster.revive(index, name)
            }
            Some(index) => {
                let error = roster.unreadable[index].error.clone();
                if !self.is_at_start {
                    self.summary.items.push(Item::UnreadablePlayer(original.name.clone(), error));
                }
                return None;
            }
            None => roster.add(self.free_name(roster, &original.name)),
        };
        let player = &mut roster.get_mut(id).ok()?.data;
        if player.origin.is_none() {
            let password = Password::new(&original.password);
            player.password = player.password.take().or(password.clone());
            player.origin =
                Some(ImportOrigin { place: keys.place, content: keys.content, password });
        }
        Some(id)
    }

    /// The `wanted` name, or the nearest to it that fits and is nobody's.
    fn free_name(&mut self, roster: &Roster, wanted: &str) -> String {
        let (mut name, mut number) = (format::tidy(wanted, Level::LONGEST_NAME), 1);
        while name.is_empty() || roster.has_name(&name) {
            number += 1;
            let ending = format!(" ({number})");
            name = format::tidy(wanted, Level::LONGEST_NAME - ending.len()) + &ending;
            name = name.trim_start().to_owned();
        }
        if name != wanted {
            let old = format::tidy(wanted, Level::LONGEST_HINT);
            self.summary.items.push(Item::Renamed(old, name.clone()));
        }
        name
    }

    /// Adds the codes that have not come in before, and raises the records that are lower.
    fn merge(&mut self, player: &mut PlayerData) {
        let OriginalPlayer { scores, codes, .. } = self.original;
        // With fewer scores than codes, there is no telling what any of them is for.
        let (for_levels, for_codes) = match scores.len().checked_sub(codes.len()) {
            Some(count) => scores.split_at(count),
            None => (&scores[..], &[][..]),
        };
        let levels = match self.lineup.levels_for(for_levels) {
            Ok(_) if for_codes.len() != codes.len() => Err(Doubt::Mismatch(self.lineup.count())),
            levels => levels,
        };
        let mut unattached = Vec::new();
        match levels {
            Ok(levels) => {
                levels.zip(for_levels).for_each(|(level, &score)| attach(player, level, score))
            }
            Err(_) if for_levels.iter().all(|&score| score <= 0) => {}
            Err(doubt) => {
                unattached.extend(for_levels);
                if !(self.is_at_start && player.unattached.starts_with(for_levels)) {
                    self.summary.items.push(match doubt {
                        Doubt::Unreadable(file) => Item::InDoubt(player.name.clone(), file.into()),
                        Doubt::Missing(number) => Item::LevelMissing(player.name.clone(), number),
                        Doubt::Mismatch(levels) => {
                            Item::Unattached(player.name.clone(), for_levels.len(), levels)
                        }
                    });
                }
            }
        }
        unattached.extend(self.merge_codes(player, for_codes));
        player.unattached = unattached;
    }

    /// Gives those of `scores` whose codes cannot be read.
    fn merge_codes(&mut self, player: &mut PlayerData, scores: &[i64]) -> Vec<i64> {
        let (seen, mut unattached, mut left_out) = (player.origin_codes.clone(), Vec::new(), 0);
        // A player who was cut short may have a level without the line that says so.
        let had: BTreeSet<String> = player.customs.iter().map(|it| it.code().to_owned()).collect();
        for (index, code) in self.original.codes.iter().enumerate() {
            let found = custom_level(code, index + 1);
            match (&found, scores.get(index).copied()) {
                (Some(found), Some(score)) => attach(player, &found.level, score),
                (None, Some(score @ 1..)) => unattached.push(score),
                _ => {}
            }
            if seen.contains(&key(&[code])) {
                continue;
            } else if player.customs.len() >= MOST_CUSTOM_LEVELS {
                left_out += 1;
                continue;
            }
            player.origin_codes.insert(key(&[code]));
            let ours =
                found.as_ref().map_or(code.clone(), |it| format::write_code(&it.level, None));
            if had.contains(&ours) {
                continue;
            }
            match &found {
                Some(found) => self.summary.report(found),
                None => self.summary.items.push(Item::UnreadCode(player.name.clone(), index + 1)),
            }
            player.push_custom(ours, Maker::Player);
        }
        if left_out > 0 {
            self.summary.items.push(Item::NoRoom(player.name.clone(), left_out));
        }
        unattached
    }
}

impl PlayerData {
    /// Namesakes are two people, unless the file is the same one, or a copy, with one password.
    fn came_from(&self, original: &OriginalPlayer, Keys { place, content }: Keys) -> bool {
        let Some(known) = &self.origin else { return false };
        let has_same_password = || match &known.password {
            Some(password) => password.is(&original.password),
            None => original.password.is_empty(),
        };
        match (known.place == place, known.content == content) {
            (true, true) => true,
            (false, false) => false,
            _ => has_same_password(),
        }
    }

    /// Whether an earlier import took in every score and code of `original`, just as it is now.
    fn has_all_of(&self, original: &OriginalPlayer) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.content == content_key(original))
            && self.unattached.is_empty()
            && original.codes.iter().all(|code| self.origin_codes.contains(&key(&[code])))
    }
}

/// A file in the game's own folder, `datas`, is the same one wherever that folder is moved.
fn place_key(file: &Path, datas: &Path, original: &OriginalPlayer) -> u64 {
    let whole = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let (file, datas) = (whole(file), whole(datas));
    key(&[&original.name, &file.strip_prefix(datas).unwrap_or(&file).to_string_lossy()])
}

/// The password is left out: a quick hash of it would give it away.
fn content_key(OriginalPlayer { name, scores, codes, .. }: &OriginalPlayer) -> u64 {
    let scores: Vec<_> = scores.iter().map(i64::to_string).collect();
    key(&[name, &scores.join(" "), &codes.join("\n")])
}

/// The level of a player's `code`. One without a name is called by its `number`.
fn custom_level(code: &str, number: usize) -> Option<Found> {
    let mut found = parse_original_code(code).ok()?;
    if found.level.names().0.is_empty() {
        let texts = found.level.texts_mut();
        [texts.name, texts.name_zh] =
            [Lang::En, Lang::Zh].map(|lang| lang.import_custom_name(number));
    }
    Some(found)
}

/// Makes `score` the record of `level`, unless there is a better one. 0 or less is "not played".
fn attach(player: &mut PlayerData, level: &Level, score: i64) {
    if let (Some(star_scores), 1..) = (level.star_scores(), score) {
        let score = u32::try_from(score).unwrap_or(u32::MAX);
        let stars = star_scores.stars_for(score);
        let record = Record { won: stars > Stars::NONE, score, stars, effort: None };
        player.improve(level.fingerprint(), record);
    }
}
