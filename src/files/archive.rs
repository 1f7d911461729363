//! The archive that a workbook or a Word document is, measured before it is opened.

use std::{
    fmt::Display,
    io::{self, Cursor, Read, Write},
};

use zip::{CompressionMethod, ZipArchive, ZipWriter, result::ZipError, write::SimpleFileOptions};

use super::{
    Source, limits, scan, typed,
    xml::{self, Piece},
};
use crate::fault::Fault;

pub const ZIP: &[u8] = b"PK\x03\x04";
/// How `.xls`, `.doc` and Outlook's `.msg` begin, and any Office file with a password.
pub const OLD: &[u8] = b"\xd0\xcf\x11\xe0";

/// Files, by their paths, as one zip file.
pub fn pack(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>, Fault> {
    let packed = || -> Result<_, ZipError> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            let method = if scan::is_jpeg(bytes) { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            zip.start_file(path, SimpleFileOptions::default().compression_method(method))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    packed().map_err(|error| Fault::new(format!("the files could not be packed: {error}"), "Try again."))
}

/// The files, with those of any `.zip` in its place. A Mac's notes on them are left out.
pub fn unpacked(files: Vec<Source>) -> Result<Vec<Source>, Fault> {
    let (mut all, mut room) = (Vec::new(), (limits::PHOTOS_BYTES + limits::TEXT_BYTES) as u64);
    for file in files {
        if file.extension() != "zip" {
            all.push(file);
            continue;
        }
        let damaged = |error: ZipError| damaged("zip file", error).in_file(&file.name);
        let mut zip = ZipArchive::new(Cursor::new(&file.bytes)).map_err(damaged)?;
        if zip.len() > limits::ARCHIVE_PARTS {
            return file.refuse(limits::more_than(limits::ARCHIVE_PARTS, "files"), "Pack only the scenario.");
        }
        for place in 0..zip.len() {
            let (part, mut bytes) = (zip.by_index(place).map_err(damaged)?, Vec::new());
            let name = typed::one_line(&String::from_utf8_lossy(part.name_raw()));
            part.take(room.min(limits::FILE_BYTES as u64) + 1)
                .read_to_end(&mut bytes)
                .map_err(|it| damaged(it.into()))?;
            let too_large = || file.fault("it unpacks to more than a scenario can be", "Pack only the scenario.");
            room = room
                .checked_sub(bytes.len() as u64)
                .filter(|_| bytes.len() <= limits::FILE_BYTES)
                .ok_or_else(too_large)?;
            let is_a_note = name.split('/').any(|step| step.starts_with('.') || step == "__MACOSX");
            all.extend((!name.ends_with('/') && !is_a_note).then(|| Source::new(name, bytes)));
        }
    }
    Ok(all)
}

pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// "workbook".
    kind: &'static str,
    /// A part may be linked to many times, and each reading counts.
    read: usize,
}

/// From one part to another.
pub struct Link {
    pub id: String,
    /// Such as `comments`.
    pub kind: String,
    pub part: String,
}

pub fn damaged(kind: &str, error: impl Display) -> Fault {
    let cause = format!("this cannot be read as a {kind}: {}", typed::excerpt(&error.to_string()));
    Fault::new(cause, "Open it, and save it again.")
}

impl<'a> Package<'a> {
    /// Unpacks every part to nowhere, since the sizes that an archive declares need not be true.
    pub fn open(bytes: &'a [u8], kind: &'static str) -> Result<Self, Fault> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(kind, error))?;
        let mut package = Self { archive, kind, read: 0 };
        if package.archive.len() > limits::ARCHIVE_PARTS {
            return Err(package.too_much(limits::more_than(limits::ARCHIVE_PARTS, &format!("parts in the {kind}"))));
        }
        let mut room = limits::UNPACKED_BYTES as u64;
        for place in 0..package.archive.len() {
            let part = package.archive.by_index(place).map_err(|error| damaged(kind, error))?;
            let is_styles = part.name_raw().to_ascii_lowercase().ends_with(b"styles.xml");
            let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|error| damaged(kind, error))?;
            if is_styles && size > limits::STYLES_BYTES as u64 {
                let limit = limits::megabytes(limits::STYLES_BYTES);
                return Err(
                    package.too_much(format!("the {kind} has more than {limit} of formats, which is the limit"))
                );
            }
            room = room.checked_sub(size).ok_or_else(|| package.too_large())?;
        }
        Ok(package)
    }

    fn too_large(&self) -> Fault {
        self.too_much(limits::past(&format!("the {} unpacks to more than", self.kind), limits::UNPACKED_BYTES))
    }

    fn too_much(&self, cause: String) -> Fault {
        Fault::new(cause, format!("Copy just what is wanted into a new {}, and save that.", self.kind))
    }

    pub fn has(&self, name: &str) -> bool {
        self.archive.index_for_name(name).is_some()
    }

    /// Empty if there is no such part.
    pub fn part(&mut self, name: &str) -> Result<String, Fault> {
        let text = match self.archive.by_name(name) {
            Ok(part) => io::read_to_string(part).map_err(|error| damaged(self.kind, error))?,
            Err(ZipError::FileNotFound) => String::new(),
            Err(error) => return Err(damaged(self.kind, error)),
        };
        self.read += text.len();
        if self.read > limits::UNPACKED_BYTES { Err(self.too_large()) } else { Ok(text) }
    }

    /// Those of the package itself, if `name` is empty.
    pub fn links(&mut self, name: &str) -> Result<Vec<Link>, Fault> {
        let (folder, file) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
        let mut links = Vec::new();
        xml::read(&self.part(&format!("{folder}_rels/{file}.rels"))?, |piece| {
            if let Piece::Open(link) = piece
                && let [Some(id), Some(kind), Some(target)] = ["Id", "Type", "Target"].map(|key| link.get(key))
            {
                let kind = kind.rsplit('/').next().unwrap_or_default().to_owned();
                links.push(Link { id, kind, part: resolve(folder, &target) });
            }
            Ok(())
        })?;
        Ok(links)
    }
}

fn resolve(folder: &str, target: &str) -> String {
    let mut path = Vec::new();
    for step in folder.split('/').filter(|_| !target.starts_with('/')).chain(target.split('/')) {
        match step {
            "" | "." => {}
            ".." => _ = path.pop(),
            _ => path.push(step),
        }
    }
    path.join("/")
}
