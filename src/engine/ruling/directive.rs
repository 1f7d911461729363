//! Rulings that wait for their moment: who stands, where a corps retreats, who takes replacements.

use serde::{Deserialize, Serialize};

use super::{Told, battles, troops};
use crate::{
    engine::{Draft, Event, Kind, Ruled, Theatre, rest},
    fault::{Fault, Remedy, Result, refuse},
    forces::{Brigade, BrigadeId, CorpsId, Unit},
    ground::Square,
    words,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Directed {
    /// Whether its side stands (rule 6.3).
    Stand(bool),
    /// Its battle goes to the chart or the table (rule 6.4).
    Send(Kind),
    /// Rule 8.2, test 1.
    Retreat(Square),
    /// Rule 9.2. It lasts until the corps next rests with food to eat.
    Replacements(BrigadeId),
    /// Rule 9.2. It lasts until the brigade is full.
    Fill(BrigadeId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Directive {
    pub day: u32,
    pub corps: CorpsId,
    pub what: Directed,
    /// Its commander hears of it on that day, and not before: it could warn him of the enemy.
    pub ruled: Ruled,
}

impl Directed {
    /// The one that is to have replacements.
    pub fn brigade(self) -> Option<BrigadeId> {
        match self {
            Self::Replacements(brigade) | Self::Fill(brigade) => Some(brigade),
            Self::Stand(_) | Self::Send(_) | Self::Retreat(_) => None,
        }
    }

    pub fn sentence(self, theatre: &Theatre, corps: CorpsId, day: u32) -> String {
        let (name, date) = (&theatre[corps].name, words::date(theatre.date_of(day)));
        match self {
            Self::Stand(true) => format!("On {date}, {name} and its side stand, whatever they meet."),
            Self::Stand(false) => format!("On {date}, {name} and its side withdraw, whatever they meet."),
            Self::Send(to) => format!("On {date}, a battle of {name} goes to the {}.", to.name()),
            Self::Retreat(to) => {
                format!("If {name} retreats on {date}, it goes to {}, if that is open to it.", theatre.map.place(to))
            }
            Self::Replacements(id) => format!("The next replacements of {name} go to {}.", theatre[corps][id].name),
            Self::Fill(id) => format!("The replacements of {name} go to {} until it is full.", theatre[corps][id].name),
        }
    }
}

impl Theatre {
    /// What has been ruled for a corps today, the latest first.
    pub(in crate::engine) fn directed(&self, corps: CorpsId) -> impl Iterator<Item = Directed> {
        self.directives
            .iter()
            .rev()
            .filter(move |directive| directive.corps == corps && directive.day <= self.day)
            .map(|directive| directive.what)
    }
}

pub(super) fn direct(draft: &mut Draft, corps: CorpsId, what: Directed, why: String) -> Result<()> {
    let from = troops::on_the_map(draft, Unit::Corps(corps))?;
    let under_way = !draft.today.night_fell && (what.brigade().is_some() || draft.today.encounter_of(corps).is_some());
    let day = draft.day + u32::from(!under_way);
    match what {
        Directed::Retreat(to) => check_retreat(draft, corps, under_way.then_some(from), to)?,
        Directed::Replacements(id) | Directed::Fill(id) => check_need(&draft[corps][id])?,
        Directed::Stand(_) | Directed::Send(_) => {}
    }
    let sentence = what.sentence(draft, corps, day);
    if under_way
        && matches!(what, Directed::Stand(_) | Directed::Send(_))
        && let Some(encounter) = battles::open_encounter_of(draft, corps)?
    {
        match what {
            Directed::Stand(stands) => battles::stand(draft, encounter, corps, stands),
            Directed::Send(to) => drop(battles::send(draft, encounter.point, to)?),
            Directed::Retreat(_) | Directed::Replacements(_) | Directed::Fill(_) => {}
        }
    }
    let ruled = Told::of(draft, [Unit::Corps(corps)], sentence).because(why);
    draft.record(Event::Directed(Box::new(Directive { day, corps, what, ruled })));
    Ok(())
}

/// Rule 9.4: the choice counts from tonight, even if night has fallen.
pub(super) fn fill(draft: &mut Draft, corps: CorpsId, brigade: BrigadeId, why: String) -> Result<()> {
    troops::on_the_map(draft, Unit::Corps(corps))?;
    check_need(&draft[corps][brigade])?;
    if draft.ended {
        return refuse(format!("the campaign in {} has ended", draft.name), "No more men come.");
    }
    let (what, day) = (Directed::Fill(brigade), draft.day);
    let mut sentence = what.sentence(draft, corps, day);
    if draft.today.recounted.contains(&corps) {
        sentence += " That begins with its next rest, since its strength has been corrected tonight.";
    }
    let ruled = Told::of(draft, [Unit::Corps(corps)], sentence).because(why);
    draft.record(Event::Directed(Box::new(Directive { day, corps, what, ruled })));
    if rest::can_be_changed(draft, corps) {
        rest::give_again(draft, corps);
    }
    Ok(())
}

fn check_need(brigade: &Brigade) -> Result<(), Fault> {
    let state = match brigade.missing() {
        _ if brigade.is_destroyed() => "destroyed",
        0 => "at full strength",
        _ => return Ok(()),
    };
    refuse(format!("{} is {state}, so it receives nothing (rule 9.2)", brigade.name), "Name another.")
}

/// `from` is known only once the day's march is made.
fn check_retreat(theatre: &Theatre, corps: CorpsId, from: Option<Square>, to: Square) -> Result<(), Fault> {
    let map = theatre.going();
    let holds_enemy = theatre.corps_on_map().any(|(other, at)| at == to && theatre[other].side != theatre[corps].side);
    let open = map.can_hold_a_corps(to) && from.is_none_or(|from| map.way(from, to).is_some() && !holds_enemy);
    if open {
        return Ok(());
    }
    let cause = format!("{} is not open to {} (rule 8.1)", map.place(to), theatre[corps].name);
    Err(Fault::new(cause, "Name a square one step away that holds no enemy.").with(Remedy::PlaceCorps))
}
