//! Whole battles: that they keep the rules, are fair, and make and lose no men.

mod on_the_table;
mod scrutineer;

use proptest::prelude::*;

use super::*;
use crate::{
    files::{Source, limits, yaml::Document},
    forces::{Arm, Weight},
    ground::Direction,
    tactical::{
        conversion,
        fixtures::{self, men_in, wins},
        grid::{GRID, scenario},
    },
};

/// `battle` is what stands under that key in a file.
fn read(battle: &str, figures: &[(&str, &str)]) -> Result<Battle> {
    let document = Document::parse(&Source::new("test.yaml", battle))?;
    document.finish(scenario::read(document.root(), Rules::with(&fixtures::changes(&GRID, figures))))
}

fn shipped(name: &str) -> &'static str {
    let (_, file) = GRID.battles.iter().find(|(known, _)| *known == name).unwrap();
    file.split_once("\nbattle:\n").unwrap().1
}

fn scrutinise(battle: &Battle, seed: u32) -> Vec<Deed> {
    let mut dice = fixtures::dice(seed);
    let mut table = Table::new(battle, &mut dice);
    table.play(Account::None);
    scrutineer::check(&table);
    table.record
}

const OPTIONS: [(&str, &str); 10] = [
    ("moving.through_friends", "yes"),
    ("moving.off_table", "yes"),
    ("shooting.diagonal", "one"),
    ("prisoners.taken", "yes"),
    ("turn.first", "every-turn"),
    ("victory.by", "points"),
    ("scale.squares", "3"),
    ("scale.turns", "1"),
    ("scale.pike.b", "swiss-pikes"),
    ("scale.horse.medium", "reiters"),
];

prop_compose! {
    /// Any ground, any options, and brigades of any strength and state. One corps holds, and one comes late.
    fn any_setup()(
        marks in "[.wbmh=~^]{3}[.wh]{3}[.wbmh=~^]{3}",
        options in proptest::sample::subsequence(OPTIONS.to_vec(), 0..4),
        brigades in proptest::collection::vec((1..=120u32, 0..8usize, 0..4usize), 18),
        late in 1..=12u8,
    ) -> TableSetup {
        let red = vec![fixtures::corps("A2", Some(Direction::West))];
        let mut blue = vec![fixtures::corps("B2", None), fixtures::corps("C2", Some(Direction::East))];
        blue[1].arrival.on_move = late;
        let mut setup = fixtures::setup(&fixtures::map(&marks), [red, blue]);
        let all = setup.sides.iter_mut().flat_map(|force| &mut force.corps).flat_map(|corps| &mut corps.brigades);
        for ((_, brigade), (share, state, weight)) in all.zip(brigades) {
            brigade.men = brigade.men * share / 100 + share;
            brigade.state = *BrigadeState::ALL.get(state).unwrap_or(&BrigadeState::Formed);
            brigade.weight = brigade.weight.map(|_| Weight::ALL[weight]);
        }
        setup.changes = fixtures::changes(&GRID, &options);
        setup
    }
}

proptest! {
    #![proptest_config(fixtures::seeded(40))]

    #[test]
    fn a_fought_battle_keeps_its_rules_and_gives_a_report_that_can_be_true(setup in any_setup(), seed in 0..1000u32) {
        let rules = Rules::with(&setup.changes);
        scrutinise(&muster::battle(&setup, rules.clone(), &muster::units(&setup, &rules)), seed);
        let fought = fight(&setup, &mut fixtures::dice(seed), Account::Story).unwrap();
        fixtures::assert_can_be_true(&setup, &fought);
        let story = fought.report.story.unwrap();
        prop_assert!(story.len() < limits::STORY_LETTERS && !story.contains("figure"));
    }

    #[test]
    fn the_round_trip_neither_makes_nor_loses_men(setup in any_setup()) {
        let form = GRID.form(&setup, &mut fixtures::dice(0)).unwrap();
        let all = fixtures::all_men(&setup);
        let after = |lost: fn(u32) -> u32| conversion::losses(form.units.iter().map(|unit| {
            (unit.part, Harm { lost: lost(unit.strength), of: unit.strength, state: Some(unit.part.brigade.state) })
        }));
        prop_assert_eq!(after(|_| 0), []);
        prop_assert_eq!(men_in(&after(|figures| figures)), all);
        prop_assert!(men_in(&after(|_| 1)) < all && men_in(&after(|_| 1)) >= form.units.len() as u32);
    }
}

