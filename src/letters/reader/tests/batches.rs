//! Batches of letters, each written by a model that had seen neither the reader nor another batch.
//!
//! `cargo test --lib batches -- --nocapture` prints each batch's score, and the letters that fall short.

use std::{collections::BTreeMap, fs, path::Path};

use rayon::prelude::*;

use super::super::{names::Names, tagged, tokens::Text};
use crate::{
    engine::Theatre,
    files::Source,
    forces::{ArmyId, Order, Unit},
    input::scenario,
    letters::{self, Dating, OrderReader, Page, Reading},
    rules::Verb,
    words,
};

#[derive(Debug, Default)]
struct Score {
    letters: usize,
    taken: usize,
    /// Held, with a suggestion that is wholly right.
    suggested: usize,
    /// Taken for what it does not mean, or taken though it is unclear.
    misread: usize,
}

/// What an order comes to on day 1, when every corps is halted. A march ends in a halt unless it says otherwise.
fn effect(order: &Order) -> Order {
    let steps = order.steps().to_vec();
    let then = order.then.filter(|&then| then == Verb::Hold);
    match order.verb {
        Verb::Move if steps.is_empty() => {
            Order { fall_back: order.fall_back, ..Order::new(then.unwrap_or(Verb::Halt)) }
        }
        _ => Order { via: steps, then, route: None, ..order.clone() },
    }
}

/// `means` has a line for each unit that gets an order, with ` | ` between readings that are equally fair.
fn is_meant(theatre: &Theatre, army: ArmyId, orders: &[(Unit, Order)], means: &str) -> bool {
    let means: BTreeMap<_, _> = means.lines().filter_map(|line| line.split_once(": ")).collect();
    let reader = OrderReader::new(theatre, army);
    theatre.units().filter(|&unit| theatre.army_of(unit) == army).all(|unit| {
        let read = orders.iter().find(|(own, _)| *own == unit).map(|(_, order)| effect(order)).unwrap_or_default();
        let mut fair = means.get(theatre.name_of(unit)).unwrap_or(&"halt").split('|');
        fair.any(|order| effect(&reader.read(order, unit).expect(order)) == read)
    })
}

/// What the patterns made of each sentence, for whoever would mend them.
fn explain(theatre: &Theatre, army: ArmyId, page: &Page, reading: &Reading, means: Option<&str>) -> Vec<String> {
    let names = Names::new(theatre, army);
    let (text, mut lines) = (Text::new(&page.lines, &names.signs), Vec::new());
    for (tagged, sentence) in tagged(&names, &text, None).iter().zip(&reading.sentences) {
        let phrases = tagged.iter().map(|phrase| format!("[{}]{:?}", phrase.at.quote(phrase.end).0, phrase.tag));
        lines.push(format!("{} {}", if sentence.doubts.is_empty() { "  " } else { "??" }, words::join(phrases, " ")));
    }
    if let Some(means) = means {
        let plain = |(unit, order): &(Unit, Order)| {
            format!("{}: {}", theatre.name_of(*unit), order.plain(&theatre.map, theatre.as_corps(*unit)))
        };
        let read = Vec::from_iter(reading.days.values().flatten().map(plain));
        lines.push(format!("--- means {:?}\n--- read {read:?}", means.trim()));
    }
    lines.extend(reading.faults.0.iter().map(|fault| format!("! {}", fault.cause)));
    lines
}

/// By kind of letter: `terse`, `sentences`, `slips`, `tricky` or `unclear`. Then the letters that fall short.
fn score(folder: &Path) -> (BTreeMap<String, Score>, Vec<String>) {
    let theatre = scenario::load(folder.join("scenario.yaml").to_str().unwrap()).unwrap().theatres.remove(0);
    let (mut scores, mut short) = (BTreeMap::<_, Score>::new(), Vec::new());
    for entry in format!("\n{}", fs::read_to_string(folder.join("letters.txt")).unwrap()).split("\n=== ").skip(1) {
        let (head, rest) = entry.split_once('\n').unwrap();
        let ((kind, army), (text, means)) =
            (head.split_once(" | ").unwrap(), rest.rsplit_once("\n--- means\n").unwrap());
        let army = theatre.army_ids().find(|&id| theatre[id].name == army).unwrap();
        let pages = letters::open(&Source::new("letter.txt", text)).remove(0).pages.unwrap();
        let reading = letters::read(&pages, &theatre, army, Dating::default());
        let orders = reading.days.get(&1).filter(|_| reading.days.len() == 1 && kind != "unclear");
        let is_right = orders.is_some_and(|orders| is_meant(&theatre, army, orders, means));
        let is_taken = reading.faults.is_empty() && !reading.days.is_empty();
        let score = scores.entry(kind.to_owned()).or_default();
        score.letters += 1;
        score.taken += usize::from(is_taken && is_right);
        score.suggested += usize::from(!is_taken && is_right);
        score.misread += usize::from(is_taken && !is_right);
        if is_taken && !is_right || !is_taken && ["terse", "sentences"].contains(&kind) {
            let fate = [["RETYPED", "SUGGESTED"], ["MISREAD", ""]][usize::from(is_taken)][usize::from(is_right)];
            short.push(format!("=== {fate}, {kind}"));
            short.extend(explain(&theatre, army, &pages[0], &reading, Some(means).filter(|_| !is_right)));
        }
    }
    (scores, short)
}

#[test]
fn none_is_misread_and_most_need_no_retyping() {
    let mut all = BTreeMap::<_, Score>::new();
    let folders = fs::read_dir("tests/letters").unwrap().map(|entry| entry.unwrap().path());
    let folders = Vec::from_iter(folders.filter(|path| path.is_dir()));
    for (folder, (scores, short)) in folders.par_iter().map(|folder| (folder, score(folder))).collect::<Vec<_>>() {
        short.iter().for_each(|line| println!("{line}"));
        for (kind, score) in scores {
            println!("{}, {kind}: {score:?}", folder.display());
            let sum = all.entry(kind).or_default();
            (sum.letters, sum.taken) = (sum.letters + score.letters, sum.taken + score.taken);
            (sum.suggested, sum.misread) = (sum.suggested + score.suggested, sum.misread + score.misread);
        }
    }
    assert!(all.values().all(|score| score.misread == 0), "{all:#?}");
    for (kind, taken) in [("terse", 90), ("sentences", 75)] {
        let score = &all[kind];
        assert!(score.taken * 100 >= score.letters * taken, "{all:#?}");
        assert!((score.taken + score.suggested) * 100 >= score.letters * 90, "{all:#?}");
    }
}
