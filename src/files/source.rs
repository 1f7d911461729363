//! A file's bytes, and its text in whatever encoding it was saved.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{limits, typed};
use crate::fault::{Fault, Result};

/// The country by whose habits a doubtful encoding is guessed. A few accents fit several, and most are Western.
const WESTERN: &[u8] = b"fr";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// As messages name it.
    pub name: String,
    pub bytes: Vec<u8>,
    /// Where the files that it names are found. None for what did not come from the disk, and so may not reach it.
    folder: Option<PathBuf>,
    /// Those that came with it, if it did not come from the disk.
    others: Option<Arc<[Source]>>,
}

impl Source {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), folder: None, others: None }
    }

    /// The files that it names are found among these, by their names alone.
    pub fn among(self, others: Arc<[Self]>) -> Self {
        Self { others: Some(others), ..self }
    }

    /// The file of that name that came with it.
    pub fn given(&self, path: &str) -> Option<Self> {
        let others = self.others.as_ref()?;
        let found = others.iter().find(|other| other.file_name().eq_ignore_ascii_case(file_name(path)))?;
        Some(found.clone().among(Arc::clone(others)))
    }

    /// The file that a path in this one names, whether it came with it or lies beside it.
    pub fn companion(&self, path: &str) -> Option<Result<Self>> {
        self.given(path).map(Ok).or_else(|| self.beside(path).filter(|it| it.is_file()).map(|it| Self::open(&it)))
    }

    /// `-` is standard input.
    pub fn read(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Self::drain(io::stdin().lock(), Path::new("standard input"));
        }
        Self::open(path)
    }

    /// For a path that another file gives, where `-` is only a name.
    pub fn open(path: &Path) -> Result<Self> {
        Self::drain(File::open(path).map_err(|error| Fault::io(path, "read", &error))?, path)
    }

    /// The rest of a file that is open.
    pub fn drain(reader: impl Read, path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        let read = reader.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| Fault::io(path, "read", &error))?;
        let source =
            Self { name: path.display().to_string(), bytes, folder: path.parent().map(Path::to_owned), others: None };
        source.no_larger_than(limits::FILE_BYTES)?;
        Ok(source)
    }

    pub fn no_larger_than(&self, limit: usize) -> Result<()> {
        if self.bytes.len() <= limit {
            return Ok(());
        }
        self.refuse(limits::past("the file is larger than", limit), "Check that it is the right file, or divide it.")
    }

    /// Where a path written in this file leads, if this file came from the disk.
    pub fn beside(&self, path: &str) -> Option<PathBuf> {
        let folder = self.folder.as_ref()?;
        let as_written = folder.join(path);
        // It may have been written on Windows.
        Some(if as_written.exists() { as_written } else { folder.join(path.replace('\\', "/")) })
    }

    /// The name without its folders.
    pub fn file_name(&self) -> &str {
        file_name(&self.name)
    }

    /// The file name without its ending.
    pub fn stem(&self) -> &str {
        self.file_name().rsplit_once('.').map_or(self.file_name(), |(stem, _)| stem)
    }

    /// In lower case, without the dot.
    pub fn extension(&self) -> String {
        self.file_name().rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default()
    }

    /// A fault of the whole file.
    pub fn fault(&self, cause: impl Into<String>, cure: impl Into<String>) -> Fault {
        Fault::new(cause, cure).in_file(&self.name)
    }

    pub fn refuse<T, E: From<Fault>>(&self, cause: impl Into<String>, cure: impl Into<String>) -> Result<T, E> {
        Err(self.fault(cause, cure).into())
    }

    /// The text, with no byte-order mark and with `\n` at the end of each line.
    pub fn text(&self) -> Result<String> {
        if self.bytes.starts_with(b"{\\rtf") || self.bytes.starts_with(b"%PDF-") {
            return self.refuse("this is a document, not plain text", "Save it as plain text.");
        }
        let (text, encoding, damaged) = self.decoded();
        // Some programs pad a file, or end it as DOS did.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
        if text.contains('\0') {
            return self.refuse("this is not a text file", "Save it as plain text, in UTF-8 if you are asked.");
        }
        let text = plain_line_ends(text);
        if damaged {
            let line = text.split('\n').position(|line| line.contains('\u{fffd}')).unwrap_or(0) + 1;
            let cause = format!("a letter here is not {}, as the rest of the file is", encoding.name());
            return Err(Fault::new(cause, "Type it again, and save the file as UTF-8.").at(&self.name, line).into());
        }
        Ok(text)
    }

    /// Says how text that is not Unicode was read, since a short file may fit several encodings.
    pub fn guessed_encoding(&self) -> Option<Fault> {
        // Workbooks and UTF-16 are full of noughts.
        if str::from_utf8(&self.bytes).is_ok() || self.bytes.contains(&0) {
            return None;
        }
        let (text, encoding, _) = self.decoded();
        let (line, _) = (1..).zip(text.lines()).find(|(_, line)| encoding != UTF_8 && !line.is_ascii())?;
        let word = text.split(|sign: char| sign.is_ascii() && !sign.is_alphanumeric()).find(|word| !word.is_ascii())?;
        let cause = format!("this is not Unicode, and was read as {}: \"{}\"", encoding.name(), typed::excerpt(word));
        Some(Fault::new(cause, "If that is misspelt, save the file as UTF-8.").at(&self.name, line))
    }

    /// With the encoding that it was read in, and whether some of it did not fit.
    fn decoded(&self) -> (Cow<'_, str>, &'static Encoding, bool) {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&self.bytes, true);
        detector.guess(Some(WESTERN), Utf8Detection::Allow).decode(&self.bytes)
    }
}

