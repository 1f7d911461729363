//! `send`, `remind` and `player`.

use std::path::Path;

use serde::Serialize;

use super::Context;
use crate::{
    campaign::{ArmyAt, Item},
    fault::{Fault, Result},
    forces,
    office::{Carrier, Errand, Fate, Office, Tally},
    post::{Due, Security, ServerSettings, smtp::Settings},
    seats::links,
    words,
};

const SEND_EXAMPLES: &str = "\
Examples:
  marchtable send --dry-run
  marchtable send --server smtp.example.org --from umpire@example.org --remember
  marchtable send --by-hand

The server's password is read from MARCHTABLE_SMTP_PASSWORD, or else from the keychain: see `marchtable password`.";

const PLAYER_EXAMPLES: &str = "\
Examples:
  marchtable player list
  marchtable player set \"Prussian Army\" --name \"A. Player\" --email player@example.org
  marchtable player link \"Prussian Army\"
  marchtable player remove \"Prussian Army\"";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Mail the reports, receipts, questions and corrections that have not gone
    ///
    /// With no mail server set up, it leaves drafts for you to send.
    #[command(after_help = SEND_EXAMPLES)]
    Send(Sending),
    /// Mail a reminder to each player whose letter is awaited
    #[command(after_help = "Examples:\n  marchtable remind\n  marchtable remind --army \"Prussian Army\" --dry-run")]
    Remind(Sending),
    /// List and change the players
    #[command(after_help = PLAYER_EXAMPLES)]
    Player {
        #[command(subcommand)]
        command: Option<Player>,
    },
}

#[derive(clap::Args)]
pub struct Sending {
    /// This army's mail alone
    #[arg(long, value_name = "NAME")]
    army: Option<String>,
    /// Show what would go, and send nothing
    #[arg(long, conflicts_with_all = ["by_hand", "remember"])]
    dry_run: bool,
    /// Record that you have mailed the drafts yourself
    #[arg(long, conflicts_with_all = ["server", "remember"])]
    by_hand: bool,
    #[command(flatten)]
    server: MailServer,
    /// Keep these settings in the campaign's mail.yaml, for next time
    #[arg(long, help_heading = "The mail server")]
    remember: bool,
}

#[derive(clap::Args)]
pub struct MailServer {
    /// Your mail server, with its port if that is not 587
    #[arg(long, alias = "smtp", value_name = "HOST[:PORT]", help_heading = "The mail server")]
    server: Option<String>,
    /// Your own address
    #[arg(long, value_name = "ADDRESS", help_heading = "The mail server")]
    from: Option<String>,
    /// Your login, if it is not your address
    #[arg(long, value_name = "NAME", help_heading = "The mail server")]
    user: Option<String>,
    /// [default: tls on port 465, none to this computer, else starttls]
    #[arg(long, help_heading = "The mail server")]
    security: Option<Security>,
}

impl From<MailServer> for Settings {
    fn from(MailServer { server, from, user, security }: MailServer) -> Self {
        Self { server, from, user, security }
    }
}

#[derive(clap::Subcommand)]
pub enum Player {
    /// Show each army's player and address
    #[command(after_help = "Example:\n  marchtable player list")]
    List,
    /// Give an army a player, or change his name or address
    ///
    /// From then on, each day waits for his letter.
    #[command(after_help = "Example:\n  marchtable player set \"Prussian Army\" --email player@example.org")]
    #[command(group = clap::ArgGroup::new("what").required(true).multiple(true))]
    Set {
        army: String,
        #[arg(long, group = "what")]
        name: Option<String>,
        /// Reports and receipts go here, and mail from here is taken as his
        #[arg(long, value_name = "ADDRESS", group = "what")]
        email: Option<String>,
        /// Take the address though an enemy army has it too
        #[arg(long)]
        both_sides: bool,
        /// Have the program command it from now on
        #[arg(long, group = "what", conflicts_with_all = ["name", "email"])]
        program: bool,
    },
    /// Print a player's private address for the players' pages
    ///
    /// It is shown only once. A new one ends the old, and so does any change of the player's name or address.
    #[command(after_help = "Example:\n  marchtable player link \"Prussian Army\" --base https://campaign.example.org")]
    Link {
        army: String,
        /// The address of the pages [default: where they were last served]
        #[arg(long, value_name = "URL")]
        base: Option<String>,
    },
    /// Leave an army with no player, so that no day waits for it
    #[command(after_help = "Example:\n  marchtable player remove \"Prussian Army\"")]
    Remove { army: String },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Send(sending) => sending.run(context, Errand::Send),
            Self::Remind(sending) => sending.run(context, Errand::Remind),
            Self::Player { command } => command.unwrap_or(Player::List).run(context),
        }
    }
}

