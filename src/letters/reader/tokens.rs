//! Stage 1: a letter's lines as words and marks, and a cursor that walks them.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::{Line, lexicon, numbers};
use crate::{fault::Fault, names, period::Words, rules::Manoeuvre};

const APOSTROPHES: [char; 4] = ['\'', '’', '´', '‘'];
/// The lengths at which mail programs wrap a line.
const WRAPPED_AT: std::ops::RangeInclusive<usize> = 58..=80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Comma,
    /// Also whatever else parts a name from its order: a tab, `|` or `=`.
    Colon,
    Semicolon,
    Dash,
    Stop,
    Arrow,
    Open,
    Close,
    Question,
    /// A mark that may carry a meaning that the grammar lacks, as in `C5/D5` or `~~struck out~~`.
    Other,
}

pub struct Token {
    pub kind: Kind,
    /// A word without case or accents, or the mark itself.
    pub key: String,
    /// The key with umlauts spelt out, if it has any.
    pub spelt: Option<String>,
    /// The phrases of `words.txt` that begin with it.
    pub entries: &'static [lexicon::Entry],
    /// If the campaign's own word for a corps or a brigade begins here: the standard word, and its length in tokens.
    sense: Option<(&'static str, usize)>,
    /// Its line's place among the lines.
    row: usize,
    span: Range<usize>,
}

pub struct Text<'a> {
    lines: &'a [Line],
    tokens: Vec<Token>,
    /// The first token of each line, and the end.
    starts: Vec<usize>,
    words: &'a Words,
    rules: Manoeuvre,
}

impl<'a> Text<'a> {
    /// `signs` count as words: some name is made of nothing else.
    pub fn new(lines: &'a [Line], signs: &[char]) -> Self {
        let (mut tokens, mut starts) = (Vec::new(), vec![0]);
        for (row, line) in lines.iter().enumerate() {
            tokens.append(&mut split(&line.text, row, signs));
            starts.push(tokens.len());
        }
        Self { lines, tokens, starts, words: Words::standard(), rules: Manoeuvre::OFF }
    }

    /// Its doubts then tell of those that are off.
    pub fn under(self, rules: Manoeuvre) -> Self {
        Self { rules, ..self }
    }

    /// The campaign's own words are then read as the standard ones, and its doubts are put in them.
    pub fn in_words(mut self, words: &'a Words) -> Self {
        for (own, standard) in words.forms_to_read() {
            let keys: Vec<_> = of(own).into_iter().map(|token| token.key).collect();
            let spellings: Vec<_> = keys.iter().map(|key| lexicon::spellings(key)).collect();
            for at in 0..self.tokens.len() {
                let Some(span) = self.tokens.get(at..at + keys.len()) else { break };
                if span.iter().zip(&spellings).all(|(token, forms)| forms.contains(&token.key.as_str())) {
                    self.tokens[at].sense = Some((standard, keys.len()));
                }
            }
        }
        Self { words, ..self }
    }

    pub fn start(&self) -> Cursor<'_> {
        Cursor { text: self, at: 0, end: self.tokens.len() }
    }
}

/// The words and marks of a name.
pub fn of(name: &str) -> Vec<Token> {
    split(name, 0, &signs(name))
}

/// The pictures or marks of a name that has no letter.
pub fn signs(name: &str) -> Vec<char> {
    name.chars().filter(|sign| !sign.is_whitespace() && !name.contains(char::is_alphanumeric)).collect()
}

fn split(line: &str, row: usize, signs: &[char]) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut from = 0;
    while let Some(first) = line[from..].chars().next() {
        let rest = &line[from..];
        let (kind, length) = match first {
            _ if first.is_alphanumeric() => (Some(Kind::Word), piece_length(&line[..from], rest)),
            _ if signs.contains(&first) => (Some(Kind::Word), first.len_utf8()),
            '@' if !line[..from].ends_with(char::is_alphanumeric) => (Some(Kind::Word), 1),
            '&' | '+' => (Some(Kind::Word), 1),
            _ if let Some(length) = ditto_length(&line[..from], rest) => (Some(Kind::Word), length),
            '.' if let Some(length) = leader_length(rest) => (Some(Kind::Colon), length),
            '-' | '=' | '–' | '—' if rest[first.len_utf8()..].starts_with('>') => {
                (Some(Kind::Arrow), first.len_utf8() + 1)
            }
            _ => (mark(first), first.len_utf8()),
        };
        if let Some(kind) = kind {
            let (key, spelt) = keys(&rest[..length], kind, line[..from].ends_with(APOSTROPHES));
            tokens.push(Token {
                kind,
                entries: lexicon::entries(&key),
                key,
                spelt,
                sense: None,
                row,
                span: from..from + length,
            });
        }
        from += length;
    }
    tokens
}

