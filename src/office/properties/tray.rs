//! What must hold of the tray, whatever the umpire and the players do, in whatever order.

use std::{collections::BTreeMap, fs};

use proptest::prelude::*;

use super::{random::Chance, reopened, seeded};
use crate::{
    campaign::{ArmyAt, Undoing},
    engine::{self, Command, Dice, Letter, orders},
    files::Source,
    office::{Carrier, Late, Office},
    post::{Accepting, Handling, Outcome, Returning, inbox},
};

const STEPS: usize = 60;

fn hand_in(campaign: &mut Office, army: ArmyAt, text: &str) -> Outcome {
    let handling = Handling { army: Some(army), ..Handling::default() };
    campaign.take_letters(inbox::open_sources([Source::new("letter.txt", text)]), handling).unwrap().remove(0).outcome
}

/// An army's random orders for its corps, and the same in the plain form. None if there are none.
fn random_letter(chance: &mut Chance, campaign: &Office, index: usize) -> Option<(Letter, String)> {
    let theatre = &campaign.theatres[index];
    let letters = chance.letters(theatre);
    let Command::TakeLetter(mut letter) = chance.pick(&letters) else { unreachable!() };
    letter.orders.retain(|(unit, _)| theatre.as_corps(*unit).is_some());
    let lines = letter.orders.iter().map(|(unit, order)| {
        format!("{}: {}\n", theatre.name_of(*unit), order.plain(&theatre.map, theatre.as_corps(*unit)))
    });
    let text: String = lines.collect();
    (!text.is_empty()).then_some((letter, text))
}

/// Does one thing at random, and names it if it was done.
fn step(chance: &mut Chance, campaign: &mut Office, meant: &mut BTreeMap<u64, Letter>) -> Option<&'static str> {
    let (index, before) = (chance.below(2), campaign.clone());
    let numbers: Vec<_> = before.tray.letters().map(|held| held.number).chain([99]).collect();
    let number = chance.pick(&numbers);
    let army = before.tray.get(number).and_then(|held| held.army());
    let (done, is_done) = match chance.below(12) {
        0..=2 => {
            let (letter, text) = random_letter(chance, campaign, index)?;
            let outcome = hand_in(campaign, (index, letter.army), &format!("{text}Headquarters: move Z99"));
            assert!(campaign.theatres == before.theatres, "a letter in doubt gave an order");
            let Outcome::Held { number, .. } = outcome else { return None };
            assert!(meant.insert(number.unwrap(), letter).is_none(), "a number was used twice");
            ("hold", true)
        }
        3 => {
            let (letter, text) = random_letter(chance, campaign, index)?;
            ("take", matches!(hand_in(campaign, (index, letter.army), &text), Outcome::Taken { .. }))
        }
        4 | 5 => {
            let is_accepted = campaign.accept_letter(number, Accepting::default()).is_ok();
            if let Some((theatre, _)) = army.filter(|_| is_accepted) {
                let due = orders::due(&campaign.theatres[theatre], meant[&number].day);
                assert!(
                    meant[&number]
                        .orders
                        .iter()
                        .all(|(unit, order)| due[unit].via == order.via && due[unit].verb == order.verb)
                );
            }
            ("accept", is_accepted)
        }
        6 if chance.one_in(2) => ("return", campaign.return_letter(number, Returning::default()).is_ok()),
        6 => {
            let (theatre, _) = army?;
            let (letter, text) =
                random_letter(chance, campaign, theatre).filter(|(it, _)| army == Some((theatre, it.army)))?;
            let version = Source::new("version.txt", text);
            let is_returned =
                campaign.return_letter(number, Returning { version: Some(&version), ..Returning::default() }).is_ok();
            meant.extend(is_returned.then_some((number, letter)));
            ("return with a version", is_returned)
        }
        7 => {
            let army = before.tray.letters().find(|held| held.question.is_some())?.army()?;
            let due =
                campaign.campaign.mail_due(&Default::default()).unwrap().into_iter().rfind(|due| due.army == army)?;
            campaign.carry(&due, &Carrier::ByHand, &mut Default::default()).unwrap();
            return matches!(hand_in(campaign, army, "Yes"), Outcome::Taken { .. }).then_some("confirm");
        }
        8 => ("drop", campaign.drop_letter(number).is_ok()),
        9 => ("day", campaign.play_day(Some(index), Late::default()).is_ok()),
        _ => {
            let undoing = chance.pick(&[Undoing::LastStep, Undoing::LastDay]);
            campaign.undo(Some(index), undoing).ok()?;
            if chance.one_in(2) {
                campaign.redo(Some(index)).unwrap();
                assert!(campaign.tray == before.tray && campaign.theatres == before.theatres);
            }
            ("undo", true)
        }
    };
    assert!(is_done || campaign.campaign.state == before, "a refused {done} changed something");
    is_done.then_some(done)
}

#[test]
fn the_tray_gives_only_the_orders_meant_and_replays_the_same() {
    let mut done = Vec::new();
    for seed in 0..8 {
        let (folder, mut chance, mut meant) = (tempfile::tempdir().unwrap(), Chance::new(seed), BTreeMap::new());
        let mut campaign = Office::rehearse(folder.path(), chance.scenario(), "properties").unwrap();
        done.extend((0..STEPS).filter_map(|_| step(&mut chance, &mut campaign, &mut meant)));
        assert!(reopened(folder.path()) == campaign.campaign.state);
        fs::remove_dir_all(folder.path().join(".cache")).unwrap();
        assert!(reopened(folder.path()) == campaign.campaign.state);
    }
    for action in ["hold", "take", "accept", "return", "return with a version", "confirm", "drop", "day", "undo"] {
        assert!(done.contains(&action), "no random campaign had {action}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn letters_that_are_replaced_are_forgotten_without_changing_an_order(seed: u64) {
        let mut chance = Chance::new(seed);
        let mut theatre = chance.theatre("t");
        let mut whole = theatre.clone();
        for _ in 0..30 {
            for command in chance.letters(&theatre) {
                let Command::TakeLetter(letter) = command else { unreachable!() };
                let letter = Letter { mailed: (!chance.one_in(3)).then(|| chance.below(10) as i64), ..letter };
                engine::play(&mut theatre, Command::TakeLetter(letter.clone()), Dice::Hidden).unwrap();
                whole.letters.push(letter);
            }
            prop_assert!(orders::due(&theatre, 1) == orders::due(&whole, 1));
        }
        prop_assert!(theatre.letters.len() <= 2 * theatre.units().count() + theatre.armies.len());
    }
}
