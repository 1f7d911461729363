//! Orders that lean on another corps' order: "HQ goes with Ney", "Victor too".

use std::collections::BTreeMap;

use super::{draft::Draft, names::Names, roster::Form, statements::Statement, tag::Tag, tokens::Slip};
use crate::{
    forces::{Task, Unit},
    ground::Square,
    rules::Verb,
};

#[derive(Clone, Debug)]
pub struct Company {
    /// None for "with him", which is the corps of the order above.
    pub whom: Option<Vec<Unit>>,
    /// It goes with the other, and does not follow, join or support it.
    pub is_beside: bool,
    /// It goes to where the other will be, and takes nothing else from its order.
    pub joins: bool,
    /// Rule 20.4 is on, and this is its order.
    pub follows: bool,
    pub slip: Slip,
}

/// Fills in each such order of one day, from the order that it leans on.
pub fn resolve(names: &Names, statements: &mut [Statement]) {
    for place in 0..statements.len() {
        let (above, [statement, ..]) = statements.split_at_mut(place) else { continue };
        // After "Ney to Gotha and Victor to Halle", "with him" may be either.
        let is_either = matches!(&*above, [.., one, other] if one.sentences.end > other.sentences.start
            && other.sentences.end <= statement.sentences.start
            && [one, other].iter().all(|own| own.subject.form == Some(Form::Commander) && own.drafts.iter().any(|(_, draft)| draft.has_places())));
        let above = above.last().and_then(|above| above.drafts.first());
        for (unit, draft) in &mut statement.drafts {
            // "Others the same" is likelier to mean no change.
            let is_rest = statement.for_the_rest
                && draft.ditto.as_ref().is_some_and(|(word, _)| *word == Tag::Same)
                && draft.verb.is_none();
            if is_rest {
                statement.doubts.extend(draft.ditto.take().filter(|_| above.is_some()).map(|(_, slip)| slip));
                draft.unchanged = true;
            }
            let is_along = *unit == names.headquarters() && draft.ditto.is_some();
            statement.doubts.extend(copy_ditto(draft, above.map(|(_, draft)| draft), is_along));
            if is_along && draft.has_places() && draft.verb != Some(Verb::Retreat) {
                (draft.verb, draft.order.then) = (None, None);
            }
            let is_either = is_either && !draft.has_places();
            if let Some(company) = draft.company.as_mut().filter(|company| company.whom.is_none()) {
                statement.doubts.extend(is_either.then(|| company.slip.clone()));
                company.whom = Some(Vec::from_iter(above.map(|&(unit, _)| unit).filter(|above| above != unit)));
            }
        }
    }
    // A headquarters that shares an order only goes along.
    for statement in statements.iter_mut().filter(|statement| statement.drafts.len() > 1) {
        for (_, draft) in
            statement.drafts.iter_mut().filter(|(unit, draft)| *unit == names.headquarters() && draft.has_places())
        {
            draft.verb = draft.verb.filter(|&verb| verb == Verb::Retreat);
            draft.order = Default::default();
        }
    }
    let own_orders =
        statements.iter().flat_map(|statement| statement.drafts.iter().map(move |own| (statement.for_the_rest, own)));
    let (rest, named): (Vec<_>, Vec<_>) =
        own_orders.filter(|(_, (_, draft))| !draft.is_only_clauses()).partition(|&(is_rest, _)| is_rest);
    let mut given: BTreeMap<_, _> = rest.into_iter().chain(named).map(|(_, own)| own.clone()).collect();
    // The headquarters may go with a corps that itself goes with another.
    for is_headquarters in [false, true] {
        for statement in statements.iter_mut() {
            let mut brought = Vec::new();
            for (unit, draft) in
                statement.drafts.iter_mut().filter(|(unit, _)| (*unit == names.headquarters()) == is_headquarters)
            {
                if let Some(company) = draft.company.take() {
                    let is_sure = keep_company(names, (*unit, draft), &company, &given, &mut brought);
                    statement.doubts.extend((!is_sure).then_some(company.slip));
                    given.insert(*unit, draft.clone());
                }
            }
            statement.drafts.extend(brought);
        }
    }
}