#[test]
fn the_shipped_battles_keep_the_rules_and_either_side_may_win() {
    for (name, units) in [("ripple-field", [11, 12]), ("fornovo", [15, 14])] {
        let battle = read(shipped(name), &[]).unwrap();
        assert_eq!(Side::BOTH.map(|side| battle.units.iter().filter(|unit| unit.side == side).count()), units);
        (0..10).for_each(|seed| drop(scrutinise(&battle, seed)));
        let fights =
            Vec::from_iter((0..30).map(|seed| Table::new(&battle, &mut fixtures::dice(seed)).fight(Account::None)));
        assert!(wins(&fights).iter().all(|&wins| wins >= 5), "{name}: {:?}", wins(&fights));
    }
}

#[test]
fn mirrored_forces_are_fair() {
    let [red, blue] = wins(&fixtures::fights(&GRID, &fixtures::mirrored(), 150));
    // Within three standard deviations of even.
    assert!(red + blue > 110 && red.abs_diff(blue).pow(2) < 9 * (red + blue), "{red} to {blue}");
}

#[test]
fn a_late_corps_comes_on_by_its_edge_in_its_turn() {
    let mut setup = fixtures::mirrored();
    setup.sides[1].corps[0].arrival.on_move = 5;
    let rules = Rules::with(&setup.changes);
    let battle = muster::battle(&setup, rules.clone(), &muster::units(&setup, &rules));
    let record = scrutinise(&battle, 0);
    let is_blue = |deed: &Deed| matches!(*deed, Deed::Placed { unit, .. } if battle.units[unit].side == Side::Second);
    let before = &record[..record.iter().position(is_blue).unwrap()];
    assert_eq!(before.iter().rfind(|deed| matches!(deed, Deed::Turn(_))), Some(&Deed::Turn(9)));
    let roster = crate::tactical::print::html(&(GRID.roster)(&setup, Side::Second, &mut fixtures::dice(0)));
    assert!(roster.contains("It comes on in turn 9, by the east edge at O6 to O10.") && !roster.contains("1 Red"));
}

#[test]
fn brigades_become_units_by_the_scale_in_force() {
    let mut setup = fixtures::mirrored();
    let brigades = &mut setup.sides[0].corps[0].brigades;
    brigades.retain(|(id, brigade)| id.0 < 2 || brigade.arm != Arm::Infantry);
    (brigades[0].1.men, brigades[1].1.name) = (3000, "The Gascon Crossbows".into());
    let red = |setup: &TableSetup| {
        let units = muster::units(setup, &Rules::with(&setup.changes));
        let red = units.iter().filter(|unit| unit.part.side == Side::First);
        crate::words::join(
            red.map(|unit| format!("{} {} {}", unit.part.name(), unit.troop.of.short(), unit.troop.figures)),
            ", ",
        )
    };
    assert_eq!(red(&setup), "R1 pike 9, R2 shot 9, R3 bows 12, R4 bows 12, R5 horse 6, R6 horse 6, R7 gun 6");
    setup.changes = fixtures::changes(
        &GRID,
        &[("scale.men.horse", "1000"), ("scale.by_name", "no"), ("scale.shot_to_a_pike", "2")],
    );
    assert_eq!(red(&setup), "R1 pike 9, R2 shot 9, R3 shot 12, R4 pike 12, R5 horse 6, R6 gun 6");
}

#[test]
fn an_unknown_unit_or_an_impossible_position_is_refused_by_name_and_line() {
    let rows = [
        ("type: lobsters, at: H12", "type: lobstres, at: H12", "no unit lobstres"),
        ("at: H12", "at: A8", "Hesilrige's Lobsters cannot stand in A8, which is deep water"),
        ("at: H12", "at: D13", "D13 is off the table"),
        ("at: H12", "at: Ripple", "\"Ripple\" is not a square"),
        ("at: E8", "at: H12", "Popham's Shot cannot share H12 with Hesilrige's Lobsters"),
        ("at: H3", "at: G8", "The Drake cannot share G8 with Waller's Shot"),
        ("at: H12", "at: H12, figures: 7", "from 1 to 6"),
        ("at: E8", "at: E8, turn: 3", "on no edge"),
        ("at: H12", "at: H12, double_pay: yes", "is not foot"),
        ("~ . o o", "~ . x o", "\"x\" is no kind of ground"),
        ("~ . o o", "~ o o", "this row has 13 squares"),
        ("points: yes", "leader: yes", "no unit has a leader"),
        ("points: yes", "baggage: 1", "only if one side has it"),
        ("first: Royalist", "first: Scots", "Parliament or Royalist"),
    ];
    let file = shipped("ripple-field");
    for (right, wrong, wanted) in rows {
        let refusal = read(&file.replace(right, wrong), &[]).unwrap_err().to_string();
        let line = 1 + file.lines().position(|line| line.contains(right)).unwrap();
        assert!(refusal.contains(&format!("test.yaml, line {line}: ")) && refusal.contains(wanted), "{refusal}");
    }
    assert!(read(&file.replace("at: G8", "at: H8"), &[]).is_ok(), "a gun may share with one friend");
}
