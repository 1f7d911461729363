//! What the generals do, each thing on a table set for it.

use super::{super::array::Post, *};
use crate::tactical::{
    corps::rules::{self, Order},
    geometry::{Base, Point},
};

/// The places on the table of the two corps, and of each one's first infantry, its cavalry and its guns.
const RED: usize = 2;
const BLUE: usize = 3;
const FOOT: [usize; 2] = [0, 6];
const HORSE: [usize; 2] = [4, 10];
const GUNS: [usize; 2] = [5, 11];

/// Red on that order faces Blue on Hold in move 4. Each stand is so far east and south, and the rest have fled.
fn on_table(order: Order, stands: &[(usize, f32, f32)], play: impl FnOnce(&mut Table<'_>)) {
    let (setup, mut dice) = (mirrored(), dice(1));
    let rules = Rules::with(&setup.changes);
    let mut table = Table::new(&setup, &rules, &mut dice);
    table.stands.iter_mut().for_each(|stand| stand.place = Place::Fled);
    for &(stand, east, south) in stands {
        let (corps, centre) = (table.stands[stand].corps, Point::new(east, south));
        let facing = Point::of(if corps == RED { Direction::East } else { Direction::West });
        let base = Base { centre, ..table.stands[stand].formed_as(rules::Formation::Line, facing) };
        table.put(stand, base, How::Placed);
        table.commands[corps].general.get_or_insert(centre - facing);
        table.commands[corps].home = -facing;
    }
    (table.hour, table.commands[RED].order, table.commands[BLUE].order) = (4, order, Order::Hold);
    table.record.clear();
    play(&mut table);
}

#[test]
fn cavalry_on_hold_or_engage_charges_any_arm_within_eight_inches() {
    for target in [FOOT[1], HORSE[1], GUNS[1]] {
        let rows = [(Order::Hold, 7.5, true), (Order::Engage, 7.5, true), (Order::Engage, 9.0, false)];
        for (order, gap, charges) in rows.into_iter().chain([(Order::Hold, 9.0, false), (Order::Halt, 7.5, false)]) {
            on_table(order, &[(HORSE[0], 30.0, 36.0), (target, 31.5 + gap, 36.0)], |table| {
                table.stands[HORSE[0]].troop.grades.class = Grade::A;
                let mut turn = table.begin_turn(RED, 5, record::Pips::Rolled);
                table.order_charges(&mut turn);
                assert_eq!(turn.busy == [HORSE[0]], charges, "{order:?} at {target}, {gap} off");
            });
        }
    }
}

/// Red's whole corps, with two brigades in a second line, and two of Blue's brigades 20 inches off.
const DRAWN_UP: [(usize, f32, f32); 8] = [
    (0, 20.0, 34.0),
    (1, 20.0, 42.0),
    (2, 14.0, 34.0),
    (3, 14.0, 42.0),
    (HORSE[0], 20.0, 47.0),
    (GUNS[0], 20.0, 38.0),
    (FOOT[1], 40.0, 36.0),
    (GUNS[1], 40.0, 40.0),
];

#[test]
fn half_the_infantry_is_in_reserve_until_it_is_needed() {
    on_table(Order::Engage, &DRAWN_UP, |table| {
        let posts = |table: &Table<'_>| [0, 1, 2, 3].map(|stand| table.post(stand, &table.array(RED)));
        assert_eq!(posts(table), [Post::FirstLine, Post::FirstLine, Post::Reserve, Post::Reserve]);
        table.stands[0].troop.casualties = 2;
        assert_eq!(posts(table), [Post::Rear, Post::FirstLine, Post::Reserve, Post::FirstLine]);
        table.commands[RED].order = Order::Attack;
        assert_eq!(posts(table), [Post::FirstLine; 4]);
    });
}

#[test]
fn only_four_corps_or_more_on_each_side_make_a_great_battle() {
    for (blue, is_great) in [(3, false), (4, true)] {
        let setup = setup(&map("........."), [vec![corps("A2", None); 4], vec![corps("C2", None); blue]]);
        let (rules, mut dice) = (Rules::with(&setup.changes), dice(0));
        assert_eq!(Table::new(&setup, &rules, &mut dice).is_a_great_battle(), is_great);
    }
}

#[test]
fn a_chief_engages_at_even_odds_assaults_the_beaten_and_breaks_off_when_worsted() {
    let shake =
        |table: &mut Table<'_>, stands: &[usize]| stands.iter().for_each(|&it| table.set_state(it, State::Shaken));
    for (shaken, wanted) in [(&[][..], Order::Engage), (&[7, 8, 9], Order::Attack), (&[2, 3], Order::Hold)] {
        on_table(Order::Engage, &[(FOOT[0], 30.0, 36.0), (FOOT[1], 38.0, 36.0)], |table| {
            shake(table, shaken);
            assert_eq!(table.wanted_order(RED), Some(wanted));
        });
    }
}

#[test]
fn a_corps_on_engage_advances_a_brigade_even_while_it_bombards() {
    on_table(Order::Engage, &DRAWN_UP, |table| {
        let mut turn = table.begin_turn(RED, 1, record::Pips::Rolled);
        turn.busy.extend([0, 1, HORSE[0], GUNS[0]]);
        table.manoeuvre(&mut turn);
        assert!(table.record.iter().any(|deed| matches!(deed, Deed::Shifted { how: How::Advanced, .. })));
    });
}

#[test]
fn the_guns_open_before_the_infantry_closes() {
    for seed in 0..20 {
        let record = record_of(&mirrored(), seed);
        let closes = |deed: &Deed| matches!(deed, Deed::Skirmished { .. } | Deed::Fought { combat: Combat::Melee, .. });
        let before = record.iter().take_while(|deed| !closes(deed));
        assert!(before.filter(|deed| matches!(deed, Deed::Fired { .. })).count() >= 2, "seed {seed}");
    }
}

#[test]
fn three_corps_form_abreast_and_a_fourth_follows() {
    let red = ["A2", "A2", "A1", "A3"].map(|at| corps(at, Some(Direction::West)));
    let (setup, mut dice) = (setup(&map("........."), [red.into(), vec![corps("C2", None)]]), dice(0));
    let rules = Rules::with(&setup.changes);
    let mut table = Table::new(&setup, &rules, &mut dice);
    table.share_out_the_front(Side::First);
    let wings: Vec<_> = table.corps_of(Side::First).map(|corps| table.commands[corps].wing.y).collect();
    assert!(wings[..2] == [0.0, 0.0] && wings[2] < -18.0 && wings[3] > 18.0, "{wings:?}");
}
