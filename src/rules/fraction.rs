//! Exact chances.

use std::fmt;

use dashu_int::{UBig, ops::BitTest};
use serde::{Serialize, Serializer};

/// In its lowest terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fraction {
    over: UBig,
    under: UBig,
}

impl Fraction {
    /// `throws` counts the ways that some dice can fall, so its only prime factors are 2 and 3. Taking out just those
    /// is far quicker than finding a common divisor.
    pub fn new(count: UBig, throws: &UBig) -> Self {
        let Some(twos) = count.trailing_zeros().min(throws.trailing_zeros()) else {
            return Self { over: count, under: UBig::ONE };
        };
        let (mut over, mut under) = (count >> twos, throws >> twos);
        while &over % 3_u8 == 0 && &under % 3_u8 == 0 {
            over /= 3_u8;
            under /= 3_u8;
        }
        Self { over, under }
    }

    /// Its terms may each be too long for a float, so it is divided out first.
    pub fn roughly(&self) -> f64 {
        let scaled = (&self.over << 64) / &self.under;
        scaled.to_f64().value() / 2_f64.powi(64)
    }

    /// Whether it is short enough to read in a table.
    pub fn is_short(&self) -> bool {
        self.under.bit_len() <= 64
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.under.is_one() { write!(f, "{}", self.over) } else { write!(f, "{}/{}", self.over, self.under) }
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
