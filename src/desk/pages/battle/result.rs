//! Entering a battle's result, or amending it: on the desk, or in a page of its own that needs no desk.

use serde_json::json;

use super::{Summary, companion, find, form::Form, settled, title};
use crate::{
    desk::{
        draft::{Draft, Fact},
        pages::dateline,
        refusal::{Beside, Refusal},
        reply::{Reply, Said},
        server::Answer,
        sitting::Sitting,
        visit::Visit,
        web,
    },
    disk,
    engine::{Kind, Outcome},
    fault::{Fault, Faults},
    files::{Source, limits},
    input::result,
    office::Battle,
    rules::ChosenGame,
};

/// Its ending tells the reader that it is YAML.
const PASTED: &str = "the pasted report.yaml";

/// The form for a waiting battle as one file, which gives the text for `battle result`.
fn offline_result_form(sitting: &Sitting, found: &Battle) -> Result<String, Faults> {
    let (form, theatre, battle) = (json!(Form::of(sitting, found, None)), &*found.theatre, found.encounter());
    let id = theatre.battle_id(battle);
    let content = json!({
        "kept": kept_as(&format!("{}-{id}", sitting.id()), &form),
        "blank": String::from_utf8_lossy(&sitting.result_form(&id, None)?),
        "id": id,
        "title": title(theatre, battle),
        "when": format!("{} · {}", theatre.name, dateline(theatre)),
        "form": form,
    "say": theatre.words().forms(),
    "markers": sitting.markers(),
        "desk": { "campaign": null, "typed": {}, "complaints": [] },
    });
    Ok(web::render("result-offline.html", &content)?)
}

/// The name under which a browser keeps a half-filled form. If a ruling changes who is there, it starts afresh.
fn kept_as(battle: &str, form: &serde_json::Value) -> String {
    format!("marchtable-result-{battle}-{}", &blake3::hash(form.to_string().as_bytes()).to_hex()[..12])
}

pub fn offline(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    sitting.may_see_all()?;
    let battle = sitting.find_battle(visit.name())?.waiting()?;
    let page = offline_result_form(&sitting, &battle)?;
    Reply::download(format!("{}-result.html", battle.id()), page)
}

/// The form names every brigade, which only a table shows to a commander.
fn is_at_table(sitting: &Sitting, battle: &Battle) -> bool {
    sitting.own().is_none() || (sitting.is_at(battle) && battle.encounter().kind == Kind::Table)
}

fn form(sitting: &Sitting, battle: &Battle, undone: Option<Outcome>) -> Result<Form, Refusal> {
    let encounter = battle.encounter();
    if !encounter.is_battle() {
        return Err(Refusal::missing(Fault::new("this was a withdrawal, so there is no result", "")));
    }
    if !encounter.is_waiting() || !is_at_table(sitting, battle) {
        sitting.may_see_all()?;
    }
    Ok(Form::of(sitting, battle, undone))
}

/// The fields that the table companion fills in, if it has a game of this battle.
fn from_table(sitting: &Sitting, visit: &Visit, form: &Form) -> Vec<(String, String)> {
    if form.is_refilled { Vec::new() } else { companion::result(sitting, visit).unwrap_or_default() }
}

/// A ruling may change the game, whose units are then others.
fn draft_of(sitting: &Sitting, battle: &Battle, form: &Form, from_table: &[(String, String)]) -> Draft {
    let mut facts = form.facts();
    for fact in &mut facts {
        if let Some((_, value)) = from_table.iter().find(|(field, _)| *field == fact.field) {
            fact.value.clone_from(value);
        }
    }
    facts.extend([Fact::new("why", "The reason", ""), Fact::new("report", "The pasted report", "")]);
    let stage = match (form.waiting, form.is_refilled) {
        (false, _) => "amendment",
        (true, true) => "undone result",
        (true, false) => "result",
    };
    let game = match battle.theatre.game_of(battle.encounter()) {
        ChosenGame::Named(name) => name.clone(),
        // A game may be changed and keep its name.
        ChosenGame::Written { text, .. } => disk::fingerprint(text.as_bytes()),
    };
    let name = format!("result of {} in {game}", battle.id());
    Draft::of(sitting, &name, facts).at_stage(stage).offered(!form.waiting)
}

/// Of a battle that is not his, an umpire who commands an army can still enter another's report.
fn has_form(sitting: &Sitting, battle: &Battle) -> bool {
    is_at_table(sitting, battle) || !battle.encounter().is_waiting()
}

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let battle = find(&sitting, visit)?;
    let mut content = json!({ "battle": Summary::found(&sitting, &battle), "form": null, "undone": false });
    if has_form(&sitting, &battle) {
        let form = form(&sitting, &battle, chosen(&sitting, &battle, visit)?)?;
        let from_table = from_table(&sitting, visit, &form);
        content["drafts"] = json!({ "result": draft_of(&sitting, &battle, &form, &from_table).shown(visit) });
        content["from_table"] = json!(!from_table.is_empty());
        content["left_out"] = json!(companion::left_out(&sitting, visit));
        content["undone"] = json!(form.waiting && !form.is_refilled && sitting.undone_result(&battle)?.is_some());
        content["form"] = json!(form);
    }
    sitting.page("result.html", content)
}

