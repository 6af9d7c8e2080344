//! The `datas` folder: failed saves, the start-up check, and imports.

phrases! {
    disk_not_found() => "No such file or folder.", "找不到这个文件或文件夹。";
    disk_is_folder() => "It is a folder, not a file.", "这是文件夹，不是文件。";
    disk_not_folder() => "A file stands where a folder should be.", "本该是文件夹的地方是一个文件。";
    disk_denied() => "Permission denied.", "没有权限。";
    disk_full() => "The disk is full.", "磁盘已满。";
    disk_read_only() => "The disk is read-only.", "磁盘是只读的。";
    disk_in_the_way() => "Another file of that name is in the way.", "已有一个同名文件。";

    saves_unwritable(cause: &str) =>
        "The datas folder cannot be written, so nothing is saved and only a guest can play. {cause}",
        "datas 文件夹无法写入，因此不会保存，只能以游客身份游玩。{cause}";
    saves_inside_archive() =>
        "The game was started from inside its archive, where nothing can be saved, so only a guest can play. Unpack the whole archive, and start the game from there.",
        "游戏是直接从压缩包里启动的，在那里无法保存，只能以游客身份游玩。请先解压整个压缩包，再从解压后的文件夹启动。";
    saves_second_copy() =>
        "Another copy of the game is using the datas folder, so this one saves nothing and only a guest can play. Close the other, and start again.",
        "另一个游戏窗口正在使用 datas 文件夹，因此这里不会保存，只能以游客身份游玩。请关闭另一个窗口后重新启动。";
    saves_inspecting() =>
        "The datas folder is open for reading only, so nothing is saved.",
        "datas 文件夹以只读方式打开，因此不会保存。";
    saves_unsaved(cause: &str) => "Could not save. {cause}", "保存失败。{cause}";
    saves_name_taken() => "Another player has that name.", "已有玩家使用这个名字。";
    saves_wrong_password() => "Wrong password.", "密码错误。";
    saves_gone() => "It is not there any more.", "它已经不存在了。";

    notice_built_in(cause: &str) => "{cause} The built-in copy is used.", "{cause}已改用内置的副本。";
    notice_left_alone(cause: &str) => "{cause} The file is left alone.", "{cause}文件未作改动。";
    notice_restored(name: &str, cause: &str) =>
        "{cause} {name} continues from the previous good save. No file was deleted.",
        "{cause}{name}将从上一份完好的存档继续，没有删除任何文件。";

    import_nothing() => "Found nothing to import.", "没有找到可以导入的内容。";
    import_pack(name: &str, levels: usize) =>
        "Imported pack “{name}”. Levels: {levels}.", "已导入关卡包“{name}”：{levels} 关。";
    import_player(name: &str, stars: u32, customs: usize) =>
        "Imported player “{name}”. Stars: {stars}. Custom levels: {customs}.",
        "已导入玩家“{name}”：{stars} 颗星，{customs} 个自定义关卡。";
    import_updated(name: &str) =>
        "Added new scores or levels to player “{name}”.", "已为玩家“{name}”补上新的分数或关卡。";
    import_known(count: usize) =>
        "Levels and players imported before, and left as they are now: {count}.",
        "有 {count} 个关卡和玩家以前导入过，保持现状。";
    import_renamed(old: &str, new: &str) =>
        "Player “{old}” is called “{new}” here: the name is taken or does not fit.",
        "玩家“{old}”在这里叫“{new}”：原名已被占用或不符合要求。";
    import_adjusted(level: &str, how: &str) => "Adjusted “{level}”: {how}", "已调整“{level}”：{how}";
    import_invalid(level: &str, fault: &str) =>
        "“{level}” is kept, but needs the editor: {fault}", "“{level}”已保留，但需要在编辑器里修改：{fault}";
    import_mended(pack: &str, stages: &str) =>
        "Damaged cells in “{pack}” are taken as empty. Stages: {stages}.",
        "“{pack}”第 {stages} 关里损坏的格子已当作空地。";
    import_unattached(name: &str, scores: usize, levels: usize) =>
        "The scores of “{name}” ({scores}) do not match the folder's levels ({levels}). They are kept unattached: import again with all the level files and no others.",
        "“{name}”的分数（{scores} 个）与文件夹里的关卡（{levels} 个）对不上。分数已保留但未关联，请备齐关卡文件、去掉多余的之后重新导入。";
    import_unread_code(name: &str, number: usize) =>
        "Custom level {number} of “{name}” cannot be read. Its code is kept as it was.",
        "“{name}”的第 {number} 个自定义关卡无法读取，分享码已原样保留。";
    import_no_room(name: &str, left_out: usize) =>
        "“{name}” has as many custom levels as a player may. Left out: {left_out}.",
        "“{name}”的自定义关卡已达上限，有 {left_out} 个没有导入。";
    import_skipped(cause: &str) => "Not understood: {cause}", "无法识别：{cause}";
    import_custom_name(number: usize) => "Custom {number}", "自定义 {number}";
}
