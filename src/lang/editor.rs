//! The editors, sharing and importing.

phrases! {
    undo() => "Undo", "撤销";
    redo() => "Redo", "重做";
    solve() => "Solve", "求解";
    share() => "Share", "分享";
    test_play() => "Test (F5)", "试玩 (F5)";
    draft_saved() => "Draft saved", "草稿已保存";
    draft_is_kept() => "Your draft is in My levels, on the level pages", "草稿在选关页面的“我的关卡”里";
    saved_to_my_levels() => "Saved to My levels", "已保存到“我的关卡”";
    mend_first() => "Fix the problems in red first. The draft is kept.", "请先修正红字指出的问题，草稿已保留。";
    name_placeholder() => "Name", "名称";
    hint_placeholder() => "A hint for the player (optional)", "给玩家的提示（可不填）";
    chinese_name() => "Name in Chinese (optional)", "中文界面专用名称（可选）";
    chinese_hint() => "Hint in Chinese (optional)", "中文界面专用提示（可选）";
    number_between(least: i64, most: i64) => "Type a whole number from {least} to {most}.", "请输入 {least} 到 {most} 之间的整数。";
    ready_to_play() => "Ready to play", "可以试玩";
    bot_is_playing() => "A bot is trying it...", "机器人正在试玩……";
    bot_estimate(word: &str, percent: u32) => "A bot's estimate: {word}\nIt wins {percent}% of its runs", "机器人估计的难度：{word}\n它的胜率为 {percent}%";
    easy() => "Easy", "简单";
    medium() => "Medium", "中等";
    hard() => "Hard", "困难";
    brutal() => "Brutal", "地狱";

    tool_select() => "Select", "选择";
    tool_erase() => "Erase", "擦除";
    the_player() => "Player", "玩家";
    an_enemy() => "Enemy", "敌人";
    the_level() => "Level", "关卡";
    suggest_stars() => "Suggest ★", "建议星级";
    bullets() => "Bullets", "炮弹";
    bounces() => "Bounces", "反弹次数";
    arena_size() => "Arena", "场地大小";
    numbered_enemy(number: usize) => "Enemy {number}", "{number} 号敌人";
    numbered_wall(number: usize) => "Wall {number}", "{number} 号障碍物";
    selected(count: usize) => "Selected: {count}", "已选 {count} 个";
    duplicate() => "Duplicate", "复制";
    position() => "X, Y", "位置";
    wall_size() => "Size", "大小";
    kind() => "Kind", "种类";
    faces() => "Lies", "朝向";
    moves() => "Moves", "移动方向";
    horizontal() => "Horizontal", "横向";
    vertical() => "Vertical", "纵向";
    points() => "Score", "分值";
    seed() => "Seed", "随机种子";
    advice_select() =>
        "Click or drag a box to select · 0–9 choose a tool · H and V mirror · Ctrl+Z undoes · Ctrl+S saves",
        "点击或框选 · 0–9 切换工具 · H、V 镜像 · Ctrl+Z 撤销 · Ctrl+S 保存";
    advice_selection() =>
        "Drag or use the arrows to move · Alt ignores the grid · Shift adds · Ctrl+D duplicates · H and V mirror, with Shift as a copy",
        "拖动或用方向键移动 · Alt 不吸附网格 · Shift 加选 · Ctrl+D 复制 · H、V 镜像，加 Shift 保留原件";
    advice_wall() => "Drag out a box, or click for one square · Alt ignores the grid", "拖出一个矩形，或点击放置一格 · Alt 不吸附网格";
    advice_tank() => "Click to place the tank · Alt ignores the grid", "点击放置坦克 · Alt 不吸附网格";
    advice_erase() => "Click a wall or an enemy to remove it", "点击障碍物或敌人即可擦除";

    brush() => "Brush", "画笔";
    rectangle() => "Rectangle", "矩形";
    fill() => "Fill", "填充";
    mirror(arrow: &str) => "Mirror {arrow}", "镜像 {arrow}";
    twenty_enemies() => "20 enemies", "20 辆敌方坦克";
    pressure() => "Pressure", "攻势";
    advice_brush() =>
        "Drag to paint · 1–6 choose a tile · H and V mirror · spawn points and the base are always cleared",
        "拖动绘制 · 1–6 切换地形 · H、V 镜像 · 出生点和大本营始终保持空地";
    advice_rectangle() => "Drag from corner to corner · 1–6 choose a tile", "从一角拖到对角 · 1–6 切换地形";
    advice_fill() => "Click a patch to repaint all of it · 1–6 choose a tile", "点击一片地形，整片替换 · 1–6 切换地形";

    share_title(name: &str) => "Share: {name}", "分享“{name}”";
    level_only() => "The level only", "只含关卡";
    with_my_run() => "With my winning run", "附上我的通关记录";
    win_to_prove() =>
        "Win this level, and its code can carry your run as proof that it can be done.",
        "通关之后，分享码就能附上你的通关记录，证明这一关可以通过。";
    no_name_goes() => "This code holds the whole level, and nothing about you.", "这个分享码包含整个关卡，不含你的任何信息。";
    name_goes(name: &str) => "This code also holds your run, under the name {name}.", "这个分享码还包含你的通关记录，署名为“{name}”。";
    copied_code(length: usize) => "Copied: {length} characters. Send it to a friend.", "已复制，共 {length} 个字符，粘贴给朋友即可。";
    copied_long_code(length: usize) =>
        "Copied: {length} characters, which may be too long for one chat message.",
        "已复制，共 {length} 个字符，一条聊天消息可能放不下。";
    could_not_copy() => "The clipboard did not take the code.", "没能把分享码写入剪贴板。";
    copy_again() => "Copy again", "再次复制";

    import() => "Import", "导入";
    paste() => "Paste", "粘贴";
    share_code() => "Share code", "分享码";
    import_note() =>
        "You can paste the whole message. A file's or folder's full path works too, and so does dropping it on the window.",
        "分享码前后夹着聊天内容也没关系。也可以输入文件或文件夹的完整路径，或直接把它拖到窗口里。";
    cannot_import() => "Nothing to import", "无法导入";
    damaged_codes(count: usize, why: &str) => "Codes left out: {count}. {why}", "有 {count} 个分享码被跳过：{why}";
    level_contents(enemies: usize, bullets: u32, bounces: u8) =>
        "Enemies {enemies} · Bullets {bullets} · Bounces {bounces}",
        "敌人 {enemies} · 炮弹 {bullets} · 反弹 {bounces} 次";
    stage_contents(pressure: u8) => "A Classic stage · Pressure {pressure}", "经典模式地图 · 攻势 {pressure}";
    not_yet_cleared() => "Not yet cleared", "尚无人通关";
    cleared_by(name: &str, result: &str) => "Cleared by {name}: {result}", "{name} 已通关：{result}";
    unchecked_code() =>
        "Unchecked: a code of the original game has no checksum, so a typing error would not show.",
        "未经校验：原版游戏的分享码没有校验和，抄错了也发现不了。";
    in_my_levels() => "In My levels", "已在我的关卡";
    save_all(count: usize) => "Save all {count}", "全部保存（{count}）";
    watch_the_run() => "Watch the run", "观看通关记录";
    par_seconds() => "Par (s)", "目标秒数";
}
