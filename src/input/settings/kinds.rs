//! The kinds of value that a setting takes. Each shows its value as text that it reads back.

use std::{fmt::Display, ops::RangeInclusive};

use crate::{
    files::{
        typed,
        yaml::{Field, Node, all},
    },
    names,
    rules::{ChartRow, ChosenGame, Clock, Ratio, Verb, Weather, WithdrawalRules, Withdraws},
    words,
};

/// The most points in one cell of the chart.
const CHART_POINTS: u32 = 1_000;

pub trait Kind<T> {
    fn read(&self, field: Field<'_>, value: &mut T) -> Option<()>;
    fn show(&self, value: &T) -> String;
}

impl<T: TryFrom<u64> + PartialOrd + Display + Copy> Kind<T> for RangeInclusive<T> {
    fn read(&self, field: Field<'_>, value: &mut T) -> Option<()> {
        field.number(self.clone()).map(|number| *value = number)
    }

    fn show(&self, value: &T) -> String {
        value.to_string()
    }
}

/// One that is read whole, whatever its value was before.
pub struct Plain<T> {
    pub read: fn(Field<'_>) -> Option<T>,
    pub show: fn(&T) -> String,
}

impl<T> Kind<T> for Plain<T> {
    fn read(&self, field: Field<'_>, value: &mut T) -> Option<()> {
        (self.read)(field).map(|read| *value = read)
    }

