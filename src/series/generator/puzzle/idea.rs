//! The ideas that puzzles are made of. Each is written as its own solution: the shots in their
//! order, and what each bullet comes across. Nothing here says where anything lies.

use crate::lang::Lang;

/// What a player has to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// The easy target holds a gate open, so it must be taken last.
    Doorman,
    /// Fire, and then drive onto the plate that opens the bullet's way.
    Dash,
    /// The shot at the easy target must also set a turning mirror.
    Junction,
    /// A switch opens one gate and shuts another, so something must be done before it.
    Seesaw,
    /// One portal leads two ways, by the side that it is shot from.
    Crossroads,
    /// Fire from a plate, and leave it while the bullet is between two gates.
    Airlock,
    /// The target that holds a gate shut is not worth a bullet, since a blast takes it anyway.
    Fuse,
    /// A runner opens a gate now and then, and must live until a bullet has passed.
    Pendulum,
    /// One bullet goes through a target and into a switch.
    Skewer,
    /// A second bullet strikes the switch while the first is between two gates.
    Relay,
}

/// A piece of a solution. Gates, switches and plates have the idea's own channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Drive somewhere and fire across open ground.
    Shot,
    /// The same, from a plate.
    ShotFromPlate,
    /// The same, at the right moment.
    TimedShot,
    /// Fire another way from the same place, while the last bullet flies.
    QuickShot,
    /// Drive to where the last bullet ended, and fire back to the last fork.
    ShotBack,
    /// Fire into the last portal from another side.
    ShotFromTheSide,
    /// Drive aside while the bullet flies.
    StepAside,
    /// The same, onto a plate.
    StepOntoPlate,
    /// The bullet winds along a canal for at least so many cells.
    Canal(i32),
    /// It comes out onto open ground, or stays there.
    Field,
    /// It passes a gate that is shut until its channel is flipped.
    ShutGate,
    /// It passes one that is open until then.
    OpenGate,
    /// It falls into a portal, whose twin lies in a canal.
    Portal,
    /// It comes off a turning mirror. That is a *fork*.
    TurningMirror,
    /// It sets off a barrel. That is a fork too, for the blast.
    Barrel,
    /// Go on from the last fork, the other way.
    OtherWay,
    /// A blast passes a soft wall.
    SoftWall,
    Switch,
    Target,
    /// A target, if the level has none on open ground yet. It is there for an easy first star.
    Bait,
    /// A target on a plate.
    Keeper,
    /// A runner in a dry canal, with a plate at its end.
    Runner,
    /// The target that the idea is all about. Ideas are chained by these.
    Prize,
}

impl Idea {
    /// Neighbours differ as much as they can.
    pub const ALL: [Self; 10] = [
        Self::Doorman,
        Self::Dash,
        Self::Junction,
        Self::Seesaw,
        Self::Crossroads,
        Self::Airlock,
        Self::Fuse,
        Self::Pendulum,
        Self::Skewer,
        Self::Relay,
    ];

    /// Its solution, with a line for each shot.
    #[rustfmt::skip]
    pub const fn parts(self) -> &'static [Part] {
        use Part::*;
        match self {
            Self::Doorman => &[
                Shot, Canal(4), ShutGate, Prize,
                Shot, Keeper,
            ],
            Self::Dash => &[Shot, Bait, Canal(6), ShutGate, Prize, StepOntoPlate],
            Self::Junction => &[
                Shot, Canal(1), TurningMirror, Canal(1), Field, Target,
                ShotBack, OtherWay, Canal(1), Prize,
            ],
            Self::Seesaw => &[
                Shot, Bait, Canal(2), OpenGate, Target,
                Shot, Switch,
                Shot, Canal(2), ShutGate, Prize,
            ],
            Self::Crossroads => &[
                Shot, Bait, Portal, Canal(1), Switch,
                ShotFromTheSide, Canal(2), ShutGate, Prize,
            ],
            Self::Airlock => &[ShotFromPlate, Bait, ShutGate, Canal(5), OpenGate, Prize, StepAside],
            Self::Fuse => &[
                Shot, Canal(2), Barrel, SoftWall, Target, OtherWay, SoftWall, Field, Keeper,
                Shot, Canal(2), OpenGate, Prize,
            ],
            Self::Pendulum => &[
                TimedShot, Canal(3), ShutGate, Prize,
                Shot, Bait, Runner,
            ],
            Self::Skewer => &[
                Shot, Target, Field, Switch,
                Shot, Canal(4), ShutGate, Prize,
            ],
            Self::Relay => &[
                // A tank could park in a gate at the mouth, and so keep it from shutting.
                Shot, Canal(1), OpenGate, Canal(5), ShutGate, Prize,
                QuickShot, Bait, Switch,
            ],
        }
    }

    /// The word for it in a level's name, and a nudge towards it.
    pub fn name_and_hint(self, lang: Lang) -> (String, String) {
        match self {
            Self::Doorman => (lang.idea_doorman(), lang.nudge_doorman()),
            Self::Dash => (lang.idea_dash(), lang.nudge_dash()),
            Self::Junction => (lang.idea_junction(), lang.nudge_junction()),
            Self::Seesaw => (lang.idea_seesaw(), lang.nudge_seesaw()),
            Self::Crossroads => (lang.idea_crossroads(), lang.nudge_crossroads()),
            Self::Airlock => (lang.idea_airlock(), lang.nudge_airlock()),
            Self::Fuse => (lang.idea_fuse(), lang.nudge_fuse()),
            Self::Pendulum => (lang.idea_pendulum(), lang.nudge_pendulum()),
            Self::Skewer => (lang.idea_skewer(), lang.nudge_skewer()),
            Self::Relay => (lang.idea_relay(), lang.nudge_relay()),
        }
    }
}
