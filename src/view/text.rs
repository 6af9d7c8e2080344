//! Laying out text.

use super::theme::BACKGROUND;
use super::{Area, Frame, Pos, Shape, Style};
use unicode_segmentation::UnicodeSegmentation;

/// No line of the screen holds more characters than this, so no more are ever measured.
const LONGEST_LINE: usize = 300;

impl Frame<'_> {
    /// The size at which `style` is written. In the Large layout the least is 24, which comes to
    /// 12 pixels on a small phone.
    pub fn text_size(&self, style: Style) -> f32 {
        match style.size {
            size if !self.is_large => size,
            ..20.0 => 24.0,
            ..28.0 => 26.0,
            size => size.max(32.0),
        }
    }

    /// From one line of a paragraph to the next.
    pub fn line_height(&self, style: Style) -> f32 {
        self.pick(style.size * 1.5, (self.text_size(style) * 1.35).round())
    }

    /// The height that `text` needs as a paragraph of this `width`.
    pub fn paragraph_height(&self, text: &str, width: f32, style: Style) -> f32 {
        self.wrap(text, width, style).count() as f32 * self.line_height(style)
    }

    /// The width of one line.
    pub fn width(&self, text: &str, style: Style) -> f32 {
        self.measure.width(text, self.text_size(style))
    }

    /// One line of the game's own words, which `area` is wide enough for. A camera moves text but
    /// does not scale it.
    pub fn text(&mut self, area: Area, text: &str, style: Style) {
        if !text.is_empty() {
            let area = Area::around(self.camera.point(area.center()), area.w, area.h);
            let style = Style { size: self.text_size(style), ..style };
            self.shapes.push(Shape::Text(text.to_owned(), area, style));
        }
    }

    /// Writes `text` about `middle` on a dark pill, so that it can be read over a field.
    pub fn tag(&mut self, middle: Pos, text: &str, style: Style) {
        let pill =
            Area::around(middle, self.width(text, style) + 28.0, self.line_height(style) + 6.0);
        self.block(pill, pill.h / 2.0, BACKGROUND.faded(0.8));
        self.text(pill, text, style.centered());
    }

    /// One line of a user's words, cut short with "…" if `area` is too narrow.
    pub fn elided(&mut self, area: Area, text: &str, style: Style) {
        self.text(area, &self.shortened(text, area.w, style), style);
    }

    /// `text`, cut short with "…" if it is wider than `width`.
    pub fn shortened(&self, text: &str, width: f32, style: Style) -> String {
        let fits = self.fitting(text, width, style).len() == text.len();
        let start = || self.fitting(text, width - self.width("…", style) - 1.0, style);
        if fits { text.to_owned() } else { format!("{}…", start()) }
    }

    /// Wrapped text from the top of `area`. What does not fit is cut short with "…".
    pub fn paragraph(&mut self, area: Area, text: &str, style: Style) {
        let height = self.line_height(style);
        let room = ((area.h / height) as usize).max(1);
        let lines: Vec<&str> = self.wrap(text, area.w, style).take(room + 1).collect();
        for (index, line) in lines.iter().take(room).enumerate() {
            let row = area.row(index as f32 * height, height);
            if index + 1 == room && lines.len() > room {
                self.elided(row, &format!("{line}…"), style);
            } else {
                self.text(row, line, style);
            }
        }
    }

    /// Like [`Frame::paragraph`], for text without words: every line is filled.
    pub fn code(&mut self, area: Area, mut code: &str, style: Style) {
        let height = self.line_height(style);
        let lines = (area.h / height) as usize;
        for index in 0..lines {
            let (line, rest) = code.split_at(self.fitting(code, area.w, style).len());
            self.elided(
                area.row(index as f32 * height, height),
                if index + 1 < lines { line } else { code },
                style,
            );
            code = rest;
        }
    }

    /// The lines of `text` at this `width`, broken where English and Chinese allow.
    pub fn wrap<'t>(
        &self,
        text: &'t str,
        width: f32,
        style: Style,
    ) -> impl Iterator<Item = &'t str> {
        text.lines().flat_map(move |paragraph| {
            let mut rest = Some(paragraph);
            std::iter::from_fn(move || {
                let (line, after) = rest?.split_at(self.line_end(rest?, width, style));
                rest = Some(after.trim_start()).filter(|after| !after.is_empty());
                Some(line.trim_end())
            })
        })
    }

    fn line_end(&self, text: &str, width: f32, style: Style) -> usize {
        let first = text.graphemes(true).next().map_or(0, str::len);
        let most = self.fitting(text, width, style).len().max(first);
        let breaks = unicode_linebreak::linebreaks(text).map(|(index, _)| index);
        breaks.take_while(|&index| text[..index].trim_end().len() <= most).last().unwrap_or(most)
    }

    /// The longest start of `text` that is no wider than `width`.
    fn fitting<'t>(&self, text: &'t str, width: f32, style: Style) -> &'t str {
        if text.len() <= LONGEST_LINE && self.width(text, style) <= width {
            return text;
        }
        let ends = text.grapheme_indices(true).map(|(index, grapheme)| index + grapheme.len());
        let ends: Vec<usize> = ends.take(LONGEST_LINE).collect();
        let count = ends.partition_point(|&end| self.width(&text[..end], style) <= width);
        &text[..count.checked_sub(1).map_or(0, |last| ends[last])]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::Lang;
    use crate::view::Measure;
    use crate::view::theme::BODY;

    struct OnePerCharacter;

    impl Measure for OnePerCharacter {
        fn width(&self, text: &str, _: f32) -> f32 {
            text.chars().count() as f32
        }
    }

    fn wrapped(text: &str, width: f32) -> Vec<&str> {
        Frame::new(Lang::En, &OnePerCharacter).wrap(text, width, BODY).collect()
    }

    #[test]
    fn lines_break_between_words_and_inside_a_word_that_is_too_long() {
        assert_eq!(
            wrapped("one two three\n\nabcdefghi", 7.0),
            ["one two", "three", "", "abcdefg", "hi"]
        );
    }

    #[test]
    fn a_chinese_line_never_starts_with_a_full_stop() {
        assert_eq!(wrapped("点击开火。", 4.0), ["点击开", "火。"]);
    }
}
