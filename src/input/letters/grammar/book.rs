//! The orders of one letter, by day and corps: each checked, and no corps ordered twice.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    dates,
    draft::{Claims, Draft},
    prose::{MOST_FAULTS, Reading, Section},
    statement::Statement,
    subject::Names,
    tokens::{Cursor, Slip},
};
use crate::{
    engine::{Theatre, options, orders},
    fault::Fault,
    forces::{Order, Task, Unit},
    ground::{Direction, Square, Way},
};

/// For which day a letter is taken, where it does not say or cannot be right.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dating {
    /// The day for orders that stand under no date, if it is not the next.
    pub undated_day: Option<u32>,
    /// Orders whose own date cannot be are for the next day.
    pub any_date: bool,
}

struct Given {
    /// None for no change.
    order: Option<Order>,
    line: usize,
    as_one_of_the_rest: bool,
}

pub struct Book<'a> {
    names: &'a Names<'a>,
    standing: BTreeMap<Unit, Order>,
    dating: Dating,
    given: BTreeMap<(u32, Unit), Given>,
}

impl<'a> Book<'a> {
    pub fn new(names: &'a Names<'a>, dating: Dating) -> Self {
        // "No change" to a distant corps means the order that is on its way there.
        let mut standing = orders::standing(names.theatre);
        standing
            .extend(options::on_the_road(names.theatre).map(|(corps, order, _)| (Unit::Corps(corps), order.clone())));
        Self { names, standing, dating, given: BTreeMap::new() }
    }

    /// For one order that comes in no letter.
    pub fn alone(names: &'a Names<'a>, unit: Unit) -> Self {
        let standing = [(unit, names.theatre.order_of(unit).clone())].into();
        Self { names, standing, dating: Dating::default(), given: BTreeMap::new() }
    }

    pub fn close(self, reading: &mut Reading) {
        for ((day, unit), given) in self.given {
            reading.days.entry(day).or_default().extend(given.order.map(|order| (unit, order)));
        }
    }

    pub fn enter(&mut self, mut section: Section, reading: &mut Reading) {
        let theatre = self.names.theatre;
        reading.dated |= section.date.is_some();
        let day = section.date.and_then(|(date, at)| {
            let day = dates::day_of(date, theatre).map_err(|fault| at.blame(fault).fault);
            day.map_err(|fault| reading.faults.0.extend((!self.dating.any_date).then_some(fault))).ok()
        });
        let day = day.or(self.dating.undated_day).unwrap_or(theatre.day + 1);
        reading.days.entry(day).or_default();
        section.statements.sort_by_key(|statement| statement.for_the_rest);
        gather_tasks(&mut section.statements);
        reading.messages.extend(section.messages.into_iter().map(|(to, text)| options::Message {
            from: self.names.army,
            to,
            day,
            text,
        }));
        for Statement { at, drafts, for_the_rest, .. } in section.statements {
            for (unit, draft) in drafts {
                if reading.faults.0.len() < MOST_FAULTS
                    && let Err(slip) = self.give((day, unit), draft, at, for_the_rest)
                {
                    reading.faults.push(slip.fault);
                }
            }
        }
    }

    fn give(&mut self, (day, unit): (u32, Unit), draft: Draft, at: Cursor, for_the_rest: bool) -> Result<(), Slip> {
        if for_the_rest && self.given.get(&(day, unit)).is_some_and(|given| !given.as_one_of_the_rest) {
            return Ok(());
        }
        let line = at.line().map_or(0, |line| line.number);
        let order = self.checked((day, unit), draft, at)?;
        match self.given.get(&(day, unit)) {
            Some(given) if given.order == order => Ok(()),
            Some(given) => {
                let name = self.names.theatre.name_of(unit);
                let cause = match given.line == line {
                    true => format!("{name} has two orders on line {line}"),
                    false => format!("{name} has orders on lines {} and {line}", given.line),
                };
                Err(at.slip(cause, "Keep the one that is meant. \"All other corps\" orders those that are not named."))
            }
            None => {
                self.given.insert((day, unit), Given { order, line, as_one_of_the_rest: for_the_rest });
                Ok(())
            }
        }
    }

