//! What the diary says of the dice: the commitment at first, and at the end the secret and every roll.
//! This is the shape of `dice.json`, which players keep, so fields may be added but never changed.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{History, State},
    engine::{Settlement, Theatre},
    ground::Square,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DiceRecord {
    pub format: u32,
    pub campaign: String,
    pub commitment: String,
    pub secret: Option<String>,
    pub rolls: Vec<PublishedRoll>,
    pub chart_battles: Vec<ChartBattle>,
    /// Empty unless a secret was lost and replaced.
    pub lost_secret: Vec<Unchecked>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PublishedRoll {
    pub theatre: String,
    pub day: u32,
    /// The very text that keys the roll.
    pub purpose: String,
    pub faces: Vec<u8>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChartBattle {
    pub id: String,
    pub theatre: String,
    pub day: u32,
    pub point: Square,
    pub total: u8,
    pub dice: Dice,
}

/// Whose dice gave a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dice {
    Program,
    Umpire,
}

/// Days that were rolled with a secret since lost.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unchecked {
    pub theatre: String,
    pub up_to_day: u32,
}

impl DiceRecord {
    pub const FORMAT: u32 = 1;

    /// The commitment alone.
    pub fn sealed(state: &State) -> Self {
        Self {
            format: Self::FORMAT,
            campaign: state.name.clone(),
            commitment: state.commitment.hash.clone(),
            secret: None,
            rolls: Vec::new(),
            chart_battles: Vec::new(),
            lost_secret: Vec::new(),
        }
    }

    /// Sealed too, until the secret is out.
    pub fn of(state: &State, history: &History) -> Self {
        let mut record = Self { secret: state.revealed.clone(), ..Self::sealed(state) };
        for (index, present) in state.theatres.iter().enumerate().filter(|_| state.revealed.is_some()) {
            let mut eve = None;
            history.each_day(index, |theatre| {
                eve.get_or_insert(theatre.day);
                record.add_day(theatre);
            });
            let up_to_day = state.commitment.from_day[index].saturating_sub(1);
            if eve.is_some_and(|eve| eve < up_to_day) {
                record.lost_secret.push(Unchecked { theatre: present.name.clone(), up_to_day });
            }
        }
        record
    }

    fn add_day(&mut self, theatre: &Theatre) {
        self.rolls.extend(theatre.today.rolls.iter().map(|roll| PublishedRoll {
            theatre: theatre.name.clone(),
            day: theatre.day,
            purpose: roll.purpose.to_string(),
            faces: roll.faces.clone(),
        }));
        self.chart_battles.extend(theatre.today.encounters.iter().filter_map(|battle| {
            let Settlement::Chart { total, umpires_dice } = battle.outcome.as_ref()?.by else { return None };
            Some(ChartBattle {
                id: theatre.battle_id(battle),
                theatre: theatre.name.clone(),
                day: theatre.day,
                point: battle.point,
                total,
                dice: if umpires_dice { Dice::Umpire } else { Dice::Program },
            })
        }));
    }
}
