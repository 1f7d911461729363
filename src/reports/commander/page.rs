//! The values that a report's templates are given. `docs/papers.md` lists them for the umpire.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Cover, battle::Battle, briefing::Briefing, chain, form::Form, news};
use crate::{
    forces::{BrigadeId, Commander},
    view::{
        commander::{CommanderView, OwnCorps, Phase, Ruling, Stranger},
        ledger::{self, Row},
        telling::{self, Said},
    },
    words,
};

#[derive(Serialize)]
pub struct Page<'a> {
    campaign: &'a str,
    theatre: &'a str,
    army: &'a str,
    commander: Option<&'a str>,
    /// `Report of 3 August 1813`.
    pub title: String,
    day: u32,
    opening: bool,
    briefing: Briefing,
    news: [String; 3],
    muster: String,
    corps: Vec<CorpsPart<'a>>,
    headquarters: HeadquartersPart<'a>,
    /// The army that his command is part of.
    chief: Option<&'a str>,
    correspondents: &'a [String],
    /// His subordinates' last returns.
    commands: Vec<chain::CommandPart>,
    on_the_road: Vec<String>,
    battles: Vec<Battle<'a>>,
    intelligence: Intelligence,
    /// Depots, convoys and garrisons.
    stores: Vec<Row>,
    towns: Vec<Row>,
    /// What wins the campaign.
    terms: Vec<String>,
    /// What came by courier: each one's heading and words.
    letters: Vec<(String, &'a str)>,
    rulings: &'a [Ruling],
    notes: &'a [String],
    /// None once he has no more orders to give.
    form: Option<Form<'a>>,
    /// When they are due, if a deadline runs.
    deadline: Option<&'a str>,
    commitment: Option<&'a str>,
    secret: Option<&'a str>,
}

#[derive(Serialize)]
struct CorpsPart<'a> {
    name: &'a str,
    commander: String,
    /// None once it has left the map.
    place: Option<String>,
    /// It is still to come, and `place` says when.
    is_awaited: bool,
    strength: String,
    broken: bool,
    /// `3 days of supply`. None if that rule is off.
    supply: Option<String>,
    /// `1 level of fatigue`, `entrenched`.
    wear: Vec<String>,
    /// An order that is on its way to it, or how long one would take.
    courier: Option<String>,
    story: Vec<Moment<'a>>,
    order: String,
    brigades: Vec<BrigadeRow<'a>>,
}

/// All that is told of one hour.
#[derive(Serialize)]
struct Moment<'a> {
    when: String,
    said: &'a [Said],
}

#[derive(Serialize)]
struct BrigadeRow<'a> {
    name: &'a str,
    grades: String,
    men: u32,
    full: u32,
    guns: u32,
    full_guns: u32,
    state: &'static str,
    received: u32,
}

#[derive(Serialize)]
struct HeadquartersPart<'a> {
    place: String,
    base: String,
    story: Vec<Moment<'a>>,
}

/// What he knows of other armies, each thing with its age.
#[derive(Serialize)]
pub struct Intelligence {
    pub enemies: Vec<Word>,
    /// The corps that he has met, and cannot tie to a sighting.
    pub met: Vec<Word>,
    pub friends: Vec<Word>,
    has_strengths: bool,
}

#[derive(Serialize)]
pub struct Word {
    pub place: String,
    pub what: String,
    pub date: String,
    pub age: String,
    pub fresh: bool,
}

impl<'a> Page<'a> {
    pub fn of(view: &'a CommanderView, cover: &'a Cover) -> Self {
        let opening = view.phase == Phase::Eve;
        let headquarters = &view.headquarters;
        // A headquarters that sat still all day has nothing to tell but its order at dawn.
        let eventful = headquarters.today.story.len() > 1;
        // A corps lost on an earlier day is told of no more.
        let is_news = |own: &OwnCorps| !own.today.story.is_empty() && !own.corps.has_rejoined();
        let current = view.corps.iter().filter(|own| !own.corps.is_gone() || is_news(own));
        let gives_orders = view.phase != Phase::Ended && !cover.is_late;
        let briefing = Briefing::of(view, gives_orders);
        Self {
            campaign: &cover.campaign,
            theatre: &view.theatre,
            army: &view.army,
            commander: view.commander.name.as_deref(),
            title: match view.phase {
                Phase::Eve => format!("Opening report, on the eve of {}", words::date(view.tomorrow)),
                Phase::Ended => format!("Last report, of {}", words::date(view.date)),
                Phase::Dusk | Phase::Night => format!("Report of {}", words::date(view.date)),
            },
            day: view.day,
            opening,
            news: briefing.in_three_lines(),
            briefing,
            muster: news::muster(view),
            corps: current.map(|own| CorpsPart::of(view, own)).collect(),
            headquarters: HeadquartersPart {
                place: view.map.place(headquarters.square),
                base: view.map.place(view.base),
                story: if eventful { moments(&headquarters.today.story) } else { Vec::new() },
            },
            chief: view.chain.chief.as_deref(),
            correspondents: &view.chain.correspondents,
            commands: chain::commands(view),
            on_the_road: chain::on_the_road(view),
            battles: view.encounters.iter().map(|encounter| Battle::of(view, encounter)).collect(),
            intelligence: Intelligence::of(view),
            stores: ledger::stores(&view.holdings, &view.map, &view.rules),
            towns: view.towns(),
            terms: view.terms(),
            letters: view.holdings.letters.iter().map(|letter| (letter.heading(), letter.text.as_str())).collect(),
            rulings: &view.rulings,
            notes: &view.notes,
            form: gives_orders.then(|| Form::bearing(view, cover.token.as_deref())),
            deadline: cover.deadline.as_deref(),
            commitment: cover.commitment.as_deref(),
            secret: cover.secret.as_deref(),
        }
    }
}

