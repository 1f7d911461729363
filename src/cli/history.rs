//! `log`, `undo`, `redo`, `verify` and `recover`: the campaign's past.

use std::path::{Path, PathBuf};

use super::{Context, context::notices, day, diary};
use crate::{
    campaign::Undoing,
    fault::Result,
    office::{Office, Retold},
    words,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List every step so far
    #[command(after_help = "Examples:\n  marchtable log\n  marchtable log --theatre \"North Spain\" --last 10")]
    Log {
        /// Only this theatre's steps
        #[arg(long, value_name = "NAME")]
        theatre: Option<String>,
        /// Only the last so many lines
        #[arg(long, value_name = "N")]
        last: Option<usize>,
    },
    /// Take back the last step: a letter, a day, a result or a ruling
    ///
    /// Letters outlive the undo of a day, and playing it again gives the same dice.
    #[command(after_help = "Examples:\n  marchtable undo\n  marchtable undo --theatre \"North Spain\" --day")]
    Undo {
        /// Take back this theatre's last step, and leave the others alone
        #[arg(long, value_name = "NAME")]
        theatre: Option<String>,
        /// Take back the whole last day, with its results and rulings. Letters handed in since are kept
        #[arg(long)]
        day: bool,
    },
    /// Put back what was last undone
    #[command(after_help = "Example:\n  marchtable redo")]
    Redo {
        /// Put it back in this theatre alone
        #[arg(long, value_name = "NAME")]
        theatre: Option<String>,
    },
    /// Check the whole journal, its dice and its archive; or check the dice in a published diary
    #[command(after_help = "Examples:\n  marchtable verify\n  marchtable verify ~/Downloads/diary")]
    Verify {
        /// The published diary of a campaign that has ended. No campaign folder is needed
        diary: Option<PathBuf>,
        /// The commitment in your first report, to hold the diary to
        #[arg(long, value_name = "HASH", requires = "diary")]
        commitment: Option<String>,
    },
    /// Go on from the last good step of a damaged journal, or choose between copies after a sync conflict
    #[command(
        after_help = "Examples:\n  marchtable recover\n  marchtable recover --keep \"journal (conflicted copy).jsonl\""
    )]
    Recover {
        /// The copy of the journal to go on from
        #[arg(long, value_name = "FILE")]
        keep: Option<PathBuf>,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Log { theatre, last } => list(context, theatre, last),
            Self::Undo { theatre, day } => {
                let undoing = if day { Undoing::LastDay } else { Undoing::LastStep };
                rewind(context, theatre, "Undid", |office, only| office.undo(only, undoing))?;
                context.next("carry on from here, or put it back with `marchtable redo`.");
                Ok(())
            }
            Self::Redo { theatre } => {
                day::say_next(context, &rewind(context, theatre, "Put back", Office::redo)?);
                Ok(())
            }
            Self::Verify { diary: Some(path), commitment } => diary::verify(context, &path, commitment.as_deref()),
            Self::Verify { diary: None, .. } => verify(context),
            Self::Recover { keep } => recover(context, keep.as_deref()),
        }
    }
}

fn list(context: &Context, theatre: Option<String>, last: Option<usize>) -> Result<()> {
    let office = context.open()?;
    let mut steps = office.past(office.named_theatre(theatre.as_deref())?)?.log;
    steps.drain(..last.map_or(0, |last| steps.len().saturating_sub(last)));
    if context.json {
        context.show_json(&steps);
        return Ok(());
    }
    for step in steps {
        let when = step.at.get(..16).unwrap_or(&step.at).replace('T', " ");
        let theatre = step.theatre.map(|name| format!("{name}: ")).unwrap_or_default();
        context.say(format_args!(
            "{:>4}  {when}  {}{theatre}{}",
            step.step,
            if step.undone { "(undone) " } else { "" },
            step.what
        ));
    }
    Ok(())
}

/// Undoes or redoes, and tells which steps it was.
fn rewind(
    context: &Context,
    theatre: Option<String>,
    did: &str,
    act: impl FnOnce(&mut Office, Option<usize>) -> Result<Vec<Retold>>,
) -> Result<Office> {
    let mut office = context.open()?;
    let only = office.named_theatre(theatre.as_deref())?;
    for Retold { step, theatre, what, stays } in act(&mut office, only)? {
        let (did, what) = if stays { ("Kept", "it amends an older battle, so it stays.") } else { (did, &*what) };
        context.say(format_args!("{did} step {step} in {theatre}: {what}"));
    }
    Ok(office)
}

fn verify(context: &Context) -> Result<()> {
    let verified = context.open()?.verify()?;
    context.show_json(&verified);
    verified.sentences().iter().for_each(|line| context.say(line));
    for roll in &verified.umpires_rolls {
        context.say(format_args!("The umpire entered the dice himself for {}: {}.", roll.battle, roll.total));
    }
    Ok(())
}

fn recover(context: &Context, keep: Option<&Path>) -> Result<()> {
    let (office, set_aside) = Office::recover(&context.folder()?, keep, notices())?;
    context.say(format_args!(
        "The campaign stands at step {}. What was there before is kept whole in {}.",
        office.steps(),
        words::list(set_aside)
    ));
    context.next("see `marchtable log`, and repeat what is missing. The letters and results are in archive/, and the dice will fall the same.");
    Ok(())
}
