//! What an army's orders will come to: routes, days of arrival, and warnings.
//!
//! It looks only at the map, the army's own corps and its sightings, so a receipt gives nothing away (rule 11).

use std::{collections::BTreeMap, fmt};

use chrono::NaiveDate;
use serde::Serialize;

use crate::{
    engine::{Theatre, options, orders},
    forces::{ArmyId, Corps, CorpsId, Order, Sighting, Task, Unit},
    ground::Square,
    rules::Verb,
    words,
};

#[derive(Clone, Debug, Serialize)]
pub struct Plan {
    pub name: String,
    pub square: Square,
    pub verb: Verb,
    /// In the plain form.
    pub order: String,
    /// It comes from a letter for that day, and does not merely stand.
    pub new: bool,
    /// The squares to enter. For a later day than the next, the corps' start is not known and this is empty.
    pub route: Vec<Square>,
    /// If nothing is in the way.
    pub arrives: Option<NaiveDate>,
    pub warnings: Vec<String>,
}

impl Plan {
    /// None if it is not known to march.
    pub fn march(&self) -> Option<String> {
        let (route, arrives) = (words::join(&self.route, ", "), words::date(self.arrives?));
        Some(format!("From {} by {route}; arrives {arrives}.", self.square))
    }

    /// Its warnings, as sentences.
    pub fn cautions(&self) -> Vec<String> {
        self.warnings.iter().map(|warning| format!("{}.", words::capital(warning))).collect()
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}{}", self.name, self.order, if self.new { "" } else { "  (as before)" })?;
        self.march().iter().try_for_each(|march| write!(f, "\n    {march}"))?;
        self.warnings.iter().try_for_each(|warning| write!(f, "\n    Warning: {warning}."))
    }
}

/// For the next day, every corps and the headquarters. For a later one, those that have orders for it.
pub fn plans(theatre: &Theatre, army: ArmyId, day: u32) -> Vec<Plan> {
    let is_next = day == theatre.day + 1;
    let due = orders::due(theatre, day);
    let mut own = match is_next {
        true => orders::standing(theatre),
        false => due.iter().map(|(&unit, &order)| (unit, Order { route: None, ..order.clone() })).collect(),
    };
    own.retain(|&unit, _| theatre.holds(army, unit));
    if is_next {
        own = options::as_led(theatre, own);
    }
    // An order that a courier must carry is shown as it is written: where the corps will be by then is not known.
    let on_the_road =
        options::on_the_road(theatre).map(|(corps, order, arrives)| (Unit::Corps(corps), (order, arrives)));
    let mut carried: BTreeMap<_, _> = on_the_road.filter(|_| is_next).collect();
    for (&unit, &order) in due.iter().filter(|(unit, _)| own.contains_key(unit)) {
        if order != theatre.order_of(unit) || carried.contains_key(&unit) {
            carried.insert(unit, (order, day + options::days_late(theatre, unit)));
        }
    }
    carried.retain(|_, (_, arrives)| *arrives > day);
    let (outlook, map) = (Outlook::new(theatre, army, &own), theatre.map_of(army));
    let plan = |(&unit, order): (&Unit, &Order)| {
        let (square, corps) = (theatre.starting_point(unit)?, theatre.as_corps(unit));
        // Its march begins on the day that it comes on.
        let eve = corps.and_then(|corps| corps.due).map_or(0, |due| due.day - 1).max(theatre.day);
        let as_ordered = |order: &Order, warnings| Plan {
            name: theatre.name_of(unit).to_owned(),
            square,
            verb: order.verb,
            order: order.plain(&theatre.map, corps),
            new: due.contains_key(&unit),
            route: Vec::new(),
            arrives: None,
            warnings,
        };
        if let Some(&(order, arrives)) = carried.get(&unit) {
            let date = words::date(theatre.date_of(arrives));
            let delay = format!("the courier is due on {date}, and until then the old order stands (rule 15.1)");
            return Some(as_ordered(order, [vec![delay], in_vain(theatre, order, Some(order), None)].concat()));
        }
        let written = due.get(&unit).copied();
        let worded = written.map_or(order, |written| order.or_as_written(written));
        // A detachment's way back follows its corps from day to day.
        let marching = order.route.as_ref().filter(|it| !it.steps.is_empty() && !order.tasks.contains(&Task::Rejoin));
        let ends = is_next.then(|| order.via.last().copied().unwrap_or(square));
        let mut warnings = in_vain(theatre, worded, written, ends);
        if is_next {
            // The map or the rules have changed since it was ordered.
            let meant = written.unwrap_or(theatre.order_of(unit));
            let lapse = (order.via.is_empty() && !meant.via.is_empty())
                .then(|| orders::check(theatre, unit, day, meant.clone()));
            warnings.extend(lapse.and_then(Result::err).map(|fault| format!("its march is void: {}", fault.cause)));
            warnings.extend(outlook.warnings(unit, square, order));
        }
        Some(Plan {
            verb: order.verb,
            route: marching.map(|route| route.steps.clone()).unwrap_or_default(),
            arrives: marching.map(|_| theatre.date_of(eve + order.days_to_arrive(&map, &theatre.rules))),
            ..as_ordered(worded, warnings)
        })
    };
    let despatches = theatre.despatches_for(day).filter(|&(corps, _)| theatre.host_of(corps) == army);
    own.iter().filter_map(plan).chain(despatches.filter_map(|it| despatch(theatre, army, day, it))).collect()
}

