//! A map drawn in a spreadsheet, a cell for each square.

use std::collections::HashMap;

use super::{
    frame::Frame,
    sketch::{Drawn, Sketch, Vocabulary},
};
use crate::{
    fault::{Fault, Faults, Result, refuse},
    files::{
        Source, limits,
        sheet::{self, Row, Spread},
        typed,
    },
    ground::Square,
    words,
};

pub fn read(source: &Source, vocabulary: &Vocabulary) -> Result<Sketch> {
    let in_file = |fault: Fault| fault.in_file(&source.name);
    let is_terrain = |text: &str| contents(text, vocabulary).is_ok_and(|(_, town)| town.is_none());
    let sheet = sheet::read_all(source, Spread::Area(&is_terrain))?.into_iter().next().unwrap_or_default();
    let mut rows = sheet.rows;
    if rows.iter().all(|row| row.cells.len() <= 1) {
        rows.iter_mut().take(limits::MAP_SIDE + 1).for_each(|row| split_typed_row(row, vocabulary));
    }
    let frame = Frame::find(&rows, is_terrain).map_err(in_file)?;
    let name = frame.title.map(typed::excerpt).unwrap_or_default();
    let mut sketch = Sketch::new(name, frame.columns.len(), frame.rows.len()).map_err(in_file)?;
    let mut faults: Faults = sketch.too_small().map(in_file).into_iter().collect();
    let (mut known, mut blanks) = (HashMap::new(), Vec::new());
    let cells = frame.rows.iter().zip(0..).flat_map(|(row, south)| {
        frame.columns.clone().zip(0..).map(move |(column, east)| (row.line, Square::new(east, south), row.cell(column)))
    });
    for (line, square, text) in cells {
        if faults.0.len() == limits::FAULTS || known.len() > 2 * limits::TOWNS {
            faults.push(source.fault("there are more faults or towns than can be listed", "Check that this is a map."));
            break;
        }
        blanks.extend(text.is_empty().then_some(square));
        let drawn = known.entry(text).or_insert_with(|| contents(text, vocabulary)).clone();
        let drawn = drawn.map_err(|fault| Fault::new(format!("at {square}, {}", fault.cause), fault.cure));
        let done = drawn.and_then(|(drawn, town)| {
            sketch.draw(square, drawn);
            town.map_or(Ok(()), |name| sketch.name_town(square, &name))
        });
        faults.0.extend(done.err().map(|fault| fault.at(&source.name, line)));
    }
    sketch.warnings.extend(warnings(source, &frame, &blanks));
    let left_out =
        |what| source.fault(format!("the map leaves out {what}"), "If it is wanted, show it and save again.");
    sketch.warnings.extend(sheet.left_out.iter().take(limits::FAULTS).map(left_out));
    faults.or(sketch)
}

fn warnings(source: &Source, frame: &Frame<'_>, blanks: &[Square]) -> impl Iterator<Item = Fault> {
    let notes = frame.notes_from.map(|line| {
        Fault::new("from here on nothing was read", "If it is part of the map, number the row.").at(&source.name, line)
    });
    let gaps = blanks.first().filter(|_| frame.is_filled_in()).map(|first| {
        let cause = format!("{}, from {first} on", words::count(blanks.len(), "square is blank", "squares are blank"));
        source.fault(cause, "A blank square is open ground.")
    });
    notes.into_iter().chain(gaps)
}

/// A row typed as text, with or without spaces between its marks.
fn split_typed_row(row: &mut Row, vocabulary: &Vocabulary) {
    let text = row.cell(0);
    let is_marks = |text: &str| text.chars().all(|mark| vocabulary.meaning(&mark.to_string()).is_some());
    let words: Vec<_> = text.split_whitespace().take(limits::MAP_SIDE + 2).collect();
    row.cells = match words[..] {
        [marks] if is_marks(marks) => marks.chars().take(limits::MAP_SIDE + 1).map(String::from).collect(),
        _ if words.iter().any(|word| word.len() == 1 || vocabulary.meaning(word).is_some()) => {
            words.into_iter().map(str::to_owned).collect()
        }
        _ => return,
    };
}

/// What one cell draws, and the name of its town: `w`, `Woods`, `hills + road`, `Gotha`, `Gotha (road)`, `town: Hall`.
fn contents(text: &str, vocabulary: &Vocabulary) -> Result<(Drawn, Option<String>), Fault> {
    if let Some(drawn) = vocabulary.meaning(text) {
        return Ok((drawn, None));
    }
    if text.len() > 4 * limits::NAME_LETTERS {
        return refuse("the cell is too long for a town's name", "Shorten it.");
    }
    let text = text.replace('+', ",+,");
    let (mut drawn, mut names) = (Drawn::default(), Vec::new());
    for part in text.split([',', ';', '/', '&', '(', ')', ':', '\n']).map(str::trim) {
        // `+` is a road, but not where it joins two words.
        if part.is_empty() || typed::is_nothing(part) || (part == "+" && !text.ends_with(',') && !text.starts_with(','))
        {
            continue;
        }
        let (more, name) = phrase(part, vocabulary);
        if drawn.terrain.zip(more.terrain).is_some_and(|(one, other)| one != other) && !more.road && !drawn.road {
            return refuse("there are two kinds of terrain", "A square has one (rule 1.3): keep the chief.");
        }
        drawn = drawn.under(more);
        names.extend(name);
    }
    let Some(name) = names.first() else { return Ok((drawn, None)) };
    let looks_like_a_name =
        name.chars().count() > 1 && name.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase());
    if drawn.town || (looks_like_a_name && vocabulary.slip_for(name).is_none()) {
        return Ok((drawn, Some(names.join(" "))));
    }
    let name = typed::excerpt(name);
    let cure = format!("{} If it is a town, write \"town: {name}\".", vocabulary.hint(&name));
    refuse(format!("\"{name}\" is no terrain"), cure)
}

/// Takes the words of terrain off each end. What is left is a name. A capital keeps a word in it, as in Sankt Wood.
fn phrase(part: &str, vocabulary: &Vocabulary) -> (Drawn, Option<String>) {
    let words: Vec<_> = part.split_whitespace().collect();
    let all_known = words.iter().try_fold(Drawn::default(), |drawn, word| Some(drawn.under(vocabulary.meaning(word)?)));
    if let Some(drawn) = vocabulary.meaning(part).or(all_known) {
        return (drawn, None);
    }
    let meaning = |word: &&&str| {
        vocabulary.meaning(word).filter(|_| !word.starts_with(char::is_uppercase) || word.eq_ignore_ascii_case("road"))
    };
    let before: Vec<_> = words.iter().map_while(|word| meaning(&word)).collect();
    let after: Vec<_> = words.iter().rev().map_while(|word| meaning(&word)).collect();
    let name = words[before.len()..words.len() - after.len()].join(" ");
    (before.into_iter().chain(after).fold(Drawn::default(), Drawn::under), Some(name))
}
