//! What has been typed in a form and not yet saved. It is kept in the campaign's folder, so any browser can take it up.
//!
//! A draft holds only the fields that were changed, each with the fact that it was typed over. When that fact has
//! changed, the draft gives way. So a field must be named for what it stands for, and not for its place on the page.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{refusal::Refusal, reply::Reply, server::Answer, sitting::Sitting, visit::Visit};
use crate::{disk, fault::Fault, files::typed, served::locked};

pub const FOLDER: &str = ".unsaved";

/// A field, and what it holds if nothing is typed.
pub struct Fact {
    pub field: String,
    /// Empty for one whose change is not worth telling of.
    label: String,
    pub value: String,
    /// False for what a script writes, which is never quoted.
    is_words: bool,
}

impl Fact {
    pub fn new(field: impl Into<String>, label: impl Into<String>, value: impl ToString) -> Self {
        Self { field: field.into(), label: label.into(), value: value.to_string(), is_words: true }
    }

    pub fn of_a_script(field: impl Into<String>, label: impl Into<String>) -> Self {
        Self { is_words: false, ..Self::new(field, label, "") }
    }
}

pub struct Draft {
    file: PathBuf,
    kept: Changes,
    drawn: Drawn,
    facts: Vec<Fact>,
    /// The form shows something that has been saved, so an old draft is offered and not filled in.
    is_offered: bool,
}

/// A form as its page was drawn, which it sends back with whatever is typed.
#[derive(Serialize, Deserialize)]
struct Drawn {
    /// None for a form that belongs to no campaign.
    campaign: Option<String>,
    name: String,
    stage: String,
    /// Of the draft that it was drawn with.
    revision: u64,
    /// By field: its value, and the label under which it is quoted.
    facts: BTreeMap<String, (String, String)>,
}

/// By field.
type Changes = BTreeMap<String, Change>;

#[derive(Default, Serialize, Deserialize)]
struct Kept {
    revision: u64,
    changes: Changes,
}

#[derive(Clone, Serialize, Deserialize)]
struct Change {
    was: String,
    now: String,
    /// The form may lose the field, and the umpire must still be told what he typed.
    #[serde(default)]
    label: String,
    #[serde(default)]
    stage: String,
    /// The tab that made it, and the revision that it made.
    tab: String,
    revision: u64,
}

impl Draft {
    pub fn of(sitting: &Sitting, name: &str, facts: Vec<Fact>) -> Self {
        Self::new(sitting.folder(), Some(sitting.id()), name, facts)
    }

    /// Of a form that needs no campaign. It is kept where campaigns are started.
    pub fn at_home(visit: &Visit, name: &str, facts: Vec<Fact>) -> Self {
        Self::new(&visit.desk.home, None, name, facts)
    }

    fn new(folder: &Path, campaign: Option<String>, name: &str, facts: Vec<Fact>) -> Self {
        let entry = |fact: &Fact| {
            let label = if fact.is_words { fact.label.clone() } else { String::new() };
            (fact.field.clone(), (fact.value.clone(), label))
        };
        let values = facts.iter().map(entry).collect();
        let drawn = Drawn { campaign, name: name.into(), stage: String::new(), revision: 0, facts: values };
        let file = drawn.file_in(folder);
        let Kept { revision, changes } = read(&file);
        Self { file, kept: changes, drawn: Drawn { revision, ..drawn }, facts, is_offered: false }
    }

    pub fn offered(self, is_offered: bool) -> Self {
        Self { is_offered, ..self }
    }

    /// For a form that does different work in turn. What was typed at another stage is offered, and not filled in.
    pub fn at_stage(self, stage: &str) -> Self {
        Self { drawn: Drawn { stage: stage.into(), ..self.drawn }, ..self }
    }

    /// Whether anything was ever kept under its name.
    pub fn has_been_used(&self) -> bool {
        self.drawn.revision > 0
    }

    /// What is kept in place of that field's fact.
    pub fn typed(&self, field: &str) -> Option<&str> {
        self.kept.get(field).filter(|change| change.now != change.was).map(|change| change.now.as_str())
    }

