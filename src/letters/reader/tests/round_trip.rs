//! Any order that a report prints reads back as the same order, whatever its names hold.

use std::sync::{Arc, LazyLock};

use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{select, subsequence},
    test_runner::RngSeed,
};

use super::rhine;
use crate::{
    engine::{Theatre, orders},
    forces::{ArmyId, BrigadeId, CorpsId, Formation, Order, Unit},
    ground::{Map, Square},
    letters::{self, Dating, Line, OrderReader, Page},
    rules::Verb,
};

const AWKWARD: &[&str] = &[
    "Hold",
    "Attack",
    "Then",
    "To",
    "Line",
    "In Column",
    "Fall Back",
    "Newcastle upon Tyne",
    "Stow-on-the-Wold",
    "Or",
    "No",
    "<script>",
    "=SUM(A1)",
    "O'Brien's Bridge",
    "Westward Ho!",
    "Frankfurt (Oder)",
    "Bad, Worse",
    "A; B",
    "B2",
    "1/11 Line",
    "11",
    "What?",
    "Москва",
    "北京",
    "Łódź",
    "Advance Guard",
    "Guard",
    "Old Guard",
    "The Rest",
    "All",
    "I Corps",
    "4 French",
    "Second Army",
    "Base",
    "North",
    "March",
    "May 1",
    "Day 2",
    "\"Quoted\"",
    "Left: Wing",
    "Orders",
    "Horse & Foot",
    "Thanks",
    "3. Korps",
    "50% Horse",
    "Move C5",
];

fn square() -> impl Strategy<Value = Square> {
    (0..12u16, 0..7u16).prop_map(|(column, row)| Square::new(column, row))
}

fn names(count: usize) -> impl Strategy<Value = Vec<&'static str>> {
    subsequence(AWKWARD, count).prop_shuffle()
}

fn renamed(towns: &[&str], corps: &[&str], brigades: &[&str]) -> Theatre {
    let mut theatre = RHINE.clone();
    let mut map = Map::new("Awkward".into(), 12, RHINE.map.legend().to_vec(), vec![0; RHINE.map.area()]);
    towns.iter().zip(RHINE.map.squares().step_by(2)).for_each(|(&name, square)| map.add_town(name.into(), square));
    theatre.map = Arc::new(map);
    for (own, &name) in theatre.corps.iter_mut().zip(corps) {
        own.name = name.into();
        own.brigades.iter_mut().zip(brigades).for_each(|(brigade, &name)| brigade.name = name.into());
    }
    theatre
}

fn order() -> impl Strategy<Value = Order> {
    let march = (select(&Verb::ALL[..]), vec(square(), 0..4), option::of(select(&[Verb::Halt, Verb::Hold][..])));
    let column = subsequence(vec![0, 1, 2, 3], 0..=4).prop_shuffle();
    let formation = option::of(select(&[Formation::Line, Formation::Column][..]));
    (march, option::of(square()), option::of(0..4usize), column, formation).prop_map(
        |((verb, via, then), fall_back, replacements, column, formation)| Order {
            tasks: Vec::new(),
            verb,
            via,
            then,
            fall_back,
            replacements: replacements.map(BrigadeId),
            order_of_march: column.into_iter().map(BrigadeId).collect(),
            formation,
            route: None,
        },
    )
}

fn settings() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1813), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(settings())]

    #[test]
    fn a_printed_order_form_reads_back_as_itself(
        (towns, corps, brigades) in (names(30), names(4), names(4)),
        orders in vec(order(), 4),
    ) {
        let theatre = renamed(&towns, &corps, &brigades);
        let checked = (0..4).map(|id| Unit::Corps(CorpsId(id))).zip(orders).filter_map(|(unit, order)| {
            Some((unit, orders::check(&theatre, unit, 1, order).ok()?))
        });
        let checked: Vec<_> = checked.collect();
        let mut form = vec!["Orders for Third French Army, 1 August 1813".to_owned()];
        for (unit, order) in &checked {
            let plain = order.plain(&theatre.map, theatre.as_corps(*unit));
            let read = OrderReader::new(&theatre, ArmyId(0)).read(&plain, *unit);
            prop_assert!(read.as_ref() == Ok(order), "{plain}: {read:?}");
            form.push(format!("{}: {plain}", theatre.name_of(*unit)));
        }
        let lines = (1..).zip(form.clone()).map(|(number, text)| Line { number, text }).collect();
        let reading = letters::read(&[Page { lines, ..Page::default() }], &theatre, ArmyId(0), Dating::default());
        let read = reading.days.get(&1).cloned().unwrap_or_default();
        prop_assert!(reading.faults.is_empty() && read == checked, "{form:#?}\n{}\n{:#?}", reading.faults, reading.sentences);
    }

    #[test]
    fn no_jumble_of_words_stops_the_program(words in vec(select(JUMBLE.split(' ').collect::<Vec<_>>()), 0..40)) {
        let letter = words.join(" ");
        let lines = letter.lines().count().max(1);
        if let Err(faults) = super::meaning(&RHINE, &letter) {
            let named = |fault: &str| (1..=lines).any(|line| fault.starts_with(&format!("letter, line {line}: ")));
            prop_assert!(faults.lines().all(named), "{letter:?}: {faults}");
        }
    }
}

static RHINE: LazyLock<Theatre> = LazyLock::new(rhine);

const JUMBLE: &str = "\n \n \n 2 4th IV French corps Poles Ney HQ all rest except move attack hold stay then to via from \
    at and with for E4 Mainz Bad Ems Baden fall back replacements order of march 1 Cavalry no change if , . : ; ( ) - \
    -> / ? # 1. August 1813 day Date Third Army thanks Hi é 99999999999";
