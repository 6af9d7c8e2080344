//! Which `datas` folder the game uses.

use super::Shipped;
use super::disk::{PLAYERS, is_about_to_vanish};
use directories::ProjectDirs;
use std::path::{Path, PathBuf};
use std::{env, fs};

const DATAS: &str = "datas";

/// The `datas` folder to use: the `chosen` one, else the one that `TANK_BATTLE_DATAS` names, else
/// the game's own, else one in the user's data folder.
pub fn locate(chosen: Option<PathBuf>) -> PathBuf {
    let named = env::var_os("TANK_BATTLE_DATAS").filter(|path| !path.is_empty());
    if let Some(folder) = chosen.or(named.map(PathBuf::from)) {
        return folder;
    }
    let users = ProjectDirs::from("", "", "tank-battle").map(|it| it.data_dir().join(DATAS));
    let users = users.unwrap_or_else(|| DATAS.into());
    let own = env::current_exe().ok().and_then(|executable| own_datas(&executable, &users));
    own.unwrap_or(users)
}

/// The `datas` beside the executable, or the checkout's if the executable lies in its `target/`.
fn own_datas(executable: &Path, users: &Path) -> Option<PathBuf> {
    let beside = executable.with_file_name(DATAS);
    if beside.is_dir() {
        return (!gives_way(&beside, users)).then_some(beside);
    }
    let targets = executable.ancestors().skip(1).filter(|folder| folder.ends_with("target"));
    targets.map(|target| target.with_file_name(DATAS)).find(|datas| datas.is_dir())
}

/// Whether to use the `users` folder in place of the game's `own`. That is only so while `own` is just
/// as it was unpacked, and either cannot keep saves or `users` has players already, as it has after
/// the game was first started from inside its archive.
fn gives_way(own: &Path, users: &Path) -> bool {
    let entries = fs::read_dir(own).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name()).collect();
    // An earlier release's has no puzzles.
    names.retain(|name| name != Shipped::Puzzles.folder());
    names.sort();
    names == [Shipped::Levels.folder(), Shipped::Stages.folder()]
        && (users.join(PLAYERS).is_dir()
            || is_about_to_vanish(own)
            || tempfile::tempfile_in(own).is_err())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_games_own_folder_is_beside_it_or_else_in_the_checkout() {
        let checkout = tempfile::tempdir().unwrap();
        let executable = checkout.path().join("target/release/tank-battle");
        let own_datas = || own_datas(&executable, &checkout.path().join("the user's"));
        for datas in [checkout.path().join(DATAS), executable.with_file_name(DATAS)] {
            assert_ne!(own_datas(), Some(datas.clone()));
            fs::create_dir_all(&datas).unwrap();
            assert_eq!(own_datas(), Some(datas));
        }
    }

    #[test]
    fn only_an_unused_folder_gives_way_to_the_players_in_the_users_folder() {
        let home = tempfile::tempdir().unwrap();
        let [own, users] = ["own", "users"].map(|name| home.path().join(name));
        Shipped::ALL.iter().for_each(|list| fs::create_dir_all(own.join(list.folder())).unwrap());
        assert!(!gives_way(&own, &users));
        fs::create_dir_all(users.join("players")).unwrap();
        assert!(gives_way(&own, &users));
        fs::write(own.join("settings.toml"), "").unwrap();
        assert!(!gives_way(&own, &users));
    }
}
