//! An army in the editor. Its commanders and brigades are kept as an order of battle gives them, to be changed on the page.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    engine::Theatre,
    fault::{Fault, Faults, Result},
    files::{
        Source, typed,
        yaml::{self, Document, Node, Outline},
    },
    forces::ArmyId,
    ground::Square,
    input::{
        self,
        order_of_battle::{self, ListedCorps, OrderOfBattle, write},
    },
    names,
    period::Words,
    rules::Rules,
    words,
};

pub const ORDERS_OF_BATTLE: &str = "orders_of_battle";

#[derive(Serialize, Deserialize)]
pub struct Army {
    pub name: String,
    pub side: String,
    pub player: String,
    #[serde(default)]
    commander: Value,
    corps: Vec<Corps>,
    headquarters: Post,
}

#[derive(Serialize, Deserialize)]
struct Post {
    name: String,
    /// Empty until it is deployed.
    square: String,
}

#[derive(Serialize, Deserialize)]
struct Corps {
    #[serde(flatten)]
    post: Post,
    #[serde(default)]
    commander: Value,
    brigades: Vec<Value>,
}

/// What was typed, without the fields that were left blank. None if all were.
fn node(typed: &Value, line: usize) -> Option<Node> {
    match typed {
        Value::Object(fields) => {
            let filled: Vec<_> = fields.iter().filter_map(|(key, it)| Some((key.as_str(), node(it, line)?))).collect();
            (!filled.is_empty()).then(|| Node::mapping(line, filled))
        }
        Value::String(text) => (!text.trim().is_empty()).then(|| Node::text(line, text.trim())),
        Value::Number(_) | Value::Bool(_) => Some(Node::text(line, &typed.to_string())),
        Value::Null | Value::Array(_) => None,
    }
}

/// A new row has an arm, and nothing more.
fn is_filled_in(brigade: &&Value) -> bool {
    ["name", "men", "guns"].iter().any(|&key| node(&brigade[key], 0).is_some())
}

impl Army {
    /// Each army in a file, with no side and no corps deployed, and what is to be said of how it was read.
    pub fn read(file: &Source) -> Result<(Vec<Self>, Vec<Fault>)> {
        let (armies, account) = order_of_battle::all_in(file, Rules::default().points)?;
        let post = |name: &str| Post { name: name.into(), square: String::new() };
        let corps = |corps: &ListedCorps| Corps {
            post: post(&corps.name),
            commander: json!(Node::from(write::commander(&corps.commander))),
            brigades: corps.brigades.iter().map(|brigade| json!(write::brigade(brigade))).collect(),
        };
        let army = |listed: OrderOfBattle| Self {
            commander: json!(Node::from(write::commander(&listed.commander))),
            corps: listed.corps.iter().map(corps).collect(),
            name: listed.name.or(listed.title).unwrap_or_default(),
            side: String::new(),
            player: String::new(),
            headquarters: post("Headquarters"),
        };
        Ok((armies.into_iter().map(army).collect(), account.remarks))
    }

    /// As it stands, less the corps that are off the map.
    pub fn of(theatre: &Theatre, id: ArmyId) -> Self {
        let (army, commander) = (&theatre[id], |commander| json!(Node::from(write::commander(commander))));
        let post = |name: &str, square: Square| Post { name: name.into(), square: square.to_string() };
        let corps = theatre.corps_of(id).map(|corps| &theatre[corps]).filter_map(|corps| {
            let brigades = corps.brigades.iter().map(|brigade| json!(write::brigade(brigade))).collect();
            Some(Corps { post: post(&corps.name, corps.square?), commander: commander(&corps.commander), brigades })
        });
        Self {
            name: army.name.clone(),
            side: theatre.side_name(army.side).into(),
            player: army.player.as_ref().and_then(|player| player.email.clone()).unwrap_or_default(),
            commander: commander(&army.commander),
            corps: corps.collect(),
            headquarters: post("Headquarters", army.headquarters),
        }
    }

