//! A written game's roster and quick reference.

use super::{
    GameFile,
    muster::Unit,
    units::{Build, Hits, UnitKind},
};
use crate::{
    forces::{Arm, BrigadeState, Side},
    period::Words,
    tactical::{TableSetup, paper::Paper},
    words,
};

/// A roster is half a page wide.
const FIGURES_BESIDE_A_UNIT: usize = 1;
const FIGURES_IN_A_TABLE: usize = 6;
/// More hits than this have no boxes to tick.
const MOST_BOXES: u32 = 12;

impl GameFile {
    pub fn roster(&self, setup: &TableSetup, side: Side) -> Paper {
        let mut paper = Paper::new(format!("{}: roster for {}", setup.side(side).name, self.name));
        let units: Vec<_> = self.muster(setup).into_iter().filter(|unit| unit.part.side == side).collect();
        for units in units.chunk_by(|one, next| one.part.corps.id == next.part.corps.id) {
            paper.heading(&units[0].part.corps.name);
            self.list(&mut paper, units, &setup.words);
        }
        paper.heading("After the game");
        paper.paragraph(self.way_back());
        paper
    }

    fn list(&self, paper: &mut Paper, units: &[Unit<'_, '_>], own_words: &Words) {
        let (beside, apart) =
            self.figures.split_at(if self.figures.len() <= FIGURES_BESIDE_A_UNIT { self.figures.len() } else { 0 });
        let header = ["Unit", &own_words.brigade.one, "Kind", "Has", &self.hit[1]]
            .into_iter()
            .chain(beside.iter().map(|it| &*it.name));
        let row = |unit: &Unit<'_, '_>| {
            let brigade = unit.part.brigade;
            let began =
                self.states.listed.iter().find(|(_, state)| *state == brigade.state && *state != BrigadeState::Formed);
            let kind = unit.kind.called(unit.size) + &began.map(|(word, _)| format!(", {word}")).unwrap_or_default();
            let has = match unit.kind.arm {
                Arm::Artillery if unit.part.guns > 0 => words::count(unit.part.guns, "gun", "guns"),
                _ => words::count(unit.part.men, "man", "men"),
            };
            let boxes = "□".repeat(if unit.hits > MOST_BOXES { 0 } else { unit.hits as usize });
            let hits = format!("{} {boxes}", words::thousands(unit.hits)).trim_end().to_owned();
            [unit.part.name(), brigade.name.clone(), kind, has, hits]
                .into_iter()
                .chain(beside.iter().map(|it| it.of(unit)))
                .collect()
        };
        paper.table_of(header.map(words::capital).collect(), units.iter().map(row).collect());
        for figures in apart.chunks(FIGURES_IN_A_TABLE) {
            let rows: Vec<(_, Vec<_>)> =
                units.iter().map(|unit| (unit, figures.iter().map(|it| it.of(unit)).collect())).collect();
            let alike = rows.chunk_by(|one, next| one.1 == next.1).map(|run| match run {
                [(only, values)] => [vec![only.part.name()], values.clone()].concat(),
                _ => [vec![format!("{}–{}", run[0].0.part.name(), run[run.len() - 1].0.part.name())], run[0].1.clone()]
                    .concat(),
            });
            let header = ["Units"].into_iter().chain(figures.iter().map(|figure| &*figure.name));
            paper.table_of(header.map(words::capital).collect(), alike.collect());
        }
    }

    fn way_back(&self) -> String {
        let text = format!(
            "Report the {} that each unit lost, and its state. The program turns them into men and guns. {}",
            self.hit[1],
            self.note()
        );
        text.trim_end().into()
    }

    pub fn quick_reference(&self, own_words: &Words) -> Paper {
        let mut paper = Paper::new(format!("{}: quick reference", self.name));
        paper.heading("Units");
        let kinds: Vec<_> = self.units.iter().cloned().chain(self.lacks().map(|arm| self.whole_brigade(arm))).collect();
        let rows = kinds.iter().flat_map(|kind| kind.sizes.iter().map(move |build| unit_row(kind, build, own_words)));
        paper.table(["Unit", "For", "About", &words::capital(&self.hit[1])], rows);
        paper.paragraph(match self.fills_units {
            true => own_words.say("{A_brigade} fills units of the usual size, and the last takes what is left."),
            false => own_words
                .say("{A_brigade} is shared evenly among as many units of the usual size as it comes nearest to."),
        });
        self.tests.iter().for_each(|test| test.print(&mut paper));
        paper.heading("After the game");
        paper.paragraph(self.way_back());
        let states = self.states.listed.iter().map(|(word, state)| [word.clone(), state.name().into()]);
        let gone = [self.states.destroyed.clone(), format!("routed, with all its {} lost", self.hit[1])];
        paper.table(["On the table", "On the map"], states.chain([gone]));
        paper.paragraph(own_words.say("{A_brigade} is shaken or routed if half its men are."));
        paper
    }
}

fn unit_row(kind: &UnitKind, build: &Build, own_words: &Words) -> [String; 4] {
    let class = kind.class.map(|class| format!("class {}", class.name()));
    let serves =
        class.into_iter().chain(kind.weight.map(|weight| weight.name().into())).chain([kind.arm.name().into()]);
    let hits = match build.hits {
        Hits::Fixed(hits) => hits.to_string(),
        Hits::Per(hits, each, measure) => format!("{hits} per {}", measure.count(each)),
    };
    let about = build.amount.map_or(own_words.say("{a_brigade}"), |amount| kind.measure.count(amount));
    [kind.called(build.size), words::join(serves, " "), about, hits]
}
