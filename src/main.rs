//! The executable. All of the game is in the library.
#![cfg_attr(feature = "no-console", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    tank_battle::cli::main()
}
