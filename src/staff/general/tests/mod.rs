mod stratagems;

use std::collections::BTreeSet;

use super::{
    Aims, Atlas, Proposal, Reason,
    forecast::{Counter, Forecast},
    propose,
};
use crate::{
    engine::{self, Command, Dice, Theatre, orders},
    files::Source,
    forces::{ArmyId, BrigadeState, CorpsId, Order, Side, Unit},
    ground::Square,
    input::scenario,
    letters::{self, Dating},
    rules::Luck,
    rules::{Count, Ratio, Rules, Secret, Verb, Withdraws},
    staff::charge::Charge,
    tactical::{TableSetup, quick},
    view::commander::CommanderView,
};

const OURS: ArmyId = ArmyId(0);

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// Open ground, with a road along row 4 through Gotha at E4, and equal corps in these squares.
fn field(ours: &[&str], theirs: &[&str]) -> Theatre {
    field_with(ours, theirs, |yaml| yaml)
}

fn field_with(ours: &[&str], theirs: &[&str], edit: impl Fn(String) -> String) -> Theatre {
    let army = |side: &str, squares: &[&str]| {
        let brigades = "[{name: Foot, arm: infantry, men: 8000}, {name: Guard, arm: infantry, men: 8000}]";
        let corps = (1..=squares.len()).map(|number| format!("{{name: {number} {side}, brigades: {brigades}}}"));
        let deploy = (1..).zip(squares).map(|(number, square)| format!("{number} {side}: {square}"));
        let [corps, deploy] = [corps.collect::<Vec<_>>().join(", "), deploy.collect::<Vec<_>>().join(", ")];
        format!("{{side: {side}, name: {side} Army, order_of_battle: {{corps: [{corps}]}}, deploy: {{{deploy}}}}}")
    };
    let map = format!(
        "{{name: Field, grid: \"{}\", roads: [A4-I4], towns: {{Gotha: E4, Jena: I4}}}}",
        ".........\\n".repeat(7)
    );
    let (ours, theirs) = (army("Red", ours), army("Blue", theirs));
    let yaml = format!("start: 1813-08-01\ntheatres: [{{name: Field, map: {map}, armies: [{ours}, {theirs}]}}]");
    begun(scenario::from_sources(Source::new("field.yaml", edit(yaml)), &[]).unwrap().theatres.remove(0))
}

fn begun(mut theatre: Theatre) -> Theatre {
    engine::play(&mut theatre, Command::Begin, Dice::Hidden).unwrap();
    theatre
}

fn plan(theatre: &Theatre, army: ArmyId) -> (CommanderView, Proposal) {
    let view = CommanderView::of(theatre, army);
    let mut atlas = Atlas::new(&view.map, view.rules.march);
    let mut luck = Luck::from_words(&[&view.army, &view.day.to_string()]);
    let proposal = propose(&view, &Aims::of(&view, &mut atlas), &mut atlas, &mut luck);
    (view, proposal)
}

/// The program commands these armies, and the rest keep their orders.
fn play_day(theatre: &mut Theatre, armies: &[ArmyId]) {
    let secret = Secret::from_seed("general");
    for &army in armies {
        let letter = Charge::alone(theatre, army).letter(plan(theatre, army).1);
        engine::play(theatre, Command::TakeLetter(letter), Dice::Hidden).unwrap();
    }
    engine::play(theatre, Command::PlayDay, Dice::Keyed(&secret)).unwrap();
    let mut luck = Luck::from_words(&[&theatre.day.to_string()]);
    for battle in theatre.waiting().cloned().collect::<Vec<_>>() {
        let report = quick::fight(&TableSetup::of(theatre, &battle), &mut luck);
        engine::play(theatre, Command::Report { point: battle.point, report }, Dice::Keyed(&secret)).unwrap();
    }
}

#[test]
fn it_takes_an_empty_objective() {
    let mut theatre = field(&["B4"], &["I1"]);
    play_day(&mut theatre, &[OURS]);
    assert_eq!(theatre[CorpsId(0)].square, Some(square("E4")));
}

#[test]
fn its_leading_corps_scouts_while_no_enemy_is_known() {
    let (_, proposal) = plan(&field(&["A1", "A7"], &["I1"]), OURS);
    assert!(proposal.orders.iter().any(|proposed| proposed.order.verb == Verb::Recce), "{proposal:?}");
}

#[test]
fn it_brings_two_corps_against_one() {
    let mut theatre = field(&["C4", "C5"], &["E4"]);
    play_day(&mut theatre, &[OURS]);
    let [encounter] = &theatre.today.encounters[..] else { panic!("{:?}", theatre.today.encounters) };
    assert_eq!(encounter.odds.tallies.map(|tally| tally.corps), [2, 1]);
}

