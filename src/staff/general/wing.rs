//! Choosing the marches of a few corps that work together.

use std::rc::Rc;

use super::{
    atlas::{Atlas, March, cheapest},
    forecast::{Counter, Fate, Fates, Forecast, MOST_COUNTERS},
    judgement::Judge,
    situation::{Guess, Other, Situation},
};
use crate::{engine::manoeuvre::Cover, forces::Corps, ground::Square, rules::Luck};

/// A larger army is planned for wing by wing, so that the work grows only as the army does.
pub const MOST_CORPS: usize = 6;
/// Where corps march very fast, only so many of a corps' marches are tried.
const MOST_MARCHES: usize = 40;
/// How many of the opening ideas are worked on, and how often each corps is reconsidered.
const IDEAS: usize = 2;
const ROUNDS: usize = 3;
/// How many of a corps' marches are tried again after the first round.
const SHORT_LIST: usize = 3;
/// A plan that one guess puts so far behind is not tried against the others. Any less, and the play gets weaker.
const HOPELESS: f32 = 0.15;

/// One of the commander's corps, and the marches open to it.
pub struct Member<'a> {
    pub corps: &'a Corps,
    pub square: Square,
    pub broken: bool,
    /// How badly it needs a day's rest, from 0 to 1.
    pub need: f32,
    /// The days of supply that it can draw by halting.
    pub ration: u32,
    /// It is to stay where it is, whatever the rest do.
    pub bound: bool,
}

/// One corps' part in the plan.
pub struct Part {
    pub march: March,
    /// How its day would end, under each guess at the enemy's mind.
    pub fates: [Fate; 3],
    /// The nearest enemy that he knows of.
    pub threat: Option<Square>,
}

/// A march, with what it is worth on its own and what his whim adds.
type Choice<'a> = (&'a March, f32);
/// For each member, a place among its choices.
type Plan = [usize; MOST_CORPS];

#[derive(Clone, Copy)]
struct Tried {
    plan: Plan,
    worth: f32,
    /// What it is worth on each board.
    boards: [f32; 3],
}

struct Planner<'a> {
    judge: &'a Judge<'a>,
    choices: Vec<Vec<Choice<'a>>>,
    /// For each guess, the counters: the others and then the members. Guesses that come to the same share one.
    boards: Vec<Vec<Counter<'a>>>,
    board_of_guess: [usize; 3],
}

pub fn plan(
    members: &[Member<'_>],
    situation: &Situation,
    atlas: &mut Atlas,
    judge: &Judge<'_>,
    luck: &mut Luck,
) -> Vec<Part> {
    let squares: Vec<_> = members.iter().map(|member| member.square).collect();
    let others = situation.around(&squares, MOST_COUNTERS - members.len());
    let enemies: Vec<_> = others.iter().filter(|other| !other.friendly).map(|other| other.square).collect();
    let intentions: Vec<_> = others.iter().map(|other| other.intentions(atlas, judge.objective, &squares)).collect();
    let forcing = Some(judge.rules.manoeuvre.forced_marches).filter(|rules| rules.enabled);
    let marches: Vec<_> =
        members.iter().map(|member| atlas.marches(member.square, member.corps.is_mounted(), forcing)).collect();
    let choices =
        members.iter().zip(&marches).map(|(member, marches)| choices(member, marches, &enemies, judge, luck)).collect();
    let mut planner = Planner { judge, choices, boards: Vec::new(), board_of_guess: [0; 3] };
    planner.lay_out(members, &others, &intentions);
    let plan = planner.best(&enemies);
    planner.set(&plan);
    let fates = planner.board_of_guess.map(|board| planner.forecast(board));
    let part = |(place, square): (usize, &Square)| Part {
        march: planner.choices[place][plan[place]].0.clone(),
        fates: fates.each_ref().map(|fates| fates[others.len() + place]),
        threat: enemies.iter().copied().min_by_key(|enemy| enemy.distance_squared(*square)),
    };
    squares.iter().enumerate().map(part).collect()
}

/// The halt comes first.
fn choices<'a>(
    member: &Member<'_>,
    marches: &'a [March],
    enemies: &[Square],
    judge: &Judge<'_>,
    luck: &mut Luck,
) -> Vec<Choice<'a>> {
    let days = |march: &March| judge.objective.days_from(march.end);
    let is_open = |march: &&March| !march.legs.iter().any(|leg| judge.walls.contains(&leg.to));
    let mut marches: Vec<_> = marches.iter().filter(is_open).collect();
    marches[1..].sort_by(|one, other| days(one).total_cmp(&days(other)));
    // Rule 4.7 makes every march that is pinned the same: it brings on a fight where the corps stands.
    let is_watched = |square| enemies.iter().any(|&enemy| judge.rules.contact.touches(square, enemy));
    if is_watched(member.square) {
        let charge = marches.iter().copied().find(|march| march.legs.len() == 1 && enemies.contains(&march.end));
        marches.retain(|march| march.legs.first().is_none_or(|first| !is_watched(first.to)));
        marches.splice(1..1, charge);
    }
    marches.truncate(if member.bound { 1 } else { MOST_MARCHES });
    // A whim never stirs a corps that has nothing to gain by marching, nor turns an attack away from the enemy.
    let mut whim = |march: &March| match march.legs[..] {
        [] => 1.0,
        [_] if enemies.contains(&march.end) && is_watched(member.square) => 0.99,
        _ => luck.fraction(),
    };
    let with_whim = |march: &'a March| (march, judge.on_its_own(member, march) + judge.doctrine.whim * whim(march));
    marches.into_iter().map(with_whim).collect()
}

