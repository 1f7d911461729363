//! The campaign as one request has it open, and how much of it the umpire may see.

use std::{
    ops::{Deref, DerefMut},
    path::{Path, PathBuf},
};

use axum::http::StatusCode;
use serde::Serialize;
use serde_json::Value;

use super::{
    refusal::{self, Refusal, WayOut},
    reply::{Reply, Said},
    server::Answer,
    visit::Visit,
    wording,
};
use crate::{
    campaign::Campaign,
    engine::Theatre,
    fault::Fault,
    forces::ArmyId,
    journal, post,
    reports::{self, Reach},
    view::telling::Teller,
};

pub struct Sitting {
    campaign: Campaign,
    /// The army whose view is all that may be shown, if the umpire commands one and has not asked for more.
    pub own: Option<(usize, ArmyId)>,
}

/// What the head of every page shows.
#[derive(Serialize)]
pub struct Frame {
    name: String,
    id: String,
    seen: String,
    waiting: usize,
    in_tray: usize,
    commands: Option<String>,
    confined: bool,
    notices: Vec<String>,
}

impl Visit {
    pub fn read(&self) -> Result<Sitting, Refusal> {
        let campaign = Campaign::open(&self.folder()?)
            .map_err(|faults| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, faults).offering(WayOut::Recover))?;
        Ok(self.sit(campaign))
    }

    /// Takes the lock. Refused if anything has happened since the form's page was drawn.
    pub fn change(&self) -> Result<Sitting, Refusal> {
        let sitting = self.sit(Campaign::open_to_change(&self.folder()?)?);
        if self.text("seen") == sitting.seen() {
            return Ok(sitting);
        }
        let fault = Fault::new(
            "this form was sent twice, or the campaign has moved on since its page was drawn",
            "The page is now up to date: look it over, and send the form again if it is still wanted.",
        );
        Err(Refusal::new(StatusCode::CONFLICT, fault))
    }

    /// A page that needs no campaign, in the frame of the one that is open, if any is.
    pub fn page(&self, template: &'static str, content: Value) -> Answer {
        Ok(Reply::Page { template, frame: self.read().ok().map(|sitting| sitting.frame()), content })
    }

    pub fn folder(&self) -> Result<PathBuf, Refusal> {
        let none = || Refusal::missing(Fault::new("no campaign is open", "Start one.")).offering(WayOut::Start);
        self.desk.folder().ok_or_else(none)
    }

    fn sit(&self, campaign: Campaign) -> Sitting {
        Sitting { own: campaign.state.umpires_army().filter(|_| !self.desk.is_looking(&campaign)), campaign }
    }
}

/// The names of the journal and of its rival copies, after a sync conflict.
pub fn journals_in(folder: &Path) -> Vec<String> {
    let all = [folder.join(journal::FILE)].into_iter().chain(journal::rival_copies(folder));
    all.filter(|path| path.exists()).filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect()
}

impl Sitting {
    /// Tells this campaign from others that a browser has known at the same address.
    pub fn id(&self) -> String {
        self.state.commitment.hash.chars().take(12).collect()
    }

    /// The name under which the browser keeps what is typed in a form: see `keeps` in parts.html.
    pub fn kept_as(&self, form: &str) -> Option<String> {
        Some(format!("marchtable-{form}-{}", self.id()))
    }

    fn seen(&self) -> String {
        format!("{}-{}", self.id(), self.steps())
    }

    pub fn frame(&self) -> Frame {
        let theatres = &self.state.theatres;
        Frame {
            name: self.state.name.clone(),
            id: self.id(),
            seen: self.seen(),
            waiting: theatres.iter().map(|theatre| theatre.waiting().count()).sum(),
            in_tray: self.state.tray.letters().len(),
            commands: self.state.umpires_army().map(|(theatre, army)| theatres[theatre][army].name.clone()),
            confined: self.own.is_some(),
            notices: self.notices.iter().map(|notice| wording::for_the_desk(notice)).collect(),
        }
    }

    pub fn page(&self, template: &'static str, content: Value) -> Answer {
        Ok(Reply::Page { template, frame: Some(self.frame()), content })
    }

    /// Refuses what would show more than the umpire's own army knows.
    pub fn may_see_all(&self) -> Result<(), Refusal> {
        let Some((theatre, army)) = self.own else { return Ok(()) };
        let name = &self.state.theatres[theatre][army].name;
        let cause = format!("you command {name}, and this would show you more than its commander knows");
        let fault = Fault::new(cause, "You may look at the whole map all the same. The look is logged.");
        Err(Refusal::new(StatusCode::FORBIDDEN, fault).offering(WayOut::Look))
    }

    pub fn knows_all_of(&self, theatre: usize, army: ArmyId) -> bool {
        self.own.is_none_or(|own| own == (theatre, army))
    }

    /// None if the umpire may be told nothing of this theatre.
    pub fn teller<'a>(&self, index: usize, theatre: &'a Theatre) -> Option<Teller<'a>> {
        self.own.is_none_or(|(own, _)| own == index).then(|| Teller::new(theatre, self.own.map(|(_, army)| army)))
    }

    /// The theatre that a field names by its slug, if it names one.
    pub fn named_theatre(&self, visit: &Visit) -> Result<Option<usize>, Refusal> {
        let by_slug = |slug: &str| self.state.theatres.iter().position(|theatre| theatre.slug == slug);
        let find = |named| by_slug(named).map_or_else(|| self.state.find_theatre(named), Ok);
        visit.get("theatre").map(find).transpose().map_err(Refusal::missing)
    }

    /// The theatre that a field names, or else the umpire's own, or the first.
    pub fn theatre(&self, visit: &Visit) -> Result<usize, Refusal> {
        Ok(self.named_theatre(visit)?.or(self.own.map(|(theatre, _)| theatre)).unwrap_or(0))
    }

    /// Brings the papers up to date after a step. What fails is a warning, since the step stands.
    pub fn write_papers(&self, theatres: &[usize], reach: Reach, mut said: Said) -> Said {
        let faults = reports::update(self, theatres, reach);
        said.warnings.extend(post::corrections_due(self).unwrap_or_default());
        said.warnings.extend(self.notices.iter().cloned());
        said.warnings.extend(faults.iter().map(|fault| format!("{} The campaign is safe.", refusal::sentence(fault))));
        said
    }

    pub fn every_theatre(&self) -> Vec<usize> {
        (0..self.state.theatres.len()).collect()
    }
}

impl From<Campaign> for Sitting {
    fn from(campaign: Campaign) -> Self {
        Self { own: campaign.state.umpires_army(), campaign }
    }
}

impl Deref for Sitting {
    type Target = Campaign;

    fn deref(&self) -> &Campaign {
        &self.campaign
    }
}

impl DerefMut for Sitting {
    fn deref_mut(&mut self) -> &mut Campaign {
        &mut self.campaign
    }
}
