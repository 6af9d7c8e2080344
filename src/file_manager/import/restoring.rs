//! Takes in a backup, or another folder of this game's, a part at a time. It only ever adds.

use super::restored_pack::RestoredPack;
use super::restored_player::RestoredPlayer;
use super::{Item, Summary};
use crate::file_manager::disk::Disk;
use crate::file_manager::format::{self, FormatError, LARGEST_PLAYER_FILE, Part, PartKind};
use crate::file_manager::{
    Error, FileError, FileManager, Notice, PackId, PlayerId, Settings, files,
};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};

/// Whom the next parts belong to.
enum Owner {
    Player(Box<RestoredPlayer>),
    Pack(Box<RestoredPack>),
}

pub(super) struct Restoring {
    source: PathBuf,
    parts: VecDeque<Part>,
    total: usize,
    /// `None` too after a player or a pack that cannot be read, whose parts are then passed over.
    owner: Option<Owner>,
    players: Vec<RestoredPlayer>,
    packs: Vec<PackId>,
    /// The bytes that the packs' codes may still unpack to.
    room: usize,
}

impl Restoring {
    pub fn of_backup(file: &Path) -> Result<Self, FileError> {
        Ok(Self::new(file, files::parse(file, format::parse_backup)?))
    }

    /// The folder `datas` is only read. What cannot be is named in `summary`.
    pub fn of_folder(datas: &Path, summary: &mut Summary) -> Self {
        let (mut other, _) = FileManager::load(Disk::look_at(datas.to_owned()));
        // Their errors are among the notices, with their own files' names.
        other.players.unreadable.clear();
        let parts = other.parts();
        let lost = other.notices.into_iter().filter_map(|notice| match notice {
            Notice::LeftAlone(error) => Some(Item::Skipped(error)),
            _ => None,
        });
        summary.items.extend(lost);
        Self::new(datas, parts)
    }

    fn new(source: &Path, parts: Vec<Part>) -> Self {
        Self {
            source: source.to_owned(),
            total: parts.len(),
            parts: parts.into(),
            owner: None,
            players: Vec::new(),
            packs: Vec::new(),
            room: LARGEST_PLAYER_FILE,
        }
    }

    /// How many parts it has been through, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.total - self.parts.len(), self.total)
    }

    /// Takes in one part or writes a few files, and says whether there was anything left.
    pub fn advance(
        &mut self,
        files: &mut FileManager,
        summary: &mut Summary,
    ) -> Result<bool, Error> {
        if files.is_catching_up() {
            files.catch_up()?;
        } else if self.owner.is_some()
            && !self.parts.front().is_some_and(|next| next.kind.is_owned())
        {
            self.save_owner(files, summary)?;
        } else if let Some(part) = self.parts.pop_front() {
            if let Err(FormatError { line, problem }) = self.take_in(&part, files, summary) {
                let error = problem.at(part.line + line.unwrap_or(0));
                summary.items.push(Item::Skipped(FileError::new(&self.source, error)));
            }
            files.disk.flush()?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Saves the player who is half taken in, if one is, and tells of all. Half a pack is left out.
    pub fn end(mut self, files: &mut FileManager, summary: &mut Summary) -> Result<(), Error> {
        self.owner.take_if(|owner| matches!(owner, Owner::Pack(_)));
        let saved = self.save_owner(files, summary);
        // Only now do their stars find their levels.
        self.players.iter().for_each(|player| player.tell(files, summary));
        saved
    }

    fn take_in(
        &mut self,
        part: &Part,
        files: &mut FileManager,
        summary: &mut Summary,
    ) -> Result<(), FormatError> {
        let text = &part.text;
        match (&part.kind, &mut self.owner) {
            (PartKind::Settings, _) => {
                take_settings(format::parse_settings(text).0, files, summary)
            }
            (PartKind::Guest | PartKind::Player, _) => {
                let (theirs, is_guest) =
                    (format::parse_player(text)?, part.kind == PartKind::Guest);
                let player = RestoredPlayer::begin(theirs, is_guest, &self.players, files, summary);
                self.owner = Some(Owner::Player(Box::new(player)));
            }
            (PartKind::Pack, _) => {
                self.owner = Some(Owner::Pack(Box::new(RestoredPack::read(text)?)))
            }
            (PartKind::Run(runner, level), Some(Owner::Player(player))) => {
                player.add_run((runner.clone(), *level), text, files)?;
            }
            (PartKind::Draft, Some(Owner::Player(player))) => player.add_draft(text, files)?,
            (PartKind::Level, Some(Owner::Pack(pack))) => pack.add_level(text, &mut self.room)?,
            (PartKind::Receipt, Some(Owner::Pack(pack))) => {
                pack.receipt = format::parse_receipt(text)?
            }
            (PartKind::Edition, Some(Owner::Pack(pack))) => pack.add_edition(text)?,
            _ => {}
        }
        Ok(())
    }

    fn save_owner(&mut self, files: &mut FileManager, summary: &mut Summary) -> Result<(), Error> {
        match self.owner.take() {
            Some(Owner::Player(player)) => {
                let id = player.id;
                self.players.push(*player);
                files.players.profile_mut(id).save()
            }
            Some(Owner::Pack(pack)) => {
                let id_here = |theirs: PlayerId| {
                    self.players.iter().find(|it| it.id_there() == theirs).map(|it| it.id)
                };
                pack.save(&mut self.packs, id_here, files, summary)
            }
            None => Ok(()),
        }
    }
}

/// Takes `theirs` only where no setting has been changed here.
fn take_settings(theirs: Settings, files: &mut FileManager, summary: &mut Summary) {
    let own = files.settings.clone();
    // These are about one computer, or name its players.
    let as_here = |settings: Settings| Settings {
        language: own.language,
        full_screen: own.full_screen,
        window_size: own.window_size,
        lobby: own.lobby.clone(),
        last_player: own.last_player,
        web_address: own.web_address.clone(),
        ..settings
    };
    let theirs = as_here(theirs);
    if own == as_here(Settings::default()) && own != theirs {
        summary.items.push(Item::Settings);
        // If that fails, the flush that follows says so.
        files.settings.change(|settings| *settings = theirs).ok();
    }
}
