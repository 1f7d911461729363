//! A theatre as one commander knows it (section 11). This is the fog's one exit: whatever reads his letter, previews his
//! march or serves his seat starts from here, so neither its answer nor its refusal can tell him more.
//!
//! It is built field by field, so a field that is added to the theatre does not compile until it has been judged here.

use std::ops::Deref;

use crate::{
    campaign::{ArmyAt, State},
    engine::{
        Cupboard, Decision, Encounter, Entry, Kind, Loss, Muster, Odds, Outcome, Settlement, Tally, Theatre, Today,
        UnitDay,
        generals::{Fallen, Post},
        options::{self, Dispatch, Options, Victory},
        ruling::Directed,
    },
    forces::{Army, ArmyId, BrigadeId, BrigadeState, Commander, Corps, CorpsId, Side, Strength, Task},
    ground::Square,
    rules::Ratio,
};

/// Other armies and their corps keep their places in it, so that every id means what it did, but little else.
pub struct Known(Theatre);

impl Known {
    pub fn of(theatre: &Theatre, army: ArmyId) -> Self {
        Self(Fog { theatre, army: Some(army) }.theatre())
    }

    /// As a commander in another theatre knows it.
    pub fn from_afar(theatre: &Theatre) -> Self {
        Self(Fog { theatre, army: None }.theatre())
    }

    pub fn into_theatre(self) -> Theatre {
        self.0
    }
}

impl Deref for Known {
    type Target = Theatre;

    fn deref(&self) -> &Theatre {
        &self.0
    }
}

impl State {
    pub fn known(&self, (theatre, army): ArmyAt) -> Known {
        Known::of(&self.theatres[theatre], army)
    }
}

#[derive(Clone, Copy)]
struct Fog<'a> {
    theatre: &'a Theatre,
    army: Option<ArmyId>,
}

fn those<'a, T: Clone + 'a, C: FromIterator<T>>(all: impl IntoIterator<Item = &'a T>, known: impl Fn(&T) -> bool) -> C {
    all.into_iter().filter(|it| known(it)).cloned().collect()
}

