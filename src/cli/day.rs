//! `day`, and the news and next step that follow any change in a theatre.

use serde::Serialize;

use super::{Context, json};
use crate::{
    engine::{Kind, Theatre},
    fault::{Fault, Result},
    office::{Late, Office, Played},
    staff::command,
    tactical, words,
};

/// Play the next day in every theatre that is ready
///
/// A theatre waits for its battles, and for each army with a player to write.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  marchtable day\n  marchtable day --preview\n  marchtable day --theatre \"North Spain\" --without \"Fourth French Army\"\n  marchtable day --program \"Prussian Army\"\n  marchtable day --fight"
)]
pub struct Day {
    /// Play this theatre alone
    #[arg(long, value_name = "NAME")]
    theatre: Option<String>,
    /// Do not wait for this army's letter: its orders stand. May be given more than once
    #[arg(long, value_name = "ARMY")]
    without: Vec<String>,
    /// Have the program write this army's letter for today. May be given more than once
    #[arg(long, value_name = "ARMY")]
    program: Vec<String>,
    /// Have the program fight today's table battles too, so that night falls at once
    #[arg(long, conflicts_with = "preview")]
    fight: bool,
    /// Show what would happen, with no dice, and change nothing
    #[arg(long, visible_alias = "dry-run")]
    preview: bool,
}

impl Day {
    pub fn run(self, context: &Context) -> Result<()> {
        let mut office = context.open()?;
        let only = office.named_theatre(self.theatre.as_deref())?;
        let armies = |names: &[String]| names.iter().map(|name| office.find_army(name)).collect();
        let [without, program]: [Result<Vec<_>, _>; 2] = [armies(&self.without), armies(&self.program)];
        let late = Late { without: &without?, program: &program? };
        if let Some(&both) = late.program.iter().find(|army| late.without.contains(army)) {
            let cause = format!("{} is named after both --without and --program", office.army_name(both));
            return Err(Fault::new(cause, "Leave out one of them.").into());
        }
        if self.preview {
            return preview(context, &office, only, late);
        }
        let played = if self.fight { office.play_day_and_fight(only, late) } else { office.play_day(only, late) }?;
        tell_of_the_program(context, &office, late, &played);
        tell(context, &office, &played.theatres, Since::Dawn);
        for index in (0..office.theatres.len()).filter(|index| only.is_none() && !played.theatres.contains(index)) {
            for holdup in office.holdups(index).0 {
                context.say(format_args!("Not played: {}.", holdup.cause));
            }
        }
        say_next(context, &office);
        Ok(())
    }
}

fn tell_of_the_program(context: &Context, office: &Office, late: Late<'_>, Played { written, .. }: &Played) {
    for (army, orders) in written {
        context.heading(format_args!("The program wrote the orders of {}.", office.army_name(*army)));
        orders.iter().flat_map(|orders| orders.lines()).for_each(|line| context.say(format_args!("  {line}")));
        context.say("");
    }
    for &army in late.program.iter().filter(|&&army| written.iter().all(|(other, _)| *other != army)) {
        context.warn(format_args!(
            "The program did not write for {}: its letter was in, it has no {} left, or its theatre did not play.",
            office.army_name(army),
            office.words().corps.many
        ));
    }
}

fn preview(context: &Context, office: &Office, only: Option<usize>, late: Late<'_>) -> Result<()> {
    let theatres = office.preview_day(only, None, late)?;
    tell_of(context, office, theatres.iter().map(|(index, theatre)| (*index, theatre)), Since::Dawn);
    for (_, theatre) in &theatres {
        for purpose in &theatre.today.hidden_rolls {
            context.say(format_args!("In {}, {}", theatre.name, purpose.in_preview(&theatre.sides[0])));
        }
    }
    theatres.iter().for_each(|(_, theatre)| offer_the_table(context, office, theatre, "once the day is played, "));
    context.say(match office.own() {
        Some(_) => "This preview shows your own march as if no other army were on the map. Nothing has changed.",
        None => "This is a preview: no dice were rolled, and nothing has changed.",
    });
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
pub enum Since {
    Dawn,
    Dusk,
}

#[derive(Serialize)]
struct News<'a> {
    name: &'a str,
    day: u32,
    waiting: Vec<String>,
    news: Vec<String>,
}

