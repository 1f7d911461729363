//! Writing for the diary: a battle's instalments, and the umpire's own words for a day.

use std::{collections::BTreeSet, ops::RangeInclusive, path::PathBuf};

use chrono::{Days, NaiveDate};

use super::{Office, battles::place_of_photo};
use crate::{
    campaign::{Campaign, Instalment, Photo, Retelling, Step, Subject, Telling},
    fault::{Fault, Faults, Result},
    files::{Source, limits},
    input::instalment::{self, Photograph, Written},
    reports::diary::{self, photos},
    words,
};

/// What the umpire writes of.
#[derive(Clone, Copy)]
pub enum About<'a> {
    /// By its id.
    Battle(&'a str),
    /// By the diary's count.
    Day(u32),
}

/// What has been written of a battle or a day so far.
pub struct Tale {
    pub subject: Subject,
    /// `elbe-1-D5`, or `1 August 1813`.
    pub name: String,
    pub instalments: Vec<Instalment>,
    /// The name of its page in the diary, without the ending.
    pub stem: String,
    /// The theatre in whose history its steps stand.
    index: usize,
    next_serial: u32,
    /// Those that came with a battle's result.
    other_photos: Vec<String>,
}

impl Tale {
    /// By its place in the row, from 1.
    pub fn instalment(&self, number: usize) -> Result<&Instalment, Fault> {
        self.instalments.get(number.wrapping_sub(1)).ok_or_else(|| {
            let has = match self.instalments.len() {
                0 => "no instalments".into(),
                count => words::count(count, "instalment", "instalments"),
            };
            Fault::new(format!("{} has {has}, so there is no number {number}", self.name), "Count them from 1.")
        })
    }

    /// In the archive. Those of the instalment of that number are left out.
    fn photos_but_for(&self, number: usize) -> impl Iterator<Item = &String> {
        let others = (1..).zip(&self.instalments).filter(move |(other, _)| *other != number);
        others.flat_map(|(_, it)| &it.photos).map(|photo| &photo.kept).chain(&self.other_photos)
    }
}

impl Office {
    pub fn tale(&self, about: About) -> Result<Tale> {
        let (subject, index, stem, other_photos) = match about {
            About::Battle(id) => {
                let battle = self.find_battle(id)?.fought()?;
                let (theatre, day, point) = (battle.index, battle.theatre.day, battle.encounter().point);
                let photos = battle.encounter().outcome.as_ref().map(|outcome| outcome.photos.clone());
                let stem = format!("battle-{}", battle.id());
                (Subject::Battle { theatre, day, point }, theatre, stem, photos.unwrap_or_default())
            }
            About::Day(number) => {
                let (subject, index) = self.campaign.find_day(number)?;
                (subject, index, format!("day-{number:03}"), Vec::new())
            }
        };
        let tales = self.campaign.tales_with(subject)?;
        let (instalments, next_serial) = (tales.of(subject).into(), tales.next_serial(subject));
        Ok(Tale { subject, name: subject.name(&self.theatres), instalments, stem, index, next_serial, other_photos })
    }

    /// By the diary's count. None before the first.
    pub fn latest_day(&self) -> Option<u32> {
        self.campaign.latest_day()
    }

    pub fn has_played(&self, day: u32) -> bool {
        self.campaign.find_day(day).is_ok()
    }

    /// None while it is not public.
    pub fn page_of(&self, tale: &Tale) -> Option<PathBuf> {
        Some(self.folder().join(diary::FOLDER).join(format!("{}.html", tale.stem))).filter(|page| page.is_file())
    }

    /// An instalment's photographs, as a new version of it may name them.
    pub fn photographs_of(&self, instalment: &Instalment) -> Vec<Photograph> {
        let kept = |photo: &Photo| Photograph { name: photo.name.clone(), path: self.folder().join(&photo.kept) };
        instalment.photos.iter().map(kept).collect()
    }