    pub fn checked(&self, (day, unit): (u32, Unit), mut draft: Draft, at: Cursor) -> Result<Option<Order>, Slip> {
        let theatre = self.names.theatre;
        draft.imply_march(|town| theatre.square_of(unit).is_some_and(|here| theatre.are_next(here, town)));
        let mut claims = draft.claims.clone();
        let before = (theatre.day + 1..day).rev().find_map(|day| self.given.get(&(day, unit))?.order.as_ref());
        let standing = before.or(self.standing.get(&unit)).cloned().unwrap_or_default();
        let mut order = draft.into_order(&standing, at)?;
        let (sequence, site) = (std::mem::take(&mut claims.sequence), claims.site);
        order.iter_mut().for_each(|order| sequence.leave_garrison(theatre, unit, site, order));
        if day > theatre.day + 1 {
            // Nobody knows where it will be by then, so the start that he names becomes its first place.
            if let Some((order, start)) = order.as_mut().zip(std::mem::take(&mut claims).start) {
                order.via.insert(0, start);
            }
        }
        let order = order.map(|order| orders::check(theatre, unit, day, order)).transpose();
        let order = order.map_err(|fault| at.blame(fault))?;
        let meant = order.as_ref().unwrap_or(&standing);
        sequence.check(theatre, unit, site, meant).map_err(|fault| at.blame(fault))?;
        check_claims(theatre, unit, &claims, meant).map_err(|fault| at.blame(fault))?;
        Ok(order)
    }
}

/// A line that gives a corps only tasks adds them to its order on another line.
fn gather_tasks(statements: &mut [Statement]) {
    let mut extras = BTreeMap::<Unit, Draft>::new();
    for (unit, draft) in statements.iter().flat_map(|statement| &statement.drafts) {
        if draft.is_only_tasks() {
            extras.entry(*unit).or_default().add_tasks(draft);
        }
    }
    let mut ordered = BTreeSet::new();
    for (unit, draft) in statements.iter_mut().flat_map(|statement| &mut statement.drafts) {
        if let Some(extra) = extras.get(unit).filter(|_| !draft.is_only_tasks()) {
            draft.add_tasks(extra);
            ordered.insert(*unit);
        }
    }
    for statement in statements {
        statement.drafts.retain(|(unit, draft)| !(draft.is_only_tasks() && ordered.contains(unit)));
        for (unit, draft) in statement.drafts.iter_mut().filter(|(_, draft)| draft.is_only_tasks()) {
            *draft = extras.get(unit).unwrap_or(draft).clone();
        }
    }
}

/// A writer who is wrong about where a corps is, or which way it goes, may have the wrong corps or square in mind.
fn check_claims(theatre: &Theatre, unit: Unit, claims: &Claims, order: &Order) -> Result<(), Fault> {
    let (name, map) = (theatre.name_of(unit), &theatre.map);
    let Some(from) = theatre.square_of(unit) else { return Ok(()) };
    if let Some(start) = claims.start.filter(|&start| start != from) {
        let cause = format!("{name} is at {}, not {}", map.place(from), map.place(start));
        return Err(Fault::new(
            cause,
            format!("Check which corps is meant. To send it there, write \"move {start}\"."),
        ));
    }
    let sites = order.tasks.iter().filter_map(|task| match task {
        Task::OpenDepot => Some(order.via.last().copied().unwrap_or(from)),
        Task::Garrison(brigade) => order.left_behind(*brigade).or_else(|| options::garrison_site(map, from, order)),
        _ => None,
    });
    if let Some(site) = claims.site.filter(|site| !sites.collect::<Vec<_>>().contains(site)) {
        let cause = format!("the order does not bring {name} to {}", map.place(site));
        return Err(Fault::new(cause, format!("Begin it with \"move {site}\".")));
    }
    let steps = || std::iter::once(&from).chain(order.steps()).zip(order.steps());
    if let Some((_, &off)) = steps().find(|&(&from, &to)| claims.by_road && map.way(from, to) != Some(Way::Road)) {
        let cause = format!("the quickest route for {name} leaves the road at {off}");
        return Err(Fault::new(cause, "Name the squares at which the road turns, or leave out the road."));
    }
    let goes = |way: Direction| steps().any(|(from, &to): (&Square, _)| from.side_facing(to) == Some(way));
    match claims.bearings.iter().find(|&&way| !goes(way)) {
        Some(way) => Err(Fault::new(
            format!("the order says {}, but no place in it lies {} of {name} at {from}", way.name(), way.name()),
            "Name the square that is meant. A1 is the north-west corner.",
        )),
        None => Ok(()),
    }
}
