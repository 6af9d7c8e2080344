//! Links: sending one, and going from it into play.

use crate::files::samples::{duel, win};
use crate::support::Sandbox;
use crate::support::pages_driver::{Driver, with_game, with_start};
use tank_battle::file_manager::format::{Proof, write_code, write_link, write_pack_code};
use tank_battle::file_manager::{FileManager, Incoming, Pack, shipped_campaign};
use tank_battle::input::{Input, PointerAction};
use tank_battle::lang::Lang::En;
use tank_battle::run::LevelKind;
use tank_battle::view::{Shape, pos};
use tank_battle::widget::{Start, System};

/// The duel, with Ann's win after a second.
fn challenge() -> String {
    write_code(&duel(), Some(&Proof::of(&win(&duel(), 50).0)))
}

fn following<R>(sandbox: &Sandbox, fragment: &str, test: impl FnOnce(&mut Driver) -> R) -> R {
    with_start(&sandbox.datas(), En, Start::Link(fragment.to_owned()), |game| {
        game.use_a_browser();
        test(game)
    })
}

fn has_a_ghost(game: &Driver) -> bool {
    game.shapes.iter().any(|it| matches!(it, Shape::Figure(_, pose) if pose.opacity == 0.28))
}

#[test]
fn a_link_goes_from_nothing_to_a_race_in_one_press_and_then_into_the_game() {
    following(&Sandbox::new(), &challenge(), |game| {
        game.wait_for("to start");
        assert!(has_a_ghost(game));
        game.key("Space");
        game.wait_for("You beat Ann");
        assert!(!game.ever_shown.contains("Who is playing?"));
        game.wait(1.0);
        game.key("Escape");
        game.expect("Guest 3");
        game.expect("Challenges");
    });
}

#[test]
fn a_win_is_kept_from_its_very_tick_and_goes_to_the_name_that_is_taken_later() {
    let sandbox = Sandbox::new();
    following(&sandbox, &challenge(), |game| {
        game.wait_for("to start");
        game.key("Space");
        let is_saved = || FileManager::inspect(sandbox.datas()).player().has_won(&duel());
        let has_won = (0..100).any(|_| {
            game.wait(0.02);
            game.sees("+100")
        });
        // The game hears nothing more, as when a phone kills its tab.
        assert!(has_won && !game.sees("Victory!") && is_saved());
    });
    with_game(&sandbox.datas(), En, |game| {
        game.register("Bob");
        game.expect("Bob 3");
    });
}

#[test]
fn a_link_is_played_by_whoever_played_last_unless_they_have_a_password() {
    for (password, who) in [("", "Bob 3"), ("secret", "Guest 3")] {
        let sandbox = Sandbox::new();
        FileManager::open(sandbox.datas()).register("Bob", password).unwrap();
        following(&sandbox, &write_code(&duel(), None), |game| {
            game.wait_for("to start");
            assert!(!has_a_ghost(game));
            game.key("Space");
            game.wait_for("Victory!");
            game.wait(1.0);
            game.key("Escape");
            game.expect(who);
        });
    }
}

#[test]
fn a_link_that_arrives_while_the_game_runs_races_its_run_even_against_a_better_record() {
    following(&Sandbox::new(), "", |game| {
        game.open_link(&write_code(&duel(), None));
        game.wait_for("to start");
        game.key("Space");
        game.wait_for("Victory!");
        game.open_link(&challenge());
        game.wait_for("to start");
        game.key("Space");
        game.wait_for("Victory!");
        assert!(game.ever_shown.contains("−1.0"), "{:?}", game.ever_shown);
    });
}

#[test]
fn a_packs_link_opens_its_preview() {
    let pack = Pack { name: "Heist".into(), levels: vec![duel()], ..Pack::default() };
    following(&Sandbox::new(), &write_pack_code(&pack).unwrap(), |game| {
        game.expect("Heist");
        game.key("Enter Escape Escape");
        game.expect("Challenges");
    });
}

#[test]
fn a_bad_fragment_gets_the_usual_message_and_stays_text() {
    let sandbox = Sandbox::new();
    let level_file = sandbox.write("duel.txt", crate::files::samples::DUEL);
    for (fragment, words) in [
        (&challenge()[..30], "cut short"),
        ("<script>alert(1)</script>%ff%0", "no share code"),
        (level_file.to_str().unwrap(), "no share code"),
    ] {
        following(&sandbox, fragment, |game| {
            game.expect(words);
            game.key("Enter");
            assert!(game.is_on_the_menu());
        });
    }
}

#[test]
fn share_gives_a_link_wherever_the_game_knows_an_address() {
    let shared = |of_the_page: Option<&str>, settings: &str| {
        let sandbox = Sandbox::new();
        sandbox.write("我的 datas/settings.toml", settings);
        following(&sandbox, &write_code(&duel(), None), |game| {
            game.clipboard.web_address = of_the_page.map(str::to_owned);
            game.wait_for("to start");
            game.key("Space");
            game.wait_for("Victory!");
            game.wait(1.0);
            game.click("Share");
            let run = game.clipboard.paste();
            game.click("The level only");
            let level = game.clipboard.paste();
            let [run, level] = [&run, &level].map(|message| message.split_once('\n').unwrap().1);
            assert_eq!(run.split("TB1-").next(), level.split("TB1-").next());
            level.replace(&write_code(&duel(), None), "CODE")
        })
    };
    let setting = r#"web_address = "https://example.org/tanks""#;
    assert_eq!(shared(None, ""), "CODE");
    assert_eq!(shared(None, setting), "https://example.org/tanks/#CODE");
    assert_eq!(shared(Some("http://a.test/play.php"), setting), "http://a.test/play.php#CODE");
}

#[test]
fn a_link_works_as_its_code_does_whatever_its_address_and_its_escapes() {
    let mut codes =
        shipped_campaign(LevelKind::Ricochet).iter().map(|level| write_code(level, None));
    let code = codes.find(|code| code.contains('+') && code.contains('/')).unwrap();
    let escaped = code.replace('+', "%2B").replace('/', "%2f");
    let link = write_link("https://tb1-Games.example.org/", &escaped);
    assert_eq!(Incoming::of_text(&format!("来试试：{link}。")), Incoming::of_text(&code));

    let sandbox = Sandbox::new();
    let [by_link, by_code] = [&link, &code].map(|text| sandbox.run(["decode", text]));
    assert!(by_code.out.starts_with("tank-battle level"));
    assert_eq!((by_link.out, by_link.err), (by_code.out, by_code.err));
    with_game(&sandbox.datas(), En, |game| {
        game.send(Input::DroppedText(link));
        game.expect("Not yet cleared");
    });
}

#[test]
fn a_link_does_not_play_as_someone_with_a_password_who_has_logged_out() {
    let sandbox = Sandbox::new();
    FileManager::open(sandbox.datas()).register("Bob", "secret").unwrap();
    with_game(&sandbox.datas(), En, |game| {
        game.click("Bob");
        game.enter("secret");
        game.click_all(&["Bob", "Play as guest"]);
        game.open_link(&write_code(&duel(), None));
        game.wait_for("to start");
        game.pointer(PointerAction::Move, pos(900.0, 360.0));
        game.key("Space");
        game.wait_for("Victory!");
        game.wait(1.0);
        game.key("Escape");
        game.expect("Guest 3");
    });
}
