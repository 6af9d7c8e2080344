//! The archives that `scripts/dist` builds, unpacked and used as a player would, the one for Windows
//! under Wine. These tests need more than the others, and `scripts/test-systems` runs them.

use crate::files::samples::{map_dat, original_folder, snapshot};
use crate::net::as_a_browser::{FRIEND, connect};
use crate::net::processes::{address_among, host_a_round, piped, result_of};
use crate::pages::window::{find_the_star, win_a_star_and_quit};
use crate::support::Sandbox;
use crate::support::window_driver::{Display, Game, Window, until};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Duration;
use std::{env, fs};
use tank_battle::file_manager::list_folder;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const WINDOWS: &str = concat!("tank-battle-", env!("CARGO_PKG_VERSION"), "-windows-x86_64");
const LINUX: &str = concat!("tank-battle-", env!("CARGO_PKG_VERSION"), "-linux-x86_64");

fn archive(name: &str, extension: &str) -> PathBuf {
    Path::new(ROOT).join(format!("target/dist/{name}.{extension}"))
}

#[track_caller]
fn printed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.stdin(Stdio::null()).output().unwrap();
    assert!(status.success(), "{command:?}: {}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// Unpacks the Windows archive in `folder`, and gives the game's folder.
fn unzip(folder: &Path) -> PathBuf {
    printed(Command::new("unzip").arg("-qo").arg(archive(WINDOWS, "zip")).arg("-d").arg(folder));
    folder.join(WINDOWS)
}

fn untar(folder: &Path) -> PathBuf {
    printed(Command::new("tar").arg("-xf").arg(archive(LINUX, "tar.gz")).arg("-C").arg(folder));
    folder.join(LINUX)
}

/// The Windows user's own folder, emptied of what an earlier test saved.
fn windows_user() -> PathBuf {
    let prefix = PathBuf::from(env::var_os("WINEPREFIX").expect("scripts/test-systems"));
    let users = list_folder(&prefix.join("drive_c/users")).unwrap();
    let user = users.into_iter().find(|user| !user.ends_with("Public")).unwrap();
    fs::remove_dir_all(user.join("AppData/Roaming/tank-battle")).ok();
    user
}

/// Runs a Windows `program` in the `game`'s folder.
fn wine(game: &Path, program: &str) -> Command {
    let mut command = Command::new(env::var_os("WINE").expect("scripts/test-systems"));
    command.arg(program).current_dir(game).env_remove("TANK_BATTLE_DATAS").env_remove("DISPLAY");
    command
}

/// Wine's own processes stay with the display that they started on, so they end with each test.
struct WineDisplay(Display);

impl WineDisplay {
    fn new() -> Self {
        end_wine();
        Self(Display::new())
    }

    fn double_click(&self, game: &Path) -> Window<'_> {
        let mut command = wine(game, "tank-battle.exe");
        let window = self.0.window_of(Game::start(self.0.show(&mut command)));
        window.wait_for_the_menu();
        window
    }
}

impl Drop for WineDisplay {
    fn drop(&mut self) {
        end_wine();
    }
}

fn end_wine() {
    for option in ["--kill", "--wait"] {
        Command::new(env::var_os("WINESERVER").unwrap()).arg(option).status().unwrap();
    }
}

/// A new player wins level 1 and quits, and finds the star when the game is started again.
fn star_outlives_a_restart<'a>(first: impl Fn() -> Window<'a>, second: impl Fn() -> Window<'a>) {
    let window = first();
    window.register("Ann");
    win_a_star_and_quit(window);
    find_the_star(&second(), "Ann");
}

