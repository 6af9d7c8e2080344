//! A player of a backup joins the one here who is the same person, or else comes in beside them.

use super::players::names_like;
use super::{Item, Summary};
use crate::file_manager::format::{self, FormatError};
use crate::file_manager::{FileManager, PlayerData, PlayerId, Runner};
use crate::lang::Lang;
use crate::run::Fingerprint;

pub(super) struct RestoredPlayer {
    /// Who they are here.
    pub id: PlayerId,
    /// As the backup has them.
    theirs: PlayerData,
    /// Their file before; `None` for a newcomer.
    before: Option<String>,
    has_new_files: bool,
}

impl RestoredPlayer {
    /// Merges `theirs` in memory. None of the `earlier` players of the backup is the same person.
    pub fn begin(
        theirs: PlayerData,
        is_guest: bool,
        earlier: &[Self],
        files: &mut FileManager,
        summary: &mut Summary,
    ) -> Self {
        let identity = if is_guest {
            Identity::Known(PlayerId::GUEST)
        } else {
            identify(&theirs, earlier, files)
        };
        let (id, before) = match identity {
            Identity::Known(id) => {
                (id, Some(format::write_player(files.players.profile(id).data())))
            }
            Identity::New(name) => {
                if name != theirs.name {
                    summary.items.push(Item::Renamed(theirs.name.clone(), name.clone()));
                }
                let id = files.players.add(name);
                files.players.profile_mut(id).data.password.clone_from(&theirs.password);
                (id, None)
            }
        };
        let profile = files.players.profile_mut(id);
        profile.load_drafts(&mut files.notices);
        if let left_out @ 1.. = profile.data.merge(&theirs) {
            summary.items.push(Item::NoRoom(profile.data.name.clone(), left_out));
        }
        Self { id, theirs, before, has_new_files: false }
    }

    pub fn id_there(&self) -> PlayerId {
        self.theirs.id
    }

    /// Keeps the run that goes by `key`, unless the one here is as good.
    pub fn add_run(
        &mut self,
        key: (Runner, Fingerprint),
        text: &str,
        files: &mut FileManager,
    ) -> Result<(), FormatError> {
        let Some(&record) = self.theirs.runs.get(&key) else { return Ok(()) };
        let (replay, profile) = (format::parse_replay(text)?, files.players.profile_mut(self.id));
        if let (Runner::Own | Runner::Assisted, Some(level)) = (&key.0, replay.setup.level()) {
            for record in profile.data.runs.get(&key).copied().into_iter().chain([record]) {
                profile.data.keep_clears_of(&level, key.1, record);
            }
        }
        self.has_new_files |= profile.keep_run_as(key, record, || text.to_owned());
        Ok(())
    }

    pub fn add_draft(&mut self, text: &str, files: &mut FileManager) -> Result<(), FormatError> {
        self.has_new_files |= files.players.profile_mut(self.id).add_draft(text)?;
        Ok(())
    }

    pub fn tell(&self, files: &FileManager, summary: &mut Summary) {
        let player = files.players.profile(self.id).data();
        let name = player.name.clone();
        match &self.before {
            None => {
                summary.items.push(Item::Player(name, files.stars(player), player.customs.len()))
            }
            Some(before) if self.has_new_files || *before != format::write_player(player) => {
                summary.items.push(Item::Updated(name));
            }
            Some(_) => summary.count_known((self.id != PlayerId::GUEST).into()),
        }
    }
}

/// Who a player of the backup is in this folder.
enum Identity {
    /// They are this player.
    Known(PlayerId),
    /// They are new, and get this name.
    New(String),
}

/// Two are one person if they have the same hash of a password, which is salted, or else the same
/// name and no password. So nobody gets at what another's password guards. A name that the game
/// suggests to everyone shows nothing by itself.
fn identify(theirs: &PlayerData, earlier: &[RestoredPlayer], files: &FileManager) -> Identity {
    let may_be_them = |own: &&PlayerData| {
        own.password == theirs.password && earlier.iter().all(|it| it.id != own.id)
    };
    if theirs.has_password()
        && let Some(own) = files.players.all().find(may_be_them)
    {
        return Identity::Known(own.id);
    }
    // An earlier import may have had to give them a number.
    let under_name = |name: String| match files.players.all().find(|own| own.name == name) {
        Some(own) => (may_be_them(&own)
            && (!is_suggested(&theirs.name) || have_one_past(own, theirs)))
        .then_some(Identity::Known(own.id)),
        None => Some(Identity::New(name)),
    };
    names_like(&theirs.name).find_map(under_name).expect("there is no end to the numbers")
}

/// Whether `name` starts like one that the game suggests to a new player, in either language.
fn is_suggested(name: &str) -> bool {
    let digits: String = name
        .chars()
        .skip_while(|it| !it.is_ascii_digit())
        .take_while(char::is_ascii_digit)
        .collect();
    let starts_it = |number| {
        [Lang::En, Lang::Zh].iter().any(|lang| name.starts_with(&lang.panel_player(number)))
    };
    digits.parse().is_ok_and(starts_it)
}

/// Whether they share a win to the shot and the tick, or one has nothing that the other lacks.
fn have_one_past(own: &PlayerData, theirs: &PlayerData) -> bool {
    let adds_nothing = |to: &PlayerData, other: &PlayerData| {
        let mut merged = to.clone();
        merged.merge(other);
        format::write_player(&merged) == format::write_player(to)
    };
    let mut wins = theirs.all_records().filter(|(_, record)| record.won && record.effort.is_some());
    wins.any(|(level, record)| own.records(level).any(|it| it == record))
        || adds_nothing(own, theirs)
        || adds_nothing(theirs, own)
}
