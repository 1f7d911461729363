//! An army's holdings in words, as `status`, the reports and the desk all show them.

use serde::Serialize;

use super::holdings::{Holdings, KnownTown, Terms};
use crate::{
    engine::Theatre,
    forces::{Corps, Side},
    ground::Map,
    period::Words,
    rules::Rules,
    words,
};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Row {
    pub place: String,
    pub what: String,
    pub state: String,
    #[serde(skip)]
    pub is_todays: bool,
}

impl Row {
    pub fn cells(self) -> [String; 3] {
        [self.place, self.what, self.state]
    }
}

/// `3 days of supply`.
pub fn supply(days: u32) -> String {
    if days == 0 { "no supply".into() } else { format!("{} of supply", words::count(days, "day", "days")) }
}

/// `2 levels of fatigue`, `entrenched` (rules 20.3 and 20.10).
pub fn wear(corps: &Corps) -> Vec<String> {
    let fatigue = (corps.fatigue > 0).then(|| self::fatigue(corps.fatigue));
    fatigue.into_iter().chain(corps.entrenched.then(|| "entrenched".into())).collect()
}

pub fn fatigue(levels: u32) -> String {
    format!("{} of fatigue", words::count(levels, "level", "levels"))
}

/// Depots, convoys and garrisons.
pub fn stores(holdings: &Holdings, map: &Map, rules: &Rules) -> Vec<Row> {
    let row = |square, what, state: String| Row {
        place: map.place(square),
        what,
        state: words::capital(&state),
        is_todays: true,
    };
    let depots = holdings
        .depots
        .iter()
        .map(|depot| row(depot.square, "Depot".into(), format!("{}, of {} at most", supply(depot.days), depot.holds)));
    let convoys = holdings.convoys.iter().map(|convoy| {
        let way = match (convoy.steps.len() as u32).div_ceil(rules.supply.convoy_squares) {
            0 => "waiting to unload".into(),
            days => format!("{} from its depot", words::count(days, "day", "days")),
        };
        row(convoy.square, format!("Convoy for {}", map.place(convoy.to)), format!("{}; {way}", supply(convoy.days)))
    });
    let garrisons = holdings.garrisons.iter().map(|garrison| {
        let left = rules.detachments.surrenders_at.saturating_sub(garrison.points_lost);
        let facts = [
            Some(words::count(garrison.brigade.men, "man", "men")),
            garrison.besieged.then(|| "besieged".into()),
            garrison.supply.filter(|_| garrison.besieged).map(supply),
            (garrison.points_lost > 0)
                .then(|| format!("surrenders if it loses {} more", words::count(left, "point", "points"))),
        ];
        let what = format!("Garrison: {} of {}", garrison.brigade.name, garrison.corps);
        row(garrison.square, what, words::join(facts.into_iter().flatten(), "; "))
    });
    depots.chain(convoys).chain(garrisons).collect()
}

/// Those that somebody holds or garrisons, and the objectives. `today` tells news from old news.
pub fn towns(towns: &[KnownTown], terms: Option<&Terms>, map: &Map, sides: &[String; 2], today: u32) -> Vec<Row> {
    let objectives = terms.map(Terms::objectives).unwrap_or_default();
    let row = |town: &KnownTown| {
        let held = town.holder.map(|side| match town.nights {
            0 => sides[side.index()].clone(),
            nights => {
                let about = if town.perhaps_longer { "at least " } else { "" };
                format!("{}, for {about}{}", sides[side.index()], words::count(nights, "night", "nights"))
            }
        });
        let walls = town.garrison.map(|side| match held {
            Some(_) => "with a garrison".into(),
            None => format!("{} garrison", sides[side.index()]),
        });
        let what = words::join(held.into_iter().chain(walls), ", ");
        let state = if town.day == today { "Today".into() } else { words::date(town.date) };
        let what = Some(what).filter(|what| !what.is_empty());
        let what = what.or_else(|| objectives.contains_key(&town.square).then(|| "Nobody".into()))?;
        Some(Row { place: map.place(town.square), what, state, is_todays: town.day == today })
    };
    towns.iter().filter_map(row).collect()
}

/// For the umpire.
pub fn true_towns(theatre: &Theatre) -> Vec<Row> {
    towns(&KnownTown::truly(theatre), Terms::of(theatre).as_ref(), &theatre.map, &theatre.sides, theatre.day)
}

