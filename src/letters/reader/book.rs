//! Stage 8: the orders of one letter, by day and corps: each checked, and no corps ordered twice.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    company, dates, doubts,
    draft::{Claims, Draft},
    message::Enclosure,
    names::Names,
    reading::{Account, Reading},
    roster::Form,
    statements::{Section, Statement},
    subjects,
    tag::Tag,
    tokens::{Cursor, Slip},
};
use crate::{
    engine::{Theatre, chain::Transfer, manoeuvre, options, orders},
    fault::Fault,
    forces::{Order, Task, Unit},
    ground::{Direction, Square, Way},
    rules::Verb,
};

/// For which day a letter is taken, where it does not say or cannot be right.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dating {
    /// The day for orders that stand under no date, if it is not the next.
    pub undated_day: Option<u32>,
    /// Orders whose own date cannot be are for the next day.
    pub any_date: bool,
}

struct Given {
    /// None for no change.
    order: Option<Order>,
    line: usize,
    /// Whom the order was given to: all corps, the rest, or it by name.
    subject: Tag,
}

pub struct Book<'a> {
    names: &'a Names<'a>,
    standing: BTreeMap<Unit, Order>,
    dating: Dating,
    /// That of the last date so far. "Orders for 2 August attached" dates the attachment.
    day: Option<u32>,
    given: BTreeMap<(u32, Unit), Given>,
}

impl<'a> Book<'a> {
    pub fn new(names: &'a Names<'a>, dating: Dating) -> Self {
        // "No change" to a distant corps means the order that is on its way there.
        let mut standing = orders::standing(names.theatre);
        standing
            .extend(options::on_the_road(names.theatre).map(|(corps, order, _)| (Unit::Corps(corps), order.clone())));
        Self { names, standing, dating, day: None, given: BTreeMap::new() }
    }

    /// For one order that comes in no letter.
    pub fn alone(names: &'a Names<'a>, unit: Unit) -> Self {
        let standing = [(unit, names.theatre.order_of(unit).clone())].into();
        Self { names, standing, dating: Dating::default(), day: None, given: BTreeMap::new() }
    }

    pub fn close(self, reading: &mut Reading, file: Option<&str>) {
        for (&(day, unit), given) in &self.given {
            reading.days.entry(day).or_default().extend(given.order.clone().map(|order| (unit, order)));
        }
        for (&day, orders) in &reading.days {
            if let Err((unit, fault)) = manoeuvre::check_ring(self.names.theatre, day, orders) {
                let line = self.given.get(&(day, unit)).map(|given| given.line);
                reading.faults.push(Fault { file: file.map(str::to_owned), line, ..fault });
            }
        }
    }

