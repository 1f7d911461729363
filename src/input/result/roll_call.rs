//! Who was at a battle, by name.

use crate::{
    engine::{Encounter, Theatre},
    files::{
        directory::Directory,
        typed,
        yaml::{Field, Fields},
    },
    forces::{ArmyId, BrigadeId, CorpsId, Side},
    names::{self, Miss},
    words,
};

pub struct RollCall<'a> {
    theatre: &'a Theatre,
    armies: Directory<ArmyId>,
    /// For each army that was there, its corps that were. Any of its commands stands for it, since a corps may have
    /// changed command between the battle and its amendment (rule 21.4).
    corps: Vec<(ArmyId, Directory<CorpsId>)>,
}

impl<'a> RollCall<'a> {
    pub fn new(theatre: &'a Theatre, battle: &Encounter) -> Self {
        let present = || battle.corps.iter().map(|entry| (entry.corps, &theatre[entry.corps]));
        let mut armies: Vec<_> = present().map(|(id, _)| theatre.host_of(id)).collect();
        armies.sort_unstable();
        armies.dedup();
        let corps_of =
            |army| present().filter(move |&(id, _)| theatre.host_of(id) == army).map(|(id, it)| (it.name.as_str(), id));
        Self {
            theatre,
            armies: (theatre.seat_ids().filter(|&seat| armies.contains(&theatre.host(seat))))
                .map(|army| (theatre[army].name.as_str(), army))
                .collect(),
            corps: armies.iter().map(|&army| (army, corps_of(army).collect())).collect(),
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

    pub fn army(&self, field: Field<'_>) -> Option<ArmyId> {
        self.armies.find(field, "among the armies in this battle")
    }

    /// The corps that a row names. Its `army` may be left out unless two had a corps of that name there.
    pub fn corps(&self, row: &Fields<'_>) -> Option<CorpsId> {
        let army = row.maybe("army", |field| self.army(field));
        let field = row.need("corps")?;
        let (army, name) = (army?, field.name()?);
        let searched = || self.corps.iter().filter(|(id, _)| army.is_none_or(|army| *id == self.theatre.host(army)));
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

    /// The brigade that a row names. Its `division` tells it from a namesake.
    pub fn brigade(&self, corps: CorpsId, row: &Fields<'_>) -> Option<BrigadeId> {
        let (corps, field) = (&self.theatre[corps], row.need("brigade")?);
        let (name, division) = (field.name()?, row.name("division"));
        let by_division = |miss| division.and_then(|it| corps.brigade_named(&format!("{name} {it}")).ok()).ok_or(miss);
        corps.brigade_named(&name).or_else(by_division).map_or_else(
            |miss: Miss| {
                let how_many = if matches!(miss, Miss::Several(_)) { "more than one" } else { "no" };
                field.refuse(format!("there is {how_many} {} in {}", typed::excerpt(&name), corps.name), miss.hint())
            },
            Some,
        )
    }
}
