//! Setting up to play together: the seats, and under them the choices of a match or co-op's rules.
//! Each change is saved at once.

mod card;
mod choices;
pub mod seats;
mod tabs;

use crate::file_manager::{self, Member};
use crate::lang::Say;
use crate::run::{LevelKind, Mode};
use crate::seat::{Players, Seat};
use crate::series::{Evening, LineUp, Versus};
use crate::ui::{Button, Fit, Ui};
use crate::versus::Team;
use crate::view::Edge;
use crate::view::theme::{BODY, DIM, GOLD};
use crate::widget::options::PlayOptions;
use crate::widget::{App, Form, Request};
pub use card::{SeatCard, SeatChange, SeatsFor};
pub use choices::{Choices, picture_and_words};
pub use tabs::{Tabs, show_note};

pub struct Lobby {
    /// `None` for co-op.
    choices: Option<Choices>,
    tabs: Tabs,
}

impl Lobby {
    /// That of Versus, or else that of co-op.
    pub fn new(mode: Mode, app: &mut App) -> Self {
        let page =
            Self { choices: (mode == Mode::Versus).then(Choices::default), tabs: Tabs::default() };
        app.evening = Evening::default();
        let mut lobby = app.files.settings.lobby.clone();
        seats::refresh(page.members(&mut lobby), app);
        app.change_settings(|settings| settings.lobby = lobby);
        page
    }

    fn members<'a>(&self, lobby: &'a mut file_manager::Lobby) -> &'a mut Vec<Member> {
        if self.choices.is_some() { &mut lobby.versus_seats } else { &mut lobby.coop_seats }
    }

    /// Co-op is chosen for the level pages, whose `options` these are. It opens them unless it `has_levels` beneath it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        options: &mut PlayOptions,
        has_levels: bool,
    ) {
        let (lang, mut lobby) = (ui.lang, app.files.settings.lobby.clone());
        let purpose = if self.choices.is_some() { SeatsFor::Versus } else { SeatsFor::Coop };
        let has_teams = purpose == SeatsFor::Versus && lobby.teams;
        // Before any button, since a key that joins must not press one.
        seats::let_join(ui, app, self.members(&mut lobby));
        ui.focus.prefer("start");
        if self.tabs.shows_seats(ui) {
            seats::show(ui, app, self.members(&mut lobby), purpose, has_teams);
            if purpose == SeatsFor::Versus {
                for (seat, wins) in Seat::ALL
                    .into_iter()
                    .zip(app.evening.wins_of(&app.admitted(&lobby.versus_seats)))
                {
                    SeatCard::of(ui, seat, Players::Four).wins(ui, wins);
                }
            }
        }
        let (game, footer) = (self.tabs.game_panel(ui), ui.footer_row());
        let players = Players::ALL[self.members(&mut lobby).len() - 1];
        let is_alone = players == Players::One;
        let obstacle = match &mut self.choices {
            Some(choices) => {
                let teams = Seat::ALL.map(|seat| {
                    lobby.versus_seats.get(seat.index()).map_or(Team::BOTH[0], |it| it.team)
                });
                if let Some(area) = game {
                    choices.show(ui, app, area, &mut lobby, players);
                }
                let data = Choices::data(ui, app, &lobby, teams);
                let fault = choices.fault(&data, players);
                let label = if is_alone { lang.add_a_bot() } else { lang.start() };
                let start = Button::new("start", label).primary();
                if start.show(ui, footer.strip(Edge::Right, 0.0, 240.0)) {
                    match fault {
                        _ if is_alone => seats::add_a_bot(&mut lobby.versus_seats),
                        Some(fault) => app.request(Request::Toast(fault.say(lang))),
                        None => {
                            let line_up = LineUp::of(&app.files, &lobby.versus_seats);
                            app.request(Request::Play(Box::new(Versus(data)), line_up))
                        }
                    }
                }
                fault.map(|fault| fault.say(lang))
            }
            None => {
                if let Some(area) = game {
                    ui.frame.paragraph(area.inset(12.0, 8.0), &lang.coop_rules(), BODY);
                }
                coop(ui, app, &mut lobby.coop_seats, options, has_levels);
                None
            }
        };
        let aiming =
            if app.uses_touch() { lang.aiming_by_touch() } else { lang.aiming_with_keys() };
        let (note, color) = obstacle.map_or((aiming, DIM), |words| (words, GOLD));
        show_note(ui, 0.0, 850.0, &note, color);
        self.tabs.show(ui);
        ui.header(&if self.choices.is_some() { lang.versus() } else { lang.coop() });
        app.change_settings(|settings| settings.lobby = lobby);
    }
}

fn coop(
    ui: &mut Ui,
    app: &mut App,
    members: &mut Vec<Member>,
    options: &mut PlayOptions,
    has_levels: bool,
) {
    let (lang, has_partner) = (ui.lang, members.len() > 1);
    let label = if has_partner { lang.play_together() } else { lang.add_a_bot() };
    let buttons = [Button::new("alone", lang.play_alone()), Button::new("start", label).primary()];
    let [alone, together] = ui.buttons(ui.footer_row(), Fit::Right, buttons);
    if together && !has_partner {
        return seats::add_a_bot(members);
    }
    if alone {
        options.level_players = Players::One;
    } else if together || options.is_coop() {
        options.level_players = Players::ALL[members.len() - 1];
    }
    if alone || together {
        app.request(Request::Back);
        app.request_all((!has_levels).then_some(Request::Levels(LevelKind::Ricochet)));
    }
    if together {
        let form = Form::for_missing_password(app, &LineUp::of(&app.files, members));
        app.request_all(form.map(Request::Fill));
    }
}
