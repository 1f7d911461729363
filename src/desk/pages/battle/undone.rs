//! A result that has been undone, offered again so that a slip in it need not cost the whole form.

use std::fs;

use super::form;
use crate::{
    campaign::Battle,
    desk::sitting::Sitting,
    engine::{
        BattleReport, Event, Loss, Outcome, Settlement,
        report::{Casualties, ReportedLoss},
    },
    fault::Result,
    forces::{CorpsId, Points},
    ground::Square,
    journal::{History, Line},
};

/// The fields that bring back a waiting battle's last undone report. Empty if there is none.
pub fn fields(sitting: &Sitting, battle: &Battle, is_in_units: bool) -> Result<Vec<(String, String)>> {
    let history = sitting.history()?;
    Ok(match last(&history, battle) {
        None => Vec::new(),
        // An outcome is kept by brigades, so a game's own units come back as the report's text.
        Some((line, _)) if is_in_units => {
            let report = line.archived.iter().find(|file| file.ends_with(".yaml"));
            let text = report.and_then(|file| fs::read_to_string(sitting.folder.join(file)).ok());
            text.map(|text| ("report".into(), text)).into_iter().collect()
        }
        Some((_, outcome)) => filled(battle, outcome),
    })
}

fn last<'a>(history: &'a History, battle: &Battle) -> Option<(&'a Line, &'a Outcome)> {
    let mut found = None;
    for line in history.lines().iter().rev() {
        let is_undone = history.is_undone(line.number, battle.index);
        let parts = line.parts.iter().filter(|part| part.theatre == battle.index);
        for event in parts.flat_map(|part| &part.events).rev() {
            match event {
                Event::DayBegan { .. } if !is_undone => return found,
                // What followed it was another day's fighting.
                Event::DayBegan { .. } => found = None,
                Event::Settled { point, outcome }
                    if is_undone && *point == battle.encounter().point && matches!(outcome.by, Settlement::Table) =>
                {
                    found = found.or(Some((line, &**outcome)));
                }
                _ => {}
            }
        }
    }
    found
}

fn filled(battle: &Battle, outcome: &Outcome) -> Vec<(String, String)> {
    let (theatre, encounter) = (&*battle.theatre, battle.encounter());
    let in_points = |&Loss { corps, brigade, lost, state }: &Loss| {
        // A ruling may since have taken it out of the battle.
        encounter.entry(corps)?;
        let points = lost.men.div_ceil(theatre[corps][brigade].arm.men_to_a_point(theatre.rules.points));
        Some(ReportedLoss { corps, brigade, casualties: Casualties::New(Points(points)), state: Some(state) })
    };
    let losses = outcome.losses.iter().filter_map(in_points).collect();
    let mut fields = form::losses_as_fields(encounter, &BattleReport { losses, ..BattleReport::default() });
    for (list, rows) in [("retreats", &outcome.retreats), ("positions", &outcome.positions)] {
        fields.extend(rows.iter().filter_map(|&(corps, square): &(CorpsId, Square)| {
            let place = encounter.corps.iter().position(|entry| entry.corps == corps)?;
            Some((format!("{list}-{place}"), square.to_string()))
        }));
    }
    fields.push(("winner".into(), outcome.winner.map_or("draw", |side| theatre.side_name(side)).into()));
    fields.extend(outcome.story.clone().map(|story| ("story".into(), story)));
    fields
}
