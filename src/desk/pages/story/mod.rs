//! Writing for the diary, beside a preview: a battle's instalments, or the umpire's own words for a day.
//!
//! The text is all there is to save. What the preview's buttons do to a photograph, the desk does to the text.

mod passages;
pub mod pile;

use serde_json::{Value, json};

use self::{
    passages::{Passage, Passages},
    pile::Pile,
};
use super::{Answer, Link, battle, no_such_page, papers};
use crate::{
    campaign::Instalment,
    desk::{
        draft::{Draft, Fact},
        refusal::{self, Beside, Refusal},
        reply::{Reply, Said},
        sitting::Sitting,
        visit::Visit,
        web,
    },
    fault::{Fault, Faults},
    files::{Source, limits, pictures, typed},
    input::instalment::{self, Photograph},
    office::{About, Tale},
    reports::diary::{self, photos},
    served::locked,
};

/// The instalment that a request is about: one of the tale's, or the next.
struct Writing {
    tale: Tale,
    /// Its place in the row, from 1, unless it is new.
    number: Option<usize>,
}

fn about(visit: &Visit) -> Result<About<'_>, Refusal> {
    match visit.path.starts_with("/battles/") {
        true => Ok(About::Battle(visit.name())),
        false => visit.name().parse().map(About::Day).map_err(|_| no_such_page()),
    }
}

impl Writing {
    /// An address has the serial, since another instalment's going changes its place.
    fn of(sitting: &Sitting, visit: &Visit) -> Result<Self, Refusal> {
        let tale = sitting.tale(about(visit)?).map_err(Refusal::missing)?;
        let find = |serial: u32| {
            let gone = || Refusal::missing(Fault::new("this instalment has been removed", "History can put it back."));
            tale.instalments.iter().position(|it| it.serial == serial).map(|place| place + 1).ok_or_else(gone)
        };
        Ok(Self { number: visit.number("instalment")?.map(find).transpose()?, tale })
    }

    fn old(&self) -> Option<&Instalment> {
        self.number.map(|number| &self.tale.instalments[number - 1])
    }

    fn draft(&self, sitting: &Sitting) -> Draft {
        let (serial, text) = self.old().map_or((0, ""), |old| (old.serial, &old.text));
        Draft::of(
            sitting,
            &format!("instalment {serial} of {}", self.tale.stem),
            vec![Fact::new("text", "The text", text)],
        )
    }

    /// For story-preview.html.
    fn preview(&self, sitting: &Sitting, visit: &Visit, text: &str) -> Value {
        let (pile, passages) = (Pile::of(sitting.folder(), &self.tale), Passages::of(text));
        let known =
            [self.old().map(|old| sitting.photographs_of(old)).unwrap_or_default(), pile.photographs()].concat();
        let shown = |name: &str, caption: &str| {
            let missing = || Fault::new(format!("there is no photograph {}", typed::excerpt(name)), "Drop it in.");
            let photo = instalment::among(&known, name).ok_or_else(missing);
            match photo.and_then(|photo| address_of(sitting, photo)) {
                Ok(address) => json!({ "name": name, "caption": caption, "address": address, "fault": null }),
                Err(fault) => json!({ "name": name, "caption": caption, "fault": refusal::sentence(&fault) }),
            }
        };
        let passage = |Passage { text, picture, .. }: &Passage| match picture {
            Some(picture) => json!({ "photo": shown(&picture.name, &picture.caption) }),
            None => json!({ "photo": null, "words": diary::pieces(text, &[]) }),
        };
        let placed = || passages.0.iter().filter_map(|passage| passage.picture.as_ref());
        let spare = pile.unsaved().into_iter().filter(|name| placed().all(|it| !pictures::are_alike(&it.name, name)));
        json!({
            "passages": Vec::from_iter(passages.0.iter().map(passage)),
            "spare": Vec::from_iter(spare.map(|name| shown(name, ""))),
            "from_table": self.record_of_the_table(sitting, visit, text).is_some(),
        })
    }

    fn record_of_the_table(&self, sitting: &Sitting, visit: &Visit, text: &str) -> Option<String> {
        let Ok(About::Battle(id)) = about(visit) else { return None };
        let others = (1..).zip(&self.tale.instalments).filter(|&(number, _)| Some(number) != self.number);
        battle::notes::first_draft(sitting, id, &Vec::from_iter(others.map(|(_, it)| it.text.as_str()).chain([text])))
    }
}

/// Where the desk shows it, as the diary will.
pub fn address_of(sitting: &Sitting, photo: &Photograph) -> Result<String, Fault> {
    photos::prepare(sitting.folder(), &photo.path).map(|mark| format!("/photographs/{mark}"))
}

/// By a hash of its content, so that the address names no file.
pub fn photograph(visit: &Visit) -> Answer {
    Reply::file("photograph.jpg", photos::marked(&visit.folder()?, visit.name()).ok_or_else(no_such_page)?)
}

