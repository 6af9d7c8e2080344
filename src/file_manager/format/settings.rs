//! The text of `settings.toml`.
//!
//! Each line is read as TOML by itself, so that one bad value, even one that is not TOML, falls
//! back alone.

use super::text::excerpt;
use super::values::{PlayerId, Settings};
use super::{FormatError, Problem, lines, lobby};
use crate::input::{Action, Bindings, Control, Controls, Key};
use crate::lang::Lang;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

/// The table that holds the bindings.
const KEYS: &str = "keys";

/// A setting that 0.1.0 does not know is written only once it differs from its default.
#[derive(Serialize)]
struct Written {
    language: Option<Lang>,
    volume: u8,
    music_volume: Option<u8>,
    muted: bool,
    full_screen: bool,
    window_size: Option<(u32, u32)>,
    aim_line: bool,
    ghost: bool,
    ghost_of_rival: Option<bool>,
    reduced_motion: bool,
    large_text: Option<bool>,
    speed: Option<u8>,
    rewind: Option<bool>,
    controls: Option<Controls>,
    last_player: Option<u32>,
    web_address: Option<String>,
    #[serde(flatten)]
    lobby: Table,
    keys: Table,
}

/// The settings in `text`, and an error for each one that keeps its default instead.
pub fn parse_settings(text: &str) -> (Settings, Vec<FormatError>) {
    let mut reader = Reader { settings: Settings::default(), in_keys: false, bound: Vec::new() };
    let errors = lines::lines(text)
        .filter_map(|line| reader.read(line.rest).err().map(|problem| line.error(problem)));
    let errors = errors.take(lines::MOST_ERRORS).collect();
    (reader.settings, errors)
}

/// The text of `settings`.
pub fn write_settings(settings: &Settings) -> String {
    let &Settings { language, volume, muted, full_screen, aim_line, ghost, reduced_motion, .. } =
        settings;
    let usual = Settings::default();
    let is_written = |&(action, _): &(Action, &str)| {
        !matches!(action, Action::Tank(_, Control::Mine) | Action::Rewind)
            || settings.bindings.key(action) != usual.bindings.key(action)
    };
    let keys = Action::named().filter(is_written).filter_map(|(action, name)| {
        Some((name.to_owned(), settings.bindings.key(action).name()?.into()))
    });
    let written = Written {
        language,
        volume: volume.min(Settings::LOUDEST),
        music_volume: Some(settings.music_volume.min(Settings::LOUDEST))
            .filter(|&it| it != usual.music_volume),
        muted,
        full_screen,
        window_size: settings.window_size,
        aim_line,
        ghost,
        ghost_of_rival: Some(settings.ghost_of_rival).filter(|&it| it != usual.ghost_of_rival),
        reduced_motion,
        large_text: settings.large_text.then_some(true),
        speed: Some(settings.speed).filter(|&it| it != usual.speed),
        rewind: settings.rewind.then_some(true),
        controls: Some(settings.controls).filter(|&it| it != usual.controls),
        last_player: settings.last_player.map(|id| id.0),
        web_address: settings.web_address.clone(),
        lobby: lobby::write(&settings.lobby),
        keys: keys.collect(),
    };
    toml::to_string(&written).expect("settings are numbers, booleans and words")
}

struct Reader {
    settings: Settings,
    in_keys: bool,
    /// The keys that earlier lines have taken.
    bound: Vec<Key>,
}

impl Reader {
    fn read(&mut self, line: &str) -> Result<(), Problem> {
        // TOML knows only the ASCII space, and input methods type others.
        let line = &line.replace(char::is_whitespace, " ");
        let table: Table = line.parse().map_err(|_| Problem::SettingSyntax(excerpt(line)))?;
        if line.starts_with('[') {
            self.in_keys = table.keys().any(|name| name.eq_ignore_ascii_case(KEYS));
        }
        table.iter().try_for_each(|(name, value)| match (name.to_lowercase().as_str(), value) {
            (KEYS, Value::Table(keys)) => {
                keys.iter().try_for_each(|(name, key)| self.bind(name, key))
            }
            // A line added at the end of the file lands in the table of keys.
            (name, _) if self.in_keys && action(name).is_some() => self.bind(name, value),
            (name, _) => self.set(name, value),
        })
    }

