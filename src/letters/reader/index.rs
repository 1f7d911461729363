//! Finds the campaign's own names in a letter, however they are spelt and whatever they hold.

use std::{collections::BTreeMap, ops::Bound};

use super::tokens::{self, Cursor, Kind, Token};
use crate::names;

/// The ways in which a run of tokens can spell a name, the strictest first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    WithMarks,
    Words,
    UmlautsSpeltOut,
}

impl Spelling {
    const ALL: [Self; 3] = [Self::WithMarks, Self::Words, Self::UmlautsSpeltOut];

    fn add(self, key: &mut String, token: &Token) {
        let part = match self {
            Self::WithMarks => &token.key,
            _ if token.kind != Kind::Word => return,
            Self::Words => &token.key,
            Self::UmlautsSpeltOut => &token.spelt,
        };
        let digit = |letter: char| letter.is_ascii_digit();
        if self == Self::WithMarks || (key.ends_with(digit) && part.starts_with(digit)) {
            key.push(' ');
        }
        key.push_str(part);
    }

    /// `St. Jean-de-Luz` may be typed with or without its marks, but `Bad, Ems` is two places.
    fn runs_over(self, token: &Token) -> bool {
        self == Self::WithMarks || matches!(token.kind, Kind::Word | Kind::Dash | Kind::Stop) || token.key == "/"
    }
}

pub struct Index<T>([BTreeMap<String, Vec<T>>; 3]);

impl<T: Copy + PartialEq> Index<T> {
    pub fn new<'n>(named: impl IntoIterator<Item = (&'n str, T)>) -> Self {
        let mut maps = [const { BTreeMap::<_, Vec<T>>::new() }; 3];
        // Chinese signs may be typed as they sound, though two that sound alike are not one.
        let sounded = |name: &str| name.contains(names::is_ideograph).then(|| deunicode::deunicode(name));
        let spellings = |(name, thing): (&str, T)| {
            [Some(tokens::of(name)), sounded(name).map(|name| tokens::of(&name))].map(|tokens| Some((tokens?, thing)))
        };
        for (tokens, thing) in named.into_iter().flat_map(spellings).flatten() {
            for (spelling, map) in Spelling::ALL.into_iter().zip(&mut maps) {
                let mut key = String::new();
                tokens.iter().for_each(|token| spelling.add(&mut key, token));
                let things = map.entry(key).or_default();
                if !things.contains(&thing) {
                    things.push(thing);
                }
            }
        }
        Self(maps)
    }

    /// Whatever goes by the longest name that stands here, and the place after the name.
    pub fn find<'a>(&self, at: Cursor<'a>) -> Option<(&[T], Cursor<'a>)> {
        self.all(at).into_iter().rev().max_by_key(|(_, end)| end.at)
    }

    /// Every name that stands here, the strictest spellings first.
    pub fn all<'a>(&self, start: Cursor<'a>) -> Vec<(&[T], Cursor<'a>)> {
        let mut found = Vec::new();
        for (spelling, map) in Spelling::ALL.into_iter().zip(&self.0) {
            let (mut key, mut marks) = (String::new(), 0);
            for (at, token) in start.walk().filter_map(|at| Some((at, at.token()?))) {
                let counts = spelling == Spelling::WithMarks || token.kind == Kind::Word;
                marks = if counts { 0 } else { marks + 1 };
                let is_parted = !counts && !at.is_joined() && token.kind == Kind::Stop;
                if !spelling.runs_over(token) || is_parted || marks > 2 || (!counts && key.is_empty()) {
                    break;
                }
                spelling.add(&mut key, token);
                match map.range::<str, _>((Bound::Included(key.as_str()), Bound::Unbounded)).next() {
                    Some((name, things)) if *name == key && counts => found.push((things.as_slice(), at.next())),
                    Some((name, _)) if name.starts_with(&key) => {}
                    _ => break,
                }
            }
        }
        found
    }
}
