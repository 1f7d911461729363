//! The table as it stands: brigades, blinds and generals, and what can be seen at a glance.

use std::ops::Range;

use super::record::{Deed, How};
pub use crate::tactical::geometry::least;
use crate::{
    forces::{Arm, Brigade, BrigadeId, CorpsId, Quality, Side},
    rules::Verb,
    tactical::{
        Dice, TableCorps, TableSetup,
        corps::rules::{self, Formation, Order, Rules, State, Troop},
        geometry::{Base, Point},
        scenery::{Cover, Scenery},
        ways::Ways,
    },
};

/// Bases this near are in contact, and a general this near touches.
pub const CONTACT: f32 = 0.55;
pub const TOUCH: f32 = 1.0;
/// The cosine of 45°, which is also its sine.
pub const HALF_RIGHT: f32 = std::f32::consts::FRAC_1_SQRT_2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// On a blind, or still to come.
    Waiting,
    OnTable,
    Fled,
    Lost,
}

pub struct Stand<'a> {
    pub id: (CorpsId, BrigadeId),
    pub brigade: &'a Brigade,
    pub corps: usize,
    pub side: Side,
    pub troop: Troop,
    pub base: Base,
    pub place: Place,
    /// Its markers before the battle, and the points that it then had left.
    pub began_with: i32,
    pub points: i32,
    /// The last move in which it left its place; fired its guns; and charged out of its turn.
    pub moved_on: u8,
    pub fired_on: u8,
    pub seized_on: u8,
    pub is_garrison: bool,
    pub is_pursuing: bool,
}

/// A chief, or a corps with its commander.
pub struct Command<'a> {
    pub side: Side,
    pub quality: Quality,
    /// None for a chief.
    pub corps: Option<&'a TableCorps>,
    /// None until he comes on.
    pub general: Option<Point>,
    pub blind: Option<Base>,
    pub stands: Range<usize>,
    pub order: Order,
    pub objective: Point,
    /// From its objective to its own place on the front there.
    pub wing: Point,
    /// The way to its own lines.
    pub home: Point,
    pub lost_turn_on: u8,
    pub is_tactical: bool,
    pub must_touch: bool,
    pub is_eager: bool,
    /// Its guns serve with cavalry alone.
    pub is_mounted: bool,
}

/// A stand or a blind: something that takes up room.
#[derive(Clone, Copy)]
pub struct Body {
    pub side: Side,
    pub corps: usize,
    /// None for a blind.
    pub stand: Option<usize>,
    pub base: Base,
}

pub struct Table<'a> {
    pub setup: &'a TableSetup,
    pub rules: &'a Rules,
    pub dice: &'a mut Dice,
    pub scenery: Scenery,
    pub ways: Ways,
    /// The two chiefs, by side, and then the corps.
    pub commands: Vec<Command<'a>>,
    pub stands: Vec<Stand<'a>>,
    pub hour: u8,
    pub record: Vec<Deed>,
}

/// The width and depth of a brigade's stands.
pub fn footprint(arm: Arm, formation: Formation) -> (f32, f32) {
    match (arm, formation) {
        (Arm::Artillery, Formation::Line) => (2.0, 1.8),
        (_, Formation::March) => (1.3, 2.6),
        (Arm::Cavalry, Formation::Line) => (3.6, 1.5),
        (_, Formation::Line) => (3.6, 1.3),
        (_, Formation::Column) => (1.8, 2.2),
        (_, Formation::Square) => (1.8, 1.8),
    }
}

impl Stand<'_> {
    pub fn is_on_table(&self) -> bool {
        self.place == Place::OnTable
    }

    pub fn is_beaten(&self) -> bool {
        self.troop.state >= State::Shaken || self.place == Place::Lost
    }

    /// It is on the table, and can be given something to do.
    pub fn is_steady(&self) -> bool {
        self.is_on_table() && !self.is_beaten()
    }

    /// Where it is, in another formation.
    pub fn formed_as(&self, formation: Formation, facing: Point) -> Base {
        let (width, depth) = footprint(self.troop.arm, formation);
        Base { width, depth, facing, centre: self.base.centre }
    }

    /// Whether a point is within 45° of straight ahead.
    pub fn faces(&self, point: Point) -> bool {
        self.base.centre.toward(point).is_none_or(|way| way.dot(self.base.facing) >= HALF_RIGHT)
    }
}

impl<'a> Command<'a> {
    /// Its orders take it toward the enemy.
    pub fn presses(&self) -> bool {
        matches!(self.order, Order::Attack | Order::Engage)
    }

    fn chief(side: Side, quality: Quality) -> Self {
        Self {
            side,
            quality,
            corps: None,
            general: None,
            blind: None,
            stands: 0..0,
            order: Order::Move,
            objective: Point::default(),
            wing: Point::default(),
            home: Point::NORTH,
            lost_turn_on: 0,
            is_tactical: false,
            must_touch: false,
            is_eager: false,
            is_mounted: false,
        }
    }
}

impl<'a> Table<'a> {
    pub fn new(setup: &'a TableSetup, rules: &'a Rules, dice: &'a mut Dice) -> Self {
        let scenery = Scenery::of(setup);
        let commands = Side::BOTH.map(|side| Command::chief(side, setup.side(side).chief.quality)).into();
        let ways = Ways::new(&scenery, setup.inches(), setup.board_inches());
        let mut table =
            Self { setup, rules, dice, scenery, ways, commands, stands: Vec::new(), hour: 0, record: Vec::new() };
        setup.corps().for_each(|(side, corps)| table.muster(side, corps));
        table
    }

