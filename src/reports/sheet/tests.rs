use super::{contents::Sheet, print};
use crate::{
    engine::{self, Command, Dice, Theatre},
    forces::{Brigade, BrigadeId, Corps, Order, Side},
    ground::Square,
    input::scenario,
    reports::map::tests::{assert_legible, texts},
    rules::Verb,
};

/// So many corps a side face each other at Helmstedt, each of so many brigades.
fn battle(corps: usize, brigades: usize, name: &str) -> Theatre {
    let mut theatre = scenario::load("helmstedt").unwrap().theatres.remove(0);
    let patterns = [(theatre.corps[0].clone(), "D4"), (theatre.corps[4].clone(), "E4")];
    theatre.corps.clear();
    for (pattern, square) in patterns {
        let side = theatre.side_name(pattern.side).to_owned();
        let brigade =
            |number: usize| Brigade { name: format!("{number} {side} {name}"), ..pattern.brigades[number % 6].clone() };
        theatre.corps.extend((0..corps).map(|number| Corps {
            name: format!("{side} {number} {name}"),
            square: square.parse::<Square>().ok(),
            order: Order::new(Verb::Attack),
            order_of_march: (0..brigades).rev().map(BrigadeId).collect(),
            brigades: (0..brigades).map(brigade).collect(),
            ..pattern.clone()
        }));
    }
    engine::play(&mut theatre, Command::PlayDay, Dice::Hidden).unwrap();
    theatre
}

fn pages(theatre: &Theatre, reader: Option<Side>) -> Vec<String> {
    print::pages(&Sheet::of(theatre, &theatre.today.encounters[0], reader), &[])
}

fn words(pages: &[String]) -> Vec<String> {
    pages.iter().flat_map(|page| texts(page)).map(|(text, _)| text).collect()
}

#[test]
fn four_corps_a_side_make_three_pages() {
    assert_eq!(pages(&battle(4, 6, "Foot"), None).len(), 3);
}

#[test]
fn a_long_corps_runs_on_in_order_of_march() {
    let pages = pages(&battle(1, 60, "Foot"), Some(Side::First));
    pages.iter().for_each(|page| assert_legible(page));
    let words = words(&pages);
    let brigades: Vec<_> = words.iter().filter(|text| text.ends_with("French Foot")).cloned().collect();
    assert_eq!(brigades, (0..60).rev().map(|number| format!("{number} French Foot")).collect::<Vec<_>>());
    assert!(words.contains(&"French 0 Foot, continued".into()));
}

#[test]
fn many_corps_with_long_names_stay_legible() {
    let mut theatre = battle(12, 1, &"Щ<&".repeat(70));
    theatre.sides[0] = "Ж".repeat(200);
    theatre.armies[0].name = "W".repeat(200);
    pages(&theatre, None).iter().for_each(|page| assert_legible(page));
}

#[test]
fn a_sides_pages_never_name_the_other() {
    let theatre = battle(2, 2, "Foot");
    let [french, allied] = Side::BOTH.map(|side| words(&pages(&theatre, Some(side))).join("\n"));
    assert!(french.contains("1 French Foot") && !french.contains("Allied") && !french.contains("Prussian"));
    assert!(allied.contains("1 Allied Foot") && !allied.contains("French"));
}

#[test]
fn a_roster_is_numbered_with_the_sheet() {
    let theatre = battle(1, 6, "Foot");
    let sheet = Sheet::of(&theatre, &theatre.today.encounters[0], Some(Side::First));
    let pages = print::pages(&sheet, &[&crate::tactical::paper::Paper::new("Roster")]);
    assert!(pages[0].contains("Page 1 of 3") && pages[2].contains("Page 3 of 3"));
}
