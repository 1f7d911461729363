//! What a chief has heard from his commands, under the keys that a scenario gives it.

use std::collections::BTreeMap;

use super::{meeting, plain_orders, worth_saying};
use crate::{
    engine::{Theatre, chain::Return},
    files::yaml::{Node, Outline},
    forces::{ArmyId, BrigadeId, Corps, CorpsId, Unit},
    input::{order_of_battle::write::commander, scenario::bridges},
};

/// One for each command and day that he has word of. A command's latest comes last, since it places the headquarters.
pub fn returns(theatre: &Theatre, chief: ArmyId) -> impl Iterator<Item = Node> {
    let (own, mut papers) = (&theatre[chief], BTreeMap::<_, Vec<_>>::new());
    own.posts.iter().for_each(|(&from, &(day, _))| _ = papers.insert((from, day), Vec::new()));
    for (&id, last) in own.returns.iter().filter(|(_, last)| own.posts.contains_key(&last.corps.army)) {
        papers.entry((last.corps.army, last.day)).or_default().push((id, last.corps.clone()));
    }
    let mut papers: Vec<_> = papers.into_iter().collect();
    papers.sort_by_key(|((from, day), _)| (*from, own.posts[from].0 == *day));
    papers.into_iter().map(|((from, day), corps)| {
        let (headquarters, (met, bridges, fighting)) = (own.posts[&from].1, Default::default());
        paper(theatre, &Return { from, day, headquarters, corps, met, bridges, fighting }).into()
    })
}

pub fn paper(theatre: &Theatre, paper: &Return) -> Outline {
    Outline::default()
        .text("command", &theatre[paper.from].name)
        .text("date", theatre.date_of(paper.day))
        .text("headquarters", paper.headquarters)
        .mapping("corps", paper.corps.iter().map(|(id, corps)| (&corps.name, as_returned(theatre, *id, corps))))
        .list("meetings", paper.met.iter().map(|met| meeting(theatre, met)))
        .mapping("bridges_seen", bridges::tree(&paper.bridges))
        .list("fighting", paper.fighting.iter().map(Node::of))
}

fn as_returned(theatre: &Theatre, id: CorpsId, corps: &Corps) -> Node {
    let (mut then, unit) = (theatre.clone(), Unit::Corps(id));
    then[id] = corps.clone();
    let order = worth_saying(&then, unit);
    let order = plain_orders(&then, order.iter().map(|order| (unit, order))).next().map(|(_, order)| order);
    let state =
        |place| if corps.away.contains(&BrigadeId(place)) { "detached" } else { corps.brigades[place].state.name() };
    Outline::default()
        .maybe("at", corps.starting_point())
        .maybe("arrives", corps.due.map(|due| theatre.date_of(due.day)))
        .node("commander", commander(&corps.commander))
        .node("order", order.unwrap_or_else(|| Outline::default().into()))
        .flag("released", corps.released)
        .list("men", corps.brigades.iter().map(|brigade| Node::of(brigade.men)))
        .list("guns", corps.brigades.iter().map(|brigade| Node::of(brigade.guns)))
        .list("states", (0..corps.brigades.len()).map(|place| Node::of(state(place))))
        .into()
}
