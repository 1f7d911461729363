//! What is added to a die, read from the figures and written into the working.

use crate::{
    forces::Grade,
    tactical::{Figures, referee::Working},
};

pub const GRADES: [&str; 3] = ["a", "b", "c"];
pub const WEIGHTS: [&str; 3] = ["light", "medium", "heavy"];
pub const QUALITIES: [&str; 3] = ["gifted", "average", "poor"];

#[derive(Clone, Copy)]
pub struct Factor {
    pub text: &'static str,
    pub value: i32,
}

impl Factor {
    pub fn read(figures: &mut Figures<'_>, name: &str, value: i32, text: &'static str) -> Self {
        Self { text: text.trim_start_matches("◇ "), value: figures.number(name, value, -20..=20, text) }
    }

    pub fn when(self, applies: bool, working: &mut Working) -> i32 {
        if applies { working.factor(self.text, self.value) } else { 0 }
    }

    pub fn times(self, count: i32, working: &mut Working) -> i32 {
        working.factor(format_args!("{} ({count})", self.text), self.value * count)
    }
}

/// A factor for each grade.
#[derive(Clone, Copy)]
pub struct Graded {
    pub text: &'static str,
    pub values: [i32; 3],
}

impl Graded {
    pub fn read(figures: &mut Figures<'_>, name: &str, values: [i32; 3], text: &'static str) -> Self {
        Self { text, values: figures.numbers(name, GRADES, values, -20..=20, text) }
    }

    pub fn of(self, grade: Grade, working: &mut Working) -> i32 {
        working.factor(format_args!("{} {grade:?}", self.text), self.values[grade as usize])
    }
}

pub fn inches(figures: &mut Figures<'_>, name: &str, default: i32, help: &str) -> f32 {
    figures.number(name, default, 0..=100, help) as f32
}

pub fn row_of_inches<const N: usize>(
    figures: &mut Figures<'_>,
    group: &str,
    parts: [&str; N],
    defaults: [i32; N],
    help: &str,
) -> [f32; N] {
    figures.numbers(group, parts, defaults, 0..=100, help).map(|inches| inches as f32)
}

/// A die or two with their factors, noted. Gives the total.
pub fn total(roll: i32, factors: i32, working: &mut Working) -> i32 {
    working.note(format_args!("Rolled {roll}, {factors:+}: total {}.", roll + factors));
    roll + factors
}
