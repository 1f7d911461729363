//! The photographs that come with a battle report.

use std::{io::Cursor, path::Path};

use image::{ImageFormat, ImageReader};

use crate::{
    fault::{Fault, Faults, Result, refuse},
    files::{Source, file_name, limits, pictures, typed, yaml::Field},
};

/// Those that can be used. Each is named by a path from the report's own folder.
pub fn read<'a>(report: &Source, named: impl Iterator<Item = Field<'a>>) -> Vec<Source> {
    let (mut photos, mut bytes) = (Vec::new(), 0);
    for (place, field) in named.enumerate() {
        if place == limits::PHOTOS {
            field.adopt::<()>(Err(too_many()));
            break;
        }
        let Some(photo) = fetch(report, field) else { continue };
        bytes += photo.bytes.len();
        if bytes > limits::PHOTOS_BYTES {
            field.adopt::<()>(Err(too_heavy()));
            break;
        }
        photos.push(photo);
    }
    photos
}

fn fetch(report: &Source, field: Field<'_>) -> Option<Source> {
    let name = field.text()?.trim();
    let Some(path) = pictures::beside(report, name).or_else(|| report.beside(name)) else {
        let cause = format!("{} did not come with the report", typed::excerpt(name));
        return field.refuse(cause, "Take it out of photos, and add it apart.");
    };
    field.adopt(open(name, &path))
}

/// Finds each picture that a report's story places: among its `photos`, beside it, or among those that are `kept`
/// already. The story then names it by its `place` in the archive, and `photos` has any that it lacked.
pub fn place(
    report: &Source,
    story: &mut String,
    photos: &mut Vec<Source>,
    kept: &[String],
    place: impl Fn(&Source) -> String,
) -> Result<()> {
    let mut faults = Faults::default();
    let mut find = |name: &str| -> Result<String> {
        if kept.iter().any(|kept| kept == name) {
            return Ok(name.into());
        }
        let photo = match pictures::beside(report, name) {
            Some(path) => open(name, &path)?,
            None => {
                let given = photos.iter().find(|photo| pictures::are_alike(photo.file_name(), file_name(name)));
                return Ok(place(given.ok_or_else(|| missing(report, name))?));
            }
        };
        let kept = place(&photo);
        if photos.iter().all(|other| other.bytes != photo.bytes) {
            if photos.iter().chain([&photo]).map(|photo| photo.bytes.len()).sum::<usize>() > limits::PHOTOS_BYTES {
                return Err(too_heavy().into());
            }
            photos.push(photo);
        }
        Ok(kept)
    };
    if pictures::placed(story).len() > limits::PHOTOS {
        return Err(too_many().in_file(&report.name).into());
    }
    let (text, typed) = (report.text().unwrap_or_default(), story.clone());
    *story = pictures::replace(&typed, |picture| match find(&picture.name) {
        Ok(kept) => (kept != picture.name).then(|| pictures::place(&picture.caption, &kept)),
        Err(refusal) => {
            let at = text.find(&typed[picture.range.clone()]).or_else(|| text.find(&picture.name));
            let line = at.map(|at| text[..at].matches('\n').count() + 1);
            faults.0.extend(refusal.0.into_iter().map(|fault| Fault { line, ..fault.in_file(&report.name) }));
            None
        }
    });
    faults.or(())
}

/// For a picture that a text places.
pub fn missing(text: &Source, name: &str) -> Fault {
    let (is_a_file, name) = (text.beside("").is_some(), typed::excerpt(name));
    match is_a_file {
        _ if name.is_empty() => Fault::new("this picture names no file", "Write it as ![Caption](move-1.jpg)."),
        true => Fault::new(format!("there is no picture {name} beside this file"), "Check its name, or put it there."),
        false => Fault::new(format!("there is no photograph {name}"), "Add it, or take it out of the text."),
    }
}

/// Under the name by which it was asked for. Its faults are for the line that names it.
pub fn open(name: &str, path: &Path) -> Result<Source> {
    let named = |fault: Fault| Fault::new(format!("{}: {}", path.display(), fault.cause), fault.cure);
    let mut photo = Source::open(path).map_err(|faults| faults.0.into_iter().map(named).collect::<Faults>())?;
    photo.name = name.into();
    Ok(check(&photo).map(|()| photo)?)
}

pub fn too_many() -> Fault {
    Fault::new(limits::more_than(limits::PHOTOS, "photographs"), "Choose the best.")
}

fn too_heavy() -> Fault {
    Fault::new(limits::past("the photographs come to more than", limits::PHOTOS_BYTES), "Put some in an instalment.")
}

/// Whether it is a JPEG or PNG of a size that can be drawn. Only its header is read.
pub fn check(photo: &Source) -> Result<(), Fault> {
    let name = typed::excerpt(photo.file_name());
    let format =
        image::guess_format(&photo.bytes).ok().filter(|format| matches!(format, ImageFormat::Jpeg | ImageFormat::Png));
    let size =
        format.and_then(|format| ImageReader::with_format(Cursor::new(&photo.bytes), format).into_dimensions().ok());
    match size {
        None => refuse(format!("{name} is not a JPEG or PNG picture"), "Save it as one of those."),
        Some((width, height)) if u64::from(width) * u64::from(height) > limits::PHOTO_MEGAPIXELS << 20 => {
            let most = limits::PHOTO_MEGAPIXELS;
            let cause = format!("{name} is {width} by {height} pixels, and the limit is {most} megapixels");
            refuse(cause, "Save a smaller copy.")
        }
        Some(_) => Ok(()),
    }
}
