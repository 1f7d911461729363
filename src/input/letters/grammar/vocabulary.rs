//! Every word that the grammar knows, but for the optional rules' tasks. A new spelling is a new entry here, and nothing else.

use std::{collections::HashMap, sync::LazyLock};

use super::tokens::{Cursor, Kind, Slip};
use crate::{forces::Formation, ground::Direction, rules::Verb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Verb(Verb),
    /// Stays where it is: on `hold` if it was, else on `halt`.
    Stay,
    Unchanged,
    Continue,
    Then,
    And,
    /// Only before a verb: "with attack orders".
    With,
    To,
    Via,
    From,
    At,
    Clause(Clause),
    ByRoad,
    Bearing(Direction),
    /// Helps a verb that is still to come: "will", "is to".
    Helper,
    /// Adds nothing.
    Filler,
    Hedge(Hedge),
}

/// What an order may name beside its march (rules 3.4 and 7.4).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clause {
    FallBack,
    Replacements,
    OrderOfMarch,
    Formation(Formation),
}

/// What no order can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hedge {
    Condition,
    Negation,
    Alternative,
    Doubt,
    Time,
    Retraction,
}

/// Phrases are parted by commas. A `~` marks a first word that may also end in -s, -es or -ing.
const TERMS: &[(Term, &str)] = &[
    (Term::Verb(Verb::Halt), "~halt, ~stop, stopping, ~rest, ~camp, ~make camp, ~bivouac, ~encamp, halted"),
    (
        Term::Verb(Verb::Hold),
        "~hold, ~defend, ~stand, ~stand fast, ~stand firm, ~stand ground, ~stand its ground, ~stand their ground, \
         ~stand your ground, ~hold fast, ~hold firm, ~hold on to, ~hold onto, ~hold the line, ~dig in, digging in",
    ),
    (
        Term::Verb(Verb::Move),
        "~move, ~march, ~advance, ~go, ~proceed, ~head, ~ride, ~travel, ~push on, ~press on, ~make for, ~head for, \
         ~relocate, ~return, ~send, mv",
    ),
    (Term::Verb(Verb::Engage), "~engage"),
    (Term::Verb(Verb::Attack), "~attack, ~assault, ~storm, ~capture, ~seize, ~take, atk"),
    (Term::Verb(Verb::Recce), "~recce, ~recon, ~reconnoitre, ~reconnoiter, reconnaissance, ~scout, ~scout out"),
    (Term::Verb(Verb::Retreat), "~retreat, ~withdraw, ~retire, ~pull back"),
    (
        Term::Stay,
        "~stay, ~stay put, ~remain, ~wait, ~stand still, ~sit tight, ~stand by, ~await orders, ~await further orders, ~do nothing",
    ),
    (
        Term::Unchanged,
        "no change, no changes, unchanged, no new orders, no new order, no further orders, as before, same as before, \
         same as yesterday, as yesterday, same as last time, same as last turn, same again, same orders, same, \
         orders stand, order stands, standing orders, as ordered, as previously ordered, as planned, as you were, \
         no other change, no other changes, none, nil, nothing new, nothing to change, existing orders, current orders, previous orders",
    ),
    (Term::Continue, "~continue, ~continue with, ~carry on, carries on, ~carry on with, ~keep, still"),
    (Term::Then, "then, thence, afterwards, after that, on arrival, upon arrival, once there"),
    (Term::And, "and"),
    (Term::With, "with"),
    (
        Term::To,
        "to, into, onto, on to, toward, towards, down to, over to, across to, on, upon, against, as far as, destination, target, objective",
    ),
    (
        Term::Via,
        "via, through, thru, by, by way of, passing, passing through, route, route is, by route, by the route, path, \
         along the route, route will be",
    ),
    (Term::From, "from, out of, ~start from, ~start at, ~leave, currently at, currently in, now at, now in, is at"),
    (
        Term::At,
        "at, in, square, squares, town of, village of, city of, bridge at, crossroads at, crossing at, pass at, \
         woods at, hill at, hills at",
    ),
    (
        Term::Clause(Clause::FallBack),
        "~fall back, fallback, with fall back, with a fall back, with fallback, with a fallback, line of retreat, \
         ~fall back position, ~fall back point, ~fall back square, fallback position, fallback point, rally point, \
         if beaten fall back, if beaten retreat, if beaten retire, if beaten withdraw, if defeated fall back, \
         if defeated retreat, if forced back fall back, if forced back retreat",
    ),
    (
        Term::Clause(Clause::Replacements),
        "replacements, replacement, reinforcements, ~reinforce, ~take replacements, ~receive replacements, \
         ~send replacements, ~give replacements, with replacements, any replacements",
    ),
    (Term::Clause(Clause::OrderOfMarch), "order of march, march order, marching order, led by, ~lead with"),
    (
        Term::Clause(Clause::Formation(Formation::Line)),
        "in line, line, into line, ~form line, ~deploy in line, ~deploy into line, deployed in line, in line of battle",
    ),
    (
        Term::Clause(Clause::Formation(Formation::Column)),
        "in column, in columns, column, into column, ~form column, ~deploy in column, in column of march, \
         in march column",
    ),
    (Term::ByRoad, "by road, by the road, along the road, on the road, down the road, up the road, ~take the road"),
    (Term::Bearing(Direction::North), "north, northward, northwards"),
    (Term::Bearing(Direction::East), "east, eastward, eastwards"),
    (Term::Bearing(Direction::South), "south, southward, southwards"),
    (Term::Bearing(Direction::West), "west, westward, westwards"),
    (
        Term::Helper,
        "will, shall, must, should, is, are, be, ordered, ~need, has, have, both, all, each, also, can just, just, \
         is going to, are going to",
    ),
    (
        Term::Filler,
        "the, a, an, please, pls, plz, it, its, they, their, order, orders, with orders, under orders, action, \
         formation, there, here, in place, position, positions, in position, current position, present position, \
         current, ground, where it is, where they are, where you are, where he is, now, today, at once, immediately, \
         directly, straight, back, forward, up, with all speed, at full speed, at best speed, asap, \
         as soon as possible, as fast as possible, as quickly as possible, at all costs, again, quickly, rapidly, where it, where they, any",
    ),
    (
        Term::Hedge(Hedge::Condition),
        "if, unless, otherwise, else, provided, providing, assuming, depending, in case, in the event, as long as, \
         so long as, only, when, whenever, once, until, till, except, but, however, whether, failing that, \
         should the enemy, should they, should it, should he",
    ),
    (
        Term::Hedge(Hedge::Negation),
        "not, no, never, dont, doesnt, wont, cant, cannot, mustnt, shouldnt, isnt, arent, neither, nor, without, \
         ~avoid",
    ),
    (Term::Hedge(Hedge::Alternative), "or, either, alternatively, whichever"),
    (Term::Hedge(Hedge::Doubt), "maybe, perhaps, possibly, probably, might, may, could, would"),
    (
        Term::Hedge(Hedge::Time),
        "dawn, first light, noon, midday, dusk, nightfall, midnight, morning, afternoon, evening, night, tonight, \
         overnight, tomorrow, next day, next turn, next week, next move, day after, following day, later, after, before, hour, hours, \
         oclock, days",
    ),
    (
        Term::Hedge(Hedge::Retraction),
        "instead, scratch that, ignore that, cancel that, belay that, forget that, make that, ignore the above, \
         on second thoughts, on second thought, scrap that, strike that, change that, disregard that, \
         disregard the above, i meant, changed my mind, change of plan",
    ),
];

