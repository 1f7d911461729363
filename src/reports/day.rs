//! One theatre's papers of one day: each army's report and the umpire's map.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::{
    Press,
    commander::{self, Report},
    map::Picture,
    paper,
};
use crate::{engine::Theatre, fault::Fault, forces::ArmyId, view::umpire::UmpireView};

pub(super) struct Day<'a> {
    press: &'a Press<'a>,
    index: usize,
    theatre: &'a Theatre,
    /// For each army. Empty while a battle waits.
    reports: Vec<Report>,
}

/// Where a theatre's papers of one day are kept.
pub(super) struct Shelf {
    folder: PathBuf,
    armies: Vec<PathBuf>,
    umpires_map: [PathBuf; 2],
    /// Says what the papers were made from, so that an undo redraws only the days that it changed.
    stamp: PathBuf,
}

impl Shelf {
    pub fn of(press: &Press, index: usize, day: u32) -> Self {
        let (folder, theatre) = (paper::day_folder(&press.campaign.folder, day), &press.campaign.state.theatres[index]);
        Self {
            armies: theatre.army_ids().map(|army| press.army_folder(index, army, day)).collect(),
            umpires_map: ["svg", "png"].map(|ending| folder.join(format!("umpire-{}.{ending}", theatre.slug))),
            stamp: folder.join(format!(".{}.stamp", theatre.slug)),
            folder,
        }
    }

    /// For a day that no longer was. Other theatres' papers in the same folder stay.
    pub fn clear(&self, campaign: &Path) -> Result<(), Fault> {
        let papers: Vec<_> = self.papers().collect();
        paper::clear(campaign, |path| papers.iter().any(|paper| paper == path))?;
        // This fails, rightly, if anything is left in it.
        self.armies.iter().chain([&self.folder]).for_each(|folder| _ = fs::remove_dir(folder));
        Ok(())
    }

    pub fn papers(&self) -> impl Iterator<Item = PathBuf> {
        let reports = self.armies.iter().flat_map(|folder| commander::FILES.map(|name| folder.join(name)));
        reports.chain(self.umpires_map.clone()).chain([self.stamp.clone()])
    }
}

impl<'a> Day<'a> {
    pub fn of(press: &'a Press<'a>, index: usize, theatre: &'a Theatre) -> Self {
        let reports = theatre.army_ids().filter_map(|army| Report::of(&press.campaign.state, index, theatre, army));
        Self { press, index, theatre, reports: reports.collect() }
    }

    fn shelf(&self) -> Shelf {
        Shelf::of(self.press, self.index, self.theatre.day)
    }

    /// Every corps is in some commander's view, so their hashes cover the umpire's map too.
    fn stamp(&self) -> String {
        let hashes: String = self.reports.iter().map(Report::hash).collect();
        blake3::hash(hashes.as_bytes()).to_string()
    }

    /// An umpire who commands an army must not come upon the whole map by chance.
    fn shows_whole_map(&self) -> bool {
        self.press.campaign.state.umpires_army().is_none()
    }

    /// Whether papers are there that tell of the day as it no longer is.
    pub fn is_stale(&self) -> bool {
        let shelf = self.shelf();
        shelf.armies.iter().chain(&shelf.umpires_map).any(|path| path.exists())
            && !paper::holds(&shelf.stamp, self.stamp().as_bytes())
    }

    pub fn is_whole(&self) -> bool {
        let shelf = self.shelf();
        shelf.armies.iter().all(|folder| commander::FILES.iter().all(|name| folder.join(name).is_file()))
            && (!self.shows_whole_map() || shelf.umpires_map.iter().all(|path| path.is_file()))
    }

    pub fn write(&self) -> Vec<Fault> {
        let (shelf, campaign) = (self.shelf(), &self.press.campaign.folder);
        let of_army = |(army, folder): (usize, &PathBuf)| match self.reports.get(army) {
            Some(report) => write_report(self.press, report, folder),
            None => paper::clear_folder(campaign, folder).err().into_iter().collect(),
        };
        let (mut faults, more): (Vec<_>, _) = rayon::join(
            || shelf.armies.par_iter().enumerate().flat_map_iter(of_army).collect(),
            || self.write_umpires_map(&shelf),
        );
        faults.extend(more.err());
        if faults.is_empty() {
            faults.extend(paper::write(campaign, &shelf.stamp, self.stamp()).err());
        } else {
            faults.extend(paper::remove(campaign, &shelf.stamp).err());
        }
        faults
    }

    fn write_umpires_map(&self, shelf: &Shelf) -> Result<(), Fault> {
        if self.shows_whole_map() {
            // Without tomorrow's letters, so that the map of a day is the same whenever it is drawn.
            let theatre = Theatre { letters: Vec::new(), ..self.theatre.clone() };
            let picture = Picture::umpires(&UmpireView::of(&theatre));
            paper::write(&self.press.campaign.folder, &shelf.umpires_map[0], picture.svg())?;
            paper::write(&self.press.campaign.folder, &shelf.umpires_map[1], picture.png())?;
        }
        Ok(())
    }
}

/// A file that cannot be made is removed, so that an older one is never sent in its place.
pub(super) fn write_report(press: &Press, report: &Report, folder: &Path) -> Vec<Fault> {
    let put = |(name, content): (&str, Result<Vec<u8>, Fault>)| {
        let path = folder.join(name);
        let fault = content.and_then(|bytes| paper::write(&press.campaign.folder, &path, bytes)).err()?;
        let _ = paper::remove(&press.campaign.folder, &path);
        Some(fault)
    };
    commander::FILES.into_iter().zip(report.files(&press.templates)).filter_map(put).collect()
}

impl Press<'_> {
    /// `reports/day-003/second-french-army/`.
    pub fn army_folder(&self, index: usize, army: ArmyId, day: u32) -> PathBuf {
        paper::day_folder(&self.campaign.folder, day).join(&self.slugs[&(index, army)])
    }
}
