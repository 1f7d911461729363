//! An instalment as the umpire hands it in: Markdown, and the photographs that it places.

use std::path::{Path, PathBuf};

use super::result::{missing_photo, open_photo, photos::too_many};
use crate::{
    fault::{Faults, Result},
    files::{Source, file_name, limits, pictures, typed},
};

/// A file, under the name by which a text may place it. A battle's would fill the memory, so each is read in its turn.
#[derive(Clone, Debug)]
pub struct Photograph {
    pub name: String,
    pub path: PathBuf,
}

pub struct Written {
    /// It places every photograph.
    pub text: String,
    /// Each once, with the line that first names it, unless it came apart.
    pub photos: Vec<(Photograph, Option<usize>)>,
    /// The pictures that are named and missing.
    pub faults: Faults,
}

impl Photograph {
    pub fn at(path: &Path) -> Self {
        Self { name: file_name(&path.to_string_lossy()).into(), path: path.into() }
    }

    /// Refused unless it is a picture that can be drawn.
    pub fn open(&self) -> Result<Source> {
        open_photo(&self.name, &self.path)
    }
}

/// The first that is spelt so, or else the first that is spelt alike.
pub fn among<'a>(all: &'a [Photograph], name: &str) -> Option<&'a Photograph> {
    let exact = all.iter().find(|photo| photo.name == name);
    exact.or_else(|| all.iter().find(|photo| pictures::are_alike(&photo.name, name)))
}

/// Those of the `given` that the text does not place follow it. Those `at_hand` are used only if they are named.
pub fn read(source: &Source, given: &[Photograph], at_hand: &[Photograph]) -> Result<Written> {
    let text = source.text()?;
    if text.chars().nth(limits::STORY_LETTERS).is_some() {
        let cause = limits::more_than(limits::STORY_LETTERS, "letters in this instalment");
        return source.refuse(cause, "Make two of it.");
    }
    let mut text = typed::without_controls(text.trim_end());
    let (mut photos, mut faults) = (Vec::<(Photograph, _)>::new(), Faults::default());
    let placed = pictures::placed(&text);
    if placed.len().max(given.len()) > limits::PHOTOS {
        return Err(too_many().in_file(&source.name).into());
    }
    for picture in placed {
        let name = picture.name;
        let among = |all: &[Photograph], name: &str| among(all, name).map(|photo| photo.path.clone());
        let path = among(given, &name)
            .or_else(|| pictures::beside(source, &name))
            .or_else(|| among(given, file_name(&name)))
            .or_else(|| among(at_hand, &name));
        match path {
            None => faults.push(missing_photo(source, &name).at(&source.name, picture.line)),
            Some(_) if photos.iter().any(|(photo, _)| photo.name == name) => {}
            Some(path) => photos.push((Photograph { name, path }, Some(picture.line))),
        }
    }
    let whole = |path: &Path| dunce::canonicalize(path).unwrap_or_else(|_| path.into());
    let mut used: Vec<_> = photos.iter().map(|(photo, _)| whole(&photo.path)).collect();
    for photo in given {
        if !used.contains(&whole(&photo.path)) {
            let name = pictures::name_for(&photo.name, |name| photos.iter().any(|(other, _)| other.name == name));
            text = format!("{text}\n\n{}", pictures::place("", &name));
            used.push(whole(&photo.path));
            photos.push((Photograph { name, path: photo.path.clone() }, None));
        }
    }
    if text.trim().is_empty() {
        return source.refuse("there is nothing to tell", "Write something, or give a photograph.");
    }
    Ok(Written { text: text.trim_start_matches('\n').into(), photos, faults })
}
