//! Whom a theatre waits for: those who have not written, and those whose letters are in the tray.

use super::{Campaign, Holdup};
use crate::{
    fault::{Fault, Faults},
    forces::ArmyId,
    staff::command,
    words,
};

#[derive(Clone, Debug, Default)]
pub struct Awaited {
    pub silent: Vec<ArmyId>,
    /// Each with its letter's number.
    pub in_tray: Vec<(ArmyId, u64)>,
}

impl Campaign {
    /// Nobody, while a battle waits.
    pub fn awaited(&self, index: usize) -> Awaited {
        let (theatre, mut awaited) = (&self.state.theatres[index], Awaited::default());
        let owing = match Holdup::of(theatre, |_| false) {
            Some(Holdup::Letters(armies)) => armies,
            None => Vec::new(),
            Some(_) => return awaited,
        };
        for army in theatre.army_ids() {
            // The program does not write for its own army over a letter that somebody has handed in for it.
            let is_programs = command::is_its_own(theatre, army) && command::lacks_orders(theatre, army);
            match (self.in_tray((index, army)), owing.contains(&army)) {
                (Some(number), owes) if owes || is_programs => awaited.in_tray.push((army, number)),
                (None, true) => awaited.silent.push(army),
                _ => {}
            }
        }
        awaited
    }

    /// Why the theatre cannot play its next day. Empty if it can.
    pub fn holdups(&self, index: usize, excused: impl Fn(ArmyId) -> bool) -> Faults {
        let (theatre, in_tray) = (&self.state.theatres[index], self.awaited(index).in_tray);
        let has_written = |army| in_tray.iter().any(|&(writer, _)| writer == army);
        let others = Holdup::of(theatre, |army| excused(army) || has_written(army)).map(|holdup| holdup.fault(theatre));
        let held: Vec<_> = in_tray.iter().filter(|&&(army, _)| !excused(army)).collect();
        let tray = held.first().map(|&&(first, _)| {
            let letters = held.iter().map(|&&(army, number)| format!("letter {number} from {}", theatre[army].name));
            let cure = format!(
                "See `marchtable orders tray`, or go on with `marchtable day --without \"{}\"`.",
                theatre[first].name
            );
            Fault::new(format!("{} waits for {}, in the tray", theatre.name, words::list(letters)), cure)
        });
        others.into_iter().chain(tray).collect()
    }
}
