//! One theatre's papers of one day: each army's report and the umpire's map.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::{
    Edition, Press,
    commander::{
        self, MAIL, Papers, Report,
        casualties::{self, CasualtyReport},
    },
    map::Picture,
    paper, seal,
};
use crate::{campaign::ArmyAt, engine::Theatre, fault::Fault, forces::ArmyId, view::umpire::UmpireView};

pub(super) struct Day<'a> {
    press: &'a Press<'a>,
    index: usize,
    theatre: &'a Theatre,
    /// For each seat of that day. Empty while a battle waits.
    reports: BTreeMap<ArmyId, Report>,
}

/// Where a theatre's papers of one day are kept.
pub(super) struct Shelf {
    folder: PathBuf,
    armies: Vec<PathBuf>,
    umpires_map: [PathBuf; 2],
    /// Says what the papers were made from, so that an undo redraws only the days that it changed. Their seals follow.
    stamp: PathBuf,
}

impl Shelf {
    pub fn of(press: &Press, index: usize, day: u32) -> Self {
        let (folder, theatre) = (paper::day_folder(&press.campaign.folder, day), &press.campaign.state.theatres[index]);
        Self {
            armies: theatre.seat_ids().map(|army| press.army_folder(index, army, day)).collect(),
            umpires_map: ["svg", "png"].map(|ending| folder.join(format!("umpire-{}.{ending}", theatre.slug))),
            stamp: folder.join(format!(".{}.stamp", theatre.slug)),
            folder,
        }
    }

    /// For a day that no longer was. Other theatres' papers in the same folder stay.
    pub fn clear(&self, campaign: &Path) -> Result<(), Fault> {
        paper::remove_all(campaign, self.papers())?;
        // This fails, rightly, if anything is left in it.
        self.armies.iter().chain([&self.folder]).for_each(|folder| _ = fs::remove_dir(folder));
        Ok(())
    }

    pub fn mails(self) -> impl Iterator<Item = PathBuf> {
        self.armies.into_iter().map(|folder| folder.join(MAIL))
    }

    fn stamps(&self) -> Vec<String> {
        fs::read_to_string(&self.stamp).unwrap_or_default().lines().map(str::to_owned).collect()
    }

    pub fn papers(&self) -> impl Iterator<Item = PathBuf> {
        let names = || commander::FILES.into_iter().chain([MAIL]).chain(casualties::FILES);
        let reports = self.armies.iter().flat_map(move |folder| names().map(|name| folder.join(name)));
        reports.chain(self.umpires_map.clone()).chain([self.stamp.clone()])
    }
}

impl<'a> Day<'a> {
    pub fn of(press: &'a Press<'a>, index: usize, theatre: &'a Theatre) -> Self {
        let reports = theatre
            .army_ids()
            .filter_map(|army| Some((army, Report::of(&press.campaign.state, index, theatre, army)?)));
        Self { press, index, theatre, reports: reports.collect() }
    }

    fn shelf(&self) -> Shelf {
        Shelf::of(self.press, self.index, self.theatre.day)
    }

    /// Every corps is in some commander's view, so their hashes cover the umpire's map too.
    fn stamp(&self) -> String {
        let hashes: String = self.reports.values().map(Report::hash).collect();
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
            && shelf.stamps().first() != Some(&self.stamp())
    }

    pub fn is_whole(&self) -> bool {
        let shelf = self.shelf();
        let has = |army: ArmyId| commander::FILES.iter().all(|name| shelf.armies[army.0].join(name).is_file());
        self.theatre.army_ids().all(has)
            && (!self.shows_whole_map() || shelf.umpires_map.iter().all(|path| path.is_file()))
    }

    pub fn write(&self, edition: Edition) -> Vec<Fault> {
        let (shelf, campaign) = (self.shelf(), &self.press.campaign.folder);
        let old = shelf.stamps();
        let of_army = |(army, folder): (usize, &PathBuf)| match self.reports.get(&ArmyId(army)) {
            Some(report) => self.write_report(ArmyId(army), report, folder, &old, edition),
            None => self.write_at_dusk(ArmyId(army), folder).map(|()| Vec::new()).map_err(|fault| vec![fault]),
        };
        let (reports, map): (Vec<_>, _) = rayon::join(
            || shelf.armies.par_iter().enumerate().map(of_army).collect(),
            || self.write_umpires_map(&shelf, &old).map_err(|fault| vec![fault]),
        );
        let (mut stamps, mut faults) = (vec![self.stamp()], Vec::new());
        for written in reports.into_iter().chain([map]) {
            written.map_or_else(|more| faults.extend(more), |seals| stamps.extend(seals));
        }
        if faults.is_empty() {
            faults.extend(paper::write(campaign, &shelf.stamp, stamps.join("\n")).err());
        } else {
            faults.extend(paper::remove(campaign, &shelf.stamp).err());
        }
        faults
    }

    /// While a battle waits, an army's folder holds its casualty report or nothing.
    fn write_at_dusk(&self, army: ArmyId, folder: &Path) -> Result<(), Fault> {
        let campaign = self.press.campaign;
        let at_dusk = CasualtyReport::of(&campaign.state, (self.index, army));
        let Some(report) = at_dusk.filter(|_| !self.theatre.today.night_fell) else {
            return paper::clear_folder(&campaign.folder, folder);
        };
        let is_other = |path: &PathBuf| !casualties::FILES.iter().any(|name| path.ends_with(name));
        paper::remove_all(&campaign.folder, paper::files_in(folder).filter(is_other))?;
        self.press.write_casualties(&report, folder)
    }

