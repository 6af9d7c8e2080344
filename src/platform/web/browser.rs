//! What a browser offers besides the canvas, in the desktop's place.

use super::bridge::{Lent, ask, tell};
use super::events::Size;
use crate::input::Key;
use crate::lang::Platform;
use crate::platform::offscreen::Offscreen;
use crate::view::Easel;
use crate::widget::{PathChoice, PathWanted, System};
use chrono::NaiveDate;
use serde::Deserialize;
use std::future::poll_fn;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::task::Poll;

/// The real [`System`].
pub struct Browser {
    pub size: Size,
    /// The latest that has come.
    pub font: &'static [u8],
    /// What the user is pasting just now. A page may read the clipboard at no other time.
    pub pasted: Option<String>,
}

/// How far the browser's file dialog is.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Choice {
    Open,
    Closed(Option<PathBuf>),
}

impl System for Browser {
    fn platform(&self) -> Platform {
        Platform::Browser
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        tell(c"download", (name, Lent::from(bytes)));
    }

    fn easel(&self, size: (u32, u32)) -> Result<Box<dyn Easel>, String> {
        Offscreen::easel_with_font(size, self.font)
    }

    fn web_address(&self) -> Option<String> {
        ask(c"address", ())
    }

    fn serving_room(&self) -> Option<String> {
        ask(c"servingRoom", ())
    }

    fn paste(&self) -> String {
        self.pasted.clone().or_else(|| ask(c"askForPaste", ())).unwrap_or_default()
    }

    fn copy(&self, text: &str) -> bool {
        ask(c"copy", text) == Some(true)
    }

    fn choose_path(&self, wanted: &PathWanted) -> PathChoice {
        tell(c"choose", *wanted == PathWanted::Folder);
        Box::pin(poll_fn(|_| match ask(c"choice", ()) {
            Some(Choice::Closed(path)) => Poll::Ready(path),
            Some(Choice::Open) | None => Poll::Pending,
        }))
    }

    fn key_label(&self, key: Key) -> String {
        key.name().unwrap_or_default().to_owned()
    }

    fn room_address(&self) -> SocketAddr {
        (Ipv4Addr::LOCALHOST, 0).into()
    }

    fn tickets_folder(&self) -> Option<PathBuf> {
        None
    }

    fn has_small_screen(&self) -> bool {
        self.size.is_small()
    }

    // `chrono` finds no time zone here, and would give the date in Greenwich.
    fn today(&self) -> NaiveDate {
        let (year, month, day) = ask(c"today", ()).unwrap_or_default();
        NaiveDate::from_ymd_opt(year, month, day).unwrap_or_default()
    }
}
