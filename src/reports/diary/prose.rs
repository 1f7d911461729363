//! Battles in words. The turn of phrase follows from the battle's number, so a page reads the same when rebuilt.
//!
//! Every verb is in a past tense that is the same for one army and for several.

use std::ops::RangeInclusive;

use super::post::Link;
use crate::{
    forces::Side,
    ground::{Map, Square},
    view::{
        public::{Figure, Host, PublicBattle, PublicTheatre},
        telling,
    },
    words,
};

/// More corps than this are counted, and not named.
pub const MOST_NAMED: usize = 3;

const ORDINALS: [&str; 19] = [
    "Second",
    "Third",
    "Fourth",
    "Fifth",
    "Sixth",
    "Seventh",
    "Eighth",
    "Ninth",
    "Tenth",
    "Eleventh",
    "Twelfth",
    "Thirteenth",
    "Fourteenth",
    "Fifteenth",
    "Sixteenth",
    "Seventeenth",
    "Eighteenth",
    "Nineteenth",
    "Twentieth",
];

/// One battle, with its theatre.
#[derive(Clone, Copy)]
pub struct Told<'a>(pub &'a PublicTheatre, pub &'a PublicBattle);

impl<'a> Told<'a> {
    pub fn all(theatre: &'a PublicTheatre, days: RangeInclusive<u32>) -> impl DoubleEndedIterator<Item = Self> {
        theatre.battles_in(days).iter().map(move |battle| Self(theatre, battle))
    }

    /// `Second Battle of Gotha`. The first keeps its plain name, under which it has been published.
    pub fn name(self) -> String {
        format!("{}Battle of {}", ordinal(self.1.ordinal), self.town())
    }

    /// For which it is named.
    pub fn town(self) -> String {
        town(self.map(), self.1.point)
    }

