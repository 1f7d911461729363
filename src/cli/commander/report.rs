//! `report`: printing a commander's report, and writing the papers again.

use std::path::PathBuf;

use serde::Serialize;

use crate::{
    cli::Context,
    fault::{Fault, Result},
    reports::{Edition, paper},
};

/// Print an army's report, or write the papers again
///
/// With no army, it rewrites the latest reports, maps and table sheets, and makes any older ones that are missing.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  marchtable report --army \"Prussian Army\"\n  marchtable report --army \"Prussian Army\" --day 3\n  marchtable report"
)]
pub struct Report {
    /// Print this army's report
    #[arg(long, value_name = "NAME")]
    army: Option<String>,
    /// The day [default: the last that has a report]
    #[arg(long, value_name = "N")]
    day: Option<u32>,
    /// Print the briefing for a new player of that army: what was known and written, and the latest report
    #[arg(long, requires = "army", conflicts_with = "day")]
    briefing: bool,
    /// Rewrite every day's papers, as after changing a template
    #[arg(long, conflicts_with_all = ["army", "day"])]
    all: bool,
}

#[derive(Serialize)]
struct ReportJson<'a> {
    army: &'a str,
    theatre: &'a str,
    day: u32,
    text: &'a str,
    files: Vec<PathBuf>,
}

impl Report {
    pub fn run(self, context: &Context) -> Result<()> {
        match (self.army, self.day) {
            (Some(army), _) if self.briefing => {
                let office = context.open()?;
                office.briefing(office.find_army(&army)?).map(|text| context.say(text.trim_end()))
            }
            (Some(army), day) => print(context, &army, day),
            (None, Some(day)) => rewrite(context, Edition::Day(day)),
            (None, None) => rewrite(context, if self.all { Edition::Afresh } else { Edition::Complete }),
        }
    }
}

fn print(context: &Context, typed: &str, day: Option<u32>) -> Result<()> {
    let office = context.open()?;
    let (index, army) = office.find_army(typed)?;
    office.may_see((index, army))?;
    let present = &office.theatres[index];
    let has_none = !present.today.night_fell && !office.has_casualty_report((index, army));
    if day.is_none() && !present.today.night_fell {
        let what = if has_none { "the report before it" } else { "the casualty report" };
        context.warn(format_args!("Night has not fallen on day {}, so this is {what}.", present.day));
    }
    let day = day.unwrap_or(present.day.saturating_sub(has_none.into()));
    let (text, files) = office.report((index, army), day)?;
    context.show_json(&ReportJson { army: &present[army].name, theatre: &present.name, day, text: &text, files });
    context.say(text.trim_end());
    Ok(())
}

fn rewrite(context: &Context, edition: Edition) -> Result<()> {
    let office = context.open()?;
    let (theatres, latest) = (&office.theatres, office.foremost_day());
    let day = if let Edition::Day(day) = edition { day } else { latest };
    if day > latest {
        return Err(Fault::new(format!("day {day} has not been played"), format!("The latest day is {latest}.")).into());
    }
    office.rewrite_papers(edition)?;
    let folder = paper::day_folder(office.folder(), day);
    match edition {
        Edition::Day(_) if !folder.exists() => {
            let cause = format!("day {day} has no papers");
            return Err(Fault::new(cause, "Name a day that was played here, and on which night has fallen.").into());
        }
        Edition::Day(_) => context.say(format_args!("The papers of day {day} are in {}.", folder.display())),
        _ => context.say(format_args!("The papers are up to date in {}.", paper::root(office.folder()).display())),
    }
    for theatre in theatres.iter().filter(|theatre| !theatre.today.night_fell && theatre.day >= day) {
        context.say(format_args!("{} has no reports of day {} yet: a battle waits.", theatre.name, theatre.day));
    }
    context.next("`marchtable send` mails the reports, or open an army's report.eml to send it yourself.");
    Ok(())
}
