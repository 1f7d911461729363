//! The same, with every optional rule on (sections 13 to 19), and in half of them the rules of manoeuvre too.

use std::sync::Arc;

use proptest::prelude::*;

use super::{assert_possible, play, play_out, random::Chance, recorded_change, seeded};
use crate::{
    engine::{
        Command, Event, Theatre,
        options::{Depot, Garrison, HoldTowns, OptionalEvent as Happened, SiegeRound, Victory},
        orders,
    },
    files::Source,
    forces::{Arm, BrigadeId, CorpsId, Order, Side, Task, Unit},
    ground::Square,
    input::scenario,
    letters::OrderReader,
    rules::{Purpose, Ratio, Rules, Verb},
    view::commander::CommanderView,
};

impl Chance {
    /// Supply is short and couriers are slow, so that both bite within a few days.
    pub(super) fn later(&mut self) -> Theatre {
        let mut theatre = self.theatre("t");
        let plain = std::mem::replace(&mut theatre.rules, Rules::preset("later").unwrap());
        let rules = &mut theatre.rules;
        (rules.stacking, rules.contact.diagonal, rules.chart.dice) =
            (plain.stacking, plain.contact.diagonal, plain.chart.dice);
        (rules.supply.corps_carries, rules.couriers.squares) = (self.pick(&[2, 4]), self.pick(&[3, 12]));
        (rules.night.advance, rules.chart.cap_losses, rules.detachments.surrenders_at) =
            (true, true, self.pick(&[1, 2]));
        let map = Arc::make_mut(&mut theatre.map);
        let sites: Vec<_> = map.squares().filter(|&at| map.can_hold_a_corps(at) && self.one_in(4)).collect();
        for &at in &sites {
            map.add_town(format!("Town of {at}"), at);
            map.fortresses.extend(self.one_in(2).then_some(at));
        }
        for &at in &sites {
            let (corps, _) = theatre.corps_on_map().min_by_key(|(_, square)| square.distance_squared(at)).unwrap();
            if theatre.map.has_road(at) {
                theatre.options.depots.insert(at, Depot { army: theatre[corps].army, days: 2 });
            }
            let place = BrigadeId(0);
            let is_fit = theatre[corps][place].arm == Arm::Infantry && theatre[corps].away.is_empty();
            let is_free =
                theatre.map.fortresses.contains(&at) && theatre.corps_on_map().all(|(_, square)| square != at);
            if is_fit && is_free && theatre[corps].remaining().count() > 1 {
                let garrison =
                    Garrison { corps, place, brigade: theatre[corps][place].clone(), points_lost: 0, eaten: 0 };
                theatre.options.garrisons.insert(at, garrison);
                theatre[corps].send_away(place);
            }
        }
        let hold = sites.first().map(|&town| HoldTowns { towns: vec![town], nights: 7 });
        let starting_men = Side::BOTH.map(|side| theatre.men_of(side));
        theatre.options.victory =
            Some(Victory { hold: [hold.clone(), hold], under: Some(Ratio(1, 4)), starting_men, points: None });
        play(&mut theatre, Command::Begin);
        theatre
    }

    /// The order, or a halt, with whichever of some random tasks can be obeyed.
    pub(super) fn with_tasks(&mut self, theatre: &Theatre, unit: Unit, order: Order) -> Order {
        let mut order = if self.one_in(2) { Order::new(Verb::Hold) } else { order };
        let (here, army) = (theatre.square_of(unit).unwrap(), theatre.army_of(unit));
        for _ in 0..self.below(7) {
            let brigade = BrigadeId(self.below(theatre.as_corps(unit).map_or(1, |corps| corps.brigades.len())));
            let depots = theatre.options.depots.iter().filter(|(_, depot)| depot.army == army).map(|(&at, _)| at);
            let depots: Vec<_> = depots.chain([here]).collect();
            let walls = theatre.options.garrisons.iter().filter(|(_, it)| theatre[it.corps].side != theatre[army].side);
            let walls = walls.map(|(&at, _)| at).min_by_key(|at| at.distance_squared(here));
            let (square, other) = (self.square(&theatre.map), CorpsId(self.below(theatre.corps.len())));
            let (from, to) = (self.pick(&depots), self.pick(&depots));
            let away = theatre.as_corps(unit).and_then(|corps| corps.away.first().copied());
            let mut more = order.clone();
            more.tasks.push(self.pick(&[
                Task::Resupply,
                Task::Draw { days: 1, from },
                Task::OpenDepot,
                Task::Convoy { days: 2, from, to },
                Task::Detach { brigade, to: Some(square) },
                Task::TakeBack(away.unwrap_or(brigade)),
                Task::Rejoin,
                Task::CavalryRecce(square),
                Task::Garrison(brigade),
                Task::Besiege(walls.unwrap_or(square)),
                Task::Support(theatre[other].name.clone()),
            ]));
            if !order.tasks.contains(&more.tasks[order.tasks.len()]) {
                order = orders::check(theatre, unit, theatre.day + 1, more).unwrap_or(order);
            }
        }
        order
    }
}

