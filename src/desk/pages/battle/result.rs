//! Entering a battle's result, or amending it: on the desk, or in a page of its own that needs no desk.

use serde_json::json;

use super::{Summary, discreet, find, form::Form, settled, title, undone};
use crate::{
    campaign::Battle,
    desk::{
        pages::dateline,
        refusal::{Beside, Refusal},
        reply::{Reply, Said},
        server::Answer,
        sitting::Sitting,
        visit::Visit,
        web,
    },
    engine::{Encounter, Theatre},
    fault::{Fault, Faults},
    files::{Source, limits},
    forces::Side,
    input::result,
    reports::Reach,
    rules::Secret,
};

/// Its ending tells the reader that it is YAML.
const PASTED: &str = "the pasted report.yaml";

/// The form for a waiting battle as one file, which gives the text for `battle result`.
fn offline_result_form(theatre: &Theatre, battle: &Encounter, secret: Option<&Secret>) -> Result<String, Fault> {
    let form = json!(Form::of(theatre, battle, None, secret));
    let id = theatre.battle_id(battle);
    let content = json!({
        "kept": kept_as(&id, &form),
        "id": id,
        "title": title(theatre, battle),
        "when": format!("{} · {}", theatre.name, dateline(theatre)),
        "form": form,
        "desk": { "campaign": null, "typed": {}, "complaints": [] },
    });
    web::render("result-offline.html", &content)
}

/// The name under which a browser keeps a half-filled form. If a ruling changes who is there, it starts afresh.
fn kept_as(battle: &str, form: &serde_json::Value) -> String {
    format!("marchtable-result-{battle}-{}", &blake3::hash(form.to_string().as_bytes()).to_hex()[..12])
}

pub fn offline(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    sitting.may_see_all()?;
    let (index, point) = sitting.find_waiting_battle(visit.name())?;
    let theatre = &sitting.state.theatres[index];
    let battle = theatre.waiting_battle(point)?;
    Reply::download(
        format!("{}-result.html", theatre.battle_id(battle)),
        offline_result_form(theatre, battle, sitting.secret().ok().as_ref())?,
    )
}

/// With the name under which the browser keeps it.
fn form(sitting: &Sitting, battle: &Battle) -> Result<(Form, String), Refusal> {
    let encounter = battle.encounter();
    if !encounter.is_battle() {
        return Err(Refusal::missing(Fault::new("this was a withdrawal, so there is no result", "")));
    }
    if !encounter.is_waiting() || Summary::found(sitting, battle).veiled {
        sitting.may_see_all()?;
    }
    let form = Form::of(&battle.theatre, encounter, sitting.own.map(|(_, army)| army), sitting.secret().ok().as_ref());
    let kept = kept_as(&format!("{}-{}", sitting.id(), battle.id()), &json!(form));
    Ok((form, kept))
}

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let battle = find(&sitting, visit)?;
    let summary = Summary::found(&sitting, &battle);
    // Of a battle that is not his, an umpire who commands an army can still enter another's report.
    let (form, kept) = (!summary.veiled).then(|| form(&sitting, &battle)).transpose()?.unzip();
    // An undone result may be the program's, with the enemy's losses in it.
    let offered = form.as_ref().filter(|_| summary.waiting && sitting.own.is_none() && visit.typed.is_empty());
    let undone = offered.map(|form| undone::fields(&sitting, &battle, form.is_in_units())).transpose()?;
    let has_retreated = !summary.waiting && battle.theatre.today.night_fell;
    let content =
        json!({ "battle": summary, "form": form, "kept": kept, "undone": undone, "has_retreated": has_retreated });
    sitting.page("result.html", content)
}

pub fn enter(visit: &Visit) -> Answer {
    // The table companion fills in the form, and leaves the last word to the players. So does an undone result.
    if matches!(visit.action(), "fill" | "refill") {
        return show(visit);
    }
    let mut sitting = visit.change()?;
    let battle = find(&sitting, visit)?;
    if visit.action() == "file" {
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
        return apply(&mut sitting, visit, &source, None, refusal);
    }
    let (form, kept) = form(&sitting, &battle)?;
    let report = form.report(visit, &battle.id());
    apply(&mut sitting, visit, &report.source(), Some(kept), |faults| report.refusal(faults))
}

fn apply(
    sitting: &mut Sitting,
    visit: &Visit,
    report: &Source,
    spent: Option<String>,
    refusal: impl Fn(Faults) -> Refusal,
) -> Answer {
    let (photos, battle) = (photographs(visit).beside("photos")?, find(sitting, visit)?);
    let (index, id, point) = (battle.index, battle.id(), battle.encounter().point);
    let (is_confined, is_there) = (sitting.own.is_some(), !Summary::found(sitting, &battle).veiled);
    let (winner, has_retreated) = (winner_of(&battle), battle.theatre.today.night_fell);
    if battle.encounter().is_waiting() {
        let told = |faults| refusal(if is_confined { discreet::faults(faults, is_there) } else { faults });
        sitting.enter_result(index, point, report, photos).map_err(told)?;
        return settled(sitting, visit, spent);
    }
    sitting.may_see_all()?;
    sitting.amend_battle(&id, report, photos, visit.get("why").unwrap_or("a slip in the report")).map_err(refusal)?;
    let lines = ["Any difference in losses counts from today.".into()];
    let mut said = Said { spent, ..Said::new("The result is amended").with(lines) };
    if has_retreated && winner_of(&find(sitting, visit)?) != winner {
        said.warnings.push(
            "The winner has changed, but that night’s retreats stand as they were made. To have them made afresh, go to \
             History, undo this and the result, and enter it again."
                .into(),
        );
    }
    sitting.write_papers(&[index], Reach::Past, said).then(format!("/battles/{id}"))
}

/// None for a draw too.
fn winner_of(battle: &Battle) -> Option<Side> {
    battle.encounter().outcome.as_ref()?.winner
}

fn photographs(visit: &Visit) -> Result<Vec<Source>, Faults> {
    let photos = visit.files("photos");
    if photos.len() > limits::PHOTOS {
        return Err(Fault::new(limits::more_than(limits::PHOTOS, "photographs"), "Choose the best.").into());
    }
    photos.iter().filter_map(|photo| result::check_photo(photo).err()).collect::<Faults>().or(photos)
}
