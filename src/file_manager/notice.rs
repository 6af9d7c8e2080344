//! What opening a folder, or logging in, has to tell.

use super::import::Summary;
use super::names::{self, DAMAGED};
use super::{Error, FileError, disk};
use crate::lang::{Lang, Platform, SayOn};

/// Something that the user should hear about the folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A campaign file is damaged or missing, and the embedded copy serves.
    BuiltInServes(FileError),
    /// A file cannot be used, and is left alone.
    LeftAlone(FileError),
    /// The player of this name is back at the previous good file, because of this.
    Restored(String, FileError),
    /// A setting keeps its default.
    Setting(FileError),
    /// The file serves as far as it could be read, and is kept under this name before it is replaced.
    SetAside(FileError, String),
    /// Files of the original were found in the folder.
    Imported(Summary),
    /// Start-up could not save what it changed.
    Failed(Error),
}

impl Notice {
    /// Says under which name the file with this `error` is going to be set aside.
    pub(super) fn of_setting_aside(error: FileError) -> Self {
        let copy = names::file_name(&disk::aside(&error.path, DAMAGED)).into_owned();
        Self::SetAside(error, copy)
    }

    /// The file that it is about, if it is about one.
    pub(super) fn file(&self) -> Option<&FileError> {
        match self {
            Self::BuiltInServes(error)
            | Self::LeftAlone(error)
            | Self::Restored(_, error)
            | Self::SetAside(error, _)
            | Self::Setting(error) => Some(error),
            Self::Imported(_) | Self::Failed(_) => None,
        }
    }
}

impl SayOn for Notice {
    fn say_on(&self, lang: Lang, platform: Platform) -> String {
        match self {
            Self::BuiltInServes(error) => lang.notice_built_in(&error.say_on(lang, platform)),
            Self::LeftAlone(error) => lang.notice_left_alone(&error.say_on(lang, platform)),
            Self::Restored(name, error) => {
                lang.notice_restored(name, &error.say_on(lang, platform))
            }
            Self::Setting(error) => error.say_on(lang, platform),
            Self::SetAside(error, copy) => {
                lang.notice_set_aside(&error.say_on(lang, platform), copy)
            }
            Self::Imported(summary) => summary.say_on(lang, platform),
            Self::Failed(error) => error.say_on(lang, platform),
        }
    }
}
