//! All that is done in a fight, in order. Commanders and stands go by their places on the [`super::Table`].

use crate::tactical::{
    corps::rules::{Capture, Combat, Formation, Order, State},
    geometry::{Base, Point},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Move(u8),
    /// What follows, until the next, is paid for from these pips.
    Turn {
        who: usize,
        pips: i32,
        source: Pips,
    },
    Ordered {
        corps: usize,
        order: Order,
        objective: Point,
    },
    /// `paid` is false when he comes on, or goes with his blind.
    Rode {
        who: usize,
        to: Point,
        paid: bool,
    },
    Blind {
        corps: usize,
        from: Option<Base>,
        to: Base,
    },
    Revealed {
        corps: usize,
        spotted: bool,
    },
    Shifted {
        stand: usize,
        from: Point,
        to: Base,
        formation: Formation,
        how: How,
    },
    Garrisoned {
        stand: usize,
    },
    Rallied {
        stand: usize,
        passed: bool,
    },
    Fired {
        guns: usize,
        target: usize,
        line: [Point; 2],
        hit: bool,
    },
    Skirmished {
        stands: [usize; 2],
        line: [Point; 2],
    },
    /// `states` are those of the attacker and the defender after it.
    Fought {
        combat: Combat,
        stands: [usize; 2],
        at: Point,
        states: [State; 2],
        repulsed: bool,
    },
    Caught {
        stands: [usize; 2],
        at: Point,
        capture: Capture,
    },
    Became {
        stand: usize,
        casualties: i32,
        state: State,
    },
    /// It has run off the table, or is destroyed.
    Left {
        stand: usize,
        lost: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pips {
    Rolled,
    /// The poor chip took his turn.
    None,
    FromTheChief,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    /// From a blind.
    Placed,
    Advanced,
    /// A change of formation, or a turn on the spot.
    Reformed,
    AdvancedAndReformed,
    SteppedBack,
    /// The one that comes forward pays for both.
    SwappedForward,
    SwappedBack,
    Charged,
    /// An opportunity charge, an interception or a pursuit.
    ChargedUnbidden,
    Reacted,
    Retired,
    Ran,
}
