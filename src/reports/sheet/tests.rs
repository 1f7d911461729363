use super::{contents::Sheet, game::GamePapers, print};
use crate::{
    engine::{self, Collection, Command, Dice, FigureScale, Theatre},
    forces::{Army, ArmyId, Brigade, BrigadeId, Corps, Order, Side},
    ground::{ScenicBoard, Square},
    input::scenario,
    reports::map::tests::{assert_legible, texts},
    rules::{Secret, Verb},
    tactical::TableSetup,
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
    let battle = &theatre.today.encounters[0];
    let (setup, secret) = (TableSetup::of(theatre, battle), Secret::from_seed("sheet"));
    let (sheet, game) =
        (Sheet::of(theatre, battle, &setup, Some(&secret)), GamePapers::of(theatre, battle, &setup, Some(&secret)));
    print::pages(
        &reader.map_or(sheet.clone(), |side| sheet.for_side(side)),
        &Vec::from_iter(game.rosters(reader)),
        None,
    )
}

fn words(pages: &[String]) -> Vec<String> {
    pages.iter().flat_map(|page| texts(page)).map(|(text, _)| text).collect()
}

#[test]
fn every_page_but_the_last_is_two_thirds_full() {
    for (corps, brigades, count) in [(1, 6, 2), (2, 6, 3), (4, 6, 4)] {
        let pages = pages(&battle(corps, brigades, "Foot"), None);
        assert_eq!(pages.len(), count, "{corps} corps a side");
        for page in &pages[..count - 1] {
            let above_the_footer = texts(page).into_iter().map(|(_, ink)| ink.bottom()).filter(|&foot| foot < 755.0);
            assert!(above_the_footer.fold(0.0, f32::max) > 500.0, "{corps} corps a side");
        }
    }
}

#[test]
fn a_long_corps_runs_on_in_order_of_march() {
    let pages = pages(&battle(1, 60, "Foot"), Some(Side::First));
    pages.iter().for_each(|page| assert_legible(page));
    let words = words(&pages);
    let brigades: Vec<_> = words.iter().filter(|text| text.ends_with("French Foot")).cloned().collect();
    let column: Vec<_> = (0..60).rev().map(|number| format!("{number} French Foot")).collect();
    // In the list, the roster and the labels.
    assert_eq!(brigades, [&column[..]; 3].concat());
    assert!(words.contains(&"French 0 Foot, continued".into()));
}

#[test]
fn many_corps_with_long_names_stay_legible() {
    let mut theatre = battle(12, 1, &"Щ<&".repeat(70));
    theatre.sides[0] = "Ж".repeat(200);
    theatre.armies[0].name = "W".repeat(200);
    let boards = vec![ScenicBoard { name: "Ш".repeat(200), copies: 5, ..ScenicBoard::default() }];
    let figures = FigureScale { infantry: Some(1), cavalry: Some(1), guns: Some(1) };
    theatre.cupboard.collection = Collection { boards, figures }.into();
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
fn allies_who_share_a_sheet_do_not_learn_where_each_was_bound() {
    let mut theatre = battle(2, 2, "Foot");
    theatre.today.corps[0].dawn_order.via = vec![Square::new(0, 0)];
    let tells = |theatre: &Theatre, reader| words(&pages(theatre, reader)).join("\n").contains("attack A1");
    assert!(tells(&theatre, Some(Side::First)));
    theatre.armies.push(Army { name: "Second Army".into(), ..theatre.armies[0].clone() });
    theatre.corps[1].army = ArmyId(theatre.armies.len() - 1);
    assert!(tells(&theatre, None) && !tells(&theatre, Some(Side::First)));
}
