//! The bridges that troops have blown or repaired, under a theatre's `bridges` and an army's `bridges_seen` (rule 20.7).

use crate::{
    files::yaml::{Field, Fields, Node},
    ground::{Bridge, Bridges, Map},
};

const STATES: [(&str, bool); 2] = [("down", false), ("repaired", true)];

pub fn read(fields: &Fields<'_>, key: &str, map: &Map) -> Bridges {
    let one = |(place, state): (Field<'_>, Field<'_>)| {
        let bridge = Bridge::try_from(place.name()?).ok().filter(|&it| map.stands(it).is_some());
        let cure = "Name its square, or the two on its banks as in F2/G2.";
        let bridge = bridge.or_else(|| place.refuse(format!("the map has no bridge at {}", place.name()?), cure))?;
        Some((bridge, state.choice(&STATES)?)).filter(|&(_, stands)| map.stands(bridge) != Some(stands))
    };
    fields.entries(key).into_iter().filter_map(one).collect()
}

pub fn tree<'a>(bridges: impl IntoIterator<Item = (&'a Bridge, &'a bool)>) -> impl Iterator<Item = (&'a Bridge, Node)> {
    bridges.into_iter().map(|(bridge, &stands)| (bridge, Node::of(STATES[usize::from(stands)].0)))
}
