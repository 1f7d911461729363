//! Where skirmishers may stand.

use super::{Checker, so_many};
use crate::{
    tactical::{
        club::{
            figures::Stack,
            hex::Hex,
            limit::{Level, Limit, hexes},
            position::{Class, Fact, Kind, Parent, State, Unit, men},
        },
        geometry::Point,
    },
    words,
};

/// The cosine of the angle to each side of straight back that counts as behind a unit: 45°.
const REAR_ARC: f32 = 0.7;

impl<'a> Checker<'a, '_> {
    pub fn skirmishers(&mut self, unit: &'a Unit) {
        if unit.parent == Parent::BrokenUp && unit.class != Class::Pioneers {
            let why = format!("Their {} battalion has broken up entirely, which only pioneers may.", unit.class.name());
            self.breach(Limit::BreakingUp, [unit], [], why);
        }
        // Routers go where the game sends them.
        if unit.state == State::Routed {
            return;
        }
        self.leash(unit);
        if !self.is_covered(unit.at) {
            self.cavalry(unit);
            self.behind(unit);
        }
    }

    fn leash(&mut self, unit: &'a Unit) {
        if unit.class == Class::Pioneers && self.is_covered(unit.at) {
            return;
        }
        let (figures, is_third) = (&self.rules.skirmishers, self.level == Level::Third);
        let patch = self.cover.get(&unit.at).filter(|_| is_third);
        let reach = match is_third {
            true => figures.leash[unit.class as usize] + patch.map_or(0, |_| figures.leash_in_cover),
            false => figures.second_level_leash,
        };
        let parent = match unit.parent {
            Parent::Unit(place) if unit.class != Class::Pioneers => Some(&self.position.units()[place]),
            _ => None,
        };
        // Inside protected ground they move freely, so any hex of their patch will do.
        let reaches = |from: Hex| {
            from.distance(unit.at) <= reach
                || (patch.is_some() && from.within(reach).any(|hex| self.cover.get(&hex) == patch))
        };
        let is_tied = match (parent, patch) {
            (Some(parent), _) => reaches(parent.at),
            (None, None) => self.position.near(unit.at, reach, unit.side).any(is_anchor),
            (None, Some(&patch)) => self.is_anchored(unit, patch, reach),
        };
        if !is_tied {
            let why = match parent {
                Some(parent) => {
                    let far = hexes(parent.at.distance(unit.at));
                    format!("At {} they are {far} from their parent at {}, and may go {reach}.", unit.at, parent.at)
                }
                None => format!("At {} they have no battalion or battery within {}.", unit.at, hexes(reach)),
            };
            self.breach(Limit::Leash, [unit], parent, why);
        }
    }

    /// Whether one of its side's battalions or batteries is within reach of the patch. That is worked out once.
    fn is_anchored(&mut self, unit: &Unit, patch: usize, reach: u32) -> bool {
        let (position, cover) = (self.position, &self.cover);
        let patches = self.anchored.entry((unit.side.index(), reach)).or_insert_with(|| {
            let anchors = position.units().iter().filter(|other| other.side == unit.side && is_anchor(other));
            anchors.flat_map(|anchor| anchor.at.within(reach)).filter_map(|hex| cover.get(&hex).copied()).collect()
        });
        patches.contains(&patch)
    }

    fn cavalry(&mut self, unit: &'a Unit) {
        let (figures, position, is_third) = (&self.rules.skirmishers, self.position, self.level == Level::Third);
        let keeps = |state| match state {
            State::Routed => 0,
            _ if !is_third => figures.second_level_cavalry + 1,
            State::Disordered => figures.from_disordered,
            State::Formed if unit.has(Fact::Screened) => figures.from_screened,
            State::Formed => figures.from_formed,
        };
        let is_too_near = |enemy: &Unit| enemy.kind == Kind::Cavalry && enemy.at.distance(unit.at) < keeps(enemy.state);
        let reach = keeps(State::Formed).max(keeps(State::Disordered));
        let Some(cavalry) = self.enemy_near(unit, reach, is_too_near) else { return };
        let infantry = men(position.of_kind(unit.at, Kind::Battalion));
        let (far, wanted) = (hexes(cavalry.at.distance(unit.at)), keeps(cavalry.state));
        let (limit, why) = if is_third && (infantry >= figures.escort || position.holds(unit.at, Kind::Guns)) {
            return;
        } else if is_third && unit.has(Fact::Stumbled) {
            let Some(hex) = unit.assaults() else { return };
            (Limit::Stumbling, format!("Having stumbled on hidden cavalry they may fire, but they melee {hex}."))
        } else if is_third && unit.has(Fact::StumbledBefore) {
            if infantry > 0 {
                return;
            }
            (
                Limit::Stumbling,
                format!("They are still {far} from the cavalry that they stumbled on, and must regain {wanted}."),
            )
        } else {
            let at = (unit.at, cavalry.at);
            (
                Limit::NearCavalry,
                format!("In the open at {} they are {far} from the cavalry at {}, and must keep {wanted}.", at.0, at.1),
            )
        };
        self.breach(limit, [unit], [cavalry], why);
    }

    fn behind(&mut self, unit: &'a Unit) {
        let is_before = |enemy: &Unit| {
            let back = enemy.faces.map_or(Point::of(self.position.edges[enemy.side.index()]), |faces| -faces);
            let way = enemy.at.centre().toward(unit.at.centre());
            is_anchor(enemy) && enemy.state != State::Routed && way.is_some_and(|way| way.dot(back) > REAR_ARC)
        };
        if let Some(enemy) = self.enemy_near(unit, self.rules.skirmishers.behind, is_before) {
            let why = format!("At {} they stand behind the enemy at {}, outside protected ground.", unit.at, enemy.at);
            self.breach(Limit::Behind, [unit], [enemy], why);
        }
    }

    pub fn stack(&mut self, hex: Hex) {
        let (figures, ground) = (&self.rules.skirmishers, self.position.ground_at(hex));
        let stack = if ground.is_built_up() { Stack::BuiltUp } else { Stack::Open };
        let [most_units, most_men] = match if ground.is_wooded() { figures.woods_stack } else { Some(stack) } {
            Some(Stack::Open) => figures.open_stack,
            Some(Stack::BuiltUp) => figures.built_up_stack,
            None => return,
        };
        let units = self.position.of_kind(hex, Kind::Skirmishers);
        let (count, men) = (units.clone().count(), men(units.clone()));
        if count > most_units as usize || men > most_men {
            let (count, men, ground) = (words::count(count, "unit", "units"), so_many(men), ground.name());
            let why =
                format!("The {ground} hex {hex} has {count} and {men}, and may have {most_units} and {most_men}.");
            self.breach(Limit::Stacking, units, [], why);
        }
    }
}

fn is_anchor(unit: &Unit) -> bool {
    matches!(unit.kind, Kind::Battalion | Kind::Guns)
}
