//! The present state of a whole campaign: the fold of its journal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Annals, Beginning, Line, Postbag, Publication, Step, Subject, Tales, Tray};
use crate::{engine::Theatre, forces::ArmyId, period::Words};

/// An army, with its theatre's place in the campaign.
pub type ArmyAt = (usize, ArmyId);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub name: String,
    pub theatres: Vec<Theatre>,
    /// The theatre and army that the umpire himself commands.
    pub playing: Option<(usize, ArmyId)>,
    pub commitment: Commitment,
    /// The secret itself, once the campaign has ended.
    pub revealed: Option<String>,
    /// The starting files' hashes.
    pub files: BTreeMap<String, String>,
    pub postbag: Postbag,
    pub tray: Tray,
    pub annals: Annals,
    pub tales: Tales,
    pub publication: Publication,
}

/// Fixes the secret that the dice come from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment {
    pub hash: String,
    /// For each theatre, the first day that it covers. Earlier days were rolled with a secret since lost.
    pub from_day: Vec<u32>,
}

impl State {
    /// All theatres have the same.
    pub fn words(&self) -> &Words {
        self.theatres.first().map_or(Words::standard(), Theatre::words)
    }

    pub fn begin(beginning: &Beginning) -> Self {
        let Beginning { name, commitment, playing, files, theatres, .. } = beginning.clone();
        let commitment = Commitment::new(commitment, &theatres);
        Self { name, theatres, playing, commitment, files, ..Self::default() }
    }

    /// The army that the umpire commands, for as long as he has secrets to keep from himself.
    pub fn umpires_army(&self) -> Option<(usize, ArmyId)> {
        self.playing.filter(|&(theatre, _)| !self.theatres[theatre].ended)
    }

    /// The theatres share one diary, so it is where the first that says so has it.
    pub fn diary_url(&self) -> Option<&str> {
        self.theatres.iter().find_map(|theatre| {
            // It is no rule of play, so it does not wait for tonight's battles.
            let ruled = theatre.rule_changes.iter().rfind(|change| change.day <= theatre.day + 1);
            ruled.map_or(&theatre.rules, |change| &change.rules).diary.url.as_deref()
        })
    }

    /// The day of the theatre that has played the most.
    pub fn foremost_day(&self) -> u32 {
        self.theatres.iter().map(|theatre| theatre.day).max().unwrap_or_default()
    }

    /// Whether `tales` has all the instalments of this subject.
    pub(super) fn remembers(&self, subject: Subject) -> bool {
        subject.is_remembered(&self.annals, &self.theatres)
    }

    /// Folds in a line, but for its parts in the theatres where it has been undone.
    pub fn apply(&mut self, line: &Line, is_undone: impl Fn(usize) -> bool) {
        self.tray.count(&line.step);
        self.tales.apply(line, &is_undone);
        self.postbag.apply(line, &self.theatres, &is_undone);
        let parts = || line.parts.iter().filter(|part| !is_undone(part.theatre));
        if parts().next().is_none() && !line.parts.is_empty() {
            return;
        }
        match &line.step {
            Step::NewSecret { commitment, .. } => self.commitment = Commitment::new(commitment.clone(), &self.theatres),
            Step::Ended { secret } => self.revealed.clone_from(secret),
            _ => {}
        }
        for part in parts() {
            let theatre = &mut self.theatres[part.theatre];
            for event in &part.events {
                self.annals.observe(part.theatre, theatre, event);
                theatre.apply(event);
            }
        }
        self.tray.apply(&line.step, &self.theatres);
        self.tales.forget(&self.annals, &self.theatres);
        self.publication.apply(line, &self.theatres);
    }
}

impl Commitment {
    fn new(hash: String, theatres: &[Theatre]) -> Self {
        Self { hash, from_day: theatres.iter().map(|theatre| theatre.day + 1).collect() }
    }
}
