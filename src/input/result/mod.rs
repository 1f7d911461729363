//! The umpire's report of a table battle (rule 7.6).

mod amendment;
pub mod form;
pub mod generals;
mod losses;
pub(super) mod photos;
mod roll_call;
mod sheet;
pub mod units;

use std::{cell::OnceCell, collections::BTreeMap};

pub use self::{
    amendment::read as read_amendment,
    losses::IN_STEP,
    photos::{check as check_photo, missing as missing_photo, open as open_photo, place as place_photos},
};
use self::{losses::Unsaid, roll_call::RollCall};
use super::map::Places;
use crate::{
    engine::{
        BattleReport, Encounter, Theatre,
        generals::Post,
        report::{self, Objection, ReportedLoss, Row},
    },
    fault::{Fault, Result},
    files::{
        Source, limits, typed,
        yaml::{Document, Field, Fields},
    },
    forces::{BrigadeId, BrigadeState, CorpsId},
    ground::Square,
    names,
    rules::Secret,
    tactical::{DESTROYED, TableSetup, play},
};

const KEYS: [&str; 10] = [
    "battle",
    "winner",
    "losses",
    "units",
    "generals",
    "retreats|falls_back",
    "positions|stays",
    "story",
    "full_story",
    "photos",
];

#[derive(Clone, Debug)]
pub struct ReadReport {
    /// Its `photos` are left empty, for the caller to fill once they are in the archive.
    pub report: BattleReport,
    pub photos: Vec<Source>,
    /// The columns of a sheet that were passed over.
    pub unused: Option<Fault>,
}

/// What a report says. What it leaves out is empty.
struct Contents {
    /// Without the photographs.
    report: BattleReport,
    /// If it names none, the report is that of a draw.
    has_winner: bool,
    photos: Vec<Source>,
    /// With those who are said to be unhurt.
    generals: Vec<generals::Told>,
    /// For each of the losses.
    unsaid: BTreeMap<(CorpsId, BrigadeId), Unsaid>,
    /// The corps whose square is `none`.
    unplaced: Vec<CorpsId>,
    /// The lines of the winner, the losses, the retreats and the positions.
    lines: [Vec<usize>; 4],
}

impl Contents {
    fn placed(&self, Objection { row, fault }: Objection, source: &Source) -> Fault {
        let (list, place) = match row {
            Row::Winner => (0, 0),
            Row::Loss(place) => (1, place),
            Row::Retreat(place) => (2, place),
            Row::Position(place) => (3, place),
        };
        fault.at(&source.name, self.lines[list].get(place).copied().unwrap_or(1))
    }
}

/// The report of a battle that waits, if it can be true. A table game may need the secret to know its units.
pub fn read(source: &Source, theatre: &Theatre, battle: &Encounter, secret: Option<&Secret>) -> Result<ReadReport> {
    let (document, unused) = document(source, theatre)?;
    let read = document.finish(Reader::new(source, theatre, battle, secret).report(document.root()))?;
    Ok(ReadReport { unused, ..read })
}

fn document(source: &Source, theatre: &Theatre) -> Result<(Document, Option<Fault>)> {
    match crate::files::sheet::is_sheet(source) {
        true => sheet::read(source, theatre.words()),
        false => Ok((Document::parse(source)?, None)),
    }
}

struct Reader<'a> {
    source: &'a Source,
    theatre: &'a Theatre,
    battle: &'a Encounter,
    secret: Option<&'a Secret>,
    roll_call: RollCall<'a>,
    places: Places,
    posts: Vec<Post>,
    states: OnceCell<Vec<(String, Option<BrigadeState>)>>,
}

impl<'a> Reader<'a> {
    fn new(source: &'a Source, theatre: &'a Theatre, battle: &'a Encounter, secret: Option<&'a Secret>) -> Self {
        Self {
            source,
            theatre,
            battle,
            secret,
            roll_call: RollCall::new(theatre, battle),
            places: Places::of(&theatre.map),
            posts: theatre.posts_at(battle),
            states: OnceCell::new(),
        }
    }

    fn report(&self, root: Field<'_>) -> Option<ReadReport> {
        let fields = root.fields("a battle report", &KEYS)?;
        if fields.get("winner").is_none() {
            let [first, second] = &self.theatre.sides;
            let at = root.entries()?.into_iter().find(|(_, value)| names::key(value.key()) == "winner");
            let cure = format!("Give the winner as {first}, {second} or draw.");
            at.map_or(root, |(key, _)| key).refuse::<()>("the report names no winner", cure);
        }
        let read = self.contents(&fields);
        for objection in report::check(self.theatre, self.battle, read.report.clone()).err().unwrap_or_default() {
            // Who retreats and who stays cannot be judged without the winner.
            if read.has_winner || matches!(objection.row, Row::Loss(_)) {
                root.adopt::<()>(Err(read.placed(objection, self.source)));
            }
        }
        Some(ReadReport { report: read.report, photos: read.photos, unused: None })
    }