/// The last part of a path from any system.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

fn plain_line_ends(text: &str) -> String {
    let mut text = Cow::from(text);
    for end in ["\r\r\n", "\r\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"] {
        if text.contains(end) {
            text = text.replace(end, "\n").into();
        }
    }
    text.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(bytes: impl Into<Vec<u8>>) -> Result<String> {
        Source::new("a.txt", bytes).text()
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let plain = "14 Légère marches to Königslutter\n";
        let marked = format!("\u{feff}{plain}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let windows = encoding_rs::WINDOWS_1252.encode(plain).0.into_owned();
        for bytes in [little, big, windows, marked.into(), plain.into()] {
            assert_eq!(text(bytes).unwrap(), plain);
        }
        let russian = "Первый корпус идёт на Лейпциг";
        assert_eq!(text(encoding_rs::WINDOWS_1251.encode(russian).0).unwrap(), russian);
    }

    #[test]
    fn a_western_name_is_read_from_one_accent_and_the_guess_is_told() {
        for name in ["Légère", "Königslutter", "Castaños", "Bülow", "Châlons", "Guimarães", "Forlì", "Århus"] {
            let text = format!("Corps\n{name},1\n");
            let source = Source::new("a.csv", encoding_rs::WINDOWS_1252.encode(&text).0);
            assert_eq!(source.text().unwrap(), text);
            let told = source.guessed_encoding().unwrap().to_string();
            assert!(
                told.contains(&format!("line 2: this is not Unicode, and was read as windows-1252: \"{name}\"")),
                "{told}"
            );
            assert_eq!(Source::new("a.csv", text).guessed_encoding(), None);
        }
    }

    #[test]
    fn every_line_end_is_one_line() {
        assert_eq!(text("a\r\nb\rc\nd\r\r\ne\u{2028}").unwrap(), "a\nb\nc\nd\ne\n");
    }

    #[test]
    fn a_stray_byte_in_marked_utf_8_is_refused_by_line() {
        let faults = text(["\u{feff}Légère\nK".as_bytes(), b"\xf6sen"].concat()).unwrap_err();
        assert_eq!(faults.0[0].line, Some(2));
    }

    #[test]
    fn an_endless_file_is_not_read_to_its_end() {
        let faults = Source::drain(io::repeat(b'a'), Path::new("endless")).unwrap_err();
        assert!(faults.to_string().contains("larger than 32 MB"));
    }
}
