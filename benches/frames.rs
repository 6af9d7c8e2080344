//! The speed of drawing, by SDL's software renderer, off screen, at 1280×720:
//! `cargo bench --bench frames`. Each time is that of one frame, from the state to the pixels.

mod levels;

use criterion::Criterion;
use sdl2::pixels::{Color as SdlColor, PixelFormatEnum};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tank_battle::file_manager::shipped_campaign;
use tank_battle::game::{Command, EnemyKind, Game, LevelData, Side, Theme, WallKind, limits};
use tank_battle::lang::Lang;
use tank_battle::math::Angle;
use tank_battle::platform::{Offscreen, draw_part};
use tank_battle::run::{LevelKind, Replay};
use tank_battle::series::theme_of_run;
use tank_battle::view::ricochet::ArenaScene;
use tank_battle::view::{DrawOptions, Frame, Part, Pos, Scene, Shape, splash};

const SIZE: (u32, u32) = (1280, 720);
const BULLETS: usize = 150;

fn shapes_of(picture: &Offscreen, draw: impl FnOnce(&mut Frame)) -> Vec<Shape> {
    let mut frame = Frame::new(Lang::En, picture.measure());
    draw(&mut frame);
    frame.into_shapes()
}

/// A second's states of `level`, from when enough bullets fly. The player fires none, so that
/// every enemy stays.
fn hail_of_bullets(level: &LevelData) -> Vec<Game> {
    let mut game = Game::new(level);
    let states = (0..10_000).map(|_| {
        game.tick(&[Command::default()], &mut Vec::new());
        game.revive();
        game.clone()
    });
    let flying = |game: &Game| game.bullets(Side::Player).len() + game.bullets(Side::Enemy).len();
    states.skip_while(|game| flying(game) < BULLETS).take(50).collect()
}

/// Draws `shapes` as the original would: a gfx call for every part, every frame. Text is left out.
fn draw_directly(picture: &Offscreen, shapes: &[Shape], origin: Pos) {
    for shape in shapes {
        let draw = |part: Part, at, color| draw_part(&picture.canvas, &part, at, color).unwrap();
        match shape {
            &Shape::Block(area, radius, color) => draw(Part::Block(area, radius), origin, color),
            Shape::Figure(figure, pose) => {
                for (part, color) in figure.parts() {
                    draw(part.placed(pose.angle, pose.scale), origin + pose.at, *color);
                }
            }
            Shape::Layer(layer, at) => draw_directly(picture, layer.shapes(), *at),
            _ => {}
        }
    }
}

fn crowd(criterion: &mut Criterion) {
    let mut level = levels::scattered(LevelData::USUAL_SIZE, &[EnemyKind::Patrol], 30, 60);
    // Bullets fly over water, and so they gather.
    level.walls.iter_mut().for_each(|wall| wall.kind = WallKind::Water);
    let level = Arc::new(LevelData { bounces: limits::BOUNCES, ..level });
    let (states, mut scene) = (hail_of_bullets(&level), ArenaScene::new(&level, Theme::default()));
    let mut states = states.iter().cycle();
    let mut next_frame = |picture: &Offscreen| {
        let options = DrawOptions { reduced_motion: true, ..DrawOptions::default() };
        shapes_of(picture, |frame| scene.draw(frame, states.next().unwrap(), options))
    };
    let measure = |picture: &mut Offscreen| {
        criterion.bench_function("crowd, by the painter", |timer| {
            timer.iter(|| picture.paint(&next_frame(picture)).unwrap());
        });
        criterion.bench_function("crowd, by direct gfx calls", |timer| {
            timer.iter(|| {
                picture.canvas.clear();
                draw_directly(picture, &next_frame(picture), Pos::default());
                picture.canvas.present();
            });
        });
    };
    Offscreen::with(SIZE, measure).unwrap();
}

