//! What the files hold, beside levels and runs: a player, a pack and the settings, as plain values.

mod challenges;
mod clears;
mod custom;
mod lobby;
mod merging;
mod pack;
mod password;
mod player;
mod player_customs;
mod record;
mod settings;
mod together;

pub use challenges::{Challenges, Daily, Deepest, GauntletKind, GauntletRun, MarathonLevels};
pub use clears::Clears;
pub use custom::{Custom, CustomId, Maker};
pub use lobby::{ArenaChoice, Lobby, Member};
pub use pack::{Change, Pack};
pub use player::{PlayerData, PlayerId, Runner};
pub use record::{Effort, Record};
pub use settings::Settings;
pub use together::{ArcadeRun, ArcadeScore, VersusRecord};

pub(in crate::file_manager) use password::Password;
pub(in crate::file_manager) use player::ImportOrigin;
