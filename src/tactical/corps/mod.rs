//! The campaign's own game: several corps a side, 12 moves, in inches.

use super::{Changes, Figures, Game, paper::Paper, referee::Procedure};

pub struct Corps;

impl Game for Corps {
    fn name(&self) -> &'static str {
        "corps"
    }

    fn about(&self) -> &'static str {
        "The campaign's own game: several corps a side, 12 moves, in inches"
    }

    fn figures(&self, _figures: &mut Figures<'_>) {}

    fn procedures(&self) -> Vec<Procedure> {
        Vec::new()
    }

    fn quick_reference(&self, _changes: &Changes) -> Paper {
        Paper::new(self.about())
    }
}
