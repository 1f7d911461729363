//! Goes through the record of a battle with its own note of where everyone is, and checks each deed by the rules.

use crate::{
    ground::Square,
    tactical::grid::{
        fight::table::{Deed, Fate, How, Table, Why},
        ground::{crossed, steps},
        rules::{Manner, Nerve, Special, Type},
    },
};

struct Scrutineer<'a> {
    table: &'a Table<'a>,
    squares: Vec<Option<Square>>,
    disordered: Vec<bool>,
    turn: u32,
    /// In this turn.
    acted: Vec<usize>,
    /// Since the last unit began to act.
    action: Vec<&'a Deed>,
    figures_lost: i32,
}

pub fn check(table: &Table<'_>) {
    let mut scrutineer = Scrutineer {
        table,
        squares: vec![None; table.units.len()],
        disordered: table.units.iter().map(|unit| unit.troop.disordered).collect(),
        turn: 0,
        acted: Vec::new(),
        action: Vec::new(),
        figures_lost: 0,
    };
    for deed in &table.record {
        assert!(scrutineer.allows(deed), "turn {}: {deed:?} after {:?}", scrutineer.turn, scrutineer.action);
        scrutineer.note(deed);
    }
    let is_taken = |unit| {
        table.record.iter().any(|deed| matches!(*deed, Deed::Gone { unit: it, fate: Fate::Taken, .. } if it == unit))
    };
    let kept = (0..table.units.len()).filter(|&unit| !is_taken(unit)).map(|unit| table.troops[unit].lost);
    let all: i32 = table.troops.iter().map(|troop| troop.lost).sum();
    assert!((kept.sum()..=all).contains(&scrutineer.figures_lost));
    for (place, (unit, troop)) in table.units.iter().zip(&table.troops).enumerate() {
        assert_eq!((troop.figures + troop.lost, scrutineer.squares[place]), (unit.troop.figures, table.square(place)));
        assert!(troop.figures > 0 || table.square(place).is_none());
    }
}

impl<'a> Scrutineer<'a> {
    fn of(&self, unit: usize) -> Type {
        self.table.units[unit].troop.of
    }

    fn are_friends(&self, one: usize, other: usize) -> bool {
        self.table.units[one].side == self.table.units[other].side
    }

    fn others_in(&self, square: Square, unit: usize) -> Vec<usize> {
        (0..self.squares.len()).filter(|&other| other != unit && self.squares[other] == Some(square)).collect()
    }

    fn may_stand(&self, unit: usize, square: Square) -> bool {
        self.table.ground.land(square).is_passable()
            && match self.others_in(square, unit)[..] {
                [] => true,
                [other] => self.are_friends(unit, other) && (self.of(unit).is_gun() || self.of(other).is_gun()),
                _ => false,
            }
    }

    fn did(&self, is: impl Fn(&Deed) -> bool) -> bool {
        self.action.iter().any(|deed| is(deed))
    }

    fn tested(&self, unit: usize, why: Why, nerve: Nerve) -> bool {
        self.did(|deed| *deed == Deed::Tested { unit, why, nerve })
    }

    fn moved(&self, unit: usize) -> bool {
        self.did(|deed| matches!(*deed, Deed::Moved { unit: it, .. } if it == unit))
    }

    fn is_acting(&self, unit: usize) -> bool {
        self.acted.last() == Some(&unit) && !self.disordered[unit]
    }

    fn may_pursue(&self, unit: usize) -> bool {
        let melees = self.action.iter().filter(|deed| matches!(deed, Deed::Fought { .. })).count();
        let has_routed = self.did(|deed| matches!(*deed, Deed::Gone { unit: it, .. } if !self.are_friends(unit, it)));
        self.of(unit).pursues() && !self.disordered[unit] && melees == 1 && has_routed
    }

