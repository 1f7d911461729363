//! Who commands each army, and where his mail goes.

use crate::{
    campaign::Campaign,
    engine::Event,
    fault::{Fault, Result},
    files::{limits, typed},
    forces::Player,
    journal::{ArmyAt, Step},
};

impl Campaign {
    pub fn player(&self, (theatre, army): ArmyAt) -> Option<&Player> {
        self.state.theatres[theatre][army].player.as_ref()
    }

    /// What is not given stays as it was. An empty name or address is struck out.
    pub fn set_player(&mut self, army: ArmyAt, name: Option<&str>, email: Option<&str>) -> Result<()> {
        let old = self.player(army).cloned().filter(|old| !old.is_program());
        let mut player = old.unwrap_or(Player { name: None, email: None });
        if let Some(name) = name.map(typed::one_line) {
            if name.chars().count() > limits::NAME_LETTERS {
                return Err(
                    Fault::new(limits::more_than(limits::NAME_LETTERS, "letters in the name"), "Shorten it.").into()
                );
            }
            player.name = Some(name).filter(|name| !name.is_empty());
        }
        if let Some(email) = email.map(str::trim) {
            let wrong =
                || Fault::new(format!("{} is not an address", typed::excerpt(email)), "Write it as name@example.org.");
            player.email = (!email.is_empty()).then(|| typed::email(email).ok_or_else(wrong)).transpose()?;
        }
        self.change_player(army, Some(player))
    }

    /// The army's theatre no longer waits for its letters.
    pub fn remove_player(&mut self, army: ArmyAt) -> Result<()> {
        if self.player(army).is_none() {
            let cause = format!("{} has no player", self.army_name(army));
            return Err(Fault::new(cause, "`marchtable player list` shows who has.").into());
        }
        self.change_player(army, None)
    }

    fn change_player(&mut self, army: ArmyAt, player: Option<Player>) -> Result<()> {
        if self.player(army) == player.as_ref() {
            return Ok(());
        }
        self.record(Step::Player, army.0, Event::PlayerChanged { army: army.1, player })
    }
}
