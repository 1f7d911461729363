//! Who was at a battle, by name.

use std::collections::HashMap;

use crate::{
    engine::{Encounter, Theatre},
    files::{
        directory::Directory,
        typed,
        yaml::{Field, Fields},
    },
    forces::{ArmyId, BrigadeId, CorpsId, Side},
    names, words,
};

pub struct RollCall<'a> {
    theatre: &'a Theatre,
    armies: Directory<ArmyId>,
    /// For each army that was there, its corps that were.
    corps: Vec<(ArmyId, Directory<CorpsId>)>,
    brigades: HashMap<CorpsId, Directory<BrigadeId>>,
}

impl<'a> RollCall<'a> {
    pub fn new(theatre: &'a Theatre, battle: &Encounter) -> Self {
        let present = || battle.corps.iter().map(|entry| (entry.corps, &theatre[entry.corps]));
        let mut armies: Vec<_> = present().map(|(_, corps)| corps.army).collect();
        armies.sort_unstable();
        armies.dedup();
        let corps_of =
            |army| present().filter(move |(_, corps)| corps.army == army).map(|(id, corps)| (corps.name.as_str(), id));
        let brigades_of =
            |id: CorpsId| theatre[id].brigades.iter().map(|brigade| brigade.name.as_str()).zip((0..).map(BrigadeId));
        Self {
            theatre,
            armies: armies.iter().map(|&army| (theatre[army].name.as_str(), army)).collect(),
            corps: armies.iter().map(|&army| (army, corps_of(army).collect())).collect(),
            brigades: present().map(|(id, _)| (id, brigades_of(id).collect())).collect(),
        }
    }

    /// A side, an army that stands for its side, or None for a draw.
    pub fn winner(&self, field: Field<'_>) -> Option<Option<Side>> {
        let sides = Side::BOTH.map(|side| (self.theatre.side_name(side), Some(side)));
        let choices = [sides[0], sides[1], ("draw", None)];
        let name = field.name()?;
        let by_army = || self.armies.get(&name).map(|army| Some(self.theatre[army].side));
        names::find(&name, choices).ok().or_else(by_army).or_else(|| field.choice(&choices))
    }

    /// The corps that a row names. Its `army` may be left out unless two had a corps of that name there.
    pub fn corps(&self, row: &Fields<'_>) -> Option<CorpsId> {
        let army = row.maybe("army", |field| self.armies.find(field, "among the armies in this battle"));
        let field = row.need("corps")?;
        let (army, name) = (army?, field.name()?);
        let searched = || self.corps.iter().filter(|(id, _)| army.is_none_or(|army| army == *id));
        match searched().filter_map(|(_, corps)| corps.get(&name)).collect::<Vec<_>>()[..] {
            [corps] => Some(corps),
            [] => field.refuse_with(|| {
                let there = searched().flat_map(|(_, corps)| corps.names()).zip(0..).collect::<Directory<usize>>();
                let of = army.map(|army| format!(" of {}", self.theatre[army].name)).unwrap_or_default();
                (format!("{}{of} was not in this battle", typed::excerpt(&name)), there.hint(&name))
            }),
            ref several => {
                let armies = words::choices(several.iter().map(|&corps| &self.theatre[self.theatre[corps].army].name));
                field.refuse(format!("more than one {name} was in this battle"), format!("Give its army: {armies}."))
            }
        }
    }

    pub fn brigade(&self, corps: CorpsId, field: Field<'_>) -> Option<BrigadeId> {
        self.brigades.get(&corps)?.find(field, &format!("in {}", self.theatre[corps].name))
    }
}
