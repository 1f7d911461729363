//! The files that a scenario names: where they are found, and the copies that a campaign keeps.

mod maps;

use std::collections::{BTreeMap, HashMap, HashSet};

use include_dir::{Dir, include_dir};

use crate::{
    fault::{Fault, Result, refuse},
    files::{
        Source, file_name, limits, typed,
        yaml::{Document, Field},
    },
    names,
};

pub const MAIN_FILE: &str = "campaign.yaml";
pub const GAMES: &str = "games";
pub const ORDERS_OF_BATTLE: &str = "orders_of_battle";

pub static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/campaign");
static BUILT_IN_PARTS: [Dir<'_>; 2] =
    [include_dir!("$CARGO_MANIFEST_DIR/maps"), include_dir!("$CARGO_MANIFEST_DIR/orders_of_battle")];

#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Disk,
    BuiltIn,
    Given(&'a [Source]),
}

pub struct Shelf<'a> {
    main: &'a Source,
    origin: Origin<'a>,
    bytes_read: usize,
    copies: Vec<(String, Vec<u8>)>,
    /// The copies of the maps' pictures, which have a limit of their own.
    pictures: Vec<(String, Vec<u8>)>,
    /// Each copy's path, by its folder and the name of its original.
    paths: HashMap<(&'static str, String), String>,
    /// In lower case, since some disks do not tell case apart.
    taken: HashSet<String>,
    /// For each line of the scenario, the paths written on it and those of their copies.
    moved: BTreeMap<usize, Vec<(String, String)>>,
    /// For each file that was given, the first path that led to it: its steps, and as it was written.
    found_as: HashMap<String, (Vec<String>, String)>,
    /// How each file was read, where that may not be as it was meant.
    pub guesses: Vec<Fault>,
}

/// A path's folders and file, however it is spelt.
fn steps(path: &str) -> Vec<String> {
    let mut steps = Vec::new();
    for step in path.split(['/', '\\']).filter(|step| !matches!(*step, "" | ".")) {
        if step != ".." || steps.pop_if(|last| last != "..").is_none() {
            steps.push(step.to_lowercase());
        }
    }
    steps
}

impl<'a> Shelf<'a> {
    pub fn new(main: &'a Source, origin: Origin<'a>) -> Self {
        let (copies, pictures, paths, taken, moved, found_as) = Default::default();
        Self {
            main,
            origin,
            bytes_read: main.bytes.len(),
            copies,
            pictures,
            paths,
            taken,
            moved,
            found_as,
            guesses: Vec::from_iter(main.guessed_encoding()),
        }
    }

    /// The file that the field names. A copy goes into `folder`.
    pub fn fetch(&mut self, field: Field<'_>, folder: &'static str) -> Option<Source> {
        let written = field.text()?;
        let source = if self.is_full() { None } else { Some(field.adopt(self.find(written.trim()))?) };
        self.bytes_read += source.as_ref().map_or(0, |source| source.bytes.len());
        let Some(source) = source.filter(|_| !self.is_full()) else {
            let cause = limits::past("the scenario and its files come to more than", limits::TEXT_BYTES);
            return field.refuse(cause, "Check that they are the right files, and take any pictures out of workbooks.");
        };
        let path = self.keep(&source, folder);
        if path != written {
            self.moved.entry(field.line()).or_default().push((written.to_owned(), path));
        }
        Some(source)
    }

    fn is_full(&self) -> bool {
        self.bytes_read > limits::TEXT_BYTES
    }

    fn find(&mut self, path: &str) -> Result<Source> {
        let missing = |cure: &str| Fault::new(format!("{} is not among the files", typed::excerpt(path)), cure);
        match (self.origin, self.main.beside(path)) {
            (Origin::Given(sources), _) => {
                self.among(sources, path)?.ok_or_else(|| missing("Choose it along with the scenario.").into())
            }
            (Origin::Disk, Some(path)) => Source::open(&path).map_err(|faults| {
                // The cure lies in the scenario, so the fault is put at its line.
                let named = |fault: Fault| format!("{} {}", typed::one_line(&path.to_string_lossy()), fault.cause);
                let cure = "Check the name. A path is counted from the scenario's own folder.";
                faults.0.into_iter().map(|fault| Fault::new(named(fault), cure)).collect()
            }),
            _ => {
                let folder = &BUILT_IN_PARTS[usize::from(path.contains(ORDERS_OF_BATTLE))];
                let file = folder.get_file(file_name(path)).ok_or_else(|| missing("Name one that is built in."))?;
                Ok(Source::new(path, file.contents()))
            }
        }
    }

    /// A file that was chosen alone has no folder in its name, so it is found by the rest, if that leaves no doubt.
    fn among(&mut self, sources: &[Source], path: &str) -> Result<Option<Source>, Fault> {
        let (name, folder) = (file_name(path), &self.main.name[..self.main.name.len() - self.main.file_name().len()]);
        let wanted = steps(&format!("{folder}{path}"));
        let mut found: Vec<_> = sources.iter().filter(|source| steps(&source.name) == wanted).collect();
        if found.is_empty() {
            found.extend(sources.iter().filter(|source| source.file_name().eq_ignore_ascii_case(name)));
        }
        let Some(&first) = found.first() else { return Ok(None) };
        let cure = "Choose the folder that holds them all, or give each a name of its own.";
        if found.iter().any(|other| other.bytes != first.bytes) {
            let cause = format!("more than one of the files is named {}, and they differ", typed::excerpt(name));
            return refuse(cause, format!("If one is an old copy, leave it out. {cure}"));
        }
        let (other_steps, other) = self.found_as.entry(first.name.clone()).or_insert((wanted.clone(), path.into()));
        if *other_steps != wanted && found.len() == 1 {
            let [path, other] = [path, other.as_str()].map(typed::excerpt);
            return refuse(format!("there is one file for both {other} and {path}"), cure);
        }
        Ok(Some(first.clone()))
    }

    /// A copy keeps its file's name, which may name its army. A second of that name goes into a numbered folder.
    fn keep(&mut self, source: &Source, folder: &'static str) -> String {
        let original = (folder, source.name.clone());
        if let Some(path) = self.paths.get(&original) {
            return path.clone();
        }
        let name = source.file_name();
        let is_safe = |letter: char| letter.is_alphanumeric() || " .-_()".contains(letter);
        let name = if name.chars().all(is_safe) && !name.starts_with('.') {
            name.to_owned()
        } else {
            format!("{}.{}", names::slug(source.stem()), names::slug(&source.extension()))
        };
        let (mut path, mut number) = (format!("{folder}/{name}"), 1);
        while !self.taken.insert(path.to_lowercase()) {
            number += 1;
            path = format!("{folder}/{number}/{name}");
        }
        self.guesses.extend(source.guessed_encoding());
        self.paths.insert(original, path.clone());
        self.copies.push((path.clone(), source.bytes.clone()));
        path
    }

    /// The scenario, naming the copies, and then the copies.
    pub fn into_files(mut self, document: &Document) -> Result<Vec<(String, Vec<u8>)>> {
        let text = super::relink::relinked(&self.main.text()?, document, &self.moved);
        self.copies.insert(0, (MAIN_FILE.into(), text.into_bytes()));
        self.copies.append(&mut self.pictures);
        Ok(self.copies)
    }
}
