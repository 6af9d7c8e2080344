//! Packs, and finding one's way in the library.

phrases! {
    new_pack() => "New pack", "新建关卡包";
    numbered_pack(number: u32) => "Pack {number}", "关卡包 {number}";
    edit_pack() => "Edit the pack", "编辑关卡包";
    delete_pack() => "Delete the pack", "删除关卡包";
    delete_pack_question(name: &str) =>
        "Delete \"{name}\" for everyone on this computer? Your records, My levels and any files of your own in its folder stay. This cannot be undone.",
        "要删除“{name}”吗？这台电脑上的所有玩家都将看不到它。纪录、“我的关卡”和你自己放进它文件夹的文件不受影响。删除后无法恢复。";
    not_the_maker() => "Only the player who makes this pack can change or delete it.", "只有制作这个关卡包的玩家才能修改或删除它。";
    pack_is_by_hand(folder: &str) =>
        "This pack has files that were written or edited by hand, so the game neither replaces nor deletes it. You can do that yourself in {folder}",
        "这个关卡包里有手写或手动修改过的文件，游戏不会替换或删除它。你可以自己到这个文件夹里处理：{folder}";
    imported_pack() => "From a folder", "从文件夹导入";
    written_by_hand() => "Written by hand", "手写的";
    earlier_editions() => "Earlier editions", "以前的版本";
    earlier_editions_note() => "The edition that is here now is kept too.", "现在这个版本也会保留。";
    put_back(number: usize) => "Put back {number}", "恢复第 {number} 项";
    author() => "Author", "作者";
    no_author() => "No author", "未署名";
    by_author(name: &str) => "by {name}", "作者：{name}";
    made_from(name: &str) => "remix of {name}", "改编自“{name}”";
    your_own() => "Your own", "自己做的";
    a_friends() => "From a friend", "朋友的";
    pack_note() => "Whoever you send the pack to sees both.", "收到关卡包的人会看到名称和作者。";
    name_and_author() => "Name and author", "名称和作者";
    opens_in_order() => "Open in order", "按顺序解锁";
    all_open() => "All open", "全部开放";
    add_levels() => "Add levels", "添加关卡";
    remove() => "Remove", "移出";
    done() => "Done", "完成";
    only_copy_question(name: &str) =>
        "\"{name}\" is not in My levels, so this may be its only copy. Take it out of the pack?",
        "“{name}”不在“我的关卡”里，这可能是唯一的一份。要把它移出关卡包吗？";
    pack_needs_levels() =>
        "Add your own levels and stages, or any others. When you edit one of yours, the pack follows.",
        "可以添加自己的关卡和地图，也可以添加别的。修改自己的关卡后，关卡包会随之更新。";
    pack_is_empty() => "The pack has no levels yet", "这个关卡包里还没有关卡";
    click_to_add() => "Choose a level to put it in, or to take it out", "点击关卡即可加入，再点一次移出";
    add_to_a_pack() => "Add to a pack", "加入关卡包";
    added_to_pack(name: &str) => "Added to {name}", "已加入“{name}”";
    taken_out_of_pack(name: &str) => "{name} is out of the pack", "“{name}”已移出关卡包";
    won_by_you(won: usize, levels: usize) => "You have won {won} of {levels}", "你已通过 {won} / {levels} 关";
    you_have_won_it() => "Won: your run can be its proof", "已通关，可附上通关记录";
    you_have_not_won_it() => "Not won yet, so it has no proof", "尚未通关，没有通关记录";
    levels_won(won: usize, levels: usize) => "Won {won} of {levels}", "已通过 {won} / {levels} 关";
    locked_in_pack() => "Win the level before to open this one.", "通过上一关即可解锁。";
    remix_pack_question() =>
        "Someone else made this pack. You can change a copy of it.", "这个关卡包是别人做的，你可以复制一份再修改。";
    pack_is_won() => "You have won every level of it.", "你通过了其中的每一关。";
    pack_has_more(left: usize) => "That was its last level. Still to win: {left}.", "这是最后一关。还有 {left} 关没有通过。";
    a_pack_by(author: &str) => "A pack by {author}", "作者：{author}";

    levels_only() => "The levels only", "只含关卡";
    with_runs(proven: usize, levels: usize) => "With winning runs: {proven} of {levels}", "附上通关记录（{proven} / {levels} 关）";
    no_runs_go() => "This code holds the whole pack, and no runs.", "这个分享码包含整个关卡包，不含通关记录。";
    runs_go(names: &str) => "This code also holds the runs, with who played them: {names}.", "这个分享码还包含通关记录，署名为：{names}。";
    win_to_prove_pack() =>
        "Win its levels, and the code can carry your runs as proof that they can be done.",
        "通关之后，分享码就能附上你的通关记录，证明这些关卡可以通过。";
    pack_cleared(won: usize, levels: usize, names: &str) => "Cleared: {won} of {levels}, by {names}", "已通关 {won} / {levels} 关：{names}";
    pack_is_known() => "You have this pack already.", "你已经有这个关卡包了。";
    pack_is_newer() => "A new edition of a pack that you have. Unchanged levels keep their records.", "这是已有关卡包的新版本。没有改动的关卡会保留纪录。";
    pack_is_older() => "You have a newer edition of this pack.", "你已经有这个关卡包的更新版本。";
    pack_has_namesake() => "It becomes a pack of its own, unless you choose to replace one.", "它会成为一个单独的关卡包，除非你选择替换。";
    replace_pack(name: &str) => "Replace {name}", "替换“{name}”";
    add_to_packs() => "Add to Packs", "收下关卡包";
    update_pack() => "Update", "更新";
    open_my_pack() => "Open mine", "打开已有的";
    keep_both() => "Keep both", "两个都保留";
    all_changes(count: usize) => "All changes: {count}", "全部改动（{count}）";
    change_renamed(old: &str) => "It was called {old}", "原名“{old}”";
    change_author() => "It names another author", "作者变了";
    change_in_order() => "Its levels now open in order", "关卡改为按顺序解锁";
    change_all_open() => "Its levels are now all open", "关卡改为全部开放";
    change_added(name: &str) => "New: {name}", "新增：{name}";
    change_edited(name: &str) => "Changed, with no record yet: {name}", "已修改，纪录重新开始：{name}";
    change_reworded(name: &str) => "Plays the same, reworded: {name}", "只改了文字或外观：{name}";
    change_removed(name: &str) => "Gone: {name}", "已移除：{name}";
    change_reordered() => "The levels are in another order", "关卡顺序变了";
    change_new_runs() => "It has new winning runs", "有新的通关记录";

    search_placeholder() => "Search names and authors", "搜索名称和作者";
    search_is_elsewhere() => "My levels and Packs can be searched", "“我的关卡”和“关卡包”里可以搜索";
    nothing_found() => "Nothing here matches.", "没有符合条件的内容。";
    anyones() => "Mine and friends'", "自己的和朋友的";
    only_mine() => "Only mine", "只看自己的";
    only_friends() => "Only friends'", "只看朋友的";
    newest_first() => "Newest first", "最新的在前";
    by_name() => "By name", "按名称";
    in_authors_order() => "By author", "按作者";
    fewest_stars_first() => "Fewest stars first", "星星少的在前";
    no_card() => "There is no card to do that with", "这里还没有可以操作的内容";
    open_the_pack_first() => "Open the pack, and choose one of its levels", "请先打开关卡包，再选择其中一关";
    mend_it_first() => "It needs mending first. E opens it in the editor.", "这一关需要先修改，按 E 打开编辑器。";
    save_the_draft_first() => "It is a draft. Save it in the editor first.", "这是草稿，请先在编辑器里保存。";
    cannot_delete_here() => "Only what is in My levels, or a whole pack, can be deleted", "只能删除“我的关卡”里的内容，或整个关卡包";
    coop_is_for_levels() => "Co-op is for Ricochet's levels", "合作只用于弹射模式的关卡";

    choose_file() => "A file...", "选择文件";
    choose_folder() => "A folder...", "选择文件夹";
    save_elsewhere() => "Save a copy in...", "另存到别处";
    choosing() => "Choosing a file", "正在选择文件";
    choosing_note() => "Your system's file dialog has opened. It may be behind this window.", "系统的文件对话框已打开，它可能在这个窗口后面。";
    no_file_chosen() => "Nothing was chosen. You can also drop a file on this window.", "没有选择任何内容。也可以把文件拖到这个窗口里。";
    no_place_chosen() => "No place was chosen.", "没有选择位置。";

    format_not_a_levels_code() => "The code holds a pack or a replay, not a level.", "这个分享码是关卡包或回放，不是关卡。";
    format_mixed_codes() => "It has a pack's or a replay's code among other codes. Import that one by itself.", "其中既有关卡包或回放的分享码，又有别的分享码。请把它单独导入。";
    format_pack_full(most: usize) => "A pack has at most {most} levels.", "一个关卡包最多有 {most} 关。";
    format_empty_pack() => "It has no level. A pack is a folder of .txt levels, or the file that Share makes of one.", "其中没有关卡。关卡包是一个装着 .txt 关卡的文件夹，或“分享”导出的文件。";
    format_loose_pack() => "A pack's file is not read from packs/. Move it elsewhere, and drop it on the window.", "关卡包文件放在 packs/ 里不会被读取。请把它移到别处，再拖到窗口里。";
    cli_not_a_pack() => "It is not a pack. Paste a level's code in the game, or import a file that holds it.", "这不是关卡包。关卡的分享码请在游戏里粘贴，或存成文件后再导入。";
    cli_run_left_out(level: &str, why: &str) => "The run of “{level}” is left out: {why}", "“{level}”的回放没有附上：{why}";
    cli_pack_is_known(name: &str) => "Pack “{name}” is here already.", "已经有关卡包“{name}”了。";
    cli_pack_is_older(name: &str) => "A newer edition of pack “{name}” is here already, and stays.", "已经有关卡包“{name}”的更新版本，保持不变。";
    cli_could_replace(name: &str) => "With --replace it would take the place of “{name}”.", "加上 --replace 可以用它替换“{name}”。";
    cli_nothing_to_replace() =>
        "Nothing was replaced: no pack of that name came from a friend and is unedited.",
        "没有替换任何内容：这里没有朋友发来的、未经改动的同名关卡包。";
    cli_replace_which(names: &str) =>
        "It could replace more than one pack: {names}. Nothing was changed. Paste it in the game to choose.",
        "可以被它替换的关卡包不止一个：{names}。没有做任何改动。请在游戏里粘贴后再选择。";
    cli_replace_needs_a_pack() =>
        "--replace is for a pack's code or file. A folder updates its own pack without it.",
        "--replace 只用于关卡包的分享码或文件。文件夹不需要它，再次导入就会更新自己的关卡包。";
    cli_how_to_make_editions(about: &str) =>
        "Each code of this folder arrives as a pack of its own. For a later code to update an earlier one, save these lines in the folder as about.pack:\n# Raise the edition before each new code.\n{about}",
        "这个文件夹的每个分享码都会成为一个单独的关卡包。要让新的分享码更新旧的，请把下面几行存成文件夹里的 about.pack：\n# 每次生成新的分享码之前，把 edition 加一。\n{about}";
    pack_updated(name: &str) => "Updated pack “{name}”. Unchanged levels keep their records.", "已更新关卡包“{name}”。没有改动的关卡保留纪录。";
}
