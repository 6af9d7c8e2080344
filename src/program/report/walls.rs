//! Tells a program of an arena's walls and objects once, and after that only what has changed.

use super::values::{Edges, Position};
use crate::game::{PropKind, Slant, Wall, WallKind, Walls};

/// The walls as a program knows them.
#[derive(Default)]
pub struct KnownWalls {
    /// The round that they are of. A level has only one.
    round: Option<u32>,
    /// Each with whether it stands. Its place here, from 1, is its id in the protocol.
    walls: Vec<(Wall, bool)>,
}

impl KnownWalls {
    /// Brings the program up to date with the `walls` of this `round`, in which its bullets have so
    /// many `bounces`.
    pub fn update(&mut self, text: &mut String, walls: &Walls, round: u32, bounces: u8) {
        if self.round.replace(round) != Some(round) {
            line_to!(text, "arena {} {bounces}", Position(walls.arena().size()));
            // A player sees an open gate too, so it is told of and then at once said to be gone.
            let gates = walls.gates().map(|(wall, _)| wall);
            let all = walls.standing().chain(gates.filter(|gate| !walls.is_standing(gate.id)));
            self.walls = all.map(|wall| (wall, true)).collect();
            (1..).zip(&self.walls).for_each(|(id, (wall, _))| describe(text, id, wall));
        }
        for (id, (wall, stood)) in (1..).zip(&mut self.walls) {
            let (now, stands) = (walls.get(wall.id), walls.is_standing(wall.id));
            if now != *wall {
                // A mirror has turned. A program that knows no such thing can still follow this.
                line_to!(text, "gone {id}");
                (*wall, *stood) = (now, false);
            }
            match (*stood, stands) {
                (false, true) => describe(text, id, wall),
                (true, false) => line_to!(text, "gone {id}"),
                _ => {}
            }
            *stood = stands;
        }
        for plate in walls.plates() {
            let (at, channel) = (Position(plate.rect.center()), plate.channel.index() + 1);
            line_to!(text, "plate {at} {channel} {}", u8::from(plate.is_pressed));
        }
    }
}

fn describe(text: &mut String, id: usize, wall: &Wall) {
    line_to!(text, "wall {id} {} {}", Edges(wall.rect), kind(wall));
    match (wall.prop, wall.kind) {
        (Some(PropKind::Portal(twin)), _) => line_to!(text, "twin {id} {} {}", twin.x, twin.y),
        (Some(PropKind::Switch(channel)), _) => {
            line_to!(text, "channel {id} {}", channel.index() + 1)
        }
        (Some(PropKind::TurningMirror(_)), _) => line_to!(text, "turning {id}"),
        (_, WallKind::Gate(gate)) => line_to!(text, "channel {id} {}", gate.channel.index() + 1),
        _ => {}
    }
}

const fn kind(wall: &Wall) -> &'static str {
    match (wall.prop, wall.kind) {
        (Some(PropKind::Barrel), _) => "barrel",
        (Some(PropKind::Mirror(Slant::Rising) | PropKind::TurningMirror(Slant::Rising)), _) => {
            "mirror-rising"
        }
        (Some(PropKind::Mirror(_) | PropKind::TurningMirror(_)), _) => "mirror-falling",
        (Some(PropKind::Portal(_)), _) => "portal",
        (Some(PropKind::Switch(_)), _) => "switch",
        (_, WallKind::Solid) => "solid",
        (_, WallKind::Crate) => "crate",
        (_, WallKind::Water) => "water",
        (_, WallKind::Soft) => "soft",
        (_, WallKind::Gate(_)) => "gate",
    }
}