    /// Adds an instalment, or `replaces` the one of that number, and gives its number. See [`instalment::read`].
    pub fn tell(
        &mut self,
        tale: &Tale,
        source: &Source,
        [given, at_hand]: [&[Photograph]; 2],
        replaces: Option<usize>,
    ) -> Result<usize> {
        let old = replaces.map(|number| tale.instalment(number)).transpose()?;
        let number = replaces.unwrap_or(tale.instalments.len() + 1);
        if number > limits::INSTALMENTS {
            let cause = limits::more_than(limits::INSTALMENTS, "instalments");
            return Err(Fault::new(cause, "Add it to the last one.").into());
        }
        let at_hand = [&old.map(|old| self.photographs_of(old)).unwrap_or_default(), at_hand].concat();
        let Written { text, photos: files, mut faults } = instalment::read(source, given, &at_hand)?;
        let mut photos = Vec::new();
        for (file, line) in &files {
            let placed = |fault: Fault| line.map_or(fault.clone(), |line| fault.at(&source.name, line));
            match self.take_in(tale, file) {
                Ok(kept) => photos.push(Photo { name: file.name.clone(), kept }),
                Err(refusal) => faults.0.extend(refusal.0.into_iter().map(placed)),
            }
        }
        faults.or(())?;
        within_the_limit(&tale.name, tale.photos_but_for(number).chain(photos.iter().map(|photo| &photo.kept)))?;
        let is_alike = |other: &Instalment| (&other.text, &other.photos) == (&text, &photos);
        if let Some(place) = tale.instalments.iter().position(is_alike) {
            let cause = format!("this is instalment {} of {} already", place + 1, tale.name);
            return Err(source.fault(cause, "Check that it is the right one, and that it is saved.").into());
        }
        let new = Instalment { serial: old.map_or(tale.next_serial, |old| old.serial), text, photos };
        self.hold_to_this_step();
        self.transact(|campaign| {
            for (photo, (file, _)) in new.photos.iter().zip(&files) {
                if file.path != campaign.folder.join(&photo.kept)
                    && campaign.archive_photo(tale.shelf_name(), &file.open()?)? != photo.kept
                {
                    return Err(Fault::new(format!("{} changed while it was read", file.name), "Try again.").into());
                }
            }
            let change = if old.is_some() { Retelling::Replaced(new) } else { Retelling::Added(new) };
            campaign.note_in(tale.index, Step::Told(Telling { subject: tale.subject, number, change })).map(|()| number)
        })
    }

    pub fn remove_instalment(&mut self, tale: &Tale, number: usize) -> Result<()> {
        let change = Retelling::Removed { serial: tale.instalment(number)?.serial };
        self.hold_to_this_step();
        self.transact(|campaign| {
            campaign.note_in(tale.index, Step::Told(Telling { subject: tale.subject, number, change }))
        })
    }

    /// Scales it, which shows whether it is sound, and gives the place that it is to have in the archive.
    fn take_in(&self, tale: &Tale, file: &Photograph) -> Result<String> {
        let mut known = tale.instalments.iter().flat_map(|it| &it.photos);
        if let Some(photo) = known.find(|photo| self.folder().join(&photo.kept) == file.path) {
            return Ok(photo.kept.clone());
        }
        let photo = file.open()?;
        photos::scale(self.folder(), &photo)?;
        Ok(place_of_photo(tale.shelf_name(), &photo))
    }
}

impl Tale {
    fn shelf_name(&self) -> &str {
        self.stem.strip_prefix("battle-").unwrap_or(&self.stem)
    }
}

impl Campaign {
    /// The date of the diary's day 1.
    fn start(&self) -> NaiveDate {
        self.state.theatres.iter().map(|theatre| theatre.start).min().unwrap_or_default()
    }

    /// By that theatre's count.
    fn days_played(&self, index: usize) -> RangeInclusive<u32> {
        let today = self.state.theatres[index].day;
        self.state.annals.get(index).and_then(|it| it.eve).unwrap_or(today) + 1..=today
    }

    fn latest_day(&self) -> Option<u32> {
        let latest = |index: usize| Some(self.state.theatres[index].date_of(self.days_played(index).next_back()?));
        ((self.state.chosen(None).filter_map(latest).max()? - self.start()).num_days() + 1).try_into().ok()
    }

    /// With a theatre that has played it. One that plays on is chosen first, since less of its diary is written again.
    fn find_day(&self, number: u32) -> Result<(Subject, usize), Fault> {
        let theatres = &self.state.theatres;
        let date = number.checked_sub(1).and_then(|days| self.start().checked_add_days(Days::new(days.into())));
        let found = date.map(Subject::Day).and_then(|subject| {
            let has_played = |&index: &usize| self.days_played(index).contains(&subject.day_in(&theatres[index]));
            Some((subject, self.state.chosen(None).filter(has_played).min_by_key(|&index| theatres[index].ended)?))
        });
        found.ok_or_else(|| {
            let cure =
                self.latest_day().map_or("Play the first day.".into(), |day| format!("The latest is day {day}."));
            Fault::new(format!("day {number} has not been played"), cure)
        })
    }

    /// Refuses a result whose photographs, with those of the battle's instalments, would be too many.
    pub(super) fn has_room_for(&self, battle: Subject, photos: &[String]) -> Result<()> {
        if photos.is_empty() {
            return Ok(());
        }
        let tales = self.tales_with(battle)?;
        let told = tales.of(battle).iter().flat_map(|it| &it.photos).map(|photo| &photo.kept);
        within_the_limit(&battle.name(&self.state.theatres), told.chain(photos))
    }
}

fn within_the_limit<'a>(name: &str, photos: impl Iterator<Item = &'a String>) -> Result<(), Faults> {
    match photos.collect::<BTreeSet<_>>().len() {
        ..=limits::PHOTOS => Ok(()),
        count => {
            let cause = format!("{name} would have {count} photographs, and the limit is {}", limits::PHOTOS);
            Err(Fault::new(cause, "Choose the best.").into())
        }
    }
}
