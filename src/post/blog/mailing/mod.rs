//! A blog that is written by mail. A mail can add a post and never change one, so each part of a post goes once.

pub mod drafts;
mod letter;

use std::{collections::BTreeMap, fs, ops::Range, path::Path};

use serde::{Deserialize, Serialize};

use super::{Need, Shelf, Task};
use crate::{
    disk,
    fault::Fault,
    reports::diary::{Block, Entry, Part},
};

/// Of pictures and words in one mail. A mail's encoding adds 37%, and many servers stop at 10 MB.
pub const MAIL_BYTES: u64 = 6_500_000;

/// What the blog has had of one post.
#[derive(Default, Serialize, Deserialize)]
pub struct Mailed {
    title: String,
    mails: u32,
    /// For each part, how many of its blocks have gone. None once all have.
    parts: BTreeMap<String, Option<usize>>,
    /// As they were mailed, or as the umpire was last told to make them. Empty once he is to remove the post.
    wording: Wording,
    /// Is set from before a mail is handed over until the server has answered.
    pub in_doubt: Option<Parcel>,
}

/// A fingerprint for each part of a post.
pub type Wording = BTreeMap<String, String>;

/// One mail.
#[derive(Clone, Serialize, Deserialize)]
pub struct Parcel {
    pub name: String,
    title: String,
    /// Its place among the post's mails, from 1.
    number: u32,
    is_the_whole: bool,
    pieces: Vec<Piece>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Piece {
    part: String,
    blocks: Range<usize>,
    ends_the_part: bool,
    /// Of the whole part.
    fingerprint: String,
}

/// What is to be done about one post.
pub enum Due<'a> {
    Mail(&'a Entry, Parcel),
    /// With the wording that it is to have once the umpire has been told.
    ByHand(Task, Wording),
    InDoubt(Task),
}

impl Mailed {
    pub fn has_had(&mut self, parcel: &Parcel) {
        if parcel.number == 1 {
            (self.parts, self.wording) = Default::default();
        }
        let sent = |piece: &Piece| (piece.part.clone(), (!piece.ends_the_part).then_some(piece.blocks.end));
        self.parts.extend(parcel.pieces.iter().map(sent));
        self.wording.extend(parcel.pieces.iter().map(|piece| (piece.part.clone(), piece.fingerprint.clone())));
        self.title.clone_from(&parcel.title);
        (self.mails, self.in_doubt) = (parcel.number, None);
    }

    pub fn was_told(&mut self, wording: Wording) {
        self.wording = wording;
    }

    /// A post of which nothing has gone has no record.
    pub fn change(shelf: &Shelf, name: &str, change: impl FnOnce(&mut Self)) -> Result<(), Fault> {
        let mut mailed: Self = shelf.get(name)?;
        change(&mut mailed);
        if mailed.mails == 0 && mailed.in_doubt.is_none() { shelf.forget(name) } else { shelf.put(name, &mailed) }
    }
}

impl Parcel {
    pub fn subject(&self) -> String {
        if self.is_the_whole { self.title.clone() } else { format!("{}, part {}", self.title, self.number) }
    }

    pub fn task(&self) -> Task {
        let need = if self.number == 1 { Need::Posting } else { Need::Continuing };
        Task { name: self.name.clone(), title: self.subject(), need, link: None }
    }
}

/// In the order in which it is to go. Of a post named in `again`, the mail that was in doubt goes, or else all.
pub fn due<'a>(
    entries: &'a [Entry],
    diary: &Path,
    mut mailed: BTreeMap<String, Mailed>,
    is_wanted: impl Fn(&Entry) -> bool,
    again: &[String],
) -> Vec<Due<'a>> {
    let mut due = Vec::new();
    let task = |name: &str, title: &str, need| Task { name: name.into(), title: title.into(), need, link: None };
    for entry in entries {
        let mut had = mailed.remove(&entry.name);
        if again.contains(&entry.name) {
            had.take_if(|had| had.in_doubt.take().is_none());
        }
        if had.is_none() && !is_wanted(entry) {
            continue;
        }
        let had = had.unwrap_or_default();
        if let Some(parcel) = &had.in_doubt {
            due.push(Due::InDoubt(task(&entry.name, &parcel.subject(), Need::LookingFor)));
            continue;
        }
        let of_part =
            |part: &Part| disk::fingerprint(&serde_json::to_vec(&(&entry.title, &part.blocks)).unwrap_or_default());
        let mut wording: Wording = entry.parts.iter().map(|part| (part.name.clone(), of_part(part))).collect();
        let parcels = parcels(entry, diary, &had, &wording);
        wording.retain(|part, _| had.parts.contains_key(part));
        if wording != had.wording {
            let need = if had.wording.is_empty() { Need::RestoringByHand } else { Need::MendingByHand };
            due.push(Due::ByHand(task(&entry.name, &entry.title, need), wording));
        }
        due.extend(parcels.into_iter().map(|parcel| Due::Mail(entry, parcel)));
    }
    let gone = mailed.iter().filter(|(_, had)| !had.wording.is_empty());
    due.extend(gone.map(|(name, had)| Due::ByHand(task(name, &had.title, Need::RemovingByHand), Wording::new())));
    due
}

/// All that has not gone, in as few mails as will hold it.
fn parcels(entry: &Entry, diary: &Path, had: &Mailed, wording: &Wording) -> Vec<Parcel> {
    let (mut mails, mut room) = (Vec::<Vec<Piece>>::new(), 0);
    for part in &entry.parts {
        let Some(first) = had.parts.get(&part.name).copied().unwrap_or(Some(0)) else { continue };
        let weights: Vec<_> = part.blocks.iter().map(|block| weight(block, diary)).collect();
        for place in first..part.blocks.len() {
            // A heading stays with what follows it.
            let is_heading = matches!(part.blocks[place], Block::Heading { .. } | Block::Title { .. });
            if weights[place..].iter().take(1 + usize::from(is_heading)).sum::<u64>() > room {
                mails.push(Vec::new());
                room = MAIL_BYTES;
            }
            room = room.saturating_sub(weights[place]);
            let Some(pieces) = mails.last_mut() else { continue };
            let start = pieces.pop_if(|piece| piece.part == part.name).map_or(place, |piece| piece.blocks.start);
            let ends_the_part = place + 1 == part.blocks.len();
            let fingerprint = wording[&part.name].clone();
            pieces.push(Piece { part: part.name.clone(), blocks: start..place + 1, ends_the_part, fingerprint });
        }
    }
    let is_the_whole = had.mails == 0 && mails.len() == 1;
    let parcel = |(pieces, number)| {
        let (name, title) = (entry.name.clone(), entry.title.clone());
        Parcel { name, title, number, is_the_whole, pieces }
    };
    mails.into_iter().zip(had.mails + 1..).map(parcel).collect()
}

/// Its words go twice, as text and as HTML with its styles.
fn weight(block: &Block, diary: &Path) -> u64 {
    let picture = block.picture().and_then(|name| fs::metadata(diary.join(name)).ok());
    4 * serde_json::to_vec(block).unwrap_or_default().len() as u64 + picture.map_or(0, |file| file.len())
}
