//! The rules that a stage can be played under, and the steps of a tick, in words.

use super::{Lang, Say};
use crate::classic::{self, Rules, Turning};
use crate::game;
use crate::run::Step;

phrases! {
    usual_rules() => "Usual rules", "常规规则";
    qt_rules() => "Qt rules", "Qt 版规则";
    qt_rules_with_search() => "Qt rules + search", "Qt 版规则＋寻路";
    usual_rules_note() =>
        "Four kinds of enemy, which wander at first and then attack, and six power-ups. Tanks block each other, grass hides them and ice makes you slide.",
        "四种敌人先游荡、后进攻，还有六种道具。坦克互相阻挡，草地能藏身，冰面会打滑。";
    qt_rules_note() =>
        "One kind of enemy, which turns at random and fires each second. No power-ups and no shield. Tanks pass through each other; grass and ice are only pictures.",
        "只有一种敌人，随机转向，每秒开火一次。没有道具，也没有护盾。坦克可以互相穿过，草地和冰面只是图案。";
    qt_search_note() =>
        "The Qt rules, but each enemy takes the shortest way to the base, found by breadth-first search. The debug view shows the distances.",
        "其余同 Qt 版规则，但敌人用广度优先搜索找出最短路线，直奔大本营。调试视图里可以看到各处的距离。";
    qt_in_short() =>
        "As in the student's game that Classic comes from: enemies turn at random.", "经典模式原作的规则：敌人随机转向。";
    qt_search_in_short() =>
        "As in that game, but enemies take the shortest way to your base.", "原作的规则，但敌人会抄最近的路直奔大本营。";
    other_rules() => "The Qt game's rules", "Qt 版的规则";
    choosing_rules() =>
        "Classic comes from a student's game for Qt. Any stage can be played under three sets of rules: choose under More, on its card. Each has its own records and replays, and a win under any opens the next stage. Everywhere else, as in Arcade and the editor's test, the rules are the usual ones.",
        "经典模式源自一个用 Qt 写的学生作品。每一关都有三套规则可选：在关卡的“更多”里切换。每套规则的纪录和回放各自独立，用任何一套获胜都能解锁下一关。街机模式、编辑器试玩等其他场合都使用常规规则。";
    copied_replay() => "Copied: the replay of your best run", "已复制最佳纪录的回放";

    step_of(number: usize, count: usize, name: &str) => "Step {number} of {count}: {name}", "第 {number} 步（共 {count} 步）：{name}";
    step_player_fires() => "the player fires", "我方开火";
    step_enemies_move() => "the enemies move", "敌方坦克移动";
    step_player_bullets() => "the player's bullets move", "我方炮弹移动";
    step_enemies_fire() => "the enemies fire", "敌方开火";
    step_enemy_bullets() => "the enemies' bullets move", "敌方炮弹移动";
    step_player_hit() => "is the player hit?", "我方是否被击中";
    step_enemy_hit() => "is an enemy hit?", "敌方是否被击中";
    step_score() => "the score", "更新分数";
    step_players_move() => "the players move", "我方坦克移动";
    step_players_fire() => "the players fire", "我方开火";
    step_search() => "hunters search their ways", "追击的敌人寻路";
    step_bullets_move() => "the bullets move", "炮弹移动";
    step_bullets_cancel() => "bullets that meet cancel", "相遇的炮弹抵消";
    step_bullets_land() => "bullets hit tanks and walls", "炮弹击中坦克和墙";
    step_power_up() => "is a power-up taken?", "是否拾到道具";
    step_tanks_enter() => "new tanks enter", "新坦克入场";
    step_judge() => "is the stage over?", "本关是否结束";
}

impl Say for Rules {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Usual => lang.usual_rules(),
            Self::Qt(Turning::Random) => lang.qt_rules(),
            Self::Qt(Turning::Search) => lang.qt_rules_with_search(),
        }
    }
}

impl Lang {
    /// What sets `rules` apart from the others.
    pub(crate) fn note_on(self, rules: Rules) -> String {
        match rules {
            Rules::Usual => self.usual_rules_note(),
            Rules::Qt(Turning::Random) => self.qt_rules_note(),
            Rules::Qt(Turning::Search) => self.qt_search_note(),
        }
    }

    /// `title`, followed by the name of `rules` unless they are the usual ones.
    pub(crate) fn under_rules(self, title: String, rules: Rules) -> String {
        if rules == Rules::Usual { title } else { format!("{title} · {}", rules.say(self)) }
    }
}

impl Say for Step {
    fn say(&self, lang: Lang) -> String {
        let name = match *self {
            Self::Ricochet(step) => of_a_level(lang, step),
            Self::Classic(step) => of_a_stage(lang, step),
        };
        let (number, count) = self.place();
        lang.step_of(number, count, &name)
    }
}

fn of_a_level(lang: Lang, step: game::Step) -> String {
    use game::Step;
    match step {
        Step::PlayerFires => lang.step_player_fires(),
        Step::EnemiesMove => lang.step_enemies_move(),
        Step::PlayerBulletsMove => lang.step_player_bullets(),
        Step::EnemiesFire => lang.step_enemies_fire(),
        Step::EnemyBulletsMove => lang.step_enemy_bullets(),
        Step::IsPlayerHit => lang.step_player_hit(),
        Step::IsEnemyHit => lang.step_enemy_hit(),
        Step::Score => lang.step_score(),
    }
}

fn of_a_stage(lang: Lang, step: classic::Step) -> String {
    use classic::Step;
    match step {
        Step::PlayersMove => lang.step_players_move(),
        Step::PlayersFire => lang.step_players_fire(),
        Step::Search => lang.step_search(),
        Step::EnemiesMove => lang.step_enemies_move(),
        Step::EnemiesFire => lang.step_enemies_fire(),
        Step::BulletsMove => lang.step_bullets_move(),
        Step::BulletsCancel => lang.step_bullets_cancel(),
        Step::BulletsLand => lang.step_bullets_land(),
        Step::PowerUp => lang.step_power_up(),
        Step::TanksEnter => lang.step_tanks_enter(),
        Step::Judge => lang.step_judge(),
    }
}