    /// None if the request is not from this form.
    fn sent(&self, visit: &Visit) -> Option<Changes> {
        match Drawn::sent(visit) {
            Ok(drawn) => self.is_same_form(&drawn).then(|| drawn.changes(visit)),
            Err(_) => Some(self.drawn.changes(visit)).filter(|changes| !changes.is_empty()),
        }
    }

    fn is_same_form(&self, other: &Drawn) -> bool {
        (&other.campaign, &other.name) == (&self.drawn.campaign, &self.drawn.name)
    }

    /// What the page has under `drafts`, for `unsaved` in parts.html. Its `values` go into the fields.
    pub fn shown(&self, visit: &Visit) -> Value {
        let sent = self.sent(visit);
        let (is_old, changes) = (sent.is_none(), sent.unwrap_or_else(|| self.kept.clone()));
        let mut values: BTreeMap<_, _> = self.facts.iter().map(|fact| (&fact.field, &fact.value)).collect();
        let (mut offered, mut overtaken, mut is_filled_in) = (Vec::new(), Vec::new(), false);
        for fact in &self.facts {
            let is_news = |change: &&Change| change.now != change.was && change.now != fact.value;
            let Some(change) = changes.get(&fact.field).filter(is_news) else { continue };
            let needs_asking = change.stage != self.drawn.stage || is_old && self.is_offered;
            if change.was != fact.value {
                overtaken.extend(change.told(Some(&fact.value)));
            } else if needs_asking && visit.get("draft") != Some("yes") {
                offered.extend(change.told(Some(&fact.value)));
            } else {
                values.insert(&fact.field, &change.now);
                is_filled_in |= !fact.label.is_empty();
            }
        }
        let gone = changes.iter().filter(|(field, it)| it.now != it.was && !self.drawn.facts.contains_key(*field));
        overtaken.extend(gone.filter_map(|(_, change)| change.told(None)));
        json!({
            "drawn": json!(self.drawn).to_string(),
            "values": values,
            "offered": offered,
            "is_filled_in": is_filled_in,
            "is_old": is_old,
            "overtaken": overtaken,
        })
    }

    /// Keeps these values as if they had been typed, in place of what was.
    pub fn fill<'a>(&self, values: impl Iterator<Item = (&'a str, &'a str)>) -> Result<(), Fault> {
        let mut kept = read(&self.file);
        kept.revision += 1;
        for (field, now) in values {
            let Some((was, label)) = self.drawn.facts.get(field).cloned() else { continue };
            let (now, stage) = (now.into(), self.drawn.stage.clone());
            kept.changes
                .insert(field.into(), Change { was, now, label, stage, tab: String::new(), revision: kept.revision });
        }
        disk::replace(&self.file, json!(kept).to_string().as_bytes())
    }

    /// Refuses a form that was drawn from other facts, which it would put back.
    pub fn check(&self, visit: &Visit) -> Result<(), Refusal> {
        if Drawn::sent(visit).is_ok_and(|drawn| !self.is_same_form(&drawn) || drawn.facts != self.drawn.facts) {
            let cure = "The page is now up to date: look it over, and send the form again.";
            return Err(Refusal::conflict("what this form was drawn from has changed", cure));
        }
        Ok(())
    }

    /// The form has been saved. What it did not hold is still kept: changes that were only offered, and another tab's.
    /// Gives whether there are any.
    pub fn spend(&self, visit: &Visit) -> bool {
        let sent = Drawn::sent(visit).ok();
        let drawn = sent.as_ref().unwrap_or(&self.drawn);
        let is_left = |field: &str, change: &Change| {
            let typed = visit.form(field).unwrap_or_default().replace("\r\n", "\n");
            let is_untouched = drawn.facts.get(field).is_some_and(|(fact, _)| *fact == change.was && *fact == typed);
            let is_anothers = change.tab != visit.text("tab") && (is_untouched || change.revision > drawn.revision);
            change.now != change.was && is_anothers && change.now != typed
        };
        // One that cannot be forgotten is shown again, as not saved.
        forget(visit, &self.file, is_left).unwrap_or_default()
    }
}

