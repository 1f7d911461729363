//! A letter from the order writer that has both clicked orders and the player's own words.
//!
//! The page cannot read his words, so it sends them as they are, under a line that says which orders win.

use super::{Dating, Line, Page, Reading, reader};
use crate::{engine::Theatre, forces::ArmyId};

pub const PRECEDENCE: &str = "Orders clicked above win over any below.";

/// What a letter says, if it is this army's.
pub fn read(pages: &[Page], theatre: &Theatre, army: ArmyId, dating: Dating) -> Reading {
    let Some((above, below)) = split(pages) else { return reader::read(pages, theatre, army, dating) };
    let mut reading = reader::read(&above, theatre, army, dating);
    let undated_day = reading.days.keys().next().copied().or(dating.undated_day);
    let Reading {
        days,
        passed_over,
        sentences,
        messages,
        transfers,
        dated,
        is_afterthought,
        faults,
        own_corps,
        strangers,
    } = reader::read(&below, theatre, army, Dating { undated_day, ..dating });
    reading.passed_over.extend(passed_over);
    for (day, typed) in days {
        let orders = reading.days.entry(day).or_default();
        for (unit, order) in typed {
            match orders.iter().find(|(clicked, _)| *clicked == unit) {
                None => orders.push((unit, order)),
                Some((_, clicked)) if *clicked == order => {}
                Some(_) => {
                    let (name, order) = (theatre.name_of(unit), order.plain(&theatre.map, theatre.as_corps(unit)));
                    let text = format!("\"{name}: {order}\", since the clicked order wins");
                    reading.passed_over.push(Line { number: 0, text });
                }
            }
        }
        orders.sort_by_key(|&(unit, _)| unit);
    }
    reading.sentences.extend(sentences);
    reading.messages.extend(messages);
    reading.transfers.extend(transfers);
    reading.dated |= dated;
    reading.is_afterthought |= is_afterthought;
    reading.faults.0.extend(faults.0);
    reading.own_corps += own_corps;
    reading.strangers.extend(strangers);
    reading
}

/// What stands above the line, and what below.
fn split(pages: &[Page]) -> Option<(Vec<Page>, Vec<Page>)> {
    let find = |page: &Page| page.lines.iter().position(|line| line.text.trim() == PRECEDENCE);
    let (index, place) = pages.iter().enumerate().find_map(|(index, page)| Some((index, find(page)?)))?;
    let (mut above, mut below) = (pages[..index].to_vec(), pages[index..].to_vec());
    let lines = below[0].lines.drain(..=place).take(place).collect();
    above.push(Page { name: pages[index].name.clone(), lines, ..Page::default() });
    Some((above, below))
}
