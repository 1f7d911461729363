//! Making a table game of one's own by answering questions, with a sample roster.

mod answers;

use serde_json::{Value, json};

use self::answers::Answers;
use super::{Answer, Link, rulings::unchosen};
use crate::{
    desk::{
        draft::{Draft, Fact},
        refusal::{Beside, Refusal},
        reply::{Reply, Said},
        sitting::Sitting,
        visit::Visit,
        web::{self, encode},
    },
    engine::Ruling,
    fault::{Fault, Result},
    files::Source,
    forces::Side,
    input::battle,
    names,
    rules::ChosenGame,
    tactical::{paper::Paper, ruleset, stand_alone::Troops},
    words,
};

const ADDRESS: &str = "/referee/game";
const SAMPLE: &str = include_str!("sample.yaml");

/// The games that the answers can start from, the one that is chosen, and what has been typed over it.
struct Start {
    games: Vec<ChosenGame>,
    chosen: ChosenGame,
    draft: Draft,
}

impl Start {
    fn of(visit: &Visit, sitting: Option<&Sitting>) -> Result<Self, Refusal> {
        let own = sitting.map(|sitting| sitting.own_games()).unwrap_or_default();
        let listed = ruleset::listed(&own).into_iter().map(|(game, _)| game);
        let games: Vec<_> = listed.filter(|game| ruleset::text(game).is_some()).collect();
        let in_use = sitting.map(|sitting| &sitting.at_the_table().rules.table.game).filter(|_| own.is_empty());
        let chosen = match visit.asked("from") {
            "" => in_use.filter(|game| games.contains(game)).unwrap_or(&games[0]).clone(),
            // One that an undo has taken away must not bar the way to the page.
            name => games.iter().find(|game| game.name() == name).unwrap_or(&games[0]).clone(),
        };
        let answers = Answers::of(&Source::new(chosen.name(), ruleset::text(&chosen).unwrap_or_default()))?;
        let fact = |(field, label): (String, String)| Fact::new(&field, label, answers.get(&field));
        let mut facts: Vec<_> = answers::questions().into_iter().map(fact).collect();
        let name = format!("game from {chosen}");
        let draft = match sitting {
            Some(sitting) => {
                facts.extend([Fact::new("for", "", visit.asked("battle")), Fact::new("why", "Your reason", "")]);
                Draft::of(sitting, &name, facts)
            }
            None => Draft::at_home(visit, &name, facts),
        };
        Ok(Self { games, chosen, draft })
    }
}

fn address(game: &ChosenGame, battle: &str) -> String {
    let battle = if battle.is_empty() { String::new() } else { format!("&battle={}", encode(battle)) };
    format!("{ADDRESS}?from={}{battle}", encode(game.name()))
}

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read().ok();
    let Start { games, chosen, draft } = Start::of(visit, sitting.as_ref())?;
    let link = |game: &ChosenGame| {
        let whose = if matches!(game, ChosenGame::Written { .. }) { ", the campaign’s own" } else { "" };
        Link::new(words::capital(game.name()) + whose, address(game, visit.asked("battle")), *game == chosen)
    };
    let draft = draft.shown(visit);
    let answers = Answers::from_fields(|field| draft["values"][field].as_str().unwrap_or_default());
    let content = json!({
        "starts": games.iter().map(link).collect::<Vec<_>>(),
        "sample": sample_of(&answers),
        "uses": sitting.as_ref().map(uses),
        "drafts": { "game": draft },
    });
    visit.page("game.html", content)
}

/// Each as a choice's value and its words. An umpire who commands an army makes no ruling on a battle.
fn uses(sitting: &Sitting) -> Vec<(String, String)> {
    let theatres = sitting.theatres.iter().filter(|_| sitting.own().is_none());
    let battles = theatres.flat_map(|theatre| {
        theatre.waiting().map(|battle| {
            let words = format!("The battle that waits at {}, in {}", theatre.map.place(battle.point), theatre.name);
            (theatre.battle_id(battle), words)
        })
    });
    [(String::new(), "The campaign, from the next day".into())].into_iter().chain(battles).collect()
}

fn roster(game: &ChosenGame) -> Result<Option<Paper>> {
    let battle = battle::read(&Source::new("The sample", SAMPLE), Some(game.clone()))?;
    let Troops::Brigades(setup) = &battle.troops else { return Ok(None) };
    Ok(battle.game.written().map(|game| game.roster(setup, Side::First)))
}

/// For game-sample.html.
fn sample_of(answers: &Answers) -> Value {
    match answers.game().and_then(|game| Ok(roster(&game)?)) {
        Ok(roster) => json!({ "roster": roster, "complaints": [] }),
        Err(refusal) => json!({ "roster": null, "complaints": refusal.complaints }),
    }
}

pub fn sample(visit: &Visit) -> Answer {
    let sample = sample_of(&Answers::from_fields(|field| visit.text(field)));
    let html = web::render("game-sample.html", &json!({ "sample": sample }))?;
    Reply::json(&json!({ "html": html, "complaints": sample["complaints"] }))
}

pub fn act(visit: &Visit) -> Answer {
    let game = || Answers::from_fields(|field| visit.text(field)).game();
    match visit.action() {
        "bring" => bring(visit),
        "save" => {
            let game = game()?;
            Reply::download(format!("{}.yaml", names::slug(game.name())), ruleset::text(&game).unwrap_or_default())
        }
        "use" => put_to_use(visit, visit.change()?, game()?),
        _ => Err(Refusal::unknown_action()),
    }
}

fn bring(visit: &Visit) -> Answer {
    let none = || Fault::new("no file is chosen", "Choose the game’s file.");
    let file = visit.files("file").pop().ok_or_else(none).beside("file")?;
    let answers = Answers::of(&file).beside("file")?;
    let start = Start::of(visit, visit.read().ok().as_ref())?;
    start.draft.fill(answers::questions().iter().map(|(field, _)| (field.as_str(), answers.get(field))))?;
    let line = "Look it over. It is not in use until you say so.".into();
    Said::new(format!("{} is in the form", answers.get("name"))).with([line]).then(&visit.address)
}

fn put_to_use(visit: &Visit, mut sitting: Sitting, game: ChosenGame) -> Answer {
    let start = Start::of(visit, Some(&sitting))?;
    let (rulings, then) = match visit.get("for") {
        None => {
            let change = |index: usize| Ok((index, Ruling::change_of_game(&sitting.theatres[index], &game, None)?));
            (sitting.chosen(None).map(change).collect::<Result<Vec<_>>>().beside("for")?, address(&game, ""))
        }
        Some(id) => {
            sitting.may_see_all()?;
            let waiting = sitting.theatres.iter().enumerate().find_map(|(index, theatre)| {
                Some((index, theatre.waiting().find(|battle| theatre.battle_id(battle) == id)?.point))
            });
            let (index, point) = waiting.ok_or_else(|| unchosen("for"))?;
            (vec![(index, Ruling::Game { point, game: game.clone() })], format!("/battles/{}", encode(id)))
        }
    };
    let ruled = sitting.rule(rulings, visit.get("why").unwrap_or("These are the rules that we play.")).beside("for")?;
    start.draft.spend(visit);
    Said::new("So ruled").with(ruled.into_iter().map(|ruled| ruled.what)).then(then)
}
