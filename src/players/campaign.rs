//! The campaign as the server has it: read again whenever a step has been taken, and written by one letter at a time.

use std::{
    path::{Path, PathBuf},
    rc::Rc,
    sync::{Arc, Mutex},
};

use crate::{
    fault::{Fault, Faults, Result},
    office::Office,
    seats::{Answer, Letter, Seats},
    served::locked,
};

/// Hears what the umpire should be told. A player is told no fault of the campaign's.
pub type Log = Arc<dyn Fn(Fault) + Send + Sync>;

pub struct Served {
    folder: PathBuf,
    log: Log,
    held: Mutex<Held>,
}

#[derive(Default)]
struct Held {
    seats: Option<Arc<Seats>>,
    /// A letter is being taken, and the seats that follow from it are about to be put here.
    is_writing: bool,
}

/// Ends the writing, however that ends.
struct Writing<'a>(&'a Served);

impl Drop for Writing<'_> {
    fn drop(&mut self) {
        locked(&self.0.held).is_writing = false;
    }
}

impl Served {
    pub fn new(folder: PathBuf, log: Log) -> Self {
        // Every request meets the same fault, and the umpire need hear of it once.
        let last = Mutex::new(None);
        let log = Arc::new(move |fault: Fault| {
            if locked(&last).replace(fault.clone()).as_ref() != Some(&fault) {
                log(fault);
            }
        });
        Self { folder, log, held: Mutex::default() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn tell_the_umpire(&self, Faults(faults): Faults) {
        faults.into_iter().for_each(&*self.log);
    }

    fn office(&self) -> Result<Office> {
        let log = self.log.clone();
        Office::open(&self.folder, Rc::new(move |fault| log(fault)))
    }

    pub fn seats(&self) -> Result<Arc<Seats>> {
        let (seats, is_writing) = {
            let held = locked(&self.held);
            (held.seats.clone(), held.is_writing)
        };
        if let Some(seats) = seats.filter(|seats| is_writing || seats.are_current()) {
            return Ok(seats);
        }
        // One request reads the journal, and the others wait for it.
        let mut held = locked(&self.held);
        match held.seats.clone().filter(|seats| held.is_writing || seats.are_current()) {
            Some(seats) => Ok(seats),
            None => Ok(held.seats.insert(Arc::new(self.office()?.into_seats())).clone()),
        }
    }

    /// None if the key opens no seat. The caller lets one letter through at a time.
    pub fn take(&self, key: &str, letter: &Letter) -> Result<Option<Answer>> {
        self.seats()?;
        locked(&self.held).is_writing = true;
        let _writing = Writing(self);
        let (answer, seats) = self.office()?.take_from_a_seat(key, letter)?;
        locked(&self.held).seats = Some(Arc::new(seats));
        Ok(answer)
    }
}