    /// A form names its battle, so that it is not entered for another.
    fn check_battle(&self, field: Field<'_>) -> Option<()> {
        let id = self.theatre.battle_id(self.battle);
        let named = field.name().filter(|named| names::key(named) != names::key(&id))?;
        let cause = format!("this is the report of {}, not of {id}", typed::excerpt(&named));
        field.refuse(cause, "Check the file and the battle's id, or take this line out.")
    }

    /// The rows that can be read. The others are noted as faults.
    fn contents(&self, fields: &Fields<'_>) -> Contents {
        fields.get("battle").and_then(|field| self.check_battle(field));
        let (mut uncounted, mut unplaced) = (Vec::new(), Vec::new());
        let units = fields.get("units").and_then(|units| self.units(units, &mut uncounted)).unwrap_or_default();
        let (losses, loss_lines): (Vec<ReportedLoss>, _) = units.into_iter().unzip();
        let unsaid = |loss: &ReportedLoss| {
            let men = uncounted.contains(&(loss.corps, loss.brigade));
            ((loss.corps, loss.brigade), Unsaid { men, prisoners: true, guns: men || loss.guns.is_none() })
        };
        let mut squares =
            |key| fields.items(key).filter_map(|row| Some((self.destination(row, &mut unplaced)?, row.line()))).unzip();
        let ((retreats, retreat_lines), (positions, position_lines)) = (squares("retreats"), squares("positions"));
        let winner = fields.get("winner").and_then(|field| self.roll_call.winner(field));
        let [story, full_story] = ["story", "full_story"].map(|key| fields.get(key).and_then(story));
        let mut read = Contents {
            unsaid: losses.iter().map(unsaid).collect(),
            generals: Vec::new(),
            has_winner: winner.is_some(),
            report: BattleReport {
                winner: winner.flatten(),
                losses,
                retreats,
                positions,
                story,
                full_story,
                ..BattleReport::default()
            },
            photos: photos::read(self.source, fields.items("photos")),
            unplaced,
            lines: [Vec::from_iter(fields.get("winner").map(Field::line)), loss_lines, retreat_lines, position_lines],
        };
        let with_generals = self.losses(fields, &mut read);
        read.generals = self.generals(fields, &with_generals);
        read.report.generals = read.generals.iter().filter_map(|(_, fallen)| fallen.clone()).collect();
        read
    }

    /// Losses in the table game's own units.
    fn units(&self, field: Field<'_>, uncounted: &mut Vec<(CorpsId, BrigadeId)>) -> Option<Vec<(ReportedLoss, usize)>> {
        let (setup, cure) =
            (TableSetup::of(self.theatre, self.battle), &self.theatre.words().say("List {brigades} under losses."));
        let secret = self.secret.or_else(|| field.refuse("units cannot be read while the secret is lost", cure))?;
        let form = play::unit_form(&setup, secret, self.theatre, self.battle)
            .or_else(|| field.refuse(format!("{} has no units of its own", setup.game.in_words()), cure))?;
        Some(units::read(&form, field, (!self.battle.is_waiting()).then_some(uncounted)))
    }

    /// The campaign's words for a brigade's state, and then those of the battle's game. None is destroyed.
    fn states(&self) -> &[(String, Option<BrigadeState>)] {
        self.states.get_or_init(|| {
            let on_map = BrigadeState::NAMES.map(|(name, state)| (name.to_owned(), Some(state)));
            let mut states = [&on_map[..], &[(DESTROYED.into(), None)]].concat();
            let setup = TableSetup::of(self.theatre, self.battle);
            if let Some(form) = self.secret.and_then(|it| play::unit_form(&setup, it, self.theatre, self.battle)) {
                let own = form.states.into_iter().map(|(name, state)| (name, Some(state)));
                let is_new = |(name, _): &(String, _)| states.iter().all(|(known, _)| *known != names::key(name));
                let own: Vec<_> = own.chain([(form.destroyed, None)]).filter(is_new).collect();
                states.extend(own);
            }
            states
        })
    }

    fn destination(&self, row: Field<'_>, unplaced: &mut Vec<CorpsId>) -> Option<(CorpsId, Square)> {
        let fields = row.fields("a corps' square", &["army", "corps", "to|at|square"])?;
        let (to, corps) = (fields.need("to"), self.roll_call.corps(&fields));
        if names::key(to?.as_text().unwrap_or_default()) == "none" {
            unplaced.extend(corps);
            return None;
        }
        corps.zip(self.places.read(to?))
    }
}

fn story(field: Field<'_>) -> Option<String> {
    let text = field.text()?;
    field.adopt(limits::check_length(text, limits::STORY_LETTERS, "letters in the story"))?;
    Some(typed::without_controls(text.trim_end()))
}
