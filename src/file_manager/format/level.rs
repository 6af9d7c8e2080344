//! The text of a Ricochet level, and the way in to the text of either mode.

use super::lines::{self, Line, Times};
use super::{Format, FormatError, FormatErrors, LARGEST_TEXT, Place, Places};
use super::{check_size, kind_of, stage, texts};
use crate::game::{
    Axis, Channel, EnemyData, EnemyKind, Gate, LevelData, Object, PlayerStart, Prop, PropKind,
    Slant, StarScores, Theme, WallData, WallKind, limits,
};
use crate::math::{Rect, Ticks, Vec2};
use crate::run::Level;

const FORMS: [(&str, Times); 19] = [
    (
        "theme dunes|meadow|harbour|snowfield|foundry|quarry|palace|vault|moonbase",
        Times::AtMostOnce,
    ),
    ("par SECONDS", Times::AtMostOnce),
    ("size WIDTH HEIGHT", Times::AtMostOnce),
    ("bounces COUNT", Times::AtMostOnce),
    ("stars SCORE3 SCORE2 SCORE1", Times::Once),
    ("wall LEFT TOP RIGHT BOTTOM [solid|crate|water|soft|gate CHANNEL [open]]", Times::Any),
    ("player DIR X Y BULLETS", Times::Once),
    (
        "enemy DIR X Y SEED SCORE [patrol|sentry|hunter|sniper|dodger|heavy|shield|miner|mortar|rocket|juggernaut|prism|warden|phantom|target|runner]",
        Times::Any,
    ),
    ("barrel X Y", Times::Any),
    ("mirror X Y rising|falling [turning]", Times::Any),
    ("portal X1 Y1 X2 Y2", Times::Any),
    ("switch X Y CHANNEL", Times::Any),
    ("plate X Y CHANNEL", Times::Any),
    ("ammo X Y COUNT", Times::Any),
    ("mines COUNT", Times::AtMostOnce),
    ("intercept", Times::AtMostOnce),
    ("pierce", Times::AtMostOnce),
    ("puzzle", Times::AtMostOnce),
    ("aim-line PIXELS", Times::AtMostOnce),
];
const THEMES: [&str; 9] =
    ["dunes", "meadow", "harbour", "snowfield", "foundry", "quarry", "palace", "vault", "moonbase"];
pub(super) const WALL_KINDS: [&str; 5] = ["solid", "crate", "water", "soft", "gate"];
pub(super) const ENEMY_KINDS: [&str; 16] = [
    "patrol",
    "sentry",
    "hunter",
    "sniper",
    "dodger",
    "heavy",
    "shield",
    "miner",
    "mortar",
    "rocket",
    "juggernaut",
    "prism",
    "warden",
    "phantom",
    "target",
    "runner",
];
const SLANTS: [&str; 2] = ["rising", "falling"];

/// Reads a level, a stage or a bare map. It may have [faults](Level::faults).
pub fn parse_level(text: &str) -> Result<Level, FormatError> {
    Ok(read_level(text)?.0)
}

/// The canonical text of a level or a stage.
pub fn write_level(level: &Level) -> String {
    match level {
        Level::Ricochet(data) => write(data),
        Level::Classic(stage) => stage::write(stage),
    }
}

/// Like [`parse_level`], with the lines of the level's parts, or else with every error.
pub fn read_level(text: &str) -> Result<(Level, Places), FormatErrors> {
    check_size(text, LARGEST_TEXT).map_err(FormatError::from)?;
    match kind_of(text).transpose()? {
        Some(Format::STAGE) => stage::read(text),
        None if stage::looks_bare(text) => Ok(stage::read_bare(text)?),
        _ => read(text),
    }
}

fn read(text: &str) -> Result<(Level, Places), FormatErrors> {
    let mut level = LevelData::default();
    let mut places = Places::new();
    let forms = [&texts::FORMS[..], &FORMS].concat();
    lines::read_each(Format::LEVEL.body(text)?, &forms, |keyword, line| {
        if !texts::read(&mut level.texts, keyword, line)?
            && let Some(object) = read_line(&mut level, keyword, line)?
        {
            places.insert(Place::Object(object), line.number);
        }
        Ok(())
    })?;
    Ok((level.into(), places))
}

