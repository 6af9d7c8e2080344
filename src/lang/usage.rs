//! `--help` in Chinese. The English is written beside each argument in `cli`, where `clap` reads it,
//! so this is a table and not phrases. A test there finds any sentence that is missing here.

/// Each sentence of the help, and the same in Chinese.
pub(crate) const USAGE_IN_CHINESE: &[(&str, &str)] = &[
    (
        "Tank Battle (坦克大战). Without a command, starts the game",
        "坦克大战。不带命令时直接启动游戏",
    ),
    (
        "The folder of levels and saves [default: TANK_BATTLE_DATAS, else the game's own]",
        "存放关卡和存档的文件夹 [默认：TANK_BATTLE_DATAS，没有则用游戏自己的]",
    ),
    (
        "The language [default: the one in the settings, else the system's]",
        "语言 [默认：设置里的语言，没有则跟随系统]",
    ),
    (
        "A level, a replay, a link or a folder to open, as a drop on the window does",
        "要打开的关卡、回放、链接或文件夹，相当于把它拖到窗口里",
    ),
    ("Print help", "显示帮助"),
    ("Print version", "显示版本"),
    ("Print this message or the help of the given subcommand(s)", "显示这份帮助，或指定命令的帮助"),
    ("Print JSON", "输出 JSON"),
    ("Goes straight into a level, as a guest", "以游客身份直接进入一个关卡"),
    ("A level or stage file, a share code, or -", "关卡或地图文件、分享码，或 -"),
    (
        "Draws a level, a moment of a run, a card or a clip",
        "画出关卡、一局中的某个时刻、分享图片或动图",
    ),
    ("A level or stage file, a replay, a share code, or -", "关卡或地图文件、回放、分享码，或 -"),
    ("The moment of the run, with its effects", "要画的时刻，包括当时的特效"),
    ("Make a card to post, which holds the code", "生成带分享码的图片"),
    (
        "Where a clip begins; without this and --to, it has the best of the run",
        "动图的起点；它和 --to 都不给时，取最精彩的一段",
    ),
    ("Where it ends", "动图的终点"),
    ("The picture to write, or the clip", "要写入的图片或动图"),
    ("Opens a recorded run in the replay viewer", "在窗口里观看回放"),
    ("A replay file, a share code with a proof, or -", "回放文件、附有通关记录的分享码，或 -"),
    (
        "Validates files, folders or share codes, and prints each fault as file:line: cause",
        "检查文件、文件夹或分享码，每个问题按“文件:行号: 原因”输出",
    ),
    ("A file, a folder, a share code, or -", "文件、文件夹、分享码，或 -"),
    (
        "Prints the share code of a level, or of a folder of them as a pack",
        "输出关卡的分享码；给出文件夹时，输出整个关卡包的分享码",
    ),
    (
        "A level, stage or pack file, a folder, a share code, or -",
        "关卡、地图或关卡包文件，文件夹，分享码，或 -",
    ),
    ("A replay that wins the level, for the code to carry", "通过这一关的回放，会附在分享码里"),
    ("Prints the level or pack of a share code as text", "把分享码里的关卡或关卡包输出为文本"),
    ("A share code, a file that holds one, or -", "分享码、存有分享码的文件，或 -"),
    (
        "Takes in a pack, a backup, a datas folder, or a map.dat",
        "导入关卡包、备份、datas 文件夹或 map.dat",
    ),
    (
        "A pack's code, or a folder or file, which is never changed",
        "关卡包的分享码，或文件夹、文件；原文件不会被改动",
    ),
    (
        "Let the pack take the place of a friend's pack of that name, which is kept to be put back",
        "用这个关卡包替换朋友发来的同名关卡包；被替换的版本会保留，可以恢复",
    ),
    (
        "Lists the players, with their stars and custom levels",
        "列出所有玩家，以及他们的星星和自定义关卡",
    ),
    (
        "Searches for the best run; succeeds on three stars, or a won stage",
        "搜索最佳解法；拿到三颗星或通过地图才算成功",
    ),
    (
        "Write the best run to this file, even if it is no solution",
        "把最好的一局写入这个文件，即使它没有通关",
    ),
    ("Give up after this long", "搜索这么多秒后放弃"),
    ("Prints a new level that is known to be winnable", "生成并输出一个确定可以通关的新关卡"),
    ("Any whole number up to 4294967295", "随机种子：不超过 4294967295 的任意整数"),
    ("Write it to this file, and do not print it", "把结果写入这个文件，不输出到终端"),
    ("How hard it is", "难度"),
    ("Make a puzzle", "生成一道谜题"),
    ("Write a run that solves it to this file", "把一段通关回放写入这个文件"),
    ("The Daily level of this day, such as 2027-01-31", "生成这一天的每日一关，例如 2027-01-31"),
    (
        "Reports how often a bot with human limits wins a level",
        "让反应和准头都像真人的机器人试玩一关，报告它的胜率",
    ),
    ("How many runs it plays", "试玩的局数"),
    ("Lets a program play levels and stages", "让一个程序玩关卡和地图"),
    ("A program with its arguments, as one argument", "程序及其参数，合写成一个参数"),
    (
        "Level or stage files, folders of them, share codes, or -",
        "关卡或地图文件、它们所在的文件夹、分享码，或 -",
    ),
    (
        "Start the tanks at other places, and give the enemies other chances",
        "换一个随机种子，让坦克的起点和敌人的行动都与原关卡不同",
    ),
    ("Play each level so many times, each with the next seed", "每关玩这么多局，随机种子依次加一"),
    (
        "Show the games in a window, with what the program asks to draw",
        "在窗口里显示对局，以及程序要求画出的内容",
    ),
    (
        "Write a replay of each game into this folder, with what the program drew and said",
        "把每一局的回放写入这个文件夹，附带程序的绘图和消息",
    ),
    ("Wait for a program for ever, as a debugger needs", "不限时间地等待程序，方便调试"),
    (
        "Give a program so many seconds for all its answers in one game",
        "程序在一场对局里的总用时上限（秒）",
    ),
    (
        "Decides the matches, or where the tanks of a level start [default: 1]",
        "随机种子，决定各场对战，或关卡里坦克的起点 [默认：1]",
    ),
    ("Give a level up after so many seconds of play", "一关玩满这么多秒（游戏时间）就放弃"),
    ("Lets bots and programs play Versus", "让机器人和程序进行对战"),
    (
        "Two to four of easy, normal, hard, expert, or a program with its arguments, as one argument",
        "两到四个座位，每个是 easy、normal、hard、expert，或合写成一个参数的程序及其参数",
    ),
    (
        "Show the match in a window, with what the programs ask to draw",
        "在窗口里显示对战，以及程序要求画出的内容",
    ),
    (
        "Write the match to this file, with what the programs drew and said beside it",
        "把对战的回放写入这个文件，程序的绘图和消息写在旁边",
    ),
    (
        "Decides the mazes, the pick-ups and the bots' chances [default: 1]",
        "随机种子，决定迷宫、道具和机器人的行动 [默认：1]",
    ),
    ("The rounds that it takes to win", "先胜多少局算赢"),
    (
        "A level to play on, instead of a new maze each round",
        "用这个关卡作场地，而不是每局换一个迷宫",
    ),
    (
        "Play in the game's own arenas in turn: all, or one by its number, from 1 to 8",
        "轮流使用游戏自带的竞技场：all 表示全部，或用 1 到 8 的编号指定一个",
    ),
    (
        "Put barrels, mirrors, portals and gates in the mazes",
        "在迷宫里放上油桶、镜子、传送门和闸门",
    ),
    (
        "The room's code [default with --dedicated: a long one]",
        "房间码 [使用 --dedicated 时默认：随机生成的长房间码]",
    ),
    (
        "Keep the room open without a window or a player; whoever joins first leads it",
        "让房间一直开着，不开窗口，本机也不参加；最先加入的人担任房主",
    ),
    (
        "Let browsers into it too, over plain HTTP on the same port number",
        "也允许浏览器加入：使用相同的端口号，走不加密的 HTTP",
    ),
    ("Watch one game from the bench, without a window", "在替补席观看一局，不开窗口"),
    ("Give a shield to whoever is behind", "给落后的一方护盾"),
    (
        "Ranks bots and programs, against each other or over the same levels",
        "给机器人和程序排名：两两对战，或各自玩同一批关卡",
    ),
    (
        "Each is easy, normal, hard, expert, or a program with its arguments, as one argument",
        "每个是 easy、normal、hard、expert，或合写成一个参数的程序及其参数",
    ),
    (
        "The games of each pair, or of each level [default: 10 a pair, 1 a level]",
        "每两个座位之间的场数，或每关的局数 [默认：每对 10 场，每关 1 局]",
    ),
    (
        "Instead of Versus, let each play these levels, stages or folders of them alone",
        "不进行对战，而是各自单独玩这些关卡、地图或文件夹",
    ),
    (
        "Play so many games at once [default: one for each core]",
        "同时进行的场数 [默认：每个处理器核心一场]",
    ),
    ("Write the table to this file, for a spreadsheet", "把成绩表写入这个文件，供电子表格打开"),
    (
        "Builds and plays each submission of a class, and writes a report for each student",
        "编译并运行全班的每份作业，给每个学生写一份报告",
    ),
    (
        "The class's folder; each file or folder in it is one submission",
        "班级的文件夹，其中每个文件或文件夹是一份作业",
    ),
    ("Let each play these levels, stages or folders of them", "让每份作业玩这些关卡、地图或文件夹"),
    ("Let each play Versus against these bots or programs", "让每份作业与这些机器人或程序对战"),
    (
        "Write the reports into this folder, or go on with the grading that is in it",
        "把报告写入这个文件夹；如果里面已有批改，就接着做",
    ),
    (
        "The games against each opponent, or of each level [default: 10 an opponent, 3 a level]",
        "对每个对手的场数，或每关的局数 [默认：每个对手 10 场，每关 3 局]",
    ),
    (
        "Build and run submissions through this command, in which {} is their folder [default: bubblewrap, if installed]",
        "通过这条命令编译和运行作业，其中 {} 表示作业的文件夹 [默认：bubblewrap，如果已安装]",
    ),
    ("Give a submission so many megabytes of memory", "每份作业可用的内存，单位为 MB"),
    (
        "Repeat the grading that printed this seed [default: a secret one]",
        "重现打印出这个种子的那次批改 [默认：秘密抽取]",
    ),
    (
        "Runs copies of the game for a program that learns or searches",
        "运行多份游戏，供学习或搜索的程序使用",
    ),
    (
        "A level or stage file, or a share code; without one, it is Versus",
        "关卡或地图文件，或分享码；不给则是对战",
    ),
    ("Run so many copies side by side", "同时运行的份数"),
    ("Play so many ticks in one step", "每一步的帧数"),
    ("Tell each state as numbers, or as a small picture", "用数字或小图片表示每个状态"),
    ("Offer so many ways to fire", "可选的开火方向数"),
    (
        "Count them from the screen's right, or from the nearest enemy",
        "方向从屏幕右方算起，还是从最近的敌人算起",
    ),
    ("Cut an episode off after so many seconds of play", "游戏进行这么多秒后截断一局"),
    (
        "The seats of a match that the program has [default: 1 against bots, else 2]",
        "对战中程序占的座位数 [默认：有机器人时 1，否则 2]",
    ),
    (
        "The bots in its other seats: easy, normal, hard or expert",
        "其余座位上的机器人：easy、normal、hard 或 expert",
    ),
    (
        "That of the first copy, until it is reset [default: 1]",
        "第一份游戏在重置之前用的种子 [默认：1]",
    ),
    ("Opens a room for others to join over the network", "创建一个房间，让别人通过网络加入"),
    (
        "Where to listen, such as 0.0.0.0:47820 for every network",
        "监听的地址，例如 0.0.0.0:47820 表示所有网络",
    ),
    ("How many play, the host too", "人数，包括房主"),
    ("Joins a room", "加入一个房间"),
    (
        "The host's IPv4 or IPv6 address or name, perhaps with a port",
        "房主的 IPv4、IPv6 地址或主机名，可以带端口",
    ),
    ("The room's code", "房间码"),
    (
        "Let this bot play one match, without a window: easy, normal, hard, expert, or a program",
        "不开窗口，让机器人打一场：easy、normal、hard、expert 或一个程序",
    ),
    (
        "Plays a recorded run again and reports what really happens",
        "把回放重新运行一遍，报告真实的结果",
    ),
];

phrases! {
    usage_heading() => "Usage: ", "用法：";
    commands_heading() => "Commands", "命令";
    arguments_heading() => "Arguments", "参数";
    options_heading() => "Options", "选项";
    with_default(help: &str, value: &str) => "{help} [default: {value}]", "{help} [默认：{value}]";
    after_help() =>
        "LEVEL is a level or stage file (ours or the original's), a share code, or - for standard input.\nSEAT is easy, normal, hard, expert, or a program with its arguments, as one argument.\nExit status: 0 success, 1 bad input or no solution, 2 bad usage.",
        "LEVEL 是关卡或地图文件（本游戏或原版的）、分享码，或表示标准输入的 -。\nSEAT 是 easy、normal、hard、expert，或合写成一个参数的程序及其参数。\n退出状态：0 成功，1 输入有误或没有找到解法，2 用法不对。";
}
