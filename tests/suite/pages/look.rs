//! What the picture promises, read from its pixels: what moves stands out, and walls join.

use std::collections::BTreeSet;
use tank_battle::classic::{self, Tile};
use tank_battle::file_manager::format::parse_replay;
use tank_battle::game::{EnemyKind, Theme, WallData, WallKind};
use tank_battle::lang::Lang;
use tank_battle::math::{Rect, Rng};
use tank_battle::platform::Offscreen;
use tank_battle::run::{Replay, World};
use tank_battle::seat::Seat;
use tank_battle::series::theme_of_run;
use tank_battle::view::ricochet::{BulletLook, Ground, Model, Scenery};
use tank_battle::view::theme::BLACK;
use tank_battle::view::{self, Area, DrawOptions, Figure, Frame, SCREEN, Scene, pos};

/// Greyscale, and then the two red-green dichromacies as Viénot, Brettel and Mollon model them: the
/// weights of linear red, green and blue in the lightness that each sees.
const VISIONS: [(&str, [f32; 3]); 3] = [
    ("greyscale", [0.2126, 0.7152, 0.0722]),
    ("protanopia", [0.1045, 0.8233, 0.0722]),
    ("deuteranopia", [0.2700, 0.6578, 0.0722]),
];
/// What WCAG asks of graphics.
const ENOUGH: f32 = 3.0;

fn lightness(pixel: &[u8], weights: [f32; 3]) -> f32 {
    pixel
        .iter()
        .zip(weights)
        .map(|(&part, weight)| (f32::from(part) / 255.0).powf(2.2) * weight)
        .sum()
}

fn contrast(one: f32, other: f32) -> f32 {
    (one.max(other) + 0.05) / (one.min(other) + 0.05)
}

fn painted(screen: &mut Offscreen, draw: impl FnOnce(&mut Frame)) -> Vec<u8> {
    let mut frame = Frame::new(Lang::En, screen.measure());
    draw(&mut frame);
    screen.paint(&frame.into_shapes()).unwrap();
    screen.pixels().unwrap()
}

/// The share of the pixels within `radius` of the middle of `figure` that stand out from the
/// `floor` there, for whichever eye sees the fewest.
fn share_that_stands_out(
    screen: &mut Offscreen,
    floor: &dyn Fn(&mut Frame),
    figure: &Figure,
    radius: f32,
) -> f32 {
    let middle = pos(200.0, 200.0);
    let bare = painted(screen, floor);
    let covered = painted(screen, |frame| {
        floor(frame);
        frame.figure(figure.clone(), middle.pose());
    });
    let square = (150..250).flat_map(|y| (150..250).map(move |x| (x, y)));
    let near =
        square.filter(|&(x, y)| (pos(x as f32 + 0.5, y as f32 + 0.5) - middle).length() < radius);
    let places: Vec<usize> = near.map(|(x, y)| (y * 1280 + x) * 3).collect();
    let share = |(_, weights)| {
        let seen = |picture: &[u8], at: usize| lightness(&picture[at..at + 3], weights);
        let strong =
            places.iter().filter(|&&at| contrast(seen(&bare, at), seen(&covered, at)) >= ENOUGH);
        strong.count() as f32 / places.len() as f32
    };
    VISIONS.map(share).into_iter().fold(1.0, f32::min)
}

fn bullets() -> Vec<(String, Figure, f32)> {
    let shells = Seat::ALL.map(Some).into_iter().chain([None]).map(BulletLook);
    shells.map(|shell| (format!("{shell:?}"), shell.head(), 7.5)).collect()
}

#[test]
fn every_tank_and_bullet_stands_out_on_every_floor_to_every_eye() {
    let arena = Rect::new(0, 0, 400, 400);
    let models = Seat::ALL.map(Model::Player).into_iter().chain(EnemyKind::ALL.map(Model::Enemy));
    let tanks: Vec<_> =
        models.map(|model| (format!("{model:?}"), model.emblem(), 20.0 * model.size())).collect();
    let mut classic_tanks = vec![view::classic::player_emblem(0), view::classic::player_emblem(1)];
    classic_tanks.extend(classic::EnemyKind::ALL.map(view::classic::enemy_emblem));
    let classic_tanks: Vec<_> = classic_tanks
        .into_iter()
        .enumerate()
        .map(|(n, it)| (format!("tank {n}"), it, 20.0))
        .collect();

    Offscreen::with((1280, 720), |screen| {
        let mut check =
            |place: String, floor: &dyn Fn(&mut Frame), things: &[(String, Figure, f32)]| {
                for (name, figure, radius) in things.iter().chain(&bullets()) {
                    let share = share_that_stands_out(screen, floor, figure, *radius);
                    assert!(share >= 0.2, "{name} on {place}: {share}");
                }
            };
        for theme in Theme::ALL {
            for (kind, things) in [(None, &tanks[..]), (Some(WallKind::Water), &[])] {
                let walls = kind.map(|kind| WallData { rect: arena, kind }).into_iter().collect();
                let ground = Ground::new(theme, arena, walls);
                check(
                    format!("{theme:?} {kind:?}"),
                    &|frame| ground.draw(frame, Area::of_pixels(arena)),
                    things,
                );
            }
        }
        for (tile, things) in
            [(Tile::Empty, &classic_tanks[..]), (Tile::Ice, &classic_tanks), (Tile::Water, &[])]
        {
            let area = Area::around(pos(200.0, 200.0), 52.0, 52.0);
            check(format!("{tile:?}"), &|frame| view::classic::swatch(frame, tile, area), things);
        }
        let like_sand = Figure::new().disc(pos(0.0, 0.0), 20.0, Scenery::of(Theme::Meadow).floor);
        let sand = |frame: &mut Frame| frame.block(SCREEN, 0.0, Scenery::of(Theme::Dunes).floor);
        assert_eq!(
            share_that_stands_out(screen, &sand, &like_sand, 20.0),
            0.0,
            "a hue alone must not count"
        );
    })
    .unwrap();
}

