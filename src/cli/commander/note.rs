//! `note`: the umpire's own words to one commander.

use crate::{cli::Context, fault::Result, words};

/// Add a note of your own to an army's next report
///
/// Only that commander reads it. `marchtable undo` takes it back.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  marchtable note \"Prussian Army\" \"A deserter says that Davout is at Brunswick.\"\n  marchtable note \"Prussian Army\" --today \"Orders by Friday, please.\""
)]
pub struct Note {
    /// The army whose commander is told
    army: String,
    /// The note
    text: String,
    /// Put it in the report that has just been written, not the coming one
    #[arg(long)]
    today: bool,
}

impl Note {
    pub fn run(self, context: &Context) -> Result<()> {
        let mut office = context.open()?;
        let (index, army) = office.find_army(&self.army)?;
        let day = office.note((index, army), &self.text, self.today)?;
        let theatre = &office.theatres[index];
        let (name, date) = (&theatre[army].name, words::date(theatre.date_of(day)));
        if day == theatre.day && theatre.today.night_fell {
            context.say(format_args!("The note is now in the latest report of {name}."));
            context.next(match office.postbag.was_sent(index, army, day) {
                true => "that report has gone already, so `marchtable send` mails it again as a correction.",
                false => "`marchtable send` mails it.",
            });
        } else {
            context.say(format_args!("The note will be in the report of {name} for {date}."));
            context.next("play on, or take it back with `marchtable undo`.");
        }
        Ok(())
    }
}
