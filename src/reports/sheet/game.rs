//! What the battle's own table game adds to the sheet: each side's roster, and the quick reference.

use crate::{
    engine::{Encounter, Theatre},
    forces::Side,
    rules::Secret,
    tactical::{Ruleset, TableSetup, paper::Paper, play::battle_dice},
};

pub struct GamePapers {
    rosters: [Option<Paper>; 2],
    pub reference: Option<Paper>,
}

impl GamePapers {
    /// A roster may draw on the battle's dice, so there is none while the secret is lost.
    pub fn of(theatre: &Theatre, battle: &Encounter, setup: &TableSetup, secret: Option<&Secret>) -> Self {
        let game = Ruleset::of(&setup.game).ok();
        Self {
            rosters: Side::BOTH
                .map(|side| Some(game.as_ref()?.roster(setup, side, &mut battle_dice(secret?, theatre, battle)))),
            reference: game.map(|game| game.quick_reference(&setup.changes, &setup.words)),
        }
    }

    /// Those that this side may see, or the umpire.
    pub fn rosters(&self, reader: Option<Side>) -> impl Iterator<Item = &Paper> {
        let sides = Side::BOTH.into_iter().filter(move |&side| reader.is_none_or(|reader| reader == side));
        sides.filter_map(|side| self.rosters[side.index()].as_ref())
    }
}
