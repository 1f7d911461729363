//! The Atom feed. Its dates are the campaign's and its ids are made from names, so it holds no clock and no chance.

use atom_syndication::{Entry, Feed, FixedDateTime, Link, Person, WriteConfig};
use chrono::{NaiveDate, NaiveTime};

use super::{Calendar, day, site::Site};
use crate::{fault::Fault, names, view::public::PublicView, words};

const DAYS: i64 = 14;

pub fn write(site: &Site, view: &PublicView) {
    let calendar = Calendar::of(view);
    let id = format!("urn:marchtable:{}:{}", names::slug(&view.name), calendar.start());
    let entry = |stem: String, title: String, summary: String, date| Entry {
        id: format!("{id}:{stem}"),
        title: title.into(),
        summary: Some(summary.into()),
        updated: midnight(date),
        links: vec![link(format!("{stem}.html"), "alternate")],
        ..Entry::default()
    };
    let mut entries = Vec::new();
    for date in calendar.latest(DAYS) {
        entries.extend(day::battles(view, date).map(|told| entry(told.stem(), told.name(), told.summary(), date)));
        let headlines = words::join(day::battles(view, date).map(|told| told.headline() + "."), " ");
        let summary = if headlines.is_empty() { "No battle is reported.".into() } else { headlines };
        entries.push(entry(calendar.stem(date), words::date(date), summary, date));
    }
    let feed = Feed {
        title: view.name.as_str().into(),
        subtitle: Some("The campaign diary".into()),
        updated: midnight(calendar.last().unwrap_or(calendar.start())),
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
