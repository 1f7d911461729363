//! `diary`, `end`, and `verify` on a published diary.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Context, tell};
use crate::{
    fault::{Fault, Result},
    office::{Ending, Office},
    reports::diary::{self, Calendar},
    view::public::PublicView,
    words,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write the public diary again, and say what to open and publish
    ///
    /// Every day and every result keeps it up to date. This puts back files that were deleted, and takes up changed
    /// templates.
    #[command(after_help = "Example:\n  marchtable diary")]
    Diary {
        #[command(subcommand)]
        command: Option<Diary>,
    },
    /// End the campaign, or one theatre, and open its diary: every order, exact figures and the true map
    ///
    /// When the last theatre ends, the diary also gives the secret, so that any player can check the dice.
    #[command(after_help = "Examples:\n  marchtable end --theatre \"North Spain\" --reveal\n  marchtable end --reveal")]
    End {
        /// End this theatre, and let the others play on
        #[arg(long, value_name = "NAME")]
        theatre: Option<String>,
        /// Go ahead. Without this, you are only told what would be revealed
        #[arg(long)]
        reveal: bool,
    },
}

#[derive(clap::Subcommand)]
pub enum Diary {
    Publish(Box<super::blog::Publish>),
    Tell(tell::Day),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Diary { command: None } => rewrite(context),
            Self::Diary { command: Some(Diary::Publish(publish)) } => publish.run(context),
            Self::Diary { command: Some(Diary::Tell(command)) } => command.run(context),
            Self::End { theatre, reveal } => end(context, theatre.as_deref(), reveal),
        }
    }
}

#[derive(Serialize)]
struct Written<'a> {
    folder: PathBuf,
    front_page: PathBuf,
    /// As Markdown. The fragment lies beside it.
    latest_post: Option<PathBuf>,
    /// The PDF, once a theatre has ended.
    history: Option<PathBuf>,
    commitment: &'a str,
    secret_is_out: bool,
    theatres: Vec<WrittenTheatre<'a>>,
}

#[derive(Serialize)]
struct WrittenTheatre<'a> {
    name: &'a str,
    last_day: Option<u32>,
    battles: u32,
    opened: bool,
}

fn rewrite(context: &Context) -> Result<()> {
    let office = context.open()?;
    let view = office.rewrite_diary()?;
    let written = Written::of(&office, &view);
    context.show_json(&written);
    for theatre in &view.theatres {
        let (date, battles) = (words::date(theatre.date_of(theatre.latest())), theatre.battles_fought);
        let told = format!("to {date} (day {}), with {}", theatre.latest(), words::count(battles, "battle", "battles"));
        let behind = words::count(theatre.delay, "day", "days");
        context.say(if theatre.opened {
            format!("{}: ended, and open {told}.", theatre.name)
        } else if theatre.days.is_empty() {
            format!("{}: no day is public yet. It runs {behind} behind.", theatre.name)
        } else {
            format!("{}: public {told}.", theatre.name)
        });
    }
    say_what_to_publish(context, &office);
    if let Some(post) = written.latest_post {
        context.say(format_args!("For a blog, the latest post is {}, or the .html beside it.", post.display()));
    }
    Ok(())
}

impl<'a> Written<'a> {
    fn of(office: &Office, view: &'a PublicView) -> Self {
        let (calendar, folder) = (Calendar::of(view), office.folder().join(diary::FOLDER));
        let theatres = view.theatres.iter().map(|theatre| WrittenTheatre {
            name: &theatre.name,
            last_day: theatre.days.clone().next_back(),
            battles: theatre.battles_fought,
            opened: theatre.opened,
        });
        Self {
            front_page: office.folder().join(diary::FRONT_PAGE),
            latest_post: calendar.last().map(|date| folder.join(format!("posts/{}.md", calendar.stem(date)))),
            history: history(office),
            folder,
            commitment: &view.commitment,
            secret_is_out: view.secret_is_out,
            theatres: theatres.collect(),
        }
    }
}

fn history(office: &Office) -> Option<PathBuf> {
    Some(office.folder().join(diary::FOLDER).join(diary::history::PDF)).filter(|pdf| pdf.is_file())
}

fn say_what_to_publish(context: &Context, office: &Office) {
    if let Some(pdf) = history(office) {
        context.say(format_args!("The history, with both sides' plans and every battle, is {}.", pdf.display()));
    }
    context.next(format_args!(
        "open {}, and publish the whole folder {}. It holds only what all may know.",
        office.folder().join(diary::FRONT_PAGE).display(),
        office.folder().join(diary::FOLDER).display()
    ));
}

fn end(context: &Context, only: Option<&str>, reveal: bool) -> Result<()> {
    let mut office = context.open()?;
    let only = office.named_theatre(only)?;
    let Ending { names, is_last, .. } = office.ending(only)?;
    if !reveal {
        let secret = if is_last { ", and the secret of the dice. That cannot be undone" } else { "" };
        let cause = format!("ending {names} puts every order, figure and position there into the diary{secret}");
        return Err(Fault::new(cause, "To go ahead, add --reveal.").into());
    }
    office.end(only)?;
    context.say(format_args!(
        "The campaign in {names} has ended. The diary now shows its orders, its exact figures and the true map."
    ));
    context.say(if is_last {
        "The secret is out: any player can check the dice with `marchtable verify` on his copy of the diary."
    } else {
        "The secret of the dice stays hidden until every theatre has ended."
    });
    say_what_to_publish(context, &office);
    Ok(())
}

pub fn verify(context: &Context, diary: &Path, commitment: Option<&str>) -> Result<()> {
    let checked = diary::verify::verify(diary, commitment)?;
    context.show_json(&checked);
    context.say(format_args!("The secret of {} fits the commitment {}.", checked.campaign, checked.commitment));
    let rolls = words::count(checked.rolls, "roll", "rolls");
    context.say(match words::list(checked.theatres.iter().map(|name| format!("\"{name}\""))) {
        theatres if theatres.is_empty() => "The program rolled no dice in this campaign.".into(),
        theatres => format!("The dice follow from the secret: {rolls}, in {theatres}."),
    });
    context.say(format_args!(
        "Settled on the chart with those dice: {}. Battle pages that agree with the record: {}.",
        words::count(checked.chart_battles, "battle", "battles"),
        checked.pages
    ));
    if checked.rolls_not_checked > 0 {
        let rolls = words::count(checked.rolls_not_checked, "roll", "rolls");
        context.say(format_args!("NOT checked, because the diary says that their secret was lost: {rolls}."));
    }
    for battle in &checked.umpires_rolls {
        context.say(format_args!("The umpire entered the dice himself for {}: {}.", battle.id, battle.total));
    }
    for roll in &checked.set_aside {
        let (purpose, faces) = (&roll.purpose, words::list(&roll.faces));
        context.say(format_args!("The umpire set aside the {purpose} in {}, day {}: {faces}.", roll.theatre, roll.day));
    }
    if !checked.commitment_compared {
        context.next("compare that commitment with the one in your first report, or give yours with --commitment. Until then this proves nothing.");
    }
    Ok(())
}
