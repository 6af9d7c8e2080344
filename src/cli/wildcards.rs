//! Expands `*` and `?` in arguments, which the shells of Windows leave to each program.

use std::ffi::OsString;

/// The files that `argument` matches, or itself if there are none.
pub fn expand(argument: OsString) -> Vec<OsString> {
    let Some(text) = argument.to_str().filter(|text| text.contains(['*', '?'])) else {
        return vec![argument];
    };
    // A bracket is an ordinary character of a name on Windows.
    let pattern = text.replace('[', "[[]");
    let options = glob::MatchOptions { case_sensitive: false, ..glob::MatchOptions::new() };
    let paths = glob::glob_with(&pattern, options).into_iter().flatten().flatten();
    let paths: Vec<OsString> = paths.map(OsString::from).collect();
    if paths.is_empty() { vec![argument] } else { paths }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wildcard_gives_its_files_in_any_letter_case_and_other_text_stays() {
        let temporary = tempfile::tempdir().unwrap();
        let folder = temporary.path().join("我的 [1]");
        std::fs::create_dir(&folder).unwrap();
        let files = ["a.txt", "b.TXT", "c.dat"].map(|name| folder.join(name));
        files.iter().for_each(|file| std::fs::write(file, "").unwrap());
        assert_eq!(expand(folder.join("*.txt").into()), files[..2]);
        assert_eq!(expand("can you win TB1-AAAA ?".into()), ["can you win TB1-AAAA ?"]);
    }
}
