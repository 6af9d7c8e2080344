//! Decides when to paint: when the widget asks, but no faster than the display.

use crate::widget::WindowRequests;
use sdl2::event::{Event, WindowEvent};
use sdl2::video::Window;
use std::time::{Duration, Instant};

/// The refresh rate of a display that does not tell its own, in hertz.
const USUAL_RATE: u32 = 60;
/// How long a graphics device that has failed is left alone.
const REST_AFTER_FAILURE: Duration = Duration::from_millis(50);

/// Its times count from its own start.
pub struct Pacer {
    start: Instant,
    refresh: Duration,
    /// The earliest time for the next frame.
    next_allowed: Duration,
    /// How long the last frame took to make and paint.
    pub frame_time: Duration,
    /// Whether the window has the keyboard.
    pub has_focus: bool,
    pub visible: bool,
    /// Whether the window needs a whole new picture, whatever the page asks.
    pub exposed: bool,
}

impl Pacer {
    pub fn new(window: &Window) -> Self {
        Self {
            start: Instant::now(),
            refresh: refresh_time(window),
            next_allowed: Duration::ZERO,
            frame_time: Duration::ZERO,
            has_focus: window.has_input_focus(),
            visible: true,
            exposed: true,
        }
    }

    pub fn now(&self) -> Duration {
        self.start.elapsed()
    }

    pub fn notice(&mut self, event: &Event, window: &Window) {
        use WindowEvent::{
            DisplayChanged, Exposed, FocusGained, FocusLost, Hidden, Minimized, Moved, Restored,
            SizeChanged,
        };
        match event {
            Event::Window { win_event: Minimized | Hidden, .. } => self.visible = false,
            Event::Window { win_event: change @ (FocusGained | FocusLost), .. } => {
                (self.has_focus, self.exposed) = (*change == FocusGained, true);
            }
            Event::Window { win_event: Exposed | Restored, .. } => {
                (self.visible, self.exposed) = (true, true);
            }
            // The old picture is lost, even if the window has gone back to the same size since. So
            // is, on some desktops, a part that was off the screen.
            Event::Window { win_event: SizeChanged(..) | Moved(..), .. } => {
                (self.refresh, self.exposed) = (refresh_time(window), true);
            }
            Event::Window { win_event: DisplayChanged(_), .. } | Event::Display { .. } => {
                self.refresh = refresh_time(window);
            }
            _ => {}
        }
    }

    /// No input could be seen any sooner, so it may as well gather. Waking for each report of a
    /// mouse would cost more than painting does.
    pub fn sleep_until_a_frame_is_allowed(&self) {
        std::thread::sleep(self.next_allowed.saturating_sub(self.now()));
    }

    /// How long until the frame that the page `requests`; `None` if none is due until something happens.
    pub fn time_to_wait(&self, requests: &WindowRequests) -> Option<Duration> {
        let wanted = if self.exposed { Some(Duration::ZERO) } else { requests.next_frame };
        let due = wanted.filter(|_| self.visible || requests.keeps_running)?.max(self.next_allowed);
        Some(due.saturating_sub(self.now()))
    }

    pub fn painted(&mut self, began: Duration) {
        self.frame_time = self.now() - began;
        self.next_allowed = (self.next_allowed + self.refresh).max(began);
        self.exposed = false;
    }

    /// The frame could not be painted, so another is due soon, whatever the page asks.
    pub fn failed(&mut self) {
        self.next_allowed = self.now() + REST_AFTER_FAILURE;
        self.exposed = true;
    }
}

/// The time between two pictures of the display that `window` is on.
fn refresh_time(window: &Window) -> Duration {
    let mode = window.display_index().and_then(|i| window.subsystem().current_display_mode(i));
    let rate = mode.ok().map(|mode| mode.refresh_rate.unsigned_abs()).filter(|&rate| rate > 0);
    Duration::from_secs(1) / rate.unwrap_or(USUAL_RATE)
}
