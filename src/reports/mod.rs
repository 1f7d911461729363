//! The papers: maps, table sheets, commanders' reports and the diary.

pub mod commander;
mod day;
pub mod diary;
pub mod mail;
mod manoeuvres;
pub mod map;

pub mod paper;
mod press;
pub mod rulebook;
mod seal;
pub mod sheet;
pub mod templates;

use std::collections::BTreeMap;

pub use press::{Edition, Press};

use crate::{
    campaign::Campaign,
    fault::{Fault, Faults, Result},
};

/// How far back a step reached, and so which papers may have changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The papers were up to date before it.
    Today,
    /// Those of so many days before the latest may be wrong too, and there may be some of days that no longer were.
    Back(u32),
    /// Any may be wrong.
    Past,
}

/// Brings the papers of these theatres up to date. Gives what could not be written, which never loses the step.
pub fn update(campaign: &Campaign, theatres: &[usize], reach: Reach) -> Vec<Fault> {
    let since = |days: u32| -> Vec<_> {
        theatres.iter().map(|&index| (index, campaign.state.theatres[index].day.saturating_sub(days))).collect()
    };
    let (history, edition) = match reach {
        Reach::Today => (None, Edition::Latest),
        Reach::Back(days) => (Some(campaign.history_since(&since(days))), Edition::Corrected(days)),
        Reach::Past => (Some(campaign.history()), Edition::Corrected(u32::MAX)),
    };
    let history = match history.transpose() {
        Ok(history) => history,
        Err(faults) => return faults.0,
    };
    let (reports, diary) = rayon::join(
        || Press::of(campaign).run_over(history.as_ref(), theatres, edition),
        || diary::update(campaign, theatres, reach, history.as_ref()),
    );
    let lost = |&index: &usize| map::Scan::open(&campaign.folder, &campaign.state.theatres[index].map).err();
    in_brief(reports.into_iter().chain(diary).chain(theatres.iter().filter_map(lost)))
}

/// Lists the papers of a campaign that has no manifest, so that they can be removed when they are spent.
pub fn take_stock(campaign: &Campaign) -> Result<()> {
    let papers = Press::of(campaign).papers()?.into_iter().chain(diary::papers(campaign)?);
    Ok(paper::claim(&campaign.folder, papers)?)
}

/// Each fault once, and no more than a few: one bad template or one full disk spoils every paper alike.
pub fn in_brief(faults: impl IntoIterator<Item = Fault>) -> Vec<Fault> {
    const OF_ONE_CAUSE: usize = 3;
    let mut faults = Faults::from_iter(faults).or(()).err().unwrap_or_default().0;
    let mut counts = BTreeMap::new();
    faults.retain(|fault| {
        *counts.entry(fault.cause.clone()).and_modify(|count| *count += 1).or_insert(1) <= OF_ONE_CAUSE
    });
    faults
}
