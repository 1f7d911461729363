//! A game's procedures as data, so that the command line and the desk can both list them, settle them and give odds.

use std::{collections::BTreeMap, fmt};

use dashu_ratio::RBig;
use serde::{Deserialize, Serialize};

use super::{Changes, Dice, Figured, Game, Key, Kind};
pub use crate::fault::refuse;
use crate::{
    fault::{Fault, Faults, Result},
    names,
    rules::{ChosenGame, Fraction},
    words,
};

/// The most ways for the dice to fall that are tried for exact odds.
const MOST_WAYS: usize = 200_000;

pub struct Procedure<'a> {
    pub name: &'a str,
    pub help: &'a str,
    pub keys: Vec<Key>,
    /// Keys that it accepts, as typed after its name.
    pub example: &'a str,
    pub settle: Box<Settle<'a>>,
}

/// Given the same keys and dice it must do the same, and it refuses before it rolls.
type Settle<'a> = dyn Fn(&Given<'_>, &mut Dice) -> Result<Working> + 'a;

/// A procedure's keys, checked and with their defaults.
pub struct Given<'a> {
    values: BTreeMap<&'a str, String>,
    pub changes: &'a Changes,
}

/// Each factor and die, and what came of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Working {
    pub lines: Vec<Line>,
    /// A sentence that names no die: the odds add up the ways to each.
    pub result: String,
    #[serde(skip)]
    quiet: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub text: String,
    /// What a factor adds.
    pub value: Option<i32>,
}

pub fn procedure(game: &Game, name: &str) -> Result<Procedure<'static>, Fault> {
    among(&game.name.into(), (game.procedures)(), name)
}

pub(super) fn among<'a>(game: &ChosenGame, procedures: Vec<Procedure<'a>>, name: &str) -> Result<Procedure<'a>, Fault> {
    names::find(name, procedures.into_iter().map(|procedure| (procedure.name, procedure)))
        .map_err(|miss| Fault::new(format!("{} has no procedure {name}", game.in_words()), miss.hint()))
}

impl<'a> Procedure<'a> {
    /// `settle` has the rules in force, notes its working, and gives the result.
    pub fn new<R: Figured>(
        name: &'a str,
        help: &'a str,
        settle: impl Fn(&R, &Given<'_>, &mut Dice, &mut Working) -> Result<String> + 'a,
    ) -> Self {
        let settle = move |given: &Given<'_>, dice: &mut Dice| {
            let mut working = Working::default();
            working.result = settle(&R::with(given.changes), given, dice, &mut working)?;
            Ok(working)
        };
        Self { name, help, keys: Vec::new(), example: "", settle: Box::new(settle) }
    }

    /// After those that it has.
    pub fn keys(mut self, keys: impl IntoIterator<Item = Key>) -> Self {
        self.keys.extend(keys);
        self
    }

    pub fn example(self, example: &'a str) -> Self {
        Self { example, ..self }
    }

    /// Checks `key=value` words. A switch may be named alone.
    pub fn read<'g>(&'g self, words: &[impl AsRef<str>], changes: &'g Changes) -> Result<Given<'g>> {
        let pairs = words.iter().map(AsRef::as_ref).map(|word| match word.split_once('=') {
            Some((key, value)) => (key, Some(value)),
            None => (word, None),
        });
        let (mut values, mut faults) = (BTreeMap::new(), Faults::default());
        for (typed, value) in pairs {
            let taken = self.key(typed).and_then(|key| {
                let checked = self.value(key, value);
                match values.insert(key.name.as_str(), checked.clone().unwrap_or_default()) {
                    Some(_) => Err(Fault::new(format!("{} is given twice", key.name), "Keep one of them.")),
                    None => checked,
                }
            });
            faults.0.extend(taken.err());
        }
        for key in &self.keys {
            match (values.contains_key(key.name.as_str()), &key.default) {
                (true, _) => {}
                (false, Some(default)) => drop(values.insert(&key.name, default.clone())),
                (false, None) => faults.push(Fault::new(
                    format!("{} needs {}", self.name, key.name),
                    format!("Give {} as {}.", key.name, key.kind.wanted()),
                )),
            }
        }
        faults.or(Given { values, changes })
    }

    fn key(&self, typed: &str) -> Result<&Key, Fault> {
        names::find(typed, self.keys.iter().map(|key| (key.name.as_str(), key))).map_err(|miss| {
            let cure = match miss {
                names::Miss::Unknown(_) if !self.keys.is_empty() => {
                    format!("The keys are {}.", words::list(self.keys.iter().map(|key| &key.name)))
                }
                miss => miss.hint(),
            };
            Fault::new(format!("{typed} is not a key of {}", self.name), cure)
        })
    }

    /// A form sends its empty boxes too.
    fn value(&self, key: &Key, typed: Option<&str>) -> Result<String, Fault> {
        match (typed.map(str::trim), &key.default) {
            (None, _) if key.kind == Kind::Switch => Ok("yes".into()),
            (Some(""), Some(default)) => Ok(default.clone()),
            (typed, _) => key.check(typed.unwrap_or_default()),
        }
    }

