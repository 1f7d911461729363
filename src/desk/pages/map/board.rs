//! What board.js needs in order to lay its squares over a picture.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    engine::Theatre,
    forces::{ArmyId, Unit},
    ground::Square,
    reports::map::{CounterKind, Picture, SQUARE},
};

#[derive(Serialize)]
pub struct Board {
    /// Its address.
    picture: String,
    width: f32,
    height: f32,
    left: f32,
    top: f32,
    cell: f32,
    columns: u16,
    rows: u16,
    /// What the picture shows in a square, in words.
    notes: BTreeMap<Square, String>,
    pub pieces: Vec<Piece>,
}

/// A corps or a headquarters that can be chosen.
#[derive(Serialize)]
pub struct Piece {
    name: String,
    army: String,
    /// Its marker.
    side: String,
    square: Square,
    is_headquarters: bool,
}

impl Board {
    pub fn of(picture: &Picture, address: String) -> Self {
        let (map, layout) = (&picture.map, picture.layout());
        let towns = map.towns().iter().map(|town| (town.square, town.name.clone()));
        let counters = picture.counters.iter().map(|counter| {
            let words = match counter.kind {
                CounterKind::Headquarters => format!("headquarters of {}", counter.name),
                _ if counter.name.is_empty() => {
                    format!("{} {corps} seen", picture.sides[counter.side.index()], corps = picture.period.words.corps)
                }
                _ => counter.name.clone(),
            };
            (counter.square, words)
        });
        let mut notes = BTreeMap::<_, String>::new();
        let marks = picture.marks.iter().map(|mark| (mark.square, mark.in_words(&picture.sides)));
        for (square, words) in towns.chain(counters).chain(marks) {
            notes.entry(square).and_modify(|note| *note += &format!(", {words}")).or_insert(words);
        }
        Self {
            picture: address,
            width: layout.width,
            height: layout.height,
            left: layout.origin.0,
            top: layout.origin.1,
            cell: SQUARE,
            columns: map.columns(),
            rows: map.rows(),
            notes,
            pieces: Vec::new(),
        }
    }

    /// Lets the corps and headquarters of one army be chosen, or those of all.
    pub fn with_pieces(self, theatre: &Theatre, only: Option<ArmyId>) -> Self {
        let piece = |unit: Unit| {
            let (id, name) = (theatre.army_of(unit), theatre.name_of(unit).into());
            let square = theatre.square_of(unit).filter(|_| only.is_none_or(|only| only == id))?;
            Some(Piece {
                name,
                army: theatre[id].name.clone(),
                side: theatre.livery(theatre[id].side).marker(),
                square,
                is_headquarters: matches!(unit, Unit::Headquarters(_)),
            })
        };
        Self { pieces: theatre.units().filter_map(piece).collect(), ..self }
    }
}
