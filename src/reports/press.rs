//! Deciding which papers to write, and writing them on all cores.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::{
    day::{Day, Shelf},
    paper, rulebook,
    rulebook::Rulebook,
    seal, sheet,
    templates::Templates,
};
use crate::{
    campaign::{Campaign, DAYS_REMEMBERED, History},
    disk,
    engine::{Encounter, Kind, Theatre},
    fault::{Fault, Faults},
    forces::ArmyId,
    names,
};

const SHEET_SEALS: &str = ".cache/sheets";

/// Which days' papers to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// The latest day's. The history is not read.
    Latest,
    /// And those of so many days before it that have become wrong. Those of days that no longer were are removed.
    Corrected(u32),
    /// And any that are missing.
    Complete,
    /// Every one, as after a change of template.
    Afresh,
    /// That day's alone, with its mails.
    Day(u32),
}

impl Edition {
    /// One that follows a step leaves alone what the step has not changed. Any other takes up new templates.
    pub(super) fn is_upkeep(self) -> bool {
        matches!(self, Self::Latest | Self::Corrected(_))
    }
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
        let slugs = names::distinct_slugs(state.seats().map(|seat| state.army_name(seat)));
        Self {
            campaign,
            templates: Templates::of(&campaign.folder, state.words()),
            slugs: state.seats().zip(slugs).collect(),
        }
    }

    /// Writes reports, maps, table sheets and the rulebook. Gives what could not be written.
    pub fn run(&self, theatres: &[usize], edition: Edition) -> Vec<Fault> {
        let history = match edition {
            Edition::Day(day) => self.campaign.history_since(&Vec::from_iter(theatres.iter().map(|&it| (it, day)))),
            _ => self.campaign.history(),
        };
        history.map_or_else(|faults| faults.0, |history| self.run_over(Some(&history), theatres, edition))
    }

    /// The history must reach as far back as the edition does.
    pub(super) fn run_over(&self, history: Option<&History>, theatres: &[usize], edition: Edition) -> Vec<Fault> {
        let of_theatre = |&index: &usize| match history {
            Some(history) => self.go_over(history, index, edition),
            None => self.write_latest(index),
        };
        let mut faults: Vec<_> = theatres.par_iter().flat_map_iter(of_theatre).collect();
        faults.extend(self.clear_mails(theatres, edition).err());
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
        let present = &self.campaign.state.theatres[index];
        let wanted = match edition {
            Edition::Corrected(days) => present.day.saturating_sub(days)..=present.day,
            Edition::Day(day) => day..=day,
            _ => 0..=present.day,
        };
        let (mut faults, mut battles) = (Vec::new(), BTreeSet::new());
        history.each_day(index, |theatre| {
            battles.extend(battle_ids(theatre));
            if wanted.contains(&theatre.day) {
                faults.extend(self.write_day(index, theatre, edition));
            }
        });
        faults.extend(self.clear_days(index));
        faults.extend(self.clear_sheets(present, *wanted.start(), &battles));
        faults
    }

    fn write_day(&self, index: usize, theatre: &Theatre, edition: Edition) -> Vec<Fault> {
        let day = Day::of(self, index, theatre);
        let is_latest = theatre.day == self.campaign.state.theatres[index].day;
        let wanted = match edition {
            Edition::Corrected(_) => is_latest || day.is_stale(),
            Edition::Complete => is_latest || !day.is_whole() || day.is_stale(),
            Edition::Latest | Edition::Afresh | Edition::Day(_) => true,
        };
        let (mut faults, sheets) = rayon::join(
            || if wanted { day.write(edition) } else { Vec::new() },
            || self.write_sheets(theatre, edition),
        );
        faults.extend(sheets);
        faults
    }

    fn write_sheets(&self, theatre: &Theatre, edition: Edition) -> Vec<Fault> {
        let wanted = |battle: &&Encounter| {
            let folder = sheet::folder(&self.campaign.folder, &theatre.battle_id(battle));
            let on_table = battle.kind == Kind::Table;
            match edition {
                _ if battle.is_waiting() => on_table || folder.exists(),
                // An undo has taken it off the table again, perhaps with other corps in it (rule 10.4).
                Edition::Corrected(_) => !on_table && folder.exists(),
                Edition::Latest => false,
                Edition::Complete => on_table && !sheet::is_whole(&folder, theatre),
                Edition::Afresh | Edition::Day(_) => on_table,
            }
        };
        let write = |battle| self.write_sheet(theatre, battle, edition).err();
        theatre.today.encounters.par_iter().filter(wanted).filter_map(write).collect()
    }

    /// Only a ruling or an amendment changes a battle that waits. Another battle's result leaves its sheet alone.
    fn write_sheet(&self, theatre: &Theatre, battle: &Encounter, edition: Edition) -> Result<(), Fault> {
        let (campaign, id) = (self.campaign, theatre.battle_id(battle));
        let folder = sheet::folder(&campaign.folder, &id);
        // With no day in its name, the next battle there takes its place.
        let sealed = campaign.folder.join(SHEET_SEALS).join(theatre.battle_id_on(0, battle.point));
        let corps: Vec<_> = battle.corps.iter().map(|entry| &theatre[entry.corps]).collect();
        let made_from =
            (battle, corps, &theatre.rules, &theatre.today.rulings, &theatre.cupboard, &campaign.state.commitment);
        let made_from = serde_json::to_vec(&made_from).unwrap_or_default();
        let seal = || {
            seal::of_files(&made_from, sheet::papers(&folder, theatre)).filter(|_| sheet::is_whole(&folder, theatre))
        };
        if !(edition.is_upkeep() && seal().is_some_and(|seal| paper::holds(&sealed, seal.as_bytes()))) {
            sheet::write(campaign, &self.templates, theatre, battle)?;
            let _ = seal().map(|seal| disk::replace(&sealed, seal.as_bytes()));
        }
        Ok(())
    }

    /// Removes the mails of days gone by. A step looks back only as far as mail is ever sent.
    fn clear_mails(&self, theatres: &[usize], edition: Edition) -> Result<(), Fault> {
        let days = match edition {
            Edition::Day(_) => 0,
            Edition::Latest | Edition::Corrected(_) => DAYS_REMEMBERED,
            Edition::Complete | Edition::Afresh => u32::MAX,
        };
        let mails = theatres.iter().flat_map(|&index| {
            let latest = self.campaign.state.theatres[index].day;
            (latest.saturating_sub(days)..latest).flat_map(move |day| Shelf::of(self, index, day).mails())
        });
        paper::remove_all(&self.campaign.folder, mails)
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
    paper::files_in(folder).filter_map(|path| Some((path.file_name()?.to_str()?.to_owned(), path)))
}
