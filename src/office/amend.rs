//! Correcting an old report, or adding its story.

use super::{Office, rulings::reason, transaction::Transaction};
use crate::{
    campaign::{Part, Step},
    engine::{
        BattleReport, Command, Encounter, Outcome, Theatre,
        report::{Casualties, Objection, ReportedLoss},
        ruling::{self, Correction},
    },
    fault::{Fault, Faults, Remedy, Result},
    files::Source,
    input::result::{self, Amendment},
    view::log,
};

impl Office {
    /// Gives what it did, in words.
    pub fn amend_battle(
        &mut self,
        id: &str,
        source: &Source,
        photos: Vec<Source>,
        why: Option<&str>,
    ) -> Result<String> {
        self.may_see_all()?;
        let before =
            self.find_battle(id).map(|battle| (battle.encounter().winner(), battle.theatre.today.night_fell))?;
        let part =
            self.transact(|campaign| campaign.amend(id, source, photos, why.unwrap_or("a slip in the report")))?;
        if before.1 && self.find_battle(id)?.encounter().winner() != before.0 {
            let cause = "The winner has changed, but that night’s retreats stand as they were made";
            let cure = "To have them made afresh, take back this and the result, and enter it again.";
            (self.warn)(Fault::new(cause, cure).with(Remedy::Undo));
        }
        Ok(log::in_theatre(&part, self, None))
    }
}

impl Transaction<'_> {
    fn amend(&mut self, id: &str, source: &Source, more_photos: Vec<Source>, why: &str) -> Result<Part> {
        let found = self.find_battle(id)?;
        let (index, id, day, battle) = (found.index, found.id(), found.theatre.day, found.encounter().clone());
        let Some(old) = &battle.outcome else {
            let cause = format!("{id} has no report to amend");
            return Err(Faults::from(match battle.is_battle() {
                true => Fault::remedied(cause, Remedy::SettleBattle(id)),
                false => Fault::new(cause, "Nobody fought there."),
            }));
        };
        let mut amendment = result::read_amendment(source, &found.theatre, &battle, self.secret().ok().as_ref())?;
        let mut outcome = amended(&found.theatre, &battle, old, &amendment, source)?;
        amendment.photos.extend(more_photos);
        if outcome == *old && amendment.photos.is_empty() {
            return Err(Fault::new(
                format!("this changes nothing in {id}"),
                "Give new losses, a story or photographs.",
            )
            .in_file(&source.name)
            .into());
        }
        let why = reason(why)?;
        for photo in self.archive_report(&id, source, &amendment.photos)? {
            if !outcome.photos.contains(&photo) {
                outcome.photos.push(photo);
            }
        }
        let part =
            self.decide(index, Command::Amend { correction: Box::new(Correction { day, battle, outcome }), why })?;
        self.commit(Step::Amendment, vec![part.clone()])?;
        Ok(part)
    }
}

fn amended(
    then: &Theatre,
    battle: &Encounter,
    old: &Outcome,
    amendment: &Amendment,
    source: &Source,
) -> Result<Outcome> {
    let winner = amendment.winner.unwrap_or(old.winner);
    let is_whole = amendment.winner.is_some() && !amendment.losses.is_empty();
    let losses = amendment.losses.iter().map(|&row| if is_whole { row } else { completed(row, old, amendment) });
    let mut report = BattleReport { winner, losses: losses.collect(), ..BattleReport::default() };
    let squares_are_new = amendment.retreats.iter().any(|row| !old.retreats.contains(row))
        || amendment.positions.iter().any(|row| !old.positions.contains(row));
    if squares_are_new && then.today.night_fell {
        let fault = Fault::new("that night's retreats have been made", "Leave those rows out.");
        return Err(fault.with(Remedy::PlaceCorps).in_file(&source.name).into());
    }
    if squares_are_new {
        (report.retreats, report.positions) = (amendment.retreats.clone(), amendment.positions.clone());
    }
    let objections = |all: Vec<_>| {
        all.into_iter()
            .map(|objection: Objection| objection.fault.at(&source.name, amendment.line_of(objection.row)))
            .collect::<Faults>()
    };
    let checked = ruling::corrected(then, battle, report).map_err(objections)?;
    let named = |corps, brigade| amendment.losses.iter().any(|row| (row.corps, row.brigade) == (corps, brigade));
    let kept = old.losses.iter().filter(|loss| !is_whole && !named(loss.corps, loss.brigade));
    let mut outcome = Outcome { winner, story: amendment.story.clone().or_else(|| old.story.clone()), ..old.clone() };
    outcome.set_losses(battle, checked.losses.iter().chain(kept).copied().collect());
    if squares_are_new || (winner != old.winner && !then.today.night_fell) {
        (outcome.retreats, outcome.positions) = (checked.retreats, checked.positions);
    }
    Ok(outcome)
}

/// What a row leaves out stays as it was reported.
fn completed(row: ReportedLoss, old: &Outcome, amendment: &Amendment) -> ReportedLoss {
    let Some(was) = old.losses.iter().find(|was| (was.corps, was.brigade) == (row.corps, row.brigade)) else {
        return row;
    };
    let is_counted = !amendment.uncounted.contains(&(row.corps, row.brigade));
    let casualties = if is_counted { row.casualties } else { Casualties::MenAndGuns(was.lost.men, was.lost.guns) };
    ReportedLoss { casualties, state: row.state.or(Some(was.state)), ..row }
}
