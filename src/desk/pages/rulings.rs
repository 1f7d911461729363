//! The umpire's rulings (rule 10.1): a form for each.

use serde_json::{Value, json};

use super::{Answer, Link, map::Scene};
use crate::{
    desk::{
        draft::{Draft, Fact},
        refusal::{Beside, Refusal},
        reply::Said,
        sitting::Sitting,
        visit::Visit,
    },
    engine::{
        Kind, Ruling, Theatre,
        ruling::{BrigadeChange, Directed},
    },
    fault::Fault,
    files::{Source, limits},
    forces::{ArmyId, BrigadeId, BrigadeState, CorpsId, Unit},
    ground::Square,
    input::{collection, settings},
    rules::ChosenGame,
    tactical::ruleset,
    words,
};

struct Offer {
    key: &'static str,
    group: &'static str,
    title: &'static str,
    /// Those of rulings.html that it needs.
    fields: &'static [&'static str],
    /// None for the boards, whose list the office reads once for every theatre.
    read: Option<Read>,
}

type Read = fn(&Asked) -> Result<Ruling, Refusal>;

const fn offer(
    (group, key, title): (&'static str, &'static str, &'static str),
    fields: &'static [&'static str],
    read: Read,
) -> Offer {
    Offer { key, group, title, fields, read: Some(read) }
}

const AHEAD: &str = "{A_corps’} next encounter";

const OFFERS: &[Offer] = &[
    offer(("Troops", "place", "Place {a_corps}"), &["unit", "square"], |asked| {
        Ok(Ruling::Place { unit: asked.unit("unit")?, square: asked.square()? })
    }),
    offer(("Troops", "brigade", "Change {a_brigade}"), &["brigade", "strength"], |asked| {
        let (corps, brigade) = asked.brigade()?;
        Ok(Ruling::Brigade { corps, brigade, change: asked.change()? })
    }),
    offer(("Troops", "replacements", "Choose who takes replacements"), &["brigade"], |asked| {
        asked.brigade().map(|(corps, brigade)| Ruling::Direct { corps, what: Directed::Fill(brigade) })
    }),
    offer(("Troops", "new-corps", "Bring in a new {corps}"), &["new", "square"], |asked| asked.new_corps()),
    offer((AHEAD, "stand", "Make it stand"), &["corps"], |asked| asked.direct(Directed::Stand(true))),
    offer((AHEAD, "withdraw", "Make it withdraw"), &["corps"], |asked| asked.direct(Directed::Stand(false))),
    offer((AHEAD, "retreat", "Choose its retreat"), &["corps", "square"], |asked| {
        asked.direct(Directed::Retreat(asked.square()?))
    }),
    offer((AHEAD, "corps-table", "Fight it on the table"), &["corps"], |asked| {
        asked.direct(Directed::Send(Kind::Table))
    }),
    offer((AHEAD, "corps-chart", "Settle it on the chart"), &["corps"], |asked| {
        asked.direct(Directed::Send(Kind::Chart))
    }),
    offer(("A waiting battle", "table", "Send it to the table"), &["battle"], |asked| {
        Ok(Ruling::Send { point: asked.battle("battle")?, to: Kind::Table })
    }),
    offer(("A waiting battle", "chart", "Send it to the chart"), &["battle"], |asked| {
        Ok(Ruling::Send { point: asked.battle("battle")?, to: Kind::Chart })
    }),
    offer(("A waiting battle", "game", "Choose its table game"), &["battle", "game"], |asked| {
        let game = ruleset::named(asked.visit.need("game")?, asked.own_games).beside("game")?;
        Ok(Ruling::Game { point: asked.battle("battle")?, game })
    }),
    offer(("A waiting battle", "move-table", "Centre its table elsewhere"), &["battle", "square", "turn"], |asked| {
        Ok(Ruling::MoveTable {
            point: asked.battle("battle")?,
            centre: asked.square()?,
            turned: asked.visit.get("turn").is_some(),
        })
    }),
    offer(("A waiting battle", "add", "Add {a_corps} to it"), &["battle", "corps"], |asked| {
        Ok(Ruling::Join { point: asked.battle("battle")?, corps: asked.corps()? })
    }),
    offer(("A waiting battle", "remove", "Take {a_corps} out of it"), &["battle", "corps"], |asked| {
        Ok(Ruling::Leave { point: asked.battle("battle")?, corps: asked.corps()? })
    }),
    offer(("A waiting battle", "merge", "Merge it with another"), &["battle", "other"], |asked| {
        Ok(Ruling::Merge { point: asked.battle("battle")?, other: asked.battle("other")? })
    }),
    offer(("The campaign", SETTING, "Change a rule"), &["setting"], |asked| {
        let Asked { theatre, visit, .. } = asked;
        Ruling::change_of_rule(theatre, visit.need("setting")?, visit.need("value")?, visit.number("from_day")?)
            .beside("value")
    }),
    Offer { key: BOARDS, group: "The campaign", title: "List your boards and figures", fields: &["list"], read: None },
];