fn copy_ditto(draft: &mut Draft, above: Option<&Draft>, is_along: bool) -> Option<Slip> {
    let (word, slip) = draft.ditto.take()?;
    let lacks_place = draft.verb.is_some_and(|verb| verb.is_march() && verb != Verb::Retreat) && !draft.has_places();
    let lacks_verb = draft.verb.is_none_or(|verb| verb == Verb::Move && word == Tag::Same && draft.has_places())
        && !draft.stays
        && !draft.unchanged;
    if let Some(above) = above.filter(|_| draft.has_places()) {
        draft.end_like(above);
    }
    let is_complete = draft.company.is_some() || !(lacks_place || lacks_verb);
    // "Attack Gotha (ditto)" may stand for what else the order above has.
    let mut says_more = false;
    if let Some(above) = above.filter(|_| word == Tag::Same && !is_along && (is_complete || draft.has_places())) {
        let old = draft.order.clone();
        let holds = above.order.then.or(above.verb).filter(|&verb| verb == Verb::Hold);
        draft.order.then = old.then.or(holds.filter(|_| is_complete && draft.verb == Some(Verb::Move)));
        draft.order.fall_back = old.fall_back.or(above.order.fall_back);
        says_more = draft.order != old || above.route().len() > 1 && draft.route().len() == 1;
    }
    if is_complete {
        return says_more.then_some(slip);
    }
    let Some(above) = above.filter(|above| !above.unchanged) else {
        draft.unchanged |= draft.says_nothing();
        return (above.is_none() && word == Tag::Ditto && draft.unchanged).then_some(slip);
    };
    if draft.has_places() {
        draft.verb = above.verb.filter(|&verb| !is_along && (word == Tag::Same || verb.is_march()));
        let then = above.order.then.or(above.verb.filter(|verb| !verb.is_march() && above.has_places()));
        let is_more = draft.order.then.is_none() && then == Some(Verb::Hold) && !is_along;
        draft.order.then = draft.order.then.or(then.filter(|_| is_more && draft.verb.is_none_or(Verb::is_march)));
        let is_unclear = word == Tag::Ditto && (is_more || draft.verb.is_some_and(|verb| verb != Verb::Move));
        return (is_unclear || says_more || !is_along && !above.order.tasks.is_empty()).then_some(slip);
    }
    // Of "Ney holds Gotha, Victor too" nobody can say whether Victor is to go there.
    let is_clear = word == Tag::Ditto
        && draft.verb.is_none_or(|verb| verb == above.verb.unwrap_or(Verb::Move) || is_along)
        && (!above.has_places() || above.verb.is_none_or(Verb::is_march));
    let places = if is_clear || above.verb.is_none_or(Verb::is_march) { above.route() } else { Vec::new() };
    draft.march(draft.verb.or(above.verb), places);
    (draft.stays, draft.order.then) = (above.stays, draft.order.then.or(above.order.then));
    draft.order.fall_back = draft.order.fall_back.or(above.order.fall_back).filter(|_| !is_along);
    // One that names a brigade, a post or a bridge cannot be meant for two.
    let is_shared = |task: &&Task| {
        use Task::*;
        matches!(
            task,
            Resupply | Support(_) | Besiege(_) | StartAt(_) | If { .. } | Forced | Pursue | ToTheGuns | Entrench
        )
    };
    let tasks = if is_along { &[][..] } else { &above.order.tasks };
    tasks.iter().filter(is_shared).for_each(|task| draft.ask(task.clone()));
    (!is_clear || !tasks.iter().all(|task| is_shared(&task))).then_some(slip)
}

