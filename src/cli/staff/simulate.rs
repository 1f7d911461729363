//! `simulate`: trying a scenario before the club does.

use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    cli::{Context, context::notice},
    disk,
    fault::{Fault, Result},
    input::scenario,
    names,
    reports::templates::Templates,
    staff::simulation::{Player, Share, Summary, TheatreSummary, Trial, page},
    words,
};

const EXAMPLES: &str = "\
Examples:
  marchtable simulate --from 1813 --games 200 --out trial.html
  marchtable simulate --from my-scenario.yaml --games 1000 --theatre Elbe
  marchtable simulate --from 1813 --games 100 --against direct";

/// Have the program play a scenario many times, to see who wins, how soon, and where they fight
///
/// It needs no campaign, and uses every core.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Simulate {
    /// A scenario file, or the name of one that is built in
    #[arg(long, value_name = "FILE|NAME")]
    from: String,
    /// The games to play in each theatre, from 1 to 100,000
    #[arg(long, value_name = "N", default_value_t = 200)]
    games: u64,
    /// The same text gives the same games
    #[arg(long, value_name = "TEXT", default_value = "trial")]
    seed: String,
    /// Play this theatre alone
    #[arg(long, value_name = "NAME")]
    theatre: Option<String>,
    /// Leave a game unfinished after so many days [default: up to the theatre's last day, or 30]
    #[arg(long, value_name = "N")]
    days: Option<u64>,
    /// Set the program against a simpler player, changing sides every game
    #[arg(long, value_name = "PLAYER")]
    against: Option<Rival>,
    /// Play out each table battle by the table game, in place of the quick model. It is much slower
    #[arg(long)]
    fight: bool,
    /// Write a page too, with charts and heat maps, to this .html file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Rival {
    /// Gives any order, to any square
    Random,
    /// Marches straight at the objective
    Direct,
    /// The program, with no manoeuvres, detachments, garrisons or support
    Plain,
    /// The program, forcing every march
    Forcing,
    /// The program, with all its cavalry out as a screen
    Screening,
}

impl Simulate {
    pub fn run(self, context: &Context) -> Result<()> {
        let rival = self.against.map_or(Player::Program, |rival| match rival {
            Rival::Random => Player::Random,
            Rival::Direct => Player::Direct,
            Rival::Plain => Player::Plain,
            Rival::Forcing => Player::Forcing,
            Rival::Screening => Player::Screening,
        });
        let trial = Trial { days: self.days, rival, fought: self.fight, ..Trial::new(self.games, &self.seed) };
        trial.check()?;
        self.out.as_deref().map(check_page).transpose()?;
        let scenario = scenario::load(&self.from)?;
        scenario.warnings.iter().for_each(notice);
        let theatres = match &self.theatre {
            Some(name) => std::slice::from_ref(
                names::find(name, scenario.theatres.iter().map(|theatre| (theatre.name.as_str(), theatre)))
                    .map_err(|miss| Fault::new(format!("there is no theatre called {name}"), miss.hint()))?,
            ),
            None => &scenario.theatres,
        };
        let bar = progress_bar(trial.games * theatres.len() as u64);
        let summary = trial.run(&scenario.name, theatres, || bar.inc(1));
        bar.finish_and_clear();
        let summary = summary?;
        context.show_json(&summary);
        tell(context, &summary);
        let Some(path) = &self.out else {
            context.next("add --out FILE.html for a page with charts and heat maps.");
            return Ok(());
        };
        let templates = Templates::of(&context.folder().unwrap_or_default(), scenario.words());
        disk::replace(path, page::html(&summary, &templates)?.as_bytes())?;
        context.next(format_args!("open {} in a browser.", path.display()));
        Ok(())
    }
}

/// Before the games are played, not after.
fn check_page(path: &Path) -> Result<(), Fault> {
    if matches!(disk::ending(path).as_str(), "html" | "htm") && !path.is_dir() {
        return Ok(());
    }
    let cure = "Name a file that ends in .html. For the figures alone, use --json.";
    Err(Fault::new("the page cannot be written to this", cure).in_file(path.display()))
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(games: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} to go");
    ProgressBar::new(games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

fn tell(context: &Context, summary: &Summary) {
    let each = if summary.theatres.len() > 1 { " in each theatre" } else { "" };
    let games = words::count(summary.games, "game", "games");
    context.heading(format_args!("{}: {games}{each}, with the seed \"{}\"", summary.scenario, summary.seed));
    context.say(&summary.players);
    summary.theatres.iter().for_each(|theatre| tell_theatre(context, theatre));
    if let Some(overall) = summary.overall.as_ref().filter(|_| summary.theatres.len() > 1) {
        context.heading("\nIn all theatres");
        for wins in overall {
            let (games, share) = (words::count(wins.games, "game", "games"), Share::in_words(wins.of_all));
            context.say(format_args!("  The {} won {games}: {share} of all.", wins.name));
        }
    }
    context.say(format_args!("\nIn brackets are 95% confidence intervals.\n{}", summary.table_battles));
}

fn tell_theatre(context: &Context, theatre: &TheatreSummary) {
    context.heading(format_args!("\n{}. {}", theatre.name, theatre.verdict));
    context.say(format_args!("{}\n", theatre.victory));
    let wins = theatre.wins.iter().map(|wins| {
        [
            wins.name.clone(),
            words::thousands(wins.games),
            Share::in_words(wins.of_decided),
            Share::in_words(wins.of_all),
        ]
    });
    let undecided = ["undecided".into(), words::thousands(theatre.undecided), String::new(), String::new()];
    context.table(["winner", "games", "of the decided", "of all"], wins.chain([undecided]));
    context.say(format_args!("\n Endings: {}.", theatre.endings_in_words));
    context.say(format_args!(" Length: {}", theatre.length_in_words()));
    context.say(format_args!(" Battles: {}", theatre.battles_in_words()));
    context.say(format_args!(" Fields: {}", theatre.fields_in_words()));
    if let Some(grid) = theatre.heat_text() {
        context.say(format_args!("\n Of every 100 battles, so many began in each square:\n{grid}"));
    }
}
