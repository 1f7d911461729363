mod conduct;
mod outcomes;
mod scrutineer;

use proptest::{collection::vec, option, prelude::*, sample::select};

use super::{record::How, *};
use crate::{
    forces::{Arm, Brigade, BrigadeId, BrigadeState, Formation, Grade, Grades, Quality, Weight},
    ground::{Direction, Square},
    rules::Verb,
    tactical::{
        TableCorps,
        corps::{CORPS, rules::Combat},
        fixtures::{self, corps, dice, map, mirrored, setup},
    },
};

fn record_of(setup: &TableSetup, seed: u32) -> Vec<Deed> {
    let (rules, mut dice) = (Rules::with(&setup.changes), dice(seed));
    let mut table = Table::new(setup, &rules, &mut dice);
    table.play(Account::None);
    table.record
}

fn any_brigade() -> impl Strategy<Value = Brigade> {
    let arm = select(&[Arm::Infantry, Arm::Infantry, Arm::Infantry, Arm::Cavalry, Arm::Artillery][..]);
    let grade = || select(&[Grade::A, Grade::B, Grade::C][..]);
    let state = prop_oneof![10 => Just(BrigadeState::Formed), 1 => select(&BrigadeState::ALL[..])];
    let percentages = prop_oneof![6 => Just((100, 100)), 1 => (1..=100u32, 10..=100u32)];
    (arm, [grade(), grade(), grade()], select(&Weight::ALL[..]), state, percentages).prop_map(
        |(arm, [class, firepower, skirmish], weight, state, (left, size))| {
            let brigade = fixtures::brigade("Brigade", arm);
            let full = brigade.full * size / 100;
            let grades = Grades { class, firepower, skirmish };
            Brigade { men: (full * left / 100).max(1), full, grades, weight: Some(weight), state, ..brigade }
        },
    )
}

fn any_corps() -> impl Strategy<Value = TableCorps> {
    let square = || (0..3u16, 0..3u16).prop_map(|(column, row)| Square::new(column, row));
    let way_on = (square(), option::of(select(&Direction::ALL[..])), select(&[1u8, 1, 1, 2, 5, 9, 12][..]));
    let formation = option::of(select(&[Formation::Line, Formation::Column][..]));
    let orders = (select(&[Verb::Move, Verb::Hold][..]), select(&Verb::ALL[..]), square(), formation);
    let commander = (select(&Quality::ALL[..]), select(&["French", "Spanish", "British", "Austrian"][..]));
    (way_on, orders, commander, vec(any_brigade(), 1..8)).prop_map(
        |((square, edge, on_move), (orders, intent, objective, formation), (quality, army), brigades)| {
            let brigades = (0..).map(BrigadeId).zip(brigades).collect();
            let mut corps = TableCorps { intent, objective, army: army.into(), brigades, ..corps("A1", None) };
            corps.commander.quality = quality;
            corps.arrival =
                crate::engine::Arrival { orders, formation, square, edge, on_move: edge.map_or(1, |_| on_move) };
            corps
        },
    )
}

fn any_battle() -> impl Strategy<Value = TableSetup> {
    let marks = "[.]{9}|[.bmwh=~^.....]{9}|[.wh]=[.wh]{2}=[.wh]{2}=[.wh]";
    let side = || vec(any_corps(), 1..4);
    (marks, any::<[bool; 3]>(), [side(), side()]).prop_map(|(marks, [across, down, town], sides)| {
        let mut map = map(&marks);
        let _ = across && map.lay_road(Square::new(0, 1), Square::new(2, 1));
        let _ = down && map.lay_road(Square::new(1, 0), Square::new(1, 2));
        if town {
            map.add_town("Town".into(), Square::new(1, 1));
        }
        setup(&map, sides)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..fixtures::seeded(200) })]

    #[test]
    fn a_fight_breaks_no_rule_and_its_report_can_be_true(setup in any_battle(), seed in any::<u32>()) {
        let fought = fight(&setup, &mut dice(seed), Account::None).unwrap();
        let verdict = scrutineer::check(&setup, &record_of(&setup, seed), &fought.report);
        prop_assert!(verdict.is_ok(), "{verdict:?}");
    }
}

