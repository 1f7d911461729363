//! `fetch`.

use serde::Serialize;

use super::{Context, orders::say_what_follows};
use crate::{
    fault::Result,
    office::Fetched,
    post::{
        Handed, Outcome, Security, ServerSettings,
        imap::{Mailbox, Settings},
        smtp,
    },
};

const EXAMPLES: &str = "\
Examples:
  marchtable fetch --server imap.example.org --user umpire@example.org --remember
  marchtable fetch

The password is read from MARCHTABLE_IMAP_PASSWORD, or else MARCHTABLE_SMTP_PASSWORD, or else from the keychain: see
`marchtable password`.";

/// Take new letters from your mailbox, by IMAP
///
/// It changes nothing there, and reads only mail that is from a player's address or has a player's token.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Fetch {
    /// Your provider's IMAP server, with its port if that is not 993
    #[arg(long, value_name = "HOST[:PORT]")]
    server: Option<String>,
    /// Your login, if it is not the one that you send with
    #[arg(long, value_name = "NAME")]
    user: Option<String>,
    /// The folder that the letters come to [default: INBOX]
    #[arg(long = "folder", value_name = "NAME")]
    mail_folder: Option<String>,
    /// [default: starttls on port 143, none to this computer, else tls]
    #[arg(long)]
    security: Option<Security>,
    /// Keep these settings in the campaign's mailbox.yaml, for next time and for `tick`
    #[arg(long)]
    remember: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    letter: &'a str,
    army: Option<&'a str>,
    /// `taken`, `in the tray` or `refused`.
    outcome: &'static str,
    tray: Option<u64>,
}

impl Fetch {
    pub fn run(self, context: &Context) -> Result<()> {
        let (mut office, Self { server, user, mail_folder: folder, security, remember }) = (context.open()?, self);
        let settings = Settings { server, user, folder, security }.or(Settings::kept(office.folder())?);
        let mailbox = settings.mailbox(&smtp::Settings::kept(office.folder())?, None)?.ok_or_else(Mailbox::missing)?;
        // A mailbox that cannot be read stops the days, so a slip is not kept.
        if remember {
            mailbox.open()?.close();
            settings.keep(office.folder())?;
            context.say(format_args!("The settings are kept in {}, without the password.", Settings::FILE));
        }
        let Fetched { letters, faults } = office.fetch(&mailbox)?;
        letters.iter().for_each(|letter| context.say(office.what_became_of(letter)));
        if !letters.is_empty() {
            say_what_follows(context, &office);
        } else if faults.is_empty() {
            context.say("There are no new letters.");
        }
        let rows = letters.iter().map(|Handed { letter, army, outcome, .. }| {
            let (outcome, tray) = match outcome {
                Outcome::Taken { .. } => ("taken", None),
                Outcome::Held { number, .. } => ("in the tray", *number),
                _ => ("refused", None),
            };
            Row { letter, army: army.map(|army| office.army_name(army)), outcome, tray }
        });
        context.show_json(&serde_json::json!({ "letters": Vec::from_iter(rows) }));
        faults.or(())
    }
}