/// The news of these theatres as they stand.
pub fn tell(context: &Context, office: &Office, theatres: &[usize], since: Since) {
    tell_of(context, office, theatres.iter().map(|&index| (index, &office.theatres[index])), since);
}

fn tell_of<'a>(context: &Context, office: &Office, theatres: impl Iterator<Item = (usize, &'a Theatre)>, since: Since) {
    let mut all = Vec::new();
    for (index, theatre) in theatres {
        let mut news = Vec::new();
        if let Some(teller) = office.teller(index, theatre) {
            news.extend(if since == Since::Dawn { teller.marches() } else { Vec::new() });
            news.extend(teller.encounters());
            news.extend(teller.games_missed());
            news.extend(teller.night());
        }
        if theatre.today.night_fell {
            news.push("Night has fallen.".into());
        }
        context.heading(title(theatre));
        news.iter().for_each(|line| context.say(format_args!("  {line}")));
        context.say("");
        all.push(News { name: &theatre.name, day: theatre.day, waiting: json::waiting(theatre), news });
    }
    context.show_json(&serde_json::json!({ "theatres": all }));
}

/// `Elbe, day 3: 3 August 1813`.
pub fn title(theatre: &Theatre) -> String {
    if theatre.today.corps.is_empty() {
        format!(
            "{}, on the eve of day {}: {}",
            theatre.name,
            theatre.day + 1,
            words::date(theatre.date_of(theatre.day + 1))
        )
    } else {
        format!("{}, day {}: {}", theatre.name, theatre.day, words::date(theatre.date_of(theatre.day)))
    }
}

/// The step that would make a game of each chart battle that corps standing by would have evened (rule 10.4).
fn offer_the_table(context: &Context, office: &Office, theatre: &Theatre, when: &str) {
    for battle in theatre.chart_battles().filter(|_| office.own().is_none()) {
        let evening = theatre.bystanders(battle).into_iter().filter(|it| it.evens_the_odds);
        let with = String::from_iter(evening.map(|it| format!(" --with \"{}\"", theatre[it.corps].name)));
        if !with.is_empty() {
            let id = theatre.battle_id(battle);
            context.next(format_args!(
                "{when}`marchtable rule table {id}{with} --why REASON` makes a game of that battle."
            ));
        }
    }
}

/// What the umpire should do now.
pub fn say_next(context: &Context, office: &Office) {
    let theatres = &office.theatres;
    for (theatre, battle) in theatres.iter().flat_map(|theatre| theatre.waiting().map(move |battle| (theatre, battle)))
    {
        let id = theatre.battle_id(battle);
        context.next(match battle.kind {
            Kind::Chart => format!("`marchtable battle roll {id}` settles that battle; add --dice TOTAL to use your own dice."),
            _ if !tactical::play::is_played(theatre, battle) => format!("`marchtable battle sheet {id}` lays out that table; after the game, `marchtable battle result {id} FILE`."),
            _ => format!("`marchtable battle sheet {id}` lays out that table; after the game, `marchtable battle result {id} FILE`. Or have the program play it: `marchtable battle fight {id} --enter`."),
        });
    }
    theatres.iter().for_each(|theatre| offer_the_table(context, office, theatre, ""));
    if theatres.iter().all(|theatre| theatre.ended) && office.revealed.is_none() {
        context.next("`marchtable send` the last reports. `marchtable end --reveal` gives out the secret of the dice.");
    }
    if theatres.iter().any(|theatre| theatre.today.night_fell && !theatre.ended) {
        context.next(match command::is_solo(office) {
            true => "Your report is in `reports/`, or see `marchtable report --army NAME`. Give your orders with `marchtable orders add FILE`, then `marchtable day`.",
            false => "`marchtable send` the reports, take the replies with `marchtable orders add FILE`, then `marchtable day`.",
        });
    }
}
