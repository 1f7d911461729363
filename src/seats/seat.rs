//! One player's place. All that it gives is made from `Known`, from his `CommanderView`, or from his own letters.

use std::{borrow::Cow, collections::BTreeSet};

use serde::Serialize;

use super::links;
use crate::{
    campaign::{ArmyAt, Campaign, Held},
    engine::{Hour, Theatre, orders},
    fault::{Fault, Result},
    post::{self, Note, Receipt},
    reports::{
        Press,
        commander::{
            self, Report,
            casualties::{self, CasualtyReport},
        },
        templates::Templates,
    },
    view::{commander::CommanderView, hours},
    words,
};

pub struct Seat<'a> {
    pub(super) campaign: &'a Campaign,
    pub(super) army: ArmyAt,
}

/// What the head of each of his pages tells.
#[derive(Serialize)]
pub struct Frame {
    campaign: String,
    army: String,
    /// The last day that has its reports.
    pub last_night: u32,
    /// The date of a day that has been marched, while its night has not fallen.
    dusk: Option<String>,
    has_casualties: bool,
    ended: bool,
    /// The date for which he can give orders. None at dusk, and after the end.
    pub tomorrow: Option<String>,
    /// When they are due, if a deadline runs. It is the same for the whole theatre.
    deadline: Option<String>,
    is_paused: bool,
    has_written: bool,
    in_tray: bool,
    /// The umpire has sent that letter back to him.
    is_returned: bool,
    /// Tells a form that was opened before his orders last changed.
    seen: String,
}

/// All that he has sent, and that still waits for its day.
#[derive(Serialize)]
pub struct Sent {
    days: Vec<Day>,
    pub notes: Vec<Note>,
    couriers: Vec<Courier>,
    in_tray: Vec<InTray>,
}

#[derive(Serialize)]
struct Day {
    date: String,
    corps: Vec<Plan>,
}

#[derive(Serialize)]
struct Plan {
    name: String,
    order: String,
    new: bool,
    march: Option<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Courier {
    to: String,
    date: String,
    text: String,
}

/// It has no number, which would tell how often the others are in the tray.
#[derive(Serialize)]
struct InTray {
    text: String,
    doubts: Vec<String>,
    /// The umpire's words, if he has returned it.
    note: Option<String>,
    /// The reading that he is then asked about.
    suggestion: Option<String>,
}

impl<'a> Seat<'a> {
    /// None unless the key is that of a link which stands.
    pub fn open(campaign: &'a Campaign, key: &str) -> Option<Self> {
        links::army_of(campaign, key).map(|army| Self { campaign, army })
    }

    pub fn army(&self) -> ArmyAt {
        self.army
    }

    pub(super) fn theatre(&self) -> &'a Theatre {
        &self.campaign.state.theatres[self.army.0]
    }

    pub fn frame(&self) -> Frame {
        let (state, theatre) = (&self.campaign.state, self.theatre());
        let (date, is_night) = (|day| words::date(theatre.date_of(day)), theatre.today.night_fell);
        Frame {
            campaign: state.name.clone(),
            army: state.army_name(self.army).into(),
            last_night: post::last_night(theatre),
            dusk: (!is_night).then(|| date(theatre.day)),
            has_casualties: !casualties::ahead_of_night(state, self.army).is_empty(),
            ended: theatre.ended,
            tomorrow: (is_night && !theatre.ended).then(|| date(theatre.day + 1)),
            deadline: state.next_deadline(self.army.0),
            is_paused: state.deadline(self.army.0).is_some_and(|deadline| deadline.is_paused),
            has_written: orders::has_written(theatre, self.army.1),
            in_tray: state.in_tray(self.army).is_some(),
            is_returned: self.in_tray().any(|held| held.question.is_some()),
            seen: self.seen(),
        }
    }

    /// The day, and a hash of his orders for the next. No step of another army changes it.
    pub(super) fn seen(&self) -> String {
        let theatre = self.theatre();
        let his = orders::due(theatre, theatre.day + 1).into_iter().filter(|it| theatre.army_of(it.0) == self.army.1);
        let lines = his.map(|(unit, order)| {
            format!("{}: {}", theatre.name_of(unit), order.plain(&theatre.map, theatre.as_corps(unit)))
        });
        format!("{}-{}", theatre.day, &blake3::hash(words::join(lines, "\n").as_bytes()).to_hex()[..16])
    }

