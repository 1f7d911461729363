//! `log`, `undo`, `redo`, `verify` and `recover`: the campaign's past.

use std::path::{Path, PathBuf};

use super::{Context, day, diary};
use crate::{
    campaign::{Campaign, Recovered},
    fault::Result,
    journal::{History, Undoing},
    reports::Reach,
    view::log,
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
                rewind(context, theatre, "Undid", |campaign, history, only| campaign.undo(history, only, undoing))?;
                context.next("carry on from here, or put it back with `marchtable redo`.");
                Ok(())
            }
            Self::Redo { theatre } => {
                day::say_next(context, &rewind(context, theatre, "Put back", Campaign::redo)?);
                Ok(())
            }
            Self::Verify { diary: Some(path), commitment } => diary::verify(context, &path, commitment.as_deref()),
            Self::Verify { diary: None, .. } => verify(context),
            Self::Recover { keep } => recover(context, keep.as_deref()),
        }
    }
}

fn list(context: &Context, theatre: Option<String>, last: Option<usize>) -> Result<()> {
    let campaign = context.read()?;
    let mut steps = log::log(&campaign.history()?, &campaign.state, context.confined(&campaign));
    if let Some(typed) = theatre {
        let name = &campaign.state.theatres[campaign.state.find_theatre(&typed)?].name;
        steps.retain(|step| step.theatre.as_ref().is_none_or(|theatre| theatre == name));
    }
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
    act: impl FnOnce(&mut Campaign, &History, Option<usize>) -> Result<Vec<(u64, usize)>>,
) -> Result<Campaign> {
    let mut campaign = context.change()?;
    let only = theatre.map(|name| campaign.state.find_theatre(&name)).transpose()?;
    let history = campaign.history()?;
    let mut chosen = act(&mut campaign, &history, only)?;
    chosen.sort_unstable();
    let mut theatres = Vec::new();
    for (number, index) in chosen {
        let lines = history.lines().iter().filter(|line| line.number == number);
        for (line, part) in lines.filter_map(|line| Some((line, line.parts.iter().find(|part| part.theatre == index)?)))
        {
            let what = log::of_part(line, part, &campaign.state, context.confined(&campaign));
            context.say(format_args!("{did} step {number} in {}: {what}", campaign.state.theatres[index].name));
        }
        theatres.push(index);
    }
    theatres.sort_unstable();
    theatres.dedup();
    context.write_papers(&campaign, &theatres, Reach::Past);
    Ok(campaign)
}

fn verify(context: &Context) -> Result<()> {
    let verified = context.read()?.verify()?;
    if context.json {
        context.show_json(&verified);
        return Ok(());
    }
    verified.edited.iter().for_each(|hint| context.warn(hint));
    context.say(format_args!(
        "The journal is sound: {}, none missing or changed.",
        words::count(verified.steps, "step", "steps")
    ));
    context.say(format_args!("The archive is whole: {}.", words::count(verified.archived_files, "file", "files")));
    context.say(format_args!("The dice follow from the secret: {}.", words::count(verified.rolls, "roll", "rolls")));
    if verified.rolls_not_checked > 0 {
        context.say(format_args!(
            "Not checked, because their secret was lost: {}.",
            words::count(verified.rolls_not_checked, "roll", "rolls")
        ));
    }
    for roll in &verified.umpires_rolls {
        context.say(format_args!("The umpire entered the dice himself for {}: {}.", roll.battle, roll.total));
    }
    Ok(())
}

fn recover(context: &Context, keep: Option<&Path>) -> Result<()> {
    let Recovered { campaign, set_aside } = Campaign::recover(&context.folder()?, keep)?;
    context.write_papers(&campaign, &(0..campaign.state.theatres.len()).collect::<Vec<_>>(), Reach::Past);
    context.say(format_args!(
        "The campaign stands at step {}. What was there before is kept whole in {}.",
        campaign.steps(),
        words::list(set_aside)
    ));
    context.next("see `marchtable log`, and repeat what is missing. The letters and results are in archive/, and the dice will fall the same.");
    Ok(())
}
