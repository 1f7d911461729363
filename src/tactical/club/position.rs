//! Who stands where, on what ground, and the attacks that are declared.

use std::collections::{BTreeMap, BTreeSet};

use super::{hex::Hex, limit::Level};
use crate::{forces::Side, ground::Direction, tactical::geometry::Point, words::named};

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Ground {
        #[default]
        Open = "open",
        Settlement = "settlement",
        Village = "village",
        Town = "town",
        Chateau = "chateau",
        Building = "building",
        Orchard = "orchard",
        Forest = "forest",
        Water = "water",
        Bridge = "bridge",
        Ford = "ford",
    }
}

impl Ground {
    pub fn is_built_up(self) -> bool {
        matches!(self, Self::Settlement | Self::Village | Self::Town | Self::Chateau)
    }

    pub fn has_houses(self) -> bool {
        self.is_built_up() || self == Self::Building
    }

    pub fn is_wooded(self) -> bool {
        matches!(self, Self::Orchard | Self::Forest)
    }

    pub fn is_crossing(self) -> bool {
        matches!(self, Self::Bridge | Self::Ford)
    }
}

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Kind {
        Battalion = "battalion",
        Skirmishers = "skirmishers",
        Cavalry = "cavalry",
        Guns = "guns",
        Officer = "officer",
        Wagon = "wagon",
    }
}

impl Kind {
    pub fn fights(self) -> bool {
        !matches!(self, Self::Officer | Self::Wagon)
    }
}

named! {
    /// The `type` of infantry.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Class {
        Line = "line",
        Militia = "militia",
        Light = "light",
        Guard = "guard",
        Pioneers = "pioneers",
    }
}

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum State {
        Formed = "formed",
        Disordered = "disordered",
        Routed = "routed",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parent {
    /// Its place among the units.
    Unit(usize),
    Gone,
    /// It has turned wholly into skirmishers.
    BrokenUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Melee,
    Overrun,
    Fire,
}

/// What a position cannot show, and the player declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Screened,
    Stumbled,
    StumbledBefore,
    OfficerLost,
    Raiding,
    TakenByInfantry,
    TakenByCavalry,
}

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Time {
        #[default]
        Day = "day",
        BeforeMidnight = "before-midnight",
        AfterMidnight = "after-midnight",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    pub name: String,
    pub side: Side,
    pub kind: Kind,
    pub class: Class,
    pub men: u32,
    pub at: Hex,
    pub state: State,
    /// Of skirmishers.
    pub parent: Parent,
    /// Where it began the turn, and then each hex that it passed through.
    pub from: Vec<Hex>,
    /// None is away from its own edge.
    pub faces: Option<Point>,
    pub attack: Option<(Attack, Hex)>,
    /// The only hex that the game lets it retreat to.
    pub retreat: Option<Hex>,
    pub facts: Vec<Fact>,
}

impl Unit {
    /// Formed, and doing nothing.
    pub fn new(name: impl Into<String>, side: Side, kind: Kind, men: u32, at: Hex) -> Self {
        let (class, state, parent) = (Class::Line, State::Formed, Parent::Gone);
        let (from, facts) = (Vec::new(), Vec::new());
        Self {
            name: name.into(),
            side,
            kind,
            class,
            men,
            at,
            state,
            parent,
            from,
            faces: None,
            attack: None,
            retreat: None,
            facts,
        }
    }

    pub fn start(&self) -> Hex {
        self.from.first().copied().unwrap_or(self.at)
    }

    /// Where it has been this turn, where it is, and where it may retreat.
    pub fn trodden(&self) -> impl Iterator<Item = Hex> {
        self.from.iter().copied().chain([self.at]).chain(self.retreat)
    }

    /// The hexes that it entered this turn.
    pub fn entered(&self) -> impl Iterator<Item = Hex> {
        let has_moved = self.from.iter().any(|&hex| hex != self.at);
        self.from.iter().skip(1).copied().chain(has_moved.then_some(self.at))
    }

    /// The hex that it melees or overruns.
    pub fn assaults(&self) -> Option<Hex> {
        self.attack.filter(|(how, _)| *how != Attack::Fire).map(|(_, hex)| hex)
    }

    pub fn has(&self, fact: Fact) -> bool {
        self.facts.contains(&fact)
    }
}

pub fn men<'a>(units: impl IntoIterator<Item = &'a Unit>) -> u32 {
    units.into_iter().map(|unit| unit.men).sum()
}

pub struct Position {
    pub name: String,
    pub level: Option<Level>,
    pub time: Time,
    /// The one side whose breaches are wanted.
    pub turn: Option<Side>,
    pub sides: [String; 2],
    pub edges: [Direction; 2],
    /// The map's south-east corner.
    pub corner: Hex,
    pub ground: BTreeMap<Hex, Ground>,
    pub front: BTreeSet<Hex>,
    units: Vec<Unit>,
    stacks: BTreeMap<Hex, Vec<usize>>,
}

impl Position {
    /// By day on open ground, with the first side's edge to the west.
    pub fn of(units: Vec<Unit>, corner: Hex) -> Self {
        let mut stacks = BTreeMap::<_, Vec<_>>::new();
        units.iter().enumerate().for_each(|(place, unit)| stacks.entry(unit.at).or_default().push(place));
        Self {
            name: String::new(),
            level: None,
            time: Time::Day,
            turn: None,
            sides: Default::default(),
            edges: [Direction::West, Direction::East],
            corner,
            ground: BTreeMap::new(),
            front: BTreeSet::new(),
            units,
            stacks,
        }
    }

    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    pub fn has_front(&self) -> bool {
        !self.front.is_empty()
    }

    pub fn ground_at(&self, hex: Hex) -> Ground {
        self.ground.get(&hex).copied().unwrap_or_default()
    }

    pub fn contains(&self, hex: Hex) -> bool {
        (0..=self.corner.column).contains(&hex.column) && (0..=self.corner.row).contains(&hex.row)
    }

    pub fn is_passable(&self, hex: Hex) -> bool {
        self.contains(hex) && self.ground_at(hex) != Ground::Water
    }

    /// The hexes that have somebody in them.
    pub fn held(&self) -> impl Iterator<Item = Hex> {
        self.stacks.keys().copied()
    }

    pub fn at(&self, hex: Hex) -> impl Iterator<Item = &Unit> + Clone {
        self.stacks.get(&hex).into_iter().flatten().map(|&place| &self.units[place])
    }

    pub fn of_kind(&self, hex: Hex, kind: Kind) -> impl Iterator<Item = &Unit> + Clone {
        self.at(hex).filter(move |unit| unit.kind == kind)
    }

    pub fn holds(&self, hex: Hex, kind: Kind) -> bool {
        self.of_kind(hex, kind).next().is_some()
    }

    pub fn near(&self, hex: Hex, reach: u32, side: Side) -> impl Iterator<Item = &Unit> {
        hex.within(reach).flat_map(|hex| self.at(hex)).filter(move |unit| unit.side == side)
    }

    /// All who melee or overrun a hex do so together.
    pub fn assaulting(&self, hex: Hex) -> impl Iterator<Item = &Unit> {
        hex.neighbours().flat_map(|next| self.at(next)).filter(move |unit| unit.assaults() == Some(hex))
    }
}
