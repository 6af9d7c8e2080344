//! The choices of a match: its sides, its rounds, its arena, its handicap and its pick-ups.

use crate::file_manager::{ArenaChoice, FileManager, Lobby, shipped_arenas};
use crate::lang::words;
use crate::run::{Fault, Level, LevelKind, Setup};
use crate::seat::Players;
use crate::series::{Playlist, theme_of_run};
use crate::ui::{Button, Ui, choice, chooser};
use crate::versus::{Match, MatchData, PickUpKind, Team, Venue};
use crate::view::theme::{BACKGROUND, BODY, BUTTON, DIM, GREEN, PANEL, RADIUS, SMALL, TEXT};
use crate::view::{Area, Edge, Still, pos, versus};
use crate::widget::App;
use std::collections::BTreeSet;
use std::sync::Arc;

const ROUNDS: [u32; 7] = [1, 2, 3, 5, 7, 10, 15];

#[derive(Default)]
pub struct Choices {
    picture: Still<(Venue, Players)>,
    /// The last match that was checked, without its seed, and what was found.
    checked: Option<(MatchData, Players, Option<Fault>)>,
}

impl Choices {
    /// Lets the user change `lobby`, for so many `players`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        app: &App,
        area: Area,
        lobby: &mut Lobby,
        players: Players,
    ) {
        let (lang, (picture, fields)) = (ui.lang, picture_and_words(area));
        let (pitch, label_width) = ui.pick((48.0, 150.0), (98.0, 190.0));
        let mut rows = (0..).map(|index| pitch * index as f32);
        let mut field = |ui: &mut Ui, label: String| {
            let row = fields.row(rows.next().unwrap_or_default(), ui.finger(42.0));
            ui.frame.text(row.column(0.0, label_width), &label, BODY.colored(DIM));
            row.column(label_width, row.w - label_width)
        };
        let place = field(ui, lang.sides());
        let name = if lobby.teams { lang.two_teams() } else { lang.each_for_itself() };
        choice(ui, "sides", place, &name, &[false, true], &mut lobby.teams);
        let place = field(ui, lang.rounds_to_win());
        let (for_rounds, for_handicap) = (place.split(0, 2, 8.0), place.split(1, 2, 8.0));
        choice(ui, "rounds", for_rounds, &lobby.rounds.to_string(), &ROUNDS, &mut lobby.rounds);
        if Button::new("handicap", lang.handicap()).chosen(lobby.handicap).show(ui, for_handicap) {
            lobby.handicap = !lobby.handicap;
        }
        let place = field(ui, lang.arena());
        choose_arena(ui, &app.files, place, lobby);
        let place = field(ui, lang.pick_ups());
        pick_ups(ui, place.row(0.0, ui.pick(78.0, 130.0)), lobby);
        self.picture(ui, picture, venue(&app.files, lobby.arena), players);
    }

    /// The match that `lobby` describes, between these `teams` if it has any.
    pub fn data(ui: &Ui, app: &App, lobby: &Lobby, teams: [Team; Players::MOST]) -> MatchData {
        MatchData {
            seed: ui.now.subsec_nanos(),
            rounds: lobby.rounds,
            teams: lobby.teams.then_some(teams),
            pick_ups: lobby.pick_ups.clone(),
            venue: venue(&app.files, lobby.arena),
            handicap: lobby.handicap,
        }
    }

    /// What keeps so many `players` from playing `data`. It is worked out only when that changes.
    pub fn fault(&mut self, data: &MatchData, players: Players) -> Option<Fault> {
        let data = MatchData { seed: 0, ..data.clone() };
        self.checked.take_if(|(checked, count, _)| (&*checked, *count) != (&data, players));
        let check = || (data.clone(), players, Setup::from(data).fault(players));
        let (.., fault) = self.checked.get_or_insert_with(check);
        *fault
    }

    /// Shows how a round at `venue` begins.
    pub fn picture(&mut self, ui: &mut Ui, area: Area, venue: Venue, players: Players) {
        let players = players.max(Players::Two);
        let data = Arc::new(MatchData { venue: venue.clone(), ..MatchData::default() });
        self.picture.show(&mut ui.frame, area, (venue, players), |frame| {
            frame.block(area, 0.0, BACKGROUND);
            if data.fault(players).is_none() {
                let theme = theme_of_run(&Setup::Match(Arc::clone(&data)));
                versus::preview(frame, &Match::new(&data, players), area, theme);
            }
        });
        ui.frame.round_off(area, PANEL);
    }
}

