//! Rule 7.6: the umpire's report of a table battle, and whether it can be true.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Encounter, Loss, Outcome, Settlement, Theatre,
    generals::{self, ReportedGeneral},
};
use crate::{
    fault::{Fault, Result, refuse},
    forces::{Brigade, BrigadeId, BrigadeState, CorpsId, Points, Side, Strength},
    ground::Square,
    rules::PointRules,
    words,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BattleReport {
    /// None for a draw.
    pub winner: Option<Side>,
    pub losses: Vec<ReportedLoss>,
    pub generals: Vec<ReportedGeneral>,
    pub retreats: Vec<(CorpsId, Square)>,
    pub positions: Vec<(CorpsId, Square)>,
    pub story: Option<String>,
    pub full_story: Option<String>,
    /// Files in the campaign's archive.
    pub photos: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReportedLoss {
    pub corps: CorpsId,
    pub brigade: BrigadeId,
    pub casualties: Casualties,
    /// Lost besides the casualties.
    pub prisoners: u32,
    /// None if they go in step with the men.
    pub guns: Option<u32>,
    /// None leaves it as it was.
    pub state: Option<BrigadeState>,
}

impl ReportedLoss {
    pub fn new(corps: CorpsId, brigade: BrigadeId, casualties: Casualties, state: Option<BrigadeState>) -> Self {
        Self { corps, brigade, casualties, prisoners: 0, guns: None, state }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Casualties {
    New(Points),
    /// All the markers on the stand, with those that it started with.
    Markers(Points),
    Men(u32),
}

/// A row of the report, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Winner,
    Loss(usize),
    Retreat(usize),
    Position(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Objection {
    pub row: Row,
    pub fault: Fault,
}

/// The report's outcome, or every reason why it cannot be true.
pub fn check(theatre: &Theatre, battle: &Encounter, report: BattleReport) -> Result<Outcome, Vec<Objection>> {
    let (losses, mut objections) = losses(theatre, battle, &report.losses);
    let mut outcome = Outcome::new(&theatre.rules, battle, report.winner, Settlement::Table, losses);
    outcome.generals = generals::fallen(theatre, battle, &report.generals);
    (outcome.retreats, outcome.positions) = (report.retreats, report.positions);
    (outcome.story, outcome.full_story, outcome.photos) = (report.story, report.full_story, report.photos);
    let named = report.losses.iter().filter(|row| row.state.is_some()).map(|row| (row.corps, row.brigade));
    outcome.confirmed = BTreeSet::from_iter(named).into_iter().collect();
    objections.extend(on_the_field(theatre, battle, &outcome));
    outcome.sort_squares();
    if objections.is_empty() { Ok(outcome) } else { Err(objections) }
}

/// What the rows cost, and why any of them cannot be true.
pub(super) fn losses(theatre: &Theatre, battle: &Encounter, rows: &[ReportedLoss]) -> (Vec<Loss>, Vec<Objection>) {
    let (mut losses, mut objections, mut listed) = (Vec::new(), Vec::new(), BTreeSet::new());
    for (place, row) in rows.iter().enumerate() {
        match loss(theatre, battle, row, listed.insert((row.corps, row.brigade))) {
            Ok(loss) => losses.extend(loss),
            Err(fault) => objections.push(Objection { row: Row::Loss(place), fault }),
        }
    }
    (losses, objections)
}

/// Why its winner or its squares cannot be true.
pub(super) fn on_the_field(theatre: &Theatre, battle: &Encounter, outcome: &Outcome) -> Vec<Objection> {
    let mut objections = Vec::new();
    if let Some(side) = outcome.winner.filter(|&side| !outcome.spares(battle, side)) {
        let cause = format!("the {} side has no man left, so it cannot be the winner", theatre.side_name(side));
        objections.push(Objection { row: Row::Winner, fault: Fault::new(cause, "Check the winner and the losses.") });
    }
    let (field, mut listed) = (Field::new(theatre, battle, outcome), BTreeSet::new());
    let retreats = outcome.retreats.iter().enumerate().map(|(place, named)| (Row::Retreat(place), named));
    let positions = outcome.positions.iter().enumerate().map(|(place, named)| (Row::Position(place), named));
    for (row, &(corps, square)) in retreats.chain(positions) {
        let verdict = field.can_be_sent(corps, square, listed.insert(corps)).and_then(|()| match row {
            Row::Retreat(_) => field.can_retreat(corps, square),
            _ => field.can_end(corps, square),
        });
        objections.extend(verdict.err().map(|fault| Objection { row, fault }));
    }
    objections
}

fn took_part(theatre: &Theatre, battle: &Encounter, corps: CorpsId) -> Result<(), Fault> {
    if battle.entry(corps).is_some() {
        return Ok(());
    }
    let there = words::list(battle.corps.iter().map(|entry| &theatre[entry.corps].name));
    refuse(format!("{} was not in this battle", theatre[corps].name), format!("Those there were {there}."))
}

fn loss(theatre: &Theatre, battle: &Encounter, row: &ReportedLoss, first_mention: bool) -> Result<Option<Loss>, Fault> {
    took_part(theatre, battle, row.corps)?;
    let brigade = &theatre[row.corps][row.brigade];
    let name = format!("{} of {}", brigade.name, theatre[row.corps].name);
    if !first_mention {
        return refuse(format!("{name} is listed twice"), "Give it one row, with all its casualties.");
    }
    if brigade.is_destroyed() {
        return refuse(format!("{name} was destroyed before this battle"), "Leave it out.");
    }
    let lost = strength_lost(&name, brigade, row, theatre.rules.points)?;
    let state = row.state.unwrap_or(brigade.state);
    let is_hurt = lost != Strength::default();
    if is_hurt && battle.entry(row.corps).is_some_and(|entry| entry.off_table.contains(&row.brigade)) {
        return refuse(format!("{name} stayed off the table (section 19)"), "Give it no losses.");
    }
    let loss = Loss { corps: row.corps, brigade: row.brigade, lost, prisoners: row.prisoners, state };
    Ok((is_hurt || state != brigade.state).then_some(loss))
}

fn too_many<T>(name: &str, cause: String, cure: &str) -> Result<T, Fault> {
    Err(Fault::new(cause, cure).discreetly(format!("{name} cannot lose so many")))
}

fn strength_lost(name: &str, brigade: &Brigade, row: &ReportedLoss, points: PointRules) -> Result<Strength, Fault> {
    let fallen = men_lost(name, brigade, row.casualties, points)?;
    if row.prisoners > brigade.men - fallen {
        let (left, taken) = (words::count(brigade.men - fallen, "man", "men"), words::thousands(row.prisoners));
        let cause = format!("{name} has {left} after its other losses, so {taken} cannot be taken");
        return too_many(name, cause, "Prisoners are lost besides the men: do not count them in both.");
    }
    let lost = brigade.loss_of_men(fallen + row.prisoners, points);
    match row.guns {
        Some(guns) if guns > brigade.guns => {
            let has = if brigade.guns == 0 { "no guns".into() } else { words::count(brigade.guns, "gun", "guns") };
            let cause = format!("{name} has {has}, so it cannot lose {guns}");
            too_many(name, cause, "Give the guns on the row that has them.")
        }
        Some(guns) if lost.men < brigade.men => Ok(Strength { guns, ..lost }),
        _ => Ok(lost),
    }
}

fn men_lost(name: &str, brigade: &Brigade, casualties: Casualties, points: PointRules) -> Result<u32, Fault> {
    let has = format!("{name} has {}", words::count(brigade.men, "man", "men"));
    let (left, started) = (brigade.points_left(points), brigade.markers(points));
    let new = match casualties {
        Casualties::Men(men) if men > brigade.men => {
            let cause = format!("{has}, so it cannot lose {}", words::thousands(men));
            return too_many(name, cause, "Give the men that it lost in this battle.");
        }
        Casualties::Men(men) => return Ok(men),
        Casualties::Markers(total) if total < started => {
            let cause = format!(
                "{name} began with {}, so it cannot end with {}",
                words::count(started.0, "marker", "markers"),
                total.0
            );
            let fault = Fault::new(cause, "Count all the markers on the stand, or give the new ones as casualties.");
            return Err(fault.discreetly(format!("the figure for {name} does not fit what it began with")));
        }
        Casualties::Markers(total) => Points(total.0 - started.0),
        Casualties::New(new) => new,
    };
    if new > left {
        let cause = format!("{has}, so it cannot lose {}", words::count(new.0, "point", "points"));
        let (most, point) = (left.0, brigade.arm.men_to_a_point(points));
        let cure =
            format!("It can lose {most} at most; a point is {point} men. A loss in men goes under men, or Men lost.");
        return too_many(name, cause, &cure);
    }
    Ok(brigade.loss_of_points(new, points).men)
}

/// The theatre as it will be at nightfall, so far as the results yet entered tell.
struct Field<'a> {
    theatre: &'a Theatre,
    battle: &'a Encounter,
    outcome: &'a Outcome,
    squares: BTreeMap<CorpsId, Square>,
}

impl<'a> Field<'a> {
    fn new(theatre: &'a Theatre, battle: &'a Encounter, outcome: &'a Outcome) -> Self {
        let mut squares: BTreeMap<_, _> = theatre.corps_on_map().collect();
        squares.extend(theatre.today.outcomes().chain([outcome]).flat_map(|outcome| outcome.positions.iter().copied()));
        squares.retain(|corps, _| !outcome.destroyed.contains(corps));
        Self { theatre, battle, outcome, squares }
    }

    fn others_in(&self, square: Square, corps: CorpsId) -> impl Iterator<Item = CorpsId> {
        self.squares.iter().filter(move |&(&other, &at)| at == square && other != corps).map(|(&other, _)| other)
    }

    fn is_walled_against(&self, square: Square, corps: CorpsId) -> bool {
        self.theatre.garrison_side(square) == Some(self.theatre[corps].side.enemy())
    }

    fn is_beaten(&self, corps: CorpsId) -> bool {
        self.battle.entry(corps).is_some_and(|entry| self.outcome.sends_back(entry.side))
    }

    /// An enemy whom another of today's reports sends back to this square.
    fn enemy_sent_to(&self, square: Square, corps: CorpsId) -> Option<CorpsId> {
        let sent = self.theatre.today.outcomes().flat_map(|outcome| &outcome.retreats).filter(|&&(_, to)| to == square);
        sent.map(|&(other, _)| other).find(|&other| self.theatre[other].side != self.theatre[corps].side)
    }

    fn can_be_sent(&self, corps: CorpsId, square: Square, first_mention: bool) -> Result<(), Fault> {
        took_part(self.theatre, self.battle, corps)?;
        let (name, map) = (&self.theatre[corps].name, &self.theatre.map);
        if !first_mention {
            refuse(format!("{name} is given two squares"), "Name one.")
        } else if self.outcome.destroyed.contains(&corps) {
            refuse(format!("{name} is destroyed by these losses"), "Name no square for it.")
        } else {
            map.check_square(square)
        }
    }

    fn can_retreat(&self, corps: CorpsId, to: Square) -> Result<(), Fault> {
        let (name, side) = (&self.theatre[corps].name, self.theatre[corps].side);
        let (true, Some(&from)) = (self.is_beaten(corps), self.squares.get(&corps)) else {
            return refuse(
                format!("{name} was not beaten, so it does not retreat"),
                "Check the winner, or list it under positions.",
            );
        };
        let no_enemy = |&square: &Square| self.others_in(square, corps).all(|other| self.theatre[other].side == side);
        let open: Vec<_> = self
            .theatre
            .going()
            .steps_from(from)
            .map(|(square, _)| square)
            .filter(no_enemy)
            .filter(|&square| !self.is_walled_against(square, corps))
            .collect();
        if open.contains(&to) {
            return Ok(());
        }
        let mut cure = if open.is_empty() {
            "No square is open, so it surrenders: name none.".into()
        } else {
            format!("Name {}.", words::choices(open))
        };
        let is_still_fighting = |other| self.theatre.waiting().any(|battle| battle.entry(other).is_some());
        if self.others_in(to, corps).any(|other| self.battle.entry(other).is_none() && is_still_fighting(other)) {
            cure += " If its holder has gone in another battle, enter that one first.";
        }
        refuse(format!("{to} is not open to {name}, which retreats one step from {from} (rule 8.1)"), cure)
    }

    fn can_end(&self, corps: CorpsId, square: Square) -> Result<(), Fault> {
        let (theatre, name) = (self.theatre, &self.theatre[corps].name);
        let shut = |why: String| {
            refuse(format!("{name} cannot end the day in {square}: {why}"), "Name another square, or none.")
        };
        let held = |fault: Fault| fault.discreetly(format!("{name} cannot end at {square}: it is held"));
        // The beaten will have gone by morning.
        let staying: Vec<_> = self.others_in(square, corps).filter(|&other| !self.is_beaten(other)).collect();
        if self.is_beaten(corps) {
            refuse(
                format!("{name} was beaten, so it does not stay on the field"),
                "Check the winner, or list it under retreats.",
            )
        } else if !self.battle.table.contains(square) {
            shut(format!("the table is {}", self.battle.table))
        } else if self.is_walled_against(square, corps) {
            shut("the enemy has a garrison there".into()).map_err(held)
        } else if let Some(enemy) = self.enemy_sent_to(square, corps) {
            shut(format!("another report has {} retreat there", theatre[enemy].name)).map_err(held)
        } else if !theatre.map_as_it_is().can_hold_a_corps(square) {
            shut(format!("it is {}", theatre.map.terrain(square).name))
        } else if staying.iter().any(|&other| theatre[other].side != theatre[corps].side)
            || (staying.len() >= theatre.rules.stacking as usize && theatre[corps].square != Some(square))
        {
            shut(format!("it is held by {}", words::list(staying.iter().map(|&other| &theatre[other].name))))
                .map_err(held)
        } else {
            Ok(())
        }
    }
}