#[test]
#[ignore = "needs the archives"]
fn each_archive_is_whole_needs_only_its_system_and_names_no_folder_of_the_builder() {
    let sandbox = Sandbox::new();
    for archive in [archive(WINDOWS, "zip"), archive(LINUX, "tar.gz")] {
        assert!(fs::metadata(archive).unwrap().len() < 11_000_000);
    }
    let system_dlls = "advapi32 api-ms-win-core-synch-l1-2-0 bcrypt bcryptprimitives combase gdi32 \
        imm32 iphlpapi kernel32 msvcrt ntdll ole32 oleaut32 setupapi shell32 user32 userenv version winmm ws2_32";
    for (game, program, needs, allowed) in [
        (unzip(&sandbox.path("")), "tank-battle.exe", "DLL Name:", system_dlls),
        (untar(&sandbox.path("")), "tank-battle", "NEEDED", "libc libm libgcc_s ld-linux-x86-64"),
    ] {
        let headers = printed(Command::new("objdump").arg("-p").arg(game.join(program)));
        let libraries: Vec<_> = headers.lines().filter_map(|line| line.split_once(needs)).collect();
        assert!(!libraries.is_empty());
        assert_eq!(snapshot(&game.join("web")).len(), 3);
        for (_, library) in libraries {
            let name = library.trim().split('.').next().unwrap().to_lowercase();
            assert!(allowed.split(' ').any(|known| known == name), "{program} needs {library}");
        }
        for (file, bytes) in snapshot(&game) {
            let text = String::from_utf8_lossy(&bytes);
            assert!(!text.contains(ROOT) && !text.contains("/.cargo/"), "{file:?}");
        }
        assert!(fs::read_to_string(game.join("README.txt")).unwrap().contains("双击"));
        assert_eq!(snapshot(&game.join("datas")).len(), 54 + 35 + 36);
        crate::docs::assert_no_link_is_dead(&game);
    }
}

#[test]
#[ignore = "needs the archives"]
fn each_archive_has_the_licences_of_all_that_is_inside_it() {
    let sandbox = Sandbox::new();
    for game in [unzip(&sandbox.path("")), untar(&sandbox.path(""))] {
        let licence = |name: &str| fs::read_to_string(game.join("licences").join(name)).unwrap();
        for (file, holders) in [
            ("SDL2-parts.txt", "Alan Ott,Adrien Descamps,Jamey Sharp,Sun Microsystems,Red Hat"),
            ("SDL2-parts.txt", "Gareth McCaughan,Valve,Brian Paul,Khronos,Kristian Høgsberg"),
            ("SDL2_gfx.txt", "Andreas Schiffler"),
            ("FreeType.txt", "David Turner,New Mexico State University,Francesco Zappa Nardelli"),
        ] {
            for holder in holders.split(',') {
                assert!(licence(file).contains(holder), "{file} lacks {holder}");
            }
        }
        let crates = licence("Rust-crates.txt");
        let sections: Vec<&str> = crates.split("\n======== ").skip(1).collect();
        for (name, file) in [
            ("sdl2 ", "LICENSE"),
            ("ring ", "third_party/fiat/LICENSE"),
            ("ring ", "src/polyfill/once_cell/LICENSE-MIT"),
            ("rfd ", "src/backend/xdg_desktop_portal/window_identifier/LICENSE"),
        ] {
            let section = sections.iter().find(|section| section.starts_with(name)).unwrap();
            assert!(section.contains(&format!("-------- {file}\n")), "{name}lacks {file}");
        }
        for section in sections {
            let heading = section.lines().next().unwrap();
            assert!(section.contains("\nSource: https://"), "{heading} has no address");
            // It is a part of the crate `sdl2`, under that one's licence.
            let has_a_licence = section.contains("\n-------- ") || heading.starts_with("sdl2-sys ");
            assert!(has_a_licence, "{heading} has no licence");
        }
    }
}

/// It starts a copy of itself that sleeps, and then does as its argument says.
const UNRULY: &str = r#"
#include <process.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>
int main(int count, char **words) {
    if (strcmp(words[1], "sleep")) _spawnl(_P_NOWAIT, words[0], "unruly", "sleep", NULL);
    if (!strcmp(words[1], "crash")) return fputs("Oops", stderr), 3;
    while (!strcmp(words[1], "flood")) putchar('x');
    for (int tick = 0; !strcmp(words[1], "deaf"); tick++) printf("%d 0 0\n", tick);
    Sleep(INFINITE);
}"#;

