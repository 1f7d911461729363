//! A commander's map: his own army, and what he has seen of others.

use std::{iter, sync::Arc};

use crate::{
    forces::Side,
    ground::Square,
    reports::map::{Arrow, ArrowKind, BattleMark, Counter, Mark, Picture},
    view::{
        commander::{CommanderView, Fortune, OwnEncounter, Phase, Seen, Stranger},
        telling,
    },
};

pub fn picture(view: &CommanderView) -> Picture {
    let date = match view.phase {
        Phase::Eve => Picture::dateline(None, view.tomorrow),
        _ => Picture::dateline(Some(view.day), view.date),
    };
    Picture {
        counters: own_counters(view).chain(others(view)).collect(),
        arrows: arrows(view),
        marks: Mark::of_towns(&view.holdings.towns, view.holdings.victory.as_ref())
            .into_iter()
            .chain(Mark::of_stores(&view.holdings, view.side))
            .collect(),
        battles: view.encounters.iter().filter_map(mark).collect(),
        ..Picture::new(view.army.clone(), date, Arc::clone(&view.map), view.sides.clone()).in_period(&view.period)
    }
}

fn own_counters(view: &CommanderView) -> impl Iterator<Item = Counter> {
    let corps = view.in_the_field().map(|(own, square)| Counter::in_full(square, &own.corps, &view.rules));
    let name = view.commander.name.as_ref().unwrap_or(&view.army);
    corps.chain([Counter::headquarters(view.headquarters.square, view.side, name)])
}

fn others(view: &CommanderView) -> Vec<Counter> {
    let about = |men| telling::rough_figure(men, view.rules.sight.men_to_nearest);
    let named =
        |blank: Counter, corps: &Stranger| Counter { name: corps.name.clone(), strength: about(corps.men), ..blank };
    // Until night falls he has seen nothing new but the corps that his own have run into.
    let at_hand = view.encounters.iter().filter(|_| view.phase == Phase::Dusk).flat_map(|encounter| {
        let friends = encounter.friends.iter().map(|corps| (view.side, corps));
        friends.chain(encounter.enemies.iter().map(|corps| (view.side.enemy(), corps)))
    });
    let at_hand: Vec<(Side, &Stranger)> = at_hand.collect();
    let mut counters: Vec<_> = (at_hand.iter())
        .map(|&(side, corps)| named(Counter::sighting(corps.square, side, view.date, false), corps))
        .collect();
    let outdated = |seen: &Seen| {
        at_hand.iter().any(|(_, corps)| corps.square == seen.square)
            || view.phase == Phase::Dusk && view.in_the_field().any(|(_, square)| square == seen.square)
    };
    for seen in view.sightings.iter().filter(|seen| !outdated(seen)) {
        let blank = Counter::sighting(seen.square, seen.side, seen.date, seen.day < view.day);
        counters.extend(seen.known.iter().map(|corps| named(blank.clone(), corps)));
        counters.extend(
            seen.known.is_empty().then(|| Counter { strength: seen.men.map(about).unwrap_or_default(), ..blank }),
        );
    }
    counters
}

fn arrows(view: &CommanderView) -> Vec<Arrow> {
    let arrow = |kind, squares: Vec<Square>| Arrow { side: view.side, kind, squares };
    // A corps that waits for its battle will march no farther on this order (rule 8.5).
    let is_engaged = |name: &str| {
        view.phase == Phase::Dusk && view.encounters.iter().flat_map(|met| &met.own).any(|part| part.name == name)
    };
    let mut arrows = Vec::new();
    for own in &view.corps {
        arrows.push(arrow(ArrowKind::March, own.today.march()));
        arrows.extend(own.today.retreat.map(|(from, to)| arrow(ArrowKind::Retreat, vec![from, to])));
        if let Some(route) = &own.corps.order.route
            && Some(route.from) == own.corps.square
            && !is_engaged(&own.corps.name)
        {
            arrows.push(arrow(ArrowKind::Planned, iter::once(route.from).chain(route.steps.iter().copied()).collect()));
        }
    }
    arrows.retain(|arrow| arrow.squares.len() > 1);
    arrows
}

fn mark(encounter: &OwnEncounter) -> Option<BattleMark> {
    let what = match encounter.fortune {
        Fortune::Waiting => "Battle",
        Fortune::Won => "Victory",
        Fortune::Lost => "Defeat",
        Fortune::Drawn => "Drawn battle",
        Fortune::EnemyWithdrew | Fortune::Withdrew | Fortune::BothWithdrew => return None,
    };
    Some(BattleMark { table: encounter.table, point: encounter.point, label: format!("{what} at {}", encounter.point) })
}
