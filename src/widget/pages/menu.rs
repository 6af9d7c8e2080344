//! The main menu.

use super::levels;
use super::picture_card::PictureCard;
use crate::input::Intent;
use crate::lang::words;
use crate::run::LevelKind;
use crate::series::{Campaign, stars_in, wins_in};
use crate::ui::{Button, FINGER, Fit, Ui};
use crate::view::ricochet::Model;
use crate::view::theme::{GOLD, GREEN, HEADING, LABEL};
use crate::view::{Area, Edge, Still, icons, logo, pos, posters};
use crate::widget::options::PlayOptions;
use crate::widget::{App, Dialog, Request};

/// Where the menu's parts go.
#[derive(Clone, Copy)]
struct Places {
    replay: Area,
    continue_button: Area,
    cards: Area,
    buttons: Area,
    player: Area,
}

const NORMAL: Places = Places {
    replay: Area::new(576.0, 56.0, 648.0, 334.0),
    continue_button: Area::new(56.0, 330.0, 220.0, 60.0),
    cards: Area::new(56.0, 412.0, 1168.0, 214.0),
    buttons: Area::new(56.0, 646.0, 694.0, 48.0),
    player: Area::new(884.0, 646.0, 340.0, 48.0),
};
const LARGE: Places = Places {
    replay: Area::new(690.0, 108.0, 574.0, 296.0),
    continue_button: Area::new(16.0, 318.0, 237.0, FINGER),
    cards: Area::new(16.0, 418.0, 1248.0, 192.0),
    buttons: Area::new(16.0, 624.0, 1248.0, FINGER),
    player: Area::new(690.0, 10.0, 574.0, FINGER),
};

#[derive(Default)]
pub struct Menu {
    pictures: [Still<()>; 5],
    /// How levels are played, from one visit of the level pages to the next.
    pub options: PlayOptions,
}

impl Menu {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let (lang, places) = (ui.lang, ui.pick(NORMAL, LARGE));
        app.tell_notices_in_a_frame(ui);
        app.backdrop.show(ui, places.replay, app.files.settings.reduced_motion);
        let corner = pos(places.cards.x, ui.pick(44.0, 28.0));
        logo(&mut ui.frame, corner, 0.75);
        continue_button(ui, app, places, self.options);
        let (cards, below) = (self.cards(app), ui.pick(74.0, 52.0));
        let count = cards.len();
        for (index, ((card, request), kept)) in
            cards.into_iter().zip(&mut self.pictures).enumerate()
        {
            if card.show(ui, ("card", index), places.cards.split(index, count, 16.0), below, kept) {
                app.request(request);
            }
        }
        buttons(ui, app, places.buttons);
        player(ui, app, places.player);
        if ui.shortcut('v') {
            let text = ui.system.paste();
            if app.invitation_in(&text).is_none() {
                app.request(Request::Levels(LevelKind::Ricochet));
            }
            app.request(Request::Paste(text));
        }
        // Going back from here ends the game, which would leave a browser an empty tab.
        if ui.wants(Intent::Back) && !app.is_in_a_browser() {
            let question = Dialog::new(lang.quit_question(), String::new()).cancel(lang.cancel());
            app.request(Request::Ask(question.main(lang.quit(), Some(Request::Quit))));
        }
    }

    /// Each card, and where it leads.
    fn cards(&self, app: &App) -> [(PictureCard, Request); 5] {
        use LevelKind::{Classic, Ricochet};
        let lang = app.lang;
        let campaign = |kind: LevelKind, draw| {
            let (player, levels) = (app.files.player(), app.files.library.campaign(kind));
            let (progress, color) = if kind.has_stars() {
                (format!("★ {}", stars_in(player, levels, self.options.players(kind))), GREEN)
            } else {
                (wins_in(player, levels).to_string(), GOLD)
            };
            let words::KindWords { name, caption, .. } = words::of_kind(lang, kind);
            // Co-op stays on, and has stars of its own.
            let is_coop = kind == Ricochet && self.options.is_coop();
            let name =
                if is_coop { lang.coop_of(self.options.level_players.count()) } else { name };
            let card = PictureCard { name, color, caption, progress: Some(progress), draw };
            (card, Request::Levels(kind))
        };
        let card = PictureCard::new;
        [
            campaign(Ricochet, |frame, area| posters::of_kind(frame, Ricochet, area)),
            campaign(Classic, |frame, area| posters::of_kind(frame, Classic, area)),
            (card(lang.together(), lang.together_caption(), 1, posters::versus), Request::Together),
            (
                card(lang.challenges(), lang.challenges_caption(), 2, posters::challenges),
                Request::Challenges,
            ),
            (card(lang.design(), lang.design_caption(), 3, posters::design), Request::OwnLevels),
        ]
    }
}