impl<'a> CorpsPart<'a> {
    fn of(view: &CommanderView, own: &'a OwnCorps) -> Self {
        let OwnCorps { corps, today, .. } = own;
        let row = |&id: &BrigadeId| {
            let brigade = &corps[id];
            BrigadeRow {
                name: &brigade.name,
                grades: brigade.grades_text(),
                men: brigade.men,
                full: brigade.full,
                guns: brigade.guns,
                full_guns: brigade.full_guns,
                state: corps.state_of(id),
                received: today.received.iter().filter(|(to, _)| *to == id).map(|(_, received)| received.men).sum(),
            }
        };
        Self {
            name: &corps.name,
            commander: commander(&corps.commander),
            place: corps.square.map(|square| view.map.place(square)).or_else(|| chain::due(view, corps)),
            is_awaited: corps.due.is_some(),
            strength: telling::men_and_guns(corps.men(), corps.guns()),
            broken: corps.is_broken(&view.rules),
            supply: corps.supply(&view.rules).map(ledger::supply),
            wear: ledger::wear(corps),
            courier: courier(view, own),
            story: moments(&today.story),
            order: corps.order.plain(&view.map, Some(corps)),
            brigades: corps.order_of_march.iter().map(row).collect(),
        }
    }
}

/// Rule 15.1.
fn courier(view: &CommanderView, own: &OwnCorps) -> Option<String> {
    let carried = own.on_the_road.as_ref().map(|(order, due)| {
        format!("A courier is due there on {}, with: {}.", words::date(*due), order.plain(&view.map, Some(&own.corps)))
    });
    let far = (own.days_late > 0).then(|| {
        format!(
            "It is so far from headquarters that orders and news take {} longer.",
            words::count(own.days_late, "day", "days")
        )
    });
    let taken = own.corps.released.then(|| "It takes its orders from the commander-in-chief now.".to_owned());
    Some(words::join(carried.into_iter().chain(far).chain(taken), " ")).filter(|text| !text.is_empty())
}

fn moments(story: &[Said]) -> Vec<Moment<'_>> {
    let hours = story.chunk_by(|one, next| one.when == next.when);
    hours.map(|said| Moment { when: words::capital(&said[0].when), said }).collect()
}

/// `Vandamme, a gifted commander`.
fn commander(commander: &Commander) -> String {
    words::join(commander.name.iter().chain([&telling::calibre(commander)]), ", ")
}

impl Intelligence {
    pub fn of(view: &CommanderView) -> Self {
        let word = |square, what, day, date| Word {
            place: view.map.place(square),
            what,
            date: words::date(date),
            age: news::age(view, day),
            fresh: day == view.day,
        };
        let named = |name: &str, men| format!("{name}, {}", telling::rough(men, view.rules.sight.men_to_nearest));
        let (mut enemies, mut friends) = (Vec::new(), Vec::new());
        let all_named = |known: &[Stranger]| words::join(known.iter().map(|it| named(&it.title, it.men)), "; ");
        for seen in view.sightings.iter().filter(|seen| !seen.is_returned) {
            let (list, what) = match &seen.known[..] {
                [] if seen.side == view.side && view.chain.is_none() => {
                    (&mut friends, "Troops of a friendly army".into())
                }
                [] if seen.side == view.side => (&mut friends, "Friendly troops".into()),
                known if seen.side == view.side => (&mut friends, all_named(known)),
                [] if let Some(men) = seen.men => {
                    (&mut enemies, named(&format!("{} troops", view.side_name(seen.side)), men))
                }
                [] => (&mut enemies, format!("{} troops, name and strength unknown", view.side_name(seen.side))),
                known => (&mut enemies, all_named(known)),
            };
            list.push(word(seen.square, what, seen.day, seen.date));
        }
        let on_map: BTreeSet<_> = view.sightings.iter().flat_map(|seen| &seen.known).collect();
        let met = view
            .meetings
            .iter()
            .filter(|met| !on_map.contains(&met.corps))
            .map(|met| word(met.corps.square, named(&met.corps.title, met.corps.men), met.day, met.date));
        Self { enemies, met: met.collect(), friends, has_strengths: !view.meetings.is_empty() }
    }
}
