//! The result form's rows, and the report that a filled one stands for.

use std::{borrow::Cow, collections::BTreeMap};

use serde::Serialize;

use super::besides::{Besides, General};
use crate::{
    desk::{draft::Fact, refusal::Refusal, visit::Visit},
    engine::{
        BattleReport, Encounter, Entry, Outcome, Theatre,
        report::{self, Casualties, ReportedLoss, Row},
    },
    fault::Faults,
    files::{Source, yaml::scalar},
    forces::{ArmyId, Brigade, BrigadeState, CorpsId, Side, Strength},
    ground::Square,
    input::result::form,
    office::{Battle, Office},
    period::Words,
    tactical::{DESTROYED, FormUnit, UnitForm},
    view::telling,
    words,
};

#[derive(Serialize)]
pub struct Form {
    /// If not, the form amends the result, and begins as that stands.
    pub waiting: bool,
    /// It begins from a result that was undone.
    pub is_refilled: bool,
    /// The armies have not marched on, so corps can still be sent to squares.
    is_todays: bool,
    photos: usize,
    winner: String,
    story: String,
    #[serde(skip)]
    full_story: Option<String>,
    counting: Counting,
    sides: [SideRows; 2],
    /// A draw sends both sides back (section 19).
    draw_retreats: bool,
}

/// What the rows are and how their losses are given: brigades in points, or a table game's own units.
#[derive(Serialize)]
struct Counting {
    /// The report's keys, for the list and for a row's loss.
    list: &'static str,
    key: &'static str,
    counted_in: String,
    help: String,
    /// Each as a report gives it, as the game calls it, and what it is on the map.
    states: Vec<(String, String, &'static str)>,
}

impl Counting {
    fn of(units: Option<&UnitForm<'_>>, is_in_men: bool, own_words: &Words) -> Self {
        let Some(form) = units else {
            let (key, counted_in, what) = match is_in_men {
                true => ("men", "Men", "the men that each {brigade} lost"),
                false => ("casualties", "Points", "each {brigade’s} new casualties, in points"),
            };
            return Self {
                list: "losses",
                key,
                counted_in: counted_in.into(),
                help: format!("Give {}, and its state at the end.", own_words.say(what)),
                states: BrigadeState::NAMES.map(|(name, _)| (name.into(), name.into(), name)).into(),
            };
        };
        let states = form.states.iter().map(|(name, state)| (name.clone(), name.clone(), state.name()));
        Self {
            list: "units",
            key: "lost",
            counted_in: words::capital(&form.counted_in),
            help: format!("Give the {} that each unit lost, and its state at the end. {}", form.counted_in, form.note),
            states: states.chain([(DESTROYED.into(), form.destroyed.clone(), BrigadeState::Routed.name())]).collect(),
        }
    }
}

#[derive(Serialize)]
struct SideRows {
    name: String,
    place: usize,
    marker: String,
    corps: Vec<CorpsRows>,
    generals: Vec<General>,
}

#[derive(Serialize)]
struct CorpsRows {
    key: String,
    name: String,
    army: String,
    /// How a row of the report names it.
    row: String,
    square: Square,
    retreats: Vec<Open>,
    positions: Vec<Open>,
    /// Where it has been reported to retreat, and to end the day.
    sent_to: [String; 2],
    brigades: Vec<BrigadeRow>,
    besides: Vec<Besides>,
}

/// A square that a corps may be sent to.
#[derive(Serialize)]
struct Open {
    square: Square,
    name: String,
    /// How many of the battle's corps may end the day there.
    room: usize,
}

/// A brigade, or one of a table game's own units.
#[derive(Serialize)]
struct BrigadeRow {
    key: String,
    name: String,
    row: String,
    /// What it brought to the table, in words, and the points that it has to lose. An enemy's are not told.
    strength: String,
    most: Option<u32>,
    began: String,
    casualties: u32,
    state: String,
    /// The loss that has been reported, which `casualties` may round up.
    #[serde(skip)]
    exactly: Option<String>,
}

/// A report, with the field that each of its lines came from.
#[derive(Default)]
pub struct Report {
    lines: Vec<(String, Option<String>)>,
}

impl Form {
    /// A result is kept by brigades, so it is amended by them, and so is one that begins from an `undone` result.
    pub fn of(office: &Office, found: &Battle, undone: Option<Outcome>) -> Self {
        let (theatre, battle, reader) = (&*found.theatre, found.encounter(), office.own().map(|(_, army)| army));
        let is_refilled = undone.is_some();
        let form = match undone {
            Some(_) => Self::in_units(theatre, &Encounter { outcome: undone, ..battle.clone() }, reader, None),
            None => office.with_units(&found.id(), |own| Self::in_units(theatre, battle, reader, own)),
        };
        Self {
            waiting: battle.is_waiting(),
            is_refilled,
            is_todays: theatre.day == office.theatres[found.index].day,
            ..form
        }
    }