/// Divides the panel of what is to be played.
pub fn picture_and_words(area: Area) -> (Area, Area) {
    (area.column(0.0, 430.0).row(0.0, area.h.min(282.0)), area.column(452.0, area.w - 452.0))
}

/// What `choice` stands for. A level that is gone, or can be no arena, gives way to mazes.
fn venue(files: &FileManager, choice: ArenaChoice) -> Venue {
    let arenas = shipped_arenas().iter();
    match choice {
        ArenaChoice::Mazes => Venue::Mazes,
        ArenaChoice::MazesWithObjects => Venue::MazesWithObjects,
        ArenaChoice::AllArenas => Venue::Arenas(arenas.filter_map(Level::arena).collect()),
        ArenaChoice::Level(wanted) => {
            let made = arenas.filter(|it| it.fingerprint() == wanted).find_map(Level::arena);
            let any = || files.level(wanted).filter(|it| it.faults().is_empty())?.arena();
            match made {
                Some(arena) => Venue::Arenas(vec![arena]),
                None => any().map_or(Venue::Mazes, Venue::Level),
            }
        }
    }
}

/// Steps through mazes, arenas and the levels that are open. Any other may have been chosen on its card.
fn choose_arena(ui: &mut Ui, files: &FileManager, area: Area, lobby: &mut Lobby) {
    let name = words::venue(ui.lang, &venue(files, lobby.arena));
    let name = ui.frame.shortened(&name, area.w - ui.pick(60.0, 80.0), BODY);
    if let Some(step) = chooser(ui, "arena", area, &name) {
        let open = Playlist::all_open(files, LevelKind::Ricochet);
        let levels = shipped_arenas().iter().chain(open.iter().map(Playlist::level));
        let mut seen = BTreeSet::new();
        let levels = levels.map(Level::fingerprint).filter(|&it| seen.insert(it));
        let mut all =
            vec![ArenaChoice::Mazes, ArenaChoice::MazesWithObjects, ArenaChoice::AllArenas];
        all.extend(levels.map(ArenaChoice::Level));
        let index = all.iter().position(|&other| other == lobby.arena).unwrap_or(0);
        lobby.arena = all[(index as i32 + step).rem_euclid(all.len() as i32) as usize];
    }
}

fn pick_ups(ui: &mut Ui, area: Area, lobby: &mut Lobby) {
    for (index, kind) in PickUpKind::ALL.into_iter().enumerate() {
        let tile = area.split(index, PickUpKind::ALL.len(), 8.0);
        let is_on = lobby.pick_ups.contains(&kind);
        let response = ui.clickable(("pick-up", index), tile);
        ui.frame.block(tile, RADIUS, if is_on { BUTTON } else { BACKGROUND });
        let pose = (tile.center() - pos(0.0, ui.pick(12.0, 18.0))).pose().scaled(ui.pick(1.0, 1.7));
        ui.frame.figure(versus::pick_up(kind), pose.faded(if is_on { 1.0 } else { 0.25 }));
        let style = SMALL.colored(if is_on { TEXT } else { DIM }).centered();
        ui.frame.text(
            tile.strip(Edge::Bottom, ui.pick(4.0, 12.0), 24.0),
            &words::pick_up(ui.lang, kind).0,
            style,
        );
        if response.focused {
            ui.focus_ring(tile.grown(-2.0), GREEN);
        }
        if response.clicked {
            let stays = |other: &PickUpKind| lobby.pick_ups.contains(other) != (*other == kind);
            lobby.pick_ups = PickUpKind::ALL.into_iter().filter(stays).collect();
        }
    }
}
