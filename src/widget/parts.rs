//! What many pages have: a header, tabs, page numbers, and ways to report on the files.

use super::{Button, Pass, Request, Ui};
use crate::file_manager::{Error, Settings};
use crate::input::Key;
use crate::lang::{Lang, Say};
use crate::view::theme::{BODY, BUTTON, DIM, GREEN, HEADING, LABEL, RADIUS, TEXT};
use crate::view::{Area, Pos, icons, pos};

/// The row at the top of a page.
pub const HEADER: Area = Area::new(40.0, 28.0, 1200.0, 46.0);
/// The row at the bottom of a page.
pub const FOOTER: Area = Area::new(40.0, 646.0, 1200.0, 46.0);
/// More pages than this are counted, not dotted.
const MOST_DOTS: usize = 7;

impl Ui<'_> {
    /// A Back button and the page's title.
    pub fn header(&mut self, title: &str) {
        self.frame.elided(HEADER.column(128.0, 270.0), title, HEADING);
        if self.button(HEADER.column(0.0, 104.0), &self.lang.back()) {
            self.request(Request::Back);
        }
    }

    /// Tabs in the middle of the header. Gives the one that was clicked.
    pub fn tabs(&mut self, labels: &[String], current: usize) -> Option<usize> {
        let row =
            Area::around(HEADER.center() + pos(40.0, 0.0), 150.0 * labels.len() as f32, HEADER.h);
        let mut clicked = None;
        for (index, label) in labels.iter().enumerate() {
            let area = row.split(index, labels.len(), 6.0);
            let response = self.clickable(area);
            if response.focused {
                self.frame.block(area, RADIUS, BUTTON);
            }
            self.frame.text(
                area,
                label,
                LABEL.colored(if index == current { TEXT } else { DIM }).centered(),
            );
            if index == current {
                self.frame.block(area.inset(40.0, 0.0).row(area.h - 2.0, 4.0), 2.0, GREEN);
            }
            clicked = clicked.or(response.clicked.then_some(index));
        }
        clicked
    }

    /// Arrows and dots about `center` for `count` pages. Gives the page to show from now on.
    pub fn pager(&mut self, center: Pos, page: usize, count: usize) -> usize {
        let last = count.saturating_sub(1);
        if last == 0 {
            (0..2).for_each(|_| self.focus.skip());
            return 0;
        }
        if count > MOST_DOTS {
            let text = format!("{} / {count}", page + 1);
            self.frame.text(Area::around(center, 130.0, 30.0), &text, BODY.colored(DIM).centered());
        }
        for dot in (0..count).filter(|_| count <= MOST_DOTS) {
            let at = center + pos((dot as f32 - last as f32 / 2.0) * 18.0, 0.0);
            self.frame.disc(at, 5.0, if dot == page { TEXT } else { BUTTON });
        }
        let mut turn = self.take_turn();
        for (side, enabled) in [(-1, page > 0), (1, page < last)] {
            let area = Area::around(center + pos(side as f32 * 92.0, 0.0), 44.0, 42.0);
            if Button::icon(icons::chevron(side as f32, TEXT)).enabled(enabled).show(self, area) {
                turn = Some(side);
            }
        }
        match turn {
            Some(by) => page.saturating_add_signed(by as isize).min(last),
            None if self.key(Key::HOME) => 0,
            None if self.key(Key::END) => last,
            None => page.min(last),
        }
    }

    /// The value of a change to the files. If there is none, the user is told why.
    pub fn checked<T>(&mut self, result: Result<T, Error>) -> Option<T> {
        result.map_err(|error| self.request(Request::Failed(error))).ok()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let result = self.files.change_settings(change);
        self.checked(result);
    }

    /// Goes over to the other language, for good.
    pub fn switch_language(&mut self) {
        let other = if self.lang == Lang::En { Lang::Zh } else { Lang::En };
        self.session.lang = other;
        self.change_settings(|settings| settings.language = Some(other));
    }

    /// Shows what the file manager has found since it was last asked.
    pub fn tell_notices(&mut self) {
        if self.pass == Pass::Frame {
            let notices: Vec<_> =
                self.files.take_notices().iter().map(|n| n.say(self.lang)).collect();
            if !notices.is_empty() {
                self.request(Request::Tell(self.lang.about_your_files(), notices.join("\n")));
            }
        }
    }
}
