//! Checking a whole campaign: every line, every roll and every archived file.

use std::fs;

use serde::Serialize;

use super::Office;
use crate::{
    disk,
    engine::{Event, Settlement},
    fault::{Fault, Faults, Result},
    office::journal,
    reports::map::Scan,
    words,
};

#[derive(Debug, Default, Serialize)]
pub struct Verified {
    pub steps: u64,
    pub archived_files: usize,
    /// These two are None for an umpire who commands an army: they would tell him of others' battles.
    pub rolls: Option<usize>,
    /// Made with a secret that has since been lost.
    pub rolls_not_checked: Option<usize>,
    pub umpires_rolls: Vec<UmpiresRoll>,
    pub commitment: String,
    /// A hint, if the starting files have been edited.
    pub edited: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct UmpiresRoll {
    pub battle: String,
    pub total: u8,
}

impl Verified {
    /// All but the umpire's own rolls.
    pub fn sentences(&self) -> Vec<String> {
        let rolls = |count| words::count(count, "roll", "rolls");
        let mut lines = vec![
            format!("The journal is sound: {}, none missing or changed.", words::count(self.steps, "step", "steps")),
            format!("The archive is whole: {}.", words::count(self.archived_files, "file", "files")),
            format!(
                "The dice follow from the secret{}.",
                self.rolls.map(|count| format!(": {}", rolls(count))).unwrap_or_default()
            ),
        ];
        let unchecked = self.rolls_not_checked.filter(|&count| count > 0);
        lines.extend(unchecked.map(|count| format!("Not checked, because their secret was lost: {}.", rolls(count))));
        lines
    }
}

impl Office {
    pub fn verify(&self) -> Result<Verified> {
        let (history, secret) = (self.campaign.history()?, self.campaign.secret()?);
        let commitment = &self.commitment;
        let (mut faults, edited) = (Faults::default(), self.edited_files(|_| true));
        let (mut rolls, mut not_checked) = (0, 0);
        let mut verified = Verified {
            steps: self.steps(),
            commitment: commitment.hash.clone(),
            edited: edited.as_ref().map(Fault::to_string),
            ..Verified::default()
        };
        let replayed = history.state();
        if replayed != self.campaign.state {
            faults.push(
                Fault::new("the cache does not match the journal", "Delete this folder. It will be made again.")
                    .in_file(".cache"),
            );
        }
        let mut days = vec![0; replayed.theatres.len()];
        for (line, part) in history.parts() {
            let (theatre, day) = (&replayed.theatres[part.theatre], &mut days[part.theatre]);
            // An evening that an amendment plays again has no dice of its own.
            for event in part.events.iter().take_while(|event| !matches!(event, Event::Rewound(_))) {
                match event {
                    Event::DayBegan { day: began } => *day = *began,
                    // A roll from a lost secret may fit the new one by chance, which proves nothing.
                    Event::Rolled(_) if *day < commitment.from_day[part.theatre] => not_checked += 1,
                    Event::Rolled(roll) if *roll == secret.roll(&theatre.name, *day, roll.purpose) => rolls += 1,
                    Event::Rolled(roll) => {
                        let cause =
                            format!("the roll for the {} on day {day} is not what the secret gives", roll.purpose);
                        faults.push(
                            Fault::new(cause, "Put back a good copy of the journal.")
                                .at(journal::FILE, line.number as usize),
                        );
                    }
                    Event::Settled { point, outcome } => {
                        if let Settlement::Chart { total, umpires_dice: true } = outcome.by {
                            verified
                                .umpires_rolls
                                .push(UmpiresRoll { battle: theatre.battle_id_on(*day, *point), total });
                        }
                    }
                    _ => {}
                }
            }
        }
        for kept in history.lines().iter().flat_map(|line| &line.archived) {
            verified.archived_files += 1;
            let cause = match fs::read(self.folder().join(kept)) {
                Ok(bytes) if disk::is_as_archived(kept, &bytes) => continue,
                Ok(_) => "this archived file has been changed",
                Err(_) => "this archived file is missing",
            };
            faults
                .push(Fault::new(cause, "Put it back from a backup. The campaign can go on without it.").in_file(kept));
        }
        let pictures = replayed.theatres.iter().filter_map(|theatre| theatre.map.picture.as_ref());
        faults.0.extend(pictures.filter_map(|picture| Scan::original(self.folder(), picture).err()));
        if self.own().is_none() {
            (verified.rolls, verified.rolls_not_checked) = (Some(rolls), Some(not_checked));
        }
        edited.into_iter().for_each(&*self.warn);
        faults.or(verified)
    }
}
