//! `import` and `players`: the subcommands that are about a `datas` folder.

use super::{Console, Failure, Source};
use crate::file_manager::import::{Import, Summary};
use crate::file_manager::{Arrival, Change, Contents, Custom, FileError, FileManager, Incoming};
use crate::file_manager::{Notice, Pack, PlayerData, player_files};
use crate::lang::{Lang, Say};
use serde::Serialize;
use std::path::{Path, PathBuf};

#[derive(Serialize)]
struct ListedPlayer<'a> {
    name: &'a str,
    stars: u32,
    custom_levels: Vec<ListedLevel<'a>>,
}

#[derive(Serialize)]
struct ListedLevel<'a> {
    name: &'a str,
    /// 0 until it is played.
    score: u32,
}

/// Takes `source` into the folder `datas`, and prints the summary. A pack may `replace` a friend's.
pub fn import(
    source: &Source,
    replace: bool,
    datas: PathBuf,
    console: Console,
) -> Result<(), Failure> {
    let pack = match source {
        Source::Path(path) => match Incoming::of_path(path) {
            Ok(Incoming::Pack(pack)) => pack,
            _ if replace && path.exists() => {
                return Err(Failure::Words(console.lang.cli_replace_needs_a_pack()));
            }
            _ => return import_path(path, datas, console),
        },
        _ => match source.read(console.lang)? {
            Contents::Pack(pack) if !pack.levels.is_empty() => pack,
            _ => return Err(Failure::Words(console.lang.cli_not_a_pack())),
        },
    };
    import_pack(pack, replace, &mut open(datas, console)?.0, console)
}

fn open(datas: PathBuf, console: Console) -> Result<(FileManager, Import), Failure> {
    let (mut files, at_start) = FileManager::open_before_import(datas);
    files.take_notices().iter().for_each(|notice| console.tell(&notice.say(console.lang)));
    files.retry()?;
    Ok((files, at_start))
}

fn import_pack(
    pack: Pack,
    replace: bool,
    files: &mut FileManager,
    console: Console,
) -> Result<(), Failure> {
    let (lang, library) = (console.lang, &files.library);
    let (arrival, replaceable) = (library.arrival_of(&pack), library.replaceable_by(&pack));
    let replaced = match (arrival, &replaceable[..]) {
        (Arrival::Update(id), _) => Some(id),
        (_, &[id]) if replace => Some(id),
        (_, [_, _, ..]) if replace => {
            let titles: Vec<_> = replaceable.iter().map(|&id| library.title(id)).collect();
            return Err(Failure::Words(lang.cli_replace_which(&titles.join(", "))));
        }
        _ => None,
    };
    if let Some(id) = replaced {
        let changes = library.pack(id).map(|old| pack.changes_since(old)).unwrap_or_default();
        files.replace_pack(id, pack)?;
        files.retry()?;
        return console.print(&Change::list(lang, &files.library.title(id), &changes));
    }
    console.print(&match arrival {
        Arrival::Known(id) => lang.cli_pack_is_known(&library.title(id)),
        Arrival::Older(id) => lang.cli_pack_is_older(&library.title(id)),
        Arrival::New | Arrival::Update(_) => {
            let levels = pack.levels.len();
            let id = files.library.add_pack(pack, None)?;
            files.retry()?;
            lang.import_pack(&files.library.title(id), levels)
        }
    })?;
    match replaceable[..] {
        [other] if !matches!(arrival, Arrival::Known(_)) => {
            console.tell(&lang.cli_could_replace(&files.library.title(other)));
        }
        [] if replace && arrival == Arrival::New => console.tell(&lang.cli_nothing_to_replace()),
        _ => {}
    }
    Ok(())
}

fn import_path(path: &Path, datas: PathBuf, console: Console) -> Result<(), Failure> {
    // A mistyped path should leave no new folder behind.
    let source = path.canonicalize().map_err(|error| FileError::disk(path, &error))?;
    let (mut files, at_start) = open(datas, console)?;
    // The game's own folder is imported like any other if that is what is asked for.
    if !files.path().canonicalize().is_ok_and(|datas| datas == source) {
        let summary = with_progress(at_start, &mut files, console)?;
        if !summary.items.is_empty() {
            console.tell(&summary.say(console.lang));
        }
    }
    let summary = with_progress(Import::of(path, &files)?, &mut files, console)?;
    if summary.found_anything() {
        console.print(&summary.say(console.lang))
    } else {
        Err(summary.into())
    }
}

fn with_progress(
    mut import: Import,
    files: &mut FileManager,
    console: Console,
) -> Result<Summary, Failure> {
    let bar = console.progress_bar();
    loop {
        if let Some(summary) = import.advance(files)? {
            return Ok(summary);
        }
        let (done, total) = import.progress().counts();
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        bar.set_message(import.progress().say(console.lang));
    }
}

/// Lists the players of the folder `datas`, the original's too, and changes nothing in it.
pub fn players(datas: PathBuf, json: bool, console: Console) -> Result<(), Failure> {
    let (lang, mut files) = (console.lang, FileManager::inspect(datas));
    if files.path().is_file() {
        return Err(FileError::disk(files.path(), &std::io::ErrorKind::NotADirectory.into()).into());
    }
    player_files(files.path())?;
    for notice in files.take_notices() {
        match notice {
            Notice::Imported(summary) if !summary.found_anything() => {
                console.tell(&summary.say(lang))
            }
            Notice::Imported(summary) => console.tell(&lang.cli_would_import(&summary.say(lang))),
            _ => console.tell(&notice.say(lang)),
        }
    }
    // JSON is the same in every language.
    let names_in = if json { Lang::En } else { lang };
    let players: Vec<_> =
        files.players.all().map(|player| listed(&files, player, names_in)).collect();
    if json {
        let text = serde_json::to_string(&players).map_err(|e| Failure::Words(e.to_string()))?;
        return console.print(&text);
    }
    if players.is_empty() {
        console.tell(&lang.cli_no_players(&files.path().to_string_lossy()));
    }
    for ListedPlayer { name, stars, custom_levels } in players {
        console.print(&lang.cli_player(name, stars, custom_levels.len()))?;
        for ListedLevel { name, score } in custom_levels {
            console.print(&lang.cli_custom_level(name, score))?;
        }
    }
    Ok(())
}

fn listed<'a>(files: &FileManager, player: &'a PlayerData, lang: Lang) -> ListedPlayer<'a> {
    let level = |custom: &'a Custom| ListedLevel {
        name: custom.level().map_or(custom.code(), |level| lang.pick(level.names())),
        score: custom.fingerprint().and_then(|level| player.record(level)).map_or(0, |r| r.score),
    };
    let custom_levels = player.customs().iter().map(level).collect();
    ListedPlayer { name: player.name(), stars: files.stars(player), custom_levels }
}
