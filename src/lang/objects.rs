//! The objects, enemies and places that the original did not have.

phrases! {
    quarry() => "The Quarry", "采石场";
    palace() => "The Palace", "镜宫";
    vault() => "The Vault", "金库";
    moonbase() => "The Moon Base", "月球站";

    shield_tank() => "Shield", "盾兵";
    shield_habit() => "Its plate turns to you and reflects. Hit its side or back.", "盾牌会转向你并弹开炮弹。要打它的侧面或背面。";
    miner() => "Miner", "布雷兵";
    miner_habit() => "Roams, and lays mines. Shoot them from afar.", "四处游荡布雷。地雷可以远远地打爆。";
    mortar() => "Mortar", "迫击炮";
    mortar_habit() => "Lobs shells over walls. Get off the red spot.", "隔着墙抛射。看到红圈快离开。";
    rocket_tank() => "Rocketeer", "火箭兵";
    rocket_habit() => "Its rocket follows you. Shoot it, or lead it into a wall.", "火箭会追着你飞。可以击落，也可以引它撞墙。";
    juggernaut() => "Juggernaut", "碾压者";
    juggernaut_habit() => "A boss that follows you. Only blasts hurt it.", "会追着你的首领，只有爆炸能伤到它。";
    prism() => "Prism", "棱镜";
    prism_habit() => "A boss. Only a bullet off a mirror hurts it.", "首领。只有经镜子反射的炮弹能伤到它。";
    warden() => "Warden", "守库者";
    warden_habit() => "A boss. The switch with its sign lowers its field, for one hit.", "首领。打开标记相同的开关，才能打中它一次。";
    phantom() => "Phantom", "幽灵";
    phantom_habit() => "A boss. Only a bullet out of a portal hurts it.", "首领。只有穿过传送门的炮弹能伤到它。";

    soft_wall() => "Soft", "软墙";
    soft_effect() => "Stops tanks, and swallows bullets. A blast goes through.", "挡住坦克，吞掉炮弹，但挡不住爆炸。";
    gate() => "Gate", "闸门";
    gate_effect() => "A wall while it is shut. It never shuts on a tank, a bullet or a mine.", "关闭时就是一堵墙。门里有坦克、炮弹或地雷时不会关上。";
    barrel() => "Barrel", "油桶";
    barrel_effect() => "Any bullet or blast sets it off. It hits you too.", "被炮弹或爆炸波及就会爆炸，不分敌我。";
    a_mirror() => "Mirror", "镜子";
    mirror_effect() => "Turns a straight shot by a right angle, as one bounce.", "让横竖飞来的炮弹转过直角，算一次反弹。";
    portal() => "Portal", "传送门";
    portal_effect() => "A bullet leaves the pit with the same letter, on the same heading.", "炮弹会从字母相同的另一个门飞出，方向不变。";
    switch() => "Switch", "开关";
    switch_effect() => "Shoot it to flip the gates that have its sign.", "打中它，标记相同的闸门就会开或关。";
    ammo() => "Ammo", "弹药箱";
    ammo_effect() => "Drive over it for more bullets.", "开过去就能补充炮弹。";
    own_mine_effect(key: &str) => "Right-click or {key} lays one. It hits you too.", "右键或 {key} 布雷。爆炸不分敌我。";
    intercept() => "Intercept", "拦截";
    intercept_effect() => "In some levels your bullets destroy theirs.", "有些关卡里，你的炮弹能抵消敌人的炮弹。";
    lay_a_mine() => "Lay a mine", "布雷";
    ended_by_rocket() => "Hit by a rocket", "被火箭击中";
    rocket_of(kind: &str) => "A {kind}'s rocket hit you", "{kind}的火箭击中了你";
    ended_by_barrel() => "Caught in a blast from a barrel", "被油桶的爆炸波及";
    ended_by_mine() => "Caught in a blast from a mine", "被地雷的爆炸波及";
    ended_by_shell() => "Caught in a blast from a shell", "被迫击炮弹的爆炸波及";

    an_object() => "Object", "机关";
    channel() => "Channel", "编号";
    starts() => "Starts", "初始";
    open() => "Open", "打开";
    shut() => "Shut", "关闭";
    slant() => "Slant", "倾斜";
    numbered_prop(kind: &str, number: usize) => "{kind} {number}", "{number} 号{kind}";
    second_pit(number: usize) => "The second pit of portal {number}", "{number} 号传送门的另一端";
    warning_idle_gate(it: &str) => "{it} is a gate without a switch or a plate. Add one of its channel.", "“{it}”是闸门，却没有对应的开关或踏板。请添加一个编号相同的。";
    fault_many_mines(most: u32) => "A level gives at most {most} mines.", "一个关卡最多给 {most} 颗地雷。";
    fault_many_props(most: usize) => "A level has at most {most} objects. Delete some.", "一个关卡最多有 {most} 个机关，请删掉一些。";
    fault_many_bosses(most: usize) => "A level has at most {most} bosses. Delete some.", "一个关卡最多有 {most} 个首领，请删掉一些。";
    fault_supplies(it: &str, most: u32) => "{it} must hold from 1 to {most} bullets.", "“{it}”里的炮弹必须是 1 到 {most} 发。";
    fault_needs_blasts(it: &str, hits: u8) => "{it} takes {hits} blasts. Add barrels or mines.", "“{it}”要炸 {hits} 次才会被击毁，请添加油桶或地雷。";
    too_few_for_boss(it: &str, hits: u32, bullets: u32) =>
        "{it} takes {hits} hits, and the level has bullets for {bullets}. Add bullets.", "“{it}”要命中 {hits} 次才会被击毁，本关却只有 {bullets} 发炮弹，请增加炮弹。";
    too_few_for_stars(score: u32) =>
        "Its bullets earn at most {score} points, too few for three stars. Add bullets.", "本关的炮弹最多只能得 {score} 分，拿不到三星，请增加炮弹。";
    fault_needs_mirror(it: &str) => "{it} is hurt only off a mirror. Add one, and allow a bounce.", "“{it}”只怕镜子反射的炮弹，请添加镜子，并允许反弹。";
    fault_needs_portal(it: &str) => "{it} is hurt only through a portal. Add one.", "“{it}”只怕穿过传送门的炮弹，请添加传送门。";
    fault_needs_switch(it: &str, channel: usize) => "{it} needs a switch of channel {channel}. Add one.", "“{it}”需要一个编号为 {channel} 的开关，请添加。";
    boss_arrives(name: &str) => "BOSS: {name}", "首领来袭：{name}";
    boss_phase(number: usize) => "PHASE {number}", "第 {number} 阶段";
}
