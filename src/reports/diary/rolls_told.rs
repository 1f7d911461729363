//! The rolls that a published diary's pages show or imply. Each must be in its record of the dice.

use std::collections::{BTreeMap, BTreeSet};

use html5gum::{Token, Tokenizer};

use super::{dice::RECORD, opened::RULED};
use crate::{ground::Square, names, rules::Purpose, view::public::PublishedRoll, words};

/// The record's rolls, by day.
pub struct RollsTold<'a>(BTreeMap<u32, Vec<&'a PublishedRoll>>);

impl<'a> RollsTold<'a> {
    pub fn against(rolls: &'a [PublishedRoll]) -> Self {
        let mut days = BTreeMap::<_, Vec<_>>::new();
        rolls.iter().for_each(|roll| days.entry(roll.day).or_default().push(roll));
        Self(days)
    }

    fn on(&self, day: u32) -> impl Iterator<Item = &'a PublishedRoll> {
        self.0.get(&day).into_iter().flatten().copied()
    }

    /// Gives what is wrong with the table of all the rolls.
    pub fn dice_page(&self, page: &str) -> Vec<String> {
        let check = |row: &Vec<String>| {
            let [theatre, day, purpose, faces] = &row[..] else { return None };
            let rolls = self.on(day.parse().ok()?).filter(|roll| names::key(&roll.theatre) == names::key(theatre));
            shown(rolls, purpose, faces).map(|cause| format!("for day {day} in {theatre}, {cause}"))
        };
        texts(page, b"tr", b"td").iter().filter_map(check).collect()
    }

    /// Gives what is wrong with a day's page of orders. `name` is such as `elbe-003`.
    pub fn orders_page(&self, name: &str, page: &str) -> Vec<String> {
        let Some((slug, Ok(day))) = name.rsplit_once('-').map(|(slug, day)| (slug, day.parse())) else {
            return Vec::new();
        };
        // Of two theatres with one slug, the second has a number after it.
        let unnumbered = slug.trim_end_matches(|last: char| last.is_ascii_digit()).strip_suffix('-');
        let is_here = |theatre: String| theatre == slug || Some(theatre.as_str()) == unnumbered;
        let rolls: Vec<_> = self.on(day).filter(|roll| is_here(names::slug(&roll.theatre))).collect();
        let check = |row: &Vec<String>| match &row[..] {
            [purpose, faces] => shown(rolls.iter().copied(), purpose, faces),
            _ => None,
        };
        let events: BTreeSet<_> =
            texts(page, b"ul", b"li").into_iter().flatten().filter(|event| !event.starts_with(RULED)).collect();
        let sieges = events.iter().filter_map(|event| siege(&rolls, event));
        texts(page, b"tr", b"td").iter().filter_map(check).chain(sieges).chain(couriers(&rolls, &events)).collect()
    }
}

fn shown<'a>(rolls: impl Iterator<Item = &'a PublishedRoll>, purpose: &str, faces: &str) -> Option<String> {
    Purpose::read(purpose)?;
    let listed: Vec<_> = rolls.filter(|roll| roll.purpose == purpose).map(|roll| words::list(&roll.faces)).collect();
    match listed.first() {
        _ if listed.iter().any(|listed| listed == faces) => None,
        Some(listed) => Some(format!("this page gives {faces} for the {purpose}, but {RECORD} gives {listed}")),
        None => Some(format!("this page shows a roll for the {purpose}, but it is missing from {RECORD}")),
    }
}

/// "The garrison of Fort (H1) is besieged. Neither side gained (besiegers +0, garrison +1, total 7)."
fn siege(rolls: &[&PublishedRoll], event: &str) -> Option<String> {
    let (place, round) = event.rsplit_once(" is besieged. ")?;
    let town: Square = place.rsplit(' ').next()?.trim_matches(['(', ')']).parse().ok()?;
    let figure = |label| round.split_once(label)?.1.split([',', ')']).next()?.parse::<i32>().ok().map(i64::from);
    let dice = figure(", total ")? - (figure("(besiegers ")? - figure(", garrison ")?).abs();
    let purpose = Purpose::Siege { town }.to_string();
    let own = rolls.iter().filter(|roll| roll.purpose == purpose);
    let totals: Vec<i64> = own.map(|roll| roll.faces.iter().copied().map(i64::from).sum()).collect();
    match totals.first() {
        _ if totals.contains(&dice) => None,
        Some(rolled) => Some(format!("the {purpose} was settled with {dice}, but its dice make {rolled}")),
        None => Some(format!("this page tells of the {purpose}, but its roll is missing from {RECORD}")),
    }
}

fn couriers(rolls: &[&PublishedRoll], events: &BTreeSet<String>) -> Option<String> {
    // One roll serves all that a headquarters sends to one commander in a day.
    let taken = events.iter().filter_map(|event| Some(event.split_once(": Its courier was taken by ")?.0));
    let taken = BTreeSet::from_iter(taken).len();
    let purposes = rolls.iter().filter_map(|roll| Purpose::read(&roll.purpose));
    let rolled = purposes.filter(|purpose| matches!(purpose, Purpose::Courier { .. } | Purpose::Letter { .. })).count();
    (rolled < taken)
        .then(|| format!("this page tells of a courier who was taken, but his roll is missing from {RECORD}"))
}

/// For each `outer` element, the text of each `inner` one.
fn texts(page: &str, outer: &[u8], inner: &[u8]) -> Vec<Vec<String>> {
    let (mut all, mut group, mut text) = (Vec::new(), Vec::new(), String::new());
    for token in Tokenizer::new(page).flatten() {
        match token {
            Token::StartTag(tag) if tag.name.as_slice() == inner => text.clear(),
            Token::String(piece) => text += &String::from_utf8_lossy(&piece),
            Token::EndTag(tag) if tag.name.as_slice() == inner => group.push(std::mem::take(&mut text).trim().into()),
            Token::EndTag(tag) if tag.name.as_slice() == outer => all.push(std::mem::take(&mut group)),
            _ => {}
        }
    }
    all
}
