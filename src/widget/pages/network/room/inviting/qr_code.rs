//! A QR code on the screen.

use crate::view::theme::{BLACK, WHITE};
use crate::view::{Area, Frame, Still, pos};
use qrcodegen::{QrCode, QrCodeEcc};

/// A reader needs so many light modules on each side.
const QUIET_ZONE: i32 = 4;

#[derive(Default)]
pub struct QrPicture(Still<String>);

impl QrPicture {
    /// Fills the square `area` with the code of `text`.
    pub fn draw(&mut self, frame: &mut Frame, area: Area, text: &str) {
        self.0.show(frame, area, text.to_owned(), |frame| {
            // Only a text of thousands of letters has none.
            let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Medium) else { return };
            let module = (area.w / (code.size() + 2 * QUIET_ZONE) as f32).floor();
            let margin = ((area.w - module * code.size() as f32) / 2.0).floor();
            let corner = area.top_left() + pos(margin, margin);
            frame.block(area, 0.0, WHITE);
            for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
                if code.get_module(x, y) {
                    let at = corner + pos(x as f32, y as f32) * module;
                    frame.block(Area::new(at.x, at.y, module, module), 0.0, BLACK);
                }
            }
        });
    }
}
