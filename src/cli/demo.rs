//! `demo`: some days of the 1813 campaign, played from real order files by the code that any umpire uses.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{
    Context,
    context::notices,
    day::{self, Since},
};
use crate::{
    disk,
    engine::Kind,
    fault::Result,
    files::Source,
    input::scenario,
    names,
    office::{Late, Office},
    post::{self, Handling, Outcome},
    words,
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/campaign/demo");

const FOLDER: &str = "demo";

/// The army whose report the demo points to. It wins the table battle.
const HERO: &str = "Second French Army";

/// Play some days of the 1813 campaign, start to finish, and say what to open
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  marchtable demo\n  marchtable demo my-trial --days 3")]
pub struct Demo {
    /// The folder to make [default: demo, or demo-2 if that is taken]
    dir: Option<PathBuf>,
    /// After the fourth no more letters come, and the corps keep to their orders
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..=1000))]
    days: u32,
}

impl Demo {
    pub fn run(self, context: &Context) -> Result<()> {
        let folder = self.dir.unwrap_or_else(free_folder);
        let mut office = Office::start(&folder, scenario::load("1813")?, Some("demo"), notices())?;
        typed(context, format_args!("new {} --from 1813", folder.display()));
        let mut to_open = ToOpen::default();
        for day in 1..=self.days {
            take_letters(context, &mut office, day)?;
            typed(context, "day");
            let played = office.play_day(None, Late::default())?.theatres;
            tell(context, &office, &played, Since::Dawn);
            for index in played {
                settle_battles(context, &mut office, index, &mut to_open)?;
            }
        }
        to_open.say(context, &folder, self.days);
        Ok(())
    }
}

fn free_folder() -> PathBuf {
    let numbered = (2..).map(|number| PathBuf::from(format!("{FOLDER}-{number}")));
    std::iter::once(FOLDER.into()).chain(numbered).find(|folder: &PathBuf| !folder.exists()).unwrap_or_default()
}

/// Shows the command that an umpire would type for the next step.
fn typed(context: &Context, command: impl std::fmt::Display) {
    context.say(format_args!("$ marchtable {command}\n"));
}

fn tell(context: &Context, office: &Office, theatres: &[usize], since: Since) {
    if !context.json {
        day::tell(context, office, theatres, since);
    }
}

/// Puts a built-in file into the campaign's `inbox/`, where the reader can look at it.
fn deliver(office: &Office, file: &include_dir::File) -> Result<PathBuf> {
    let path = office.folder().join("inbox").join(file.path());
    disk::replace(&path, file.contents())?;
    Ok(path)
}

fn take_letters(context: &Context, office: &mut Office, day: u32) -> Result<()> {
    let Some(letters) = FILES.get_dir(format!("day-{day}")) else { return Ok(()) };
    letters.files().try_for_each(|file| deliver(office, file).map(drop))?;
    let envelopes = post::inbox::open(&office.folder().join("inbox").join(letters.path()));
    typed(context, format_args!("orders add inbox/day-{day}"));
    for handed in office.take_letters(envelopes, Handling::default())? {
        if let Outcome::Refused(faults) | Outcome::Held { doubts: Some(faults), .. } = handed.outcome {
            return Err(faults);
        }
    }
    context.say(format_args!("Took {}.\n", words::count(letters.files().count(), "letter", "letters")));
    Ok(())
}

/// A battle with no report among the demo's files goes to the chart.
fn settle_battles(context: &Context, office: &mut Office, index: usize, to_open: &mut ToOpen) -> Result<()> {
    let theatre = &office.theatres[index];
    let waiting: Vec<_> = theatre.waiting().map(|battle| (theatre.battle_id(battle), battle.kind)).collect();
    for (id, kind) in waiting {
        match FILES.get_file(format!("results/{id}.yaml")).filter(|_| kind == Kind::Table) {
            Some(report) => {
                typed(context, format_args!("battle result {id} inbox/results/{id}.yaml"));
                office.enter_result(&id, &Source::read(&deliver(office, report)?)?, Vec::new())?;
                to_open.battle = Some((id, office.theatres[index].day));
            }
            None => {
                typed(context, format_args!("battle roll {id}"));
                office.roll_battle(&id, None)?;
            }
        }
        tell(context, office, &[index], Since::Dusk);
    }
    Ok(())
}

#[derive(Default)]
struct ToOpen {
    /// The table battle's id and day, if the demo got so far.
    battle: Option<(String, u32)>,
}

impl ToOpen {
    fn say(self, context: &Context, folder: &Path, days: u32) {
        let day = self.battle.as_ref().map_or(days, |&(_, day)| day);
        let second = match self.battle {
            Some((id, _)) => (format!("battles/{id}/sheet.pdf"), "the sheet that you carry to the table"),
            None => ("rulebook.html".into(), "the players' rules"),
        };
        let report = (format!("day-{day:03}/{}/report.html", names::slug(HERO)), "what one commander is sent");
        context.heading("Open these three:");
        for (paper, what) in [report, second, ("diary/index.html".into(), "the diary that everyone reads")] {
            context.say(format_args!("  {}  ({what})", folder.join("reports").join(paper).display()));
        }
        context.next(format_args!(
            "play on yourself with `marchtable -C {0} status`, or in a browser with `marchtable -C {0} serve`.",
            folder.display()
        ));
    }
}
