//! What passes between the pages and the window, besides input and shapes.

use crate::input::Key;
use crate::lang::Platform;
use crate::view::{Area, Easel, Measure};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::pin::Pin;
use std::time::Duration;

/// What the system's file dialog is opened for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PathWanted {
    /// A file to read.
    File,
    /// A folder to read.
    Folder,
    /// A place for a copy of this file.
    ForCopyOf(PathBuf),
}

/// The answer of that dialog, once it closes. It is `None` too where the system has no such dialog.
pub type PathChoice = Pin<Box<dyn Future<Output = Option<PathBuf>>>>;

/// What the desktop or the browser does for a page.
pub trait System {
    /// Which of the two it is.
    fn platform(&self) -> Platform {
        Platform::Desktop
    }
    /// Hands the user a file of this `_name`. Only a browser is asked to.
    fn download(&self, _name: &str, _bytes: &[u8]) {}
    /// Where the game's page is served, if it is, so that others can open it there too.
    fn web_address(&self) -> Option<String> {
        None
    }
    /// The address of the room that has served the page, if one has.
    fn serving_room(&self) -> Option<String> {
        None
    }
    /// Where the page is that a room serves to browsers, if this copy of the game has it.
    fn page_folder(&self) -> Option<PathBuf> {
        None
    }
    /// An easel of this `size` in pixels, or else why there is none.
    fn easel(&self, size: (u32, u32)) -> Result<Box<dyn Easel>, String>;
    /// The text on the clipboard.
    fn paste(&self) -> String;
    /// Puts `text` on the clipboard, and says whether that worked.
    fn copy(&self, text: &str) -> bool;
    /// Opens the system's file dialog, and does not wait for it. A browser copies what is chosen to a
    /// path that it has never used, since an import takes one path for one folder.
    fn choose_path(&self, wanted: &PathWanted) -> PathChoice;
    /// What is printed on `key` in the user's layout.
    fn key_label(&self, key: Key) -> String;
    /// Where a room listens. Rooms are looked for only if that is every interface.
    fn room_address(&self) -> SocketAddr;
    /// Where the tickets are kept that let a player back into a room.
    fn tickets_folder(&self) -> Option<PathBuf>;
    /// The date where the user is.
    fn today(&self) -> chrono::NaiveDate;
    /// Whether the screen is as small as a phone's. It then gets the Large layout, and a keyboard
    /// may cover its lower half.
    fn has_small_screen(&self) -> bool {
        false
    }
}

/// What the window hands in with each input and each frame.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The time since the game started.
    pub now: Duration,
    /// How long the last frame took to make and paint.
    pub frame_time: Duration,
    /// Whether the window has the keyboard.
    pub has_focus: bool,
    /// Measures text.
    pub measure: &'a dyn Measure,
    /// The desktop.
    pub system: &'a dyn System,
}

/// What the page on top asks of the window.
#[derive(Clone, Copy, Default)]
pub struct WindowRequests {
    /// When it next needs a frame; `None` while it is at rest.
    pub next_frame: Option<Duration>,
    /// The text box that has the keyboard, if one has.
    pub typing: Option<Area>,
    /// It draws a pointer of its own, so the system's should hide.
    pub own_pointer: bool,
    /// A run or a replay is moving, so the screen saver should wait.
    pub playing: bool,
    /// Others depend on it, so it needs its frames even while they cannot be seen.
    pub keeps_running: bool,
    /// It waits for a key to bind, so no key has its usual job.
    pub(crate) binding_key: bool,
    /// A player's engine is to be heard.
    pub(crate) engine: bool,
}
