//! Every figure of the rules, under the name that a scenario gives it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    ChartRules, ChosenGame, CourierRules, DetachmentRules, Manoeuvre, NightRules, Ratio, Squares, SupplyRules,
    SupportRules, TableSize, Verb,
};
use crate::ground::{Pace, Square};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub points: PointRules,
    /// The share of its brigades that, shaken or routed, breaks a corps (rule 2.4).
    pub broken_at: Ratio,
    pub march: MarchRules,
    /// How many corps a square has room for (rule 4.4). At least 1.
    pub stacking: u32,
    pub contact: ContactRules,
    pub odds: OddsRules,
    pub withdraws_at: WithdrawalRules,
    pub chart: ChartRules,
    pub table: TableRules,
    pub replacements: ReplacementRules,
    pub sight: SightRules,
    pub diary: DiaryRules,
    pub after_battle: AfterBattleRules,
    pub supply: SupplyRules,
    pub detachments: DetachmentRules,
    pub couriers: CourierRules,
    pub support: SupportRules,
    pub night: NightRules,
    #[serde(default, skip_serializing_if = "Manoeuvre::is_off")]
    pub manoeuvre: Manoeuvre,
}

/// What one point is (rule 2.3). Each figure but `guns` is at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PointRules {
    pub infantry: u32,
    pub cavalry: u32,
    pub gunners: u32,
    pub guns: u32,
}

/// Rules 4.1 and 4.2. No step takes longer than the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarchRules {
    /// The length of the day. From 1 to 24.
    pub hours: u8,
    pub foot: Pace,
    pub mounted: Pace,
    /// Rule 4.8.
    #[serde(default = "yes", skip_serializing_if = "Clone::clone")]
    pub off_road: bool,
}

fn yes() -> bool {
    true
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContactRules {
    /// Rule 1.5.
    pub diagonal: bool,
    /// The orders that keep a corps from stepping next to the enemy (rule 4.6).
    pub cautious: Vec<Verb>,
}

impl ContactRules {
    /// The same square, or next to it (rule 1.5).
    pub fn touches(&self, one: Square, other: Square) -> bool {
        if self.diagonal { one.range(other) <= 1 } else { one.steps_to(other) <= 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Count {
    Both,
    Men,
    Corps,
}

/// Rules 6.1 and 6.4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OddsRules {
    pub count: Count,
    /// From these odds up, a battle goes to the chart.
    pub uneven: Ratio,
    /// Under this share of the encounter's largest corps, a corps is not counted as one.
    pub remnant: Ratio,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Withdraws {
    Never,
    At(Ratio),
    Always,
}

/// Rule 6.2, for each order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WithdrawalRules(BTreeMap<Verb, Withdraws>);

impl WithdrawalRules {
    pub fn on(&self, verb: Verb) -> Withdraws {
        self.0.get(&verb).copied().unwrap_or(Withdraws::Never)
    }

    pub fn set(&mut self, verb: Verb, withdraws: Withdraws) {
        self.0.insert(verb, withdraws);
    }
}

/// Rule 7.3.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRules {
    /// The table game that battles are fought with.
    pub game: ChosenGame,
    /// The games' figures that the umpire has changed, by dotted name: `corps.rout.infantry`. Each game knows its own.
    pub figures: BTreeMap<String, String>,
    /// None for just what its boards cover. This and the next three are read through [`Rules::tabletop`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<TableSize>,
    /// The side of one scenic board, on a table of no given size.
    pub board_feet: u32,
    #[serde(default)]
    pub squares: Squares,
    /// None for one to each hour of the day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<u8>,
    /// A brigade that has lost this share of its full strength stays off the table (section 19).
    pub stays_off_at: Option<Ratio>,
    /// A second corps that comes on by the same square on the same move comes a move later (section 19).
    pub one_at_a_time: bool,
}

/// Rule 9.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplacementRules {
    pub points: u32,
}

/// Rules 11.1 to 11.3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SightRules {
    pub squares: u16,
    pub recce: u16,
    /// The enemy's strength is known to the nearest this many men. At least 1.
    pub men_to_nearest: u64,
    /// The enemy's losses likewise.
    pub losses_to_nearest: u64,
}

impl SightRules {
    pub fn rough_men(self, men: u64) -> u64 {
        nearest(men, self.men_to_nearest)
    }

    pub fn rough_losses(self, men: u64) -> u64 {
        nearest(men, self.losses_to_nearest)
    }
}

fn nearest(men: u64, step: u64) -> u64 {
    (men + step / 2) / step * step
}

/// Rule 11.4.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiaryRules {
    /// Where the diary is published, with a closing stroke.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    pub delay: u32,
    #[serde(default)]
    pub battles: Publish,
    #[serde(default)]
    pub figures: Losses,
}

