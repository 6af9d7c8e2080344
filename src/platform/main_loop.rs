//! The main loop: wait for input or the next frame, hand input to the widget, paint.

use super::Result;
use super::audio::Audio;
use super::captions::Captions;
use super::desktop::Desktop;
use super::events::Translator;
use super::fonts::FontFile;
use super::pacer::Pacer;
use super::pads::Pads;
use super::painter::Painter;
use super::queue::wait_for_events;
use super::window::{self, Placement};
use crate::view::FONT;
use crate::view::Measure;
use crate::widget::{Context, Widget};
use sdl2::event::{Event, WindowEvent};
use std::time::Duration;

/// A window that has shown nothing after so many tries never will, and the user is told why. Once it
/// has, a failure passes: the screen is locked, say, and there is a game to come back to.
const TRIES_AT_THE_FIRST_FRAME: u32 = 100;

/// Shows `widget` in a window until the user quits.
pub fn run(widget: &mut Widget) -> Result<()> {
    let sdl = sdl2::init()?;
    let video = window::open_display(&sdl)?;
    let mut desktop = Desktop::new(&sdl, &video);
    let mut canvas = window::open(&video, widget)?;
    let mut placement = Placement::of(canvas.window());
    let (ttf, creator) = (sdl2::ttf::init()?, canvas.texture_creator());
    let font = FontFile { ttf: &ttf, bytes: FONT };
    let mut size = canvas.output_size()?;
    let mut painter = Painter::new(&creator, font, size)?;
    let mut pump = sdl.event_pump()?;
    let mut pacer = Pacer::new(canvas.window());
    let mut translator = Translator::default();
    let mut captions = Captions::if_asked_for();
    let (mut has_painted, mut failures) = (false, 0);
    // Opening these can take longer than all the rest, so they wait for the first frame.
    let mut devices: Option<(Audio, Pads)> = None;

    while !widget.is_done() {
        pacer.sleep_until_a_frame_is_allowed();
        let events = wait_for_events(&mut pump, pacer.time_to_wait(widget.window_requests()));
        if events.iter().any(loses_textures) || size != canvas.output_size()? {
            size = canvas.output_size()?;
            painter = Painter::new(&creator, font, size)?;
            pacer.exposed = true;
        }
        let camera = window::camera(&canvas, painter.camera());
        for event in events {
            pacer.notice(&event, canvas.window());
            desktop.notice(&event);
            captions.notice(&event);
            let mut inputs = Vec::new();
            if let Some((audio, pads)) = &mut devices {
                audio.notice(&event);
                inputs = pads.translate(&event);
            }
            if moves_window(&event) {
                inputs
                    .extend(translator.window_changed(window::pointer_in(canvas.window()), camera));
            } else {
                inputs.extend(translator.translate(event, camera));
            }
            for input in inputs {
                widget.handle(&input, context(&pacer, painter.measure(), &desktop));
            }
        }
        if pacer.time_to_wait(widget.window_requests()) == Some(Duration::ZERO) {
            let context = context(&pacer, painter.measure(), &desktop);
            let (began, shapes) = (context.now, widget.frame(context));
            if pacer.exposed {
                painter.forget_last_frame();
            }
            let painted =
                if pacer.visible { painter.paint(&mut canvas, &shapes) } else { Ok(Vec::new()) };
            match painted {
                Ok(changed) => {
                    window::present(&mut canvas, &changed);
                    captions.write(&shapes, widget.window_requests(), camera);
                    pacer.painted(began);
                    has_painted = true;
                }
                Err(error) if !has_painted && failures == TRIES_AT_THE_FIRST_FRAME => {
                    return Err(error);
                }
                Err(_) => {
                    // The old painter's textures are lost, and one may still be the canvas's target.
                    painter = Painter::new(&creator, font, size)?;
                    // This is where SDL tries to get a lost device back.
                    canvas.present();
                    pacer.failed();
                    failures += 1;
                }
            }
        }
        let (audio, _) = devices.get_or_insert_with(|| (Audio::open(&sdl), Pads::open(&sdl)));
        audio.play(widget.take_soundtrack());
        // Windows places the input method by real pixels, and the others as they do the pointer.
        desktop.follow(
            widget.window_requests(),
            if cfg!(windows) { painter.camera() } else { camera },
        );
        placement.keep_in_step(canvas.window_mut(), widget);
    }
    placement.remember(widget);
    Ok(())
}

fn loses_textures(event: &Event) -> bool {
    matches!(event, Event::RenderTargetsReset { .. } | Event::RenderDeviceReset { .. })
}

fn moves_window(event: &Event) -> bool {
    use WindowEvent::{Moved, SizeChanged};
    matches!(event, Event::Window { win_event: Moved(..) | SizeChanged(..), .. })
}

fn context<'a>(pacer: &Pacer, measure: &'a dyn Measure, system: &'a Desktop) -> Context<'a> {
    Context {
        now: pacer.now(),
        frame_time: pacer.frame_time,
        has_focus: pacer.has_focus,
        measure,
        system,
    }
}
