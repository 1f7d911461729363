//! "Resupply, then march": when the writer wants each task done, and whether the rules would do it then.
//!
//! An order keeps no sequence, since each task has its own time of day. So one that asks for another time is refused.

use crate::{
    engine::{Theatre, options},
    fault::Fault,
    forces::{Order, Task, Unit},
    ground::Square,
    period::Words,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    BeforeMarch,
    OnTheWay,
    AfterMarch,
    /// After a task that takes until night.
    NextDay,
}

#[derive(Clone, Debug)]
struct Step {
    task: Task,
    when: Option<When>,
    follows_march: bool,
    then_follows: bool,
}

/// The tasks, in the order written.
#[derive(Clone, Debug, Default)]
pub struct Sequence(Vec<Step>);

/// The words around a task.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    pub follows_march: bool,
    pub then: bool,
    pub and: bool,
    pub here: bool,
    pub there: bool,
    pub names_site: bool,
}

impl Sequence {
    pub fn task(&mut self, task: Task, words: Wording) {
        if !words.follows_march && matches!(task, Task::Besiege(_) | Task::Support(_) | Task::Rejoin) {
            // These bring a march of their own.
            let earlier = self.0.iter_mut().filter(|step| step.then_follows && step.when != Some(When::NextDay));
            earlier.for_each(|step| step.when = Some(When::BeforeMarch));
        }
        let is_at_dawn = |task: &Task| matches!(task, Task::Detach { .. } | Task::Convoy { .. });
        let takes_the_day =
            |step: &Step| !is_at_dawn(&step.task) && !matches!(step.task, Task::TakeBack(_) | Task::Garrison(_));
        let goes_with_last = words.and && self.0.last().is_some_and(|last| last.when == Some(When::AfterMarch));
        let leaves_men = matches!(task, Task::Detach { .. }) || matches!(task, Task::Garrison(_)) && !words.names_site;
        let when = if words.here && (leaves_men || task == Task::OpenDepot) {
            Some(When::BeforeMarch)
        } else if words.follows_march && (words.then || goes_with_last || leaves_men && (words.and || words.there))
            || words.then && self.0.is_empty()
        {
            Some(When::AfterMarch)
        } else {
            (words.then && is_at_dawn(&task) && self.0.iter().any(takes_the_day)).then_some(When::NextDay)
        };
        self.0.push(Step { task, when, follows_march: words.follows_march, then_follows: false });
    }

    pub fn then(&mut self) {
        self.0.iter_mut().for_each(|step| step.then_follows = true);
    }

    /// A march, or a further place on it, is named after the tasks so far.
    pub fn march(&mut self, names_site: bool) {
        for step in self.0.iter_mut().filter(|step| step.when != Some(When::NextDay)) {
            let is_done_on_the_spot = match step.task {
                Task::Resupply | Task::Draw { .. } => true,
                Task::OpenDepot | Task::Garrison(_) => !names_site,
                _ => false,
            };
            match (step.follows_march, step.then_follows) {
                (true, true) => step.when = Some(When::OnTheWay),
                (false, then) if then || is_done_on_the_spot => step.when = Some(When::BeforeMarch),
                _ => {}
            }
        }
    }

    pub fn extend(&mut self, other: &Self) {
        self.0.extend(other.0.iter().cloned());
    }

    /// `site` is the town that he names for a depot or a garrison.
    fn when(&self, task: &Task, site: Option<Square>, from: Square) -> Option<When> {
        let is_here = site == Some(from) && matches!(task, Task::OpenDepot | Task::Garrison(_));
        let step = self.0.iter().find(|step| step.task == *task)?;
        step.when.or(is_here.then_some(When::BeforeMarch))
    }

    /// A garrison that is to stay behind is tied to its town, if the march's end would otherwise have it (rule 14.3).
    pub fn leave_garrison(&self, theatre: &Theatre, unit: Unit, site: Option<Square>, order: &mut Order) {
        let Some(from) = theatre.as_corps(unit).filter(|corps| !corps.is_detachment).and_then(|corps| corps.square)
        else {
            return;
        };
        if !theatre.map.fortresses.contains(&from) || options::garrison_site(&theatre.map, from, order) == Some(from) {
            return;
        }
        let stays = order.tasks.iter().enumerate().find_map(|(place, task)| match *task {
            Task::Garrison(brigade) if self.when(task, site, from) == Some(When::BeforeMarch) => Some((place, brigade)),
            _ => None,
        });
        if let Some((place, brigade)) = stays.filter(|&(_, brigade)| order.left_behind(brigade).is_none()) {
            order.tasks.insert(place, Task::Detach { brigade, to: Some(from) });
        }
    }

