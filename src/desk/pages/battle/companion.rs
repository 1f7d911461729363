//! The table companion, for a phone beside the game. What has been done is kept in the campaign folder, so any phone
//! can take it up. It is no part of the journal: the battle's result is.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde_json::json;

use super::{Summary, form, notes::Notes};
use crate::{
    desk::{
        pages::{Link, referee},
        refusal::{Beside, Refusal},
        reply::Reply,
        server::Answer,
        sitting::Sitting,
        visit::Visit,
        web,
    },
    disk,
    engine::{Encounter, Theatre},
    fault::{Fault, Result},
    forces::Side,
    office::Battle,
    rules::{Secret, TableRules},
    tactical::{
        self, Dice, TableSetup,
        corps::{
            CORPS,
            companion::{Action, Companion, Deed, Entry, Form, Stand},
            rules::State,
        },
    },
    words,
};

pub const FOLDER: &str = "at-the-table";

/// It knows the corps game alone.
pub fn is_offered(theatre: &Theatre, battle: &Encounter) -> bool {
    battle.is_waiting() && theatre.game_of(battle).is(CORPS.name)
}

struct Table<'a> {
    index: usize,
    theatre: &'a Theatre,
    battle: &'a Encounter,
    setup: TableSetup,
    secret: Secret,
    file: PathBuf,
    deeds: Vec<Deed>,
}

impl<'a> Table<'a> {
    fn open(sitting: &'a Sitting, visit: &Visit) -> Result<Self, Refusal> {
        sitting.may_see_all()?;
        let found = sitting.find_battle(visit.name()).and_then(Battle::waiting).map_err(Refusal::missing)?;
        let (index, point) = (found.index, found.encounter().point);
        let theatre = &sitting.theatres[index];
        let battle = theatre.waiting_battle(point)?;
        if !is_offered(theatre, battle) {
            return Err(Refusal::missing(Fault::new(
                "this battle is not of the corps game",
                "Use the referee's page.",
            )));
        }
        let file = file_of(sitting, &theatre.battle_id(battle));
        let (setup, secret) = (TableSetup::of(theatre, battle), sitting.secret()?);
        let mut table = Self { index, theatre, battle, setup, secret, file, deeds: Vec::new() };
        match read(&table.file)? {
            Some(deeds) => table.deeds = deeds,
            None => table.take_up_actions()?,
        }
        Ok(table)
    }

    /// Format 1 kept a game as its actions, under a name that told who was at the table.
    fn take_up_actions(&mut self) -> Result<()> {
        // The name was made of these settings alone.
        let TableRules { game, figures, board_feet, stays_off_at, one_at_a_time, .. } = &self.theatre.rules.table;
        let table = json!({
            "game": game,
            "figures": figures,
            "board_feet": board_feet,
            "stays_off_at": stays_off_at,
            "one_at_a_time": one_at_a_time,
        });
        let troops = disk::fingerprint(json!([self.battle.corps, table]).to_string().as_bytes());
        let name = format!("{}-{}.json", self.theatre.battle_id(self.battle), &troops[..12]);
        let actions: Vec<Action> = read(&self.file.with_file_name(name))?.unwrap_or_default();
        let mut companion = Companion::after(&self.setup, &[]);
        let act = |(place, action)| companion.act_again(action, &mut self.dice(place));
        self.deeds = actions.iter().enumerate().map(act).collect();
        Ok(())
    }

    fn left_out(&self) -> Vec<String> {
        self.deeds.iter().filter(|deed| deed.is_left_out).map(|deed| deed.said.clone()).collect()
    }

    fn companion(&self) -> Companion<'_> {
        Companion::after(&self.setup, &self.deeds)
    }

    /// Each action has its own, so undoing one never rolls it again (rule 10.2).
    fn dice(&self, place: usize) -> Dice {
        let purpose = format!("table companion at {}, action {place}", self.battle.point);
        Dice::rolled(self.secret.stream(&self.theatre.name, self.theatre.day, &purpose))
    }

    fn troops(&self) -> String {
        disk::fingerprint(json!([self.battle.corps, self.theatre.rules.table]).to_string().as_bytes())
    }

    /// Tells a page that another phone, or a ruling, has overtaken.
    fn seen(&self) -> String {
        disk::fingerprint(json!([self.troops(), self.deeds]).to_string().as_bytes())
    }
}

