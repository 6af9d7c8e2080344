//! A level, or a run with the path of every shot, as a picture that holds its code.

use super::Made;
use super::film::Film;
use crate::editor::Trail;
use crate::file_manager::format::{write_code, write_png, write_run};
use crate::game::LevelData;
use crate::lang::{Lang, Say, words};
use crate::math::{SUBPIXELS, Ticks, Vec2};
use crate::run::{Level, Outcome, Replay, World};
use crate::seat::Seat;
use crate::series::theme_of;
use crate::versus::Match;
use crate::view::theme::{
    BACKGROUND, BANNER, GOLD, HEADING, INK, LABEL, ORANGE, SEAT_PAINTS, SMALL, WHITE,
};
use crate::view::{
    Area, Easel, Figure, Frame, Layout, MIDDLE, Pos, SCREEN, Shape, icons, logo, pos, preview,
};
use crate::work::pause;

/// A card is 1200×630, which is what sites show of a link. It is the top of a screen of that width.
pub const EASEL: (u32, u32) = (1200, 675);
const HEIGHT: usize = 630;
/// Its three parts, on that screen.
const FIELD: Area = SCREEN.row(0.0, 536.0);
const BAND: Area = SCREEN.row(FIELD.h, 112.0);
const FOOT: Area = SCREEN.row(FIELD.h + BAND.h, 24.0);
/// A match is shown so long after its deciding shot has struck.
const INTO_THE_BLAST: Ticks = Ticks::from_millis(160);

pub async fn of_level(level: &Level, lang: Lang, easel: &mut dyn Easel) -> Made {
    let mut frame = Frame::new(lang, easel);
    frame.clipped(FIELD, |frame| _ = preview(frame, level, FIELD, theme_of(level)));
    band(&mut frame, &words::level_name(lang, level), &words::credits(lang, level));
    frame.text(BAND.column(720.0, 330.0), &lang.can_you_win(), HEADING.colored(GOLD).right());
    finish(&frame.into_shapes(), write_code(level, None), easel).await
}

pub async fn of_run(run: &Replay, lang: Lang, easel: &mut dyn Easel) -> Made {
    let (outcome, end) = run.verify_in_steps().await.map_err(|error| error.say(lang))?;
    let mut frame = Frame::new(lang, easel);
    if let Some(fight) = end.versus() {
        let mut film = Film::of_run(run, lang);
        film.play_to(fight.deciding_kill().unwrap_or(outcome.ticks) + INTO_THE_BLAST).await;
        film.draw(&mut frame, Layout::Bare(FIELD));
        match_result(&mut frame, run, fight);
    } else if let Some(level) = run.setup.level() {
        // A puzzle's card must not give its solution away.
        let (shown, trail) = if level.is_puzzle() {
            (level.clone(), Trail::default())
        } else {
            (with_enemies_of(&end, &level), Trail::of(run).await)
        };
        frame.clipped(FIELD, |frame| {
            let camera = preview(frame, &shown, FIELD, theme_of(&level));
            frame.through(camera, |frame| shots(frame, &trail));
        });
        let names = Vec::from_iter(run.authors().map(|author| words::author_name(lang, author)));
        let names = words::marked(lang, names.join(&lang.between_names()), run.is_assisted);
        band(&mut frame, &lang.under_rules(words::level_name(lang, &level), outcome.rules), &names);
        result(&mut frame, &level, &outcome);
    }
    finish(&frame.into_shapes(), write_run(run, outcome.won()), easel).await
}

/// `level` with each enemy where it fell, or where it stood at the `end`.
fn with_enemies_of(end: &World, level: &Level) -> Level {
    let (World::Ricochet(game), Level::Ricochet(data)) = (end, level) else { return level.clone() };
    let mut data = LevelData::clone(data);
    for (start, enemy) in data.enemies.iter_mut().zip(game.enemies()) {
        start.at = Vec2::new(enemy.tank.at.x / SUBPIXELS, enemy.tank.at.y / SUBPIXELS);
    }
    data.into()
}

