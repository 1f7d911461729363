//! The umpire's picture, which shows everything.

use std::iter;

use super::{Arrow, ArrowKind, BattleMark, Counter, Mark, Picture};
use crate::{
    engine::{Encounter, Event, Theatre},
    forces::Unit,
    view::{
        holdings::{Holdings, KnownTown, Terms},
        umpire::UmpireView,
    },
};

impl Picture {
    pub fn umpires(view: &UmpireView) -> Self {
        let theatre = view.theatre;
        let date = Self::dateline((theatre.day > 0).then_some(theatre.day), theatre.date_of(theatre.day.max(1)));
        let battles = theatre.today.encounters.iter().filter(|encounter| encounter.is_battle());
        Self {
            counters: theatre.units().filter_map(|unit| counter(theatre, unit)).collect(),
            arrows: arrows(view),
            marks: marks(theatre),
            battles: battles.map(|battle| mark(theatre, battle)).collect(),
            ..Self::new(theatre.name.clone(), date, theatre.map_as_it_is().into_owned(), theatre.sides.clone())
                .in_period(&theatre.period)
        }
    }
}

fn counter(theatre: &Theatre, unit: Unit) -> Option<Counter> {
    let (square, army) = (theatre.square_of(unit)?, &theatre[theatre.army_of(unit)]);
    Some(match theatre.as_corps(unit) {
        None => Counter::headquarters(square, army.side, army.commander.name.as_ref().unwrap_or(&army.name)),
        Some(corps) => Counter::in_full(square, corps, &theatre.rules),
    })
}

fn marks(theatre: &Theatre) -> Vec<Mark> {
    let mut marks = Mark::of_towns(&KnownTown::truly(theatre), Terms::of(theatre).as_ref());
    for army in theatre.army_ids() {
        marks.extend(Mark::of_stores(&Holdings::of(theatre, army), theatre[army].side));
    }
    marks
}

fn arrows(view: &UmpireView) -> Vec<Arrow> {
    let (theatre, mut arrows) = (view.theatre, Vec::new());
    for id in theatre.corps_ids() {
        let (unit, side) = (Unit::Corps(id), theatre[id].side);
        let steps = theatre.today.of(unit).map_or(&[][..], |day| &day.steps);
        let marched = steps.first().map(|step| step.from).into_iter().chain(steps.iter().map(|step| step.to));
        arrows.push(Arrow { side, kind: ArrowKind::March, squares: marched.collect() });
        // A corps that waits for its battle will march no farther on this order (rule 8.5).
        let is_engaged = !theatre.today.night_fell && theatre.today.encounter_of(id).is_some();
        if let Some(square) = theatre[id].square.filter(|_| !is_engaged) {
            let squares = iter::once(square).chain(view.order(unit).steps().iter().copied()).collect();
            arrows.push(Arrow { side, kind: ArrowKind::Planned, squares });
        }
    }
    for event in &theatre.today.story {
        if let Event::Retreated { corps, from, to, .. } = *event {
            arrows.push(Arrow { side: theatre[corps].side, kind: ArrowKind::Retreat, squares: vec![from, to] });
        }
    }
    arrows.retain(|arrow| arrow.squares.len() > 1);
    arrows
}

fn mark(theatre: &Theatre, battle: &Encounter) -> BattleMark {
    let state = match battle.outcome.as_ref().map(|outcome| outcome.winner) {
        None => "to be fought".into(),
        Some(None) => "drawn".into(),
        Some(Some(side)) => format!("{} victory", theatre.side_name(side)),
    };
    BattleMark { table: battle.table, point: battle.point, label: format!("Battle at {}: {state}", battle.point) }
}