/// When a battle's instalments and result are public.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Publish {
    #[default]
    Delayed,
    AtOnce,
}

/// How the diary gives a battle's losses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Losses {
    #[default]
    Rough,
    Exact,
}

pub type BattleNews = (Publish, Losses);

impl DiaryRules {
    /// A change to these holds for every battle, and does not wait for a day to be played.
    pub fn battle_news(&self) -> BattleNews {
        (self.battles, self.figures)
    }
}

/// The two things that the light variant changes (section 12).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AfterBattleRules {
    pub carry_losses: bool,
    /// Next day the winners must hold and the losers must retreat.
    pub forced_orders: bool,
}

impl Rules {
    pub const PRESETS: [&str; 4] = ["standard", "light", "later", "club"];

    pub fn preset(name: &str) -> Option<Self> {
        match name {
            "standard" => Some(Self::default()),
            "light" => Some(Self {
                after_battle: AfterBattleRules { carry_losses: false, forced_orders: true },
                ..Self::default()
            }),
            "later" => Some(Self::later()),
            "club" => Some(Self::default().for_a_club()),
            _ => None,
        }
    }

    /// Section 20.
    pub fn for_a_club(mut self) -> Self {
        (self.detachments.enabled, self.couriers.enabled, self.support.enabled) = (true, true, true);
        Self { manoeuvre: Manoeuvre { weather: self.manoeuvre.weather, ..Manoeuvre::CLUB }, ..self }
    }

    /// Section 19.
    fn later() -> Self {
        let mut rules = Self::default();
        rules.contact.cautious.insert(0, Verb::Move);
        rules.withdraws_at.set(Verb::Move, Withdraws::Always);
        rules.withdraws_at.set(Verb::Halt, Withdraws::Always);
        rules.odds.count = Count::Corps;
        (rules.table.stays_off_at, rules.table.one_at_a_time) = (Some(Ratio(3, 10)), true);
        rules.night.draw_retreats = true;
        (rules.supply.enabled, rules.detachments.enabled) = (true, true);
        (rules.couriers.enabled, rules.support.enabled) = (true, true);
        rules
    }
}

impl Default for Rules {
    fn default() -> Self {
        let withdraws = |verb| match verb {
            Verb::Attack | Verb::Hold => Withdraws::Never,
            Verb::Engage => Withdraws::At(Ratio(2, 1)),
            Verb::Move | Verb::Halt => Withdraws::At(Ratio(3, 2)),
            Verb::Recce | Verb::Retreat => Withdraws::Always,
        };
        Self {
            points: PointRules { infantry: 400, cavalry: 100, gunners: 100, guns: 3 },
            broken_at: Ratio(1, 2),
            march: MarchRules {
                hours: 12,
                foot: Pace { road: 4, open: 6, difficult: 12 },
                mounted: Pace { road: 2, open: 4, difficult: 12 },
                off_road: true,
            },
            stacking: 1,
            contact: ContactRules { diagonal: false, cautious: vec![Verb::Recce, Verb::Retreat] },
            odds: OddsRules { count: Count::Both, uneven: Ratio(3, 2), remnant: Ratio(1, 4) },
            withdraws_at: WithdrawalRules(Verb::ALL.map(|verb| (verb, withdraws(verb))).into()),
            chart: ChartRules::default(),
            table: TableRules {
                game: "corps".into(),
                figures: BTreeMap::new(),
                size: None,
                board_feet: 2,
                squares: Squares::default(),
                moves: None,
                stays_off_at: None,
                one_at_a_time: false,
            },
            replacements: ReplacementRules { points: 1 },
            sight: SightRules { squares: 2, recce: 3, men_to_nearest: 2000, losses_to_nearest: 1000 },
            diary: DiaryRules { url: None, delay: 2, battles: Publish::Delayed, figures: Losses::Rough },
            after_battle: AfterBattleRules { carry_losses: true, forced_orders: false },
            supply: SupplyRules::default(),
            detachments: DetachmentRules::default(),
            couriers: CourierRules::default(),
            support: SupportRules::default(),
            night: NightRules::default(),
            manoeuvre: Manoeuvre::OFF,
        }
    }
}
