//! The day's events in words. `why`, the news and the reports all tell the same story from here.
//!
//! A commander is told less than the umpire: no reason given to him rests on anything that he could not see.

mod chain;
mod encounter;
mod fallen;
mod gist;
mod manoeuvre;
mod news;
mod options;
pub mod replacements;
mod unit;

pub use manoeuvre::weather;
pub use options::how_won;
use serde::Serialize;

pub use self::gist::Gist;
use crate::{
    engine::{Entry, Theatre},
    forces::{ArmyId, Commander, CorpsId, Strength},
    period::Words,
    words,
};

#[derive(Clone, Copy)]
pub struct Teller<'a> {
    theatre: &'a Theatre,
    /// The army whose commander is told. None for the umpire.
    reader: Option<ArmyId>,
}

/// One thing that befell a corps or a headquarters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Said {
    /// `dawn`, `hour 4`, `dusk`, `night` or `umpire`.
    pub when: String,
    /// Whole sentences, of which the corps is the unspoken subject.
    pub text: String,
    pub rule: &'static str,
}

impl<'a> Teller<'a> {
    pub fn new(theatre: &'a Theatre, reader: Option<ArmyId>) -> Self {
        Self { theatre, reader }
    }

    fn knows_all_of(self, army: ArmyId) -> bool {
        self.reader.is_none_or(|reader| reader == army)
    }

    /// Rule 21.6.
    pub fn title(self, id: CorpsId) -> String {
        self.theatre.title(id, self.reader)
    }

    /// A corps met on the march. A commander has by name only the friends whom he knows.
    fn passing_name(self, id: CorpsId) -> String {
        let corps = &self.theatre[id];
        match self.reader {
            Some(reader) if self.theatre[reader].side != corps.side => "the enemy".into(),
            Some(reader) if !self.theatre.knows_name(reader, id) => {
                self.theatre.words().say("{a_corps} of a friendly army")
            }
            _ => self.title(id),
        }
    }
}

/// `400 men`, or `100 men and 3 guns`.
pub fn strength(Strength { men, guns }: Strength) -> String {
    men_and_guns(men.into(), guns.into())
}

/// `1,200 men (800 taken prisoner)`.
pub fn loss(lost: Strength, prisoners: u32) -> String {
    men(lost.men) + &taken(prisoners.into()) + &and_guns(lost.guns.into())
}

pub fn men_and_guns(men: u64, guns: u64) -> String {
    self::men(men) + &and_guns(guns)
}

fn men(number: impl TryInto<u64>) -> String {
    words::count(number, "man", "men")
}

fn and_guns(guns: u64) -> String {
    if guns == 0 { String::new() } else { format!(" and {}", words::count(guns, "gun", "guns")) }
}

fn taken(prisoners: u64) -> String {
    if prisoners == 0 { String::new() } else { format!(" ({} taken prisoner)", words::thousands(prisoners)) }
}

/// A figure that has been rounded to the nearest `step`: `about 18,000 men`.
pub fn rough(men: u64, step: u64) -> String {
    if step == 1 { self::men(men) } else { format!("{} men", rough_figure(men, step)) }
}

/// The same without its noun: `about 18,000`.
pub fn rough_figure(men: u64, step: u64) -> String {
    match men {
        _ if step == 1 => words::thousands(men),
        0 => format!("under {}", words::thousands(step.div_ceil(2))),
        _ => format!("about {}", words::thousands(men)),
    }
}

/// `a gifted commander`.
pub fn calibre(commander: &Commander) -> String {
    let quality = commander.quality.name();
    format!("{} {quality} commander", if quality.starts_with('a') { "an" } else { "a" })
}

fn undelivered(to: Option<&str>, own_words: &Words) -> String {
    let to = to.map_or_else(|| own_words.say("one of the {corps_plural}"), str::to_owned);
    format!("The new order for {to} is void: the umpire has taken back the step that put it on the map.")
}

/// A corps' order on the map, and what that comes to on the table if it is another (rule 7.4).
pub fn orders_at_table(entry: &Entry) -> String {
    let [on_map, on_table] = [entry.verb, entry.arrival.orders].map(|verb| words::capital(verb.name()));
    let formation = entry.arrival.formation.map(|formation| format!(", in {}", formation.name())).unwrap_or_default();
    if on_map == on_table { on_map + &formation } else { format!("{on_map}{formation} ({on_table} on the table)") }
}
