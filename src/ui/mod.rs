//! The toolkit that pages are built from: the original's `button` and `textbox`, and their kin. It
//! knows no saves, pages or rules.
//!
//! A page is one function that runs for each input and for each frame. It draws its controls on a
//! `Ui`, and learns at once whether they were used. Each control has an `Id`, by which the
//! `Focus` knows it again in the next pass.
//!
//! That one function draws the page in both layouts. In the Large one, text grows by itself, and
//! the page picks larger places for fewer things: no control is smaller than a `FINGER`.

mod button;
mod dialog;
mod fade;
mod fields;
mod focus;
mod job;
mod layout;
mod line_edit;
mod list;
mod pad_keyboard;
mod panel;
mod pass;
mod textbox;
mod toast;
mod window;

pub use window::{Context, PathChoice, PathWanted, System, WindowRequests};

pub(crate) use button::Button;
pub(crate) use dialog::{Answer, Dialog};
pub(crate) use fade::Fade;
pub(crate) use fields::{Fields, choice, chooser};
pub(crate) use focus::{Focus, Id, Response};
pub(crate) use job::Job;
pub(crate) use layout::{FINGER, Fit};
pub(crate) use pad_keyboard::{PadKeyboard, Stroke};
pub(crate) use panel::{panel, panel_for_typing, progress_panel};
pub(crate) use pass::{Mouse, Pass, Ui};
pub(crate) use textbox::TextBox;
pub(crate) use toast::Toast;
