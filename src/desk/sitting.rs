//! The campaign as one request has it open, and how much of it the umpire may see.

use std::{
    ops::{Deref, DerefMut},
    path::PathBuf,
    rc::Rc,
};

use axum::http::StatusCode;
use serde::Serialize;
use serde_json::Value;

use super::{
    refusal::{self, Refusal, WayOut},
    reply::Reply,
    server::Answer,
    visit::Visit,
};
use crate::{
    fault::Fault,
    office::{Office, Warn},
    period::{Livery, Words},
    served::locked,
};

pub struct Sitting(Office);

/// What the head of every page shows.
#[derive(Serialize)]
pub struct Frame {
    name: String,
    seen: String,
    waiting: usize,
    in_tray: usize,
    commands: Option<String>,
    confined: bool,
    ended: bool,
    has_colours: bool,
    #[serde(skip)]
    pub words: Words,
    pub notices: Vec<String>,
}

impl Visit {
    pub fn read(&self) -> Result<Sitting, Refusal> {
        let mut office = Office::open(&self.folder()?, self.warn())
            .map_err(|faults| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, faults).offering(WayOut::Recover))?;
        self.desk.memory().look.take_if(|look| !office.go_on_with(look));
        Ok(Sitting(office))
    }

    /// Refused if anything has happened since the form's page was drawn.
    pub fn change(&self) -> Result<Sitting, Refusal> {
        let mut sitting = self.read()?;
        if self.text("seen") == sitting.seen() {
            sitting.hold_to_this_step();
            return Ok(sitting);
        }
        Err(Refusal::conflict(
            "this form was sent twice, or the campaign has moved on since its page was drawn",
            "The page is now up to date: look it over, and send the form again if it is still wanted.",
        ))
    }

    /// A page that needs no campaign, in the frame of the one that is open, if any is.
    pub fn page(&self, template: &'static str, content: Value) -> Answer {
        Ok(Reply::Page { template, frame: self.read().ok().map(|sitting| sitting.frame()), content })
    }

    pub fn folder(&self) -> Result<PathBuf, Refusal> {
        let none = || Refusal::missing(Fault::new("no campaign is open", "Start one.")).offering(WayOut::Start);
        self.desk.folder().ok_or_else(none)
    }

    pub fn warn(&self) -> Warn {
        let notices = self.notices.clone();
        Rc::new(move |notice| {
            let mut notices = locked(&notices);
            if !notices.contains(&notice) {
                notices.push(notice);
            }
        })
    }

    /// In the desk's words.
    pub fn notices(&self) -> Vec<String> {
        locked(&self.notices).iter().map(refusal::sentence).collect()
    }
}

impl Sitting {
    /// Tells this campaign from others that a browser has known at the same address.
    pub fn id(&self) -> String {
        self.commitment.hash.chars().take(12).collect()
    }

    fn seen(&self) -> String {
        format!("{}-{}", self.id(), self.steps())
    }

    /// The style for the markers of the sides that have their own colours.
    pub fn markers(&self) -> String {
        self.theatres.iter().flat_map(|theatre| theatre.liveries()).map(Livery::marker_rule).collect()
    }

    pub fn frame(&self) -> Frame {
        let theatres = &self.theatres;
        Frame {
            name: self.name.clone(),
            seen: self.seen(),
            waiting: theatres.iter().map(|theatre| theatre.waiting().count()).sum(),
            in_tray: self.tray.letters().len(),
            commands: self.umpires_army().map(|(theatre, army)| theatres[theatre][army].name.clone()),
            confined: self.own().is_some(),
            ended: theatres.iter().all(|theatre| theatre.ended),
            has_colours: theatres.iter().any(|theatre| theatre.period.colours.is_some()),
            words: self.words().clone(),
            notices: Vec::new(),
        }
    }

    pub fn page(&self, template: &'static str, content: Value) -> Answer {
        Ok(Reply::Page { template, frame: Some(self.frame()), content })
    }

    /// The theatre that a field names by its slug, if it names one.
    pub fn only(&self, visit: &Visit) -> Result<Option<usize>, Refusal> {
        let by_slug = |slug: &str| self.theatres.iter().position(|theatre| theatre.slug == slug);
        let find = |named| by_slug(named).map_or_else(|| self.find_theatre(named), Ok);
        visit.get("theatre").map(find).transpose().map_err(Refusal::missing)
    }

    /// The theatre that a field names, or else the umpire's own, or the first.
    pub fn theatre(&self, visit: &Visit) -> Result<usize, Refusal> {
        Ok(self.only(visit)?.or(self.own().map(|(theatre, _)| theatre)).unwrap_or(0))
    }
}

impl Deref for Sitting {
    type Target = Office;

    fn deref(&self) -> &Office {
        &self.0
    }
}

impl DerefMut for Sitting {
    fn deref_mut(&mut self) -> &mut Office {
        &mut self.0
    }
}