/// Where a battle's game is kept.
pub fn file_of(sitting: &Sitting, id: &str) -> PathBuf {
    sitting.folder().join(FOLDER).join(format!("{id}.json"))
}

/// None if there is no such file.
pub fn read<T: DeserializeOwned>(file: &Path) -> Result<Option<T>, Fault> {
    disk::record(file, Fault::new("this file is damaged", "Delete it to start the game again."))
}

/// The game as it stands, as fields of the result form. None if there is none.
pub fn result(sitting: &Sitting, visit: &Visit) -> Option<Vec<(String, String)>> {
    let table = Table::open(sitting, visit).ok().filter(|table| !table.deeds.is_empty())?;
    let companion = table.companion();
    let winner = companion.winner().map_or("", |side| table.theatre.side_name(side));
    Some([vec![("winner".into(), winner.into())], form::losses_as_fields(&companion.report(None))].concat())
}

/// What the game lacks of what was done in it.
pub fn left_out(sitting: &Sitting, visit: &Visit) -> Vec<String> {
    Table::open(sitting, visit).map(|table| table.left_out()).unwrap_or_default()
}

fn key((corps, brigade): Stand) -> String {
    form::brigade_key(corps, brigade.0)
}

fn place_of(companion: &Companion, wanted: &str) -> Result<usize, Fault> {
    let place = companion.brigades.iter().position(|entry| key(entry.stand()) == wanted);
    place.ok_or_else(|| Fault::new("nothing is picked", "Pick one."))
}

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let table = Table::open(&sitting, visit)?;
    let (companion, forms) = (table.companion(), Companion::procedures());
    let chosen = chosen(&forms, visit)?;
    let link =
        |form: &Form| Link::new(form.name, format!("{}?procedure={}", visit.path, form.name), form.name == chosen.name);
    let brigade = |entry: &Entry| {
        json!({
            "key": key(entry.stand()),
            "name": entry.brigade.name,
            "corps": entry.corps.name,
            "grades": entry.brigade.grades_text(),
            "casualties": entry.troop.casualties,
            "least": entry.least,
            "destroyed": entry.is_destroyed(),
            "state": entry.troop.state.name(),
            "arrives_on": (!companion.has_arrived(entry)).then_some(entry.corps.arrival.on_move),
        })
    };
    let side = |side: Side| {
        let brigades = companion.brigades.iter().filter(|entry| entry.side == side);
        json!({
            "name": table.theatre.side_name(side),
            "marker": table.theatre.livery(side).marker(),
        "beaten": companion.beaten(side),
            "brigades": brigades.map(brigade).collect::<Vec<_>>(),
        })
    };
    let arrivals = |on_move| {
        let arriving =
            table.setup.corps().filter(|(_, corps)| corps.arrival.on_move == on_move && corps.arrival.edge.is_some());
        words::list(arriving.map(|(_, corps)| &corps.name))
    };
    let jumps = companion.may_jump().into_iter().map(|who| (who, &companion.commanders[who].name));
    let to_test = companion
        .to_test
        .iter()
        .map(|&place| &companion.brigades[place])
        .map(|entry| (key(entry.stand()), entry.name()));
    let winner = companion.winner().map(|side| table.theatre.side_name(side));
    let shown = table.deeds.last().and_then(|last| picks(last, chosen)).filter(|_| visit.get("brigade-0").is_none());
    let last_picked = table.deeds.iter().rev().find_map(|deed| picks(deed, chosen)).unwrap_or_default();
    let picked = match visit.get("brigade-0") {
        Some(brigade) => vec![brigade.to_owned()],
        None => last_picked.iter().copied().map(key).collect(),
    };
    let id = table.theatre.battle_id(table.battle);
    let content = json!({
        "note": Notes::of(&sitting, &id)?.shown(&sitting, &id, companion.on_move)?,
        "battle": Summary::of(&sitting, table.index, table.theatre, table.battle),
        "seen": table.seen(),
        "left_out": table.left_out(),
        "on_move": companion.on_move,
        "track": (1..=table.setup.moves()).map(arrivals).collect::<Vec<_>>(),
        "drawn": companion.drawn.iter().map(|&drawn| companion.tell(drawn)).collect::<Vec<_>>(),
        "chips_left": companion.chips_left(),
        "jumps": jumps.collect::<Vec<_>>(),
        "sides": Side::BOTH.map(side),
        "states": State::ALL.map(State::name),
        "procedures": forms.iter().map(link).collect::<Vec<_>>(),
        "procedure": { "name": chosen.name, "help": chosen.help, "brigades": chosen.brigades, "keys": chosen.keys },
        "picked": picked,
        "working": shown.and(companion.working.as_ref()),
        "to_test": to_test.filter(|_| visit.get("brigade-0").is_none()).collect::<Vec<_>>(),
        "log": table.deeds.iter().map(|deed| &deed.said).collect::<Vec<_>>(),
        "winner": winner,
    });
    sitting.page("companion.html", content)
}

