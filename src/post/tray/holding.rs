//! Making a letter ready for the tray.

use std::cmp::Reverse;

use crate::{
    campaign::{Addition, ArmyAt, Campaign, Doubt, Held, Sentence, Suggestion, Writer},
    fault::{Fault, Faults, Result},
    letters::{self, Dating, Envelope, Line, Page, Reading},
    post::dating::digest,
    words,
};

/// Of a letter's text, and again of its sentences and of what was passed over. Every command loads the tray.
const BYTES_KEPT: usize = 32_000;

/// A letter that has just been handed in.
pub struct Arrival<'a> {
    pub envelope: &'a Envelope,
    /// As they were read: with what he wrote into a quoted mail, and without what is only quoted.
    pub pages: &'a [Page],
    pub mark: Option<String>,
    digest: String,
}

impl<'a> Arrival<'a> {
    pub fn new(envelope: &'a Envelope, pages: &'a [Page], mark: Option<String>) -> Self {
        let of_words = || match &envelope.pages {
            Ok(pages) => digest(&[], pages),
            Err(_) => digest(&envelope.source.bytes, &[]),
        };
        Self { envelope, pages, digest: mark.clone().unwrap_or_else(of_words), mark }
    }

    pub fn mailed(&self) -> Option<i64> {
        self.envelope.cover.as_ref()?.date
    }

    pub fn mail_id(&self) -> Option<String> {
        self.envelope.cover.as_ref()?.id.clone()
    }

    fn held(&self, number: u64, writer: Writer, suggestion: Suggestion, reading: &Reading, faults: &Faults) -> Held {
        let lines = || self.pages.iter().flat_map(|page| &page.lines);
        let kept = within_room(lines().map(|line| line.text.as_str()), |text| text.len());
        let unread = |line: &Line| Sentence {
            line: line.number,
            text: line.text.clone(),
            read_as: String::new(),
            doubts: Vec::new(),
        };
        let sentences = match reading.sentences.is_empty() {
            true => within_room(lines().filter(|line| !line.text.trim().is_empty()).map(unread), |it| it.text.len()),
            false => doubted_first(&reading.sentences),
        };
        Held {
            number,
            writer,
            name: self.envelope.source.name.clone(),
            mark: self.mark.clone(),
            digest: self.digest.clone(),
            mailed: self.mailed(),
            mail_id: self.mail_id(),
            is_cut: kept.len() < lines().count(),
            text: kept.join("\n"),
            sentences,
            passed_over: passed_over(reading),
            doubts: faults.0.iter().map(Doubt::from).collect(),
            suggestion,
            addition: None,
            question: None,
        }
    }
}

fn within_room<T>(items: impl Iterator<Item = T>, bytes: impl Fn(&T) -> usize) -> Vec<T> {
    let mut used = 0;
    let fits = |item: &T| {
        used += bytes(item) + 1;
        used <= BYTES_KEPT
    };
    items.take_while(fits).collect()
}

/// In their order, but where there is no room for all, those in doubt are the ones kept.
fn doubted_first(sentences: &[Sentence]) -> Vec<Sentence> {
    let mut ranked: Vec<_> = sentences.iter().enumerate().collect();
    ranked.sort_by_key(|(_, sentence)| sentence.doubts.is_empty());
    let mut kept = within_room(ranked.into_iter(), |(_, sentence)| sentence.text.len());
    kept.sort_by_key(|&(place, _)| place);
    kept.into_iter().map(|(_, sentence)| sentence.clone()).collect()
}

fn passed_over(reading: &Reading) -> Vec<(usize, String)> {
    within_room(reading.passed_over.iter().map(|line| (line.number, line.text.clone())), |(_, text)| text.len())
}

impl Campaign {
    /// The same letter, if it waits already. Two armies may send the same words, but not the same mail.
    pub(in crate::post) fn twin_in_tray(&self, arrival: &Arrival, army: Option<ArmyAt>) -> Option<&Held> {
        let is_same = |held: &&Held| arrival.mark.is_some() || held.army().zip(army).is_none_or(|(a, b)| a == b);
        self.state.tray.with_digest(&arrival.digest).find(is_same)
    }

    /// `answered` is the letter whose suggestion this one takes up and changes.
    pub(in crate::post) fn held_for(
        &self,
        army: ArmyAt,
        arrival: &Arrival,
        (reading, faults): (&Reading, &Faults),
        answered: Option<&Held>,
    ) -> Held {
        let (theatre, twin) = (&self.state.theatres[army.0], self.twin_in_tray(arrival, Some(army)));
        let own = Suggestion::of(reading, theatre);
        let suggestion = answered.map_or_else(|| own.clone(), |earlier| earlier.suggestion.amended_by(&own));
        let missed = twin.and_then(|twin| twin.missed_day(army, &self.state.theatres));
        let day = missed.or(suggestion.first_day()).unwrap_or(theatre.day + 1);
        let number = twin.map_or(self.state.tray.last_number() + 1, |twin| twin.number);
        let addition = answered.map(|earlier| Addition { to: earlier.number, own });
        Held { addition, ..arrival.held(number, Writer::Known(army, day), suggestion, reading, faults) }
    }

