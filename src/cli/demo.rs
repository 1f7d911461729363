//! `demo`: playing the demo, with the command that an umpire would type for each step.

use std::path::{Path, PathBuf};

use super::{
    Context,
    context::notices,
    day::{self, Since},
};
use crate::{
    fault::Result,
    office::{
        Office,
        demo::{self, Done},
    },
    words,
};

/// Play some days of the 1813 campaign, start to finish, and say what to open
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  marchtable demo\n  marchtable demo my-trial --days 3")]
pub struct Demo {
    /// The folder to make [default: demo, or demo-2 if that is taken]
    dir: Option<PathBuf>,
    /// After the fourth no more letters come, and the corps keep to their orders
    #[arg(long, value_name = "N", default_value_t = demo::DAYS, value_parser = clap::value_parser!(u32).range(1..=1000))]
    days: u32,
}

impl Demo {
    pub fn run(self, context: &Context) -> Result<()> {
        let folder = self.dir.unwrap_or_else(|| demo::free_folder(Path::new("")));
        let sights = demo::play(&folder, self.days, notices(), |office, done| show(context, office, &folder, done))?;
        context.heading("Open these three:");
        for (paper, what) in sights {
            let path = paper.split('/').fold(folder.join("reports"), |path, part| path.join(part));
            context.say(format_args!("  {}  ({what})", path.display()));
        }
        context.next(format_args!(
            "play on yourself with `marchtable -C {0} status`, or in a browser with `marchtable -C {0} serve`.",
            folder.display()
        ));
        Ok(())
    }
}

fn show(context: &Context, office: &Office, folder: &Path, done: Done) {
    let command = match done {
        Done::Started => format!("new {} --from {}", folder.display(), demo::SCENARIO),
        Done::TookLetters { from, .. } => format!("orders add {from}"),
        Done::Played(_) => "day".into(),
        Done::Settled { battle, report: Some(report), .. } => format!("battle result {battle} {report}"),
        Done::Settled { battle, report: None, .. } => format!("battle roll {battle}"),
    };
    context.say(format_args!("$ marchtable {command}\n"));
    match done {
        Done::TookLetters { count, .. } => {
            context.say(format_args!("Took {}.\n", words::count(count, "letter", "letters")))
        }
        Done::Played(theatres) if !context.json => day::tell(context, office, theatres, Since::Dawn),
        Done::Settled { theatre, .. } if !context.json => day::tell(context, office, &[theatre], Since::Dusk),
        _ => {}
    }
}
