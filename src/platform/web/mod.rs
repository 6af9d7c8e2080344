//! The game in a web page. The browser has the loop: the page's script, in `page/`, passes on each
//! event, and is told what to show and when to come again.
//!
//! SDL still draws, sounds and reads the gamepads. It has no window here, so the page is that.

mod bridge;
mod browser;
mod events;
mod keys;
mod probe;
mod room;
mod screen;
mod sharpness;
mod tab;

use crate::lang::{Lang, Say};
use events::Event;
use std::cell::RefCell;
use tab::Tab;

thread_local! {
    /// From the first event until a failure.
    static TAB: RefCell<Option<Tab>> = const { RefCell::new(None) };
}

/// Answers an event of the page's, which is in `json`.
fn hear(json: &str) {
    // Half of a surrogate pair, which a keyboard can send, is no text.
    let Ok(event) = serde_json::from_str(json) else { return };
    let result = TAB.with_borrow_mut(|tab| match (event, &mut *tab) {
        (Event::Start { size, font, fragment }, _) => {
            Tab::open(size, &font, fragment).map(|opened| *tab = Some(opened))
        }
        (event, Some(tab)) => tab.hear(event),
        (_, None) => Ok(()),
    });
    if let Err(error) = result {
        TAB.set(None);
        bridge::tell(c"fail", error.say(Lang::of_system()));
    }
}
