//! The umpire's desk: the whole campaign in a browser.
//!
//! It holds no rule and no campaign. Each request opens an office afresh, so the command line works beside it.
//! To add a page, write a file in `pages/` and a template, and list it in `pages::routes`.

mod door;
mod draft;
mod lobby;
mod manual;
mod pages;
mod refusal;
mod remedy;
mod reply;
mod server;
mod sitting;
mod visit;
mod web;

use std::{
    collections::{HashMap, VecDeque},
    path::PathBuf,
    sync::{Mutex, MutexGuard},
};

pub use pages::write_manual;
pub use server::Server;
use tokio::sync::Notify;

use self::{lobby::Lobby, reply::Said};
use crate::{
    office::{Look, Office},
    served::locked,
};

/// How many outcomes wait to be shown. A browser fetches each at once, so few ever do.
const OUTCOMES: usize = 32;

pub struct Desk {
    /// Where campaigns are looked for and started.
    home: PathBuf,
    memory: Mutex<Memory>,
    /// Forms take their turn, so that one sent twice meets the step that the first made, and not its lock.
    turn: Mutex<()>,
    closing: Notify,
    lobby: Mutex<Option<Lobby>>,
}

#[derive(Default)]
struct Memory {
    folder: Option<PathBuf>,
    look: Option<Look>,
    outcomes: VecDeque<(u64, Said)>,
    last_outcome: u64,
    /// For each tab that has sent a draft, the highest count that it gave.
    counts: HashMap<String, u64>,
}

impl Desk {
    /// On the campaign in this folder or above it, if there is one.
    pub fn at(folder: PathBuf) -> Self {
        let campaign = Office::locate(&folder).ok().and_then(|found| dunce::canonicalize(found).ok());
        let home = campaign.as_ref().and_then(|found| found.parent()).map_or(folder, PathBuf::from);
        let memory = Mutex::new(Memory { folder: campaign, ..Memory::default() });
        Self { home, memory, turn: Mutex::default(), closing: Notify::new(), lobby: Mutex::default() }
    }

    /// With a look, the whole map is shown to an umpire who commands an army, for as long as it lasts.
    pub fn keep_look(&self, look: Option<Look>) {
        self.memory().look = look;
    }

    fn folder(&self) -> Option<PathBuf> {
        self.memory().folder.clone()
    }

    /// The players' pages, if the desk has them open.
    fn lobby(&self) -> MutexGuard<'_, Option<Lobby>> {
        locked(&self.lobby)
    }

    fn turn_to(&self, folder: PathBuf) {
        if self.folder().as_ref() != Some(&folder) {
            *self.lobby() = None;
        }
        let mut memory = self.memory();
        (memory.folder, memory.look) = (Some(folder), None);
    }

    /// Keeps what a form brought about for the page that follows it, which asks by this number.
    fn keep_outcome(&self, said: Said) -> u64 {
        let mut memory = self.memory();
        memory.last_outcome += 1;
        let number = memory.last_outcome;
        memory.outcomes.truncate(OUTCOMES);
        memory.outcomes.push_front((number, said));
        number
    }

    fn take_outcome(&self, number: u64) -> Option<Said> {
        let mut memory = self.memory();
        let place = memory.outcomes.iter().position(|&(kept, _)| kept == number)?;
        memory.outcomes.remove(place).map(|(_, said)| said)
    }

    /// Notes a tab's count. False if a higher one has come before it.
    fn is_latest(&self, tab: &str, count: u64) -> bool {
        *self.memory().counts.entry(tab.into()).and_modify(|highest| *highest = count.max(*highest)).or_insert(count)
            == count
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        locked(&self.memory)
    }
}
