//! Section 6: the odds, and who fights or withdraws.

use std::cmp::Ordering;

use super::{
    Decision, Encounter, Entry, Hour, Kind, Muster, Odds, Table, Tally, Theatre, contact::contacts_of,
    occupancy::Occupancy, options::house, ruling::Directed,
};
use crate::{
    forces::{Corps, CorpsId, Side},
    ground::Square,
    rules::{Count, Ratio, Rules, Verb, Withdraws},
};

/// The encounter that these corps make. Each side must have one on the map.
pub(super) fn judge(
    theatre: &Theatre,
    occupancy: &Occupancy,
    point: Square,
    hour: Hour,
    table: Table,
    mut members: Vec<CorpsId>,
) -> Encounter {
    members.sort_unstable();
    let odds = odds(theatre, &members);
    let entry = |&id: &CorpsId| {
        let corps = &theatre[id];
        let square = corps.square?;
        let in_contact = contacts_of(theatre, occupancy, id).next().is_some();
        let decision = match inclination(corps, odds, &theatre.rules) {
            // Rule 6.3: out of contact, only a corps on attack or hold keeps its side on the field.
            Decision::Stands if in_contact || matches!(corps.order.verb, Verb::Attack | Verb::Hold) => Decision::Stands,
            _ if !in_contact => Decision::Follows,
            _ if occupancy.open_squares(square, corps.side).next().is_none() => Decision::Cornered,
            withdraws => withdraws,
        };
        let faces =
            contacts_of(theatre, occupancy, id).find(|&(enemy, at)| table.contains(at) && members.contains(&enemy));
        Some(Entry {
            corps: id,
            side: corps.side,
            square,
            verb: corps.order.verb,
            in_contact,
            decision,
            arrival: table.arrival(theatre, id, square, faces.map(|(_, at)| at)),
            muster: corps.brigades.iter().map(Muster::of).collect(),
            off_table: Vec::new(),
        })
    };
    let mut corps: Vec<_> = members.iter().filter_map(entry).collect();
    house::at_the_table(theatre, &mut corps);
    let stands = Side::BOTH.map(|side| corps.iter().any(|entry| entry.side == side && entry.decision.stands()));
    Encounter {
        point,
        hour,
        table,
        corps,
        odds,
        stands,
        kind: kind(stands, odds, &theatre.rules),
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
            self.kind = kind(self.stands, self.odds, rules);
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

/// Rule 6.4.
fn kind(stands: [bool; 2], odds: Odds, rules: &Rules) -> Kind {
    match stands {
        [true, true] if odds.ratio >= rules.odds.uneven => Kind::Chart,
        [true, true] => Kind::Table,
        _ => Kind::Withdrawal,
    }
}

/// Rule 6.2, for a corps that is free to go.
fn inclination(corps: &Corps, odds: Odds, rules: &Rules) -> Decision {
    match rules.withdraws_at.on(corps.order.verb) {
        _ if corps.is_broken(rules) => Decision::WithdrawsBroken,
        Withdraws::Always => Decision::WithdrawsByOrder,
        Withdraws::At(figure) if odds.stronger == Some(corps.side.enemy()) && odds.ratio >= figure => {
            Decision::WithdrawsAtOdds(figure)
        }
        Withdraws::At(_) | Withdraws::Never => Decision::Stands,
    }
}

/// Rule 6.1.
fn odds(theatre: &Theatre, members: &[CorpsId]) -> Odds {
    let rules = theatre.rules.odds;
    let largest = members.iter().map(|&id| theatre[id].men()).max().unwrap_or(1);
    let tallies = Side::BOTH.map(|side| {
        let corps = members.iter().map(|&id| &theatre[id]).filter(|corps| corps.side == side);
        // A detachment counts for its men alone (rule 14.1).
        let counts = |corps: &&Corps| !corps.is_detachment && Ratio(corps.men(), largest) >= rules.remnant;
        Tally { men: corps.clone().map(Corps::men).sum(), corps: corps.filter(counts).count().max(1) as u64 }
    });
    let stronger = stronger(tallies, rules.count);
    let ratio = stronger.map_or(Ratio::EVEN, |side| {
        let (more, fewer) = (tallies[side.index()], tallies[side.enemy().index()]);
        let (men, corps) = (Ratio(more.men, fewer.men), Ratio(more.corps, fewer.corps));
        match rules.count {
            Count::Both => men.max(corps),
            Count::Men => men,
            Count::Corps => corps,
        }
    });
    Odds { tallies, stronger, ratio }
}

pub(super) fn stronger([first, second]: [Tally; 2], count: Count) -> Option<Side> {
    let (men, corps) = (first.men.cmp(&second.men), first.corps.cmp(&second.corps));
    let lead = match count {
        Count::Both => men.then(corps),
        Count::Men => men,
        Count::Corps => corps,
    };
    match lead {
        Ordering::Greater => Some(Side::First),
        Ordering::Less => Some(Side::Second),
        Ordering::Equal => None,
    }
}
