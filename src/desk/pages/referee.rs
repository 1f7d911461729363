//! The referee: any procedure of any table game, in a form made from the game's own description of it.

use serde_json::{Value, json};

use super::{Answer, Link};
use crate::{
    desk::{
        draft::{Draft, Fact},
        refusal::{Beside, Refusal},
        visit::Visit,
        web::encode,
    },
    files::Source,
    rules::{ChosenGame, Secret},
    tactical::{
        self, Changes, Game, Key, Ruleset, play,
        referee::{self, Given, Procedure, Working},
        ruleset,
    },
    words,
};

struct Chosen {
    game: Ruleset,
    /// The campaign's own games.
    own: Vec<ChosenGame>,
    changes: Changes,
}

impl Chosen {
    /// In a campaign, the game and figures are those of the first theatre where a battle waits, or else of the first.
    fn of(visit: &Visit) -> Result<Self, Refusal> {
        let (usual, own, changes) = match visit.read() {
            Ok(sitting) => {
                let theatre = sitting.at_the_table();
                let ruled = theatre.waiting().find_map(|battle| battle.game.as_ref());
                (
                    ruled.unwrap_or(&theatre.rules.table.game).clone(),
                    sitting.own_games(),
                    theatre.rules.table.figures.clone(),
                )
            }
            Err(_) => (tactical::GAMES[0].name.into(), Vec::new(), Changes::new()),
        };
        let game = visit.get("game").map_or(Ok(usual), |name| ruleset::named(name, &own)).map_err(Refusal::missing)?;
        Ok(Self { game: Ruleset::of(&game)?, own, changes })
    }

    fn example_position(&self) -> Option<&'static str> {
        self.game.coded().and_then(Game::example_position)
    }

    fn procedure(&self, visit: &Visit) -> Result<Option<Procedure<'_>>, Refusal> {
        Ok(match visit.get("procedure") {
            Some(name) => Some(self.game.procedure(name).map_err(Refusal::missing)?),
            None if self.example_position().is_some() => None,
            None => self.game.procedures().into_iter().next(),
        })
    }

    fn page(&self, visit: &Visit, answer: Value) -> Answer {
        let (game, procedure) = (encode(self.game.name()), self.procedure(visit)?);
        let current = procedure.as_ref().map(|procedure| procedure.name);
        let games = ruleset::listed(&self.own).into_iter().map(|(each, _)| each);
        let games = games.filter(|each| !each.is(ChosenGame::NONE) || *each == self.game.chosen).map(|each| {
            let address = format!("/referee?game={}", encode(each.name()));
            Link::new(words::capital(each.name()), address, each == self.game.chosen)
        });
        let procedures = self.game.procedures().into_iter().map(|Procedure { name, .. }| {
            Link::new(words::capital(name), format!("/referee?game={game}&procedure={name}"), Some(name) == current)
        });
        let position = self.example_position();
        let check = position.map(|_| Link::new("Check a position", format!("/referee?game={game}"), current.is_none()));
        let describe =
            |procedure: &Procedure| json!({ "name": procedure.name, "help": procedure.help, "keys": procedure.keys });
        let content = json!({
            "about": self.game.about(),
            "games": games.chain([Link::new("Your own game…", "/referee/game", false)]).collect::<Vec<_>>(),
            "procedures": check.into_iter().chain(procedures).collect::<Vec<_>>(),
            "position": position,
            "drafts": { "position": position.filter(|_| current.is_none()).map(|example| {
                let facts = vec![Fact::new("position", "The position", example), Fact::new("level", "", "")];
                Draft::at_home(visit, &format!("position in {game}"), facts).shown(visit)
            }) },
            "procedure": procedure.as_ref().map(describe),
            "answer": answer,
        });
        visit.page("referee.html", content)
    }
}

pub fn show(visit: &Visit) -> Answer {
    Chosen::of(visit)?.page(visit, Value::Null)
}

pub fn settle(visit: &Visit) -> Answer {
    let chosen = Chosen::of(visit)?;
    if visit.action() == "check" {
        return chosen.page(visit, verdict(&chosen, visit)?);
    }
    let procedure = &chosen.procedure(visit)?.ok_or_else(Refusal::unknown_action)?;
    let given = procedure.read(&typed_keys(&procedure.keys, visit)?, &chosen.changes)?;
    let answer = if visit.action() == "odds" {
        let row = |(result, chance): (String, crate::rules::Fraction)| json!({ "result": result, "chance": chance.to_string(), "percent": format!("{:.1}", chance.percent()) });
        json!({ "odds": procedure.odds(&given)?.into_iter().map(row).collect::<Vec<_>>() })
    } else {
        json!({ "working": working(procedure, &given, visit)? })
    };
    chosen.page(visit, answer)
}

/// A file that is chosen goes before the text.
fn verdict(chosen: &Chosen, visit: &Visit) -> Result<Value, Refusal> {
    let (source, field) = match visit.files("file").pop() {
        Some(file) => (file, "file"),
        None => visit.need("position").map(|_| (Source::new("The position", visit.text("position")), "position"))?,
    };
    let game = chosen.game.coded().ok_or_else(Refusal::unknown_action)?;
    let verdict = game.check_position(&source, visit.get("level"), &chosen.changes).beside(field)?;
    Ok(json!({ "summary": verdict.summary, "breaches": verdict.breaches, "map": verdict.map }))
}

/// As `key=value`. Each is checked here, so that its fault can stand beside its field.
pub fn typed_keys(keys: &[Key], visit: &Visit) -> Result<Vec<String>, Refusal> {
    let mut words = Vec::new();
    for key in keys {
        let field = format!("key-{}", key.name);
        // A browser sends nothing for a box that is not ticked.
        let unticked = (key.kind == tactical::Kind::Switch).then_some("no");
        match visit.get(&field).or(unticked) {
            Some(typed) => words.push(format!("{}={}", key.name, key.check(typed).beside(&field)?)),
            None if key.default.is_none() => visit.need(&field).map(drop)?,
            None => {}
        }
    }
    Ok(words)
}

fn working(procedure: &Procedure, given: &Given, visit: &Visit) -> Result<Working, Refusal> {
    match visit.get("dice") {
        Some(typed) => procedure.settle_with(given, &referee::read_dice(typed).beside("dice")?).beside("dice"),
        None => Ok((procedure.settle)(given, &mut play::seeded_dice(&Secret::fresh()?, 0))?),
    }
}