    fn in_units(theatre: &Theatre, battle: &Encounter, reader: Option<ArmyId>, own: Option<&UnitForm>) -> Self {
        let field = before_the_night(theatre, battle);
        // Where the battle's own corps will stand is for the form to say.
        let mut cleared = field.clone().into_owned();
        battle.corps.iter().for_each(|entry| cleared[entry.corps].square = None);
        let open = |square| {
            let there = cleared.corps_on_map().filter(|&(_, at)| at == square).count();
            Open {
                square,
                name: theatre.map.place(square),
                room: (cleared.rules.stacking as usize).saturating_sub(there),
            }
        };
        let corps = |entry: &Entry| {
            let (corps, army) = (&theatre[entry.corps], &theatre[theatre[entry.corps].army].name);
            let row = format!("army: {}, corps: {}", scalar(army), scalar(&corps.name));
            let is_known = reader.is_none_or(|reader| reader == corps.army);
            let brigades = form::lines(theatre, battle, entry).into_iter().map(|line| BrigadeRow {
                key: brigade_key(entry.corps, line.place),
                row: format!("{row}, brigade: {}", scalar(&line.brigade.name)),
                ..BrigadeRow::of(theatre, battle, line, is_known)
            });
            CorpsRows {
                key: entry.corps.0.to_string(),
                name: corps.name.clone(),
                army: army.clone(),
                square: entry.square,
                retreats: retreats(&field, battle, entry).into_iter().map(open).collect(),
                positions: positions(&cleared, battle, entry).into_iter().map(open).collect(),
                sent_to: form::squares(battle, entry.corps).map(|at| at.map(|at| at.to_string()).unwrap_or_default()),
                brigades: match own {
                    Some(form) => BrigadeRow::of_units(form, entry, is_known),
                    None => brigades.collect(),
                },
                besides: Besides::all(theatre, battle, entry, &row, own.is_some()),
                row,
            }
        };
        let side = |side: Side| SideRows {
            name: theatre.side_name(side).into(),
            place: side.index(),
            marker: theatre.livery(side).marker(),
            corps: battle.of_side(side).map(corps).collect(),
            generals: General::all(theatre, battle, side),
        };
        let outcome = battle.outcome.as_ref();
        Self {
            waiting: outcome.is_none(),
            is_refilled: false,
            is_todays: true,
            photos: outcome.map_or(0, |outcome| outcome.photos.len()),
            winner: outcome.map_or("", |outcome| form::winner(theatre, outcome)).into(),
            story: outcome.and_then(|outcome| outcome.story.clone()).unwrap_or_default(),
            full_story: outcome.and_then(|outcome| outcome.full_story.clone()),
            counting: Counting::of(own, form::is_in_men(theatre, battle), theatre.words()),
            sides: Side::BOTH.map(side),
            draw_retreats: outcome.map_or(theatre.rules.night.draw_retreats, |outcome| outcome.draw_retreats),
        }
    }

    /// Each field as the form begins.
    pub fn facts(&self) -> Vec<Fact> {
        let mut facts = vec![Fact::new("winner", "The winner", &self.winner)];
        for corps in self.sides.iter().flat_map(|side| &side.corps) {
            for BrigadeRow { key, name, casualties, state, .. } in &corps.brigades {
                let whose = format!("{name} of {}", corps.name);
                facts.push(Fact::new(format!("casualties-{key}"), format!("{whose}, lost"), casualties));
                facts.push(Fact::new(format!("state-{key}"), whose, state));
            }
            facts.extend(corps.besides.iter().flat_map(|besides| besides.facts(&corps.name)));
            let lists = [("retreats", "retreats to"), ("positions", "ends the day at")].into_iter().zip(&corps.sent_to);
            facts.extend(lists.filter(|_| self.is_todays).map(|((list, words), square)| {
                Fact::new(format!("{list}-{}", corps.key), format!("{} {words}", corps.name), square)
            }));
        }
        facts.extend(self.sides.iter().flat_map(|side| &side.generals).flat_map(General::facts));
        facts.push(Fact::new("story", "The story", &self.story));
        facts
    }

