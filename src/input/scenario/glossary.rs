//! A theatre's `letters`: nicknames, other names of towns, and a club's own words for orders.

use super::super::order_of_battle::counted;
use crate::{
    engine::{Glossary, Theatre},
    files::{
        limits,
        yaml::{Field, Node, Outline, all},
    },
    names,
};

pub fn read(field: Field<'_>, theatre: &Theatre) -> Option<Glossary> {
    let fields = field.fields("the words for letters", &["names", "words"])?;
    let (mut glossary, known) = (Glossary::default(), known(theatre));
    let listed = |field| all(counted(field, limits::CORPS, "names")?.into_iter().map(Field::name));
    for (name, others) in fields.entries("names") {
        match names::find(name.text()?, known.iter().map(|&name| (name, name))) {
            Ok(name) => glossary.names.entry(name.to_owned()).or_default().extend(listed(others)?),
            Err(miss) => {
                name.refuse(format!("there is no town, corps, army or general called {}", name.name()?), miss.hint())?
            }
        }
    }
    for (order, words) in fields.entries("words") {
        let order = order.choice(&Glossary::SENSES.map(|section| (section, section)))?;
        glossary.words.entry(order.to_owned()).or_default().extend(listed(words)?);
    }
    Some(glossary)
}

/// Less the names of those who are gone.
pub fn tree(theatre: &Theatre) -> Outline {
    let entry = |(name, others): (&String, &Vec<String>)| (name.clone(), Node::list(0, others.iter().map(Node::of)));
    let (glossary, known) = (&theatre.glossary, known(theatre));
    let names = glossary.names.iter().filter(|(name, _)| known.contains(name.as_str()));
    Outline::default().mapping("names", names.map(entry)).mapping("words", glossary.words.iter().map(entry))
}

fn known(theatre: &Theatre) -> std::collections::BTreeSet<&str> {
    let corps = theatre.corps.iter().filter(|corps| !corps.is_detachment).map(|corps| (&corps.name, &corps.commander));
    let forces = corps.chain(theatre.armies.iter().map(|army| (&army.name, &army.commander)));
    let forces = forces.flat_map(|(name, commander)| commander.name.iter().chain([name]));
    forces.chain(theatre.map.towns().iter().map(|town| &town.name)).map(String::as_str).collect()
}
