//! Section 6: the odds, and who fights or withdraws.

use super::{
    Decision, Encounter, Entry, Hour, Kind, Muster, Odds, Table, Tally, Theatre, contact::contacts_of,
    manoeuvre::Cover, occupancy::Occupancy, options::house, ruling::Directed,
};
use crate::{
    forces::{CorpsId, Side},
    ground::Square,
    rules::{Count, Ratio, Rules, Tabletop, Verb, Withdraws},
};

/// The encounter that these corps make. Each side must have one on the map.
pub(super) fn judge(
    theatre: &Theatre,
    occupancy: &Occupancy,
    point: Square,
    hour: Hour,
    (table, top): (Table, Tabletop),
    mut members: Vec<CorpsId>,
) -> Encounter {
    members.sort_unstable();
    let present = members.iter().map(|&id| &theatre[id]);
    let odds = Odds::of(present.map(|corps| (corps.side, corps.men(), corps.is_detachment)), &theatre.rules);
    let covers: Vec<_> = members.iter().map(|&id| Cover::of(theatre, occupancy, id)).collect();
    let present = members.iter().zip(&covers).map(|(&id, cover)| (&theatre[id], cover.is_some()));
    let present = present.map(|(corps, has_cover)| (corps.side, corps.men(), corps.is_detachment, has_cover));
    let on_the_ground = Odds::on_the_ground(present, &theatre.rules);
    let entry = |(&id, &cover): (&CorpsId, _)| {
        let corps = &theatre[id];
        let square = corps.square?;
        let in_contact = contacts_of(theatre, occupancy, id).next().is_some();
        let (verb, broken) = (corps.order.verb, corps.is_broken(&theatre.rules));
        let inclination = match theatre.is_screening(id) {
            true if in_contact => Decision::Screens,
            true => Decision::Follows,
            false => on_the_ground.decision(corps.side, verb, broken, in_contact, &theatre.rules),
        };
        let decision = match inclination {
            stays @ (Decision::Stands | Decision::Follows) => stays,
            _ if occupancy.open_squares(square, corps.side).next().is_none() => Decision::Cornered,
            withdraws => withdraws,
        };
        let faces =
            contacts_of(theatre, occupancy, id).find(|&(enemy, at)| table.contains(at) && members.contains(&enemy));
        Some(Entry {
            corps: id,
            side: corps.side,
            square,
            verb,
            in_contact,
            decision,
            arrival: table.arrival(theatre, top, id, square, faces.map(|(_, at)| at)),
            muster: corps.brigades.iter().map(Muster::of).collect(),
            off_table: Vec::new(),
            cover,
            fatigue: corps.fatigue,
        })
    };
    let mut corps: Vec<_> = members.iter().zip(&covers).filter_map(entry).collect();
    house::at_the_table(theatre, top.moves, &mut corps);
    let stands = Side::BOTH.map(|side| corps.iter().any(|entry| entry.side == side && entry.decision.stands()));
    Encounter {
        point,
        hour,
        table,
        tabletop: Some(top),
        corps,
        odds,
        stands,
        kind: odds.kind(stands, &theatre.rules),
        game: None,
        outcome: None,
    }
}

impl Encounter {
    /// The umpire decides for a corps, and so for its side (rule 10.1).
    pub(super) fn overrule(&mut self, corps: CorpsId, stands: bool, rules: &Rules) {
        let Some(entry) = self.corps.iter_mut().find(|entry| entry.corps == corps) else { return };
        entry.decision = Decision::Ruled { stands };
        if std::mem::replace(&mut self.stands[entry.side.index()], stands) != stands {
            self.kind = self.odds.kind(self.stands, rules);
        }
    }

    /// Rulings made before dawn, in the order that they were made: first who stands, then where it is fought.
    pub(super) fn obey_directives(&mut self, theatre: &Theatre) {
        let mut sent = None;
        for directive in theatre.directives.iter().filter(|directive| directive.day == theatre.day) {
            match directive.what {
                Directed::Stand(stands) => self.overrule(directive.corps, stands, &theatre.rules),
                Directed::Send(to) if self.entry(directive.corps).is_some() => sent = Some(to),
                _ => {}
            }
        }
        self.kind = sent.filter(|_| self.is_battle()).unwrap_or(self.kind);
    }
}

