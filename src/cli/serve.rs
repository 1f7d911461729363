//! `serve`: opening the desk, or the players' pages.

mod ticking;

use std::{
    io::{self, IsTerminal},
    net::{IpAddr, Ipv4Addr},
    path::PathBuf,
    rc::Rc,
    sync::Arc,
    thread,
};

use super::{Context, context::notice};
use crate::{
    desk::{Desk, Server},
    fault::Result,
    office::Office,
    players,
};

const EXAMPLES: &str = "\
Examples:
  marchtable serve
  marchtable serve --run                         # and keep the deadlines
  marchtable serve --listen 0.0.0.0              # for a phone at the table too
  marchtable serve --players --listen 0.0.0.0    # for the players, on the club's network
  marchtable serve --players --run --public-url https://campaign.example.org";

/// Open the umpire's desk, where everything can be done in a browser
///
/// It prints the desk's address, and in a terminal opens it in your browser. Where there is no campaign yet, the desk starts one.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Serve {
    /// 0 takes any free one [default: 18130, if it is free; 18131 with --players]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The address of this computer to listen at. Only this computer can reach the default
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into(), value_parser = address)]
    listen: IpAddr,
    /// Only print the address
    #[arg(long)]
    no_browser: bool,
    /// Do what `tick` does, whenever it is due, for as long as this runs
    #[arg(long)]
    run: bool,
    /// Serve the players' pages and the diary, and nothing of the desk
    #[arg(long)]
    players: bool,
    /// The address by which players reach them, such as a proxy's. New links lead there
    #[arg(long, value_name = "URL", requires = "players")]
    public_url: Option<String>,
    #[arg(from_global)]
    folder: Option<PathBuf>,
}

/// With the campaigns of this folder.
pub fn in_the_browser(context: &Context, folder: PathBuf) -> Result<()> {
    let (listen, folder) = (Ipv4Addr::LOCALHOST.into(), Some(folder));
    Serve { port: None, listen, no_browser: false, run: false, players: false, public_url: None, folder }.open(context)
}

impl Serve {
    pub fn run(self, context: &Context) -> Result<()> {
        if self.players {
            return self.for_the_players(context);
        }
        let is_a_person = io::stdin().is_terminal() && io::stdout().is_terminal() && !context.json;
        Self { no_browser: self.no_browser || !is_a_person, ..self }.open(context)
    }

    fn for_the_players(self, context: &Context) -> Result<()> {
        let folder = context.open()?.folder().to_owned();
        let server = players::Server::bind(&folder, self.listen, self.port, self.public_url.as_deref())?;
        // A proxy needs the address at which it listens, whatever the players are told.
        let (base, local) = (&server.base, format!("http://{}/", server.local));
        let address = if self.listen.is_unspecified() { base } else { &local };
        context.show_json(&serde_json::json!({ "address": address, "public_url": base, "listening": server.local }));
        context.say(address);
        context.warn(format_args!(
            "The players' pages are open, and new links lead to {base}. `marchtable player link ARMY` makes one; \
             Ctrl+C closes the pages."
        ));
        if !self.listen.is_loopback() {
            context.warn("Other devices can reach them, unencrypted. Use a network that you trust.");
        } else if self.public_url.is_none() {
            context.warn("Only this computer can reach them. For the club's network, add --listen 0.0.0.0.");
        }
        keeping_deadlines(context, self.run.then_some(folder), || server.run(Arc::new(|fault| notice(&fault))))
    }

    fn open(self, context: &Context) -> Result<()> {
        let Self { port, listen, no_browser, run, folder, .. } = self;
        let running = run.then(|| context.folder()).transpose()?;
        let server = Server::bind(listen, port)?;
        let desk = Desk::at(folder.unwrap_or_else(|| ".".into()));
        // A campaign that cannot be opened is no fault here: the desk says why, and offers to recover it.
        desk.keep_look(context.open().ok().and_then(|office| office.present_look()));
        context.show_json(&serde_json::json!({ "address": server.address() }));
        context.say(server.address());
        context
            .warn("The desk is open at that address, which holds its key. Open it in your browser; Ctrl+C closes it.");
        if !listen.is_loopback() {
            context.warn("Other devices can reach it, unencrypted, at this computer's address on your network. Use a network that you trust.");
        }
        if !no_browser {
            // Some browsers do not return until they are closed. If none opens, he has the address.
            let address = server.address();
            thread::spawn(move || webbrowser::open(&address));
        }
        keeping_deadlines(context, running, || server.run(desk))
    }
}

/// Only those of this campaign, since another that the desk opens may be an old copy of it.
fn keeping_deadlines(context: &Context, folder: Option<PathBuf>, serve: impl FnOnce() -> Result<()>) -> Result<()> {
    let Some(folder) = folder else { return serve() };
    context.warn("The campaign runs itself meanwhile, so keep this computer awake. What it does is listed here.");
    if let Ok(office) = Office::open(&folder, Rc::new(drop)) {
        office.chosen(None).for_each(|index| context.warn(office.deadline_in_words(index)));
    }
    ticking::beside(&folder, serve)
}

fn address(typed: &str) -> Result<IpAddr, &'static str> {
    if typed.eq_ignore_ascii_case("localhost") {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    typed.parse().map_err(|_| "give an address in figures, such as 0.0.0.0, and any port with --port")
}