    fn allows(&self, deed: &Deed) -> bool {
        let (table, ground) = (self.table, self.table.ground);
        match *deed {
            Deed::Turn(turn) => turn == self.turn + 1 && turn <= table.battle.turns,
            Deed::Acts(unit) => self.turn == 0 || !self.acted.contains(&unit),
            Deed::Placed { unit, at } => {
                let is_due = |(turn, edge)| turn <= self.turn && ground.depth(at, edge) <= 1;
                self.may_stand(unit, at) && table.units[unit].start.arrives.is_none_or(is_due)
            }
            Deed::Moved { unit, from, ref path, how } => {
                self.squares[unit] == Some(from) && self.allows_move(unit, from, path, how)
            }
            Deed::Shot { unit, target, line: [from, to], manner, .. } => {
                let is_clear = |square| !ground.land(square).blocks_sight() && self.others_in(square, unit).is_empty();
                let has_fired = self.did(|deed| matches!(*deed, Deed::Shot { unit: it, .. } if it == unit));
                let is_allowed = match manner {
                    Manner::Standing => self.is_acting(unit) && !self.moved(unit) && !has_fired,
                    Manner::Skirmish | Manner::Caracole => self.is_acting(unit) && !has_fired,
                    Manner::Closing => self.tested(unit, Why::ClosingFire, Nerve::Passes) && steps(from, to) == 1,
                    Manner::Pursuit => self.may_pursue(unit),
                };
                is_allowed
                    && [self.squares[unit], self.squares[target]] == [Some(from), Some(to)]
                    && !self.are_friends(unit, target)
                    && table.rules.may_shoot(self.of(unit), manner)
                    && table.rules.range(from, to) <= table.rules.of(self.of(unit)).range()
                    && crossed(from, to).all(is_clear)
            }
            Deed::Charged { unit, target, is_pursuit } => {
                let is_free = self.of(unit).has(Special::Caracole) && self.tested(target, Why::Losses, Nerve::Fails);
                let is_ordered = self.is_acting(unit) && (is_free || self.tested(unit, Why::Attack, Nerve::Passes));
                self.of(unit).may_attack()
                    && !self.are_friends(unit, target)
                    && if is_pursuit { self.may_pursue(unit) } else { is_ordered }
            }
            Deed::Fought { sides: [unit, target], line: [from, to], is_counter_charged, lost, loser } => {
                let is_right_loser = lost[0] == lost[1] || (loser == unit) == (lost[0] > lost[1]);
                [self.squares[unit], self.squares[target]] == [Some(from), Some(to)]
                    && steps(from, to) == 1
                    && is_right_loser
                    && (!is_counter_charged || self.tested(target, Why::CounterCharge, Nerve::Passes))
            }
            Deed::Tested { unit, why, .. } => match why {
                Why::Losses => self.did(|deed| matches!(deed, Deed::Shot { lost: 1.., .. } | Deed::Fought { .. })),
                Why::Rally => self.disordered[unit] && self.action.is_empty(),
                Why::Attack => self.is_acting(unit) && self.action.is_empty(),
                Why::CounterCharge => !self.disordered[unit] && self.of(unit).has(Special::CounterCharge),
                Why::ClosingFire => !self.disordered[unit] && self.of(unit).is_gun(),
                Why::PassedThrough => self.did(|deed| matches!(deed, Deed::Moved { how: How::Retreat, .. })),
            },
            Deed::Gone { unit, at, fate } => {
                self.squares[unit] == Some(at)
                    && match fate {
                        Fate::Routed => {
                            let routs = |why| self.tested(unit, why, Nerve::Routs);
                            routs(Why::Losses) || routs(Why::Rally) || table.rules.retreats_off_table
                        }
                        Fate::Destroyed => table.troops[unit].figures == 0,
                        Fate::Taken => {
                            !self.of(unit).may_attack() && self.did(|deed| matches!(deed, Deed::Charged { .. }))
                        }
                        Fate::Safe => self.of(unit) == Type::Baggage && ground.depth(at, table.units[unit].home) == 0,
                    }
            }
        }
    }

    fn allows_move(&self, unit: usize, from: Square, path: &[Square], how: How) -> bool {
        let (rules, far) = (self.table.rules, path.len() as i32);
        let ways: Vec<_> = [from].iter().chain(path).zip(path).map(|(one, next)| one.side_facing(*next)).collect();
        let (profile, home) = (rules.of(self.of(unit)), Some(self.table.units[unit].home));
        let may_pass = |&square: &Square| {
            let only_friends = self.others_in(square, unit).iter().all(|&other| self.are_friends(unit, other));
            let goes_through = (how == How::Retreat || rules.through_friends) && only_friends;
            self.may_stand(unit, square) || (goes_through && self.table.ground.land(square).is_passable())
        };
        let is_allowed = match how {
            How::March => self.is_acting(unit) && self.action.is_empty() && far <= profile.moves,
            How::Emplace => self.of(unit) == Type::HeavyGun && far <= 2,
            How::Half => self.is_acting(unit) && !self.moved(unit) && far <= profile.half_move,
            How::Charge => self.is_acting(unit) && far <= profile.moves,
            How::CounterCharge => self.tested(unit, Why::CounterCharge, Nerve::Passes) && far <= profile.moves,
            How::Slip => self.of(unit).has(Special::Slippery) && far <= 2,
            How::Retreat => {
                let beyond = &path[(profile.half_move as usize - 1).min(path.len() - 1)..path.len() - 1];
                ways.iter().all(|&way| way == home)
                    && beyond.iter().all(|&square| !self.others_in(square, unit).is_empty())
            }
            How::Repulsed => self.tested(unit, Why::Losses, Nerve::Fails) && far == 1,
            How::Occupy => !self.disordered[unit] && far == 1,
            How::Pursuit => self.may_pursue(unit) && ways.iter().all(|&way| way == ways[0]),
        };
        is_allowed && !ways.contains(&None) && path.iter().all(may_pass) && self.may_stand(unit, path[path.len() - 1])
    }

    fn note(&mut self, deed: &'a Deed) {
        self.action.push(deed);
        match *deed {
            Deed::Turn(turn) => (self.turn, self.acted) = (turn, Vec::new()),
            Deed::Acts(unit) => {
                self.acted.push(unit);
                self.action.clear();
            }
            Deed::Placed { unit, at } => self.squares[unit] = Some(at),
            Deed::Moved { unit, ref path, .. } => self.squares[unit] = path.last().copied(),
            Deed::Shot { lost, .. } => self.figures_lost += lost,
            Deed::Fought { lost, .. } => self.figures_lost += lost[0] + lost[1],
            Deed::Tested { unit, why: Why::Losses | Why::PassedThrough, nerve } => {
                self.disordered[unit] |= nerve != Nerve::Passes
            }
            Deed::Tested { unit, why: Why::Rally, nerve } => self.disordered[unit] = nerve != Nerve::Passes,
            Deed::Gone { unit, .. } => self.squares[unit] = None,
            Deed::Charged { .. } | Deed::Tested { .. } => {}
        }
    }
}
