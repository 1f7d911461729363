//! A brigade, and points of loss and replacement (rules 2.2 and 2.3).

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Commander;
use crate::{rules::PointRules, words::named};

/// A brigade's place in its corps' order of battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BrigadeId(pub usize);

/// One point is one casualty marker on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub u32);

impl Points {
    /// Each falls on the largest brigade of infantry, or else of cavalry, or else of gunners. Of equals it falls on the
    /// first, but last on one that `is_behind`. Gives those that lose any, in the same order.
    pub fn shared_among<'a, K>(
        self,
        brigades: impl Iterator<Item = (K, &'a Brigade)>,
        rules: PointRules,
        is_behind: impl Fn(&K) -> bool,
    ) -> Vec<(K, Strength)> {
        let mut brigades: Vec<_> = brigades.map(|(key, brigade)| (key, brigade, Self(0))).collect();
        for _ in 0..self.0 {
            let largest = brigades.iter_mut().min_by_key(|(key, brigade, lost)| {
                let left = brigade.men - brigade.loss_of_points(*lost, rules).men;
                (left == 0, brigade.arm as u8, Reverse(left), is_behind(key))
            });
            if let Some((.., lost)) = largest {
                lost.0 += 1;
            }
        }
        let hit = brigades.into_iter().filter(|(.., lost)| lost.0 > 0);
        hit.map(|(key, brigade, lost)| (key, brigade.loss_of_points(lost, rules))).collect()
    }
}

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Arm {
        Infantry = "infantry",
        Cavalry = "cavalry",
        Artillery = "artillery",
    }
}

impl Arm {
    pub fn men_to_a_point(self, points: PointRules) -> u32 {
        [points.infantry, points.cavalry, points.gunners][self as usize]
    }
}

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum BrigadeState {
        #[default]
        Formed = "formed",
        Shaken = "shaken",
        Routed = "routed",
    }
}

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Grade {
        A = "A",
        #[default]
        B = "B",
        C = "C",
    }
}

/// For the table game. Cavalry and artillery use only the class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grades {
    pub class: Grade,
    pub firepower: Grade,
    pub skirmish: Grade,
}

named! {
    /// The `type` of cavalry or guns.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Weight {
        Light = "light",
        Medium = "medium",
        Heavy = "heavy",
        Lancers = "lancers",
    }
}

/// Men and guns: what a brigade has, or a number lost or received.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strength {
    pub men: u32,
    pub guns: u32,
}

/// It groups a corps' brigades on paper, and takes no orders of its own (rule 2.1).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Division {
    pub name: String,
    #[serde(default, skip_serializing_if = "Commander::is_unknown")]
    pub commander: Commander,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brigade {
    /// Like no other's in its corps: one that repeats between divisions is `Foot Battery (1st Division)`.
    pub name: String,
    pub arm: Arm,
    pub men: u32,
    pub full: u32,
    /// Infantry and cavalry may have guns of their own (rule 2.2).
    pub guns: u32,
    pub full_guns: u32,
    pub state: BrigadeState,
    pub grades: Grades,
    pub weight: Option<Weight>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub division: Option<Division>,
    #[serde(default, skip_serializing_if = "Commander::is_unknown")]
    pub commander: Commander,
}

impl Brigade {
    /// Formed, of grade B and at full strength.
    pub fn new(name: String, arm: Arm, Strength { men, guns }: Strength) -> Self {
        Self {
            name,
            arm,
            men,
            full: men,
            guns,
            full_guns: guns,
            state: BrigadeState::Formed,
            grades: Grades::default(),
            weight: None,
            division: None,
            commander: Commander::default(),
        }
    }

    /// Whether a paper should give its guns, even if none is left.
    pub fn counts_guns(&self) -> bool {
        self.arm == Arm::Artillery || self.full_guns > 0
    }

    /// Its own guns as they come onto a table: a battery, whose gunners are among the brigade's men.
    pub fn battery(&self, points: PointRules) -> Option<Self> {
        let crew = (u64::from(self.guns) * u64::from(points.gunners)).div_ceil(points.guns.max(1).into());
        let strength = Strength { men: crew.min((self.men / 2).into()) as u32, guns: self.guns };
        (self.arm != Arm::Artillery && strength.men > 0).then(|| Self {
            state: self.state,
            grades: Grades { class: self.grades.class, ..Grades::default() },
            weight: (self.arm == Arm::Cavalry).then_some(Weight::Light),
            ..Self::new(format!("Guns of {}", self.name), Arm::Artillery, strength)
        })
    }

