//! The built-in type: measuring text, and making it fit.

use std::sync::{Arc, LazyLock};

use resvg::usvg::{self, fontdb};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Plain,
    Bold,
    /// For titles and towns.
    Serif,
}

/// Every face that is built in. A book may use them all, and a drawing those of [`Font`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Roman,
    Italic,
    Bold,
    /// For small headings.
    Label,
    /// For letters that the others lack. It has all that are [`printable`].
    Spare,
}

impl Face {
    pub(super) const ALL: [Self; 5] = [Self::Roman, Self::Italic, Self::Bold, Self::Label, Self::Spare];

    pub(super) fn file(self) -> &'static [u8] {
        match self {
            Self::Roman => dejavu::serif_condensed::regular(),
            Self::Italic => dejavu::serif_condensed::italic(),
            Self::Bold => dejavu::serif_condensed::bold(),
            Self::Label => dejavu::sans_condensed::bold(),
            Self::Spare => dejavu::sans_condensed::regular(),
        }
    }

    /// Its number, and its width in ems. None if this face lacks the letter.
    pub(super) fn glyph(self, letter: char) -> Option<(u16, f32)> {
        static FACES: LazyLock<[Option<ttf_parser::Face>; 5]> =
            LazyLock::new(|| Face::ALL.map(|face| ttf_parser::Face::parse(face.file(), 0).ok()));
        let face = FACES[self as usize].as_ref()?;
        let glyph = face.glyph_index(letter)?;
        Some((glyph.0, f32::from(face.glyph_hor_advance(glyph)?) / f32::from(face.units_per_em())))
    }
}

static OPTIONS: LazyLock<usvg::Options<'static>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    for font in Font::ALL {
        // Named here, because the files call themselves plain DejaVu with a narrow stretch.
        fonts.push_face_info(fontdb::FaceInfo {
            id: fontdb::ID::dummy(),
            source: fontdb::Source::Binary(Arc::new(font.face().file())),
            index: 0,
            families: vec![(font.family().into(), fontdb::Language::English_UnitedStates)],
            post_script_name: format!("{font:?}"),
            style: fontdb::Style::Normal,
            weight: if font == Font::Plain { fontdb::Weight::NORMAL } else { fontdb::Weight::BOLD },
            stretch: fontdb::Stretch::Normal,
            monospaced: false,
        });
    }
    usvg::Options { fontdb: Arc::new(fonts), ..usvg::Options::default() }
});

/// Reads one of our own drawings, with the built-in type and no other.
pub fn parse(svg: &str) -> Result<usvg::Tree, usvg::Error> {
    usvg::Tree::from_str(svg, &OPTIONS)
}

impl Font {
    const ALL: [Self; 3] = [Self::Plain, Self::Bold, Self::Serif];

    fn face(self) -> Face {
        match self {
            Self::Plain => Face::Spare,
            Self::Bold => Face::Label,
            Self::Serif => Face::Bold,
        }
    }

    pub fn family(self) -> &'static str {
        if self == Self::Serif { "DejaVu Serif Condensed" } else { "DejaVu Sans Condensed" }
    }

    /// In ems. None if this font lacks the letter.
    fn advance(self, letter: char) -> Option<f32> {
        Some(self.face().glyph(letter)?.1)
    }

    fn advance_or_borrowed(self, letter: char) -> Option<f32> {
        self.advance(letter).or_else(|| Self::Plain.advance(letter))
    }

    pub fn at(self, size: f32) -> Type {
        Type { font: self, size }
    }
}

/// The text on one line. Letters that the type lacks are spelt in Latin ones, which is better than empty boxes.
pub fn printable(text: &str) -> String {
    /// A longer pile of accents would climb out of its line.
    const MOST_ACCENTS: usize = 2;
    let (mut plain, mut accents) = (String::with_capacity(text.len()), 0);
    for letter in text.nfc() {
        match (letter, Font::Plain.advance(letter)) {
            _ if letter.is_control() || letter.is_whitespace() => plain.push(' '),
            ('\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}', _) => {}
            (_, None) => plain.extend(deunicode::deunicode_char(letter).unwrap_or("?").matches(|c: char| c >= ' ')),
            (_, Some(advance)) => {
                accents = if advance > 0.0 { 0 } else { accents + 1 };
                plain.extend((accents <= MOST_ACCENTS).then_some(letter));
            }
        }
    }
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A font at one size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub font: Font,
    pub size: f32,
}

/// Printable text, with the type in which it fits.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    pub set_in: Type,
}

impl Line {
    pub fn width(&self) -> f32 {
        self.set_in.width(&self.text)
    }

    pub fn is_cut(&self) -> bool {
        self.text.ends_with('…')
    }
}

impl Type {
    /// How far text is shrunk before it is cut.
    const SMALLEST: f32 = 0.76;

    fn advance(self, letter: char) -> f32 {
        self.font.advance_or_borrowed(letter).unwrap_or(1.0) * self.size
    }

