//! The card that is shown before a run: the hint, and each enemy and object that is new.
//!
//! It hides no tank and no object. What does not fit on it comes on further pages, which turn by
//! themselves.

use super::free_place::{free_place, intrusion};
use crate::classic::Rules;
use crate::file_manager::{FileManager, Settings};
use crate::lang::{Say, words};
use crate::run::{Level, LevelKind, Mode, Sight};
use crate::seat::{Players, Seat};
use crate::series::{Campaign, Series};
use crate::session::Session;
use crate::ui::{Pass, Ui};
use crate::view::ricochet::BAR;
use crate::view::theme::{BACKGROUND, BODY, BUTTON, GOLD, GREEN, HEADING, LABEL, SMALL};
use crate::view::{Area, Frame, Layout, Style, pos};
use crate::widget::live_run::LiveRun;
use crate::widget::{App, keys, sights};
use std::time::Duration;

/// The widths that are tried for its text, in turn.
const WIDTHS: [f32; 5] = [760.0, 580.0, 420.0, 300.0, 220.0];
const LARGE_WIDTHS: [f32; 5] = [1040.0, 910.0, 620.0, 480.0, 360.0];
const MARGIN: f32 = 16.0;
/// The room for a sight's picture.
const PICTURE: f32 = 68.0;
const MOST_ON_A_PAGE: usize = 3;
const PAGE_TIME: Duration = Duration::from_secs(6);
/// So many levels at the start of a list say how to aim by touch.
const TEACHING_LEVELS: usize = 4;

/// One paragraph of the card.
struct Paragraph {
    text: String,
    style: Style,
    sight: Option<Sight>,
}

impl Paragraph {
    fn plain(text: String, style: Style) -> Self {
        Self { text, style: style.centered(), sight: None }
    }

    fn indent(&self) -> f32 {
        if self.sight.is_some() { PICTURE } else { 0.0 }
    }

    fn height(&self, frame: &Frame, width: f32) -> f32 {
        frame.paragraph_height(&self.text, width - self.indent(), self.style) + 6.0
    }
}

pub struct Briefing {
    level: Level,
    number: Option<usize>,
    takes_assists: bool,
    /// What is to be introduced.
    sights: Vec<Sight>,
    /// The index of the sight that this page begins with; `None` on the first page, which has the hint.
    page: Option<usize>,
    /// When that page gives way to the next.
    page_ends: Option<Duration>,
}

impl Briefing {
    /// The briefing for the run that is about to begin. A match has none.
    pub fn of(
        series: &dyn Series,
        live: &LiveRun,
        files: &FileManager,
        takes_assists: bool,
    ) -> Option<Self> {
        let setup = live.session.run().setup();
        let level = setup.level().filter(|_| setup.mode() != Mode::Versus)?;
        let mut sights = Campaign::of(files, level.kind()).new_sights(&level);
        // The Qt game's rules have one kind of enemy.
        sights.retain(|&it| {
            !series.is_test() && (setup.rules().has_additions() || it == Sight::Base)
        });
        // A puzzle's introduction says that shots can be taken back, which a room does not allow.
        sights.retain(|&it| it != Sight::Puzzle || !live.session.is_networked());
        let number = series.number();
        Some(Self { level, number, takes_assists, sights, page: None, page_ends: None })
    }

    /// Shows it over the `live` run, which is drawn in this `layout`. Gives the sights that are on show.
    pub fn show(&mut self, ui: &mut Ui, app: &App, live: &LiveRun, layout: Layout) -> Vec<Sight> {
        // A room's game goes on under the card, which keeps its place.
        let keep_clear = live.places_to_keep_clear(live.session.start(), layout);
        let (first, least) = (self.page.unwrap_or(0), usize::from(self.page.is_some()));
        let paragraphs = |count| self.paragraphs(ui, app, &live.session, count);
        let placed =
            (least..=MOST_ON_A_PAGE.min(self.sights.len() - first)).rev().find_map(|count| {
                let paragraphs = paragraphs(count);
                Some((Some(place_for(&ui.frame, &paragraphs, &keep_clear)?), paragraphs, count))
            });
        let (card, paragraphs, count) = placed.unwrap_or_else(|| (None, paragraphs(least), least));
        match card {
            Some(card) => draw_card(&mut ui.frame, card, &paragraphs),
            None => draw_in_the_bar(&mut ui.frame, &paragraphs[0]),
        }
        if ui.pass == Pass::Frame && (self.page.is_some() || count < self.sights.len()) {
            self.turn_in_time(ui, first + count);
        }
        self.sights[first..first + count].to_vec()
    }

    /// The next page begins with the sight at the index `next`. After the last comes the first again.
    fn turn_in_time(&mut self, ui: &mut Ui, next: usize) {
        let ends = *self.page_ends.get_or_insert(ui.now + PAGE_TIME);
        if ui.now >= ends {
            (self.page, self.page_ends) = (Some(next).filter(|&it| it < self.sights.len()), None);
        }
        ui.wake_in(ends.saturating_sub(ui.now));
    }