    pub fn enter(&mut self, mut section: Section, account: &mut Account, reading: &mut Reading) {
        let theatre = self.names.theatre;
        if let Some(dated) = &section.date {
            let day = match dated.phrase.date {
                Some(date) => dates::day_of(date, theatre)
                    .map_err(|fault| Some(dated.phrase.at.blame(fault).up_to(dated.phrase.end))),
                None => Err(dated.phrase.doubt.clone()),
            };
            let is_heeded =
                !self.dating.any_date && (!section.is_empty() || dated.phrase.date.is_none() || dated.is_for);
            self.day = day.map_err(|slip| account.doubts.extend(slip.filter(|_| is_heeded))).ok();
            reading.dated = true;
        }
        if section.is_empty() {
            return;
        }
        let day = self.day.or(self.dating.undated_day).unwrap_or(theatre.day + 1);
        reading.days.entry(day).or_default();
        for enclosure in section.enclosures {
            match enclosure {
                Enclosure::Address => {}
                Enclosure::Message(to, text) => {
                    reading.messages.push(options::Message { from: self.names.army, to, day, text })
                }
                Enclosure::Transfer(corps, to) => {
                    reading.own_corps += corps.len();
                    reading.transfers.extend(corps.into_iter().map(|corps| Transfer { corps, to, day }));
                }
            }
        }
        company::resolve(self.names, &mut section.statements);
        let had_drafts = Vec::from_iter(section.statements.iter().map(|own| !own.drafts.is_empty()));
        gather_clauses(&mut section.statements);
        drop_repeats(&mut section.statements);
        for (gathered, _) in
            section.statements.iter().zip(had_drafts).filter(|(own, had)| *had && own.drafts.is_empty())
        {
            account.note(gathered.sentences.clone(), "a part of another order");
        }
        drop_preambles(&mut section.statements);
        section.statements.sort_by_key(|statement| statement.for_the_rest);
        for Statement { subject, drafts, for_the_rest, mut doubts, sentences } in section.statements {
            // "All three regular divisions" is clear if just three are left.
            let is_left = |(unit, _): &&(Unit, Draft)| !self.given.contains_key(&(day, *unit));
            match subjects::count(subject)
                .filter(|&count| for_the_rest || subject.key == "all" && (1..count).contains(&drafts.len()))
            {
                Some(count) if count == drafts.iter().filter(is_left).count() => {
                    doubts.retain(|slip| subject.doubt.as_ref().is_none_or(|own| own.fault != slip.fault));
                }
                Some(_) if doubts.is_empty() => doubts.push(doubts::of_count(subject)),
                _ => {}
            }
            // "1 Prussian" is one slip from "1 Russian", and no sign of whose letter it is.
            let is_mended =
                subject.doubt.is_some() && subject.units.len() == 1 && subject.form == Some(Form::Commander);
            let barred =
                drafts.iter().find_map(|&(unit, _)| orders::check_writer(theatre, self.names.army, unit).err());
            if let Some(slip) = barred.map(|fault| subject.at.blame(fault).up_to(subject.end)) {
                account.strangers.push((*slip.fault).clone());
                account.doubts.push(slip);
                continue;
            }
            // "Ney attacks Jena", from Ney, is no order to his staff alone.
            let is_rash = |(unit, draft): &(Unit, Draft)| {
                *unit == self.names.headquarters() && draft.verb.is_some_and(Verb::seeks_battle)
            };
            if subject.form == Some(Form::Commander) && drafts.iter().any(is_rash) {
                let cause = format!("\"{}\" is your headquarters, which does not fight", subject.typed());
                let cure = theatre.words().say("Name each {corps} that is to go, or write \"everyone\".");
                account.doubts.push(subject.slip(cause, cure));
                continue;
            }
            let is_stranger = subject.tag == Tag::Corps && (subject.units.is_empty() || is_mended);
            account.strangers.extend(subject.doubt.iter().filter(|_| is_stranger).map(|slip| (*slip.fault).clone()));
            reading.own_corps += usize::from(subject.tag == Tag::Corps && !is_stranger);
            let was_in_doubt = !doubts.is_empty();
            for (unit, draft) in drafts {
                if for_the_rest && self.given.get(&(day, unit)).is_some_and(|given| given.subject != Tag::Others) {
                    continue;
                }
                let (order, doubt) = self.checked((day, unit), draft, subject.at);
                // An order that is in doubt already fails its checks for that reason.
                doubts.extend(doubt.filter(|_| !was_in_doubt).map(|slip| slip.up_to(subject.end)));
                let Some(order) = order else { continue };
                let plain = order
                    .as_ref()
                    .map_or("no change".into(), |order| order.plain(&theatre.map, theatre.as_corps(unit)));
                account.note(sentences.clone(), &format!("{}: {plain}", theatre.name_of(unit)));
                let given = Given {
                    order,
                    line: subject.at.line().map_or(0, |line| line.number),
                    subject: if for_the_rest { Tag::Others } else { subject.tag },
                };
                doubts.extend(self.give((day, unit), given, subject.at).map(|slip| slip.up_to(subject.end)));
            }
            account.doubts.extend(doubts);
        }
    }

