//! What a scenario says of a campaign that is already under way: orders, retreats, and what each army knows.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::{army::Post, mail, stores, victory};
use crate::{
    engine::{Letter, Note, Stray, Theatre, orders},
    files::{
        directory::Directory,
        limits,
        yaml::{Field, Fields, all},
    },
    forces::{ArmyId, BrigadeId, CorpsId, Duty, Meeting, Order, Sighting, Unit},
    input::map::Places,
    letters::OrderReader,
    rules::Verb,
    words,
};

pub fn days_since(start: NaiveDate, date: NaiveDate) -> Option<u32> {
    u32::try_from((date - start).num_days()).ok().filter(|&days| days <= limits::DAYS)
}

/// The days already played, given the date of the next.
pub fn days_played(field: Field<'_>, start: NaiveDate) -> Option<u32> {
    let date = field.date()?;
    days_since(start, date).or_else(|| {
        let cause = format!("{} is not in a campaign that starts on {}", words::date(date), words::date(start));
        field.refuse(cause, "Give the date of the next day to be played.")
    })
}

/// As if that seat had written it.
pub fn read_order(field: Field<'_>, theatre: &Theatre, seat: ArmyId, unit: Unit) -> Option<Order> {
    field.adopt(OrderReader::new(theatre, seat).read(field.text()?, unit))
}

pub struct UnderWay<'a> {
    pub(super) theatre: &'a mut Theatre,
    pub(super) places: &'a Places,
    armies: Directory<ArmyId>,
    /// For each seat, its headquarters and the corps that it may order.
    pub(super) units: Vec<Directory<Unit>>,
}

impl<'a> UnderWay<'a> {
    pub fn new(theatre: &'a mut Theatre, places: &'a Places) -> Self {
        let headquarters = |army| ["Headquarters", "HQ"].map(|name| (name, Unit::Headquarters(army)));
        let mut units: Vec<Directory<_>> =
            theatre.seat_ids().map(|army| headquarters(army).into_iter().collect()).collect();
        for (corps, id) in theatre.corps.iter().zip(theatre.corps_ids()) {
            units[corps.army.0].add(&corps.name, Unit::Corps(id)).ok();
            units[theatre.host_of(id).0].add(&corps.name, Unit::Corps(id)).ok();
        }
        let armies = theatre.army_ids().map(|army| (theatre[army].name.as_str(), army)).collect();
        Self { theatre, places, armies, units }
    }

    pub(super) fn seat(&self, name: Field<'_>) -> Option<ArmyId> {
        self.armies.find(name, "in this theatre")
    }

    /// What the corps' entry under `deploy` says besides its square.
    pub fn corps(&mut self, id: CorpsId, post: &Post<'_>) {
        let Some(fields) = &post.more else { return };
        self.theatre[id].retreated_on = fields.get("retreated").and_then(|field| self.retreated(field));
        self.theatre[id].eaten = stores::eaten(fields, &self.theatre.rules);
        self.theatre[id].fatigue = fields.get("fatigue").and_then(|it| it.number(0..=limits::DAYS)).unwrap_or(0);
        self.theatre[id].entrenched = fields.is_on("entrenched");
        self.theatre[id].under_chief = fields.is_on("under_chief");
        let is_in_a_command = self.theatre[self.theatre[id].army].chief.is_some();
        self.theatre[id].released = fields.is_on("released") && is_in_a_command;
        let verb =
            fields.get("duty").and_then(|field| field.choice(&[("hold", Verb::Hold), ("retreat", Verb::Retreat)]));
        let tomorrow = self.theatre.day + 1;
        let corps = &mut self.theatre[id];
        corps.duty = verb.map(|verb| Duty { day: tomorrow, verb });
        let brigades: Directory<_> = corps.brigade_names().collect();
        let leading: Vec<_> =
            fields.items("order_of_march").filter_map(|name| brigades.find(name, "in this corps")).collect();
        lead_with(&mut corps.order_of_march, &leading);
        // What it keeps if it has no route to its base (section 12).
        corps.order = Order::new(verb.unwrap_or_default());
    }