    /// As it was on that day.
    pub fn map(self) -> &'a Map {
        self.0.map_on(self.1.day)
    }

    /// On both sides together.
    pub fn toll(self) -> u64 {
        self.1.hosts.iter().map(|host| host.lost.men).sum()
    }

    pub fn stem(self) -> String {
        format!("battle-{}", self.1.id)
    }

    pub fn link(self) -> Link {
        Link::to(&self.stem(), self.name())
    }

    /// `French victory`.
    pub fn verdict(self) -> String {
        if self.1.is_waiting {
            return "Still being fought".into();
        }
        self.1.winner.map_or("Drawn".into(), |side| words::capital(&format!("{} victory", self.0.side_name(side))))
    }

    pub fn headline(self) -> String {
        let place = self.place();
        let Some(winner) = self.1.winner else {
            return format!("{} {place}", self.pick(0, ["No decision", "A drawn battle", "Honours even"]));
        };
        let beaten = self.host(winner.enemy());
        let (side, armies) = (self.0.side_name(winner), words::list(&beaten.armies));
        words::capital(&if beaten.surrendered.is_empty() {
            self.pick(0, [format!("{side} victory {place}"), format!("{armies} beaten {place}")])
        } else {
            format!("{side} victory, and a surrender, {place}")
        })
    }

    /// Who met, who won, and at what cost.
    pub fn summary(self) -> String {
        let upshot = if self.1.is_waiting { format!("{}.", self.verdict()) } else { self.upshot() };
        paragraph([self.meeting(), upshot].into_iter().chain(self.destruction()))
    }

    /// Who won, and at what cost.
    pub fn upshot(self) -> String {
        paragraph([format!("{}; {}.", self.result(), self.cost())].into_iter().chain(self.surrender()))
    }

    pub fn meeting(self) -> String {
        let [(first, its_men), (second, their_men)] = self.1.hosts.each_ref().map(|host| (armies(host), men(host.men)));
        let place = self.place();
        if its_men == their_men {
            return format!("{place}, {first} and {second} met with {its_men} a side.");
        }
        self.pick(
            1,
            [
                format!("{place}, {its_men} of {first} met {their_men} of {second}."),
                format!("{place}, {first} brought {its_men} against {their_men} of {second}."),
                format!("a battle was fought {place} between {first}, with {its_men}, and {second}, with {their_men}."),
            ],
        )
    }

    fn result(self) -> String {
        let Some(side) = self.1.winner else {
            let [first, second] = Side::BOTH.map(|side| self.corps(side));
            let ways = [
                format!("{first} fought {second} to a standstill"),
                format!("night fell with nothing decided between {first} on one side and {second} on the other"),
                format!("{first} could neither beat {second} nor be beaten"),
            ];
            return self.pick(2, ways);
        };
        let (winner, loser) = (self.host(side), self.host(side.enemy()));
        let (won, lost) = (self.corps(side), self.corps(side.enemy()));
        let ways = if is_outnumbered(winner, loser) {
            [
                format!("though outnumbered, {won} drove {lost} from the field"),
                format!("against the odds, {won} held the field, and {lost} had to give way"),
                format!("numbers did not save {lost}, and the field was left to {won}"),
            ]
        } else if is_outnumbered(loser, winner) {
            [
                format!("numbers told, and {lost} left the field to {won}"),
                format!("{won} proved too strong for {lost}, and held the field"),
                format!("by weight of numbers {won} drove {lost} from the field"),
            ]
        } else {
            [
                format!("{won} had the better of {lost}, and held the field"),
                format!("by nightfall {lost} had given up the field to {won}"),
                format!("the day and the field went to {won}, and {lost} fell back"),
            ]
        };
        self.pick(2, ways)
    }

    fn cost(self) -> String {
        let [first, second] = &self.1.hosts;
        let side = self.1.winner.unwrap_or(Side::First);
        let (its, their) = (self.host(side).lost, self.host(side.enemy()).lost);
        let (one, other) = (nation(self.0, side), nation(self.0, side.enemy()));
        let plainly = format!("{one} lost {}, and {other} {}", men(its), again(their));
        match first.lost == second.lost {
            true if its == NONE => "neither side lost a man".into(),
            true => format!("each side lost {}", men(its)),
            false if self.1.winner.is_none() => plainly,
            false => self.pick(0, [plainly, format!("it cost {other} {}, and the victors {}", men(their), again(its))]),
        }
    }

    fn surrender(self) -> Option<String> {
        let corps: Vec<_> = self.1.hosts.iter().flat_map(|host| &host.surrendered).collect();
        let their = if corps.len() == 1 { "its" } else { "their" };
        (!corps.is_empty()).then(|| format!("with no way of retreat, {} laid down {their} arms.", words::list(corps)))
    }

    fn destruction(self) -> Option<String> {
        let corps = words::list(self.1.hosts.iter().flat_map(Host::destroyed).map(|place| &place.corps));
        (!corps.is_empty()).then(|| format!("nothing was left of {corps}."))
    }

    pub fn place(self) -> String {
        whereabouts(self.map(), self.1.point)
    }

    /// A side's corps by name, unless they are many or the enemy's have the same names.
    pub fn corps(self, side: Side) -> String {
        let (own, enemy) = (&self.host(side).places, &self.host(side.enemy()).places);
        if own.len() > MOST_NAMED || own.iter().any(|one| enemy.iter().any(|other| other.corps == one.corps)) {
            let count = if own.len() > 1 { in_words(own.len() as u32) + " " } else { String::new() };
            return format!(
                "the {count}{} {corps_plural}",
                self.0.side_name(side),
                corps_plural = self.0.period.words.corps.many
            );
        }
        words::list(own.iter().map(|place| &place.corps))
    }

    pub fn host(self, side: Side) -> &'a Host {
        &self.1.hosts[side.index()]
    }

    /// No two battles running get the same. `sentence` keeps the choices of one battle apart from one another.
    pub fn pick<T: Clone, const N: usize>(self, sentence: u32, ways: [T; N]) -> T {
        turn(self.0, sentence + self.1.serial, ways)
    }
}

/// One way after another as the count goes up, and from one theatre to the next.
pub fn turn<T: Clone, const N: usize>(theatre: &PublicTheatre, count: u32, ways: [T; N]) -> T {
    ways[(theatre.place + count) as usize % N].clone()
}

/// By a fifth or more, and however the figures were rounded.
fn is_outnumbered(host: &Host, by: &Host) -> bool {
    let doubt = |host: &Host| host.men.step / 2 * host.places.len() as u64;
    host.men.men * 5 <= by.men.men * 4 && host.men.men + doubt(host) + doubt(by) <= by.men.men
}

pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    words::join(sentences.into_iter().map(|sentence| words::capital(&sentence)), " ")
}

/// The nearest, or the square itself on a map without towns.
pub fn town(map: &Map, square: Square) -> String {
    map.nearest_town(square).map_or(square.to_string(), |town| town.name.clone())
}

/// `at Gotha`, `near Gotha` or `north-east of Gotha`.
pub fn whereabouts(map: &Map, square: Square) -> String {
    let Some(town) = map.nearest_town(square) else { return format!("at {square}") };
    match square.range(town.square) {
        0 => format!("at {}", town.name),
        1 => format!("near {}", town.name),
        _ => format!("{} of {}", bearing(town.square, square), town.name),
    }
}