/// By the last return, and with no route: the chief does not know where the corps will be (rule 21.3).
fn despatch(theatre: &Theatre, chief: ArmyId, day: u32, (id, order): (CorpsId, &Order)) -> Option<Plan> {
    let (corps, seat) = (theatre.as_known_to(chief, id)?, &theatre[theatre.address_of(id).0].name);
    let due = words::date(theatre.date_of(theatre.despatch_is_due(id, day)));
    Some(Plan {
        name: corps.name.clone(),
        square: corps.starting_point()?,
        verb: order.verb,
        order: order.plain(&theatre.map, Some(corps)),
        new: true,
        route: Vec::new(),
        arrives: None,
        warnings: vec![format!(
            "a despatch is due at {seat} on {due}, and is obeyed unless its commander writes another (rule 21.3)"
        )],
    })
}

/// What an order seems to ask for, and will not bring about. `ends` is where it leaves the corps, if that is known.
fn in_vain(theatre: &Theatre, order: &Order, written: Option<&Order>, ends: Option<Square>) -> Vec<String> {
    let place = |square| theatre.map.place(square);
    let named = written.and_then(|written| written.via.last().copied());
    let is_led = order.tasks.iter().any(Task::leads);
    let instead =
        |what: String, rule: &str, goal| format!("it {what}, and so will not march to {} (rule {rule})", place(goal));
    let elsewhere = named.filter(|&goal| Some(goal) != ends);
    let warning = |task: &Task| match *task {
        Task::Support(ref leader) => Some(instead(format!("keeps beside {leader}"), "16.1", elsewhere?)),
        Task::Follow(ref leader) => Some(instead(format!("follows {leader}"), "20.4", elsewhere?)),
        Task::Rejoin => Some(instead(format!("makes for its {}", theatre.words().corps), "14.1", named?)),
        Task::Besiege(town) if !is_led => {
            let (end, name) = (ends.or(named).filter(|&end| end != town && !theatre.are_next(end, town))?, place(town));
            Some(format!(
                "this leaves it at {}, which is not next to {name}, so there will be no siege. To march there and \
                 besiege it, write only \"besiege {town}\" (rule 14.3)",
                place(end)
            ))
        }
        _ => None,
    };
    order.tasks.iter().filter_map(warning).collect()
}

/// What the commander knows of the ground ahead.
struct Outlook<'a> {
    theatre: &'a Theatre,
    army: ArmyId,
    /// His corps, by the square in which their orders leave them.
    ends: BTreeMap<Square, Vec<(Unit, &'a Order)>>,
}

impl<'a> Outlook<'a> {
    fn new(theatre: &'a Theatre, army: ArmyId, own: &'a BTreeMap<Unit, Order>) -> Self {
        let mut ends: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (&unit, order) in own.iter().filter(|(unit, _)| matches!(unit, Unit::Corps(_))) {
            if let Some(end) = order.steps().last().copied().or(theatre.square_of(unit)) {
                ends.entry(end).or_default().push((unit, order));
            }
        }
        Self { theatre, army, ends }
    }

    fn warnings(&self, unit: Unit, square: Square, order: &Order) -> Vec<String> {
        let Some(corps) = self.theatre.as_corps(unit) else {
            let held = order.steps().iter().find_map(|&step| self.enemy_at(step));
            let held = held.map(|seen| format!("{}, on its road (rule 2.5)", self.tell(seen)));
            return held.into_iter().chain(self.walls_ahead(order)).collect();
        };
        let warnings = [
            (order.verb.is_march() && order.via.is_empty())
                .then(|| format!("it is at {square} already, and will not march")),
            self.friend_in_the_way(unit, order),
            self.ally_in_the_way(order),
            self.enemy_ahead(corps, square, order),
            self.walls_ahead(order),
            self.replacements(corps, order),
            self.hunger(corps, order),
            self.stragglers(corps, order),
        ];
        warnings.into_iter().flatten().collect()
    }

    /// Rule 4.4.
    fn friend_in_the_way(&self, unit: Unit, order: &Order) -> Option<String> {
        order.steps().iter().find_map(|&step| {
            // Its own follower keeps behind it, or changes places with it (rule 20.4).
            let is_behind = |its_order: &Order| its_order.leader() == Some(self.theatre.name_of(unit));
            let others: Vec<_> =
                self.ends.get(&step)?.iter().filter(|(other, its)| *other != unit && !is_behind(its)).collect();
            let &&(other, its_order) =
                others.first().filter(|_| others.len() >= self.theatre.rules.stacking as usize)?;
            let (name, place) = (self.theatre.name_of(other), self.theatre.map.place(step));
            Some(match its_order.verb {
                _ if !its_order.steps().is_empty() && order.steps().last() == Some(&step) => {
                    format!("{name} is also marching to {place}, and there is no room for both")
                }
                _ if !its_order.steps().is_empty() => {
                    format!("{name} is to stop on your road at {place}, and will block it if it gets there first")
                }
                Verb::Hold => format!("{name} is holding on your road at {place}"),
                _ => format!("{name} is halted on your road at {place}"),
            })
        })
    }

