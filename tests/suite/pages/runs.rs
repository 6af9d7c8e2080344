//! From the menu to the results: what waits, what is called out, what is heard, and that nothing
//! covers the play.

use crate::pages::look::solution;
use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, level_of, with_game, with_start};
use std::time::Duration;
use tank_battle::file_manager::shipped_campaign;
use tank_battle::game::Theme;
use tank_battle::lang::Lang::{En, Zh};
use tank_battle::run::{Level, LevelKind, Sight};
use tank_battle::sound::{Sound, Tune};
use tank_battle::view::ricochet::Model;
use tank_battle::view::{self, Area, Figure, Shape, emblem_of};
use tank_battle::widget::Start;

fn pass_seconds(game: &mut Driver, seconds: u32) {
    (0..4 * seconds).for_each(|_| game.frame(Duration::from_millis(250)));
}

/// Fails unless the frame has a tank, or if a box of some size is drawn over one.
#[track_caller]
fn assert_no_tank_is_covered(game: &Driver, level: &Level) {
    // A turret, or a whole tank of Classic, is the end of the tank's emblem.
    let of_foe = |sight| if let Sight::Foe(foe) = sight { Some(emblem_of(foe)) } else { None };
    let mut emblems: Vec<Figure> = level.sights().into_iter().filter_map(of_foe).collect();
    emblems.extend([Model::PLAYER.emblem(), view::classic::player_emblem(0)]);
    let is_tank = |figure: &Figure| {
        figure.parts().len() > 4
            && emblems
                .iter()
                .any(|it| it.parts().ends_with(&figure.parts()[figure.parts().len() - 4..]))
    };
    let field_ends = game.shapes.iter().rposition(|shape| matches!(shape, Shape::Clip(_))).unwrap();
    let (field, over) = game.shapes.split_at(field_ends);
    let tanks =
        field.iter().filter(|shape| matches!(shape, Shape::Figure(figure, _) if is_tank(figure)));
    let tanks: Vec<Area> = tanks.map(Shape::bounds).collect();
    assert!(!tanks.is_empty());
    for cover in
        over.iter().filter(|shape| matches!(shape, Shape::Block(area, ..) if area.w > 100.0))
    {
        assert!(
            !tanks.iter().any(|tank| tank.overlaps(cover.bounds())),
            "{}: {cover:?}",
            level.names().0
        );
    }
}

#[test]
fn a_run_waits_under_its_whole_hint_which_covers_no_tank() {
    let sandbox = Sandbox::new();
    for (lang, level) in [En, Zh]
        .into_iter()
        .flat_map(|lang| shipped_campaign(LevelKind::Ricochet).iter().map(move |it| (lang, it)))
    {
        with_start(&sandbox.datas(), lang, Start::Play(level.clone()), |game| {
            pass_seconds(game, 2);
            game.expect("0:00");
            let squeezed = |text: &str| text.replace(' ', "");
            assert!(squeezed(&game.lines().concat()).contains(&squeezed(lang.pick(level.hints()))));
            game.expect(if lang == En { "New enemy" } else { "新敌人" });
            assert_no_tank_is_covered(game, level);
            game.key("A");
            pass_seconds(game, 1);
            assert!(
                game.sees("0:01")
                    && !game.sees(if lang == En { "to start" } else { "即可开始" })
            );
        });
    }
}

#[test]
fn in_an_arena_full_of_tanks_the_hint_takes_the_bar() {
    let enemies =
        (0..90).map(|n| format!("enemy 0 {} {} 1 1\n", 90 + n % 10 * 125, 30 + n / 10 * 75));
    let level = level_of(&format!(
        "name Full\nhint Run.\nstars 1 1 1\nplayer 0 25 330 9\n{}",
        enemies.collect::<String>()
    ));
    with_start(&Sandbox::new().datas(), En, Start::Play(level.clone()), |game| {
        assert!(game.place_of("Run.").bottom() <= 60.0);
        assert_no_tank_is_covered(game, &level);
    });
}

