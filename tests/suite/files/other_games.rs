//! Stages of other Battle City games, files that only look like them, and what `check` warns of.

use crate::files::samples::*;
use crate::support::Sandbox;
use crate::support::packs;
use tank_battle::classic::Tile;
use tank_battle::file_manager::FileManager;
use tank_battle::run::Level;

/// 26 rows of symbols. The third begins with `#` and has every tile, and the next tells it by `number`.
fn grid(number: usize) -> String {
    let mut rows = vec![".".repeat(26); 26];
    rows[2] = format!("{:.<26}", "#@%~-");
    rows[4 + number].replace_range(0..1, "#");
    rows.join("\n") + "\n"
}

#[test]
fn a_folder_of_symbol_grids_becomes_a_pack_in_the_order_of_their_numbers() {
    let sandbox = Sandbox::new();
    for number in 1..=12 {
        let text = if number % 2 == 0 { grid(number).replace('\n', "\r\n") } else { grid(number) };
        sandbox.write(&format!("levels/{number}"), text);
    }
    sandbox.run(["import", "levels"]).success();
    let files = FileManager::open(sandbox.datas());
    assert_eq!(packs(&files)[0].levels.len(), 12);
    for (number, level) in (1..).zip(&packs(&files)[0].levels) {
        let Level::Classic(stage) = level else { panic!() };
        let expected = [Tile::Brick, Tile::Steel, Tile::Grass, Tile::Water, Tile::Ice, Tile::Empty];
        assert_eq!(
            (&stage.tiles.0[2][..6], stage.tiles.0[4 + number][0]),
            (&expected[..], Tile::Brick)
        );
    }
}

#[test]
fn a_grid_in_the_games_own_folder_comes_in_and_a_broken_one_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("我的 datas/1", grid(1));
    sandbox.write("我的 datas/2", grid(2).replace('.', " "));
    let said = crate::files::saves::told(&mut FileManager::open(sandbox.datas()));
    assert!(said.contains("Levels: 1.") && said.contains("Not understood: "), "{said}");
}

#[test]
fn every_command_takes_a_symbol_grid() {
    let sandbox = Sandbox::new();
    sandbox.write("7", format!("# ---- Stage 7 ----\n{}", grid(7)));
    assert!(sandbox.run(["check", "7"]).success().starts_with("OK"));
    sandbox.run(["render", "7", "--out", "7.png"]).success();
    let code = sandbox.run(["encode", "7"]).success();
    let text = sandbox.run(["decode", code.trim()]).success();
    assert!(
        text.starts_with("tank-battle stage 1\nname 7\n") && text.contains("\n35142000"),
        "{text}"
    );
}

#[test]
fn what_only_looks_like_a_stage_gets_one_message_that_says_what_it_is() {
    let sandbox = Sandbox::new();
    for (bytes, seems) in [
        ("#.@..........\n".repeat(13).into_bytes(), "a map of 13×13 cells"),
        ("0120000000000\n".repeat(13).into_bytes(), "a map of 13×13 cells"),
        (b"{\n \"name\": \"1\",\n \"map\": [[0, 1], [1, 0]]\n}\n".to_vec(), "JSON"),
        (b"PK\x03\x04\x14\0\0\0\x08\0".repeat(9), "a zip"),
        (grid(1).replacen('~', "x", 1).into_bytes(), ":3: “x” is not a tile"),
    ] {
        sandbox.write("stage", bytes);
        for command in ["check", "encode", "import"] {
            let ran = sandbox.run([command, "stage"]);
            let said = format!("{}{}", ran.out, ran.err);
            assert_eq!((ran.status, said.matches(seems).count()), (Some(1), 1), "{said}");
        }
    }
}

#[test]
fn check_and_import_warn_of_the_same_slips_and_the_files_still_open() {
    let mut damaged = map_dat(2);
    damaged[702 + 30] = 0xfe;
    let mut sealed: Vec<String> = grid(1).lines().map(String::from).collect();
    sealed[3] = "@".repeat(26);
    for (name, bytes, in_check, in_import) in [
        ("map.dat", damaged, "Stage 2 has damaged cells", "Stages: 2."),
        ("sealed", sealed.join("\n").into(), "seals off the spawn", "seals off the spawn"),
        (
            "wall.txt",
            format!("{DUEL}size 500 660\n").into(),
            "wall.txt:4: Warning: Wall 1 lies outside",
            "Wall 1 lies outside",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(name, bytes);
        let (checked, imported) =
            (sandbox.run(["check", name]).success(), sandbox.run(["import", name]).success());
        assert!(checked.contains(in_check) && imported.contains(in_import), "{checked}{imported}");
    }
}

#[test]
fn chat_is_not_a_damaged_code() {
    let code = tank_battle::file_manager::format::write_code(&duel(), None);
    for chat in ["2TB 1-year", "2TB1-year plan", "TB 1-2"] {
        let checked = Sandbox::new().run_with_input(["check", "-"], format!("{chat}\n{code}\n"));
        assert!(checked.success().starts_with("OK"), "{chat}");
    }
}