    /// Its order of battle, and what each line of that is called on the page.
    fn tree(&self) -> (Node, Vec<String>) {
        let (mut rows, mut all) = (vec![self.name.clone()], Vec::new());
        let called =
            |name: &str, otherwise: String| Some(typed::excerpt(name)).filter(|it| !it.is_empty()).unwrap_or(otherwise);
        for (corps, place) in self.corps.iter().zip(1..) {
            let (line, name) = (rows.len(), called(&corps.post.name, format!("corps {place}")));
            rows.push(format!("{}, {name}", self.name));
            let mut brigades = Vec::new();
            for (brigade, place) in corps.brigades.iter().zip(1..).filter(|(brigade, _)| is_filled_in(brigade)) {
                brigades.extend(node(brigade, rows.len()));
                let own = called(brigade["name"].as_str().unwrap_or_default(), format!("row {place}"));
                rows.push(format!("{}, {name}, {own}", self.name));
            }
            let commander = node(&corps.commander, line).map(|it| ("commander", it));
            let name = ("name", Node::text(line, corps.post.name.trim()));
            all.push(Node::mapping(
                line,
                [name].into_iter().chain(commander).chain([("brigades", Node::list(line, brigades))]),
            ));
        }
        let commander = node(&self.commander, 0).map(|it| ("commander", it));
        (Node::mapping(0, commander.into_iter().chain([("corps", Node::list(0, all))])), rows)
    }

    /// Each fault names its row, in place of a line.
    fn listed(&self) -> Result<OrderOfBattle> {
        let (tree, rows) = self.tree();
        let by_row = |fault: Fault| {
            let cause = fault.pointer().map_or(&fault.cause, |pointer| &pointer.clause);
            Fault::new(format!("{}: {cause}", rows.get(fault.line.unwrap_or(0)).unwrap_or(&self.name)), fault.cure)
        };
        let document = Document::new("", tree);
        let listed = document.finish(order_of_battle::read(document.root(), Rules::default().points));
        listed.map_err(|faults| faults.0.into_iter().map(by_row).collect::<Faults>())
    }

    /// `2 corps, 6 brigades, 13,300 men and 30 guns`.
    pub fn in_words(&self) -> Result<String> {
        let listed = self.listed()?;
        let corps: Vec<_> = listed.corps.iter().map(|corps| &corps.brigades).collect();
        Ok(input::forces_in_words(&corps, Words::standard()))
    }

    /// What is wrong with its order of battle, or else the corps that have no square.
    pub fn to_do(&self) -> Vec<Fault> {
        let undeployed = |listed: OrderOfBattle| {
            let has_men = |corps: &ListedCorps| corps.brigades.iter().any(|brigade| !brigade.is_destroyed());
            let waiting = listed
                .corps
                .iter()
                .zip(&self.corps)
                .filter(|(listed, it)| has_men(listed) && it.post.square.is_empty());
            let names: Vec<_> = waiting.map(|(corps, _)| &corps.name).collect();
            let cause =
                (!names.is_empty()).then(|| format!("{} has still to deploy {}", self.name, words::list(names)));
            Vec::from_iter(cause.map(|cause| Fault::new(cause, "")))
        };
        self.listed().map_or_else(|faults| faults.0, undeployed)
    }

    /// Two armies' names may make one file's, so each is known by its place too.
    pub fn order_of_battle(&self, place: usize) -> Source {
        Source::new(format!("{ORDERS_OF_BATTLE}/{place}-{}.yaml", names::slug(&self.name)), yaml::write(&self.tree().0))
    }

    pub fn outline(&self, order_of_battle: &Source) -> Node {
        let mut army = Outline::default()
            .text("name", &self.name)
            .text("side", &self.side)
            .text("order_of_battle", &order_of_battle.name)
            .mapping("deploy", self.corps.iter().map(|corps| (corps.post.name.trim(), Node::of(&corps.post.square))));
        for (key, value) in [("headquarters", &self.headquarters.square), ("player", &self.player)] {
            if !value.trim().is_empty() {
                army = army.text(key, value);
            }
        }
        army.into()
    }
}
