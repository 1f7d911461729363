//! `report`, `note`, `rulebook`, `templates` and `status --army`.

mod note;
mod report;
mod status;

use std::path::PathBuf;

use serde::Serialize;

pub use self::status::status;
use super::Context;
use crate::{
    fault::{Fault, Result},
    names,
    reports::templates,
    words,
};

#[derive(clap::Subcommand)]
pub enum Command {
    Report(report::Report),
    Note(note::Note),
    /// Print the players' rules with this campaign's figures, and write them as a page
    #[command(after_help = "Examples:\n  marchtable rulebook\n  marchtable rulebook --theatre \"North Spain\"")]
    Rulebook {
        /// This theatre's rules, where they differ from the others'
        #[arg(long, value_name = "NAME")]
        theatre: Option<String>,
    },
    /// Copy the papers' templates into the campaign's templates/ folder, for you to change
    ///
    /// Your copy is used in place of the built-in one. A copy that you have already is left as it is.
    #[command(after_help = "Examples:\n  marchtable templates style.css\n  marchtable templates")]
    Templates {
        /// The templates to copy [default: all]
        #[arg(value_name = "NAME")]
        names: Vec<String>,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Report(command) => command.run(context),
            Self::Note(command) => command.run(context),
            Self::Rulebook { theatre } => show_rulebook(context, theatre.as_deref()),
            Self::Templates { names } => copy_templates(context, &names),
        }
    }
}

#[derive(Serialize)]
struct RulebookJson {
    text: String,
    files: Vec<PathBuf>,
}

fn show_rulebook(context: &Context, theatre: Option<&str>) -> Result<()> {
    let office = context.open()?;
    let (text, files) = office.rulebook(office.named_theatre(theatre)?)?;
    if context.json {
        context.show_json(&RulebookJson { text, files });
        return Ok(());
    }
    context.say(text.trim_end());
    if !files.is_empty() {
        context.warn(format_args!("To give to the players: {}", words::list(files.iter().map(|file| file.display()))));
    }
    Ok(())
}

fn copy_templates(context: &Context, typed: &[String]) -> Result<()> {
    let (folder, all) = (context.folder()?, templates::names());
    let find = |typed: &String| {
        names::find(typed, all.iter().map(|name| (name.as_str(), name)))
            .map_err(|miss| Fault::new(format!("there is no template called {typed}"), miss.hint()))
    };
    let chosen =
        if typed.is_empty() { all.iter().collect() } else { typed.iter().map(find).collect::<Result<Vec<_>, _>>()? };
    for name in chosen {
        let path = folder.join(templates::FOLDER).join(name);
        match templates::copy_out(&folder, name)? {
            true => context.say(format_args!("Copied {}", path.display())),
            false => context.say(format_args!("Kept your own {}", path.display())),
        }
    }
    context.next(
        "change what you wish and delete the rest. `marchtable report` and `marchtable diary` then rewrite the papers.",
    );
    Ok(())
}