    /// `true` for last night, or a date.
    fn retreated(&self, field: Field<'_>) -> Option<u32> {
        if field.as_text()?.contains(|sign: char| sign.is_ascii_digit()) {
            return self.past_day(field);
        }
        field.switch()?.then_some(self.theatre.day)
    }

    /// Each order is put in force as the next dawn would. A corps' duty stands for one if it has no other.
    pub fn standing_orders(&mut self, armies: &[(ArmyId, Fields<'_>)]) {
        let duty = |id| Some((Unit::Corps(id), Order::new(self.theatre[id].duty?.verb)));
        let bound = self.theatre.corps_ids().filter_map(duty);
        let given = armies.iter().flat_map(|&(army, ref fields)| self.orders(army, fields));
        let given: Vec<_> = bound.chain(given).collect();
        for (unit, order) in orders::once_given(self.theatre, given.iter().map(|(unit, it)| (*unit, it)).collect()) {
            match unit {
                Unit::Corps(id) => {
                    lead_with(&mut self.theatre[id].order_of_march, &order.order_of_march);
                    self.theatre[id].order = order;
                }
                Unit::Headquarters(id) => self.theatre[id].headquarters_order = order,
            }
        }
    }

    /// The letters that the army has handed in, and what it knows.
    pub fn army(&mut self, army: ArmyId, fields: &Fields<'_>) {
        let letters: Vec<_> = fields.items("letters").filter_map(|field| self.letter(army, field)).collect();
        self.theatre.letters.extend(letters);
        self.theatre.letters.sort_by_key(|letter| (letter.day, letter.army));
        let notes: Vec<_> = fields.items("notes").filter_map(|field| self.note(army, field)).collect();
        self.theatre.notes.extend(notes);
        let mut sightings: Vec<_> = fields.items("sightings").filter_map(|field| self.sighting(army, field)).collect();
        let mut meetings: Vec<_> = fields.items("meetings").filter_map(|field| self.meeting(army, field)).collect();
        // Of two for one square or one corps, the later stands (rule 11.2).
        sightings.sort_by_key(|sighting| sighting.day);
        meetings.sort_by_key(|meeting| meeting.day);
        let meetings: BTreeMap<_, _> = meetings.into_iter().map(|meeting| (meeting.corps, meeting)).collect();
        self.theatre[army].sightings = sightings.into_iter().map(|sighting| (sighting.square, sighting)).collect();
        self.theatre[army].meetings = meetings.into_values().collect();
        self.towns(army, fields);
        self.couriers(army, fields);
    }

    fn orders(&self, army: ArmyId, fields: &Fields<'_>) -> Vec<(Unit, Order)> {
        let entries = fields.entries("orders");
        if entries.is_empty() {
            return Vec::new();
        }
        let (reader, mut ordered) = (OrderReader::new(self.theatre, army), BTreeSet::new());
        let read = |(key, field): (Field<'_>, Field<'_>)| {
            let unit = self.units[army.0].find(key, "in this army")?;
            if !ordered.insert(unit) {
                return key.refuse(format!("{} is given two orders", self.theatre.name_of(unit)), "Keep one of them.");
            }
            Some((unit, field.adopt(reader.read(field.text()?, unit))?))
        };
        entries.into_iter().filter_map(read).collect()
    }

    /// Orders that are handed in for a day to come.
    fn letter(&mut self, army: ArmyId, field: Field<'_>) -> Option<Letter> {
        let fields = field.fields("a letter", &["date", "mailed", "orders"])?;
        let date = fields.need("date")?;
        let day = days_played(date, self.theatre.start)? + 1;
        if day <= self.theatre.day {
            return date.refuse("this letter is for a day that has been played", "Give its orders under \"orders:\".");
        }
        let mailed = fields.maybe("mailed", mail::moment)?;
        // It may be for a detachment that is still to be made (rule 10.2).
        if let [(name, order)] = fields.entries("orders")[..]
            && let Some((ahead, id)) = self.theatre.ahead_with(army, name.text()?)
        {
            let order = read_order(order, &ahead, army, Unit::Corps(id))?;
            self.theatre.strays.push(Stray::new(&ahead, id, order, (day, mailed)));
            return None;
        }
        Some(Letter { mailed, ..Letter::new(army, day, self.orders(army, &fields)) })
    }

    fn note(&self, army: ArmyId, field: Field<'_>) -> Option<Note> {
        let fields = field.fields("a note", &["date", "text"])?;
        let (day, text) = (self.day_to_come(fields.need("date")?)?, fields.need("text")?.text()?);
        Some(Note { army, day, text: text.replace(|sign: char| sign.is_control() && sign != '\n', " ") })
    }

    pub(super) fn day_to_come(&self, date: Field<'_>) -> Option<u32> {
        let day = Some(days_played(date, self.theatre.start)? + 1).filter(|&day| day > self.theatre.day);
        day.or_else(|| date.refuse("this day has been played", "Give the date of the next day, or a later one."))
    }

    pub(super) fn sighting(&self, army: ArmyId, field: Field<'_>) -> Option<Sighting> {
        let (day, side) = (self.theatre.day, self.theatre[army].side.enemy());
        if !field.is_mapping() {
            return Some(Sighting { square: self.places.read(field)?, day, side, men: None });
        }
        let fields = field.fields("a sighting", &["at|square", "date", "side", "men"])?;
        let seen_on = fields.or("date", day, |date| self.past_day(date));
        let seen = fields.or("side", side, |name| victory::side(name, self.theatre));
        let men = fields.maybe("men", |men| men.number(0..=u64::MAX));
        Some(Sighting { square: self.places.read(fields.need("at")?)?, day: seen_on?, side: seen?, men: men? })
    }

    pub(super) fn meeting(&self, army: ArmyId, field: Field<'_>) -> Option<Meeting> {
        let fields = field.fields("a meeting", &["army", "corps", "at|square", "date", "men", "stayed"])?;
        let square = fields.need("at").and_then(|at| self.places.read(at));
        let day = fields.need("date").and_then(|date| self.past_day(date));
        let most = u64::from(limits::MEN) * (limits::BRIGADES as u64 + 1);
        let men = fields.need("men").and_then(|men| men.number(0..=most));
        let stayed = fields.maybe("stayed", Field::switch);
        let [enemy, name] = all(["army", "corps"].map(|key| fields.need(key)))?[..] else { return None };
        let theirs = self.seat(enemy)?;
        match self.units[theirs.0].find(name, "in that army")? {
            Unit::Corps(corps)
                if self.theatre[theirs].side != self.theatre[army].side
                    || theirs != army
                    || self.theatre.has_commands() =>
            {
                Some(Meeting { corps, day: day?, square: square?, men: men?, stayed: stayed?.unwrap_or(false) })
            }
            _ => name.refuse(
                "this is not another army's corps",
                "A meeting tells of one that the army has fought, faced or stood beside.",
            ),
        }
    }

    /// From the eve of day 1 to last night.
    pub(super) fn past_day(&self, field: Field<'_>) -> Option<u32> {
        let (date, theatre) = (field.date()?, &*self.theatre);
        let day = u32::try_from((date - theatre.date_of(0)).num_days()).ok().filter(|&day| day <= theatre.day);
        day.or_else(|| {
            let (first, last) = (words::date(theatre.date_of(0)), words::date(theatre.date_of(theatre.day)));
            let cause = format!("{} is not among the days played", words::date(date));
            field.refuse(cause, format!("Give a date from {first} to {last}, or a later date for the theatre."))
        })
    }
}

/// Puts these brigades at the head of the column. The rest follow as before (rule 3.4).
fn lead_with(column: &mut [BrigadeId], leading: &[BrigadeId]) {
    column.sort_by_cached_key(|brigade| leading.iter().position(|leader| leader == brigade).unwrap_or(usize::MAX));
}
