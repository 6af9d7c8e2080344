//! The executable. All of the game is in the library.

fn main() -> std::process::ExitCode {
    tank_battle::cli::main()
}