/// Takes in one line, and gives the object that it describes.
fn read_line(
    level: &mut LevelData,
    keyword: &str,
    line: &mut Line,
) -> Result<Option<Object>, FormatError> {
    Ok(Some(match keyword {
        "size" => {
            level.size = point(line)?;
            Object::Size
        }
        "bounces" => {
            level.bounces = line.draft_number(0..=limits::BOUNCES.into())?;
            Object::Bounces
        }
        "stars" => {
            level.stars = star_scores([line.count()?, line.count()?, line.count()?]);
            Object::Stars
        }
        "wall" => {
            let rect = Rect::between(point(line)?, point(line)?);
            level.walls.push(WallData { rect, kind: wall_kind(line)? });
            Object::Wall(level.walls.len() - 1)
        }
        "player" => {
            let (dir, at) = (axis(line)?, point(line)?);
            let bullets = line.draft_number(1..=limits::BULLETS.into())?;
            level.player = PlayerStart { dir, at, bullets };
            Object::Player
        }
        "enemy" => {
            let (dir, at, seed) = (axis(line)?, point(line)?, line.seed()?);
            let score = line.draft_number(0..=limits::SCORE.into())?;
            let kind = kind(line, ENEMY_KINDS, EnemyKind::ALL)?;
            level.enemies.push(EnemyData { dir, at, seed, score, kind });
            Object::Enemy(level.enemies.len() - 1)
        }
        "barrel" | "mirror" | "portal" | "switch" | "plate" | "ammo" => {
            level.props.push(Prop { at: point(line)?, kind: prop_kind(keyword, line)? });
            Object::Prop(level.props.len() - 1)
        }
        "mines" => {
            level.mines = line.draft_number(0..=limits::SUPPLIES.into())?;
            Object::Mines
        }
        _ => return read_option(level, keyword, line).map(|()| None),
    }))
}

/// Takes in a line about the whole level, which no fault can be about.
fn read_option(level: &mut LevelData, keyword: &str, line: &mut Line) -> Result<(), FormatError> {
    match keyword {
        "intercept" => level.intercept = true,
        "pierce" => level.pierce = true,
        "puzzle" => level.is_puzzle = true,
        "aim-line" => level.aim_line = Some(line.number(0..=limits::AIM_LINE.into())?),
        "theme" => level.theme = Some(line.one_of(THEMES, Theme::ALL)?),
        _ => level.par = Some(Ticks::from_seconds(line.number(1..=limits::PAR.into())?)),
    }
    Ok(())
}

/// Files give three stars' score first, as the original does; ascending order is read too.
pub fn star_scores(mut written: [u32; 3]) -> StarScores {
    if !written.is_sorted() {
        written.reverse();
    }
    StarScores(written)
}

fn point(line: &mut Line) -> Result<Vec2, FormatError> {
    let most = i64::from(limits::COORDINATE);
    Ok(Vec2::new(line.number(-most..=most)?, line.number(-most..=most)?))
}

fn channel(line: &mut Line) -> Result<Channel, FormatError> {
    Ok(Channel::ALL[line.number::<usize>(1..=Channel::ALL.len() as i64)? - 1])
}

fn wall_kind(line: &mut Line) -> Result<WallKind, FormatError> {
    Ok(match kind(line, WALL_KINDS, WallKind::ALL)? {
        WallKind::Gate(_) => WallKind::Gate(Gate {
            channel: channel(line)?,
            starts_open: kind(line, ["shut", "open"], [false, true])?,
        }),
        other => other,
    })
}

fn prop_kind(keyword: &str, line: &mut Line) -> Result<PropKind, FormatError> {
    Ok(match keyword {
        "barrel" => PropKind::Barrel,
        "mirror" => {
            let slant = line.one_of(SLANTS, Slant::ALL)?;
            if line.take("turning") {
                PropKind::TurningMirror(slant)
            } else {
                PropKind::Mirror(slant)
            }
        }
        "portal" => PropKind::Portal(point(line)?),
        "switch" => PropKind::Switch(channel(line)?),
        "plate" => PropKind::Plate(channel(line)?),
        _ => PropKind::Ammo(line.draft_number(1..=limits::SUPPLIES.into())?),
    })
}

