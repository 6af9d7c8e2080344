//! The files that one student has handed in, without what their tools left among them.

use crate::file_manager::list_folder;
use crate::lang::{Lang, Say};
use crate::program::obstacle::{MOST_BYTES, MOST_FILES, Obstacle};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// What systems, archivers and compilers leave behind, in lower case.
const LITTER: [&str; 7] = [
    "__macosx",
    "__pycache__",
    "thumbs.db",
    "desktop.ini",
    "node_modules",
    "cmakefiles",
    "site-packages",
];
/// A folder that holds one of these was made by Python's venv, by CMake or by Cargo.
const SIGNS_OF_A_TOOL: [&str; 3] = ["pyvenv.cfg", "CMakeCache.txt", "CACHEDIR.TAG"];

/// One file of a hand-in.
pub struct HandedFile {
    /// Where it goes in a copy.
    pub name: PathBuf,
    pub bytes: Vec<u8>,
}

/// Whether the file or folder at `path` is nobody's work.
pub fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    LITTER.contains(&name.as_str())
}

/// The files of the hand-in at `path`, which is one file or a folder.
pub fn read(path: &Path) -> Result<Vec<HandedFile>, Obstacle> {
    if path.is_file() {
        // Under its own name, `random.py` would hide Python's module, and `张三.cpp` stop some compilers.
        let name = Path::new("main").with_extension(path.extension().unwrap_or_default());
        return Ok(vec![HandedFile { name, bytes: bytes_of(path, MOST_BYTES)? }]);
    }
    let mut root = path.to_owned();
    let mut unread = contents(&root)?;
    // An unpacked archive has the work in a folder within a folder. One that is all there is holds
    // the work, whichever tool has been run in it.
    while let [only] = &unread[..]
        && only.is_dir()
    {
        root.clone_from(only);
        unread = contents(&root)?;
    }
    let (mut files, mut room, mut seen) = (Vec::new(), MOST_BYTES, 0);
    while let Some(path) = unread.pop() {
        seen += 1;
        if seen > MOST_FILES {
            return Err(Obstacle::TooLarge);
        } else if SIGNS_OF_A_TOOL.iter().any(|sign| path.join(sign).exists()) {
            continue;
        } else if path.is_dir() {
            unread.extend(contents(&path)?);
        } else if let Ok(name) = path.strip_prefix(&root) {
            let bytes = bytes_of(&path, room)?;
            room -= bytes.len();
            files.push(HandedFile { name: name.to_owned(), bytes });
        }
    }
    files.reverse();
    Ok(files)
}

/// A link is left out, since it could lead to a classmate's work.
fn contents(folder: &Path) -> Result<Vec<PathBuf>, Obstacle> {
    let paths = list_folder(folder).map_err(|error| Obstacle::Refused(error.say(Lang::En)))?;
    Ok(paths.into_iter().filter(|it| !it.is_symlink() && !is_litter(it)).collect())
}

fn bytes_of(path: &Path, most: usize) -> Result<Vec<u8>, Obstacle> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| Obstacle::Refused(format!("{}: {error}", path.display())))?;
    if bytes.len() > most {
        return Err(Obstacle::TooLarge);
    }
    // A script that was saved on Windows would name an interpreter that ends in a carriage return.
    if bytes.starts_with(b"#!")
        && let Ok(script) = str::from_utf8(&bytes)
    {
        return Ok(script.replace("\r\n", "\n").into_bytes());
    }
    Ok(bytes)
}
