//! `serve`: opening the desk.

use std::{
    io::{self, IsTerminal},
    net::{IpAddr, Ipv4Addr},
    path::PathBuf,
    thread,
};

use super::Context;
use crate::{
    desk::{Desk, Server},
    fault::Result,
};

/// Open the umpire's desk, where everything can be done in a browser
///
/// It prints the desk's address, and in a terminal opens it in your browser. Where there is no campaign yet, the desk starts one.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  marchtable serve\n  marchtable serve --listen 0.0.0.0    # for a phone at the table too"
)]
pub struct Serve {
    /// 0 takes any free one [default: 18130, if it is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The address of this computer to listen at. Only this computer can reach the default
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into(), value_parser = address)]
    listen: IpAddr,
    /// Only print the address
    #[arg(long)]
    no_browser: bool,
    #[arg(from_global)]
    folder: Option<PathBuf>,
}

/// With the campaigns of this folder.
pub fn in_the_browser(context: &Context, folder: PathBuf) -> Result<()> {
    Serve { port: None, listen: Ipv4Addr::LOCALHOST.into(), no_browser: false, folder: Some(folder) }.open(context)
}

impl Serve {
    pub fn run(self, context: &Context) -> Result<()> {
        let is_a_person = io::stdin().is_terminal() && io::stdout().is_terminal() && !context.json;
        Self { no_browser: self.no_browser || !is_a_person, ..self }.open(context)
    }

    fn open(self, context: &Context) -> Result<()> {
        let Self { port, listen, no_browser, folder } = self;
        let server = Server::bind(listen, port)?;
        let desk = Desk::at(folder.unwrap_or_else(|| ".".into()));
        // A campaign that cannot be opened is no fault here: the desk says why, and offers to recover it.
        desk.keep_look(context.open().ok().and_then(|office| office.present_look()));
        if context.json {
            context.show_json(&serde_json::json!({ "address": server.address() }));
        } else {
            context.say(server.address());
        }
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
        server.run(desk)
    }
}

fn address(typed: &str) -> Result<IpAddr, &'static str> {
    if typed.eq_ignore_ascii_case("localhost") {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    typed.parse().map_err(|_| "give an address in figures, such as 0.0.0.0, and any port with --port")
}
