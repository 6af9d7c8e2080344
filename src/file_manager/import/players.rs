//! The original's players become ours, with their scores attached to the levels that they were for.

use super::{Import, Item, key};
use crate::file_manager::format::{self, MOST_CUSTOM_LEVELS, OriginalPlayer, Ported};
use crate::file_manager::password::Password;
use crate::file_manager::player_data::Origin;
use crate::file_manager::profile::Profile;
use crate::file_manager::{Error, PlayerData, Record};
use crate::game::Stars;
use crate::lang::Lang;
use crate::run::Level;
use std::path::Path;
use std::sync::Arc;

impl Import<'_> {
    /// Takes in the player of `file`, whose folder has these `levels`.
    pub(super) fn player(
        &mut self,
        file: &Path,
        original: &OriginalPlayer,
        levels: &[&Level],
    ) -> Result<(), Error> {
        let (place, content) = (self.place_key(file, original), content_key(original));
        // Namesakes are two people, unless the file is the same one, or a copy, with one password.
        let is_same = |player: &PlayerData| {
            player.origin.as_ref().is_some_and(|known| {
                let same_password = || match &known.password {
                    Some(password) => password.is(&original.password),
                    None => original.password.is_empty(),
                };
                let (same_place, same_content) = (known.place == place, known.content == content);
                same_place && same_content || (same_place || same_content) && same_password()
            })
        };
        let known = self.files.players().position(is_same);
        let is_done = match known {
            // Its scores must not be handed out again, to levels that have changed since.
            Some(index) => self.files.roster.players[index].data.has_all_of(original),
            None => self.files.roster.deleted.iter().any(is_same),
        };
        if is_done {
            self.known += 1;
            return Ok(());
        }
        let index = known.unwrap_or_else(|| self.add_player(original, place));
        let mut player = std::mem::take(&mut self.files.roster.players[index].data);
        let before = (player.records.clone(), player.customs.len());
        player.origin.iter_mut().for_each(|origin| origin.content = content);
        self.merge(&mut player, original, levels);
        let name = player.name.clone();
        if known.is_none() {
            let (stars, customs) = (self.files.stars(&player), player.customs.len());
            self.summary.items.push(Item::Player(name, stars, customs));
        } else if (&player.records, player.customs.len()) != (&before.0, before.1) {
            self.summary.items.push(Item::Updated(name));
        } else {
            self.known += 1;
        }
        let profile = &mut self.files.roster.players[index];
        profile.data = player;
        profile.save(&mut self.files.disk)
    }

    /// A file in the game's own folder is the same one wherever that folder is moved.
    fn place_key(&self, file: &Path, original: &OriginalPlayer) -> u64 {
        let whole = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let (file, datas) = (whole(file), whole(self.files.path()));
        key(&[&original.name, &file.strip_prefix(datas).unwrap_or(&file).to_string_lossy()])
    }

    /// Adds a player with no scores yet, and gives their index in the roster.
    fn add_player(&mut self, original: &OriginalPlayer, place: u64) -> usize {
        let roster = &mut self.files.roster;
        let (mut name, mut number) = (format::tidy(&original.name, Level::LONGEST_NAME), 1);
        while name.is_empty() || roster.has_name(&name) {
            number += 1;
            let ending = format!(" ({number})");
            name = format::tidy(&original.name, Level::LONGEST_NAME - ending.len()) + &ending;
            name = name.trim_start().to_owned();
        }
        if name != original.name {
            let old = format::tidy(&original.name, Level::LONGEST_HINT);
            self.summary.items.push(Item::Renamed(old, name.clone()));
        }
        let mut player = PlayerData::new(roster.new_id(), name);
        player.password = Password::new(&original.password);
        player.origin = Some(Origin { place, content: 0, password: player.password.clone() });
        roster.players.push(Profile::new(player));
        roster.players.len() - 1
    }

    /// Adds the codes that have not come in before, and raises the records that are lower.
    fn merge(&mut self, player: &mut PlayerData, original: &OriginalPlayer, levels: &[&Level]) {
        let OriginalPlayer { scores, codes, .. } = original;
        let for_levels = scores.len().checked_sub(codes.len());
        let (for_levels, for_codes) = scores.split_at(for_levels.unwrap_or(scores.len()));
        let mut unattached = Vec::new();
        if for_levels.len() == levels.len() && for_codes.len() == codes.len() {
            levels.iter().zip(for_levels).for_each(|(level, &score)| attach(player, level, score));
        } else if for_levels.iter().any(|&score| score > 0) {
            unattached.extend(for_levels);
            if !player.unattached.starts_with(for_levels) {
                let name = player.name.clone();
                self.summary.items.push(Item::Unattached(name, for_levels.len(), levels.len()));
            }
        }
        let (seen, mut left_out) = (player.origin_codes.clone(), 0);
        for (index, code) in codes.iter().enumerate() {
            let (ported, score) = (custom_level(code, index + 1), for_codes.get(index).copied());
            match (&ported, score) {
                (Some(ported), Some(score)) => attach(player, &ported.level, score),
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
            match ported {
                Some(ported) => {
                    self.report(&ported);
                    player.push_custom(format::write_code(&ported.level, None));
                }
                None => {
                    self.summary.items.push(Item::UnreadCode(player.name.clone(), index + 1));
                    player.push_custom(code.clone());
                }
            }
        }
        self.summary
            .items
            .extend((left_out > 0).then(|| Item::NoRoom(player.name.clone(), left_out)));
        player.unattached = unattached;
    }
}

impl PlayerData {
    /// Whether an earlier import took in every score and code of `original`, just as it is now.
    fn has_all_of(&self, original: &OriginalPlayer) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.content == content_key(original))
            && self.unattached.is_empty()
            && original.codes.iter().all(|code| self.origin_codes.contains(&key(&[code])))
    }
}

/// The password is left out: a quick hash of it would give it away.
fn content_key(OriginalPlayer { name, scores, codes, .. }: &OriginalPlayer) -> u64 {
    let scores: Vec<_> = scores.iter().map(i64::to_string).collect();
    key(&[name, &scores.join(" "), &codes.join("\n")])
}

/// The level of a player's `code`. One without a name is called by its `number`.
fn custom_level(code: &str, number: usize) -> Option<Ported> {
    let mut ported = format::parse_original_code(code).ok()?;
    if let Level::Ricochet(level) = &mut ported.level
        && level.name.is_empty()
    {
        let level = Arc::make_mut(level);
        level.name = Lang::En.import_custom_name(number);
        level.name_zh = Lang::Zh.import_custom_name(number);
    }
    Some(ported)
}

/// Makes `score` the record of `level`, unless there is a better one. 0 or less is "not played".
fn attach(player: &mut PlayerData, level: &Level, score: i64) {
    if let (Level::Ricochet(data), 1..) = (level, score) {
        let score = u32::try_from(score).unwrap_or(u32::MAX);
        let stars = data.stars.stars_for(score);
        let record = Record { won: stars > Stars::NONE, score, stars, effort: None };
        player.improve(level.fingerprint(), record);
    }
}