    /// None unless it is worth the umpire's look: a player's mail always is, and anything else only for its orders.
    pub(in crate::post) fn held_for_none(
        &self,
        mut possible: Vec<ArmyAt>,
        is_strangers: bool,
        arrival: &Arrival,
        faults: &Faults,
    ) -> Option<Held> {
        let theatres = &self.state.theatres;
        possible.retain(|army| !theatres[army.0].ended);
        let mut readings: Vec<_> = self.readings(&possible, arrival.pages).collect();
        let orders = |reading: &Reading| reading.days.values().map(Vec::len).sum::<usize>();
        let fit = |reading: &Reading| (orders(reading), reading.own_corps, Reverse(reading.strangers.len()));
        readings.sort_by_key(|(_, reading)| Reverse(fit(reading)));
        let (likeliest, best) = readings.first()?;
        let is_wanted = match (is_strangers, &arrival.envelope.cover) {
            // "We all stay where we are this Christmas" must not bring private mail into the archive.
            (true, _) => orders(best) > 0 && best.own_corps > 0,
            (false, Some(_)) => true,
            (false, None) => !best.days.is_empty() || best.own_corps > 0,
        };
        let claims = readings.iter().map(|&(army, _)| (army, theatres[army.0].day + 1)).collect();
        let (number, writer) = (self.state.tray.last_number() + 1, Writer::Unknown(claims));
        if readings.get(1).is_some_and(|(_, next)| fit(next) == fit(best)) {
            return is_wanted.then(|| arrival.held(number, writer, Suggestion::default(), &Reading::default(), faults));
        }
        let unsaid = best.faults.0.iter().filter(|own| faults.0.iter().all(|said| said.cause != own.cause));
        let faults = faults.0.iter().chain(unsaid).cloned().collect();
        is_wanted.then(|| arrival.held(number, writer, Suggestion::of(best, &theatres[likeliest.0]), best, &faults))
    }

    /// The letter as it reads once the umpire has said whose it is.
    pub(super) fn claimed(&self, held: &Held, army: ArmyAt) -> Result<Held> {
        let Some(day) = held.day_for(army).filter(|_| !self.state.theatres[army.0].ended) else {
            let possible = self.state.armies().filter(|&army| held.day_for(army).is_some());
            let cause = format!("letter {} is not from {}", held.number, self.state.army_name(army));
            let cure = format!("It is from {}.", words::choices(possible.map(|army| self.state.army_name(army))));
            return Err(Fault::new(cause, cure).into());
        };
        if held.army().is_some() {
            return Ok(held.clone());
        }
        let theatre = &self.state.known(army);
        let lines = (1..).zip(held.text.lines()).map(|(number, text)| Line { number, text: text.into() }).collect();
        let too_long = held.is_cut.then(|| Fault::new("the letter is too long to be kept whole", "Hand it in again."));
        let page = Page { name: held.name.clone(), lines, doubts: Vec::from_iter(too_long), ..Page::default() };
        let mut reading = letters::read(&[page], theatre, army.1, Dating::default());
        reading.passed_over.extend(held.passed_over().into_iter().filter(|line| line.number == 0));
        let suggestion = Suggestion::of(&reading, theatre);
        let day = if day <= theatre.day { day } else { suggestion.first_day().unwrap_or(day) };
        Ok(Held {
            writer: Writer::Known(army, day),
            sentences: doubted_first(&reading.sentences),
            passed_over: passed_over(&reading),
            doubts: reading.faults.0.iter().map(Doubt::from).collect(),
            suggestion,
            ..held.clone()
        })
    }

    /// The army's waiting letters that a new one for these days replaces. `number` is the new one's own, if it waited.
    pub(in crate::post) fn closed_by(
        &self,
        army: ArmyAt,
        days: &[u32],
        mailed: Option<i64>,
        number: Option<u64>,
    ) -> Vec<u64> {
        let is_earlier = |held: &Held| match held.mailed.zip(mailed) {
            Some((old, new)) if old != new => old < new,
            _ => number.is_none_or(|number| held.number < number),
        };
        let played = self.state.theatres[army.0].day;
        let is_covered = |held: &Held| held.day_for(army).is_some_and(|day| day <= played || days.contains(&day));
        let closed = self.state.tray.of(army).filter(|held| Some(held.number) != number);
        closed.filter(|held| is_earlier(held) && is_covered(held)).map(|held| held.number).collect()
    }
}

impl Held {
    pub(super) fn passed_over(&self) -> Vec<Line> {
        self.passed_over.iter().map(|(number, text)| Line { number: *number, text: text.clone() }).collect()
    }
}
