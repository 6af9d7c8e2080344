//! The menus, dialogs and level pages.

phrases! {
    ok() => "OK", "确定";
    back() => "← Back", "← 返回";
    cancel() => "Cancel", "取消";
    close() => "Close", "关闭";
    save() => "Save", "保存";
    saved() => "Saved", "已保存";
    delete() => "Delete", "删除";
    deleted() => "Deleted", "已删除";
    rename() => "Rename", "重命名";
    quit() => "Quit", "退出";
    quit_question() => "Quit the game?", "退出游戏？";
    not_saved() => "Not saved", "未保存";
    later() => "Later", "稍后";
    try_again() => "Try again", "重试";
    did_not_work() => "That did not work", "操作未完成";
    quit_loses_progress() =>
        "Some progress could not be written to the disk. If you quit now, it is lost.",
        "有些进度没能写入磁盘，现在退出就会丢失。";
    keep_playing() => "Stay", "留在游戏中";
    quit_anyway() => "Quit anyway", "仍然退出";
    about_your_files() => "About your saves", "关于存档";
    saved_as_file() => "Saved as a file", "已保存为文件";

    who_is_playing() => "Who is playing?", "谁来玩？";
    other_language() => "中文", "English";
    saves_are_in(folder: &str) => "Saves: {folder}", "存档位置：{folder}";
    guest() => "Guest", "游客";
    play_as_guest() => "Play as guest", "游客试玩";
    new_player() => "New player", "新建玩家";
    your_name() => "Your name", "你的名字";
    new_name() => "New name", "新名字";
    password() => "Password", "密码";
    optional_password() => "Password (optional)", "密码（可不填）";
    new_password() => "New password", "修改密码";
    start() => "Start", "开始";
    password_note() =>
        "A password stops others from playing as you. The saved files are not encrypted.",
        "密码只能防止别人在游戏里使用你的存档，存档文件本身不加密。";
    forgotten_note() =>
        "Forgotten? Close the game and delete the password line from your file in datas/players.",
        "忘记密码？关闭游戏后，删掉 datas/players 里你的存档中的 password 一行即可。";
    needs_a_player() => "This needs a player. ", "这需要先新建玩家。";
    guest_note() =>
        "The guest's records and levels are kept, and go to the next new player.",
        "游客的纪录和关卡都会保存，并转给下一位新建的玩家。";

    motto() => "Bank your shots. Guard your base. Torment your friends.", "借墙反弹，守住大本营，再用自己的关卡难倒朋友。";
    play() => "Play", "开始游戏";
    ricochet() => "Ricochet", "弹射模式";
    classic() => "Classic", "经典模式";
    how_to_play() => "How to play", "玩法说明";
    settings() => "Settings", "设置";
    delete_player() => "Delete player", "删除玩家";
    delete_player_question(name: &str) =>
        "Delete {name}, with all records, levels, drafts and replays? This cannot be undone.",
        "要删除“{name}”及其全部纪录、关卡、草稿和回放吗？删除后无法恢复。";

    campaign() => "Campaign", "战役";
    my_levels() => "My levels", "我的关卡";
    packs() => "Packs", "关卡包";
    one_player() => "1 player", "单人";
    two_players() => "2 players", "双人";
    dunes() => "The Dunes", "沙丘";
    meadow() => "The Meadow", "草原";
    harbour() => "The Harbour", "港湾";
    snowfield() => "The Snowfield", "雪原";
    foundry() => "The Foundry", "铸造厂";
    best_total(total: u32) => "Best total: {total}", "最高总分：{total}";
    new_level() => "New level", "新建关卡";
    new_stage() => "New stage", "新建地图";
    no_levels_yet() =>
        "Nothing here yet. Make a new level, remix one from the campaign, or paste a friend's code under Import.",
        "这里还是空的。可以新建关卡、改编战役关卡，或点“导入”粘贴朋友的分享码。";
    no_packs_yet() =>
        "No packs yet. Make one, or import a friend's code, a datas folder of the original game, a map.dat or any folder of levels.",
        "还没有关卡包。可以新建一个，或导入朋友的分享码、原版游戏的 datas 文件夹、map.dat 或任意关卡文件夹。";
    untitled() => "Untitled", "未命名";
    draft() => "Draft", "草稿";
    unsaved_changes() => "Draft of a saved level", "已保存关卡的草稿";
    needs_mending() => "Needs mending", "需要修改";
    unreadable_code() => "Unreadable code", "无法读取的分享码";
    level_count(count: usize) => "Levels: {count}", "共 {count} 关";
    best(figures: &str) => "Best {figures}", "最佳 {figures}";
    level_is_locked() => "Earn a star in either of the previous two levels.", "在前两关中任意一关得到一颗星即可解锁。";
    stage_is_locked() => "Win the stage before to open this one.", "通过上一关即可解锁。";
    remix() => "Remix", "改编";
    remix_of(name: &str) => "{name} remix", "{name}（改编）";
    edit() => "Edit", "编辑";
    more() => "More", "更多";
    export_file() => "Export as a file", "导出为文件";
    make_a_copy() => "Make a copy", "复制一份";
    copy_of(name: &str) => "{name} copy", "{name}（副本）";
    copied_level() => "The copy is in My levels", "副本已放入“我的关卡”";
    watch_my_best() => "Watch my best run", "观看我的最佳";
    watch_to_beat() => "Watch the run to beat", "观看榜首纪录";
    delete_question(name: &str) => "Delete \"{name}\"? This cannot be undone.", "要删除“{name}”吗？删除后无法恢复。";

    general() => "General", "通用";
    language() => "Language / 语言", "语言 / Language";
    this_language() => "English", "简体中文";
    volume() => "Volume", "音量";
    mute() => "Mute", "静音";
    sound_on() => "Sound on", "声音已开启";
    sound_off() => "Sound off", "已静音";
    full_screen() => "Full screen", "全屏";
    aim_line() => "Aim line", "瞄准线";
    large_text() => "Large text", "大字模式";
    reduced_motion() => "Reduced motion", "减少动态效果";
    on() => "On", "开";
    off() => "Off", "关";
    keys_of(player: usize) => "Keys: player {player}", "玩家 {player} 的按键";
    up() => "Up", "上";
    down() => "Down", "下";
    left() => "Left", "左";
    right() => "Right", "右";
    fire() => "Fire", "开火";
    also_fire() => "Fire (2nd key)", "备用开火";
    space_bar() => "Space", "空格";
    default_keys() => "Default keys", "恢复默认按键";
    press_a_key() => "Press the new key, or Esc to keep the old one.", "请按下新的按键；按 Esc 保留原来的。";
    key_is_reserved(key: &str) => "{key} is reserved. Press another key.", "{key} 另有用途，请换一个键。";
    keys_swapped(key: &str, action: &str, new_key: &str) =>
        "{key} was taken by {action}, which is now on {new_key}.",
        "{key} 原本用于{action}，该操作已改为 {new_key}。";
    players_action(player: usize, action: &str) => "player {player}'s \"{action}\"", "玩家 {player} 的“{action}”";
    quoted(text: &str) => "\"{text}\"", "“{text}”";
    continue_playing() => "Continue", "继续游戏";
    ricochet_caption() => "Bank your shots", "借墙反弹";
    classic_caption() => "Guard your base", "守住大本营";
    design() => "Design", "设计";
    design_caption() => "Torment your friends", "用自己的关卡难倒朋友";
    levels_from_to(first: usize, last: usize) => "Levels {first}–{last}", "第 {first}–{last} 关";
    stages_from_to(first: usize, last: usize) => "Stages {first}–{last}", "第 {first}–{last} 关";
    level_page_keys() => "E edit · T scores · R replay · S share · O more · Ctrl+V import", "E 编辑 · T 排行 · R 回放 · S 分享 · O 更多 · Ctrl+V 导入";
    music() => "Music", "音乐";
    ghost() => "Ghost", "影子";
    my_best() => "My best", "我的最佳";
    run_to_beat() => "Run to beat", "榜首纪录";
    chapter_opened(name: &str) => "A new chapter is open: {name}", "新章节已解锁：{name}";
    chapter_is_locked(needed: usize, stars: usize) =>
        "It opens at {needed} stars, and you have {stars}. A win of either level before it opens it too.",
        "集满 {needed} 颗星即可解锁（现有 {stars} 颗）；通过前两关中任意一关也可以。";
    opens_at(stars: usize) => "Opens at ★ {stars}", "★ {stars} 解锁";
}
