//! The front page, and the page that lists a month.

use chrono::{Datelike, NaiveDate};
use serde::Serialize;
use serde_json::json;

use super::{
    Calendar,
    calendar::{self, MONTH},
    chart::Chart,
    day,
    fortunes::Fortunes,
    history,
    post::Link,
    prose::{self, Told},
    replay::Replay,
    site::Site,
};
use crate::{
    view::public::{PublicTheatre, PublicView},
    words,
};

const LATEST_DAYS: i64 = 7;
const LATEST_BATTLES: usize = 5;

/// A day with news, or some days running without any.
#[derive(Serialize)]
struct Day {
    link: Link,
    headlines: Vec<Link>,
    /// What to call days without news, and the way to each of them.
    lull: String,
    each: Vec<Link>,
}

#[derive(Serialize)]
struct Section<'a> {
    slug: &'a str,
    standing: String,
    /// Where the fighting stands: a few words, and then some sentences.
    phase: String,
    fortunes: String,
    #[serde(flatten)]
    replay: Replay,
    battles: Vec<(Link, String)>,
    chart: Option<Chart>,
}

pub fn write(site: &Site, view: &PublicView) {
    let calendar = Calendar::of(view);
    let latest: Vec<_> = calendar.latest(LATEST_DAYS).collect();
    let dateline = match (calendar.first(), calendar.last()) {
        (Some(first), Some(last)) if first < last => format!("{} to {}", words::date(first), words::date(last)),
        (_, Some(last)) => words::date(last),
        (_, None) => "No news has come in yet".into(),
    };
    // Its page and its PDF, once a theatre has ended.
    let history =
        view.theatres.iter().any(history::tells_of).then(|| (format!("{}.html", history::STEM), history::PDF));
    let front = json!({
        "campaign": view.name,
        "dateline": dateline,
        "days": Vec::from_iter(Day::all(view, latest.into_iter().rev()).into_iter().rev()),
        "history": history,
        "first_day": calendar.first().map(|date| calendar.link(date)),
        "theatres": Vec::from_iter(view.theatres.iter().map(|theatre| Section::of(calendar, theatre))),
        "months": Vec::from_iter(calendar.months().into_iter().map(calendar::month_link)),
        "commitment": view.commitment,
        "secret_is_out": view.secret_is_out,
    });
    site.write("index.html", site.render("index.html", &front));
}

/// `month` is its first day.
pub fn write_month(site: &Site, view: &PublicView, month: NaiveDate) {
    let dates = month.iter_days().take_while(|date| date.month() == month.month());
    let told = dates.filter(|&date| Calendar::of(view).theatres_on(date).next().is_some());
    let Link { href, text: title } = calendar::month_link(month);
    let page = json!({ "campaign": view.name, "title": title, "days": Day::all(view, told) });
    site.write(&href, site.render("month.html", &page));
}

impl Day {
    /// The dates are in order.
    fn all(view: &PublicView, dates: impl Iterator<Item = NaiveDate>) -> Vec<Self> {
        let calendar = Calendar::of(view);
        let days: Vec<_> = dates.map(|date| (date, headlines(view, date))).collect();
        let of_run = |run: &[(NaiveDate, Vec<Link>)]| {
            let (first, last) = (run[0].0, run[run.len() - 1].0);
            let mut link = calendar.link(first);
            link.text = calendar::span(first, last);
            let each = run.iter().filter(|_| first < last);
            let each = each.map(|&(date, _)| Link::to(&calendar.stem(date), date.day().to_string()));
            Self { link, headlines: run[0].1.clone(), lull: lull(calendar, first, last), each: each.collect() }
        };
        days.chunk_by(|one, next| one.1.is_empty() && next.1.is_empty()).map(of_run).collect()
    }
}

/// Of its battles, and of any theatre that it decided.
fn headlines(view: &PublicView, date: NaiveDate) -> Vec<Link> {
    let calendar = Calendar::of(view);
    let decided = calendar.theatres_on(date).filter(|&(it, day)| it.verdict.is_some() && day == it.latest());
    let decided =
        decided.map(|(it, _)| Link::to(&calendar.stem(date), format!("The campaign in {} is decided", it.name)));
    day::headlines(view, date).into_iter().chain(decided).collect()
}

fn lull(calendar: Calendar, first: NaiveDate, last: NaiveDate) -> String {
    let before = calendar.theatres_on(first).filter_map(|(it, day)| Told::all(it, 0..=day).next_back());
    let date = |told: &Told| told.0.date_of(told.1.day);
    match before.max_by_key(date) {
        None => "Before the first battle".into(),
        Some(told) if date(&told).succ_opt() == Some(last) => format!("The day after the {}", told.name()),
        Some(told) => format!("The lull after the {}", told.name()),
    }
}

impl<'a> Section<'a> {
    fn of(calendar: Calendar, theatre: &'a PublicTheatre) -> Self {
        let latest = theatre.latest();
        let fortunes = Fortunes::on(theatre, latest);
        let battles = Told::all(theatre, latest.saturating_sub(MONTH)..=u32::MAX).rev().take(LATEST_BATTLES);
        let battles = battles
            .map(|told| (told.link(), format!("{} · {}", words::date(theatre.date_of(told.1.day)), told.verdict())));
        Self {
            slug: &theatre.slug,
            standing: words::join(
                [standing(theatre)].iter().chain(theatre.terms.iter().filter(|_| !theatre.opened)),
                " ",
            ),
            phase: fortunes.phase(),
            fortunes: prose::paragraph(fortunes.score().into_iter().chain(fortunes.fields()).chain(fortunes.cost())),
            replay: Replay::of(calendar, theatre),
            battles: battles.collect(),
            chart: Chart::of(theatre),
        }
    }
}

fn standing(theatre: &PublicTheatre) -> String {
    let sides = words::capital(&theatre.sides.join(" against "));
    let corps = &theatre.period.words.corps;
    let (all, some) =
        (format!("map shows where every {corps} stood"), format!("{} that have fought are shown", corps.many));
    match theatre.delay {
        _ if let Some(verdict) = &theatre.verdict => format!("{sides}. {verdict} The {all}."),
        _ if theatre.opened => format!("{sides}. The campaign here is over, and the {all}."),
        0 => format!("{sides}. Only {some}."),
        days => format!("{sides}. News takes {} to arrive, and only {some}.", prose::so_many(days, "day")),
    }
}
