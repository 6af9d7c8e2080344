//! The user's choices, which all players of one folder share.

use super::{Lobby, PlayerId};
use crate::input::{Bindings, Controls};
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
    /// The speed of play in percent, from [`Settings::SLOWEST`]. Below [`Settings::FULL_SPEED`] it is an assist.
    pub speed: u8,
    /// Whether a run can be rewound, which is an assist too.
    pub rewind: bool,
    /// What someone who is alone plays with.
    pub controls: Controls,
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
            speed: Self::FULL_SPEED,
            rewind: false,
            controls: Controls::default(),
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
    /// The least speed.
    pub const SLOWEST: u8 = 50;
    /// The usual speed.
    pub const FULL_SPEED: u8 = 100;

    /// Whether any assist is on.
    pub const fn has_assists(&self) -> bool {
        self.rewind || self.speed < Self::FULL_SPEED
    }
}
