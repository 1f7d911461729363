//! Who may attack whom, where and when.

use super::{Checker, so_many};
use crate::tactical::club::{
    hex::Hex,
    limit::{Limit, hexes},
    position::{Attack, Fact, Kind, State, Time, Unit, men},
};

impl<'a> Checker<'a, '_> {
    pub fn charge(&mut self, unit: &'a Unit) {
        let (position, Some(target)) = (self.position, unit.assaults()) else { return };
        if self.is_covered(target) {
            let why =
                format!("Cavalry attacks the {} at {target}, which is protected.", position.ground_at(target).name());
            self.breach(Limit::Protected, [unit], position.at(target), why);
        }
        let mut passed = unit.entered().flat_map(|hex| position.of_kind(hex, Kind::Battalion));
        if let Some(infantry) = passed.find(|infantry| infantry.side == unit.side) {
            let why = format!("Cavalry attacks {target} through its own infantry at {}.", infantry.at);
            self.breach(Limit::ThroughInfantry, [unit], [infantry], why);
        }
    }

    pub fn disordered_attack(&mut self, unit: &'a Unit) {
        let is_bound = unit.state == State::Disordered && matches!(unit.kind, Kind::Battalion | Kind::Cavalry);
        if let Some(target) =
            unit.assaults().filter(|_| is_bound && !self.has_officer(unit) && !unit.has(Fact::OfficerLost))
        {
            let why = format!("It attacks {target} in disorder, with no officer in its hex.");
            self.breach(Limit::DisorderedAttack, [unit], self.position.at(target), why);
        }
    }

    pub fn disordered_infantry(&mut self, unit: &'a Unit) {
        if unit.state != State::Disordered {
            return;
        }
        let (figures, position) = (&self.rules.disordered, self.position);
        let is_cavalry = |enemy: &Unit, state| enemy.kind == Kind::Cavalry && enemy.state == state;
        let is_faced = |enemy: &Unit| unit.assaults() == Some(enemy.at);
        let closes = |enemy: &Unit| {
            let far = enemy.at.distance(unit.at);
            is_faced(enemy) || (far <= figures.advance && far < enemy.at.distance(unit.start()))
        };
        let reach = figures.advance.max(1);
        if let Some(cavalry) = self.enemy_near(unit, reach, |enemy| is_cavalry(enemy, State::Formed) && closes(enemy)) {
            let why = format!("In disorder, it advances on the formed cavalry at {}.", cavalry.at);
            self.breach(Limit::DisorderedAdvance, [unit], [cavalry], why);
        }
        let together = unit.assaults().map_or(0, |target| men(position.assaulting(target)));
        let strength = men(position.of_kind(unit.at, Kind::Battalion)).max(together);
        let is_near = |enemy: &Unit| is_faced(enemy) || enemy.at.distance(unit.at) < figures.from_cavalry;
        let near = self.enemy_near(unit, figures.from_cavalry.max(1), |enemy| {
            is_cavalry(enemy, State::Disordered) && is_near(enemy)
        });
        if let Some(cavalry) = near.filter(|_| strength < figures.engage || !self.has_officer(unit)) {
            let (far, officer) =
                (hexes(cavalry.at.distance(unit.at)), if self.has_officer(unit) { "an" } else { "no" });
            let why = format!(
                "In disorder, it is {far} from the disordered cavalry at {} with {} and {officer} officer. It needs {} and an officer.",
                cavalry.at,
                so_many(strength),
                figures.engage
            );
            self.breach(Limit::DisorderedDistance, [unit], [cavalry], why);
        }
    }

    /// The melee against one hex.
    pub fn melee(&mut self, hex: Hex) {
        let (position, figures) = (self.position, &self.rules.skirmishers);
        let attackers: Vec<_> = position.assaulting(hex).collect();
        let skirmishers = || attackers.iter().copied().filter(|unit| unit.kind == Kind::Skirmishers);
        let defenders = position.at(hex).filter(|unit| unit.kind.fights());
        let are_guns_alone = position.holds(hex, Kind::Guns) && defenders.clone().all(|unit| unit.kind == Kind::Guns);
        if figures.guns_need_officer || !are_guns_alone {
            let unled: Vec<_> = skirmishers().filter(|unit| !self.has_officer(unit)).collect();
            let why = format!("They melee {hex} with no officer in their hex.");
            self.breach(Limit::SkirmishOfficer, unled, position.at(hex), why);
        }

        let (attacking, battalions) = (men(attackers.iter().copied()), position.of_kind(hex, Kind::Battalion));
        let (infantry, are_alone) = (men(battalions.clone()), skirmishers().count() == attackers.len());
        if infantry < figures.small_battalion && attacking < infantry {
            let why =
                format!("With {} they melee a battalion of {infantry}, and need equal numbers.", so_many(attacking));
            self.breach(Limit::SkirmishOdds, skirmishers(), battalions, why);
        } else if infantry >= figures.small_battalion
            && are_alone
            && battalions.clone().any(|unit| unit.state == State::Formed)
        {
            let why = format!("They melee {} of formed infantry with no other troops beside them.", so_many(infantry));
            self.breach(Limit::SkirmishOdds, skirmishers(), battalions, why);
        }

        let ([under, against, together], defending) = (self.rules.remnants, men(defenders.clone()));
        if defending >= against && attacking < together {
            let is_bound = |kind| kind == Kind::Battalion || (kind == Kind::Skirmishers && !are_guns_alone);
            let remnants = attackers.iter().copied().filter(|unit| is_bound(unit.kind) && unit.men < under);
            let why = format!(
                "Infantry under {under} men melees {}, and the attackers are only {attacking} of the {together} needed.",
                so_many(defending)
            );
            self.breach(Limit::Remnant, remnants, defenders, why);
        }
    }

    pub fn night(&mut self, unit: &'a Unit) {
        let (time, Some((how, target))) = (self.position.time, unit.attack) else { return };
        // A melee is fought in the defender's hex, and fire at both ends.
        let is_allowed = || self.is_lit(target) && (how != Attack::Fire || self.is_lit(unit.at));
        if time != Time::Day && unit.kind != Kind::Skirmishers && !is_allowed() {
            let does = if how == Attack::Fire { "fires on" } else { "attacks" };
            let why = match time {
                Time::AfterMidnight => format!("It {does} {target} after midnight, when only skirmishers fight."),
                _ => format!("It {does} {target} at night, away from front-line houses and lonely crossings."),
            };
            self.breach(Limit::Night, [unit], self.position.at(target), why);
        }
    }

    /// Whether all arms may fight in this hex tonight.
    fn is_lit(&self, hex: Hex) -> bool {
        let (position, figures) = (self.position, &self.rules.night);
        let (is_early, has_houses) =
            (position.time == Time::BeforeMidnight, |hex| position.ground_at(hex).has_houses());
        let is_on_front =
            |hex: Hex| !position.has_front() || hex.within(figures.front).any(|hex| position.front.contains(&hex));
        let is_lonely_crossing = |hex: Hex| position.ground_at(hex).is_crossing() && !hex.neighbours().any(has_houses);
        (is_early && hex.within(1).any(|hex| has_houses(hex) && is_on_front(hex)))
            || ((is_early || figures.crossings_all_night) && hex.within(figures.crossing).any(is_lonely_crossing))
    }
}
