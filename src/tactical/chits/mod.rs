//! Small-scale Napoleonics with drawn strengths.

use super::{Changes, Figures, Game, paper::Paper, referee::Procedure};

pub struct Chits;

impl Game for Chits {
    fn name(&self) -> &'static str {
        "chits"
    }

    fn about(&self) -> &'static str {
        "Small-scale Napoleonics with drawn strengths"
    }

    fn figures(&self, _figures: &mut Figures<'_>) {}

    fn procedures(&self) -> Vec<Procedure> {
        Vec::new()
    }

    fn quick_reference(&self, _changes: &Changes) -> Paper {
        Paper::new(self.about())
    }
}