/// Each instalment in a line, with the address at which it is changed. `page` is that of the next.
pub fn listed(tale: &Tale, page: &str) -> Vec<Value> {
    let line = |it: &Instalment| json!({ "serial": it.serial, "address": format!("{page}?instalment={}", it.serial), "begins": it.begins(), "photos": it.photos.len() });
    tale.instalments.iter().map(line).collect()
}

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let writing = Writing::of(&sitting, visit)?;
    let draft = writing.draft(&sitting).shown(visit);
    let (title, links) = match about(visit)? {
        About::Battle(id) => {
            let back = Link::new("The battle’s page", format!("/battles/{}", writing.tale.name), false);
            (battle::Summary::found(&sitting, &sitting.find_battle(id)?).title, vec![back])
        }
        About::Day(day) => {
            let others = [(day - 1, "← The day before"), (day + 1, "The day after →")].into_iter();
            let others = others.filter(|&(day, _)| sitting.has_played(day));
            let links = others.map(|(day, name)| Link::new(name, format!("/days/{day}/story"), false));
            (format!("Day {day}, {}", writing.tale.name), links.collect())
        }
    };
    let content = json!({
        "title": title,
        "links": links,
        "is_battle": matches!(about(visit)?, About::Battle(_)),
        "instalments": listed(&writing.tale, &visit.path),
        "number": writing.number,
        "serial": writing.old().map(|old| old.serial),
        "in_diary": sitting.page_of(&writing.tale).and_then(|page| papers::address(&sitting, &page)),
        "preview": writing.preview(&sitting, visit, draft["values"]["text"].as_str().unwrap_or_default()),
        "drafts": { "story": draft },
    });
    sitting.page("story.html", content)
}

pub fn act(visit: &Visit) -> Answer {
    let mut sitting = visit.change()?;
    let writing = Writing::of(&sitting, visit)?;
    let (tale, draft) = (&writing.tale, writing.draft(&sitting));
    let said = match (visit.action(), writing.number) {
        ("remove", Some(number)) => {
            sitting.remove_instalment(tale, number)?;
            Said::new(format!("Instalment {number} is removed")).with(["History can put it back.".into()])
        }
        ("save", _) => {
            draft.check(visit)?;
            let number = save(&mut sitting, visit, &writing)?;
            let when = match sitting.page_of(tale) {
                Some(_) => "It is in the diary.",
                None => "It will be in the diary when its day is public.",
            };
            Said::new(format!("Instalment {number} is saved")).with([when.into()])
        }
        _ => return Err(Refusal::unknown_action()),
    };
    draft.spend(visit);
    said.then(&visit.path)
}

fn save(sitting: &mut Sitting, visit: &Visit, Writing { tale, number }: &Writing) -> Result<usize, Refusal> {
    let folder = sitting.folder().to_owned();
    let mut pile = Pile::of(&folder, tale);
    // With no script, the photographs come with the form.
    let sent =
        visit.files("photos").iter().map(|photo| pile.add(photo)).collect::<Result<Vec<_>, _>>().beside("photos")?;
    let at_hand = pile.photographs();
    let sent = pile.in_order(&Vec::from_iter(sent.iter().map(String::as_str)));
    let given: Vec<_> = sent.into_iter().filter_map(|name| instalment::among(&at_hand, name).cloned()).collect();
    let by_line = |fault: Fault| match fault.line {
        Some(line) => Fault { line: None, ..fault.in_file(format!("Line {line}")) },
        None => Fault { file: None, ..fault },
    };
    let told = sitting.tell(tale, &Source::new("text", visit.text("text")), [&given, &at_hand], *number);
    let number = told.map_err(|faults| faults.0.into_iter().map(by_line).collect::<Faults>()).beside("text")?;
    // The step stands, and what fails here only leaves a second copy.
    let _ = sitting.tale(about(visit)?).and_then(|tale| Pile::of(&folder, &tale).hand_over());
    Ok(number)
}

/// For the page's script: keeps a photograph that is dropped, or gives the text as a button leaves it, with its preview.
pub fn edit(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let writing = Writing::of(&sitting, visit)?;
    let turn = locked(&visit.desk.turn);
    let mut pile = Pile::of(sitting.folder(), &writing.tale);
    if let Some(photo) = visit.files("photo").pop() {
        return Reply::json(&json!(pile.add(&photo)?));
    }
    let text = visit.text("text").replace("\r\n", "\n");
    if text.chars().nth(limits::STORY_LETTERS).is_some() {
        return Err(Fault::new(limits::more_than(limits::STORY_LETTERS, "letters"), "Make two instalments.").into());
    }
    let changed = match visit.action() {
        "delete" => pile.delete(visit.text("name")).map(|()| None)?,
        "table" => {
            writing.record_of_the_table(&sitting, visit, &text).map(|record| format!("{}\n\n{record}", text.trim_end()))
        }
        _ => with_photographs_changed(&text, &pile, visit)?,
    };
    drop(turn);
    let text = changed.map_or(text, |changed| changed.trim_start_matches('\n').to_owned() + "\n\n");
    let preview = web::render(
        "story-preview.html",
        &json!({ "say": sitting.words().forms(), "preview": writing.preview(&sitting, visit, &text) }),
    )?;
    Reply::json(&json!({ "text": text, "preview": preview }))
}

/// None if nothing is asked, or if the text no longer places that photograph.
fn with_photographs_changed(text: &str, pile: &Pile, visit: &Visit) -> Result<Option<String>, Refusal> {
    let (mut passages, name) = (Passages::of(text), visit.text("name"));
    // More may have been typed since the preview was drawn.
    let shown_at: usize = visit.number("at")?.unwrap_or(0);
    let places = (0..passages.0.len()).filter(|&at| passages.0[at].picture.as_ref().is_some_and(|it| it.name == name));
    match (visit.action(), places.min_by_key(|at| at.abs_diff(shown_at))) {
        ("place", _) => {
            let caret = visit.number("caret")?.and_then(|letters| text.char_indices().nth(letters));
            let names = pile.in_order(&Vec::from_iter(visit.all("name")));
            passages.insert(caret.map_or(text.len(), |(byte, _)| byte), names);
        }
        ("move", Some(at)) => passages.shift(at, visit.number("gap")?.unwrap_or(at)),
        ("caption", Some(at)) => passages.0[at].text = pictures::place(visit.text("caption"), name),
        ("out", Some(at)) => drop(passages.0.remove(at)),
        _ => return Ok(None),
    }
    Ok(Some(passages.text()))
}
