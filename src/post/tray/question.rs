//! The mail that returns a letter to its writer, and the reference by which his answer is known.

use std::path::PathBuf;

use crate::{
    campaign::{ArmyAt, Campaign, Held, Item},
    post::Due,
    reports::mail::Mail,
    words,
};

/// With no vowel or figure, a reference is never taken for a word or a date.
const ALPHABET: &[u8; 16] = b"BFGHJKNPQRSTWXYZ";
const REFERENCE_LETTERS: usize = 6;

/// The first reference in a subject or a Message-ID.
pub(super) fn reference_in(text: &str) -> Option<&str> {
    let is_one = |word: &&str| word.len() == REFERENCE_LETTERS && word.bytes().all(|byte| ALPHABET.contains(&byte));
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).find(is_one)
}

impl Held {
    /// It changes with the question. The letter's number would tell a player how often the others are in the tray.
    pub(in crate::post) fn reference(&self) -> String {
        let note = self.question.as_ref().and_then(|question| question.note.as_ref());
        let asked = serde_json::to_vec(&(&self.writer, &self.digest, &self.suggestion, note)).unwrap_or_default();
        let hash = blake3::hash(&asked);
        let letter = |byte: &u8| char::from(ALPHABET[usize::from(*byte) % ALPHABET.len()]);
        hash.as_bytes()[..REFERENCE_LETTERS].iter().map(letter).collect()
    }
}

impl Campaign {
    /// Those that have not gone, or have gone to a player who has since been replaced.
    pub(in crate::post) fn questions_due(&self) -> impl Iterator<Item = Due> {
        self.state.tray.letters().filter_map(|held| {
            let (army, question) = held.army().zip(held.question.as_ref())?;
            let address = self.state.email(army);
            let has_moved = question.to.is_some() && address.is_some() && question.to != address;
            let is_due = (!question.sent || has_moved) && held.missed_day(army, &self.state.theatres).is_none();
            is_due.then_some(Due { army, item: Item::Question { letter: held.number } })
        })
    }

    /// The drafts that an umpire who commands an army may mail unread, without returning their letters first.
    pub fn questions_ready(&self) -> impl Iterator<Item = Due> {
        let reader = self.state.umpires_army();
        self.state.tray.letters().filter_map(move |held| {
            let army = held.army().filter(|&army| held.missed_day(army, &self.state.theatres).is_none())?;
            let is_ready = held.is_sealed_from(reader) && held.question.is_none();
            is_ready.then_some(Due { army, item: Item::Question { letter: held.number } })
        })
    }

    /// `refusal`, for the army's latest letter.
    pub(in crate::post) fn question_path(&self, army: ArmyAt, number: u64) -> PathBuf {
        match self.state.tray.of(army).next_back().is_some_and(|latest| latest.number == number) {
            true => self.outbox(army, "refusal"),
            false => self.outbox(army, &format!("refusal-{number}")),
        }
    }

    pub(in crate::post) fn question_mail(&self, army: ArmyAt, held: &Held) -> Mail {
        let theatre = &self.state.theatres[army.0];
        let date = words::date(theatre.date_of(held.day_for(army).unwrap_or(theatre.day + 1)));
        let note = held.question.as_ref().and_then(|question| question.note.as_ref());
        let request = match held.suggestion.is_empty() {
            true => "Please send all your orders again.".to_owned(),
            false => format!(
                "Is this what you mean? These orders would be taken, and no others.\n\n{}\nIf so, answer this mail with \
                 \"yes\". If not, copy them all to the top of your answer and change them there.",
                held.suggestion.letter(theatre)
            ),
        };
        let paragraphs = [
            Some("None of the orders in your letter has been taken yet.".to_owned()),
            note.map(|note| format!("The umpire writes: {note}")),
            (!held.text.trim().is_empty()).then(|| format!("You wrote:\n\n{}", held.quoted())),
            (!held.doubts.is_empty()).then(|| format!("What is in doubt:\n\n{}", words::join(&held.doubts, "\n"))),
            Some(request),
        ];
        let subject = format!("a question about your orders for {date} [{}]", held.reference());
        let text = words::join(paragraphs.into_iter().flatten(), "\n\n") + "\n";
        Mail { in_reply_to: held.mail_id.clone(), ..self.mail_to(army, &subject, text) }
    }
}
