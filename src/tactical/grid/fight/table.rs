//! The table as the game goes on, and the record of all that is done on it.

use crate::{
    forces::Side,
    ground::{Direction, Square},
    tactical::{
        Dice,
        grid::{
            battle::{Battle, Unit},
            ground::{self, Ground},
            rules::{Manner, Nerve, Rules, Troop},
        },
    },
};

pub struct Table<'a> {
    pub battle: &'a Battle,
    pub rules: &'a Rules,
    pub ground: &'a Ground,
    pub units: &'a [Unit],
    pub dice: &'a mut Dice,
    /// These two are in the order of `units`.
    pub troops: Vec<Troop>,
    pub places: Vec<Place>,
    /// Who is in each square. Of two, the first is a gun.
    squares: Vec<Vec<usize>>,
    pub turn: u32,
    /// The fighting has begun, so nobody waits any longer to be attacked.
    pub is_roused: bool,
    /// Figures that each side has lost as prisoners.
    pub prisoners: [i32; 2],
    pub record: Vec<Deed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Coming,
    At(Square),
    Gone(Fate),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Routed,
    Destroyed,
    Taken,
    /// Baggage that has left the table.
    Safe,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    Turn(u32),
    /// All up to the next of these comes of this unit's action.
    Acts(usize),
    Placed {
        unit: usize,
        at: Square,
    },
    Moved {
        unit: usize,
        from: Square,
        path: Vec<Square>,
        how: How,
    },
    Shot {
        unit: usize,
        target: usize,
        line: [Square; 2],
        manner: Manner,
        lost: i32,
    },
    Charged {
        unit: usize,
        target: usize,
        is_pursuit: bool,
    },
    Fought {
        sides: [usize; 2],
        line: [Square; 2],
        is_counter_charged: bool,
        lost: [i32; 2],
        loser: usize,
    },
    Tested {
        unit: usize,
        why: Why,
        nerve: Nerve,
    },
    Gone {
        unit: usize,
        at: Square,
        fate: Fate,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    March,
    /// A heavy gun's one move.
    Emplace,
    /// In a skirmish or a caracole.
    Half,
    Charge,
    CounterCharge,
    Slip,
    Retreat,
    /// By closing fire.
    Repulsed,
    /// Into the square that it has won.
    Occupy,
    Pursuit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Losses,
    Rally,
    Attack,
    CounterCharge,
    ClosingFire,
    PassedThrough,
}

impl<'a> Table<'a> {
    pub fn new(battle: &'a Battle, dice: &'a mut Dice) -> Self {
        Self {
            battle,
            rules: &battle.rules,
            ground: &battle.ground,
            units: &battle.units,
            dice,
            troops: battle.units.iter().map(|unit| unit.troop).collect(),
            places: vec![Place::Coming; battle.units.len()],
            squares: vec![Vec::new(); battle.ground.lands.len()],
            turn: 0,
            is_roused: battle.units.iter().all(|unit| unit.holds),
            prisoners: [0; 2],
            record: Vec::new(),
        }
    }

    pub fn square(&self, unit: usize) -> Option<Square> {
        if let Place::At(square) = self.places[unit] { Some(square) } else { None }
    }

    pub fn on_table(&self, side: Side) -> impl Iterator<Item = (usize, Square)> + Clone {
        self.of_side(side).filter_map(|unit| Some((unit, self.square(unit)?)))
    }

    pub fn of_side(&self, side: Side) -> impl Iterator<Item = usize> + Clone {
        (0..self.units.len()).filter(move |&unit| self.units[unit].side == side)
    }

    pub fn within(&self, square: Square) -> &[usize] {
        &self.squares[self.ground.index(square)]
    }

    pub fn is_empty(&self, square: Square) -> bool {
        self.within(square).is_empty()
    }

    pub fn troops_in(&self, square: Square) -> Vec<Troop> {
        self.within(square).iter().map(|&unit| self.troops[unit]).collect()
    }

    pub fn enemy_in(&self, square: Square, of: usize) -> Option<usize> {
        self.within(square).last().copied().filter(|&other| self.units[other].side != self.units[of].side)
    }

    pub fn has_room(&self, square: Square, unit: usize) -> bool {
        match *self.within(square) {
            [] => true,
            [other] => self.enemy_in(square, unit).is_none() && self.troops[unit].of.shares_with(self.troops[other].of),
            _ => false,
        }
    }

    /// `from` may be a square that the unit has yet to move to.
    pub fn sees(&self, unit: usize, from: Square, to: Square) -> bool {
        let is_clear = |square| self.within(square).iter().all(|&other| other == unit);
        ground::crossed(from, to).all(|square| is_clear(square) && !self.ground.land(square).blocks_sight())
    }

    /// Forward, to either hand, and back: so that neither side is favoured by where north is.
    pub fn ways(&self, unit: usize) -> [Direction; 4] {
        [2, 1, 3, 0].map(|turns| Direction::ALL[(self.units[unit].home as usize + turns) % 4])
    }

    /// The empty squares in a straight line, up to the first that is not.
    pub fn clear_run(&self, from: Square, way: Direction) -> impl Iterator<Item = Square> {
        let next = move |&square: &Square| self.ground.step(square, way).filter(|&next| self.is_empty(next));
        std::iter::successors(next(&from), next)
    }

    pub fn place(&mut self, unit: usize, at: Square) {
        self.put(unit, Place::At(at));
        self.record.push(Deed::Placed { unit, at });
    }

    pub fn shift(&mut self, unit: usize, path: Vec<Square>, how: How) {
        if let (Some(from), Some(&to)) = (self.square(unit), path.last()) {
            self.put(unit, Place::At(to));
            self.record.push(Deed::Moved { unit, from, path, how });
        }
    }

    pub fn remove(&mut self, unit: usize, fate: Fate) {
        if let Some(at) = self.square(unit) {
            self.put(unit, Place::Gone(fate));
            self.record.push(Deed::Gone { unit, at, fate });
        }
        if fate == Fate::Taken {
            self.troops[unit].lose(i32::MAX);
        }
    }

    fn put(&mut self, unit: usize, place: Place) {
        if let Some(square) = self.square(unit) {
            self.squares[self.ground.index(square)].retain(|&other| other != unit);
        }
        self.places[unit] = place;
        if let Place::At(square) = place {
            let within = &mut self.squares[self.ground.index(square)];
            within.insert(if self.troops[unit].of.is_gun() { 0 } else { within.len() }, unit);
            self.troops[unit].in_rough = self.ground.land(square).is_rough(self.rules);
        }
    }
}
