//! The optional rules' events in words.

use super::{Said, Teller, men, rough, strength, unit::said};
use crate::{
    engine::options::{Failure, OptionalEvent as Happened, SiegeRound, Verdict, Won},
    forces::{BrigadeId, CorpsId, Task, Unit},
    ground::Square,
    view::ledger::supply as days,
    words,
};

/// Whether it belongs in the few lines that sum up a day.
pub(super) fn is_news(event: &Happened) -> bool {
    matches!(
        event,
        Happened::TaskEnded { failed: Some(_), .. }
            | Happened::Starved { .. }
            | Happened::SuppliesCaptured { .. }
            | Happened::ConvoyLost { .. }
            | Happened::DepotLost { .. }
            | Happened::Detached { .. }
            | Happened::Garrisoned { .. }
            | Happened::HeldOut { .. }
            | Happened::GarrisonStarved { .. }
            | Happened::GarrisonSurrendered { .. }
            | Happened::CourierTaken { .. }
            | Happened::MarchedToTheGuns { .. }
            | Happened::Advanced { .. }
    )
}

impl Teller<'_> {
    pub(super) fn optional(self, event: &Happened) -> Option<Said> {
        let theatre = self.theatre;
        let place = |square: Square| theatre.map.place(square);
        let brigade = |corps: CorpsId, id: BrigadeId| &theatre[corps][id].name;
        let loss = |corps, (id, lost)| format!(" {} lost {}.", brigade(corps, id), strength(lost));
        let (when, text, rule) = match *event {
            Happened::TaskEnded { unit, ref task, failed } => return Some(self.failure(unit, task, failed?)),
            Happened::DepotOpened { at, .. } => ("night", format!("Opened a depot at {}.", place(at)), "13.2"),
            Happened::Drew { from, days: count, .. } => {
                ("night", format!("Drew {} from {}.", days(count), place(from)), "13.3")
            }
            Happened::DrewNothing { .. } => ("night", "No supplies reached it.".into(), "13.3"),
            Happened::Starved { corps, ref losses } => {
                let lost = losses.iter().map(|&lost| loss(corps, lost));
                ("night", format!("Had nothing to eat.{}", words::join(lost, "")), "13.1")
            }
            Happened::ConvoySetOut(ref convoy) => (
                "dawn",
                format!("A convoy left {} for {}, with {}.", place(convoy.square), place(convoy.to), days(convoy.days)),
                "13.4",
            ),
            Happened::ConvoyMoved { to, unloaded: 0, .. } => {
                ("night", format!("A convoy reached {}.", place(to)), "13.4")
            }
            Happened::ConvoyMoved { to, unloaded, .. } => {
                ("night", format!("A convoy unloaded {} at {}.", days(unloaded), place(to)), "13.4")
            }
            Happened::ConvoyLost { at, days: count, .. } => {
                ("night", format!("The enemy took a convoy at {}, with {}.", place(at), days(count)), "13.4")
            }
            Happened::DepotLost { at, days: count, .. } => {
                ("night", format!("The enemy took the depot at {}, with {}.", place(at), days(count)), "13.4")
            }
            Happened::SuppliesCaptured { at, days: count, depot, .. } => (
                "night",
                format!(
                    "Captured a {} at {}, with {}.",
                    if depot { "depot" } else { "convoy" },
                    place(at),
                    days(count)
                ),
                "13.4",
            ),
            Happened::Detached { corps, brigade: id, ref detachment, .. } => {
                ("dawn", format!("Detached {}, which takes orders as {}.", brigade(corps, id), detachment.name), "14.1")
            }
            Happened::Rejoined { corps, brigade: id, .. } => {
                ("dawn", format!("Took back {}.", brigade(corps, id)), "14.1")
            }
            Happened::Garrisoned { at, ref garrison, .. } => {
                ("night", format!("Left {} to hold {}.", garrison.brigade.name, place(at)), "14.3")
            }
            Happened::GarrisonRejoined { from, .. } => {
                ("dawn", format!("Took back the garrison of {}.", place(from)), "14.3")
            }
            Happened::Besieged { corps, at, round, lost } => {
                let lost = lost.map(|lost| loss(corps, lost)).unwrap_or_default();
                ("dusk", format!("Besieged {}. {}{lost}", place(at), self.round(round)), "14.4")
            }
            Happened::HeldOut { at, round, lost, .. } => {
                let lost = if lost == 0 { String::new() } else { format!(" It lost {}.", men(lost)) };
                ("dusk", format!("The garrison of {} is besieged. {}{lost}", place(at), self.round(round)), "14.4")
            }
            Happened::GarrisonStarved { at, lost, .. } => {
                ("night", format!("The garrison of {} had nothing to eat, and lost {}.", place(at), men(lost)), "13.1")
            }
            Happened::GarrisonSurrendered { at, men: count, .. } => {
                ("night", format!("The garrison of {} surrendered, with {}.", place(at), men(count)), "14.4")
            }
            Happened::FortressFell { at, .. } => {
                ("night", format!("The garrison of {} surrendered.", place(at)), "14.4")
            }
            Happened::Scouted { square, ref found, .. } => {
                let step = theatre.rules_of_the_day().sight.men_to_nearest;
                let found = found.iter().map(|&(at, men)| format!(" It found {} at {}.", rough(men, step), place(at)));
                (
                    "night",
                    format!(
                        "Its cavalry looked at {} and the squares around.{}",
                        place(square),
                        words::join(found, "")
                    ),
                    "14.2",
                )
            }
            Happened::SawCavalry { .. } => ("night", "Saw enemy cavalry scouting.".into(), "14.2"),
            Happened::CourierSent { arrives, .. } => (
                "dawn",
                format!("A courier set out with its new order, due on {}.", words::date(theatre.date_of(arrives))),
                "15.1",
            ),
            Happened::CourierTaken { by, .. } if self.reader.is_none() => {
                ("dawn", format!("Its courier was taken by {}.", self.title(by)), "15.2")
            }
            Happened::MarchedToTheGuns { point, .. } => {
                ("dusk", format!("Marched to the guns at {}.", place(point)), "16.1")
            }
            Happened::Advanced { to, .. } => {
                ("night", format!("Followed the beaten enemy into {}.", place(to)), "18.1")
            }
            _ => return None,
        };
        Some(said(when, text, rule))
    }

    /// The factors tell of the other side's brigade, so only the umpire has them.
    fn round(self, round: SiegeRound) -> String {
        let result = match (round.total, round.garrison_rolled) {
            (5..=8, _) => "Neither side gained",
            (..=4, true) | (9.., false) => "The garrison had the worse of the day",
            _ => "The besiegers had the worse of the day",
        };
        match self.reader {
            Some(_) => format!("{result}."),
            None => format!(
                "{result} (besiegers {:+}, garrison {:+}, total {}).",
                round.besieger, round.garrison, round.total
            ),
        }
    }

    fn failure(self, unit: Unit, task: &Task, why: Failure) -> Said {
        let why = match why {
            Failure::NoDepot => "the depot was lost or cut off",
            Failure::NothingInStore => "no supplies could be had",
            Failure::NoTown => "it was not in a town",
            Failure::NoFortress => "it was not in a walled town",
            Failure::NoGarrison => "the town has no enemy garrison",
            Failure::Occupied => "there is one there already",
            Failure::NoBrigade => &self.theatre.words().say("it had no such {brigade} to hand"),
            Failure::OutOfReach => "that square was too far away",
            Failure::NoCorps if self.theatre.is_parted(self.theatre.army_of(unit)) => {
                &self.theatre.words().say("that {corps} is not on the map under the same commander")
            }
            Failure::NoCorps => &self.theatre.words().say("that {corps} has left the map"),
            Failure::Lapsed => "that can no longer be",
            Failure::Ring => "it was one of a ring of followers",
            Failure::Needless => "another had done it first",
        };
        let rule = match task {
            Task::Resupply | Task::Draw { .. } | Task::OpenDepot | Task::Convoy { .. } => "13",
            Task::Support(_) => "16.1",
            _ if task.is_manoeuvre() => super::manoeuvre::rule_of(task),
            _ => "14",
        };
        said(
            "night",
            format!(
                "The order \"{}\" came to nothing: {why}.",
                task.plain(&self.theatre.map, self.theatre.as_corps(unit))
            ),
            rule,
        )
    }

    /// Who has won the theatre, and how (rule 17.1). Everyone may know.
    pub fn verdict(self) -> Option<String> {
        let Verdict { winner, by } = self.theatre.options.verdict?;
        let how = how_won(by);
        Some(match winner {
            Some(side) => format!("The campaign is over: the {} side has won {how}.", self.theatre.side_name(side)),
            None => "The campaign is over, and it is a draw.".into(),
        })
    }
}

/// `by holding its objectives`.
pub fn how_won(by: Won) -> String {
    match by {
        Won::Towns => "by holding its objectives".into(),
        Won::Men => "by wearing the enemy down".into(),
        Won::Points([first, second]) => format!("on towns, by {} points to {}", first.max(second), first.min(second)),
    }
}