    fn night_of(&self, day: u32) -> Result<Option<Cow<'a, Theatre>>> {
        Ok(self.campaign.past(self.army.0, day)?.filter(|theatre| theatre.today.night_fell))
    }

    /// None for a day whose night has not fallen.
    pub fn report(&self, day: u32) -> Result<Option<Report>> {
        let (index, army) = self.army;
        Ok(self.night_of(day)?.and_then(|then| Report::to_send(&self.campaign.state, index, &then, army)))
    }

    /// None unless a battle of his is settled while night has still to fall.
    pub fn casualties(&self) -> Result<Option<String>, Fault> {
        let report = CasualtyReport::of(&self.campaign.state, self.army);
        report.map(|report| report.paper(&self.templates(), casualties::FILES[0])).transpose()
    }

    /// What he knew at an hour of a day, or at its end. None if it had no such hour, or if its night has not fallen.
    pub fn view(&self, day: u32, hour: Option<u8>) -> Result<Option<CommanderView>> {
        let Some(night) = self.night_of(day)? else { return Ok(None) };
        let Some(hour) = hour else { return Ok(Some(CommanderView::of(&night, self.army.1))) };
        if night.today.headquarters.is_empty() || hour > night.rules.march.hours {
            return Ok(None);
        }
        let eve = self.night_of(day.saturating_sub(1))?;
        let then = hours::as_then_known(&night, eve.as_deref(), Hour(hour));
        Ok(Some(CommanderView::of(&then, self.army.1)))
    }

    /// In SVG.
    pub fn map(&self, view: &CommanderView, hour: Option<u8>) -> String {
        let mut picture = commander::picture(view).in_campaign(&self.campaign.folder);
        picture.date.extend(hour.map(|hour| format!(": hour {hour}")));
        picture.svg()
    }

    pub fn sent(&self) -> Sent {
        let (known, army) = (self.campaign.state.known(self.army), self.army.1);
        let days: BTreeSet<_> = known.letters.iter().map(|letter| letter.day).chain([known.day + 1]).collect();
        let receipt = Receipt::standing(&known, army, &Vec::from_iter(days.into_iter().filter(|&it| it > known.day)));
        let plan = |plan: post::Plan| Plan {
            march: plan.march(),
            warnings: plan.cautions(),
            name: plan.name,
            order: plan.order,
            new: plan.new,
        };
        let days = receipt.days.into_iter();
        let couriers = known.options.messages.iter().map(|message| Courier {
            to: known[message.to].name.clone(),
            date: words::date(known.date_of(message.day)),
            text: message.text.clone(),
        });
        let in_tray = self.in_tray().map(|held| InTray {
            text: held.text.clone(),
            doubts: held.doubts.iter().map(ToString::to_string).collect(),
            suggestion: (held.question.is_some() && !held.suggestion.is_empty())
                .then(|| held.suggestion.letter(&known)),
            note: held.question.as_ref().and_then(|question| question.note.clone()),
        });
        Sent {
            days: days
                .map(|day| Day { date: words::date(day.date), corps: day.corps.into_iter().map(plan).collect() })
                .collect(),
            notes: receipt.notes,
            couriers: couriers.collect(),
            in_tray: in_tray.collect(),
        }
    }

    /// Those whose day has still to be played.
    pub(super) fn in_tray(&self) -> impl Iterator<Item = &'a Held> {
        let state = &self.campaign.state;
        state.tray.of(self.army).filter(|held| held.missed_day(self.army, &state.theatres).is_none())
    }

    /// The armies to which a courier would ride.
    pub fn allies(&self) -> Vec<&'a str> {
        let (theatre, own) = (self.theatre(), self.army.1);
        theatre.correspondents(own).map(|army| theatre[army].name.as_str()).collect()
    }

    pub fn templates(&self) -> Templates {
        self.campaign.templates()
    }

    /// A report of his in one of the pages' templates.
    pub fn print(&self, report: &Report, template: &str, more: &impl Serialize) -> Result<String, Fault> {
        report.hosted(&Press::of(self.campaign), template, more)
    }
}
