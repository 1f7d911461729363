//! A game's figures and ◇ choices, as the umpire has left them.
//!
//! A game has one function that reads them all, giving each its name, default and meaning. Run over the umpire's
//! changes, it makes the game's rules. Run by [`Figured::figures`], it makes their list, so the two cannot differ.

use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive, str::FromStr};

use super::{Key, Kind};

/// The figures that the umpire has changed, by dotted name, as [`super::check_figure`] gives them.
pub type Changes = BTreeMap<String, String>;

/// A type that a game keeps a whole number in.
pub trait Whole: Copy + Display + FromStr {}
impl<T: Copy + Display + FromStr> Whole for T {}

/// A game's rules, which its figures make.
pub trait Figured: Sized {
    /// The first word of each figure's name.
    const GAME: &str;

    fn read(figures: &mut Figures<'_>) -> Self;

    fn with(changes: &Changes) -> Self {
        Self::read(&mut Figures { game: Self::GAME, changes, list: None })
    }

    fn figures() -> Vec<Key> {
        let mut figures = Figures { game: Self::GAME, changes: &Changes::new(), list: Some(Vec::new()) };
        Self::read(&mut figures);
        figures.list.unwrap_or_default()
    }
}

pub struct Figures<'a> {
    game: &'static str,
    changes: &'a Changes,
    list: Option<Vec<Key>>,
}

impl Figures<'_> {
    /// The help of a choice that the rules leave open begins with ◇.
    pub fn number<T: Whole>(&mut self, name: &str, default: T, range: RangeInclusive<i32>, help: &str) -> T {
        let key = |name| Key::number(name, *range.start(), *range.end(), help).or(default);
        self.changed(name, key).and_then(|value| value.parse().ok()).unwrap_or(default)
    }

    /// A row of a table: `rout` with the parts `infantry` and `cavalry` is `rout.infantry` and `rout.cavalry`.
    pub fn numbers<T: Whole, const N: usize>(
        &mut self,
        group: &str,
        parts: [&str; N],
        defaults: [T; N],
        range: RangeInclusive<i32>,
        help: &str,
    ) -> [T; N] {
        if self.is_idle() {
            return defaults;
        }
        std::array::from_fn(|at| self.number(&format!("{group}.{}", parts[at]), defaults[at], range.clone(), help))
    }

    pub fn switch(&mut self, name: &str, default: bool, help: &str) -> bool {
        let key = |name| Key::switch(name, help).or(if default { "yes" } else { "no" });
        self.changed(name, key).map_or(default, |value| value == "yes")
    }

    /// The first is the default.
    pub fn choice<T: Copy, const N: usize>(&mut self, name: &str, of: [(&'static str, T); N], help: &str) -> T {
        let changed = self.changed(name, |name| Key::choice(name, &of.map(|(word, _)| word), help).or(of[0].0));
        of.iter().find(|(word, _)| changed.as_deref() == Some(word)).unwrap_or(&of[0]).1
    }

    pub fn text(&mut self, name: &str, default: &str, help: &str) -> String {
        self.changed(name, |name| Key::new(name, Kind::Text, help).or(default)).unwrap_or_else(|| default.into())
    }

    fn is_idle(&self) -> bool {
        self.list.is_none() && self.changes.is_empty()
    }

    fn changed(&mut self, name: &str, key: impl FnOnce(String) -> Key) -> Option<String> {
        if self.is_idle() {
            return None;
        }
        let key = key(format!("{}.{name}", self.game));
        let value = self.changes.get(&key.name).and_then(|value| key.check(value).ok());
        if let Some(list) = &mut self.list {
            list.push(key);
        }
        value
    }
}
