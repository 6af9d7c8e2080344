//! What to do after a run: go on, try again, watch it or send it.

use super::{INSIDE, LAST_ROW, MAIN_ROW, Results};
use crate::campaign::{self, Origin, Playlist};
use crate::file_manager::Export;
use crate::lang::words;
use crate::run::{LevelKind, Outcome, World};
use crate::ui::{Button, Fit, Ui};
use crate::view::Area;
use crate::view::theme::BODY;
use crate::widget::file_actions::FileAction;
use crate::widget::pages::play::overlays::room_buttons;
use crate::widget::pages::play::verdict::ArcadeNews;
use crate::widget::pages::play::{Choice, Cockpit};
use crate::widget::pages::{scores, share};
use crate::widget::party::Role;
use crate::widget::{App, Request};

/// After so many losses in a row the bot offers to show the way.
const LOSSES_FOR_HELP: u32 = 3;

impl Results {
    /// Shows all three rows, and gives what is chosen about the run itself.
    pub(super) fn buttons(
        &self,
        ui: &mut Ui,
        app: &mut App,
        playlist: &Playlist,
        cockpit: &Cockpit,
    ) -> Option<Choice> {
        let world = cockpit.world();
        let choice = match cockpit.party.role {
            Role::Alone if playlist.origin == Origin::Gauntlet => None,
            Role::Alone => self.main_buttons(ui, app, MAIN_ROW, playlist, world),
            role => room_buttons(
                ui,
                MAIN_ROW,
                role,
                ui.lang.retry(),
                self.outcome.won() && playlist.next(world).is_some(),
            ),
        };
        self.replay_buttons(ui, app, INSIDE.row(512.0, 42.0), playlist);
        if !matches!(playlist.origin, Origin::Arcade | Origin::Gauntlet) {
            self.rival_buttons(ui, app, LAST_ROW, playlist);
        }
        choice
    }

    fn main_buttons(
        &self,
        ui: &mut Ui,
        app: &mut App,
        row: Area,
        playlist: &Playlist,
        world: &World,
    ) -> Option<Choice> {
        let (lang, won, kind) = (ui.lang, self.outcome.won(), playlist.level().kind());
        let onward = self.way_onward(app, playlist, world);
        let is_arcade = playlist.origin == Origin::Arcade;
        let leave = match playlist.origin {
            Origin::Test => lang.back_to_editor(),
            Origin::Arcade if self.verdict.arcade == Some(ArcadeNews::PutAside) => lang.put_aside(),
            Origin::Arcade => lang.high_scores(),
            _ => lang.leave_level(),
        };
        let retry = if won { lang.retry() } else { words::of_kind(lang, kind).retry_after_loss };
        let is_the_way_on = (won || is_arcade) && onward.is_none();
        let mut buttons = vec![Button::new("leave", leave).primary_if(is_the_way_on)];
        let mut choices = vec![Choice::Leave];
        if !is_arcade {
            buttons.push(Button::new("retry", retry).primary_if(!won));
            choices.push(Choice::Restart);
        }
        if let Some((label, _)) = &onward {
            buttons.push(Button::new("onward", label).primary_if(won));
        }
        let clicked = ui.button_list(row, Fit::Fill, buttons)?;
        if let Some(&choice) = choices.get(clicked) {
            return Some(choice);
        }
        let (_, request) = onward?;
        app.request_all([Request::Back, request]);
        None
    }

    /// Where the last button leads, if anywhere.
    fn way_onward(
        &self,
        app: &App,
        playlist: &Playlist,
        world: &World,
    ) -> Option<(String, Request)> {
        let (lang, kind) = (app.lang, playlist.level().kind());
        let won = self.outcome.won() && !self.verdict.was_stepped;

        if kind == LevelKind::Classic && !won {
            let again = playlist.over_again().filter(|_| playlist.origin != Origin::Arcade)?;
            return Some((lang.first_stage_again(), Request::Play(again)));
        }
        match playlist.next(world) {
            Some(next) => campaign::is_open(&app.files, &next)
                .then(|| (lang.next_level(), Request::Play(next))),
            None => {
                let total = playlist.carried_score.saturating_add(self.outcome.score);
                let finale =
                    matches!(playlist.origin, Origin::Campaign | Origin::Arcade | Origin::Pack(_));
                (won && finale).then(|| (lang.finish(), Request::Finale(playlist.clone(), total)))
            }
        }
    }

    fn replay_buttons(&self, ui: &mut Ui, app: &mut App, row: Area, playlist: &Playlist) {
        let (lang, level, won) = (ui.lang, playlist.level(), self.outcome.won());
        let is_stuck =
            !won && app.losses(level.fingerprint().under(playlist.rules)) >= LOSSES_FOR_HELP;
        let buttons = [
            Button::new("watch", lang.watch()).enabled(self.replay.is_some()),
            Button::new("save replay", lang.save_replay()).enabled(self.replay.is_some()),
            if is_stuck {
                Button::new("solve", lang.show_me_how())
            } else {
                Button::new("share", lang.share())
            },
        ];
        let [watch, save, third] =
            ui.buttons(row, Fit::Fill, buttons.map(|button| button.sized(BODY)));
        match &self.replay {
            Some(replay) if watch => app.request(Request::Watch(replay.clone())),
            Some(replay) if save => {
                app.request(Request::Do(FileAction::Export(Export::Replay(replay.clone()))))
            }
            _ => {}
        }
        if third && is_stuck {
            app.request(Request::Solve(level.clone(), playlist.rules));
        } else if third {
            let tested = self.replay.clone().filter(|_| won && playlist.origin == Origin::Test);
            let proof = tested.or_else(|| share::best_win(app, level, self.outcome.players));
            app.request(Request::Share(level.clone(), Vec::from_iter(proof)));
        }
    }

    fn rival_buttons(&self, ui: &mut Ui, app: &mut App, row: Area, playlist: &Playlist) {
        let (own, Outcome { rules, players, .. }) = (self.verdict.standings.own(), self.outcome);
        let buttons = [
            Button::new("scores", ui.lang.scores()),
            Button::new("send", ui.lang.send_my_run())
                .enabled(own.is_some_and(|own| own.record.won && own.run.is_some())),
        ];
        match ui.buttons(row, Fit::Fill, buttons.map(|button| button.sized(BODY))) {
            [true, _] => app.request(Request::Scores(playlist.level().clone(), rules, players)),
            [_, true] => scores::send_best_run(
                ui,
                app,
                playlist.level(),
                rules,
                players,
                playlist.origin.day(),
            ),
            _ => {}
        }
    }
}
