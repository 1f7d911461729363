//! Knowing our own words again, when a player quotes them or the umpire's mailbox gives them back.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
    fs,
    ops::Bound,
    path::{Path, PathBuf},
    rc::Rc,
};

use crate::{
    campaign::{ArmyAt, Campaign},
    files::Source,
    letters::{self, Cover, Line},
    reports::{commander::MAIL, mail::Mail, paper},
};

const TEXT: &str = "report.txt";
/// Of the mails in one folder. An answer to an older one is stale in any case.
const LATEST_MAILS: usize = 12;
/// The lines into which a mail program may break one of ours.
const MOST_PIECES: usize = 40;
/// Lines of one quote that are searched for in the whole of our text.
const MOST_SEARCHES: usize = 500;
/// How our subjects go on, after the army's name.
const TITLES: &[&str] = &[
    "opening report",
    "report of",
    "last report",
    "casualty report",
    "orders wanted for",
    "orders received for",
    "correction",
    "your letter",
    "a question about",
];

/// One of our mails. Only its letters and figures are kept, since quoting changes all else.
#[derive(Default)]
pub struct Wording {
    /// Each line, cell and sentence.
    pieces: BTreeSet<String>,
    whole: String,
    /// Of the plain text, and of the HTML.
    outlines: Vec<Outline>,
}

/// What a whole copy of a mail has.
struct Outline {
    first_line: String,
    longest_line: String,
    length: usize,
}

/// How lines compare with one of our mails.
#[derive(Default)]
pub struct Likeness {
    /// The letters that are ours, and those that are not.
    pub ours: usize,
    pub theirs: usize,
    pub added: Vec<Line>,
}

/// What has gone to each army, read when it is first needed.
#[derive(Default)]
pub struct Sent(RefCell<HashMap<(ArmyAt, Shelf), Mails>>);

type Mails = Rc<[Wording]>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shelf {
    /// The latest reports, and the drafts in the outbox.
    AtHand,
    /// It grows with the campaign, so it is looked through only for a quote that nothing at hand explains.
    Archive,
}

