//! The events of manoeuvre in words (section 20).

use super::{
    Said, Teller, rough, strength,
    unit::{at, said},
};
use crate::{
    engine::{
        Encounter, Entry, Kind,
        chart::{self, Overwhelmed},
        manoeuvre::{Because, ManoeuvreEvent as Happened},
    },
    forces::{BrigadeId, CorpsId, Strength, Task, Unit},
    ground::Bridges,
    rules::{Rules, Weather},
    words,
};

/// What it does to the day, in a sentence. None on a fair day.
pub fn weather(weather: Weather, rules: &Rules) -> Option<String> {
    let rules = rules.manoeuvre.weather;
    match weather {
        Weather::Fair => None,
        Weather::Rain => Some(format!(
            "Rain closed the fords, and added {} to each step off the road.",
            words::count(rules.rain_hours, "hour", "hours")
        )),
        Weather::Fog => Some(format!("Fog cut sight to {}.", words::count(rules.fog_sight, "square", "squares"))),
    }
}

pub(super) fn rule_of(task: &Task) -> &'static str {
    match task {
        Task::StartAt(_) => "20.1",
        Task::If { .. } => "20.2",
        Task::Forced => "20.3",
        Task::Follow(_) => "20.4",
        Task::Screen(_) => "20.5",
        Task::Pursue => "20.6",
        Task::ToTheGuns => "20.8",
        Task::Entrench => "20.10",
        _ => "20.7",
    }
}

/// Whether it belongs in the few lines that sum up a day.
pub(super) fn is_news(event: &Happened) -> bool {
    match event {
        Happened::Forced { losses, .. } => !losses.is_empty(),
        Happened::Reordered { why, .. } => *why != Because::Leader,
        _ => matches!(event, Happened::Overtaken { .. } | Happened::BridgeWorked { .. } | Happened::GaveGround { .. }),
    }
}

fn men(losses: &[(BrigadeId, Strength)]) -> String {
    words::thousands(losses.iter().map(|(_, lost)| lost.men).sum::<u32>())
}

pub(super) fn seen(bridges: &Bridges) -> String {
    let told =
        |(bridge, &stands)| format!("The bridge at {bridge} {}.", if stands { "has been repaired" } else { "is down" });
    words::join(bridges.iter().map(told), " ")
}