    /// Of two orders, the best reading keeps the one that names the corps, or else the later, unless that has an "if".
    fn give(&mut self, (day, unit): (u32, Unit), new: Given, at: Cursor) -> Option<Slip> {
        let Some(old) = self.given.get_mut(&(day, unit)).filter(|old| old.order != new.order) else {
            self.given.insert((day, unit), new);
            return None;
        };
        let name = self.names.theatre.name_of(unit);
        let cause = match old.line == new.line {
            true => format!("{name} has two orders on line {}", new.line),
            false => format!("{name} has orders on lines {} and {}", old.line, new.line),
        };
        let is_conditional = || at.rest_of_line().words().any(|word| matches!(word.key(), "if" | "unless"));
        if new.subject != Tag::Everyone && !is_conditional() {
            *old = new;
        }
        Some(
            at.slip(
                cause,
                at.own_words()
                    .say("Keep the one that is meant. \"All other {corps_plural}\" orders those that are not named."),
            ),
        )
    }

    /// The order if there can be one, which is None for no change, and why it is in doubt.
    fn checked(&self, (day, unit): (u32, Unit), mut draft: Draft, at: Cursor) -> (Option<Option<Order>>, Option<Slip>) {
        let theatre = self.names.theatre;
        draft.imply_march(|town| theatre.square_of(unit).is_some_and(|here| theatre.are_next(here, town)));
        let mut claims = draft.claims.clone();
        let before = (theatre.day + 1..day).rev().find_map(|day| self.given.get(&(day, unit))?.order.as_ref());
        let standing = before.or(self.standing.get(&unit)).cloned().unwrap_or_default();
        let mut order = match draft.into_order(&standing, at) {
            Ok(order) => order,
            Err(slip) => return (None, Some(slip)),
        };
        let (sequence, site) = (std::mem::take(&mut claims.sequence), claims.site);
        order.iter_mut().for_each(|order| sequence.leave_garrison(theatre, unit, site, order));
        if day > theatre.day + 1 {
            // Nobody knows where it will be by then, so the start that he names becomes its first place.
            if let Some((order, start)) = order.as_mut().zip(std::mem::take(&mut claims).start) {
                order.via.insert(0, start);
            }
        }
        // A corps that is to stay where it is not is likeliest to be wanted there.
        if let Some((order, start)) = order.as_mut().zip(claims.start).filter(|(order, _)| !order.verb.is_march()) {
            order.via.extend((order.via.is_empty() && theatre.starting_point(unit) != Some(start)).then_some(start));
        }
        let order = match order.map(|order| orders::check(theatre, unit, day, order)).transpose() {
            Ok(order) => order,
            Err(fault) => return (None, Some(at.blame(fault))),
        };
        let meant = order.as_ref().unwrap_or(&standing);
        let fault =
            sequence.check(theatre, unit, site, meant).and_then(|()| check_claims(theatre, unit, &claims, meant));
        (Some(order), fault.err().map(|fault| at.blame(fault)))
    }
}

/// "Ney and Victor go to Gotha, Ney by way of Halle" gives Ney one order, and so does "both are to attack".
fn drop_repeats(statements: &mut [Statement]) {
    for place in 1..statements.len() {
        let (above, [statement, ..]) = statements.split_at_mut(place) else { continue };
        statement.drafts.retain(|(unit, later)| {
            let near = above.iter_mut().rev().take(4).filter(|above| {
                above.sentences.end >= statement.sentences.start && !above.for_the_rest && !statement.for_the_rest
            });
            near.flat_map(|above| &mut above.drafts)
                .find(|(own, _)| own == unit)
                .is_none_or(|(_, first)| !first.absorb(later))
        });
    }
}

/// "The army advances" and "both go scouting" only give their verb to a corps that is then told where.
fn drop_preambles(statements: &mut [Statement]) {
    let drafts = statements.iter().enumerate().flat_map(|(place, own)| own.drafts.iter().map(move |own| (place, own)));
    let placed: BTreeMap<_, _> =
        drafts.filter(|(_, (_, draft))| draft.has_places()).map(|(place, &(unit, _))| (unit, place)).collect();
    let (mut verbs, has_more) = (BTreeMap::new(), statements.len() > 2);
    for (place, statement) in statements.iter_mut().enumerate() {
        let is_shared = statement.drafts.len() > 1 && statement.doubts.is_empty();
        // "The Margrave is resolved to advance" heads the orders that say how.
        let subject = statement.subject;
        let is_in_person = matches!(subject.units[..], [Unit::Headquarters(_)]) && subject.form != Some(Form::Name);
        let is_a_flourish = place == 0 && has_more && (is_in_person || subject.has_word(&["army"]));
        statement.drafts.retain_mut(|(unit, draft)| {
            let is_told_later = is_shared && placed.get(unit).is_some_and(|&last| last > place)
                || is_a_flourish && draft.verb == Some(Verb::Move);
            let is_preamble = is_told_later && !draft.is_whole() && draft.verb.is_some() && !draft.has_clauses();
            match (is_preamble, draft.has_places()) {
                (true, _) => _ = verbs.insert(*unit, draft.verb),
                (_, true) => draft.verb = draft.verb.or(verbs.remove(unit).flatten()),
                _ => {}
            }
            !is_preamble
        });
    }
}

