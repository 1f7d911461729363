//! Running text for a book, broken into lines.

use crate::draw::lettering::{Face, printable};

pub enum Span {
    Text(Face, String),
    Break,
}

#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub letter: char,
    pub face: Face,
    /// In ems.
    pub width: f32,
}

pub(super) fn width(line: &[Letter]) -> f32 {
    line.iter().map(|letter| letter.width).sum()
}

/// Broken between words where it can be. The room is in ems.
pub(super) fn lines(spans: &[Span], room: f32) -> Vec<Vec<Letter>> {
    let mut lines = Vec::new();
    for spans in spans.split(|span| matches!(span, Span::Break)) {
        let letters = letters(spans);
        let mut rest = &letters[..];
        while let Some(start) = rest.iter().position(|it| it.letter != ' ') {
            rest = &rest[start..];
            let mut left = room + 0.01;
            let over = rest.iter().position(|letter| {
                left -= letter.width;
                left < 0.0
            });
            let end =
                over.map_or(rest.len(), |over| (1..=over).rev().find(|&at| may_break(rest, at)).unwrap_or(over.max(1)));
            lines.push(rest[..end].to_vec());
            rest = &rest[end..];
        }
    }
    lines
}

/// Not after a small number, which belongs to what follows: `4 French`, `12 August`.
fn may_break(letters: &[Letter], at: usize) -> bool {
    let word = letters[..at].rsplit(|it| it.letter == ' ').next().unwrap_or_default();
    letters[at].letter == ' ' && !(word.len() <= 2 && word.iter().all(|it| it.letter.is_ascii_digit()))
}

fn letters(spans: &[Span]) -> Vec<Letter> {
    let mut letters = Vec::new();
    for span in spans {
        let Span::Text(face, text) = span else { continue };
        let (before, after) =
            (text.starts_with(' ').then_some(' '), (text.len() > 1 && text.ends_with(' ')).then_some(' '));
        for letter in before.into_iter().chain(printable(text).chars()).chain(after) {
            let found = [*face, Face::Spare].into_iter().find_map(|face| Some((face, face.glyph(letter)?.1)));
            letters.extend(found.map(|(face, width)| Letter { letter, face, width }));
        }
    }
    letters
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_across_faces_and_inside_a_word_only_if_they_must() {
        let text = |face, text: &str| Span::Text(face, text.into());
        let spans = [
            text(Face::Roman, "The village "),
            text(Face::Italic, "fell"),
            text(Face::Roman, ", twice."),
            Span::Break,
            text(Face::Bold, &"W".repeat(9)),
        ];
        let lines: Vec<String> =
            lines(&spans, 7.5).iter().map(|line| line.iter().map(|it| it.letter).collect()).collect();
        assert_eq!(lines, ["The village fell,", "twice.", "WWWWWWW", "WW"]);
    }
}
