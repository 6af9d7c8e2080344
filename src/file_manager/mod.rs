//! All disk access: the original's `File_Manager`.

pub mod format;
mod shipped;

pub use shipped::shipped_campaign;
