//! `check`, `export`, `returns`, `map import` and `battle form`.

use std::path::{Path, PathBuf};

use super::Context;
use crate::{
    cli::context::notice,
    disk,
    fault::{Fault, Result},
    files::{Source, sheet::Format, yaml},
    input::{
        map::{self, Imported},
        order_of_battle,
    },
    names,
    office::Office,
    reports::paper,
    words,
};

/// How many towns or tiles a message names.
const NAMED: usize = 30;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check a scenario, a map or an order of battle, and list every fault
    #[command(after_help = "Examples:\n  marchtable check my-scenario.yaml\n  marchtable check french.xlsx")]
    Check {
        /// YAML, CSV, TSV, xlsx or ods; - is standard input
        file: PathBuf,
    },
    /// Write every brigade's present strength as a spreadsheet
    #[command(
        after_help = "Examples:\n  marchtable returns --out returns.xlsx\n  marchtable returns --army \"Prussian Army\" --out prussians.csv"
    )]
    Returns {
        /// Only this army
        #[arg(long, value_name = "NAME")]
        army: Option<String>,
        /// A .csv, .tsv or .xlsx file [default: print CSV]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Write the campaign as it stands now as a scenario, to edit, hand over or start again from
    #[command(after_help = "Example:\n  marchtable export --out august.yaml")]
    Export {
        /// [default: print it]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
}

#[derive(clap::Subcommand)]
pub enum MapCommand {
    /// Make a map from a spreadsheet grid or a Tiled file
    #[command(
        after_help = "Examples:\n  marchtable map import sketch.xlsx --out elbe.yaml\n  marchtable map import elbe.tmx --legend elbe-legend.yaml --out elbe.yaml"
    )]
    Import {
        /// CSV, TSV, xlsx or ods with a cell for each square, or Tiled's .tmx
        file: PathBuf,
        /// Says what terrain your own tiles, marks or words are, one a line, as in "forest: woods"
        #[arg(long, value_name = "FILE")]
        legend: Option<PathBuf>,
        /// The map to write [default: print it]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Check { file } => super::check::run(context, &file),
            Self::Returns { army, out } => returns(context, army.as_deref(), to_file(out.as_deref())),
            Self::Export { out } => export(context, to_file(out.as_deref())),
        }
    }
}

impl MapCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self::Import { file, legend, out } = self;
        import(context, &file, legend.as_deref(), to_file(out.as_deref()))
    }
}

pub fn result_form(context: &Context, id: &str, out: Option<&Path>) -> Result<()> {
    let (office, out) = (context.open()?, to_file(out));
    let (bytes, battle) = (office.result_form(id, out.and_then(sheet_format))?, office.find_battle(id)?);
    if let Some(out) = deliver(context, out, &bytes)? {
        let (id, command) = (battle.id(), if battle.encounter().is_waiting() { "result" } else { "amend" });
        let [first, second] = &battle.theatre.sides;
        context.say(format_args!("Wrote the result form for {id} to {out}."));
        context.next(format_args!(
                "fill in the winner ({first}, {second} or draw) and the losses, then `marchtable battle {command} {id} {out}`."
            ));
    }
    Ok(())
}

fn returns(context: &Context, army: Option<&str>, out: Option<&Path>) -> Result<()> {
    let format = out.map_or(Ok(Format::Csv), |out| {
        let unknown = || Fault::new("returns are written as a spreadsheet", "End the name in .csv, .tsv or .xlsx.");
        sheet_format(out).ok_or_else(|| unknown().in_file(out.display()))
    })?;
    let office = context.open()?;
    let (state, only) = (&*office, office.view(army)?);
    let armies: Vec<_> = state.armies().filter(|&army| only.is_none_or(|only| only == army)).collect();
    let page = order_of_battle::returns(armies.iter().map(|&(theatre, army)| (&state.theatres[theatre], army)));
    if let Some(out) = deliver(context, out, &page.write(format)?)? {
        context.say(format_args!("Wrote the returns of {} to {out}.", words::count(armies.len(), "army", "armies")));
    }
    Ok(())
}