fn campaign(seed: u64, rulings: bool, check: impl FnMut(&Theatre, &Theatre, &[Event])) {
    let mut chance = Chance::new(seed);
    play_out(if seed.is_multiple_of(2) { chance.later() } else { chance.club() }, chance, rulings, check);
}

fn optional(events: &[Event]) -> impl Iterator<Item = &Happened> {
    events.iter().filter_map(|event| if let Event::Optional(event) = event { Some(&**event) } else { None })
}

fn men(theatre: &Theatre) -> i64 {
    Side::BOTH.map(|side| theatre.men_of(side) as i64).iter().sum()
}

fn men_lost(event: &Happened) -> u32 {
    match event {
        Happened::Starved { losses, .. } => losses.iter().map(|(_, lost)| lost.men).sum(),
        Happened::Besieged { lost, .. } => lost.map_or(0, |(_, lost)| lost.men),
        Happened::HeldOut { lost, .. } | Happened::GarrisonStarved { lost, .. } => *lost,
        Happened::GarrisonSurrendered { men, .. } => *men,
        _ => 0,
    }
}

/// Every brigade that is away is in one place, and no enemy is inside its walls.
pub(super) fn assert_accounted_for(theatre: &Theatre) {
    assert_possible(theatre);
    let whole = || theatre.corps_ids().filter(|&id| !theatre[id].is_detachment);
    assert_eq!(whole().map(|id| theatre.reunited(id).men() as i64).sum::<i64>(), men(theatre));
    for id in whole() {
        assert!(theatre[id].away.iter().all(|&brigade| theatre.brigade_at(id, brigade).is_some()));
    }
    for (corps, square) in theatre.corps_on_map() {
        let garrison = theatre.options.garrisons.get(&square);
        assert!(garrison.is_none_or(|garrison| theatre[garrison.corps].side == theatre[corps].side));
    }
}

/// All that a commander has to go on, but for the day that is past.
pub(super) fn outlook(theatre: &Theatre) -> Vec<String> {
    let of_army = |army| {
        let mut view = CommanderView::of(theatre, army);
        view.holdings.letters.clear();
        let corps = view.in_the_field().map(|(own, at)| {
            (
                &own.corps.name,
                at,
                (own.corps.eaten, own.corps.fatigue, own.corps.entrenched),
                Vec::from_iter(own.corps.remaining()),
            )
        });
        let mut corps: Vec<_> = corps.map(|corps| format!("{corps:?}")).collect();
        corps.sort();
        format!("{corps:?} {:?} {:?} {:?} {:?}", view.bridges, view.holdings, view.sightings, view.meetings)
    };
    theatre.army_ids().map(of_army).collect()
}

