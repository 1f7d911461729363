//! The umpire's report of a table battle (rule 7.6).

pub mod form;
mod photos;
mod roll_call;

pub use self::photos::check as check_photo;
use self::roll_call::RollCall;
use super::{
    Source, limits,
    map::Places,
    order_of_battle, typed,
    yaml::{Document, Field, Fields},
};
use crate::{
    engine::{
        BattleReport, Encounter, Theatre,
        report::{self, Casualties, ReportedLoss, Row},
    },
    fault::Result,
    forces::{CorpsId, Points, Side},
    ground::Square,
    names,
};

const KEYS: [&str; 7] = ["battle", "winner", "losses", "retreats", "positions|stays", "story", "photos"];
const LOSS_KEYS: [&str; 7] = ["army", "corps", "brigade", "casualties", "markers", "men", "state"];

#[derive(Clone, Debug)]
pub struct ReadReport {
    /// Its `photos` are left empty, for the caller to fill once they are in the archive.
    pub report: BattleReport,
    pub photos: Vec<Source>,
}

/// A correction to an old report. What it leaves out is empty.
#[derive(Clone, Debug)]
pub struct Amendment {
    /// None if it names no winner, and `Some(None)` for a draw.
    pub winner: Option<Option<Side>>,
    pub losses: Vec<ReportedLoss>,
    pub retreats: Vec<(CorpsId, Square)>,
    pub positions: Vec<(CorpsId, Square)>,
    pub story: Option<String>,
    pub photos: Vec<Source>,
}

/// The report of a battle that waits, if it can be true.
pub fn read(source: &Source, theatre: &Theatre, battle: &Encounter) -> Result<ReadReport> {
    let document = Document::parse(source)?;
    document.finish(Reader::new(source, theatre, battle).report(document.root()))
}

/// Only its names are checked.
pub fn read_amendment(source: &Source, theatre: &Theatre, battle: &Encounter) -> Result<Amendment> {
    let document = Document::parse(source)?;
    let reader = Reader::new(source, theatre, battle);
    document.finish(document.root().fields("a battle report", &KEYS).map(|fields| {
        // The theatre may have gone on to another day.
        let (slug, point) = (names::key(&theatre.slug), names::key(&battle.point.to_string()));
        check_battle(&fields, |named| named.starts_with(&slug) && named.ends_with(&point));
        reader.contents(&fields).0
    }))
}

/// A form names its battle, so that it is not entered for another.
fn check_battle(fields: &Fields<'_>, is_this: impl Fn(&str) -> bool) -> Option<()> {
    let field = fields.get("battle")?;
    let named = field.name().filter(|named| !is_this(&names::key(named)))?;
    let cause = format!("this is the report of another battle, {}", typed::excerpt(&named));
    field.refuse(cause, "Check the file and the battle's id, or take this line out.")
}

struct Reader<'a> {
    source: &'a Source,
    theatre: &'a Theatre,
    battle: &'a Encounter,
    roll_call: RollCall<'a>,
    places: Places,
}

/// Where each row that could be read was written.
struct Written<'a> {
    losses: Vec<Field<'a>>,
    retreats: Vec<Field<'a>>,
    positions: Vec<Field<'a>>,
}

impl<'a> Reader<'a> {
    fn new(source: &'a Source, theatre: &'a Theatre, battle: &'a Encounter) -> Self {
        Self { source, theatre, battle, roll_call: RollCall::new(theatre, battle), places: Places::of(&theatre.map) }
    }

    fn report(&self, root: Field<'_>) -> Option<ReadReport> {
        let fields = root.fields("a battle report", &KEYS)?;
        check_battle(&fields, |named| named == names::key(&self.theatre.battle_id(self.battle)));
        if fields.get("winner").is_none() {
            let [first, second] = &self.theatre.sides;
            let at = root.entries()?.into_iter().find(|(_, value)| names::key(value.key()) == "winner");
            let cure = format!("Give the winner as {first}, {second} or draw.");
            at.map_or(root, |(key, _)| key).refuse::<()>("the report names no winner", cure);
        }
        let (Amendment { winner, losses, retreats, positions, story, photos }, written) = self.contents(&fields);
        let report = BattleReport { winner: winner.flatten(), losses, retreats, positions, story, photos: Vec::new() };
        for objection in report::check(self.theatre, self.battle, report.clone()).err().unwrap_or_default() {
            let row = match objection.row {
                Row::Loss(place) => written.losses[place],
                // Who retreats and who stays cannot be judged without the winner.
                _ if winner.is_none() => continue,
                Row::Retreat(place) => written.retreats[place],
                Row::Position(place) => written.positions[place],
            };
            row.adopt::<()>(Err(objection.fault));
        }
        Some(ReadReport { report, photos })
    }

    fn contents<'f>(&self, fields: &Fields<'f>) -> (Amendment, Written<'f>) {
        let (losses, loss_rows) = fields.items("losses").filter_map(|row| Some((self.loss(row)?, row))).unzip();
        let squares = |key| fields.items(key).filter_map(|row| Some((self.destination(row)?, row))).unzip();
        let ((retreats, retreat_rows), (positions, position_rows)) = (squares("retreats"), squares("positions"));
        let amendment = Amendment {
            winner: fields.get("winner").and_then(|field| self.roll_call.winner(field)),
            losses,
            retreats,
            positions,
            story: fields.get("story").and_then(story),
            photos: photos::read(self.source, fields.items("photos")),
        };
        (amendment, Written { losses: loss_rows, retreats: retreat_rows, positions: position_rows })
    }

    fn loss(&self, row: Field<'_>) -> Option<ReportedLoss> {
        let fields = row.fields("a row of losses", &LOSS_KEYS)?;
        let casualties = casualties(&fields);
        let state = fields.maybe("state", order_of_battle::state);
        let corps = self.roll_call.corps(&fields)?;
        let brigade = self.roll_call.brigade(corps, fields.need("brigade")?)?;
        Some(ReportedLoss { corps, brigade, casualties: casualties?, state: state? })
    }

    fn destination(&self, row: Field<'_>) -> Option<(CorpsId, Square)> {
        let fields = row.fields("a corps' square", &["army", "corps", "to|at|square"])?;
        let square = fields.need("to").and_then(|field| self.places.read(field));
        self.roll_call.corps(&fields).zip(square)
    }
}

fn casualties(fields: &Fields<'_>) -> Option<Casualties> {
    let count = |key| fields.maybe(key, |field| field.number(0..=limits::MEN));
    let (new, markers, men) = (count("casualties"), count("markers"), count("men"));
    // The blank form gives every brigade a nought, which need not be rubbed out.
    match (new?.filter(|&new| new > 0), markers?, men?.filter(|&men| men > 0)) {
        (new, None, None) => Some(Casualties::New(Points(new.unwrap_or(0)))),
        (None, Some(markers), None) => Some(Casualties::Markers(Points(markers))),
        (None, None, Some(men)) => Some(Casualties::Men(men)),
        _ => fields.whole().refuse("this loss is counted in two ways", "Give one of casualties, markers and men."),
    }
}

fn story(field: Field<'_>) -> Option<String> {
    let text = field.text()?;
    if text.chars().nth(limits::STORY_LETTERS).is_some() {
        return field.refuse(limits::more_than(limits::STORY_LETTERS, "letters in the story"), "Shorten it.");
    }
    Some(text.trim_end().replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), " "))
}
