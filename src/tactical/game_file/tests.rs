use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::{
    engine::report::ReportedLoss,
    forces::{Brigade, BrigadeId, BrigadeState, Grade, Side, Strength, Weight},
    input::result,
    tactical::{Changes, TableCorps, TableSetup, UnitForm, fixtures, print},
};

const UNITS: &str = "units:
  - {name: battalion, arm: infantry, men: 800, hits: 3, small: {men: 500, hits: 2}, large: {men: 1100, hits: 4}}
  - {name: regiment, arm: cavalry, men: 500, hits: 3}
  - {name: cuirassiers, arm: cavalry, type: heavy, men: 500, hits: 1 per 100}
  - {name: battery, arm: artillery, guns: 10, hits: 2}
";

fn game(yaml: &str) -> GameFile {
    GameFile::read(&Source::new("game.yaml", yaml)).unwrap_or_else(|faults| panic!("{faults}\n{yaml}"))
}

/// One corps of these brigades, and no enemy.
fn with(brigades: impl IntoIterator<Item = Brigade>) -> TableSetup {
    let mut setup = fixtures::mirrored();
    let corps = &mut setup.sides[0].corps[0];
    corps.brigades = (0..).map(BrigadeId).zip(brigades).collect();
    corps.batteries = TableCorps::batteries_of(&corps.brigades, setup.points);
    setup.sides[1].corps.clear();
    setup
}

fn brigade(arm: Arm, men: u32, guns: u32) -> Brigade {
    Brigade { men, full: men, guns, full_guns: guns, ..fixtures::brigade("Brigade", arm) }
}

/// What each brigade loses by a report's rows, and its new state.
fn reported(form: &UnitForm<'_>, rows: &str) -> Vec<(Strength, Option<BrigadeState>)> {
    let document = Document::parse(&Source::new("result.yaml", format!("[{rows}]"))).unwrap();
    let losses = document.finish(Some(result::units::read(form, document.root(), None))).unwrap();
    let lost = |loss: &ReportedLoss| Strength { men: fixtures::men_in(&[*loss]), guns: loss.guns.unwrap_or(0) };
    losses.iter().map(|(loss, _)| (lost(loss), loss.state)).collect()
}

#[test]
fn a_brigade_is_shared_among_the_units_that_suit_it() {
    let heavy = Brigade { weight: Some(Weight::Heavy), ..brigade(Arm::Cavalry, 900, 0) };
    let rows = [
        ("even", brigade(Arm::Infantry, 2401, 0), "battalion 3 801/0, battalion 3 800/0, battalion 3 800/0"),
        ("even", brigade(Arm::Infantry, 1100, 0), "large battalion 4 1100/0"),
        ("even", brigade(Arm::Infantry, 1200, 0), "small battalion 2 600/0, small battalion 2 600/0"),
        ("even", brigade(Arm::Infantry, 1, 0), "small battalion 2 1/0"),
        ("full", brigade(Arm::Infantry, 2000, 0), "battalion 3 800/0, battalion 3 800/0, small battalion 2 400/0"),
        ("full", brigade(Arm::Infantry, 1800, 0), "battalion 3 800/0, large battalion 4 1000/0"),
        ("even", heavy, "cuirassiers 5 450/0, cuirassiers 5 450/0"),
        ("even", brigade(Arm::Artillery, 500, 25), "battery 2 180/9, battery 2 160/8, battery 2 160/8"),
        ("even", brigade(Arm::Artillery, 500, 0), "battery 2 500/0"),
        ("even", brigade(Arm::Infantry, 1000, 6), "battalion 3 800/0, battery 2 200/6"),
    ];
    for (sharing, brigade, wanted) in rows {
        let (game, setup) = (game(&format!("{UNITS}sharing: {sharing}")), with([brigade]));
        let show = |unit: &muster::Unit| {
            format!("{} {} {}/{}", unit.kind.called(unit.size), unit.hits, unit.part.men, unit.part.guns)
        };
        assert_eq!(words::join(game.muster(&setup).iter().map(show), ", "), wanted);
    }
}

#[test]
fn hits_and_states_come_back_as_men_and_guns() {
    let (routed, shaken) = (Some(BrigadeState::Routed), Some(BrigadeState::Shaken));
    let states = "states: {disordered: formed, routed: shaken, broken: routed, gone: destroyed}";
    let rows = [
        ("lasting: 50%", "{unit: R1, lost: 1}", (150, 0), None),
        ("lasting: 1/3", "{unit: R1, state: destroyed}", (300, 0), routed),
        ("lasting: 0%", "{unit: R1, lost: 3}, {unit: R2, lost: 2}", (0, 0), routed),
        ("lasting: 50%\nspent: shaken", "{unit: R1, lost: 3, state: formed}", (450, 0), shaken),
        ("lasting: 50%\nspent: shaken", "{unit: R1, lost: 3, state: routed}", (450, 0), routed),
        ("", "{unit: R2, lost: 1}", (100, 3), None),
        (states, "{unit: R1, state: disordered}", (0, 0), None),
        (states, "{unit: R1, state: Routed}", (0, 0), shaken),
        (states, "{unit: R1, state: shaken}, {unit: R2, state: gone}", (200, 6), shaken),
    ];
    let setup = with([brigade(Arm::Infantry, 1100, 6)]);
    for (more, rows, (men, guns), state) in rows {
        let form = game(&format!("{UNITS}{more}")).form(&setup);
        assert_eq!(form.began(&form.units[0]), "formed");
        assert_eq!(reported(&form, rows), [(Strength { men, guns }, state)], "{more}: {rows}");
    }
}