/// Hands `show` a frame for each tick of `replay`, with every effect on and nothing kept from before.
fn watch(replay: &Replay, mut show: impl FnMut(&mut Offscreen, Vec<Shape>)) {
    let play = |picture: &mut Offscreen| {
        let mut world = replay.start();
        let mut scene = Scene::new(&replay.setup, &world, theme_of_run(&replay.setup));
        for (tick, &command) in replay.recording.commands.iter().enumerate() {
            let events = world.tick(command);
            scene.tick(&world, &events);
            let aims = [Some(Angle::new(tick as i32 * 13)), None, None, None];
            let options = DrawOptions {
                title: "Level",
                aims,
                aim_lines: [true; 4],
                ..DrawOptions::default()
            };
            let shapes = shapes_of(picture, |frame| scene.draw(frame, &world, options));
            show(picture, shapes);
        }
    };
    Offscreen::with(SIZE, play).unwrap();
}

/// The busiest level is the one whose solution has the most shapes in an average frame.
fn campaign(criterion: &mut Criterion) {
    let solve =
        |level| tank_battle::bot::solve(level, Duration::MAX, |_| ControlFlow::Continue(()));
    let shapes_a_frame = |replay: &Replay| {
        let mut count = 0;
        watch(replay, |_, shapes| count += shapes.len());
        count / replay.recording.commands.len()
    };
    let runs = shipped_campaign(LevelKind::Ricochet).iter().map(|level| solve(level).replay);
    let busiest = runs.max_by_key(shapes_a_frame).unwrap();
    criterion.bench_function(
        &format!("busiest level, {}", busiest.setup.level().unwrap().names().0),
        |timer| {
            timer.iter_custom(|times| {
                // One run is a few hundred frames, so it is played once and counted so many times.
                let start = Instant::now();
                watch(&busiest, |picture, shapes| _ = picture.paint(&shapes).unwrap());
                start.elapsed().mul_f64(times as f64 / busiest.recording.commands.len() as f64)
            });
        },
    );
    let empty = |picture: &mut Offscreen| {
        criterion.bench_function("empty frame, painted whole", |timer| {
            timer.iter(|| {
                picture.forget_last_frame();
                picture.paint(&[]).unwrap()
            });
        });
    };
    Offscreen::with(SIZE, empty).unwrap();
}

fn splash(criterion: &mut Criterion) {
    let measure = |picture: &mut Offscreen| {
        let title = splash::picture(&Frame::new(Lang::En, picture.measure()));
        let half_faded = shapes_of(picture, |frame| splash::draw(frame, &title, splash::STEPS / 2));
        criterion.bench_function("splash, by the painter", |timer| {
            timer.iter(|| picture.paint(&half_faded).unwrap());
        });

        let (canvas, format) = (&mut picture.canvas, PixelFormatEnum::RGB888);
        let (pixels, creator) =
            (canvas.read_pixels(None, format).unwrap(), canvas.texture_creator());
        let mut filled = creator.create_texture_streaming(format, SIZE.0, SIZE.1).unwrap();
        criterion.bench_function("splash, filled by memcpy", |timer| {
            timer.iter(|| {
                filled.with_lock(None, |screen, _| screen.copy_from_slice(&pixels)).unwrap();
                canvas.copy(&filled, None, None).unwrap();
                canvas.present();
            });
        });
        criterion.bench_function("splash, by a draw_point for each pixel", |timer| {
            timer.iter(|| {
                for (index, &[blue, green, red, _]) in (0..).zip(pixels.as_chunks::<4>().0) {
                    canvas.set_draw_color(SdlColor::RGB(red / 2, green / 2, blue / 2));
                    canvas.draw_point((index % SIZE.0 as i32, index / SIZE.0 as i32)).unwrap();
                }
                canvas.present();
            });
        });
    };
    Offscreen::with(SIZE, measure).unwrap();
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    crowd(&mut criterion);
    campaign(&mut criterion);
    splash(&mut criterion);
}
