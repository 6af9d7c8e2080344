//! The lines of `settings.toml` that hold the choices for Versus and co-op.

use super::setup::{PICK_UPS, TEAMS};
use super::values::{ArenaChoice, Lobby, Member, PlayerId};
use crate::input::Device;
use crate::run::Fingerprint;
use crate::seat::{Players, Strength, Who};
use crate::versus::{MatchData, PickUpKind, Team};
use toml::{Table, Value};

/// In the order of [`Device::all`].
const DEVICES: [&str; 9] =
    ["mouse", "keys1", "keys2", "pad1", "pad2", "pad3", "pad4", "touch1", "touch2"];
const MAZES: &str = "mazes";
const OBJECTS: &str = "objects";
const ARENAS: &str = "arenas";

/// Takes in the setting of this `name`; `None` if it is none of these. An error is what it may be.
pub(super) fn read(
    lobby: &mut Lobby,
    name: &str,
    value: &Value,
) -> Option<Result<(), &'static str>> {
    const SEATS: &str = r#"["mouse a", "keys2 b 3", "pad1 a", "hard b"]"#;
    let (is_read, allowed) = match name {
        "versus_seats" => (seats(value).map(|it| lobby.versus_seats = it), SEATS),
        "coop_seats" => (seats(value).map(|it| lobby.coop_seats = it), SEATS),
        "versus_teams" => (value.as_bool().map(|it| lobby.teams = it), "true | false"),
        "versus_rounds" => (rounds(value).map(|it| lobby.rounds = it), "1–1000"),
        "versus_arena" => (
            arena(value).map(|it| lobby.arena = it),
            r#""mazes" | "objects" | "arenas" | "FINGERPRINT""#,
        ),
        "versus_handicap" => (value.as_bool().map(|it| lobby.handicap = it), "true | false"),
        "versus_pick_ups" => (
            pick_ups(value).map(|it| lobby.pick_ups = it),
            r#"["spread", "laser", "rocket", "mines", "shield"]"#,
        ),
        _ => return None,
    };
    Some(is_read.ok_or(allowed))
}

/// The settings of `lobby` that differ from their defaults.
pub(super) fn write(lobby: &Lobby) -> Table {
    let (mut table, usual) = (whole(lobby), whole(&Lobby::default()));
    table.retain(|name, value| usual.get(name) != Some(value));
    table
}

fn whole(lobby: &Lobby) -> Table {
    let seats =
        |members: &[Member]| Value::from(members.iter().map(member_words).collect::<Vec<_>>());
    let pick_ups: Vec<&str> = lobby.pick_ups.iter().map(|&kind| PICK_UPS[kind as usize]).collect();
    let settings = [
        ("versus_seats", seats(&lobby.versus_seats)),
        ("coop_seats", seats(&lobby.coop_seats)),
        ("versus_teams", lobby.teams.into()),
        ("versus_rounds", lobby.rounds.into()),
        ("versus_arena", arena_word(lobby.arena).into()),
        ("versus_handicap", lobby.handicap.into()),
        ("versus_pick_ups", pick_ups.into()),
    ];
    settings.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

fn member_words(member: &Member) -> String {
    let name = match member.who {
        Who::Bot(strength) => strength.name(),
        Who::Person(_) => {
            DEVICES[Device::all().position(|it| Some(it) == member.device).unwrap_or(0)]
        }
    };
    let id = member.player.map(|id| format!(" {id}")).unwrap_or_default();
    format!("{name} {}{id}", TEAMS[member.team.index()])
}

fn place_in(names: &[&str], word: &str) -> Option<usize> {
    names.iter().position(|name| name.eq_ignore_ascii_case(word))
}

fn member(value: &Value) -> Option<Member> {
    let words: Vec<&str> = value.as_str()?.split_whitespace().collect();
    let person = |name| Some(Member::guest_with(Device::all().nth(place_in(&DEVICES, name)?)?));
    let member = match words[..] {
        [name, _] => Strength::named(name).map(Who::Bot).map(Member::new).or(person(name))?,
        [name, _, id] => Member { player: Some(PlayerId(id.parse().ok()?)), ..person(name)? },
        _ => return None,
    };
    Some(Member { team: Team::BOTH[place_in(&TEAMS, words[1])?], ..member })
}

/// The first is a person, and no two share a device.
fn seats(value: &Value) -> Option<Vec<Member>> {
    let members: Vec<Member> = value.as_array()?.iter().map(member).collect::<Option<_>>()?;
    members.first().filter(|_| members.len() <= Players::MOST)?.device?;
    let devices: Vec<Device> = members.iter().filter_map(|member| member.device).collect();
    let is_alone =
        |&device: &Device| devices.iter().filter(|other| other.clashes_with(device)).count() == 1;
    devices.iter().all(is_alone).then_some(members)
}

fn rounds(value: &Value) -> Option<u32> {
    value.as_integer()?.try_into().ok().filter(|rounds| MatchData::ROUNDS.contains(rounds))
}

fn arena(value: &Value) -> Option<ArenaChoice> {
    Some(match value.as_str()?.to_ascii_lowercase().as_str() {
        MAZES => ArenaChoice::Mazes,
        OBJECTS => ArenaChoice::MazesWithObjects,
        ARENAS => ArenaChoice::AllArenas,
        digits => ArenaChoice::Level(Fingerprint(u64::from_str_radix(digits, 16).ok()?)),
    })
}

fn arena_word(choice: ArenaChoice) -> String {
    match choice {
        ArenaChoice::Mazes => MAZES.to_owned(),
        ArenaChoice::MazesWithObjects => OBJECTS.to_owned(),
        ArenaChoice::AllArenas => ARENAS.to_owned(),
        ArenaChoice::Level(level) => level.to_string(),
    }
}

fn pick_ups(value: &Value) -> Option<Vec<PickUpKind>> {
    let places = value.as_array()?.iter().map(|name| place_in(&PICK_UPS, name.as_str()?));
    let places: Vec<usize> = places.collect::<Option<_>>()?;
    Some(PickUpKind::ALL.into_iter().filter(|&kind| places.contains(&(kind as usize))).collect())
}
