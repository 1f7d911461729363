//! `orders tray`, `accept`, `return` and `drop`: the letters that wait for the umpire.

use std::path::PathBuf;

use serde_json::json;

use super::{Context, orders};
use crate::{
    campaign::Sentence,
    fault::Result,
    files::Source,
    post::{Accepting, Contents, Returning, Standing, Waiting},
    words,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the letters that were not understood in full, each with its doubts and a suggestion
    #[command(after_help = "Example:\n  marchtable orders tray")]
    Tray,
    /// Take the suggestion for a letter in the tray, or your own version of it
    #[command(after_help = "Examples:\n  marchtable orders accept 3\n  marchtable orders accept 3 mended.txt")]
    Accept {
        /// The letter's number in the tray
        #[arg(value_name = "N")]
        number: u64,
        /// Your own version, in place of the suggestion; - is standard input
        file: Option<PathBuf>,
        /// Whose letter it is, if that is not known
        #[arg(long, value_name = "NAME")]
        army: Option<String>,
        /// Take it for the next day, though its own has been played
        #[arg(long)]
        any_date: bool,
    },
    /// Ask a letter's writer what he meant. `send` mails the question, and his "yes" confirms the suggestion
    #[command(after_help = "Example:\n  marchtable orders return 3 --note \"Which bridge do you mean?\"")]
    Return {
        /// The letter's number in the tray
        #[arg(value_name = "N")]
        number: u64,
        /// Your own version, to put to him in place of the suggestion; - is standard input
        file: Option<PathBuf>,
        /// Words of your own, to go with the question
        #[arg(long, value_name = "TEXT")]
        note: Option<String>,
        /// Whose letter it is, if that is not known
        #[arg(long, value_name = "NAME")]
        army: Option<String>,
    },
    /// Set aside a letter in the tray. Its writer is not told
    #[command(after_help = "Example:\n  marchtable orders drop 3")]
    Drop {
        /// The letter's number in the tray
        #[arg(value_name = "N")]
        number: u64,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Tray => list(context),
            Self::Accept { number, file, army, any_date } => accept(context, number, file, army, any_date),
            Self::Return { number, file, note, army } => send_back(context, number, file, note, army),
            Self::Drop { number } => set_aside(context, number),
        }
    }
}

fn list(context: &Context) -> Result<()> {
    let office = context.open()?;
    let letters: Vec<_> = office.tray(office.own()).collect();
    if context.json {
        context.show_json(&json!({ "letters": letters }));
        return Ok(());
    }
    if letters.is_empty() {
        context.say("The tray is empty.");
    }
    for letter in &letters {
        let from = letter.army.unwrap_or("an army that is not known");
        context.heading(format_args!(
            "Letter {}, from {from} ({}): {}",
            letter.number,
            letter.letter,
            letter.standing()
        ));
        match &letter.contents {
            Some(contents) => show(context, contents),
            None => context.say("  You command an army, so it is not shown."),
        }
        context.next(format_args!("{}\n", ways_on(letter)));
    }
    Ok(())
}

fn show(context: &Context, contents: &Contents) {
    let indented = |text: &str| text.lines().for_each(|line| context.say(format_args!("    {line}")));
    context.say("  It says:");
    for sentence in contents.sentences {
        indented(&marked(sentence));
        if !sentence.read_as.is_empty() {
            indented(&format!("    read as: {}", sentence.read_as));
        }
    }
    if contents.cut {
        indented("… The whole letter is in archive/tray/.");
    }
    if !contents.doubts.is_empty() {
        context.say("  In doubt:");
        contents.doubts.iter().for_each(|doubt| indented(doubt));
    }
    match (contents.suggestion.is_empty(), contents.likely_army) {
        (true, _) => context.say("  There is no suggestion."),
        (_, Some(army)) => context.say(format_args!("  Suggested, if it is from {army}:")),
        _ => context.say("  Suggested:"),
    }
    indented(&contents.suggestion);
}

fn marked(sentence: &Sentence) -> String {
    let piece = |(text, is_doubted): (&str, bool)| if is_doubted { format!("«{text}»") } else { text.to_owned() };
    Contents::pieces(sentence).into_iter().map(piece).collect()
}

fn ways_on(letter: &Waiting) -> String {
    let (number, is_missed) = (letter.number, letter.state == Standing::Missed);
    let army = if letter.army.is_none() { " --army NAME" } else { "" };
    let accept = letter.contents.as_ref().map(|contents| {
        let file = if contents.suggestion.is_empty() && letter.army.is_some() { "FILE" } else { "[FILE]" };
        format!("accept {number} {file}{army}{}", if is_missed { " --any-date" } else { "" })
    });
    let ask = (letter.state == Standing::Waiting).then(|| format!("return {number}{army}"));
    let ways = accept.into_iter().chain(ask).chain([format!("drop {number}")]);
    let ways = (letter.state == Standing::Returned)
        .then(|| "send".into())
        .into_iter()
        .chain(ways.map(|way| format!("orders {way}")));
    format!("{}.", words::choices(ways.map(|way| format!("`marchtable {way}`"))))
}

fn accept(context: &Context, number: u64, file: Option<PathBuf>, army: Option<String>, any_date: bool) -> Result<()> {
    // Standard input may take a while, so it is read before the campaign is locked.
    let version = file.as_deref().map(Source::read).transpose()?;
    let mut office = context.open()?;
    let army = office.named_army(army.as_deref())?;
    let accepting = Accepting { version: version.as_ref(), army, any_date };
    let (receipt, draft) = office.accept_letter(number, accepting)?;
    context.show_json(&json!({ "number": number, "outcome": "taken", "army": receipt.army, "receipt": receipt }));
    context.say(format_args!("{receipt}\n"));
    draft.iter().for_each(|draft| context.say(format_args!("The receipt is a draft in {}.", draft.display())));
    context.say(format_args!("Letter {number} is taken."));
    orders::say_what_else_waits(context, &office, |army, _| army == receipt.army);
    orders::say_what_follows(context, &office);
    Ok(())
}

fn send_back(
    context: &Context,
    number: u64,
    file: Option<PathBuf>,
    note: Option<String>,
    army: Option<String>,
) -> Result<()> {
    let version = file.as_deref().map(Source::read).transpose()?;
    let mut office = context.open()?;
    let army = office.named_army(army.as_deref())?;
    let (army, draft) =
        office.return_letter(number, Returning { note: note.as_deref(), version: version.as_ref(), army })?;
    let name = office.army_name(army);
    let path = draft.as_ref().map(|path| path.display().to_string());
    context.show_json(&json!({ "number": number, "outcome": "returned", "army": name, "draft": path }));
    context.say(format_args!("Letter {number} is returned to {name}. It stays in the tray until he answers."));
    draft.iter().for_each(|draft| context.say(format_args!("The question is a draft in {}.", draft.display())));
    context.next(match office.mailbox(army) {
        Some(_) => "`marchtable send` mails the question.".to_owned(),
        None => {
            format!("hand him the draft, or give his address with `marchtable player set \"{name}\" --email ADDRESS`.")
        }
    });
    Ok(())
}

fn set_aside(context: &Context, number: u64) -> Result<()> {
    let mut office = context.open()?;
    let army = office.drop_letter(number)?;
    let army = army.map(|army| office.army_name(army));
    context.show_json(&json!({ "number": number, "outcome": "dropped", "army": army }));
    context
        .say(format_args!("Letter {number} is set aside, and its writer is not told. `marchtable undo` puts it back."));
    Ok(())
}