/// These two show nothing of the map, and may be for every theatre.
const SETTING: &str = "set";
const BOARDS: &str = "boards";

impl Offer {
    fn is_general(&self) -> bool {
        matches!(self.key, SETTING | BOARDS)
    }
}

fn chosen(sitting: &Sitting, visit: &Visit) -> Result<(usize, &'static Offer), Refusal> {
    let key = visit.get("ruling").unwrap_or(if sitting.own().is_some() { SETTING } else { OFFERS[0].key });
    let offer = OFFERS.iter().find(|offer| offer.key == key).ok_or_else(super::no_such_page)?;
    if !offer.is_general() {
        // Even a refusal could tell an umpire who commands an army where the enemy is.
        sitting.may_see_all()?;
    }
    let battle = visit.get("battle").and_then(|id| sitting.find_todays_encounter(id).ok());
    Ok((battle.map_or_else(|| sitting.theatre(visit), |(index, _)| Ok(index))?, offer))
}

impl Offer {
    /// What is typed for those of its `fields`, each with its label.
    fn typed(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let of_field = |&field: &&'static str| match field {
            "strength" => vec![
                ("men", "Men"),
                ("full", "Men at full strength"),
                ("guns", "Guns"),
                ("full_guns", "Guns at full strength"),
                ("state", "State"),
            ],
            "list" => vec![(field, "Your list"), ("only_here", "")],
            "new" => vec![("army", "Its army"), ("name", "Its name")],
            "setting" => {
                vec![(field, "The setting"), ("value", "Its value"), ("from_day", "From day"), ("only_here", "")]
            }
            _ => vec![(field, field)],
        };
        self.fields.iter().flat_map(of_field).chain([("why", "Your reason")])
    }

    /// `battle` is the one that the address asks for, which wins over one that was chosen earlier.
    fn draft(&self, sitting: &Sitting, index: usize, battle: &str) -> Draft {
        let fact = |(field, label)| {
            let value = match field {
                "battle" => battle.into(),
                "list" => collection::text(&sitting.theatres[index].cupboard.collection),
                _ => String::new(),
            };
            Fact::new(field, words::capital(label), value)
        };
        Draft::of(sitting, &format!("ruling {} in {index}", self.key), self.typed().map(fact).collect())
    }
}

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let (index, offer) = chosen(&sitting, visit)?;
    let theatre = &sitting.theatres[index];
    let needs = |field| offer.fields.contains(&field);
    let battles = theatre.waiting().map(|battle| (theatre.battle_id(battle), theatre.map.place(battle.point)));
    let is_begun = |other: &&Offer| {
        let draft = other.draft(&sitting, index, "");
        other.key != offer.key && other.typed().any(|(field, _)| draft.typed(field).is_some())
    };
    let shown = |offer: &Offer| {
        let [group, title] = [offer.group, offer.title].map(|text| theatre.words().say(text));
        json!({ "key": offer.key, "group": group, "title": title, "fields": offer.fields, "is_ahead": offer.group == AHEAD })
    };
    let content = json!({
        "drafts": { "ruling": offer.draft(&sitting, index, visit.asked("battle")).shown(visit) },
        "begun": OFFERS.iter().filter(is_begun).map(|offer| offer.key).collect::<Vec<_>>(),
        "offers": OFFERS.iter().map(shown).collect::<Vec<_>>(),
        "offer": shown(offer),
        "slug": theatre.slug,
        "theatres": Link::theatres(&sitting, &format!("/rulings?ruling={}&", offer.key), Some(index)),
        "board": needs("square").then(|| Scene::present(&sitting, index).map(|scene| scene.board())).transpose()?,
        "troops": (!offer.is_general()).then(|| troops(theatre)),
        "battles": battles.collect::<Vec<_>>(),
        "battle": visit.text("battle"),
        "games": ruleset::listed(&sitting.own_games()).iter().map(|(game, about)| (game.to_string(), format!("{game}: {about}"))).collect::<Vec<_>>(),
        "settings": needs("setting").then(|| settings::list(&theatre.rules)),
        "changes": theatre.rule_changes.iter().map(|change| (change.day, &change.key, &change.value)).collect::<Vec<_>>(),
        "collection": needs("list").then(|| theatre.cupboard.collection.description()),
        "secret_is_lost": sitting.secret_is_lost(),
    });
    sitting.page("rulings.html", content)
}

/// Each army with its corps and their brigades, which a form names by their places.
fn troops(theatre: &Theatre) -> Vec<Value> {
    let corps = |id: CorpsId| {
        let brigades = theatre[id].brigades.iter().map(|brigade| (&brigade.name, brigade.men, brigade.state.name()));
        json!({ "key": id.0, "name": theatre[id].name, "square": theatre[id].square,
            "is_awaited": theatre[id].due.is_some(), "brigades": brigades.collect::<Vec<_>>() })
    };
    let army =
        |id: ArmyId| json!({ "name": theatre[id].name, "corps": theatre.corps_of(id).map(corps).collect::<Vec<_>>() });
    theatre.army_ids().map(army).collect()
}

