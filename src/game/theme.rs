//! The place that a level is set in. It changes the picture and the music, and never the play.

/// A level's floor, walls, water and tune.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    /// Sand and clay bricks.
    #[default]
    Dunes,
    /// Grass and hedges.
    Meadow,
    /// Concrete and containers.
    Harbour,
    /// Snow and blocks of ice.
    Snowfield,
    /// Iron plates and molten metal.
    Foundry,
    /// Red earth and cut stone.
    Quarry,
    /// Marble floors and gilded walls.
    Palace,
    /// Green tiles and strongroom steel.
    Vault,
    /// Moon dust and white modules.
    Moonbase,
}

impl Theme {
    /// Every theme. Share codes count by this order, so a new one goes last.
    pub const ALL: [Self; 9] = [
        Self::Dunes,
        Self::Meadow,
        Self::Harbour,
        Self::Snowfield,
        Self::Foundry,
        Self::Quarry,
        Self::Palace,
        Self::Vault,
        Self::Moonbase,
    ];
}