    /// What was typed, as `battle result` would read it from a file. So it is checked and archived like any other.
    pub fn report(&self, visit: &Visit, id: &str) -> Report {
        let mut report = Report::default();
        report.add(format!("battle: {}", scalar(id)), None);
        report.add(format!("winner: {}", visit.get("winner").map(scalar).unwrap_or_default()), Some("winner".into()));
        let corps = || self.sides.iter().flat_map(|side| &side.corps);
        report.add(format!("{}:", self.counting.list), None);
        let mut besides: BTreeMap<_, _> = corps().flat_map(|corps| &corps.besides).map(|it| (&it.key, it)).collect();
        for brigade in corps().flat_map(|corps| &corps.brigades) {
            let more = besides.remove(&brigade.key);
            let (men, has_more) =
                (more.and_then(|it| it.men(visit)), more.is_some_and(|it| it.is_told(visit, self.waiting)));
            let field = format!("casualties-{}", brigade.key);
            let state = visit.get(&format!("state-{}", brigade.key)).unwrap_or(&brigade.state);
            let lost = match visit.all(&field).next().map(|_| visit.get(&field).unwrap_or("0")) {
                Some(typed) if typed != brigade.casualties.to_string() => {
                    words::join([format!("{}: {}", self.counting.key, scalar(typed))].into_iter().chain(men), ", ")
                }
                _ if self.waiting && brigade.casualties == 0 && state == brigade.began && !has_more => continue,
                _ if !self.waiting && state == brigade.state && !has_more => continue,
                _ => men.or(brigade.exactly.clone()).unwrap_or_else(|| format!("{}: 0", self.counting.key)),
            } + &more.map(|it| it.keys(visit, self.waiting)).unwrap_or_default();
            report.add(format!("  - {{{}, {lost}, state: {}}}", brigade.row, scalar(state)), Some(field));
        }
        // What is left is for brigades that are counted in a game's own units.
        if !besides.is_empty() {
            report.add("losses:".into(), None);
        }
        for more in besides.into_values().filter(|it| it.is_told(visit, self.waiting)) {
            report.add(
                format!("  - {{{}{}}}", more.row, more.keys(visit, self.waiting)),
                Some(format!("prisoners-{}", more.key)),
            );
        }
        report.add("generals:".into(), None);
        for general in self.sides.iter().flat_map(|side| &side.generals) {
            general.row(visit, self.waiting).into_iter().for_each(|row| report.add(row, Some(general.field())));
        }
        for (place, list) in ["retreats", "positions"].into_iter().enumerate() {
            report.add(format!("{list}:"), None);
            // The page hides the list that does not fit the winner, but sends it all the same.
            let has_lost = |side: &SideRows| match visit.text("winner") {
                "draw" => self.draw_retreats,
                winner => winner != side.name,
            };
            let fits = |side: &&SideRows| has_lost(side) == (list == "retreats");
            for corps in self.sides.iter().filter(fits).flat_map(|side| &side.corps) {
                let field = format!("{list}-{}", corps.key);
                let is_cleared = visit.all(&field).next().is_some() && !corps.sent_to[place].is_empty();
                if let Some(square) = visit.get(&field).or(is_cleared.then_some("none")) {
                    report.add(format!("  - {{{}, to: {}}}", corps.row, scalar(square)), Some(field));
                }
            }
        }
        let mut removed: Vec<_> = visit.all("remove").map(|number| scalar(&format!("photo {number}"))).collect();
        let story = visit.get("story").map(|story| story.replace("\r\n", "\n"));
        if let Some(full) = self.full_story.as_ref().filter(|_| story.as_ref() == Some(&self.story)) {
            report.add(format!("full_story: {}", scalar(full)), None);
        }
        match story {
            Some(story) => report.add(format!("story: {}", scalar(&story)), Some("story".into())),
            None => removed.extend(visit.all("story").next().map(|_| "story".into())),
        }
        if !self.waiting {
            report.add(format!("remove: [{}]", removed.join(", ")), Some("photos".into()));
        }
        report
    }
}

/// An amendment begins from where the corps stood before the night.
fn before_the_night<'a>(theatre: &'a Theatre, battle: &Encounter) -> Cow<'a, Theatre> {
    let mut field = Cow::Borrowed(theatre);
    if !theatre.waiting().any(|waiting| waiting.point == battle.point) {
        for entry in theatre.today.encounters.iter().flat_map(|encounter| &encounter.corps) {
            field.to_mut()[entry.corps].square = Some(entry.square);
        }
        field.to_mut().today.encounters.retain(|other| other.point != battle.point);
    }
    field
}

