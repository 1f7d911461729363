//! Whether a mail is for the next day: it may have been taken before, or answer an old report.

use std::{cell::OnceCell, collections::HashMap};

use super::{
    ArmyAt,
    seen::{self, Seen},
};
use crate::{
    campaign::Campaign,
    engine::Theatre,
    fault::{Fault, Result},
    input::letters::{self, Cover, Page},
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
    earlier: OnceCell<HashMap<String, Seen>>,
    pub just_seen: HashMap<String, Seen>,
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
        if self.earlier.get().is_none() {
            let history = campaign.history()?;
            self.earlier.get_or_init(|| history.parts().flat_map(|(line, _)| seen::marks_in(&line.step)).collect());
        }
        Ok(self.just_seen.get(mark).or_else(|| self.earlier.get()?.get(mark)).copied())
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
