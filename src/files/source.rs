//! A file's bytes, and its text in whatever encoding it was saved.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::limits;
use crate::fault::{Fault, Result};

/// How much of a file is looked at to tell its encoding.
const SAMPLE: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// As messages name it.
    pub name: String,
    pub bytes: Vec<u8>,
    /// Where the files that it names are found. None for what did not come from the disk, and so may not reach it.
    folder: Option<PathBuf>,
}

impl Source {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), folder: None }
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
        let source = Self { name: path.display().to_string(), bytes, folder: path.parent().map(Path::to_owned) };
        source.no_larger_than(limits::FILE_BYTES)?;
        Ok(source)
    }

    pub fn no_larger_than(&self, limit: usize) -> Result<()> {
        if self.bytes.len() <= limit {
            return Ok(());
        }
        let cause = format!("the file is larger than {}, which is the limit", limits::megabytes(limit));
        Err(self.fault(cause, "Check that it is the right file, or divide it.").into())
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

    /// The text, with no byte-order mark and with `\n` at the end of each line.
    pub fn text(&self) -> Result<String> {
        let (encoding, mark) = match Encoding::for_bom(&self.bytes) {
            Some(marked) => marked,
            None => (self.unmarked_encoding()?, 0),
        };
        let (text, damaged) = encoding.decode_without_bom_handling(&self.bytes[mark..]);
        // Some programs pad a file, or end it as DOS did.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
        if text.contains('\0') {
            return Err(self
                .fault("this is not a text file", "Save it as plain text, in UTF-8 if you are asked.")
                .into());
        }
        let text = plain_line_ends(text);
        if damaged {
            let line = text.split('\n').position(|line| line.contains('\u{fffd}')).unwrap_or(0) + 1;
            let cause = format!("a letter here is not {}, as the rest of the file is", encoding.name());
            return Err(Fault::new(cause, "Type it again, and save the file as UTF-8.").at(&self.name, line).into());
        }
        Ok(text)
    }

    fn unmarked_encoding(&self) -> Result<&'static Encoding> {
        if self.bytes.starts_with(b"{\\rtf") || self.bytes.starts_with(b"%PDF-") {
            return Err(self.fault("this is a document, not plain text", "Save it as plain text.").into());
        }
        Ok(utf_16(&self.bytes)
            .unwrap_or_else(|| if is_mostly_utf_8(&self.bytes) { UTF_8 } else { legacy(&self.bytes) }))
    }
}

/// The last part of a path from any system.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Spaces, digits and line ends have a zero byte in UTF-16, always on the same side.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes[..bytes.len().min(SAMPLE)].chunks_exact(2);
    let enough = pairs.len() / 8;
    let little = pairs.clone().filter(|pair| pair[0] != 0 && pair[1] == 0).count();
    let big = pairs.filter(|pair| pair[0] == 0 && pair[1] != 0).count();
    let (most, fewest) = (little.max(big), little.min(big));
    (most > enough && most > 4 * fewest).then_some(if little > big { UTF_16LE } else { UTF_16BE })
}

/// UTF-8 with a stray byte is still UTF-8: read any other way, all its accents would turn to nonsense in silence.
fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= bad
}

fn legacy(bytes: &[u8]) -> &'static Encoding {
    let telling_lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = telling_lines.flatten().copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE);
    detector.guess(None, Utf8Detection::Deny)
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
        let little: Vec<u8> = plain.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = plain.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let marked = [b"\xff\xfe".as_slice(), &little].concat();
        let windows = encoding_rs::WINDOWS_1252.encode(plain).0.into_owned();
        for bytes in [little, big, marked, windows, format!("\u{feff}{plain}").into()] {
            assert_eq!(text(bytes).unwrap(), plain);
        }
        let russian = "Первый корпус идёт на Лейпциг";
        assert_eq!(text(encoding_rs::WINDOWS_1251.encode(russian).0).unwrap(), russian);
    }

    #[test]
    fn every_line_end_is_one_line() {
        assert_eq!(text("a\r\nb\rc\nd\r\r\ne\u{2028}").unwrap(), "a\nb\nc\nd\ne\n");
    }

    #[test]
    fn a_stray_byte_in_utf_8_is_refused_by_line() {
        let faults = text(["Légère\nK".as_bytes(), b"\xf6sen"].concat()).unwrap_err();
        assert_eq!(faults.0[0].line, Some(2));
    }

    #[test]
    fn an_endless_file_is_not_read_to_its_end() {
        let faults = Source::drain(io::repeat(b'a'), Path::new("endless")).unwrap_err();
        assert!(faults.to_string().contains("larger than 32 MB"));
    }
}
