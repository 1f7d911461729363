//! `deadline`.

use jiff::Timestamp;
use serde::Serialize;

use super::{Context, tick::Clock};
use crate::{
    campaign::Lateness,
    fault::Result,
    office::{Extension, Office, Terms},
    words,
};

const EXAMPLES: &str = "\
Examples:
  marchtable deadline set --every \"Tue,Fri 20:00\" --zone Europe/London --late standing
  marchtable deadline show
  marchtable deadline extend --by \"2 days\" --theatre \"North Spain\"
  marchtable deadline pause";

/// Set, show, pause and extend the times at which days are played without you
///
/// `marchtable serve --run` or `marchtable tick` keeps them.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Deadline {
    /// This theatre alone
    #[arg(long, global = true, value_name = "NAME")]
    theatre: Option<String>,
    #[command(flatten)]
    clock: Clock,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Set the deadlines. What you leave out stays as it was
    #[command(after_help = EXAMPLES)]
    Set {
        /// Days of the week and a time, such as "Tue,Fri 20:00" or "daily 8pm"
        #[arg(long, value_name = "WHEN")]
        every: Option<String>,
        /// Whose clocks, such as Europe/London [default: this computer's]
        #[arg(long, value_name = "NAME")]
        zone: Option<String>,
        /// What becomes of an army that has not written [default: standing]
        #[arg(long)]
        late: Option<Lateness>,
        /// Play the day as soon as all have written
        #[arg(long, overrides_with = "no_early")]
        early: bool,
        /// Wait for the deadline even then
        #[arg(long)]
        no_early: bool,
        /// Remind those who have not written so long before, or with 0 not at all [default: 24]
        #[arg(long, value_name = "HOURS")]
        remind: Option<u16>,
    },
    /// Show each theatre's next deadline
    #[command(after_help = EXAMPLES)]
    Show,
    /// Play no day and remind nobody, until you resume
    #[command(after_help = EXAMPLES)]
    Pause,
    /// Go on after a pause
    #[command(after_help = "Example:\n  marchtable deadline resume")]
    Resume,
    /// Put off the next deadline, to the one after unless you say otherwise
    #[command(after_help = EXAMPLES)]
    Extend {
        /// By so long, such as "2 days" or 36h
        #[arg(long, value_name = "LENGTH")]
        by: Option<String>,
        /// To this time, such as "2027-01-08 20:00"
        #[arg(long, value_name = "TIME", conflicts_with = "by")]
        to: Option<String>,
    },
}

#[derive(Serialize)]
struct Row<'a> {
    theatre: &'a str,
    /// All but `paused` are null for a theatre with no deadline.
    every: Option<String>,
    zone: Option<&'a str>,
    late: Option<Lateness>,
    early: Option<bool>,
    remind_hours: Option<u16>,
    paused: bool,
    /// Null while none runs.
    next: Option<Timestamp>,
}

impl Deadline {
    pub fn run(self, context: &Context) -> Result<()> {
        let (mut office, now) = (context.open()?, self.clock.now());
        let only = office.named_theatre(self.theatre.as_deref())?;
        let theatres = match self.command.as_ref().unwrap_or(&Command::Show) {
            Command::Show => office.chosen(only).collect(),
            Command::Set { every, zone, late, early, no_early, remind } => {
                let (every, zone, early) = (every.as_deref(), zone.as_deref(), (early | no_early).then_some(*early));
                office.set_deadline(only, Terms { every, zone, late: *late, early, remind_hours: *remind }, now)?
            }
            Command::Pause => office.pause_deadline(only)?,
            Command::Resume => office.resume_deadline(only, now)?,
            Command::Extend { by, to } => {
                let how = by.as_deref().map(Extension::By).or(to.as_deref().map(Extension::To));
                office.extend_deadline(only, how.unwrap_or(Extension::ToTheNext), now)?
            }
        };
        show(context, &office, &theatres, now);
        if matches!(self.command, Some(Command::Set { .. })) {
            context.next("leave `marchtable serve --run` running, or have a scheduler run `marchtable tick`.");
        }
        Ok(())
    }
}

pub fn tell(context: &Context, office: &Office, index: usize, now: Timestamp) {
    context.say(office.deadline_in_words(index));
    if office.turn(index).is_some_and(|turn| turn.until <= now) {
        let late: Vec<_> = office.late_players(index).into_iter().map(|army| office.army_name(army)).collect();
        let whose =
            if late.is_empty() { String::new() } else { format!(", with no orders from {}", words::list(late)) };
        context.say(format_args!("  That time has passed{whose}."));
    }
}

fn show(context: &Context, office: &Office, theatres: &[usize], now: Timestamp) {
    for &index in theatres {
        tell(context, office, index, now);
        office.deadline(index).iter().for_each(|deadline| context.say(format_args!("  {}", deadline.terms())));
    }
    let row = |&index: &usize| {
        let deadline = office.deadline(index);
        Row {
            theatre: &office.theatres[index].name,
            every: deadline.map(|it| it.every.to_string()),
            zone: deadline.map(|it| &*it.every.zone),
            late: deadline.map(|it| it.late),
            early: deadline.map(|it| it.early),
            remind_hours: deadline.map(|it| it.remind_hours),
            paused: deadline.is_some_and(|it| it.is_paused),
            next: office.turn(index).map(|turn| turn.until),
        }
    };
    context.show_json(&serde_json::json!({ "deadlines": Vec::from_iter(theatres.iter().map(row)) }));
}