async fn finish(shapes: &[Shape], code: String, easel: &mut dyn Easel) -> Made {
    pause().await;
    let pixels = easel.pixels_of(shapes)?;
    Ok(write_png(EASEL.0, &pixels[..3 * EASEL.0 as usize * HEIGHT], Some(code)).await?)
}

fn shots(frame: &mut Frame, trail: &Trail) {
    let place = |point: &Vec2| Pos::of_subpixels(*point);
    frame.dotted(&Vec::from_iter(trail.route.iter().map(place)), 30.0, 13.0, 2.5, INK.faded(0.5));
    for (width, color) in [(6.5, INK), (3.0, SEAT_PAINTS[0].lighter(0.25))] {
        trail
            .flights
            .iter()
            .for_each(|[from, to]| frame.stroke(place(from), place(to), width, color));
    }
    let muzzle = Figure::new().disc(MIDDLE, 7.0, INK).disc(MIDDLE, 4.5, WHITE);
    trail.shots.iter().for_each(|at| frame.figure(muzzle.clone(), place(at).pose()));
    let burst = Figure::new()
        .star(MIDDLE, 8, 24.0, 13.0, INK)
        .star(MIDDLE, 8, 19.0, 10.0, ORANGE)
        .star(MIDDLE, 8, 11.0, 6.0, GOLD.lighter(0.5));
    trail
        .hits
        .iter()
        .for_each(|at| frame.figure(burst.clone(), (place(at) + pos(12.0, -14.0)).pose()));
}

/// The strip under the field, with a `title`, a `line` under that, and the game's name.
fn band(frame: &mut Frame, title: &str, line: &str) {
    frame.block(BAND.row(0.0, BAND.h + FOOT.h), 0.0, BACKGROUND);
    frame.text(FOOT.inset(32.0, 0.0).moved(0.0, -8.0), &frame.lang.card_opens(), SMALL);
    frame.block(BAND.row(0.0, 4.0), 0.0, GOLD);
    let words = BAND.column(32.0, 600.0);
    frame.elided(words.row(if line.is_empty() { 30.0 } else { 12.0 }, 56.0), title, BANNER);
    frame.elided(words.row(66.0, 36.0), line, HEADING.colored(SEAT_PAINTS[0]));
    logo(frame, BAND.top_left() + pos(1112.0, 14.0), 0.26);
}

fn result(frame: &mut Frame, level: &Level, outcome: &Outcome) {
    let (lang, figures) = (frame.lang, BAND.column(830.0, 240.0));
    if level.kind().has_stars() {
        icons::rating(frame, pos(748.0, BAND.center().y + 2.0), 30.0, outcome.stars);
    } else {
        let words = words::of_kind(lang, level.kind());
        let ending = if outcome.won() { words.won } else { words.lost };
        frame.text(BAND.column(640.0, 200.0), &ending, HEADING.colored(GOLD).centered());
    }
    frame.text(
        figures.row(12.0, 56.0),
        &words::effort(lang, outcome.shots, outcome.time()),
        BANNER.right(),
    );
    let details = if outcome.is_timed {
        lang.score_and_shots(outcome.score, outcome.shots)
    } else {
        lang.puzzle()
    };
    frame.text(figures.row(68.0, 32.0), &details, LABEL.right());
}

fn match_result(frame: &mut Frame, run: &Replay, fight: &Match) {
    let (lang, names) = (frame.lang, words::tank_names(frame.lang, run));
    let winner = fight.winners().next().map(|seat| words::side(lang, fight, seat, &names));
    band(
        frame,
        &winner.map_or(lang.no_winner(), |name| lang.wins_the_match(&name)),
        &names.join(&lang.between_names()),
    );
    let seats: Vec<Seat> = fight.players().seats().collect();
    for (index, seat) in seats.iter().enumerate() {
        let place = BAND.column(700.0, 360.0).split(index, seats.len(), 0.0);
        frame.text(
            place,
            &fight.wins(*seat).to_string(),
            BANNER.colored(SEAT_PAINTS[index]).centered(),
        );
    }
}
