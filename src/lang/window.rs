//! The window and the splash.

phrases! {
    game_name() => "Tank Battle", "坦克大战";
    press_any_key() => "Press any key", "按任意键继续";
    tap_to_go_on() => "Tap or click to start", "点击继续";
    no_display() =>
        "There is no display to open a window on. Start the game from a desktop; `check`, `render` and the other subcommands work without one.",
        "没有可用的显示器，无法打开窗口。请在桌面环境中启动游戏；`check`、`render` 等子命令不需要显示器。";
    work_failed() => "That could not be finished", "这项工作未能完成";
    work_failed_because(cause: &str) =>
        "The game ran into a fault of its own, and stopped this work. Your saves are not harmed.\n{cause}",
        "游戏自身出了故障，这项工作已停止。存档不受影响。\n{cause}";
    cannot_draw(cause: &str) => "SDL could not draw the game: {cause}", "SDL 无法绘制游戏：{cause}";
}
