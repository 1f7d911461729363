//! `note`: the umpire's own words to one commander.

use crate::{
    cli::Context,
    engine::{self, Event},
    fault::{Fault, Result},
    input::{limits, typed},
    journal::Step,
    reports::Reach,
    words,
};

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
        let text = tidy(&self.text)?;
        let mut campaign = context.change()?;
        let (index, army) = campaign.state.find_army(&self.army)?;
        let theatre = &campaign.state.theatres[index];
        // While a battle waits, the coming report is today's. After the end there is no other.
        let is_written = theatre.today.night_fell && (self.today || theatre.ended);
        let day = theatre.day + u32::from(theatre.today.night_fell && !is_written);
        let (name, date) = (theatre[army].name.clone(), words::date(theatre.date_of(day)));
        campaign.record(Step::Note, index, Event::Noted(engine::Note { army, day, text }))?;
        if is_written {
            context.write_papers(&campaign, &[index], Reach::Today);
            context.say(format_args!("The note is now in the latest report of {name}."));
            context.next("`marchtable send` mails that report, as a correction if it has gone already.");
        } else {
            context.say(format_args!("The note will be in the report of {name} for {date}."));
            context.next("play on. To tell him sooner, `marchtable undo` and give the note again with --today.");
        }
        Ok(())
    }
}

/// Its lines are kept, but no character that could drive a terminal or turn the text around.
fn tidy(text: &str) -> Result<String, Fault> {
    if text.chars().count() > limits::STORY_LETTERS {
        return Err(Fault::new(limits::more_than(limits::STORY_LETTERS, "letters in the note"), "Shorten it."));
    }
    let text = words::join(text.lines().map(typed::one_line), "\n");
    match text.trim() {
        "" => Err(Fault::new("the note is empty", "Put its words in quotes, after the army's name.")),
        text => Ok(text.into()),
    }
}
