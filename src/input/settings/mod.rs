//! The `rules:` of a scenario, and a ruling that changes one of them.

mod kinds;
mod ruling;
mod table;
mod tabletop;

use std::collections::{HashMap, HashSet};

use self::table::{OTHER_SPELLINGS, SETTINGS, Setting};
pub use self::{kinds::share, tabletop::check_on};
use crate::{
    fault::{Fault, Faults, Remedy, Result, refuse},
    files::{
        Source, typed,
        yaml::{Document, Field, Node, all},
    },
    names,
    rules::{ChosenGame, Rules},
    tactical::{self, game_file::GameFile, ruleset},
    words,
};

const PRESET: &str = "preset";
const CHART: &str = "chart.rows";
/// A table game's own figures stand under this, as in `table.corps.rout.infantry`.
const TABLE: &str = "table";
pub const GAME: &str = "table.game";
const SIGHT: &str = "sight";

/// Finds the file that a field names.
pub type Fetch<'a> = dyn FnMut(Field<'_>) -> Option<Source> + 'a;

/// For settings that did not come from a file, and so have none beside them.
pub fn no_files(field: Field<'_>) -> Option<Source> {
    let cause = format!("{} is a file, and none can be read from here", typed::excerpt(field.text()?));
    field.adopt(Err(Fault::remedied(cause, Remedy::BringGame)))
}

/// A table game: by its name, by its file, or written out in place.
pub fn game(field: Field<'_>, fetch: &mut Fetch<'_>) -> Option<ChosenGame> {
    if field.is_mapping() {
        return GameFile::chosen_at(field, "");
    }
    let name = field.name()?;
    match ruleset::named(&name, &[]) {
        Err(_) if ruleset::is_path(&name) => field.adopt(GameFile::chosen(&fetch(field)?)),
        named => field.adopt(named),
    }
}

/// `base`, with the settings that the field gives. Faults go to the field's document.
pub fn read(field: Field<'_>, base: Rules, fetch: &mut Fetch<'_>) -> Rules {
    let mut reader = Reader { rules: base, given: HashMap::new(), fetch };
    // A preset is what the other settings change, wherever it is written.
    let (presets, others): (Vec<_>, Vec<_>) =
        field.entries().unwrap_or_default().into_iter().partition(|(_, value)| same(value.key(), PRESET));
    for (key, value) in presets.into_iter().chain(others) {
        reader.entry("", key, value);
    }
    check_the_march(field, &reader.rules);
    reader.settle_the_table(field);
    reader.rules
}

/// The rules with one setting changed, such as `odds.uneven` to `2:1`.
pub fn change(rules: &Rules, key: &str, value: &str) -> Result<Rules> {
    let value = match value.trim() {
        "" => return refuse(format!("{} is given no value", typed::excerpt(key)), "Give it one."),
        value if value.starts_with(['[', '{']) => {
            Document::parse(&Source::new("", value)).map_err(Faults::unplaced)?.root().node().clone()
        }
        value => Node::text(1, value),
    };
    change_to(rules, key, value)
}

fn change_to(rules: &Rules, key: &str, value: Node) -> Result<Rules> {
    let document = Document::new("", Node::mapping(1, [(key, value)]));
    document.finish(Some(read(document.root(), rules.clone(), &mut no_files))).map_err(Faults::unplaced)
}

pub fn is_the_game(key: &str) -> bool {
    same(key, GAME)
}

/// A game as [`game`] reads it, with no file.
pub fn game_tree(game: &ChosenGame) -> Node {
    let ChosenGame::Written { name, text } = game else { return Node::of(game) };
    let document = Document::parse(&Source::new(name, &**text));
    document.map_or_else(|_| Node::of(name), |document| document.root().node().clone())
}

/// The settings of `to` that differ from those of `from`, as [`read`] reads them.
pub fn tree(from: &Rules, to: &Rules) -> impl Iterator<Item = (String, Node)> + use<> {
    let before: HashSet<_> = list(from).into_iter().collect();
    let changed = list(to).into_iter().filter(move |setting| setting.0 != GAME && !before.contains(setting));
    let game = (from.table.game != to.table.game).then(|| (GAME.into(), game_tree(&to.table.game)));
    changed.map(|(key, value)| (key, Node::of(value))).chain(game)
}