#[test]
fn the_scrutineer_catches_each_kind_of_breach() {
    let setup = mirrored();
    let (record, report) = (record_of(&setup, 1), fight(&setup, &mut dice(1), Account::None).unwrap().report);
    let breach = |tamper: &dyn Fn(&mut Deed)| {
        let mut record = record.clone();
        record.iter_mut().for_each(tamper);
        scrutineer::check(&setup, &record, &report).err().unwrap_or_default()
    };
    assert_eq!(breach(&|_| {}), "");
    type Tamper<'a> = &'a dyn Fn(&mut Deed);
    let cases: [(Tamper<'_>, &str); 5] = [
        (
            &|deed| {
                if let Deed::Turn { pips, .. } = deed {
                    *pips = 9
                }
            },
            "a roll of pips",
        ),
        (
            &|deed| {
                if let Deed::Turn { pips, who: 2.., .. } = deed {
                    *pips = (*pips).min(4)
                }
            },
            "more pips",
        ),
        (
            &|deed| {
                if let Deed::Shifted { to, how: How::Advanced, .. } = deed {
                    to.centre = to.centre - to.facing * 20.0
                }
            },
            "too far",
        ),
        (
            &|deed| {
                if let Deed::Shifted { to, how: How::Placed, .. } = deed {
                    to.width = 9.0
                }
            },
            "overlap",
        ),
        (
            &|deed| {
                if let Deed::Ordered { order, .. } = deed {
                    *order = super::super::rules::Order::Halt
                }
            },
            "against its orders",
        ),
    ];
    for (tamper, wanted) in cases {
        assert!(breach(tamper).contains(wanted), "{wanted}: {}", breach(tamper));
    }
}

/// The first side's share of the decided games, and the share of all that came to combat.
fn shares(setup: &TableSetup, fights: u32) -> (f64, f64) {
    let all = fixtures::fights(&CORPS, setup, fights);
    let [first, second] = fixtures::wins(&all).map(|wins| wins as f64);
    (first / (first + second), all.iter().filter(|fought| fought.combats > 0).count() as f64 / f64::from(fights))
}

#[test]
fn over_a_thousand_fights_mirrored_forces_win_alike_and_mostly_come_to_combat() {
    let (first_wins, with_combat) = shares(&mirrored(), 1000);
    assert!((0.45..=0.55).contains(&first_wins) && with_combat > 0.65, "{first_wins} {with_combat}");
}

fn assert_raises_the_share(improve: impl Fn(&mut TableCorps)) {
    let mut setup = mirrored();
    improve(&mut setup.sides[0].corps[0]);
    let (first_wins, _) = shares(&setup, 1000);
    assert!(first_wins > 0.55, "{first_wins}");
}

#[test]
fn better_troops_raise_the_share() {
    assert_raises_the_share(|corps| corps.brigades.iter_mut().for_each(|(_, brigade)| brigade.grades.class = Grade::A));
}

#[test]
fn a_better_general_raises_the_share() {
    for (qualities, least) in [([Quality::Gifted, Quality::Average], 0.52), ([Quality::Average, Quality::Poor], 0.6)] {
        let mut setup = mirrored();
        for (force, quality) in setup.sides.iter_mut().zip(qualities) {
            (force.chief.quality, force.corps[0].commander.quality) = (quality, quality);
        }
        let (first_wins, _) = shares(&setup, 1000);
        assert!(first_wins > least, "{qualities:?}: {first_wins}");
    }
}

#[test]
fn more_men_raise_the_share() {
    assert_raises_the_share(|corps| corps.brigades.push((BrigadeId(6), fixtures::brigade("7", Arm::Infantry))));
}

#[test]
fn a_river_is_crossed_by_its_bridge_and_not_without_one() {
    let mut river = map(".=..=..=.");
    let sides = || [vec![corps("A1", Some(Direction::West))], vec![corps("C2", None)]];
    assert_eq!(shares(&setup(&river, sides()), 10).1, 0.0);
    river.lay_road(Square::new(0, 1), Square::new(2, 1));
    let crosses = |deed: &Deed| matches!(deed, Deed::Shifted { stand: 0..4, to, .. } if to.centre.x > 39.0);
    assert!((0..20).filter(|&seed| record_of(&setup(&river, sides()), seed).iter().any(crosses)).count() > 14);
}

#[test]
fn every_combat_comes_up_in_play() {
    let battles = ["....w....", "........."].map(|marks| {
        let mut engages = corps("A2", Some(Direction::West));
        engages.intent = Verb::Engage;
        setup(
            &map(marks),
            [vec![engages, corps("B1", Some(Direction::North))], vec![corps("B2", None), corps("C1", None)]],
        )
    });
    // Only a far stronger force goes into a wood after its enemy.
    let mut storm = setup(&map("....w...."), [vec![corps("A2", Some(Direction::West))], vec![corps("B2", None)]]);
    storm.sides[1].corps[0].brigades.truncate(2);
    let battles = battles.iter().chain([&storm]);
    let deeds: Vec<_> = battles.flat_map(|battle| (0..25).flat_map(|seed| record_of(battle, seed))).collect();
    for wanted in Combat::ALL {
        assert!(
            deeds.iter().any(|deed| matches!(deed, Deed::Fought { combat, .. } if *combat == wanted)),
            "{wanted:?}"
        );
    }
    for wanted in [How::ChargedUnbidden, How::Reacted, How::SteppedBack, How::AdvancedAndReformed] {
        assert!(deeds.iter().any(|deed| matches!(deed, Deed::Shifted { how, .. } if *how == wanted)), "{wanted:?}");
    }
    assert!(deeds.iter().any(|deed| matches!(deed, Deed::Skirmished { .. })));
    assert!(deeds.iter().any(|deed| matches!(deed, Deed::Garrisoned { .. })));
}

#[test]
fn the_chief_hands_his_pips_to_a_corps_that_lost_its_turn() {
    let mut setup = mirrored();
    setup.sides[0].corps[0].commander.quality = Quality::Poor;
    let is_handed = |deed: &Deed| matches!(deed, Deed::Turn { who: 2, source: record::Pips::FromTheChief, .. });
    let acts = |pair: &[Deed]| is_handed(&pair[0]) && !matches!(pair[1], Deed::Turn { .. } | Deed::Move(_));
    assert!((0..10).any(|seed| record_of(&setup, seed).windows(2).any(acts)));
}

#[test]
fn a_battle_too_large_for_any_table_is_refused() {
    let setup = setup(&map("........."), [vec![corps("A1", None); 34], vec![corps("C3", None); 33]]);
    assert!(fight(&setup, &mut dice(0), Account::None).unwrap_err().to_string().contains("402 brigades"));
}