#[derive(Serialize)]
struct Row {
    army: String,
    what: String,
    to: Option<String>,
    fate: &'static str,
    draft: Option<String>,
}

impl Sending {
    fn run(self, context: &Context, errand: Errand) -> Result<()> {
        let mut office = context.open()?;
        let only = office.named_army(self.army.as_deref())?;
        let given = Settings::from(self.server);
        let settings = if self.by_hand { given } else { given.or(Settings::kept(office.folder())?) };
        let server = settings.server()?;
        if self.remember {
            let no_server = || Fault::new("there is no server to remember", "Name it with --server.");
            server.as_ref().ok_or_else(no_server)?;
            settings.keep(office.folder())?;
            context.say(format_args!("The mail settings are kept in {}, without the password.", Settings::FILE));
        }
        let carrier = match server {
            _ if self.dry_run => Carrier::DryRun,
            _ if self.by_hand => Carrier::ByHand,
            server => server.into(),
        };
        let fates = office.send(errand, only, &carrier)?;
        let awaited =
            |index| office.awaited(index).in_tray.into_iter().map(move |(army, number)| ((index, army), number));
        let mut in_tray: Vec<_> = (0..office.theatres.len()).flat_map(awaited).collect();
        in_tray.retain(|&(army, _)| errand == Errand::Remind && only.is_none_or(|only| only == army));
        show(context, &office, &fates, (errand == Errand::Remind).then_some(&in_tray));
        if !fates.is_empty() || in_tray.is_empty() {
            advise(context, &office, &fates, errand, self.by_hand);
        }
        Tally::of(&fates).faults.or(())
    }
}

/// `in_tray` are the armies that get no reminder, since they have written.
fn show(context: &Context, office: &Office, fates: &[(Due, Fate)], in_tray: Option<&[(ArmyAt, u64)]>) {
    let row = |(due, fate): &(Due, Fate)| Row {
        army: office.army_name(due.army).to_owned(),
        what: due.item.describe(&office.theatres[due.army.0]),
        to: office.email(due.army),
        fate: fate.name(),
        draft: fate.draft(),
    };
    let rows: Vec<_> = fates.iter().map(row).collect();
    let mut all = serde_json::json!({ "mail": rows });
    if let Some(in_tray) = in_tray {
        all["in_tray"] = in_tray.iter().map(|&(army, _)| office.army_name(army)).collect();
    }
    context.show_json(&all);
    for &(army, number) in in_tray.unwrap_or_default() {
        context.say(format_args!("{}: no reminder, since letter {number} is in the tray.", office.army_name(army)));
    }
    for Row { army, what, to, fate, draft } in rows {
        let (to, draft) = (to.map(|to| format!(" to {to}")), draft.map(|draft| format!(" in {draft}")));
        context.say(format_args!("{army}: {what}{}: {fate}{}", to.unwrap_or_default(), draft.unwrap_or_default()));
    }
}

fn advise(context: &Context, office: &Office, fates: &[(Due, Fate)], errand: Errand, by_hand: bool) {
    let Tally { sent, drafted, would_go, unaddressed, left, .. } = Tally::of(fates);
    let mails = |count| words::count(count, "mail", "mails");
    let command = if errand == Errand::Send { "send" } else { "remind" };
    for theatre in office.theatres.iter().filter(|theatre| !theatre.today.night_fell) {
        context.say(format_args!("{} waits for a battle, so its full reports are still to come.", theatre.name));
    }
    if fates.is_empty() {
        context.say(if errand == Errand::Send { "There is nothing to send." } else { "No letter is awaited." });
    } else if left > 0 {
        context.say(format_args!("{} sent, {left} not sent.", mails(sent)));
        context.next(format_args!("mend what is wrong, and `marchtable {command}` again."));
    } else if by_hand && drafted > 0 {
        context.say(format_args!("{} recorded, and {drafted} not: the drafts that you had were older.", mails(sent)));
        context.next(format_args!("send the new drafts too, then `marchtable {command} --by-hand` again."));
    } else if sent > 0 {
        context.say(format_args!("{} sent.", mails(sent)));
    } else if would_go > 0 {
        context.say("This was a dry run: nothing has been sent.");
    } else if drafted > 0 {
        say_where_the_drafts_are(context, &office.outbox_folder());
        context.next(format_args!(
            "open each draft in your mail program and send it, then `marchtable {command} --by-hand`. To have them \
             sent for you, see `marchtable send --help`."
        ));
    }
    if unaddressed > 0 {
        context.next("give an army an address with `marchtable player set ARMY --email ADDRESS`, or hand over its folder under reports/ yourself.");
    }
    if left == 0
        && fates
            .iter()
            .any(|(due, fate)| matches!((&due.item, fate), (Item::Report { .. }, Fate::Sent | Fate::SentByHand)))
    {
        context.next("save the replies, and take them with `marchtable orders add FILE`.");
    }
}