    fn set(&mut self, name: &str, value: &Value) -> Result<(), Problem> {
        let bad = |allowed| Problem::Setting(excerpt(name), allowed);
        let flag = || value.as_bool().ok_or(bad("true | false"));
        let number = value.as_integer();
        let volume = || {
            let volume = number.filter(|volume| (0..=Settings::LOUDEST.into()).contains(volume));
            volume.map(|volume| volume as u8).ok_or(bad("0–100"))
        };
        let settings = &mut self.settings;
        match name {
            "language" => settings.language = Some(variant(value).ok_or(bad(r#""en" | "zh""#))?),
            "volume" => settings.volume = volume()?,
            "music_volume" => settings.music_volume = volume()?,
            "muted" => settings.muted = flag()?,
            "full_screen" => settings.full_screen = flag()?,
            "window_size" => {
                let size = value.clone().try_into().map_err(|_| bad("[1280, 720]"))?;
                settings.window_size = Some(size);
            }
            "aim_line" => settings.aim_line = flag()?,
            "ghost" => settings.ghost = flag()?,
            "ghost_of_rival" => settings.ghost_of_rival = flag()?,
            "reduced_motion" => settings.reduced_motion = flag()?,
            "large_text" => settings.large_text = flag()?,
            "speed" => {
                let allowed = Settings::SLOWEST..=Settings::FULL_SPEED;
                let speed =
                    number.and_then(|it| it.try_into().ok()).filter(|it| allowed.contains(it));
                settings.speed = speed.ok_or(bad("50–100"))?;
            }
            "rewind" => settings.rewind = flag()?,
            "controls" => {
                settings.controls = variant(value).ok_or(bad(r#""both" | "mouse" | "keys""#))?
            }
            "last_player" => {
                let id = number.and_then(|id| id.try_into().ok());
                settings.last_player = Some(PlayerId(id.ok_or(bad("1, 2, 3…"))?));
            }
            "web_address" => {
                let address = value.as_str().map(str::trim).filter(|it| is_web_address(it));
                settings.web_address = Some(address.ok_or(bad(r#""https://…""#))?.to_owned());
            }
            _ => match lobby::read(&mut settings.lobby, name, value) {
                Some(read) => read.map_err(bad)?,
                None => return Err(Problem::UnknownKeyword(excerpt(name))),
            },
        }
        Ok(())
    }

    fn bind(&mut self, name: &str, value: &Value) -> Result<(), Problem> {
        let action = action(name).ok_or_else(|| Problem::UnknownKeyword(excerpt(name)))?;
        let key = value.as_str().and_then(Key::from_name).filter(|&key| Bindings::allows(key));
        let key = key.ok_or(Problem::Setting(excerpt(name), r#""W", "Space", "Up"…"#))?;
        if self.bound.contains(&key) {
            return Err(Problem::KeyTaken(excerpt(name)));
        }
        self.bound.push(key);
        self.settings.bindings.bind(action, key);
        Ok(())
    }
}

/// The variant of an enum that `value` names, in any letter case.
fn variant<T: DeserializeOwned>(value: &Value) -> Option<T> {
    Value::from(value.as_str()?.to_lowercase()).try_into().ok()
}

/// Whether `text` can stand before the `#` of a link.
fn is_web_address(text: &str) -> bool {
    let rest = ["https://", "http://"].iter().find_map(|scheme| text.strip_prefix(scheme));
    let is_unfit = |letter: char| letter.is_whitespace() || letter.is_control() || letter == '#';
    rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(is_unfit))
}

fn action(name: &str) -> Option<Action> {
    Action::named().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|(action, _)| action)
}
