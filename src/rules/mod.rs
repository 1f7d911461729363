//! The figures that an umpire may change, and the dice.

mod chart;
mod chosen_game;
mod dice;
mod fraction;
mod luck;
mod manoeuvre;
mod options;
mod ratio;
mod settings;
mod table;
mod verb;

pub use chart::{ChartDice, ChartRow, ChartRules};
pub use chosen_game::ChosenGame;
pub use dice::{Purpose, Roll, Secret, Stream};
pub use fraction::Fraction;
pub use luck::Luck;
pub use manoeuvre::{Clock, ForcedMarchRules, Manoeuvre, Weather};
pub use options::*;
pub use ratio::Ratio;
pub use settings::*;
pub use table::{Measure, Squares, TableSize, Tabletop};
pub use verb::Verb;