impl Odds {
    /// Rule 6.1, from the side and the men of each corps, and whether it is a detachment.
    pub fn of(present: impl Iterator<Item = (Side, u64, bool)> + Clone, rules: &Rules) -> Self {
        Self::weighed(present.map(|(side, men, is_detachment)| (side, men, is_detachment, 1)), rules)
    }

    /// Those by which the corps decide whether to stand, given also which of them have cover (rule 20.10).
    pub fn on_the_ground(present: impl Iterator<Item = (Side, u64, bool, bool)> + Clone, rules: &Rules) -> Self {
        let Ratio(covered, bare) = rules.manoeuvre.ground_counts.worth;
        let weigh =
            |(side, men, is_detachment, has_cover)| (side, men, is_detachment, if has_cover { covered } else { bare });
        Self::weighed(present.map(weigh), rules)
    }

    fn weighed(present: impl Iterator<Item = (Side, u64, bool, u64)> + Clone, rules: &Rules) -> Self {
        let largest = present.clone().map(|(_, men, ..)| men).max().unwrap_or(1);
        let (mut tallies, mut least) = ([Tally { men: 0, corps: 0 }; 2], [1; 2]);
        for (side, men, is_detachment, weight) in present {
            let (tally, least) = (&mut tallies[side.index()], &mut least[side.index()]);
            tally.men += men * weight;
            // A detachment counts for its men alone (rule 14.1).
            tally.corps += weight * u64::from(!is_detachment && Ratio(men, largest) >= rules.odds.remnant);
            *least = weight.max(*least);
        }
        let tallies = [0, 1].map(|side| Tally { corps: tallies[side].corps.max(least[side]), ..tallies[side] });
        let stronger = stronger(tallies, rules.odds.count);
        let ratio = stronger.map_or(Ratio::EVEN, |side| {
            let (more, fewer) = (tallies[side.index()], tallies[side.enemy().index()]);
            let (men, corps) = (Ratio(more.men, fewer.men), Ratio(more.corps, fewer.corps));
            match rules.odds.count {
                Count::Both => men.max(corps),
                Count::Men => men,
                Count::Corps => corps,
            }
        });
        Self { tallies, stronger, ratio }
    }

    /// Rules 6.2 and 6.3, for a corps that is free to go.
    pub fn decision(self, side: Side, verb: Verb, broken: bool, in_contact: bool, rules: &Rules) -> Decision {
        let inclination = match rules.withdraws_at.on(verb) {
            _ if broken => Decision::WithdrawsBroken,
            Withdraws::Always => Decision::WithdrawsByOrder,
            Withdraws::At(figure) if self.stronger == Some(side.enemy()) && self.ratio >= figure => {
                Decision::WithdrawsAtOdds(figure)
            }
            Withdraws::At(_) | Withdraws::Never => Decision::Stands,
        };
        // Out of contact, only a corps on attack or hold keeps its side on the field.
        let keeps_the_field = inclination == Decision::Stands && matches!(verb, Verb::Attack | Verb::Hold);
        if in_contact || keeps_the_field { inclination } else { Decision::Follows }
    }

    /// Rule 6.4.
    pub fn kind(self, stands: [bool; 2], rules: &Rules) -> Kind {
        match stands {
            [true, true] if self.ratio >= rules.odds.uneven => Kind::Chart,
            [true, true] => Kind::Table,
            _ => Kind::Withdrawal,
        }
    }
}

pub(super) fn stronger([first, second]: [Tally; 2], count: Count) -> Option<Side> {
    let (men, corps) = (first.men.cmp(&second.men), first.corps.cmp(&second.corps));
    let lead = match count {
        Count::Both => men.then(corps),
        Count::Men => men,
        Count::Corps => corps,
    };
    Side::victor([lead.is_lt(), lead.is_gt()])
}
