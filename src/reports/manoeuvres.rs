//! The rules of manoeuvre as the players' rulebook gives them, with this campaign's figures.

use crate::{
    period::Words,
    rules::{Rules, Weather},
    words::{self, count},
};

/// A paragraph for each that is on.
pub fn in_words(rules: &Rules, own_words: &Words) -> Vec<String> {
    let (on, corps, a_corps) = (&rules.manoeuvre, &own_words.corps, own_words.corps.a());
    let (hours, points) = (|hours: u8| count(hours, "hour", "hours"), |points: u32| count(points, "point", "points"));
    let days = |weather: Weather| count(on.weather.table.iter().filter(|&&it| it == weather).count(), "day", "days");
    let all = [
        (
            on.start_hours,
            format!("A march may start at a later hour of its first day. Hour 0 is {} (20.1).", on.day.begins),
        ),
        (
            on.conditions.enabled,
            format!(
                "An order may have {}: `enemy at X`, `enemy near X`, `enemy in sight`, `X is clear`, `attacked`, `guns are \
                 heard` or `hour N`. Each is judged every hour, on what that {corps} itself sees and hears. The first \
                 that holds replaces the order and clears the rest (20.2).",
                count(on.conditions.most, "condition", "conditions")
            ),
        ),
        (
            on.forced_marches.enabled,
            format!(
                "On a forced march a step takes {} of its hours, rounded up. Each such day adds a level of fatigue, and \
                 costs {} of stragglers for each level that the {corps} had before. A day of rest removes a level (20.3).",
                on.forced_marches.hours.as_share(),
                points(on.forced_marches.stragglers)
            ),
        ),
        (
            on.following,
            format!(
                "A follower takes its leader's road, and stops behind it. Your headquarters stays with the {corps} that it \
             follows (20.4)."
            ),
        ),
        (
            on.screens.enabled,
            format!(
                "A mounted {corps} that screens hides what is behind it. When the enemy comes up it costs him {}, and \
                 gives ground without a battle. Next day it makes for its post again (20.5).",
                hours(on.screens.hours)
            ),
        ),
        (
            on.pursuit.enabled,
            format!(
                "A beaten or broken enemy who retreats from a pursuer loses a point as prisoners for each {} formed \
                 cavalry by which the pursuer is stronger, up to {}. Next day the pursuer makes for where it last saw him (20.6).",
                words::thousands(on.pursuit.cavalry),
                points(on.pursuit.most)
            ),
        ),
        (
            on.bridges.enabled,
            format!(
                "It takes {} beside a bridge to blow it, and {} to repair it. Others learn of it when they see it, and \
                 until then plan their routes as before (20.7).",
                hours(on.bridges.hours_to_blow),
                on.bridges.hours_to_repair.map_or("a whole day".into(), hours)
            ),
        ),
        (
            on.guns_heard.enabled,
            format!(
                "Guns are heard {} off from the hour of any contact. Your report gives their direction and hour, and \
                 {a_corps} that is to march to the guns makes for them at once (20.8).",
                count(on.guns_heard.squares, "square", "squares")
            ),
        ),
        (on.keep_orders, own_words.say("{A_corps} whose enemy withdraws keeps its order (20.9).")),
        (
            on.ground_counts.enabled,
            format!(
                "In deciding who stands, {a_corps} that has been since dawn in a town, woods or hills, or behind a river, \
                 counts at {}. So does one that has spent a day entrenching, until it leaves the square (20.10).",
                on.ground_counts.worth
            ),
        ),
        (
            on.overwhelming.enabled,
            format!(
                "At {} in men, the chart's losses are doubled for the weaker side and halved for the stronger. At {} the \
                 weaker surrenders (20.11).",
                on.overwhelming.doubles_at, on.overwhelming.surrenders_at
            ),
        ),
        (
            on.weather.enabled,
            format!(
                "The weather is rolled for at dawn. It rains on {} in six, which closes the fords and adds {} to a step \
                 off the road. There is fog on {} in six, which cuts sight to {} (20.12).",
                days(Weather::Rain),
                hours(on.weather.rain_hours),
                days(Weather::Fog),
                count(on.weather.fog_sight, "square", "squares")
            ),
        ),
    ];
    all.into_iter().filter(|(is_on, _)| *is_on).map(|(_, text)| text).collect()
}
