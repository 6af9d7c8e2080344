//! The user's choices, which all players of one folder share.

use super::{Lobby, PlayerId};
use crate::input::Bindings;
use crate::lang::Lang;

/// What `settings.toml` holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Lang>,
    /// From 0 to [`Settings::LOUDEST`].
    pub volume: u8,
    /// The music's share of the volume, likewise.
    pub music_volume: u8,
    /// Silent, whatever the volume.
    pub muted: bool,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// The width and height that the user last gave the window.
    pub window_size: Option<(u32, u32)>,
    /// Whether a dotted line shows the aim.
    pub aim_line: bool,
    /// Whether an earlier run drives along.
    pub ghost: bool,
    /// Whether that is a rival's run which is better than the player's own.
    pub ghost_of_rival: bool,
    /// No shaking, slow motion, trails, confetti, moving water, fading pages or replay behind the menu.
    pub reduced_motion: bool,
    /// The Large layout, which a small screen has anyway.
    pub large_text: bool,
    /// The keys of both players.
    pub bindings: Bindings,
    /// The choices for playing together.
    pub lobby: Lobby,
    /// Who logged in last.
    pub last_player: Option<PlayerId>,
    /// Where the game is on the web, so that Share can give links.
    pub web_address: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 70,
            music_volume: 70,
            muted: false,
            full_screen: false,
            window_size: None,
            aim_line: true,
            ghost: true,
            ghost_of_rival: true,
            reduced_motion: false,
            large_text: false,
            bindings: Bindings::default(),
            lobby: Lobby::default(),
            last_player: None,
            web_address: None,
        }
    }
}

impl Settings {
    /// Full volume.
    pub const LOUDEST: u8 = 100;
}
