//! One writer at a time. The system lets go of the lock when its holder ends, however it ends.

use std::{
    fs::{File, TryLockError},
    path::Path,
    thread,
    time::{Duration, Instant},
};

use crate::{disk, fault::Fault};

/// Never replaced, so that every program locks the same file.
const FILE: &str = ".lock";

/// Long enough for a short command to finish, short enough not to seem hung.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub struct Lock {
    _held: File,
}

impl Lock {
    pub fn take(folder: &Path) -> Result<Self, Fault> {
        let began = Instant::now();
        loop {
            if let Some(lock) = Self::if_free(folder)? {
                return Ok(lock);
            }
            if began.elapsed() > PATIENCE {
                return Err(Fault::new(
                    "another marchtable is changing this campaign, and holds its lock",
                    "Wait for it to finish, then try again.",
                ));
            }
            thread::sleep(Duration::from_millis(20));
        }
    }

    pub fn if_free(folder: &Path) -> Result<Option<Self>, Fault> {
        let path = folder.join(FILE);
        let file = disk::open_to_lock(&path).map_err(|error| Fault::io(&path, "opened", &error))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _held: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(Fault::io(&path, "locked", &error)),
        }
    }
}
