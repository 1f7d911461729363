//! `referee`: one procedure of a table game, settled with its working shown.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::{
    cli::Context,
    disk,
    fault::{Fault, Result},
    files::Source,
    period::Words,
    rules::{ChosenGame, Secret},
    tactical::{
        self, Changes, Game, Key, Ruleset, play, print,
        referee::{self, Given, Procedure, Working},
        ruleset,
    },
    words,
};

const EXAMPLES: &str = "\
Examples:
  marchtable referee                     the games
  marchtable referee corps               its procedures and their keys
  marchtable referee corps artillery type=heavy range=12 --dice 4,5
  marchtable referee corps melee attacker.class=A defender.casualties=2 --odds
  marchtable referee corps --reference corps.pdf
  marchtable referee battalions --file > tuesday.yaml
  marchtable referee tuesday.yaml nerve class=A --odds
  marchtable referee club --example > position.yaml
  marchtable referee club --position position.yaml --level 2 --out position.png";

/// Settle one procedure of a table game, and show the working. It needs no campaign; inside one, its figures apply
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Referee {
    /// The table game, by its name or its file [default: list them]
    rules: Option<String>,
    /// What to settle [default: list the procedures and their keys]
    procedure: Option<String>,
    #[arg(value_name = "KEY=VALUE")]
    keys: Vec<String>,
    /// Your own dice in order: each die, or one total for a throw of two [default: the program rolls]
    #[arg(long, num_args = 1.., requires = "procedure", allow_negative_numbers = true)]
    dice: Vec<String>,
    /// Roll nothing, and give the exact chance of each result
    #[arg(long, requires = "procedure", conflicts_with_all = ["dice", "seed"])]
    odds: bool,
    /// Make the program's rolls the same each time
    #[arg(long, value_name = "TEXT", requires = "procedure", conflicts_with = "dice")]
    seed: Option<String>,
    /// List the game's figures and choices, which a scenario may change
    #[arg(long, requires = "rules", conflicts_with = "procedure")]
    figures: bool,
    /// Write the game's quick reference, as .pdf or .html
    #[arg(long, value_name = "FILE", requires = "rules", conflicts_with_all = ["procedure", "figures"])]
    reference: Option<PathBuf>,
    /// Print an example of a position, to check or to begin your own from
    #[arg(long, requires = "rules", conflicts_with_all = ["procedure", "figures", "reference", "position"])]
    example: bool,
    /// Print the file of a starter or of the campaign's own game, to begin another from
    #[arg(long, requires = "rules", conflicts_with_all = ["procedure", "figures", "reference", "position", "example"])]
    file: bool,
    /// Check a position in YAML, CSV, TSV or xlsx, and name each breach
    #[arg(long, value_name = "FILE", requires = "rules", conflicts_with_all = ["procedure", "figures", "reference"])]
    position: Option<PathBuf>,
    /// The level at which to check it: 1, 2 or 3 [default: the position's own, or else the campaign's]
    #[arg(long, requires = "position")]
    level: Option<String>,
    /// Draw it with its breaches marked, as .png or .svg
    #[arg(long, value_name = "FILE", requires = "position")]
    out: Option<PathBuf>,
}

impl Referee {
    pub fn run(self, context: &Context) -> Result<()> {
        let (own, changes) = of_the_campaign(context)?;
        let Some(typed) = &self.rules else {
            list_games(context, &own);
            return Ok(());
        };
        let game = Ruleset::of(&super::game(typed, &own)?)?;
        let lacks = |what: &str, cure: &str| Fault::new(format!("{} has no {what}", game.chosen.in_words()), cure);
        let with_positions = || game.coded().ok_or_else(|| lacks("positions to check", "The club game has."));
        if let Some(name) = &self.procedure {
            return self.settle(context, &game.procedure(name)?, &changes);
        } else if let Some(file) = &self.position {
            return self.check(context, with_positions()?, file, &changes);
        } else if let Some(file) = &self.reference {
            disk::replace(file, &print::paper_file(&game.quick_reference(&changes, Words::standard()), file)?)?;
            context.say(format_args!("Wrote {}.", file.display()));
        } else if self.example {
            let example = with_positions()?.example_position();
            context.show_text(example.ok_or_else(|| lacks("positions to check", "The club game has."))?);
        } else if self.file {
            let none = || lacks("file", "Name a starter, such as battalions.");
            context.show_text(ruleset::text(&game.chosen).ok_or_else(none)?);
        } else if self.figures {
            let cure = "A game in a file is changed there: --file prints it.";
            list_figures(
                context,
                game.coded().ok_or_else(|| lacks("figures for a scenario to change", cure))?,
                &changes,
            );
        } else {
            list_procedures(context, &game, typed);
        }
        Ok(())
    }

