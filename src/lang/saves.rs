//! The `datas` folder: failed saves, and the start-up check.

phrases! {
    disk_not_found() => "No such file or folder.", "找不到这个文件或文件夹。";
    disk_is_folder() => "It is a folder, not a file.", "这是文件夹，不是文件。";
    disk_not_folder() => "A file stands where a folder should be.", "本该是文件夹的地方是一个文件。";
    disk_denied() => "Permission denied.", "没有权限。";
    disk_full() => "The disk is full.", "磁盘已满。";
    disk_read_only() => "The disk is read-only.", "磁盘是只读的。";
    disk_in_the_way() => "Another file of that name is in the way.", "已有一个同名文件。";

    saves_unwritable(cause: &str) =>
        "The datas folder cannot be written, so nothing is saved. {cause}",
        "datas 文件夹无法写入，因此不会保存。{cause}";
    saves_inside_archive() =>
        "The game was started from inside its archive, where nothing can be saved. Unpack the whole archive, and start the game from there.",
        "游戏是直接从压缩包里启动的，在那里无法保存。请先解压整个压缩包，再从解压后的文件夹启动。";
    saves_second_copy() =>
        "Another copy of the game is using the datas folder, so this one saves nothing. Close the other, and start again.",
        "另一个游戏窗口正在使用 datas 文件夹，因此这里不会保存。请关闭另一个窗口后重新启动。";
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
    notice_set_aside(cause: &str, copy: &str) =>
        "{cause} Before the file is saved again, it is kept as {copy}.",
        "{cause}再次保存之前，原文件会保留为 {copy}。";
}