pub fn rule(visit: &Visit) -> Answer {
    let mut sitting = visit.change()?;
    if visit.action() == "new-secret" {
        sitting.renew_secret(visit.text("why_lost")).beside("why_lost")?;
        let line = format!("Tell the players its commitment: `{}`", sitting.commitment.hash);
        return Said::new("The dice have a new secret").with([line]).then(&visit.address);
    }
    let (index, offer) = chosen(&sitting, visit)?;
    let only = (!offer.is_general() || visit.get("only_here").is_some()).then_some(index);
    let ruled = if let Some(read) = offer.read {
        let own_games = &sitting.own_games();
        let read = |index: usize| Ok((index, read(&Asked { theatre: &sitting.theatres[index], visit, own_games })?));
        let rulings = sitting.chosen(only).map(read).collect::<Result<Vec<_>, Refusal>>()?;
        let why = visit.need("why")?;
        let field = ["square", "corps", "brigade", "battle"].into_iter().find(|field| offer.fields.contains(field));
        sitting.rule(rulings, why).beside(field.unwrap_or("why"))?
    } else {
        let typed = || (Source::new("the list", visit.text("list")), "list");
        let (file, field) = visit.files("file").pop().map_or_else(typed, |file| (file, "file"));
        sitting.rule_boards(&file, only, None).beside(field)?
    };
    offer.draft(&sitting, index, visit.asked("battle")).spend(visit);
    let then = format!("/rulings?ruling={}&theatre={}", offer.key, sitting.theatres[index].slug);
    Said::new("So ruled").with(ruled.into_iter().map(|ruled| ruled.what)).then(then)
}

/// A ruling's form, as it was sent.
struct Asked<'a> {
    theatre: &'a Theatre,
    visit: &'a Visit,
    own_games: &'a [ChosenGame],
}

pub fn unchosen(field: &str) -> Refusal {
    Refusal::from(Fault::new("nothing is chosen here", "Choose from the list.")).beside(field)
}

pub fn corps_at(theatre: &Theatre, place: &str) -> Option<CorpsId> {
    theatre.corps_ids().nth(place.parse().ok()?)
}

/// `3-1`: its corps' place, and its own.
pub fn brigade_at(theatre: &Theatre, places: &str) -> Option<(CorpsId, BrigadeId)> {
    let (corps, brigade) = places.split_once('-')?;
    let (corps, brigade) = (corps_at(theatre, corps)?, brigade.parse().ok()?);
    (brigade < theatre[corps].brigades.len()).then_some((corps, BrigadeId(brigade)))
}

impl Asked<'_> {
    /// A corps' place, or `hq-` and an army's.
    fn unit(&self, field: &str) -> Result<Unit, Refusal> {
        let named = self.visit.text(field);
        let unit = match named.strip_prefix("hq-") {
            Some(army) => {
                army.parse().ok().and_then(|place| self.theatre.army_ids().nth(place)).map(Unit::Headquarters)
            }
            None => corps_at(self.theatre, named).map(Unit::Corps),
        };
        unit.ok_or_else(|| unchosen(field))
    }

    fn corps(&self) -> Result<CorpsId, Refusal> {
        corps_at(self.theatre, self.visit.text("corps")).ok_or_else(|| unchosen("corps"))
    }

    fn brigade(&self) -> Result<(CorpsId, BrigadeId), Refusal> {
        brigade_at(self.theatre, self.visit.text("brigade")).ok_or_else(|| unchosen("brigade"))
    }

    fn square(&self) -> Result<Square, Refusal> {
        self.theatre.find_square(self.visit.need("square")?).beside("square")
    }

    fn battle(&self, field: &str) -> Result<Square, Refusal> {
        let named = self.theatre.waiting().find(|battle| self.theatre.battle_id(battle) == self.visit.text(field));
        named.map(|battle| battle.point).ok_or_else(|| unchosen(field))
    }

    fn direct(&self, what: Directed) -> Result<Ruling, Refusal> {
        Ok(Ruling::Direct { corps: self.corps()?, what })
    }

    fn change(&self) -> Result<BrigadeChange, Refusal> {
        let visit = self.visit;
        Ok(BrigadeChange {
            men: visit.at_most("men", limits::MEN)?,
            guns: visit.at_most("guns", limits::GUNS)?,
            full: visit.at_most("full", limits::MEN)?,
            full_guns: visit.at_most("full_guns", limits::GUNS)?,
            state: BrigadeState::named(visit.text("state")),
        })
    }

    fn new_corps(&self) -> Result<Ruling, Refusal> {
        let army = self.theatre.army_ids().find(|&army| self.theatre[army].name == self.visit.text("army"));
        let file = self
            .visit
            .files("file")
            .pop()
            .ok_or_else(|| Fault::new("no file is chosen", self.theatre.words().say("Choose the {corps’} file.")));
        let (army, file) = (army.ok_or_else(|| unchosen("army"))?, file.beside("file")?);
        Ruling::new_corps(self.theatre, army, &file, self.visit.get("name"), self.square()?, &*self.visit.warn())
            .beside("file")
    }
}
