//! Pike and shot on squares.

use super::{Changes, Figures, Game, paper::Paper, referee::Procedure};

pub struct Grid;

impl Game for Grid {
    fn name(&self) -> &'static str {
        "grid"
    }

    fn about(&self) -> &'static str {
        "Pike and shot on squares"
    }

    fn figures(&self, _figures: &mut Figures<'_>) {}

    fn procedures(&self) -> Vec<Procedure> {
        Vec::new()
    }

    fn quick_reference(&self, _changes: &Changes) -> Paper {
        Paper::new(self.about())
    }
}
