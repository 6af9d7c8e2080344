//! What the game tells a newcomer of as it comes up, and how soon they get to it.

use super::look::solution;
use super::together::opened_as;
use crate::files::samples::loss;
use crate::files::saves::{record_run, restart, with_ann};
use crate::support::Sandbox;
use crate::support::pages_driver::{Driver, code_of, with_game, with_start};
use std::time::Duration;
use tank_battle::bot::human_like_run;
use tank_battle::classic::Rules;
use tank_battle::file_manager::shipped_campaign;
use tank_battle::input::Input;
use tank_battle::lang::Lang::{En, Zh};
use tank_battle::math::Ticks;
use tank_battle::run::{LevelKind, Setup, Sight, World};
use tank_battle::seat::Players;
use tank_battle::series::{Campaign, theme_of};
use tank_battle::view::theme::BACKGROUND;
use tank_battle::view::{Layout, Scene, Shape};
use tank_battle::widget::Start;
use tank_battle::work::finish;

const ZOO: &str = "name Zoo\nstars 1 1 1\nplayer 0 60 330 9\nbarrel 900 60\nenemy 0 1200 60 1 1
enemy 0 1200 160 1 1 sentry\nenemy 0 1200 260 1 1 hunter\nenemy 0 1200 360 1 1 sniper";

/// Waits through every page of the card, and gives the headings of what it introduces.
fn introduced(game: &mut Driver) -> Vec<String> {
    game.ever_shown.clear();
    (0..40).for_each(|_| game.frame(Duration::from_secs(1)));
    game.ever_shown.iter().filter(|text| text.starts_with("New")).cloned().collect()
}

#[test]
fn each_of_four_new_enemies_and_an_object_is_introduced_once_also_after_a_restart() {
    let sandbox = Sandbox::new();
    let introduced_in = |level: &str| {
        with_game(&sandbox.datas(), En, |game| {
            game.import(&code_of(level));
            game.key("Enter");
            let headings = introduced(game);
            game.key("Enter");
            game.wait(0.1);
            game.send(Input::Close);
            headings
        })
    };
    let enemies = ["Hunter", "Patrol", "Sentry", "Sniper"].map(|it| format!("New enemy: {it}"));
    assert_eq!(introduced_in(ZOO), [&enemies[..], &["New: Barrel".to_owned()]].concat());
    assert_eq!(introduced_in(&format!("{ZOO}\nmines 1")), ["New: Mines"]);
}

#[test]
fn either_enter_starts_the_run_under_the_card() {
    for enter in ["Enter", "KeypadEnter"] {
        with_game(&Sandbox::new().datas(), En, |game| {
            game.click("Play");
            game.expect("Drive or fire to start");
            game.key(enter);
            game.wait(1.5);
            game.expect("0:01");
        });
    }
}

#[test]
fn the_first_stage_says_to_guard_the_base() {
    for (lang, classic, words) in
        [(En, "Classic", "Guard your base"), (Zh, "经典模式", "守住大本营")]
    {
        with_game(&Sandbox::new().datas(), lang, |game| {
            game.click(classic);
            game.key("Enter");
            game.expect(words);
        });
    }
}

#[test]
fn no_page_of_a_card_covers_an_object() {
    let is_a_card =
        |shape: &&Shape| matches!(shape, Shape::Block(_, _, it) if *it == BACKGROUND.faded(0.88));
    let sandbox = Sandbox::new();
    with_start(&sandbox.datas(), En, Start::Splash, |first| {
        let mut cards = 0;
        for (lang, level) in
            shipped_campaign(LevelKind::Ricochet).iter().flat_map(|it| [(En, it), (Zh, it)])
        {
            let scene = Scene::new(
                &Setup::from(level.clone()),
                &World::new(level, Players::One),
                theme_of(level),
            );
            let objects = scene.places_of_objects(level, Layout::Whole);
            let mut game = first.another(&sandbox.datas(), lang, Start::Play(level.clone()));
            for _ in 0..if objects.is_empty() { 0 } else { 8 } {
                game.frame(Duration::from_secs(4));
                for card in game.shapes.iter().filter(is_a_card).map(Shape::bounds) {
                    assert!(!objects.iter().any(|it| it.overlaps(card)), "{}", level.names().0);
                    cards += 1;
                }
            }
        }
        assert!(cards > 300, "{cards}");
    });
}

