//! The boards as scenery, in inches: where the woods, houses, hills, water and roads lie.

use super::{
    Board, TableSetup,
    geometry::{Base, Point},
};
use crate::{
    ground::{Crossing, Going, Terrain, TownSize},
    words::named,
};

/// How much of a board's side its wood, hill or marsh takes up; a village, town or city; a river; and a bridge or pass.
const PATCH: f32 = 2.0 / 3.0;
const TOWN: [f32; 3] = [1.0 / 4.0, 1.0 / 3.0, 1.0 / 2.0];
pub const RIVER: f32 = 1.0 / 8.0;
pub const CROSSING: f32 = 1.0 / 4.0;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Cover {
        Woods = "woods",
        Buildings = "buildings",
        Hill = "hill",
        Broken = "broken",
        Marsh = "marsh",
        Water = "water",
        Mountains = "mountains",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    pub cover: Cover,
    pub area: Base,
    pub going: Going,
    pub name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenery {
    /// A later one lies on top.
    pub patches: Vec<Patch>,
    /// Each is a strip as wide as its bridges and passes.
    pub roads: Vec<Base>,
    /// Over the rivers between boards. Each faces the way across.
    pub crossings: Vec<(Base, Crossing)>,
}

/// Of a board's side. Mountains and lakes fill theirs.
pub fn share_of_ground(going: Going) -> f32 {
    if going == Going::Blocked { 1.0 } else { PATCH }
}

pub fn share_of_town(size: TownSize) -> f32 {
    TOWN[size as usize]
}

impl Cover {
    pub fn blocks_sight(self) -> bool {
        matches!(self, Self::Woods | Self::Buildings | Self::Hill | Self::Mountains)
    }

    /// A map's own kinds of ground are taken for the standard kind that behaves most alike.
    fn of(terrain: &Terrain) -> Option<Self> {
        match (terrain.going, terrain.blocks_sight, terrain.mark) {
            (Going::Open, false, _) => None,
            (Going::Blocked, true, _) => Some(Self::Mountains),
            (Going::Blocked, false, _) => Some(Self::Water),
            (_, true, 'h') => Some(Self::Hill),
            (_, true, _) => Some(Self::Woods),
            (_, false, 'm') => Some(Self::Marsh),
            (_, false, _) => Some(Self::Broken),
        }
    }
}

impl Scenery {
    pub fn of(setup: &TableSetup) -> Self {
        let mut scenery = Self::default();
        for board in &setup.boards {
            scenery.lay(board, setup.centre_of(board.square), setup.board_inches());
        }
        scenery.lay_rivers(setup);
        scenery.patches.extend(setup.extra_scenery.iter().cloned());
        scenery
    }

    fn lay(&mut self, board: &Board, centre: Point, inches: f32) {
        // An arm starts behind the centre by half its width, so that two arms make a square corner.
        let arm = |side, width: f32| {
            let out = Point::of(side);
            Base::strip(centre - out * (width / 2.0), centre + out * (inches / 2.0), width)
        };
        let square = |share: f32| Base::upright(centre, inches * share, inches * share);
        let going = board.terrain.going;
        let areas = match going {
            Going::Blocked if !board.river.is_empty() => {
                board.river.iter().map(|&to| arm(to, inches * RIVER)).collect()
            }
            _ => vec![square(share_of_ground(going))],
        };
        if let Some(cover) = Cover::of(&board.terrain) {
            self.patches.extend(areas.into_iter().map(|area| Patch { cover, area, going, name: None }));
        }
        if board.town.is_some() {
            let area = square(share_of_town(board.town_size));
            self.patches.push(Patch {
                cover: Cover::Buildings,
                area,
                going: Going::Difficult,
                name: board.town.clone(),
            });
        }
        self.lay_roads(board, centre, inches);
    }

    fn lay_roads(&mut self, board: &Board, centre: Point, inches: f32) {
        let (width, bank) = (inches * CROSSING, |side| board.banks.iter().find(|bank| bank.side == side));
        let strip =
            |from: Point, to| Base::strip(from.toward(to).map_or(from, |way| from - way * (width / 2.0)), to, width);
        let inside = |side, by: f32| centre + Point::of(side) * (inches / 2.0 - inches * by);
        let is_broken = |side| bank(side).is_some_and(|bank| bank.crossing == Some(Crossing::BrokenBridge));
        // A road comes square to a river, and ends short of a broken bridge.
        let head = |side| inside(side, if bank(side).is_some() { RIVER * 2.0 } else { 0.0 });
        let end = |side| inside(side, if is_broken(side) { RIVER * 0.8 } else { 0.0 });
        if let (&[one, other], true) = (&board.roads[..], board.cuts_corner) {
            self.roads.push(strip(head(one), head(other)));
            let to_rivers = [one, other].into_iter().filter(|&side| bank(side).is_some());
            self.roads.extend(to_rivers.map(|side| strip(head(side), end(side))));
        } else {
            let arm = |&side| Base::strip(centre - Point::of(side) * (width / 2.0), end(side), width);
            self.roads.extend(board.roads.iter().map(arm));
        }
    }

    /// The uppermost.
    pub fn patch_at(&self, point: Point) -> Option<&Patch> {
        self.patches.iter().rfind(|patch| patch.area.contains(point))
    }

    pub fn cover_at(&self, point: Point) -> Option<Cover> {
        self.patch_at(point).map(|patch| patch.cover)
    }

    pub fn is_on_road(&self, point: Point) -> bool {
        self.roads.iter().any(|road| road.contains(point))
    }

    /// A road over blocked ground is a bridge or a pass (rule 1.4).
    pub fn going_at(&self, point: Point) -> Going {
        match self.patch_at(point).map_or(Going::Open, |patch| patch.going) {
            Going::Blocked if self.is_at_a_ford(point) => Going::Difficult,
            Going::Blocked if self.is_on_road(point) => Going::Open,
            going => going,
        }
    }

    /// Whether scenery that neither point is in stands between them.
    pub fn hides(&self, from: Point, to: Point) -> bool {
        let line = Base::strip(from, to, 0.0);
        self.patches.iter().any(|Patch { cover, area, .. }| {
            cover.blocks_sight() && area.overlaps(&line) && !area.contains(from) && !area.contains(to)
        })
    }
}
