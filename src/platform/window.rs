//! The window and the main loop: wait for input or the next frame, hand input to the widget, paint.

use super::audio::Audio;
use super::desktop::Desktop;
use super::pads::Pads;
use super::painter::Painter;
use super::{Error, Result, events, smooth};
use crate::view::{Area, Camera, SCREEN, pos, ricochet};
use crate::widget::{Moment, Widget};
use sdl2::event::{Event, WindowEvent};
use sdl2::render::WindowCanvas;
use sdl2::video::{FullscreenType, Window};
use sdl2::{EventPump, VideoSubsystem, hint};
use std::time::{Duration, Instant};

/// Any smaller and nothing could be read.
const SMALLEST: (u32, u32) = (320, 180);
/// Room left for the title bar when the window must shrink to fit, in pixels.
const TITLE_BAR: f32 = 40.0;

/// Shows `widget` in a window until the user quits.
pub fn run(mut widget: Widget) -> Result<()> {
    let sdl = sdl2::init()?;
    let video = open_display(&sdl)?;
    let mut canvas = open_window(&video, &widget)?;
    let (ttf, creator) = (sdl2::ttf::init()?, canvas.texture_creator());
    let mut size = canvas.output_size()?;
    let mut painter = Painter::new(&creator, &ttf, size)?;
    let mut desktop = Desktop::new(&sdl, &video);
    let mut pump = sdl.event_pump()?;
    let mut pacer = Pacer::new(canvas.window());
    // Opening these can take longer than all the rest, so they wait for the first frame.
    let mut devices: Option<(Audio, Pads)> = None;

    while !widget.is_done() {
        let mut textures_lost = false;
        for event in wait_for_events(&mut pump, pacer.time_to_wait(&widget)) {
            textures_lost |=
                matches!(event, Event::RenderTargetsReset { .. } | Event::RenderDeviceReset { .. });
            pacer.notice(&event);
            let from_pad = devices.as_mut().and_then(|(audio, pads)| {
                audio.notice(&event);
                pads.translate(&event)
            });
            let camera = window_camera(&canvas, painter.camera());
            if let Some(input) = from_pad.or_else(|| events::translate(event, camera, &sdl)) {
                widget.handle(&input, pacer.moment(painter.measure(), &desktop));
            }
        }
        if textures_lost || size != canvas.output_size()? {
            size = canvas.output_size()?;
            painter = Painter::new(&creator, &ttf, size)?;
            pacer.exposed = true;
        }
        if pacer.time_to_wait(&widget) == Some(Duration::ZERO) {
            let start = Instant::now();
            let shapes = widget.frame(pacer.moment(painter.measure(), &desktop));
            painter.paint(&mut canvas, &shapes)?;
            pacer.painted(start);
        }
        let (audio, _) = devices.get_or_insert_with(|| (Audio::open(&sdl), Pads::open(&sdl)));
        audio.play(widget.take_soundtrack());
        desktop.follow(widget.wishes(), window_camera(&canvas, painter.camera()));
        dress(canvas.window_mut(), &widget);
    }
    Ok(())
}

