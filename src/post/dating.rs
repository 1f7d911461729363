//! Whether a mail is for the next day: it may have been taken before, or answer an old report.

use std::{cell::OnceCell, collections::HashSet};

use super::ArmyAt;
use crate::{
    campaign::Campaign,
    engine::Theatre,
    fault::{Fault, Result},
    input::letters::{self, Cover, Page},
    journal::Step,
    words,
};

const MARK_DIGITS: usize = 24;
const ANY_DATE: &str = "Answer the latest report, or the umpire can take the orders all the same with --any-date.";

/// Tells a mail from every other, whether it was saved alone or in a mailbox. None for one with neither date nor id:
/// the same words on another day may then be another letter.
pub fn mark(cover: &Cover, pages: &[Page]) -> Option<String> {
    let mut hasher = blake3::Hasher::new();
    hasher.update(format!("{:?} {:?} {:?}", cover.sender, cover.date, cover.id).as_bytes());
    let words = pages.iter().flat_map(|page| &page.lines).flat_map(|line| line.text.split_whitespace());
    words.for_each(|word| _ = hasher.update(word.as_bytes()).update(b" "));
    (cover.date.is_some() || cover.id.is_some()).then(|| hasher.finalize().to_hex()[..MARK_DIGITS].to_owned())
}

/// The marks of the mails that stand in the journal, which is read only if a mail is not plainly new.
#[derive(Default)]
pub struct Marks {
    earlier: OnceCell<HashSet<String>>,
    pub just_taken: HashSet<String>,
}

impl Marks {
    pub fn has(&self, campaign: &Campaign, possible: &[ArmyAt], mark: &str, mailed: Option<i64>) -> Result<bool> {
        let newest = possible.iter().filter_map(|&army| campaign.state.postbag.of(army)?.newest_mail(u32::MAX)).max();
        if mailed.is_some() && mailed > newest {
            return Ok(false);
        }
        if self.earlier.get().is_none() {
            let history = campaign.history()?;
            let marks = history.parts().filter_map(|(line, _)| match &line.step {
                Step::Letter(filed) => filed.mark.clone(),
                _ => None,
            });
            self.earlier.get_or_init(|| marks.collect());
        }
        Ok(self.just_taken.contains(mark) || self.earlier.get().is_some_and(|marks| marks.contains(mark)))
    }
}

/// The day that a mail's subject gives its orders, if it gives one. A report's subject has the date of the day before.
pub fn day_in_subject(cover: &Cover, theatre: &Theatre) -> Result<Option<u32>, Fault> {
    let subject = cover.subject.to_lowercase();
    let Some(date) = letters::date_in_subject(&subject, theatre) else { return Ok(None) };
    if !subject.contains("report") {
        return subject.contains("order").then(|| letters::day_of(date, theatre)).transpose();
    }
    // The first report is of "the eve of" day 1.
    let date = date.pred_opt().filter(|_| subject.contains(" eve ")).unwrap_or(date);
    // While a battle waits, the last report is still the latest.
    let latest = theatre.date_of(theatre.day.saturating_sub(u32::from(!theatre.today.night_fell)));
    if date >= latest {
        return Ok(None);
    }
    let cause =
        format!("this mail answers the report of {}, and the latest is of {}", words::date(date), words::date(latest));
    Err(Fault::new(cause, ANY_DATE))
}

/// A mail that is older than one whose day has been played was written for a day that is gone.
pub fn check_age(campaign: &Campaign, army: ArmyAt, cover: &Cover) -> Result<(), Fault> {
    let played = campaign.state.postbag.of(army).and_then(|own| own.newest_mail(campaign.state.theatres[army.0].day));
    match cover.date.zip(played) {
        Some((mailed, played)) if mailed < played => {
            Err(Fault::new("this mail is older than one whose orders have been carried out", ANY_DATE))
        }
        _ => Ok(()),
    }
}
