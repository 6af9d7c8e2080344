//! The names and hints of generated levels, and the estimate that they are judged by.

phrases! {
    generated_name(adjective: &str, place: &str) => "{adjective} {place}", "{adjective}{place}";
    name_adjectives() => "Silent Rusty Forgotten Windy Crooked Golden Restless Distant Haunted Broken Hidden Stubborn Misty Ancient Thundering Lonely Scarlet Sleeping Lucky Echoing Lost Stormy Proud Midnight Cunning Dusty Shining Perilous Last", "寂静的 生锈的 被遗忘的 起风的 曲折的 金色的 不安的 遥远的 闹鬼的 破碎的 隐秘的 顽固的 多雾的 古老的 雷鸣的 孤独的 深红的 沉睡的 幸运的 回响的 失落的 暴风雨的 骄傲的 午夜的 狡猾的 尘封的 闪光的 危险的 最后的";
    name_places() => "Halls Ford Lanes Pillars Pass Shore Yard Steps Crossroads Streets Spiral Fort Bunkers Riddle Lair", "大厅 渡口 长巷 石林 隘口 湖岸 庭院 台阶 路口 街道 回廊 要塞 地堡 谜题 巢穴";

    kind_skirmish() => "Skirmish", "遭遇战";
    kind_nine_bounces() => "Nine bounces", "九次反弹";
    kind_one_bullet() => "One bullet", "一发炮弹";
    kind_siege() => "Siege", "围攻";
    kind_mines_only() => "Mines only", "只用地雷";
    kind_boss() => "Boss", "首领战";

    rule_and_hint(rule: &str, hint: &str) => "{rule} {hint}", "{rule}{hint}";
    rule_of_a_skirmish() => "A plain fight: destroy them all.", "正面交锋，消灭所有敌人。";
    rule_of_nine_bounces() => "Water keeps you in, but bullets bounce nine times.", "你被水围住了，但炮弹能反弹九次。";
    rule_of_one_bullet() => "One piercing bullet must hit them all.", "用一发穿甲弹打中所有目标。";
    rule_of_a_siege() => "They come from all sides. You can shoot their bullets down.", "敌人从四面围来。你可以击落他们的炮弹。";
    rule_of_mines_only() => "Only mines reach them: a blast goes through soft walls.", "只有地雷炸得到他们：爆炸能穿过软墙。";
    rule_of_a_puzzle() => "Nobody fires back. Think, and make every bullet count.", "没有敌人还击。想清楚，每一发都要有用。";
    rule_of_a_boss() => "Two stars for the guards, the third for the boss.", "消灭护卫得两颗星，击败首领得第三颗。";

    estimate_in_words(runs: u32, won: u32, perfect: u32) => "In {runs} runs, a bot with human limits won {won}, {perfect} of them perfectly.", "模仿人类的机器人玩了 {runs} 局，赢了 {won} 局，其中 {perfect} 局完美通关。";

    nook_of_a_bank() => "The walled-in sentry falls only to a bank shot.", "墙后的哨兵只有靠反弹才打得到。";
    nook_of_a_barrel() => "A blast goes through the sentry's soft wall.", "爆炸能穿过哨兵面前的软墙。";
    nook_of_a_mirror() => "Only the mirror sees the walled-in sentry.", "只有镜子照得到墙后的哨兵。";
    nook_of_a_gate() => "Shoot the switch to open the sentry's gate.", "打中开关，哨兵的闸门就会打开。";
    nook_of_a_portal() => "The portal leads to the walled-in sentry.", "传送门通向墙后的哨兵。";
    stand_in_line() => "Stand in line with two of the targets.", "站到其中两个目标的连线上。";
    hurt_by_blasts() => "Only blasts hurt it.", "只有爆炸伤得了它。";
    hurt_by_mirrors() => "Hit it off a mirror.", "要借镜子反射打它。";
    hurt_by_switches() => "Shoot its switch before each hit.", "每次都要先打它的开关。";
    hurt_by_portals() => "Hit it through a portal.", "要穿过传送门打它。";
}
