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
    templates::Templates,
};
use crate::{
    campaign::Campaign,
    engine::Theatre,
    fault::{Fault, Faults},
    forces::ArmyId,
    journal::History,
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
            None => self.write_day(index, &self.campaign.state.theatres[index], edition),
        };
        let mut faults: Vec<_> = theatres.par_iter().flat_map_iter(of_theatre).collect();
        faults.extend(rulebook::write(self.campaign, &self.templates).err());
        faults
    }

    /// Writes one army's report of one day.
    pub fn write_report(&self, report: &Report, folder: &Path) -> Vec<Fault> {
        day::write_report(self, report, folder)
    }

    fn go_over(&self, history: &History, index: usize, edition: Edition) -> Vec<Fault> {
        let (mut faults, mut battles) = (Vec::new(), BTreeSet::new());
        history.each_day(index, |theatre| {
            let fought = theatre.today.encounters.iter().filter(|encounter| encounter.is_battle());
            battles.extend(fought.map(|battle| theatre.battle_id(battle)));
            if !matches!(edition, Edition::Day(day) if day != theatre.day) {
                faults.extend(self.write_day(index, theatre, edition));
            }
        });
        faults.extend(self.clear_away(index, &battles));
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
        let _ = day.table_battles();
        if wanted { day.write() } else { Vec::new() }
    }

    /// Removes the papers of days that have been undone, and of battles that are not among `battles`.
    fn clear_away(&self, index: usize, battles: &BTreeSet<String>) -> Vec<Fault> {
        let (root, theatre) = (paper::root(&self.campaign.folder), &self.campaign.state.theatres[index]);
        let days = entries(&root).filter_map(|(name, _)| name.strip_prefix("day-")?.parse().ok());
        let mut faults: Vec<_> =
            days.filter(|&day| day > theatre.day).flat_map(|day| Shelf::of(self, index, day).clear()).collect();
        for (id, folder) in entries(&root.join("battles")) {
            if id.rsplitn(3, '-').nth(2) == Some(&theatre.slug) && !battles.contains(&id) {
                faults.extend(paper::remove(&folder).err());
            }
        }
        faults
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())))
}
