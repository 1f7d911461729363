//! Which army a letter is from: by its sender, its heading or its corps, and never by a guess.

use std::cmp::Reverse;

use crate::{
    campaign::{ArmyAt, Campaign},
    fault::{Fault, Remedy, Result},
    letters::{self, Cover, Envelope, Page},
    names, words,
};

impl Campaign {
    /// One player may command several.
    pub(super) fn armies_of(&self, cover: Option<&Cover>) -> Vec<ArmyAt> {
        let Some(cover) = cover else { return Vec::new() };
        let is_his = |&(theatre, army): &ArmyAt| {
            let Some(player) = &self.state.theatres[theatre][army].player else { return false };
            // Outlook shows only the name of a writer whom it knows.
            let known =
                if cover.sender.is_some() { [&cover.sender, &player.email] } else { [&cover.writer, &player.name] };
            matches!(known, [Some(written), Some(own)] if written.to_lowercase() == own.to_lowercase())
        };
        self.state.armies().filter(is_his).collect()
    }

    /// The letters in a mail that passes others on. A player cannot hand in another's orders that way, but the umpire
    /// can, from whichever address.
    pub fn unwrap_forwards(&self, mut outer: Envelope) -> Vec<Envelope> {
        let own = self.armies_of(outer.cover.as_ref());
        let is_umpire = own.is_empty() || self.state.playing.is_some_and(|playing| own.contains(&playing));
        let mut inner = std::mem::take(&mut outer.forwarded);
        let says_so = outer.cover.as_ref().is_some_and(Cover::is_forward);
        let is_automatic = outer.cover.as_ref().is_some_and(|cover| cover.is_automatic || self.is_own_mail(cover));
        inner.retain(|mail| {
            let Some(cover) = mail.cover.as_ref().filter(|cover| !is_automatic && !self.is_own_mail(cover)) else {
                return false;
            };
            let theirs = self.armies_of(Some(cover));
            match (own.is_empty(), says_so || !cover.is_quoted) {
                (true, is_passed_on) => is_passed_on || !theirs.is_empty(),
                (false, is_passed_on) => is_passed_on && !theirs.is_empty() && (is_umpire || theirs == own),
            }
        });
        for cover in inner.iter_mut().filter_map(|mail| mail.cover.as_mut()) {
            cover.tokens.extend(outer.cover.iter().flat_map(|outer| outer.tokens.clone()));
        }
        // What is written above a single forwarded mail is part of the letter.
        if let [only] = &mut inner[..]
            && let (Ok(note), Ok(pages)) = (&outer.pages, &mut only.pages)
        {
            pages.splice(..0, note.iter().cloned().map(Page::without_quotes));
            only.source = outer.source.clone();
        }
        if inner.is_empty() { vec![outer] } else { inner }
    }

    /// The armies that it may be from, given its sender and what the umpire says.
    pub(super) fn armies_by_sender(&self, cover: Option<&Cover>, told: Option<ArmyAt>) -> Result<Vec<ArmyAt>, Fault> {
        let his = self.armies_of(cover);
        let sender = cover.and_then(|cover| cover.sender.as_deref()).unwrap_or("a mail with no sender");
        match told {
            Some(army) if his.is_empty() || his.contains(&army) => Ok(vec![army]),
            Some(army) => Err(Fault::new(
                format!(
                    "the mail is from {sender}, who commands {} and not {}",
                    self.names_of(&his),
                    self.state.army_name(army)
                ),
                "Save the orders as a text file, if they are meant for it.",
            )
            .with(Remedy::NameNoArmy)),
            None if his.is_empty() && cover.is_none_or(|cover| cover.sender.is_none() && cover.writer.is_some()) => {
                Ok(self.state.armies().collect())
            }
            None if his.is_empty() => {
                Err(Fault::remedied(format!("{sender} is not the address of any army's player"), Remedy::RecordAddress))
            }
            None => Ok(his),
        }
    }

    /// The one of `possible` that the letter is from. None if it holds no orders for any.
    pub(super) fn army_of_letter(
        &self,
        possible: Vec<ArmyAt>,
        pages: &[Page],
        subject: &str,
    ) -> Result<Option<ArmyAt>> {
        let mut possible = pages.iter().try_fold(possible, |possible, page| self.armies_by_heading(possible, page))?;
        let is_named = |part: &str, army| names::key(part) == names::key(self.state.army_name(army));
        let in_subject = |&army: &ArmyAt| subject.split(':').any(|part| is_named(part, army));
        if possible.iter().any(in_subject) {
            possible.retain(in_subject);
        }
        match possible[..] {
            [army] => Ok(Some(army)),
            _ => self.army_by_corps(&possible, pages),
        }
    }

