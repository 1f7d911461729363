//! Making, changing and dissolving commands in mid-campaign (rule 21.7), and briefing whoever takes one over.

use super::{Office, rulings};
use crate::{
    campaign::{ArmyAt, Part, Step},
    engine::{self, Command, Dice, Event, Ruling, chain::ChainEvent, ruling::Appointment},
    fault::{Fault, Result},
    files::{limits, typed},
    forces::{Army, ArmyId, Commander},
    names,
    reports::commander::handover,
};

impl Office {
    /// `appointment` names the army, and the new command takes its place there. Gives the ruling in words.
    pub fn form_command(&mut self, index: usize, name: &str, appointment: Appointment, why: &str) -> Result<String> {
        self.may_see_all()?;
        let (name, why) = (self.name_for_a_command(name)?, rulings::reason(why)?);
        self.hold_to_this_step();
        let part = self.transact(|campaign| {
            let mut theatre = campaign.state.theatres[index].clone();
            let chief = theatre.host(appointment.seat);
            let is_its = |&seat: &ArmyId| theatre[seat].chief == Some(chief) && theatre[seat].name == name;
            let old = theatre.seat_ids().find(is_its);
            let Army { side, headquarters, base, .. } = theatre[chief];
            let bare = Army::new(name, side, Commander::default(), headquarters, base);
            let made = ChainEvent::SeatMade(Box::new(Army { chief: Some(chief), dissolved: true, ..bare }));
            let (seat, made) =
                (old.unwrap_or(ArmyId(theatre.armies.len())), old.is_none().then(|| Event::Chain(Box::new(made))));
            made.iter().for_each(|event| theatre.apply(event));
            let ruling = Ruling::Command(Appointment { seat, ..appointment });
            let part = Part {
                theatre: index,
                events: engine::play(&mut theatre, Command::Rule { ruling, why }, Dice::Hidden)?,
            };
            made.into_iter().try_for_each(|event| campaign.record(Step::Seat, index, event))?;
            campaign.commit(Step::Ruling, vec![part.clone()]).map(|()| part)
        })?;
        Ok(self.tell_ruling(&part).what)
    }

    fn name_for_a_command(&self, typed: &str) -> Result<String, Fault> {
        let name = typed::one_line(typed);
        if names::key(&name).is_empty() {
            return Err(Fault::new("the command has no name", "Give it one, such as Left Wing."));
        }
        limits::check_length(&name, limits::NAME_LETTERS, "letters in the name")?;
        if self.armies().any(|army| names::key(self.army_name(army)) == names::key(&name)) {
            Err(Fault::new(format!("there is an army or a command called {name} already"), "Give it another name."))
        } else if self.seats().count() >= limits::ARMIES {
            Err(Fault::new(limits::more_than(limits::ARMIES, "armies and commands"), "Change one that there is."))
        } else {
            Ok(name)
        }
    }

    /// For a new player: what his predecessor knew and wrote, and the latest report.
    pub fn briefing(&self, army: ArmyAt) -> Result<String> {
        self.may_see(army)?;
        handover::text(&self.campaign, army, true)
    }
}
