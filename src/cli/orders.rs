//! `orders`: taking letters, and showing the orders that stand.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{Context, context::worded, tray};
use crate::{
    campaign::ArmyAt,
    engine::orders,
    fault::{Fault, Faults, Result},
    files::Source,
    office::{Holdup, Office},
    post::{DayPlans, Handed, Handling, Outcome, Receipt, inbox},
    words,
};

const ADD_EXAMPLES: &str = "\
Examples:
  marchtable orders add ~/mail/*.eml
  marchtable orders add inbox.mbox
  marchtable orders add orders.xlsx --army \"Prussian Army\"
  echo \"4 French: attack Gotha\" | marchtable orders add -";

pub const EXAMPLES: &str = "Examples:\n  marchtable orders add ~/mail/*.eml\n  marchtable orders check";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Take letters of orders: mails, mailboxes, text, YAML or spreadsheets
    ///
    /// Each letter is taken whole or not at all. One that is in doubt waits in the tray, and does not stop the others.
    #[command(after_help = ADD_EXAMPLES)]
    Add(Add),
    /// Show the orders that stand, with routes and arrivals, and who has not written
    #[command(after_help = "Examples:\n  marchtable orders check\n  marchtable orders check --army \"Prussian Army\"")]
    Check {
        /// Show this army alone
        #[arg(long, value_name = "NAME")]
        army: Option<String>,
    },
    #[command(flatten)]
    Tray(tray::Command),
}

#[derive(clap::Args)]
pub struct Add {
    /// A letter, a mailbox or a folder of them; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Whose orders they are, if neither the sender nor the letter tells
    #[arg(long, value_name = "NAME")]
    army: Option<String>,
    /// Take orders for the next day even if they bear an old date or answer an old report
    #[arg(long)]
    any_date: bool,
    /// Show how the letters are understood, and take none
    #[arg(long)]
    dry_run: bool,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Add(add) => add.run(context),
            Self::Check { army } => check(context, army.as_deref()),
            Self::Tray(command) => command.run(context),
        }
    }
}

#[derive(Serialize)]
struct Letter {
    letter: String,
    army: Option<String>,
    /// `taken`, `taken before`, `automatic`, `refused`, `in the tray`, `set aside` or `not tried`.
    outcome: &'static str,
    /// Null for another army's, while the umpire commands one.
    receipt: Option<Receipt>,
    faults: Vec<String>,
    /// Its number in the tray. Null in a dry run, unless it is there already.
    tray: Option<u64>,
    /// Null unless it is held, and may be shown.
    suggestion: Option<String>,
}

impl Add {
    fn run(self, context: &Context) -> Result<()> {
        // Standard input may take a while, so it is read before the campaign is locked.
        let mut typed = self.files.iter().find(|path| is_typed(path)).map(|path| Source::read(path)).transpose()?;
        let mut office = context.open()?;
        let army = office.named_army(self.army.as_deref())?;
        let handling = Handling { army, any_date: self.any_date, ..Handling::default() };
        let envelopes = self.files.iter().flat_map(|path| {
            let (typed, file) = if is_typed(path) { (typed.take(), None) } else { (None, Some(inbox::open(path))) };
            inbox::open_sources(typed).chain(file.into_iter().flatten())
        });
        let handed = match self.dry_run {
            true => office.preview_letters(envelopes, handling),
            false => office.take_letters(envelopes, handling)?,
        };
        let mut faults = Faults::default();
        let is_alone = handed.len() == 1;
        let show = |letter| show(context, &office, letter, is_alone, &mut faults);
        let letters: Vec<_> = handed.into_iter().map(show).collect();
        self.sum_up(context, &office, &letters);
        if context.json {
            context.show_json(&serde_json::json!({ "letters": letters }));
        }
        if faults.is_empty() { Ok(()) } else { Err(faults) }
    }

    fn sum_up(&self, context: &Context, office: &Office, letters: &[Letter]) {
        let count = |outcome| letters.iter().filter(|letter| letter.outcome == outcome).count();
        let (taken, refused) = (count("taken"), count("refused"));
        let held: Vec<_> = letters.iter().filter(|it| it.outcome == "refused").filter_map(|it| it.tray).collect();
        // A later letter of the same handful may have closed one.
        let waiting = Vec::from_iter(held.iter().copied().filter(|&number| office.held(number).is_ok()));
        for letter in letters.iter().filter(|_| self.dry_run) {
            let suggestion = letter.suggestion.iter().filter(|it| !it.is_empty());
            suggestion.for_each(|it| {
                context.say(format_args!("{} would wait in the tray, with this suggestion:\n{it}", letter.letter))
            });
        }
        if refused == 1 && letters.len() == 1 {
            return say_what_is_held(context, &waiting);
        }
        let others = ["taken before", "automatic", "in the tray", "set aside", "not tried", "refused"]
            .map(|what| (what, count(what)));
        let others = others.iter().filter(|(_, count)| *count > 0).map(|(what, count)| format!(", {count} {what}"));
        let how = if self.dry_run { "would be taken" } else { "taken" };
        context.say(format_args!("{} {how}{}.", words::count(taken, "letter", "letters"), words::join(others, "")));
        if self.dry_run {
            return context.say("Nothing has changed.");
        }
        say_what_is_held(context, &waiting);
        let has_written =
            |army: &str| letters.iter().any(|it| it.outcome == "taken" && it.army.as_deref() == Some(army));
        say_what_else_waits(context, office, |army, number| has_written(army) && !waiting.contains(&number));
        if refused > held.len() {
            context.next("mend what was refused and is not in the tray, and add it again.");
        }
        say_what_follows(context, office);
    }
}

fn say_what_is_held(context: &Context, numbers: &[u64]) {
    match numbers {
        [] => {}
        [number] => context.next(format_args!("`marchtable orders tray` shows letter {number}, which waits there.")),
        _ => {
            context.next(format_args!("`marchtable orders tray` shows the {} letters that wait there.", numbers.len()))
        }
    }
}

/// The day does not wait for the letter of an army that has had another taken, so it is easily missed.
pub fn say_what_else_waits(context: &Context, office: &Office, is_wanted: impl Fn(&str, u64) -> bool) {
    for letter in office.tray(office.own()).filter(|it| it.army.is_some_and(|army| is_wanted(army, it.number))) {
        context.next(format_args!("`marchtable orders tray` shows letter {}, from the same army.", letter.number));
    }
}

/// Once letters have been taken.
pub fn say_what_follows(context: &Context, office: &Office) {
    if office.has_receipts_to_send() {
        context.next("`marchtable send` mails the receipts.");
    }
    say_who_is_awaited(context, office);
}

fn is_typed(path: &Path) -> bool {
    path == Path::new("-")
}

fn show(context: &Context, office: &Office, handed: Handed, is_alone: bool, all_faults: &mut Faults) -> Letter {
    let Handed { letter: name, is_mail, army, is_sealed, outcome } = handed;
    let army = army.map(|army| office.army_name(army).to_owned());
    let mut letter = Letter {
        letter: name.clone(),
        army,
        outcome: "taken",
        receipt: None,
        faults: Vec::new(),
        tray: None,
        suggestion: None,
    };
    let mut refusal = Faults::default();
    match outcome {
        Outcome::Taken { receipt, draft } => {
            context.heading(&name);
            match is_sealed {
                true => context
                    .say(format_args!("Orders from {}. You command an army, so they are not shown.", receipt.army)),
                false => context.say(&receipt),
            }
            draft
                .iter()
                .for_each(|draft| context.say(format_args!("\nThe receipt is a draft in {}.", draft.display())));
            context.say("");
            letter.receipt = (!is_sealed).then_some(receipt);
        }
        Outcome::TakenBefore => {
            context.say(format_args!("{name}: this mail has already been taken, so it is passed over."));
            letter.outcome = "taken before";
        }
        Outcome::Untried => {
            let army = letter.army.as_deref().unwrap_or_default();
            context
                .say(format_args!("{name}: orders from {army}. You command an army, so a dry run does not try them."));
            letter.outcome = "not tried";
        }
        Outcome::PassedOver(reason) => {
            context.say(format_args!("{name}: {reason}, so it is passed over."));
            letter.outcome = "automatic";
        }
        Outcome::SetAside => {
            context.say(format_args!("{name}: this mail has been set aside from the tray, so it is passed over."));
            letter.outcome = "set aside";
        }
        Outcome::Waiting { number, suggestion } => {
            (letter.outcome, letter.tray, letter.suggestion) = ("in the tray", Some(number), suggestion);
            let cause = format!("this is in the tray already, as letter {number}");
            // Among a night's mail it is old news, but a file that is handed in by itself was meant to be taken.
            match is_alone && !is_mail {
                true => refusal.push(Fault::new(cause, "Accept it there, or mend it.").in_file(&name)),
                false => context.say(format_args!("{name}: {cause}.")),
            }
        }
        Outcome::Held { number, doubts, suggestion, draft } => {
            (letter.tray, letter.suggestion) = (number, suggestion);
            refusal = doubts.unwrap_or_else(|| unread(letter.army.as_deref(), number, draft).in_file(&name).into());
        }
        Outcome::Refused(faults) => refusal = faults,
    }
    if !refusal.is_empty() {
        (letter.outcome, letter.faults) = ("refused", refusal.0.iter().map(worded).collect());
        all_faults.0.extend(refusal.0);
    }
    letter
}

/// The reasons may tell another army's squares and orders, so they go to its player unread.
fn unread(army: Option<&str>, number: Option<u64>, draft: Option<PathBuf>) -> Fault {
    let army = army.unwrap_or("another army");
    let cause = format!("the letter from {army} is refused; you command an army, so the reason is not shown");
    let ways = [
        number.map(|number| format!("return it with `marchtable orders return {number}`")),
        draft.map(|draft| format!("mail {} to its player", draft.display())),
        Some("add --whole-map to see it".into()),
    ];
    Fault::new(cause, format!("{}. The look is logged.", words::capital(&words::choices(ways.into_iter().flatten()))))
}

fn say_who_is_awaited(context: &Context, office: &Office) {
    let (silent, held) = office.all_awaited();
    for (index, theatre) in office.theatres.iter().enumerate() {
        if let Some(holdup @ Holdup::Battles(_)) = office.holdup(index) {
            context.say(words::capital(&format!("{}.", holdup.fault(theatre).cause)));
        }
    }
    if !held.is_empty() {
        context.next(format_args!("the day waits for what {} wrote, in the tray.", words::list(held)));
    }
    if !silent.is_empty() {
        context.next(format_args!("wait for {}, or chase with `marchtable remind`.", words::list(silent)));
    }
    if office.chosen(None).any(|index| office.holdups(index).is_empty()) {
        context.next("`marchtable day` plays the day.");
    }
}

#[derive(Serialize)]
struct ArmyOrders<'a> {
    theatre: &'a str,
    name: &'a str,
    written: bool,
    /// The number of its letter for the next day that waits in the tray.
    tray: Option<u64>,
    /// The next day, then any that have orders dated ahead. Null for an army whose orders may not be shown.
    days: Option<Vec<DayPlans>>,
}

fn check(context: &Context, army: Option<&str>) -> Result<()> {
    let office = context.open()?;
    let seen = office.view(army)?;
    let listed = office
        .armies()
        .filter(|&(theatre, id)| !office.theatres[theatre].ended && (army.is_none() || seen == Some((theatre, id))));
    let describe = |(index, army): ArmyAt| {
        let theatre = &office.theatres[index];
        let ahead = theatre.letters.iter().filter(|letter| letter.army == army).map(|letter| letter.day);
        let days: BTreeSet<_> = ahead.chain([theatre.day + 1]).collect();
        let is_shown = seen.is_none_or(|seen| seen == (index, army));
        ArmyOrders {
            theatre: &theatre.name,
            name: &theatre[army].name,
            written: orders::has_written(theatre, army),
            tray: office.in_tray((index, army)),
            days: is_shown.then(|| days.into_iter().map(|day| DayPlans::of(theatre, army, day)).collect()),
        }
    };
    let armies: Vec<_> = listed.map(describe).collect();
    if context.json {
        context.show_json(&serde_json::json!({ "armies": armies }));
        return Ok(());
    }
    for army in &armies {
        for day in army.days.iter().flatten() {
            context.heading(format_args!("{}, {}: orders for {}", army.name, army.theatre, words::date(day.date)));
            day.corps.iter().for_each(|plan| context.say(format_args!("  {}", plan.to_string().replace('\n', "\n  "))));
            context.say("");
        }
    }
    let held: Vec<_> =
        armies.iter().filter_map(|army| Some(format!("{} (letter {})", army.name, army.tray?))).collect();
    if !held.is_empty() {
        context.say(format_args!("In the tray: {}.", words::list(held)));
    }
    let silent: Vec<_> =
        armies.iter().filter(|army| !army.written && army.tray.is_none()).map(|army| army.name).collect();
    if !silent.is_empty() {
        context.say(format_args!(
            "{} not written: {}.",
            if silent.len() == 1 { "Has" } else { "Have" },
            words::list(silent)
        ));
    }
    if army.is_none() {
        say_who_is_awaited(context, &office);
    }
    Ok(())
}