#[test]
fn a_players_hull_is_lighter_than_an_enemys_to_every_eye() {
    Offscreen::with((1280, 720), |screen| {
        let mut hull = |model: Model| {
            let picture = painted(screen, |frame| {
                frame.block(SCREEN, 0.0, BLACK);
                frame.figure(model.emblem(), pos(100.0, 100.0).pose());
            });
            picture[(100 * 1280 + 85) * 3..][..3].to_vec()
        };
        let enemy = hull(Model::Enemy(EnemyKind::Patrol));
        for (player, (name, weights)) in Seat::ALL
            .map(|seat| hull(Model::Player(seat)))
            .iter()
            .flat_map(|it| VISIONS.map(|eye| (it, eye)))
        {
            assert!(
                lightness(player, weights) > 1.6 * lightness(&enemy, weights),
                "{player:?} in {name}"
            );
        }
    })
    .unwrap();
}

#[test]
fn a_wall_looks_the_same_however_it_is_cut_up_and_each_theme_differs() {
    let arena = Rect::new(0, 0, 1280, 720);
    let mut rng = Rng::new(5);
    let mut looks = BTreeSet::new();
    Offscreen::with((1280, 720), |screen| {
        for (theme, kind) in Theme::ALL
            .into_iter()
            .flat_map(|theme| [WallKind::Solid, WallKind::Water].map(|kind| (theme, kind)))
        {
            let (mut whole, mut cut) = (Vec::new(), Vec::new());
            for _ in 0..12 {
                let (x, y) = (rng.between(-50, 1200), rng.between(-50, 650));
                let mut side = || [2, 9, 40, 333][rng.below(4) as usize];
                let rect = Rect::new(x, y, x + side(), y + side());
                let (across, down) =
                    (rng.between(x + 1, rect.right - 1), rng.between(y + 1, rect.bottom - 1));
                whole.push(rect);
                cut.extend([
                    Rect { right: across, ..rect },
                    Rect { left: across, bottom: down, ..rect },
                    Rect { top: down, ..rect },
                ]);
            }
            let [whole, cut] = [whole, cut].map(|rects| {
                let walls = rects.into_iter().map(|rect| WallData { rect, kind }).collect();
                painted(screen, |frame| Ground::new(theme, arena, walls).draw(frame, SCREEN))
            });
            assert!(whole == cut, "{theme:?} {kind:?}");
            looks.insert(whole[(360 * 1280 + 2) * 3..][..3].to_vec());
        }
    })
    .unwrap();
    assert_eq!(looks.len(), Theme::ALL.len());
}

pub fn solution(name: &str) -> Replay {
    let path = format!("{}/tests/solutions/{name}.replay", env!("CARGO_MANIFEST_DIR"));
    parse_replay(&std::fs::read_to_string(path).unwrap()).unwrap()
}

#[test]
fn ground_that_is_patched_as_crates_break_and_tanks_burn_looks_as_if_drawn_afresh() {
    let replay = solution("levels/09-harvest");
    let pictures = Offscreen::with((1280, 720), |screen| {
        [true, false].map(|is_watched| {
            let mut world = World::of(&replay.setup, replay.recording.players);
            let mut scene = Scene::new(&replay.setup, &world, theme_of_run(&replay.setup));
            for (tick, &commands) in replay.recording.commands.iter().enumerate() {
                if is_watched && tick % 25 == 0 {
                    painted(screen, |frame| scene.draw(frame, &world, DrawOptions::default()));
                }
                let events = world.tick(commands);
                scene.tick(&world, &events);
            }
            painted(screen, |frame| scene.draw(frame, &world, DrawOptions::default()))
        })
    });
    // A track that was laid after a shadow or a scorch mark rounds a little differently.
    let [patched, fresh] = pictures.unwrap();
    assert!(patched.iter().zip(fresh).all(|(one, other)| one.abs_diff(other) <= 12));
}
