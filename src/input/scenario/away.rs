//! Brigades that begin away from their corps: an army's `garrisons` and `detachments` (section 14).

use super::{
    army::{Ground, Post, post},
    stores,
};
use crate::{
    engine::{Theatre, options::Garrison},
    files::{
        directory::Directory,
        yaml::{Field, Fields, all},
    },
    forces::{Arm, Brigade, BrigadeId, CorpsId},
    ground::Square,
    input::order_of_battle::OrderOfBattle,
};

pub struct Away<'a> {
    /// Its corps' place in its army.
    corps: usize,
    place: BrigadeId,
    brigade: Brigade,
    fields: Fields<'a>,
    whereabouts: Whereabouts<'a>,
}

enum Whereabouts<'a> {
    Walls(Square),
    Field(Post<'a>),
    /// It is no longer detached.
    Gone,
}

/// Takes the brigades out of the order of battle, so that a corps with no others needs no square.
pub fn take_out<'a>(
    army: &Fields<'a>,
    listed: &mut OrderOfBattle,
    ground: Option<Ground<'_>>,
) -> Option<Vec<Away<'a>>> {
    let garrisons = army.entries("garrisons").into_iter().map(|(town, field)| {
        let fields = field.fields("a garrison", &["corps", "brigade", "lost", "supply"]);
        Some((Whereabouts::Walls(fortress(town, ground?)?), fields?))
    });
    let detachments = army.items("detachments").map(|field| {
        let fields = field.fields("a detachment", &["corps", "brigade", "at|square"])?;
        let at = fields.need("at")?;
        let is_gone = at.as_text() == Some("none");
        Some((if is_gone { Whereabouts::Gone } else { Whereabouts::Field(post(at, ground)?) }, fields))
    });
    let given: Vec<_> = garrisons.chain(detachments).collect();
    let names = Directory::places(listed.corps.iter().map(|corps| &corps.name));
    all(given.into_iter().map(|given| {
        let (whereabouts, fields) = given?;
        let (corps, named) = (fields.need("corps"), fields.need("brigade"));
        let (corps, named) = (names.find(corps?, "in this army")?, named?);
        let brigades = &mut listed.corps[corps].brigades;
        let places = Directory::places(brigades.iter().map(|brigade| &brigade.name));
        let place = places.find(named, "in that corps")?;
        let brigade = brigades[place].clone();
        match whereabouts {
            Whereabouts::Gone => {}
            _ if brigade.is_destroyed() => {
                return named.refuse(format!("{} has no men, or is elsewhere already", brigade.name), "Name another.");
            }
            Whereabouts::Walls(_) if brigade.arm != Arm::Infantry => {
                return named
                    .refuse(format!("{} is not infantry (rule 14.3)", brigade.name), "Name a brigade that is.");
            }
            _ => (brigades[place].men, brigades[place].guns) = (0, 0),
        }
        Some(Away { corps, place: BrigadeId(place), brigade, fields, whereabouts })
    }))
}

fn fortress(town: Field<'_>, (map, places): Ground<'_>) -> Option<Square> {
    let square = places.read(town)?;
    if map.fortresses.contains(&square) {
        return Some(square);
    }
    town.refuse(
        format!("{} is not a walled town (rule 14.3)", map.place(square)),
        "List it under the map's fortresses.",
    )
}

/// `first` is the place in the theatre of its army's first corps.
impl<'a> Away<'a> {
    pub fn is_garrison(&self) -> bool {
        matches!(self.whereabouts, Whereabouts::Walls(_))
    }

    /// Adds it to the theatre's corps, and gives its post if it is on the map.
    pub fn detach(self, theatre: &mut Theatre, first: usize) -> Option<(CorpsId, Post<'a>)> {
        let home = &mut theatre[CorpsId(first + self.corps)];
        let mut detachment = home.detachment(self.place);
        detachment.brigades = vec![self.brigade];
        let post = if let Whereabouts::Field(post) = self.whereabouts { Some(post) } else { None };
        match post {
            Some(_) => home.away.push(self.place),
            None => detachment.send_away(BrigadeId(0)),
        }
        detachment.square = post.as_ref().map(|post| post.square);
        theatre.corps.push(detachment);
        Some((CorpsId(theatre.corps.len() - 1), post?))
    }

    pub fn garrison(
        self,
        theatre: &mut Theatre,
        first: usize,
        corps_at: impl Fn(Square) -> Option<CorpsId>,
    ) -> Option<()> {
        let (Whereabouts::Walls(at), corps) = (self.whereabouts, CorpsId(first + self.corps)) else { return None };
        let (town, whole) = (theatre.map.place(at), self.fields.whole());
        if let Some(enemy) = corps_at(at).filter(|&other| theatre[other].side != theatre[corps].side) {
            let cause =
                format!("{} is at {town}, and cannot be inside an enemy's walls (rule 14.3)", theatre[enemy].name);
            return whole.refuse(cause, "Move it, or leave out the garrison.");
        }
        let points_lost = self.fields.maybe("lost", |lost| lost.number(0..=1_000))?.unwrap_or(0);
        let eaten = stores::eaten(&self.fields, &theatre.rules);
        theatre[corps].away.push(self.place);
        let garrison = Garrison { corps, place: self.place, brigade: self.brigade, points_lost, eaten };
        match theatre.options.garrisons.insert(at, garrison) {
            Some(_) => whole.refuse(format!("{town} is given two garrisons"), "Keep one of them."),
            None => Some(()),
        }
    }
}
