//! The command line: it reads arguments, calls the office and prints.

mod battle;
mod blog;
mod check;
mod commander;
mod commands;
mod context;
mod day;
mod deadline;
mod demo;
mod diary;
mod double_click;
mod fetch;
mod files;
mod history;
mod json;
mod map;
mod new;
mod orders;
mod password;
mod post;
mod remedy;
mod replacements;
mod rule;
mod serve;
mod sheet;
mod staff;
mod status;
mod table;
mod tell;
mod tick;
mod tray;
mod why;

use std::{ffi::OsString, path::PathBuf, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

use self::context::Context;
use crate::{desk, fault::Result};

const AN_EVENING: &str = "\
An evening:
  marchtable new leipzig --from 1813
  cd leipzig
  marchtable orders add ~/mail/*.eml
  marchtable day
  marchtable battle sheet central-germany-3-G5
  marchtable battle result central-germany-3-G5 result.yaml

To see it all at work first:  marchtable demo
To do it all in a browser:    marchtable serve";

/// A campaign manager for wargame umpires
#[derive(Parser)]
#[command(name = "marchtable", bin_name = "marchtable", version, after_help = AN_EVENING, arg_required_else_help = true, max_term_width = 110)]
struct Arguments {
    /// The campaign folder [default: this one, or the nearest above it]
    #[arg(short = 'C', global = true, value_name = "DIR", help_heading = "For every command")]
    folder: Option<PathBuf>,
    /// Print JSON, for scripts
    #[arg(long, global = true, help_heading = "For every command")]
    json: bool,
    /// If you command an army yourself: see all the same what the umpire sees. It is logged
    #[arg(long, global = true, help_heading = "For every command")]
    whole_map: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Demo(demo::Demo),
    Serve(serve::Serve),
    New(new::New),
    /// Take the players' orders, and show those that stand
    #[command(subcommand, after_help = orders::EXAMPLES)]
    Orders(orders::Command),
    Day(day::Day),
    Status(status::Status),
    Map(map::Map),
    /// List, show and settle battles
    #[command(subcommand, after_help = battle::EXAMPLES)]
    Battle(battle::Command),
    Why(why::Why),
    Rule(rule::Rule),
    Replacements(replacements::Replacements),
    #[command(flatten)]
    Commander(commander::Command),
    #[command(flatten)]
    Diary(diary::Command),
    #[command(flatten)]
    Post(post::Command),
    Fetch(fetch::Fetch),
    Deadline(deadline::Deadline),
    Tick(tick::Tick),
    /// Keep a password in this computer's keychain, so that you type it once
    #[command(subcommand, after_help = password::EXAMPLES)]
    Password(password::Command),
    #[command(flatten)]
    History(history::Command),
    #[command(flatten)]
    Files(files::Command),
    Propose(staff::Propose),
    Odds(staff::Odds),
    Simulate(staff::Simulate),
    Referee(table::Referee),
    /// Write the manual as pages for a browser. The desk has it too, as Help
    #[command(after_help = "Example:\n  marchtable manual --out manual")]
    Manual {
        /// The folder to write it in
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Print the script that lets your shell complete commands
    #[command(
        after_help = "Example:\n  marchtable completions bash > ~/.local/share/bash-completion/completions/marchtable"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Runs one command, given as the program's arguments with its own name first.
///
/// The exit status is 0 when done, 1 when refused and 2 for a wrong call.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let typed: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    if double_click::is_how_it_started(&typed) {
        return double_click::run(&Context::new(None, false, false, &typed));
    }
    let arguments = match Arguments::try_parse_from(&typed) {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            let _ = error.print();
            return ExitCode::from(2);
        }
        Err(help) => {
            let context = Context::new(None, false, false, &typed);
            context.wrote(help.print());
            return context.finish(Ok(()));
        }
    };
    let context = Context::new(arguments.folder, arguments.json, arguments.whole_map, &typed);
    let result = arguments.command.run(&context);
    context.finish(result)
}

impl Command {
    fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Demo(command) => command.run(context),
            Self::Serve(command) => command.run(context),
            Self::New(command) => command.run(context),
            Self::Orders(command) => command.run(context),
            Self::Day(command) => command.run(context),
            Self::Status(command) => command.run(context),
            Self::Map(command) => command.run(context),
            Self::Battle(command) => command.run(context),
            Self::Why(command) => command.run(context),
            Self::Rule(command) => command.run(context),
            Self::Replacements(command) => command.run(context),
            Self::Commander(command) => command.run(context),
            Self::Diary(command) => command.run(context),
            Self::Post(command) => command.run(context),
            Self::Fetch(command) => command.run(context),
            Self::Deadline(command) => command.run(context),
            Self::Tick(command) => command.run(context),
            Self::History(command) => command.run(context),
            Self::Files(command) => command.run(context),
            Self::Propose(command) => command.run(context),
            Self::Odds(command) => command.run(context),
            Self::Simulate(command) => command.run(context),
            Self::Referee(command) => command.run(context),
            Self::Password(command) => command.run(context),
            Self::Manual { out } => {
                context.say(format_args!("Open {}.", desk::write_manual(&out)?.display()));
                Ok(())
            }
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "marchtable", &mut script);
                context.say(String::from_utf8_lossy(&script).trim_end());
                Ok(())
            }
        }
    }
}
