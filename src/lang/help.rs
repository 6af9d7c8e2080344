//! How to play, and the names of the enemies, walls, tiles and power-ups.

phrases! {
    enemies() => "Enemies", "敌人与障碍";
    ricochet_rules() =>
        "You are the green tank. Destroy the grey ones before your bullets run out.\n\nBullets bounce off walls and off the arena's edge, and the dotted line shows the first bounce. Your own bullets never hurt you; one enemy bullet does. A muzzle glows red just before it fires.\n\nEvery enemy is worth points. However a run ends, the points decide the stars, and one star is a win that opens the next two levels.",
        "你驾驶绿色坦克，要在炮弹用完之前击毁灰色坦克。\n\n炮弹碰到墙壁和场地边缘会反弹，虚线会画出第一次反弹。自己的炮弹伤不到自己，但敌人的炮弹一发就能击毁你。敌人开火之前，炮口会先亮起红光。\n\n每个敌人都有分值。无论一局怎样结束，星级都由得分决定；得到一颗星就算胜利，并解锁后面两关。";
    drive() => "Drive", "移动";
    aim() => "Aim", "瞄准";
    pause() => "Pause", "暂停";
    see_the_rules() => "Debug view", "调试视图";
    the_mouse() => "Mouse", "鼠标";
    click_or(key: &str) => "Click or {key}", "鼠标左键 / {key}";
    drag_the_left_thumb() => "Drag the left thumb", "左手拇指拖动";
    drag_the_right_thumb() => "Drag the right thumb", "右手拇指拖动";
    let_go_or_tap() => "Let go, or tap a spot", "松手，或直接点目标";
    the_mine_button() => "The Mine button", "“地雷”按钮";
    the_pause_button() => "The button at the top", "顶部的暂停按钮";
    in_the_pause() => "In the pause menu", "在暂停菜单里";
    own_mine_by_touch() => "The Mine button lays one. It hits you too.", "点“地雷”按钮布雷。爆炸不分敌我。";
    gamepad_help() =>
        "Gamepad: the left stick drives, the right stick aims, the right trigger fires and LB lays a mine. Start pauses and Y restarts.",
        "手柄：左摇杆移动，右摇杆瞄准，右扳机开火，LB 布雷；Start 暂停，Y 重新开始。";

    patrol() => "Patrol", "巡逻兵";
    patrol_habit() => "Drives to and fro, and fires roughly at you.", "来回行驶，朝你的大致方向开火。";
    sentry() => "Sentry", "哨兵";
    sentry_habit() => "Stands still. Its turret is slow, but it fires in threes.", "原地不动，炮塔转得慢，但每次三连发。";
    hunter() => "Hunter", "猎手";
    hunter_habit() => "Finds its way to you round the walls, and closes in.", "会绕过障碍找到你，步步逼近。";
    sniper() => "Sniper", "狙击手";
    sniper_habit() => "Finds bank shots and leads you. Get off its red line.", "会利用反弹射击，还会算提前量。看到红线快躲开。";
    dodger() => "Dodger", "闪避者";
    dodger_habit() => "Sidesteps what it sees coming. Bank the shot, or get close.", "能躲开迎面而来的炮弹。用反弹或近身解决它。";
    heavy() => "Heavy", "重装";
    heavy_habit() => "Slow, and takes three hits. Its fast shell does not bounce.", "行动缓慢，要打三下。它的炮弹很快，但不反弹。";
    wall() => "Wall", "墙壁";
    wall_effect() => "Stops tanks and reflects bullets.", "挡住坦克，反弹炮弹。";
    wooden_crate() => "Crate", "木箱";
    crate_effect() => "Stops tanks. One bullet breaks it, and is spent.", "挡住坦克。一发炮弹就能打碎，炮弹也随之消失。";
    water() => "Water", "水域";
    water_effect() => "Stops tanks. Bullets fly over.", "挡住坦克，炮弹可以飞过。";

    classic_rules() =>
        "Destroy all 20 enemies of a stage with three lives. Any bullet that hits the base loses the game, even your own. You have one bullet in flight at a time, and it cancels an enemy's. A flashing enemy drops a power-up. The higher a stage's pressure, the sooner its enemies attack.",
        "每关有三条命，要消灭全部 20 辆敌方坦克。大本营被任何炮弹击中，本关即告失败，自己的炮弹也不例外。同一时间只能有一发炮弹在飞，它能抵消敌人的炮弹。闪烁的敌人会掉落道具。“攻势”越高，敌人进攻得越早。";
    basic_tank() => "Basic", "普通";
    basic_habit() => "Slow. 100 points.", "速度慢，100 分。";
    fast_tank() => "Fast", "快速";
    fast_habit() => "Drives fast. 200 points.", "跑得快，200 分。";
    power_tank() => "Power", "强火力";
    power_habit() => "Fast bullets. 300 points.", "炮弹快，300 分。";
    armour_tank() => "Armour", "装甲";
    armour_habit() => "Takes four hits. 400 points.", "要打四下，400 分。";
    brick() => "Brick", "砖块";
    brick_effect() => "A bullet breaks it.", "炮弹可以打掉。";
    steel() => "Steel", "钢铁";
    steel_effect() => "Stops tanks and bullets.", "挡住坦克和炮弹。";
    grass() => "Grass", "草地";
    grass_effect() => "Hides tanks.", "能藏住坦克。";
    ice() => "Ice", "冰面";
    ice_effect() => "Makes you slide.", "会让你打滑。";
    star() => "Star", "星星";
    star_effect() => "A faster bullet, then two, then steel breaks.", "依次升级：加速、双发、击穿钢铁。";
    helmet() => "Helmet", "头盔";
    helmet_effect() => "A shield for a while.", "获得一段时间的护盾。";
    clock() => "Clock", "时钟";
    clock_effect() => "Freezes the enemies.", "让敌人暂时定住。";
    shovel() => "Shovel", "铁锹";
    shovel_effect() => "Steel round the base for a while.", "大本营暂时围上钢铁。";
    grenade() => "Grenade", "手雷";
    grenade_effect() => "Destroys every enemy on the map.", "消灭场上所有敌人。";
    extra_life() => "Extra life", "奖励生命";
    extra_life_effect() => "One more tank.", "多一条命。";
    your_base() => "Guard your base", "守住大本营";
    base_effect() => "One bullet destroys it, yours too, and the stage is lost.", "它只要挨一发炮弹就输了，自己的炮弹也不例外。";
}
