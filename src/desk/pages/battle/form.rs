//! The result form's rows, and the report that a filled one stands for.

use serde::Serialize;

use crate::{
    desk::{refusal::Refusal, visit::Visit},
    engine::{
        BattleReport, Encounter, Entry, Muster, Theatre,
        report::{Casualties, ReportedLoss},
    },
    fault::Faults,
    forces::{ArmyId, Brigade, BrigadeId, Side, Strength},
    ground::Square,
    input::{Source, yaml::scalar},
    view::telling,
    words,
};

#[derive(Serialize)]
pub struct Form {
    /// If not, the form amends the result, and begins as that stands.
    waiting: bool,
    winner: String,
    story: String,
    sides: [SideRows; 2],
    /// Squares are given with their names.
    table: Vec<(Square, String)>,
}

#[derive(Serialize)]
struct SideRows {
    name: String,
    place: usize,
    corps: Vec<CorpsRows>,
}

#[derive(Serialize)]
struct CorpsRows {
    key: String,
    name: String,
    army: String,
    /// How a row of the report names it.
    row: String,
    retreats: Vec<(Square, String)>,
    brigades: Vec<BrigadeRow>,
}

#[derive(Serialize)]
struct BrigadeRow {
    key: String,
    name: String,
    row: String,
    /// What it brought to the table, in words, and the points that it has to lose. An enemy's are not told.
    strength: String,
    most: Option<u32>,
    began: &'static str,
    casualties: u32,
    state: &'static str,
    #[serde(skip)]
    men_lost: u32,
}

/// A report, with the field that each of its lines came from.
#[derive(Default)]
pub struct Report {
    lines: Vec<(String, Option<String>)>,
}

impl Form {
    /// `reader` is the army of an umpire who commands one.
    pub fn of(theatre: &Theatre, battle: &Encounter, reader: Option<ArmyId>) -> Self {
        let named = |square| (square, theatre.map.place(square));
        let corps = |(place, entry): (usize, &Entry)| {
            let (corps, army) = (&theatre[entry.corps], &theatre[theatre[entry.corps].army].name);
            let row = format!("army: {}, corps: {}", scalar(army), scalar(&corps.name));
            let is_known = reader.is_none_or(|reader| reader == corps.army);
            let mustered = entry.fielded().map(|(id, muster)| (id.0, muster));
            let brigades = mustered.map(|(number, _)| BrigadeRow {
                key: brigade_key(place, number),
                row: format!("{row}, brigade: {}", scalar(&corps.brigades[number].name)),
                ..BrigadeRow::of(theatre, battle, entry, BrigadeId(number), is_known)
            });
            CorpsRows {
                key: place.to_string(),
                name: corps.name.clone(),
                army: army.clone(),
                retreats: theatre.map.steps_from(entry.square).map(|(square, _)| named(square)).collect(),
                brigades: brigades.collect(),
                row,
            }
        };
        let side = |side: Side| SideRows {
            name: theatre.side_name(side).into(),
            place: side.index(),
            corps: battle.corps.iter().enumerate().filter(|(_, entry)| entry.side == side).map(corps).collect(),
        };
        let outcome = battle.outcome.as_ref();
        Self {
            waiting: outcome.is_none(),
            winner: outcome.map_or("", |outcome| outcome.winner.map_or("draw", |side| theatre.side_name(side))).into(),
            story: outcome.and_then(|outcome| outcome.story.clone()).unwrap_or_default(),
            sides: Side::BOTH.map(side),
            table: battle.table.squares().map(named).collect(),
        }
    }

