//! Whether a mail is for the next day: it may have been taken before, or answer an old report.

use std::{cell::OnceCell, collections::HashMap};

use chrono::{DateTime, Datelike, NaiveDate};

use super::{
    seen::{self, Seen},
    sent::Sent,
};
use crate::{
    campaign::{ArmyAt, Campaign, History, Step},
    engine::Theatre,
    fault::{Fault, Remedy, Result},
    files::typed,
    letters::{self, Cover, Page},
    words,
};

const MARK_DIGITS: usize = 24;
/// The words by which a subject's date is that of the orders.
const ORDERS: &[&str] = &["order", "ordre", "orden", "befehl", "move", "instruction"];
/// A date that is this near to the next day, but for its year, may have been meant for the campaign.
const NEAR_DAYS: i64 = 30;
const YEAR: i64 = 365 * 24 * 60 * 60;
/// A mail that is handed in again is most often one of these days'.
const RECENT_DAYS: usize = 2;
const ANSWER_THE_LATEST: &str = "Answer the latest report.";

/// Tells a mail from every other, whether it was saved alone or in a mailbox. None for one with neither date nor id:
/// the same words on another day may then be another letter.
pub fn mark(cover: &Cover, pages: &[Page]) -> Option<String> {
    let date = cover.date.or(cover.false_date);
    let head = format!("{:?} {date:?} {:?}", cover.sender, cover.id);
    (date.is_some() || cover.id.is_some()).then(|| digest(head.as_bytes(), pages))
}

/// Of those bytes and then the pages' words, however they are spaced.
pub fn digest(head: &[u8], pages: &[Page]) -> String {
    let mut hasher = blake3::Hasher::new();
    hasher.update(head);
    let words = pages.iter().flat_map(|page| &page.lines).flat_map(|line| line.text.split_whitespace());
    words.for_each(|word| _ = hasher.update(word.as_bytes()).update(b" "));
    hasher.finalize().to_hex()[..MARK_DIGITS].to_owned()
}

/// The marks of the mails that stand in the journal, which is read only if a mail is not plainly new.
#[derive(Default)]
pub struct Marks {
    /// Those of the last days, and all.
    earlier: [OnceCell<HashMap<String, Seen>>; 2],
    pub just_seen: HashMap<String, Seen>,
    pub sent: Sent,
}

impl Marks {
    pub fn seen(
        &self,
        campaign: &Campaign,
        possible: &[ArmyAt],
        mark: &str,
        mailed: Option<i64>,
    ) -> Result<Option<Seen>> {
        if seen::is_plainly_open(&campaign.state, possible, mark, mailed) {
            return Ok(None);
        }
        let mut found = self.just_seen.get(mark);
        for (marks, is_recent) in self.earlier.iter().zip([true, false]) {
            if found.is_none() && marks.get().is_none() {
                let is_enough = |history: &History| {
                    history.lines().iter().filter(|line| matches!(line.step, Step::Day)).count() >= RECENT_DAYS
                };
                let history = if is_recent { campaign.recent_history(is_enough) } else { campaign.history() }?;
                marks.get_or_init(|| history.parts().flat_map(|(line, _)| seen::marks_in(&line.step)).collect());
            }
            found = found.or_else(|| marks.get()?.get(mark));
        }
        Ok(found.copied())
    }
}

/// The day that a mail's subject gives its orders, if it gives one. A report's subject has the date of the day before.
pub fn day_in_subject(cover: &Cover, theatre: &Theatre) -> Result<Option<u32>, Fault> {
    let subject = cover.subject.to_lowercase();
    let date_in =
        |text: &str| letters::date_in_subject(text, theatre).filter(|&date| !is_day_of_writing(date, cover, theatre));
    let orders_at = ORDERS.iter().filter_map(|word| subject.find(word)).min();
    let report_at = subject.find("report");
    // "Re: report of 1 August, and orders for 3 August".
    if let Some(date) = orders_at.filter(|&at| report_at < Some(at)).and_then(|at| date_in(&subject[at..])) {
        return letters::day_of(date, theatre).map(Some);
    }
    let Some(date) = date_in(&subject) else { return Ok(None) };
    if report_at.is_none() {
        if orders_at.is_some() || is_only_a_date(&subject, theatre) {
            return letters::day_of(date, theatre).map(Some);
        }
        if date > theatre.date_of(theatre.day + 1) {
            let cause = format!("the subject names {}, which may be the day of these orders", words::date(date));
            return Err(Fault::new(cause, "Head the orders with their date."));
        }
    }
    // The first report is of "the eve of" day 1.
    let date = date.pred_opt().filter(|_| subject.contains(" eve ")).unwrap_or(date);
    // While a battle waits, the last report is still the latest.
    let latest = theatre.date_of(super::last_night(theatre));
    if date >= latest {
        return Ok(None);
    }
    let about = if report_at.is_some() { "answers the report of" } else { "is about" };
    let cause = format!("this mail {about} {}, and the latest report is of {}", words::date(date), words::date(latest));
    Err(Fault::new(cause, ANSWER_THE_LATEST).with(Remedy::TakeForNextDay))
}

