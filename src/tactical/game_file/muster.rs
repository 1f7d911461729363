//! Each brigade as a written game's units. They share out its men and its guns exactly.

use std::borrow::Cow;

use super::{
    GameFile,
    states::States,
    units::{Build, Hits, Measure, Size, UnitKind},
};
use crate::{
    forces::{Arm, Brigade, BrigadeState, Strength},
    rules::Ratio,
    tactical::{
        FormUnit, TableSetup, UnitForm,
        conversion::{self, Part},
    },
    words,
};

/// Of one arm. A brigade that would have more has larger ones.
const MOST_OF_A_BRIGADE: u32 = 100;

pub struct Unit<'a, 'g> {
    pub kind: Cow<'g, UnitKind>,
    pub size: Size,
    pub hits: u32,
    pub part: Part<'a>,
}

impl Unit<'_, '_> {
    /// A level for each full quarter of its strength that the brigade lacks.
    pub fn fatigue(&self) -> u32 {
        let brigade = self.part.whole();
        4 * brigade.missing() / brigade.full.max(1)
    }
}

impl GameFile {
    /// The first side's come first.
    pub(super) fn muster<'a>(&self, setup: &'a TableSetup) -> Vec<Unit<'a, '_>> {
        let unit = |part: Part<'a>| {
            let (kind, share) = (self.kind_for(part.brigade), Strength { men: part.men, guns: part.guns });
            let distance = |build: &&Build| build.amount.map(|amount| amount.abs_diff(kind.measure.of(share)));
            let Build { size, hits, .. } = *kind.sizes.iter().min_by_key(distance).unwrap_or(&kind.sizes[0]);
            Unit { kind, size, hits: hits.of(share), part }
        };
        let shares = |brigade: &Brigade, whole| shares(&self.kind_for(brigade), whole, self.fills_units);
        conversion::share_out(setup, shares).into_iter().map(unit).collect()
    }

    /// The one that asks most of the brigade and gets it, or else the first of its arm.
    fn kind_for(&self, brigade: &Brigade) -> Cow<'_, UnitKind> {
        let Brigade { arm, weight, .. } = *brigade;
        let suits = |kind: &&UnitKind| {
            kind.class.is_none_or(|class| class == brigade.grades.class)
                && kind.weight.is_none_or(|it| Some(it) == weight)
        };
        let mut of_arm = self.units.iter().filter(|kind| kind.arm == arm);
        let best = of_arm.clone().filter(suits).max_by_key(|kind| (kind.weight.is_some(), kind.class.is_some()));
        best.or(of_arm.next()).map_or_else(|| Cow::Owned(self.whole_brigade(arm)), Cow::Borrowed)
    }

    /// For an arm that the game leaves out. It takes hits as the first unit does.
    pub(super) fn whole_brigade(&self, arm: Arm) -> UnitKind {
        let hits = match self.units[0].sizes[0].hits {
            Hits::Per(hits, _, Measure::Guns) => Hits::Fixed(hits),
            hits => hits,
        };
        let sizes = vec![Build { size: Size::Usual, amount: None, hits }];
        UnitKind { name: arm.name().into(), arm, class: None, weight: None, measure: Measure::Men, sizes }
    }

    pub fn form<'a>(&self, setup: &'a TableSetup) -> UnitForm<'a> {
        let row = |Unit { kind, size, hits, part }: Unit<'a, '_>| FormUnit {
            name: part.name(),
            kind: kind.called(size),
            strength: hits,
            guns: (part.brigade.guns > 0).then_some(part.guns),
            part,
        };
        let units = self.muster(setup).into_iter().map(row).collect();
        let form = UnitForm::new([&self.hit[0], &self.hit[1]], &self.note(), units);
        let States { listed: states, destroyed, spent } = self.states.clone();
        UnitForm { states, destroyed, spent, lasting: self.lasting, ..form }
    }

    /// What the way back to men does that the players might not expect.
    pub(super) fn note(&self) -> String {
        let spent = self.states.listed.iter().find(|(_, state)| *state == self.states.spent);
        let spent = spent.filter(|(_, state)| *state != BrigadeState::Formed);
        let spent = spent.map(|(word, _)| format!("A unit that has lost all its {} counts as {word}.", self.hit[1]));
        let lasting = self.lasting.as_share();
        let lasting = format!("The campaign keeps {lasting} of what a unit lost, and all of a loss given in men.");
        words::join(spent.into_iter().chain((self.lasting < Ratio::EVEN).then_some(lasting)), " ")
    }
}

/// What the kind is measured in decides the units, and the rest of the strength goes in proportion.
fn shares(kind: &UnitKind, whole: Strength, fills_units: bool) -> Vec<Strength> {
    let total = kind.measure.of(whole);
    let Some(size) = kind.sizes[0].amount.filter(|_| total > 0) else { return vec![whole] };
    let amounts: Vec<_> = if fills_units && (1..MOST_OF_A_BRIGADE).contains(&(total / size)) {
        let (mut amounts, rest) = (vec![size; (total / size) as usize], total % size);
        let smallest = kind.sizes.iter().filter_map(|build| build.amount).min().unwrap_or(size);
        let last = if 2 * rest >= smallest { rest } else { rest + amounts.pop().unwrap_or(0) };
        amounts.into_iter().chain([last]).collect()
    } else {
        conversion::evenly(total, conversion::how_many(total, size, MOST_OF_A_BRIGADE)).collect()
    };
    let up_to = |of: u32, so_far: u32| (u64::from(of) * u64::from(so_far)).div_ceil(total.into()) as u32;
    let share = |so_far: &mut u32, amount| {
        let before = std::mem::replace(so_far, *so_far + amount);
        let [men, guns] = [whole.men, whole.guns].map(|of| up_to(of, *so_far) - up_to(of, before));
        Some(Strength { men, guns })
    };
    amounts.into_iter().scan(0, share).collect()
}
