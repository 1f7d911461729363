//! A result that has been undone, offered again so that a slip in it need not cost the whole form.

use super::form;
use crate::{
    desk::sitting::Sitting,
    engine::{
        BattleReport, Loss, Outcome,
        report::{Casualties, ReportedLoss},
    },
    fault::Result,
    forces::{CorpsId, Points},
    ground::Square,
    office::Battle,
};

/// The fields that bring back a waiting battle's last undone report. Empty if there is none.
pub fn fields(sitting: &Sitting, battle: &Battle, is_in_units: bool) -> Result<Vec<(String, String)>> {
    Ok(match sitting.undone_result(battle)? {
        None => Vec::new(),
        // An outcome is kept by brigades, so a game's own units come back as the report's text.
        Some((_, text)) if is_in_units => text.map(|text| ("report".into(), text)).into_iter().collect(),
        Some((outcome, _)) => filled(battle, &outcome),
    })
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
