//! What is said to someone who plays by touch, in place of the names of keys.

phrases! {
    stick_drives() => "Drive", "移动";
    stick_aims() => "Aim", "瞄准";
    button_fires() => "Fire", "开火";
    button_mines() => "Mine", "地雷";
    touch_screen() => "Touch", "触屏";
    touch_left() => "Touch, left end", "触屏左端";
    touch_right() => "Touch, right end", "触屏右端";
    join_by_touch() => "Join by touch", "触屏加入";
    one_tick() => "One tick", "前进一帧";
    one_step() => "One step", "前进一步";
    looking_for_rooms_by_touch() => "Looking for rooms. If your friend's does not appear, paste their invitation, or type the address that their screen shows.", "正在查找房间。如果没有看到朋友的房间，请粘贴对方的邀请，或输入对方屏幕上显示的地址。";
    no_invitation_copied() => "The clipboard holds no invitation.", "剪贴板里没有邀请。";
    paste_invitation() => "Paste invitation", "粘贴邀请";
    aiming_by_touch() => "Drag the right thumb to aim and let go to fire, or tap a spot.", "右手拇指拖动瞄准，松手开火；也可以直接点目标。";
    classic_by_touch() => "Drive with the pad, and hold the button to fire", "拖动摇杆移动，按住按钮开火";
}