    pub fn check(&self, theatre: &Theatre, unit: Unit, site: Option<Square>, order: &Order) -> Result<(), Fault> {
        let Some(from) = theatre.square_of(unit) else { return Ok(()) };
        let follows = order.tasks.iter().any(|task| matches!(task, Task::Support(_) | Task::Rejoin));
        let marches = follows || order.via.iter().any(|&square| square != from);
        for task in &order.tasks {
            let Some(when) = self.when(task, site, from).filter(|&when| marches || when == When::NextDay) else {
                continue;
            };
            if !is_done(theatre, unit, from, order, task, when) {
                return Err(refusal(&task.plain(&theatre.map, theatre.as_corps(unit)), task, when, theatre.words()));
            }
        }
        Ok(())
    }
}

/// Whether the rules carry out the task at that time.
fn is_done(theatre: &Theatre, unit: Unit, from: Square, order: &Order, task: &Task, when: When) -> bool {
    let is_before = match when {
        When::BeforeMarch => true,
        When::AfterMarch => false,
        When::OnTheWay | When::NextDay => return false,
    };
    match *task {
        Task::Detach { .. } | Task::Convoy { .. } => is_before,
        Task::Resupply | Task::Draw { .. } | Task::OpenDepot | Task::Besiege(_) => !is_before,
        Task::Support(_) | Task::Rejoin => !is_before && order.via.is_empty(),
        Task::CavalryRecce(_) => !is_before && order.days_to_arrive(&theatre.map, &theatre.rules) <= 1,
        Task::TakeBack(brigade) => {
            let there = if let Unit::Corps(corps) = unit { theatre.brigade_at(corps, brigade) } else { None };
            is_before == there.is_some_and(|there| there == from || theatre.are_next(from, there))
        }
        Task::Garrison(brigade) => {
            let site = order.left_behind(brigade).or_else(|| options::garrison_site(&theatre.map, from, order));
            let can_march_on = theatre.as_corps(unit).is_some_and(|corps| !corps.is_detachment);
            if is_before { site == Some(from) && can_march_on } else { site == order.via.last().copied() }
        }
        // Those of section 20 have no place in the sequence.
        _ => true,
    }
}

fn refusal(clause: &str, task: &Task, when: When, own_words: &Words) -> Fault {
    let why = match task {
        Task::Resupply | Task::Draw { .. } => "{a_corps} draws only on a day that it stands still (rule 13.3)",
        Task::OpenDepot => "a depot is opened at night, where the march ends (rule 13.2)",
        Task::Convoy { .. } => "a convoy sets out at dawn (rule 13.4)",
        Task::Detach { .. } => "{a_brigade} is detached at dawn (rule 14.1)",
        Task::TakeBack(_) => "{a_brigade} is taken back at the first dawn that it is next to its {corps} (rule 14.1)",
        Task::CavalryRecce(_) => "the cavalry rides out during the march, and is back at night (rule 14.2)",
        Task::Garrison(_) => "a garrison is left in a walled town, at one end of {a_corps'} march (rule 14.3)",
        Task::Besiege(_) => "a siege lasts only while the {corps} stays by the town (rule 14.3)",
        _ => "it takes the place of any other march",
    };
    let (time, cure) = match when {
        When::BeforeMarch => ("before the march", "Order it alone, and put the march under a later day's date."),
        When::OnTheWay => ("on the way", "End the march there, and put the rest under a later day's date."),
        When::AfterMarch => ("after the march", "Order the march alone, and put this under a later day's date."),
        When::NextDay => ("after the rest of the order", "Put it under a later day's date."),
    };
    let otherwise = format!("If its usual time will do, end the order with \"; {clause}\".");
    Fault::new(format!("\"{clause}\" cannot come {time}: {}", own_words.say(why)), format!("{cure} {otherwise}"))
}