#[test]
fn figures_follow_from_class_type_size_and_fatigue() {
    let game = game(&format!(
        "{UNITS}figures:
  Move: {{heavy cavalry: 10\", cavalry: 12\", all: 6\", shaken: -2}}
  Save: {{infantry: 4+, class A infantry: -1, small: +1, fatigue: +1}}
  Nerve: {{class A: +1, cuirassiers: +1, fatigue: −2}}
  Rule: Steady"
    ));
    let mut guards = brigade(Arm::Infantry, 800, 0);
    guards.grades.class = Grade::A;
    let rows = [
        (guards, "6\" 3+ +1 Steady"),
        (Brigade { full: 1000, state: BrigadeState::Shaken, ..brigade(Arm::Infantry, 500, 0) }, "4\" 7+ −4 Steady"),
        (Brigade { weight: Some(Weight::Heavy), ..brigade(Arm::Cavalry, 500, 0) }, "10\" – +1 Steady"),
        (brigade(Arm::Cavalry, 500, 0), "12\" – 0 Steady"),
    ];
    for (brigade, wanted) in rows {
        let setup = with([brigade]);
        let unit = &game.muster(&setup)[0];
        assert_eq!(words::join(game.figures.iter().map(|figure| figure.of(unit)), " "), wanted);
    }
}

#[test]
fn procedures_have_exact_odds_and_take_the_players_dice() {
    let game = game(&format!(
        "{UNITS}procedures:
  - {{name: Break test, dice: 2d6, modifiers: {{excess hits: -1 each, class: {{A: +1, B: 0}}}}, results: {{7+: Holds, 5–6: Retires, 4 or less: Breaks}}}}
  - {{name: clash, dice: dA, against: d4, results: {{-2 to 0: Lost, 1-4: Won}}}}
  - {{name: fire, dice: 2d10, hits_on: 8+, modifiers: {{cover: -1}}}}"
    ));
    let (procedures, changes) = (game.procedures(), Changes::new());
    let rows = [
        (0, "", "Breaks 1/6, Retires 1/4, Holds 7/12", &[3, 4][..], "Holds"),
        (0, "excess_hits=3 class=a", "Breaks 5/12, Retires 11/36, Holds 5/18", &[8], "Retires"),
        (1, "", "Won 5/8, Lost 3/8", &[3, 3], "Lost"),
        (2, "cover", "0 hits. 16/25, 1 hit. 8/25, 2 hits. 1/25", &[0, 8], "1 hit."),
    ];
    for (place, keys, odds, dice, result) in rows {
        let procedure = &procedures[place];
        let given = procedure.read(&fixtures::keys(keys), &changes).unwrap();
        let chances = procedure.odds(&given).unwrap().into_iter().map(|(result, chance)| format!("{result} {chance}"));
        assert_eq!(words::join(chances, ", "), odds);
        assert_eq!(procedure.settle_with(&given, dice).unwrap().result, result);
    }
}

#[test]
fn each_starter_is_sound_and_its_quick_reference_fits_one_sheet() {
    for (name, _, text) in STARTERS {
        let (game, changes) = (game(text), Changes::new());
        assert_eq!(
            (game.lacks().count(), print::pages(&game.quick_reference(&Default::default())).len()),
            (0, 1),
            "{name}"
        );
        for procedure in game.procedures() {
            let odds = procedure.odds(&procedure.read(&[""; 0], &changes).unwrap()).unwrap();
            assert!((odds.iter().map(|(_, chance)| chance.percent()).sum::<f64>() - 100.0).abs() < 1e-9);
        }
    }
}

/// As a line of a file.
fn any_unit(arm: Arm, only: &'static str) -> impl Strategy<Value = String> {
    let hits = prop_oneof![
        (1..=1000u32).prop_map(|hits| hits.to_string()),
        (1..900u32).prop_map(|men| format!("2 per {men}"))
    ];
    let size = prop::option::weighted(0.8, prop_oneof![2..40u32, 2..5000u32]);
    (size, hits, any::<[bool; 3]>()).prop_map(move |(size, hits, [in_guns, small, large])| {
        let measure = if in_guns && arm == Arm::Artillery { "guns" } else { "men" };
        let other =
            |name, amount: Option<u32>| amount.map(|amount| format!(", {name}: {{{measure}: {amount}, hits: 2}}"));
        let others = [
            other("small", size.filter(|_| small).map(|it| it / 2)),
            other("large", size.filter(|_| large).map(|it| it * 2)),
        ];
        let (size, others) =
            (size.map_or("all".into(), |size| size.to_string()), words::join(others.iter().flatten(), ""));
        format!("  - {{name: unit, arm: {}{only}, {measure}: {size}, hits: {hits}{others}}}\n", arm.name())
    })
}

fn any_game() -> impl Strategy<Value = String> {
    let maybe = |arm, only| prop::option::weighted(0.8, any_unit(arm, only));
    let more = [
        maybe(Arm::Infantry, ""),
        maybe(Arm::Cavalry, ""),
        maybe(Arm::Cavalry, ", type: heavy"),
        maybe(Arm::Artillery, ""),
    ];
    let states = prop::sample::select(vec![
        "{}",
        "{shaken: shaken, broken: routed}",
        "{blown: formed, 'a, b': routed, out: destroyed}",
    ]);
    let words =
        (prop::sample::select(vec!["even", "full"]), states, prop::sample::select(vec!["formed", "shaken", "routed"]));
    (any_unit(Arm::Infantry, ", class: A"), more, words).prop_map(|(first, more, (sharing, states, spent))| {
        let more = words::join(more.iter().flatten(), "");
        format!("units:\n{first}{more}sharing: {sharing}\nstates: {states}\nspent: {spent}\n")
    })
}

fn any_brigade() -> impl Strategy<Value = Brigade> {
    let men = prop_oneof![2..30u32, 2..9000u32, 2..=limits::MEN];
    let guns = prop_oneof![Just(0), 0..60u32, 0..=limits::GUNS];
    (0..3usize, men, guns, 0..3usize, 0..3usize, 0..4usize).prop_map(|(arm, men, guns, state, class, weight)| {
        let (state, weight) = (BrigadeState::ALL[state], Some(Weight::ALL[weight]).filter(|_| arm > 0));
        let mut brigade = Brigade { state, weight, ..brigade(Arm::ALL[arm], men, guns) };
        brigade.grades.class = Grade::ALL[class];
        brigade
    })
}

proptest! {
    #![proptest_config(fixtures::seeded(300))]

    #[test]
    fn in_any_game_the_round_trip_makes_and_loses_no_men(
        yaml in any_game(), lasting in 0..=100u32, brigades in prop::collection::vec(any_brigade(), 6), pick in any::<u32>()
    ) {
        let setup = with(brigades.clone());
        let whole: Vec<_> = brigades.iter().map(|it| Strength { men: it.men, guns: it.guns }).collect();
        let rows = |form: &UnitForm<'_>, lost: &dyn Fn(u32) -> u32| {
            let row = |unit: &crate::tactical::FormUnit<'_>| {
                format!("{{unit: {}, lost: {}, state: {}}}", unit.name, lost(unit.strength), yaml::scalar(form.began(unit)))
            };
            reported(form, &words::join(form.units.iter().map(row), ", "))
        };

        // The game is used as a campaign stores it.
        let ChosenGame::Written { text, .. } = GameFile::chosen(&Source::new("game.yaml", &*yaml)).unwrap() else { panic!() };
        let form = game(&text).form(&setup);
        let mut shared = BTreeMap::<_, Strength>::new();
        for unit in &form.units {
            let sum = shared.entry(unit.part.brigade_id).or_default();
            *sum = Strength { men: sum.men + unit.part.men, guns: sum.guns + unit.guns.unwrap_or(0) };
        }
        prop_assert_eq!(&shared.into_values().collect::<Vec<_>>(), &whole);
        prop_assert_eq!(&rows(&form, &|all| all).iter().map(|row| row.0).collect::<Vec<_>>(), &whole);

        let game = game(&format!("{yaml}lasting: {lasting}%"));
        let form = game.form(&setup);
        prop_assert_eq!(rows(&form, &|_| 0), [(Strength::default(), None); 6]);
        let (some, all) = (rows(&form, &|all| pick % (all + 1)), rows(&form, &|all| all));
        for (place, whole) in whole.iter().enumerate() {
            let units = form.units.iter().filter(|unit| unit.part.brigade_id.0 == place).count() as u32;
            prop_assert!(some[place].0.men <= all[place].0.men && some[place].0.guns <= all[place].0.guns);
            prop_assert!(all[place].0.men <= whole.men && all[place].0.men.abs_diff(whole.men * lasting / 100) <= units);
        }
        prop_assert!(!game.roster(&setup, Side::First).blocks.is_empty());
    }
}
