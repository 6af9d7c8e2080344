//! The languages whose source files the game can run, build, or say how to build.

use std::path::Path;

/// The language of a source file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Python,
    C,
    Cpp,
    Rust,
}

impl Language {
    /// By the extension of the file's `name`, in either case.
    pub fn of(name: impl AsRef<Path>) -> Option<Self> {
        match name.as_ref().extension()?.to_str()?.to_lowercase().as_str() {
            "py" | "pyw" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }
}