/// A sentence that gives a corps only tasks, or a place to fall back to, adds them to its order in another.
fn gather_clauses(statements: &mut [Statement]) {
    let mut extras = BTreeMap::<Unit, Draft>::new();
    for (unit, draft) in statements.iter().flat_map(|statement| &statement.drafts) {
        if draft.is_only_clauses() {
            extras.entry(*unit).or_default().add_clauses(draft);
        }
    }
    let mut ordered = BTreeSet::new();
    for (unit, draft) in statements.iter_mut().flat_map(|statement| &mut statement.drafts) {
        if let Some(extra) = extras.get(unit).filter(|_| !draft.is_only_clauses()) {
            // A corps' own place to fall back to wins over the one for all.
            let own = draft.order.fall_back;
            draft.add_clauses(extra);
            draft.order.fall_back = own.or(draft.order.fall_back);
            ordered.insert(*unit);
        }
    }
    for statement in statements {
        statement.drafts.retain(|(unit, draft)| !(draft.is_only_clauses() && ordered.contains(unit)));
        for (unit, draft) in statement.drafts.iter_mut().filter(|(_, draft)| draft.is_only_clauses()) {
            *draft = extras.get(unit).unwrap_or(draft).clone();
        }
    }
}

/// A writer who is wrong about where a corps is, or which way it goes, may have the wrong corps or square in mind.
fn check_claims(theatre: &Theatre, unit: Unit, claims: &Claims, order: &Order) -> Result<(), Fault> {
    let (name, map) = (theatre.name_of(unit), &theatre.map);
    let Some(from) = theatre.starting_point(unit) else { return Ok(()) };
    if let Some(start) = claims.start.filter(|&start| start != from) {
        let cause = format!("{name} is at {}, not {}", map.place(from), map.place(start));
        return Err(Fault::new(
            cause,
            format!(
                "Check which {corps} is meant. To send it there, write \"move {start}\".",
                corps = theatre.words().corps
            ),
        ));
    }
    let sites = order.tasks.iter().filter_map(|task| match task {
        Task::OpenDepot => Some(order.via.last().copied().unwrap_or(from)),
        Task::Garrison(brigade) => order.left_behind(*brigade).or_else(|| options::garrison_site(map, from, order)),
        _ => None,
    });
    if let Some(site) = claims.site.filter(|site| !sites.collect::<Vec<_>>().contains(site)) {
        let cause = format!("the order does not bring {name} to {}", map.place(site));
        return Err(Fault::new(cause, format!("Begin it with \"move {site}\".")));
    }
    let steps = || std::iter::once(&from).chain(order.steps()).zip(order.steps());
    if let Some((_, &off)) = steps().find(|&(&from, &to)| {
        claims.by_road
            && map.has_road(*order.via.last().unwrap_or(&from)) | map.has_road(from)
            && map.way(from, to) != Some(Way::Road)
    }) {
        let cause = format!("the quickest route for {name} leaves the road at {off}");
        return Err(Fault::new(cause, "Name the squares at which the road turns, or leave out the road."));
    }
    let goes = |way: Direction| steps().any(|(from, &to): (&Square, _)| from.side_facing(to) == Some(way));
    match claims.bearings.iter().find(|&&way| !goes(way)) {
        Some(way) => Err(Fault::new(
            format!("the order says {}, but no place in it lies {} of {name} at {from}", way.name(), way.name()),
            "Name the square that is meant. A1 is the north-west corner.",
        )),
        None => Ok(()),
    }
}