#[test]
fn the_pause_menu_makes_way_for_a_look_at_the_level_and_no_time_passes() {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.key("Enter Enter Escape");
        game.click("Study the level");
        game.wait(3.0);
        assert!(game.sees("0:00") && !game.sees("Paused"));
        game.key("Escape");
        game.expect("Paused");
    });
}

#[test]
fn a_boss_is_announced_and_so_is_each_later_phase() {
    with_start(
        &Sandbox::new().datas(),
        En,
        Start::Watch(solution("levels/36-the-juggernaut")),
        |game| {
            for words in ["BOSS: ", "PHASE 2", "PHASE 3"] {
                game.wait_for(words);
            }
        },
    );
}

/// The bot plays the latest open level that it has not won, and half a minute goes by between its runs.
#[test]
fn the_human_like_bot_gets_from_nothing_to_the_first_boss_in_twenty_minutes() {
    let (_sandbox, mut files) = with_ann();
    let (levels, mut time) = (shipped_campaign(LevelKind::Ricochet), Ticks::ZERO);
    let mut open = Campaign::of(&files, LevelKind::Ricochet).open();
    for seed in 0.. {
        let is_next = |&index: &usize| open[index] && !files.player().has_won(&levels[index]);
        let index = (0..36).rfind(is_next).unwrap();
        if index == 35 {
            break;
        }
        let outcome = finish(human_like_run(&levels[index], Rules::Usual, seed)).outcome().unwrap();
        record_run(&mut files, &levels[index], &outcome, None).1.unwrap();
        time += outcome.ticks + Ticks::from_seconds(30);
        assert!(time < Ticks::from_seconds(20 * 60), "it is at level {}", index + 1);

        let before = std::mem::replace(&mut open, Campaign::of(&files, LevelKind::Ricochet).open());
        assert!(before.iter().zip(&open).all(|(was, is)| was <= is), "a level has locked again");
    }
}

#[test]
fn what_a_card_had_no_time_for_is_introduced_later_even_after_a_win() {
    let (_sandbox, mut files) = with_ann();
    let (run, levels) =
        (solution("levels/53-mission-control"), shipped_campaign(LevelKind::Ricochet));
    let sights = levels[52].sights();
    files.profile_mut().meet(&sights[..3]).unwrap();
    record_run(&mut files, &levels[52], &run.verify().unwrap().0, None).1.unwrap();
    let campaign = Campaign::of(&files, LevelKind::Ricochet);
    assert_eq!(
        (campaign.new_sights(&levels[52]), campaign.open_levels()),
        (sights[3..].to_vec(), 1)
    );
}

#[test]
fn a_player_from_before_keeps_each_level_up_to_their_last_win_and_is_not_told_of_what_is_in_it() {
    let (sandbox, levels) = (Sandbox::new(), shipped_campaign(LevelKind::Ricochet));
    let score = format!("score {} 100 1 won", levels[9].fingerprint());
    sandbox.write(
        "我的 datas/players/1.txt",
        format!("tank-battle player 1\nid 1\nname Ann\n{score}\nend\n"),
    );
    let mut files = opened_as(&sandbox, "Ann");
    for _ in 0..2 {
        let campaign = Campaign::of(&files, LevelKind::Ricochet);
        assert_eq!((campaign.open_levels(), campaign.new_sights(&levels[9])), (12, Vec::new()));
        let stage = &shipped_campaign(LevelKind::Classic)[0];
        record_run(&mut files, stage, &loss(stage).1, None).1.unwrap();
        files.profile_mut().meet(&[Sight::Base]).unwrap();
        files = restart(files);
    }
}
