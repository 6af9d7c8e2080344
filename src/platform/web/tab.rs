//! The game in one tab: it hands the page's events to the widget, and the widget's wishes to the page.

use super::bridge::tell;
use super::browser::Browser;
use super::events::{Event, Size};
use super::probe;
use super::room::Page;
use super::screen::Screen;
use super::sharpness::Sharpness;
use crate::file_manager::Settings;
use crate::input::{Input, Key, KeyPress, Modifiers};
use crate::lang::Lang;
use crate::net::run_in_a_page;
use crate::net::web::ROOM_FRAGMENT;
use crate::platform::audio::Audio;
use crate::platform::pads::Pads;
use crate::platform::queue::wait_for_events;
use crate::platform::{Error, Result};
use crate::view::{SCREEN, Shape};
use crate::widget::{Context, Start, System, Widget};
use sdl2::{EventPump, Sdl};
use serde::Serialize;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

/// Where `page/store.ts` keeps the saves.
const DATAS: &str = "/datas";
/// So long after the last input a menu's music stops. Any sound at all costs a browser 2% of a core.
const UNTIL_SILENCE: Duration = Duration::from_secs(30);

pub struct Tab {
    widget: Widget,
    surroundings: Surroundings,
    sdl: Sdl,
    pump: EventPump,
    pads: Pads,
    /// A browser allows sound only after a press.
    audio: Option<Audio>,
    /// The latest frame, unless the next must be painted whatever the page asks.
    shapes: Option<Vec<Shape>>,
    last_input: Instant,
    sharpness: Sharpness,
    has_asked_for_font: bool,
    wishes: Wishes,
}

/// What the widget's [`Context`] is made from.
struct Surroundings {
    screen: Screen,
    browser: Browser,
    start: Instant,
    frame_time: Duration,
    has_focus: bool,
}

/// What the page should be like.
#[derive(Clone, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Wishes {
    title: String,
    is_chinese: bool,
    /// The left, top, width and height of the text box that has the keyboard, as parts of the canvas.
    typing: Option<[f32; 4]>,
    own_pointer: bool,
    playing: bool,
    is_silent: bool,
    full_screen: bool,
    has_unsaved: bool,
}

impl Tab {
    pub fn open(size: Size, font: &Path, fragment: String) -> Result<Self> {
        let lang = Settings::load(DATAS.as_ref()).0.language.unwrap_or_else(Lang::of_system);
        run_in_a_page(&Page);
        let font = take_font(font)?;
        let browser = Browser { size, font, pasted: None };
        // A room's page leads into the room, also when its address is typed or it is reloaded.
        let is_a_rooms = fragment.is_empty() && browser.serving_room().is_some();
        let link = if is_a_rooms { ROOM_FRAGMENT.to_owned() } else { fragment };
        let mut widget = Widget::open(DATAS.into(), lang, Start::Link(link));
        // A page cannot start in full screen.
        if widget.full_screen() {
            widget.set_full_screen(false);
        }
        if size.is_touched {
            widget.expect_touch();
        }
        let (sdl, sharpness) = (sdl2::init()?, Sharpness::new(size));
        let surroundings = Surroundings {
            screen: Screen::new(sharpness.width(size), font)?,
            browser,
            start: Instant::now(),
            frame_time: Duration::ZERO,
            has_focus: true,
        };
        Ok(Self {
            widget,
            surroundings,
            pump: sdl.event_pump()?,
            pads: Pads::open(&sdl),
            sdl,
            audio: None,
            shapes: None,
            last_input: Instant::now(),
            sharpness,
            has_asked_for_font: false,
            wishes: Wishes::default(),
        })
    }

