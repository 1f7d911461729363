//! Every setting, a line each: its place in [`Rules`], which is also its key, and the kind of value that it takes.

use super::{
    kinds::{
        ChartLine, Choice, Kind, ODDS, Optional, OrElse, SHARE, SITE, SWITCH, TABLE_GAME, TIME_OF_DAY, VERBS,
        WEATHER_TABLE, WithdrawsOn,
    },
    tabletop::{SHOWN, SIZE},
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
/// `setting!(in group: a.b, kind)` is the field `group.a.b`, under the key `a.b`.
macro_rules! setting {
    (in $group:ident: $first:ident $(. $rest:ident)*, $kind:expr) => {
        Setting {
            key: concat!(stringify!($first) $(, ".", stringify!($rest))*),
            read: |rules, field| Kind::read(&$kind, field, &mut rules.$group.$first$(.$rest)*),
            show: |rules| Kind::show(&$kind, &rules.$group.$first$(.$rest)*),
        }
    };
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
    setting!(broken_at, SHARE),
    setting!(march.hours, 1..=24),
    setting!(march.foot.road, 1..=24),
    setting!(march.foot.open, 1..=24),
    setting!(march.foot.difficult, 1..=24),
    setting!(march.mounted.road, 1..=24),
    setting!(march.mounted.open, 1..=24),
    setting!(march.mounted.difficult, 1..=24),
    setting!(march.off_road, SWITCH),
    setting!(stacking, 1..=10_000),
    setting!(contact.diagonal, SWITCH),
    setting!(contact.cautious, VERBS),
    setting!(odds.count, Choice(&[("both", Count::Both), ("men", Count::Men), ("corps", Count::Corps)])),
    setting!(odds.uneven, ODDS),
    setting!(odds.remnant, SHARE),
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
    setting!(chart.cap_losses, SWITCH),
    setting!(table.game, TABLE_GAME),
    setting!(table.board_feet, 1..=20),
    setting!(table.size, OrElse("as its boards", SIZE)),
    setting!(table.squares, SHOWN),
    setting!(table.moves, OrElse("one an hour", Optional(1..=48))),
    setting!(table.stays_off_at, Optional(SHARE)),
    setting!(table.one_at_a_time, SWITCH),
    setting!(replacements.points, 0..=100),
    setting!(sight.squares, 0..=100),
    setting!(sight.recce, 0..=101),
    setting!(sight.men_to_nearest, 1..=1_000_000),
    setting!(sight.losses_to_nearest, 1..=1_000_000),
    setting!(diary.url, Optional(SITE)),
    setting!(diary.delay, 0..=10_000),
    setting!(diary.battles, Choice(&[("delayed", Publish::Delayed), ("at once", Publish::AtOnce)])),
    setting!(diary.figures, Choice(&[("rough", Losses::Rough), ("exact", Losses::Exact)])),
    setting!(after_battle.carry_losses, SWITCH),
    setting!(after_battle.forced_orders, SWITCH),
    setting!(supply.enabled, SWITCH),
    setting!(supply.corps_carries, 1..=1_000),
    setting!(supply.hunger, 0..=100),
    setting!(supply.base_holds, 0..=1_000),
    setting!(supply.depot_holds, 0..=1_000),
    setting!(supply.depot_gathers, 0..=1_000),
    setting!(supply.reach, 0..=100),
    setting!(supply.convoy_carries, 1..=1_000),
    setting!(supply.convoy_squares, 1..=1_000),
    setting!(detachments.enabled, SWITCH),
    setting!(detachments.cavalry_recce, 0..=100),
    setting!(detachments.garrison_bonus, 0..=12),
    setting!(detachments.garrison_has_ties, SWITCH),
    setting!(detachments.surrenders_at, 1..=1_000),
    setting!(couriers.enabled, SWITCH),
    setting!(couriers.squares, 1..=10_000),
    setting!(couriers.taken_on, 0..=6),
    setting!(support.enabled, SWITCH),
    setting!(night.advance, SWITCH),
    setting!(night.draw_retreats, SWITCH),
    setting!(in manoeuvre: start_hours, SWITCH),
    setting!(in manoeuvre: day.begins, TIME_OF_DAY),
    setting!(in manoeuvre: conditions.enabled, SWITCH),
    setting!(in manoeuvre: conditions.most, 1..=10),
    setting!(in manoeuvre: forced_marches.enabled, SWITCH),
    setting!(in manoeuvre: forced_marches.hours, SHARE),
    setting!(in manoeuvre: forced_marches.stragglers, 0..=100),
    setting!(in manoeuvre: following, SWITCH),
    setting!(in manoeuvre: screens.enabled, SWITCH),
    setting!(in manoeuvre: screens.hours, 0..=24),
    setting!(in manoeuvre: pursuit.enabled, SWITCH),
    setting!(in manoeuvre: pursuit.cavalry, 1..=1_000_000),
    setting!(in manoeuvre: pursuit.most, 0..=100),
    setting!(in manoeuvre: bridges.enabled, SWITCH),
    setting!(in manoeuvre: bridges.hours_to_blow, 1..=24),
    setting!(in manoeuvre: bridges.hours_to_repair, OrElse("the whole day", Optional(1..=24))),
    setting!(in manoeuvre: guns_heard.enabled, SWITCH),
    setting!(in manoeuvre: guns_heard.squares, 1..=100),
    setting!(in manoeuvre: keep_orders, SWITCH),
    setting!(in manoeuvre: ground_counts.enabled, SWITCH),
    setting!(in manoeuvre: ground_counts.worth, ODDS),
    setting!(in manoeuvre: overwhelming.enabled, SWITCH),
    setting!(in manoeuvre: overwhelming.doubles_at, ODDS),
    setting!(in manoeuvre: overwhelming.surrenders_at, ODDS),
    setting!(in manoeuvre: weather.enabled, SWITCH),
    setting!(in manoeuvre: weather.table, WEATHER_TABLE),
    setting!(in manoeuvre: weather.rain_hours, 0..=24),
    setting!(in manoeuvre: weather.fog_sight, 0..=100),
];

/// Other keys for a setting. A group's own name stands for its chief setting, which is `enabled` if it has that.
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
];
