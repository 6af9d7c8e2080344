//! Reaching the user before there is a window, or without one.

use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

/// Shows `message` in a box of the system's, if there is a display, and waits for it to be closed.
pub fn show_error(title: &str, message: &str) {
    show_simple_message_box(MessageBoxFlag::ERROR, title, message, None).ok();
}

/// Lets a Windows program that has no console print to the terminal that started it, if one did.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn join_terminal() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer. It fails, harmlessly, if there is no such console or already one.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
