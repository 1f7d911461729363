//! An amendment: a report that changes only what it names.

use std::collections::BTreeMap;

use super::{Contents, KEYS, Reader, Unsaid, document};
use crate::{
    engine::{
        BattleReport, Encounter, Outcome, Theatre,
        generals::{Fallen, ReportedGeneral},
        report::{Casualties, Objection, ReportedLoss},
        ruling,
    },
    fault::{Fault, Result},
    files::{Source, pictures, yaml::Field},
    forces::{CorpsId, Points},
    ground::Square,
    names,
    rules::Secret,
    words,
};

/// The outcome with these changes, and the photographs to be added. `then` is the theatre as the battle's day left it.
pub fn read(
    source: &Source,
    then: &Theatre,
    battle: &Encounter,
    old: &Outcome,
    secret: Option<&Secret>,
) -> Result<(Outcome, Vec<Source>, Option<Fault>)> {
    let ((document, unused), led) = (document(source, then)?, then.as_led_into(battle));
    let reader = Reader::new(source, &led, battle, secret);
    let root = document.root();
    let read = root.fields("a battle report", &[&KEYS[..], &["remove"]].concat()).and_then(|fields| {
        let mut read = reader.contents(&fields);
        // The form that was handed out before the battle has no winner, and a nought for every brigade.
        if fields.get("battle").is_some() && root.has("winner") && fields.get("winner").is_none() {
            pass_over_blank_rows(&mut read, battle);
        } else if is_blank_but_for_the_telling(&read, battle, old) {
            let cause = "this form has no losses, so it would give back every man as well as add to the diary";
            let cure = "To add to the diary alone, take the losses out. To give back every man, do that by itself.";
            return root.refuse(cause, cure);
        }
        let mut report = BattleReport {
            winner: if read.has_winner { read.report.winner } else { old.winner },
            losses: read.report.losses.iter().map(|&row| reader.completed(row, old, &read)).collect(),
            generals: reader.with_the_other_generals(old, &read),
            retreats: with_the_rest(&read.report.retreats, &old.retreats, &read),
            positions: with_the_rest(&read.report.positions, &old.positions, &read),
            story: read.report.story.clone().or_else(|| old.story.clone()),
            // The umpire's own story is not to give way to the program's at the end.
            full_story: read.report.full_story.clone().or(old.full_story.clone().filter(|_| !is_retold(&read, old))),
            photos: old.photos.clone(),
        };
        fields.items("remove").for_each(|field| _ = remove(field, old, &mut report));
        let is_removed = |name: &String| old.photos.contains(name) && !report.photos.contains(name);
        for story in [&mut report.story, &mut report.full_story].into_iter().flatten() {
            *story = pictures::replace(story, |picture| is_removed(&picture.name).then(String::new));
        }
        let object = |objection: Objection| root.adopt::<()>(Err(read.placed(objection, source)));
        let outcome = ruling::corrected(then, battle, old, report);
        Some((outcome.map_err(|all| all.into_iter().map(object).for_each(drop)).ok()?, read.photos, unused))
    });
    document.finish(read)
}

fn is_retold(read: &Contents, old: &Outcome) -> bool {
    read.report.story.is_some() && read.report.story != old.story
}

fn is_blank(row: &ReportedLoss, battle: &Encounter) -> bool {
    let began = battle.entry(row.corps).and_then(|entry| entry.muster.get(row.brigade.0)).map(|muster| muster.state);
    matches!(row.casualties, Casualties::New(Points(0)) | Casualties::Men(0))
        && (row.prisoners, row.guns.unwrap_or(0)) == (0, 0)
        && (row.state.is_none() || row.state == began)
}

fn pass_over_blank_rows(read: &mut Contents, battle: &Encounter) {
    for row in read.report.losses.iter_mut().filter(|row| is_blank(row, battle)) {
        row.state = None;
        read.unsaid.insert((row.corps, row.brigade), Unsaid { men: true, prisoners: true, guns: true });
    }
}

