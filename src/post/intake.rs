//! Taking letters: each is read, checked, archived and entered in the journal, whole or not at all.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    ArmyAt, Due, Filed, Item, Receipt,
    dating::{self, Marks},
    postbag::KeptReceipt,
};
use crate::{
    campaign::Campaign,
    engine::{self, Command, Dice, Event, Letter},
    fault::{Fault, Faults, Result},
    input::{
        Source,
        letters::{self, Cover, Dating, Envelope, Line, Page, Reading},
    },
    journal::{Part, Step},
};

/// A folder of mail has `cur/` and `new/`, and Apple Mail's has `Messages/` some way down.
const DEEPEST_FOLDER: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Handling {
    /// The umpire's word for whose letters they are.
    pub army: Option<ArmyAt>,
    /// Orders whose date is gone, or too far ahead, are taken for the next day.
    pub any_date: bool,
    /// A letter that is no mail, and only repeats its army's last, counts as taken before.
    pub once: bool,
}

/// What became of one letter. A mailbox holds many.
#[derive(Debug)]
pub struct Handed {
    pub letter: String,
    /// None if that is not known. What the outcome says is for this army's eyes.
    pub army: Option<ArmyAt>,
    pub outcome: Outcome,
}

#[derive(Debug)]
pub enum Outcome {
    /// `draft` is the receipt as a mail, for an army with an address. A preview writes none.
    Taken {
        receipt: Receipt,
        draft: Option<PathBuf>,
    },
    TakenBefore,
    /// A bounce, or "I am on holiday".
    Automatic,
    Refused(Faults),
}

/// A letter that is fit to be taken.
struct Accepted {
    filed: Filed,
    part: Part,
    receipt: Receipt,
}

/// The file itself, or the files of a folder by name.
pub fn letter_files(path: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    add_files(path, DEEPEST_FOLDER, &mut files)?;
    if files.is_empty() {
        return Err(Fault::new("the folder holds no letters", "Save the mails into it.")
            .in_file(path.display())
            .into());
    }
    Ok(files)
}

fn add_files(path: &Path, depth: usize, files: &mut Vec<PathBuf>) -> Result<()> {
    if !path.is_dir() {
        files.push(path.to_owned());
        return Ok(());
    }
    let entries = fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut entries: Vec<_> = entries.map_err(|error| Fault::io(path, "read", &error))?;
    entries.sort();
    let is_clutter = |entry: &PathBuf| {
        let name = entry.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.starts_with(['.', '~'])
            || name.ends_with(".msf")
            || ["thumbs.db", "desktop.ini", "table_of_contents"].contains(&name.as_str())
    };
    entries.retain(|entry| !is_clutter(entry) && (entry.is_file() || (entry.is_dir() && depth > 0)));
    entries.iter().try_for_each(|entry| add_files(entry, depth.saturating_sub(1), files))
}

impl Campaign {
    /// One bad letter does not stop the others.
    pub fn take_letters(&mut self, sources: impl IntoIterator<Item = Source>, handling: Handling) -> Vec<Handed> {
        let (mut marks, mut handed) = (Marks::default(), Vec::new());
        for source in sources {
            for envelope in self.envelopes(&source) {
                let mut army = None;
                let outcome = match self.examine(&envelope, handling, &marks, &mut army) {
                    Ok(accepted) => self.file(accepted, &envelope, &mut marks).unwrap_or_else(Outcome::Refused),
                    Err(outcome) => outcome,
                };
                handed.push(Handed { letter: envelope.source.name, army, outcome });
            }
        }
        handed
    }

