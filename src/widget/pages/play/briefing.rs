//! The card that is shown before a run: the hint, and any new enemy.
//!
//! It looks for a place where it hides no tank, and as few objects as it can.

use crate::classic::Rules;
use crate::file_manager::FileManager;
use crate::lang::{Say, words};
use crate::run::{Foe, Level, LevelKind, Mode, World};
use crate::seat::{Players, Seat};
use crate::series::{Campaign, Series};
use crate::session::Session;
use crate::ui::Ui;
use crate::view::ricochet::BAR;
use crate::view::theme::{BACKGROUND, BODY, BUTTON, GOLD, GREEN, HEADING, LABEL, SMALL};
use crate::view::{Area, Edge, Frame, Layout, SCREEN, Style, emblem_of, pos};
use crate::widget::live_run::LiveRun;
use crate::widget::{App, keys};

/// The widths that are tried for its text, in turn.
const WIDTHS: [f32; 4] = [760.0, 580.0, 420.0, 300.0];
const LARGE_WIDTHS: [f32; 4] = [910.0, 620.0, 480.0, 360.0];
const MARGIN: f32 = 16.0;
/// The room for an enemy's picture.
const PICTURE: f32 = 68.0;
/// More new enemies than this are left to How to play.
const MOST_FOES: usize = 3;
/// So many levels at the start of a list say how to aim by touch.
const TEACHING_LEVELS: usize = 4;

/// One paragraph of the card.
struct Paragraph {
    text: String,
    style: Style,
    foe: Option<Foe>,
}

impl Paragraph {
    fn indent(&self) -> f32 {
        if self.foe.is_some() { PICTURE } else { 0.0 }
    }

    fn height(&self, frame: &Frame, width: f32) -> f32 {
        frame.paragraph_height(&self.text, width - self.indent(), self.style) + 6.0
    }
}

pub struct Briefing {
    level: Level,
    /// A room's game goes on under the card, which keeps its place.
    start: World,
    number: Option<usize>,
    /// The kinds of enemy to introduce.
    pub new_foes: Vec<Foe>,
}

impl Briefing {
    /// That of the run that is about to begin. A match has none.
    pub fn of(series: &dyn Series, live: &LiveRun, files: &FileManager) -> Option<Self> {
        let setup = live.session.run().setup();
        let level = setup.level().filter(|_| setup.mode() != Mode::Versus)?;
        let mut new_foes = Vec::new();
        if !series.is_test() && setup.rules().has_additions() {
            new_foes = Campaign::of(files, level.kind()).new_foes(&level);
        }
        Some(Self { level, start: live.session.world().clone(), number: series.number(), new_foes })
    }

    /// Shows it over the `live` run, which is drawn in this `layout`.
    pub fn show(&self, ui: &mut Ui, app: &App, live: &LiveRun, layout: Layout) {
        let session = &live.session;
        let mut keep_clear = live.scene.places_to_keep_clear(&self.start, layout);
        if let Layout::Gutters(width) = layout {
            keep_clear.extend([Edge::Left, Edge::Right].map(|edge| SCREEN.strip(edge, 0.0, width)));
        }
        let objects = live.scene.places_of_objects(&self.level, layout);
        // Where room is short, the last enemies are left out.
        let placed = (0..=self.new_foes.len().min(MOST_FOES)).rev().find_map(|count| {
            let paragraphs = self.paragraphs(ui, app, session, count);
            Some((place_for(&ui.frame, &paragraphs, &keep_clear, &objects)?, paragraphs))
        });
        let Some((card, paragraphs)) = placed else {
            // An arena that is full of tanks leaves only the bar.
            let first = self.paragraphs(ui, app, session, 0).swap_remove(0);
            let bar = BAR.row(0.0, ui.pick(BAR.h, 80.0));
            ui.frame.block(bar, 0.0, BACKGROUND);
            let style = SMALL.colored(BODY.color).centered();
            return ui.frame.paragraph(bar.inset(ui.pick(70.0, 100.0), 6.0), &first.text, style);
        };
        let frame = &mut ui.frame;
        // It must not cut a word of the bar in half.
        if card.overlaps(BAR) {
            frame.block(BAR, 0.0, BACKGROUND);
        }
        frame.block(card, 14.0, BACKGROUND.faded(0.88));
        let mut row = card.inset(MARGIN + 4.0, MARGIN - 3.0);
        for paragraph in paragraphs {
            let height = paragraph.height(frame, row.w);
            if let Some(foe) = paragraph.foe {
                let picture = Area::around(pos(row.x + 28.0, row.y + 27.0), 56.0, 52.0);
                frame.block(picture, 10.0, BUTTON.lighter(0.55));
                frame
                    .figure(emblem_of(foe), (picture.center() - pos(3.0, 0.0)).pose().scaled(0.72));
            }
            let place = row.row(0.0, height).column(paragraph.indent(), row.w - paragraph.indent());
            frame.paragraph(place, &paragraph.text, paragraph.style);
            row = row.moved(0.0, height);
        }
    }

