//! What a battle meant: the ground that it won or kept, and how it stands to those before it.

use super::{
    fortunes::Fortunes,
    prose::{self, Told, ago, so_many},
};
use crate::{
    forces::Side,
    ground::{Map, Square},
    reports::map::scenery,
};

/// None if there is no more to say than its summary does.
pub fn of(told: Told) -> Option<String> {
    let before = Fortunes::on(told.0, told.1.day).at_dawn();
    let town = told.town();
    let there: Vec<_> = before.told().filter(|earlier| earlier.town() == town).collect();
    let ground = ground(told).and_then(|now| {
        let earlier: Vec<_> = there.iter().filter_map(|&it| ground(it)).filter(|it| it.place == now.place).collect();
        now.told(told, &earlier, before)
    });
    let is_told_again = ground.as_ref().is_some_and(|(_, looks_back)| *looks_back);
    let past = sequel(told, &there).filter(|_| !is_told_again);
    let sentences = [ground.map(|(sentence, _)| sentence), past, heaviest(told, before)];
    Some(prose::paragraph(sentences.into_iter().flatten())).filter(|text| !text.is_empty())
}

/// A town or a crossing on which a corps fought.
struct Ground {
    place: String,
    is_objective: bool,
    winner: Side,
    /// The corps was the loser's, and so had to leave it (rule 8.1).
    was_taken: bool,
}

fn ground(told: Told) -> Option<Ground> {
    let (map, winner) = (told.map(), told.1.winner?);
    let town = |square| Some(map.town_at(square)?.name.clone());
    let crossing = |square| Some(format!("the {} {}", crossing(map, square)?, prose::whereabouts(map, square)));
    let on = |side: Side, name: &dyn Fn(Square) -> Option<String>| {
        told.host(side).places.iter().find_map(|corps| {
            let is_objective = told.0.objectives.contains(&corps.square);
            Some(Ground { place: name(corps.square)?, is_objective, winner, was_taken: side != winner })
        })
    };
    let loser = winner.enemy();
    on(loser, &town).or_else(|| on(winner, &town)).or_else(|| on(loser, &crossing)).or_else(|| on(winner, &crossing))
}

impl Ground {
    /// With whether the sentence looks back on the `earlier` battles for the place. None if it would be no news.
    fn told(&self, told: Told, earlier: &[Self], before: Fortunes) -> Option<(String, bool)> {
        let (winner, loser) = (prose::nation(told.0, self.winner), prose::nation(told.0, self.winner.enemy()));
        let prize = if self.is_objective && earlier.is_empty() { ", one of the campaign's objectives" } else { "" };
        let place = format!("{}{prize}", self.place);
        let ways = match (self.was_taken, earlier.iter().filter(|it| it.was_taken).count() as u32) {
            (false, _) if earlier.last().is_some_and(|last| last.winner == self.winner) => return None,
            (false, _) => {
                [format!("the victory left {winner} masters of {place}."), format!("{winner} made sure of {place}.")]
            }
            (true, 0 | 1) => {
                [format!("the defeat drove {loser} from {place}."), format!("{loser} had to give up {place}.")]
            }
            (true, times) => {
                let (nth, since) = (prose::nth(times + 1), before.since());
                let ways = [
                    format!("for the {nth} time{since} a battle had driven one side from {place}."),
                    format!(
                        "{loser} had to give up {place}, which had now been lost in battle {}{since}.",
                        so_many(times + 1, "time")
                    ),
                ];
                return Some((told.pick(0, ways), true));
            }
        };
        // A place that changes hands with every battle would always get the same way.
        Some((told.pick(told.1.serial / 2, ways), false))
    }
}

/// `bridge` or `pass` (rule 1.4).
pub fn crossing(map: &Map, square: Square) -> Option<&'static str> {
    let is_pass = map.terrain(square).blocks_sight;
    scenery::is_crossing(map, square).then_some(if is_pass { "pass" } else { "bridge" })
}

/// `there` are the earlier battles that were named for its town.
fn sequel(told: Told, there: &[Told]) -> Option<String> {
    let (last, side) = (*there.last()?, told.1.winner?);
    let (winner, ago) = (prose::nation(told.0, side), ago(told.1.day - last.1.day));
    Some(match last.1.winner {
        None => format!("it settled what the {} had left open {ago}.", last.name()),
        Some(earlier) if earlier == side => {
            let ways = [
                format!("it confirmed the verdict of the {}, {ago}.", last.name()),
                format!("the {}, {ago}, had gone the same way.", last.name()),
            ];
            told.pick(0, ways)
        }
        Some(_) => {
            let ways = [
                format!("so {winner} avenged the {}, lost {ago}.", last.name()),
                format!("it reversed the verdict of the {}, {ago}.", last.name()),
            ];
            told.pick(told.1.serial / 2, ways)
        }
    })
}

fn heaviest(told: Told, before: Fortunes) -> Option<String> {
    let others = || Fortunes::on(told.0, told.1.day).told().filter(|other| other.1.serial != told.1.serial);
    (before.battles.len() >= 2 && others().all(|other| other.toll() < told.toll())).then(|| {
        format!("the losses in the {} were the heaviest reported from {} {}.", told.name(), told.0.name, before.scope())
    })
}