/// False if the reading is a guess. `brought` takes the orders of those who come along.
fn keep_company(
    names: &Names,
    (unit, draft): (Unit, &mut Draft),
    company: &Company,
    given: &BTreeMap<Unit, Draft>,
    brought: &mut Vec<(Unit, Draft)>,
) -> bool {
    let (theatre, whom) = (names.theatre, company.whom.as_deref().unwrap_or_default());
    let is_headquarters = unit == names.headquarters();
    if let (&[Unit::Corps(leader)], true) = (whom, company.follows && !draft.has_places())
        && draft.verb.is_none_or(|verb| verb == Verb::Move || !verb.is_march())
    {
        (draft.verb, draft.stays, draft.continues) = (draft.verb.filter(|verb| !verb.is_march()), true, false);
        draft.ask(Task::Follow(theatre[leader].name.clone()));
        return true;
    }
    let route_of = |other: Unit| -> Vec<Square> {
        let route = match given.get(&other).filter(|order| !order.unchanged && (order.has_places() || !order.continues))
        {
            Some(order) if order.verb == Some(Verb::Retreat) && !order.has_places() => vec![theatre[names.army].base],
            Some(order) => order.route(),
            None => theatre.order_of(other).via.clone(),
        };
        if route.is_empty() { Vec::from_iter(theatre.square_of(other)) } else { route }
    };
    let leader = whom.first().and_then(|other| given.get(other));
    let leaders_verb = leader.and_then(|order| order.verb).filter(|verb| verb.is_march());
    // "With Ney, by way of Halle" ends where Ney does.
    if let Some(leader) = leader.filter(|leader| draft.has_places() && leader.has_places()) {
        draft.end_like(leader);
    }
    let goal = draft.route().last().copied();
    let stands = draft.verb.is_some_and(|verb| !verb.is_march());
    let end_of = |other: Unit| route_of(other).last().copied();
    let is_apart = whom.iter().all(|&other| end_of(other) != goal.or(theatre.square_of(unit)));
    // "Victor follows and digs in", "I stay here with Ney".
    let is_torn = is_apart && goal.is_none() && (stands && leader.is_some() || draft.is_in_place);
    if is_torn && stands {
        draft.order.then = draft.verb.take();
    }
    if goal.is_some() || stands && !is_headquarters && !is_torn {
        let goal = goal.or(theatre.square_of(unit));
        let left_behind = |other: &&Unit| {
            company.is_beside && !given.contains_key(other) && route_of(**other).last().copied() != goal
        };
        for &other in whom.iter().filter(left_behind) {
            let mut order = Draft::default();
            let verb = draft.verb.filter(|&verb| other != names.headquarters() || verb == Verb::Retreat);
            order.march(verb, draft.route());
            order.order.then = draft.order.then.filter(|_| other != names.headquarters());
            brought.push((other, order));
        }
        let is_one_march = whom.first().is_some_and(|&other| route_of(other).last().copied() == goal);
        let is_led_in = !is_headquarters
            && is_one_march
            && draft.verb.is_none()
            && leaders_verb.is_some_and(|verb| verb != Verb::Move);
        if is_led_in && company.is_beside {
            draft.verb = leaders_verb;
        }
        let is_parted = is_headquarters
            && company.is_beside
            && leader.is_some()
            && !whom.iter().any(|&other| {
                goal.is_some_and(|goal| route_of(other).contains(&goal) || theatre.square_of(other) == Some(goal))
            });
        // "To meet Ney at Gotha" may send Ney there too.
        let is_shared = company.joins || draft.verb.is_some_and(Verb::seeks_battle);
        let is_left_out = is_apart && !company.is_beside && leader.is_none() && is_shared && !whom.is_empty();
        return brought.iter().all(|&(other, _)| other == names.headquarters())
            && !is_left_out
            && (!is_led_in || company.is_beside)
            && !is_parted;
    }
    let Some(&other) = whom.first() else { return false };
    let mut route = route_of(other);
    if company.joins && !is_headquarters {
        route.drain(..route.len().saturating_sub(1));
    }
    let is_there = route.len() == 1 && route.first().copied() == theatre.square_of(unit);
    let is_one_way = whom.iter().all(|&next| route_of(next).last() == route.last())
        && leader.is_none_or(|order| order.company.is_none());
    let verb =
        draft.verb.filter(|&verb| verb != Verb::Move && verb.is_march()).or(leaders_verb.filter(|_| !is_headquarters));
    if !is_headquarters && !company.joins {
        draft.order.then = draft
            .order
            .then
            .or(leader.and_then(|order| order.order.then.or(order.verb.filter(|verb| !verb.is_march()))));
    }
    (draft.stays, draft.continues) = (is_there, false);
    if is_there {
        draft.march(None, Vec::new())
    } else {
        draft.march(verb.or(Some(Verb::Move)), route)
    }
    // To join an attack may be to share it.
    let is_a_meeting = company.joins && !is_there && leaders_verb.is_none_or(|verb| verb == Verb::Move);
    is_one_way
        && !is_torn
        && (is_headquarters || is_a_meeting || company.is_beside && leader.is_some_and(Draft::has_places))
}