    /// Its name without the division that tells it from a namesake.
    pub fn own_name(&self) -> &str {
        let bare = |division: &Division| self.name.strip_suffix(&format!(" ({})", division.name));
        self.division.as_ref().and_then(bare).unwrap_or(&self.name)
    }

    /// The ways to name it with its division, such as `Foot Battery of the 1st Division`.
    pub fn names_by_division(&self) -> Vec<String> {
        let Some(Division { name, commander }) = &self.division else { return Vec::new() };
        let bare = [" Division", " division", " Div"].iter().find_map(|word| name.strip_suffix(word)).unwrap_or(name);
        let led = commander.name.iter().flat_map(|general| [general.clone(), format!("{general}'s Division")]);
        let divisions = [name.clone(), bare.into(), format!("{bare} Division"), format!("{bare} Div")];
        let own = self.own_name();
        let ways = |it: String| {
            let after = ["", "of ", "of the "].map(|link| format!("{own} {link}{it}"));
            after.into_iter().chain([format!("{it} {own}"), format!("{it}'s {own}")])
        };
        divisions.into_iter().chain(led).flat_map(ways).collect()
    }

    pub fn is_destroyed(&self) -> bool {
        self.men == 0
    }

    pub fn lose(&mut self, lost: Strength) {
        (self.men, self.guns) = (self.men.saturating_sub(lost.men), self.guns.saturating_sub(lost.guns));
    }

    pub fn receive(&mut self, received: Strength) {
        (self.men, self.guns) = (self.men + received.men, self.guns + received.guns);
    }

    pub fn missing(&self) -> u32 {
        self.full.saturating_sub(self.men)
    }

    /// The last point may be a part of one (rule 7.6).
    pub fn points_left(&self, points: PointRules) -> Points {
        Points(self.men.div_ceil(self.arm.men_to_a_point(points)))
    }

    /// The casualty markers that it brings to the table: one for each whole point missing.
    pub fn markers(&self, points: PointRules) -> Points {
        Points(self.missing() / self.arm.men_to_a_point(points))
    }

    /// What so many points take from it: never more than it has.
    pub fn loss_of_points(&self, lost: Points, points: PointRules) -> Strength {
        self.loss_of_men(lost.0.saturating_mul(self.arm.men_to_a_point(points)), points)
    }

    /// Guns go in step with gunners, or with the men of the brigade that has them, and all go with the last (rule 2.2).
    pub fn loss_of_men(&self, men: u32, points: PointRules) -> Strength {
        if men >= self.men {
            return Strength { men: self.men, guns: self.guns };
        }
        let (guns, to_men) =
            if self.arm == Arm::Artillery { (points.guns, points.gunners) } else { (self.guns, self.men) };
        let guns = u64::from(men) * u64::from(guns) / u64::from(to_men);
        Strength { men, guns: guns.min(self.guns.into()) as u32 }
    }

    /// One point, or what it lacks of one. Guns come back as they go, with the men (rule 9.2).
    pub fn replacement(&self, points: PointRules) -> Strength {
        let (men, lacks) =
            (self.missing().min(self.arm.men_to_a_point(points)), self.full_guns.saturating_sub(self.guns));
        let guns = match self.arm {
            Arm::Artillery => points.guns.min(lacks),
            _ => (u64::from(lacks) * u64::from(men) / u64::from(self.missing().max(1))) as u32,
        };
        Strength { men, guns }
    }

    /// `CA FB SA` for infantry, `CA light` for the rest.
    pub fn grades_text(&self) -> String {
        let Grades { class, firepower, skirmish } = self.grades;
        match (self.arm, self.weight) {
            (Arm::Infantry, _) => format!("C{class:?} F{firepower:?} S{skirmish:?}"),
            (_, Some(weight)) => format!("C{class:?} {}", weight.name()),
            (_, None) => format!("C{class:?}"),
        }
    }
}
