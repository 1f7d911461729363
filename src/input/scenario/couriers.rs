//! An army's `couriers`: the orders, letters and news that are on the road when a campaign is taken over (section 15).

use super::under_way::{UnderWay, days_played, read_order};
use crate::{
    engine::{
        chain::Transfer,
        options::{Carried, Dispatch, Message},
    },
    files::{
        typed,
        yaml::{Field, Fields, all},
    },
    forces::{ArmyId, Unit},
};

const KEYS: [&str; 13] = [
    "sent",
    "arrives",
    "taken",
    "corps",
    "order",
    "despatch",
    "transfer",
    "return",
    "to",
    "text",
    "sightings",
    "empty",
    "towns_seen",
];

impl UnderWay<'_> {
    pub(super) fn couriers(&mut self, army: ArmyId, fields: &Fields<'_>) {
        for field in fields.items("couriers") {
            self.courier(army, field);
        }
        self.theatre.options.dispatches.sort_by_key(|dispatch| dispatch.sent);
    }

    fn courier(&mut self, army: ArmyId, field: Field<'_>) -> Option<()> {
        let fields = field.fields("a courier", &KEYS)?;
        let (start, today) = (self.theatre.start, self.theatre.day);
        let sent = fields.need("sent")?;
        let sent = if sent.date()? < start { self.past_day(sent)? } else { days_played(sent, start)? + 1 };
        match self.carried(army, sent, &fields)? {
            Carried::Message(message) if sent > today => self.theatre.options.messages.push(message),
            Carried::Transfer { corps, to } if sent > today => {
                self.theatre.options.transfers.push(Transfer { corps, to, day: sent })
            }
            carried => {
                let (due, taken) = (fields.need("arrives")?, fields.maybe("taken", Field::switch)?);
                let arrives = days_played(due, start)? + 1;
                if sent > today || arrives <= today {
                    let cure = "He must have been sent on a day that is played, and arrive on one that is not.";
                    return due.refuse("this courier is not on the road", cure);
                }
                self.theatre.options.dispatches.push(Dispatch { sent, arrives, carried, taken: taken == Some(true) });
            }
        }
        Some(())
    }

    fn carried(&self, army: ArmyId, day: u32, fields: &Fields<'_>) -> Option<Carried> {
        if let Some(name) = fields.get("corps") {
            let (unit, order) = (self.units[army.0].find(name, "in this army")?, fields.need("order")?);
            let Unit::Corps(corps) = unit else {
                return name.refuse("the headquarters needs no courier", "Give its order under \"orders:\".");
            };
            let order = read_order(order, self.theatre, self.theatre.host(army), unit)?;
            let is_own = self.theatre[corps].army == army && fields.maybe("despatch", Field::switch)? != Some(true);
            return Some(if is_own { Carried::Order { corps, order } } else { Carried::Despatch { corps, order } });
        }
        if let Some(name) = fields.get("transfer") {
            let (corps, to) = (self.corps_of_army(army, name)?, self.seat(fields.need("to")?)?);
            return name.adopt(self.theatre.check_transfer(army, corps, to)).map(|()| Carried::Transfer { corps, to });
        }
        if let Some(field) = fields.get("return") {
            return self.return_in(army, field).map(|paper| Carried::Return(Box::new(paper)));
        }
        if let Some(name) = fields.get("to") {
            let (to, text) = (self.seat(name)?, typed::one_line(fields.need("text")?.text()?));
            return Some(Carried::Message(Message { from: army, to, day, text }));
        }
        if fields.get("towns_seen").is_some() {
            let towns = all(fields.items("towns_seen").map(|field| self.town_seen(field)))?;
            return Some(Carried::Towns { army, towns });
        }
        let seen = all(fields.items("sightings").map(|field| self.sighting(army, field)));
        let empty = all(fields.items("empty").map(|field| self.places.read(field)));
        Some(Carried::News { army, seen: seen?, empty: empty? })
    }
}
