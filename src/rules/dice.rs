//! Keyed dice (rule 10.2): a roll follows from the secret, the theatre, the day and the purpose, and from nothing else.

use std::fmt;

use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng, SeedableRng},
};
use serde::{Deserialize, Serialize};

use crate::{fault::Fault, ground::Square};

#[derive(Clone, PartialEq, Eq)]
pub struct Secret([u8; 32]);

/// What is rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    /// Which side has a square that both want (rule 4.5): the theatre's first side on 1 to 3.
    Square { hour: u8, square: Square },
    /// Which of two equal sides counts as the stronger on the chart: the first on 1 to 3.
    Stronger { point: Square },
    /// The chart, for the battle that began at this point (rule 7.1).
    Chart { point: Square },
    /// A round of a siege (rule 14.4).
    Siege { town: Square },
    /// Whether the courier to a corps is taken (rule 15.2). Each counts from 1, the corps within its army.
    Courier { army: usize, corps: usize },
    /// Likewise for a letter between commanders.
    Letter { from: usize, to: usize },
    /// Rule 20.12.
    Weather,
}

impl Purpose {
    /// One of every kind, with this square and these numbers as far as it has any.
    fn each(square: Square, [first, second]: [usize; 2]) -> [Self; 7] {
        [
            Self::Chart { point: square },
            Self::Stronger { point: square },
            Self::Square { square, hour: first as u8 },
            Self::Siege { town: square },
            Self::Courier { army: first, corps: second },
            Self::Letter { from: first, to: second },
            Self::Weather,
        ]
    }

    /// The reverse of its text, to the letter.
    pub fn read(text: &str) -> Option<Self> {
        let square = text.split(' ').find_map(|word| word.parse().ok()).unwrap_or(Square::new(0, 0));
        let mut numbers = text.split(' ').filter_map(|word| word.parse().ok());
        let numbers = [(); 2].map(|()| numbers.next().unwrap_or_default());
        Self::each(square, numbers).into_iter().find(|purpose| purpose.to_string() == text)
    }

    fn dice(self) -> usize {
        if matches!(self, Self::Chart { .. } | Self::Siege { .. }) { 2 } else { 1 }
    }

    /// What a preview does for want of this roll. `first` is the theatre's first side.
    pub fn in_preview(self, first: &str) -> String {
        match self {
            Self::Siege { town } => format!("dice will decide today's round of the siege of {town}."),
            Self::Courier { .. } | Self::Letter { .. } => {
                "a die will decide whether a courier gets past the enemy. This preview lets him through.".into()
            }
            Self::Weather => "a die will decide the weather. This preview takes it to be fair.".into(),
            _ => format!("a die will decide who has the {self}. This preview gives it to the {first} side."),
        }
    }
}

impl fmt::Display for Purpose {
    /// This text keys the roll, so it can never change.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square { square, hour } => write!(f, "square {square} at hour {hour}"),
            Self::Stronger { point } => write!(f, "stronger side at {point}"),
            Self::Chart { point } => write!(f, "chart at {point}"),
            Self::Siege { town } => write!(f, "siege of {town}"),
            Self::Courier { army, corps } => write!(f, "courier of army {army} to corps {corps}"),
            Self::Letter { from, to } => write!(f, "courier of army {from} to army {to}"),
            Self::Weather => f.write_str("weather"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub purpose: Purpose,
    pub faces: Vec<u8>,
}

impl Roll {
    pub fn total(&self) -> u8 {
        self.faces.iter().sum()
    }
}

impl Secret {
    pub fn fresh() -> Result<Self, Fault> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes)
            .map_err(|error| Fault::new(format!("the system gave no random numbers: {error}"), "Try again."))?;
        Ok(Self(bytes))
    }

    /// Anyone who guesses the text knows every roll.
    pub fn from_seed(text: &str) -> Self {
        Self(blake3::derive_key("marchtable secret from seed 1", text.as_bytes()))
    }

    pub fn from_hex(text: &str) -> Option<Self> {
        blake3::Hash::from_hex(text.trim()).ok().map(|hash| Self(hash.into()))
    }

    pub fn to_hex(&self) -> String {
        blake3::Hash::from(self.0).to_string()
    }

    /// Fixes the secret without giving it away.
    pub fn commitment(&self) -> String {
        blake3::Hash::from(blake3::derive_key("marchtable commitment 1", &self.0)).to_string()
    }

    pub fn roll(&self, theatre: &str, day: u32, purpose: Purpose) -> Roll {
        debug_assert_eq!(Purpose::read(&purpose.to_string()), Some(purpose), "a player could not check this roll");
        let mut stream = self.stream(theatre, day, &purpose.to_string());
        Roll { purpose, faces: (0..purpose.dice()).map(|_| stream.die(6) as u8).collect() }
    }

    /// As many dice as one purpose needs: a whole battle's, for one.
    pub fn stream(&self, theatre: &str, day: u32, purpose: &str) -> Stream {
        let mut key = blake3::Hasher::new_keyed(&self.0);
        // Each field has its length before it, so that no two different rolls share a key.
        for field in [theatre, &day.to_string(), purpose] {
            key.update(&(field.len() as u64).to_le_bytes()).update(field.as_bytes());
        }
        Stream(ChaCha20Rng::from_seed(key.finalize().into()))
    }
}