/// Every setting's dotted key and its value, as [`change`] reads them. Of the table games' figures, only the changed.
pub fn list(rules: &Rules) -> Vec<(String, String)> {
    let figures = rules.table.figures.iter().map(|(name, value)| (format!("{TABLE}.{name}"), value.clone()));
    SETTINGS.iter().map(|setting| (setting.key.to_owned(), (setting.show)(rules))).chain(figures).collect()
}

struct Reader<'a, 'f> {
    fetch: &'a mut Fetch<'f>,
    rules: Rules,
    /// The line on which each setting was given.
    given: HashMap<&'static str, usize>,
}

impl Reader<'_, '_> {
    /// The size and the board's side each give the other, so the one that is named holds (rule 7.3).
    fn settle_the_table(&mut self, field: Field<'_>) {
        let [size, feet] = ["table.size", "table.board_feet"].map(|key| self.given.get(key).copied());
        let (top, table) = (self.rules.tabletop(), &mut self.rules.table);
        let refuse = |line: usize, fault: Fault| _ = field.part(&Node::text(line, "")).adopt::<()>(Err(fault));
        match (size, feet) {
            (None, Some(_)) => table.size = None,
            (Some(_), _) if table.size.is_some() => {
                if let Some(line) = feet.filter(|_| (top.board_inches() - table.board_feet as f32 * 12.0).abs() >= 1.0)
                {
                    let cause =
                        format!("table.board_feet is {}, but the table is {}", table.board_feet, top.in_boards());
                    refuse(line, Fault::new(cause, "Leave it out: table.size and table.squares give it."));
                }
                table.board_feet = Rules::default().table.board_feet;
            }
            _ => {}
        }
        if let Err(fault) =
            tactical::check_table(&self.rules.table.game, self.rules.tabletop(), &self.rules.table.figures)
            && let Some(line) = self.line_of_the_table()
        {
            refuse(line, fault);
        }
    }

    /// None if nothing here bears on the table, so that a fault which it inherits is told once.
    fn line_of_the_table(&self) -> Option<usize> {
        let keys = ["table.squares", "table.size", "table.board_feet", "table.game", TABLE];
        keys.into_iter().find_map(|key| self.given.get(key).copied())
    }

    fn entry(&mut self, group: &str, key: Field<'_>, value: Field<'_>) -> Option<()> {
        let path = format!("{group}{}", typed::excerpt(value.key()));
        let total = names::key(&path).strip_prefix(&names::key(CHART)).and_then(|total| total.parse::<usize>().ok());
        match (find(&path), total) {
            _ if same(&path, PRESET) => self.preset(value),
            (_, Some(total)) => match total.checked_sub(2).and_then(|place| self.rules.chart.rows.get_mut(place)) {
                Some(row) => kinds::chart_row(value, row),
                None => key.refuse(format!("two dice cannot make {total}"), "The totals run from 2 to 12."),
            },
            (Some(setting), _) if !(value.is_mapping() && is_group(&path)) => self.set(setting, &path, value),
            _ if same(&path, CHART) && value.is_list() => self.whole_chart(value),
            _ if let Some(name) = figure_name(&path) => self.figure(&path, name, value),
            _ if is_group(&path) => self.group(&path, value),
            _ => key.refuse_with(|| (format!("there is no setting {path}"), hint(group, &path))),
        }
    }

    fn preset(&mut self, value: Field<'_>) -> Option<()> {
        if !value.node().is_blank() {
            self.rules = Rules::preset(value.choice(&Rules::PRESETS.map(|name| (name, name)))?)?;
        }
        Some(())
    }

    fn group(&mut self, path: &str, value: Field<'_>) -> Option<()> {
        let group = format!("{path}.");
        if value.as_text().is_some() && !value.node().is_blank() {
            return value.refuse(format!("{path} is a group of settings"), format!("Name one: {}.", members(&group)));
        }
        all(value.entries()?.into_iter().map(|(key, value)| self.entry(&group, key, value))).map(drop)
    }

    fn set(&mut self, setting: &Setting, path: &str, value: Field<'_>) -> Option<()> {
        if value.node().is_blank() {
            return Some(());
        }
        if let Some(first) = self.given.insert(setting.key, value.line()) {
            return value.refuse(format!("{} is given twice, first on line {first}", setting.key), "Keep one of them.");
        }
        if setting.key == GAME {
            return game(value, self.fetch).map(|game| self.rules.table.game = game);
        }
        (setting.read)(&mut self.rules, value)?;
        if same(path, SIGHT) && !self.given.contains_key("sight.recce") {
            self.rules.sight.recce = self.rules.sight.squares + 1;
        }
        Some(())
    }

