//! One theatre of a scenario: its map, its two sides, and its corps in their squares (rule 1.1).

use std::collections::HashMap;

use super::{
    Reading,
    army::{self, ListedArmy, Post},
    cupboard, glossary, mail, period, seniority,
    shelf::GAMES,
    stores,
    under_way::{UnderWay, days_played},
    victory, within,
};
use crate::{
    engine::Theatre,
    files::{
        limits,
        yaml::{Field, Fields, all},
    },
    forces::{Army, ArmyId, Corps, CorpsId, Side},
    ground::Map,
    input::{map::Places, order_of_battle::counted, settings},
    names,
    rules::{Rules, Squares},
    words,
};

const KEYS: [&[&str]; 4] = [
    &["name", "date", "map", "rules", "victory", "letters", "rulings", "seniority", "ended"],
    &["boards", "figures", "boards_laid", "bridges"],
    &period::OWN_KEYS,
    &["armies"],
];

impl Reading<'_> {
    pub(super) fn theatre<'f>(&mut self, index: usize, field: Field<'f>) -> Option<(Theatre, Fields<'f>)> {
        let fields = field.fields("a theatre", &KEYS.concat())?;
        let rules = fields.get("rules").map_or(self.rules.clone(), |field| self.settings(field));
        let name = fields.need("name").and_then(|field| self.theatre_names.claim_name(field, "theatres"));
        let day = fields.get("date").and_then(|field| days_played(field, self.start));
        let map = fields.need("map").and_then(|field| self.map(field));
        let places = map.as_ref().map(Places::of);
        let listed = counted(fields.need("armies")?, limits::ARMIES, "armies")?;
        within(field, &mut self.armies, listed.len(), limits::ARMIES, "armies")?;
        let ground = map.as_ref().zip(places.as_ref());
        let armies = all(listed.into_iter().map(|field| self.army(field, ground, rules.points)))?;
        let (sides, mut map, name) = (sides(field, &armies)?, map?, name.unwrap_or_default());
        fields.get("map")?.adopt(settings::check_on(&map, rules.table.squares))?;
        self.warn_of_a_bare_table(field, &rules);
        if map.name.is_empty() {
            map.name.clone_from(&name);
        }
        let mut theatre = Theatre::new(name, String::new(), self.start, rules, map, sides);
        theatre.day = day.unwrap_or(0);
        theatre.options.bridges = super::bridges::read(&fields, "bridges", &theatre.map);
        let places = places?;
        let commands = armies.iter().flat_map(|army| &army.commands).map(|command| &command.fields);
        let seats = armies.iter().map(|army| &army.fields).chain(commands);
        let sent = seats.zip(0..).filter_map(|(fields, id)| Some((fields.get("mail")?, (index, ArmyId(id)))));
        self.mail.extend(sent.filter_map(|(field, army)| mail::read(field, &theatre, army)));
        self.muster(&mut theatre, armies, fields.get("seniority"), &places);
        let mut under_way = UnderWay::new(&mut theatre, &places);
        fields
            .items("rulings")
            .for_each(|field| _ = under_way.ruling(field, &mut |field| self.shelf.fetch(field, GAMES)));
        theatre.ended = fields.is_on("ended");
        theatre.options.victory = fields.get("victory").and_then(|field| victory::read(field, &theatre, &places));
        theatre.glossary = fields.get("letters").and_then(|field| glossary::read(field, &theatre)).unwrap_or_default();
        self.warnings.extend(super::unserved_arms(&theatre).map(|(cause, cure)| field.fault(cause, cure)));
        theatre.cupboard.last_laid = cupboard::last_laid(&fields, &places).into();
        Some((theatre, fields))
    }

    /// Once for all the theatres that share it. A few inches are no more than a margin.
    fn warn_of_a_bare_table(&mut self, field: Field<'_>, rules: &Rules) {
        let top = rules.tabletop();
        let ([long, short], board) = (top.size.inches(), top.board_inches());
        let filled = Squares::new((long / board + 0.01) as u16, (short / board + 0.01) as u16);
        let cause = format!("with {} squares, the table is {}", top.squares, top.in_boards());
        if filled != top.squares && self.warnings.iter().all(|warning| warning.cause != cause) {
            self.warnings.push(field.fault(cause, "To use all of it, give table.squares the table's own shape."));
        }
    }

    /// Puts the armies on the map. Only then can their orders be read, and what they know of one another.
    fn muster(
        &mut self,
        theatre: &mut Theatre,
        armies: Vec<ListedArmy<'_>>,
        ranks: Option<Field<'_>>,
        places: &Places,
    ) {
        let (mut posts, mut army_fields, mut away) = (Vec::new(), Vec::new(), Vec::new());
        let (hosts, mut commands) = (armies.len(), Vec::new());
        for (listed, id) in armies.into_iter().zip((0..).map(ArmyId)) {
            let side =
                if names::key(&listed.side) == names::key(&theatre.sides[0]) { Side::First } else { Side::Second };
            let army = Army::new(listed.name, side, listed.commander, listed.headquarters, listed.base);
            theatre.armies.push(Army { player: listed.player, absent: listed.is_absent, ..army });
            let first = theatre.corps.len();
            away.extend(listed.away.into_iter().map(|brigade| (first, brigade)));
            for (corps, post) in listed.corps {
                let day = post.as_ref().and_then(|post| army::day_due(post.arrives?.0, theatre.start));
                let (square, due) = army::whereabouts(post.as_ref().map(|post| post.square), day);
                posts.extend(post.map(|post| (CorpsId(theatre.corps.len()), post)));
                theatre
                    .corps
                    .push(Corps { due, ..Corps::new(corps.name, id, side, corps.commander, corps.brigades, square) });
            }
            for command in listed.commands {
                let seat = ArmyId(hosts + commands.len());
                command.corps.iter().for_each(|place| theatre.corps[first + place].army = seat);
                let (headquarters, absent) = command.headquarters.unwrap_or((listed.headquarters, false));
                let base = command.base.unwrap_or(listed.base);
                let bare = Army::new(command.name, side, command.commander, headquarters, base);
                commands
                    .push((Army { player: command.player, chief: Some(id), absent, ..bare }, (seat, command.fields)));
            }
            army_fields.push((id, listed.fields));
        }
        for (command, fields) in commands {
            theatre.armies.push(command);
            army_fields.push(fields);
        }
        let (garrisons, detachments): (Vec<_>, Vec<_>) =
            away.into_iter().partition(|(_, brigade)| brigade.is_garrison());
        posts.extend(detachments.into_iter().filter_map(|(first, brigade)| brigade.detach(theatre, first)));
        let mut held = HashMap::new();
        for (id, post) in posts.iter().filter(|(id, _)| theatre[*id].due.is_none()) {
            let (first, count) = held.entry(post.square).or_insert((*id, 0));
            *count += 1;
            self.check_room(theatre, [*first, *id], *count, post);
        }
        for (first, brigade) in garrisons {
            brigade.garrison(theatre, first, |square| held.get(&square).map(|&(corps, _)| corps));
        }
        ranks.into_iter().for_each(|field| seniority::read(field, theatre, &mut posts));
        for (id, fields) in &army_fields {
            stores::read(theatre, *id, fields, places, &mut self.warnings);
            let seen = super::bridges::read(fields, "bridges_seen", &theatre.map);
            theatre.options.bridges_known.extend((!seen.is_empty()).then_some((*id, seen)));
        }
        let mut under_way = UnderWay::new(theatre, places);
        posts.iter().for_each(|(id, post)| under_way.corps(*id, post));
        under_way.standing_orders(&army_fields);
        under_way.theatre.muster_commands();
        army_fields.iter().for_each(|(id, fields)| under_way.army(*id, fields));
        army_fields.iter().take(hosts).for_each(|(id, fields)| under_way.returns(*id, fields));
    }

    /// Rules 4.4 and 4.5, for the first corps in a square and the latest of `count`.
    fn check_room(&mut self, theatre: &Theatre, pair: [CorpsId; 2], count: u32, post: &Post<'_>) -> Option<()> {
        let ([first, latest], room) = (pair.map(|id| &theatre[id]), theatre.rules.stacking);
        let both = || format!("{} and {} are both at {}", first.name, latest.name, post.square);
        if first.side != latest.side {
            return post
                .field
                .refuse(format!("{}, and enemies never share a square (rule 4.5)", both()), "Move one of them.");
        }
        if count > room && !latest.is_detachment {
            let cause = format!("{}, which has room for {room} corps (rule 4.4)", both());
            if theatre.day == 0 {
                return post.field.refuse(cause, "Move one of them, or raise stacking.");
            }
            self.warnings.push(post.field.fault(cause, "That is right only after a retreat (rule 8.2)."));
        }
        Some(())
    }

    fn map(&mut self, field: Field<'_>) -> Option<Map> {
        // Past the limit no further map is read.
        within(field, &mut self.squares, 0, limits::SQUARES, "squares")?;
        let map = self.shelf.map(field)?;
        within(field, &mut self.squares, map.area(), limits::SQUARES, "squares").map(|()| map)
    }
}

/// In the order first named.
fn sides(theatre: Field<'_>, armies: &[ListedArmy<'_>]) -> Option<[String; 2]> {
    let mut sides: Vec<String> = Vec::new();
    for army in armies {
        if sides.iter().any(|side| names::key(side) == names::key(&army.side)) {
            continue;
        }
        if sides.len() == Side::BOTH.len() {
            let cause = format!("{} is a third side, and a theatre has two (rule 1.1)", army.side);
            return army.fields.get("side")?.refuse(cause, format!("Put the army on {}.", words::choices(&sides)));
        }
        sides.push(army.side.clone());
    }
    let cause = format!("all the armies here are {}, and a theatre has two sides (rule 1.1)", words::list(&sides));
    sides.try_into().ok().or_else(|| theatre.refuse(cause, "Add an army of the other side."))
}
