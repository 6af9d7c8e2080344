//! A name or a code comes out the same, however a file, a keyboard or a chat program has spelled it.

use crate::files::originals_import::{packs, roll};
use crate::files::samples::*;
use crate::files::saves::{restart, with_ann};
use crate::support::Sandbox;
use std::fs;
use tank_battle::file_manager::format::*;
use tank_battle::file_manager::*;
use tank_battle::run::{Author, Replay};

const PLAIN: &str = "José Li";
const ALIKE: [&str; 3] = ["Jose\u{301} Li", "José\u{a0}Li", "\u{a0}Jose\u{301}\u{202f}Li"];

#[test]
fn each_file_of_a_folder_has_an_encoding_of_its_own_even_with_one_short_name() {
    let sandbox = Sandbox::new();
    let level = |name: &str, seed| OLD_LEVEL_2.replace("小桥", name).replace(" 5 ", seed);
    sandbox.write("old/level1.txt", gbk(&level("沙漠", " 1 ")));
    sandbox.write("old/level2.txt", level("关卡1", " 2 "));
    sandbox.write("old/level3.txt", level("新手村", " 3 "));
    sandbox.write("old/player1.txt", gbk("1\n小强\n\n3\n90 0 0\n0\n"));
    let mut files = FileManager::open(sandbox.datas());
    import(&mut files, &sandbox.path("old")).unwrap();
    assert_eq!(packs(&files), [("old", vec!["沙漠", "关卡1", "新手村"])]);
    assert_eq!(roll(&files), [("小强", 3, 0)]);
}

#[test]
fn names_that_look_the_same_are_one_player_and_give_one_code() {
    let (_sandbox, mut files) = with_ann();
    files.register(PLAIN, "").unwrap();
    let code = |name: &str| write_code(&parse_level(&DUEL.replace("Duel", name)).unwrap(), None);
    for alike in ALIKE {
        assert_eq!(files.register(alike, ""), Err(Error::NameTaken));
        assert_eq!(files.players.rename(alike), Ok(()));
        assert_eq!((files.player().name(), code(alike)), (PLAIN, code(PLAIN)));
    }
    assert_eq!(check_name(&"e\u{301}".repeat(40)), Ok("é".repeat(40)));
}

#[test]
fn an_authors_next_edition_is_theirs_however_their_name_is_spelled() {
    let pack = |author: &str, edition| {
        let level = write_code(&duel_number(edition), None);
        let lines = format!("name P\nauthor {author}\nid 7\nedition {edition}\nlevel {level}");
        parse_pack(&format!("tank-battle pack 1\n{lines}\nend\n")).unwrap().0
    };
    let (_sandbox, mut files) = with_ann();
    let id = files.take_pack(pack(PLAIN, 1)).unwrap();
    for alike in ALIKE {
        assert_eq!(files.library.arrival_of(&pack(alike, 2)), Arrival::Update(id));
    }
}

#[test]
fn a_friends_run_that_was_filed_under_their_name_as_typed_is_still_found() {
    let (sandbox, mut files) = with_ann();
    let (friend, (run, outcome)) = (Author::Person(PLAIN.into()), win(&duel(), 0));
    let run = Replay { author: friend.clone(), ..run };
    files.profile_mut().keep_friends_run(&run, &outcome).unwrap();
    let rivals = sandbox.datas().join("players/1/rivals");
    fs::remove_dir_all(&rivals).unwrap();
    let as_typed = write_replay(&run).replace(PLAIN, ALIKE[0]);
    let level = duel().fingerprint();
    sandbox
        .write(&format!("我的 datas/players/1/rivals/{level}-0123456789abcdef.replay"), as_typed);
    assert_eq!(
        restart(files).players.profile(PlayerId(1)).kept_run(&Runner::Friend(friend), level),
        Ok(run)
    );
}

#[test]
fn a_code_is_read_whatever_a_chat_program_makes_of_its_prefix() {
    let code = write_code(&duel(), None);
    let (sealed, expected) = (code.strip_prefix("TB1-").unwrap(), parse_code(&code));
    for prefix in ["tb1-", "Tb1-", "TB1–", "TB1——", "TB1\u{2011}", "ＴＢ１－", "ｔｂ１−"]
    {
        assert_eq!(parse_code(&format!("试试：{prefix}{sealed}。")), expected, "{prefix}");
        assert_eq!(parse_code(&format!("{prefix}{}", &sealed[..20])), Err(Problem::CodeCut));
    }
    let full_width = |letter: char| char::from_u32(u32::from(letter) + 0xFEE0).unwrap();
    assert_eq!(parse_code(&code.chars().map(full_width).collect::<String>()), expected);
}
