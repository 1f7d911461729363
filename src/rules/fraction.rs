//! Exact chances and means.

use std::fmt;

use dashu_int::{UBig, ops::BitTest};
use dashu_ratio::RBig;
use serde::{Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fraction(pub RBig);

impl Fraction {
    pub fn new(count: UBig, throws: &UBig) -> Self {
        Self(RBig::from_parts(count.into(), throws.clone()))
    }

    pub fn roughly(&self) -> f64 {
        self.0.to_f64().value()
    }

    pub fn percent(&self) -> f64 {
        100.0 * self.roughly()
    }

    /// Whether it is short enough to read in a table.
    pub fn is_short(&self) -> bool {
        self.0.denominator().bit_len() <= 64
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fractions_are_in_their_lowest_terms() {
        for (count, text) in [(0_u32, "0"), (10, "5/18"), (27, "3/4"), (36, "1"), (68, "17/9"), (216, "6")] {
            assert_eq!(Fraction::new(count.into(), &36_u32.into()).to_string(), text);
        }
    }

    #[test]
    fn terms_too_long_for_a_float_still_give_one() {
        let throws = UBig::from(36_u32).pow(1_000);
        assert_eq!(Fraction::new(&throws / 4_u32 + 1_u32, &throws).roughly(), 0.25);
    }
}
