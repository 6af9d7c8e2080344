//! The text of a Classic stage: the Qt game's rows of digits, with or without our keywords.

use super::lines::{self, Line, Times};
use super::{Format, FormatError, FormatErrors, Place, Places, Problem};
use super::{row_places, texts};
use crate::classic::{EnemyKind, Mix, Stage, Tile, Tiles};
use crate::run::Level;

const FORMS: [(&str, Times); 3] = [
    ("seed NUMBER", Times::AtMostOnce),
    ("pressure 1-10", Times::AtMostOnce),
    ("enemies [basic COUNT] [fast COUNT] [power COUNT] [armour COUNT]", Times::AtMostOnce),
];
pub(super) const ENEMY_KINDS: [&str; 4] = ["basic", "fast", "power", "armour"];
/// With so many digits, even a damaged row is recognised as a map's.
pub const FEWEST_DIGITS: usize = Tiles::SIDE - 3;

/// The stage, and the lines of its parts.
pub(super) fn read(text: &str) -> Result<(Level, Places), FormatErrors> {
    let (rows, others): (Vec<_>, Vec<_>) = Format::STAGE.body(text)?.partition(is_row);
    let mut stage = Stage::default();
    let forms = [&texts::FORMS[..], &FORMS].concat();
    let mut places = row_places(rows.iter().map(|row| row.number));
    lines::read_each(others.into_iter(), &forms, |keyword, line| {
        if texts::read(&mut stage.texts, keyword, line)? {
            return Ok(());
        }
        match keyword {
            "seed" => stage.seed = line.seed()?,
            "pressure" => {
                let (least, most) = Stage::PRESSURE.into_inner();
                stage.pressure = line.draft_number(least.into()..=most.into())?;
                places.insert(Place::Pressure, line.number);
            }
            _ => {
                stage.mix = mix(line)?;
                places.insert(Place::Mix, line.number);
            }
        }
        Ok(())
    })?;
    stage.tiles = tiles(&rows)?;
    Ok((stage.into(), places))
}

/// Whether `text` is meant as a map without a header: it opens with two long rows of digits.
pub fn looks_bare(text: &str) -> bool {
    // The original's levels and codes have many digits too, but in numbers or between commas.
    let is_map_row = |line: &Line| {
        let words = line.rest.split_whitespace();
        let is_one_run = words.clone().count() == 1 || words.clone().all(|word| word.len() == 1);
        let digits = line.rest.bytes().filter(u8::is_ascii_digit).count();
        is_row(line) && is_one_run && digits >= FEWEST_DIGITS && !line.rest.contains(',')
    };
    lines::lines(text).take(2).filter(is_map_row).count() == 2
}

/// Reads a map without a header. The stage has no name.
pub(super) fn read_bare(text: &str) -> Result<(Level, Places), FormatError> {
    let rows: Vec<_> = lines::lines(text).collect();
    Ok((
        Stage { tiles: tiles(&rows)?, ..Stage::default() }.into(),
        row_places(rows.iter().map(|row| row.number)),
    ))
}

/// The tile that the Qt game writes as `digit`.
pub fn tile(digit: char) -> Option<Tile> {
    Tile::ALL.get(digit.to_digit(10)? as usize).copied()
}

fn is_row(line: &Line) -> bool {
    line.rest.starts_with(|first: char| first.is_ascii_digit())
}

fn cells(mut line: Line) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || line.word()).flat_map(str::chars)
}

fn tiles(lines: &[Line]) -> Result<Tiles, FormatError> {
    let row = |line: &Line| {
        let tile = |digit| tile(digit).ok_or_else(|| Problem::Tile(digit.escape_debug().collect()));
        let row = cells(*line).map(tile).collect::<Result<Vec<_>, _>>();
        let row =
            row.and_then(|row| row.try_into().map_err(|row: Vec<_>| Problem::RowLength(row.len())));
        row.map_err(|problem| line.error(problem))
    };
    let rows = lines.iter().map(row).collect::<Result<Vec<_>, _>>()?;
    let line = lines.get(Tiles::SIDE).or(lines.last()).map(|line| line.number);
    let miscounted = |_| FormatError { line, problem: Problem::RowCount(lines.len()) };
    rows.try_into().map(Tiles).map_err(miscounted)
}

fn mix(line: &mut Line) -> Result<Mix, FormatError> {
    let mut counts = [None; EnemyKind::ALL.len()];
    while line.has_more() {
        let kind = line.one_of(ENEMY_KINDS, EnemyKind::ALL)? as usize;
        if counts[kind].replace(line.draft_number(0..=Stage::ENEMIES.into())?).is_some() {
            return Err(line.error(Problem::Repeated(ENEMY_KINDS[kind])));
        }
    }
    Ok(Mix(counts.map(Option::unwrap_or_default)))
}

/// The canonical text.
pub(super) fn write(stage: &Stage) -> String {
    let words = &stage.texts;
    let additions = texts::hint_lines(words) + &texts::credit_lines(words);
    let mut text = Format::STAGE.header(if additions.is_empty() { 1 } else { 2 });
    text += &(texts::name_lines(words) + &additions);
    text += &format!("seed {}\npressure {}\nenemies", stage.seed, stage.pressure);
    for (kind, count) in ENEMY_KINDS.into_iter().zip(stage.mix.0).filter(|&(_, count)| count > 0) {
        text += &format!(" {kind} {count}");
    }
    for row in stage.tiles.0 {
        text.push('\n');
        text.extend(row.map(|tile| char::from(b'0' + tile as u8)));
    }
    text + "\n"
}
