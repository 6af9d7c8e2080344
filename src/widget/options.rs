//! What is chosen at the top and the foot of the level pages: how many play, and under which rules.

use super::Request;
use crate::classic::Rules;
use crate::file_manager::FileManager;
use crate::run::{Fingerprint, Level, LevelKind};
use crate::seat::Players;
use crate::series::{LineUp, Playlist};

#[derive(Clone, Copy, Default)]
pub struct PlayOptions {
    /// How many play Ricochet. If that is more than one, they are the people in co-op's seats.
    pub level_players: Players,
    pub stage_players: Players,
    pub stage_rules: Rules,
}

impl PlayOptions {
    pub fn players(self, kind: LevelKind) -> Players {
        match kind {
            LevelKind::Ricochet => self.level_players,
            LevelKind::Classic => self.stage_players,
        }
    }

    pub fn rules(self, kind: LevelKind) -> Rules {
        match kind {
            LevelKind::Ricochet => Rules::Usual,
            LevelKind::Classic => self.stage_rules,
        }
    }

    pub fn is_coop(self) -> bool {
        self.level_players > Players::One
    }

    /// The key of the records of `level` when it is played with these options.
    pub fn record_key(self, level: &Level) -> Fingerprint {
        level.record_key(self.rules(level.kind()), self.players(level.kind()))
    }

    /// The request to play `playlist` in this way.
    pub fn play(self, files: &FileManager, mut playlist: Playlist) -> Request {
        playlist.rules = self.stage_rules;
        let line_up = match playlist.level().kind() {
            LevelKind::Ricochet if self.is_coop() => {
                LineUp::of(files, &files.settings.lobby.coop_seats)
            }
            kind => LineUp::usual(files, self.players(kind)),
        };
        Request::Play(Box::new(playlist), line_up)
    }
}
