//! `tick`.

use jiff::Timestamp;

use super::Context;
use crate::{fault::Result, office::Ticked};

/// Do once whatever is due: fetch letters, send receipts and reminders, play the day, send the reports
///
/// It is safe to repeat, and fit for a scheduler. With no mail set up, it still plays.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  marchtable tick\n  marchtable tick --now 2027-01-05T20:00:00Z")]
pub struct Tick {
    #[command(flatten)]
    clock: Clock,
}

#[derive(clap::Args)]
pub struct Clock {
    /// Act as if this were the time, such as 2027-01-05T20:00:00Z
    #[arg(long, global = true, value_name = "TIME", value_parser = time)]
    now: Option<Timestamp>,
}

fn time(text: &str) -> Result<Timestamp, &'static str> {
    text.parse().map_err(|_| "write it with its offset, as 2027-01-05T20:00:00Z or 2027-01-05T21:00:00+01:00")
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        self.now.unwrap_or_else(Timestamp::now)
    }
}

impl Tick {
    pub fn run(self, context: &Context) -> Result<()> {
        let (mut office, now) = (context.open()?, self.clock.now());
        let Ticked { played, news, faults } = office.tick(now)?;
        news.iter().for_each(|line| context.say(line));
        if news.is_empty() && faults.is_empty() {
            context.say("Nothing is due.");
            office.chosen(None).for_each(|index| super::deadline::tell(context, &office, index, now));
        }
        let played = Vec::from_iter(played.iter().map(|&index| &office.theatres[index].name));
        context.show_json(&serde_json::json!({ "played": played, "news": news }));
        faults.or(())
    }
}
