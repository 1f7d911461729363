//! `battle fight`: the program plays a table game.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::{
    cli::{Context, battle},
    disk,
    fault::{Fault, Result},
    files::Source,
    forces::Side,
    input, names,
    rules::{ChosenGame, Secret},
    tactical::{
        Account, Dice, Fought, TableSetup,
        play::{self, Spread},
        print, quick,
        stand_alone::{self, Playable},
    },
    words,
};

const EXAMPLES: &str = "\
Examples:
  marchtable battle fight elbe-1-D5 --enter

To read or edit the report first:
  marchtable battle fight elbe-1-D5 --out fought.yaml
  marchtable battle result elbe-1-D5 fought.yaml

With no campaign:
  marchtable battle fight helmstedt --seed 1 --out helmstedt/report.yaml
  marchtable battle fight helmstedt --times 1000";

/// Have the program play the table game, and write a report for `battle result`
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Fight {
    /// A waiting battle's id, a stand-alone battle's file, or the name of one that is built in
    #[arg(value_name = "ID|FILE|NAME")]
    battle: String,
    /// The table game, by its name or its file [default: the battle's own]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    /// Where to write the report. A map of each move or turn goes beside it [default: only print the account]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Enter the result in the campaign at once, with its story and maps
    #[arg(long, conflicts_with_all = ["out", "seed", "times"])]
    enter: bool,
    /// Draw no maps
    #[arg(long, requires = "out")]
    no_maps: bool,
    /// The dice of a stand-alone battle, or of --times [default: new ones]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    /// Fight it this many times, and give the spread of results
    #[arg(long, value_name = "N", conflicts_with = "out", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    times: Option<u32>,
}

impl Fight {
    pub fn run(self, context: &Context) -> Result<()> {
        let rules = self.rules.as_deref().map(|typed| {
            super::game(typed, &[]).or_else(|faults| super::game(typed, &context.open().or(Err(faults))?.own_games()))
        });
        let rules = rules.transpose()?;
        if self.enter {
            // It shows only the night's news, so an umpire who commands an army may use it.
            return battle::settle(context, |office| office.fight_battle(&self.battle, rules));
        }
        let (battle, campaigns_dice) = self.find(context, rules)?;
        let seed = self.seed.clone().map_or_else(super::fresh_seed, Ok)?;
        let secret = Secret::from_seed(&seed);
        if let Some(times) = self.times {
            show_spread(context, &battle, &play::spread(&battle, &secret, times)?, &seed);
            return Ok(());
        }
        let in_campaign = campaigns_dice.is_some();
        if in_campaign && self.seed.is_some() {
            return Err(Fault::new("a campaign's battle has its own dice (rule 10.2)", "Leave out --seed.").into());
        }
        let account = if self.out.is_none() { Account::Story } else { Account::StoryAndMaps };
        let mut fought = battle.fight(&mut campaigns_dice.unwrap_or_else(|| play::seeded_dice(&secret, 0)), account)?;
        if in_campaign && self.out.is_some() {
            fought.veil();
        }
        fought.maps.retain(|_| !self.no_maps);
        let maps = self.out.as_deref().map(|out| self.write(&battle, &fought, out)).transpose()?;
        self.tell(context, &battle, &fought, &maps.unwrap_or_default(), (!in_campaign).then_some(&seed));
        Ok(())
    }

    /// With a campaign's battle come its dice.
    fn find(&self, context: &Context, rules: Option<ChosenGame>) -> Result<(Playable, Option<Dice>)> {
        let path = Path::new(&self.battle);
        if path.is_file() || self.battle == "-" {
            return Ok((input::battle::read(&Source::read(path)?, rules)?, None));
        }
        let miss = match stand_alone::built_in(&self.battle) {
            Ok(source) => return Ok((input::battle::read(&source, rules)?, None)),
            Err(miss) => miss,
        };
        let unknown = |rest| Fault::new(format!("{} is no file{rest}", self.battle), miss.hint());
        if context.folder().is_err() {
            return Err(unknown(" and no built-in battle, and there is no campaign here").into());
        }
        let office = context.open()?;
        // An id may look like a slip for a built-in name, as helmstedt-1-E4 does, so the campaign is asked first.
        if matches!(miss, names::Miss::Near(_)) && office.read_battle_id(&self.battle).is_none() {
            return Err(unknown(", no built-in battle and no campaign's battle").into());
        }
        office.may_see_all()?;
        let found = office.find_battle(&self.battle)?.waiting()?;
        let (theatre, battle) = (&*found.theatre, found.encounter());
        let dice = play::battle_dice(&office.secret()?, theatre, battle);
        Ok((Playable::of(TableSetup::of(theatre, battle), rules)?, Some(dice)))
    }

