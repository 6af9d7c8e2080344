//! Finding one's way through a page: its header, its tabs and its page numbers.

use super::{Button, Fit, Ui, layout};
use crate::input::{Intent, Key};
use crate::view::theme::{BODY, BUTTON, DIM, GREEN, HEADING, LABEL, RADIUS, TEXT};
use crate::view::{Area, Pos, icons, pos};

/// The room for a page's title, between the Back button and the tabs.
const TITLE_WIDTH: f32 = 280.0;
/// A tab is this wide unless its label needs more.
const TAB_WIDTH: f32 = 146.0;
const TAB_GAP: f32 = 6.0;
/// More pages than this are counted, not dotted.
const MOST_DOTS: usize = 7;

impl Ui<'_> {
    /// The page's title, and a Back button that means what Escape does.
    pub fn header(&mut self, title: &str) {
        self.wide_header(title, TITLE_WIDTH);
    }

    /// The same with so much `room` for the title.
    pub fn wide_header(&mut self, title: &str, room: f32) {
        let back = Button::new("back", self.lang.back());
        let (row, width) = (self.header_row(), back.width(&self.frame));
        self.frame.elided(row.column(width + 24.0, room), title, HEADING);
        if back.show(self, row.column(0.0, width)) {
            self.intent = Some(Intent::Back);
        }
    }

    /// Tabs in the middle of the header, with the ids `("tab", index)`. Gives the one that was clicked.
    pub fn tabs(&mut self, labels: &[String], current: usize) -> Option<usize> {
        // More than three tabs share the width of three, to leave room for the rest of the header.
        let least = TAB_WIDTH * 3.0 / labels.len().max(3) as f32;
        let width = |label: &String| (self.frame.width(label, LABEL) + 24.0).max(least);
        let widths: Vec<f32> = labels.iter().map(width).collect();
        let whole = widths.iter().map(|width| width + TAB_GAP).sum();
        let header = self.header_row();
        let row = Area::around(header.center() + pos(self.pick(40.0, 60.0), 0.0), whole, header.h);
        let places = layout::row(row, Fit::Left, TAB_GAP, &widths);
        let mut clicked = None;
        for (index, (label, area)) in labels.iter().zip(places).enumerate() {
            let response = self.clickable(("tab", index), area);
            if response.focused {
                self.frame.block(area, RADIUS, BUTTON);
            }
            let color = if index == current { TEXT } else { DIM };
            self.frame.text(area, label, LABEL.colored(color).centered());
            if index == current {
                let underline =
                    area.inset(area.w / 4.0, 0.0).row(area.h - self.pick(2.0, 14.0), 4.0);
                self.frame.block(underline, 2.0, GREEN);
            }
            clicked = clicked.or(response.clicked.then_some(index));
        }
        clicked
    }

    /// Arrows and dots about `center` for `count` pages. Gives the page to show from now on.
    pub fn pager(&mut self, center: Pos, page: usize, count: usize) -> usize {
        let last = count.saturating_sub(1);
        if last == 0 {
            return 0;
        }
        if count > MOST_DOTS {
            let text = format!("{} / {count}", page + 1);
            self.frame.text(Area::around(center, 130.0, 30.0), &text, BODY.colored(DIM).centered());
        } else {
            for dot in 0..count {
                let at = center + pos((dot as f32 - last as f32 / 2.0) * 18.0, 0.0);
                self.frame.disc(at, 5.0, if dot == page { TEXT } else { BUTTON });
            }
        }
        let turn = self.page_arrows(center, self.pick(92.0, 110.0), page > 0, page < last);
        if self.key(Key::HOME) {
            0
        } else if self.key(Key::END) {
            last
        } else {
            page.saturating_add_signed(turn.unwrap_or(0) as isize).min(last)
        }
    }

    /// Two arrows, `aside` pixels left and right of `center`. Gives how many pages to turn by.
    pub(super) fn page_arrows(
        &mut self,
        center: Pos,
        aside: f32,
        has_earlier: bool,
        has_later: bool,
    ) -> Option<i32> {
        let mut turn = self.take_turn().or(self.swipe());
        for (id, side, enabled) in [("page before", -1, has_earlier), ("next page", 1, has_later)] {
            let at = center + pos(side as f32 * aside, 0.0);
            let area = Area::around(at, self.finger(44.0), self.finger(42.0));
            if Button::icon(id, icons::chevron(side as f32, TEXT)).enabled(enabled).show(self, area)
            {
                turn = Some(side);
            }
        }
        turn
    }
}