#[derive(Clone, Debug)]
pub struct Stream(ChaCha20Rng);

impl Stream {
    /// From 1 to `sides`. It goes by rejection: ChaCha's words are stable between versions of the library, but its
    /// ranges are not.
    pub fn die(&mut self, sides: u32) -> u32 {
        let sides = sides.max(1);
        loop {
            let word = self.0.next_u32();
            if word < u32::MAX / sides * sides {
                return word % sides + 1;
            }
        }
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stored campaigns and published diaries rest on these. They were worked out apart, with other libraries.
    #[test]
    fn rule_10_2_the_encoding_never_changes() {
        let (secret, point) = (Secret::from_seed("Leipzig"), Square::new(3, 4));
        assert_eq!(secret.to_hex(), "9a11b210bd828c8bad80f33b5f0b0fdb710521daf0ab2f3c89d1c04584487703");
        assert_eq!(secret.commitment(), "ae3c68d9c40b779da7d7e3c42bbbe4ae63860629abad0746e5a07c7f0417da2a");
        assert_eq!(
            [1, 2, 3].map(|day| secret.roll("Elbe", day, Purpose::Chart { point }).faces),
            [[3, 4], [3, 6], [1, 6]]
        );
        assert_eq!(
            [4, 8, 12].map(|hour| secret.roll("Elbe", 1, Purpose::Square { square: point, hour }).total()),
            [6, 1, 1]
        );
        assert_eq!(
            ["Elbe", "Ebro", "Mérida"].map(|theatre| secret.roll(theatre, 1, Purpose::Stronger { point }).total()),
            [2, 3, 2]
        );
    }

    #[test]
    fn the_manual_lists_every_purpose_and_no_other() {
        let table = include_str!("../../docs/dice.md").split_once("| purpose | dice |").unwrap().1;
        let rows = table.lines().skip(2).take_while(|row| !row.is_empty());
        let listed: Vec<_> = rows.map(|row| row.split(" | ").take(2).collect::<Vec<_>>().join(" ")).collect();
        let purposes = Purpose::each(Square::new(3, 4), [4, 2]);
        assert_eq!(listed, purposes.map(|purpose| format!("| `{purpose}` {}", purpose.dice())));
        assert_eq!(purposes.map(|purpose| Purpose::read(&purpose.to_string())), purposes.map(Some));
    }

    #[test]
    fn two_dice_fall_as_two_dice_should() {
        let (secret, mut counts) = (Secret::from_seed("fair"), [0.0_f64; 13]);
        for day in 0..3600 {
            counts[usize::from(secret.roll("Elbe", day, Purpose::Chart { point: Square::new(0, 0) }).total())] += 1.0;
        }
        let expected = |total: usize| 100.0 * (6 - total.abs_diff(7)) as f64;
        let chi_squared: f64 = (2..=12).map(|total| (counts[total] - expected(total)).powi(2) / expected(total)).sum();
        // Fair dice pass this 999 times in 1,000.
        assert!(chi_squared < 29.6, "{counts:?}");
    }
}
