//! What is said in a browser, in place of words about paths, disks and windows.

phrases! {
    saves_are_in_the_browser() =>
        "Saves are kept in this browser. Settings can download a backup.",
        "存档保存在这个浏览器里，可以在设置中下载备份。";
    browser_is_full() =>
        "The browser has no room for more saves. Download a backup in Settings, or delete a pack that you can spare.",
        "浏览器的存储空间已满。请在设置中下载备份，或删除不需要的关卡包。";
    browser_keeps_nothing(cause: &str) =>
        "This browser lets the game save nothing, so only a guest can play. {cause}",
        "这个浏览器不允许游戏保存，只能以游客身份游玩。{cause}";
    forgotten_in_a_browser() =>
        "Forgotten? Download a backup in Settings, delete your password line from it, and import it.",
        "忘记密码？在设置中下载备份，删掉其中你的 password 一行，再导入即可。";
    import_note_in_a_browser() =>
        "You can paste a link or the whole message, choose a file, or drop one on the game.",
        "可以粘贴链接或整条聊天消息，也可以选择文件，或直接把它拖到游戏里。";
    player_comes_with_their_folder() =>
        "It holds a player. Import the whole datas folder that it is from.",
        "这是玩家存档，请导入它所在的整个 datas 文件夹。";
    pack_is_not_the_games() =>
        "This pack has levels that the game did not write, so it neither replaces nor deletes it.",
        "这个关卡包里有不是游戏写入的关卡，游戏不会替换或删除它。";
    rooms_need_a_desktop() =>
        "To play with someone at another screen, open their invitation. It takes the desktop game to make one.",
        "想和别的设备一起玩，请打开对方发来的邀请。邀请要用电脑版游戏来发。";
    download_a_backup() => "Download a backup", "下载备份";
    downloaded(name: &str) => "Downloaded: {name}", "已下载：{name}";
}
