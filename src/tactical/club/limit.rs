//! Each limit by name and in words, and the quick reference that lists them.

use super::figures::{Rules, Stack};
use crate::{
    tactical::paper::Paper,
    words::{self, named},
};

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Level {
        First = "1",
        Second = "2",
        Third = "3",
    }
}

impl Level {
    pub fn limits(self) -> impl Iterator<Item = Limit> {
        Limit::ALL.into_iter().filter(move |&limit| self.has(limit))
    }

    pub fn has(self, limit: Limit) -> bool {
        use Limit::*;
        self == Self::Third
            || (self == Self::Second && matches!(limit, Protected | Leash | NearCavalry | Behind | Retreat))
    }
}

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Limit {
        Protected = "Protected hex",
        ThroughInfantry = "Cavalry through infantry",
        Chateau = "Guns in a chateau",
        Leash = "Skirmishers' leash",
        BreakingUp = "Breaking up",
        NearCavalry = "Skirmishers near cavalry",
        Stumbling = "Hidden cavalry",
        Stacking = "Skirmishers' stacking",
        SkirmishOfficer = "Skirmishers' officer",
        SkirmishOdds = "Skirmishers' melee",
        Behind = "Skirmishers behind the enemy",
        Retreat = "Blocked retreat",
        Wagon = "Captured wagon",
        Night = "Night",
        DisorderedAttack = "Disordered attack",
        DisorderedAdvance = "Advance on formed cavalry",
        DisorderedDistance = "Near disordered cavalry",
        Remnant = "Remnant in melee",
        Straggler = "Stragglers",
        Raider = "Raiders",
        WayHome = "The way home",
    }
}

pub fn hexes(count: u32) -> String {
    words::count(count, "hex", "hexes")
}

impl Limit {
    /// With the figures in force.
    pub fn text(self, rules: &Rules, level: Level) -> String {
        let (skirmishers, stragglers, is_second) = (&rules.skirmishers, &rules.stragglers, level == Level::Second);
        match self {
            Self::Protected => "Cavalry may not attack or overrun a protected hex.".into(),
            Self::ThroughInfantry => "Cavalry may not attack through its own infantry.".into(),
            Self::Chateau => "Guns may not enter a chateau.".into(),
            Self::Leash if is_second => {
                let leash = hexes(skirmishers.second_level_leash);
                format!("Skirmishers stay within {leash} of their parent. Pioneers have no leash in a protected hex.")
            }
            Self::Leash => {
                let ([line, militia, light, guard, pioneers], more) = (skirmishers.leash, skirmishers.leash_in_cover);
                format!(
                    "Hexes from their parent: line {line}, militia {militia}, light {light}, guard {guard}, pioneers \
                     {pioneers}. Add {more} in a protected hex, and move freely in the protected ground that it \
                     joins. For pioneers, or with the parent gone, measure to the nearest battalion or battery. \
                     Pioneers have no leash in a protected hex."
                )
            }
            Self::BreakingUp => "Only pioneers may break up entirely.".into(),
            Self::NearCavalry if is_second => format!(
                "Outside protected ground, skirmishers do not come within {} of cavalry.",
                hexes(skirmishers.second_level_cavalry)
            ),
            Self::NearCavalry => format!(
                "In the open, without {} infantry or guns in the hex, skirmishers keep {} from formed cavalry ({} if \
                 screened and out of range) and {} from disordered cavalry.",
                skirmishers.escort,
                hexes(skirmishers.from_formed),
                skirmishers.from_screened,
                skirmishers.from_disordered
            ),
            Self::Stumbling => {
                "Skirmishers who stumble on hidden cavalry may fire, and must regain their distance next \
                phase unless a battalion joins them."
                    .into()
            }
            Self::Stacking => {
                let ([units, men], [more_units, more_men]) = (skirmishers.open_stack, skirmishers.built_up_stack);
                let woods = match skirmishers.woods_stack {
                    Some(Stack::Open) => "Woods count as open.",
                    Some(Stack::BuiltUp) => "Woods count as built-up.",
                    None => "Woods have no limit.",
                };
                format!(
                    "At most {units} units and {men} men in an open or building hex, {more_units} and {more_men} in a \
                     built-up one. {woods}"
                )
            }
            Self::SkirmishOfficer => {
                let but = if skirmishers.guns_need_officer { "" } else { ", except against unescorted guns" };
                format!("Skirmishers melee only with an officer in their hex{but}.")
            }
            Self::SkirmishOdds => format!(
                "Against a battalion of under {} they need equal numbers; against a larger formed one, other troops \
                 beside them; against unescorted guns, neither.",
                skirmishers.small_battalion
            ),
            Self::Behind => format!(
                "Outside protected ground, skirmishers may not stand within {} to the rear of enemy infantry or guns.",
                hexes(skirmishers.behind)
            ),
            Self::Retreat if is_second => "Officers and wagons block no retreat.".into(),
            Self::Retreat => {
                format!("Officers and wagons block no retreat, and skirmishers none of {} men or more.", rules.retreat)
            }
            Self::Wagon => {
                "Wagons taken by infantry stay put. Cavalry may move those that it takes while in or next to their hex."
                    .into()
            }
            Self::Night => format!(
                "Only skirmishers fight at night. Until midnight all may, in and next to houses on the front line, and{} \
                 within {} of a crossing that has no houses by it.",
                if rules.night.crossings_all_night { " all night" } else { "" },
                hexes(rules.night.crossing)
            ),
            Self::DisorderedAttack => {
                "Disordered cavalry or infantry attacks only with an officer in its hex. Cavalry \
                that loses him may finish its run of melees."
                    .into()
            }
            Self::DisorderedAdvance => format!(
                "Disordered infantry never attacks formed cavalry, nor closes to within {} of it.",
                hexes(rules.disordered.advance)
            ),
            Self::DisorderedDistance => format!(
                "Disordered infantry keeps {} from disordered cavalry, unless it has {} men and an officer.",
                hexes(rules.disordered.from_cavalry),
                rules.disordered.engage
            ),
            Self::Remnant => {
                let [under, against, together] = rules.remnants;
                format!(
                    "Infantry under {under} men may not melee {against} or more, unless the attackers reach {together}."
                )
            }
            Self::Straggler => format!(
                "At {} or more past the front, infantry under {} and cavalry under {} must make for their own lines.",
                hexes(stragglers.behind),
                stragglers.infantry,
                stragglers.cavalry
            ),
            Self::Raider => format!(
                "Larger infantry, up to {}, may instead hold a built-up hex and raid wagons, officers and supply routes, \
                 but not return to the fight. Still larger bodies are free.",
                words::thousands(stragglers.raiders)
            ),
            Self::WayHome => "The stragglers' way home may not be blocked.".into(),
        }
    }
}

pub fn quick_reference(rules: &Rules) -> Paper {
    let mut paper = Paper::new("The club's limits: quick reference");
    paper
        .paragraph(format!("Level {} applies unless you agree on another. Level 1 has no limits.", rules.level.name()));
    paper.heading("Protected hexes");
    paper.paragraph(format!(
        "Settlements, villages, towns and chateaux, which are built-up; orchards and forests; and a single building \
         that holds only skirmishers, officers or under {} infantry.",
        rules.building
    ));
    for level in [Level::Second, Level::Third] {
        paper.heading(format!("Level {}", level.name()));
        paper.table(["Rule", "Limit"], level.limits().map(|limit| [limit.name().into(), limit.text(rules, level)]));
    }
    paper
}
