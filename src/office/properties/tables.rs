//! The same promises on tables of other shapes, and what any table must be (rules 5.3 to 5.5, 7.5 and 7.8).

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{
    assert_possible, assert_the_fog_hides_nothing_of_his_own, men, play_out, random::Chance, recorded_change, seeded,
};
use crate::{
    engine::{self, Command, Dice, Encounter, Event, Kind, Theatre},
    forces::Side,
    reports::sheet,
    rules::{Secret, Squares},
    tactical::{self, Account, GAMES, TableSetup, fixtures, play},
};

pub fn odd() -> [Squares; 6] {
    [(2, 2), (3, 2), (4, 3), (1, 1), (5, 5), (3, 1)].map(|(long, short)| Squares::new(long, short))
}

fn campaign(seed: u64, squares: Squares, rulings: bool, check: impl FnMut(&Theatre, &Theatre, &[Event])) {
    let mut chance = Chance::new(seed);
    let mut theatre = chance.theatre("t");
    let table = &mut theatre.rules.table;
    (table.squares, table.moves, table.one_at_a_time) = (squares, Some(chance.pick(&[1, 5, 8, 20])), chance.one_in(2));
    play_out(theatre, chance, rulings, check);
}

fn assert_it_can_be_laid(theatre: &Theatre, battle: &Encounter) {
    let (table, top) = (battle.table, theatre.rules.tabletop());
    assert_eq!((Squares::new(table.columns, table.rows), theatre.tabletop(battle)), (top.squares, top));
    assert!(table.squares().all(|square| theatre.map.contains(square) && table.contains(square)));
    assert!(Side::BOTH.into_iter().all(|side| battle.of_side(side).next().is_some()));
    for arrival in battle.corps.iter().map(|entry| entry.arrival) {
        assert!(table.contains(arrival.square) && (1..=top.moves).contains(&arrival.on_move));
    }
}

/// As the day drew them, before any ruling.
fn assert_all_are_gathered(theatre: &Theatre, met: &[&Encounter]) {
    let mut gathered = BTreeSet::new();
    for battle in met {
        assert!(battle.table.contains(battle.point));
        for entry in &battle.corps {
            assert!(gathered.insert(entry.corps) && (entry.in_contact || battle.table.contains(entry.square)));
        }
        let on_table = |side| battle.of_side(side).any(|entry| battle.table.contains(entry.square));
        assert!(theatre.rules.table.squares.short == 1 || Side::BOTH.into_iter().all(on_table));
    }
}

proptest! {
    #![proptest_config(seeded(15))]

    #[test]
    fn a_campaign_on_any_table_keeps_every_promise(seed: u64, rulings: bool) {
        for squares in odd() {
            campaign(seed, squares, rulings, |before, after, events| {
                assert_possible(after);
                assert_the_fog_hides_nothing_of_his_own(after);
                assert!(rulings || men(after) == men(before) + events.iter().map(recorded_change).sum::<i64>());
                after.today.encounters.iter().for_each(|battle| assert_it_can_be_laid(after, battle));
                let met = events.iter().filter_map(|event| if let Event::Met(it) = event { Some(&**it) } else { None });
                assert_all_are_gathered(after, &Vec::from_iter(met));
            });
        }
    }
}

#[test]
fn every_built_in_game_lays_out_and_fights_on_any_table() {
    let secret = Secret::from_seed("properties");
    for squares in odd() {
        let mut battles = Vec::new();
        for seed in 0..6 {
            campaign(seed, squares, false, |before, after, _| {
                let is_new = |battle: &&Encounter| after.day > before.day && battle.kind == Kind::Table;
                battles.extend(after.waiting().filter(is_new).take(1).map(|battle| (after.clone(), battle.clone())));
            });
        }
        assert!(battles.len() >= 4, "{squares}");
        for (theatre, battle) in battles.iter().take(4) {
            let (setup, point) = (TableSetup::of(theatre, battle), battle.point);
            assert!(battle.table.squares().all(|it| sheet::table_diagram(theatre, battle).contains(&it.to_string())));
            for game in GAMES {
                tactical::check_table(&game.name.into(), setup.tabletop, &setup.changes).unwrap();
                assert!(!(game.roster)(&setup, Side::First, &mut fixtures::dice(0)).blocks.is_empty());
                if game.is_played() {
                    let fought =
                        play::fight_waiting(theatre, point, &secret, Some(game.name.into()), Account::StoryAndMaps);
                    let report = Command::Report { point, report: fought.unwrap().report };
                    engine::decide(theatre, report, Dice::Hidden).unwrap();
                }
            }
        }
    }
}