#[test]
#[ignore = "needs the archives"]
fn on_windows_the_starter_wins_and_unruly_programs_get_verdicts_and_leave_nothing_behind() {
    let sandbox = Sandbox::new();
    let game = unzip(&sandbox.path(""));
    fs::create_dir(game.join("my bots")).unwrap();
    let unruly = sandbox.write("unruly.c", UNRULY);
    for (compiler, source, program) in
        [("g++", game.join("examples/bots/starter.cpp"), "starter"), ("gcc", unruly, "unruly")]
    {
        let mut command = Command::new(format!("x86_64-w64-mingw32-{compiler}"));
        let program = game.join(format!("my bots/{program}.exe"));
        printed(command.arg(source).args(["-static", "-o"]).arg(program));
    }
    let play = |seat: &str, options: &[&str]| {
        let arguments = ["bot", seat, r"datas\levels\01-first-shot.txt", "--json"];
        let json = printed(wine(&game, "tank-battle.com").args(arguments).args(options));
        serde_json::from_str::<serde_json::Value>(&json).unwrap()[0].take()
    };
    assert_eq!(play(r"my bots\starter.exe", &["--no-timeout"])["stars"], 3);
    for (way, verdict) in
        [("crash", "crash"), ("flood", "flood"), ("deaf", "not-reading"), ("hang", "timeout")]
    {
        assert_eq!(play(&format!(r#""my bots\unruly.exe" {way}"#), &[])["verdict"], verdict);
        let list = wine(&game, "wmic").args(["process", "get", "name"]).output().unwrap().stdout;
        // It is in UTF-16.
        let running = String::from_utf8_lossy(&list).replace('\0', "");
        assert!(running.contains("wmic") && !running.contains("unruly"), "{running}");
    }
    end_wine();
}

#[test]
#[ignore = "needs the archives and Wine"]
fn on_windows_a_class_is_graded_and_a_simulation_answers_byte_for_byte_as_here() {
    let sandbox = Sandbox::new();
    let game = unzip(&sandbox.path(""));
    fs::create_dir(game.join("一班")).unwrap();
    let mut compiler = Command::new("x86_64-w64-mingw32-g++");
    compiler.arg(game.join("examples/bots/starter.cpp")).args(["-static", "-o"]);
    printed(compiler.arg(game.join("一班/张三.exe")));
    let grade = r"grade 一班 --levels datas\levels\01-first-shot.txt --out 成绩 --seed 1 --no-timeout --json";
    let table = printed(wine(&game, "tank-battle.com").args(grade.split(' ')));
    assert_eq!(serde_json::from_str::<serde_json::Value>(&table).unwrap()[0]["wins"], 3);
    assert!(game.join("成绩/张三-exe/index.html").exists());

    let requests =
        sandbox.write("requests", format!("reset 7\n{}replay 0\n", "step 2 9\n".repeat(99)));
    let [there, here] = [wine(&game, "tank-battle.exe"), sandbox.command()].map(|mut command| {
        command.args(["simulate", "--against", "expert"]).stdin(fs::File::open(&requests).unwrap());
        command.output().unwrap().stdout
    });
    assert!(there == here && here.len() > 60_000);
    end_wine();
}

#[test]
#[ignore = "needs the archives"]
fn on_windows_the_game_opens_no_console_and_has_an_icon_a_version_and_a_manifest() {
    let sandbox = Sandbox::new();
    let game = unzip(&sandbox.path("")).join("tank-battle.exe");
    assert!(printed(Command::new("objdump").arg("-p").arg(&game)).contains("(Windows GUI)"));
    let resources = printed(Command::new("x86_64-w64-mingw32-windres").arg(&game));
    let version = concat!(r#""ProductVersion", ""#, env!("CARGO_PKG_VERSION"));
    for part in ["RT_GROUP_ICON", version, "RT_MANIFEST"] {
        assert!(resources.contains(part), "no {part}");
    }
    assert!(
        String::from_utf8_lossy(&std::fs::read(game).unwrap()).contains(r#"level="asInvoker""#)
    );
}

#[test]
#[ignore = "needs the archives and Wine"]
fn on_windows_every_stored_run_comes_out_as_it_does_here() {
    let sandbox = Sandbox::new();
    let game = unzip(&sandbox.path(""));
    let folders = [
        "solutions/levels",
        "solutions/stages",
        "solutions/matches",
        "released/0.1.0/runs",
        "released/0.2.0/runs",
    ];
    let runs = folders.map(|it| list_folder(&Path::new(ROOT).join("tests").join(it)).unwrap());
    let (mut batch, mut here) = (String::new(), String::new());
    for (number, run) in runs.concat().into_iter().enumerate() {
        fs::copy(&run, game.join(format!("{number}.replay"))).unwrap();
        batch += &format!("@tank-battle verify --json {number}.replay\r\n");
        here += &sandbox.run(["verify", "--json", run.to_str().unwrap()]).success();
    }
    // The generator must agree too, or friends would get different Daily levels.
    let daily =
        sandbox.write("daily.txt", sandbox.run(["generate", "--daily", "2027-03-06"]).success());
    batch +=
        "@tank-battle generate --daily 2027-03-06 > daily.txt\r\n@tank-battle encode daily.txt\r\n";
    here += &sandbox.run(["encode", daily.to_str().unwrap()]).success();
    fs::write(game.join("all.bat"), batch).unwrap();
    assert_eq!(printed(wine(&game, "cmd").args(["/c", "all.bat"])), here);
}

#[test]
#[ignore = "needs the archives and Wine"]
fn on_windows_a_save_outlasts_a_program_that_holds_its_file_for_a_moment() {
    let (sandbox, _) = (Sandbox::new(), windows_user());
    let game = unzip(&sandbox.path(""));
    fs::write(game.join("datas/imports.log"), "tank-battle imports 1\n").unwrap();
    fs::write(game.join("datas/map.dat"), map_dat(1)).unwrap();
    let held_for = Duration::from_millis(200);
    // This keeps the file open until it is given a line.
    let mut holder = wine(&game, "cmd");
    holder.args(["/c", r"set /p line=Holding 2>>datas\imports.log"]);
    let mut holder = holder.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    holder.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| printed(wine(&game, "tank-battle.com").args(["import", "datas"])));
        until("the stage", || game.join("datas/packs/map/01.txt").exists().then_some(()));
        std::thread::sleep(held_for);
        holder.stdin.take().unwrap().write_all(b"\n").unwrap();
    });
    holder.wait().unwrap();
    assert!(fs::read_to_string(game.join("datas/imports.log")).unwrap().contains("seen"));
}

#[test]
#[ignore = "needs the archives and Wine"]
fn in_cmd_the_game_prints_gives_its_status_takes_wildcards_and_imports_from_a_chinese_path() {
    let (sandbox, _) = (Sandbox::new(), windows_user());
    let game = unzip(&sandbox.path("游戏"));
    let cmd = |line: &str| wine(&game, "cmd").args(["/c", line]).output().unwrap();
    let checked = cmd(r"tank-battle check datas\levels\0?-*.txt");
    assert_eq!(String::from_utf8_lossy(&checked.stdout), "OK. Files checked: 9.\n");
    let statuses =
        ["tank-battle decode nothing", "tank-battle fly"].map(|it| cmd(it).status.code());
    assert_eq!(statuses, [Some(1), Some(2)]);
    original_folder(&sandbox, "游戏/旧的 存档");
    printed(wine(&game, "tank-battle.com").args(["import", r"..\旧的 存档"]));
    assert!(printed(wine(&game, "tank-battle.com").arg("players")).contains("小红: stars 6"));
    assert!(game.join("datas/packs/旧的-存档/02.txt").exists());
}

#[test]
#[ignore = "needs the archives and Wine"]
fn on_windows_a_new_player_wins_a_level_and_finds_the_star_after_a_restart() {
    let (sandbox, display, _) = (Sandbox::new(), WineDisplay::new(), windows_user());
    let game = unzip(&sandbox.path("我的游戏"));
    star_outlives_a_restart(|| display.double_click(&game), || display.double_click(&game));
    assert!(game.join("datas/players/1.txt").exists());
}

#[test]
#[ignore = "needs the archives and Wine"]
fn a_star_won_inside_the_zip_is_there_once_the_game_is_unpacked() {
    let (sandbox, display) = (Sandbox::new(), WineDisplay::new());
    let opened = windows_user().join("Temp/Rar$EXa1");
    let (inside, unpacked) = (unzip(&opened), unzip(&sandbox.path("")));
    let after_the_zip_is_closed = || {
        fs::remove_dir_all(&opened).unwrap();
        display.double_click(&unpacked)
    };
    star_outlives_a_restart(|| display.double_click(&inside), after_the_zip_is_closed);
}

#[test]
#[ignore = "needs the archives and Wine"]
fn on_windows_an_error_at_start_up_appears_in_a_message_box() {
    let (sandbox, display) = (Sandbox::new(), WineDisplay::new());
    let mut command = wine(&unzip(&sandbox.path("")), "tank-battle.exe");
    command.args(["--datas", "unused"]).env("SDL_VIDEODRIVER", "absent");
    let mut game = Game::start(display.0.show(&mut command));
    let search = || display.0.xdotool("search --onlyvisible --name ^Tank.Battle$");
    let message_box = until("the message box", || Some(search()).filter(|id| !id.is_empty()));
    let status = until("the game to end", || {
        display.0.xdotool(&format!("windowfocus {message_box} key Return"));
        game.process.0.try_wait().unwrap()
    });
    assert_eq!(status.code(), Some(1));
}

#[test]
#[ignore = "needs the archives"]
fn on_linux_a_new_player_wins_a_level_and_finds_the_star_after_a_restart() {
    let (sandbox, display) = (Sandbox::new(), Display::new());
    let game = untar(&sandbox.path(""));
    let start = || {
        let mut command = Command::new(game.join("tank-battle"));
        command.env_remove("TANK_BATTLE_DATAS").env("XDG_DATA_HOME", sandbox.path("home"));
        display.start_with(command.env("LANGUAGE", "en"))
    };
    star_outlives_a_restart(start, start);
    assert!(game.join("datas/players/1.txt").exists());
}

#[test]
#[ignore = "needs the archives and Wine"]
fn each_archive_serves_its_page_once_the_host_invites() {
    let sandbox = Sandbox::new();
    let (windows, linux, display) =
        (unzip(&sandbox.path("")), untar(&sandbox.path("")), WineDisplay::new());
    for (game, mut command) in [
        (&windows, wine(&windows, "tank-battle.exe")),
        (&linux, sandbox.command_of(linux.join("tank-battle"))),
    ] {
        command.args("host --bind 127.0.0.1:0 --room 1 --seats 2".split(' '));
        let window = display.0.window_of(Game::start(display.0.show(&mut command)));
        window.click_on("Invite");
        window.wait_to_see("Copy link");
        let (mut stream, mut answer) =
            (connect(FRIEND, address_among(&window.texts()).unwrap()), Vec::new());
        stream.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
        stream.read_to_end(&mut answer).unwrap();
        assert!(answer.ends_with(&fs::read(game.join("web/index.html.gz")).unwrap()));
    }
}

#[test]
#[ignore = "needs the archives and Wine"]
fn the_windows_build_hosts_a_match_for_this_one_and_joins_one_of_its() {
    let sandbox = Sandbox::new();
    let game = unzip(&sandbox.path(""));
    let [windows, here] =
        [&|| wine(&game, "tank-battle.com"), &|| sandbox.command()] as [&dyn Fn() -> Command; 2];
    for (host, joiner) in [(windows, here), (here, windows)] {
        let (host, address) = host_a_round(&mut host(), "127.0.0.1:0", 2);
        let joiner = piped(
            joiner().args(["join", &address, "--room", "Dorm-7", "--bot", "normal", "--json"]),
        );
        assert_eq!(result_of(joiner), result_of(host));
    }
}
