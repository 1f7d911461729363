//! The demo: some days of the 1813 campaign, played from real order files by the code that any umpire uses.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{Late, Office, Warn};
use crate::{
    disk,
    engine::Kind,
    fault::Result,
    files::Source,
    input::scenario,
    names,
    post::{self, Handling, Outcome},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/campaign/demo");

pub const SCENARIO: &str = "1813";
pub const DAYS: u32 = 5;

/// The army whose report the demo points to. It wins the table battle.
const HERO: &str = "Second French Army";

/// What has just been done. Paths are from the campaign's folder.
pub enum Done<'a> {
    Started,
    TookLetters {
        from: &'a str,
        count: usize,
    },
    Played(&'a [usize]),
    /// With no report, it went to the chart.
    Settled {
        theatre: usize,
        battle: &'a str,
        report: Option<&'a str>,
    },
}

/// A paper's path under `reports/`, and what it is.
pub type Sight = (String, &'static str);

/// `demo`, or `demo-2` if that is taken.
pub fn free_folder(within: &Path) -> PathBuf {
    let names = std::iter::once("demo".into()).chain((2..).map(|number| format!("demo-{number}")));
    names.map(|name| within.join(name)).find(|folder| !folder.exists()).unwrap_or_default()
}

/// Gives the papers that are most worth opening.
pub fn play(folder: &Path, days: u32, warn: Warn, mut tell: impl FnMut(&Office, Done)) -> Result<[Sight; 3]> {
    let mut office = Office::start(folder, scenario::load(SCENARIO)?, Some("demo"), warn)?;
    tell(&office, Done::Started);
    let (mut day_to_see, mut second) = (days, ("rulebook.html".into(), "the players' rules"));
    for day in 1..=days {
        take_letters(&mut office, day, &mut tell)?;
        let played = office.play_day(None, Late::default())?.theatres;
        tell(&office, Done::Played(&played));
        for index in played {
            let theatre = &office.theatres[index];
            let waiting: Vec<_> = theatre.waiting().map(|battle| (theatre.battle_id(battle), battle.kind)).collect();
            for (id, kind) in waiting {
                let report = FILES.get_file(format!("results/{id}.yaml")).filter(|_| kind == Kind::Table);
                let report = report.map(|report| deliver(&office, report)).transpose()?;
                if let Some(report) = &report {
                    office.enter_result(&id, &Source::read(&office.folder().join(report))?, Vec::new())?;
                    (day_to_see, second) =
                        (day, (format!("battles/{id}/sheet.pdf"), "the sheet that you carry to the table"));
                } else {
                    office.roll_battle(&id, None)?;
                }
                tell(&office, Done::Settled { theatre: index, battle: &id, report: report.as_deref() });
            }
        }
    }
    let report = (format!("day-{day_to_see:03}/{}/report.html", names::slug(HERO)), "what one commander is sent");
    Ok([report, second, ("diary/index.html".into(), "the diary that everyone reads")])
}

/// Puts a built-in file into the campaign's `inbox/`, where the reader can look at it.
fn deliver(office: &Office, file: &include_dir::File) -> Result<String> {
    let path = format!("inbox/{}", file.path().display());
    disk::replace(&office.folder().join(&path), file.contents())?;
    Ok(path)
}

fn take_letters(office: &mut Office, day: u32, tell: &mut impl FnMut(&Office, Done)) -> Result<()> {
    let Some(letters) = FILES.get_dir(format!("day-{day}")) else { return Ok(()) };
    letters.files().try_for_each(|file| deliver(office, file).map(drop))?;
    let from = format!("inbox/day-{day}");
    for handed in office.take_letters(post::inbox::open(&office.folder().join(&from)), Handling::default())? {
        if let Outcome::Refused(faults) | Outcome::Held { doubts: Some(faults), .. } = handed.outcome {
            return Err(faults);
        }
    }
    tell(office, Done::TookLetters { from: &from, count: letters.files().count() });
    Ok(())
}
