//! Entering a battle's result, or amending it: on the desk, or in a page of its own that needs no desk.

use serde_json::json;

use super::{Summary, find, form::Form, settled, title, undone};
use crate::{
    desk::{
        pages::dateline,
        refusal::{Beside, Refusal},
        reply::{Reply, Said},
        server::Answer,
        sitting::Sitting,
        visit::Visit,
        web,
    },
    engine::{Encounter, Kind, Theatre},
    fault::{Fault, Faults},
    files::{Source, limits},
    input::result,
    office::Battle,
};

/// Its ending tells the reader that it is YAML.
const PASTED: &str = "the pasted report.yaml";

/// The form for a waiting battle as one file, which gives the text for `battle result`.
fn offline_result_form(sitting: &Sitting, theatre: &Theatre, battle: &Encounter) -> Result<String, Fault> {
    let form = json!(Form::of(sitting, theatre, battle));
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
    let battle = sitting.find_battle(visit.name())?.waiting()?;
    let page = offline_result_form(&sitting, &battle.theatre, battle.encounter())?;
    Reply::download(format!("{}-result.html", battle.id()), page)
}

/// The form names every brigade, which only a table shows to a commander.
fn is_at_table(sitting: &Sitting, battle: &Battle) -> bool {
    sitting.own().is_none() || (sitting.is_at(battle) && battle.encounter().kind == Kind::Table)
}

/// With the name under which the browser keeps it.
fn form(sitting: &Sitting, battle: &Battle) -> Result<(Form, String), Refusal> {
    let encounter = battle.encounter();
    if !encounter.is_battle() {
        return Err(Refusal::missing(Fault::new("this was a withdrawal, so there is no result", "")));
    }
    if !encounter.is_waiting() || !is_at_table(sitting, battle) {
        sitting.may_see_all()?;
    }
    let form = Form::of(sitting, &battle.theatre, encounter);
    let kept = kept_as(&format!("{}-{}", sitting.id(), battle.id()), &json!(form));
    Ok((form, kept))
}

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let battle = find(&sitting, visit)?;
    let summary = Summary::found(&sitting, &battle);
    // Of a battle that is not his, an umpire who commands an army can still enter another's report.
    let (form, kept) =
        (is_at_table(&sitting, &battle) || !summary.waiting).then(|| form(&sitting, &battle)).transpose()?.unzip();

    let offered = form.as_ref().filter(|_| summary.waiting && visit.typed.is_empty());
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
    let (photos, before) = (photographs(visit).beside("photos")?, Summary::found(sitting, &find(sitting, visit)?));
    if before.waiting {
        let index = sitting.enter_result(&before.id, report, photos).map_err(refusal)?;
        return Said { spent, ..settled(sitting, index, &before) }.then("/");
    }
    sitting.may_see_all()?;
    sitting.amend_battle(&before.id, report, photos, visit.get("why")).map_err(refusal)?;
    let said = Said::new("The result is amended").with(["Any difference in losses counts from today.".into()]);
    Said { spent, ..said }.then(format!("/battles/{}", before.id))
}

fn photographs(visit: &Visit) -> Result<Vec<Source>, Faults> {
    let photos = visit.files("photos");
    if photos.len() > limits::PHOTOS {
        return Err(Fault::new(limits::more_than(limits::PHOTOS, "photographs"), "Choose the best.").into());
    }
    photos.iter().filter_map(|photo| result::check_photo(photo).err()).collect::<Faults>().or(photos)
}