fn has_no_wrong_square(field: &Theatre, battle: &Encounter, trial: BattleReport) -> bool {
    let objections = report::check(field, battle, trial).err().unwrap_or_default();
    !objections.iter().any(|objection| matches!(objection.row, Row::Retreat(_) | Row::Position(_)))
}

/// Those that the report would be allowed to name, if the corps' side lost.
fn retreats(field: &Theatre, battle: &Encounter, entry: &Entry) -> Vec<Square> {
    let is_open = |&square: &Square| {
        let winner = Side::BOTH.into_iter().find(|&side| side != entry.side);
        let trial = BattleReport { winner, retreats: vec![(entry.corps, square)], ..BattleReport::default() };
        form::squares(battle, entry.corps)[0] == Some(square) || has_no_wrong_square(field, battle, trial)
    };
    field.going().steps_from(entry.square).map(|(square, _)| square).filter(is_open).collect()
}

/// Likewise if it stays, on a field that is `cleared` of the battle's corps. result.js shuts those that they take.
fn positions(cleared: &Theatre, battle: &Encounter, entry: &Entry) -> Vec<Square> {
    let is_open = |&square: &Square| {
        let (winner, positions) = (Some(entry.side), vec![(entry.corps, square)]);
        [form::squares(battle, entry.corps)[1], Some(entry.square)].contains(&Some(square))
            || has_no_wrong_square(cleared, battle, BattleReport { winner, positions, ..BattleReport::default() })
    };
    battle.table.squares().filter(is_open).collect()
}

/// The fields that fill in a form with a report's casualties and states.
pub fn losses_as_fields(report: &BattleReport) -> Vec<(String, String)> {
    let fields = |loss: &ReportedLoss| {
        let key = brigade_key(loss.corps, loss.brigade.0);
        let Casualties::New(points) = loss.casualties else { return None };
        Some([(format!("casualties-{key}"), points.0.to_string()), (format!("state-{key}"), loss.state?.name().into())])
    };
    report.losses.iter().filter_map(fields).flatten().collect()
}

/// It stays the same whoever joins the battle or leaves it.
pub fn brigade_key(corps: CorpsId, brigade: usize) -> String {
    format!("{}-{brigade}", corps.0)
}

impl BrigadeRow {
    fn of_units(form: &UnitForm<'_>, entry: &Entry, is_known: bool) -> Vec<Self> {
        let units = form.units.iter().filter(|unit| unit.part.corps.id == entry.corps).enumerate();
        let row = |(place, unit): (usize, &FormUnit<'_>)| Self {
            key: format!("unit-{}", brigade_key(entry.corps, place)),
            name: format!("{}, {}", unit.name, unit.part.brigade.name),
            row: format!("unit: {}", scalar(&unit.name)),
            strength: if is_known { form.about(unit) } else { String::new() },
            most: form.strength(unit).filter(|_| is_known),
            began: form.began(unit).into(),
            casualties: 0,
            state: form.began(unit).into(),
            exactly: None,
        };
        units.map(row).collect()
    }

    fn of(theatre: &Theatre, battle: &Encounter, line: form::Line, is_known: bool) -> Self {
        let (points, brigade) = (theatre.rules_of_the_day().points, &line.brigade);
        let Brigade { men, guns, state, .. } = *brigade;
        let is_in_men = form::is_in_men(theatre, battle);
        let markers = match brigade.markers(points).0 {
            markers if markers == 0 || is_in_men => String::new(),
            markers => format!("; began with {}", words::count(markers, "marker", "markers")),
        };
        Self {
            key: String::new(),
            row: String::new(),
            strength: if is_known { telling::strength(Strength { men, guns }) + &markers } else { String::new() },
            most: is_known.then(|| if is_in_men { men } else { brigade.points_left(points).0 }),
            began: state.name().into(),
            casualties: if is_in_men { line.lost.men } else { line.points },
            state: line.state.name().into(),
            exactly: Some(line.exactly()),
            name: line.brigade.name,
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
