//! A row's strength. It may be in men, or for a battery in guns. One in battalions or figures is never taken for men.

use crate::{
    fault::{Fault, Result, refuse},
    files::{limits, sheet::Record, typed},
    forces::Arm,
    input::order_of_battle::brigade::words_of,
    words,
};

/// So few could not serve one gun.
const FEW_GUNNERS: u32 = 33;
/// Below these, a battery's strength could be either: on any sheet, and on one that counts other batteries in guns.
const MANY_GUNNERS: [u32; 2] = [100, 200];
/// Fewer are no brigade: under the heading Men, and under any other.
const FEWEST_MEN: [u32; 2] = [21, 60];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    pub men: Option<u32>,
    pub full: Option<u32>,
    pub guns: Option<u32>,
    pub full_guns: Option<u32>,
    /// The cell itself says so, as in `40 men`.
    is_in_men: bool,
}

/// What the sheet as a whole tells of its strengths.
#[derive(Clone, Copy)]
pub struct Habit {
    pub is_headed_men: bool,
    pub counts_batteries_in_guns: bool,
}

/// Whether a word is for something that is neither a man nor a gun.
pub fn is_a_unit(word: &str) -> bool {
    const UNITS: &str = "battalion bn btn batt squadron sqn sqdn batterie battery bty btie regiment regt rgt companie \
                         coy figure fig base stand element step point pt sp hundred thousand 000";
    UNITS.split(' ').any(|unit| word.strip_suffix('s').unwrap_or(word) == unit)
}

impl Figures {
    /// From the columns for men and for full strength, or for guns and their full number.
    pub fn read(record: Record<'_>, [now, full]: [&str; 2], things: &'static str) -> Result<Self> {
        let (now, full) = (Self::in_cell(record, now, things)?, Self::in_cell(record, full, things)?);
        Ok(Self {
            men: now.men.or(full.men),
            full: full.men.or(now.full),
            guns: now.guns.or(full.guns),
            full_guns: full.guns.or(now.full_guns),
            is_in_men: now.is_in_men || full.is_in_men,
        })
    }

    /// `4,000`, `c. 4000`, `3200/4000`, `8 guns`, `6 x 12 pdr` or `4,200 men and 6 guns`.
    fn in_cell(record: Record<'_>, key: &str, things: &'static str) -> Result<Self> {
        let (Some(text), mut figures) = (record.value(key), Self::default()) else { return Ok(Self::default()) };
        let plain = typed::excerpt(text).to_lowercase().replace(" of ", "/").replace(['(', ')'], ";");
        let plain = [" and ", ", ", " + ", " & "].iter().fold(plain, |plain, mark| plain.replace(mark, ";"));
        for part in plain.split(';').map(str::trim).filter(|part| !part.is_empty()) {
            let part = ["about", "approx.", "approx", "ca.", "c.", "~"]
                .iter()
                .find_map(|it| part.strip_prefix(it))
                .unwrap_or(part);
            let is_plain = typed::whole_number(part).is_some();
            let (number, unit) =
                part.split_at(part.find(char::is_alphabetic).filter(|_| !is_plain).unwrap_or(part.len()));
            let is_guns = match words_of(unit).first().map(String::as_str) {
                None => things == "guns",
                Some("men" | "man" | "sabres" | "sabers" | "bayonets" | "muskets" | "troopers" | "gunners" | "all") => {
                    false
                }
                Some("gun" | "guns" | "pieces" | "cannon" | "cannons" | "howitzer" | "howitzers") => true,
                Some(word) if word.starts_with('x') && (things == "guns" || unit.contains("pd")) => true,
                Some(word) if is_a_unit(word) => {
                    let cause = format!("\"{}\" is not a number of {things}", typed::excerpt(text));
                    return refuse(cause, format!("Give the {things} that it stands for."));
                }
                Some(_) => return record.number(text, things, limits::MEN).map(|_| figures),
            };
            let most = if is_guns { limits::GUNS } else { limits::MEN };
            let read = |number: &str| record.number(number.trim(), things, most);
            let (now, full) = number.split_once('/').map_or((number, None), |(now, full)| (now, Some(full)));
            let (now, full) = (read(now)?, full.map(read).transpose()?);
            if is_guns && (figures.guns.is_none() || !unit.is_empty()) {
                (figures.guns, figures.full_guns) = (Some(figures.guns.unwrap_or(0) + now), full);
            } else if !is_guns && figures.men.is_none() {
                (figures.men, figures.full, figures.is_in_men) = (Some(now), full, !unit.is_empty());
            } else {
                return record.number(text, things, most).map(|_| figures);
            }
        }
        Ok(figures)
    }

    /// With the guns of the other, where it has none of its own.
    pub fn with_guns(self, other: Self) -> Self {
        Self { guns: self.guns.or(other.guns), full_guns: self.full_guns.or(other.full_guns), ..self }
    }

    /// A regiment's, added into its brigade's.
    pub fn add(&mut self, other: Self) {
        let sum = |one: Option<u32>, other: Option<u32>| one.into_iter().chain(other).reduce(u32::saturating_add);
        self.full = sum(self.full.or(self.men), other.full.or(other.men));
        self.full_guns = sum(self.full_guns.or(self.guns), other.full_guns.or(other.guns));
        (self.men, self.guns) = (sum(self.men, other.men), sum(self.guns, other.guns));
    }

    /// The larger of its two strengths, unless that is none or is said to be men.
    fn in_doubt(self) -> Option<u32> {
        self.men.max(self.full).filter(|&most| most > 0 && !self.is_in_men)
    }

    fn has_guns(self) -> bool {
        self.guns.max(self.full_guns) > Some(0)
    }

    /// For a battery.
    pub fn must_be_guns(self) -> bool {
        !self.has_guns() && self.in_doubt().is_some_and(|most| most <= FEW_GUNNERS)
    }

    /// As they must have been meant.
    pub fn meant(self, arm: Arm, habit: Habit) -> Result<Self, Fault> {
        // A full strength under the heading Men is as the program writes its returns.
        let Some(most) = self.in_doubt().filter(|_| !(habit.is_headed_men && self.full.is_some())) else {
            return Ok(self);
        };
        let (written, in_guns) = (words::thousands(self.men.unwrap_or(most)), habit.counts_batteries_in_guns);
        if arm == Arm::Artillery && !self.has_guns() {
            if most <= FEW_GUNNERS || (in_guns && most < MANY_GUNNERS[0]) {
                return Ok(Self { guns: self.men, full_guns: self.full, ..Self::default() });
            } else if most < MANY_GUNNERS[usize::from(in_guns)] && !habit.is_headed_men {
                let cure = format!("Write \"{written} guns\" or \"{written} men\".");
                return refuse(format!("a strength of {written} could be guns or men"), cure);
            }
        } else if arm == Arm::Artillery && Some(most) <= self.guns.max(self.full_guns) {
            return Ok(Self::default().with_guns(self));
        } else if most < FEWEST_MEN[usize::from(!habit.is_headed_men)] {
            let cause = format!("a strength of {written} looks like battalions, bases or figures, and not men");
            return refuse(cause, format!("Give its men. If they are so few, write \"{written} men\"."));
        }
        Ok(self)
    }
}
