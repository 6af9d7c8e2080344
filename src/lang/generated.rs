//! The names and hints of generated levels, and the estimate that they are judged by.

phrases! {
    name_silent(noun: &str) => "Silent {noun}", "寂静的{noun}";
    name_forgotten(noun: &str) => "Forgotten {noun}", "被遗忘的{noun}";
    name_restless(noun: &str) => "Restless {noun}", "不安的{noun}";
    name_crooked(noun: &str) => "Crooked {noun}", "曲折的{noun}";
    name_distant(noun: &str) => "Distant {noun}", "遥远的{noun}";
    name_haunted(noun: &str) => "Haunted {noun}", "闹鬼的{noun}";
    name_rusty(noun: &str) => "Rusty {noun}", "生锈的{noun}";
    name_windy(noun: &str) => "Windy {noun}", "起风的{noun}";
    name_hidden(noun: &str) => "Hidden {noun}", "隐秘的{noun}";
    name_last(noun: &str) => "The Last {noun}", "最后的{noun}";
    name_halls() => "Halls", "大厅";
    name_lanes() => "Lanes", "长巷";
    name_ford() => "Ford", "渡口";
    name_yard() => "Yard", "庭院";
    name_pillars() => "Pillars", "石林";
    name_pass() => "Pass", "隘口";

    estimate_in_words(runs: u32, won: u32, perfect: u32) => "In {runs} runs, a bot with human limits won {won}, {perfect} of them perfectly.", "模仿人类的机器人玩了 {runs} 局，赢了 {won} 局，其中 {perfect} 局完美通关。";

    nook_of_a_bank() => "The sentry in the corner falls only to a bank shot.", "角落里的哨兵只有靠反弹才打得到。";
    nook_of_a_barrel() => "A blast goes through the soft wall in the corner.", "爆炸能穿过角落里的软墙。";
    nook_of_a_mirror() => "Only the mirror sees the sentry in the corner.", "只有镜子照得到角落里的哨兵。";
    nook_of_a_gate() => "Shoot the switch to open the corner.", "打中开关，角落的闸门就会打开。";
    nook_of_a_portal() => "The portal leads into the sealed corner.", "传送门通向封闭的角落。";
}