impl Fog<'_> {
    fn is_his(self, army: ArmyId) -> bool {
        self.army == Some(army)
    }

    fn owns(self, corps: CorpsId) -> bool {
        self.is_his(self.theatre[corps].army)
    }

    fn was_at(self, encounter: &Encounter) -> bool {
        encounter.corps.iter().any(|entry| self.owns(entry.corps))
    }

    /// A table shows both sides whole, for as long as the game lasts.
    fn is_at_table(self, encounter: &Encounter) -> bool {
        encounter.kind == Kind::Table && encounter.is_waiting() && self.was_at(encounter)
    }

    fn theatre(self) -> Theatre {
        let theatre = self.theatre;
        Theatre {
            name: theatre.name.clone(),
            slug: theatre.slug.clone(),
            start: theatre.start,
            rules: theatre.rules.clone(),
            map: theatre.map.clone(),
            sides: theatre.sides.clone(),
            armies: theatre.seat_ids().map(|army| self.army(army)).collect(),
            corps: theatre.corps_ids().map(|corps| self.corps(corps)).collect(),
            day: theatre.day,
            letters: those(&theatre.letters, |letter| self.is_his(letter.army)),
            strays: those(&theatre.strays, |stray| self.is_his(stray.army)),
            notes: those(&theatre.notes, |note| self.is_his(note.army)),
            // He hears of any other on its day, and not before.
            directives: those(&theatre.directives, |it| matches!(it.what, Directed::Fill(_)) && self.owns(it.corps)),
            rule_changes: theatre.rule_changes.clone(),
            options: self.options(),
            glossary: theatre.glossary.clone(),
            period: theatre.period.clone(),
            cupboard: self.cupboard(),
            today: self.today(),
            ended: theatre.ended,
        }
    }

    fn army(self, id: ArmyId) -> Army {
        let (army, nowhere) = (&self.theatre[id], Square::new(0, 0));
        if self.is_his(id) {
            return army.clone();
        }
        let is_ally = self.army.is_some_and(|own| self.theatre[own].side == army.side);
        let commander = Commander { name: army.commander.name.clone().filter(|_| is_ally), ..Commander::default() };
        // A depot holds more at an ally's base too, so he knows one where he has a depot. His own stands in for the rest.
        let has_depot = self.theatre.options.depots.get(&army.base).is_some_and(|depot| self.is_his(depot.army));
        let base = if has_depot { army.base } else { self.army.map_or(nowhere, |own| self.theatre[own].base) };
        let post = self.army.and_then(|own| self.theatre[own].posts.get(&id));
        let (headquarters, base) = post.map_or((nowhere, base), |&(_, post)| (post, army.base));
        let bare = Army::new(army.name.clone(), army.side, commander, headquarters, base);
        Army { player: army.player.clone(), chief: army.chief, dissolved: army.dissolved, ..bare }
    }

    fn corps(self, id: CorpsId) -> Corps {
        let (theatre, corps) = (self.theatre, &self.theatre[id]);
        if let Some(known) = self.army.and_then(|own| theatre.as_known_to(own, id)) {
            return known.clone();
        }
        let today = theatre.today.encounter_of(id).filter(|encounter| self.was_at(encounter));
        let name =
            if self.army.is_some_and(|own| theatre.knows_name(own, id)) { corps.name.clone() } else { String::new() };
        let brigades = if today.is_some_and(|it| self.is_at_table(it)) { corps.brigades.clone() } else { Vec::new() };
        // Which command has it is no part of what he knows. One that he has not heard of must not pass for his own.
        let host = theatre.host_of(id);
        let seat =
            if self.is_his(host) { theatre.seat_ids().find(|&it| theatre[it].chief == Some(host)) } else { None };
        let mut known = Corps::new(name, seat.unwrap_or(host), corps.side, Commander::default(), brigades, None);
        // A garrison knows when it is besieged.
        for (&town, _) in theatre.options.garrisons.iter().filter(|(_, garrison)| self.owns(garrison.corps)) {
            if options::besiegers(theatre, town).contains(&id) {
                (known.square, known.order.tasks) = (corps.square, vec![Task::Besiege(town)]);
            }
        }
        known
    }

    /// The boards are the umpire's own, and he has laid every table.
    fn cupboard(self) -> Cupboard {
        let mut cupboard = self.theatre.cupboard.clone();
        let battles = &self.theatre.today.encounters;
        cupboard.fought_with.retain(|&point, _| battles.iter().any(|it| it.point == point && self.was_at(it)));
        cupboard
    }

    fn options(self) -> Options {
        let all = &self.theatre.options;
        let (theatre, own) = (self.theatre, self.army.into_iter());
        let bridges = self.army.and_then(|army| all.bridges_known.get(&army));
        Options {
            bases_stocked: all.bases_stocked,
            depots: all.depots.clone().into_iter().filter(|(_, depot)| self.is_his(depot.army)).collect(),
            convoys: those(&all.convoys, |convoy| self.is_his(convoy.army)),
            garrisons: all.garrisons.clone().into_iter().filter(|(_, garrison)| self.owns(garrison.corps)).collect(),
            messages: those(&all.messages, |message| self.is_his(message.from)),
            // He goes on expecting a courier who has been taken (rule 15.2).
            dispatches: (own.clone().flat_map(|own| options::sent_by(theatre, own)))
                .map(|it| Dispatch { taken: it.is_overdue(theatre.day), ..it.clone() })
                .collect(),
            transfers: those(&all.transfers, |transfer| self.is_his(theatre.host(transfer.to))),
            delivered: those(&all.delivered, |letter| self.is_his(letter.to)),
            victory: all.victory.clone().map(|victory| Victory { starting_men: [0; 2], ..victory }),
            towns: Default::default(),
            towns_known: all.towns_known.clone().into_iter().filter(|&(army, _)| self.is_his(army)).collect(),
            verdict: all.verdict,
            bridges: bridges.cloned().unwrap_or_default(),
            // He plans his subordinates' marches on his own map.
            bridges_known: (own.flat_map(|own| theatre.commands_of(own).chain([own])))
                .filter_map(|seat| Some((seat, bridges?.clone())))
                .collect(),
        }
    }

    fn today(self) -> Today {
        let (theatre, today) = (self.theatre, &self.theatre.today);
        let march = |day: &UnitDay, is_his| if is_his { day.clone() } else { UnitDay::default() };
        Today {
            corps: today.corps.iter().zip(theatre.corps_ids()).map(|(day, id)| march(day, self.owns(id))).collect(),
            headquarters: (today.headquarters.iter().zip(theatre.seat_ids()))
                .map(|(day, id)| march(day, self.is_his(id)))
                .collect(),
            encounters: today.encounters.iter().filter(|it| self.was_at(it)).map(|it| self.encounter(it)).collect(),
            rolls: Vec::new(),
            hidden_rolls: Vec::new(),
            story: those(&today.story, |event| event.unit().is_some_and(|unit| self.is_his(theatre.army_of(unit)))),
            rulings: those(&today.rulings, |ruled| ruled.armies.iter().any(|&army| self.is_his(army))),
            night_fell: today.night_fell,
            weather: today.weather,
            outgoing_rules: today.outgoing_rules.clone(),
            outgoing_map: today.outgoing_map.clone(),
            recounted: those(&today.recounted, |&corps| self.owns(corps)),
            written: those(&today.written, |&(unit, _)| self.is_his(theatre.army_of(unit))),
        }
    }

    fn encounter(self, encounter: &Encounter) -> Encounter {
        let entry = |entry: &Entry| {
            if self.owns(entry.corps) || self.is_at_table(encounter) {
                return entry.clone();
            }
            let men = saturated(self.theatre.rules_of_the_day().sight.rough_men(entry.men()));
            let muster = vec![Muster { men, guns: 0, state: BrigadeState::default() }];
            let (verb, decision) = (entry.arrival.orders, Decision::Follows);
            Entry { verb, decision, muster, off_table: Vec::new(), cover: None, fatigue: 0, ..*entry }
        };
        Encounter {
            corps: encounter.corps.iter().map(entry).collect(),
            stands: encounter.stands,
            hour: encounter.hour,
            outcome: encounter.outcome.as_ref().map(|outcome| self.outcome(encounter, outcome)),
            ..rumour(encounter)
        }
    }

    /// His own, and the names of the enemy's that were taken (rule 7.7).
    fn generals(self, encounter: &Encounter) -> Vec<Fallen> {
        let army_of = |fallen: &Fallen| self.theatre.army_with(fallen.post);
        let is_enemy = |army: ArmyId| self.army.is_some_and(|own| self.theatre[own].side != self.theatre[army].side);
        let taken = encounter.fallen().filter(|it| it.is_a_capture() && is_enemy(army_of(it))).map(|it| Fallen {
            post: Post::Army(self.theatre.host(army_of(it))),
            general: Commander { name: it.general.name.clone(), ..Commander::default() },
            successor: Commander::default(),
            ..it.clone()
        });
        encounter.fallen().filter(|it| self.is_his(army_of(it))).cloned().chain(taken).collect()
    }

    /// The enemy's losses are rounded, and all put down to one of his corps (rule 11.3).
    fn outcome(self, encounter: &Encounter, outcome: &Outcome) -> Outcome {
        let is_enemy = |side: &Side| encounter.of_side(*side).all(|entry| !self.owns(entry.corps));
        let rough = |men| saturated(self.theatre.rules_of_the_day().sight.rough_losses(men));
        let theirs = Side::BOTH.into_iter().filter(is_enemy).filter_map(|side| {
            let lost = Strength { men: rough(encounter.men_lost(side)), guns: 0 };
            let corps = encounter.of_side(side).next()?.corps;
            let prisoners = rough(encounter.prisoners(side));
            Some(Loss { corps, brigade: BrigadeId(0), lost, prisoners, state: BrigadeState::default() })
        });
        let mut losses: Vec<_> =
            outcome.losses.iter().copied().filter(|loss| self.owns(loss.corps)).chain(theirs).collect();
        losses.sort_by_key(|loss| (loss.corps, loss.brigade));
        Outcome {
            winner: outcome.winner,
            by: match outcome.by {
                Settlement::Chart { umpires_dice, .. } => Settlement::Chart { total: 0, umpires_dice },
                Settlement::Table => Settlement::Table,
            },
            losses,
            generals: self.generals(encounter),
            carried: outcome.carried,
            draw_retreats: outcome.draw_retreats,
            destroyed: those(&outcome.destroyed, |&corps| self.owns(corps)),
            retreats: those(&outcome.retreats, |&(corps, _)| self.owns(corps)),
            positions: those(&outcome.positions, |&(corps, _)| self.owns(corps)),
            story: outcome.story.clone(),
            full_story: None,
            confirmed: Vec::new(),
            photos: outcome.photos.clone(),
        }
    }
}

/// That a battle waits, and where, with nobody in it.
pub fn rumour(encounter: &Encounter) -> Encounter {
    Encounter {
        point: encounter.point,
        hour: Default::default(),
        table: encounter.table,
        tabletop: encounter.tabletop,
        corps: Vec::new(),
        odds: Odds { tallies: [Tally { men: 0, corps: 0 }; 2], stronger: None, ratio: Ratio(1, 1) },
        stands: [true; 2],
        kind: encounter.kind,
        game: encounter.game.clone(),
        outcome: None,
    }
}

fn saturated(men: u64) -> u32 {
    men.try_into().unwrap_or(u32::MAX)
}