    fn show(&self, value: &T) -> String {
        (self.show)(value)
    }
}

pub const SWITCH: Plain<bool> = Plain { read: |field| field.switch(), show: bool::to_string };
pub const ODDS: Plain<Ratio> = Plain { read: odds, show: |odds| format!("{}:{}", odds.0, odds.1) };
pub const SHARE: Plain<Ratio> = Plain { read: share, show: |share| format!("{}/{}", share.0, share.1) };
/// A game of the umpire's own shows only its name: see [`super::game_tree`].
pub const TABLE_GAME: Plain<ChosenGame> =
    Plain { read: |field| super::game(field, &mut super::no_files), show: ChosenGame::to_string };
pub const SITE: Plain<String> = Plain { read: site, show: String::clone };
pub const TIME_OF_DAY: Plain<Clock> = Plain { read: time_of_day, show: Clock::to_string };
pub const WEATHER_TABLE: Plain<[Weather; 6]> =
    Plain { read: weather_table, show: |table| words::join(table.map(Weather::name), ", ") };
pub const VERBS: Plain<Vec<Verb>> =
    Plain { read: verbs, show: |verbs| if verbs.is_empty() { "none".into() } else { words::join(verbs, ", ") } };

pub struct Choice<'a, T>(pub &'a [(&'a str, T)]);

impl<T: Copy + PartialEq> Kind<T> for Choice<'_, T> {
    fn read(&self, field: Field<'_>, value: &mut T) -> Option<()> {
        field.choice(self.0).map(|chosen| *value = chosen)
    }

    fn show(&self, value: &T) -> String {
        self.0.iter().filter(|(_, choice)| choice == value).map(|(word, _)| *word).take(1).collect()
    }
}

/// Another kind, or `none`.
pub struct Optional<K>(pub K);

impl<T: Default, K: Kind<T>> Kind<Option<T>> for Optional<K> {
    fn read(&self, field: Field<'_>, value: &mut Option<T>) -> Option<()> {
        if is_one_of(field, &["none", "never", "off", "no", "false"]) {
            *value = None;
            return Some(());
        }
        self.0.read(field, value.get_or_insert_default())
    }

    fn show(&self, value: &Option<T>) -> String {
        value.as_ref().map_or_else(|| "none".into(), |value| self.0.show(value))
    }
}

/// Another kind, or these words for the figure that other settings give it.
pub struct OrElse<K>(pub &'static str, pub K);

impl<T, K: Kind<Option<T>>> Kind<Option<T>> for OrElse<K> {
    fn read(&self, field: Field<'_>, value: &mut Option<T>) -> Option<()> {
        if is_one_of(field, &[&names::key(self.0), "none"]) {
            *value = None;
            return Some(());
        }
        self.1.read(field, value)
    }

    fn show(&self, value: &Option<T>) -> String {
        if value.is_some() { self.1.show(value) } else { self.0.into() }
    }
}

fn odds(field: Field<'_>) -> Option<Ratio> {
    let odds = ratio(field).filter(|odds| *odds >= Ratio::EVEN);
    odds.or_else(|| field.expected("odds of 1:1 or more", "Write them as 3:2, 3 to 2 or 1.5."))
}

/// From none to all.
pub fn share(field: Field<'_>) -> Option<Ratio> {
    let share = ratio(field).filter(|share| *share <= Ratio::EVEN);
    share.or_else(|| field.expected("a share from 0 to 1", "Write it as 1/2, 0.5 or 50%."))
}

fn site(field: Field<'_>) -> Option<String> {
    let site = field.as_text().and_then(typed::site);
    site.or_else(|| field.expected("the address of a web site", "Write it as https://example.org/diary/."))
}

/// `06:00`, `6.30` or `6`.
fn time_of_day(field: Field<'_>) -> Option<Clock> {
    let text = field.text()?.to_lowercase();
    let text = text.trim().trim_end_matches("am").trim_end();
    let (hours, minutes) = text.split_once([':', '.']).unwrap_or((text, "0"));
    let clock = hours.parse().ok().zip(minutes.parse().ok()).and_then(|(hours, minutes)| Clock::new(hours, minutes));
    clock.or_else(|| field.expected("a time of day", "Write it as 06:00."))
}

/// Rule 20.12.
fn weather_table(field: Field<'_>) -> Option<[Weather; 6]> {
    let days = all(parts(field).iter().map(|part| field.part(part).choice(&Weather::NAMES)))?;
    let cause = format!("the weather's table has {}", words::count(days.len(), "entry", "entries"));
    days.try_into().ok().or_else(|| field.refuse(cause, "Give six, one for each face of a die."))
}

fn verbs(field: Field<'_>) -> Option<Vec<Verb>> {
    let listed = if is_one_of(field, &["none"]) { Vec::new() } else { parts(field) };
    let chosen = all(listed.iter().map(|part| field.part(part).choice(&Verb::NAMES)))?;
    Some(Verb::ALL.into_iter().filter(|verb| chosen.contains(verb)).collect())
}

/// When a corps on this order withdraws (rule 6.2).
pub struct WithdrawsOn(pub Verb);

impl Kind<WithdrawalRules> for WithdrawsOn {
    fn read(&self, field: Field<'_>, value: &mut WithdrawalRules) -> Option<()> {
        let withdraws = match ratio(field) {
            Some(odds) if odds >= Ratio::EVEN => Withdraws::At(odds),
            _ if is_one_of(field, &["never", "neverwithdraws"]) => Withdraws::Never,
            _ if is_one_of(field, &["always", "alwayswithdraws"]) => Withdraws::Always,
            _ => return field.expected("never, always or odds of 1:1 or more", "Write odds as 3:2, 3 to 2 or 1.5."),
        };
        value.set(self.0, withdraws);
        Some(())
    }

    fn show(&self, value: &WithdrawalRules) -> String {
        match value.on(self.0) {
            Withdraws::Never => "never".into(),
            Withdraws::At(odds) => ODDS.show(&odds),
            Withdraws::Always => "always".into(),
        }
    }
}

/// One line of the printed chart (rule 7.1).
pub struct ChartLine(pub fn(&mut ChartRow) -> &mut u32);

impl Kind<[ChartRow; 11]> for ChartLine {
    fn read(&self, field: Field<'_>, rows: &mut [ChartRow; 11]) -> Option<()> {
        let figures: [u32; 11] = chart_figures(field, "one for each total from 2 to 12")?;
        rows.iter_mut().zip(figures).for_each(|(row, points)| *self.0(row) = points);
        Some(())
    }

    fn show(&self, rows: &[ChartRow; 11]) -> String {
        words::join(rows.map(|mut row| *self.0(&mut row)), ", ")
    }
}

/// The losses on one total: four figures, or those that change by name.
pub fn chart_row(field: Field<'_>, row: &mut ChartRow) -> Option<()> {
    const KEYS: [&str; 4] = ["stronger_infantry", "weaker_infantry", "weaker_cavalry", "weaker_gunners"];
    let cells =
        [&mut row.stronger_infantry, &mut row.weaker_infantry, &mut row.weaker_cavalry, &mut row.weaker_gunners];
    let figures = if field.is_mapping() {
        let fields = field.fields("a total of the chart", &KEYS)?;
        KEYS.map(|key| fields.get(key).and_then(chart_points))
    } else {
        chart_figures(field, &format!("for {}", words::list(KEYS)))?.map(Some)
    };
    cells.into_iter().zip(figures).for_each(|(cell, points)| *cell = points.unwrap_or(*cell));
    Some(())
}

fn chart_figures<const COUNT: usize>(field: Field<'_>, which: &str) -> Option<[u32; COUNT]> {
    let figures = all(parts(field).iter().map(|part| chart_points(field.part(part))))?;
    let cause = format!("{} has {}", field.key(), words::count(figures.len(), "figure", "figures"));
    figures.try_into().ok().or_else(|| field.refuse(cause, format!("Give {COUNT}, {which}.")))
}

fn chart_points(field: Field<'_>) -> Option<u32> {
    if field.as_text().is_some_and(typed::is_nothing) { Some(0) } else { field.number(0..=CHART_POINTS) }
}

/// The items of a list, or the words of a text.
fn parts(field: Field<'_>) -> Vec<Node> {
    /// More than any setting takes.
    const ENOUGH: usize = 100;
    let Some(text) = field.as_text() else { return field.items().map(|item| item.node().clone()).collect() };
    let words = text.split([',', ';', ' ', '\t', '\n']).filter(|word| !matches!(*word, "" | "and"));
    words.take(ENOUGH).map(|word| Node::text(field.line(), word)).collect()
}

fn is_one_of(field: Field<'_>, words: &[&str]) -> bool {
    field.as_text().is_some_and(|text| words.contains(&names::key(&typed::excerpt(text)).as_str()))
}

fn ratio(field: Field<'_>) -> Option<Ratio> {
    Ratio::read(&typed::excerpt(field.as_text()?))
}