    fn muster(&mut self, side: Side, corps: &'a TableCorps) {
        let (first, setup, nations) = (self.stands.len(), self.setup, &self.rules.command);
        for (id, brigade) in &corps.brigades {
            let mut troop = Troop::of(brigade, setup.points);
            let is_spent = self.rules.is_spent(&troop);
            troop.state = if is_spent { State::Routed } else { troop.state };
            self.stands.push(Stand {
                id: (corps.id, *id),
                brigade,
                corps: self.commands.len(),
                side,
                troop,
                base: Base::upright(Point::default(), 0.0, 0.0),
                place: if is_spent { Place::Fled } else { Place::Waiting },
                began_with: troop.casualties,
                points: brigade.points_left(setup.points).0 as i32,
                moved_on: 0,
                fired_on: 0,
                seized_on: 0,
                is_garrison: false,
                is_pursuing: false,
            });
        }
        let is_of = |nation: &str| rules::Command::is_of(nation, &setup.side(side).name, corps);
        self.commands.push(Command {
            corps: Some(corps),
            stands: first..self.stands.len(),
            order: if corps.arrival.orders == Verb::Hold { Order::Hold } else { Order::Move },
            objective: setup.centre_of(corps.objective),
            is_tactical: is_of(&nations.tactical),
            must_touch: is_of(&nations.must_touch),
            is_eager: is_of(&nations.eager),
            is_mounted: corps.is_mounted(),
            ..Command::chief(side, corps.commander.quality)
        });
    }

    pub fn corps_of(&self, side: Side) -> impl Iterator<Item = usize> + use<'_, 'a> {
        (Side::BOTH.len()..self.commands.len()).filter(move |&corps| self.commands[corps].side == side)
    }

    pub fn on_table(&self) -> impl Iterator<Item = (usize, &Stand<'a>)> + Clone {
        self.stands.iter().enumerate().filter(|(_, stand)| stand.is_on_table())
    }

    pub fn bodies(&self) -> impl Iterator<Item = Body> + use<'_, 'a> {
        let stands =
            self.on_table().map(|(at, it)| Body { side: it.side, corps: it.corps, stand: Some(at), base: it.base });
        let blinds = self.commands.iter().enumerate();
        stands.chain(blinds.filter_map(|(corps, it)| Some(Body { side: it.side, corps, stand: None, base: it.blind? })))
    }

    pub fn enemies(&self, side: Side) -> impl Iterator<Item = Body> + use<'_, 'a> {
        self.bodies().filter(move |body| body.side != side)
    }

    /// Routers do not count.
    pub fn nearest_enemy(&self, side: Side, point: Point) -> Option<Body> {
        let stands = |body: &Body| body.stand.is_none_or(|stand| self.stands[stand].troop.state != State::Routed);
        least(self.enemies(side).filter(stands), |body| body.base.centre.distance(point))
    }

    pub fn has_enemy_within(&self, side: Side, far: f32, base: &Base) -> bool {
        self.enemies(side).any(|enemy| base.is_within(far, &enemy.base))
    }

    /// The stands of a side that are within so far of a stand, which is not itself among them.
    pub fn near(&self, stand: usize, side: Side, far: f32) -> impl Iterator<Item = (usize, &Stand<'a>)> {
        let base = self.stands[stand].base;
        self.on_table()
            .filter(move |&(at, other)| other.side == side && at != stand && base.is_within(far, &other.base))
    }

    /// Woods or buildings, if the stand is in either.
    pub fn cover_of(&self, stand: usize) -> Option<Cover> {
        let cover = self.scenery.cover_at(self.stands[stand].base.centre);
        cover.filter(|cover| matches!(cover, Cover::Woods | Cover::Buildings))
    }

    pub fn order_of(&self, stand: usize) -> Order {
        self.commands[self.stands[stand].corps].order
    }

    /// A full move in the open.
    pub fn pace(&self, stand: usize) -> f32 {
        let stand = &self.stands[stand];
        self.rules.movement.of(&stand.troop, self.commands[stand.corps].is_mounted)
    }

    pub fn shift(&mut self, stand: usize, to: Base, formation: Formation, how: How) {
        let it = &mut self.stands[stand];
        let from = if how == How::Placed { to.centre } else { it.base.centre };
        if from != to.centre {
            (it.moved_on, it.is_garrison) = (self.hour, false);
        }
        (it.base, it.troop.formation, it.place) = (to, formation, Place::OnTable);
        self.record.push(Deed::Shifted { stand, from, to, formation, how });
    }

    /// In the formation that it has.
    pub fn put(&mut self, stand: usize, to: Base, how: How) {
        self.shift(stand, to, self.stands[stand].troop.formation, how);
    }

    pub fn set_state(&mut self, stand: usize, state: State) {
        self.set_troop(stand, Troop { state, ..self.stands[stand].troop });
    }

    pub fn set_troop(&mut self, stand: usize, troop: Troop) {
        if std::mem::replace(&mut self.stands[stand].troop, troop) != troop {
            self.record.push(Deed::Became { stand, casualties: troop.casualties, state: troop.state });
        }
    }

    pub fn remove(&mut self, stand: usize, place: Place) {
        self.set_state(stand, State::Routed);
        self.stands[stand].place = place;
        self.record.push(Deed::Left { stand, lost: place == Place::Lost });
    }
}
