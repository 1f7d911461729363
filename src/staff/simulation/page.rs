//! A simulation as one page, with its pictures inside it.

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::Serialize;

use super::{Share, Summary, TheatreSummary};
use crate::{fault::Fault, reports::templates::Templates};

/// The most bars in the chart of lengths.
const BARS: u32 = 30;

#[derive(Serialize)]
struct Page<'a> {
    summary: &'a Summary,
    overall: Vec<String>,
    theatres: Vec<Section<'a>>,
}

#[derive(Serialize)]
struct Section<'a> {
    #[serde(flatten)]
    theatre: &'a TheatreSummary,
    /// For each side: of the decided games, and of all.
    shares: Vec<[String; 2]>,
    endings_in_words: &'a str,
    length_in_words: String,
    battles_in_words: String,
    fields_in_words: String,
    bars: Vec<Bar>,
    /// An SVG file in base 64.
    heat_map: String,
}

/// The games that ended from one day to another.
#[derive(Serialize)]
struct Bar {
    first: u32,
    last: u32,
    games: u64,
    /// In hundredths of the tallest.
    height: u64,
}

pub fn html(summary: &Summary, templates: &Templates) -> Result<String, Fault> {
    let overall = summary.overall.iter().flatten().map(|wins| Share::in_words(wins.of_all)).collect();
    let theatres = summary.theatres.iter().map(|theatre| Section {
        theatre,
        shares: theatre.wins.iter().map(|wins| [wins.of_decided, wins.of_all].map(Share::in_words)).collect(),
        endings_in_words: &theatre.endings_in_words,
        length_in_words: theatre.length_in_words(),
        battles_in_words: theatre.battles_in_words(),
        fields_in_words: theatre.fields_in_words(),
        bars: bars(theatre),
        heat_map: STANDARD.encode(theatre.heat_svg()),
    });
    templates.render("simulation.html", &Page { summary, overall, theatres: theatres.collect() })
}

fn bars(theatre: &TheatreSummary) -> Vec<Bar> {
    let days = &theatre.days;
    let width = days.longest.div_ceil(BARS).max(1);
    let bar = |first| {
        let last = first + width - 1;
        Bar { first, last, games: days.games.range(first..=last).map(|(_, games)| games).sum(), height: 0 }
    };
    let mut bars: Vec<_> = (1..=days.longest).step_by(width as usize).map(bar).collect();
    let tallest = bars.iter().map(|bar| bar.games).max().unwrap_or(0).max(1);
    bars.iter_mut().for_each(|bar| bar.height = (bar.games * 100).div_ceil(tallest));
    bars
}