pub(super) fn exported(theatre: &Theatre) -> String {
    scenario::export(&scenario::Scenario {
        name: "Random".into(),
        theatres: vec![theatre.clone()],
        ..Default::default()
    })
    .unwrap()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn what_a_commander_knows_is_enough_for_all_that_he_is_told(seed: u64, rulings: bool) {
        campaign(seed, rulings, |_, after, _| super::assert_the_fog_hides_nothing_of_his_own(after));
    }

    #[test]
    fn men_are_conserved_but_for_recorded_losses_and_replacements(seed: u64) {
        campaign(seed, false, |before, after, events| {
            let lost: i64 = optional(events).map(|event| i64::from(men_lost(event))).sum();
            assert_eq!(men(after), men(before) + events.iter().map(recorded_change).sum::<i64>() - lost);
        });
    }

    #[test]
    fn every_brigade_is_in_one_place_whatever_is_ruled(seed: u64, rulings: bool) {
        campaign(seed, rulings, |_, after, _| assert_accounted_for(after));
    }

    #[test]
    fn the_events_alone_give_the_same_state(seed: u64) {
        campaign(seed, false, |before, after, events| {
            let (mut replayed, stored) = (before.clone(), serde_json::to_string(events).unwrap());
            serde_json::from_str::<Vec<Event>>(&stored).unwrap().iter().for_each(|event| replayed.apply(event));
            assert!(replayed == *after);
        });
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_order_reads_back_as_it_is_printed(seed: u64) {
        campaign(seed, false, |before, _, events| {
            let [Event::LetterTaken(letter)] = events else { return };
            let reader = OrderReader::new(before, letter.army);
            for (unit, order) in &letter.orders {
                let plain = order.plain(&before.map, before.as_corps(*unit));
                assert_eq!(reader.read(&plain, *unit).as_ref(), Ok(order), "{plain}");
            }
        });
    }

    #[test]
    fn an_export_keeps_all_that_the_optional_rules_hold(seed: u64) {
        campaign(seed, false, |_, after, events| {
            if events.contains(&Event::NightFell) && after.day % 2 == 0 {
                let text = exported(after);
                let loaded = scenario::from_sources(Source::new("export.yaml", text.as_str()), &[]);
                let loaded = loaded.unwrap_or_else(|faults| panic!("{faults}\n{text}")).theatres.remove(0);
                assert_eq!(outlook(&loaded), outlook(after));
                assert_eq!((&loaded.options.towns, &loaded.options.victory), (&after.options.towns, &after.options.victory));
                assert_eq!(exported(&loaded).matches("sent:").count(), text.matches("sent:").count());
            }
        });
    }
}

/// The round is worked out again here from its dice, as the rule is worded.
fn check_siege(after: &Theatre, events: &[Event], at: Square, lost: u32, round: SiegeRound) {
    let roll = after.today.rolls.iter().find(|roll| roll.purpose == Purpose::Siege { town: at }).unwrap();
    let total = i32::from(roll.total()) + (round.besieger - round.garrison).abs();
    let outside = optional(events)
        .any(|event| matches!(event, Happened::Besieged { at: town, lost: Some(_), .. } if *town == at));
    let (roller, other) = if round.garrison >= round.besieger { (lost > 0, outside) } else { (outside, lost > 0) };
    assert_eq!((roll.faces.len(), roller, other), (2, total <= 4, total >= 9));
    assert!((-2..=3).contains(&round.garrison) && (-4..=1).contains(&round.besieger));
}

/// Without this, the properties could hold only because nothing ever happened.
#[test]
fn random_campaigns_meet_every_optional_rule_and_sieges_go_by_their_dice() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..90 {
        let mut chance = Chance::new(seed);
        play_out(chance.later(), chance, false, |_, after, events| {
            for event in optional(events) {
                seen.extend(format!("{event:?}").split([' ', '(']).next().map(str::to_owned));
                if let Happened::HeldOut { at, round, lost, .. } = *event {
                    check_siege(after, events, at, lost, round);
                }
            }
        });
    }
    let turns = "Drew Starved DepotOpened ConvoySetOut ConvoyMoved ConvoyLost DepotLost Detached Rejoined Garrisoned \
        GarrisonRejoined HeldOut GarrisonSurrendered Scouted CourierSent CourierTaken NewsCame MarchedToTheGuns Advanced \
        TownsTaken Decided";
    let missed: Vec<_> = turns.split_whitespace().filter(|turn| !seen.contains(*turn)).collect();
    assert!(missed.is_empty(), "no random campaign had {missed:?}");
}

#[test]
fn with_the_optional_rules_off_none_of_them_does_anything() {
    for seed in 0..20 {
        super::campaign(seed, true, |_, after, events| {
            assert!(optional(events).next().is_none() && after.options == Default::default());
        });
    }
}
