//! A theatre's day in a few lines, for the umpire as he plays it.

use std::collections::BTreeMap;

use super::{Teller, men_and_guns, options::is_news, strength};
use crate::{
    engine::{
        Event, Ruled, Spent,
        chain::{ChainEvent, Tiding},
        options::OptionalEvent,
    },
    forces::{ArmyId, CorpsId, Unit},
    words,
};

impl Teller<'_> {
    pub fn hears(self, ruled: &Ruled) -> bool {
        self.reader.is_none_or(|reader| ruled.armies.contains(&reader))
    }

    /// A line for each army: who marched where.
    pub fn marches(self) -> Vec<String> {
        let theatre = self.theatre;
        let line = |army: ArmyId| {
            let marched = |corps: CorpsId| {
                let day = theatre.today.of(Unit::Corps(corps)).filter(|_| theatre[corps].due.is_none())?;
                match day.steps.last() {
                    Some(step) => Some(format!("{} to {}", theatre[corps].name, theatre.map.place(step.to))),
                    None => day.dawn_order.steps().first().map(|_| format!("{} held up", theatre[corps].name)),
                }
            };
            let marches: Vec<_> = theatre.corps_of(army).filter_map(marched).collect();
            format!(
                "{}: {}.",
                theatre[army].name,
                if marches.is_empty() { self.theatre.words().say("no {corps} marched") } else { marches.join(", ") }
            )
        };
        self.weather().into_iter().chain(theatre.army_ids().filter(|&army| self.knows_all_of(army)).map(line)).collect()
    }

    /// A line for each encounter.
    pub fn encounters(self) -> Vec<String> {
        let theatre = self.theatre;
        let known = theatre.today.encounters.iter().filter(|encounter| self.was_at(encounter));
        known
            .map(|encounter| {
                let at = theatre.map.place(encounter.point);
                format!(
                    "{}, at {at}: {}. {}",
                    theatre.battle_id(encounter),
                    self.who_met(encounter),
                    self.outcome(encounter)
                )
            })
            .collect()
    }

    /// Retreats, surrenders, replacements and orders that came to nothing.
    pub fn night(self) -> Vec<String> {
        let (theatre, place) = (self.theatre, |square| self.theatre.map.place(square));
        let mut lines = Vec::new();
        let mut replaced = BTreeMap::<CorpsId, (u64, u64)>::new();
        for event in &theatre.today.story {
            let Some(unit) = event.unit().filter(|&unit| self.knows_all_of(theatre.army_of(unit))) else { continue };
            let name = std::fmt::from_fn(|f| match unit {
                Unit::Corps(id) => f.write_str(&self.title(id)),
                Unit::Headquarters(_) => f.write_str(theatre.name_of(unit)),
            });
            match *event {
                Event::Retreated { to, .. } => lines.push(format!("{name} retreated to {}.", place(to))),
                Event::Surrendered { .. } => lines.push(format!("{name} had no way out, and surrendered.")),
                Event::HeadquartersDrivenOff { army, to, .. } => {
                    lines.push(format!("The headquarters of {} was driven off to {}.", theatre[army].name, place(to)));
                }
                Event::OrderLapsed { ref cause, .. } => {
                    lines.push(format!("The new order for {name} is void: {cause}."))
                }
                Event::OrderSpent { why: Spent::NoRoute, .. } => {
                    lines.push(format!("{name} had no route left, and halted."))
                }
                Event::Undelivered { ref to, .. } => {
                    lines.push(super::undelivered(to.as_deref(), self.theatre.words()))
                }
                Event::Replaced { corps, received, .. } => {
                    let (men, guns) = replaced.entry(corps).or_default();
                    (*men, *guns) = (*men + u64::from(received.men), *guns + u64::from(received.guns));
                }
                Event::Optional(ref event) if is_news(event) => {
                    let subject =
                        if unit.corps().is_some() { &name.to_string() } else { &theatre[theatre.army_of(unit)].name };
                    lines.extend(self.optional(event).map(|said| format!("{subject}: {}", said.text)));
                }
                Event::Chain(ref event) => match **event {
                    ChainEvent::Heard { corps, what: Tiding::Joined, seat } => {
                        lines.push(format!("{} passed to {}.", self.title(corps), theatre[seat].name));
                    }
                    _ if unit.corps().is_some() => {
                        lines.extend(self.chain(event).map(|it| format!("{name}: {}", it.text)))
                    }
                    _ => {}
                },
                Event::Manoeuvre(ref event) if super::manoeuvre::is_news(event) => {
                    lines.extend(self.manoeuvre(event).map(|said| format!("{name}: {}", said.text)));
                }
                Event::Optional(ref event) => {
                    if let OptionalEvent::Besieged { at, lost: Some((_, lost)), .. } = **event {
                        lines.push(format!("{name} lost {} in the siege of {}.", strength(lost), place(at)));
                    }
                }
                _ => {}
            }
        }
        if !replaced.is_empty() {
            let each = replaced
                .iter()
                .map(|(&corps, &(men, guns))| format!("{} to {}", men_and_guns(men, guns), self.title(corps)));
            lines.push(format!("Replacements: {}.", words::join(each, ", ")));
        }
        lines.extend(self.verdict());
        lines
    }
}
