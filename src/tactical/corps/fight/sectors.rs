//! Room for each corps: its own sector of the front, or a place in reserve behind another. Corps that crowd
//! together mask each other's guns and share each other's panics.

use super::table::Table;
use crate::{
    forces::Side,
    tactical::{
        corps::rules::Order,
        geometry::{Base, Point},
    },
};

/// From the middle of one corps to the next, side by side.
const SECTOR: f32 = 21.0;
/// A corps is in another's way if its middle is this near the line of advance.
const MASKS: f32 = 12.0;
/// How far behind the corps in front a reserve waits.
const BEHIND: f32 = 10.0;

impl Table<'_> {
    /// Corps that make for one place form abreast there, each on the hand by which it comes. Any more follow behind.
    pub fn share_out_the_front(&mut self, side: Side) {
        let (mut marching, holding): (Vec<_>, Vec<_>) =
            self.corps_of(side).partition(|&corps| self.approach_of(corps).is_some());
        let mut taken: Vec<_> = holding.iter().map(|&corps| self.commands[corps].objective).collect();
        marching.sort_by_key(|&corps| self.approach_of(corps).map(|(_, aside)| aside.abs() as u32));
        for may_cross in [false, true] {
            marching.retain(|&corps| {
                let Some(wing) = self.free_wing(corps, &taken, may_cross) else { return true };
                taken.push(self.commands[corps].objective + wing);
                self.commands[corps].wing = wing;
                false
            });
        }
    }

    /// The middle, or else the wing on its own hand. `may_cross` lets it take either wing.
    fn free_wing(&self, corps: usize, taken: &[Point], may_cross: bool) -> Option<Point> {
        let (objective, (right, aside)) = (self.commands[corps].objective, self.approach_of(corps)?);
        let (hand, size) = (right * SECTOR.copysign(aside), self.setup.inches());
        let room = Base::upright(size * 0.5, size.x - SECTOR, size.y - SECTOR);
        let wings = [hand, -hand].into_iter().take(if may_cross { 2 } else { (aside.abs() > SECTOR / 2.0).into() });
        let mut places = [Point::default()].into_iter().chain(wings.filter(|&wing| room.contains(objective + wing)));
        places.find(|&wing| taken.iter().all(|other| other.distance(objective + wing) > SECTOR / 2.0))
    }

    /// For a corps that marches: its right hand, and how far to that hand of its objective it starts.
    fn approach_of(&self, corps: usize) -> Option<(Point, f32)> {
        let command = Some(&self.commands[corps]).filter(|command| command.order == Order::Move)?;
        let arrival = command.corps?.arrival;
        let entry = self.setup.entry_of(&arrival);
        let way = arrival.edge.map(|edge| -Point::of(edge)).or(entry.toward(command.objective))?;
        Some((way.right(), (entry - command.objective).dot(way.right())))
    }

    /// How far it may go toward a point, if another corps stands between. It relieves one that is half beaten.
    pub fn room_ahead(&self, corps: usize, to: Point) -> Option<f32> {
        let (side, from) = (self.commands[corps].side, self.commands[corps].general?);
        let (way, far) = (from.toward(to)?, from.distance(to));
        let others = self.corps_of(side).filter(|&other| other != corps && self.beaten_share(other) < 0.5);
        let rooms = others.filter_map(|other| {
            let bodies = self.bodies().filter(|body| body.corps == other);
            let offset = Point::middle(bodies.map(|body| body.base.centre))? - from;
            let (ahead, aside) = (offset.dot(way), offset.dot(way.right()).abs());
            (ahead > 1.0 && ahead < far && aside < MASKS).then_some(ahead - BEHIND)
        });
        rooms.reduce(f32::min)
    }

    /// How near the enemy a corps comes while it is in reserve behind another.
    pub fn supports_from(&self, corps: usize) -> Option<f32> {
        let at = self.commands[corps].general?;
        let enemy = self.nearest_enemy(self.commands[corps].side, at)?.base;
        Some(enemy.distance_to(at) - self.room_ahead(corps, enemy.centre)?)
    }
}