fn open_display(sdl: &sdl2::Sdl) -> Result<VideoSubsystem> {
    hint::set("SDL_WINDOWS_DPI_SCALING", "1");
    hint::set("SDL_IME_SHOW_UI", "1");
    hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    if !has_graphics_card() {
        // OpenGL emulated on the processor is several times slower than SDL's own drawing.
        hint::set("SDL_RENDER_DRIVER", "software");
        hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    let video = sdl.video().map_err(|_| Error::NoDisplay)?;
    // With no display SDL settles for a window that nobody can see.
    let unseen = ["offscreen", "dummy"].contains(&video.current_video_driver());
    if unseen && hint::get("SDL_VIDEODRIVER").is_none() { Err(Error::NoDisplay) } else { Ok(video) }
}

fn has_graphics_card() -> bool {
    let devices = ["/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"];
    !cfg!(target_os = "linux") || devices.iter().any(|path| std::path::Path::new(path).exists())
}

fn open_window(video: &VideoSubsystem, widget: &Widget) -> Result<WindowCanvas> {
    let (width, height) = first_size(video.display_usable_bounds(0)?.size());
    let mut builder = video.window(&widget.title(), width, height);
    builder.position_centered().resizable().allow_highdpi();
    let mut window = builder.build().map_err(Error::sdl)?;
    window.set_minimum_size(SMALLEST.0, SMALLEST.1).map_err(Error::sdl)?;
    window.set_icon(smooth::smooth(&ricochet::Model::Player.emblem(), -0.6, 1.6)?.0);
    let builder = window.into_canvas().target_texture();
    // In software SDL only imitates waiting for the display, which the pacer does already.
    let builder = if has_graphics_card() { builder.present_vsync() } else { builder };
    builder.build().map_err(Error::sdl)
}

/// 1280×720, but smaller if the display is, and two thirds of a large display's height.
fn first_size((width, height): (u32, u32)) -> (u32, u32) {
    let room = Area::new(0.0, 0.0, width as f32, height as f32 - TITLE_BAR);
    let wanted = (height as f32 / SCREEN.h / 1.5).max(1.0);
    let scale = wanted.min(Camera::fitting(SCREEN.bottom_right(), room).scale);
    ((SCREEN.w * scale) as u32, (SCREEN.h * scale) as u32)
}

/// Maps the logical screen onto the window's own coordinates, which on HiDPI are not real pixels.
fn window_camera(canvas: &WindowCanvas, to_pixels: Camera) -> Camera {
    let pixels = canvas.output_size().map_or(1, |(width, _)| width.max(1));
    let factor = canvas.window().size().0 as f32 / pixels as f32;
    Camera {
        origin: pos(0.0, 0.0).towards(to_pixels.origin, factor),
        scale: to_pixels.scale * factor,
    }
}

/// Keeps the title and full screen as the widget wants them. A system may refuse either.
fn dress(window: &mut Window, widget: &Widget) {
    if widget.full_screen() == (window.fullscreen_state() == FullscreenType::Off) {
        let mode = if widget.full_screen() { FullscreenType::Desktop } else { FullscreenType::Off };
        window.set_fullscreen(mode).ok();
    }
    if window.title() != widget.title() {
        window.set_title(&widget.title()).ok();
    }
}

/// Sleeps until there is an event or the time is up, and takes all that there are.
fn wait_for_events(pump: &mut EventPump, time: Option<Duration>) -> Vec<Event> {
    let first = match time {
        Some(time) => pump.wait_event_timeout(time.as_micros().div_ceil(1000) as u32),
        None => Some(pump.wait_event()),
    };
    let mut events: Vec<Event> = first.into_iter().chain(pump.poll_iter()).collect();
    // A gaming mouse reports a thousand times a second; of a run of moves only the last matters.
    events.reverse();
    events
        .dedup_by(|a, b| matches!((a, b), (Event::MouseMotion { .. }, Event::MouseMotion { .. })));
    events.reverse();
    events
}

/// Decides when to paint: when the widget asks, but no faster than the display, and never unseen.
struct Pacer {
    start: Instant,
    refresh: Duration,
    /// From `start`, the earliest time for the next frame.
    next_allowed: Duration,
    frame_time: Duration,
    visible: bool,
    /// Whether the window has lost its picture.
    exposed: bool,
}

impl Pacer {
    fn new(window: &Window) -> Self {
        let mode = window.display_index().and_then(|i| window.subsystem().current_display_mode(i));
        let rate = mode.map_or(0, |mode| mode.refresh_rate.unsigned_abs()).max(60);
        let (start, refresh, zero) =
            (Instant::now(), Duration::from_secs(1) / rate, Duration::ZERO);
        Self { start, refresh, next_allowed: zero, frame_time: zero, visible: true, exposed: true }
    }

    fn notice(&mut self, event: &Event) {
        match event {
            Event::Window { win_event: WindowEvent::Minimized | WindowEvent::Hidden, .. } => {
                self.visible = false;
            }
            Event::Window { win_event: WindowEvent::Exposed | WindowEvent::Restored, .. } => {
                (self.visible, self.exposed) = (true, true);
            }
            _ => {}
        }
    }

    /// `None` if no frame is due until something happens.
    fn time_to_wait(&self, widget: &Widget) -> Option<Duration> {
        let wanted = if self.exposed { Some(Duration::ZERO) } else { widget.wishes().next_frame };
        let due = wanted.filter(|_| self.visible)?.max(self.next_allowed);
        Some(due.saturating_sub(self.start.elapsed()))
    }

    fn painted(&mut self, began: Instant) {
        self.frame_time = began.elapsed();
        self.next_allowed = (self.next_allowed + self.refresh).max(began - self.start);
        self.exposed = false;
    }

    fn moment<'a>(&self, measure: &'a dyn crate::view::Measure, host: &'a Desktop) -> Moment<'a> {
        Moment { now: self.start.elapsed(), frame_time: self.frame_time, measure, host }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_fits_a_small_display_and_grows_on_a_large_one() {
        assert_eq!(first_size((1920, 1080)), (1280, 720));
        assert_eq!(first_size((1024, 768)), (1024, 576));
        assert_eq!(first_size((1280, 580)), (960, 540));
        assert_eq!(first_size((3840, 2160)), (2560, 1440));
    }
}
