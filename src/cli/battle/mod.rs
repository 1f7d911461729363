//! `battle`: listing battles and settling them.

mod show;

use std::path::PathBuf;

use super::{
    Context,
    day::{self, Since},
    files, json, sheet, table, tell,
};
use crate::{
    engine::{Encounter, Theatre},
    fault::Result,
    files::Source,
    office::Office,
};

pub const EXAMPLES: &str = "\
Examples:
  marchtable battle list
  marchtable battle show elbe-1-D5
  marchtable battle result elbe-1-D5 result.yaml";

const REPORT: &str = "\
Example:
  marchtable battle result elbe-1-D5 result.yaml

A report:
  winner: French        # a side, or draw
  losses:               # new casualties, in points
    - {corps: 1 Prussian, brigade: 2 Infantry, casualties: 3, state: shaken}
  retreats:             # optional
    - {corps: 1 Prussian, to: E4}
  story: The village changed hands twice.";

#[derive(clap::Subcommand)]
pub enum Command {
    /// List every encounter so far
    #[command(after_help = "Examples:\n  marchtable battle list\n  marchtable battle list --waiting")]
    List {
        /// Only the battles that have no result yet
        #[arg(long)]
        waiting: bool,
    },
    /// Show an encounter: its table, and each corps' orders, entry move and edge
    #[command(after_help = "Example:\n  marchtable battle show elbe-1-D5")]
    Show {
        id: String,
    },
    Sheet(sheet::Sheet),
    /// Write a battle's blank result form
    #[command(after_help = "Example:\n  marchtable battle form elbe-1-D5 --out result.xlsx")]
    Form {
        id: String,
        /// A .yaml, .csv, .tsv or .xlsx file [default: print YAML]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    Fight(table::Fight),
    /// Settle a waiting battle on the chart
    #[command(
        after_help = "Examples:\n  marchtable battle roll elbe-1-D5\n  marchtable battle roll elbe-1-D5 --dice 9"
    )]
    Roll {
        id: String,
        /// The total of your own two dice [default: the campaign's dice]
        #[arg(long, value_name = "TOTAL", allow_negative_numbers = true)]
        dice: Option<i64>,
    },
    /// Apply your report of a table battle
    #[command(after_help = REPORT)]
    Result {
        id: String,
        /// YAML, or the result form as CSV or xlsx; - is standard input
        file: PathBuf,
    },
    Tell(tell::Battle),
    /// Correct a report, or add or remove its story and photographs
    ///
    /// It changes only what the file names. `battle form` gives the present report to change.
    #[command(after_help = "Example:\n  marchtable battle amend elbe-1-D5 story.yaml")]
    Amend {
        id: String,
        /// As for `battle result`, but everything is optional
        file: PathBuf,
        /// The reason, for the log and the reports [default: a slip in the report]
        #[arg(long, value_name = "REASON")]
        why: Option<String>,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::List { waiting } => list(context, waiting),
            Self::Show { id } => show::show(context, &id),
            Self::Sheet(command) => command.run(context),
            Self::Form { id, out } => files::result_form(context, &id, out.as_deref()),
            Self::Tell(command) => command.run(context),
            Self::Fight(command) => command.run(context),
            Self::Roll { id, dice } => settle(context, |office| office.roll_battle(&id, dice)),
            Self::Amend { id, file, why } => amend(context, &id, &Source::read(&file)?, why.as_deref()),
            Self::Result { id, file } => {
                let source = Source::read(&file)?;
                settle(context, |office| office.enter_result(&id, &source, Vec::new()))
            }
        }
    }
}

/// `act` gives the theatre of the battle that it has settled.
pub fn settle(context: &Context, act: impl FnOnce(&mut Office) -> Result<usize>) -> Result<()> {
    let mut office = context.open()?;
    let index = act(&mut office)?;
    day::tell(context, &office, &[index], Since::Dusk);
    day::say_next(context, &office);
    Ok(())
}

fn amend(context: &Context, id: &str, source: &Source, why: Option<&str>) -> Result<()> {
    let mut office = context.open()?;
    let amended = office.amend_battle(id, source, Vec::new(), why)?;
    context.say(format_args!("The report of {} was amended.", amended.id));
    amended.changes.iter().for_each(|change| context.say(format_args!("  {change}")));
    if amended.retreats_stand {
        context.say(office.words().say(
            "The armies have marched since, so that night's retreats stand. `marchtable rule place` moves {a_corps}.",
        ));
    }
    context.next("`marchtable send` mails any corrections.");
    Ok(())
}

fn list(context: &Context, only_waiting: bool) -> Result<()> {
    let (office, mut battles) = (context.open()?, Vec::new());
    let mut gather = |index, theatre: &Theatre, encounter: &Encounter| {
        if let Some(teller) = office.teller(index, theatre).filter(|teller| teller.was_at(encounter)) {
            battles.push((json::Battle::of(&office, theatre, encounter), teller.who_met(encounter)));
        }
    };
    if only_waiting {
        for (index, theatre) in office.theatres.iter().enumerate() {
            theatre.waiting().for_each(|battle| gather(index, theatre, battle));
        }
    } else {
        office.each_encounter(gather)?;
    }
    battles.sort_by_key(|(battle, _)| battle.day);
    if context.json {
        context.show_json(&battles.iter().map(|(battle, _)| battle).collect::<Vec<_>>());
    } else if battles.is_empty() {
        context.say(if only_waiting { "No battle waits." } else { "There has been no encounter yet." });
    } else {
        context.table(
            ["Battle", "Kind", "Winner", &office.words().say("{Corps}")],
            battles.into_iter().map(|(battle, who)| row(battle, who)),
        );
    }
    Ok(())
}

fn row(battle: json::Battle, who: String) -> [String; 4] {
    let winner = battle.winner.unwrap_or_else(|| if battle.waiting { "(waiting)" } else { "(both withdrew)" }.into());
    [battle.id, battle.kind.into(), winner, who]
}