impl Teller<'_> {
    pub(super) fn weather(self) -> Option<String> {
        weather(self.theatre.today.weather, self.theatre.rules_of_the_day())
    }

    pub(super) fn manoeuvre(self, event: &Happened) -> Option<Said> {
        let (theatre, rules) = (self.theatre, self.theatre.rules_of_the_day());
        let (map, night) = (&theatre.map, || "night".to_owned());
        let each = |corps: CorpsId, losses: &[(BrigadeId, Strength)]| {
            words::list(losses.iter().map(|&(id, lost)| format!("{} of {}", strength(lost), theatre[corps][id].name)))
        };
        let (when, text, rule) = match *event {
            Happened::Weather(_) => return None,
            Happened::Reordered { unit, hour, ref order, why } => {
                let order = order.plain(map, theatre.as_corps(unit));
                match why {
                    Because::Condition(test) => (
                        at(hour),
                        format!("Its condition \"if {}\" held, so its order became: {order}.", test.plain(map)),
                        "20.2",
                    ),
                    Because::Leader => {
                        (at(hour), format!("Its leader changed course, so its order became: {order}."), "20.4")
                    }
                    Because::Pursuit => (night(), format!("It will go after the enemy tomorrow: {order}."), "20.6"),
                    Because::Guns => {
                        (at(hour), "Turned toward the guns, to engage what it finds there.".into(), "20.8")
                    }
                }
            }
            Happened::Forced { corps, ref losses } => {
                let lost = if losses.is_empty() {
                    String::new()
                } else {
                    format!(" It lost {} as stragglers.", each(corps, losses))
                };
                ("dusk".into(), format!("The forced march added a level of fatigue.{lost}"), "20.3")
            }
            Happened::KeptWith { corps, to, step, .. } => (
                step.map_or_else(night, |it| at(it.hour)),
                format!("Went with {} to {}.", theatre[corps].name, map.place(to)),
                "20.4",
            ),
            Happened::GaveGround { step, .. } => {
                (at(step.hour), format!("The enemy came up, and it gave ground to {}.", map.place(step.to)), "20.5")
            }
            Happened::HeldUp { hour, at: square, .. } => {
                let hours = words::count(rules.manoeuvre.screens.hours, "hour", "hours");
                (
                    at(hour),
                    format!("Lost {hours} in driving back a screen of cavalry from {}.", map.place(square)),
                    "20.5",
                )
            }
            Happened::Pursued { prisoners, .. } => {
                let taken =
                    prisoners.map(|men| format!(", and took {} prisoner", rough(men, rules.sight.losses_to_nearest)));
                (night(), format!("Pursued the enemy{}.", taken.unwrap_or_default()), "20.6")
            }
            Happened::Overtaken { corps, ref losses } => {
                (night(), format!("The enemy's cavalry pursued it, and took prisoner {}.", each(corps, losses)), "20.6")
            }
            Happened::BridgeWorked { hour, bridge, stands, .. } => {
                (at(hour), format!("{} the bridge at {bridge}.", if stands { "Repaired" } else { "Blew" }), "20.7")
            }
            Happened::BridgesSeen { ref bridges, .. } => (night(), seen(bridges), "20.7"),
            Happened::HeardGuns { hour, bearing, .. } => {
                (at(hour), format!("Heard guns to the {}.", bearing.name()), "20.8")
            }
            Happened::KeptOrder { corps } if theatre.today.encounter_of(corps)?.gives_ground(theatre[corps].side) => {
                (night(), "A screen keeps its order.".into(), "20.5")
            }
            Happened::KeptOrder { .. } => (night(), "The enemy would not stand, so it keeps its order.".into(), "20.9"),
            Happened::Entrenched { .. } => {
                (night(), "Entrenched, and is so until it leaves the square.".into(), "20.10")
            }
        };
        Some(said(when, text, rule))
    }

    /// To follow its name, in a briefing.
    pub(super) fn manoeuvre_in_brief(self, event: &Happened) -> Option<String> {
        let (map, step) = (&self.theatre.map, self.theatre.rules_of_the_day().sight.losses_to_nearest);
        Some(match *event {
            Happened::Reordered { hour, why: Because::Condition(test), .. } => {
                format!("acted on \"if {}\" at {}", test.plain(map), at(hour))
            }
            Happened::Reordered { why: Because::Guns, .. } => "marched to the guns".into(),
            Happened::Forced { ref losses, .. } if losses.is_empty() => "is tired from a forced march".into(),
            Happened::Forced { ref losses, .. } => format!("lost {} stragglers on a forced march", men(losses)),
            Happened::GaveGround { .. } => "was driven in as a screen".into(),
            Happened::HeldUp { .. } => "was slowed by a screen of cavalry".into(),
            Happened::Pursued { prisoners: Some(men), .. } => format!("took {} in the pursuit", rough(men, step)),
            Happened::Pursued { .. } => "is in pursuit".into(),
            Happened::Overtaken { ref losses, .. } => format!("lost {} prisoners to the pursuit", men(losses)),
            Happened::BridgeWorked { bridge, stands, .. } => {
                format!("{} the bridge at {bridge}", if stands { "repaired" } else { "blew" })
            }
            Happened::Entrenched { .. } => "entrenched".into(),
            _ => return None,
        })
    }

    /// Rules 20.10 and 20.11. The odds in men would give a commander the enemy's strength.
    pub(super) fn weight_of(self, encounter: &Encounter, entry: &Entry) -> impl Iterator<Item = Said> {
        let rules = self.theatre.rules_of_the_day();
        let worth = rules.manoeuvre.ground_counts.worth;
        let cover = entry.cover.map(|it| {
            format!("It was {}, and so counted at {worth} when each side chose whether to stand.", it.name())
        });
        let stronger = chart::stronger(encounter).filter(|_| self.reader.is_none() && encounter.kind == Kind::Chart);
        let odds = stronger.and_then(|side| Overwhelmed::at(encounter, side, rules)).map(|how| match how {
            Overwhelmed::Crushed => "At such odds the weaker side's losses are doubled, and the stronger's halved.",
            Overwhelmed::Surrenders => "At such odds the weaker side surrenders.",
        });
        let cover = cover.map(|text| said("dusk", text, "20.10"));
        cover.into_iter().chain(odds.map(|text| said("dusk", text.into(), "20.11")))
    }

    /// Rule 20.1.
    pub(super) fn late_start(self, unit: Unit) -> Option<Said> {
        let hour = Some(self.theatre.today.of(unit)?.dawn_order.start()).filter(|&hour| hour > 0)?;
        let clock = self.theatre.rules_of_the_day().manoeuvre.day.begins.after(hour);
        Some(said("dawn", format!("Was not to march before hour {hour}, which is {clock}."), "20.1"))
    }
}
