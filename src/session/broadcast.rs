//! How bouts get from the thread that plays them to a window.
//!
//! The window never waits for a program, so it stays alive while that sits at a breakpoint. The bout
//! does wait for the window, which is how pausing and stepping reach the program.

use crate::run::{Commands, Mark, Setup};
use std::sync::mpsc::{self, Receiver, SyncSender};

/// What a window is told. Each bout is a beginning, and then turns and notes.
pub enum Broadcast {
    /// What is played, and the name of each seat.
    Begin(Setup, Vec<String>),
    /// The next tick.
    Turn(Turn),
    /// A verdict, or how it came out, in the user's language.
    Note(String),
}

/// One tick of a bout.
pub struct Turn {
    /// What each seat does.
    pub commands: Commands,
    /// What the programs drew while they made up their minds.
    pub marks: Vec<Mark>,
}

/// Whoever watches: a window, or nobody.
#[derive(Default)]
pub struct Audience(Option<SyncSender<Broadcast>>);

impl Audience {
    /// An audience, and the end that its window listens to.
    pub fn of_a_window() -> (Self, Receiver<Broadcast>) {
        let (sender, receiver) = mpsc::sync_channel(0);
        (Self(Some(sender)), receiver)
    }

    /// Waits until the window takes the `news`. Once that is closed, play goes on unseen.
    pub fn tell(&mut self, news: impl FnOnce() -> Broadcast) {
        self.0.take_if(|window| window.send(news()).is_err());
    }
}
