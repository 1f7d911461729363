//! What all may know (rule 11.4). These are owned values, rounded already, with no way back to the state.

mod annals;
mod battle;
mod dice;
mod record;
mod strength;

use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc};

pub use battle::{Account, BrigadeLoss, Fate, Figure, Host, PublicBattle, PublicCorps, Reckoning};
use chrono::{Days, NaiveDate};
pub use dice::{ChartBattle, Dice, DiceRecord, PublishedRoll};
pub use record::{Aim, Errand, Happened, Record};

use crate::{
    campaign::{History, Instalment, State, Subject, Tales},
    engine::Theatre,
    forces::Side,
    ground::{Map, Square},
    period::Period,
};

pub struct PublicView {
    pub name: String,
    /// To the secret that the dice come from.
    pub commitment: String,
    pub secret_is_out: bool,
    /// Where the diary is published, with a closing stroke.
    pub url: Option<String>,
    pub theatres: Vec<PublicTheatre>,
    /// For each theatre, the real dates on which its latest days came out.
    pub published: Vec<BTreeMap<u32, NaiveDate>>,
    /// The umpire's own words for the days that are public.
    pub words: BTreeMap<NaiveDate, Vec<Instalment>>,
}

pub struct PublicTheatre {
    /// Among the campaign's theatres.
    pub place: u32,
    /// The campaign has no other.
    pub is_alone: bool,
    pub name: String,
    pub slug: String,
    pub sides: [String; 2],
    pub period: Period,
    /// The date of day 1.
    pub start: NaiveDate,
    pub map: Arc<Map>,
    /// Each with the last day that was played on it.
    pub earlier_maps: Vec<(u32, Arc<Map>)>,
    pub delay: u32,
    /// It has ended, so nothing is hidden and every figure is exact.
    pub opened: bool,
    /// What wins it, and who has, in sentences (rule 17.1).
    pub terms: Vec<String>,
    pub verdict: Option<String>,
    /// The towns that its terms name, and the day on which they are counted.
    pub objectives: Vec<Square>,
    pub last_day: Option<u32>,
    /// Those that are public. Empty until the first has waited out the delay.
    pub days: RangeInclusive<u32>,
    /// Of the battles before this day, the view may have only each corps' last.
    pub remembered_from: u32,
    /// Those before this day have only their headlines.
    pub whole_from: u32,
    /// Oldest first. With `diary.battles: at once` some are later than `days`, and may still wait.
    pub battles: Vec<PublicBattle>,
    /// With those that the view leaves out.
    pub battles_fought: u32,
    /// Of the armies that have fought; of all, once it is opened.
    pub strengths: Vec<ArmyStrength>,
    /// Once it is opened, and only in a view of the whole history.
    pub record: Option<Record>,
}

pub struct ArmyStrength {
    pub army: String,
    pub side: Side,
    /// Days and men, up to the last public day. Never empty.
    pub men: Vec<(u32, u64)>,
}

/// Shows the true theatre on its eve and at the end of each day. Shows nothing unless it has ended.
pub fn each_opened_day(state: &State, history: &History, index: usize, visit: impl FnMut(&Theatre)) {
    if state.theatres[index].ended {
        history.each_day(index, visit);
    }
}

impl PublicView {
    /// The last weeks, at a cost that does not grow with the campaign.
    /// None for a time after the delay has been changed, when only [`Self::over`] will do.
    pub fn recent(state: &State) -> Option<Self> {
        let recent = |(index, theatre)| Some(state.annals.up_to_date(index, theatre)?.publish(theatre));
        Some(Self::of(state, &state.tales, state.theatres.iter().enumerate().map(recent).collect::<Option<_>>()?))
    }

    /// As far back as the history goes.
    pub fn over(state: &State, history: &History) -> Self {
        let whole = |(index, theatre)| {
            let public = history.chronicle(index).publish(theatre);
            let is_whole = public.opened && history.first_day(index) == public.eve();
            PublicTheatre { record: is_whole.then(|| Record::of(state, history, index)), ..public }
        };
        Self::of(state, &history.tales(), state.theatres.iter().enumerate().map(whole).collect())
    }

    fn of(state: &State, tales: &Tales, mut theatres: Vec<PublicTheatre>) -> Self {
        for (index, theatre) in theatres.iter_mut().enumerate() {
            (theatre.place, theatre.is_alone) = (index as u32, state.theatres.len() == 1);
            // A battle that waits is no news until the umpire has written of it.
            theatre.battles.retain_mut(|battle| {
                let told = tales.of(Subject::Battle { theatre: index, day: battle.day, point: battle.point });
                battle.account.iter_mut().for_each(|account| account.instalments = told.into());
                !battle.is_waiting || !told.is_empty()
            });
        }
        let public = tales.days().filter(|&(date, _)| theatres.iter().any(|theatre| theatre.day_on(date).is_some()));
        Self {
            words: public.map(|(date, told)| (date, told.into())).collect(),
            name: state.name.clone(),
            commitment: state.commitment.hash.clone(),
            secret_is_out: state.revealed.is_some(),
            url: state.diary_url().map(str::to_owned),
            published: (0..theatres.len()).map(|index| state.publication.of(index)).collect(),
            theatres,
        }
    }
}

impl PublicTheatre {
    pub fn map_on(&self, day: u32) -> &Arc<Map> {
        self.earlier_maps.iter().find(|&&(last, _)| day <= last).map_or(&self.map, |(_, map)| map)
    }

    pub fn date_of(&self, day: u32) -> NaiveDate {
        let eve = self.start.pred_opt().unwrap_or(self.start);
        eve.checked_add_days(Days::new(day.into())).unwrap_or(NaiveDate::MAX)
    }

    /// The public day that fell on this date.
    pub fn day_on(&self, date: NaiveDate) -> Option<u32> {
        u32::try_from((date - self.start).num_days() + 1).ok().filter(|day| self.days.contains(day))
    }

    /// The day before the first, on which the map shows how things began.
    pub fn eve(&self) -> u32 {
        self.days.start() - 1
    }

    /// The last public day, or the eve if there is none.
    pub fn latest(&self) -> u32 {
        self.eve().max(*self.days.end())
    }

    pub fn side_name(&self, side: Side) -> &str {
        &self.sides[side.index()]
    }

    pub fn battles_on(&self, day: u32) -> &[PublicBattle] {
        self.battles_in(day..=day)
    }

    pub fn battles_in(&self, days: RangeInclusive<u32>) -> &[PublicBattle] {
        let from = &self.battles[self.battles.partition_point(|battle| battle.day < *days.start())..];
        &from[..from.partition_point(|battle| battle.day <= *days.end())]
    }
}