    /// What was typed, as `battle result` would read it from a file. So it is checked and archived like any other.
    pub fn report(&self, visit: &Visit, id: &str) -> Report {
        let mut report = Report::default();
        report.add(format!("battle: {}", scalar(id)), None);
        // An amendment that names the winner replaces all the losses, and one that does not, only those that it lists.
        let is_whole = self.waiting || visit.text("winner") != self.winner;
        if is_whole {
            report
                .add(format!("winner: {}", visit.get("winner").map(scalar).unwrap_or_default()), Some("winner".into()));
        }
        let corps = || self.sides.iter().flat_map(|side| &side.corps);
        report.add("losses:".into(), None);
        for brigade in corps().flat_map(|corps| &corps.brigades) {
            let field = format!("casualties-{}", brigade.key);
            let state = visit.get(&format!("state-{}", brigade.key)).unwrap_or(brigade.state);
            let lost = match visit.get(&field).unwrap_or("0") {
                typed if typed != brigade.casualties.to_string() => format!("casualties: {}", scalar(typed)),
                _ if state != brigade.state || (is_whole && !self.waiting) => format!("men: {}", brigade.men_lost),
                _ => continue,
            };
            report.add(format!("  - {{{}, {lost}, state: {}}}", brigade.row, scalar(state)), Some(field));
        }
        for list in ["retreats", "positions"] {
            report.add(format!("{list}:"), None);
            for corps in corps() {
                let field = format!("{list}-{}", corps.key);
                if let Some(square) = visit.get(&field) {
                    report.add(format!("  - {{{}, to: {}}}", corps.row, scalar(square)), Some(field));
                }
            }
        }
        if let Some(story) = visit.get("story") {
            report.add(format!("story: {}", scalar(&story.replace("\r\n", "\n"))), Some("story".into()));
        }
        report
    }
}

/// The fields that fill in a form with a report's casualties and states.
pub fn losses_as_fields(battle: &Encounter, report: &BattleReport) -> Vec<(String, String)> {
    let fields = |loss: &ReportedLoss| {
        let key = brigade_key(battle.corps.iter().position(|entry| entry.corps == loss.corps)?, loss.brigade.0);
        let Casualties::New(points) = loss.casualties else { return None };
        Some([(format!("casualties-{key}"), points.0.to_string()), (format!("state-{key}"), loss.state?.name().into())])
    };
    report.losses.iter().filter_map(fields).flatten().collect()
}

/// From the corps' place in the battle, and the brigade's in its corps.
fn brigade_key(corps: usize, brigade: usize) -> String {
    format!("{corps}-{brigade}")
}

impl BrigadeRow {
    fn of(theatre: &Theatre, battle: &Encounter, entry: &Entry, id: BrigadeId, is_known: bool) -> Self {
        let (points, Muster { men, guns, state }) = (theatre.rules.points, entry.muster[id.0]);
        let brigade = Brigade { men, guns, state, ..theatre[entry.corps][id].clone() };
        let loss = battle.losses_of(entry.corps).find(|loss| loss.brigade == id);
        let men_lost = loss.map_or(0, |loss| loss.lost.men);
        let markers = match brigade.markers(points).0 {
            0 => String::new(),
            markers => format!("; began with {}", words::count(markers, "marker", "markers")),
        };
        Self {
            key: String::new(),
            row: String::new(),
            strength: if is_known { telling::strength(Strength { men, guns }) + &markers } else { String::new() },
            most: is_known.then(|| brigade.points_left(points).0),
            began: state.name(),
            casualties: men_lost.div_ceil(brigade.arm.men_to_a_point(points)),
            state: loss.map_or(state, |loss| loss.state).name(),
            men_lost,
            name: brigade.name,
        }
    }
}

impl Report {
    fn add(&mut self, line: String, field: Option<String>) {
        self.lines.push((line, field));
    }

    pub fn source(&self) -> Source {
        Source::new("result.yaml", words::join(self.lines.iter().map(|(line, _)| line), "\n") + "\n")
    }

    /// Each fault goes beside the field that its line came from.
    pub fn refusal(&self, faults: Faults) -> Refusal {
        Refusal::placed(faults, |fault| self.lines.get(fault.line?.checked_sub(1)?)?.1.clone())
    }
}