impl<'a> Planner<'a> {
    fn lay_out(&mut self, members: &[Member<'_>], others: &[Other], intentions: &'a [(Rc<[March]>, [usize; 3])]) {
        let (map, ground_counts) = (self.judge.map, self.judge.rules.manoeuvre.ground_counts.enabled);
        let has_cover = |square, entrenched| ground_counts && (entrenched || Cover::at(map, square).is_some());
        for guess in 0..Guess::ALL.len() {
            let alike = |&earlier: &usize| intentions.iter().all(|(_, chosen)| chosen[earlier] == chosen[guess]);
            if let Some(earlier) = (0..guess).find(alike) {
                self.board_of_guess[guess] = self.board_of_guess[earlier];
                continue;
            }
            let others =
                others.iter().zip(intentions).map(|(&Other { square, friendly, men }, (marches, chosen))| Counter {
                    square,
                    friendly,
                    men,
                    detached: false,
                    broken: false,
                    need: 0.0,
                    covered: has_cover(square, false),
                    legs: &marches[chosen[guess]].legs,
                });
            let own = members.iter().map(|&Member { corps, square, broken, need, .. }| Counter {
                square,
                friendly: true,
                men: corps.men(),
                detached: corps.is_detachment,
                broken,
                need,
                covered: has_cover(square, corps.entrenched),
                legs: &[],
            });
            self.board_of_guess[guess] = self.boards.len();
            self.boards.push(others.chain(own).collect());
        }
    }

    fn set(&mut self, plan: &Plan) {
        for board in &mut self.boards {
            let first = board.len() - self.choices.len();
            for ((counter, choices), &chosen) in board[first..].iter_mut().zip(&self.choices).zip(plan) {
                counter.legs = &choices[chosen].0.legs;
            }
        }
    }

    fn forecast(&self, board: usize) -> Fates {
        Forecast::play(self.judge.map, self.judge.rules, &self.boards[board])
    }

    /// A plan is given up as soon as one guess shows it to be far worse than the one that it is to beat.
    fn try_out(&mut self, plan: Plan, to_beat: Option<&Tried>) -> Tried {
        self.set(&plan);
        let own: f32 = self.choices.iter().zip(plan).map(|(choices, chosen)| choices[chosen].1).sum();
        let mut tried = Tried { plan, worth: 0.0, boards: to_beat.map_or([0.0; 3], |it| it.boards) };
        for (board, counters) in self.boards.iter().enumerate().rev() {
            tried.boards[board] = self.judge.worth(counters, &self.forecast(board)[..counters.len()]);
            tried.worth = self.judge.weigh(self.board_of_guess.map(|board| tried.boards[board])) + own;
            if to_beat.is_some_and(|it| tried.worth < it.worth - HOPELESS) {
                break;
            }
        }
        tried
    }

    /// Each corps takes the march that ends at the least cost.
    fn all_toward(&self, cost: impl Fn(Square) -> f32) -> Plan {
        let mut plan = Plan::default();
        for (chosen, choices) in plan.iter_mut().zip(&self.choices) {
            *chosen = cheapest(choices.iter().map(|&(march, _)| march), &cost);
        }
        plan
    }

    /// One corps at a time cannot find an attack that needs two, so the search starts from ideas for them all:
    /// to halt, to advance, or to fall on one enemy corps.
    fn best(&mut self, enemies: &[Square]) -> Plan {
        let mut ideas = vec![Plan::default(), self.all_toward(|end| self.judge.objective.days_from(end))];
        ideas.extend(enemies.iter().map(|&enemy| self.all_toward(|end| end.distance_squared(enemy) as f32)));
        ideas.sort_unstable();
        ideas.dedup();
        let mut ideas: Vec<_> = ideas.into_iter().map(|plan| self.try_out(plan, None)).collect();
        ideas.sort_by(|one, other| other.worth.total_cmp(&one.worth));
        ideas.truncate(if enemies.is_empty() { 1 } else { IDEAS });
        let improved = ideas.into_iter().map(|idea| self.improve(idea));
        improved.max_by(|one, other| one.worth.total_cmp(&other.worth)).map(|best| best.plan).unwrap_or_default()
    }

    /// Tries each corps' other marches in turn, until none is better. Only those that did best are tried again.
    fn improve(&mut self, mut best: Tried) -> Tried {
        let (members, mut settled) = (self.choices.len(), 0);
        let all = |choices: &Vec<_>| Vec::from_iter((0..choices.len()).map(|choice| (0.0, choice)));
        let mut lists: Vec<Vec<(f32, usize)>> = self.choices.iter().map(all).collect();
        for member in (0..members).cycle().take(members * ROUNDS) {
            let before = best;
            for (worth, choice) in &mut lists[member] {
                let mut other = before.plan;
                other[member] = *choice;
                let tried = if other == before.plan { before } else { self.try_out(other, Some(&best)) };
                *worth = tried.worth;
                best = if tried.worth > best.worth { tried } else { best };
            }
            lists[member].sort_unstable_by(|(one, _), (other, _)| other.total_cmp(one));
            lists[member].truncate(SHORT_LIST);
            settled = if best.plan == before.plan { settled + 1 } else { 1 };
            if settled == members {
                break;
            }
        }
        best
    }
}
