//! A corps: its brigades, its square and its order (rules 2.1 to 2.4).

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Arm, ArmyId, Brigade, BrigadeId, BrigadeState, Commander, Order, Side};
use crate::{
    ground::Square,
    names::{self, Miss},
    rules::{Ratio, Rules, Verb},
};

/// A corps' place in its theatre's order of battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CorpsId(pub usize);

/// Whatever takes orders (rule 2.5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Corps(CorpsId),
    Headquarters(ArmyId),
}

impl Unit {
    pub fn corps(self) -> Option<CorpsId> {
        if let Self::Corps(id) = self { Some(id) } else { None }
    }
}

/// When and where a corps is to come onto the map (rule 21.5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Expected {
    pub day: u32,
    pub square: Square,
}

/// The one order allowed on the day after a battle, in the light variant (section 12).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duty {
    pub day: u32,
    pub verb: Verb,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Corps {
    pub name: String,
    /// The army or the command that holds it.
    pub army: ArmyId,
    pub side: Side,
    pub commander: Commander,
    /// In the order of battle, the destroyed among them.
    pub brigades: Vec<Brigade>,
    pub order_of_march: Vec<BrigadeId>,
    /// None until it has arrived, and once it has left the map.
    pub square: Option<Square>,
    pub order: Order,
    /// The last day that ended with its retreat (rule 4.6).
    pub retreated_on: Option<u32>,
    pub duty: Option<Duty>,
    /// The days of supply that it is short of full (rule 13.1).
    pub eaten: u32,
    /// Its brigades that are detached or in garrison. They have no men here until they come back.
    pub away: Vec<BrigadeId>,
    /// One brigade that takes orders as a small corps (rule 14.1).
    pub is_detachment: bool,
    /// Its levels of it (rule 20.3).
    #[serde(default, skip_serializing_if = "is_nought")]
    pub fatigue: u32,
    /// Rule 20.10.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub entrenched: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due: Option<Expected>,
    /// The chief has taken it, and has not yet had its return (rule 21.4).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub released: bool,
    /// Its order came in a despatch, so the program leaves it be (rule 21.3).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub under_chief: bool,
}

pub fn is_nought(number: &u32) -> bool {
    *number == 0
}

impl Corps {
    /// On `halt` (rule 3.2), and marching in the order listed.
    pub fn new(
        name: String,
        army: ArmyId,
        side: Side,
        commander: Commander,
        brigades: Vec<Brigade>,
        square: Option<Square>,
    ) -> Self {
        let order_of_march = (0..brigades.len()).map(BrigadeId).collect();
        Self {
            name,
            army,
            side,
            commander,
            brigades,
            order_of_march,
            square,
            order: Order::default(),
            retreated_on: None,
            duty: None,
            eaten: 0,
            away: Vec::new(),
            is_detachment: false,
            fatigue: 0,
            entrenched: false,
            due: None,
            released: false,
            under_chief: false,
        }
    }

    /// Where its next march begins: its square, or the one by which it is to arrive.
    pub fn starting_point(&self) -> Option<Square> {
        self.square.or(self.due.map(|due| due.square))
    }

    /// It is neither on the map nor still to come.
    pub fn is_gone(&self) -> bool {
        self.starting_point().is_none()
    }

    /// The brigades that are not destroyed, in the order of battle.
    pub fn remaining(&self) -> impl Iterator<Item = (BrigadeId, &Brigade)> {
        self.brigades
            .iter()
            .enumerate()
            .map(|(place, brigade)| (BrigadeId(place), brigade))
            .filter(|(_, brigade)| !brigade.is_destroyed())
    }

    pub fn brigade_names(&self) -> impl Iterator<Item = (&str, BrigadeId)> {
        self.brigades.iter().map(|brigade| brigade.name.as_str()).zip((0..).map(BrigadeId))
    }

    /// What else its brigades go by. Several may share one of these, but none is a brigade's true name.
    pub fn other_names(&self) -> Vec<(String, BrigadeId)> {
        let mut others = Vec::new();
        let taken: HashSet<_> = self.brigades.iter().map(|brigade| names::key(&brigade.name)).collect();
        for (brigade, id) in self.brigades.iter().zip((0..).map(BrigadeId)).filter(|(it, _)| it.division.is_some()) {
            let mut own = HashSet::new();
            let is_free = |name: &String| !taken.contains(&names::key(name)) && own.insert(names::key(name));
            let all = brigade.names_by_division().into_iter().chain([brigade.own_name().into()]);
            others.extend(all.filter(is_free).map(|name| (name, id)));
        }
        others
    }