const DITTOS: [&str; 4] = ["\"", "''", "”", "〃"];

/// A ditto mark stands alone, where a quotation's would touch a word.
fn ditto_length(before: &str, text: &str) -> Option<usize> {
    let after = DITTOS.iter().find_map(|mark| text.strip_prefix(mark))?;
    let is_gap = |letter: char| letter.is_whitespace() || letter == '|';
    (before.ends_with(is_gap) && after.chars().next().is_none_or(is_gap)).then_some(text.len() - after.len())
}

/// The dots that lead from a name to its order.
fn leader_length(text: &str) -> Option<usize> {
    let length = text.bytes().take(200).take_while(|byte| matches!(byte, b'.' | b' ')).count();
    (text[..length].matches('.').count() > 3 && text[length..].starts_with(char::is_alphanumeric)).then_some(length)
}

fn keys(typed: &str, kind: Kind, after_apostrophe: bool) -> (String, Option<String>) {
    let key = match typed {
        _ if after_apostrophe && let Some(word) = contracted(typed) => word.to_owned(),
        "&" | "+" => "and".to_owned(),
        _ if DITTOS.contains(&typed) => "ditto".to_owned(),
        "@" if kind == Kind::Word => "at".to_owned(),
        _ if typed.bytes().all(|letter| letter.is_ascii_alphanumeric()) => typed.to_ascii_lowercase(),
        _ if kind == Kind::Word && typed.contains(char::is_alphanumeric) => names::key(typed),
        _ => typed.to_owned(),
    };
    let spelt = (!typed.is_ascii() && key != typed).then(|| names::spelt_out_key(typed));
    (key, spelt)
}

/// `4Fr` and `2AUG1813` come apart where figures meet letters, but `4th` and `C5` do not.
fn piece_length(before: &str, text: &str) -> usize {
    let is_figure = |letter: char| letter.is_ascii_digit();
    let run = |wanted: bool| text.find(|letter: char| !letter.is_ascii_alphanumeric() || is_figure(letter) != wanted);
    let run = |wanted| run(wanted).unwrap_or(text.len());
    if text.starts_with(is_figure) {
        let (figures, rest) = text.split_at(run(true));
        let ending = rest.char_indices().take(4).take_while(|(_, letter)| letter.is_alphabetic()).last();
        let length = figures.len() + ending.map_or(0, |(place, letter)| place + letter.len_utf8());
        return if numbers::of(&names::key(&text[..length])).is_some() { length } else { figures.len() };
    }
    match run(false) {
        letters @ 3.. if before.ends_with(is_figure) && text[letters..].starts_with(is_figure) => letters,
        _ => word_length(text),
    }
}

/// What follows the apostrophe of `we'll` or `Ney's`.
fn contracted(ending: &str) -> Option<&'static str> {
    let endings = [("s", "s"), ("ll", "will"), ("re", "are"), ("m", "am"), ("ve", "have"), ("d", "would")];
    endings.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(ending)).map(|(_, word)| word)
}

/// `don't` and `d'Erlon` are one word each, but `we'll` and `Ney's` are two.
fn word_length(text: &str) -> usize {
    let joins = |place: usize, letter: char| {
        let after = || text[place + letter.len_utf8()..].split(|next: char| !next.is_alphanumeric()).next();
        match letter {
            _ if APOSTROPHES.contains(&letter) => {
                after().is_some_and(|word| !word.is_empty() && contracted(word).is_none())
            }
            '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' => after() != Some(""),
            _ => letter.is_alphanumeric() || is_combining_mark(letter),
        }
    };
    text.char_indices().find(|&(place, letter)| !joins(place, letter)).map_or(text.len(), |(place, _)| place)
}

