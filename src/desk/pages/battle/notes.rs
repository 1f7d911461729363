//! The notes and photographs that the table companion takes, move by move, and the first draft that is made of its game.

use std::{collections::BTreeMap, path::PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::companion::{self, FOLDER};
use crate::{
    desk::{
        pages::story::{self, pile::Pile},
        refusal::{Beside, Refusal},
        sitting::Sitting,
        visit::Visit,
    },
    disk,
    fault::Fault,
    files::{limits, pictures, typed},
    input::instalment,
    office::About,
    tactical::corps::companion::{self as game, Deed},
    words,
};

/// By move. They are no deeds, so undoing or discarding the game loses none.
pub struct Notes {
    file: PathBuf,
    moves: BTreeMap<u8, Note>,
}

#[derive(Default, Serialize, Deserialize)]
struct Note {
    text: String,
    /// By their names in the battle's pile.
    photos: Vec<String>,
}

impl Notes {
    pub fn of(sitting: &Sitting, id: &str) -> Result<Self, Fault> {
        let file = sitting.folder().join(FOLDER).join(format!("{id}-notes.json"));
        Ok(Self { moves: companion::read(&file)?.unwrap_or_default(), file })
    }

    pub fn shown(&self, sitting: &Sitting, id: &str, on_move: u8) -> Result<Value, Refusal> {
        let (tale, blank) = (sitting.tale(About::Battle(id))?, Note::default());
        let (known, note) =
            (Pile::of(sitting.folder(), &tale).photographs(), self.moves.get(&on_move).unwrap_or(&blank));
        let photo =
            |name: &String| Some((name.clone(), story::address_of(sitting, instalment::among(&known, name)?).ok()?));
        Ok(json!({ "text": note.text, "photos": Vec::from_iter(note.photos.iter().filter_map(photo)) }))
    }

    /// For the move that the form was drawn for, whatever another phone has done since.
    pub fn take(mut self, sitting: &Sitting, id: &str, visit: &Visit) -> Result<(), Refusal> {
        let note = self.moves.entry(visit.number("move")?.ok_or_else(Refusal::unknown_action)?).or_default();
        if let Some(text) = visit.all("note").next() {
            limits::check_length(text, limits::STORY_LETTERS, "letters").beside("note")?;
            note.text = typed::without_controls(&text.replace("\r\n", "\n"));
        }
        note.photos.retain(|name| visit.action().strip_prefix("note without ") != Some(name));
        let tale = sitting.tale(About::Battle(id))?;
        let mut pile = Pile::of(sitting.folder(), &tale);
        for photo in visit.files("photos") {
            note.photos.push(pile.add(&photo).beside("photos")?);
        }
        let in_order = pile.in_order(&Vec::from_iter(note.photos.iter().map(String::as_str)));
        note.photos = in_order.into_iter().map(String::from).collect();
        Ok(disk::keep(&self.file, json!(self.moves).to_string().as_bytes())?)
    }
}

/// The moves that have no heading yet in any of the texts that are `told`. None if there is nothing to offer.
pub fn first_draft(sitting: &Sitting, id: &str, told: &[&str]) -> Option<String> {
    sitting.may_see_all().ok()?;
    let (index, day, point) = sitting.read_battle_id(id)?;
    let (theatre, blank) = (&sitting.theatres[index], Note::default());
    let id = theatre.battle_id_on(day, point);
    let deeds: Vec<Deed> = companion::read(&companion::file_of(sitting, &id)).ok()?.unwrap_or_default();
    let (outlines, notes) = (game::outline(&deeds, &theatre.corps), Notes::of(sitting, &id).ok()?);
    let last = notes.moves.keys().map(|&on_move| usize::from(on_move)).chain([outlines.len()]).max()?;
    let tale = sitting.tale(About::Battle(&id)).ok()?;
    let known = Pile::of(sitting.folder(), &tale).photographs();
    let one_move = |on_move: usize| {
        let (heading, note) = (format!("Move {on_move}"), notes.moves.get(&(on_move as u8)).unwrap_or(&blank));
        let is_its_heading = |line: &str| {
            let rest = line.strip_prefix('#').and_then(|it| it.trim_start_matches(['#', ' ']).strip_prefix(&heading));
            rest.is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
        };
        let photos = note.photos.iter().filter(|name| instalment::among(&known, name).is_some());
        let words = [outlines.get(on_move - 1).cloned().unwrap_or_default(), note.text.trim().into()];
        let passages =
            words.into_iter().filter(|it| !it.is_empty()).chain(photos.map(|name| pictures::place("", name)));
        let passages = Some(words::join(passages, "\n\n")).filter(|it| !it.is_empty())?;
        (!told.iter().flat_map(|text| text.lines()).any(is_its_heading)).then(|| format!("## {heading}\n\n{passages}"))
    };
    Some(words::join((1..=last).filter_map(one_move), "\n\n")).filter(|draft| !draft.is_empty())
}