/// `north-east`.
pub fn bearing(from: Square, to: Square) -> String {
    let (east, south) = from.shift_to(to);
    let part = |along: i32, across: i32, ends: [&'static str; 2]| {
        (along.abs() * 2 > across.abs()).then_some(ends[usize::from(along > 0)])
    };
    words::join([part(south, east, ["north", "south"]), part(east, south, ["west", "east"])].into_iter().flatten(), "-")
}

/// `the French`, or `the Red side`.
pub fn nation(theatre: &PublicTheatre, side: Side) -> String {
    let name = theatre.side_name(side);
    people(name).unwrap_or_else(|| with_article(&format!("{name} side")))
}

/// Each once, in the order given.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// `3 August`.
pub fn short_date(theatre: &PublicTheatre, day: u32) -> String {
    theatre.date_of(day).format("%-d %B").to_string()
}

/// `third`.
pub fn nth(number: u32) -> String {
    if number == 1 { "first".into() } else { ordinal(number).trim_end().to_lowercase() }
}

/// `seven`, but `14`.
pub fn in_words(number: u32) -> String {
    let small = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    small.get(number as usize).map_or_else(|| words::thousands(number), |&word| word.into())
}

/// `one battle`, `two battles`.
pub fn so_many(number: u32, thing: &str) -> String {
    format!("{} {thing}{}", in_words(number), if number == 1 { "" } else { "s" })
}

/// `the day before`, `two days before`.
pub fn ago(days: u32) -> String {
    if days == 1 { "the day before".into() } else { format!("{} before", so_many(days, "day")) }
}

const NONE: Figure = Figure { men: 0, step: 1 };

pub fn men(figure: Figure) -> String {
    if figure == NONE { "no men".into() } else { telling::rough(figure.men, figure.step) }
}

/// After another figure that has said "men".
pub fn again(figure: Figure) -> String {
    if figure == NONE { "none".into() } else { bare(figure) }
}

/// For a table: `about 18,000`.
pub fn bare(figure: Figure) -> String {
    telling::rough_figure(figure.men, figure.step)
}

fn armies(host: &Host) -> String {
    words::list(host.armies.iter().map(|name| with_article(name)))
}

/// None where English has no sure plural.
fn people(side: &str) -> Option<String> {
    let ends = |endings: &[&str]| !side.contains(' ') && endings.iter().any(|ending| side.ends_with(ending));
    match side {
        "Allied" | "Allies" => Some("the Allies".into()),
        _ if ends(&["French", "Dutch", "British", "Spanish", "English", "ese"]) => Some(format!("the {side}")),
        _ if ends(&["ian", "Roman", "German", "American", "Saxon", "ist", "Confederate"]) => {
            Some(format!("the {side}s"))
        }
        _ => None,
    }
}

/// `the Prussian Army`, but `Blücher's Army` and `The Old Guard`.
pub fn with_article(name: &str) -> String {
    let first = name.split(' ').next().unwrap_or(name).to_lowercase();
    let has_one = ["the", "la", "le", "el", "die"].contains(&first.as_str())
        || name.split(' ').take_while(|&word| word != "of").any(|word| word.contains(['\'', '’']));
    if has_one { name.into() } else { format!("the {name}") }
}

/// With the space after it. Nothing for the first.
fn ordinal(number: u32) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
    };
    match number.checked_sub(2).map(|place| ORDINALS.get(place as usize)) {
        None => String::new(),
        Some(Some(word)) => format!("{word} "),
        Some(None) => format!("{number}{ending} "),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinals_are_words_and_then_figures() {
        let all = [1, 2, 20, 21, 22, 23, 24, 111, 112].map(ordinal).concat();
        assert_eq!(all, "Second Twentieth 21st 22nd 23rd 24th 111th 112th ");
    }

    #[test]
    fn a_side_is_a_people_only_where_that_is_english() {
        let sides = ["French", "Allied", "Prussian", "Red", "Japan", "Grand Coalition"].map(people);
        assert_eq!(words::list(sides.into_iter().flatten()), "the French, the Allies and the Prussians");
    }

    #[test]
    fn an_army_takes_one_article_at_most() {
        let names = ["Prussian Army", "The Old Guard", "Prince Maurice's Army", "L’Armée du Nord"].map(with_article);
        assert_eq!(names, ["the Prussian Army", "The Old Guard", "Prince Maurice's Army", "L’Armée du Nord"]);
    }
}