#[test]
fn it_does_not_march_one_corps_against_three() {
    let mut theatre = field(&["C4"], &["E3", "E4", "E5"]);
    for _ in 0..3 {
        play_day(&mut theatre, &[OURS]);
        let outnumbered = |encounter: &engine::Encounter| encounter.odds.tallies[1].corps > 1;
        assert!(!theatre.today.encounters.iter().any(outnumbered), "{:?}", theatre.today.encounters);
    }
}

#[test]
fn it_rests_a_broken_corps_until_it_has_rallied() {
    let mut theatre = field(&["A1", "D4"], &["I7"]);
    theatre[CorpsId(0)].brigades.iter_mut().for_each(|brigade| brigade.state = BrigadeState::Routed);
    assert_eq!(plan(&theatre, OURS).1.orders[0].reason, Reason::Rallies);
    (0..2).for_each(|_| play_day(&mut theatre, &[OURS]));
    assert!(!theatre[CorpsId(0)].is_broken(&theatre.rules));
    play_day(&mut theatre, &[OURS]);
    assert_ne!(theatre[CorpsId(0)].square, Some(square("A1")));
}

#[test]
fn with_no_victory_named_it_goes_on_to_find_an_enemy_who_never_comes() {
    let mut theatre = field(&["A4", "A5"], &["I3"]);
    let met = (0..10).any(|_| {
        play_day(&mut theatre, &[OURS]);
        !theatre.today.encounters.is_empty()
    });
    assert!(met);
}

#[test]
fn every_corps_of_a_large_army_has_one_order() {
    let squares: Vec<_> =
        ["A", "B", "C"].iter().flat_map(|column| (1..=7).map(move |row| format!("{column}{row}"))).collect();
    let theatre = field(&squares.iter().map(String::as_str).collect::<Vec<_>>(), &["E4", "F4"]);
    let ordered: Vec<_> = plan(&theatre, OURS).1.orders.iter().map(|proposed| proposed.corps).collect();
    assert_eq!(ordered, (0..21).map(Some).chain([None]).collect::<Vec<_>>());
}

fn with_victory(terms: &str) -> impl Fn(String) -> String {
    move |yaml| yaml.replace("armies: [", &format!("victory: {terms}, armies: ["))
}

/// The program commands the first army until the theatre is decided. Gives the winner.
fn play_out(theatre: &mut Theatre, days: u32) -> Option<Side> {
    while theatre.day < days && !theatre.ended {
        play_day(theatre, &[OURS]);
    }
    theatre.options.verdict?.winner
}

#[test]
fn rule_17_it_takes_each_town_that_it_must_hold() {
    let terms = with_victory("{hold: {Red: {towns: [Gotha, Jena], nights: 2}}}");
    assert_eq!(play_out(&mut field_with(&["A4"], &["A1"], terms), 6), Some(Side::First));
}

#[test]
fn rule_17_it_goes_for_the_dearer_town() {
    for (points, objective) in [("{Gotha: 1, Jena: 5}", "I4"), ("{Gotha: 5, Jena: 1}", "E4")] {
        let theatre =
            field_with(&["G4"], &["A1"], with_victory(&format!("{{points: {{last_day: 9, towns: {points}}}}}")));
        assert_eq!(plan(&theatre, OURS).1.objective, square(objective));
    }
}

#[test]
fn rule_14_it_besieges_a_garrison_in_its_way() {
    let mut theatre = field_with(&["F4", "G5"], &["A1"], |yaml| {
        let yaml = with_victory("{hold: {Red: {towns: [Jena], nights: 1}}}")(yaml)
            .replace("roads:", "fortresses: [Jena], roads:")
            .replace("name: Blue Army", "name: Blue Army, garrisons: {Jena: {corps: 1 Blue, brigade: Guard}}");
        yaml + "\nrules: {detachments.enabled: true, supply.enabled: true}"
    });
    assert_eq!(play_out(&mut theatre, 15), Some(Side::First));
}

#[test]
fn rule_13_it_opens_a_depot_and_draws_so_that_no_man_starves() {
    let mut theatre = field_with(&["A4"], &["I1"], |yaml| {
        with_victory("{hold: {Red: {towns: [Gotha], nights: 20}}}")(yaml) + "\nrules: {supply.enabled: true}"
    });
    play_out(&mut theatre, 12);
    assert_eq!((theatre[CorpsId(0)].square, theatre[CorpsId(0)].men()), (Some(square("E4")), 16_000));
}

