//! `map`.

mod json;
mod ruling;

use std::path::{Path, PathBuf};

pub use self::ruling::MapRuling;
use super::{Context, files};
use crate::{
    cli::context::notice,
    disk,
    draw::pdf,
    fault::{Fault, Result},
    office::Office,
    reports::{
        commander,
        map::{Picture, Scan},
    },
    view::{commander::CommanderView, umpire::UmpireView},
    words,
};

const EXAMPLES: &str = "\
Examples:
  marchtable map
  marchtable map --theatre \"North Spain\" --out spain.png
  marchtable map --army \"Prussian Army\" --day 3 --out blucher.pdf";

/// Show the map, or save it as a picture
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Map {
    #[command(subcommand)]
    files: Option<files::MapCommand>,
    /// Only this theatre
    #[arg(long, value_name = "NAME")]
    theatre: Option<String>,
    /// Only what this army's commander knows
    #[arg(long, value_name = "NAME")]
    army: Option<String>,
    /// Only what the diary shows
    #[arg(long, conflicts_with = "army")]
    public: bool,
    /// As that day left it; 0 is before the first [default: the latest]
    #[arg(long, value_name = "N")]
    day: Option<u32>,
    /// Save it as .svg, .png or .pdf. Several theatres make a file each, or a page each of one PDF
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Svg,
    Png,
    Pdf,
}

/// A picture, with its theatre's place in the campaign.
type Drawn = (usize, Picture);

impl Map {
    pub fn run(self, context: &Context) -> Result<()> {
        if let Some(command) = self.files {
            return command.run(context);
        }
        let out = self.out.as_deref().map(|file| Format::of(file).map(|format| (file, format))).transpose()?;
        let office = context.open()?;
        let pictures = self.pictures(&office)?;
        let files = out.map(|(file, format)| save(&office, &pictures, file, format)).transpose()?.unwrap_or_default();
        let files: Vec<_> = files.iter().map(|file| file.display().to_string()).collect();
        if context.json {
            let name = |index: &usize| &office.theatres[*index].name;
            let theatres: Vec<_> = pictures.iter().map(|(index, one)| json::picture(name(index), one)).collect();
            context.show_json(&serde_json::json!({ "theatres": theatres, "files": files }));
        } else if files.is_empty() {
            context.say_styled(words::join(pictures.iter().map(|(_, picture)| picture.terminal()), "\n\n"));
        } else {
            context.say(format_args!("Wrote {}.", words::list(files)));
        }
        Ok(())
    }

    fn pictures(&self, office: &Office) -> Result<Vec<Drawn>> {
        let only = office.named_theatre(self.theatre.as_deref())?;
        let theatres = &office.theatres;
        let wanted = office.chosen(only);
        let on_the_day = |index: usize| office.theatre_on(index, self.day.unwrap_or(theatres[index].day));
        if self.public {
            return those_there_are(wanted.map(|index| Ok((index, office.public_map(index, self.day)?))));
        }
        if let Some((index, army)) = office.view(self.army.as_deref())? {
            if let Some(other) = only.filter(|&only| only != index) {
                let (home, other) = (&theatres[index], &theatres[other].name);
                if self.army.is_none() {
                    office.may_see_all()?;
                }
                let cause = format!("{} is in {}, and knows nothing of {other}", home[army].name, home.name);
                return Err(Fault::new(cause, "Leave out --theatre.").into());
            }
            let view = if self.day.is_none() { CommanderView::with_letters } else { CommanderView::of };
            return Ok(vec![(index, commander::picture(&view(&*on_the_day(index)?, army)))]);
        }
        let umpires = |index| Ok((index, Picture::umpires(&UmpireView::of(&*on_the_day(index)?))));
        those_there_are(wanted.map(umpires))
    }
}

/// Theatres keep their own pace, so some may not have reached the day. It is refused only if none has.
fn those_there_are(pictures: impl Iterator<Item = Result<Drawn>>) -> Result<Vec<Drawn>> {
    let (mut drawn, mut missing) = (Vec::new(), Vec::new());
    for picture in pictures {
        match picture {
            Ok(picture) => drawn.push(picture),
            Err(faults) => missing.extend(faults.0),
        }
    }
    if drawn.is_empty() {
        return Err(missing.into_iter().collect());
    }
    missing.iter().for_each(notice);
    Ok(drawn)
}

impl Format {
    fn of(file: &Path) -> Result<Self, Fault> {
        match disk::ending(file).as_str() {
            "svg" => Ok(Self::Svg),
            "png" => Ok(Self::Png),
            "pdf" => Ok(Self::Pdf),
            _ => {
                Err(Fault::new("the name does not say what kind of picture to make", "End it with .png, .svg or .pdf.")
                    .in_file(file.display()))
            }
        }
    }
}

/// Gives the files that it wrote.
fn save(office: &Office, pictures: &[Drawn], file: &Path, format: Format) -> Result<Vec<PathBuf>> {
    pictures
        .iter()
        .filter_map(|(_, picture)| Scan::open(office.folder(), &picture.map).err())
        .for_each(|it| notice(&it));
    let pictures: Vec<_> =
        pictures.iter().map(|(index, it)| (*index, it.clone().in_campaign(office.folder()))).collect();
    if format == Format::Pdf {
        let pages: Vec<_> = pictures.iter().map(|(_, picture)| picture.fine_svg()).collect();
        disk::replace(file, &pdf::from_pages(&office.name, &pages)?)?;
        return Ok(vec![file.into()]);
    }
    let save_one = |(index, picture): &Drawn| {
        let file = if pictures.len() == 1 { file.into() } else { named_for(file, &office.theatres[*index].slug) };
        disk::replace(&file, &if format == Format::Png { picture.large_png() } else { picture.fine_svg().into() })?;
        Ok(file)
    };
    pictures.iter().map(save_one).collect()
}

/// `map.png` becomes `map-north-spain.png`.
fn named_for(file: &Path, slug: &str) -> PathBuf {
    let mut name = file.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{slug}."));
    name.push(file.extension().unwrap_or_default());
    file.with_file_name(name)
}