    fn width(self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    pub fn line(self, text: &str) -> Line {
        Line { text: printable(text), set_in: self }
    }

    /// Shrunk a little if need be, and then cut.
    pub fn fit(self, text: &str, room: f32) -> Line {
        let line = self.line(text);
        let needed = room / line.width();
        if needed >= 1.0 {
            return line;
        }
        let smaller = self.font.at((self.size * needed.max(Self::SMALLEST) * 10.0).floor() / 10.0);
        Line { text: smaller.cut(&line.text, room), set_in: smaller }
    }

    /// For a name, whose end may be all that tells it from another: shrunk a little, and then abridged.
    pub fn fit_name(self, text: &str, room: f32) -> Line {
        let line = self.fit(text, room);
        if line.is_cut() { line.set_in.abridged(text, room) } else { line }
    }

    /// Its small words go, and then its longest are shortened. Numbers stay whole.
    pub fn abridged(self, text: &str, room: f32) -> Line {
        const MOST_WORDS: usize = 8;
        const LONGEST_WORD: usize = 24;
        let (whole, fits) = (printable(text), |text: &str| self.width(text) <= room + 0.01);
        if fits(&whole) {
            return Line { text: whole, set_in: self };
        }
        let is_number = |word: &str| word.contains(char::is_numeric) || word.chars().all(|it| "IVXL.".contains(it));
        let is_small = |word: &&str| word.len() <= 3 && word.chars().all(char::is_lowercase);
        let has_capitals = whole.contains(char::is_uppercase);
        let mut words: Vec<_> = whole.split(' ').filter(|word| !(has_capitals && is_small(word))).collect();
        words.drain(MOST_WORDS.min(words.len()) - 1..words.len() - 1);
        let shortened = |most: usize| {
            let short = |word: &&str| match word.chars().count() > most + 1 && !is_number(word) {
                true => word.chars().take(most).chain(['.']).collect(),
                false => (*word).to_owned(),
            };
            let text = words.iter().map(short).collect::<Vec<_>>().join(" ");
            if most == 1 { text.replace(". ", ".") } else { text }
        };
        let text = (1..=LONGEST_WORD).rev().map(shortened).find(|text| fits(text));
        Line { text: text.unwrap_or_else(|| self.cut(&shortened(1), room)), set_in: self }
    }

    /// The length in bytes of as much as fits.
    fn fitting(self, text: &str, mut room: f32) -> usize {
        let over = text.char_indices().find(|&(_, letter)| {
            room -= self.advance(letter);
            room < -0.01
        });
        over.map_or(text.len(), |(place, _)| place)
    }

    fn cut(self, text: &str, room: f32) -> String {
        if self.fitting(text, room) == text.len() {
            return text.into();
        }
        format!("{}…", text[..self.fitting(text, room - self.advance('…'))].trim_end())
    }

    /// Broken between words where it can be. What would run past `most` lines is cut.
    pub fn wrap(self, text: &str, room: f32, most: usize) -> Vec<Line> {
        let text = printable(text);
        let (mut rest, mut lines) = (text.as_str(), Vec::new());
        while !rest.is_empty() {
            let fits = self.fitting(rest, room);
            if fits == rest.len() || fits == 0 || lines.len() + 1 >= most {
                lines.push(Line { text: self.cut(rest, room), set_in: self });
                break;
            }
            let end = if rest[fits..].starts_with(' ') { fits } else { rest[..fits].rfind(' ').unwrap_or(fits) };
            lines.push(Line { text: rest[..end].into(), set_in: self });
            rest = rest[end..].trim_start();
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_shrunk_before_it_is_cut() {
        let bold = Font::Bold.at(14.0);
        assert_eq!(bold.fit("4 French", 70.0), bold.line("4 French"));
        let shrunk = bold.fit("1 Portuguese", 80.0);
        assert!(shrunk.text == "1 Portuguese" && shrunk.set_in.size < 14.0 && shrunk.width() <= 80.0);
        let cut = bold.fit(&"Жж".repeat(100), 70.0);
        assert!(cut.is_cut() && cut.width() <= 70.0);
    }

    #[test]
    fn a_long_name_keeps_its_number_and_something_of_each_word() {
        let short = |name| Font::Bold.at(11.0).fit_name(name, 70.0);
        let names = ["Reserve Cavalry Corps III", "Reserve Cavalry Corps IV", "Corps de la Garde", "Corps de Réserve"];
        assert_eq!(
            names.map(|name| short(name).text),
            ["Res. Cav. Cor. III", "Res. Cav. Cor. IV", "Corps Garde", "Corps Réserve"]
        );
        assert!([&"Жж".repeat(100), &"a ".repeat(99), &"9".repeat(50)].iter().all(|name| short(name).width() <= 70.01));
    }

    #[test]
    fn wrapping_keeps_words_whole_and_ends() {
        let texts = |text, most| -> Vec<_> {
            Font::Plain.at(10.0).wrap(text, 60.0, most).into_iter().map(|line| line.text).collect()
        };
        assert_eq!(texts("Guard Light Cavalry", 9), ["Guard Light", "Cavalry"]);
        let long = texts(&"W".repeat(200), 2);
        assert!(long.len() == 2 && long[1].ends_with('…'));
    }

    #[test]
    fn only_what_can_be_drawn_is_kept() {
        assert_eq!(printable(" Bad\r\nKo\u{308}sen\u{0}\u{202e}"), "Bad Kösen");
        assert_eq!(printable("Москва 北京"), "Москва Bei Jing");
    }
}