fn export(context: &Context, out: Option<&Path>) -> Result<()> {
    let office = context.open()?;
    let (written, pictures) = (deliver(context, out, office.export()?.as_bytes())?, office.pictures());
    for (path, bytes) in &pictures {
        match out.map(|out| out.with_file_name("").join(path)) {
            Some(copy) if paper::holds(&copy, bytes) => {}
            Some(copy) => disk::keep(&copy, bytes)?,
            None => notice(&Fault::new(format!("This names the picture {path}"), "Keep a copy at that path from it.")),
        }
    }
    if let Some(out) = written {
        context.say(format_args!(
            "Wrote {} as it stands to {out}. It shows every army, so keep it from the players.",
            office.name
        ));
        if !pictures.is_empty() {
            context.say(format_args!("Keep {} with it.", words::list(pictures.iter().map(|(path, _)| path))));
        }
        context.next(format_args!("`marchtable new DIR --from {out}` starts a campaign from there."));
    }
    Ok(())
}

fn import(context: &Context, file: &Path, legend: Option<&Path>, out: Option<&Path>) -> Result<()> {
    let is_input = |out: &Path| {
        let out = dunce::canonicalize(out).ok();
        out.is_some() && [Some(file), legend].into_iter().flatten().any(|input| dunce::canonicalize(input).ok() == out)
    };
    if let Some(out) = out.filter(|out| is_input(out)) {
        return Err(Fault::new("the map would be written over its own source", "Name another file.")
            .in_file(out.display())
            .into());
    }
    let (source, given) = (Source::read(file)?, legend.map(Source::read).transpose()?);
    let (map, warnings) = match map::import(&source, given.as_ref())? {
        Imported::Map { map, warnings } => (map, warnings),
        Imported::NeedsLegend { tiles, legend: blank } => {
            return Err(ask_for_legend(&source, &tiles, &blank, legend, out)?.into());
        }
    };
    warnings.iter().for_each(notice);
    if let Some(out) = deliver(context, out, yaml::write(&map::tree(&map)).as_bytes())? {
        context.say(format_args!("Wrote a map of {} by {} squares to {out}.", map.columns(), map.rows()));
        if !map.towns().is_empty() {
            let towns: Vec<_> = map.towns().iter().map(|town| map.place(town.square)).collect();
            context.say(format_args!("Its towns: {}.", some_of(&towns)));
        }
        context.next(format_args!("look it over, and name it in a scenario with `map: {out}`."));
    }
    Ok(())
}

/// Writes a legend to fill in, beside where the map would go, unless there is one already. Gives the refusal.
fn ask_for_legend(
    source: &Source,
    tiles: &[String],
    blank: &str,
    given: Option<&Path>,
    out: Option<&Path>,
) -> Result<Fault> {
    let name = format!("{}-legend.yaml", names::slug(source.stem()));
    let path = given.map_or_else(|| out.and_then(Path::parent).unwrap_or(Path::new("")).join(name), Path::to_owned);
    let cure = if given.is_some() {
        format!(
            "Give each a line in {}, as in \"{}: woods\".",
            path.display(),
            tiles.first().map_or("", String::as_str)
        )
    } else {
        let was_there = path.exists();
        if !was_there {
            disk::replace(&path, blank.as_bytes())?;
        }
        let how = if was_there { "There is a legend already" } else { "A legend has been written" };
        format!("{how}: fill in {0}, and run this again with --legend {0}", path.display())
    };
    let count = words::count(tiles.len(), "tile", "tiles");
    Ok(source.fault(format!("the terrain of {count} in use is not known: {}", some_of(tiles)), cure))
}

fn some_of(names: &[String]) -> String {
    let more = names.len().checked_sub(NAMED).filter(|&more| more > 0).map(|more| format!("{more} more"));
    words::list(names.iter().take(NAMED).chain(&more))
}

/// `-` is standard output.
fn to_file(out: Option<&Path>) -> Option<&Path> {
    out.filter(|&path| path != Path::new("-"))
}

fn sheet_format(path: &Path) -> Option<Format> {
    Format::of_ending(path.extension()?.to_str()?)
}

/// Writes the file and gives its name, or prints the text if there is to be no file.
fn deliver(context: &Context, out: Option<&Path>, bytes: &[u8]) -> Result<Option<String>> {
    let Some(out) = out else {
        context.show_text(String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}'));
        return Ok(None);
    };
    if Office::is_vital(out) {
        return Err(Fault::new("the campaign cannot do without this file", "Name another.")
            .in_file(out.display())
            .into());
    }
    disk::replace(out, bytes)?;
    Ok(Some(out.display().to_string()))
}