    /// By its name, or with its division as in `2nd Division Foot Battery`.
    pub fn brigade_named(&self, typed: &str) -> Result<BrigadeId, Miss> {
        names::find(typed, self.brigade_names()).or_else(|miss| {
            let key = names::key(typed);
            let fits = self.other_names().into_iter().filter(|(name, _)| names::key(name) == key);
            match fits.map(|(_, id)| id).collect::<Vec<_>>()[..] {
                [] => Err(miss),
                [id] => Ok(id),
                ref several => Err(Miss::Several(several.iter().map(|&id| self[id].name.clone()).collect())),
            }
        })
    }

    pub fn men(&self) -> u64 {
        self.brigades.iter().map(|brigade| u64::from(brigade.men)).sum()
    }

    pub fn guns(&self) -> u64 {
        self.brigades.iter().map(|brigade| u64::from(brigade.guns)).sum()
    }

    pub fn formed_cavalry(&self) -> u64 {
        let formed = self.brigades.iter().filter(|it| it.arm == Arm::Cavalry && it.state == BrigadeState::Formed);
        formed.map(|brigade| u64::from(brigade.men)).sum()
    }

    /// A detachment that is off the map because it has been taken back or gone into garrison, not destroyed.
    pub fn has_rejoined(&self) -> bool {
        self.is_detachment && !self.away.is_empty()
    }

    /// The days of supply in hand. None if the rule is off (rule 13.1).
    pub fn supply(&self, rules: &Rules) -> Option<u32> {
        rules.supply.enabled.then(|| rules.supply.corps_carries.saturating_sub(self.eaten))
    }

    /// One of its brigades' state, or where that has gone.
    pub fn state_of(&self, id: BrigadeId) -> &'static str {
        match &self[id] {
            _ if self.away.contains(&id) => "detached",
            brigade if brigade.is_destroyed() => "destroyed",
            brigade => brigade.state.name(),
        }
    }

    /// The brigade as a small corps of its own, named as in `11 Cavalry of 4 French` (rule 14.1).
    pub fn detachment(&self, id: BrigadeId) -> Self {
        let (name, brigades) = (self.detachment_name(id), vec![self[id].clone()]);
        let troops = Self::new(name, self.army, self.side, Commander::default(), brigades, self.square);
        Self {
            is_detachment: true,
            eaten: self.eaten,
            fatigue: self.fatigue,
            retreated_on: self.retreated_on,
            released: self.released,
            under_chief: self.under_chief,
            ..troops
        }
    }

    pub fn detachment_name(&self, id: BrigadeId) -> String {
        format!("{} of {}", self[id].name, self.name)
    }

    /// The brigade has no men here until it comes back.
    pub fn send_away(&mut self, id: BrigadeId) {
        (self[id].men, self[id].guns) = (0, 0);
        self.away.push(id);
    }

    pub fn is_mounted(&self) -> bool {
        self.arm() == Some(Arm::Cavalry)
    }

    /// Infantry if it has any, or else cavalry, or else guns.
    pub fn arm(&self) -> Option<Arm> {
        Arm::ALL.into_iter().find(|&arm| self.remaining().any(|(_, brigade)| brigade.arm == arm))
    }

    pub fn is_broken(&self, rules: &Rules) -> bool {
        let unsteady = self.remaining().filter(|(_, brigade)| brigade.state != BrigadeState::Formed).count();
        unsteady > 0 && Ratio(unsteady as u64, self.remaining().count() as u64) >= rules.broken_at
    }
}

impl std::ops::Index<BrigadeId> for Corps {
    type Output = Brigade;

    fn index(&self, id: BrigadeId) -> &Brigade {
        &self.brigades[id.0]
    }
}

impl std::ops::IndexMut<BrigadeId> for Corps {
    fn index_mut(&mut self, id: BrigadeId) -> &mut Brigade {
        &mut self.brigades[id.0]
    }
}