    /// Gives the seals of the report and of its map.
    fn write_report(
        &self,
        army: ArmyId,
        report: &Report,
        folder: &Path,
        old: &[String],
        edition: Edition,
    ) -> Result<Vec<String>, Vec<Fault>> {
        let (state, text) = (&self.press.campaign.state, report.text(&self.press.templates).ok());
        let made_from = (report.hash(), text, state.player((self.index, army)), &self.theatre.rules);
        let made_from = serde_json::to_vec(&made_from).unwrap_or_default();
        let seal = || seal::of_files(&made_from, commander::FILES.map(|name| folder.join(name)));
        let with_mail = self.theatre.day == state.theatres[self.index].day || matches!(edition, Edition::Day(_));
        if edition.is_upkeep()
            && folder.join(MAIL).is_file() == with_mail
            && let Some(place) = seal().and_then(|seal| old.iter().position(|old| *old == seal))
        {
            return Ok(old[place..].iter().take(2).cloned().collect());
        }
        let files = write_report(self.press, report, folder, old, with_mail)?;
        let [.., svg, png] = &files;
        Ok(vec![seal::of(&made_from, files.iter().map(Vec::as_slice)), seal::of(svg, [&png[..]])])
    }

    /// Gives its seal, if it is drawn.
    fn write_umpires_map(&self, shelf: &Shelf, old: &[String]) -> Result<Vec<String>, Fault> {
        if !self.shows_whole_map() {
            return Ok(Vec::new());
        }
        // Without tomorrow's letters, so that the map of a day is the same whenever it is drawn.
        let theatre = Theatre { letters: Vec::new(), ..self.theatre.clone() };
        let picture = Picture::umpires(&UmpireView::of(&theatre)).in_campaign(&self.press.campaign.folder);
        let svg = picture.svg();
        let png = painted(&self.press.campaign.folder, &picture, &svg, &shelf.umpires_map[1], old);
        paper::write(&self.press.campaign.folder, &shelf.umpires_map[0], &svg)?;
        paper::write(&self.press.campaign.folder, &shelf.umpires_map[1], &png)?;
        Ok(vec![seal::of(svg.as_bytes(), [&png[..]])])
    }
}

/// Painting is the slow part, so the PNG at this path will do if one of the seals says that it is of this SVG.
fn painted(campaign: &Path, picture: &Picture, svg: &str, path: &Path, seals: &[String]) -> Vec<u8> {
    let old = fs::read(path).ok().filter(|png| seals.contains(&seal::of(svg.as_bytes(), [&png[..]])));
    old.unwrap_or_else(|| picture.png_in(campaign))
}

/// Gives what the files hold. One that cannot be made is removed, so that an older one is never sent in its place.
fn write_report(
    press: &Press,
    report: &Report,
    folder: &Path,
    seals: &[String],
    with_mail: bool,
) -> Result<[Vec<u8>; 4], Vec<Fault>> {
    let ([.., png], campaign) = (commander::FILES, &press.campaign.folder);
    let paint = |picture: &Picture, svg: &str| painted(campaign, picture, svg, &folder.join(png), seals);
    let Papers { files, draft } = report.papers(press, with_mail, paint);
    let put = |(name, content): (&str, &Result<Vec<u8>, Fault>)| {
        let path = folder.join(name);
        let bytes = content.as_ref().map_err(Fault::clone);
        let fault = bytes.and_then(|bytes| paper::write(campaign, &path, bytes)).err()?;
        let _ = paper::remove(campaign, &path);
        Some(fault)
    };
    let all = commander::FILES.into_iter().zip(&files).chain([MAIL].into_iter().zip(&draft));
    let mut faults: Vec<_> = all.filter_map(put).collect();
    let spent = casualties::FILES.into_iter().chain((!with_mail).then_some(MAIL));
    faults.extend(paper::remove_all(campaign, spent.map(|name| folder.join(name))).err());
    if faults.is_empty() { Ok(files.map(Result::unwrap_or_default)) } else { Err(faults) }
}

impl Press<'_> {
    /// Writes one army's report of one day, with its mail.
    pub fn write_report(&self, report: &Report, (index, army): ArmyAt, day: u32) -> Vec<Fault> {
        let shelf = Shelf::of(self, index, day);
        write_report(self, report, &shelf.armies[army.0], &shelf.stamps(), true).err().unwrap_or_default()
    }

    pub fn write_casualties(&self, report: &CasualtyReport, folder: &Path) -> Result<(), Fault> {
        let write =
            |name| paper::write(&self.campaign.folder, &folder.join(name), report.paper(&self.templates, name)?);
        casualties::FILES.into_iter().try_for_each(write)
    }

    /// For the map of an army's report of that day, which has most likely been painted already.
    pub fn painter(&self, (index, army): ArmyAt, day: u32) -> impl FnOnce(&Picture, &str) -> Vec<u8> + use<> {
        let (shelf, [.., png]) = (Shelf::of(self, index, day), commander::FILES);
        let campaign = self.campaign.folder.clone();
        move |picture, svg| painted(&campaign, picture, svg, &shelf.armies[army.0].join(png), &shelf.stamps())
    }

    /// `reports/day-003/second-french-army/`.
    pub fn army_folder(&self, index: usize, army: ArmyId, day: u32) -> PathBuf {
        paper::day_folder(&self.campaign.folder, day).join(&self.slugs[&(index, army)])
    }
}