#[test]
fn rule_13_it_sends_a_convoy_up_from_a_base_that_is_out_of_reach() {
    let mut theatre = field_with(&["A4", "A5"], &["I1"], |yaml| {
        with_victory("{hold: {Red: {towns: [Gotha], nights: 20}}}")(yaml)
            + "\nrules: {supply: {enabled: true, reach: 2}}"
    });
    assert!((0..6).any(|_| {
        play_day(&mut theatre, &[OURS]);
        theatre.options.convoys.iter().any(|convoy| convoy.to == square("E4"))
    }));
}

/// Some days of the program against itself, in scenarios that ship.
fn each_night(mut check: impl FnMut(&Theatre, ArmyId)) {
    let theatres = ["1813", "light", "later"].into_iter().flat_map(|name| scenario::load(name).unwrap().theatres);
    let for_a_club = |theatre: Theatre| Theatre { rules: theatre.rules.clone().for_a_club(), ..theatre };
    let club = ["1813", "later"].into_iter().flat_map(|name| scenario::load(name).unwrap().theatres).map(for_a_club);
    for mut theatre in theatres.chain(club).map(begun) {
        let armies: Vec<_> = theatre.army_ids().collect();
        for _ in 0..5 {
            armies.iter().for_each(|&army| check(&theatre, army));
            play_day(&mut theatre, &armies);
        }
    }
}

#[test]
fn its_letter_reads_back_as_the_orders_that_it_meant() {
    let mut reasons = BTreeSet::new();
    each_night(|theatre, army| {
        let (view, proposal) = plan(theatre, army);
        let text = proposal.letter(&view);
        reasons
            .extend(proposal.orders.iter().map(|proposed| format!("{:?}", std::mem::discriminant(&proposed.reason))));
        let pages = letters::open(&Source::new("letter.txt", text.clone())).remove(0).pages.unwrap();
        let mut reading = letters::read(&pages, theatre, army, Dating::default());
        assert!(reading.faults.is_empty(), "{}\n{text}", reading.faults);
        let meant = Charge::alone(theatre, army).letter(proposal);
        let checked = |(unit, order): (Unit, Order)| (unit, orders::check(theatre, unit, meant.day, order).unwrap());
        assert_eq!(
            reading.days.remove(&meant.day),
            Some(meant.orders.clone().into_iter().map(checked).collect()),
            "{text}"
        );
    });
    assert!(reasons.len() >= 12, "only {} kinds of reason were tried", reasons.len());
}

/// Changes all that the army's commander cannot know. Gives how many corps it has moved.
fn change_the_unknown(theatre: &mut Theatre, army: ArmyId, luck: &mut Luck) -> usize {
    let others: Vec<_> = theatre.corps_on_map().filter(|&(corps, _)| theatre[corps].army != army).collect();
    let mut moved = 0;
    for (corps, at) in others {
        let free = |&square: &Square| {
            theatre.map.can_hold_a_corps(square) && theatre.corps_on_map().all(|(_, held)| held != square)
        };
        if !theatre[army].sightings.contains_key(&at) {
            theatre[corps].square = luck.one_of(&theatre.map.squares().filter(free).collect::<Vec<_>>());
            moved += 1;
        }
        theatre[corps].order = Order::new(luck.one_of(&[Verb::Halt, Verb::Hold]).unwrap());
        theatre[corps].eaten = luck.below(4) as u32;
        for brigade in &mut theatre[corps].brigades {
            brigade.men = 1 + luck.below(4_000) as u32;
            brigade.state = luck.one_of(&BrigadeState::ALL).unwrap();
        }
    }
    let side = theatre[army].side;
    let enemies: Vec<_> = theatre.army_ids().filter(|&other| theatre[other].side != side).collect();
    theatre.options.depots.retain(|_, depot| !enemies.contains(&depot.army));
    theatre.options.convoys.retain(|convoy| convoy.army == army);
    theatre.options.towns.retain(|_, held| held.side == side);
    for other in theatre.army_ids().filter(|&other| other != army) {
        theatre[other].headquarters = theatre[army].base;
        theatre[other].base = theatre[army].base;
        theatre[other].sightings.clear();
    }
    moved
}

#[test]
fn rule_11_what_its_commander_cannot_know_changes_no_letter() {
    let (mut luck, mut moved) = (Luck::from_words(&["fog"]), 0);
    each_night(|theatre, army| {
        let mut other = theatre.clone();
        moved += change_the_unknown(&mut other, army, &mut luck);
        let [letter, others] =
            [theatre, &other].map(|theatre| plan(theatre, army)).map(|(view, plan)| plan.letter(&view));
        assert_eq!(letter, others);
    });
    assert!(moved > 50, "only {moved} unseen corps were moved");
}