    pub fn hear(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Start { .. } => {}
            Event::Frame => {
                self.read_gamepads();
                if self.time_to_wait() == Some(Duration::ZERO) {
                    self.paint()?;
                }
            }
            Event::Resize(size) => self.resize(size)?,
            Event::Focus(has_focus) => {
                self.surroundings.has_focus = has_focus;
                if !has_focus {
                    self.handle(&Input::Interrupted);
                }
                // A hidden tab gets no frames, and it takes one to stop the music.
                self.paint()?;
            }
            Event::FullScreen(is_on) => self.widget.set_full_screen(is_on),
            Event::Font(path) => {
                self.surroundings.browser.font = take_font(&path)?;
                self.surroundings.screen.set_font(self.surroundings.browser.font)?;
                self.shapes = None;
            }
            Event::Link(fragment) => self.widget.open_link(&fragment, self.surroundings.context()),
            Event::Paste(text) => self.paste(text),
            Event::Gesture => {
                self.audio.get_or_insert_with(|| Audio::open(&self.sdl));
                // A phone shows its keyboard only during a press, so the page that it opens must ask now.
                self.paint()?;
            }
            Event::User(event) => event.input().iter().for_each(|input| self.handle(input)),
            Event::Probe(question) => {
                let shapes = self.shapes.as_deref().unwrap_or_default();
                tell(c"answer", probe::answer(question, shapes, &self.widget));
            }
        }
        self.follow_the_widget();
        Ok(())
    }

    fn handle(&mut self, input: &Input) {
        self.last_input = Instant::now();
        self.widget.handle(input, self.surroundings.context());
    }

    /// The pages know a paste as Ctrl+V.
    fn paste(&mut self, text: String) {
        let modifiers = Modifiers { ctrl: true, ..Modifiers::default() };
        self.surroundings.browser.pasted = Some(text);
        let press = KeyPress { key: Key::V, letter: Some('v'), modifiers, repeat: false };
        self.handle(&Input::KeyDown(press));
        self.handle(&Input::KeyUp(Key::V));
        self.surroundings.browser.pasted = None;
    }

    fn read_gamepads(&mut self) {
        for event in wait_for_events(&mut self.pump, Some(Duration::ZERO)) {
            self.pads.translate(&event).iter().for_each(|input| self.handle(input));
        }
    }

    fn paint(&mut self) -> Result<()> {
        let began = Instant::now();
        let shapes = self.widget.frame(self.surroundings.context());
        self.surroundings.screen.show(&shapes)?;
        self.surroundings.frame_time = began.elapsed();
        if !self.has_asked_for_font && self.surroundings.screen.fonts().has_lacked_a_character() {
            self.has_asked_for_font = true;
            tell(c"fetchWholeFont", ());
        }
        self.shapes = Some(shapes);
        if self.sharpness.note(began.elapsed(), self.widget.window_requests().playing) {
            self.resize(self.surroundings.browser.size)?;
        }
        Ok(())
    }

    fn resize(&mut self, size: Size) -> Result<()> {
        self.surroundings.browser.size = size;
        self.shapes = None;
        self.surroundings.screen.set_width(self.sharpness.width(size))
    }

    /// How long until the next frame; `None` if none is due until something happens.
    fn time_to_wait(&self) -> Option<Duration> {
        if self.shapes.is_none() {
            return Some(Duration::ZERO);
        }
        let due = self.widget.window_requests().next_frame?;
        Some(due.saturating_sub(self.surroundings.start.elapsed()))
    }

    fn follow_the_widget(&mut self) {
        let mut soundtrack = self.widget.take_soundtrack();
        let requests = self.widget.window_requests();
        let until_silence = UNTIL_SILENCE.checked_sub(self.last_input.elapsed());
        let is_left_alone = until_silence.is_none() || !self.surroundings.has_focus;
        let is_silent = is_left_alone && !requests.playing;
        if is_silent {
            soundtrack.volume = 0;
        }
        if let Some(audio) = &mut self.audio {
            audio.play(soundtrack);
        }
        let wishes = Wishes {
            title: self.widget.title(),
            is_chinese: self.widget.title() == Lang::Zh.game_name(),
            typing: requests
                .typing
                .map(|it| [it.x / SCREEN.w, it.y / SCREEN.h, it.w / SCREEN.w, it.h / SCREEN.h]),
            own_pointer: requests.own_pointer,
            playing: requests.playing,
            is_silent,
            full_screen: self.widget.full_screen(),
            has_unsaved: self.widget.would_lose_something(),
        };
        if wishes != self.wishes {
            tell(c"follow", &wishes);
            self.wishes = wishes;
        }
        let wait = self.time_to_wait().into_iter().chain(until_silence).min();
        tell(c"wakeIn", wait.map(|time| time.as_secs_f32() * 1000.0));
    }
}

impl Surroundings {
    fn context(&self) -> Context<'_> {
        Context {
            now: self.start.elapsed(),
            frame_time: self.frame_time,
            has_focus: self.has_focus,
            measure: self.screen.fonts(),
            system: &self.browser,
        }
    }
}

/// The bytes of a font that the page has put into a file, which is then removed.
fn take_font(path: &Path) -> Result<&'static [u8]> {
    let bytes = fs::read(path).map_err(Error::sdl)?;
    fs::remove_file(path).map_err(Error::sdl)?;
    Ok(bytes.leak())
}
