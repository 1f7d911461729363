//! An army's `commands`, and what its chief has heard from them (section 21).

use super::{
    Reading,
    army::{self, Ground, Post, SEAT_KEYS},
    under_way::{UnderWay, read_order},
};
use crate::{
    engine::chain::Return,
    files::{
        directory::Directory,
        limits,
        yaml::{Field, Fields, all},
    },
    forces::{ArmyId, BrigadeId, BrigadeState, Commander, Corps, CorpsId, Player, Returned, Unit},
    ground::Square,
    input::order_of_battle::{self, ListedCorps},
};

const KEYS: [&[&str]; 3] =
    [&["name", "commander", "corps", "player", "headquarters|hq", "base"], SEAT_KEYS[0], SEAT_KEYS[1]];

/// A command before it has its place in a theatre.
pub struct ListedCommand<'a> {
    pub fields: Fields<'a>,
    pub name: String,
    pub commander: Commander,
    pub player: Option<Player>,
    /// With whether it is still to come. None leaves it with the chief's.
    pub headquarters: Option<(Square, bool)>,
    pub base: Option<Square>,
    /// Their places in the army's order of battle.
    pub corps: Vec<usize>,
}

/// With the first corps that is on the map, or else with the first to arrive (rule 21.5).
pub fn headquarters_among<'p, 'a: 'p>(posts: impl Iterator<Item = &'p Post<'a>>) -> Option<(Square, bool)> {
    posts.min_by_key(|post| post.arrives.map(|(_, date)| date)).map(|post| (post.square, post.arrives.is_some()))
}

impl Reading<'_> {
    pub(super) fn commands<'a>(
        &mut self,
        army: &Fields<'a>,
        corps: &[(ListedCorps, Option<Post<'a>>)],
        ground: Option<Ground<'_>>,
    ) -> Option<Vec<ListedCommand<'a>>> {
        let places = Directory::places(corps.iter().map(|(corps, _)| &corps.name));
        let mut holders: Vec<Option<String>> = vec![None; corps.len()];
        let command = |field: Field<'a>| {
            super::within(field, &mut self.armies, 1, limits::ARMIES, "armies and commands")?;
            let fields = field.fields("a command", &KEYS.concat())?;
            let name = fields.need("name").and_then(|it| self.army_names.claim_name(it, "armies or commands"));
            let listed = |item: Field<'_>| {
                let place = places.find(item, "in this army")?;
                let Some(other) = holders[place].replace(name.clone().unwrap_or_default()) else { return Some(place) };
                let cause = format!("{} is in {other} already (rule 21.1)", corps[place].0.name);
                item.refuse(cause, "List it once, under one command.")
            };
            let mut own = all(fields.items("corps").map(listed))?;
            own.sort_unstable();
            let [headquarters, base] = army::camps(&fields, ground);
            // A command of one corps is that corps' general's.
            let general = if let [only] = own[..] { corps[only].0.commander.clone() } else { Commander::default() };
            let posts = own.iter().filter_map(|&place| corps[place].1.as_ref());
            Some(ListedCommand {
                name: name?,
                commander: fields.or("commander", general, order_of_battle::commander)?,
                player: fields.maybe("player", army::player)?,
                headquarters: headquarters?.map(|square| (square, false)).or_else(|| headquarters_among(posts)),
                base: base?,
                corps: own,
                fields,
            })
        };
        all(army.items("commands").map(command))
    }
}

impl UnderWay<'_> {
    /// In place of his commands as they stand.
    pub(super) fn returns(&mut self, chief: ArmyId, fields: &Fields<'_>) {
        let Some(_) = fields.get("returns") else { return };
        let papers: Vec<_> = fields.items("returns").filter_map(|field| self.return_in(chief, field)).collect();
        let own = &mut self.theatre[chief];
        own.returns.clear();
        for Return { from, day, headquarters, corps, .. } in papers {
            own.returns.extend(corps.into_iter().map(|(id, corps)| (id, Returned { day, corps })));
            own.posts.insert(from, (day, headquarters));
        }
    }

    pub(super) fn return_in(&self, chief: ArmyId, field: Field<'_>) -> Option<Return> {
        let keys = ["command", "date", "headquarters|hq", "corps", "meetings", "bridges_seen", "fighting"];
        let fields = field.fields("a return", &keys)?;
        let name = fields.need("command")?;
        let from = self.seat(name)?;
        if self.theatre[from].chief != Some(chief) {
            return name.refuse("this is no command of that army", "Name one of those under its \"commands:\".");
        }
        Some(Return {
            from,
            day: self.past_day(fields.need("date")?)?,
            headquarters: self.places.read(fields.need("headquarters")?)?,
            corps: all(fields.entries("corps").into_iter().map(|(name, field)| self.as_returned(from, name, field)))?,
            met: all(fields.items("meetings").map(|field| self.meeting(chief, field)))?,
            bridges: super::bridges::read(&fields, "bridges_seen", &self.theatre.map),
            fighting: all(fields.items("fighting").map(|it| it.text().map(crate::files::typed::one_line)))?,
        })
    }

    pub(super) fn corps_of_army(&self, seat: ArmyId, name: Field<'_>) -> Option<CorpsId> {
        let unit = self.units[self.theatre.host(seat).0].find(name, "in this army")?;
        unit.corps().or_else(|| name.refuse("the headquarters is no corps", "Name a corps."))
    }

    fn as_returned(&self, from: ArmyId, name: Field<'_>, field: Field<'_>) -> Option<(CorpsId, Corps)> {
        let keys = ["at|square", "arrives", "commander", "order", "released", "men", "guns", "states"];
        let (id, fields) = (self.corps_of_army(from, name)?, field.fields("a corps in a return", &keys)?);
        let mut corps = Corps { army: from, away: Vec::new(), ..Returned::of(&self.theatre[id], 0).corps };
        let square = fields.maybe("at", |at| self.places.read(at))?;
        let day = fields.maybe("arrives", |date| army::day_due(date, self.theatre.start))?;
        (corps.square, corps.due) = army::whereabouts(square, day);
        corps.commander = fields.maybe("commander", order_of_battle::commander)?.unwrap_or_default();
        corps.released = fields.maybe("released", Field::switch)?.unwrap_or_default();
        let states = BrigadeState::ALL.map(|state| (state.name(), Some(state)));
        let states: Vec<_> = states.into_iter().chain([("detached", None)]).collect();
        let rows = fields.items("men").zip(fields.items("guns")).zip(fields.items("states"));
        for ((brigade, place), ((men, guns), state)) in corps.brigades.iter_mut().zip(0..).zip(rows) {
            (brigade.men, brigade.guns) = (men.number(0..=limits::MEN)?, guns.number(0..=limits::GUNS)?);
            let state = state.choice(&states)?;
            brigade.state = state.unwrap_or_default();
            corps.away.extend(state.is_none().then_some(BrigadeId(place)));
        }
        corps.order = Default::default();
        if let Some(order) = fields.get("order") {
            // It is read as from where the return put the corps.
            let mut then = self.theatre.clone();
            then[id] = corps.clone();
            corps.order = read_order(order, &then, then.host(from), Unit::Corps(id))?;
        }
        Some((id, Returned::of(&corps, 0).corps))
    }
}
