//! The program in command of an army in a real campaign: for good, or for one day.

use super::{
    charge::{self, Charge},
    general::{self, Aims, Atlas, Proposal},
};
use crate::{
    campaign::State,
    engine::{Event, Letter, Note, Theatre, orders},
    fault::{Fault, Result},
    files::Source,
    forces::{ArmyId, Corps, Player},
    input::scenario::Scenario,
    letters::{self, Dating},
    names,
    rules::Luck,
    view::{
        commander::{CommanderView, Phase},
        known::Known,
    },
};

/// The program's orders for one army's next day, and all that it knew.
pub struct Advice {
    pub army: (usize, ArmyId),
    pub view: CommanderView,
    pub proposal: Proposal,
}

impl Advice {
    pub fn ask(state: &State, (index, army): (usize, ArmyId)) -> Result<Self, Fault> {
        let theatre = &state.theatres[index];
        // It gives no order over a player's head, nor one that a player who comes back would find on the road.
        let leads = |seat| is_its_own(theatre, army) && is_its_own(theatre, seat);
        let charge = Charge::leading(state.known((index, army)), army, leads);
        let view = &charge.view;
        match view.phase {
            Phase::Eve | Phase::Night => {}
            Phase::Dusk => {
                let cause = format!("night has not fallen in {}, so it is too soon to plan tomorrow", view.theatre);
                return Err(Fault::new(cause, "Settle the battles that wait."));
            }
            Phase::Ended => {
                return Err(Fault::new(
                    format!("the campaign in {} has ended", view.theatre),
                    "It takes no more orders.",
                ));
            }
        }
        // The commitment is public and tells no roll, but it differs from one campaign to the next.
        let mut luck = Luck::from_words(&[&state.commitment.hash, &view.army, &view.day.to_string()]);
        let mut atlas = Atlas::new(&view.map, view.rules.march);
        let mut proposal = general::propose(view, &Aims::of(view, &mut atlas), &mut atlas, &mut luck);
        charge.keep_to_the_rules(&mut proposal);
        Ok(Self { army: (index, army), view: charge.view, proposal })
    }

    pub fn letter(&self) -> String {
        self.proposal.letter(&self.view)
    }

    pub fn file_name(&self) -> String {
        format!("day {:03} {}.txt", self.view.day + 1, self.view.army)
    }

    /// Reads and checks the letter just as a player's is. A player for whom it stood in finds it in his next report.
    pub fn hand_in(&self, theatre: &mut Theatre) -> Result<Vec<Event>> {
        let (army, text) = (self.army.1, self.letter());
        let mut events = Vec::new();
        for envelope in letters::open(&Source::new(self.file_name(), text.clone())) {
            let known = Known::of(theatre, army);
            let reading = letters::read(&envelope.pages?, &known, army, Dating::default());
            let mut known = Some(known);
            for (day, orders) in reading.faults.or(reading.days)? {
                let letter = Letter { by_program: true, ..Letter::new(army, day, orders) };
                events.extend(charge::hand_in(theatre, letter, known.take())?);
            }
        }
        if !is_its_own(theatre, army) {
            let text = format!("The program wrote today's orders for you.\n\n{}", self.proposal.digest(&self.view));
            let noted = Event::Noted(Note { army, day: theatre.day + 1, text });
            theatre.apply(&noted);
            events.push(noted);
        }
        Ok(events)
    }
}

/// Whether the program is the army's player.
pub fn is_its_own(theatre: &Theatre, army: ArmyId) -> bool {
    theatre[army].player.as_ref().is_some_and(Player::is_program)
}

/// Whether the umpire commands an army, and the program all the rest.
pub fn is_solo(state: &State) -> bool {
    let is_the_programs = |(index, army): (usize, ArmyId)| is_its_own(&state.theatres[index], army);
    state.playing.is_some_and(|own| state.armies().all(|army| army == own || is_the_programs(army)))
}

/// Keeps one army's theatre alone, with the umpire in command of that army and the program of every other.
pub fn make_solo(scenario: &mut Scenario, name: &str) -> Result<(), Fault> {
    let armies =
        scenario.theatres.iter().enumerate().flat_map(|(index, theatre)| {
            theatre.army_ids().map(move |army| (theatre[army].name.as_str(), (index, army)))
        });
    let (index, own) =
        names::find(name, armies).map_err(|miss| Fault::new(format!("there is no army called {name}"), miss.hint()))?;
    let mut theatre = scenario.theatres.swap_remove(index);
    for army in theatre.army_ids() {
        theatre[army].player = (army != own).then(|| Player { name: Some(Player::PROGRAM.into()), email: None });
    }
    (scenario.theatres, scenario.playing) = (vec![theatre], Some((0, own)));
    // Nobody writes by mail any more, and the theatres have new places.
    scenario.mail.clear();
    Ok(())
}

/// A letter that has come always stands, and a commander with no corps to order tomorrow needs none.
pub fn lacks_orders(theatre: &Theatre, army: ArmyId) -> bool {
    let is_at_hand = |corps: &Corps| corps.square.is_some() || corps.due.is_some_and(|due| due.day <= theatre.day + 1);
    let mut known = theatre.corps_ids().filter_map(|id| theatre.as_known_to(army, id));
    !orders::has_written(theatre, army) && known.any(is_at_hand)
}
