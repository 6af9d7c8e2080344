//! Where a paste, a dropped file or a link leads: to a preview, the replay viewer, an import, play or a room.

use super::pages::{self, Page};
use super::{Request, Widget};
use crate::file_manager::{Found, Import, Incoming};
use crate::lang::Say;
use crate::net::web::code_in_fragment;
use crate::run::Replay;
use std::path::{Path, PathBuf};

impl Widget {
    /// Opens what follows the `#` of a link. Nobody is asked who they are: it is whoever played last,
    /// or else the guest.
    pub(super) fn follow_link(&mut self, fragment: &str) {
        let lang = self.app.lang;
        let incoming = Incoming::of_text(fragment).map_err(|cause| cause.say(lang));
        let room = code_in_fragment(fragment);
        let is_before_the_menu = |page: &Page| matches!(page, Page::Splash(_) | Page::Dialog(_));
        if self.pages.iter().all(|(page, _)| is_before_the_menu(page)) {
            self.navigate(Request::Begin);
            if incoming.is_ok() || room.is_some() {
                self.pages.retain(|(page, _)| !matches!(page, Page::Players(_)));
                self.app
                    .files
                    .read_only()
                    .into_iter()
                    .for_each(|why| self.toast.show(self.app.say(why)));
            }
        }
        if let Some(code) = room {
            // A page has only one room to be in.
            if self.room().is_none() {
                self.navigate(Request::LeaveNetwork);
                self.open_page(Page::Browser(Box::new(pages::Browser::linked(code))));
            }
            return;
        }
        if let Ok(Incoming::Levels { found, .. }) = &incoming
            && let [Found { level, proof, unchecked: false, .. }] = &found[..]
            && level.faults().is_empty()
        {
            return self.open_page(Page::Link(pages::Link::new(level.clone(), proof.clone())));
        }
        self.receive(incoming);
    }

    /// Goes wherever suits what was pasted or dropped.
    pub(super) fn receive(&mut self, incoming: Result<Incoming, String>) {
        let lang = self.app.lang;
        let (found, damaged) = match incoming {
            Ok(Incoming::Levels { found, damaged }) => (found, damaged),
            Ok(Incoming::Replay(packed)) => match (packed.unpack(), packed.setup.plain_level()) {
                (Ok(replay), _) if replay.setup.fault(replay.recording.players).is_none() => {
                    let viewer = pages::Viewer::received(replay, lang);
                    return self.open_page(Page::Viewer(Box::new(viewer)));
                }
                // The preview says what is wrong with the run, and the level still opens.
                (_, Some(level)) => {
                    let mut found = Found::from(level.clone());
                    found.proof = Some(packed.proof);
                    (vec![found], Vec::new())
                }
                (unpacked, None) => {
                    let fault = |replay: Replay| {
                        replay.setup.fault(replay.recording.players).map(|it| it.say(lang))
                    };
                    let cause = unpacked.map_or_else(|problem| Some(problem.say(lang)), fault);
                    return self
                        .navigate(Request::Tell(lang.cannot_watch(), cause.unwrap_or_default()));
                }
            },
            Ok(Incoming::Pack(pack)) => {
                let preview = pages::PackPreview::new(pack, &self.app.files.library);
                return self.open_page(Page::PackPreview(Box::new(preview)));
            }
            Ok(Incoming::Importable(path)) => return self.import(path),
            Err(cause) => return self.navigate(Request::Tell(lang.cannot_import(), cause)),
        };
        let preview = pages::Preview::new(found, &damaged, lang);
        self.open_page(Page::Preview(preview));
    }

    /// Gives the viewer, which has just been opened on the replay at `path`, a program's notes of it.
    pub fn show_notes_beside(&mut self, path: &Path) {
        if let Some((Page::Viewer(viewer), _)) = self.pages.last_mut()
            && let Err(error) = viewer.read_notes(path)
        {
            self.toast.show(self.app.say(&error));
        }
    }

    /// Imports go one at a time, because each must know what the one before has brought in.
    fn import(&mut self, path: PathBuf) {
        for (page, _) in &mut self.pages {
            if let Page::Importing(under_way) = page {
                return under_way.follow_with(path);
            }
        }
        match Import::of(&path, &self.app.files) {
            Ok(import) => self.begin(import),
            Err(error) => self.navigate(Request::Failed(error)),
        }
    }

    /// An import that is over in a moment shows no progress.
    pub(super) fn begin(&mut self, import: Import) {
        let mut importing = pages::Importing::new(import);
        match importing.work(&mut self.app) {
            Some(next) => {
                for request in next {
                    self.navigate(request);
                }
            }
            None => self.open_page(Page::Importing(Box::new(importing))),
        }
    }
}