    fn settle(&self, context: &Context, procedure: &Procedure, changes: &Changes) -> Result<()> {
        // `--dice` takes all that follows it, keys too.
        let (late_keys, dice): (Vec<_>, Vec<_>) =
            self.dice.iter().partition(|word| word.starts_with(char::is_alphabetic));
        let keys: Vec<_> = self.keys.iter().chain(late_keys).collect();
        let given = procedure.read(&keys, changes)?;
        if self.odds {
            return show_odds(context, procedure, &given);
        }
        let working = if self.dice.is_empty() {
            let seed = self.seed.clone().map_or_else(super::fresh_seed, Ok)?;
            (procedure.settle)(&given, &mut play::seeded_dice(&Secret::from_seed(&seed), 0))?
        } else {
            procedure.settle_with(&given, &referee::read_dice(&words::join(dice, " "))?)?
        };
        show_working(context, &working);
        Ok(())
    }

    fn check(&self, context: &Context, game: &Game, file: &Path, changes: &Changes) -> Result<()> {
        let verdict = game.check_position(&Source::read(file)?, self.level.as_deref(), changes)?;
        if let Some(out) = &self.out {
            disk::replace(out, &print::picture_file(&verdict.map, out)?)?;
        }
        context.show_json(&json!({"summary": verdict.summary, "breaches": verdict.breaches}));
        context.heading(&verdict.summary);
        for (number, breach) in (1..).zip(&verdict.breaches) {
            context.say(format_args!("{number}. {} ({}): {}", breach.rule, words::list(&breach.units), breach.why));
        }
        self.out.iter().for_each(|out| context.say(format_args!("Wrote {}.", out.display())));
        Ok(())
    }
}

/// Its own games, and the changed figures of the first theatre where a battle waits, or else of the first.
fn of_the_campaign(context: &Context) -> Result<(Vec<ChosenGame>, Changes)> {
    if context.folder().is_err() {
        return Ok(Default::default());
    }
    let office = context.open()?;
    let theatre = office.at_the_table();
    let changes = theatre.rules.table.figures.clone();
    if office.theatres.iter().any(|other| other.rules.table.figures != changes) {
        context.warn(format_args!("The theatres' figures differ. These are those of {}.", theatre.name));
    }
    Ok((office.own_games(), changes))
}

fn list_games(context: &Context, own: &[ChosenGame]) {
    let games = ruleset::listed(own);
    let listed = games.iter().map(|(game, about)| json!({"name": game.name(), "about": about}));
    context.show_json(&listed.collect::<Vec<_>>());
    context.table(["Rules", "The game"], games.iter().map(|(game, about)| [game.to_string(), about.to_string()]));
    context.next("marchtable referee corps");
}

/// `typed` is the game's name or its file.
fn list_procedures(context: &Context, game: &Ruleset, typed: &str) {
    let procedures = game.procedures();
    let typed = if typed.contains(' ') { format!("\"{typed}\"") } else { typed.into() };
    let listed = |it: &Procedure| json!({"name": it.name, "help": it.help, "keys": it.keys, "example": it.example});
    context.show_json(&procedures.iter().map(listed).collect::<Vec<_>>());
    if procedures.is_empty() {
        context.say("This game has no procedures to settle.");
    }
    for Procedure { name, help, keys, example, .. } in procedures {
        context.heading(format_args!("{name}: {help}"));
        if !keys.is_empty() {
            let row = |key: Key| [key.name, key.kind.wanted(), key.default.unwrap_or("(needed)".into()), key.help];
            context.wrapped_table(["Key", "Takes", "Default", "Meaning"], keys.into_iter().map(row));
        }
        context.say(format_args!("{}\n", format!(" Example: marchtable referee {typed} {name} {example}").trim_end()));
    }
    if let Some(game) = game.coded().filter(|game| game.example_position().is_some()) {
        context.next(format_args!(
            "`marchtable referee {} --example` prints a whole position, for --position.",
            game.name
        ));
    }
}

fn list_figures(context: &Context, game: &Game, changes: &Changes) {
    let figures = tactical::figures(game);
    let value = |key: &Key| changes.get(&key.name).or(key.default.as_ref()).cloned().unwrap_or_default();
    let listed = |key: &Key| json!({"name": key.name, "value": value(key), "kind": key.kind, "help": key.help});
    context.show_json(&figures.iter().map(listed).collect::<Vec<_>>());
    let row = |key: &Key| [format!("table.{}", key.name), value(key), key.help.clone()];
    context.table(["Setting", "Value", "Meaning"], figures.iter().map(row));
}

fn show_working(context: &Context, working: &Working) {
    context.show_json(working);
    for line in &working.lines {
        match line.value {
            Some(value) => context.say(format_args!("{value:>+5}  {}", line.text)),
            None => context.say(&line.text),
        }
    }
    context.heading(&working.result);
}

fn show_odds(context: &Context, procedure: &Procedure, given: &Given<'_>) -> Result<()> {
    let odds = procedure.odds(given)?;
    let listed = odds.iter().map(|(result, chance)| json!({"result": result, "chance": chance.to_string()}));
    context.show_json(&listed.collect::<Vec<_>>());
    let rows =
        odds.into_iter().map(|(result, chance)| [chance.to_string(), format!("{:.1}%", chance.percent()), result]);
    context.table(["Chance", "", "Result"], rows);
    Ok(())
}