#[test]
fn rule_11_what_its_commander_sees_does_change_its_letter() {
    let [unseen, seen] = ["I1", "E4"].map(|enemy| plan(&field(&["C4"], &[enemy]), OURS).1);
    assert_ne!(unseen.orders[0], seen.orders[0]);
}

/// Red's corps each march a square east against Blue's, which hold. Gives the kinds of encounter that came of it.
fn forecast_and_play(mut theatre: Theatre) -> Vec<engine::Kind> {
    let (map, rules) = (theatre.map.clone(), theatre.rules.clone());
    let mut atlas = Atlas::new(&map, rules.march);
    let mut placed: Vec<_> = theatre.corps_on_map().collect();
    placed.sort_by_key(|&(id, _)| theatre[id].army == OURS);
    let marches = Vec::from_iter(placed.iter().map(|&(id, from)| {
        let to = Square::new(from.column + u16::from(theatre[id].army == OURS), from.row);
        atlas.marches_from(from, false).iter().find(|march| march.end == to).unwrap().clone()
    }));
    let counters = Vec::from_iter(placed.iter().zip(&marches).map(|(&(id, square), march)| {
        let corps = &theatre[id];
        let (friendly, broken) = (corps.army == OURS, corps.is_broken(&rules));
        Counter {
            square,
            friendly,
            men: corps.men(),
            detached: false,
            broken,
            need: 0.0,
            covered: false,
            legs: &march.legs,
        }
    }));
    let fates = Forecast::play(&map, &rules, &counters);
    for (place, &(id, from)) in placed.iter().enumerate() {
        let verb = counters[place].verb(fates[place].in_contact);
        theatre[id].order = super::order(verb, from, &marches[place], rules.march.foot, Vec::new());
    }
    engine::play(&mut theatre, Command::PlayDay, Dice::Hidden).unwrap();
    for (&(id, _), fate) in placed.iter().zip(fates) {
        let met = theatre.today.encounters.iter().find(|met| met.entry(id).is_some());
        let played = met.map(|met| {
            let keeps_the_field = match met.kind {
                engine::Kind::Table => None,
                engine::Kind::Chart => Some(met.odds.stronger == Some(Side::First)),
                engine::Kind::Withdrawal => Some(met.stands[0]),
            };
            (met.point, met.odds.tallies.map(|tally| tally.corps as u8), keeps_the_field)
        });
        let foreseen = fate.clash.map(|clash| (clash.point, clash.corps, (!clash.even).then_some(clash.chance > 0.5)));
        assert_eq!(foreseen, played, "{met:?}");
    }
    theatre.today.encounters.iter().map(|met| met.kind).collect()
}

#[test]
fn the_forecast_foresees_the_encounters_that_the_engine_makes() {
    let settings: [fn(&mut Rules); 7] = [
        |_| {},
        |rules| rules.odds.remnant = Ratio(3, 4),
        |rules| rules.odds.count = Count::Men,
        |rules| rules.odds.count = Count::Corps,
        |rules| rules.withdraws_at.set(Verb::Hold, Withdraws::At(Ratio(11, 10))),
        |rules| rules.withdraws_at.set(Verb::Hold, Withdraws::Always),
        |rules| rules.withdraws_at.set(Verb::Attack, Withdraws::At(Ratio(11, 10))),
    ];
    let fields: [(&[&str], &[&str]); 5] = [
        (&["C4"], &["E4"]),
        (&["C4", "C5"], &["E4"]),
        (&["C4"], &["E4", "E5"]),
        (&["C3", "C4", "C5"], &["E4", "E5"]),
        (&["C2", "C6"], &["E2", "E6"]),
    ];
    let mut kinds = Vec::new();
    for (ours, theirs) in fields {
        let field = field(ours, theirs);
        for (setting, worn) in settings.iter().flat_map(|setting| field.corps_ids().map(move |id| (setting, id))) {
            for men in [500, 5_000, 8_000] {
                let mut theatre = field.clone();
                setting(&mut theatre.rules);
                theatre[worn].brigades.iter_mut().for_each(|brigade| (brigade.men, brigade.full) = (men, men));
                kinds.extend(forecast_and_play(theatre));
            }
        }
    }
    assert!(
        [engine::Kind::Table, engine::Kind::Chart, engine::Kind::Withdrawal].iter().all(|kind| kinds.contains(kind))
    );
}
