//! Rooms, and what can go wrong with them.

phrases! {
    network() => "Network game", "联机游戏";
    host_a_game() => "Host a game", "创建房间";
    hosting_note() => "Open a room for Versus, co-op or Classic, and tell your friends its code. Everyone needs the same version of the game.\n\nIf the firewall asks, allow the game on this network.", "创建一个房间来玩对战、合作或经典模式，再把房间码告诉朋友。大家的游戏版本必须相同。\n\n如果防火墙弹出提示，请允许游戏访问当前网络。";
    rooms_nearby() => "Rooms nearby", "附近的房间";
    looking_for_rooms() => "Looking for rooms. If your friend's does not appear, type the address that their screen shows.", "正在查找房间。如果没有看到朋友的房间，请输入对方屏幕上显示的地址。";
    room_of(name: &str) => "{name}'s room", "{name} 的房间";
    room_is_playing() => "Playing", "游戏中";
    room_has_other_version() => "Another version", "版本不同";
    address() => "Address", "地址";
    room_code() => "Room code", "房间码";
    join() => "Join", "加入";
    bad_address() => "An address looks like 192.168.1.23, 192.168.1.23:47820 or 2001:db8::17.", "地址的格式如 192.168.1.23、192.168.1.23:47820 或 2001:db8::17。";
    bad_room_code() => "Type the room code that the host's screen shows.", "请输入房主屏幕上显示的房间码。";
    connecting() => "Connecting", "正在连接";
    room() => "Room", "房间";
    the_host() => "Host", "房主";
    ping(millis: u128) => "{millis} ms", "{millis} 毫秒";
    away() => "Away", "暂离";
    is_away(name: &str) => "{name} (away)", "{name}（暂离）";
    away_notice(name: &str) => "{name} is away, and can return within a minute", "{name} 暂时离开，一分钟内可以回来";
    waiting_for_the_host() => "The host starts the game.", "等待房主开始游戏。";
    waiting_for_players() => "Tell your friends the code. They choose Network game in the main menu.", "把房间码告诉朋友，让他们在主菜单选择“联机游戏”。";
    two_people_for_classic() => "Classic is for two people, and no bot.", "经典模式需要正好两名玩家，不能有机器人。";
    sides_are(sides: &str, rounds: u32) => "{sides}. Rounds to win: {rounds}.", "{sides}，先赢 {rounds} 局者获胜。";
    back_to_the_room() => "Room", "回到房间";
    end_the_game() => "End the game", "结束本局";
    leave_the_room() => "Leave the room", "离开房间";
    close_the_room() => "Close the room", "关闭房间";
    close_the_room_question() => "Everyone in it goes back to the menu.", "房间里的所有人都会回到菜单。";
    remove_player() => "Remove", "移出房间";
    remove_question(name: &str) => "{name} is sent away, and the room gets a new code.", "{name} 将被移出，房间会换一个新的房间码。";
    game_goes_on() => "The game goes on", "游戏仍在继续";
    cut_off() => "No word from the host. Trying to get back in", "与房主失去联系，正在重新连接";
    cannot_host() => "Cannot open a room", "无法创建房间";
    cannot_join() => "Cannot join", "无法加入";
    out_of_the_room() => "You are out of the room", "已离开房间";

    net_host_left() => "The host has closed the room. What you had won is saved.", "房主关闭了房间。已经取得的成绩都已保存。";
    net_wrong_code() => "That is not the room's code. The host's screen shows it.", "房间码不对。房主的屏幕上显示着正确的房间码。";
    net_full() => "The room is full. Ask the host to free a seat.", "房间已满。请房主腾出一个位置。";
    net_playing() => "A game is under way in that room. Join when it has ended.", "这个房间正在游戏中，请等本局结束后再加入。";
    net_removed() => "The host has removed you from the room.", "房主已将你移出房间。";
    net_broke_rules() => "One computer sent what the other could not accept. Make sure that both have the same game, unchanged.", "一方发送了另一方无法接受的数据。请确认两台电脑上的游戏相同，而且没有被修改过。";
    net_mismatch() => "The game went differently here than at the host, so it has ended. Make sure that both have the same game, unchanged.", "这台电脑上的战况与房主不一致，游戏已结束。请确认两边的游戏相同，而且没有被修改过。";
    net_lost() => "The host no longer answers. What you had won is saved. If it was your network, join again within a minute to get your seat back.", "房主没有响应。已经取得的成绩都已保存。如果是你的网络断开了，一分钟内重新加入即可回到原来的位置。";
    net_no_answer(port: u16) => "Nobody answers at that address. Check it against the host's screen, and that you are on the same network. The host's firewall must let the game in; its usual port is UDP {port}.", "这个地址没有响应。请对照房主的屏幕核对地址，并确认你们在同一个网络里。房主的防火墙必须允许游戏通信，默认端口是 UDP {port}。";
    net_other_version(ours: &str) => "The host has another version of the game. Yours is {ours}; both of you need the same.", "房主的游戏版本和你的不同。你的版本是 {ours}，双方必须使用相同的版本。";
    net_port_in_use() => "The port is in use. Another room may be open on this computer; close it, or join it.", "端口已被占用。这台电脑上可能已经开着一个房间，请先关闭它，或者直接加入。";
    net_not_our_address() => "This computer does not have that address.", "这台电脑没有这个地址。";
    net_no_socket(cause: &str) => "This computer gave the game no way onto the network: {cause}.", "这台电脑不允许游戏使用网络：{cause}。";
    cli_room_is_open(address: &str, seats: usize) => "The room is open at {address}, and starts when its {seats} seats are taken.", "房间已在 {address} 开放，{seats} 个位置坐满后开始。";
}
