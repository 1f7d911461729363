//! Taking letters, and settling those that wait in the tray.

use std::path::PathBuf;

use super::{Office, transaction::Transaction};
use crate::{
    campaign::{ArmyAt, Item, KeptReceipt, Step, TrayStep},
    fault::Result,
    letters::Envelope,
    post::{self, Accepting, Bygone, Due, Fit, Handed, Handling, Marks, Outcome, Receipt, Returning, Seen, Verdict},
};

impl Office {
    /// One bad letter does not stop the others.
    pub fn take_letters(
        &mut self,
        envelopes: impl IntoIterator<Item = Envelope>,
        handling: Handling,
    ) -> Result<Vec<Handed>> {
        let taken = self.transact(|campaign| campaign.take(envelopes, handling))?;
        // One receipt answers an army's letters for the same days, and a later letter may have left one in the tray moot.
        let wanted = self.notes_to_draft();
        let with_draft = |(mut handed, owed): (Handed, Option<Due>)| {
            let owed = owed.filter(|due| wanted.contains(due));
            if let Outcome::Taken { draft, .. } | Outcome::Held { draft, .. } = &mut handed.outcome {
                *draft = self.draft_if_able(owed);
            }
            self.sealed(handed)
        };
        Ok(taken.into_iter().map(with_draft).collect())
    }

    /// A mail that nobody has looked at. A letter that cannot be written down is an error, so that it is fetched again.
    pub(super) fn take_unattended(&mut self, mail: Envelope) -> Result<Vec<Handed>> {
        let taken =
            self.transact(|campaign| campaign.take([mail], Handling { unattended: true, ..Handling::default() }))?;
        Ok(taken.into_iter().map(|(handed, _)| self.sealed(handed)).collect())
    }

    /// What [`Self::take_letters`] would make of each letter, were it the only one. Nothing changes.
    pub fn preview_letters(&self, envelopes: impl IntoIterator<Item = Envelope>, handling: Handling) -> Vec<Handed> {
        let handed = self.campaign.preview_letters(envelopes, Handling { reader: self.own(), ..handling });
        handed.into_iter().map(|handed| self.sealed(handed)).collect()
    }

    /// Of another army's receipt, an umpire who commands one is left with the days that it is for.
    fn sealed(&self, mut handed: Handed) -> Handed {
        handed.is_sealed = handed.army.is_some_and(|army| !self.knows_all_of(army));
        if let (Outcome::Taken { receipt, .. }, true) = (&mut handed.outcome, handed.is_sealed) {
            receipt.days.iter_mut().for_each(|day| day.corps.clear());
            (receipt.notes, receipt.passed_over, receipt.written, receipt.letters) = Default::default();
        }
        handed
    }

    /// Gives the receipt, and its draft for an army with an address.
    pub fn accept_letter(&mut self, number: u64, accepting: Accepting) -> Result<(Receipt, Option<PathBuf>)> {
        let (receipt, owed) = self.transact(|campaign| {
            let (fit, taken) = campaign.acceptance(number, accepting, campaign.own)?;
            campaign.file(fit, taken.file_name(), &taken.bytes)
        })?;
        Ok((receipt, self.draft_if_able(owed)))
    }

    /// The receipt that [`Self::accept_letter`] would give. Nothing changes.
    pub fn preview_acceptance(&self, number: u64, accepting: Accepting) -> Result<Receipt> {
        Ok(self.campaign.acceptance(number, accepting, self.own())?.0.receipt)
    }

    /// The question goes with the next mail. Gives its army, and its draft.
    pub fn return_letter(&mut self, number: u64, returning: Returning) -> Result<(ArmyAt, Option<PathBuf>)> {
        let army = self.transact(|campaign| {
            let (army, steps) = campaign.returning(number, returning, campaign.own)?;
            steps.into_iter().try_for_each(|step| campaign.note_in(army.0, Step::Tray(step))).map(|()| army)
        })?;
        Ok((army, self.draft_if_able(Some(Due { army, item: Item::Question { letter: number } }))))
    }