static TERM: LazyLock<Phrases<Term>> = LazyLock::new(|| Phrases::new(TERMS));

/// May stand before a corps' name.
pub static LEAD_IN: Words = Words::new(
    "please, pls, could you, can you, would you, will you, ok, okay, right, so, also, and, while, whilst, meanwhile, finally, lastly, now, today, have, let, \
     get, tell, order, orders, my orders, my orders are, orders are, here are my orders, here are the orders, \
     as follows, for, orders for, order for, orders to, to, i want, i would like, id like, i order, i will, ill, \
     we will, i am, im, i, we, corps, unit, name, ps, p s, here you go, here they are, here goes, sorry, next, firstly, secondly, thirdly, \
     no change except, no changes except, as before except, no change but, no changes but, no change other than, \
     no change apart from, same as before except, all as before except",
);

/// After an order and beside a place, one of these shows that the order is being mended.
pub static SECOND_THOUGHTS: Words = Words::new(
    "actually, oops, whoops, meant, i mean, correction, typo, my mistake, my bad, rather, should be, should read",
);

/// Alone on a line between two orders, one of these sets the second apart for another day or case.
pub static SETS_APART: Words = Words::new(
    "monday, tuesday, wednesday, thursday, friday, saturday, sunday, plan, option, alternative, backup, contingency, \
     phase, step, stage, next time, then",
);

pub static GREETING: Words =
    Words::new("hi, hello, hey, hiya, dear, morning, good morning, evening, good evening, good afternoon, greetings");

pub static FAREWELL: Words = Words::new(
    "thanks, thank you, many thanks, thx, ta, cheers, regards, kind regards, best regards, best wishes, best, \
     all the best, yours, yours sincerely, sincerely, signed, by order of, that is all, that s all, thats all",
);

pub static TITLE: Words = Words::new(
    "marshal, marshall, marechal, field marshal, general, gen, lieutenant general, major general, prince, duke, \
     count, baron, lord, sir, archduke, king, emperor, von, de",
);

pub static HEADQUARTERS: Words =
    Words::new("headquarters, head quarters, headquarter, hq, h q, ghq, army hq, army h q, army headquarters");

pub static ALL_CORPS: Words = Words::new(
    "all corps, all, all my corps, all the corps, all of my corps, all units, all troops, all forces, every corps, \
     each corps, everyone, everybody, everything, whole army, entire army, army",
);

