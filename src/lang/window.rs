//! The window and the splash.

phrases! {
    game_name() => "Tank Battle", "坦克大战";
    press_any_key() => "Press any key", "按任意键继续";
    no_display() =>
        "There is no display to open a window on. Start the game from a desktop; `check`, `render` and the other subcommands work without one.",
        "没有可用的显示器，无法打开窗口。请在桌面环境中启动游戏；`check`、`render` 等子命令不需要显示器。";
    cannot_draw(cause: &str) => "SDL could not draw the game: {cause}", "SDL 无法绘制游戏：{cause}";
}