fn letters_of(text: &str) -> String {
    letters::token::without(text).chars().filter(|sign| sign.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Wording {
    fn of(mail: &[u8]) -> Self {
        let mut wording = Self::default();
        for form in letters::forms_of_mail(mail) {
            let lines: Vec<_> = form.iter().map(|line| letters_of(line)).filter(|line| !line.is_empty()).collect();
            wording.whole += &lines.concat();
            wording.outlines.push(Outline {
                first_line: lines.first().cloned().unwrap_or_default(),
                longest_line: lines.iter().max_by_key(|line| line.len()).cloned().unwrap_or_default(),
                length: lines.iter().map(String::len).sum(),
            });
            let parts = form.iter().flat_map(|line| line.split('\t').chain(line.split(". "))).map(letters_of);
            wording.pieces.extend(lines.into_iter().chain(parts));
        }
        wording
    }

    /// A line of the order form is ours only as a whole, since a player may change it by cutting it short.
    pub fn compare(&self, lines: &[Line]) -> Likeness {
        let lines: Vec<_> =
            lines.iter().map(|line| (line, letters_of(&line.text))).filter(|(_, key)| !key.is_empty()).collect();
        let (mut likeness, mut place, mut searches) = (Likeness::default(), 0, 0..MOST_SEARCHES);
        while let Some((line, key)) = lines.get(place) {
            let is_prose = key.len() >= if line.text.contains(':') { 50 } else { 12 };
            let mut is_part = || is_prose && searches.next().is_some() && self.whole.contains(key);
            let count = self.piece_at(lines[place..].iter().map(|(_, key)| key)).or_else(|| is_part().then_some(1));
            match count {
                Some(count) => likeness.ours += lines[place..][..count].iter().map(|(_, key)| key.len()).sum::<usize>(),
                None => {
                    likeness.theirs += key.len();
                    likeness.added.push((*line).clone());
                }
            }
            place += count.unwrap_or(1);
        }
        likeness
    }

    /// The most of these lines that together are one of our pieces.
    fn piece_at<'a>(&self, keys: impl Iterator<Item = &'a String>) -> Option<usize> {
        let (mut joined, mut found) = (String::new(), None);
        for (count, key) in (1..=MOST_PIECES).zip(keys) {
            joined += key;
            match self.pieces.range::<str, _>((Bound::Included(joined.as_str()), Bound::Unbounded)).next() {
                Some(piece) if *piece == joined => found = Some(count),
                Some(piece) if piece.starts_with(&joined) => {}
                _ => break,
            }
        }
        found
    }

    fn copy_in(&self, lines: &[Line], keys: &[String]) -> Option<usize> {
        self.outlines.iter().find_map(|Outline { first_line, longest_line, length }| {
            let opens = |key: &String| key == first_line || (key.len() >= 30 && first_line.starts_with(key));
            let start = keys.iter().rposition(|key| !key.is_empty() && opens(key))?;
            let is_whole =
                keys[start..].concat().contains(longest_line) && self.compare(&lines[start..]).ours * 2 >= *length;
            is_whole.then_some(start)
        })
    }
}

/// Where a whole copy of one of the mails starts among the lines. A copy of its order form alone is none.
pub fn copy_among(mails: &[Wording], lines: &[Line]) -> Option<usize> {
    let keys: Vec<_> = lines.iter().map(|line| letters_of(&line.text)).collect();
    mails.iter().filter_map(|mail| mail.copy_in(lines, &keys)).min()
}

impl Sent {
    pub fn to(&self, campaign: &Campaign, army: ArmyAt, shelf: Shelf) -> Mails {
        let read = || {
            let paths = campaign.mails_on(army, shelf).into_iter();
            let mail = |path: PathBuf| match Source::read(&path).ok()? {
                text if path.ends_with(TEXT) => Some(Mail { text: text.text().ok()?, ..Mail::default() }.draft()),
                mail => Some(mail.bytes),
            };
            paths.filter_map(mail).map(|mail| Wording::of(&mail)).collect()
        };
        self.0.borrow_mut().entry((army, shelf)).or_insert_with(read).clone()
    }
}

impl Campaign {
    fn mails_on(&self, army: ArmyAt, shelf: Shelf) -> Vec<PathBuf> {
        let draft = self.outbox(army, "");
        let start = draft.file_stem().unwrap_or_default().to_string_lossy();
        if shelf == Shelf::Archive {
            return latest_in(&self.folder.join("archive/sent"), &start);
        }
        let today = self.state.theatres[army.0].day;
        let had = self.state.reports_had(army);
        // An earlier day keeps no mail, so the copy of what went stands for it, or else its text.
        let report = |day| {
            let folder = paper::day_folder(&self.folder, day).join(start.trim_end_matches('-'));
            let copy = had.get(&day).and_then(|sent| Some(self.folder.join(sent.copy.as_ref()?)));
            [folder.join(MAIL)].into_iter().chain(copy).find(|path| path.is_file()).unwrap_or_else(|| folder.join(TEXT))
        };
        (today.saturating_sub(2)..=today).rev().map(report).chain(latest_in(&self.outbox_folder(), &start)).collect()
    }

    /// A draft that was sent by hand may have lost our header, but still goes to a player under our subject.
    pub(super) fn is_own_mail(&self, cover: &Cover) -> bool {
        let subject = cover.subject.strip_prefix("Correction: ").unwrap_or(&cover.subject);
        let is_for = |army: ArmyAt| {
            let title = subject.strip_prefix(self.state.army_name(army)).and_then(|rest| rest.strip_prefix(": "));
            let is_his = |to: &String| self.state.mailbox(army).is_some_and(|own| own.email.eq_ignore_ascii_case(to));
            title.is_some_and(|title| TITLES.iter().any(|ours| title.to_lowercase().starts_with(ours)))
                && cover.to.iter().any(is_his)
        };
        (cover.is_ours && !cover.is_reply() && !cover.is_forward()) || self.state.armies().any(is_for)
    }
}

fn latest_in(folder: &Path, start: &str) -> Vec<PathBuf> {
    let is_own = |path: &PathBuf| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(start));
    let dated = |path: PathBuf| (fs::symlink_metadata(&path).and_then(|file| file.modified()).ok(), path);
    let mut mails: Vec<_> = paper::files_in(folder).filter(is_own).map(dated).collect();
    mails.sort();
    mails.into_iter().rev().take(LATEST_MAILS).map(|(_, path)| path).collect()
}
