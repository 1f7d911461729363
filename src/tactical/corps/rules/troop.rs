//! A brigade as the rules see it.

use serde::{Deserialize, Serialize};

use crate::{
    engine::report::{Casualties, ReportedLoss},
    forces::{Arm, Brigade, BrigadeId, BrigadeState, CorpsId, Grades, Points, Weight},
    rules::PointRules,
    words::named,
};

named! {
    /// From best to worst.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum State {
        Formed = "formed",
        Disordered = "disordered",
        Shaken = "shaken",
        Routed = "routed",
    }
}

impl State {
    /// Disorder ends when the move ends.
    pub fn after_the_move(self) -> Self {
        if self == Self::Disordered { Self::Formed } else { self }
    }

    /// The report's row for a brigade that ends in this state, unless the battle has left it as it was.
    pub fn reported(self, (corps, id): (CorpsId, BrigadeId), brigade: &Brigade, lost: Points) -> Option<ReportedLoss> {
        let state = match self {
            Self::Formed | Self::Disordered => BrigadeState::Formed,
            Self::Shaken => BrigadeState::Shaken,
            Self::Routed => BrigadeState::Routed,
        };
        let loss = ReportedLoss::new(corps, id, Casualties::New(lost), Some(state));
        (lost.0 > 0 || state != brigade.state).then_some(loss)
    }
}

named! {
    /// Guns are in line when unlimbered, and in column of march when limbered.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Formation {
        March = "march",
        Column = "column",
        Line = "line",
        Square = "square",
    }
}

impl Formation {
    pub fn is_column(self) -> bool {
        matches!(self, Self::March | Self::Column)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Troop {
    pub arm: Arm,
    pub grades: Grades,
    /// Of cavalry and guns.
    pub weight: Weight,
    pub casualties: i32,
    pub state: State,
    pub formation: Formation,
}

impl Troop {
    /// Fresh, of grade B and medium weight, and in line.
    pub fn new(arm: Arm) -> Self {
        let (grades, weight) = (Grades::default(), Weight::Medium);
        Self { arm, grades, weight, casualties: 0, state: State::Formed, formation: Formation::Line }
    }

    /// With the markers that it brings to the table.
    pub fn of(brigade: &Brigade, points: PointRules) -> Self {
        Self {
            grades: brigade.grades,
            weight: brigade.weight.unwrap_or(Weight::Medium),
            casualties: brigade.markers(points).0 as i32,
            state: [State::Formed, State::Shaken, State::Routed][brigade.state as usize],
            ..Self::new(brigade.arm)
        }
    }

    pub fn is_formed(&self) -> bool {
        self.state == State::Formed
    }

    /// Cavalry cannot charge it.
    pub fn is_formed_square(&self) -> bool {
        self.formation == Formation::Square && self.is_formed()
    }

    pub fn is(&self, arm: Arm, formation: Formation) -> bool {
        self.arm == arm && self.formation == formation
    }

    /// Its place among light, medium and heavy. Lancers are light.
    pub fn heft(&self) -> usize {
        self.weight as usize % 3
    }
}
