//! All that a page can ask of the widget. `navigation.rs` carries it out.

use super::file_actions::FileAction;
use super::{Dialog, Form, pages};
use crate::classic::Rules;
use crate::file_manager::{Draft, Error, OutgoingFile, PackId};
use crate::net::ComputerId;
use crate::run::{Fingerprint, Level, LevelKind, Mode, Replay};
use crate::seat::Players;
use crate::series::{Gauntlet, LineUp, Playlist, Series};
use crate::session::Broadcast;
use crate::ui::{self, PathWanted};
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

/// What a page asks of the widget.
pub enum Request {
    /// Close the page on top.
    Back,
    /// Close the game, unless that would lose a change that failed to save.
    Quit,
    /// Close the game whatever is lost.
    QuitAnyway,
    Splash,
    /// The main menu for whoever played last, and over it the players if that is in doubt.
    Begin,
    Players,
    /// The main menu in the place of every page, once someone else has logged in.
    Menu,
    Levels(LevelKind),
    /// The level pages at My levels, for designing.
    OwnLevels,
    /// The choice of the rules that stages are played under.
    Rules,
    Together,
    Play(Box<dyn Series>, LineUp),
    /// The seats and the choices for Versus, or the seats for Ricochet's co-op.
    Lobby(Mode),
    /// Those for Versus, with this level as the arena.
    VersusOn(Fingerprint),
    Arcade,
    Challenges,
    /// Endless or a Marathon, between two levels.
    Overview(Gauntlet),
    /// The rooms nearby.
    Network,
    Room(pages::WayIn),
    /// Play the game that the room has begun, in place of any pages over it.
    RoomGame(Box<dyn Series>, pages::RoomGame),
    /// Invite browsers into the room.
    Invite,
    /// Close the pages over the room.
    BackToRoom,
    /// Close the pages over its game.
    BackToGame,
    /// Everyone in the room.
    Bench,
    /// The room's chat.
    Chat,
    /// Ask the leader whether to send this computer away.
    AskToRemove(ui::Dialog<ComputerId>),
    LeaveRoom,
    /// Leave the room and the list of rooms.
    LeaveNetwork,
    /// Test the editor's level, for so many.
    Test(Level, Players),
    /// One of the editor's dialogs.
    Pick(pages::Picker),
    /// The end of a campaign or a pack, for so many players.
    Finale(Playlist, Players),
    /// A level's medals, and its table, under these rules and for so many players.
    Scores(Level, Rules, Players),
    Watch(Replay),
    /// Show the bouts that another thread plays.
    Spectate(Receiver<Broadcast>),
    Solve(Level, Rules),
    /// Edit a draft, or a custom level under a new draft's id.
    Edit(Draft),
    /// Edit something new that starts as this level.
    Design(Level),
    /// Show a level's code, with these winning runs on offer: a person's in place of the player's
    /// best, and the bot's.
    Share(Level, Vec<Replay>),
    /// Open this page about a run that has just ended.
    ShareRun(Box<pages::Share>),
    /// Start a pack with these levels.
    NewPack(Vec<Level>),
    EditPack(PackId),
    /// The level pages, on which a click puts a level into this pack or takes it out.
    FillPack(PackId),
    /// The levels of a pack, to be played.
    OpenPack(PackId),
    SharePack(PackId),
    /// Open the system's file dialog.
    Choose(PathWanted),
    /// Open it to choose a place for this file.
    ChoosePlace(OutgoingFile),
    /// Give the user a file to pass on: in `exports/`, or as a download.
    HandOver(OutgoingFile),
    /// Open what follows the `#` of a link.
    Link(String),
    /// Open pasted text.
    Paste(String),
    /// Open a dropped file or folder.
    Open(PathBuf),
    Help,
    Settings,
    Assists,
    Ask(Dialog),
    Fill(Form),
    /// Show a title and a message.
    Tell(String, String),
    Toast(String),
    /// Change or write something in the `datas` folder.
    Do(FileAction),
    /// Say that a file could not be read or written.
    Failed(Error),
}
