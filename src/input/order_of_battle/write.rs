//! Commanders and brigades as an order of battle gives them.

use super::returns::grades_in_full;
use crate::{
    files::yaml::{Node, Outline},
    forces::{Brigade, BrigadeState, Commander, Grades, Quality},
};

pub fn commander(commander: &Commander) -> Outline {
    let quality = Some(commander.quality).filter(|&quality| quality != Quality::default());
    Outline::default().maybe("name", commander.name.as_ref()).maybe("quality", quality.map(Quality::name))
}

pub fn brigade(brigade: &Brigade) -> Node {
    let division = brigade.division.as_ref().map_or_else(Outline::default, |division| {
        Outline::default().text("name", &division.name).node("commander", commander(&division.commander))
    });
    Outline::default()
        .text("name", &brigade.name)
        .text("arm", brigade.arm.name())
        .text("men", brigade.men)
        .unless("full", brigade.full, brigade.men)
        .maybe("guns", brigade.counts_guns().then_some(brigade.guns))
        .unless("full_guns", brigade.full_guns, brigade.guns)
        .maybe("state", (brigade.state != BrigadeState::Formed).then(|| brigade.state.name()))
        .maybe("grades", (brigade.grades != Grades::default()).then(|| grades_in_full(brigade)))
        .maybe("type", brigade.weight.map(|weight| weight.name()))
        .node("division", division)
        .node("commander", commander(&brigade.commander))
        .into()
}
