//! The files that a room serves. They are read once, by their fixed names: no request reaches the disk.

#[cfg(feature = "network")]
use crate::view::FONT;
use std::path::{Path, PathBuf};
use std::{env, fs};

const FOLDER: &str = "web";

/// The page names each part with a hash of its contents, so a browser may keep those.
const PAGE_HEADERS: &str = "Content-Type: text/html; charset=utf-8\r\nContent-Encoding: gzip\r\n\
    Cache-Control: no-store\r\nX-Frame-Options: DENY\r\n";
const PART_HEADERS: &str =
    "Content-Type: application/octet-stream\r\nCache-Control: max-age=31536000, immutable\r\n";

/// The game for browsers, as `scripts/dist web` makes it. All three are gzipped.
pub struct WebPage {
    html: Vec<u8>,
    code: Vec<u8>,
    font: Vec<u8>,
}

impl WebPage {
    /// The folder beside the executable, or the checkout's if the executable lies in its `target/`.
    pub fn usual_folder() -> Option<PathBuf> {
        let executable = env::current_exe().ok()?;
        let targets = executable.ancestors().skip(1).filter(|folder| folder.ends_with("target"));
        let built = targets.map(|target| target.join("dist").join(FOLDER));
        [executable.with_file_name(FOLDER)].into_iter().chain(built).find(|it| it.is_dir())
    }

    /// The page in `folder`, if all of it is there.
    pub(in crate::net) fn read(folder: &Path) -> Option<Self> {
        let read = |name| fs::read(folder.join(name)).ok();
        Some(Self {
            html: read("index.html.gz")?,
            code: read("game.bin")?,
            font: read("font.bin")?,
        })
    }

    /// The headers and the body that answer a request for `path`.
    #[cfg(feature = "network")]
    pub(super) fn file(&self, path: &str) -> Option<(&'static str, &[u8])> {
        match path {
            "/" => Some((PAGE_HEADERS, &self.html)),
            "/game.bin" => Some((PART_HEADERS, &self.code)),
            "/font.bin" => Some((PART_HEADERS, &self.font)),
            // The executable has it anyway, which spares each archive 2 MB.
            "/whole-font.ttc" => Some((PART_HEADERS, FONT)),
            _ => None,
        }
    }
}