#[test]
fn neither_the_results_nor_the_replay_bar_cover_a_tank() {
    let corners = "name Corners\nstars 1 1 1\nplayer 0 1250 630 5\nenemy 0 30 630 1 1 sentry\nenemy 0 1250 30 1 1 sentry";
    for level in [level_of(corners), shipped_campaign(LevelKind::Classic)[0].clone()] {
        with_start(&Sandbox::new().datas(), En, Start::Play(level.clone()), |game| {
            assert_no_tank_is_covered(game, &level);
            game.key("Enter");
            game.repeat_until("Watch", |game| pass_seconds(game, 1));
            pass_seconds(game, 1);
            assert_no_tank_is_covered(game, &level);
            game.click("Watch");
            game.wait_for("1×");
            game.wait(0.4);
            assert_no_tank_is_covered(game, &level);
        });
    }
}

#[test]
fn an_enemy_is_introduced_until_a_level_that_has_it_is_won() {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.register("Ann");
        game.key("Enter");
        game.expect("New enemy: Patrol");
        crate::pages::menus::win_first_level(game);
        game.key("Enter");
        assert!(game.sees("Slalom") && game.sees("to start") && !game.sees("New enemy"));
    });
}

#[test]
fn dying_with_a_star_keeps_it_and_says_what_happened_and_only_a_clear_has_the_fanfare() {
    let two = "name Two\nstars 200 200 100\nplayer 0 200 330 5\nenemy 0 400 330 1 100\nenemy 0 200 100 1 100 sentry";
    for (level, heading, story, has_fanfare) in
        [(two, "Destroyed", "A sentry shot you You keep ★", false), (DUEL, "Victory!", "", true)]
    {
        with_start(&Sandbox::new().datas(), En, Start::Play(level_of(level)), |game| {
            game.key("Space");
            game.wait_for("Watch");
            game.wait(2.0);
            game.expect(&format!("{heading} {story}"));
            let sounds: Vec<Sound> =
                game.widget.take_soundtrack().cues.iter().map(|cue| cue.sound).collect();
            assert!(sounds.contains(&Sound::Star(0)) && !sounds.contains(&Sound::Loss));
            assert_eq!(
                (sounds.contains(&Sound::Win), game.sees("Victory!")),
                (has_fanfare, has_fanfare)
            );
        });
    }
}

#[test]
fn bank_shots_and_double_kills_are_called_out_and_the_tune_thins_as_enemies_fall() {
    with_start(&Sandbox::new().datas(), En, Start::Watch(solution("levels/21-igloos")), |game| {
        let music = |game: &mut Driver| game.widget.take_soundtrack().music;
        assert_eq!((music(game).tune, music(game).fullness), (Tune::Of(Theme::Snowfield), 100));
        game.wait_for("BANK SHOT ×2 · DOUBLE KILL");
        assert_eq!(music(game).fullness, 50);
        assert!(game.ever_shown.contains("BANK SHOT"));
    });
}

#[test]
fn the_replay_behind_the_menu_rests_when_nobody_watches_and_under_reduced_motion() {
    with_game(&Sandbox::new().datas(), En, |game| {
        let moves_after = |game: &mut Driver, seconds| {
            pass_seconds(game, seconds);
            game.widget.window_requests().next_frame.is_some()
        };
        game.register("Ann");
        assert!(moves_after(game, 29) && !moves_after(game, 2));
        game.key("Down");
        assert!(moves_after(game, 1));
        game.is_behind = true;
        assert!(!moves_after(game, 1) && game.widget.take_soundtrack().music.volume == 0);
        game.is_behind = false;
        game.click("Settings");
        game.click_at(400.0, game.place_of("Reduced motion").center().y);
        game.click_at(330.0, game.place_of("Music").center().y);
        game.key("Escape");
        assert!(!moves_after(game, 1));
        let music = game.widget.take_soundtrack().music;
        assert_eq!((music.tune, music.volume), (Tune::Menu, 60));
    });
}

#[test]
fn continue_leads_into_the_campaign_that_was_played_last() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.click("Classic");
        game.key("Enter");
    });
    with_game(&sandbox.datas(), En, |game| {
        game.click("Continue");
        game.expect("Stage 1 · Boot Camp");
        assert_eq!(game.widget.take_soundtrack().music.tune, Tune::Classic);
    });
}