    /// The paragraphs of this page, if it introduces `count` sights.
    fn paragraphs(&self, ui: &Ui, app: &App, session: &Session, count: usize) -> Vec<Paragraph> {
        let (lang, first) = (ui.lang, self.page.unwrap_or(0));
        let mut paragraphs =
            if self.page.is_none() { self.opening(ui, app, session) } else { Vec::new() };
        for &sight in &self.sights[first..first + count] {
            let (name, about) = sights::describe(ui, app, sight);
            let text = match sight {
                Sight::Base => format!("{name}\n{about}"),
                Sight::Foe(_) => lang.new_enemy(&name, &about),
                _ => lang.new_object(&name, &about),
            };
            paragraphs.push(Paragraph { text, style: BODY.colored(GOLD), sight: Some(sight) });
        }
        let (prompt, style) = if !session.is_networked() {
            (lang.move_to_start(), SMALL)
        } else if session.shown().ticks().is_zero() {
            (lang.get_ready(), LABEL)
        } else {
            (lang.game_has_begun(), LABEL)
        };
        let prompt = match self.sights.len() - first - count {
            0 => prompt,
            left => format!("{prompt} · {}", lang.more_to_come(left)),
        };
        paragraphs.push(Paragraph::plain(prompt, style.colored(GREEN)));
        paragraphs.retain(|paragraph| !paragraph.text.is_empty());
        paragraphs
    }

    /// What the first page begins with.
    fn opening(&self, ui: &Ui, app: &App, session: &Session) -> Vec<Paragraph> {
        let (lang, level, rules) = (ui.lang, &self.level, session.run().setup().rules());
        let mut lines = Vec::new();
        if level.kind() == LevelKind::Classic {
            let number = self.number.map_or_else(|| lang.get_ready(), |it| lang.stage_number(it));
            let here = Seat::ALL.into_iter().filter(|&seat| session.is_local(seat)).count();
            let players = Players::with_count(here).unwrap_or_default();
            lines.push((format!("{number} · {}", words::level_name(lang, level)), HEADING));
            lines.push((keys::classic_keys(ui, app, players), BODY));
        }
        if rules != Rules::Usual {
            lines.push((
                format!("{}\n{}", rules.say(lang), lang.note_on(rules)),
                BODY.colored(GOLD),
            ));
        }
        lines.push((keys::hint_with_keys(ui, app, level), BODY));
        let may_be_new_to_it = self.number.is_none_or(|number| number <= TEACHING_LEVELS);
        if app.uses_touch() && level.kind() == LevelKind::Ricochet && may_be_new_to_it {
            lines.push((lang.aiming_by_touch(), SMALL));
        }
        if app.files.settings.has_assists() && !self.takes_assists {
            lines.push((lang.assists_are_off(), SMALL));
        } else if app.files.settings.speed < Settings::FULL_SPEED {
            lines.push((lang.will_be_slowed(app.files.settings.speed), SMALL.colored(GOLD)));
        }
        lines.into_iter().map(|(text, style)| Paragraph::plain(text, style)).collect()
    }
}

fn draw_card(frame: &mut Frame, card: Area, paragraphs: &[Paragraph]) {
    // It must not cut a word of the bar in half.
    if card.overlaps(BAR) {
        frame.block(BAR, 0.0, BACKGROUND);
    }
    frame.block(card, 14.0, BACKGROUND.faded(0.88));
    let mut row = card.inset(MARGIN + 4.0, MARGIN - 3.0);
    for paragraph in paragraphs {
        let height = paragraph.height(frame, row.w);
        if let Some(sight) = paragraph.sight {
            let picture = Area::around(pos(row.x + 28.0, row.y + 27.0), 54.0, 54.0);
            frame.block(picture, 10.0, BUTTON.lighter(0.55));
            sights::draw(frame, sight, picture);
        }
        let place = row.row(0.0, height).column(paragraph.indent(), row.w - paragraph.indent());
        frame.paragraph(place, &paragraph.text, paragraph.style);
        row = row.moved(0.0, height);
    }
}

/// A crowded arena leaves only the bar, for one `paragraph`.
fn draw_in_the_bar(frame: &mut Frame, paragraph: &Paragraph) {
    let bar = BAR.row(0.0, frame.pick(BAR.h, 72.0));
    let (room, style) =
        (bar.inset(frame.pick(70.0, 100.0), 4.0), SMALL.colored(paragraph.style.color));
    frame.block(bar, 0.0, BACKGROUND);
    if let Some(sight) = paragraph.sight {
        sights::draw(frame, sight, Area::around(pos(room.x / 2.0, bar.center().y), 56.0, 56.0));
    }
    let spare = (room.h - frame.paragraph_height(&paragraph.text, room.w, style)).max(0.0);
    frame.paragraph(room.row(spare / 2.0, room.h), &paragraph.text, style.centered());
}

/// The best place for a card of `paragraphs`, of whichever width.
fn place_for(frame: &Frame, paragraphs: &[Paragraph], keep_clear: &[Area]) -> Option<Area> {
    let line_width = |paragraph: &Paragraph| {
        paragraph.text.lines().map(|line| frame.width(line, paragraph.style)).fold(0.0, f32::max)
    };
    let widest = paragraphs.iter().map(|it| line_width(it) + it.indent() + 2.0).fold(0.0, f32::max);
    let places = frame.pick(WIDTHS, LARGE_WIDTHS).into_iter().filter_map(|width| {
        let width = width.min(widest);
        let height = paragraphs.iter().map(|paragraph| paragraph.height(frame, width)).sum();
        let card = Area::new(0.0, 0.0, width, height).inset(-MARGIN - 4.0, -MARGIN + 6.0);
        free_place(frame, card, keep_clear)
    });
    places.min_by_key(|&card| (intrusion(frame, card) + card.h) as i32)
}
