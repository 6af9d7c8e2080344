//! The window: opening it, showing frames in it, and keeping its size, title and full screen as the
//! settings have them.

use super::painter::keeps_its_picture;
use super::{Error, Result, sdl_rect, smooth};
use crate::math::Rect;
use crate::view::{Area, Camera, SCREEN, ricochet};
use crate::widget::Widget;
use sdl2::render::WindowCanvas;
use sdl2::video::{FullscreenType, Window};
use sdl2::{VideoSubsystem, hint, sys};

/// Any smaller and nothing could be read.
const SMALLEST: (u32, u32) = (320, 180);
/// Room left for the title bar when the window must shrink to fit, in pixels.
const TITLE_BAR: u32 = 40;

pub fn open_display(sdl: &sdl2::Sdl) -> Result<VideoSubsystem> {
    hint::set("SDL_WINDOWS_DPI_SCALING", "1");
    hint::set("SDL_IME_SHOW_UI", "1");
    hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    hint::set("SDL_TOUCH_MOUSE_EVENTS", "0");
    hint::set("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    let video = sdl.video().map_err(|_| Error::NoDisplay)?;
    if draws_in_software(&video) {
        hint::set("SDL_RENDER_DRIVER", "software");
        hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    } else {
        prefer_a_lasting_device();
    }
    // With no display SDL settles for a window that nobody can see.
    let unseen = ["offscreen", "dummy"].contains(&video.current_video_driver());
    if unseen && hint::get("SDL_VIDEODRIVER").is_none() { Err(Error::NoDisplay) } else { Ok(video) }
}

/// SDL's first choice on Windows, Direct3D 9, loses its device whenever the screen is locked or the
/// computer sleeps. Where the driver that is named here does not start, SDL tries the others.
fn prefer_a_lasting_device() {
    if cfg!(windows) {
        hint::set("SDL_RENDER_DRIVER", "direct3d11");
    }
    // Naming a driver turns batching off. Each call would then go to the device at once, and the
    // `sdl2` crate panics if setting a clip fails there.
    hint::set("SDL_RENDER_BATCHING", "1");
}

/// Without a graphics card, OpenGL is emulated and several times slower than SDL's own drawing.
/// But only X11 can show that drawing without OpenGL.
fn draws_in_software(video: &VideoSubsystem) -> bool {
    let cards = ["/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"];
    video.current_video_driver() == "x11"
        && !cards.iter().any(|at| std::path::Path::new(at).exists())
}

pub fn open(video: &VideoSubsystem, widget: &Widget) -> Result<WindowCanvas> {
    let (width, height) = first_size(video.display_usable_bounds(0)?.size(), widget.window_size());
    let mut builder = video.window(&widget.title(), width, height);
    // Making a renderer may make the window again, and one that was seen would lose the focus.
    builder.position_centered().resizable().allow_highdpi().hidden();
    let mut window = builder.build().map_err(Error::sdl)?;
    window.set_minimum_size(SMALLEST.0, SMALLEST.1).map_err(Error::sdl)?;
    window.set_icon(smooth::smooth(&ricochet::Model::PLAYER.emblem(), -0.6, 1.6)?.0);
    let builder = window.into_canvas().target_texture();
    // In software SDL only imitates waiting for the display, which the pacer does already.
    let builder = if draws_in_software(video) { builder } else { builder.present_vsync() };
    let mut canvas = builder.build().map_err(Error::sdl)?;
    canvas.window_mut().show();
    Ok(canvas)
}

/// Shows the `changed` boxes of the canvas, which have just been painted.
///
/// SDL's software renderer draws on the window's surface, and its `present` sends all of that to the
/// display. So the boxes are sent here instead.
#[allow(unsafe_code)]
pub fn present(canvas: &mut WindowCanvas, changed: &[Rect]) {
    if changed.is_empty() {
        return;
    }
    if !keeps_its_picture(canvas) {
        return canvas.present();
    }
    let rects: Vec<sys::SDL_Rect> = changed.iter().map(|&rect| *sdl_rect(rect)).collect();
    // SAFETY: the canvas keeps its renderer and window alive, and the count is that of `rects`.
    // The update fails only just after a resize, whose event has the next frame painted whole.
    unsafe {
        sys::SDL_RenderFlush(canvas.raw());
        sys::SDL_UpdateWindowSurfaceRects(
            canvas.window().raw(),
            rects.as_ptr(),
            rects.len() as i32,
        );
    }
}

/// The size that the window had `last` time, as far as the display has room. The first time it is
/// 1280×720, but smaller if the display is, and two thirds of a large display's height.
fn first_size((width, height): (u32, u32), last: Option<(u32, u32)>) -> (u32, u32) {
    let room_down = height.saturating_sub(TITLE_BAR);
    if let Some(last) = last {
        return (last.0.min(width).max(SMALLEST.0), last.1.min(room_down).max(SMALLEST.1));
    }
    let room = Area::new(0.0, 0.0, width as f32, room_down as f32);
    let wanted = (height as f32 / SCREEN.h / 1.5).max(1.0);
    let scale = wanted.min(Camera::fitting(SCREEN.bottom_right(), room).scale);
    ((SCREEN.w * scale) as u32, (SCREEN.h * scale) as u32)
}

/// Maps the logical screen onto the window's own coordinates, which on HiDPI are not real pixels.
pub fn camera(canvas: &WindowCanvas, to_pixels: Camera) -> Camera {
    let pixels = canvas.output_size().map_or(1, |(width, _)| width.max(1));
    let factor = canvas.window().size().0 as f32 / pixels as f32;
    Camera { origin: to_pixels.origin * factor, scale: to_pixels.scale * factor }
}

/// Where the pointer is in the window's own coordinates, whether or not it has moved.
#[allow(unsafe_code)]
pub fn pointer_in(window: &Window) -> (i32, i32) {
    let (mut x, mut y) = (0, 0);
    // SAFETY: the window shows that video is running, and both pointers are to live numbers.
    unsafe { sdl2::sys::SDL_GetGlobalMouseState(&mut x, &mut y) };
    let (left, top) = window.position();
    (x - left, y - top)
}

/// Both the game and the desktop can change the window. This tells which of them did.
pub struct Placement {
    /// Whether the setting asked for full screen, and whether the window had it, when last seen.
    asked: bool,
    had: bool,
    opened_size: (u32, u32),
    /// The last size outside full screen.
    size: (u32, u32),
}

impl Placement {
    pub fn of(window: &Window) -> Self {
        Self { asked: false, had: false, opened_size: window.size(), size: window.size() }
    }

    /// Makes the window follow the widget, or else the widget the window. A system may refuse.
    pub fn keep_in_step(&mut self, window: &mut Window, widget: &mut Widget) {
        let has = window.fullscreen_state() != FullscreenType::Off;
        if widget.full_screen() != self.asked {
            let mode =
                if widget.full_screen() { FullscreenType::Desktop } else { FullscreenType::Off };
            window.set_fullscreen(mode).ok();
        } else {
            if has != self.had {
                widget.set_full_screen(has);
            }
            if !has {
                self.size = window.size();
            }
        }
        (self.asked, self.had) = (widget.full_screen(), has);
        if window.title() != widget.title() {
            window.set_title(&widget.title()).ok();
        }
    }

    /// Has the widget keep the window's size for the next start, if the user changed it.
    pub fn remember(self, widget: &mut Widget) {
        if self.size != self.opened_size {
            widget.set_window_size(self.size);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_fits_a_small_display_and_grows_on_a_large_one() {
        assert_eq!(first_size((1920, 1080), None), (1280, 720));
        assert_eq!(first_size((1024, 768), None), (1024, 576));
        assert_eq!(first_size((1280, 580), None), (960, 540));
        assert_eq!(first_size((3840, 2160), None), (2560, 1440));
    }

    #[test]
    fn a_remembered_size_stays_on_the_display_and_readable() {
        assert_eq!(first_size((1920, 1080), Some((900, 700))), (900, 700));
        assert_eq!(first_size((1024, 768), Some((2560, 1440))), (1024, 728));
        assert_eq!(first_size((1024, 768), Some((1, 1))), SMALLEST);
    }
}
