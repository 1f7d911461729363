//! The diary's dates. A page is one date in every theatre, though theatres may begin and stop on different ones.

use std::collections::BTreeSet;

use chrono::{Datelike, Months, NaiveDate};

use super::post::Link;
use crate::{
    view::public::{PublicTheatre, PublicView},
    words,
};

/// The farthest that any page looks from its own date.
pub const MONTH: u32 = 31;

#[derive(Clone, Copy)]
pub struct Calendar<'a>(&'a [PublicTheatre]);

impl<'a> Calendar<'a> {
    pub fn of(view: &'a PublicView) -> Self {
        Self(&view.theatres)
    }

    /// The date of the campaign's day 1.
    pub fn start(self) -> NaiveDate {
        self.0.iter().map(|theatre| theatre.start).min().unwrap_or_default()
    }

    pub fn number(self, date: NaiveDate) -> i64 {
        (date - self.start()).num_days() + 1
    }

    /// `day-003`.
    pub fn stem(self, date: NaiveDate) -> String {
        format!("day-{:03}", self.number(date))
    }

    pub fn link(self, date: NaiveDate) -> Link {
        Link::to(&self.stem(date), words::date(date))
    }

    /// The first and last public dates of each theatre that has any.
    fn spans(self) -> impl Iterator<Item = (NaiveDate, NaiveDate)> {
        let begun = self.0.iter().filter(|theatre| !theatre.days.is_empty());
        begun.map(|theatre| (theatre.date_of(*theatre.days.start()), theatre.date_of(theatre.latest())))
    }

    pub fn first(self) -> Option<NaiveDate> {
        self.spans().map(|(first, _)| first).min()
    }

    pub fn last(self) -> Option<NaiveDate> {
        self.spans().map(|(_, last)| last).max()
    }

    pub fn before(self, date: NaiveDate) -> Option<NaiveDate> {
        let eve = date.pred_opt()?;
        self.spans().filter(|&(first, _)| first <= eve).map(|(_, last)| last.min(eve)).max()
    }

    pub fn after(self, date: NaiveDate) -> Option<NaiveDate> {
        let morrow = date.succ_opt()?;
        self.spans().filter(|&(_, last)| morrow <= last).map(|(first, _)| first.max(morrow)).min()
    }

    /// This date, and every later one that has a page.
    pub fn onward(self, from: Option<NaiveDate>) -> impl Iterator<Item = NaiveDate> {
        std::iter::successors(from, move |&date| self.after(date))
    }

    /// The last so many days, as far as they have pages, the latest first.
    pub fn latest(self, days: i64) -> impl Iterator<Item = NaiveDate> {
        let last = self.last();
        std::iter::successors(last, move |&date| self.before(date))
            .take_while(move |&date| last.is_some_and(|last| (last - date).num_days() < days))
    }

    /// The first day of each month that has a page.
    pub fn months(self) -> BTreeSet<NaiveDate> {
        let months = |(first, last)| {
            std::iter::successors(Some(month_of(first)), |month| month.checked_add_months(Months::new(1)))
                .take_while(move |&month| month <= last)
        };
        self.spans().flat_map(months).collect()
    }

    /// The theatres that have this date to tell of, each with its own number for the day.
    pub fn theatres_on(self, date: NaiveDate) -> impl Iterator<Item = (&'a PublicTheatre, u32)> {
        self.0.iter().filter_map(move |theatre| Some((theatre, theatre.day_on(date)?)))
    }

    /// Whether the view holds every battle that the pages of this date and its month may name.
    pub fn remembers(self, date: NaiveDate) -> bool {
        let days_from = |theatre: &PublicTheatre, day| (date - theatre.date_of(day)).num_days();
        self.0.iter().all(|theatre| {
            theatre.remembered_from <= *theatre.days.start()
                || days_from(theatre, theatre.remembered_from) >= MONTH.into()
                || days_from(theatre, *theatre.days.start()) < -i64::from(MONTH)
        })
    }
}

/// `3 to 7 August 1813`.
pub fn span(first: NaiveDate, last: NaiveDate) -> String {
    let shown = match () {
        () if first == last => return words::date(last),
        () if first.year() != last.year() => "%-d %B %Y",
        () if first.month() != last.month() => "%-d %B",
        () => "%-d",
    };
    format!("{} to {}", first.format(shown), words::date(last))
}

pub fn month_of(date: NaiveDate) -> NaiveDate {
    date.with_day(1).unwrap_or(date)
}

pub fn month_link(date: NaiveDate) -> Link {
    Link::to(&month_stem(date), date.format("%B %Y").to_string())
}

pub fn month_stem(date: NaiveDate) -> String {
    date.format("month-%Y-%m").to_string()
}