/// None for spaces and ornament: quotes, emphasis, bullets and most pictures.
fn mark(letter: char) -> Option<Kind> {
    Some(match letter {
        ',' | '，' | '、' => Kind::Comma,
        ':' | '：' | '\t' | '|' | '=' => Kind::Colon,
        ';' | '；' => Kind::Semicolon,
        '-' | '‐'..='―' | '−' => Kind::Dash,
        '.' | '!' | '…' | '。' => Kind::Stop,
        '>' | '→' | '⇒' | '⇨' | '⟶' | '➔' | '➜' | '➝' | '➞' | '➡' | '\u{f0e0}' | '\u{f0e8}' => {
            Kind::Arrow
        }
        '(' | '[' | '{' => Kind::Open,
        ')' | ']' | '}' => Kind::Close,
        '?' | '¿' | '？' | '❓' | '❔' | '🤔' => Kind::Question,
        '←' | '↔' | '≠' | '¬' | '❌' | '✗' | '✘' | '🚫' | '⛔' | '\u{fffd}' => Kind::Other,
        '"' | '\'' | '`' | '*' | '_' => return None,
        _ if letter.is_ascii_punctuation() => Kind::Other,
        _ => return None,
    })
}

/// Which tokens are in doubt, and why.
#[derive(Clone, Debug)]
pub struct Slip {
    pub tokens: Range<usize>,
    /// Boxed, since every phrase has room for one.
    pub fault: Box<Fault>,
}

impl Slip {
    pub fn up_to(self, end: Cursor) -> Self {
        Self { tokens: self.tokens.start..end.at.max(self.tokens.end), ..self }
    }
}

/// A place in the text. It is copied to look ahead, and runs over line ends, since mail programs wrap anywhere.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a Text<'a>,
    pub at: usize,
    end: usize,
}

