//! Fair-play limits for a hex computer game.

use super::{Changes, Figures, Game, paper::Paper, referee::Procedure};

pub struct Club;

impl Game for Club {
    fn name(&self) -> &'static str {
        "club"
    }

    fn about(&self) -> &'static str {
        "Fair-play limits for a hex computer game"
    }

    fn figures(&self, _figures: &mut Figures<'_>) {}

    fn procedures(&self) -> Vec<Procedure> {
        Vec::new()
    }

    fn quick_reference(&self, _changes: &Changes) -> Paper {
        Paper::new(self.about())
    }
}
