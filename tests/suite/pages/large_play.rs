//! Play and what surrounds it, in the Large layout. The driver checks every frame.

use super::together::{play_until, shooting_gallery};
use crate::net::pages::until_seen;
use crate::support::Sandbox;
use crate::support::pages_driver::{Driver, level_of, with_game, with_start};
use std::time::Duration;
use tank_battle::file_manager::{FileManager, shipped_campaign};
use tank_battle::input::PointerAction::{Move, Press};
use tank_battle::lang::Lang;
use tank_battle::run::LevelKind;
use tank_battle::session::Broadcast;
use tank_battle::view::{Pos, pos};
use tank_battle::widget::{Start, System};

const PAUSE: Pos = pos(1230.0, 46.0);

/// A game on a phone, whose labels are given as "English|中文".
struct Phone<'a, 'b> {
    game: &'a mut Driver<'b>,
    lang: Lang,
}

impl Phone<'_, '_> {
    fn word(&self, both: &'static str) -> &'static str {
        self.lang.pick(both.split_once('|').unwrap_or((both, both)))
    }

    #[track_caller]
    fn tap(&mut self, labels: &[&'static str]) {
        for label in labels {
            self.game.click(self.word(label));
            self.game.frame(Duration::from_millis(700));
        }
    }

    fn pause(&mut self) {
        self.game.drag(PAUSE, PAUSE);
    }

    /// Taps the magnifying glass, which is the last control.
    fn inspect(&mut self) {
        let glass = self.game.widget.controls().last().unwrap().center();
        self.game.drag(glass, glass);
    }

    /// Steps through a tick in the inspector, and hides it again.
    #[track_caller]
    fn step(&mut self) {
        self.inspect();
        self.tap(&["One step|前进一步", "One tick|前进一帧"]);
        assert!(!self.game.sees("F6"));
        self.inspect();
    }

    #[track_caller]
    fn play_until(&mut self, text: &'static str) {
        play_until(self.game, self.word(text));
    }
}

/// Runs `test` in each language, on the main menu of a `datas` that has these `files`.
fn on_phones(files: &[(&str, &str)], test: impl Fn(&mut Phone)) {
    for lang in [Lang::En, Lang::Zh] {
        let sandbox = Sandbox::new();
        for (name, text) in files {
            sandbox.write(&format!("我的 datas/{name}"), text);
        }
        with_game(&sandbox.datas(), lang, |game| {
            game.register("Annabelle the Great");
            game.by_touch = true;
            game.use_a_small_screen();
            test(&mut Phone { game, lang });
        });
    }
}

#[test]
fn a_level_from_its_briefing_to_its_replay() {
    on_phones(&[], |phone| {
        phone.tap(&["Ricochet|弹射模式", "1  First Shot|1  初次交锋"]);
        phone.game.repeat_until(phone.word("Watch|回放"), |game| {
            game.click_at(640.0, 390.0);
            game.frame(Duration::from_millis(240));
        });
        phone.game.wait(2.0);
        phone.tap(&["Watch|回放"]);
        phone.game.wait_for("0:00 /");
        assert!(!phone.game.sees(phone.word("Space|空格")));
        phone.step();
        phone.tap(&["← Back|← 返回", "Retry|再来一次"]);
        phone.game.click_at(640.0, 390.0);
        phone.game.wait(1.0);
        phone.pause();
        let (clock, controls) = (phone.game.place_of("0:01"), phone.game.widget.controls());
        assert!(!controls.iter().any(|control| control.overlaps(clock)));
        phone.step();
        phone.tap(&["Restart|重新开始"]);
        phone.game.expect(phone.word("Drive or fire|移动或开火"));
    });
}

#[test]
fn a_puzzle_from_its_tab_through_its_hints_and_a_shot_taken_back() {
    let puzzle = "tank-battle level 3\nname Pair\nhint Mind the corner\npuzzle\npierce\nbounces 0\nstars 200 200 100
player 0 200 330 1\nenemy 0 400 330 1 100 target\nenemy 0 200 130 1 100 runner";
    on_phones(&[("puzzles/00-pair.txt", puzzle)], |phone| {
        let [take_back, hint] = [142.0, 238.0].map(|y| pos(1230.0, y));
        phone.tap(&["Ricochet|弹射模式", "Puzzles|谜题", "1  Pair"]);
        phone.game.drag(hint, hint);
        phone.game.expect("Mind the corner");
        for _ in 0..2 {
            phone.game.click_at(460.0, 390.0);
            phone.play_until("Out of bullets|炮弹用完了");
            phone.game.wait(1.0);
            phone.game.drag(take_back, take_back);
            phone.game.wait(1.0);
            assert!(!phone.game.sees(phone.word("Out of bullets|炮弹用完了")));
        }
        phone.game.click_at(460.0, 390.0);
        phone.play_until("Out of bullets|炮弹用完了");
        phone.tap(&["Finish with ★☆☆|就此结束：★☆☆"]);
        phone.play_until("Watch|回放");
        phone.game.wait(2.0);
        phone.tap(&["Next →|下一关 →"]);
        for _ in 0..3 {
            phone.game.drag(hint, hint);
            phone.game.wait(1.0);
        }
        phone.game.expect(phone.word("Hint 3 of 3|提示 3/3"));
    });
}

#[test]
fn a_stage_for_two_from_its_briefing_to_its_replay() {
    on_phones(&[("stages/01-boot-camp.txt", &shooting_gallery())], |phone| {
        phone.tap(&["Classic|经典模式", "1 player|单人", "1  Gallery"]);
        phone.game.touch(1, Press, pos(230.0, 600.0));
        phone.game.touch(2, Press, pos(1200.0, 600.0));
        phone.game.wait(4.0);
        phone.play_until("Watch|回放");
        phone.tap(&["Watch|回放"]);
        phone.game.wait_for(" / ");
        phone.step();
    });
}

#[test]
fn a_match_of_teams_from_its_lobby_to_its_podium() {
    let seats = "versus_seats = [\"mouse a\", \"expert b\", \"normal b\"]\nversus_rounds = 1";
    on_phones(&[("settings.toml", seats)], |phone| {
        phone.tap(&[
            "Together|多人游戏",
            "Versus|对战模式",
            "Game|玩法",
            "Free-for-all|各自为战",
            "Seats|座位",
        ]);
        phone.tap(&["Join by touch|触屏加入", "Start|开始"]);
        phone.pause();
        phone.tap(&["Resume|继续"]);
        phone.play_until("Rematch|再战一场");
    });
}

#[test]
fn a_lost_stage_offers_all_its_ways_on_at_once() {
    // The first player starts beside the base, behind no wall.
    let open = format!(
        "tank-battle stage 1\nname Open\nenemies fast 20\n{}",
        format!("{}\n", "0".repeat(26)).repeat(26)
    );
    let stages = [("stages/01-boot-camp.txt", &*shooting_gallery()), ("stages/02-open.txt", &open)];
    on_phones(&stages, |phone| {
        phone.tap(&["Classic|经典模式", "1  Gallery"]);
        phone.game.touch(1, Press, pos(1200.0, 600.0));
        phone.play_until("Next →|下一关 →");
        phone.tap(&["Next →|下一关 →"]);
        phone.game.touch(2, Press, pos(150.0, 600.0));
        phone.game.touch(2, Move, pos(190.0, 600.0));
        phone.game.wait(3.0);
        phone.game.touch(3, Press, pos(1200.0, 600.0));
        phone.play_until("Game over|游戏结束");
        for way in ["Leave|离开", "Retry stage|重试本关", "From stage 1|从第 1 关开始"] {
            phone.game.expect(phone.word(way));
        }
    });
}

#[test]
fn taps_pass_the_first_level_of_a_marathon() {
    with_game(&Sandbox::new().datas(), Lang::En, |game| {
        game.register("Ann");
        game.by_touch = true;
        game.click_all(&["Challenges", "Start"]);
        game.use_a_small_screen();
        game.repeat_until("Next →", |game| {
            game.click_at(640.0, 390.0);
            game.frame(Duration::from_millis(240));
        });
        game.expect("Victory!");
    });
}

#[test]
fn a_bout_of_programs_is_watched_with_its_notes() {
    let (sender, news) = std::sync::mpsc::channel();
    let level = shipped_campaign(LevelKind::Ricochet)[0].clone();
    sender.send(Broadcast::Begin(level.into(), vec!["Ann".into()])).unwrap();
    sender.send(Broadcast::Note("A verdict. ".repeat(200))).unwrap();
    with_start(&Sandbox::new().datas(), Lang::En, Start::Spectate(news), |game| {
        game.use_a_small_screen();
        game.wait(1.0);
        game.expect("A verdict.");
        game.key("F3");
        game.expect("F6");
    });
}

#[test]
fn coop_asks_a_partner_for_their_password() {
    for lang in [Lang::En, Lang::Zh] {
        let sandbox = Sandbox::new();
        FileManager::open(sandbox.datas()).register("Bea", "secret").unwrap();
        with_game(&sandbox.datas(), lang, |game| {
            let mut phone = Phone { game, lang };
            phone.tap(&["New player|新建玩家"]);
            phone.game.enter("Ann");
            phone.tap(&["Together|多人游戏", "Co-op|合作"]);
            phone.game.use_a_small_screen();
            phone.game.key("Slash");
            phone.tap(&["Player 2|玩家 2", "Game|玩法", "Seats|座位", "Enter password|输入密码"]);
        });
    }
}

#[test]
fn every_briefing_of_the_campaigns_is_whole_on_a_phone() {
    let sandbox = Sandbox::new();
    let levels = [LevelKind::Ricochet, LevelKind::Classic].map(shipped_campaign).concat();
    with_start(&sandbox.datas(), Lang::En, Start::Splash, |first| {
        for (index, level) in levels.into_iter().enumerate() {
            for (lang, last_line) in [(Lang::En, "to start"), (Lang::Zh, "即可开始")] {
                let datas = sandbox.path(&format!("{index}{lang:?}"));
                let mut game = first.another(&datas, lang, Start::Play(level.clone()));
                game.touch(0, Press, pos(-30.0, 600.0));
                game.use_a_small_screen();
                game.expect(last_line);
            }
        }
    });
}

#[test]
fn the_bar_holds_the_largest_numbers() {
    let level = level_of(
        "name WWWWWWWWWWWWWWWWWWWW\nstars 9 9 9\nbounces 9\nplayer 0 200 330 999\nenemy 0 400 330 1 99999\nenemy 0 900 600 1 99999",
    );
    with_start(&Sandbox::new().datas(), Lang::En, Start::Play(level), |game| {
        game.use_a_small_screen();
        game.click_at(640.0, 390.0);
        game.wait_for("+99999");
    });
}

#[test]
fn a_room_from_its_door_to_its_game() {
    on_phones(&[], |host| {
        let sandbox = Sandbox::new();
        let lang = host.lang;
        host.game.beside(&sandbox.datas(), lang, |host, joiner| {
            joiner.register("Bea");
            joiner.by_touch = true;
            joiner.use_a_small_screen();
            let (mut host, mut joiner) = (Phone { game: host, lang }, Phone { game: joiner, lang });
            let both_see = |one: &mut Phone, other: &mut Phone, text| {
                let text = one.word(text);
                until_seen(one.game, other.game, text);
                until_seen(other.game, one.game, text);
            };
            host.tap(&["Together|多人游戏", "Network game|联机游戏", "Host a game|创建房间"]);
            host.game.wait_for(host.word("Invite|邀请"));
            host.tap(&["Invite|邀请", "Copy invitation|复制邀请", "OK|确定", "Address|地址"]);
            host.tap(&["OK|确定"]);
            joiner.tap(&["Together|多人游戏", "Network game|联机游戏", "Join|加入"]);
            // The first tap only puts the box of the address back.
            joiner.tap(&["Paste invitation|粘贴邀请"; 2]);
            joiner.game.expect(joiner.word("no invitation|没有邀请"));
            joiner.game.clipboard.copy(&host.game.clipboard.paste());
            joiner.tap(&["Paste invitation|粘贴邀请"]);
            both_see(&mut host, &mut joiner, " ms| 毫秒");
            joiner.tap(&["Chat|聊天", "Oops|失误了", "Close|关闭", "I am ready|准备"]);
            host.tap(&["Bench: 0|替补席 0", "Close|关闭"]);
            [&mut host, &mut joiner].into_iter().for_each(|it| it.tap(&["Game|玩法"]));
            host.tap(&["Co-op|合作"]);
            both_see(&mut host, &mut joiner, "First Shot|初次交锋");
            host.tap(&["Start|开始"]);
            both_see(&mut host, &mut joiner, "Aim|瞄准");
            joiner.pause();
            joiner.tap(&["Leave the room|离开房间"]);
            let gone = host.word("has left|离开了");
            until_seen(host.game, joiner.game, gone);
        });
    });
}
