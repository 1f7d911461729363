//! Checks a file on its own, whichever kind it is.

use std::path::Path;

use super::{
    collection::{self, Terrains},
    map,
    order_of_battle::{self, Account, ColumnRead, OrderOfBattle},
    scenario::{self, Scenario},
};
use crate::{
    engine::Collection,
    fault::{Fault, Result},
    files::{Source, sheet, yaml::Document},
    forces::{Arm, Brigade},
    ground::{Crossing, Map},
    period::Words,
    rules::Rules,
    tactical::game_file::GameFile,
    words::{self, count},
};

pub enum Checked {
    Scenario(Scenario),
    /// With how its file was read, where that may not be as it was meant.
    Map(Box<Map>, Vec<Fault>),
    /// A sheet may list several armies.
    OrdersOfBattle(Vec<OrderOfBattle>, Account),
    Boards(Collection, Vec<Fault>),
    Game(Box<GameFile>, Vec<Fault>),
}

impl Checked {
    pub fn read(path: &Path) -> Result<Self> {
        if path != Path::new("-") && (path.is_dir() || !path.exists()) {
            return scenario::load(&path.to_string_lossy()).map(Self::Scenario);
        }
        let source = Source::read(path)?;
        let (points, guess) = (Rules::default().points, Vec::from_iter(source.guessed_encoding()));
        let boards = |guess| {
            let listed = collection::from_source(&source, &Terrains::of([]))?;
            Ok(Self::Boards(listed.over(&Collection::default()), guess))
        };
        if !map::is_tiled(&source) && sheet::is_sheet(&source) && collection::has_headings(&source) {
            return boards(guess);
        } else if map::is_tiled(&source) || (sheet::is_sheet(&source) && !order_of_battle::has_headings(&source)?) {
            return map::with_warnings(&source).map(|(map, more)| Self::Map(Box::new(map), [guess, more].concat()));
        } else if sheet::is_sheet(&source) {
            let (armies, mut account) = order_of_battle::all_in(&source, points)?;
            account.remarks.splice(..0, guess);
            return Ok(Self::OrdersOfBattle(armies, account));
        }
        let document = Document::parse(&source)?;
        let root = document.root();
        if root.has("theatres|theaters|start|rules") {
            scenario::from_disk(&source).map(Self::Scenario)
        } else if root.has("grid|roads|rivers|towns|legend") {
            map::from_source(&source).map(|map| Self::Map(Box::new(map), guess))
        } else if root.has("corps|brigades|divisions|commander") {
            let army = document.finish(order_of_battle::read(root, points))?;
            Ok(Self::OrdersOfBattle(vec![army], Account { remarks: guess, ..Account::default() }))
        } else if root.has("units|hit|hits|sharing|states|spent|lasting|procedures")
            && !root.has("winner|battle|boards")
        {
            let game = GameFile::read(&source)?;
            let lacks = |arm: Arm| {
                let cause = format!("it has no unit for {}, so each such brigade will be one unit", arm.name());
                source.fault(cause, "Add one, if that is not what you want.")
            };
            let warnings = guess.into_iter().chain(game.lacks().map(lacks)).collect();
            Ok(Self::Game(Box::new(game), warnings))
        } else if root.has("boards|figures") || root.items().any(|item| item.has("terrain")) {
            // A game has figures too, so this comes after it.
            boards(guess)
        } else {
            let cure = "A scenario has theatres, a map has a grid, an order of battle has corps, a game has units, \
                        and a list has boards.";
            source.refuse("this is not a scenario, a map, an order of battle, a table game or a list of boards", cure)
        }
    }

    pub fn warnings(&self) -> &[Fault] {
        match self {
            Self::Scenario(scenario) => &scenario.warnings,
            Self::Map(_, guess) | Self::Boards(_, guess) | Self::Game(_, guess) => guess,
            Self::OrdersOfBattle(_, account) => &account.remarks,
        }
    }

    /// How each column of a sheet of armies was read.
    pub fn columns(&self) -> &[ColumnRead] {
        match self {
            Self::Scenario(scenario) => &scenario.columns,
            Self::Map(..) | Self::Boards(..) | Self::Game(..) => &[],
            Self::OrdersOfBattle(_, account) => &account.columns,
        }
    }

    /// The armies of a file that holds nothing else.
    pub fn armies(&self) -> &[OrderOfBattle] {
        if let Self::OrdersOfBattle(armies, _) = self { armies } else { &[] }
    }

    /// One line on what the file holds.
    pub fn description(&self) -> String {
        let (name, what) = match self {
            Self::Scenario(scenario @ Scenario { name, theatres, .. }) => {
                let armies: usize = theatres.iter().map(|theatre| theatre.armies.len()).sum();
                let corps: Vec<_> =
                    theatres.iter().flat_map(|theatre| &theatre.corps).map(|corps| &corps.brigades).collect();
                let (theatres, armies) =
                    (count(theatres.len(), "theatre", "theatres"), count(armies, "army", "armies"));
                (name.as_str(), format!("a scenario of {theatres}, {armies}, {}", forces(&corps, scenario.words())))
            }
            Self::Boards(collection, _) => ("", format!("a list of {}", collection.description())),
            Self::Game(game, _) => (game.name.as_str(), format!("a table game of {}", game.description())),
            Self::Map(map, _) => {
                let towns = count(map.towns().len(), "town", "towns");
                let rivers = (!map.rivers().is_empty()).then(|| count(map.rivers().len(), "river", "rivers"));
                let crossings = Crossing::ALL.into_iter().filter_map(|kind| {
                    let number = map.crossings().filter(|&(_, crossing)| crossing == kind).count();
                    (number > 0).then(|| count(number, kind.name(), &format!("{}s", kind.name())))
                });
                let things = words::list([towns].into_iter().chain(rivers).chain(crossings));
                let over = map.picture.as_ref().map(|picture| format!(", over {}", picture.file)).unwrap_or_default();
                (map.name.as_str(), format!("a map of {} by {} squares with {things}{over}", map.columns(), map.rows()))
            }
            Self::OrdersOfBattle(armies, _) => {
                let corps: Vec<_> = armies.iter().flat_map(|army| &army.corps).map(|corps| &corps.brigades).collect();
                match &armies[..] {
                    [army] => (
                        army.name.as_deref().unwrap_or_default(),
                        format!("an order of battle of {}", forces(&corps, Words::standard())),
                    ),
                    _ => (
                        "",
                        format!("orders of battle of {} armies, {}", armies.len(), forces(&corps, Words::standard())),
                    ),
                }
            }
        };
        if name.is_empty() { words::capital(&what) } else { format!("{name}: {what}") }
    }
}

/// `2 corps, 6 brigades, 13,300 men and 30 guns`.
pub fn forces(corps: &[&Vec<Brigade>], own_words: &Words) -> String {
    let brigades = || corps.iter().copied().flatten();
    let men: u64 = brigades().map(|brigade| u64::from(brigade.men)).sum();
    let guns: u64 = brigades().map(|brigade| u64::from(brigade.guns)).sum();
    words::list([
        own_words.corps.count(corps.len()),
        own_words.brigade.count(brigades().count()),
        count(men, "man", "men"),
        count(guns, "gun", "guns"),
    ])
}
