//! Who writes an army's orders in a simulated game: the program, or one of the simpler players to measure it against.

use crate::{
    engine::{Event, Letter, Theatre, orders},
    fault::Result,
    forces::{Arm, ArmyId, Order, Task, Unit},
    ground::Square,
    rules::{Luck, Verb},
    staff::{
        charge::{self, Charge},
        general::{self, Aims, Atlas, Proposed},
    },
    view::commander::CommanderView,
    words::named,
};

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Player {
        Program = "program",
        Random = "random player",
        Direct = "direct player",
        Plain = "plain general",
        Forcing = "forcing general",
        Screening = "screening general",
    }
}

impl Player {
    pub fn habit(self) -> &'static str {
        [
            "It plans each day from what its commander knows.",
            "That player gives each corps any order, to any square, every day.",
            "That player sends every corps to attack the objective, and to hold it once there.",
            "That is the program, giving only the orders of the standard rules and those of supply, sieges and scouting.",
            "That is the program, with every march forced.",
            "That is the program, with every corps' cavalry sent ahead as a screen.",
        ][self as usize]
    }

    /// Hands in the army's letter. With no `objective`, the theatre's own terms of victory give one.
    pub fn write(
        self,
        theatre: &mut Theatre,
        army: ArmyId,
        objective: Option<Square>,
        atlas: &mut Atlas,
        luck: &mut Luck,
    ) -> Result<Vec<Event>> {
        let aims = |view: &CommanderView, atlas: &mut Atlas| objective.map_or_else(|| Aims::of(view, atlas), Aims::at);
        match self {
            Self::Program | Self::Plain | Self::Forcing | Self::Screening => {
                let mut charge = Charge::of(theatre, army);
                atlas.keep_to(&charge.view.map);
                let rules = &mut charge.view.rules;
                match self {
                    Self::Plain => (rules.manoeuvre.forced_marches.enabled, rules.support.enabled) = (false, false),
                    Self::Forcing => rules.manoeuvre.forced_marches.stragglers = 0,
                    _ => {}
                }
                let (view, aims) = (&charge.view, aims(&charge.view, atlas));
                let mut proposal = general::propose(view, &aims, atlas, luck);
                proposal.orders.iter_mut().for_each(|proposed| self.amend(view, proposed, aims.objective, atlas));
                charge.keep_to_the_rules(&mut proposal);
                charge::hand_in(theatre, charge.letter(proposal), charge.known)
            }
            Self::Random => to_each_corps(theatre, army, |theatre| {
                let verb = luck.one_of(&Verb::ALL).unwrap_or_default();
                let [column, row] =
                    [theatre.map.columns(), theatre.map.rows()].map(|size| luck.below(size.into()) as u16);
                Order {
                    via: verb.is_march().then_some(Square::new(column, row)).into_iter().collect(),
                    ..Order::new(verb)
                }
            }),
            Self::Direct => {
                let via = vec![aims(&CommanderView::of(theatre, army), atlas).objective];
                to_each_corps(theatre, army, |_| Order {
                    via: via.clone(),
                    then: Some(Verb::Hold),
                    ..Order::new(Verb::Attack)
                })
            }
        }
    }

    /// The habit of a general who is otherwise the program.
    fn amend(self, view: &CommanderView, proposed: &mut Proposed, objective: Square, atlas: &mut Atlas) {
        let Some(corps) = proposed.corps.map(|place| &view.corps[place].corps) else { return };
        let (order, rules) = (&mut proposed.order, &view.rules);
        match self {
            Self::Plain => order
                .tasks
                .retain(|task| !task.is_manoeuvre() && !matches!(task, Task::Detach { .. } | Task::Garrison(_))),
            Self::Forcing if rules.manoeuvre.forced_marches.enabled && !order.via.is_empty() => {
                order.tasks.retain(|task| *task != Task::Forced);
                order.tasks.push(Task::Forced);
            }
            Self::Screening if rules.manoeuvre.screens.enabled && rules.detachments.enabled => {
                let Some(here) = corps.square else { return };
                let post = post(view, here, objective, atlas);
                let horse = corps.remaining().find(|(_, brigade)| brigade.arm == Arm::Cavalry);
                if corps.is_mounted() && corps.duty.is_none() {
                    *order = Order { tasks: vec![Task::Screen(post)], ..Order::new(Verb::Halt) };
                } else if let Some((brigade, _)) = horse.filter(|_| corps.remaining().count() > 2) {
                    order.tasks.retain(|task| !matches!(task, Task::Detach { .. } | Task::CavalryRecce(_)));
                    order.tasks.push(Task::Detach { brigade, to: Some(post) });
                }
            }
            _ => {}
        }
    }
}

/// Within a day's ride: two squares from the nearest enemy and on the objective's side of him, or else toward the objective.
fn post(view: &CommanderView, here: Square, objective: Square, atlas: &mut Atlas) -> Square {
    let (enemy, far) =
        (view.enemy_in_sight().min_by_key(|at| at.distance_squared(here)), atlas.distances_to(objective));
    let cost = |end: Square| enemy.map_or(0.0, |at| 10.0 * f32::from(at.range(end).abs_diff(2))) + far.days_from(end);
    let ends = Vec::from_iter(atlas.marches_from(here, true).iter().map(|march| march.end));
    ends.into_iter().min_by(|&one, &other| cost(one).total_cmp(&cost(other))).unwrap_or(here)
}

/// A corps that cannot obey its order keeps its old one.
fn to_each_corps(theatre: &mut Theatre, army: ArmyId, mut order: impl FnMut(&Theatre) -> Order) -> Result<Vec<Event>> {
    let day = theatre.day + 1;
    let own = theatre.corps_of(army).map(Unit::Corps).filter(|&unit| theatre.holds(army, unit));
    let orders = own.filter_map(|unit| Some((unit, orders::check(theatre, unit, day, order(theatre)).ok()?))).collect();
    charge::hand_in(theatre, Letter::new(army, day, orders), None)
}
