//! What a room is going to play: the leader chooses it, and the others see it.

use crate::file_manager::FileManager;
use crate::lang::{Lang, Say, words};
use crate::net::{Roster, Whereabouts};
use crate::run::{Level, LevelKind, Mode, Setup};
use crate::seat::{Players, Who};
use crate::series::{Campaign, Playlist, Series};
use crate::ui::{Button, Fit, Ui, chooser};
use crate::versus::{MatchData, Team};
use crate::view::Area;
use crate::view::theme::{BODY, DIM, HEADING, PANEL};
use crate::widget::pages::lobby::{Choices, picture_and_words};
use crate::widget::thumbnail::Thumbnail;
use crate::widget::{App, keys};

pub struct Offer {
    /// The levels to choose from, which are none in Versus, and the index of the chosen one.
    levels: Vec<Playlist>,
    chosen: usize,
    pub teams: [Team; Players::MOST],
    /// A match that the command line has chosen. It holds until another mode is.
    wanted: Option<MatchData>,
    choices: Choices,
    picture: Thumbnail,
}

impl Offer {
    pub fn new(wanted: Option<MatchData>) -> Self {
        let [a, b] = Team::BOTH;
        Self {
            levels: Vec::new(),
            chosen: 0,
            teams: [a, b, a, b],
            wanted,
            choices: Choices::default(),
            picture: Thumbnail::default(),
        }
    }

    /// Lets the leader choose the mode.
    pub fn modes(&mut self, ui: &mut Ui, app: &App, row: Area) {
        let lang = ui.lang;
        let current = self.levels.first().map(|list| list.level().kind());
        let modes = [
            (None, lang.versus()),
            (Some(LevelKind::Ricochet), lang.coop()),
            (Some(LevelKind::Classic), lang.classic()),
        ];
        let buttons = modes.into_iter().enumerate().map(|(index, (kind, name))| {
            (Button::new(("mode", index), name).chosen(kind == current), kind)
        });
        if let Some(kind) = ui.button_list(row, Fit::Left, buttons) {
            (self.levels, self.chosen) = match kind {
                Some(kind) => (
                    Playlist::all_open(&app.files, kind),
                    Campaign::of(&app.files, kind).next_to_win(),
                ),
                None => (Vec::new(), 0),
            };
            self.wanted = None;
        }
    }

    /// What is chosen.
    pub fn setup(&self, ui: &Ui, app: &App) -> Setup {
        match (&self.wanted, self.levels.get(self.chosen)) {
            (Some(data), _) => data.clone().into(),
            (None, Some(list)) => list.level().clone().into(),
            (None, None) => Choices::data(ui, app, &app.files.settings.lobby, self.teams).into(),
        }
    }

    /// Lets the leader choose the rest, for so many `players`.
    pub fn choose(&mut self, ui: &mut Ui, app: &mut App, area: Area, players: Players) {
        if let Some(data) = self.wanted.clone() {
            return self.show(ui, app, area, &data.into(), players);
        }
        let Some(level) = self.levels.get(self.chosen).map(|list| list.level().clone()) else {
            let mut lobby = app.files.settings.lobby.clone();
            self.choices.show(ui, app, area, &mut lobby, players);
            return app.change_settings(|settings| settings.lobby = lobby);
        };
        let row = picture_and_words(area).1.row(0.0, ui.finger(46.0));
        let room = row.w - ui.pick(160.0, 240.0);
        let name = ui.frame.shortened(&words::level_name(ui.lang, &level), room, BODY);
        let label = format!("{name}  ({} / {})", self.chosen + 1, self.levels.len());
        if let Some(step) = chooser(ui, "level", row, &label) {
            self.follow(&app.files, &level);
            self.chosen = (self.chosen as i32 + step).rem_euclid(self.levels.len() as i32) as usize;
        }
        self.level(ui, app, area, &level);
    }

    /// Shows `setup` to someone who cannot change it.
    pub fn show(&mut self, ui: &mut Ui, app: &App, area: Area, setup: &Setup, players: Players) {
        let (lang, (picture, text)) = (ui.lang, picture_and_words(area));
        let title = match (setup, setup.level()) {
            (Setup::Match(data), _) => {
                self.choices.picture(ui, picture, data.venue.clone(), players);
                let sides =
                    if data.teams.is_some() { lang.two_teams() } else { lang.each_for_itself() };
                let pick_ups: Vec<String> =
                    data.pick_ups.iter().map(|&kind| words::pick_up(lang, kind).0).collect();
                let mut words =
                    format!("{}\n{}", lang.sides_are(&sides, data.rounds), pick_ups.join(" · "));
                if data.handicap {
                    words += &format!("\n{}", lang.handicap());
                }
                ui.frame.paragraph(text.row(60.0, 150.0), &words, BODY);
                format!("{} · {}", lang.versus(), words::venue(lang, &data.venue))
            }
            (_, level) => {
                level.iter().for_each(|level| self.level(ui, app, area, level));
                let mode = if setup.mode() == Mode::Classic { lang.classic() } else { lang.coop() };
                format!("{mode} · {}", words::title(lang, setup))
            }
        };
        ui.frame.elided(text.row(0.0, 46.0), &title, HEADING);
    }

    fn level(&mut self, ui: &mut Ui, app: &App, area: Area, level: &Level) {
        let (picture, text) = picture_and_words(area);
        let text = text.inset(0.0, ui.pick(0.0, 44.0));
        self.picture.show(&mut ui.frame, picture, level);
        ui.frame.round_off(picture, PANEL);
        let contents = words::level_contents(ui.lang, level).replace('\n', " · ");
        ui.frame.elided(text.row(58.0, 28.0), &contents, BODY.colored(DIM));
        let hint = keys::hint_with_keys(ui, app, level);
        ui.frame.paragraph(text.row(92.0, text.h - 92.0), &hint, BODY);
    }

    /// What keeps those of `roster` from playing `setup`, if anything.
    pub fn obstacle(&mut self, lang: Lang, setup: &Setup, roster: &Roster) -> Option<String> {
        let staying =
            roster.seats.iter().filter(|seat| seat.whereabouts != Whereabouts::Left).count();
        let players = Players::ALL[staying.saturating_sub(1)];
        let has_a_bot = roster.seats.iter().any(|seat| matches!(seat.who, Who::Bot(_)));
        match setup {
            _ if players == Players::One && !roster.bench.is_empty() => {
                Some(lang.too_few_are_seated())
            }
            _ if players == Players::One => Some(lang.waiting_for_players()),
            Setup::Match(data) => self.choices.fault(data, players).map(|fault| fault.say(lang)),
            _ if players > setup.mode().most_players()
                || (has_a_bot && setup.mode() == Mode::Classic) =>
            {
                Some(lang.two_people_for_classic())
            }
            _ => None,
        }
    }

    /// The series that the chosen level is in, if `setup` is of that level.
    pub fn series_of(&self, setup: &Setup) -> Option<Playlist> {
        self.levels.get(self.chosen).filter(|list| list.setup() == *setup).cloned()
    }

    /// Chooses `level`, which a series has gone on to, with any levels that have opened on the way.
    pub fn follow(&mut self, files: &FileManager, level: &Level) {
        self.levels = Playlist::all_open(files, level.kind());
        // A level may be in several packs. Searching on from the last choice stays in its pack.
        let mut onward = (self.chosen..self.levels.len()).chain(0..self.levels.len());
        self.chosen = onward.find(|&index| self.levels[index].level() == level).unwrap_or(0);
    }
}