    /// Gives its army, if that is known.
    pub fn drop_letter(&mut self, number: u64) -> Result<Option<ArmyAt>> {
        self.transact(|campaign| {
            let (theatre, army) = campaign.state.held(number).map(|held| (held.theatre(), held.army()))?;
            campaign.note_in(theatre, Step::Tray(TrayStep::Dropped { number })).map(|()| army)
        })
    }

    /// The step stands whatever happens, and the draft is written again with the next mail.
    fn draft_if_able(&self, owed: Option<Due>) -> Option<PathBuf> {
        self.draft(&owed?, &Bygone::default()).ok()
    }
}

impl Transaction<'_> {
    fn take(
        &mut self,
        envelopes: impl IntoIterator<Item = Envelope>,
        handling: Handling,
    ) -> Result<Vec<(Handed, Option<Due>)>> {
        let (handling, mut marks, mut taken) =
            (Handling { reader: self.own, ..handling }, Marks::default(), Vec::new());
        for outer in envelopes {
            for envelope in self.unwrap_forwards(outer) {
                let (army, verdict) = self.judge(&envelope, handling, &marks);
                let (outcome, owed) = match self.carry_out(verdict, &envelope, handling, &mut marks) {
                    Err(faults) if !handling.unattended => (Outcome::Refused(faults), None),
                    done => done?,
                };
                taken.push((Handed::new(envelope, army, outcome), owed));
            }
        }
        Ok(taken)
    }

    /// Gives too the mail that is to be drafted for the letter's writer.
    fn carry_out(
        &mut self,
        verdict: Verdict,
        envelope: &Envelope,
        handling: Handling,
        marks: &mut Marks,
    ) -> Result<(Outcome, Option<Due>)> {
        let name = if envelope.cover.is_some() { "mail.eml" } else { envelope.source.file_name() };
        match verdict {
            Verdict::Take(fit) => {
                let seen = fit.filed.marks().collect::<Vec<_>>();
                let (receipt, owed) = self.file(*fit, name, &envelope.source.bytes)?;
                marks.just_seen.extend(seen.into_iter().map(|mark| (mark, Seen::Taken)));
                Ok((Outcome::Taken { receipt, draft: None }, owed))
            }
            Verdict::Hold(held, faults) => {
                let (number, army, mark) = (held.number, held.army(), held.mark.clone());
                let (doubts, suggestion) = (post::told(&held, faults, handling), self.suggestion(&held, handling));
                self.archive("tray", &format!("letter {number}.{}", post::ending(name)), &envelope.source.bytes)?;
                self.note_in(held.theatre(), Step::Tray(TrayStep::Held(held)))?;
                marks.just_seen.extend(mark.map(|mark| (mark, Seen::Held)));
                let owed =
                    army.filter(|_| doubts.is_none()).map(|army| Due { army, item: Item::Question { letter: number } });
                Ok((Outcome::Held { number: Some(number), doubts, suggestion, draft: None }, owed))
            }
            Verdict::Leave(outcome) => Ok((outcome, None)),
        }
    }

    /// Gives the receipt, and its mail for an army with an address. Of the letter's name, the archive keeps the ending.
    fn file(&mut self, fit: Fit, name: &str, letter: &[u8]) -> Result<(Receipt, Option<Due>)> {
        let Fit { mut filed, receipt, in_reply_to, part } = fit;
        let (army, stem) = (filed.army, format!("day {:03} {}", filed.day, receipt.army));
        self.archive("letters", &format!("{stem}.{}", post::ending(name)), letter)?;
        if self.state.mailbox(army).is_some() {
            filed.receipt = Some(KeptReceipt {
                number: self.state.postbag.of(army).map_or(0, |own| own.receipts_made) + 1,
                subject: receipt.subject(),
                text: self.archive("receipts", &format!("{stem}.txt"), format!("{receipt}\n").as_bytes())?,
                in_reply_to,
            });
        }
        let owed = filed.receipt.as_ref().map(|kept| Due { army, item: Item::Receipt { number: kept.number } });
        self.commit(Step::Letter(filed), vec![part]).map(|()| (receipt, owed))
    }
}
