//! What the desktop offers besides the window: the clipboard, the file dialog, the input method,
//! the pointer's arrow, the screen saver and the keyboard's layout.

use super::Offscreen;
use crate::input::Key;
use crate::net;
use crate::view::{Area, Camera, Easel};
use crate::widget::{PathChoice, PathWanted, System, WindowRequests};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Scancode};
use sdl2::mouse::MouseUtil;
use sdl2::rect::Rect;
use sdl2::{Sdl, VideoSubsystem};
use std::ffi::CStr;
use std::net::{Ipv6Addr, SocketAddr};
use std::path::PathBuf;

/// The real [`System`].
pub struct Desktop {
    video: VideoSubsystem,
    mouse: MouseUtil,
    typing: Option<Area>,
}

impl Desktop {
    pub fn new(sdl: &Sdl, video: &VideoSubsystem) -> Self {
        // Text input is on from the start, and a Chinese input method would swallow W A S D.
        video.text_input().stop();
        Self { video: video.clone(), mouse: sdl.mouse(), typing: None }
    }

    /// On Windows, text input starts or stops only while the window has the focus. So it is set
    /// again whenever the focus comes.
    pub fn notice(&self, event: &Event) {
        if let Event::Window { win_event: WindowEvent::FocusGained, .. } = event {
            self.set_text_input();
        }
    }

    /// Does what the page asks. `camera` maps the screen onto what the input method counts in.
    pub fn follow(&mut self, requests: &WindowRequests, camera: Camera) {
        if self.mouse.is_cursor_showing() == requests.own_pointer {
            self.mouse.show_cursor(!requests.own_pointer);
        }
        // SDL does nothing if the screen saver is already as asked.
        if requests.playing {
            self.video.disable_screen_saver();
        } else {
            self.video.enable_screen_saver();
        }
        let typing = requests.typing.map(|area| camera.area(area));
        if typing != self.typing {
            self.typing = typing;
            self.set_text_input();
        }
    }

    fn set_text_input(&self) {
        let input = self.video.text_input();
        let Some(Area { x, y, w, h }) = self.typing else { return input.stop() };
        // Windows forgets a place that it is given before the input method is on.
        input.start();
        input.set_rect(Rect::new(x as i32, y as i32, w as u32, h as u32));
    }
}

impl System for Desktop {
    fn easel(&self, size: (u32, u32)) -> Result<Box<dyn Easel>, String> {
        Offscreen::easel(size)
    }

    // The sdl2 crate's own call panics if another program offers bytes that are not UTF-8.
    #[allow(unsafe_code)]
    fn paste(&self) -> String {
        // SAFETY: video is running, and SDL returns null or a C string that is ours to free.
        unsafe {
            let bytes = sdl2::sys::SDL_GetClipboardText();
            if bytes.is_null() {
                return String::new();
            }
            let text = CStr::from_ptr(bytes).to_string_lossy().into_owned();
            sdl2::sys::SDL_free(bytes.cast());
            text
        }
    }

    fn copy(&self, text: &str) -> bool {
        !text.contains('\0') && self.video.clipboard().set_clipboard_text(text).is_ok()
    }

    fn choose_path(&self, wanted: &PathWanted) -> PathChoice {
        fn path_of(answer: impl Future<Output = Option<rfd::FileHandle>> + 'static) -> PathChoice {
            Box::pin(async { answer.await.map(Into::into) })
        }
        let dialog = rfd::AsyncFileDialog::new();
        match wanted {
            PathWanted::File => path_of(dialog.pick_file()),
            PathWanted::Folder => path_of(dialog.pick_folder()),
            PathWanted::ForCopyOf(file) => {
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                let extension = file.extension().unwrap_or_default().to_string_lossy();
                // Only from a filter does Windows learn what to add to the name that is typed.
                let dialog = dialog.add_filter(format!("*.{extension}"), &[&extension]);
                path_of(dialog.set_file_name(name).save_file())
            }
        }
    }

    fn today(&self) -> chrono::NaiveDate {
        chrono::Local::now().date_naive()
    }

    fn room_address(&self) -> SocketAddr {
        (Ipv6Addr::UNSPECIFIED, net::PORT).into()
    }

    fn page_folder(&self) -> Option<PathBuf> {
        net::web::WebPage::usual_folder()
    }

    fn tickets_folder(&self) -> Option<PathBuf> {
        net::Wallet::usual_folder()
    }

    fn key_label(&self, key: Key) -> String {
        let keycode = Scancode::from_i32(key.0.into()).and_then(Keycode::from_scancode);
        // SDL calls the Enter key "Return".
        let keycode = keycode.filter(|_| key != Key::ENTER);
        keycode.map_or_else(|| key.name().unwrap_or_default().to_owned(), Keycode::name)
    }
}