impl Change {
    /// Beside the fact, if the form still has the field. A long text comes whole too, to be copied.
    fn told(&self, fact: Option<&str>) -> Option<Value> {
        let typed = in_brief(&self.now);
        let whole = (typed.ends_with('…') || self.now.trim().contains('\n')).then_some(&self.now);
        let told = json!({ "label": self.label, "typed": typed, "whole": whole, "fact": fact.map(in_brief) });
        (!self.label.is_empty()).then_some(told)
    }
}

impl Drawn {
    fn sent(visit: &Visit) -> Result<Self, Refusal> {
        serde_json::from_str(visit.text("drawn")).map_err(|_| Refusal::unknown_action())
    }

    fn file_in(&self, folder: &Path) -> PathBuf {
        let name = disk::fingerprint(json!([self.campaign, self.name]).to_string().as_bytes());
        folder.join(FOLDER).join(format!("{}.json", &name[..16]))
    }

    fn file(&self, visit: &Visit) -> Result<PathBuf, Refusal> {
        let Some(campaign) = &self.campaign else { return Ok(self.file_in(&visit.desk.home)) };
        let sitting = visit.read()?;
        if sitting.id() != *campaign {
            return Err(Refusal::conflict("the desk has turned to another campaign", "Open this one again."));
        }
        Ok(self.file_in(sitting.folder()))
    }

    /// Each of its fields that was sent, even if it is as it was.
    fn changes(&self, visit: &Visit) -> Changes {
        let change = |(field, typed): &(String, String)| {
            let ((was, label), now) = (self.facts.get(field)?.clone(), typed.replace("\r\n", "\n"));
            let (stage, tab) = (self.stage.clone(), visit.text("tab").into());
            Some((field.clone(), Change { was, now, label, stage, tab, revision: 0 }))
        };
        visit.typed.iter().filter_map(change).collect()
    }
}

/// A page's script sends every field that has been touched on it, with a count, since two may pass on the way.
pub fn keep(visit: &Visit) -> Answer {
    let _turn = locked(&visit.desk.turn);
    let (drawn, count) = (Drawn::sent(visit)?, visit.number("count")?.unwrap_or(0));
    let file = drawn.file(visit)?;
    if !visit.desk.is_latest(visit.text("tab"), count) {
        return Reply::json(&Value::Null);
    }
    let mut kept = read(&file);
    kept.revision += 1;
    let mut is_behind = false;
    for (field, change) in drawn.changes(visit) {
        match kept.changes.get(&field) {
            Some(old) if (&old.was, &old.now, &old.stage) == (&change.was, &change.now, &change.stage) => {}
            Some(old) if old.tab != change.tab && old.revision > drawn.revision => is_behind = true,
            _ => drop(kept.changes.insert(field, Change { revision: kept.revision, ..change })),
        }
    }
    disk::replace(&file, json!(kept).to_string().as_bytes())?;
    if is_behind {
        return Err(Refusal::conflict(
            "another tab or phone has changed the same thing",
            "Reload this page to go on from there.",
        ));
    }
    Reply::json(&Value::Null)
}

pub fn discard(visit: &Visit) -> Answer {
    forget(visit, &Drawn::sent(visit)?.file(visit)?, |_, _| false)?;
    Ok(Reply::Go(visit.address.clone()))
}

/// Gives whether any change is left. Whatever the page has still on its way is too late.
fn forget(visit: &Visit, file: &Path, is_left: impl Fn(&str, &Change) -> bool) -> Result<bool, Fault> {
    visit.desk.is_latest(visit.text("tab"), u64::MAX);
    let mut kept = read(file);
    if kept.changes.extract_if(.., |field, change| !is_left(field, change)).count() > 0 {
        disk::replace(file, json!(kept).to_string().as_bytes())?;
    }
    Ok(!kept.changes.is_empty())
}

/// A draft that cannot be read must not bar the way to its form.
fn read(file: &Path) -> Kept {
    disk::recall(file).unwrap_or_default()
}

fn in_brief(value: &str) -> String {
    if value.trim().is_empty() { "nothing".into() } else { typed::excerpt(value) }
}