/// What wins, a sentence for each way.
pub fn terms(terms: &Terms, map: &Map, sides: &[String; 2]) -> Vec<String> {
    let town = |&square: &_| map.town_at(square).map_or_else(|| square.to_string(), |town| town.name.clone());
    let by_holding = |who: String, side: Side| {
        let hold = terms.hold[side.index()].as_ref()?;
        let long = if hold.nights == 1 { "at nightfall".into() } else { format!("for {} nights running", hold.nights) };
        Some(format!("{who} wins by holding {} {long}.", words::list(hold.towns.iter().map(town))))
    };
    let mut lines: Vec<_> = match terms.hold[0] == terms.hold[1] {
        true => by_holding("Either side".into(), Side::First).into_iter().collect(),
        false => Side::BOTH
            .into_iter()
            .filter_map(|side| by_holding(format!("The {} side", sides[side.index()]), side))
            .collect(),
    };
    lines.extend(terms.enemy_under.map(|share| {
        format!("Either side wins by bringing the other under {} of the men that it began with.", share.as_share())
    }));
    lines.extend(terms.points.as_ref().map(|points| {
        let worth = words::list(points.towns.iter().map(|(square, worth)| format!("{} {worth}", town(square))));
        format!("On the night of day {}, the side whose towns are worth more wins: {worth}.", points.last_day)
    }));
    lines
}

/// For the umpire and the public.
pub fn terms_of(theatre: &Theatre) -> Vec<String> {
    Terms::of(theatre).map(|its| terms(&its, &theatre.map, &theatre.sides)).unwrap_or_default()
}

/// What an order may ask for under these rules: how it is written, and what it does.
pub fn tasks(rules: &Rules, own_words: &Words) -> Vec<[String; 2]> {
    let supply = [
        ["halt and resupply", "fill up from depots in reach, each day that it stands still"],
        ["draw 2 days from TOWN", "draw so much from that depot, once"],
        ["open a depot", "in the town where its march ends"],
        ["convoy 3 days from TOWN to TOWN", "send supply by road between depots; the headquarters may order it too"],
    ];
    let detachments = [
        ["detach {BRIGADE} to SQUARE", "the {brigade} takes its own orders from then on"],
        ["take back {BRIGADE}", "at the first dawn that it is next to the {corps}"],
        ["rejoin", "for a detachment: march back to its {corps}"],
        ["cavalry recce SQUARE", "look at that square and those around it"],
        ["garrison with {BRIGADE}", "leave infantry in a walled town"],
        ["besiege TOWN", "go up to the walls, cut their supply and fight a round a day"],
    ];
    let support = [["support {CORPS}", "keep beside that {corps}, and march to the guns"]];
    let couriers = [["Letter to ARMY: words", "on a line of its own: write to another army of your side"]];
    let on = &rules.manoeuvre;
    let bridges = [
        ["blow the bridge at SQUARE", "as soon as it stands beside it, and has no more need to cross"],
        ["repair the bridge at SQUARE", "likewise, for one that is down"],
    ];
    let groups: [(bool, &[_]); 13] = [
        (on.start_hours, &[["start at hour 3", "wait until then before marching; a time such as 09:00 will do"]]),
        (
            on.conditions.enabled,
            &[["if enemy at TOWN then retreat TOWN", "change the order by itself, when it sees that this is so"]],
        ),
        (on.forced_marches.enabled, &[["forced", "march faster, at the price of fatigue and then stragglers"]]),
        (on.following, &[["follow {CORPS}", "take its road, behind it; the headquarters stays with it"]]),
        (
            on.screens.enabled,
            &[["screen SQUARE", "for cavalry: stand there, hide what is behind, and delay the enemy"]],
        ),
        (on.pursuit.enabled, &[["pursue", "take prisoners from a beaten enemy, and go after him next day"]]),
        (on.bridges.enabled, &bridges),
        (on.guns_heard.enabled, &[["march to the guns", "make for any fighting that it hears"]]),
        (on.ground_counts.enabled, &[["entrench", "hold, and spend a day on works"]]),
        (rules.supply.enabled, &supply),
        (rules.detachments.enabled, &detachments),
        (rules.support.enabled, &support),
        (rules.couriers.enabled, &couriers),
    ];
    groups
        .into_iter()
        .filter(|&(enabled, _)| enabled)
        .flat_map(|(_, tasks)| tasks)
        .map(|task| task.map(|text| own_words.say(text)))
        .collect()
}
