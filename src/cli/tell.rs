//! `battle tell` and `diary tell`: the umpire's instalments for the diary.

use std::path::PathBuf;

use serde_json::json;

use super::Context;
use crate::{
    campaign::Instalment,
    fault::Result,
    files::Source,
    input::instalment::Photograph,
    office::{About, Tale},
    words,
};

const BATTLE: &str = "\
Examples:
  marchtable battle tell elbe-1-D5 first-evening.md
  marchtable battle tell elbe-1-D5 second-evening.md --photos camera/*.jpg
  marchtable battle tell elbe-1-D5 first-evening.md --replace 1
  marchtable battle tell elbe-1-D5

An instalment:
  ## Move 1
  The French came down the high road in column.

  ![The French come on](move-1.jpg)";

/// Add an instalment to a battle's story, with its photographs; or list them
///
/// You can write while the battle waits, and after the campaign has ended.
#[derive(clap::Args)]
#[command(after_help = BATTLE)]
pub struct Battle {
    id: String,
    #[command(flatten)]
    writing: Writing,
}

/// Add your own words and pictures to a day of the diary; or list them
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  marchtable diary tell --day 3 rumours.md\n  marchtable diary tell --day 3 --remove 1"
)]
pub struct Day {
    /// The day, as the diary counts them
    #[arg(long, value_name = "N")]
    day: u32,
    #[command(flatten)]
    writing: Writing,
}

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("content").multiple(true).args(["file", "photos"])))]
struct Writing {
    /// Markdown, in which ![Caption](move-1.jpg) places a photograph that lies beside the file; - is standard input
    file: Option<PathBuf>,
    /// Photographs from elsewhere. Those that the file does not place follow its text
    #[arg(long, value_name = "FILE", num_args = 1..)]
    photos: Vec<PathBuf>,
    /// Put it in the place of the Nth instalment
    #[arg(long, value_name = "N", requires = "content")]
    replace: Option<usize>,
    /// Take out the Nth instalment
    #[arg(long, value_name = "N", conflicts_with_all = ["photos", "replace"])]
    remove: Option<usize>,
    /// Print the Nth instalment, to change it and give it back with --replace
    #[arg(long, value_name = "N", conflicts_with_all = ["file", "photos", "replace", "remove"])]
    show: Option<usize>,
}

impl Battle {
    pub fn run(self, context: &Context) -> Result<()> {
        self.writing.run(context, About::Battle(&self.id))
    }
}

impl Day {
    pub fn run(self, context: &Context) -> Result<()> {
        self.writing.run(context, About::Day(self.day))
    }
}

impl Writing {
    fn run(self, context: &Context, about: About) -> Result<()> {
        // Before the campaign is opened, since standard input may take its time.
        let source = self.file.as_deref().filter(|_| self.remove.is_none()).map(Source::read).transpose()?;
        let mut office = context.open()?;
        let tale = office.tale(about)?;
        if let Some(number) = self.remove {
            office.remove_instalment(&tale, number)?;
            context.say(format_args!("Instalment {number} of {} was removed.", tale.name));
            context.next("`marchtable undo` puts it back.");
        } else if source.is_some() || !self.photos.is_empty() {
            let source = source.unwrap_or_else(|| Source::new("--photos", ""));
            let given: Vec<_> = self.photos.iter().map(|path| Photograph::at(path)).collect();
            let number = office.tell(&tale, &source, [&given, &[]], self.replace)?;
            let done = if self.replace.is_some() { "replaced" } else { "written" };
            context.say(format_args!("Instalment {number} of {} was {done}.", tale.name));
            match (office.page_of(&tale), about) {
                (Some(page), _) => context.next(format_args!("read it in {}.", page.display())),
                (None, About::Day(_)) => context.say("It will be in the diary when that day is public."),
                (None, About::Battle(_)) => context.say(
                    "It will be in the diary when the battle's day is public, or now if you set diary.battles to \"at once\".",
                ),
            }
        } else if let Some(number) = self.show {
            let instalment = tale.instalment(number)?;
            context.show_json(&in_json(number, instalment));
            context.say(&instalment.text);
        } else {
            list(context, &tale);
        }
        Ok(())
    }
}

fn list(context: &Context, tale: &Tale) {
    let numbered = || (1..).zip(&tale.instalments);
    context.show_json(&Vec::from_iter(numbered().map(|(number, it)| in_json(number, it))));
    if tale.instalments.is_empty() {
        context.say(format_args!("Nothing has been written of {} yet.", tale.name));
    } else {
        let row = |(number, it): (usize, &Instalment)| {
            let prose = it.without_pictures();
            let count = prose.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count() as u64;
            [number.to_string(), words::thousands(count), it.photos.len().to_string(), it.begins()]
        };
        context.table(["Instalment", "Words", "Photographs", "Begins"], numbered().map(row));
    }
}

fn in_json(number: usize, instalment: &Instalment) -> serde_json::Value {
    let photos = instalment.photos.iter().map(|photo| json!({ "name": photo.name, "file": photo.kept }));
    json!({ "number": number, "text": instalment.text, "photos": Vec::from_iter(photos) })
}