    /// What [`Self::take_letters`] would make of each letter, were it the only one. Nothing changes.
    pub fn preview_letters(&self, sources: impl IntoIterator<Item = Source>, handling: Handling) -> Vec<Handed> {
        let marks = Marks::default();
        let preview = |envelope: Envelope| {
            let mut army = None;
            let outcome = match self.examine(&envelope, handling, &marks, &mut army) {
                Ok(Accepted { receipt, .. }) => Outcome::Taken { receipt, draft: None },
                Err(outcome) => outcome,
            };
            Handed { letter: envelope.source.name, army, outcome }
        };
        sources.into_iter().flat_map(|source| self.envelopes(&source)).map(preview).collect()
    }

    fn envelopes(&self, source: &Source) -> Vec<Envelope> {
        letters::open(source).into_iter().flat_map(|envelope| self.unwrap_forwards(envelope)).collect()
    }

    /// `whose` is set as soon as the army is known.
    fn examine(
        &self,
        envelope: &Envelope,
        handling: Handling,
        marks: &Marks,
        whose: &mut Option<ArmyAt>,
    ) -> Result<Accepted, Outcome> {
        let refuse = |faults: Faults| {
            let name = |fault: Fault| if fault.file.is_some() { fault } else { fault.in_file(&envelope.source.name) };
            Outcome::Refused(faults.0.into_iter().map(name).collect())
        };
        let cover = envelope.cover.as_ref();
        if cover.is_some_and(|cover| cover.is_automatic) {
            return Err(Outcome::Automatic);
        }
        let possible = self.armies_by_sender(cover, handling.army);
        *whose = possible.as_deref().ok().filter(|possible| possible.len() == 1).map(|possible| possible[0]);
        let pages = envelope.pages.as_deref().map_err(|faults| Outcome::Refused(faults.clone()))?;
        let mark = cover.and_then(|cover| dating::mark(cover, pages));
        if let Some((mark, cover)) = mark.as_ref().zip(cover) {
            // It may have been taken with --army, from an address that is not on record.
            let armies = possible.clone().unwrap_or_else(|_| self.state.armies().collect());
            if marks.has(self, &armies, mark, cover.date).map_err(Outcome::Refused)? {
                return Err(Outcome::TakenBefore);
            }
        }
        let subject = cover.map_or("", |cover| &cover.subject);
        let army = possible.map_err(Faults::from).and_then(|possible| self.army_of_letter(possible, pages, subject));
        *whose = army.map_err(refuse)?;
        let army = whose.ok_or_else(|| refuse(no_orders(pages).into()))?;
        let reading = self.read_letter(army, envelope, pages, handling.any_date).map_err(refuse)?;
        let accepted = self.accept(army, reading, cover, mark).map_err(Outcome::Refused)?;
        if handling.once && cover.is_none() && self.repeats_the_last(&accepted.part) {
            return Err(Outcome::TakenBefore);
        }
        Ok(accepted)
    }

    fn repeats_the_last(&self, part: &Part) -> bool {
        let waiting = &self.state.theatres[part.theatre].letters;
        part.events.iter().all(|event| {
            let Event::LetterTaken(new) = event else { return true };
            waiting.iter().rfind(|old| (old.army, old.day) == (new.army, new.day)) == Some(new)
        })
    }

    fn read_letter(&self, army: ArmyAt, envelope: &Envelope, pages: &[Page], any_date: bool) -> Result<Reading> {
        let (theatre, source, cover) = (&self.state.theatres[army.0], &envelope.source, envelope.cover.as_ref());
        if theatre.ended {
            return Err(source
                .fault(format!("the campaign in {} has ended", theatre.name), "It takes no more orders.")
                .into());
        }
        let by_subject = cover.map_or(Ok(None), |cover| dating::day_in_subject(cover, theatre));
        let dating = Dating { undated_day: by_subject.clone().unwrap_or_default(), any_date };
        let mut reading = letters::read(pages, theatre, army.1, dating);
        if let Some(cover) = cover.filter(|_| reading.days.is_empty() && reading.faults.is_empty()) {
            // From a phone, the subject may be the whole letter.
            let lines = vec![Line { number: 0, text: cover.subject.clone() }];
            let short = letters::read(&[Page { lines, ..Page::default() }], theatre, army.1, dating);
            if short.faults.is_empty() && pages.iter().all(|page| !page.quotes) && !cover.is_reply() {
                reading.days = short.days;
            }
        }
        if reading.days.is_empty() && reading.faults.is_empty() {
            return Err(no_orders(pages).into());
        }
        if let Some(cover) = cover.filter(|_| !reading.dated && !any_date) {
            let is_dated = by_subject?.is_some();
            if !is_dated {
                dating::check_age(self, army, cover)?;
            }
        }
        std::mem::take(&mut reading.faults).or(reading)
    }

