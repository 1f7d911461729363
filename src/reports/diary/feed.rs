//! The Atom feed. Its entries bear the real dates on which they came out: feed readers hide what is centuries old.

use atom_syndication::{Entry, Feed, FixedDateTime, Link, Person, WriteConfig};
use chrono::{NaiveDate, NaiveTime};

use super::{Calendar, day, prose::Told, site::Site};
use crate::{campaign::FEED_DAYS, fault::Fault, names, view::public::PublicView, words};

pub fn write(site: &Site, view: &PublicView) {
    let calendar = Calendar::of(view);
    let id = format!("urn:marchtable:{}:{}", names::slug(&view.name), calendar.start());
    // A page comes out with its first theatre's news, and changes with the others'.
    let came_out = |date| {
        let theatres = view.theatres.iter().zip(&view.published);
        theatres.filter_map(move |(theatre, dates)| dates.get(&theatre.day_on(date)?).copied().map(midnight))
    };
    let entry = |stem: String, title: String, summary: String, date| Entry {
        id: format!("{id}:{stem}"),
        title: title.into(),
        summary: Some(summary.into()),
        published: came_out(date).min(),
        updated: came_out(date).max().unwrap_or_default(),
        links: vec![link(format!("{stem}.html"), "alternate")],
        ..Entry::default()
    };
    let updated = midnight(view.published.iter().flat_map(|dates| dates.values()).copied().max().unwrap_or_default());
    let mut entries = Vec::new();
    for theatre in &view.theatres {
        // With `diary.battles: at once`, these have no day's page yet to be dated by.
        let ahead = Told::all(theatre, theatre.latest() + 1..=u32::MAX).rev();
        let dated = |entry: Entry| Entry { published: Some(updated), updated, ..entry };
        entries.extend(ahead.map(|told| dated(entry(told.stem(), told.name(), told.summary(), NaiveDate::MIN))));
    }
    for date in calendar.latest(FEED_DAYS.into()) {
        entries.extend(day::battles(view, date).map(|told| entry(told.stem(), told.name(), told.summary(), date)));
        let headlines = words::join(day::battles(view, date).map(|told| told.headline() + "."), " ");
        let summary = if headlines.is_empty() { day::in_brief(site, view, date) } else { headlines };
        entries.push(entry(calendar.stem(date), words::date(date), summary, date));
    }
    let feed = Feed {
        title: view.name.as_str().into(),
        subtitle: Some("The campaign diary".into()),
        updated,
        authors: vec![Person { name: "The umpire".into(), ..Person::default() }],
        links: vec![link("index.html".into(), "alternate"), link("feed.xml".into(), "self")],
        entries,
        id,
        ..Feed::default()
    };
    let written = feed.write_with_config(Vec::new(), WriteConfig { indent_size: Some(1), ..WriteConfig::default() });
    site.write("feed.xml", written.map_err(|error| Fault::new(format!("the feed cannot be made: {error}"), "")));
}

fn link(href: String, rel: &str) -> Link {
    Link { href, rel: rel.into(), ..Link::default() }
}

fn midnight(date: NaiveDate) -> FixedDateTime {
    date.and_time(NaiveTime::MIN).and_utc().fixed_offset()
}