/// "Moves, 5 October" was written on 5 October, if the campaign is nowhere near it.
fn is_day_of_writing(date: NaiveDate, cover: &Cover, theatre: &Theatre) -> bool {
    let written = cover.date.and_then(DateTime::from_timestamp_secs);
    written.is_some_and(|written| (written.month(), written.day()) == (date.month(), date.day()))
        && !is_near(date, theatre)
}

fn is_near(date: NaiveDate, theatre: &Theatre) -> bool {
    (date - theatre.date_of(theatre.day + 1)).num_days().abs() <= NEAR_DAYS
}

/// But for the name of an army: "Day 3", or "Prussian Army, 2nd August".
fn is_only_a_date(subject: &str, theatre: &Theatre) -> bool {
    let rest = theatre.armies.iter().fold(subject.to_owned(), |rest, army| rest.replace(&army.name.to_lowercase(), ""));
    let mut words = rest.split(|sign: char| !sign.is_alphabetic()).filter(|word| word.len() > 2);
    words.all(|word| {
        ["day", "turn", "for", "the", "fwd"].contains(&word)
            || word.parse::<chrono::Month>().is_ok()
            || word.parse::<chrono::Weekday>().is_ok()
    })
}

/// A spreadsheet gives a typed "3 Aug" the year in which it was typed, and it would pass for the day of writing.
pub fn mend_years(page: &mut Page, theatre: &Theatre) {
    let next = theatre.date_of(theatre.day + 1);
    let meant = |word: &str| {
        let typed =
            typed::dates(word).into_iter().filter(|date| date.year() >= 2000 && (date.year() - next.year()).abs() > 1);
        let dates = typed.flat_map(|date| (-1..=1).filter_map(move |more| date.with_year(next.year() + more)));
        dates.filter(|&date| is_near(date, theatre)).min_by_key(|&date| (date - next).num_days().abs())
    };
    for line in page.lines.iter_mut().filter(|_| page.is_sheet) {
        let Some((word, date)) = line.text.split([' ', '\t', ':']).find_map(|word| Some((word, meant(word)?))) else {
            continue;
        };
        if date != next {
            let cause =
                format!("{word} may be meant for {}, with a year that the spreadsheet added", words::date(date));
            page.doubts.push(Fault::new(cause, "Type the date with the campaign's year.").at(&page.name, line.number));
        }
        line.text = line.text.replace(word, &words::date(date));
    }
}

/// A mail from a wrong clock cannot be put in its place among the others.
pub fn check_clock(campaign: &Campaign, army: ArmyAt, cover: &Cover) -> Result<(), Fault> {
    let newest = campaign.state.postbag.of(army).and_then(|own| own.newest_mail(u32::MAX));
    let long_ago = cover.date.filter(|&date| newest.is_some_and(|newest| date < newest - YEAR));
    let Some(date) = cover.false_date.or(long_ago).and_then(DateTime::from_timestamp_secs) else { return Ok(()) };
    let cause =
        format!("this mail is dated {}, so the clock that dated it may be wrong", words::date(date.date_naive()));
    Err(Fault::new(cause, "Set the clock and send it again.").with(Remedy::TakeForNextDay))
}

/// A mail that is older than one whose day has been played was written for a day that is gone.
pub fn check_age(campaign: &Campaign, army: ArmyAt, cover: &Cover) -> Result<(), Fault> {
    let played = campaign.state.postbag.of(army).and_then(|own| own.newest_mail(campaign.state.theatres[army.0].day));
    match cover.date.zip(played) {
        Some((mailed, played)) if mailed < played => {
            Err(Fault::new("this mail is older than one whose orders have been carried out", ANSWER_THE_LATEST)
                .with(Remedy::TakeForNextDay))
        }
        _ => Ok(()),
    }
}
