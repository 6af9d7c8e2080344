//! Lists the shipped levels, stages, puzzles and arenas for the crate to embed. For the window, it also
//! finds the SDL libraries, and gives a Windows executable its icon, version and manifest.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    #[cfg(feature = "window")]
    window::prepare()?;
    embed("levels", "datas/levels", "txt")?;
    embed("stages", "datas/stages", "txt")?;
    embed("puzzles", "datas/puzzles", "txt")?;
    embed("arenas", "src/file_manager/arenas", "txt")?;
    embed("puzzle_runs", "tests/solutions/puzzles", "replay")
}

/// Writes `OUT_DIR/<list>.rs`: a slice of the name and the text of each such file in `folder`.
fn embed(list: &str, folder: &str, extension: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = fs::read_dir(folder)?.map(|e| Ok(e?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == extension));
    paths.sort();
    let mut entries = String::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default();
        // The compiler finds the checkout, so the list still holds after that has been moved.
        let whole = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?})"#);
        writeln!(entries, "({name:?}, include_str!({whole})),").map_err(io::Error::other)?;
    }
    let out_dir = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&out_dir).join(format!("{list}.rs")), format!("&[{entries}]"))
}

#[cfg(feature = "window")]
mod window {
    use std::{env, fs, io};

    const HOW_TO_INSTALL: &str = "\
Run scripts/run, which installs it, or install these yourself:
  Debian, Ubuntu   pkg-config libsdl2-dev libsdl2-gfx-dev libsdl2-ttf-dev
  Fedora           pkgconf-pkg-config SDL2-devel SDL2_gfx-devel SDL2_ttf-devel
  Arch             pkgconf sdl2 sdl2_gfx sdl2_ttf
  macOS, Homebrew  pkg-config sdl2 sdl2_gfx sdl2_ttf
  Windows, vcpkg   sdl2 sdl2-gfx sdl2-ttf for x64-windows; set VCPKG_ROOT, and VCPKGRS_DYNAMIC=1
The exercises need none of them: cargo run --no-default-features --example exercises";

    pub fn prepare() -> io::Result<()> {
        if let Err((library, cause)) = find_sdl() {
            eprintln!("{cause}\n\nThe library {library} was not found.\n{HOW_TO_INSTALL}");
            std::process::exit(1);
        }
        if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
            add_windows_resources()?;
        }
        Ok(())
    }

    #[cfg(not(windows))]
    fn find_sdl() -> Result<(), (&'static str, String)> {
        // This system's libraries are no use to a build for another, which names its own.
        if env::var("HOST") != env::var("TARGET") {
            return Ok(());
        }
        for library in ["sdl2", "SDL2_gfx", "SDL2_ttf"] {
            pkg_config::probe_library(library).map_err(|error| (library, error.to_string()))?;
        }
        Ok(())
    }

    /// The `sdl2` crate links the DLLs by name, so the static packages of vcpkg would not do.
    #[cfg(windows)]
    fn find_sdl() -> Result<(), (&'static str, String)> {
        for library in ["sdl2", "sdl2-gfx", "sdl2-ttf"] {
            vcpkg::find_package(library).map_err(|error| (library, error.to_string()))?;
        }
        Ok(())
    }

    fn add_windows_resources() -> io::Result<()> {
        println!("cargo::rerun-if-changed=scripts/packaging/windows");
        winresource::WindowsResource::new()
            .set_icon("scripts/packaging/windows/icon.ico")
            .set_manifest(&fs::read_to_string("scripts/packaging/windows/app.manifest")?)
            .set("ProductName", "Tank Battle")
            .set("FileDescription", "Tank Battle (坦克大战)")
            .set("OriginalFilename", "tank-battle.exe")
            .set("LegalCopyright", "Free software under the MIT licence")
            .compile()
    }
}