    fn armies_by_heading(&self, mut possible: Vec<ArmyAt>, page: &Page) -> Result<Vec<ArmyAt>, Fault> {
        let all = self.state.armies().map(|army| (self.state.army_name(army), army));
        for (named, line) in letters::armies_named(&page.lines, all) {
            // A command's letter may bear its army's name, and a chief's those of his commands.
            let is_akin = |&army: &ArmyAt| {
                named.iter().any(|&it| self.state.is_within(army, it) || self.state.is_within(it, army))
            };
            let is_a_command = |&(index, seat): &ArmyAt| self.state.theatres[index][seat].chief.is_some();
            if possible.iter().any(is_akin) && !possible.iter().any(|army| named.contains(army) && is_a_command(army)) {
                possible.retain(is_akin);
                continue;
            }
            if !possible.iter().any(|army| named.contains(army)) {
                let (named, expected) = (self.names_of(&named), self.names_of(&possible));
                let cause = format!("the letter is headed {named}, but is handed in for {expected}");
                return Err(Fault::new(cause, "Send each army's orders in a letter of their own.").at(&page.name, line));
            }
            possible.retain(|army| named.contains(army));
        }
        let label = page.lines.iter().find_map(|line| Some((letters::army_label(line)?, line.number)));
        match label.filter(|_| possible.len() > 1).map(|(name, line)| (self.state.find_army(name), line)) {
            Some((Err(fault), line)) => Err(fault.at(&page.name, line)),
            _ => Ok(possible),
        }
    }

    /// Only the names of corps count: a slip in a square must not hand the letter to another army.
    fn army_by_corps(&self, possible: &[ArmyAt], pages: &[Page]) -> Result<Option<ArmyAt>> {
        let mut readings: Vec<_> = self.readings(possible, pages).collect();
        let fits = readings.iter().filter(|(_, reading)| reading.own_corps > 0 && reading.strangers.is_empty());
        let mut fits: Vec<_> = fits.map(|&(army, _)| army).collect();
        // Both sides may have a 1st Corps, but the program sends no letters this way.
        if fits.iter().any(|&army| !self.is_the_programs(army)) {
            fits.retain(|&army| !self.is_the_programs(army));
        }
        // A chief may order any corps, but his own headquarters' name at the head of the letter tells it from a command's.
        let is_headed = |army: &ArmyAt| {
            let own = [(self.state.army_name(*army), ())];
            pages.iter().any(|page| !letters::armies_named(&page.lines, own).is_empty())
        };
        if fits.iter().any(is_headed) {
            fits.retain(is_headed);
        }
        match fits[..] {
            [] => {}
            [army] => return Ok(Some(army)),
            ref armies => {
                let armies = words::choices(armies.iter().map(|&army| self.state.army_name(army)));
                return Err(Fault::remedied(format!("the letter could be from {armies}"), Remedy::NameTheArmy).into());
            }
        }
        readings.sort_by_key(|(_, reading)| Reverse(reading.own_corps));
        let Some((_, nearest)) = readings.first() else { return Ok(None) };
        if nearest.days.is_empty() && nearest.faults.is_empty() {
            return Ok(None);
        }
        if nearest.strangers.is_empty() {
            return Err(Fault::remedied("the letter does not say which army it is from", Remedy::NameTheArmy).into());
        }
        // The cure lists an army's corps, so it is given only where there is no doubt of whose they are.
        let is_clear = readings.get(1).is_none_or(|(_, next)| next.own_corps < nearest.own_corps);
        let is_told = is_clear && self.state.umpires_army().is_none();
        let vague = |fault: &Fault| {
            Fault { cure: self.state.words().say("No army has all of the letter's {corps_plural}."), ..fault.clone() }
                .with(Remedy::NameTheArmy)
        };
        Err(nearest.strangers.iter().map(|fault| if is_told { fault.clone() } else { vague(fault) }).collect())
    }

    fn names_of(&self, armies: &[ArmyAt]) -> String {
        words::list(armies.iter().map(|&army| self.state.army_name(army)))
    }
}
