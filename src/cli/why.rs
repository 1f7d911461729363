//! `why`: what one corps did, and the rule behind each thing.

use serde::Serialize;

use super::{Context, day};
use crate::{
    fault::Result,
    view::telling::{Said, Teller},
};

/// Tell what a corps did hour by hour, and the rule behind each stop, wait and retreat
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  marchtable why \"4 French\"\n  marchtable why \"7 French\" --army \"Fifth French Army\" --day 2\n  marchtable why HQ --army \"Prussian Army\""
)]
pub struct Why {
    /// A corps, or HQ
    #[arg(required = true, num_args = 1..)]
    corps: Vec<String>,
    /// [default: the last day played]
    #[arg(long, value_name = "N")]
    day: Option<u32>,
    /// Its army, where two have a corps of that name
    #[arg(long, value_name = "NAME")]
    army: Option<String>,
}

#[derive(Serialize)]
struct Told<'a> {
    theatre: &'a str,
    army: &'a str,
    corps: &'a str,
    day: u32,
    events: &'a [Said],
}

impl Why {
    pub fn run(self, context: &Context) -> Result<()> {
        let office = context.open()?;
        let within = office.view(self.army.as_deref())?;
        let (index, unit) = office.find_unit_of(&self.corps.join(" "), within)?;
        office.may_see((index, office.theatres[index].army_of(unit)))?;
        let present = &office.theatres[index];
        let (name, army) = (present.name_of(unit), &present[present.army_of(unit)].name);
        let theatre = office.theatre_on(index, self.day.unwrap_or(present.day))?;
        let events = Teller::new(&theatre, office.own().map(|(_, army)| army)).day_of(unit);
        context.show_json(&Told { theatre: &theatre.name, army, corps: name, day: theatre.day, events: &events });
        context.heading(format_args!("{name} of {army}. {}", day::title(&theatre)));
        if events.is_empty() {
            context.say(if theatre.today.corps.is_empty() {
                "No day has been played yet."
            } else {
                "It was not on the map that day."
            });
        }
        for Said { when, text, rule } in events {
            context.say(format_args!("  {when:<8} {text} (rule {rule})"));
        }
        Ok(())
    }
}