    fn ally_in_the_way(&self, order: &Order) -> Option<String> {
        let army = &self.theatre[self.army];
        let mut seen = order.steps().iter().filter_map(|step| army.sightings.get(step));
        seen.find(|seen| seen.side == army.side).map(|seen| format!("{}, on your road", self.tell(seen)))
    }

    /// Rules 4.6, 4.7 and 5.1.
    fn enemy_ahead(&self, corps: &Corps, square: Square, order: &Order) -> Option<String> {
        let (rules, &first) = (&self.theatre.rules, order.steps().first()?);
        let beside =
            |square| self.theatre.map.next_to(square, rules.contact.diagonal).find_map(|next| self.enemy_at(next));
        let is_fresh = |seen: &&Sighting| seen.day == self.theatre.day;
        if beside(square).filter(is_fresh).is_some()
            && let Some(seen) = self.enemy_at(first).or_else(|| beside(first)).filter(is_fresh)
        {
            return Some(format!(
                "{}, too near for it to step to {first}, so it will stay at {square} (rule 4.7)",
                self.tell(seen)
            ));
        }
        let (step, seen) =
            order.steps().iter().find_map(|&step| Some((step, beside(step).or(self.enemy_at(step))?)))?;
        let is_cautious = rules.contact.cautious.contains(&order.verb)
            || order.post().is_some()
            || corps.is_broken(rules)
            || (corps.retreated_on == Some(self.theatre.day) && order.verb != Verb::Attack);
        let then = match is_cautious {
            true => format!("this {} will wait short of {step} (rule 4.6)", self.theatre.words().corps),
            false => format!("the march ends in contact at {step} (rule 5.1)"),
        };
        Some(format!("{}; if it is still there, {then}", self.tell(seen)))
    }

    /// Rule 14.3. A march to besiege the town is meant to end under its walls.
    fn walls_ahead(&self, order: &Order) -> Option<String> {
        let (theatre, known) = (self.theatre, self.theatre.options.towns_known.get(&self.army)?);
        let enemy = Some(theatre[self.army].side.enemy());
        let (&town, seen) = order
            .steps()
            .iter()
            .find_map(|step| known.get_key_value(step).filter(|(_, seen)| seen.garrison == enemy))?;
        let is_goal = order.steps().last() == Some(&town) && order.tasks.contains(&Task::Besiege(town));
        (!is_goal).then(|| {
            format!(
                "{} had an enemy garrison on {}; if it is still there, the march stops outside the walls, so name a way round or besiege it (rule 14.3)",
                theatre.map.place(town),
                words::date(theatre.date_of(seen.day))
            )
        })
    }

    /// Rule 9.2.
    fn replacements(&self, corps: &Corps, order: &Order) -> Option<String> {
        let brigade = &corps[order.replacements?];
        let how = if corps.away.contains(&order.replacements?) { "is detached" } else { "has been destroyed" };
        brigade.is_destroyed().then(|| format!("{} {how}, and receives no replacements (rule 9.2)", brigade.name))
    }

    /// Rule 13.1.
    fn hunger(&self, corps: &Corps, order: &Order) -> Option<String> {
        let draws = order.tasks.iter().any(|task| matches!(task, Task::Resupply | Task::Draw { .. }));
        (corps.supply(&self.theatre.rules) == Some(0) && !(draws && order.steps().is_empty())).then(|| {
            "it has no supply left, and will lose men tonight unless it halts and draws some (rule 13.1)".into()
        })
    }

    /// Rule 20.3.
    fn stragglers(&self, corps: &Corps, order: &Order) -> Option<String> {
        let points = self.theatre.rules.manoeuvre.forced_marches.stragglers_at(corps.fatigue);
        (points > 0 && order.tasks.contains(&Task::Forced)).then(|| {
            format!(
                "it is tired already, and will lose {} of stragglers (rule 20.3)",
                words::count(points, "point", "points")
            )
        })
    }

    fn enemy_at(&self, square: Square) -> Option<&'a Sighting> {
        let army = &self.theatre[self.army];
        army.sightings.get(&square).filter(|seen| seen.side != army.side)
    }

    fn tell(&self, seen: &Sighting) -> String {
        let whose = if seen.side == self.theatre[self.army].side { "a friendly" } else { "an enemy" };
        let date = words::date(self.theatre.date_of(seen.day));
        format!(
            "{whose} {corps} was seen at {} on {date}",
            self.theatre.map.place(seen.square),
            corps = self.theatre.words().corps
        )
    }
}