pub static OTHER_CORPS: Words = Words::new(
    "all other corps, all others, all the others, all the other corps, all the rest, other corps, others, the rest, \
     rest of the army, rest of the corps, everyone else, everybody else, everything else, remaining corps, \
     all remaining corps, remainder, all other units, all else",
);

/// Follows the brigade that is to march first.
pub static LEADS: Words = Words::new("~lead, to lead, first, in front, in the van, in the lead");

/// A list of phrases that all mean one thing.
pub struct Words {
    list: &'static str,
    phrases: std::sync::OnceLock<Phrases<()>>,
}

impl Words {
    pub const fn new(list: &'static str) -> Self {
        Self { list, phrases: std::sync::OnceLock::new() }
    }

    /// Past the longest of them that stands here.
    pub fn past<'a>(&self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        self.phrases.get_or_init(|| Phrases::new(&[((), self.list)])).find(at).map(|((), end)| end)
    }
}

/// By first word: the words that follow it, and the meaning.
pub struct Phrases<T>(HashMap<String, Vec<(Vec<&'static str>, T)>>);

impl<T: Copy> Phrases<T> {
    pub fn new(table: &[(T, &'static str)]) -> Self {
        let mut by_first: HashMap<_, Vec<_>> = HashMap::new();
        for &(meaning, list) in table {
            for phrase in list.split(',') {
                let words: Vec<_> = phrase.split_whitespace().collect();
                let Some((first, rest)) = words.split_first() else { continue };
                for form in forms(first) {
                    by_first.entry(form).or_default().push((rest.to_vec(), meaning));
                }
            }
        }
        Self(by_first)
    }

    pub fn find<'a>(&self, at: Cursor<'a>) -> Option<(T, Cursor<'a>)> {
        let first = at.key();
        let follow = |rest: &[&str]| {
            rest.iter().try_fold(at.next(), |at, word| {
                // `fall-back`, the full stops of `H.Q.`, and the comma of `if beaten, retreat`.
                let joiners: &[&str] = match (word.len(), first) {
                    (1, _) => &["-", "."],
                    (_, "if") => &["-", ","],
                    _ => &["-"],
                };
                let at = if at.opens_line() { at } else { at.skip(joiners) };
                at.past(&[word]).filter(|_| !at.opens_line() || at.typed().starts_with(char::is_lowercase))
            })
        };
        let found = self.0.get(at.key())?.iter().filter_map(|(rest, meaning)| Some((*meaning, follow(rest)?)));
        found.max_by_key(|(_, end)| end.at)
    }
}

fn forms(word: &str) -> Vec<String> {
    match word.strip_prefix('~') {
        None => vec![word.to_owned()],
        Some(stem) => {
            let short = stem.strip_suffix('e').unwrap_or(stem);
            vec![stem.to_owned(), format!("{stem}s"), format!("{stem}es"), format!("{short}ing")]
        }
    }
}

/// The longest term that stands here, and the place after it.
pub fn term(at: Cursor) -> Option<(Term, Cursor)> {
    if at.is(Kind::Arrow) { Some((Term::To, at.next())) } else { TERM.find(at) }
}

/// A term that tells a corps to do something stands here.
pub fn commands(at: Cursor) -> bool {
    term(at).is_some_and(|(term, _)| term.commands())
}

pub fn is_known(word: &str) -> bool {
    TERM.0.contains_key(word) || word == "of"
}

/// The terms from here on, each with its place.
pub fn terms(mut at: Cursor) -> impl Iterator<Item = (Term, Cursor)> {
    std::iter::from_fn(move || {
        let (start, (found, end)) = at.walk().find_map(|at| Some((at, term(at)?)))?;
        at = end;
        Some((found, start))
    })
}

impl Term {
    /// It tells a corps to do something.
    pub fn commands(self) -> bool {
        matches!(self, Self::Verb(_) | Self::Stay | Self::Unchanged | Self::Clause(Clause::FallBack))
    }
}

impl Hedge {
    pub fn slip(self, at: Cursor) -> Slip {
        let word = term(at).map_or(at.typed(), |(_, end)| at.typed_to(end));
        let (cause, cure) = match self {
            Self::Condition => (
                format!("orders cannot depend on \"{word}\""),
                "Give one plain order, or the umpire must choose. \"Fall back to\" names where a beaten corps goes.",
            ),
            Self::Negation => {
                (format!("\"{word}\" is not understood here"), "Say what the corps is to do, such as \"hold\".")
            }
            Self::Alternative => {
                (format!("orders cannot leave a choice with \"{word}\""), "Give one order, or the umpire must choose.")
            }
            Self::Doubt => (format!("\"{word}\" leaves the order in doubt"), "Say what the corps is to do."),
            Self::Time => (
                format!("\"{word}\" is not understood here: an order cannot name a time"),
                "Every march starts at dawn. Put orders for a later day under a line with that day's date.",
            ),
            Self::Retraction => {
                (format!("\"{word}\" changes an order, and it is not clear how"), "Write only the order that is meant.")
            }
        };
        at.slip(cause, cure)
    }
}