    fn accept(&self, army: ArmyAt, reading: Reading, cover: Option<&Cover>, mark: Option<String>) -> Result<Accepted> {
        let mailed = cover.and_then(|cover| cover.date);
        let letter = |(day, orders)| Letter { army: army.1, day, mailed, orders };
        let letters: Vec<_> = reading.days.into_iter().map(letter).collect();
        let (mut theatre, mut events) = (self.state.theatres[army.0].clone(), Vec::new());
        for letter in &letters {
            events.extend(engine::play(&mut theatre, Command::TakeLetter(letter.clone()), Dice::Hidden)?);
        }
        for message in &reading.messages {
            events.extend(engine::play(&mut theatre, Command::Post(message.clone()), Dice::Hidden)?);
        }
        let day = letters.first().map_or(theatre.day + 1, |letter| letter.day);
        Ok(Accepted {
            filed: Filed { army, day, mark, mailed, receipt: None },
            part: Part { theatre: army.0, events },
            receipt: Receipt::new(&theatre, army.1, &letters, &reading.messages, &reading.passed_over),
        })
    }

    fn file(&mut self, accepted: Accepted, envelope: &Envelope, marks: &mut Marks) -> Result<Outcome> {
        let Accepted { mut filed, part, receipt } = accepted;
        let (army, stem) = (filed.army, format!("day {:03} {}", filed.day, receipt.army));
        let ending = match envelope.source.extension() {
            _ if envelope.cover.is_some() => "eml".to_owned(),
            ending if (1..=5).contains(&ending.len()) => ending,
            _ => "txt".to_owned(),
        };
        self.archive("letters", &format!("{stem}.{ending}"), &envelope.source.bytes)?;
        if self.mailbox(army).is_some() {
            filed.receipt = Some(KeptReceipt {
                number: self.state.postbag.of(army).map_or(0, |own| own.receipts_made) + 1,
                until: receipt.days.last().map_or(filed.day, |last| last.day),
                subject: receipt.subject(),
                text: self.archive("receipts", &format!("{stem}.txt"), format!("{receipt}\n").as_bytes())?,
                in_reply_to: envelope.cover.as_ref().and_then(|cover| cover.id.clone()),
            });
        }
        self.commit(Step::Letter(filed.clone()), vec![part])?;
        marks.just_taken.extend(filed.mark);
        // The letter stands, and `send` writes the draft again.
        let draft =
            filed.receipt.and_then(|kept| self.draft(&Due { army, item: Item::Receipt { number: kept.number } }).ok());
        Ok(Outcome::Taken { receipt, draft })
    }
}

fn no_orders(pages: &[Page]) -> Fault {
    let mut cure =
        "Write a line for each corps, with its name and an order such as \"move C5\", or write \"no change\"."
            .to_owned();
    if pages.iter().any(|page| page.quotes) {
        cure += " What is quoted from an earlier mail does not count, even if it has been changed: write above it.";
    }
    if let Some(attachment) = pages.iter().flat_map(|page| &page.unread).find(|line| line.number == 0) {
        cure += &format!(" There is also {}.", attachment.text);
    }
    let first = pages.iter().flat_map(|page| &page.lines).find(|line| !line.text.trim().is_empty());
    Fault { line: first.map(|line| line.number), ..Fault::new("no orders were found", cure) }
}