impl<'a> Cursor<'a> {
    pub fn token(self) -> Option<&'a Token> {
        self.text.tokens[..self.end].get(self.at)
    }

    pub fn is_done(self) -> bool {
        self.at >= self.end
    }

    pub fn kind(self) -> Option<Kind> {
        self.token().map(|token| token.kind)
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == Some(kind)
    }

    /// Empty at the end.
    pub fn key(self) -> &'a str {
        self.token().map_or("", |token| &token.key)
    }

    /// The standard word for the campaign's own word that stands here, and the place after it.
    pub fn sense(self) -> Option<(&'static str, Self)> {
        self.token()?.sense.map(|(standard, length)| (standard, self.moved_to(self.at + length)))
    }

    /// Past one of these nouns, or the campaign's own word for it.
    pub fn past_noun(self, nouns: &[&str]) -> Option<Self> {
        let own = self.sense().filter(|(standard, _)| nouns.contains(standard));
        own.map(|(_, end)| end).or_else(|| self.past(nouns))
    }

    pub fn own_words(self) -> &'a Words {
        self.text.words
    }

    pub fn rules(self) -> &'a Manoeuvre {
        &self.text.rules
    }

    pub fn next(self) -> Self {
        self.moved_to(self.at + 1)
    }

    pub fn previous(self) -> Option<Self> {
        Some(self.moved_to(self.at.checked_sub(1)?))
    }

    pub fn moved_to(self, at: usize) -> Self {
        Self { at: at.min(self.end), ..self }
    }

    /// The same place, in a text that ends at `end`.
    pub fn until(self, end: Self) -> Self {
        Self { end: end.at.max(self.at), ..self }
    }

    /// Past the token if it is one of these.
    pub fn past(self, keys: &[&str]) -> Option<Self> {
        keys.contains(&self.key()).then(|| self.next())
    }

    pub fn skip(self, keys: &[&str]) -> Self {
        self.past(keys).unwrap_or(self)
    }

    /// A cursor at each token from here on.
    pub fn walk(self) -> impl Iterator<Item = Self> + use<'a> {
        (self.at..self.end).map(move |at| self.moved_to(at))
    }

    pub fn words(self) -> impl Iterator<Item = Self> + use<'a> {
        self.walk().filter(|at| at.is(Kind::Word))
    }

    fn row(self) -> Option<usize> {
        self.token().map(|token| token.row)
    }

    /// True at the end too.
    pub fn opens_line(self) -> bool {
        self.is_done() || self.previous().is_none_or(|before| before.row() != self.row())
    }

    /// No space parts it from the token before.
    pub fn is_joined(self) -> bool {
        let pair = self.previous().and_then(Self::token).zip(self.token());
        pair.is_some_and(|(before, own)| before.row == own.row && before.span.end == own.span.start)
    }

    /// It starts a line only because a mail program ended the one above.
    pub fn is_wrapped(self) -> bool {
        let is_full = |last: Self| last.line().is_some_and(|line| WRAPPED_AT.contains(&line.text.chars().count()));
        self.opens_line() && !self.opens_paragraph() && self.previous().is_some_and(is_full)
    }

    /// There is an empty line, or none, before this token's.
    pub fn opens_paragraph(self) -> bool {
        let rows = self.previous().and_then(Self::row).zip(self.row());
        rows.is_none_or(|(before, row)| row > before + 1)
    }

    pub fn next_line(self) -> Self {
        self.moved_to(self.row().map_or(self.end, |row| self.text.starts[row + 1]))
    }

    pub fn rest_of_line(self) -> Self {
        self.until(self.next_line())
    }

    pub fn whole_line(self) -> Self {
        self.moved_to(self.row().map_or(self.end, |row| self.text.starts[row])).rest_of_line()
    }

    pub fn last(self) -> Self {
        self.moved_to(self.end.saturating_sub(1).max(self.at))
    }

    /// At the end, the last line.
    pub fn line(self) -> Option<&'a Line> {
        let token = self.token().or_else(|| self.previous()?.token())?;
        self.text.lines.get(token.row)
    }

    /// The token as it was typed.
    pub fn typed(self) -> &'a str {
        self.line().zip(self.token()).map_or("", |(line, token)| &line.text[token.span.clone()])
    }

    /// What was typed from here up to `end`, or to the end of the line.
    pub fn typed_to(self, end: Self) -> &'a str {
        let last = self.until(self.moved_to(end.at.min(self.next_line().at))).last();
        let span = self.token().zip(last.token()).map(|(first, last)| first.span.start..last.span.end);
        self.line().zip(span).map_or("", |(line, span)| &line.text[span])
    }

    /// What was typed up to `end`, on one line, and the bytes in it of each token.
    pub fn quote(self, end: Self) -> (String, Vec<Range<usize>>) {
        let (mut text, mut spans) = (String::new(), Vec::new());
        for (at, token) in self.until(end).walk().filter_map(|at| Some((at, at.token()?))) {
            match at.previous().and_then(Self::token).filter(|_| at.at > self.at) {
                Some(before) if before.row == token.row => {
                    text += &self.text.lines[token.row].text[before.span.end..token.span.start]
                }
                Some(_) => text.push(' '),
                None => {}
            }
            spans.push(text.len()..text.len() + token.span.len());
            text += at.typed();
        }
        (text.replace('\t', " "), spans)
    }

    /// What was typed on the line after this token.
    pub fn rest_after(self) -> &'a str {
        self.line().zip(self.token()).map_or("", |(line, token)| &line.text[token.span.end..])
    }

    pub fn is_capital(self) -> bool {
        self.typed().starts_with(|first: char| !first.is_lowercase())
    }

    pub fn slip(self, cause: impl Into<String>, cure: impl Into<String>) -> Slip {
        self.blame(Fault::new(cause, cure))
    }

    pub fn blame(self, fault: Fault) -> Slip {
        Slip {
            tokens: self.at..self.at + 1,
            fault: Box::new(Fault { line: self.line().map(|line| line.number), ..fault }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<String> {
        of(text).into_iter().map(|token| token.key).collect()
    }

    #[test]
    fn ornament_is_dropped_and_arrows_are_whole() {
        assert_eq!(keys("•\u{a0}**Ney’s** “Lützen” => C5"), ["ney", "s", "lutzen", "=>", "c5"]);
    }

    #[test]
    fn a_word_keeps_its_apostrophe_and_its_loose_accents() {
        assert_eq!(keys("don't d’Erlon Ko\u{308}sen 'x'"), ["dont", "derlon", "kosen", "x"]);
    }
}
