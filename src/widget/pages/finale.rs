//! The end of a campaign, the puzzles or a pack: its picture, and the player's totals.

use crate::game::Theme;
use crate::lang::words::{self, clock_text};
use crate::math::Ticks;
use crate::run::Level;
use crate::seat::Players;
use crate::series::{Playlist, medals_in, stars_in, theme_of, wins_in};
use crate::sound::Sound;
use crate::ui::{Button, Ui};
use crate::view::theme::{BANNER, BODY, DIM, GOLD, HEADING, PANEL, SMALL};
use crate::view::{Area, SCREEN, Still, confetti, ending, parade, pos};
use crate::widget::{App, Request};
use std::time::Duration;

const CONFETTI: Duration = Duration::from_secs(5);
const MOST_PICTURES: usize = 4;

pub struct Finale {
    playlist: Playlist,
    players: Players,
    opened: Option<Duration>,
    picture: Still<()>,
}

impl Finale {
    pub fn new(playlist: Playlist, players: Players) -> Self {
        Self { playlist, players, opened: None, picture: Still::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        if self.opened.is_none() {
            ui.play(Sound::Win);
        }
        let (lang, age) = (ui.lang, ui.now - *self.opened.get_or_insert(ui.now));
        let kind = self.playlist.level().kind();
        self.picture.show(&mut ui.frame, SCREEN, (), |frame| {
            if self.playlist.pack().is_some() || self.playlist.is_the_puzzles() {
                parade(frame, &pictures(&self.playlist))
            } else {
                ending(frame, kind)
            }
        });
        if age < CONFETTI && !app.files.settings.reduced_motion {
            confetti(&mut ui.frame, age.div_duration_f32(CONFETTI));
            ui.animate();
        }

        let (heading, story) = self.words(app);
        ui.frame.elided(SCREEN.inset(40.0, 0.0).row(368.0, 64.0), &heading, BANNER.centered());
        let area = Area::around(pos(640.0, 472.0), ui.pick(800.0, 1200.0), 64.0);
        ui.frame.paragraph(area, &story, BODY.colored(DIM).centered());
        let (totals, row) =
            (self.totals(app), Area::around(pos(640.0, 560.0), ui.pick(940.0, 1200.0), 96.0));
        for (index, (name, figure)) in totals.iter().enumerate() {
            let tile = row.split(index, totals.len(), 16.0);
            ui.frame.block(tile, 12.0, PANEL);
            ui.frame.text(tile.row(12.0, 44.0), figure, HEADING.colored(GOLD).centered());
            ui.frame.text(tile.row(58.0, 26.0), name, SMALL.centered());
        }
        let ok = Button::new("ok", lang.ok()).primary();
        if ok.show(ui, Area::around(pos(640.0, ui.pick(662.0, 667.0)), 240.0, ui.finger(54.0))) {
            app.request(Request::Back);
        }
    }

    /// A heading, and a sentence under it.
    fn words(&self, app: &App) -> (String, String) {
        let (lang, of_kind) = (app.lang, words::of_kind(app.lang, self.playlist.level().kind()));
        let wins = wins_in(app.files.player(), self.playlist.levels());
        let left = wins.most - wins.earned;
        if self.playlist.is_the_puzzles() {
            let story = if left == 0 { lang.puzzles_are_solved() } else { lang.puzzles_left(left) };
            return (lang.puzzles(), story);
        }
        let Some(pack) = self.playlist.pack().and_then(|id| app.files.library.pack(id)) else {
            return (of_kind.campaign_won, of_kind.campaign_ending);
        };
        let story = if left == 0 { lang.pack_is_won() } else { lang.pack_has_more(left) };
        let thanks =
            if pack.author.is_empty() { String::new() } else { lang.a_pack_by(&pack.author) };
        (pack.name.clone(), format!("{story}\n{thanks}"))
    }

    /// Each figure under its name.
    fn totals(&self, app: &App) -> Vec<(String, String)> {
        let (lang, player, levels) = (app.lang, app.files.player(), self.playlist.levels());
        let (rules, players) = (self.playlist.rules, self.players);
        let (mut shots, mut time, mut is_assisted) = (0u32, Ticks::ZERO, false);
        for record in levels.iter().filter_map(|it| player.record(it.record_key(rules, players))) {
            is_assisted |= record.is_assisted;
            if let Some(effort) = record.effort {
                shots = shots.saturating_add(effort.shots);
                time += effort.ticks.unwrap_or_default();
            }
        }
        let all_shots = (lang.total_shots(), shots.to_string());
        if levels.iter().all(Level::is_puzzle) {
            return vec![(lang.solved(), wins_in(player, levels).to_string()), all_shots];
        }
        let mut totals = if levels.iter().any(|level| level.kind().has_stars()) {
            vec![
                (lang.total_stars(), stars_in(player, levels, players).to_string()),
                (lang.total_medals(), medals_in(player, levels, players).to_string()),
            ]
        } else {
            let score = words::marked(lang, lang.panel_score(), self.playlist.was_assisted);
            vec![
                (score, self.playlist.carried_score.to_string()),
                (lang.total_stages(), wins_in(player, levels).to_string()),
            ]
        };
        let time_name = if is_assisted { lang.assisted_time() } else { lang.total_time() };
        totals.extend([(time_name, clock_text(time)), all_shots]);
        totals
    }
}

/// The last few levels of `playlist`, each in its theme.
fn pictures(playlist: &Playlist) -> Vec<(Level, Theme)> {
    let levels = playlist.levels();
    let last_few = &levels[levels.len().saturating_sub(MOST_PICTURES)..];
    last_few.iter().map(|level| (level.clone(), theme_of(level))).collect()
}
