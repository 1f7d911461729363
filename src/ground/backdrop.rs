//! The umpire's own picture, under a map's grid. No rule looks at it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backdrop {
    /// In a campaign, its path from the campaign's folder.
    pub file: String,
    /// Of the file's content.
    pub mark: String,
    /// The grid's left, top, right and bottom edges, in pixels of the picture when it is the right way up.
    pub edges: [u32; 4],
    pub overprint: Overprint,
}

/// What is drawn over the picture, beside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overprint {
    pub terrain: bool,
    /// With the rivers along the sides, and their bridges and fords.
    pub roads: bool,
    pub towns: bool,
    /// How much the picture is paled, in hundredths.
    pub fade: u8,
}

/// A picture has its own woods and hills, but only the grid's roads, crossings and towns count for orders.
impl Default for Overprint {
    fn default() -> Self {
        Self { terrain: false, roads: true, towns: true, fade: 25 }
    }
}