/// Goes straight into the next level of the campaign that was played last, or of one that is not
/// complete. Leaving that level leads to its level page.
fn continue_button(ui: &mut Ui, app: &mut App, places: Places, options: PlayOptions) {
    let (lang, last) = (ui.lang, app.files.player().last_mode());
    let is_open = |&kind: &LevelKind| !Campaign::of(&app.files, kind).is_complete();
    let kind = [last].into_iter().chain(LevelKind::ALL).find(is_open).unwrap_or(last);
    let playlist = levels::onward(&app.files, kind);

    let label = if app.files.player().is_new() { lang.play() } else { lang.continue_playing() };
    let (name, area) = (words::level_name(lang, playlist.level()), places.continue_button);
    let caption = area.column(area.w + 18.0, places.replay.x - area.right() - 30.0);
    let number = format!("{} {}", words::of_kind(lang, kind).name, playlist.index + 1);
    ui.frame.elided(caption.row(0.0, area.h / 2.0), &number, LABEL.colored(GREEN));
    ui.frame.elided(caption.row(area.h / 2.0, area.h / 2.0), &name, LABEL);
    if Button::new("continue", label).primary().sized(HEADING).show(ui, area) {
        app.request_all([Request::Levels(kind), options.play(&app.files, playlist)]);
    }
}

fn buttons(ui: &mut Ui, app: &mut App, row: Area) {
    let lang = ui.lang;
    let mut buttons = vec![
        (Button::new("help", lang.how_to_play()), Some(Request::Help)),
        (Button::new("settings", lang.settings()), Some(Request::Settings)),
    ];
    // A newcomer may not be able to read their way to Settings.
    if app.files.profile().is_guest() {
        buttons.push((Button::new("language", lang.other_language()), None));
    }
    if !app.is_in_a_browser() {
        buttons.push((Button::new("quit", lang.quit()), Some(Request::Quit)));
    }
    match ui.button_list(row, Fit::Fill, buttons) {
        Some(Some(request)) => app.request(request),
        Some(None) => app.switch_language(),
        None => {}
    }
}

/// A button with who is playing, and their stars in all levels.
fn player(ui: &mut Ui, app: &mut App, area: Area) {
    if ui.button("player", area, String::new()) {
        app.request(Request::Players);
    }
    let (face, name) =
        (area.row(0.0, area.h - 3.0), words::player_name(ui.lang, app.files.player().name()));
    let stars = app.files.stars(app.files.player()).to_string();
    let star = pos(face.right() - ui.frame.width(&stars, LABEL) - 36.0, face.center().y);
    ui.frame.figure(Model::PLAYER.emblem(), face.column(0.0, 56.0).center().pose().scaled(0.66));
    ui.frame.elided(face.column(60.0, star.x - face.x - 80.0), &name, LABEL);
    ui.frame.figure(icons::star(12.0, GOLD), star.pose());
    ui.frame.text(face.strip(Edge::Right, 16.0, 100.0), &stars, LABEL.right());
}
