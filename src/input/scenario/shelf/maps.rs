//! A theatre's map, and the one copy that a campaign keeps of its picture.

use std::collections::BTreeMap;

use super::{Origin, Shelf};
use crate::{
    files::{
        Source, file_name, limits,
        yaml::{Document, Field},
    },
    ground::Map,
    input::{
        map::{self, picture},
        scenario::relink::relinked,
    },
};

const MAPS: &str = "maps";

impl Shelf<'_> {
    /// The map that the field holds, or names.
    pub fn map(&mut self, field: Field<'_>) -> Option<Map> {
        if field.is_mapping() {
            return map::read(field, &mut |named| {
                let picture = self.picture(named, self.main, "")?;
                self.moved.entry(named.line()).or_default().push((named.text()?.into(), picture.name.clone()));
                Some(picture)
            });
        }
        let (file, written, mut moved) = (self.fetch(field, MAPS)?, field.text()?.trim(), BTreeMap::new());
        let (copy, folder) = (self.keep(&file, MAPS), &written[..written.len() - file_name(written).len()]);
        let (map, warnings) = field.adopt(map::with_picture(&file, &mut |named| {
            let picture = self.picture(named, &file, folder)?;
            let from_the_copy = "../".repeat(copy.matches('/').count()) + &picture.name;
            moved.insert(named.line(), vec![(named.text()?.into(), from_the_copy)]);
            Some(picture)
        }))?;
        self.guesses.extend(warnings);
        if !moved.is_empty() {
            let text = relinked(&field.adopt(file.text())?, &field.adopt(Document::parse(&file))?, &moved);
            self.copies
                .iter_mut()
                .filter(|(path, _)| *path == copy)
                .for_each(|(_, bytes)| *bytes = text.clone().into());
        }
        Some(map)
    }

    /// Under the path of its copy. `file` names it, and lies in `folder` as the scenario writes that.
    fn picture(&mut self, named: Field<'_>, file: &Source, folder: &str) -> Option<Source> {
        let picture = match self.origin {
            Origin::Disk => picture::beside(file, named)?,
            _ => named.adopt(self.find(&format!("{folder}{}", named.text()?.trim())))?,
        };
        if let Some((path, _)) = self.pictures.iter().find(|(_, bytes)| *bytes == picture.bytes) {
            return Some(Source::new(path, picture.bytes));
        }
        if self.pictures.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() + picture.bytes.len()
            > limits::PHOTOS_BYTES
        {
            let cause = limits::past("the maps' pictures come to more than", limits::PHOTOS_BYTES);
            return named.refuse(cause, "Save smaller copies.");
        }
        named.adopt(picture::size(&picture))?;
        let path = picture::kept_as(&picture);
        self.pictures.push((path.clone(), picture.bytes.clone()));
        Some(Source::new(path, picture.bytes))
    }
}
