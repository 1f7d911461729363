//! The club's figures. Those marked ◇ are lost from its text, or settle a point that it leaves open.

use super::limit::Level;
use crate::tactical::{Figured, Figures};

pub const NAME: &str = "club";

pub struct Rules {
    pub level: Level,
    /// A building with so many men of battalions in it is not protected.
    pub building: u32,
    pub skirmishers: Skirmishers,
    /// Skirmishers may block the retreat of fewer men than this.
    pub retreat: u32,
    pub night: Night,
    pub disordered: Disordered,
    /// Fewer men than the first may not melee the second or more, unless the attackers reach the third.
    pub remnants: [u32; 3],
    pub stragglers: Stragglers,
    pub conversion: Conversion,
}

pub struct Skirmishers {
    /// By [`super::position::Class`].
    pub leash: [u32; 5],
    pub leash_in_cover: u32,
    pub second_level_leash: u32,
    pub second_level_cavalry: u32,
    pub escort: u32,
    pub from_formed: u32,
    pub from_screened: u32,
    pub from_disordered: u32,
    /// Units and men.
    pub open_stack: [u32; 2],
    pub built_up_stack: [u32; 2],
    pub woods_stack: Option<Stack>,
    pub small_battalion: u32,
    pub guns_need_officer: bool,
    pub behind: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stack {
    Open,
    BuiltUp,
}

pub struct Night {
    pub front: u32,
    pub crossing: u32,
    pub crossings_all_night: bool,
}

pub struct Disordered {
    pub advance: u32,
    pub from_cavalry: u32,
    pub engage: u32,
}

pub struct Stragglers {
    pub behind: u32,
    pub infantry: u32,
    pub cavalry: u32,
    pub raiders: u32,
}

pub struct Conversion {
    pub battalion: u32,
    pub cavalry: u32,
    pub battery: u32,
    pub hexes: u32,
    pub lasting: u32,
}

fn men(figures: &mut Figures<'_>, name: &str, default: u32, help: &str) -> u32 {
    figures.number(name, default, 1..=100_000, help)
}

fn hexes(figures: &mut Figures<'_>, name: &str, default: u32, help: &str) -> u32 {
    figures.number(name, default, 0..=10, help)
}

impl Figured for Rules {
    const GAME: &str = NAME;

    fn read(f: &mut Figures<'_>) -> Self {
        let levels = [Level::Third, Level::Second, Level::First].map(|level| (level.name(), level));
        Self {
            level: f.choice("level", levels, "The level of limits, if a position names none"),
            building: men(f, "protected.building", 250, "◇ A building is protected with fewer infantry than this"),
            skirmishers: Skirmishers::read(f),
            retreat: men(f, "retreat.men", 250, "◇ Skirmishers may not block the retreat of so many men"),
            night: Night {
                front: hexes(f, "night.front", 1, "◇ Houses within so many hexes of the front are on the front line"),
                crossing: hexes(f, "night.crossing", 2, "Hexes from a lonely crossing within which all may fight"),
                crossings_all_night: f.switch("night.crossings_all_night", false, "◇ That holds after midnight too"),
            },
            disordered: Disordered {
                advance: hexes(f, "disordered.advance", 2, "◇ Closing to so many hexes is advancing on cavalry"),
                from_cavalry: hexes(
                    f,
                    "disordered.from_cavalry",
                    2,
                    "Hexes that infantry keeps from disordered cavalry",
                ),
                engage: men(f, "disordered.engage", 500, "◇ The men, with an officer, who may engage it"),
            },
            remnants: [
                men(f, "remnants.under", 50, "◇ Infantry with fewer men than this is a remnant"),
                men(f, "remnants.against", 100, "◇ A remnant may not melee so many men"),
                men(f, "remnants.together", 200, "Unless the attackers together reach this"),
            ],
            stragglers: Stragglers {
                behind: f.number(
                    "stragglers.behind",
                    2,
                    1..=10,
                    "◇ Hexes past the front that are behind the enemy's line",
                ),
                infantry: men(f, "stragglers.infantry", 500, "◇ Fewer infantry than this must make for home"),
                cavalry: men(f, "stragglers.cavalry", 250, "◇ Fewer cavalry than this must make for home"),
                raiders: men(f, "stragglers.raiders", 1000, "Infantry up to this may hold a built-up hex and raid"),
            },
            conversion: Conversion {
                battalion: men(f, "conversion.battalion", 650, "◇ Men to a battalion"),
                cavalry: men(f, "conversion.cavalry", 250, "◇ Men to a unit of cavalry"),
                battery: men(f, "conversion.battery", 8, "◇ Guns to a battery"),
                hexes: f.number("conversion.hexes", 12, 3..=33, "◇ Hexes along the side of a board"),
                lasting: f.number(
                    "conversion.lasting",
                    100,
                    1..=100,
                    "◇ Of 100 men lost in the game, those lost on the map",
                ),
            },
        }
    }
}

impl Skirmishers {
    fn read(f: &mut Figures<'_>) -> Self {
        let classes = ["line", "militia", "light", "guard", "pioneers"];
        let mut stack = |name, defaults, help| f.numbers(name, ["units", "men"], defaults, 1..=100_000, help);
        let open_stack = stack("skirmishers.stack.open", [2, 175], "The most in an open or building hex");
        let built_up_stack = stack("skirmishers.stack.built_up", [4, 375], "The most in a built-up hex");
        let woods = [("open", Some(Stack::Open)), ("built-up", Some(Stack::BuiltUp)), ("none", None)];
        Self {
            open_stack,
            built_up_stack,
            woods_stack: f.choice("skirmishers.stack.woods", woods, "◇ Which limit holds in a forest or orchard"),
            leash: f.numbers("skirmishers.leash", classes, [2, 2, 3, 3, 2], 0..=10, "Hexes from their parent"),
            leash_in_cover: hexes(f, "skirmishers.leash.protected", 1, "Hexes more in protected ground"),
            second_level_leash: hexes(f, "skirmishers.level_2.leash", 3, "Hexes from their parent at level 2"),
            second_level_cavalry: hexes(f, "skirmishers.level_2.cavalry", 1, "They come not within this of cavalry"),
            escort: men(f, "skirmishers.escort", 250, "◇ The infantry in their hex that lets them near cavalry"),
            from_formed: hexes(f, "skirmishers.cavalry.formed", 3, "Hexes that they keep from formed cavalry"),
            from_screened: hexes(f, "skirmishers.cavalry.screened", 2, "The same, when screened and out of range"),
            from_disordered: hexes(f, "skirmishers.cavalry.disordered", 2, "The same, from disordered cavalry"),
            small_battalion: men(f, "skirmishers.melee.small", 300, "◇ They may melee a smaller battalion alone"),
            guns_need_officer: f.switch("skirmishers.melee.guns_need_officer", false, "◇ Even against unescorted guns"),
            behind: hexes(f, "skirmishers.behind", 3, "◇ How far to the rear of a unit counts as behind it"),
        }
    }
}
