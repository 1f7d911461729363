//! What was done in a fight, in order, for the story and the maps. These are public, so it holds no CV and no hits.

use crate::tactical::{
    chits::rules::{Aspect, Formation},
    geometry::{Base, Point},
};

/// Stands and bodies go by their places on the table's lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Turn,
    /// A body that waited goes over to the attack.
    Committed {
        body: usize,
    },
    Befell {
        stand: usize,
        what: What,
    },
    Moved {
        stand: usize,
        from: Point,
        to: Base,
        back: bool,
    },
    Fired {
        stand: usize,
        target: usize,
        line: [Point; 2],
    },
    Charged {
        stand: usize,
        target: usize,
        from: Aspect,
    },
    /// By the foremost stand of each side.
    Fought {
        winner: usize,
        loser: usize,
        at: Point,
        is_new: bool,
    },
    Caught {
        stand: usize,
        by: usize,
        at: Point,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum What {
    CameOn,
    Formed(Formation),
    Rallied,
    Balked,
    FellShort,
    Pursued,
    PassedThrough,
    Wavered,
    FellBack,
    Routed,
    Destroyed,
    Fled,
    Chased,
    LeftThePlan,
    Resumed,
}