    fn figure(&mut self, path: &str, name: &str, value: Field<'_>) -> Option<()> {
        if value.is_mapping() || value.node().is_blank() {
            return self.group(path, value);
        }
        let text = words::join(all(value.items().map(Field::name))?, ", ");
        let (name, text) = value.adopt(tactical::check_figure(name, &text))?;
        self.rules.table.figures.insert(name, text);
        self.given.insert(TABLE, value.line());
        Some(())
    }

    /// A list of the eleven totals, or of the four lines as they are printed.
    fn whole_chart(&mut self, value: Field<'_>) -> Option<()> {
        let (items, rows) = (value.items().collect::<Vec<_>>(), &mut self.rules.chart.rows);
        let lines: Vec<_> = SETTINGS.iter().filter(|setting| setting.key.starts_with(CHART)).collect();
        if items.len() == rows.len() {
            all(items.into_iter().zip(rows).map(|(item, row)| kinds::chart_row(item, row))).map(drop)
        } else if items.len() == lines.len() {
            all(items.into_iter().zip(lines).map(|(item, line)| self.set(line, line.key, item))).map(drop)
        } else {
            let cause = format!("the chart has {}", words::count(items.len(), "row", "rows"));
            value.refuse(cause, "Give the four lines of the printed chart, or one row for each total from 2 to 12.")
        }
    }
}

/// Dots count for no more than case or spacing, so a dotted key and a nested one are the same.
fn same(one: &str, other: &str) -> bool {
    names::key(one) == names::key(other)
}

fn find(path: &str) -> Option<&'static Setting> {
    let key = OTHER_SPELLINGS.iter().find(|(spelling, _)| same(spelling, path)).map_or(path, |(_, key)| key);
    SETTINGS.iter().find(|setting| same(setting.key, key) || same(setting.key.trim_end_matches(".enabled"), key))
}

/// The rest of a path that goes by way of a table game.
fn figure_name(path: &str) -> Option<&str> {
    let (_, name) = path.split_once('.').filter(|(group, _)| same(group, TABLE))?;
    tactical::game(name.split('.').next()?).is_ok().then_some(name)
}

fn keys() -> impl Iterator<Item = &'static str> + Clone {
    SETTINGS.iter().map(|setting| setting.key)
}

/// `march` and `march.foot`, for `march.foot.road`.
fn groups_of(key: &str) -> impl Iterator<Item = &str> + Clone {
    key.match_indices('.').map(|(end, _)| &key[..end])
}

fn is_group(path: &str) -> bool {
    let spellings = keys().chain(OTHER_SPELLINGS.iter().map(|(spelling, _)| *spelling));
    spellings.flat_map(groups_of).chain(["chart.rows.stronger", "chart.rows.weaker"]).any(|group| same(group, path))
}

/// The settings and groups directly under a group, whose name ends in a dot unless it is the top.
fn members(group: &str) -> String {
    let depth = group.matches('.').count();
    let inside = keys().filter(|key| names::key(key).starts_with(&names::key(group)));
    let mut members: Vec<_> = inside.filter_map(|key| key.split('.').nth(depth)).collect();
    members.dedup();
    words::choices(members)
}

fn hint(group: &str, path: &str) -> String {
    let known = keys().chain(keys().flat_map(groups_of)).chain([PRESET]);
    match names::nearest(path, known) {
        Some(near) => format!("Did you mean {near}?"),
        None => format!("Choose {}.", members(group)),
    }
}

/// A step longer than the day could never be made (rule 4.3).
fn check_the_march(field: Field<'_>, rules: &Rules) {
    let day = rules.march.hours;
    for (who, pace) in [("foot", rules.march.foot), ("mounted", rules.march.mounted)] {
        for (way, hours) in [("road", pace.road), ("open", pace.open), ("difficult", pace.difficult)] {
            if hours > day {
                field.refuse::<()>(
                    format!("march.{who}.{way} takes {hours} hours and the day has {day}, so the step is never made"),
                    "Shorten the step, or lengthen march.hours. Ground that nobody may enter has the going blocked.",
                );
            }
        }
    }
}

#[cfg(test)]
mod tests;
