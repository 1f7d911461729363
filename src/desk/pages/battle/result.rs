//! Entering a battle's result, or amending it: on the desk, or in a page of its own that needs no desk.

use serde_json::json;

use super::{Summary, find, form::Form, settled, title};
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
    input::{Source, limits, result},
    reports::Reach,
    rules::Secret,
};

/// The form for a waiting battle as one file, which gives the text for `battle result`.
pub fn offline_result_form(theatre: &Theatre, battle: &Encounter, secret: Option<&Secret>) -> Result<String, Fault> {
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
    sitting.page("result.html", json!({ "battle": summary, "form": form, "kept": kept }))
}

pub fn enter(visit: &Visit) -> Answer {
    // The table companion fills in the form, and leaves the last word to the players.
    if visit.action() == "fill" {
        return show(visit);
    }
    let mut sitting = visit.change()?;
    let battle = find(&sitting, visit)?;
    if visit.action() == "file" {
        let (source, field) = match visit.files("file").pop() {
            Some(file) => (file, "file"),
            None => (Source::new("report.yaml", visit.need("report")?), "report"),
        };
        return apply(&mut sitting, visit, &source, None, |faults| Refusal::from(faults).beside(field));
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
    if battle.encounter().is_waiting() {
        sitting.enter_result(index, point, report, photos).map_err(refusal)?;
        return settled(sitting, visit, spent);
    }
    sitting.may_see_all()?;
    sitting.amend_battle(&id, report, photos, visit.get("why").unwrap_or("a slip in the report")).map_err(refusal)?;
    let lines = ["Any difference in losses counts from today.".into()];
    let said = Said { spent, ..Said::new("The result is amended").with(lines) };
    sitting.write_papers(&[index], Reach::Past, said).then(format!("/battles/{id}"))
}

fn photographs(visit: &Visit) -> Result<Vec<Source>, Faults> {
    let photos = visit.files("photos");
    if photos.len() > limits::PHOTOS {
        return Err(Fault::new(limits::more_than(limits::PHOTOS, "photographs"), "Choose the best.").into());
    }
    photos.iter().filter_map(|photo| result::check_photo(photo).err()).collect::<Faults>().or(photos)
}
