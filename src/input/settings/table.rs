//! Every setting, a line each: its place in [`Rules`], which is also its key, and the kind of value that it takes.

use super::{
    kinds::{ChartLine, Choice, Kind, Odds, Optional, OrElse, Share, Site, Switch, TableGame, Verbs, WithdrawsOn},
    tabletop::{Shown, Size},
};
use crate::{
    files::yaml::Field,
    rules::{ChartDice, Count, Losses, Publish, Rules, Verb},
};

pub struct Setting {
    pub key: &'static str,
    pub read: fn(&mut Rules, Field<'_>) -> Option<()>,
    pub show: fn(&Rules) -> String,
}

/// `setting!(a.b, kind)` is the field `a.b`. With `as "c"` it is the part `a.b.c`, which the kind picks out.
macro_rules! setting {
    ($first:ident $(. $rest:ident)* $(as $part:literal)?, $kind:expr) => {
        Setting {
            key: concat!(stringify!($first) $(, ".", stringify!($rest))* $(, ".", $part)?),
            read: |rules, field| Kind::read(&$kind, field, &mut rules.$first$(.$rest)*),
            show: |rules| Kind::show(&$kind, &rules.$first$(.$rest)*),
        }
    };
}

pub const SETTINGS: &[Setting] = &[
    setting!(points.infantry, 1..=100_000),
    setting!(points.cavalry, 1..=100_000),
    setting!(points.gunners, 1..=100_000),
    setting!(points.guns, 0..=1_000),
    setting!(broken_at, Share),
    setting!(march.hours, 1..=24),
    setting!(march.foot.road, 1..=24),
    setting!(march.foot.open, 1..=24),
    setting!(march.foot.difficult, 1..=24),
    setting!(march.mounted.road, 1..=24),
    setting!(march.mounted.open, 1..=24),
    setting!(march.mounted.difficult, 1..=24),
    setting!(march.off_road, Switch),
    setting!(stacking, 1..=10_000),
    setting!(contact.diagonal, Switch),
    setting!(contact.cautious, Verbs),
    setting!(odds.count, Choice(&[("both", Count::Both), ("men", Count::Men), ("corps", Count::Corps)])),
    setting!(odds.uneven, Odds),
    setting!(odds.remnant, Share),
    setting!(withdraws_at as "attack", WithdrawsOn(Verb::Attack)),
    setting!(withdraws_at as "hold", WithdrawsOn(Verb::Hold)),
    setting!(withdraws_at as "engage", WithdrawsOn(Verb::Engage)),
    setting!(withdraws_at as "move", WithdrawsOn(Verb::Move)),
    setting!(withdraws_at as "halt", WithdrawsOn(Verb::Halt)),
    setting!(withdraws_at as "recce", WithdrawsOn(Verb::Recce)),
    setting!(withdraws_at as "retreat", WithdrawsOn(Verb::Retreat)),
    setting!(chart.rows as "stronger_infantry", ChartLine(|row| &mut row.stronger_infantry)),
    setting!(chart.rows as "weaker_infantry", ChartLine(|row| &mut row.weaker_infantry)),
    setting!(chart.rows as "weaker_cavalry", ChartLine(|row| &mut row.weaker_cavalry)),
    setting!(chart.rows as "weaker_gunners", ChartLine(|row| &mut row.weaker_gunners)),
    setting!(chart.dice, Choice(&[("program", ChartDice::Program), ("umpire", ChartDice::Umpire)])),
    setting!(chart.ask_at, Optional(1..=10_000)),
    setting!(chart.cap_losses, Switch),
    setting!(table.game, TableGame),
    setting!(table.board_feet, 1..=20),
    setting!(table.size, OrElse("as its boards", Size)),
    setting!(table.squares, Shown),
    setting!(table.moves, OrElse("one an hour", Optional(1..=48))),
    setting!(table.stays_off_at, Optional(Share)),
    setting!(table.one_at_a_time, Switch),
    setting!(replacements.points, 0..=100),
    setting!(sight.squares, 0..=100),
    setting!(sight.recce, 0..=101),
    setting!(sight.men_to_nearest, 1..=1_000_000),
    setting!(sight.losses_to_nearest, 1..=1_000_000),
    setting!(diary.url, Optional(Site)),
    setting!(diary.delay, 0..=10_000),
    setting!(diary.battles, Choice(&[("delayed", Publish::Delayed), ("at once", Publish::AtOnce)])),
    setting!(diary.figures, Choice(&[("rough", Losses::Rough), ("exact", Losses::Exact)])),
    setting!(after_battle.carry_losses, Switch),
    setting!(after_battle.forced_orders, Switch),
    setting!(supply.enabled, Switch),
    setting!(supply.corps_carries, 1..=1_000),
    setting!(supply.hunger, 0..=100),
    setting!(supply.base_holds, 0..=1_000),
    setting!(supply.depot_holds, 0..=1_000),
    setting!(supply.depot_gathers, 0..=1_000),
    setting!(supply.reach, 0..=100),
    setting!(supply.convoy_carries, 1..=1_000),
    setting!(supply.convoy_squares, 1..=1_000),
    setting!(detachments.enabled, Switch),
    setting!(detachments.cavalry_recce, 0..=100),
    setting!(detachments.garrison_bonus, 0..=12),
    setting!(detachments.garrison_has_ties, Switch),
    setting!(detachments.surrenders_at, 1..=1_000),
    setting!(couriers.enabled, Switch),
    setting!(couriers.squares, 1..=10_000),
    setting!(couriers.taken_on, 0..=6),
    setting!(support.enabled, Switch),
    setting!(night.advance, Switch),
    setting!(night.draw_retreats, Switch),
];

/// Other keys for a setting. A group's own name stands for its chief setting.
pub const OTHER_SPELLINGS: &[(&str, &str)] = &[
    ("points.artillery", "points.gunners"),
    ("points.artillery.men", "points.gunners"),
    ("points.artillery.gunners", "points.gunners"),
    ("points.artillery.guns", "points.guns"),
    ("chart.rows.stronger", "chart.rows.stronger_infantry"),
    ("chart.rows.weaker_artillery", "chart.rows.weaker_gunners"),
    ("table.turns", "table.moves"),
    ("replacements", "replacements.points"),
    ("sight", "sight.squares"),
    ("sight.range", "sight.squares"),
    ("supply", "supply.enabled"),
    ("detachments", "detachments.enabled"),
    ("couriers", "couriers.enabled"),
    ("support", "support.enabled"),
];
