//! The original's players become ours, with their scores attached to the levels that they were for.

use super::garbled::{came_in_garbled, is_western};
use super::origin::{Keys, custom_level};
use super::scores::{Doubt, FolderLevels};
use super::{Item, Summary};
use crate::file_manager::foreign::OriginalPlayer;
use crate::file_manager::format::values::{ImportOrigin, Password};
use crate::file_manager::format::{self, MOST_CUSTOM_LEVELS};
use crate::file_manager::names::key;
use crate::file_manager::{Error, FileManager, Maker, PlayerData, PlayerId, Roster};
use crate::run::Level;
use std::collections::BTreeSet;
use std::path::Path;

/// The names that fit and are nearest to the `wanted` one: itself, `NAME (2)`, `NAME (3)` and so on.
pub(super) fn names_like(wanted: &str) -> impl Iterator<Item = String> {
    let name = move |number: u32| {
        let ending = if number == 1 { String::new() } else { format!(" ({number})") };
        (format::tidy(wanted, Level::LONGEST_NAME - ending.len()) + &ending).trim_start().to_owned()
    };
    (1..).map(name).filter(|name| !name.is_empty())
}

/// One player who is being taken in.
pub(super) struct PlayerImport<'a> {
    pub original: &'a OriginalPlayer,
    /// The levels of their folder.
    pub levels: &'a FolderLevels,
    pub summary: &'a mut Summary,
    /// Nobody asked for the import, so nothing is said twice.
    pub is_at_start: bool,
}

impl PlayerImport<'_> {
    /// Takes in the player, who is from `file`, or what is new of them.
    pub fn save(mut self, file: &Path, files: &mut FileManager) -> Result<(), Error> {
        let (original, told_before) = (self.original, self.summary.items.len());
        let keys = Keys::of(original, file, files.path());
        let is_same = |player: &PlayerData| player.came_from(original, keys);
        let mut was_deleted = files.players.deleted.iter().any(is_same);
        match came_in_garbled(original, file, files) {
            Some((_, earlier)) if is_western(&earlier) => {
                return PlayerImport { original: &earlier, ..self }.save(file, files);
            }
            Some((id, garbled)) if files.players.exists(id) => {
                self.respell(id, &garbled, keys, &mut files.players)?;
            }
            Some(_) => was_deleted = true,
            None => {}
        }
        let known = files.players.all().find(|player| is_same(player)).map(PlayerData::id);
        if let Some(id) = known {
            self.mend_scores(&mut files.players.get_mut(id)?.data);
        }
        // Scores must not be handed out again, to levels that have changed since.
        let has_all = |id| files.players.profile(id).data.has_all_of(original, keys);
        if known.map_or(was_deleted, has_all) {
            self.summary.count_known((self.summary.items.len() == told_before).into());
            return Ok(());
        }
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
        } else if self.summary.items.len() == told_before {
            self.summary.count_known(1);
        }
        let profile = files.players.get_mut(id)?;
        profile.data = player;
        profile.save()
    }

    /// Mends what player `id` has not changed since they came in `garbled`.
    fn respell(
        &mut self,
        id: PlayerId,
        garbled: &OriginalPlayer,
        keys: Keys,
        roster: &mut Roster,
    ) -> Result<(), Error> {
        let (right, player) = (self.original, &roster.profile(id).data);
        let is_unchanged = garbled.name != right.name && player.is_still_called(&garbled.name);
        let name =
            if is_unchanged { self.free_name(roster, &right.name) } else { player.name.clone() };
        self.summary.items.push(Item::Respelled(name.clone()));
        let profile = roster.get_mut(id)?;
        profile.data.name = name;
        profile.data.respell(garbled, right, keys);
        profile.save()
    }

    /// Frees the scores that an earlier release attached to the wrong levels, to be attached anew.
    fn mend_scores(&mut self, player: &mut PlayerData) {
        let OriginalPlayer { scores, codes, .. } = self.original;
        let for_levels = &scores[..scores.len().saturating_sub(codes.len())];
        if self.levels.mend_shifted(player, for_levels) {
            self.summary.items.push(Item::Detached(player.name.clone()));
        }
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
        let name = names_like(wanted).find(|name| !roster.has_name(name)).unwrap_or_default();
        if name != format::tidy(wanted, usize::MAX) {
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
        let levels = match self.levels.levels_for(for_levels) {
            Ok(_) if for_codes.len() != codes.len() => Err(Doubt::Mismatch(self.levels.count())),
            levels => levels,
        };
        let mut unattached = Vec::new();
        match levels {
            Ok(levels) => {
                levels.zip(for_levels).for_each(|(level, &score)| player.attach(level, score));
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

    /// Adds the new codes and attaches their `scores`. Gives the scores whose codes cannot be read.
    fn merge_codes(&mut self, player: &mut PlayerData, scores: &[i64]) -> Vec<i64> {
        let (seen, mut unattached, mut left_out) = (player.origin_codes.clone(), Vec::new(), 0);
        // A player who was salvaged from a cut file may have a level, but not its hash in `origin_codes`.
        let had: BTreeSet<String> = player.customs.iter().map(|it| it.code().to_owned()).collect();
        for (index, code) in self.original.codes.iter().enumerate() {
            let found = custom_level(code, index + 1);
            match (&found, scores.get(index).copied()) {
                (Some(found), Some(score)) => player.attach(&found.level, score),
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
