//! Deciding which papers to write, and writing them on all cores.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::{
    commander::Report,
    day::{self, Day, Shelf},
    paper, rulebook,
    rulebook::Rulebook,
    sheet,
    templates::Templates,
};
use crate::{
    campaign::{Campaign, History},
    engine::{Encounter, Kind, Theatre},
    fault::{Fault, Faults},
    forces::ArmyId,
    names,
};

/// Which days' papers to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// The latest day's. The history is not read.
    Latest,
    /// And older ones that have become wrong. Those of days that no longer were are removed.
    Corrected,
    /// And any that are missing.
    Complete,
    /// Every one, as after a change of template.
    Afresh,
    /// That day's alone.
    Day(u32),
}

pub struct Press<'a> {
    pub(super) campaign: &'a Campaign,
    pub templates: Templates,
    /// Every theatre's armies share the day's folder, so no two in the campaign have one name there.
    pub(super) slugs: BTreeMap<(usize, ArmyId), String>,
}

impl<'a> Press<'a> {
    pub fn of(campaign: &'a Campaign) -> Self {
        let state = &campaign.state;
        let slugs =
            names::distinct_slugs(state.armies().map(|(index, army)| state.theatres[index][army].name.as_str()));
        Self { campaign, templates: Templates::of(&campaign.folder), slugs: state.armies().zip(slugs).collect() }
    }

    /// Writes reports, maps, table sheets and the rulebook. Gives what could not be written.
    pub fn run(&self, theatres: &[usize], edition: Edition) -> Vec<Fault> {
        let history = match (edition != Edition::Latest).then(|| self.campaign.history()).transpose() {
            Ok(history) => history,
            Err(Faults(faults)) => return faults,
        };
        let of_theatre = |&index: &usize| match &history {
            Some(history) => self.go_over(history, index, edition),
            None => self.write_latest(index),
        };
        let mut faults: Vec<_> = theatres.par_iter().flat_map_iter(of_theatre).collect();
        faults.extend(rulebook::write(self.campaign, &self.templates).err());
        faults
    }

    /// Where each paper of the campaign so far would lie.
    pub(super) fn papers(&self) -> Result<Vec<PathBuf>, Faults> {
        let (campaign, history) = (self.campaign, self.campaign.history()?);
        let root = paper::root(&campaign.folder);
        let mut papers: Vec<_> = Rulebook::all(&campaign.state).iter().map(|book| root.join(&book.file_name)).collect();
        for index in campaign.state.chosen(None) {
            history.each_day(index, |theatre| {
                papers.extend(Shelf::of(self, index, theatre.day).papers());
                papers.extend(
                    battle_ids(theatre).flat_map(|id| sheet::papers(&sheet::folder(&campaign.folder, &id), theatre)),
                );
            });
        }
        Ok(papers)
    }

    /// Writes one army's report of one day.
    pub fn write_report(&self, report: &Report, folder: &Path) -> Vec<Fault> {
        day::write_report(self, report, folder)
    }

    fn write_latest(&self, index: usize) -> Vec<Fault> {
        let theatre = &self.campaign.state.theatres[index];
        let mut faults = self.write_day(index, theatre, Edition::Latest);
        // Only a ruling can merge one of today's battles into another, or call it off.
        if !theatre.today.rulings.is_empty() {
            faults.extend(self.clear_sheets(theatre, theatre.day, &battle_ids(theatre).collect()));
        }
        faults
    }

    fn go_over(&self, history: &History, index: usize, edition: Edition) -> Vec<Fault> {
        let (mut faults, mut battles) = (Vec::new(), BTreeSet::new());
        history.each_day(index, |theatre| {
            battles.extend(battle_ids(theatre));
            if !matches!(edition, Edition::Day(day) if day != theatre.day) {
                faults.extend(self.write_day(index, theatre, edition));
            }
        });
        faults.extend(self.clear_days(index));
        faults.extend(self.clear_sheets(&self.campaign.state.theatres[index], 0, &battles));
        faults
    }

    fn write_day(&self, index: usize, theatre: &Theatre, edition: Edition) -> Vec<Fault> {
        let day = Day::of(self, index, theatre);
        let is_latest = theatre.day == self.campaign.state.theatres[index].day;
        let wanted = match edition {
            Edition::Corrected => is_latest || day.is_stale(),
            Edition::Complete => is_latest || !day.is_whole() || day.is_stale(),
            Edition::Latest | Edition::Afresh | Edition::Day(_) => true,
        };
        let (mut faults, sheets) =
            rayon::join(|| if wanted { day.write() } else { Vec::new() }, || self.write_sheets(theatre, edition));
        faults.extend(sheets);
        faults
    }

    /// A battle that waits has its sheet drawn again after every step, since a ruling may have changed it.
    fn write_sheets(&self, theatre: &Theatre, edition: Edition) -> Vec<Fault> {
        let wanted = |battle: &&Encounter| {
            let folder = sheet::folder(&self.campaign.folder, &theatre.battle_id(battle));
            let on_table = battle.kind == Kind::Table;
            match edition {
                _ if battle.is_waiting() => on_table || folder.exists(),
                Edition::Latest | Edition::Corrected => false,
                Edition::Complete => on_table && !sheet::is_whole(&folder, theatre),
                Edition::Afresh | Edition::Day(_) => on_table,
            }
        };
        let write = |battle| sheet::write(self.campaign, &self.templates, theatre, battle).err();
        theatre.today.encounters.par_iter().filter(wanted).filter_map(write).collect()
    }

    /// Removes the papers of days that have been undone.
    fn clear_days(&self, index: usize) -> Vec<Fault> {
        let latest = self.campaign.state.theatres[index].day;
        let days = entries(&paper::root(&self.campaign.folder))
            .filter_map(|(name, _)| name.strip_prefix("day-")?.parse().ok());
        days.filter(|&day| day > latest)
            .filter_map(|day| Shelf::of(self, index, day).clear(&self.campaign.folder).err())
            .collect()
    }

    /// Removes the sheets of a theatre's battles, from a day on, that are not among those that `stand`.
    fn clear_sheets(&self, theatre: &Theatre, from_day: u32, stand: &BTreeSet<String>) -> Vec<Fault> {
        let day_of =
            |id: &str| id.strip_prefix(&theatre.slug)?.strip_prefix('-')?.rsplit_once('-')?.0.parse::<u32>().ok();
        entries(&paper::root(&self.campaign.folder).join("battles"))
            .filter(|(id, _)| day_of(id) >= Some(from_day) && !stand.contains(id))
            .filter_map(|(_, folder)| sheet::clear(&self.campaign.folder, &folder).err())
            .collect()
    }
}

fn battle_ids(theatre: &Theatre) -> impl Iterator<Item = String> {
    theatre.today.encounters.iter().filter(|encounter| encounter.is_battle()).map(|battle| theatre.battle_id(battle))
}

fn entries(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())))
}