    fn paragraphs(&self, ui: &Ui, app: &App, session: &Session, foes: usize) -> Vec<Paragraph> {
        let (lang, level, rules) = (ui.lang, &self.level, session.run().setup().rules());
        let plain =
            |text: String, style: Style| Paragraph { text, style: style.centered(), foe: None };
        let mut paragraphs = Vec::new();
        if level.kind() == LevelKind::Classic {
            let number = self.number.map_or_else(|| lang.get_ready(), |it| lang.stage_number(it));
            let here = Seat::ALL.into_iter().filter(|&seat| session.is_local(seat)).count();
            let players = Players::with_count(here).unwrap_or_default();
            paragraphs
                .push(plain(format!("{number} · {}", words::level_name(lang, level)), HEADING));
            paragraphs.push(plain(keys::classic_keys(ui, app, players), BODY));
        }
        if rules != Rules::Usual {
            let note = format!("{}\n{}", rules.say(lang), lang.note_on(rules));
            paragraphs.push(plain(note, BODY.colored(GOLD)));
        }
        paragraphs.push(plain(keys::hint_with_keys(ui, app, level), BODY));
        let may_be_new_to_it = self.number.is_none_or(|number| number <= TEACHING_LEVELS);
        if app.uses_touch() && level.kind() == LevelKind::Ricochet && may_be_new_to_it {
            paragraphs.push(plain(lang.aiming_by_touch(), SMALL));
        }
        for &foe in &self.new_foes[..foes] {
            let (name, habit) = words::foe(lang, foe);
            paragraphs.push(Paragraph {
                text: lang.new_enemy(&name, &habit),
                style: BODY.colored(GOLD),
                foe: Some(foe),
            });
        }
        if !session.is_networked() {
            paragraphs.push(plain(lang.move_to_start(), SMALL.colored(GREEN)));
        } else if session.shown().ticks().is_zero() {
            paragraphs.push(plain(lang.get_ready(), LABEL.colored(GREEN)));
        } else {
            paragraphs.push(plain(lang.game_has_begun(), LABEL.colored(GREEN)));
        }
        paragraphs.retain(|paragraph| !paragraph.text.is_empty());
        paragraphs
    }
}

/// The best place for a card of `paragraphs`, of whichever width.
fn place_for(
    frame: &Frame,
    paragraphs: &[Paragraph],
    keep_clear: &[Area],
    objects: &[Area],
) -> Option<Area> {
    let line_width = |paragraph: &Paragraph| {
        paragraph.text.lines().map(|line| frame.width(line, paragraph.style)).fold(0.0, f32::max)
    };
    let widest = paragraphs.iter().map(|it| line_width(it) + it.indent() + 2.0).fold(0.0, f32::max);
    let places = frame.pick(WIDTHS, LARGE_WIDTHS).into_iter().filter_map(|width| {
        let width = width.min(widest);
        let height = paragraphs.iter().map(|paragraph| paragraph.height(frame, width)).sum();
        let card = Area::new(0.0, 0.0, width, height).inset(-MARGIN - 4.0, -MARGIN + 6.0);
        free_place(frame, card, keep_clear, objects)
    });
    places.min_by_key(|&card| (intrusion(room(frame), card, objects) + card.h) as i32)
}

/// Where a card may lie. A large one needs the bar's place too, up to the pause button.
fn room(frame: &Frame) -> Area {
    frame.pick(SCREEN.row(BAR.h, SCREEN.h - BAR.h).grown(-14.0), SCREEN.inset(96.0, 4.0))
}

/// The free place for a box of the size of `card` where it is least in the way.
pub fn free_place(
    frame: &Frame,
    card: Area,
    keep_clear: &[Area],
    objects: &[Area],
) -> Option<Area> {
    const STEP: f32 = 12.0;
    let room = room(frame);
    let lowest = Area::new(room.center().x - card.w / 2.0, room.bottom() - card.h, card.w, card.h);
    let across = ((lowest.x - room.x) / STEP) as i16;
    let up = ((lowest.y - room.y) / STEP).floor() as i16;
    let steps = (0..=up).flat_map(|up| (-across..=across).map(move |across| (across, up)));
    let places =
        steps.map(|(across, up)| lowest.moved(STEP * f32::from(across), -STEP * f32::from(up)));
    places
        .filter(|&place| !keep_clear.iter().any(|it| it.overlaps(place)))
        .min_by_key(|&place| intrusion(room, place, objects) as i32)
}

/// A card is best clear of `objects`, then at the foot of the screen or at its top, and then in the middle.
fn intrusion(room: Area, card: Area, objects: &[Area]) -> f32 {
    let covered = objects.iter().filter(|it| it.overlaps(card)).count();
    let inwards = (room.bottom() - card.bottom()).min(card.y - room.y + 8.0);
    covered as f32 * SCREEN.w + inwards + (card.center().x - room.center().x).abs() / 4.0
}
