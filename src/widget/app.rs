//! What all pages share: the files, the devices, and their requests.

use super::Request;
use super::backdrop::Backdrop;
use crate::file_manager::format::write_link;
use crate::file_manager::{Error, FileManager, Member, PlayerData, PlayerId, Settings};
use crate::input::{Controls, Device, Input, Pad, PointerAction, Touch};
use crate::lang::{Lang, Platform, SayOn};
use crate::net::Invitation;
use crate::run::{Fingerprint, ReplayError};
use crate::series::{Evening, LineUp};
use crate::ui::{Pass, System, Ui};
use std::collections::BTreeSet;

/// What made the latest press, and so what prompts should speak of.
#[derive(Clone, Copy, PartialEq)]
pub enum InHand {
    KeysAndMouse,
    Pad(Pad),
    Touch,
}

/// It lasts until the game is closed.
pub struct App {
    pub files: FileManager,
    pub lang: Lang,
    /// Whether the game runs on a desktop or in a browser.
    pub platform: Platform,
    /// The gamepads that are plugged in.
    pub pads: BTreeSet<Pad>,
    pub in_hand: InHand,
    /// The players who have given their password to take a seat.
    pub vouched: BTreeSet<PlayerId>,
    pub backdrop: Backdrop,
    pub evening: Evening,
    /// Why the viewer last refused a replay.
    pub refused_replay: Option<ReplayError>,
    /// The level last played, and how often in a row it was lost.
    losses: Option<(Fingerprint, u32)>,
    requests: Vec<Request>,
}

impl App {
    pub fn new(files: FileManager, lang: Lang) -> Self {
        Self {
            files,
            lang,
            platform: Platform::default(),
            pads: BTreeSet::new(),
            in_hand: InHand::KeysAndMouse,
            vouched: BTreeSet::new(),
            backdrop: Backdrop::default(),
            evening: Evening::default(),
            refused_replay: None,
            losses: None,
            requests: Vec::new(),
        }
    }

    /// Whether the player of this `id` must give their password to sit beside whoever is logged in.
    fn is_locked(&self, id: PlayerId) -> bool {
        let has_password = self.files.players.profile(id).data().has_password();
        has_password && id != self.files.player().id() && !self.vouched.contains(&id)
    }

    /// The first saved player in `line_up` who has not given their password.
    pub fn lacking_password(&self, line_up: &LineUp) -> Option<&PlayerData> {
        let (_, id) = line_up.saved_players().find(|&(_, id)| self.is_locked(id))?;
        Some(self.files.players.profile(id).data())
    }

    /// `members` as they would play now: as guests, unless they have given their password.
    pub fn admitted(&self, members: &[Member]) -> LineUp {
        LineUp::of(&self.files, members).with_guests_for(|id| self.is_locked(id))
    }

    /// Keeps track of the devices.
    pub fn notice(&mut self, input: &Input) {
        match *input {
            Input::PadFound(pad) => _ = self.pads.insert(pad),
            Input::PadLost(pad) => _ = self.pads.remove(&pad),
            Input::PadDown(pad, _) => self.in_hand = InHand::Pad(pad),
            Input::Touch(Touch { action: PointerAction::Press, .. }) => {
                self.in_hand = InHand::Touch
            }
            Input::KeyDown(_) | Input::Pointer(PointerAction::Press, _) => {
                self.in_hand = InHand::KeysAndMouse
            }
            _ => {}
        }
    }

    /// Whether `device` is there to play with. A touch screen is known only by being touched.
    pub fn has(&self, device: Device) -> bool {
        match device {
            Device::Mouse | Device::Keys(_) => true,
            Device::Pad(pad) => self.pads.contains(&pad),
            Device::Touch(_) => self.uses_touch(),
        }
    }

    /// Whether the latest press was on a gamepad, so that prompts should name its buttons.
    pub fn holds_a_gamepad(&self) -> bool {
        matches!(self.in_hand, InHand::Pad(_))
    }

    /// Whether the latest press was a finger's, so that prompts should name no key.
    pub fn uses_touch(&self) -> bool {
        self.in_hand == InHand::Touch
    }

    /// Whether the user plays by touch or by the mouse alone, so that a key's job needs a button.
    pub fn has_no_keys_in_hand(&self) -> bool {
        self.uses_touch()
            || (self.files.settings.controls == Controls::Mouse && !self.holds_a_gamepad())
    }

    pub fn is_in_a_browser(&self) -> bool {
        self.platform == Platform::Browser
    }

    /// The words for something about files.
    pub fn say(&self, message: &impl SayOn) -> String {
        message.say_on(self.lang, self.platform)
    }

    /// The invitation to a room in `text`, if there is one that can be followed from here.
    pub fn invitation_in(&self, text: &str) -> Option<Invitation> {
        Invitation::find(text).filter(|_| !self.is_in_a_browser())
    }

    /// What to send for a share `code`: a link, wherever the game knows an address.
    pub fn link_or_code(&self, system: &dyn System, code: String) -> String {
        match (system.web_address(), &self.files.settings.web_address) {
            (Some(page), _) => format!("{page}#{code}"),
            (None, Some(typed)) => write_link(typed, &code),
            (None, None) => code,
        }
    }

    /// Asks the widget to do something once this pass is over.
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Asks for each of `requests` in turn.
    pub fn request_all(&mut self, requests: impl IntoIterator<Item = Request>) {
        self.requests.extend(requests);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Unpacks the `result` of a change to the files, and shows the user any error.
    pub fn checked<T>(&mut self, result: Result<T, Error>) -> Option<T> {
        result.map_err(|error| self.request(Request::Failed(error))).ok()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let result = self.files.settings.change(change);
        self.checked(result);
    }

    /// Goes over to the other language, for good.
    pub fn switch_language(&mut self) {
        let other = if self.lang == Lang::En { Lang::Zh } else { Lang::En };
        self.lang = other;
        self.change_settings(|settings| settings.language = Some(other));
    }

    /// Shows what the file manager has found since it was last asked.
    pub fn tell_notices_in_a_frame(&mut self, ui: &Ui) {
        if ui.pass != Pass::Frame {
            return;
        }
        let notices: Vec<_> = self.files.take_notices().iter().map(|it| self.say(it)).collect();
        if !notices.is_empty() {
            self.request(Request::Tell(self.lang.about_your_files(), notices.join("\n")));
        }
    }

    /// How often in a row `level` has just been lost.
    pub fn losses(&self, level: Fingerprint) -> u32 {
        self.losses.filter(|&(lost, _)| lost == level).map_or(0, |(_, count)| count)
    }

    pub fn count_run(&mut self, level: Fingerprint, won: bool) {
        self.losses = (!won).then(|| (level, self.losses(level) + 1));
    }
}
