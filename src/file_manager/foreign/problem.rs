//! Why a file cannot be taken in.

use crate::lang::{Lang, Say};

/// What is wrong with a file that is not one of ours, or is not what was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ForeignProblem {
    /// It has no header, no code, and no reading in the original's layout.
    NotUnderstood,
    /// It has more than one reading in the original's layout.
    Ambiguous,
    /// It is in the original's layout, but some of it is not in this encoding, which the rest has.
    Encoding(&'static str),
    /// A `map.dat` ends in the middle of this stage.
    MapsCut(usize),
    /// A row of a grid has this character, which is no tile.
    Symbol(char),
    /// A row of a grid has so many symbols.
    SymbolRow(usize),
    /// It seems to be a map of so many columns and rows.
    OtherGrid(usize, usize),
    /// It seems to be JSON.
    Json,
    /// It seems to be a zip or the like.
    Archive,
    /// It is a picture that holds no code.
    BarePicture,
    /// A level was asked for, and this is a player.
    IsPlayer,
    /// It is a pack without levels, such as the file that names a folder of them.
    IsEmptyPack,
    /// A level was asked for, and this is a replay.
    IsReplay,
    /// A level was asked for, and this is the replay of a match in mazes.
    IsMatch,
    /// One of our player files is not in `players/` under a number.
    PlayerFileName,
    /// A level was asked for, and this is a backup.
    IsBackup,
    /// A folder to import lies too deep, or after too many files.
    NotSearched,
}

impl Say for ForeignProblem {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::NotUnderstood => lang.foreign_not_understood(),
            Self::Ambiguous => lang.foreign_ambiguous(),
            Self::Encoding(name) => lang.foreign_encoding(name),
            Self::MapsCut(stage) => lang.foreign_maps_cut(stage),
            Self::Symbol(symbol) => lang.foreign_symbol(&symbol.escape_debug().to_string()),
            Self::SymbolRow(symbols) => lang.foreign_symbol_row(symbols),
            Self::OtherGrid(columns, rows) => lang.foreign_grid(columns, rows),
            Self::Json => lang.foreign_json(),
            Self::Archive => lang.foreign_archive(),
            Self::BarePicture => lang.picture_has_no_code(),
            Self::IsEmptyPack => lang.format_empty_pack(),
            Self::IsPlayer => lang.foreign_is_player(),
            Self::IsReplay => lang.foreign_is_replay(),
            Self::IsMatch => lang.foreign_is_match(),
            Self::PlayerFileName => lang.foreign_player_file_name(),
            Self::IsBackup => lang.foreign_is_backup(),
            Self::NotSearched => lang.foreign_not_searched(),
        }
    }
}