/// The brigades of a deed, if it was refereed by this procedure.
fn picks<'a>(deed: &'a Deed, form: &Form) -> Option<&'a [Stand]> {
    deed.refereed.as_ref().filter(|(procedure, _)| procedure == form.name).map(|(_, stands)| &stands[..])
}

/// At first, one that is fought between two brigades.
fn chosen<'a>(forms: &'a [Form], visit: &Visit) -> Result<&'a Form, Refusal> {
    let is_it = |form: &&Form| visit.get("procedure").map_or(form.brigades.len() >= 2, |name| name == form.name);
    forms.iter().find(is_it).ok_or_else(super::no_such_page)
}

pub fn act(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let mut table = Table::open(&sitting, visit)?;
    if visit.action().starts_with("note") {
        let id = table.theatre.battle_id(table.battle);
        return Notes::of(&sitting, &id)?.take(&sitting, &id, visit).map(|()| Reply::Go(visit.address.clone()));
    }
    if visit.text("seen") != table.seen() {
        return Err(Refusal::conflict("this was sent twice, or the game has moved on", "The page is now up to date."));
    }
    match visit.action() {
        "undo" => drop(table.deeds.pop()),
        "discard" => table.deeds.clear(),
        _ => {
            let mut companion = table.companion();
            let deed = companion.act(&action(&companion, visit)?, &mut table.dice(table.deeds.len()))?;
            table.deeds.push(deed);
        }
    }
    disk::keep(&table.file, json!(table.deeds).to_string().as_bytes())?;
    // A brigade that the address picked has now been dealt with.
    let procedure = visit.get("procedure").map(|name| format!("?procedure={}", web::encode(name)));
    Ok(Reply::Go(format!("{}{}", visit.path, procedure.unwrap_or_default())))
}

/// A button's value is its deed, and then whom it is done to.
fn action(companion: &Companion, visit: &Visit) -> Result<Action, Refusal> {
    let (deed, whom) = visit.action().split_once(' ').unwrap_or((visit.action(), ""));
    let set = |more: i32, state: Option<State>| {
        let brigade = place_of(companion, whom)?;
        let entry = &companion.brigades[brigade];
        Ok(Action::Set {
            brigade,
            casualties: entry.troop.casualties + more,
            state: state.unwrap_or(entry.troop.state),
        })
    };
    match deed {
        "draw" => Ok(Action::Draw),
        "next" => Ok(Action::NextMove),
        "jump" => Ok(Action::Jump { commander: whom.parse().map_err(|_| Refusal::unknown_action())? }),
        "more" => set(1, None),
        "fewer" => set(-1, None),
        "destroy" => Ok(Action::Destroy { brigade: place_of(companion, whom)? }),
        "referee" => refereed(companion, visit),
        _ => set(0, Some(State::named(deed).ok_or_else(Refusal::unknown_action)?)),
    }
}

fn refereed(companion: &Companion, visit: &Visit) -> Result<Action, Refusal> {
    let forms = Companion::procedures();
    let form = chosen(&forms, visit)?;
    let picked = |(place, &(_, is_optional)): (usize, &(&str, bool))| {
        let field = format!("brigade-{place}");
        (!is_optional || visit.get(&field).is_some()).then(|| place_of(companion, visit.text(&field)).beside(&field))
    };
    Ok(Action::Referee {
        procedure: form.name.into(),
        brigades: form.brigades.iter().enumerate().filter_map(picked).collect::<Result<_, _>>()?,
        keys: referee::typed_keys(&form.keys, visit)?,
        dice: tactical::referee::read_dice(visit.text("dice")).beside("dice")?,
    })
}