    /// With the players' own dice: each die in turn or, failing that, one total for each throw of two.
    pub fn settle_with(&self, given: &Given<'_>, thrown: &[i32]) -> Result<Working> {
        Ok(with_thrown(thrown, |dice| Ok(((self.settle)(given, dice)?, ())))?.0)
    }

    /// Each result with its exact chance, from the lowest dice up.
    pub fn odds(&self, given: &Given<'_>) -> Result<Vec<(String, Fraction)>> {
        let too_many = || Fault::new("these dice can fall in too many ways to count", "Ask about fewer of them.");
        let (mut dice, mut odds) = (Dice::tried(), Vec::<(String, Fraction)>::new());
        for _ in 0..MOST_WAYS {
            let result = (self.settle)(given, &mut dice)?.result;
            let and = |so_far: RBig, (ways, of): (u128, u128)| so_far * RBig::from_parts(ways.into(), of.into());
            let chance =
                dice.chances().try_fold(RBig::ONE, |so_far, fork| Some(and(so_far, fork?))).ok_or_else(too_many)?;
            match odds.iter_mut().find(|(known, _)| *known == result) {
                Some((_, sum)) => sum.0 += chance,
                None => odds.push((result, Fraction(chance))),
            }
            if !dice.try_another() {
                return Ok(odds);
            }
        }
        Err(too_many().into())
    }
}

/// See [`Procedure::settle_with`]. A die that another throw would have called for is taken, and noted as not needed.
pub fn with_thrown<T>(
    thrown: &[i32],
    mut settle: impl FnMut(&mut Dice) -> Result<(Working, T)>,
) -> Result<(Working, T)> {
    let mut attempt = |numbers: &[i32], totals| {
        let mut dice = Dice::thrown(numbers, totals);
        settle(&mut dice).map(|settled| (settled, dice.spare(), dice.fault()))
    };
    let (settled, spare, as_faces) = attempt(thrown, false)?;
    let Some(as_faces) = as_faces else { return Ok(settled) };
    let (settled, spare_totals, as_totals) = attempt(thrown, true)?;
    let Some(as_totals) = as_totals else { return Ok(settled) };

    let (used, unused) = thrown.split_at(thrown.len() - spare);
    let could_use_all = (1..=6).any(|face| matches!(attempt(&vec![face; thrown.len()], false), Ok((_, 0, _))));
    if could_use_all && let ((mut working, rest), _, None) = attempt(used, false)? {
        if let Some(wrong) = unused.iter().find(|face| !(1..=6).contains(*face)) {
            return Err(Fault::new(format!("a d6 cannot show {wrong}"), "Give 1 to 6.").into());
        }
        working.note(format_args!("Not needed: the {}.", words::list(unused)));
        return Ok((working, rest));
    }
    // With too many numbers to be totals, one over 6 is a mistyped die.
    let are_totals = spare_totals == 0 && thrown.iter().any(|&number| number > 6);
    Err(if are_totals { as_totals } else { as_faces }.into())
}

impl Given<'_> {
    /// Empty if an optional key is left out.
    pub fn word(&self, key: &str) -> &str {
        self.values.get(key).map_or("", String::as_str)
    }

    pub fn has(&self, key: &str) -> bool {
        !self.word(key).is_empty()
    }

    pub fn number(&self, key: &str) -> i32 {
        self.word(key).parse().unwrap_or_default()
    }

    pub fn distance(&self, key: &str) -> f32 {
        self.word(key).parse().unwrap_or_default()
    }

    pub fn switch(&self, key: &str) -> bool {
        self.word(key) == "yes"
    }

    /// None if the key is left out.
    pub fn chosen<T: Copy>(&self, key: &str, of: &[(&str, T)]) -> Option<T> {
        of.iter().find(|(word, _)| *word == self.word(key)).map(|&(_, one)| one)
    }

    /// The one that is chosen, or else the first.
    pub fn pick<T: Copy>(&self, key: &str, of: &[(&str, T)]) -> T {
        self.chosen(key, of).unwrap_or(of[0].1)
    }
}

impl Working {
    /// It keeps no lines, for a fight that nobody watches.
    pub fn quiet() -> Self {
        Self { quiet: true, ..Self::default() }
    }

    /// A factor of nought is left out.
    pub fn factor(&mut self, text: impl fmt::Display, value: i32) -> i32 {
        if value != 0 && !self.quiet {
            self.lines.push(Line { text: text.to_string(), value: Some(value) });
        }
        value
    }

    pub fn note(&mut self, text: impl fmt::Display) {
        if !self.quiet {
            self.lines.push(Line { text: text.to_string(), value: None });
        }
    }

    pub fn ends(self, result: impl fmt::Display) -> Result<Self> {
        Ok(Self { result: result.to_string(), ..self })
    }
}

/// Dice as players write them: `4 5`, `4,5` or `4+5`.
pub fn read_dice(typed: &str) -> Result<Vec<i32>, Fault> {
    let numbers = typed.split([' ', ',', '+', ';']).filter(|word| !word.is_empty());
    let read = |word: &str| word.parse().map_err(|_| Fault::new(format!("{word} is not a die"), "Write them as 4,5."));
    numbers.map(read).collect()
}