/// The undone result from which the umpire has chosen to begin.
fn chosen(sitting: &Sitting, battle: &Battle, visit: &Visit) -> Result<Option<Outcome>, Faults> {
    let is_chosen = visit.text("from") == "undone" && battle.encounter().is_waiting();
    Ok(is_chosen.then(|| sitting.undone_result(battle)).transpose()?.flatten())
}

pub fn enter(visit: &Visit) -> Answer {
    let mut sitting = visit.change()?;
    let battle = find(&sitting, visit)?;
    if !has_form(&sitting, &battle) && (visit.action() == "file" || has_report(visit)) {
        return use_report(&mut sitting, visit);
    }
    let undone = chosen(&sitting, &battle, visit)?;
    let wanted = |number: &usize| visit.all("remove").all(|removed| removed != (number + 1).to_string());
    let photos_of =
        |it: &Outcome| (0..it.photos.len()).filter(wanted).filter_map(|at| sitting.photograph(it, at)).collect();
    let photos = undone.as_ref().map(photos_of).unwrap_or_default();
    let form = form(&sitting, &battle, undone)?;
    let draft = draft_of(&sitting, &battle, &form, &from_table(&sitting, visit, &form));
    let is_changed = |fact: &Fact| visit.all(&fact.field).any(|typed| typed.replace("\r\n", "\n") != fact.value);
    let is_filled_in = form.facts().iter().any(is_changed) || visit.get("remove").is_some();
    let mut done = if visit.action() == "file" || (has_report(visit) && !is_filled_in) {
        use_report(&mut sitting, visit)?
    } else if has_report(visit) {
        let cure = "Press “Use this report”, or take the report out to enter the form.";
        let field = if visit.get("report").is_some() { "report" } else { "file" };
        return Err(Fault::new("the form is filled in, and there is also a report from elsewhere", cure)).beside(field);
    } else {
        draft.check(visit)?;
        let report = form.report(visit, &battle.id());
        apply(&mut sitting, visit, &report.source(), photos, |faults| report.refusal(faults))?
    };
    if let (true, Reply::Done { said, .. }) = (draft.spend(visit), &mut done) {
        said.warnings.push("Other changes to this result are still not saved. They wait on its form.".into());
    }
    Ok(done)
}

fn has_report(visit: &Visit) -> bool {
    visit.get("report").is_some() || !visit.files("file").is_empty()
}

fn use_report(sitting: &mut Sitting, visit: &Visit) -> Answer {
    let (source, field) = match visit.files("file").pop() {
        Some(_) if visit.get("report").is_some() => {
            return Err(Fault::new("there is a file as well as pasted text", "Give one of them.")).beside("file");
        }
        Some(file) => (file, "file"),
        None => (Source::new(PASTED, visit.need("report")?), "report"),
    };
    let named = |fault: Fault| match fault.file.as_deref() {
        Some(PASTED) => fault.in_file("The pasted report"),
        _ => fault,
    };
    let refusal = |faults: Faults| Refusal::from(faults.0.into_iter().map(named).collect::<Faults>()).beside(field);
    apply(sitting, visit, &source, Vec::new(), refusal)
}

fn apply(
    sitting: &mut Sitting,
    visit: &Visit,
    report: &Source,
    mut photos: Vec<Source>,
    refusal: impl Fn(Faults) -> Refusal,
) -> Answer {
    photos.extend(photographs(visit).beside("photos")?);
    let before = Summary::found(sitting, &find(sitting, visit)?);
    if before.waiting {
        let index = sitting.enter_result(&before.id, report, photos).map_err(refusal)?;
        return settled(sitting, index, &before).then("/");
    }
    sitting.may_see_all()?;
    let amended = sitting.amend_battle(&before.id, report, photos, visit.get("why")).map_err(refusal)?;
    let stand = amended.retreats_stand.then(|| "The armies have marched since, so that night’s retreats stand.".into());
    let said = Said::new("The result is amended").with(amended.changes.into_iter().chain(stand));
    said.then(format!("/battles/{}", before.id))
}

fn photographs(visit: &Visit) -> Result<Vec<Source>, Faults> {
    let photos = visit.files("photos");
    if photos.len() > limits::PHOTOS {
        return Err(Fault::new(limits::more_than(limits::PHOTOS, "photographs"), "Choose the best.").into());
    }
    photos.iter().filter_map(|photo| result::check_photo(photo).err()).collect::<Faults>().or(photos)
}