fn is_blank_but_for_the_telling(read: &Contents, battle: &Encounter, old: &Outcome) -> bool {
    let tells_more = !read.photos.is_empty() || is_retold(read, old);
    let brigades: usize = battle.corps.iter().map(|entry| entry.fielded().count()).sum();
    let is_whole = read.report.losses.len() == brigades && read.unsaid.values().all(|unsaid| !unsaid.men);
    tells_more && is_whole && !old.losses.is_empty() && read.report.losses.iter().all(|row| is_blank(row, battle))
}

impl Reader<'_> {
    /// What a row leaves out stays as it was reported, and so do guns that were counted apart from the men. A loss of
    /// nought takes back all.
    fn completed(&self, row: ReportedLoss, old: &Outcome, read: &Contents) -> ReportedLoss {
        let key = (row.corps, row.brigade);
        let (Some(was), Some(unsaid)) =
            (old.losses.iter().find(|was| (was.corps, was.brigade) == key), read.unsaid.get(&key))
        else {
            return row;
        };
        let keeps = unsaid.men || !matches!(row.casualties, Casualties::New(Points(0)) | Casualties::Men(0));
        let is_apart =
            self.as_mustered(&row).loss_of_men(was.lost.men, self.theatre.rules_of_the_day().points) != was.lost;
        ReportedLoss {
            casualties: if unsaid.men { Casualties::Men(was.lost.men - was.prisoners) } else { row.casualties },
            prisoners: if unsaid.prisoners && keeps { was.prisoners } else { row.prisoners },
            guns: if unsaid.guns { (keeps && is_apart).then_some(was.lost.guns) } else { row.guns },
            state: row.state.or(Some(was.state)),
            ..row
        }
    }

    /// A successor stays, unless another is named or he now turns out to have fallen too.
    fn with_the_other_generals(&self, old: &Outcome, read: &Contents) -> Vec<ReportedGeneral> {
        let mut generals: BTreeMap<_, _> =
            old.generals.iter().filter_map(Fallen::reported).map(|it| (it.post, it)).collect();
        for was in generals.values_mut() {
            let post = was.post;
            was.successor
                .take_if(|it| it.name.as_ref().is_some_and(|name| self.has_fallen(name, post, &read.generals)));
        }
        for (post, told) in &read.generals {
            let successor = generals.remove(post).and_then(|was| was.successor);
            generals.extend(
                told.clone().map(|it| (*post, ReportedGeneral { successor: it.successor.or(successor), ..it })),
            );
        }
        generals.into_values().collect()
    }
}

/// The rows that it gives come first, so that they keep their lines.
fn with_the_rest(named: &[(CorpsId, Square)], old: &[(CorpsId, Square)], read: &Contents) -> Vec<(CorpsId, Square)> {
    let mentioned =
        || read.report.retreats.iter().chain(&read.report.positions).map(|(corps, _)| corps).chain(&read.unplaced);
    named.iter().chain(old.iter().filter(|(corps, _)| mentioned().all(|other| other != corps))).copied().collect()
}

/// `story`, `photos`, or `photo 2`.
fn remove(field: Field<'_>, old: &Outcome, report: &mut BattleReport) -> Option<()> {
    let text = field.text()?.trim();
    let what = text.trim_end_matches(|sign: char| sign.is_ascii_digit());
    match (names::key(what).as_str(), text[what.len()..].parse::<usize>().ok()) {
        ("story", None) => (report.story, report.full_story) = (None, None),
        ("photos" | "photographs", None) => report.photos.clear(),
        ("photo" | "photograph", Some(number)) => {
            let photo = old.photos.get(number.wrapping_sub(1)).or_else(|| {
                let has = words::count(old.photos.len() as u64, "photograph", "photographs");
                field.refuse(format!("the report has {has}, so there is no number {number}"), "Count them from 1.")
            })?;
            report.photos.retain(|other| other != photo);
        }
        _ => return field.expected("something to remove", "Write story, photos, or one of them as photo 2."),
    }
    Some(())
}
