//! The casualty report, which goes ahead of night when his own battle is settled and another still waits (rule 11.3).

use serde_json::json;

use super::battle::Battle;
use crate::{
    campaign::{ArmyAt, State},
    engine::{Encounter, Theatre},
    fault::Fault,
    forces::ArmyId,
    reports::{mail::Mail, templates::Templates},
    view::commander::{self, CommanderView, OwnEncounter},
    words,
};

/// In an army's folder until night falls. Each is made by the template of the same name.
pub const FILES: [&str; 2] = ["casualties.html", "casualties.txt"];

pub struct CasualtyReport {
    campaign: String,
    /// Its encounters are the settled battles alone.
    view: CommanderView,
}

/// A hash for each of his settled battles that is `wanted`, parted by spaces.
pub fn hashes(theatre: &Theatre, army: ArmyId, wanted: impl Fn(&Encounter) -> bool) -> String {
    let hash = |battle: OwnEncounter| blake3::hash(&serde_json::to_vec(&battle).unwrap_or_default()).to_hex();
    words::join(settled(theatre, army, wanted).into_iter().map(|battle| hash(battle)[..16].to_owned()), " ")
}

/// The hashes of the battles that his casualty report now tells of. Empty if he has none.
pub fn ahead_of_night(state: &State, (index, army): ArmyAt) -> String {
    let theatre = &state.theatres[index];
    if theatre.today.night_fell { String::new() } else { hashes(theatre, army, may_go(state, index)) }
}

/// That it is owed tells the umpire who has fought. One who commands an army may know that only of his own battles.
fn may_go(state: &State, index: usize) -> impl Fn(&Encounter) -> bool {
    let (theatre, own) = (&state.theatres[index], state.umpires_army());
    move |battle| own.is_none_or(|own| battle.corps.iter().any(|entry| (index, theatre[entry.corps].army) == own))
}

fn settled(theatre: &Theatre, army: ArmyId, wanted: impl Fn(&Encounter) -> bool) -> Vec<OwnEncounter> {
    let is_told = |own: &OwnEncounter| {
        theatre.today.encounters.iter().any(|it| it.point == own.point && it.outcome.is_some() && wanted(it))
    };
    commander::encounters(theatre, army).into_iter().filter(is_told).collect()
}

impl CasualtyReport {
    /// None once night has fallen, and until a battle of his has its result.
    pub fn of(state: &State, (index, army): ArmyAt) -> Option<Self> {
        let theatre = Some(&state.theatres[index]).filter(|theatre| !theatre.today.night_fell)?;
        let encounters = Some(settled(theatre, army, may_go(state, index))).filter(|all| !all.is_empty())?;
        Some(Self {
            campaign: state.name.clone(),
            view: CommanderView { encounters, ..CommanderView::of(theatre, army) },
        })
    }

    fn title(&self) -> String {
        format!("Casualty report of {}", words::date(self.view.date))
    }

    /// One of [`FILES`].
    pub fn paper(&self, templates: &Templates, name: &str) -> Result<String, Fault> {
        let view = &self.view;
        let page = json!({
            "campaign": self.campaign,
            "theatre": view.theatre,
            "army": view.army,
            "commander": view.commander.name,
            "title": self.title(),
            "day": view.day,
            "battles": Vec::from_iter(view.encounters.iter().map(|battle| Battle::of(view, battle))),
        });
        templates.render(name, &page)
    }

    pub fn text(&self, templates: &Templates) -> Result<String, Fault> {
        self.paper(templates, FILES[1])
    }

    /// It has no address yet.
    pub fn mail(&self, templates: &Templates) -> Result<Mail, Fault> {
        let (text, html) = (self.text(templates)?, Some(self.paper(templates, FILES[0])?));
        Ok(Mail { subject: format!("{}: {}", self.view.army, self.title()), text, html, ..Mail::default() })
    }
}
