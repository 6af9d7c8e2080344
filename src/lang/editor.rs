//! The editors, sharing and importing.

phrases! {
    undo() => "Undo", "撤销";
    redo() => "Redo", "重做";
    solve() => "Solve", "求解";
    share() => "Share", "分享";
    test_play() => "Test (F5)", "试玩 (F5)";
    draft_saved() => "Draft saved", "草稿已保存";
    draft_is_kept() => "Your draft is kept in My levels", "草稿已保存在“我的关卡”里";
    saved_to_my_levels() => "Saved to My levels", "已保存到“我的关卡”";
    mend_first() => "Fix the problems in red first. The draft is kept.", "请先修正红字指出的问题，草稿已保留。";
    name_placeholder() => "Name", "名称";
    hint_placeholder() => "A hint for the player (optional)", "给玩家的提示（可不填）";
    chinese_name() => "Name in Chinese (optional)", "中文界面专用名称（可选）";
    chinese_hint() => "Hint in Chinese (optional)", "中文界面专用提示（可选）";
    number_between(least: i64, most: i64) => "Type a whole number from {least} to {most}.", "请输入 {least} 到 {most} 之间的整数。";
    ready_to_play() => "Ready to play", "可以试玩";
    bot_is_playing() => "A bot is trying it...", "机器人正在试玩……";
    bot_estimate(word: &str) => "A bot's estimate: {word}", "机器人估计的难度：{word}";
    bot_win_rate(percent: u32) => "It wins {percent}% of its runs", "它的胜率为 {percent}%";
    bot_star_rates(one: u32, three: u32) => "★ {one}% of runs · ★★★ {three}%", "★ {one}% · ★★★ {three}%";
    may_be_out_of_reach() => "A bot cannot clear it", "机器人没能全歼敌人";
    never_hit(numbers: &str) => "It never hit enemy {numbers}", "它从未击中 {numbers} 号敌人";
    never_hit_mark() => "Never hit", "从未击中";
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
        "Click or drag a box to select · 0–9 choose a tool · The wheel zooms, and the right button pans · P probes · T tests from the pointer",
        "点击或框选 · 0–9 切换工具 · 滚轮缩放，右键拖动平移 · P 试射 · T 从指针处试玩";
    advice_selection() =>
        "Drag or use the arrows to move · Alt ignores the grid · Shift adds · Ctrl+D duplicates · H and V mirror, with Shift as a copy",
        "拖动或用方向键移动 · Alt 不吸附网格 · Shift 加选 · Ctrl+D 复制 · H、V 镜像，加 Shift 保留原件";
    advice_wall() => "Drag out a box, or click for one square · Alt ignores the grid", "拖出一个矩形，或点击放置一格 · Alt 不吸附网格";
    advice_tank() => "Click to place the tank · Alt ignores the grid", "点击放置坦克 · Alt 不吸附网格";
    advice_erase() => "Click a wall or an enemy to remove it", "点击障碍物或敌人即可擦除";

    tools() => "Tools", "工具";
    selection() => "Selection", "所选";
    their_enemies() => "Enemies", "敌人";
    test_without_key() => "Test", "试玩";
    theme() => "Theme", "场景";
    select_several() => "Select several", "多选";
    select_all() => "Select all", "全选";
    no_grid() => "No grid", "不吸附网格";
    copy() => "Copy", "拷贝";
    cut() => "Cut", "剪切";
    mirror_a_copy(arrow: &str) => "Mirror a copy {arrow}", "镜像副本 {arrow}";
    touch_select() => "Tap or drag a box to select · Two fingers zoom and pan", "点按或框选 · 双指缩放、平移";
    touch_selection() => "Drag to move · A wall's handles resize it", "拖动即可移动 · 拖动控制点可改变障碍物大小";
    touch_several() => "Tap to add or take out · Choose Select to move them", "点按可加选或取消 · 换回“选择”才能移动";
    touch_wall() => "Drag out a box, or tap for one square", "拖出一个矩形，或点按放置一格";
    touch_place(name: &str) => "{name}: tap to place it", "{name}：点按放置";
    touch_erase() => "Tap a wall or an enemy to remove it", "点按障碍物或敌人即可擦除";
    touch_probe() => "Drag from any point to aim · Probe again puts it away", "从任意位置拖动来瞄准 · 再按“试射”收起";
    touch_test_from() => "Tap where the test is to begin. It proves nothing.", "点按试玩的起点。这样的试玩不算通关记录。";
    touch_brush() => "Drag to paint · Two fingers zoom and pan", "拖动绘制 · 双指缩放、平移";
    touch_rectangle() => "Drag from corner to corner", "从一角拖到对角";
    touch_fill() => "Tap a patch to repaint all of it", "点按一片地形，整片替换";
    touch_select_tiles() => "Drag a box to select · Drag it to move it", "框选一片地形 · 拖动即可移动";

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
    no_run_goes() => "This code holds the whole level, and no run.", "这个分享码包含整个关卡，不含通关记录。";
    preview() => "Preview", "预览";
    name_goes(name: &str) => "This code holds the run, and who played it: {name}.", "这个分享码包含对局，以及玩家的名字：{name}。";
    copied_code(length: usize) => "Copied: {length} characters. Send it to a friend.", "已复制，共 {length} 个字符，粘贴给朋友即可。";
    copied_long_code(length: usize) =>
        "Copied, but {length} characters are too many for one chat message. Send it as a file.",
        "已复制，但共有 {length} 个字符，一条聊天消息放不下，建议导出为文件。";
    could_not_copy() => "The clipboard did not take the code.", "没能把分享码写入剪贴板。";
    copy_again() => "Copy again", "再次复制";

    import() => "Import", "导入";
    paste() => "Paste", "粘贴";
    share_code() => "Share code", "分享码";
    import_note() =>
        "You can paste the whole message. A file's or folder's full path works too, and so does dropping it on the window.",
        "分享码前后夹着聊天内容也没关系。也可以输入文件或文件夹的完整路径，或直接把它拖到窗口里。";
    nothing_is_copied() =>
        "There is no text to import. Copy a share code, and paste it.", "没有可导入的文字。请先复制分享码，再粘贴。";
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
    details() => "Details", "详情";
    made_from_label() => "Remix of (optional)", "改编自（可不填）";
    palette() => "Palette", "图鉴";
    palette_title() => "Choose what to place", "选择要放置的敌人或机关";
    theme_title() => "Choose a theme", "选择场景";
    probe() => "Probe", "试射";
    test_from_here() => "Test from here", "从这里试玩";
    test_for_two() => "Test for two", "双人试玩";
    fit() => "Fit", "全图";
    named_sentence(name: &str, sentence: &str) => "{name}: {sentence} ", "{name}：{sentence}";
    advice_piece() => "Click to place it · K opens the palette · Alt ignores the grid", "点击放置 · K 打开图鉴 · Alt 不吸附网格";
    advice_probe() =>
        "Drag from any point to aim · ← → turn it, finely with Alt · It stays while you move walls · P again puts it away",
        "从任意位置拖动来瞄准 · ← → 转动，加 Alt 微调 · 移动障碍物时轨迹会跟着变 · 再按 P 收起";
    advice_test_from() => "Click where the test is to begin. Such a run proves nothing.", "点击试玩的起点。这样的试玩不算通关记录。";
    advice_select_tiles() => "Drag a box to select · Drag it or use the arrows to move it · Delete clears it", "框选一片地形 · 拖动或用方向键移动 · Delete 清除";
    select_and_move() => "Select and move", "选择并移动";
    nothing_selected() => "Nothing selected", "未选择";
    mixed() => "Mixed", "不一致";
    mixed_selection(parts: &str) =>
        "Mixed kinds: {parts}. Select one kind to change its fields.", "选中了不同种类：{parts}。只选一种才能修改属性。";
    select_one_object() => "Select one object to change its fields.", "只选一个机关才能修改属性。";
    scores_differ() => "Their scores differ. A change sets them all.", "它们的分值不同，修改后会统一。";
    select_something_first() => "Select what that is for first. The player cannot be copied or deleted.", "请先选中要操作的内容。玩家不能复制或删除。";
    copied_selection() => "Copied. It can be pasted into any level.", "已拷贝，可以粘贴到任何关卡。";
    nothing_to_paste() => "The clipboard has nothing copied from a level", "剪贴板里没有从关卡复制的内容";
    nothing_to_undo() => "There is nothing to undo", "没有可以撤销的操作";
    nothing_to_redo() => "There is nothing to redo", "没有可以重做的操作";
    solved() => "Solved", "已通关";
    not_solved() => "Not solved", "未通关";
    won_from_there() => "From there", "从那里出发";
    lost_from_there() => "Lost from there", "从那里出发未通关";
    one_shot() => "1 shot", "开火 1 次";
    so_many_shots(shots: u32) => "{shots} shots", "开火 {shots} 次";
    trial(verdict: &str, shots: &str, time: &str) => "{verdict}, {shots}, {time}", "{verdict} {shots} {time}";
    of_the_bot() => " (bot)", " 机器人";
    attack_after(seconds: u32) => "Enemies attack after {seconds} s", "敌人出场 {seconds} 秒后进攻";
    pressure_in_words(seconds: u32) =>
        "Each enemy wanders for {seconds} s before it attacks. More pressure also brings them faster.",
        "每辆敌方坦克先游荡 {seconds} 秒才会进攻。攻势越高，出场也越快。";
    with_bots_run() => "With the bot's run", "附上机器人的解法";
    bots_run_goes() => "This code also holds the solver's run, marked as the bot's.", "这个分享码还包含求解器的通关记录，并注明是机器人的。";
    author_goes(name: &str) => "It names {name} as the author.", "其中注明作者是“{name}”。";
    leave_out_author() => "Leave out the author", "不署名";
    name_the_author() => "Name the author", "署名";
}
