//! Inviting browsers into a room, and coming in by one.

phrases! {
    invite() => "Invite", "邀请";
    invite_browsers() => "Invite phones and browsers", "邀请手机和浏览器";
    scan_or_open() =>
        "Point a phone's camera at the QR code, or open this address in any browser. Nothing is installed.",
        "用手机扫描二维码，或用任意浏览器打开下面的地址，无需安装。";
    browsers_need_this_network() =>
        "They must be on the same Wi-Fi or hotspot as this computer. The connection is not encrypted.",
        "对方须和这台电脑连在同一个 Wi-Fi 或热点上。此连接不加密。";
    no_address_for_browsers() =>
        "This computer is on no network that a phone can reach. Join a Wi-Fi, or a phone's hotspot.",
        "这台电脑没有连上手机能访问的网络。请连接 Wi-Fi 或手机热点。";
    other_address() => "Other address", "换个地址";
    copy_room_link() => "Copy link", "复制链接";
    copied_room_link() =>
        "Copied. Whoever opens the link is in the room.",
        "已复制。打开链接即可进入房间。";
    no_page_to_serve() =>
        "This copy of the game has no page for browsers. In an archive, that is the folder \"web\" beside the game: unpack it too. In a build from source, run scripts/dist web to make it.",
        "这份游戏没有给浏览器用的页面。压缩包里，它是游戏旁边的 web 文件夹，请一并解压；从源码构建时，请运行 scripts/dist web 生成它。";
    no_port_for_browsers(port: u16, cause: &str) =>
        "Browsers cannot be let in, because TCP port {port} could not be opened: {cause}.",
        "无法打开 TCP 端口 {port}，浏览器不能加入：{cause}。";
    room_at(address: &str) => "The room at {address}", "{address} 的房间";
    page_is_no_rooms() =>
        "This page does not come from a room. Open the link or the QR code that the host's Invite shows.",
        "这个页面不是房间提供的。请打开房主点“邀请”后显示的链接或二维码。";
}
