//! The names and hints of generated puzzles.

phrases! {
    name_of_a_puzzle(place: &str, idea: &str) => "{place} {idea}", "{place}的{idea}";
    idea_doorman() => "Doorman", "看门人";
    idea_dash() => "Dash", "冲刺";
    idea_junction() => "Junction", "道岔";
    idea_seesaw() => "Seesaw", "跷跷板";
    idea_crossroads() => "Crossroads", "岔路口";
    idea_airlock() => "Airlock", "气闸";
    idea_fuse() => "Fuse", "导火索";
    idea_pendulum() => "Pendulum", "钟摆";
    idea_skewer() => "Skewer", "糖葫芦";
    idea_relay() => "Relay", "接力";

    nudge_doorman() => "What is the easy target standing on?", "最好打的那辆靶车，压着什么？";
    nudge_dash() => "A gate need not be open until the bullet gets there.", "炮弹飞到之前，闸门不必开着。";
    nudge_junction() => "The shot that turns the mirror need not be wasted.", "让转镜转向的那一炮，不必白打。";
    nudge_seesaw() => "A switch shuts gates as well as opening them.", "开关能开门，也能关门。";
    nudge_crossroads() => "A bullet leaves a portal the way it was heading.", "炮弹穿过传送门，方向不变。";
    nudge_airlock() => "The two gates are never open together. Need they be?", "两道闸门不会同时打开。非得同时开吗？";
    nudge_fuse() => "Not every target needs a bullet of its own.", "不是每辆靶车都要单独花一发炮弹。";
    nudge_pendulum() => "The runner is working for you, as long as it lives.", "巡游车只要还在，就在替你干活。";
    nudge_skewer() => "Where does a bullet go after its target?", "炮弹穿过靶车之后，会飞向哪里？";
    nudge_relay() => "Two bullets can be in the air at once.", "两发炮弹可以同时在空中飞。";
}