fn axis(line: &mut Line) -> Result<Axis, FormatError> {
    Ok(Axis::ALL[line.number::<usize>(0..=1)?])
}

fn kind<T: Copy + Default, const N: usize>(
    line: &mut Line,
    names: [&str; N],
    kinds: [T; N],
) -> Result<T, FormatError> {
    if line.has_more() { line.one_of(names, kinds) } else { Ok(T::default()) }
}

fn write(level: &LevelData) -> String {
    let (usual, words) = (LevelData::default(), &level.texts);
    let additions = texts::credit_lines(words) + &additions(level);
    let version = level.format_of_its_play().max(if additions.is_empty() { 1 } else { 2 });
    let mut text = Format::LEVEL.header(version);
    text += &texts::name_lines(words);
    text += &texts::hint_lines(words);
    text += &additions;
    if level.size != usual.size {
        text += &format!("size {} {}\n", level.size.x, level.size.y);
    }
    if level.bounces != usual.bounces {
        text += &format!("bounces {}\n", level.bounces);
    }
    let [one, two, three] = level.stars.0;
    text += &format!("stars {three} {two} {one}\n");
    for &WallData { rect: Rect { left, top, right, bottom }, kind } in &level.walls {
        let kind = match kind {
            WallKind::Gate(gate) => format!(
                " gate {}{}",
                gate.channel.index() + 1,
                if gate.starts_open { " open" } else { "" }
            ),
            _ => unless_first(&WALL_KINDS, kind.number() as usize),
        };
        text += &format!("wall {left} {top} {right} {bottom}{kind}\n");
    }
    text.extend(level.props.iter().map(prop_line));
    let PlayerStart { dir, at, bullets } = level.player;
    text += &format!("player {} {} {} {bullets}\n", dir as u8, at.x, at.y);
    for &EnemyData { dir, at, seed, score, kind } in &level.enemies {
        let kind = unless_first(&ENEMY_KINDS, kind as usize);
        text += &format!("enemy {} {} {} {seed} {score}{kind}\n", dir as u8, at.x, at.y);
    }
    text
}

fn prop_line(&Prop { at: Vec2 { x, y }, kind }: &Prop) -> String {
    match kind {
        PropKind::Barrel => format!("barrel {x} {y}\n"),
        PropKind::Mirror(slant) => format!("mirror {x} {y} {}\n", SLANTS[slant as usize]),
        PropKind::TurningMirror(slant) => {
            format!("mirror {x} {y} {} turning\n", SLANTS[slant as usize])
        }
        PropKind::Plate(channel) => format!("plate {x} {y} {}\n", channel.index() + 1),
        PropKind::Portal(twin) => format!("portal {x} {y} {} {}\n", twin.x, twin.y),
        PropKind::Switch(channel) => format!("switch {x} {y} {}\n", channel.index() + 1),
        PropKind::Ammo(count) => format!("ammo {x} {y} {count}\n"),
    }
}

/// The lines about the whole level that version 1 does not have.
fn additions(level: &LevelData) -> String {
    let lines = [
        level.theme.map(|theme| format!("theme {}\n", THEMES[theme as usize])),
        level.par.map(|par| format!("par {}\n", par.seconds())),
        (level.mines > 0).then(|| format!("mines {}\n", level.mines)),
        level.intercept.then(|| "intercept\n".to_owned()),
        level.is_puzzle.then(|| "puzzle\n".to_owned()),
        level.pierce.then(|| "pierce\n".to_owned()),
        level.aim_line.map(|pixels| format!("aim-line {pixels}\n")),
    ];
    lines.into_iter().flatten().collect()
}

/// A space and the name of a kind, or nothing for the first, which is the original's.
fn unless_first(names: &[&str], index: usize) -> String {
    if index == 0 { String::new() } else { format!(" {}", names[index]) }
}