    /// Gives the names of the maps.
    fn write(&self, battle: &Playable, fought: &Fought, out: &Path) -> Result<Vec<String>> {
        if dunce::canonicalize(out).is_ok_and(|out| dunce::canonicalize(&self.battle).is_ok_and(|read| read == out)) {
            return Err(Fault::new("the report would take the place of the battle's file", "Name another.").into());
        }
        let stem = names::slug(&out.file_stem().unwrap_or_default().to_string_lossy());
        let turn = battle.game.turn();
        let names: Vec<_> = (1..=fought.maps.len()).map(|number| format!("{stem}-{turn}-{number:02}.png")).collect();
        disk::replace(out, play::report_yaml(battle, &fought.report, &names).as_bytes())?;
        for (name, png) in names.iter().zip(print::pngs(&fought.maps)) {
            disk::replace(&out.with_file_name(name), &png)?;
        }
        Ok(names)
    }

    fn tell(&self, context: &Context, battle: &Playable, fought: &Fought, maps: &[String], seed: Option<&String>) {
        let (sides, unit) = (battle.sides(), battle.counted_in());
        let winner = fought.report.winner.map(|side| sides[side.index()].as_str());
        let lost = Side::BOTH.map(|side| json!({"side": sides[side.index()], "lost": fought.lost[side.index()]}));
        context.show_json(&json!({
            "battle": battle.name, "rules": battle.game.name(), "seed": seed, "winner": winner.unwrap_or("draw"),
            "moves": fought.moves, "combats": fought.combats, "counted_in": unit, "sides": lost,
            "story": fought.report.story, "report": self.out.as_ref().map(|out| out.to_string_lossy()), "maps": maps,
        }));
        if self.out.is_none() {
            context.say(format_args!("{}\n", fought.report.story.as_deref().unwrap_or(quick::STATEMENT).trim()));
        }
        let outcome = winner.map_or_else(|| "a draw".into(), |winner| format!("won by the {winner} side"));
        let how = match battle.game.coded() {
            Some(game) => format!("after {}", words::count(fought.moves, game.turn, &format!("{}s", game.turn))),
            None => "by the quick model".into(),
        };
        context.heading(format_args!("{}: {outcome}, {how}.", battle.name));
        let lost = [0, 1].map(|side| format!("{} {}", sides[side], words::thousands(fought.lost[side])));
        context.say(format_args!("{} lost: {}.", words::capital(unit), words::list(lost)));
        if let Some(out) = &self.out {
            let beside = format!(", and {} beside it", words::count(maps.len(), "map", "maps"));
            context.say(format_args!("Wrote {}{}.", out.display(), if maps.is_empty() { "" } else { &beside }));
        }
        match (seed, &self.out) {
            (Some(seed), _) => context.say(format_args!("--seed {seed} fights the same battle again.")),
            (None, Some(out)) => {
                context.next(format_args!("marchtable battle result {} {}", battle.name, out.display()))
            }
            (None, None) => context.next(format_args!("marchtable battle fight {} --enter", battle.name)),
        }
    }
}

fn show_spread(context: &Context, battle: &Playable, spread: &Spread, seed: &str) {
    let (sides, unit) = (battle.sides(), battle.counted_in());
    let mean = |sum: u64| sum as f64 / f64::from(spread.fights);
    let side = |at: usize| json!({"side": sides[at], "wins": spread.wins[at], "mean_lost": mean(spread.lost[at])});
    context.show_json(&json!({
        "battle": battle.name, "rules": battle.game.name(), "seed": seed, "fights": spread.fights,
        "sides": [side(0), side(1)], "draws": spread.draws, "counted_in": unit, "with_combat": spread.with_combat,
        "mean_moves": mean(spread.moves), "mean_combats": mean(spread.combats),
    }));
    let share = |fights: u32| format!("{:.1}%", 100.0 * mean(fights.into()));
    let row = |result: String, fights: u32, lost: String| [result, words::thousands(fights), share(fights), lost];
    let won = |at: usize| {
        row(format!("{} win", sides[at]), spread.wins[at], words::thousands(mean(spread.lost[at]).round() as u64))
    };
    context.heading(format_args!("{}, fought {}", battle.name, words::count(spread.fights, "time", "times")));
    let lost = format!("That side's mean loss of {unit}");
    context
        .table(["Result", "Fights", "Share", &lost], [won(0), won(1), row("Draw".into(), spread.draws, String::new())]);
    if battle.game.coded().is_none() {
        return context.say(format_args!("The quick model settled them. The seed is {seed}."));
    }
    context.say(format_args!(
        "A fight has {:.1} {}s and {:.1} combats on average; {} of them come to combat. The seed is {seed}.",
        mean(spread.moves),
        battle.game.turn(),
        mean(spread.combats),
        share(spread.with_combat),
    ));
}
