//! Versus, co-op and the Arcade run.

phrases! {
    versus() => "Versus", "对战模式";
    coop() => "Co-op", "合作";
    coop_of(players: usize) => "Co-op ×{players}", "合作 ×{players}";
    so_many_players(count: usize) => "{count} players", "{count} 人";
    bot() => "Bot", "机器人";
    easy_bot() => "Easy bot", "简单机器人";
    normal_bot() => "Normal bot", "普通机器人";
    hard_bot() => "Hard bot", "困难机器人";
    expert_bot() => "Expert bot", "专家机器人";
    team(letter: &str) => "Team {letter}", "{letter} 队";

    seats_tab() => "Seats", "座位";
    game_tab() => "Game", "玩法";
    press_to_join(keys: &str) => "Press fire to join:\n{keys}", "按开火键加入：\n{keys}";
    the_key(label: &str) => "the {label} key", "“{label}”键";
    a_on_a_gamepad() => "A on a gamepad", "手柄 A 键";
    or() => " or ", "或";
    add_a_bot() => "Add a bot", "添加机器人";
    with_the_mouse(keys: &str) => "{keys} + mouse", "{keys} + 鼠标";
    keys_and_fire(keys: &str, fire: &str) => "{keys} + {fire}", "{keys} + {fire}";
    gamepad(number: usize) => "Gamepad {number}", "手柄 {number}";
    gamepad_lost(number: usize) => "Gamepad {number} is unplugged. Plug it in, and it has its seat again.", "手柄 {number} 已断开。重新连接后即可回到原来的座位。";
    enter_password() => "Enter password", "输入密码";
    wins_of(wins: u32, matches: u32) => "Won {wins} of {matches}", "{matches} 场 {wins} 胜";
    aiming_with_keys() => "Without a mouse or a stick: tap fire to shoot ahead, or hold it, turn the turret with left and right, and let go.", "不用鼠标和摇杆时：轻按开火键朝前射击；按住不放，用左右方向键微调炮塔，松开即发射。";
    sides() => "Sides", "阵营";
    each_for_itself() => "Free-for-all", "各自为战";
    two_teams() => "Two teams", "两队对抗";
    rounds_to_win() => "Rounds to win", "获胜局数";
    arena() => "Arena", "场地";
    new_mazes() => "A new maze each round", "每局随机迷宫";
    mazes_with_objects() => "Mazes with objects", "带机关的迷宫";
    arenas_in_turn(count: usize) => "{count} arenas in turn", "{count} 个竞技场轮换";
    handicap() => "Shields if behind", "落后者有护盾";
    pick_ups() => "Pick-ups", "道具";
    play_versus_here() => "Play Versus here", "在这里对战";
    play_alone() => "Play alone", "单人游戏";
    play_together() => "Play together", "一起玩";
    coop_rules() =>
        "You share a level's bullets and its score, and your bullets never hurt each other. Enemies go for whoever is nearest.\n\nStay by a partner's wreck for 1.5 s to bring it back. The run ends when all are down.\n\nA win opens the next levels for every saved player who took part. Each number of players has its own records.",
        "大家共用一关的炮弹和得分，炮弹不会误伤队友。敌人总是攻击离它最近的人。\n\n在队友的残骸旁停留 1.5 秒即可救活他。所有人都倒下时，本局结束。\n\n获胜后，每位参加的存档玩家都会解锁后面的关卡。不同人数的纪录分开计算。";
    versus_rules() =>
        "The last side standing takes the round, but it must survive 2 s more. You have five bullets in flight, with six bounces each. Your own side's are deadly once they have bounced, and two that meet cancel. After 40 s the arena closes in.",
        "坚持到最后的一方赢得本局，但还得再活过 2 秒。每人最多同时有五发炮弹在飞，每发反弹六次。己方的炮弹一旦反弹同样致命，两发炮弹相撞会互相抵消。40 秒后场地开始收缩。";

    spread() => "Spread", "散弹";
    spread_effect() => "Three shots of three bullets each.", "可开火三次，每次三发。";
    laser() => "Laser", "激光";
    laser_effect() => "Shows its line, then strikes all of it at once.", "先亮出路线，随后瞬间击中整条线。";
    rocket() => "Rocket", "火箭";
    rocket_effect() => "Finds its way to an opponent. It can be shot down.", "会自己寻路追击对手，但可以被击落。";
    mines() => "Mines", "地雷";
    mines_effect() => "Fire lays three. A blast hits everyone near it.", "开火键布雷，共三颗。爆炸不分敌我。";
    shield() => "Shield", "护盾";
    shield_effect() => "Takes one hit.", "抵挡一次攻击。";

    round_number(number: u32) => "Round {number}", "第 {number} 局";
    closes_in(seconds: u32) => "Closing in {seconds}", "{seconds} 秒后收缩";
    closing_in() => "Closing in!", "场地收缩！";
    round_taken(name: &str) => "{name} takes the round", "{name}赢得本局";
    round_drawn() => "Nobody takes the round", "本局平局";
    own_goal() => "OWN GOAL", "乌龙";
    wins_the_match(name: &str) => "{name} wins!", "{name}获胜！";
    no_winner() => "No winner", "没有胜者";
    deciding_shot() => "The deciding shot", "决胜一击";
    rematch() => "Rematch", "再战一场";
    rounds() => "Rounds", "胜局";
    carried_no_medal() => "No medals without a shot of your own", "自己没有开火，就没有奖章";
    rescues() => "Rescues", "救援";
    kills() => "Kills", "击毁";
    bank_shots() => "Bank shots", "反弹命中";
    own_goals() => "Own goals", "乌龙";
    ended_match_won() => "The match is won", "对战已分出胜负";
    ended_match_drawn() => "Five rounds in a row were drawn", "连续五局平局";
    fault_no_opponent() => "A match needs an opponent. Let a friend join, add a bot, or change a team.", "对战需要对手。请朋友加入、添加机器人，或调整队伍。";
    fault_cramped() => "This arena has too little open ground for so many tanks.", "这个场地的空地太小，容不下这么多坦克。";
    stage_is_no_arena() => "An arena is a level of Ricochet, not a stage of Classic.", "场地必须是弹射模式的关卡，不能是经典地图。";

    arcade() => "Arcade", "街机模式";
    arcade_rules() => "Every stage in turn. Lives and the gun carry on, and game over is final. Between stages the run can be put aside.", "从头依次闯关，生命和火力带入下一关，游戏结束就不能重来。两关之间可以暂存。";
    no_high_scores() => "Nobody has scored yet.", "还没有成绩。";
    new_run() => "New run", "开始闯关";
    start_over() => "Start over", "重新闯关";
    continue_run(stage: usize, score: u32) => "Continue: stage {stage}, {score}", "继续：第 {stage} 关，{score} 分";
    new_run_question() => "The run that you have put aside ends here, and its score goes into the table.", "暂存的进度将就此结束，得分计入排行榜。";
    put_aside() => "Put aside", "暂存";
    end_the_run() => "End the run", "结束闯关";
    end_the_run_question() => "The run ends here for good, and its score goes into the table. It can be put aside only between stages.", "本次闯关将就此结束，无法再继续，得分计入排行榜。只有在两关之间才能暂存。";
    high_scores() => "High scores", "排行榜";
    high_score_place(place: usize) => "Number {place} in the high scores", "排行榜第 {place} 名";
    run_is_saved() => "The run is saved", "进度已保存";
    together() => "Together", "多人游戏";
    together_caption() => "Against or side by side", "对战或合作";
    versus_caption() => "Up to four friends and bots in a maze. The last tank wins.", "最多四位朋友或机器人在迷宫里混战，活到最后的获胜。";
    coop_caption() => "Ricochet's levels, side by side with friends or a bot.", "和朋友或机器人并肩闯过弹射模式的关卡。";
    network_caption() => "Versus, co-op or Classic, with a computer each.", "每人一台电脑，玩对战、合作或经典模式。";
}
