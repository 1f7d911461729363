//! The papers that the umpire asks for, beside those that every step keeps up to date.

use std::{collections::BTreeMap, path::PathBuf};

use super::Office;
use crate::{
    campaign::ArmyAt,
    fault::{Fault, Faults, Remedy, Result},
    input::scenario::{self, Scenario},
    post,
    reports::{
        self, Edition, Press,
        commander::{
            self, Report,
            casualties::{self, CasualtyReport},
        },
        diary,
        map::{Picture, Scan},
        rulebook::{self, Rulebook},
        sheet::{self, Written},
    },
    view::public::PublicView,
    words,
};

impl Office {
    /// Writes reports, maps, table sheets and the rulebook again.
    pub fn rewrite_papers(&self, edition: Edition) -> Result<()> {
        let theatres: Vec<_> = self.chosen(None).collect();
        Faults(reports::in_brief(self.drawing(|campaign| Press::of(campaign).run(&theatres, edition)))).or(())
    }

    /// Gives the view that it shows.
    pub fn rewrite_diary(&self) -> Result<PublicView> {
        self.drawing(diary::rebuild)
    }

    /// A theatre as the diary shows it on one day, or on its latest.
    pub fn public_map(&self, index: usize, day: Option<u32>) -> Result<Picture> {
        diary::picture(&self.campaign, index, day)
    }

    /// `reports/day-003/second-french-army/`.
    pub fn report_folder(&self, (index, army): ArmyAt, day: u32) -> PathBuf {
        Press::of(&self.campaign).army_folder(index, army, day)
    }

    /// Writes an army's report of one day again, and gives its text and its files. While a battle waits, that
    /// is its casualty report.
    pub fn report(&self, (index, army): ArmyAt, day: u32) -> Result<(String, Vec<PathBuf>)> {
        self.may_see((index, army))?;
        self.drawing(|campaign| {
            let (theatre, press) = (campaign.theatre_on(index, day)?, Press::of(campaign));
            theatre.check_seat(army, self.army_name((index, army)))?;
            let folder = press.army_folder(index, army, day);
            let lying =
                |names: &[&str]| names.iter().map(|name| folder.join(name)).filter(|file| file.is_file()).collect();
            if let Some(report) =
                CasualtyReport::of(&campaign.state, (index, army)).filter(|_| !theatre.today.night_fell)
            {
                press.write_casualties(&report, &folder).err().into_iter().for_each(&*self.warn);
                return Ok((report.text(&press.templates)?, lying(&casualties::FILES)));
            }
            let report =
                Report::of(&campaign.state, index, &theatre, army).ok_or_else(|| commander::not_yet(&theatre))?;
            let (text, [page, plain, svg, png]) = (report.text(&press.templates)?, commander::FILES);
            reports::in_brief(press.write_report(&report, (index, army), day)).into_iter().for_each(&*self.warn);
            Ok((text, lying(&[page, plain, commander::MAIL, svg, png])))
        })
    }

    /// Whether a battle of its own is settled while another still waits. No, for an army that the umpire may not see.
    pub fn has_casualty_report(&self, army: ArmyAt) -> bool {
        self.may_see(army).is_ok() && !casualties::ahead_of_night(&self.campaign.state, army).is_empty()
    }

    /// Writes the players' rules again, and gives their text, for one theatre or for all, and their pages.
    pub fn rulebook(&self, only: Option<usize>) -> Result<(String, Vec<PathBuf>)> {
        let (books, templates) = (Rulebook::all(&self.campaign.state), self.campaign.templates());
        let chosen = books.iter().filter(|book| only.is_none_or(|index| book.covers(&self.theatres[index])));
        let text = chosen.map(|book| book.text(&templates)).collect::<Result<Vec<_>, _>>()?.join("\n");
        let pages = self.drawing(|campaign| rulebook::write(campaign, &templates));
        Ok((text, pages.map_err(&*self.warn).unwrap_or_default()))
    }

    /// Writes a battle's table sheet and its blank result form.
    pub fn table_sheet(&self, id: &str) -> Result<Written> {
        let (battle, templates) = (self.at_table(id)?, self.campaign.templates());
        Ok(self.drawing(|campaign| sheet::write(campaign, &templates, &battle.theatre, battle.encounter()))?)
    }

    /// The table as the sheet draws it, in SVG. It names each corps, and gives no strength.
    pub fn table_diagram(&self, id: &str) -> Result<String> {
        self.find_own_battle(id)?;
        self.campaign.find_battle(id).map(|battle| sheet::table_diagram(&battle.theatre, battle.encounter()))
    }

    /// The maps' pictures, by the paths that an export gives them. One that is lost is only warned of.
    pub fn pictures(&self) -> Vec<(String, Vec<u8>)> {
        let all: BTreeMap<_, _> =
            self.theatres.iter().filter_map(|theatre| theatre.map.picture.as_ref()).map(|it| (&it.file, it)).collect();
        let read = |(path, picture): (&String, _)| {
            Some((path.clone(), Scan::original(self.folder(), picture).map_err(&*self.warn).ok()?))
        };
        all.into_iter().filter_map(read).collect()
    }

    /// The campaign as it stands, as a scenario.
    pub fn export(&self) -> Result<String> {
        self.may_see_all()?;
        if let waiting @ 1.. = self.tray.letters().len() {
            let cause = format!("This leaves out {} in the tray", words::count(waiting, "letter", "letters"));
            (self.warn)(Fault::remedied(cause, Remedy::SeeTray));
        }
        let (name, theatres, playing) = (self.name.clone(), self.theatres.clone(), self.playing);
        let mail = post::taken_mail(self, &self.campaign.history()?);
        scenario::export(&Scenario { name, theatres, playing, mail, has_looked: true, ..Scenario::default() })
    }
}
