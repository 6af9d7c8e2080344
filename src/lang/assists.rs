//! The assists, and playing by the mouse or the keys alone.

phrases! {
    assists() => "Assists", "辅助";
    assisted() => "Assisted", "辅助";
    marked_assisted(words: &str) => "{words} · assisted", "{words} · 辅助";
    without_assists() => "without assists", "没有使用辅助";
    assisted_time() => "Time, assisted", "总用时（辅助）";
    assisted_no_time() => "Assisted: the stars count, the time does not", "使用了辅助：星星有效，用时不计";
    assists_are_off() => "Assists are off in this mode.", "这个模式不能使用辅助。";
    will_be_slowed(percent: u8) => "Speed {percent}%: this run will be marked as assisted.", "速度 {percent}%：这一局会被标为辅助。";
    assists_note() =>
        "A slowed or rewound run earns stars and opens levels. It is marked, takes no medal for time, and ranks after the others. Assists are off in Versus, network games, Arcade, Endless and Marathon.",
        "减速或倒带的对局照样能得星、解锁关卡，但会被标注，拿不到速度奖章，排名在其他对局之后。对战、联机、街机、无尽和马拉松不能使用这两项。";
    speed() => "Speed", "速度";
    rewind() => "Rewind", "倒带";
    hold_to_rewind(key: &str) => "Hold {key} to go back up to ten seconds, also after a defeat.", "按住 {key} 最多可以倒回十秒，失败之后也可以。";
    hold_the_button_to_rewind() => "In play, hold the button under Pause to go back up to ten seconds.", "对局中按住暂停键下面的倒带按钮，最多可以倒回十秒。";
    move_to_go_on() => "Drive or fire to go on", "移动或开火即可继续";
    play_with() => "Play with", "操作方式";
    mouse_and_keys() => "Mouse and keys", "鼠标和键盘";
    mouse_alone() => "The mouse alone", "只用鼠标";
    keys_alone() => "The keys alone", "只用键盘";
    by_mouse_and_keys() => "The keys drive, and the mouse aims and fires.", "键盘移动，鼠标瞄准和开火。";
    by_the_mouse_alone() => "Hold the right button to drive towards the pointer, and click to fire.", "按住右键朝指针移动，左键开火。";
    by_the_keys_alone() => "Hold fire, aim with left and right, and let go.", "按住开火键，用左右方向键瞄准，松开即发射。";
    own_mine_by_mouse() => "Right-click your tank to lay one. It hits you too.", "右键点自己的坦克即可布雷。爆炸不分敌我。";
    hold_the_right_button() => "Hold the right button", "按住鼠标右键";
    right_click_the_tank() => "Right-click your tank", "右键点自己的坦克";
    hold_and_turn(key: &str) => "Hold {key}, and left or right", "按住 {key}，再按左右";
    right_button() => "Right button", "鼠标右键";
    middle_button() => "Middle button", "鼠标中键";
    side_button(number: u8) => "Side button {number}", "鼠标侧键 {number}";
}