pub fn say_where_the_drafts_are(context: &Context, folder: &Path) {
    context.say(format_args!("No mail server is set up, so nothing was sent. The drafts are in {}.", folder.display()));
}

#[derive(Serialize)]
struct Seat<'a> {
    theatre: &'a str,
    army: &'a str,
    has_player: bool,
    name: Option<&'a str>,
    email: Option<&'a str>,
}

impl Player {
    fn run(self, context: &Context) -> Result<()> {
        let army = match &self {
            Self::List => return context.open().map(|office| list(context, &office)),
            Self::Link { army, base } => return link(context, army, base.as_deref()),
            Self::Set { army, .. } | Self::Remove { army } => army,
        };
        let mut office = context.open()?;
        let army = office.find_army(army)?;
        if let Self::Set { email: Some(email), both_sides: false, .. } = &self {
            office.check_sides(&[(army, email)])?;
        }
        let had_link = office.linked().contains(&army);
        match &self {
            Self::Set { program: true, .. } => office.set_player(army, Some(forces::Player::PROGRAM), Some(""))?,
            Self::Set { name, email, .. } => office.set_player(army, name.as_deref(), email.as_deref())?,
            _ => office.remove_player(army)?,
        }
        if had_link && !office.linked().contains(&army) {
            context.say(format_args!("The link of {} has ended.", office.army_name(army)));
        }
        tell_change(context, &office, army);
        Ok(())
    }
}

/// Only the address goes to standard output.
fn link(context: &Context, army: &str, base: Option<&str>) -> Result<()> {
    let mut office = context.open()?;
    let (army, given) = (office.find_army(army)?, base.map(links::read_base).transpose()?);
    let base = given.unwrap_or_else(|| links::base(office.folder()));
    let had_one = office.linked().contains(&army);
    let (address, name) = (links::address(&base, &office.make_link(army)?), office.army_name(army));
    context.show_json(&serde_json::json!({ "army": name, "address": address }));
    context.say(address);
    let old = if had_one { " The old link opens nothing now." } else { "" };
    context.warn(format_args!(
        "Whoever has that address commands {name}, while `marchtable serve --players` runs. It is shown only now.{old}"
    ));
    if office.player(army).is_none() {
        context.warn(format_args!("{name} has no player, so no day waits for it. Giving it one will end this link."));
    }
    Ok(())
}

fn tell_change(context: &Context, office: &Office, army: ArmyAt) {
    let name = office.army_name(army);
    let Some(player) = office.player(army) else {
        context.say(format_args!("{name} has no player now, and no day waits for its letter."));
        return context
            .next(format_args!("give its orders yourself with `marchtable orders add FILE --army \"{name}\"`."));
    };
    if player.is_program() {
        context.say(format_args!("The program commands {name} now, and no day waits for its letter."));
        return context.next(format_args!("`marchtable propose --army \"{name}\"` shows what it means to do."));
    }
    let who = words::join(player.name.iter().chain(&player.email), ", ");
    context.say(format_args!("{name} is played by {who}. Each day waits for his letter."));
    context.next(match player.email {
        Some(_) => "`marchtable send` mails him the latest report, if he has not had it.".to_owned(),
        None => format!("give his address with `marchtable player set \"{name}\" --email ADDRESS`."),
    });
}

fn list(context: &Context, office: &Office) {
    let seat = |army: ArmyAt| {
        let player = office.player(army);
        Seat {
            theatre: &office.theatres[army.0].name,
            army: office.army_name(army),
            has_player: player.is_some(),
            name: player.and_then(|player| player.name.as_deref()),
            email: player.and_then(|player| player.email.as_deref()),
        }
    };
    let seats: Vec<_> = office.armies().map(seat).collect();
    context.show_json(&serde_json::json!({ "players": seats }));
    let row = |seat: &Seat| {
        let name = seat.name.unwrap_or(if seat.has_player { "" } else { "nobody" });
        [seat.theatre, seat.army, name, seat.email.unwrap_or_default()].map(str::to_owned)
    };
    context.table(["Theatre", "Army", "Player", "Address"], seats.iter().map(row));
}
